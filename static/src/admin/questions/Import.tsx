import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LANGUAGES } from "../../api/constants.ts";
import { ApiError } from "../../api/request.ts";
import { language } from "../../text/language.ts";
import { Dialog } from "../../ui/dialogs/Dialog.tsx";
import { Form } from "../../ui/forms/Form.tsx";
import { explain } from "../frame/api.ts";
import { clearNews, news } from "../frame/news.tsx";
import { useOutlasting } from "../frame/outlasting.ts";
import { t } from "../frame/text.ts";
import { ImportPreview } from "./ImportPreview.tsx";
import { questionsChanged } from "./list.ts";
import { LanguageOptions } from "./Options.tsx";
import { type Previewed, previewFile, storeFile } from "./store-file.ts";

const MAX_BYTES = 4 * 1024 * 1024;

// An import goes on when its dialog is closed, and one that is opened again takes it up.
const previewed = signal<Previewed | undefined>(undefined);
const isStoring = signal(false);
const closeDialog = signal<(() => void) | undefined>(undefined);

function forget(): void {
  previewed.value = undefined;
}

async function store(): Promise<void> {
  if (!previewed.value) return;
  isStoring.value = true;
  news.value = { text: t("importing"), pending: true };
  try {
    const outcome = await storeFile(previewed.value);
    if ("fresh" in outcome) {
      previewed.value = outcome.fresh;
      news.value = closeDialog.value ? undefined : { text: t("importStopped"), bad: true };
    } else {
      forget();
      closeDialog.value?.();
      news.value = { text: t("imported", outcome.stored) };
    }
  } catch (error) {
    clearNews();
    throw error;
  } finally {
    isStoring.value = false;
    questionsChanged();
  }
}

/** A file is first previewed, and then stored. */
export function ImportDialog({ onClose }: { onClose(): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = useSignal<string>(previewed.value?.language ?? language.value);
  const attempt = useRef<Promise<void> | undefined>(undefined);
  const outlasting = useOutlasting();
  useLayoutEffect(() => {
    closeDialog.value = onClose;
    return () => {
      closeDialog.value = undefined;
      if (!isStoring.value) forget();
    };
  }, []);

  const preview = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    const [file, fileLanguage] = [picker.current?.files?.[0], chosen.value];
    const isStillChosen = (): boolean => picker.current?.files?.[0] === file && chosen.value === fileLanguage;
    try {
      const made = await previewFile(await copyOf(fields.get("file") as File), fileLanguage, signal);
      if (isStillChosen()) previewed.value = made;
    } catch (error) {
      if (!isStillChosen()) return;
      // A browser will not read a file again once it has been mended, so it has to be chosen anew.
      if (picker.current) picker.current.value = "";
      throw error;
    }
  };
  // The form waits only for its latest press, so a second one must end as the first does.
  const submit = async (): Promise<void> => {
    if (!isStoring.value) attempt.current = outlasting(store);
    await attempt.current;
  };

  const shown = previewed.value;
  return (
    <Dialog title={t("import")} onClose={onClose}>
      <Form action={t(shown ? "importNow" : "preview")} explain={explain} onSubmit={shown ? submit : preview}>
        <fieldset class="stack import-fields" disabled={isStoring.value}>
          {!shown && <p class="soft">{t("importHint", { languages: LANGUAGES.join(", ") })}</p>}
          <label>
            {t("file")}
            <input
              ref={picker}
              name="file"
              type="file"
              accept=".csv,.tsv,.txt,.md,.json,.yaml,.yml,.xlsx,.ods,text/csv"
              required={!shown}
              onChange={forget}
            />
          </label>
          <label>
            {t("fileLanguage")}
            <select
              value={chosen.value}
              onChange={({ currentTarget }) => {
                chosen.value = currentTarget.value;
                forget();
              }}
            >
              <LanguageOptions />
            </select>
          </label>
          {shown && <ImportPreview {...shown} onDecide={(decisions) => (previewed.value = { ...shown, decisions })} />}
        </fieldset>
        <div role="status">
          {isStoring.value ? (
            <p class="soft">{t("importing")}</p>
          ) : (
            shown && <p class={shown.warning ? "error" : "soft"}>{t(shown.warning ?? "nothingYet")}</p>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

async function copyOf(file: File): Promise<Blob> {
  // Far past the limit, a gateway would hang up and not say why.
  if (file.size > MAX_BYTES) throw new ApiError({ code: "too_large" });
  const bytes = await new Response(file).arrayBuffer().catch(() => {
    throw new ApiError({ code: "bad_file" });
  });
  return new Blob([bytes]);
}
