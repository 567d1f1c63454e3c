import type { VNode } from "preact";
import { OptionGroup } from "../../../ui/forms/OptionGroup.tsx";
import { t } from "../text.ts";
import type { Voting } from "../types.ts";

export function VotingChoices(props: { chosen: Voting; onPick(voting: Voting): void }): VNode {
  return (
    <OptionGroup
      legend={t("voting")}
      columns={3}
      options={["secret", "hands", "result"] as const}
      label={(way) => t(way)}
      {...props}
    />
  );
}
