export const WORLDS = [
  `create table worlds (
    id text primary key,
    author_id text references players (id) on delete cascade,
    hash text not null,
    report text not null,
    updated_at text not null
  )`,
  `create index worlds_by_author on worlds (author_id, updated_at)`,
];
