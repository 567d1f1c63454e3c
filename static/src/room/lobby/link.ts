import { signal } from "@preact/signals";
import { sitePath } from "../../api/root.ts";

const onLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** Where other devices find this site, or null if they cannot. Only `parlour serve` is asked. */
export const publicOrigin = signal<string | null>(onLoopback ? null : location.origin);

if (onLoopback) {
  fetch(`${sitePath()}local.json`)
    .then((response) => response.json())
    .then(({ origin }) => {
      publicOrigin.value = origin;
    })
    .catch(() => {});
}

export const joinLink = (code: string): string => `${publicOrigin.value ?? location.origin}${sitePath()}#${code}`;

export const siteName = (): string => new URL(publicOrigin.value ?? location.origin).host + sitePath().slice(0, -1);
