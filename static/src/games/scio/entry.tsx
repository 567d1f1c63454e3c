import type { VNode } from "preact";
import type { GameEntry } from "../../room/game.ts";
import { catalogue } from "../../text/catalogue.ts";
import { withText } from "../../ui/Lazy.tsx";
import type en from "./cover/en.ts";
import "./cover.css";

const { t, load } = catalogue<typeof en>((language) => import(`./cover/${language}.ts`));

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

export const scio: GameEntry = {
  name: "Scio",
  cover: { load, Picture, pitch: () => t("pitch") },
  phone: () => withText(import("./phone/phone.tsx")),
  bigScreen: () => withText(import("./tv/BigScreen.tsx")),
  settings: () => withText(import("./settings/SettingsFields.tsx")),
  audience: () => withText(import("./phone/Audience.tsx")),
  practice: () => import("./practice.ts"),
};
