import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t as site } from "../../text/site.ts";
import { Icon } from "../../ui/Icon.tsx";

interface Item {
  text: string;
  bad?: boolean;
  /** It is still being done. */
  pending?: boolean;
  undo?: { label: string; run(): void } | undefined;
}

/** What has just been done, or why it could not be. There is one at a time. */
export const news = signal<Item | undefined>(undefined);

export function clearNews(): void {
  news.value = undefined;
}

/** Looking at something else must not cost the owner an undo, or hide that work is under way. */
export function clearStaleNews(): void {
  if (!news.value?.undo && !news.value?.pending) clearNews();
}

/** It stays in view, however far the page is scrolled. */
export function News(): VNode {
  const { text, bad, pending, undo } = news.value ?? {};
  return (
    <div class="admin-news" role="status">
      {text && (
        <div class={bad ? "error" : pending ? "pending" : "success"}>
          <p>{text}</p>
          {undo && (
            <button type="button" onClick={undo.run}>
              {undo.label}
            </button>
          )}
          <button type="button" class="icon" aria-label={site("close")} onClick={clearNews}>
            <Icon name="cross" />
          </button>
        </div>
      )}
    </div>
  );
}
