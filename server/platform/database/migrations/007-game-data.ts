export const GAME_DATA = [
  `alter table entries add column patches text`,
  `create table memories (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    version integer not null,
    value text not null,
    primary key (player_id, game)
  )`,
  `create table game_migrations (
    game text not null,
    name text not null,
    position integer not null,
    statements text not null,
    primary key (game, name)
  )`,
];
