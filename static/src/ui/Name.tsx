import type { VNode } from "preact";
import { breakable } from "../text/format.ts";

const LONG = 13;
/** A narrow place must make room for such a word, or set it smaller. */
const WIDE_WORD = /[^\s-]{11}/;
/** One that is `breakable`, with its hyphen. */
const LONG_WORD = /([^\s-]{15,}-?)/;

/** A player's name where it stands alone. In a sentence it is `isolated`. */
export function Name({ of: { name }, class: className = "" }: { of: { name: string }; class?: string }): VNode {
  return (
    <bdi
      class={`name ${name.length > LONG ? "long" : ""} ${WIDE_WORD.test(name) ? "wide" : ""} ${className}`}
      translate={false}
    >
      {name.split(LONG_WORD).map((part, place) => (place % 2 ? <span key={part}>{breakable(part)}</span> : part))}
    </bdi>
  );
}
