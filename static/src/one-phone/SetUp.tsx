import type { TargetedSubmitEvent, VNode } from "preact";
import type { SettingsRequest } from "../api/room.ts";
import { draft } from "../browser/drafts.ts";
import { obstacle, summary } from "../games/halfword/settings/describe.ts";
import { explain, Fields } from "../games/halfword/settings/SettingsFields.tsx";
import type { Types as Halfword } from "../games/halfword/types.ts";
import { errorText, t as site } from "../text/site.ts";
import { NameInput } from "../ui/forms/DraftInput.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { evening, setParty } from "./evening.ts";
import { withLanguage } from "./offline.ts";
import type { Go } from "./pages.ts";
import { joinedBy } from "./party.ts";
import { type Party, rules, settingsOf } from "./rules.ts";
import { Seating, SittingOut } from "./Seating.tsx";
import { t } from "./text.ts";

const typedName = draft<string>("new player");
/** Changes that the rules refuse as they stand, such as a half-typed pair. Any others are saved at once. */
const unfinished = draft<Partial<SettingsRequest<Halfword>>>("settings");

const changed = (party: Party, changes = unfinished.value): Party => ({
  ...party,
  settings: { ...party.settings, ...changes },
});

function refusalOf(party: Party): unknown {
  try {
    rules.seat(party);
  } catch (refusal) {
    return refusal;
  }
}

/** Why these players cannot be dealt a game with these settings, if they cannot. */
export function obstacleToDealing(party = evening.value.party): string | undefined {
  const refusal = unfinished.value && refusalOf(changed(party));
  if (refusal) return errorText(refusal, explain);
  const lobby = rules.seat(party);
  return obstacle(lobby) ?? (party.players.length < lobby.min_players ? t("seatingHint") : undefined);
}

/** Whether there was none, or it has been added. */
function addTypedName(): boolean {
  const { party } = evening.peek();
  if (typedName.value?.trim() && !setParty(joinedBy(party, typedName.value))) return false;
  typedName.value = undefined;
  return true;
}

function edit(fields: Partial<SettingsRequest<Halfword>>): void {
  const changes = { ...unfinished.value, ...fields };
  const party = changed(evening.peek().party, changes);
  unfinished.value = !refusalOf(party) && setParty(party) ? undefined : changes;
}

export function SetUp({ go, onDeal }: { go: Go; onDeal(): void }): VNode {
  const { party, game } = evening.value;
  const isPaused = !!game && game.view.phase !== "over";
  const add = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    addTypedName();
  };
  const leave = (then: () => void) => (): void => {
    if (addTypedName()) then();
  };
  // A name that is still in the field counts, since any way out of this screen adds it.
  const withTyped = typedName.value ? joinedBy(party, typedName.value) : party;
  const coming = refusalOf(withTyped) ? party : withTyped;
  const problem = obstacleToDealing(coming);

  return (
    <main>
      <div class="bar">
        <Heading>{t("setUp")}</Heading>
        <button type="button" class="small" onClick={leave(() => go("overview"))}>
          {site("back")}
        </button>
      </div>
      <Seating />
      <form class="adding" onSubmit={add}>
        <NameInput
          draft={typedName}
          aria-label={site("newPlayer")}
          placeholder={site("newPlayer")}
          enterkeyhint="next"
        />
        <button type="submit">{site("add")}</button>
      </form>
      <SittingOut />
      <Fields
        settings={settingsOf(changed(party))}
        players={coming.players.length}
        hidePairs={isPaused}
        onOnePhone
        readList={async (field, list) => rules.readList({ [field]: list })}
        preview={async (settings) => rules.seat({ ...coming, settings })}
        onChange={(fields) => (fields.words ? withLanguage(fields.words, () => edit(fields)) : edit(fields))}
      />
      <footer class="actions">
        <p class={problem || isPaused ? "attention" : "soft"} role="status">
          {isPaused ? t("fromNextGame") : (problem ?? summary(rules.seat(coming)))}
        </p>
        <button
          type="button"
          class="primary"
          disabled={!isPaused && !!problem}
          onClick={leave(isPaused ? () => go("game") : onDeal)}
        >
          {t(isPaused ? "resume" : "deal")}
        </button>
      </footer>
    </main>
  );
}
