/** These only record that a request was made, or who is logged in where. */
const BOOKKEEPING = [
  "tokens",
  "devices",
  "storage_charges",
  "request_keys",
  "entries",
  "sightings",
  "daily_seeds",
];
/** These differ between any two runs: times, secrets, counts of writes and bytes, and what a new player is dealt. */
const BY_CHANCE =
  /(^|_)(at|since|until|deadline|code|revision|prepaid|hash|password|photo|portrait|traits)$|[a-z](At|By)$/;

/** What a server has stored, in a form that is equal for two servers on which the same things were done. */
export async function storedState(hall) {
  const tables = await hall.stored();
  const names = [
    ...tables.players.map(({ id, name }) => [id, `player ${name}`]),
    ...tables.sessions.map(({ id, game }) => [id, `session of ${game}`]),
    ...(tables.worlds ?? []).map(({ id, title }) => [id, `world ${title}`]),
  ];

  function plain(key, value) {
    if (BY_CHANCE.test(key)) return value ? "set" : value;
    if (typeof value !== "string") return value;
    if (/^[[{]["[{\]}]/.test(value)) return JSON.parse(value, plain);
    return names.reduce((text, [id, name]) => text.replaceAll(id, name), value);
  }
  const tidy = (rows) =>
    rows
      .map((row) => JSON.stringify(JSON.parse(JSON.stringify(row), plain)))
      .sort()
      .map((row) => JSON.parse(row));

  const stories = tables.sessions.map(({ id }) =>
    tables.entries
      .filter(({ session_id }) => session_id === id)
      .sort((one, other) => one.revision - other.revision)
      .flatMap(({ events }) => JSON.parse(events).map(({ text }) => text)),
  );
  const kept = Object.entries(tables).filter(([name]) => !BOOKKEEPING.includes(name));
  return {
    ...Object.fromEntries(kept.map(([name, rows]) => [name, tidy(rows)])),
    // These rows are the traits that were dealt.
    seekers: tables.seekers.length,
    stories: stories.sort(),
  };
}
