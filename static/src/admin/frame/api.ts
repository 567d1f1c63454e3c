import { signal } from "@preact/signals";
import { ApiError, type Call, failedWith, requestWithRetries } from "../../api/request.ts";
import { inTab } from "../../browser/saved.ts";
import { errorText } from "../../text/site.ts";
import { t } from "./text.ts";

/** Empty when signed out. It lasts as long as the tab. */
export const token = signal(inTab.read().admin ?? "");

export function setToken(admin: string): void {
  inTab.write({ admin });
  token.value = admin;
}

/** The link that `parlour serve` prints has the token after the #, which a browser sends to nobody. */
function signInByLink(): void {
  if (!location.hash) return;
  setToken(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

signInByLink();
addEventListener("hashchange", signInByLink);

export async function admin<T>(path: string, call: Call = {}): Promise<T> {
  try {
    return await requestWithRetries<T>(`admin/${path}`, { token: token.value, timeoutMs: 35_000, ...call });
  } catch (error) {
    if (failedWith(error, "unauthorized")) setToken("");
    throw error;
  }
}

export function explain(error: unknown): string {
  const { code, reason, row }: Partial<ApiError["fault"]> = error instanceof ApiError ? error.fault : {};
  if (reason) return row && !/workbook|sheets/.test(reason) ? t("row", { row, reason: t(reason) }) : t(reason);
  if (code === "unauthorized") return t("wrongToken");
  if (code === "not_found") return t("gone");
  if (code === "bad_file") return t("chooseAgain");
  if (code === "too_large") return t("fileTooLarge");
  return code === "bad_settings" ? t("badSources") : errorText(error);
}
