import type { VNode } from "preact";
import type { ChosenList } from "../../../api/types.ts";
import { categoryName } from "../../../pictures/categories.ts";
import type { SettingsProps } from "../../../room/game.ts";
import { Columns } from "../../../room/lists/Columns.tsx";
import { ListField } from "../../../room/lists/ListField.tsx";
import { type OwnList, useOwnList } from "../../../room/lists/own-list.ts";
import { Preview } from "../../../room/lists/Preview.tsx";
import { explainList, Remedy } from "../../../room/lists/refusals.tsx";
import { t } from "../../../room/lists/text.ts";
import { breakable } from "../../../text/format.ts";
import type { Explain } from "../../../text/site.ts";
import { OptionGroup } from "../../../ui/forms/OptionGroup.tsx";
import { Section } from "../../../ui/forms/Section.tsx";
import { togglePick } from "../../../ui/forms/toggle-pick.ts";
import type { QuestionsRead, Types } from "../types.ts";

const LIMIT = { count: 200, cause: "too_many_questions" };
const BAD_LINES = ["answer_length", "answer_count", "same_answers", "category", "too_many_questions"] as const;

export const explain: Explain = (fault) => {
  const { cause, row } = fault;
  const bad =
    cause === "syntax" ? "question_syntax" : (BAD_LINES.find((other) => other === cause) ?? "question_length");
  return explainList(fault) ?? (row ? t(`line_${bad}`, { row }) : undefined);
};

/** In the list's own order, and never none. */
function pickAny(taken: number[], tapped: number): number[] {
  const picked = togglePick(taken, tapped).sort((a, b) => a - b);
  return picked.length > 0 ? picked : taken;
}

/** The field for a room's own questions, and the choice of how they are used. */
export function OwnQuestions(props: SettingsProps<Types>): VNode {
  const { settings, readFile, onChange } = props;
  const list = useOwnList<Types, QuestionsRead>("questions", props, explain);
  const pick = (use: "builtIn" | "ownFirst" | "ownOnly"): void =>
    list.setInUse(use !== "builtIn", { own_only: use === "ownOnly" });
  const change = (changed: ChosenList): void => {
    list.change(changed);
    if (!changed.text.trim()) onChange({ own_only: false });
  };
  return (
    <>
      <Section title={t("ownQuestions")} problem={list.problem} remedy={<Remedy list={list} limit={LIMIT} />}>
        <ListField
          hint={t("ownQuestionsHint")}
          example={t("ownQuestionsExample")}
          list={list}
          readFile={readFile}
          onChange={change}
        >
          {list.found && <Read list={list} reading={list.found} />}
        </ListField>
      </Section>
      {list.chosen.text.trim() && (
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

function Read({ list, reading }: { list: OwnList; reading: QuestionsRead }): VNode {
  const entries = reading.questions.map(({ text, category, answers }) => (
    <span key={text} dir="auto">
      {breakable(text)}{" "}
      <small>{breakable(answers.join(" · ")) || (category ? categoryName(category) : t("anyPictures"))}</small>
    </span>
  ));
  return (
    <Preview
      list={list}
      reading={reading}
      entries={entries}
      count={t("questionsRead", { count: entries.length })}
      noEntry={(line) => t("noQuestion", line)}
    >
      <Columns list={list} columns={reading.columns} legend={t("questionColumns")} pick={pickAny} />
    </Preview>
  );
}
