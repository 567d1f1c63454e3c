/** An ICU message as the build has compiled it. */
export type Message = string | Part[];

/** Words, a slot to fill, or a slot whose number picks one of a plural's forms. */
export type Part = string | [slot: string, forms?: Record<string, Message>];

export type Values = Record<string, string | number>;

export function fill(message: Message, values: Values, language: string): string {
  if (typeof message === "string") return message;
  const filled = message.map((part) => {
    if (typeof part === "string") return part;
    const [slot, forms] = part;
    if (!forms) return String(values[slot]);
    const count = Number(values[slot]);
    const form = forms[`=${count}`] ?? forms[new Intl.PluralRules(language).select(count)] ?? forms.other;
    return fill(form ?? "", values, language);
  });
  return filled.join("");
}
