/** Whether two JSON values are equal. The server may give an object's fields in another order than they were sent in. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  const [fields, others] = [Object.entries(a), new Map(Object.entries(b))];
  return fields.length === others.size && fields.every(([key, value]) => sameValue(value, others.get(key)));
}
