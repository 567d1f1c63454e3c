import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ApiError } from "../../api/request.ts";
import { draft } from "../../browser/drafts.ts";
import { inBrowser } from "../../browser/saved.ts";
import { t } from "../../text/site.ts";
import { DraftInput, NameInput } from "../../ui/forms/DraftInput.tsx";
import { parseCode, SHORTEST_CODE } from "../code.ts";

const typedName = draft<string>("name");
export const typedDigits = draft<string>("code");

/** It offers the name that was used last, unless it is given another. */
export function NameField({ offered }: { offered?: string }): VNode {
  const initial = useMemo(() => offered ?? inBrowser.read().name, [offered]);
  return (
    <label>
      {t("yourName")}
      <NameInput name="name" draft={typedName} initial={initial} autocomplete="nickname" enterkeyhint="go" />
    </label>
  );
}

export const nameIn = (fields: FormData): string => String(fields.get("name"));

/** For once a room has accepted the name. */
export function rememberName(name: string): void {
  inBrowser.write({ name });
  typedName.value = undefined;
  typedDigits.value = undefined;
}

export function CodeField(): VNode {
  return (
    <label>
      {t("code")}
      <DraftInput name="code" draft={typedDigits} inputmode="numeric" placeholder="123 456" />
    </label>
  );
}

export function typedCode(fields: FormData): string {
  const code = parseCode(String(fields.get("code")));
  if (!code) throw new ApiError({ code: "room_not_found" });
  if (code.length < SHORTEST_CODE) throw new ApiError({ code: "cut_off" });
  return code;
}
