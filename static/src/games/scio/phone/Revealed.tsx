import type { VNode } from "preact";
import { NextButton } from "../../../room/controls/NextButton.tsx";
import { isSeated, playerAt, playing } from "../../../room/players.ts";
import { Standings } from "../../../room/seats/Standings.tsx";
import { prefersStillness } from "../../../ui/timing.ts";
import { REVEAL_MS, Reveal } from "../parts/Reveal.tsx";
import type { PhoneProps } from "../round.ts";
import { t } from "../text.ts";

/** The reveal on a phone, with the scores and the way on. */
export function Revealed(props: PhoneProps): VNode {
  const { view, scio, player } = props;
  const leader = playerAt(view, isSeated(view, scio.candidate) ? scio.candidate : view.host);
  return (
    <>
      <Reveal {...props} seat={player.seat}>
        <section class="totals">
          <h2>{t("totals")}</h2>
          <Standings players={playing(view)} />
        </section>
      </Reveal>
      <NextButton
        {...props}
        label={t(scio.round < scio.rounds ? "nextRound" : "toPodium")}
        waiting={t("movesOn", leader)}
        notForMs={prefersStillness() ? 1000 : REVEAL_MS}
        alsoLeads={player.seat === scio.candidate}
      />
    </>
  );
}
