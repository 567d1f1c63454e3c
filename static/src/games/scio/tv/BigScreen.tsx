import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { playerAt, scorers } from "../../../room/players.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Bonds, Matrix } from "../parts/Bonds.tsx";
import { Interrupted } from "../parts/Interrupted.tsx";
import { Podium } from "../parts/Podium.tsx";
import { Question } from "../parts/Question.tsx";
import { Reveal } from "../parts/Reveal.tsx";
import { Credits, Tile } from "../parts/Tile.tsx";
import { Timer } from "../parts/Timer.tsx";
import { t } from "../text.ts";
import type { Types } from "../types.ts";
import "./big-screen.css";

export { REVEAL_MS as suspenseMs } from "../parts/Reveal.tsx";
export const revealsIn = "reveal";

/** With more players, or such a word in a name, the table of all pairs could not be read from a sofa. */
const MATRIX_UP_TO = 6;
const LONG_WORD = /[^\s-]{12}/;

/** Scio on the big screen. */
export function Play({ view }: { view: View<Types> }): VNode | null {
  const { scio, phase } = view;
  if (!scio) return null;
  if (phase === "over") {
    const small = scorers(view).length <= MATRIX_UP_TO && !scorers(view).some(({ name }) => LONG_WORD.test(name));
    return (
      <div class={small ? "finale with-matrix" : "finale"}>
        <Podium view={view} scio={scio} />
        {scio.bonds.length > 0 && (
          <section class="card stack">
            <Bonds view={view} scio={scio} most={small ? 4 : 7} />
            {small && <Matrix view={view} scio={scio} />}
          </section>
        )}
      </div>
    );
  }
  return (
    <>
      <Interrupted view={view} scio={scio} />
      <Question view={view} scio={scio} />
      {phase === "reveal" ? (
        <Reveal view={view} scio={scio} />
      ) : (
        <>
          {phase === "vote" && <Timer view={view} />}
          <div class="tiles">
            {scio.pictures.map(({ id }, position) => (
              <Tile key={id} scio={scio} position={position} class={position === scio.discarded ? "out" : ""}>
                {position === scio.discarded && <Icon name="cross" label={t("discarded")} />}
              </Tile>
            ))}
          </div>
          <Credits scio={scio} />
          <p class="prompt">{t(phase === "discard" ? "discardThem" : "rankTv", playerAt(view, scio.candidate))}</p>
        </>
      )}
    </>
  );
}
