import type { VNode } from "preact";
import type { Ban } from "../../api/types.ts";
import { Credit, Enlarge, sized } from "../../pictures/Photo.tsx";
import { localised } from "../../text/language.ts";

interface Props {
  photos: (Omit<Ban, "in_album"> & { note?: string })[];
  /** The label of each one's button. */
  action: string;
  onPress(id: string): void;
}

export function PhotoList({ photos, action, onPress }: Props): VNode {
  return (
    <ul class="album">
      {photos.map(({ id, photo, note }, place) => (
        <li key={id}>
          <div>
            {photo ? (
              <>
                <img
                  src={sized(photo.url ?? "", 360)}
                  alt={localised(photo.alt).text}
                  loading="lazy"
                  style={{ background: photo.color }}
                />
                <Enlarge picture={photo} letter={String(place + 1)} />
              </>
            ) : (
              <a href={`https://unsplash.com/photos/${id}`} target="_blank" rel="noopener">
                {id}
              </a>
            )}
          </div>
          {photo && <Credit pictures={[photo]} />}
          {note && <small class="soft">{note}</small>}
          <button type="button" onClick={() => onPress(id)}>
            {action}
          </button>
        </li>
      ))}
    </ul>
  );
}
