import type { VNode } from "preact";
import { playerAt } from "../../../room/players.ts";
import type { RoundProps } from "../round.ts";
import { t } from "../text.ts";

/** Why the last round or the game stopped short, if it did. */
export function Interrupted({ view, scio: { interruption } }: RoundProps): VNode | null {
  if (!interruption) return null;
  return (
    <p class="prompt">
      {typeof interruption === "string" ? t(interruption) : t("skipped", playerAt(view, interruption.skipped))}
    </p>
  );
}
