export const ADMIN_DESK = [
  `alter table players add column banned integer not null default 0`,
  `alter table players add column locked integer not null default 0`,
  `create index players_by_time on players (created_at, id)`,
  `create index banned_players on players (id) where banned = 1`,
  `create table devices (
    player_id text not null references players (id) on delete cascade,
    hash text not null,
    used_at text not null,
    primary key (player_id, hash)
  )`,
  `create table setup_keys (hash text primary key, expires_at text not null)`,
  `create table admin_log (
    id text primary key,
    at text not null,
    admin_id text,
    admin_name text not null,
    action text not null,
    target text,
    text text not null
  )`,
  `create table player_reports (
    subject text not null,
    reporter_id text not null references players (id) on delete cascade,
    player_id text references players (id) on delete set null,
    session_id text references sessions (id) on delete cascade,
    seq integer,
    seated integer not null,
    text text not null,
    reason text not null,
    created_at text not null,
    primary key (subject, reporter_id)
  )`,
  `create index player_reports_by_reporter on player_reports (reporter_id)`,
  `create index player_reports_by_player on player_reports (player_id)`,
  `create index player_reports_by_session on player_reports (session_id)`,
  `alter table rooms add column pending text`,
  `alter table rooms add column pending_since text`,
  `create index pending_rooms on rooms (pending_since) where pending_since is not null`,
  `create table flagged_texts (
    room_id text not null references rooms (id),
    fingerprint text not null,
    primary key (fingerprint, room_id)
  )`,
];
