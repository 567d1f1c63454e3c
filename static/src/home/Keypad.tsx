import type { VNode } from "preact";
import { typedDigits } from "../room/seats/fields.tsx";
import { t } from "../text/site.ts";
import "./keypad.css";

/** Types into the field for the code, for a remote that has only arrows and OK. */
export function Keypad(): VNode {
  const typed = typedDigits.value ?? "";
  return (
    <div class="keypad" data-repeats>
      {[..."1234567890"].map((digit) => (
        <button key={digit} type="button" onClick={() => (typedDigits.value = typed + digit)}>
          {digit}
        </button>
      ))}
      <button type="button" onClick={() => (typedDigits.value = typed.trim().slice(0, -1))}>
        {t("erase")}
      </button>
    </div>
  );
}
