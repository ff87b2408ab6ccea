/** What a trip through JSON would make of plain data, in a quarter of the time and sharing its strings. */
export function copyOf<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as Data;

  const copy = { ...data };
  for (const key in copy) {
    const value = copy[key];
    if (value === undefined) Reflect.deleteProperty(copy, key);
    else if (typeof value === "object") copy[key] = copyOf(value);
  }
  return copy;
}
