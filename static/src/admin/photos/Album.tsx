import type { VNode } from "preact";
import type { Category, Gallery } from "../../api/types.ts";
import { admin } from "../frame/api.ts";
import { useFetched } from "../frame/fetched.ts";
import { t } from "../frame/text.ts";
import { type BanProps, setBanned } from "./Bans.tsx";
import { PhotoList } from "./PhotoList.tsx";
import { Sources } from "./Sources.tsx";

/** One category's photos, and where they come from. */
export function Album({ category, changes, onChange }: BanProps & { category: Category }): VNode {
  const { data: gallery, reload } = useFetched(() => admin<Gallery>(`pictures/${category}`), changes);
  // By then this album may have been left and opened anew, and only `onChange` reaches that one.
  const saved = (): Promise<void> => reload().then(onChange);
  return (
    <>
      {gallery && <Sources category={category} stored={gallery} onSaved={saved} />}
      <PhotoList
        photos={gallery?.photos.map((photo) => ({ id: photo.id, photo })) ?? []}
        action={t("ban")}
        onPress={(id) => setBanned(id, true, onChange)}
      />
    </>
  );
}
