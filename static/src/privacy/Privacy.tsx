import type { VNode } from "preact";
import { cameFrom } from "../browser/route.ts";
import { t as site } from "../text/site.ts";
import { Lazy } from "../ui/Lazy.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { Page } from "../ui/page/Page.tsx";
import { t } from "./text.ts";
import "./privacy.css";

/** docs/security.md names the code behind each statement. Change the two together. */
const SECTIONS = [
  ["roomTitle", ["roomKept", "roomSeen", "roomGone"]],
  ["addressTitle", ["address"]],
  ["othersTitle", ["hosting", "photos"]],
  ["deviceTitle", ["device", "deviceLists"]],
] as const;

export function Privacy(): VNode {
  return (
    <Page>
      <a class="button" href={cameFrom}>
        {site("back")}
      </a>
      <Heading>{t("title")}</Heading>
      <p class="eyebrow">{t("summary")}</p>
      {SECTIONS.map(([title, paragraphs]) => (
        <section key={title} class="card stack prose">
          <h2>{t(title)}</h2>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{t(paragraph)}</p>
          ))}
        </section>
      ))}
      <FromOwner title={t("ownerTitle")} file="legal-notice.txt" />
      <FromOwner title={t("contactTitle")} file="contact.txt" />
    </Page>
  );
}

function FromOwner({ title, file }: { title: string; file: string }): VNode {
  // A bucket has no such file until the owner has given its text.
  const load = (): Promise<string> => fetch(file).then((response) => (response.ok ? response.text() : ""));
  return (
    <section class="card stack prose">
      <h2>{title}</h2>
      <Lazy load={load} quietly>
        {(given) => <p dir="auto">{given.trim() || t("notGiven")}</p>}
      </Lazy>
    </section>
  );
}
