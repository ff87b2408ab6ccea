export const SESSIONS = [
  `create table players (
    id text primary key,
    name text not null,
    login text unique,
    password text,
    portrait text not null,
    photo text,
    adventurer text not null,
    looking integer not null,
    admin integer not null,
    created_at text not null
  )`,
  `create table tokens (
    hash text primary key,
    player_id text not null references players (id) on delete cascade,
    created_at text not null
  )`,
  `create index tokens_by_player on tokens (player_id)`,
  `create table transfers (
    player_id text primary key references players (id) on delete cascade,
    hash text not null unique,
    expires_at text not null
  )`,
  `create table sessions (
    id text primary key,
    game text not null,
    code text not null unique,
    status text not null,
    visibility text not null,
    daily text not null,
    open_since text,
    deadline text,
    revision integer not null,
    record text not null,
    progress text not null,
    updated_at text not null
  )`,
  `create index sessions_by_deadline on sessions (deadline) where deadline is not null`,
  `create index public_sessions on sessions (status, updated_at) where visibility = 'public'`,
  `create table members (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    primary key (player_id, session_id)
  )`,
  `create index members_by_session on members (session_id)`,
  `create table entries (
    session_id text not null references sessions (id) on delete cascade,
    revision integer not null,
    last_seq integer not null,
    events text not null,
    audiences text not null,
    moves text not null,
    key text,
    action text,
    answer text,
    primary key (session_id, revision)
  )`,
  `create table daily_seeds (day text primary key, seed text not null)`,
  `create table daily_tries (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    day text not null,
    ranked_session text,
    primary key (player_id, game, day)
  )`,
  `create index daily_tries_by_session on daily_tries (ranked_session)`,
  `create table documents (hash text primary key, text text not null)`,
];
