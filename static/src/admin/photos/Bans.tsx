import type { VNode } from "preact";
import type { Bans as Listing } from "../../api/types.ts";
import { admin, tellFailure } from "../frame/api.ts";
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
    // Asked now, since a refresh may have run after the list was drawn.
    const isGone = !banned && (await admin<Listing>("bans")).bans.some((ban) => ban.id === id && !ban.in_album);
    await admin(`bans/${id}`, { method: banned ? "PUT" : "DELETE" });
    const undo = { label: t("undo"), run: () => setBanned(id, !banned, onChange) };
    news.value = { text: t(banned ? "banned" : isGone ? "liftedButGone" : "lifted"), undo };
    onChange();
  } catch (error) {
    tellFailure(error);
  }
}

export function Bans({ changes, onChange }: BanProps): VNode | null {
  const { data } = useFetched(() => admin<Listing>("bans"), changes);
  if (!data?.bans.length) return null;
  return (
    <details class="card">
      <summary>{t("bans", { photos: data.bans.length })}</summary>
      <PhotoList
        photos={data.bans.map((ban) => ({ ...ban, note: ban.in_album ? undefined : t("notInAlbum") }))}
        action={t("lift")}
        onPress={(id) => setBanned(id, false, onChange)}
      />
    </details>
  );
}
