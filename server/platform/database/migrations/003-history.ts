export const HISTORY = [
  `create table runs (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    game text not null,
    rank text not null,
    ended_at text not null,
    won integer not null,
    score integer not null,
    ranked integer not null,
    seeded integer not null,
    primary key (session_id, player_id)
  )`,
  `create index runs_by_player on runs (player_id, ended_at)`,
  `create table bests (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    day text not null,
    rank text not null,
    ended_at text not null,
    score integer not null,
    primary key (player_id, game, day)
  )`,
  `create index bests_in_order on bests (game, day, score desc, ended_at)`,
  `create table happenings (
    id text primary key,
    player_id text not null references players (id) on delete cascade,
    text text not null,
    at text not null
  )`,
  `create index happenings_by_player on happenings (player_id, at)`,
  `create table photos (
    player_id text not null references players (id) on delete cascade primary key,
    image text not null
  )`,
  `create table seekers (
    player_id text not null references players (id) on delete cascade,
    trait text not null,
    score integer not null,
    since text not null,
    primary key (player_id, trait)
  )`,
  `create index seekers_by_trait on seekers (trait, score, since)`,
  `create table invites (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    inviter text not null,
    declined integer not null,
    primary key (player_id, session_id)
  )`,
  `create index invites_by_session on invites (session_id)`,
];
