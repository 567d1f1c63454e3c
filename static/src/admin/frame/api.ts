import { signal } from "@preact/signals";
import { ApiError, type Call, failedWith, request, requestWithRetries } from "../../api/request.ts";
import type { QuestionFault } from "../../api/types.ts";
import { inTab } from "../../browser/saved.ts";
import { errorText } from "../../text/site.ts";
import { clearNews, news } from "./news.tsx";
import { t } from "./text.ts";

/** Empty when signed out. It lasts as long as the tab. */
export const token = signal(inTab.read().admin ?? "");

export function setToken(admin: string): void {
  // What was said of the token before is not true of this one.
  if (admin) clearNews();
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

/** Signs out if the token is refused, unless another has been given since. */
export async function withToken<T>(send: (token: string) => Promise<T>): Promise<T> {
  const sent = token.value;
  try {
    return await send(sent);
  } catch (error) {
    if (failedWith(error, "unauthorized") && sent === token.value) setToken("");
    throw error;
  }
}

const TIMEOUT_MS = 35_000;

export const admin = <T>(path: string, call: Call = {}): Promise<T> =>
  withToken((token) => requestWithRetries<T>(`admin/${path}`, { token, timeoutMs: TIMEOUT_MS, ...call }));

export const adminOnce = <T>(path: string, call: Call): Promise<T> =>
  withToken((token) => request<T>(`admin/${path}`, { token, timeoutMs: TIMEOUT_MS, ...call }));

export const isUnfinished = (error: unknown): boolean =>
  error instanceof ApiError && error.fault.cause === "unfinished";

/** For work that the server may do a part at a time. Its asking for the request again is no fault of the network. */
export const adminInParts = (path: string, call: Call): Promise<unknown> =>
  adminOnce(path, call).catch((error) => {
    if (isUnfinished(error)) return adminInParts(path, call);
    if (error instanceof ApiError && error.transient) return admin(path, call);
    throw error;
  });

export const failedFor = (error: unknown, reason: QuestionFault): boolean =>
  error instanceof ApiError && error.fault.reason === reason;

export function tellFailure(error: unknown): void {
  // Whoever is still signed in has given another token since.
  if (failedWith(error, "unauthorized") && token.value) return;
  news.value = { text: explain(error), bad: true, undo: news.value?.undo };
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
