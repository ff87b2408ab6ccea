// PostgreSQL plans a function's statements once for each connection. It does so behind a pooler too, where a
// prepared statement cannot be used. `store/postgres/steps.ts` calls these.
const COLUMNS = Object.entries({
  id: "text",
  revision: "bigint",
  progress: "text",
  deadline: "text",
  updated_at: "text",
  record: "text",
  status: "text",
  visibility: "text",
  open_since: "text",
  last_seq: "bigint",
  events: "text",
  audiences: "text",
  patches: "text",
  moves: "text",
  key: "text",
  action: "text",
  answer: "text",
  payer: "text",
  bytes: "bigint",
});

/** Each column comes as one text, joined with U+001F. An empty part stands for null. */
const PARAMETERS = COLUMNS.map(([name]) => `each_${name} text`).join(", ");
const ARRAYS = COLUMNS.map(
  ([name, type]) => `string_to_array(each_${name}, chr(31), '')::${type}[]`,
);

/** A plan is kept while the tables grow, so it must use their indexes even when they are empty. */
const PLANNING = `set plan_cache_mode = force_generic_plan set enable_seqscan = off
  set enable_hashjoin = off set enable_mergejoin = off set jit = off`;

const storing = (locking: string) => `
  with steps as (
    select * from unnest(${ARRAYS.join(", ")}) as steps (${COLUMNS.map(([name]) => name).join(", ")})
  ),
  held as materialized (
    select id, revision from sessions where id = any(${ARRAYS[0]}) for no key update ${locking}
  ),
  passed as (
    select steps.* from steps
    where revision - 1 = (select revision from held where held.id = steps.id)
  ),
  updated as (
    update sessions set
      revision = passed.revision, progress = passed.progress,
      deadline = passed.deadline, updated_at = passed.updated_at,
      record = coalesce(passed.record, sessions.record),
      status = coalesce(passed.status, sessions.status),
      visibility = coalesce(passed.visibility, sessions.visibility),
      open_since = case when passed.record is null then sessions.open_since else passed.open_since end
    from passed where sessions.id = passed.id and sessions.id = any(${ARRAYS[0]})
  ),
  entered as (
    insert into entries (session_id, revision, last_seq, events, audiences, patches, moves, key, action, answer)
    select id, revision, last_seq, events, audiences, patches, moves, key, action, answer from passed
  ),
  charged as (
    insert into storage_charges (player_id, session_id, bytes)
    select payer, id, bytes from passed
    where payer is not null and (select true from players where players.id = payer)
    on conflict (session_id, player_id) do update set bytes = storage_charges.bytes + excluded.bytes
  )`;

export const STEP_FUNCTIONS = [
  // It gives the revision that each session had before, and passes over those that someone else holds.
  `create or replace function store_steps(${PARAMETERS}, out held_id text, out held_revision bigint)
  returns setof record language plpgsql ${PLANNING} as $$ begin
    return query ${storing("skip locked")} select id, revision from held;
  end $$ -- postgres only`,

  // It waits for its one session. If that has moved on, it fails the whole statement that called it.
  `create or replace function store_step(${PARAMETERS}) returns void language plpgsql ${PLANNING} as $$
  declare stored bigint;
  begin
    ${storing("")} select count(*) into stored from passed;
    if stored = 0 then raise no_data_found; end if;
  end $$ -- postgres only`,
];
