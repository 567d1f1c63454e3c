import type { VNode } from "preact";
import { categoryName } from "../../../pictures/categories.ts";
import type { SettingsProps } from "../../../room/game.ts";
import { useOwnList } from "../../../room/settings/own-list.ts";
import type { Explain } from "../../../text/site.ts";
import { t as site } from "../../../text/site.ts";
import { OptionGroup } from "../../../ui/forms/OptionGroup.tsx";
import { ListRead, OwnList } from "../../../ui/forms/OwnList.tsx";
import { Section } from "../../../ui/forms/Section.tsx";
import { t } from "../text.ts";
import type { QuestionsRead, Types } from "../types.ts";

const BAD_LINES = ["answer_length", "answer_count", "same_answers", "category", "too_many_questions"] as const;

export const explain: Explain = ({ cause, row }) => {
  if (!row) return undefined;
  if (cause === "encoding" || cause === "list_length") return site(`line_${cause}`, { row });
  return t(`line_${BAD_LINES.find((other) => other === cause) ?? "question_length"}`, { row });
};

/** The field for a room's own questions, and the choice of how they are used. */
export function OwnQuestions(props: SettingsProps<Types>): VNode {
  const { settings, onChange } = props;
  const list = useOwnList<Types, QuestionsRead>("questions", props, explain);
  const pick = (use: "builtIn" | "ownFirst" | "ownOnly"): void =>
    list.setInUse(use !== "builtIn", { own_only: use === "ownOnly" });
  const type = (text: string): void => {
    list.type(text);
    if (!text.trim()) onChange({ own_only: false });
  };
  return (
    <>
      <Section title={t("ownQuestions")} problem={list.problem}>
        <OwnList hint={t("ownHint")} example={t("ownExample")} list={list.text} onChange={type} />
        {list.found && <Read {...list.found} />}
      </Section>
      {list.text.trim() && (
        <OptionGroup
          legend={t("questions")}
          columns={3}
          options={["builtIn", "ownFirst", "ownOnly"] as const}
          label={(use) => t(use)}
          chosen={!list.isInUse ? "builtIn" : settings.own_only ? "ownOnly" : "ownFirst"}
          onPick={pick}
        />
      )}
    </>
  );
}

function Read({ questions, ...passedOver }: QuestionsRead): VNode {
  return (
    <ListRead
      count={t("questionsRead", { count: questions.length })}
      {...passedOver}
      noEntry={(line) => t("noQuestion", line)}
    >
      {questions.map(({ text, category, answers }, place) => (
        <li key={place}>
          <p dir="auto">
            {text}
            <small>{answers.join(" · ") || (category ? categoryName(category) : t("anyPictures"))}</small>
          </p>
        </li>
      ))}
    </ListRead>
  );
}
