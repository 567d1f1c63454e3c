import type { VNode } from "preact";
import { playerAt } from "../../../room/players.ts";
import { localised } from "../../../text/language.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Heading } from "../../../ui/page/Heading.tsx";
import type { RoundProps } from "../round.ts";
import { t } from "../text.ts";

/** `seat` is the reader's, if they have one. */
export function Question({ view, scio, seat }: RoundProps & { seat?: number }): VNode {
  const candidate = playerAt(view, scio.candidate);
  const { text, lang } = localised(scio.question.text);
  return (
    <Heading class={`question ${seat === candidate.seat ? "own" : ""} ${text.length > 100 ? "long" : ""}`}>
      <small>
        <Avatar player={candidate} />
        <span>{seat === candidate.seat ? t("yourQuestion") : t("theirQuestion", candidate)}</span>
      </small>
      <span lang={lang} dir="auto">
        {text}
      </span>
    </Heading>
  );
}
