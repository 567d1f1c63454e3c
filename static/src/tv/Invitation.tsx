import type { VNode } from "preact";
import type { View } from "../api/room.ts";
import { codeHidden } from "../browser/hidden-code.ts";
import { spaced } from "../room/code.ts";
import { JoinHint } from "../room/lobby/Lobby.tsx";
import { joinLink, publicOrigin, siteName } from "../room/lobby/link.ts";
import { t } from "../text/site.ts";
import { Address } from "../ui/Address.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { QrCode } from "../ui/QrCode.tsx";

const DOTS = "•••\u00a0•••";

/** How to join, in the lobby. */
export function Invitation({ view }: { view: View }): VNode {
  const link = joinLink(view.code);
  if (codeHidden.value) {
    return (
      <section class="invitation">
        <Heading>{t("hiddenCode")}</Heading>
        <b class="code" aria-hidden="true">
          {DOTS}
        </b>
        {view.players.length > 0 && <p>{view.locked ? t("locked") : t("askForCode")}</p>}
      </section>
    );
  }
  return (
    <section class="invitation">
      <JoinHint view={view} />
      <Heading class="code" translate={false}>
        {spaced(view.code)}
      </Heading>
      {view.locked ? (
        <Icon name="lock" />
      ) : (
        <>
          <QrCode link={link} />
          <a href={link} translate={false} target="_blank" rel="noopener">
            <Address text={link} />
          </a>
          {!publicOrigin.value && <small>{t("onlyThisComputer")}</small>}
        </>
      )}
    </section>
  );
}

/** The same in small, for those who come late. */
export function SmallInvitation({ view }: { view: View }): VNode | null {
  if (codeHidden.value) return null;
  return (
    <a class="ticket" href={joinLink(view.code)} target="_blank" rel="noopener">
      {view.locked ? <Icon name="lock" /> : <QrCode link={joinLink(view.code)} />}
      <span>
        <small>{view.locked ? t("locked") : <Address text={siteName()} />}</small>
        <b translate={false}>{spaced(view.code)}</b>
      </span>
    </a>
  );
}
