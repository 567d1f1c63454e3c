import { useSignal } from "@preact/signals";
import type { ComponentChildren, TargetedEvent, VNode } from "preact";
import type { Skipped } from "../../api/types.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/site.ts";
import { YesOrNo } from "../dialogs/Confirm.tsx";
import "./own-list.css";

const MAX_FILE_BYTES = 1024 * 1024;

interface Props {
  hint: string;
  example?: string;
  list: string;
  onChange(list: string): void;
}

/** The field for a table's own list, which a file can fill. */
export function OwnList({ hint, example, list, onChange }: Props): VNode {
  const waiting = useSignal<string | undefined>(undefined);
  const isTooLarge = useSignal(false);
  const open = ({ currentTarget: picker }: TargetedEvent<HTMLInputElement>): void => {
    const [file] = picker.files ?? [];
    isTooLarge.value = !!file && file.size > MAX_FILE_BYTES;
    if (!file || isTooLarge.value) return;
    const reader = new FileReader();
    reader.onload = () => {
      if (list.trim()) waiting.value = String(reader.result);
      else onChange(String(reader.result));
    };
    reader.readAsText(file);
    picker.value = "";
  };
  return (
    <>
      <label>
        {hint}
        <textarea
          tabIndex={0}
          rows={5}
          placeholder={example}
          value={list}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      <label class="button small file">
        {t("fromFile")}
        <input type="file" accept=".txt,.csv,.tsv,.md,.json,text/*" onChange={open} />
      </label>
      {isTooLarge.value && (
        <p class="error" role="alert">
          {t("fileTooLarge")}
        </p>
      )}
      {waiting.value !== undefined && (
        <YesOrNo
          label={t("fromFile")}
          question={t("replaceAsk")}
          onYes={onChange.bind(null, waiting.value)}
          onClose={() => (waiting.value = undefined)}
        />
      )}
    </>
  );
}

interface ReadProps {
  /** How many entries were read, in words. */
  count: string;
  /** The first of `skipped_count`. */
  skipped: Skipped[];
  skipped_count: number;
  /** Says that a line is no entry. */
  noEntry(line: { row: number; text: string }): string;
  /** A list item for each entry. */
  children: ComponentChildren;
}

/** What the rules have made of a list. */
export function ListRead({ count, skipped, skipped_count, noEntry, children }: ReadProps): VNode {
  return (
    <>
      <p role="status">
        <b>{count}</b> {skipped.length > 0 && t("linesSkipped", { count: skipped_count })}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard */}
      <ul class="read" tabIndex={0} aria-label={count}>
        {skipped.map(({ row, text, why }) => {
          const line = { row, text: isolated(text) };
          return (
            <li key={`${row} ${why}`} class="passed-over">
              {why === "heading" ? noEntry(line) : t(`skipped_${why}`, line)}
            </li>
          );
        })}
        {children}
      </ul>
    </>
  );
}
