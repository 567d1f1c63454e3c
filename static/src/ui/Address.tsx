import type { ComponentChildren } from "preact";

/** Text with a web address in it. A long one breaks before a slash or its port, and not inside a word. */
export function Address({ text }: { text: string }): ComponentChildren {
  return text.split(/(?=[/:])/).map((part) => [<wbr key={part} />, part]);
}
