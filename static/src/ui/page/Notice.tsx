import type { ComponentChildren, VNode } from "preact";
import { overdue, slow } from "../../api/delays.ts";
import { t } from "../../text/site.ts";
import { Heading } from "./Heading.tsx";
import icon from "./icon.svg?inline";
import { Page } from "./Page.tsx";

/** A whole screen that says what happened and what to do. */
export function Notice(props: { title: string; text: string; children: ComponentChildren }): VNode {
  return (
    <Page>
      <div class="centred">
        <Heading>{props.title}</Heading>
        <p class="soft">{props.text}</p>
      </div>
      {props.children}
    </Page>
  );
}

export function LoadFailed({ why }: { why: string }): VNode {
  return (
    <Notice title={t("loadFailed")} text={why}>
      <Reload />
    </Notice>
  );
}

export function Reload(): VNode {
  return (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {t("reload")}
    </button>
  );
}

export function Loading(): VNode {
  return (
    <main class="loading">
      <img src={icon} alt={t("loading")} />
    </main>
  );
}

export function Connection(): VNode {
  const news = overdue.value ? t("reconnecting") : slow.value ? t("sending") : "";
  return <div role="status">{news && <p class="banner">{news}</p>}</div>;
}
