import { useSignal } from "@preact/signals";
import type { TargetedEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ApiError, failedWith } from "../../api/request.ts";
import { errorText } from "../../text/site.ts";
import { YesOrNo } from "../../ui/dialogs/Confirm.tsx";
import type { SettingsProps } from "../game.ts";
import { t } from "./text.ts";

const MAX_FILE_BYTES = 1024 * 1024;
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;

interface Props extends Pick<SettingsProps, "readFile"> {
  /** Whether there is a list that the file would replace. */
  replaces: boolean;
  onText(text: string): void;
}

type Opening = { isBusy?: boolean; text?: string; problem?: string };

export function OpenFile({ readFile, replaces, onText }: Props): VNode {
  const opening = useSignal<Opening>({});
  const latest = useRef<File | undefined>(undefined);
  const { isBusy, text, problem } = opening.value;
  const close = (): void => {
    opening.value = {};
  };
  // It is decided when the text has come, since the host may have typed a list meanwhile.
  useEffect(() => {
    if (!text || replaces) return;
    onText(text);
    close();
  }, [text]);
  const open = async ({ currentTarget: picker }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const [file] = picker.files ?? [];
    if (!file) return;
    latest.current = file;
    picker.value = "";
    opening.value = { isBusy: true };
    const outcome = await textOf(file, readFile);
    if (latest.current === file) opening.value = outcome;
  };
  const label = t(readFile ? "fromFile" : "fromTextFile");
  return (
    <>
      <label class="button small file">
        {isBusy ? t("opening") : label}
        <input type="file" accept=".txt,.csv,.tsv,.md,.json,.yaml,.yml,.xlsx,.ods,text/*" onChange={open} />
      </label>
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
      {text && replaces && (
        <YesOrNo label={label} question={t("replaceAsk")} onYes={() => onText(text)} onClose={close} />
      )}
    </>
  );
}

async function textOf(file: File, readFile: Props["readFile"]): Promise<Opening> {
  if (!readFile && WORKBOOK.test(file.name)) return { problem: t("pasteCells") };
  if (file.size > MAX_FILE_BYTES) return { problem: t("fileTooLarge") };
  try {
    const text = await (readFile ?? readAsText)(file);
    return text.trim() ? { text } : { problem: t("emptyFile") };
  } catch (error) {
    const reason = error instanceof ApiError && error.fault.reason;
    if (reason === "bad_workbook" || reason === "huge_workbook") return { problem: t(reason) };
    return { problem: failedWith(error, "too_large") ? t("fileTooLarge") : errorText(error) };
  }
}

const readAsText = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsText(file);
  });
