export const WORKSHOP = [
  `create table rooms (
    id text primary key,
    author_id text references players (id),
    draft text,
    hash text references documents (hash),
    next text,
    picture text,
    title text not null,
    intro text not null,
    tags text not null,
    updated_at text not null,
    shipped integer not null,
    revision integer not null,
    flagged integer not null,
    deleted integer not null,
    live integer not null,
    lot integer not null,
    plays integer not null,
    successes integer not null,
    stars integer not null,
    votes integer not null,
    simulated_rate double precision not null,
    harm double precision not null,
    merit double precision not null
  )`,
  `create index rooms_by_lot on rooms (live, lot)`,
  `create index rooms_by_time on rooms (live, updated_at, id)`,
  `create index rooms_by_merit on rooms (live, merit, updated_at, id)`,
  `create index rooms_by_author on rooms (author_id, live, updated_at, id)`,
  `create index rooms_shipped on rooms (shipped, id)`,
  `create table room_tags (
    room_id text not null references rooms (id),
    tag text not null,
    lot integer not null,
    updated_at text not null,
    primary key (room_id, tag)
  )`,
  `create index room_tags_by_lot on room_tags (tag, lot, room_id)`,
  `create index room_tags_by_time on room_tags (tag, updated_at, room_id)`,
  `create table room_words (
    room_id text not null references rooms (id),
    word text not null,
    updated_at text not null,
    primary key (room_id, word)
  )`,
  `create index room_words_by_time on room_words (word, updated_at, room_id)`,
  `create table room_plays (
    room_id text not null references rooms (id),
    player_id text not null references players (id) on delete cascade,
    stars integer,
    comment text,
    primary key (room_id, player_id)
  )`,
  `create index room_plays_by_player on room_plays (player_id)`,
  `create table reports (
    room_id text not null references rooms (id),
    player_id text not null references players (id) on delete cascade,
    reason text not null,
    primary key (room_id, player_id)
  )`,
];
