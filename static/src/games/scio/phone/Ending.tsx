import type { VNode } from "preact";
import { NextButton } from "../../../room/controls/NextButton.tsx";
import { playerAt, scorers } from "../../../room/players.ts";
import { Standings } from "../../../room/seats/Standings.tsx";
import { t as site } from "../../../text/site.ts";
import { Keepsake } from "../../../ui/keepsake/Keepsake.tsx";
import { Bonds, Matrix } from "../parts/Bonds.tsx";
import { Podium } from "../parts/Podium.tsx";
import { namedOnPodium } from "../parts/podium-steps.ts";
import type { PhoneProps } from "../round.ts";
import { t } from "../text.ts";
import { drawSouvenir } from "./souvenir.ts";

export function Ending(props: PhoneProps): VNode {
  const { view, scio, player } = props;
  return (
    <>
      <Podium view={view} scio={scio} seat={player.seat} />
      <Keepsake fileName="scio" draw={() => drawSouvenir(props)} />
      <Standings players={scorers(view)} from={namedOnPodium(view)} />
      {scio.bonds.length > 0 && (
        <section class="card stack">
          <Bonds {...props} />
          <details>
            <summary>{t("allPairs")}</summary>
            <Matrix {...props} />
          </details>
        </section>
      )}
      <NextButton
        {...props}
        label={t("playAgain")}
        waiting={site("hostRestarts", playerAt(view, view.host))}
        notForMs={2000}
      />
    </>
  );
}
