import type { VNode } from "preact";
import type { View } from "../../../api/room.ts";
import { t } from "../text.ts";
import type { Role, Special, Types } from "../types.ts";
import { DEFAULT_SETTINGS } from "../types.ts";
import { Sprite } from "./Sprite.tsx";
import "../../../room/lobby/rules.css";

export function Rules({ view }: { view?: View<Types> }): VNode {
  const isTyped = view?.settings.clues === "typed";
  return (
    <div class="stack halfword-rules">
      <ol class="rules">
        {(["rule1", isTyped ? "rule2Typed" : "rule2", "rule3"] as const).map((rule) => (
          <li key={rule}>{t(rule)}</li>
        ))}
      </ol>
      <Roles />
      <HouseRules view={view} />
      <p class="soft scorings">{t("pointsRule")}</p>
    </div>
  );
}

/** Who is hunted, and the special roles that this table plays with. */
export function HouseRules({ view }: { view?: View<Types> }): VNode {
  const specials = view?.settings.specials ?? [];
  return (
    <div class="house-rules">
      <Sides view={view} />
      {specials.length > 0 && (
        <ul class="roles specials">
          {specials.map((special) => (
            <Explained key={special} name={special} sprite={`special-${special}`} />
          ))}
        </ul>
      )}
    </div>
  );
}

export const undercoverAreHunted = (view?: View<Types>): boolean =>
  (view?.settings ?? DEFAULT_SETTINGS).undercover_side === "hunted";

export const Sides = ({ view }: { view?: View<Types> }): VNode => (
  <p class="sides">{t(undercoverAreHunted(view) ? "sides" : "sidesMoved")}</p>
);

export function Roles(): VNode {
  return (
    <ul class="roles">
      {(["civilian", "undercover", "mr_white"] as const).map((role) => (
        <Explained key={role} name={role} sprite={`role-${role}`} />
      ))}
    </ul>
  );
}

function Explained({ name, sprite }: { name: Role | Special; sprite: string }): VNode {
  return (
    <li>
      <Sprite name={sprite} size={2.3} />
      <p>
        <b>{t(name)}</b>
        <span class="explanation">. {t(`${name}Is`)}</span>
      </p>
    </li>
  );
}
