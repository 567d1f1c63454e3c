import { downloads, type Slots } from "messages:scio-cover";
import type { VNode } from "preact";
import type { GameEntry } from "../../room/game.ts";
import { withListText } from "../../room/lists/text.ts";
import { phrasebook } from "../../text/phrasebook.ts";
import { scioText } from "./text.ts";
import type { Types } from "./types.ts";
import "./cover.css";

const { t, load } = phrasebook<Slots>(downloads);

/** Pictures of the deck. */
const SAMPLE = ["1f355", "1f98a", "1f3d6", "1f680"];

function Picture(): VNode {
  return (
    <div class="fan scio">
      {SAMPLE.map((id, place) => (
        <span key={id} data-rank={[2, 1, 4, 3][place]}>
          <img src={`deck/${id}.svg`} alt="" />
        </span>
      ))}
    </div>
  );
}

export const scio: GameEntry<Types> = {
  name: "Scio",
  cover: { load, Picture, pitch: () => t("pitch") },
  loadText: scioText.load,
  phone: () => import("./phone/phone.tsx"),
  bigScreen: () => import("./tv/BigScreen.tsx"),
  settings: () => withListText(import("./settings/SettingsFields.tsx")),
  audience: () => import("./phone/Audience.tsx"),
  practice: () => import("./practice.ts"),
};
