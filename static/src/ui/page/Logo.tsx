import type { VNode } from "preact";
import icon from "./icon.svg?inline";

export function Logo(): VNode {
  return (
    <span class="logo" translate={false}>
      <img src={icon} alt="" />
      Parlour
    </span>
  );
}
