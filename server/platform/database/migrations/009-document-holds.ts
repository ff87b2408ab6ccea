export const DOCUMENT_HOLDS = [
  `create table document_holds (
    hash text not null references documents (hash),
    holder text not null,
    player_id text references players (id) on delete cascade,
    primary key (hash, holder)
  )`,
  `create index document_holds_by_player on document_holds (player_id)`,
  `create table session_documents (
    session_id text not null references sessions (id) on delete cascade,
    hash text not null references documents (hash),
    primary key (session_id, hash)
  )`,
  `create index session_documents_by_hash on session_documents (hash)`,
  `create index rooms_by_hash on rooms (hash)`,
  `create index worlds_by_hash on worlds (hash)`,

  `update rooms set hash = null, title = '', intro = '', tags = '[]'
    where deleted = 1 and shipped = 0`,
  `insert into document_holds (hash, holder, player_id)
    select hash, 'room ' || id, author_id from rooms where hash is not null`,
  `insert into document_holds (hash, holder, player_id)
    select hash, 'world ' || id, author_id from worlds where hash in (select hash from documents)`,
  // A game with tables of its own may name any of the other documents in them.
  `insert into document_holds (hash, holder)
    select hash, '' from documents
    where hash not in (select hash from document_holds) and exists (select 1 from game_migrations)`,

  `insert into session_documents (session_id, hash)
    select distinct sessions.id, named.value
    from sessions, json_each(sessions.record, '$.began.setup.documents') as named
    where named.value in (select hash from documents) -- sqlite only`,
  // PostgreSQL's JSON functions refuse an escaped NUL, which a record may hold.
  `insert into session_documents (session_id, hash)
    select distinct sessions.id, named.found[1]
    from sessions,
      regexp_matches(sessions.record, '"documents":[[]([^]]*)[]]', 'g') as list (found),
      regexp_matches(list.found[1], '[0-9a-f]{32}', 'g') as named (found)
    where named.found[1] in (select hash from documents) -- postgres only`,

  `delete from documents
    where not exists (select 1 from document_holds where hash = documents.hash)
    and not exists (select 1 from session_documents where hash = documents.hash)`,
];
