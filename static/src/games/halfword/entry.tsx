import { downloads, type Slots } from "messages:halfword-cover";
import type { VNode } from "preact";
import type { GameEntry } from "../../room/game.ts";
import { withListText } from "../../room/lists/text.ts";
import { phrasebook } from "../../text/phrasebook.ts";
import { halfwordText } from "./text.ts";
import { Theme } from "./theme/Theme.tsx";
import type { Types } from "./types.ts";
import "./cover.css";

const { t, load } = phrasebook<Slots>(downloads);

function Picture(): VNode {
  const words = t("sample").split(" ");
  return (
    <div class="fan halfword">
      {words.map((word, place) => (
        <span key={place}>{word}</span>
      ))}
    </div>
  );
}

export const halfword: GameEntry<Types> = {
  name: "Halfword",
  cover: { load, Picture, pitch: () => t("pitch") },
  Theme,
  loadText: halfwordText.load,
  phone: () => import("./phone/phone.tsx"),
  bigScreen: () => import("./tv/BigScreen.tsx"),
  settings: () => withListText(import("./settings/SettingsFields.tsx")),
  audience: () => import("./phone/Audience.tsx"),
  practice: () => import("./practice.ts"),
  onePhone: "phone/",
};
