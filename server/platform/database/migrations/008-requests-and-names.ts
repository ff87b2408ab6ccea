export const REQUESTS_AND_NAMES = [
  `create table request_keys (
    player_id text not null references players (id) on delete cascade,
    route text not null,
    key text not null,
    body_hash text not null,
    answer text not null,
    session_id text references sessions (id) on delete cascade,
    created_at text not null,
    primary key (player_id, route, key)
  )`,
  `create index request_keys_by_session on request_keys (session_id, created_at)`,
  `alter table players add column name_key text`,
  `create index players_by_name_key on players (name_key) where login is not null`,
  `alter table runs add column unranked text`,
  `create table sightings (
    session_id text not null,
    player_id text not null,
    server text not null,
    until text not null,
    primary key (session_id, player_id, server)
  )`,
];
