import type { VNode } from "preact";
import type { Category, Gallery } from "../../api/types.ts";
import { t as site } from "../../text/site.ts";
import { Form } from "../../ui/Form.tsx";
import { admin, explain } from "../frame/api.ts";
import { useFetched } from "../frame/fetched.ts";
import { clearNews, news } from "../frame/news.tsx";
import { t } from "../frame/text.ts";
import { type BanProps, setBanned } from "./Bans.tsx";
import { PhotoList } from "./PhotoList.tsx";

/** One category's photos, and where they come from. */
export function Album({ category, changes, onChange }: BanProps & { category: Category }): VNode {
  const { data: gallery, reload } = useFetched(() => admin<Gallery>(`pictures/${category}`), changes);
  const save = async (fields: FormData, signal: AbortSignal): Promise<void> => {
    // A search term may have a comma in it, and a topic never has.
    const lines = (field: string): string[] => String(fields.get(field)).split(field === "topics" ? /[\n,;]/ : "\n");
    clearNews();
    await admin(`pictures/${category}`, {
      method: "PUT",
      body: { searches: lines("searches"), topics: lines("topics") },
      signal,
    });
    await reload();
    news.value = { text: t("saved") };
  };
  return (
    <>
      {gallery && (
        <details class="card">
          <summary>{t("sources")}</summary>
          <Form action={site("save")} explain={explain} onSubmit={save}>
            <p class="soft">{t("sourcesHint")}</p>
            <div class="row">
              {(["searches", "topics"] as const).map((field) => (
                <label key={`${field} ${gallery[field]}`}>
                  {t(field)}
                  <textarea name={field} rows={8} defaultValue={gallery[field].join("\n")} />
                </label>
              ))}
            </div>
          </Form>
        </details>
      )}
      <PhotoList
        photos={gallery?.photos.map((photo) => ({ id: photo.id, photo })) ?? []}
        action={t("ban")}
        onPress={(id) => setBanned(id, true, onChange)}
      />
    </>
  );
}
