import type { VNode } from "preact";
import type { GameEntry } from "../../room/game.ts";
import { catalogue } from "../../text/catalogue.ts";
import { withText } from "../../ui/Lazy.tsx";
import type en from "./cover/en.ts";
import "./cover.css";

const { t, load } = catalogue<typeof en>((language) => import(`./cover/${language}.ts`));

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

export const halfword: GameEntry = {
  name: "Halfword",
  cover: { load, Picture, pitch: () => t("pitch") },
  phone: () => withText(import("./phone/phone.tsx")),
  bigScreen: () => import("./tv/BigScreen.tsx"),
  settings: () => withText(import("./settings/SettingsFields.tsx")),
  audience: () => import("./phone/Audience.tsx"),
  practice: () => import("./practice.ts"),
  onePhone: "phone/",
};
