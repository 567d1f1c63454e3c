import type { VNode } from "preact";
import { requestWithRetries } from "../api/request.ts";
import { tvHash } from "../browser/hidden-code.ts";
import { goTo } from "../browser/route.ts";
import { CodeField, typedCode, typedDigits } from "../room/seats/fields.tsx";
import { t } from "../text/site.ts";
import { Form } from "../ui/forms/Form.tsx";
import { Heading } from "../ui/page/Heading.tsx";
import { Page } from "../ui/page/Page.tsx";
import { Keypad } from "./Keypad.tsx";

export function Watch(): VNode {
  const submit = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    const code = typedCode(fields);
    await requestWithRetries(`view/${code}`, { signal });
    // The home page has the same field, and may be on air.
    typedDigits.value = undefined;
    goTo(tvHash(code));
  };
  return (
    <Page>
      <Heading>{t("watch")}</Heading>
      <p class="soft">{t("watchText")}</p>
      <Form class="card" action={t("show")} onSubmit={submit}>
        <CodeField />
        <Keypad />
      </Form>
    </Page>
  );
}
