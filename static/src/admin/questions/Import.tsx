import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ApiError, request } from "../../api/request.ts";
import type { ImportReport } from "../../api/types.ts";
import { language } from "../../text/language.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Form } from "../../ui/Form.tsx";
import { admin, explain, token } from "../frame/api.ts";
import { t } from "../frame/text.ts";
import { type DialogProps, LanguageOptions } from "./Editor.tsx";
import { ImportPreview } from "./ImportPreview.tsx";

const MAX_BYTES = 4 * 1024 * 1024;

interface Previewed {
  /** The bytes that were previewed, whatever has become of the file since. */
  body: Blob;
  report: ImportReport;
}

/** A file is first previewed, and then stored. */
export function ImportDialog({ onDone, onClose }: DialogProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = useSignal<string>(language.value);
  const previewed = useSignal<Previewed | undefined>(undefined);
  const isLong = useSignal(false);
  const path = `questions/import?language=${chosen.value}`;
  const forget = (): void => {
    previewed.value = undefined;
  };

  const preview = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    try {
      const body = await copyOf(fields.get("file") as File);
      previewed.value = { body, report: await admin(`${path}&dry_run=true`, { body, signal }) };
    } catch (error) {
      // A browser will not read a file again once it has been mended, so it has to be chosen anew.
      if (picker.current) picker.current.value = "";
      throw error;
    }
  };
  const store = async (_: FormData, signal: AbortSignal): Promise<void> => {
    if (!previewed.value) return;
    const { body, report } = previewed.value;
    const send = (): Promise<unknown> =>
      request(`admin/${path}`, { body, signal, token: token.value, timeoutMs: 35_000 }).catch((error) => {
        isLong.value = error instanceof ApiError && error.fault.cause === "unfinished";
        return isLong.value ? send() : admin(path, { body, signal });
      });
    await send();
    // What a repeated request reports leaves out what the first one stored.
    onDone(t("imported", report));
  };

  const report = previewed.value?.report;
  return (
    <Dialog title={t("import")} onClose={onClose}>
      <Form action={t(report ? "importNow" : "preview")} explain={explain} onSubmit={report ? store : preview}>
        {!report && <p class="soft">{t("importHint")}</p>}
        <label>
          {t("file")}
          <input
            ref={picker}
            name="file"
            type="file"
            accept=".csv,.tsv,.txt,.xlsx,.ods,text/csv"
            required
            onChange={forget}
          />
        </label>
        <label>
          {t("fileLanguage")}
          <select
            value={chosen.value}
            onInput={forget}
            onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
          >
            <LanguageOptions />
          </select>
        </label>
        {report && <ImportPreview {...report} />}
        <div role="status">{isLong.value && <p class="soft">{t("importing")}</p>}</div>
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
