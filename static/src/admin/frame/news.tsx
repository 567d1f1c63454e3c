import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t as site } from "../../text/site.ts";
import { Icon } from "../../ui/Icon.tsx";

/** What has just been done, or why it could not be. There is one at a time, and the next action clears it. */
export const news = signal<{ text: string; bad?: boolean; undo?: { label: string; run(): void } } | undefined>(
  undefined,
);

export function clearNews(): void {
  news.value = undefined;
}

/** It stays in view, however far the page is scrolled. */
export function News(): VNode {
  const { text, bad, undo } = news.value ?? {};
  return (
    <div class="admin-news" role="status">
      {text && (
        <div class={bad ? "error" : "success"}>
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
