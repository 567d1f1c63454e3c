import type { TargetedEvent, VNode } from "preact";
import type { Explain } from "../../text/site.ts";
import type { Choices } from "../settings/chosen-list.ts";
import type { OwnList } from "./own-list.ts";
import { t } from "./text.ts";

const BAD_LINES = ["encoding", "list_length", "broken_data", "open_quote"] as const;

/** The refusals that any game's list can earn. */
export const explainList: Explain = ({ cause, row }) => {
  if (cause === "nothing_left") return t(cause);
  const known = BAD_LINES.find((other) => other === cause);
  return row && known ? t(`line_${known}`, { row }) : undefined;
};

interface Props {
  list: OwnList;
  /** How many entries a list may have, and the cause with which a longer one is refused. */
  limit: { count: number; cause: string };
}

/** The way out of a list's refusal that needs no typing, if there is one. */
export function Remedy({ list: { chosen, cause, change }, limit }: Props): VNode | null {
  const offer = (label: string, choices: Choices): VNode => {
    const take = ({ currentTarget: button }: TargetedEvent<HTMLElement>): void => {
      // As after typing, the form drops its own copy of the refusal. The button goes too, and must not take the focus along.
      button.dispatchEvent(new Event("input", { bubbles: true }));
      button.closest(".section")?.querySelector("summary")?.focus();
      change({ ...chosen, ...choices });
    };
    return (
      <button type="button" class="small" onClick={take}>
        {label}
      </button>
    );
  };
  if (cause === limit.cause) return offer(t("useFirst", { count: limit.count }), { first: true });
  if (cause === "nothing_left") return offer(t("bringAllBack"), { struck: [] });
  return chosen.columns || chosen.kept ? offer(t("undoChoices"), { columns: undefined, kept: [] }) : null;
}
