import type { VNode } from "preact";
import { codeHidden, toggleCode } from "../browser/hidden-code.ts";
import { t } from "../text/site.ts";
import { Icon } from "../ui/Icon.tsx";
import { sound, toggleSound } from "./sound.ts";

export function Switches(): VNode {
  return (
    <>
      <button type="button" onClick={toggleCode}>
        <Icon name={codeHidden.value ? "eye" : "eyeShut"} /> {t(codeHidden.value ? "showCode" : "hideCode")}
      </button>
      <button type="button" aria-pressed={sound.value === "on"} onClick={toggleSound}>
        <Icon name={sound.value === "on" ? "sound" : "muted"} />{" "}
        {t(sound.value === "blocked" ? "soundBlocked" : "sound")}
      </button>
    </>
  );
}
