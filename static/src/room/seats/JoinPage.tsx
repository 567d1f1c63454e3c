import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Me } from "../../api/room.ts";
import { serverNow } from "../../api/server.ts";
import { list } from "../../text/format.ts";
import { t } from "../../text/site.ts";
import { Form } from "../../ui/forms/Form.tsx";
import { Heading } from "../../ui/page/Heading.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { spaced } from "../code.ts";
import { hasLapsed, isOpen, isSeated } from "../players.ts";
import type { ArrivalProps } from "../props.ts";
import { NameField, nameIn } from "./fields.tsx";
import { join, savedClaim, seatThisTab, useOwnSeats } from "./seats.ts";
import { WatchLink } from "./WatchLink.tsx";

/** How this tab lost the seat it had. */
export type Loss = "removed" | "moved";

interface Props extends Pick<ArrivalProps, "feed" | "view" | "entry"> {
  loss: Loss | undefined;
  /** With the seat, if it is known already. */
  onEnter(me?: Me): void;
}

/** Where a link or QR code leads: all that is left to give is a name. */
export function JoinPage({ feed, view, entry, loss, onEnter }: Props): VNode {
  const own = useOwnSeats(view.code).filter(({ seat }) => isSeated(view, seat));
  const saved = savedClaim.value?.code === view.code ? savedClaim.value : undefined;
  const isClaiming = view.claims.some((claim) => claim.number === saved?.number && !hasLapsed(claim, serverNow()));
  useEffect(() => {
    if (isClaiming) location.replace(`#${view.code}/seat`);
  }, [isClaiming]);
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    const joined = await join(view.code, nameIn(fields), signal);
    feed.accept(joined.view);
    onEnter(joined.me);
  };
  const reclaim = (
    <a class={`button ${loss ? "blue" : "plain"}`} href={`#${view.code}/seat`}>
      {t("reclaim")}
    </a>
  );
  return (
    <Page>
      <div class="centred">
        <p class="eyebrow">{t("room", { code: spaced(view.code) })}</p>
        <Heading>{loss ? t(`${loss}Title`) : t("doorTitle", { game: entry.name })}</Heading>
        <p class="soft">
          {loss && t(`${loss}Text`)}
          {!loss && view.players.length > 0 && t("alreadyHere", { names: list(view.players, 4) })}
        </p>
      </div>
      {own.map(({ token, name }) => (
        <button
          key={token}
          type="button"
          class="primary"
          onClick={() => {
            seatThisTab(view.code, token);
            onEnter();
          }}
        >
          {t("continueAs", { name })}
        </button>
      ))}
      {loss === "moved" && reclaim}
      {!isOpen(view) && (
        <>
          <p class="waiting">{t(view.locked ? "locked" : "room_full")}</p>
          {loss !== "moved" && <WatchLink code={view.code} />}
        </>
      )}
      <Form class="card" action={t("join")} onSubmit={submit}>
        <NameField offered={own.length > 0 || loss === "moved" ? "" : undefined} />
      </Form>
      {!loss && view.players.length > 0 && reclaim}
      <a class="footnote" href="#privacy">
        {t("privacy")}
      </a>
    </Page>
  );
}
