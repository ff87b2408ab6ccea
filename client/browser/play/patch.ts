type Fields = Record<string, unknown>;

/** Applies an event's patch to a view: objects merge, and any other value replaces. */
export function patched(view: Fields, patch: Fields): Fields {
  const next = { ...view };
  for (const [name, value] of Object.entries(patch)) {
    const old = view[name];
    next[name] = isFields(old) && isFields(value) ? patched(old, value) : value;
  }
  return next;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
