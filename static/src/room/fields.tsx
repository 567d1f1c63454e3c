import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ApiError } from "../api/request.ts";
import { inBrowser } from "../browser/saved.ts";
import { t } from "../text/site.ts";
import { parseCode } from "./code.ts";

export function NameField({ blank }: { blank?: boolean }): VNode {
  const name = useMemo(() => (blank ? "" : inBrowser.read().name), [blank]);
  return (
    <label>
      {t("yourName")}
      <input name="name" defaultValue={name} required dir="auto" autocomplete="nickname" enterkeyhint="go" />
    </label>
  );
}

/** The name in a form's `NameField`, which is offered again next time. */
export function rememberedName(fields: FormData): string {
  const name = String(fields.get("name"));
  inBrowser.write({ name });
  return name;
}

export function CodeField(): VNode {
  return (
    <label>
      {t("code")}
      <input name="code" required inputmode="numeric" autocomplete="off" placeholder="123 456" />
    </label>
  );
}

export function typedCode(fields: FormData): string {
  const code = parseCode(String(fields.get("code")));
  if (!code) throw new ApiError({ code: "room_not_found" });
  return code;
}
