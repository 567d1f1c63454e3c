import { downloads, type Slots } from "messages:site";
import { ApiError } from "../api/request.ts";
import type { Fault } from "../api/types.ts";
import { phrasebook } from "./phrasebook.ts";

export const siteText = phrasebook<Slots>(downloads);
export const { t } = siteText;

/** A game's words for why it refuses its settings, if it has any. */
export type Explain = (fault: Pick<Fault, "cause" | "row">) => string | undefined;

export function errorText(error: unknown, explain?: Explain): string {
  const fault: ApiError["fault"] = error instanceof ApiError ? error.fault : { code: "bad_request" };
  const explained = explain?.(fault);
  if (explained) return explained;
  switch (fault.code) {
    // Only a fault in the page could earn these, so they need no words of their own.
    case "bad_request":
    case "bad_file":
    case "bad_question":
    case "not_found":
    case "try_again":
      return t("unexpected");
    case "stale_turn":
      return t("wrong_phase");
    default:
      return t(fault.code);
  }
}
