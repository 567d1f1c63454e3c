import { useSignal } from "@preact/signals";
import type { TargetedKeyboardEvent, VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { View } from "../../../api/room.ts";
import { playerAt } from "../../../room/players.ts";
import { BorrowedPhoneContext } from "../../../room/sharing/borrowed-phone.ts";
import { Name } from "../../../ui/Name.tsx";
import { LargeText } from "../parts/LargeText.tsx";
import { Sprite } from "../parts/Sprite.tsx";
import { t } from "../text.ts";
import type { Card as Dealt, Types } from "../types.ts";

/** A screen reader can press a button but not hold it, so its press shows the card for this long. */
const GLANCE_MS = 8000;

interface Props {
  view: View<Types>;
  card: Dealt;
  /** Whose it is. */
  seat: number;
  onRead?(): void;
}

export const cardId = (view: View<Types>): string => `card ${view.halfword?.dealt_in}`;

/** Shows the word only while it is held, by finger, mouse or key. Every card is the same dark one. */
export function Card({ view, card, seat, onRead }: Props): VNode {
  const borrowed = useContext(BorrowedPhoneContext);
  const shown = useSignal<"held" | "glance" | undefined>(undefined);
  const show = (how: "held" | "glance"): void => {
    borrowed?.look(cardId(view));
    shown.value = how;
    onRead?.();
  };
  const hide = (): void => {
    if (shown.peek()) borrowed?.done();
    shown.value = undefined;
  };
  const onKey = (event: TargetedKeyboardEvent<HTMLButtonElement>): void => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keydown") show("held");
    else hide();
  };
  useEffect(() => {
    addEventListener("blur", hide);
    document.addEventListener("visibilitychange", hide);
    const timer = shown.value === "glance" ? setTimeout(hide, GLANCE_MS) : undefined;
    return () => {
      removeEventListener("blur", hide);
      document.removeEventListener("visibilitychange", hide);
      clearTimeout(timer);
    };
  }, [shown.value]);

  return (
    <div class="dealt">
      <div class="playing-card">
        <Sprite name={shown.value ? "card-face" : "card-back"} size={20} />
        <div class="reading" role="status">
          {shown.value && <Face card={card} />}
        </div>
        <Name of={playerAt(view, seat)} class="owner" />
        <button
          type="button"
          aria-label={t("hold")}
          onPointerDown={() => show("held")}
          onPointerUp={hide}
          onPointerCancel={hide}
          onPointerLeave={hide}
          onBlur={hide}
          onKeyDown={onKey}
          onKeyUp={onKey}
          onClick={(event) => event.detail === 0 && show("glance")}
          onContextMenu={(event) => event.preventDefault()}
        />
      </div>
      <div class="under" role="status">
        {!shown.value && (
          <p class="note" aria-hidden="true">
            <Sprite name="eye" size={1.5} /> {t("hold")}
          </p>
        )}
        {shown.value && card.special && (
          <p class="note">
            <Sprite name={`special-${card.special}`} size={2.1} />
            <span>
              <b>{t(card.special)}.</b> {t(`${card.special}Is`)}{" "}
              {card.partner !== null && (
                <b>{t(card.special === "lovers" ? "yourLover" : "yourRival", playerAt(view, card.partner))}</b>
              )}
            </span>
          </p>
        )}
      </div>
    </div>
  );
}

/** The word is high on the card, above the thumb that holds it. */
function Face({ card }: { card: Dealt }): VNode {
  return card.word === null ? (
    <>
      <LargeText text={t("youAreWhite")} translate />
      <small>{t("noWord")}</small>
    </>
  ) : (
    <>
      <small>{t("yourWord")}</small>
      <LargeText text={card.word} translate={false} />
    </>
  );
}
