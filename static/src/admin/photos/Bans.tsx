import type { VNode } from "preact";
import type { Bans as Listing } from "../../api/types.ts";
import { admin, explain } from "../frame/api.ts";
import { useFetched } from "../frame/fetched.ts";
import { clearNews, news } from "../frame/news.tsx";
import { t } from "../frame/text.ts";
import { PhotoList } from "./PhotoList.tsx";

export interface BanProps {
  /** It differs whenever the photos may have changed. */
  changes: string;
  onChange(): void;
}

/** Bans a photo or lifts its ban, and offers to undo that. */
export async function setBanned(id: string, banned: boolean, onChange: () => void): Promise<void> {
  clearNews();
  try {
    await admin(`bans/${id}`, { method: banned ? "PUT" : "DELETE" });
    const undo = { label: t("undo"), run: () => setBanned(id, !banned, onChange) };
    news.value = { text: t(banned ? "banned" : "lifted"), undo };
    onChange();
  } catch (error) {
    news.value = { text: explain(error), bad: true };
  }
}

export function Bans({ changes, onChange }: BanProps): VNode | null {
  const { data } = useFetched(() => admin<Listing>("bans"), changes);
  if (!data?.bans.length) return null;
  return (
    <details class="card">
      <summary>{t("bans", { photos: data.bans.length })}</summary>
      <PhotoList photos={data.bans} action={t("lift")} onPress={(id) => setBanned(id, false, onChange)} />
    </details>
  );
}
