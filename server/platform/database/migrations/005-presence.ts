export const PRESENCE = [
  `create table presence (
    session_id text not null,
    player_id text not null,
    server text not null,
    until text not null,
    primary key (session_id, player_id, server)
  )`,
  `create table announcers (sender text primary key, count integer not null)`,
];
