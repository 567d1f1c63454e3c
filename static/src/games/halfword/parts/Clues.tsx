import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { isDone, playerAt } from "../../../room/players.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useServerClock } from "../../../ui/timing.ts";
import type { GameProps } from "../props.ts";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import { Said } from "./Said.tsx";
import { Sprite } from "./Sprite.tsx";

export const areTyped = ({ settings }: View<Types>): boolean => settings.clues === "typed";

/** The order of speakers, and how far it has come. The big screen shows the hourglass elsewhere. */
export function Clues({ view, game, seat, timed = true }: GameProps & { seat?: number; timed?: boolean }): VNode {
  return (
    <>
      <ol class={`names speakers ${game.speakers.length > 7 && !areTyped(view) ? "many" : ""}`}>
        {game.speakers.map((speaker, place) => (
          <li key={speaker} class={speaker === seat ? "own" : ""} aria-current={speaker === game.speaker}>
            <b>{isDone(view, speaker) ? <Icon name="tick" label={t("hasSpoken")} /> : place + 1}</b>
            <Said view={view} game={game} seat={speaker} />
            {speaker === game.goddess && <Sprite name="special-goddess" size={1.5} label={t("goddess")} />}
            {speaker === game.mime && <Sprite name="special-mr_meme" size={1.5} label={t("mime")} />}
            {speaker === game.speaker && timed && <Hourglass view={view} game={game} />}
          </li>
        ))}
      </ol>
      {(["mime", "goddess"] as const).map(
        (part) =>
          game[part] !== null && (
            <p key={part} class="note">
              <Sprite name={part === "mime" ? "special-mr_meme" : "special-goddess"} size={1.5} />
              {t(
                part === "goddess" ? "goddessKnown" : areTyped(view) ? "mimesTyped" : "mimes",
                playerAt(view, game[part]),
              )}
            </p>
          ),
      )}
    </>
  );
}

/** The speaker's, if the table wants one. When it has run out, nothing happens by itself. */
export function Hourglass({ view, game }: GameProps): VNode | null {
  const seconds = view.settings.hourglass;
  const now = useServerClock(seconds > 0);
  if (seconds === 0) return null;
  const elapsed = Math.max(0, Math.floor((now - (game.speaker_began || view.turn_began)) / 1000));
  return (
    <span role="timer">
      <Sprite name="hourglass" size={1.5} fps={2} />
      {Math.max(0, seconds - elapsed)}
    </span>
  );
}
