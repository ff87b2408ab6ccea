type Fields = Record<string, unknown>;

/** Applies an event's patch to a view: objects merge, into a list by index, and other values replace. */
export function patched(view: Fields, patch: Fields): Fields {
  const next = { ...view };
  for (const [name, value] of Object.entries(patch)) next[name] = merged(view[name], value);
  return next;
}

function merged(old: unknown, change: unknown): unknown {
  if (!isFields(change)) return change;
  if (isFields(old)) return patched(old, change);
  if (!Array.isArray(old)) return change;
  return old.map((item: unknown, index) => (index in change ? merged(item, change[index]) : item));
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
