pragma foreign_keys = off;
begin;
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
CREATE TABLE players (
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
  , name_key text, banned integer not null default 0, locked integer not null default 0);
CREATE TABLE tokens (
    hash text primary key,
    player_id text not null references players (id) on delete cascade,
    created_at text not null
  );
CREATE INDEX tokens_by_player on tokens (player_id);
CREATE TABLE transfers (
    player_id text primary key references players (id) on delete cascade,
    hash text not null unique,
    expires_at text not null
  );
CREATE TABLE sessions (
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
  );
CREATE INDEX sessions_by_deadline on sessions (deadline) where deadline is not null;
CREATE INDEX public_sessions on sessions (status, updated_at) where visibility = 'public';
CREATE TABLE members (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    primary key (player_id, session_id)
  );
CREATE INDEX members_by_session on members (session_id);
CREATE TABLE entries (
    session_id text not null references sessions (id) on delete cascade,
    revision integer not null,
    last_seq integer not null,
    events text not null,
    audiences text not null,
    moves text not null,
    key text,
    action text,
    answer text, patches text,
    primary key (session_id, revision)
  );
CREATE TABLE daily_seeds (day text primary key, seed text not null);
CREATE TABLE daily_tries (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    day text not null,
    ranked_session text,
    primary key (player_id, game, day)
  );
CREATE INDEX daily_tries_by_session on daily_tries (ranked_session);
CREATE TABLE documents (hash text primary key, text text not null);
CREATE TABLE rooms (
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
  , pending text, pending_since text);
CREATE INDEX rooms_by_lot on rooms (live, lot);
CREATE INDEX rooms_by_time on rooms (live, updated_at, id);
CREATE INDEX rooms_by_merit on rooms (live, merit, updated_at, id);
CREATE INDEX rooms_by_author on rooms (author_id, live, updated_at, id);
CREATE INDEX rooms_shipped on rooms (shipped, id);
CREATE TABLE room_tags (
    room_id text not null references rooms (id),
    tag text not null,
    lot integer not null,
    updated_at text not null,
    primary key (room_id, tag)
  );
CREATE INDEX room_tags_by_lot on room_tags (tag, lot, room_id);
CREATE INDEX room_tags_by_time on room_tags (tag, updated_at, room_id);
CREATE TABLE room_words (
    room_id text not null references rooms (id),
    word text not null,
    updated_at text not null,
    primary key (room_id, word)
  );
CREATE INDEX room_words_by_time on room_words (word, updated_at, room_id);
CREATE TABLE room_plays (
    room_id text not null references rooms (id),
    player_id text not null references players (id) on delete cascade,
    stars integer,
    comment text,
    primary key (room_id, player_id)
  );
CREATE INDEX room_plays_by_player on room_plays (player_id);
CREATE TABLE reports (
    room_id text not null references rooms (id),
    player_id text not null references players (id) on delete cascade,
    reason text not null,
    primary key (room_id, player_id)
  );
CREATE TABLE runs (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    game text not null,
    rank text not null,
    ended_at text not null,
    won integer not null,
    score integer not null,
    ranked integer not null,
    seeded integer not null, unranked text,
    primary key (session_id, player_id)
  );
CREATE INDEX runs_by_player on runs (player_id, ended_at);
CREATE TABLE bests (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    day text not null,
    rank text not null,
    ended_at text not null,
    score integer not null,
    primary key (player_id, game, day)
  );
CREATE INDEX bests_in_order on bests (game, day, score desc, ended_at);
CREATE TABLE happenings (
    id text primary key,
    player_id text not null references players (id) on delete cascade,
    text text not null,
    at text not null
  );
CREATE INDEX happenings_by_player on happenings (player_id, at);
CREATE TABLE photos (
    player_id text not null references players (id) on delete cascade primary key,
    image text not null
  );
CREATE TABLE seekers (
    player_id text not null references players (id) on delete cascade,
    trait text not null,
    score integer not null,
    since text not null,
    primary key (player_id, trait)
  );
CREATE INDEX seekers_by_trait on seekers (trait, score, since);
CREATE TABLE invites (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    inviter text not null,
    declined integer not null,
    primary key (player_id, session_id)
  );
CREATE INDEX invites_by_session on invites (session_id);
CREATE TABLE worlds (
    id text primary key,
    author_id text references players (id) on delete cascade,
    hash text not null,
    report text not null,
    updated_at text not null
  );
CREATE INDEX worlds_by_author on worlds (author_id, updated_at);
CREATE TABLE presence (
    session_id text not null,
    player_id text not null,
    server text not null,
    until text not null,
    primary key (session_id, player_id, server)
  );
CREATE TABLE announcers (sender text primary key, count integer not null);
CREATE TABLE memories (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    version integer not null,
    value text not null,
    primary key (player_id, game)
  );
CREATE TABLE game_migrations (
    game text not null,
    name text not null,
    position integer not null,
    statements text not null,
    primary key (game, name)
  );
CREATE TABLE request_keys (
    player_id text not null references players (id) on delete cascade,
    route text not null,
    key text not null,
    body_hash text not null,
    answer text not null,
    session_id text references sessions (id) on delete cascade,
    created_at text not null,
    primary key (player_id, route, key)
  );
CREATE INDEX request_keys_by_session on request_keys (session_id, created_at);
CREATE INDEX players_by_name_key on players (name_key) where login is not null;
CREATE TABLE sightings (
    session_id text not null,
    player_id text not null,
    server text not null,
    until text not null,
    primary key (session_id, player_id, server)
  );
CREATE TABLE document_holds (
    hash text not null references documents (hash),
    holder text not null,
    player_id text references players (id) on delete cascade,
    primary key (hash, holder)
  );
CREATE INDEX document_holds_by_player on document_holds (player_id);
CREATE TABLE session_documents (
    session_id text not null references sessions (id) on delete cascade,
    hash text not null references documents (hash),
    primary key (session_id, hash)
  );
CREATE INDEX session_documents_by_hash on session_documents (hash);
CREATE INDEX rooms_by_hash on rooms (hash);
CREATE INDEX worlds_by_hash on worlds (hash);
CREATE INDEX players_by_time on players (created_at, id);
CREATE INDEX banned_players on players (id) where banned = 1;
CREATE TABLE devices (
    player_id text not null references players (id) on delete cascade,
    hash text not null,
    used_at text not null,
    primary key (player_id, hash)
  );
CREATE TABLE setup_keys (hash text primary key, expires_at text not null);
CREATE TABLE admin_log (
    id text primary key,
    at text not null,
    admin_id text,
    admin_name text not null,
    action text not null,
    target text,
    text text not null
  );
CREATE TABLE player_reports (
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
  );
CREATE INDEX player_reports_by_reporter on player_reports (reporter_id);
CREATE INDEX player_reports_by_player on player_reports (player_id);
CREATE INDEX player_reports_by_session on player_reports (session_id);
CREATE INDEX pending_rooms on rooms (pending_since) where pending_since is not null;
CREATE TABLE flagged_texts (
    room_id text not null references rooms (id),
    fingerprint text not null,
    primary key (fingerprint, room_id)
  );
CREATE TABLE storage_charges (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    bytes integer not null,
    primary key (session_id, player_id)
  );
CREATE INDEX storage_charges_by_player on storage_charges (player_id, bytes);
CREATE INDEX sessions_being_deleted on sessions (id) where game = '';
CREATE INDEX request_keys_by_time on request_keys (player_id, created_at);
insert into "kysely_migration" values ('001-sessions', '2026-12-31T12:50:10.117Z');
insert into "kysely_migration" values ('002-workshop', '2026-12-31T12:50:10.119Z');
insert into "kysely_migration" values ('003-history', '2026-12-31T12:50:10.120Z');
insert into "kysely_migration" values ('004-worlds', '2026-12-31T12:50:10.121Z');
insert into "kysely_migration" values ('005-presence', '2026-12-31T12:50:10.122Z');
insert into "kysely_migration" values ('006-text-with-nul', '2026-12-31T12:50:10.123Z');
insert into "kysely_migration" values ('007-game-data', '2026-12-31T12:50:10.124Z');
insert into "kysely_migration" values ('008-requests-and-names', '2026-12-31T12:50:10.125Z');
insert into "kysely_migration" values ('009-document-holds', '2026-12-31T12:50:10.126Z');
insert into "kysely_migration" values ('010-admin-desk', '2026-12-31T12:50:10.127Z');
insert into "kysely_migration" values ('011-bounded-storage', '2026-12-31T12:50:10.128Z');
insert into "kysely_migration" values ('012-quick-compression', '2026-12-31T12:50:10.129Z');
insert into "kysely_migration" values ('013-step-functions', '2026-12-31T12:50:10.130Z');
insert into "kysely_migration_lock" values ('migration_lock', 0);
insert into "players" values ('6b0837bf7960f9ba228c', 'Pip', 'pip', 'scrypt:32768:8:3:009ec9150f4df0cb57837f7f9e8cfd31:9a57cd2b7ad3f61d2474f9a318af17bafe089a27bae3e25bfd01d6c788855e3c', 'bandit', NULL, '{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]}', 0, 0, '2026-12-31T12:50:10.997Z', 'pip', 0, 0);
insert into "players" values ('d6f82ee347438261f626', 'Mo', NULL, NULL, 'cat', NULL, '{"traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[]}', 0, 0, '2026-12-31T12:50:11.006Z', NULL, 0, 0);
insert into "tokens" values ('fc31d2a080e87786d3e2c259b5a9213c808ce6e23d22c2a5c02adeaa6c5242ae', '6b0837bf7960f9ba228c', '2026-12-31T12:50:10.997Z');
insert into "tokens" values ('d3d994f2bd763242203a35fa99c14d2ee8f477258a31206dba5c49c61706e3a8', 'd6f82ee347438261f626', '2026-12-31T12:50:11.006Z');
insert into "sessions" values ('e4e794c1d3dc20832252', 'training', 'GG4H4J', 'won', 'private', '', NULL, NULL, 15, '{"id":"e4e794c1d3dc20832252","game":"training","code":"GG4H4J","openedAt":"2026-12-31T12:50:12.319Z","visibility":"private","options":{},"status":"won","result":{"won":true,"class":"fighter","gem":true,"startingHp":14,"remainingHp":4,"damageTaken":10,"steps":13,"enemiesDefeated":1,"trapsTriggered":1,"score":470,"scoreLines":[{"label":"Turned up","points":100},{"label":"Defeated the Mechanoid","points":150},{"label":"Brought back the Blue Gem","points":500},{"label":"13 Steps","points":-130},{"label":"10 HP lost","points":-150},{"label":"Unnecessarily Blue","points":0}],"rank":"Technically Alive","route":["Stopped a dart, personally.","Was pitied by a lock.","Turned blue, voluntarily.","Defeated the Mechanoid.","Crossed most of the chasm.","Climbed the rest."],"ending":{"id":"scrap","name":"Scrap Merchant"}},"seed":"ff383f52887329eb04237e9445cdc8b660d1e3da35feceff","seedChosen":false,"size":1,"seats":[{"playerId":"6b0837bf7960f9ba228c","name":"Pip","askedAt":14,"portrait":"bandit","adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]},"away":false}],"host":"6b0837bf7960f9ba228c","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]}}],"options":{}}}}', '{"revision":15,"match":{"version":1,"state":{"run":{"hero":{"class":"fighter","hp":4,"maxHp":14,"armour":14,"steps":13,"statuses":["🔵 Unnecessarily Blue"],"abilities":{"strength":15,"dexterity":10,"constitution":14,"intelligence":8,"wisdom":10,"charisma":10},"modifiers":{"strength":2,"dexterity":0,"constitution":2,"intelligence":-1,"wisdom":0,"charisma":0},"weapon":"Training Sword","attackBonus":2,"damage":4},"room":"guild","scene":{"at":"home"},"torchLit":false,"listened":false,"metEnemy":false,"knowsWeakness":false,"hasGem":true,"enemiesDefeated":1,"trapsTriggered":1,"merits":[{"label":"Defeated the Mechanoid","points":150}],"route":["Stopped a dart, personally.","Was pitied by a lock.","Turned blue, voluntarily.","Defeated the Mechanoid.","Crossed most of the chasm.","Climbed the rest."],"endings":["scrap"]}},"dice":[738123881,-1031648836,-806904032,834081018],"wording":{"dice":[-1968406939,1935059438,-1566785171,1604653679],"recent":[743003,101967,403846,658892,994845,62158,396615,616484]},"turn":14,"moves":14,"seq":79,"viewers":[0,"spectator"]},"prepaid":63985,"deadline":null,"askedAt":[14]}', '2026-12-31T12:50:12.589Z');
insert into "sessions" values ('d8c68c3dcaf3d6f676bb', 'training', 'WZQ7RP', 'playing', 'private', '', NULL, NULL, 3, '{"id":"d8c68c3dcaf3d6f676bb","game":"training","code":"WZQ7RP","openedAt":"2026-12-31T12:50:12.595Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"curl","seedChosen":true,"size":1,"seats":[{"playerId":"d6f82ee347438261f626","name":"Mo","askedAt":1,"portrait":"cat","adventurer":{"traits":{"strength":13,"dexterity":14,"constitution":12,"intelligence":15,"wisdom":10,"charisma":8},"quirks":[]},"away":false}],"host":"d6f82ee347438261f626","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":14,"constitution":12,"intelligence":15,"wisdom":10,"charisma":8},"quirks":[]}}],"options":{}}}}', '{"revision":3,"match":{"version":1,"state":{"run":{"hero":{"class":"rogue","hp":8,"maxHp":10,"armour":12,"steps":1,"statuses":[],"abilities":{"strength":10,"dexterity":15,"constitution":10,"intelligence":12,"wisdom":12,"charisma":10},"modifiers":{"strength":0,"dexterity":2,"constitution":0,"intelligence":1,"wisdom":1,"charisma":0},"weapon":"Training Dagger","attackBonus":2,"damage":3},"room":"corridor","scene":{"at":"lock","wrongCodes":[]},"torchLit":false,"listened":false,"metEnemy":false,"knowsWeakness":false,"hasGem":false,"enemiesDefeated":0,"trapsTriggered":1,"merits":[],"route":["Stopped a dart, personally."]}},"dice":[1488935654,-1867225495,2073514708,1379100136],"wording":{"dice":[1268903936,-750602672,836121811,921479493],"recent":[499639]},"turn":2,"moves":2,"seq":17,"viewers":[0,"spectator"]},"prepaid":11729,"deadline":null,"askedAt":[2]}', '2026-12-31T12:50:12.603Z');
insert into "sessions" values ('a4b6b36d38201cb07b5d', 'expedition', '3KM6S3', 'playing', 'private', '', NULL, NULL, 8, '{"id":"a4b6b36d38201cb07b5d","game":"expedition","code":"3KM6S3","openedAt":"2026-12-31T12:50:12.606Z","visibility":"private","options":{"tag":"trial"},"status":"playing","result":null,"seed":"739a5270fe3d112d71ad2b745c476e74cf6c9b391e90eeca","seedChosen":false,"size":4,"seats":[{"playerId":"6b0837bf7960f9ba228c","name":"Pip","askedAt":4,"portrait":"bandit","adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]},"away":false},{"playerId":"d6f82ee347438261f626","name":"Mo","askedAt":3,"portrait":"cat","adventurer":{"traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[]},"away":false},{"name":"Brother Mild","portrait":"monk","adventurer":{"traits":{"strength":14,"dexterity":12,"constitution":15,"intelligence":10,"wisdom":13,"charisma":8},"quirks":[]},"askedAt":1,"away":false},{"name":"Sir Headlong","portrait":"knight","adventurer":{"traits":{"strength":15,"dexterity":10,"constitution":13,"intelligence":8,"wisdom":12,"charisma":14},"quirks":[]},"askedAt":3,"away":false}],"host":"6b0837bf7960f9ba228c","barred":[],"muted":[],"expected":[],"began":{"version":2,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]}},{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[]}},{"name":"Brother Mild","bot":true,"adventurer":{"traits":{"strength":14,"dexterity":12,"constitution":15,"intelligence":10,"wisdom":13,"charisma":8},"quirks":[]}},{"name":"Sir Headlong","bot":true,"adventurer":{"traits":{"strength":15,"dexterity":10,"constitution":13,"intelligence":8,"wisdom":12,"charisma":14},"quirks":[]}}],"options":{"tag":"trial"},"prepared":{"title":"On the Subject of ‘trial’","tag":"trial","rooms":[{"id":"the-old-door","hash":"4ea902f2b6e9538aae5676ac3f26c019","successRate":0.6,"simulated":true,"harm":0},{"id":"any-woodcutters-here","hash":"c3bb4da72340e476a1f1e28f12ebc302","successRate":0.55,"simulated":true,"harm":2.1800000000000006},{"id":"the-prize-mushroom","hash":"698a9691140d5ff6c0c71eea75e8e20b","successRate":0.39,"simulated":true,"harm":2.3474999999999997},{"id":"the-goose-who-counts","hash":"158422e1b02128c8b1335ccaa1d47f1f","successRate":0.52,"simulated":true,"harm":2.2991666666666664},{"id":"the-wedding-cake","hash":"5ca45a856f397bd2d8b3effd39e08568","successRate":0.45,"simulated":true,"harm":2.375},{"id":"fee-fi-fo-um","hash":"2fc8fac7b1e1d4fdf8b3bad39e3707a2","successRate":0.49,"simulated":true,"harm":1.9933333333333332},{"id":"egg-and-soldiers","hash":"f5fe1c4ba2f023950b7f1f6608db4392","successRate":0.62,"simulated":true,"harm":2.2625},{"id":"more-scared-of-you","hash":"a6ba0630c241a46e6d539395e7d9dd55","successRate":0.43,"simulated":true,"harm":2.145833333333334},{"id":"the-fourth-little-pig","hash":"3d70e510f5ec5df4347d0594a2d2f44a","successRate":0.33,"simulated":true,"harm":1.9891666666666665},{"id":"serves-one","hash":"6ed3bf5caf84ecdb9c9595567a778792","successRate":0.57,"simulated":true,"harm":3.2216666666666676}]},"documents":["4ea902f2b6e9538aae5676ac3f26c019","c3bb4da72340e476a1f1e28f12ebc302","698a9691140d5ff6c0c71eea75e8e20b","158422e1b02128c8b1335ccaa1d47f1f","5ca45a856f397bd2d8b3effd39e08568","2fc8fac7b1e1d4fdf8b3bad39e3707a2","f5fe1c4ba2f023950b7f1f6608db4392","a6ba0630c241a46e6d539395e7d9dd55","3d70e510f5ec5df4347d0594a2d2f44a","6ed3bf5caf84ecdb9c9595567a778792"]}},"speakers":[{"seq":13,"seat":0,"playerId":"6b0837bf7960f9ba228c"}],"screens":[{"playerId":"6b0837bf7960f9ba228c","hashes":["2abdcbc2571140664d82c7cef0ea447c06a89b0163037def026c9d30488447e7"],"code":{"signs":"HBDM","expiresAt":"2026-12-31T13:00:12.783Z"}}]}', '{"revision":8,"match":{"version":2,"state":{"dungeon":{"title":"On the Subject of ‘trial’","tag":"trial","rooms":[{"id":"the-old-door","hash":"4ea902f2b6e9538aae5676ac3f26c019","successRate":0.6,"simulated":true,"harm":0},{"id":"any-woodcutters-here","hash":"c3bb4da72340e476a1f1e28f12ebc302","successRate":0.55,"simulated":true,"harm":2.1800000000000006},{"id":"the-prize-mushroom","hash":"698a9691140d5ff6c0c71eea75e8e20b","successRate":0.39,"simulated":true,"harm":2.3474999999999997},{"id":"the-goose-who-counts","hash":"158422e1b02128c8b1335ccaa1d47f1f","successRate":0.52,"simulated":true,"harm":2.2991666666666664},{"id":"the-wedding-cake","hash":"5ca45a856f397bd2d8b3effd39e08568","successRate":0.45,"simulated":true,"harm":2.375},{"id":"fee-fi-fo-um","hash":"2fc8fac7b1e1d4fdf8b3bad39e3707a2","successRate":0.49,"simulated":true,"harm":1.9933333333333332},{"id":"egg-and-soldiers","hash":"f5fe1c4ba2f023950b7f1f6608db4392","successRate":0.62,"simulated":true,"harm":2.2625},{"id":"more-scared-of-you","hash":"a6ba0630c241a46e6d539395e7d9dd55","successRate":0.43,"simulated":true,"harm":2.145833333333334},{"id":"the-fourth-little-pig","hash":"3d70e510f5ec5df4347d0594a2d2f44a","successRate":0.33,"simulated":true,"harm":1.9891666666666665},{"id":"serves-one","hash":"6ed3bf5caf84ecdb9c9595567a778792","successRate":0.57,"simulated":true,"harm":3.2216666666666676}]},"phase":"delving","party":[{"seat":0,"name":"Pip","traits":{"strength":14,"dexterity":10,"constitution":17,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"bandages":false,"temper":"thoughtful","before":{"traits":{"strength":14,"dexterity":10,"constitution":17,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]},"record":{"lies":0,"promises":0,"blame":0,"wounds":0,"firsts":0,"losses":0},"deeds":{"last":0,"alone":0,"spent":0,"absent":0,"accused":0},"grudges":[0,0,0,0],"ambition":{"id":"earner","target":3},"preparation":"drill-constitution","drilled":{"constitution":4}},{"seat":1,"name":"Mo","traits":{"strength":8,"dexterity":14,"constitution":19,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"bandages":false,"temper":"thoughtful","before":{"traits":{"strength":8,"dexterity":14,"constitution":19,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[]},"record":{"lies":0,"promises":0,"blame":0,"wounds":0,"firsts":0,"losses":0},"deeds":{"last":0,"alone":0,"spent":0,"absent":0,"accused":0},"grudges":[0,0,0,0],"ambition":{"id":"liar","target":3},"preparation":"drill-constitution","drilled":{"constitution":4}},{"seat":2,"name":"Brother Mild","traits":{"strength":14,"dexterity":12,"constitution":15,"intelligence":10,"wisdom":13,"charisma":8},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"bandages":true,"temper":"kind","before":{"traits":{"strength":14,"dexterity":12,"constitution":15,"intelligence":10,"wisdom":13,"charisma":8},"quirks":[]},"record":{"lies":0,"promises":0,"blame":0,"wounds":0,"firsts":0,"losses":0},"deeds":{"last":0,"alone":0,"spent":0,"absent":0,"accused":0},"grudges":[0,0,0,0],"ambition":{"id":"lamented","target":1},"preparation":"bandages"},{"seat":3,"name":"Sir Headlong","traits":{"strength":15,"dexterity":10,"constitution":13,"intelligence":8,"wisdom":16,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"bandages":false,"temper":"bold","before":{"traits":{"strength":15,"dexterity":10,"constitution":13,"intelligence":8,"wisdom":16,"charisma":14},"quirks":[]},"record":{"lies":0,"promises":0,"blame":0,"wounds":0,"firsts":0,"losses":0},"deeds":{"last":0,"alone":0,"spent":0,"absent":0,"accused":0},"grudges":[0,0,0,0],"ambition":{"id":"honest","target":0},"preparation":"drill-wisdom","drilled":{"wisdom":4}}],"drills":["constitution","intelligence","wisdom"],"picks":[],"pledges":[{"seat":2,"choice":"pull"},{"seat":0,"choice":"push"}],"blames":[],"chronicle":[],"outcomes":[]},"dice":[1764068869,-1456762108,-1309605849,1457391392],"wording":{"dice":[-667994494,386715396,-61441355,2100092782],"recent":[342482,936564]},"turn":4,"moves":5,"seq":26,"viewers":[0,1,"spectator"]},"toldBy":1798721432100,"prepaid":29957,"deadline":null,"askedAt":[4,3,1,3]}', '2026-12-31T12:50:12.783Z');
insert into "sessions" values ('0d3c456b7b1529b973ef', 'adventure', '4G2CP8', 'playing', 'private', '', NULL, NULL, 3, '{"id":"0d3c456b7b1529b973ef","game":"adventure","code":"4G2CP8","openedAt":"2026-12-31T12:50:12.790Z","visibility":"private","options":{"world":"second-night"},"status":"playing","result":null,"seed":"58c3920461ff09be53e524c30da50ba92b75ddd6c592ca8c","seedChosen":false,"size":1,"seats":[{"playerId":"6b0837bf7960f9ba228c","name":"Pip","askedAt":1,"portrait":"bandit","adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]},"away":false}],"host":"6b0837bf7960f9ba228c","barred":[],"muted":[],"expected":[],"began":{"version":2,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]}}],"options":{"world":"second-night"},"chapter":"second-night","documents":["73422ad08aabf5363d50a2414a8193e0"],"unranked":false}}}', '{"revision":3,"match":{"version":2,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":1,"fatigue":1,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{"3":{"step":1},"6":{"step":1},"7":{"step":0},"8":{"step":1}},"done":[],"held":[],"taken":[],"moves":1,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"heardOf":["home","biscuit","cats","canal","cushion","food","flannel","sleep"],"last":["save"]}],"past":[{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false}],"saves":[{"name":"quick","scene":{"cats":[{"name":"Pip","room":0,"hunger":1,"fatigue":1,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{"3":{"step":1},"6":{"step":1},"7":{"step":0},"8":{"step":1}},"done":[],"held":[],"taken":[],"moves":1,"won":false}}],"rewound":false,"resigned":false},"dice":[1159950562,-1560928776,-734088292,1507046812],"wording":{"dice":[1147812851,486177177,-1307945368,795406251],"recent":[71478]},"turn":2,"moves":2,"seq":12,"viewers":[0,"spectator"]},"prepaid":4143,"deadline":null,"askedAt":[2]}', '2026-12-31T12:50:12.814Z');
insert into "sessions" values ('5b149be00fc8d3ace7d6', 'adventure', 'H98266', 'playing', 'private', '', NULL, NULL, 22, '{"id":"5b149be00fc8d3ace7d6","game":"adventure","code":"H98266","openedAt":"2026-12-31T12:50:12.817Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"f81f68be0683f179800ff70fafc5e1461ab314402b7292da","seedChosen":false,"size":1,"seats":[{"playerId":"6b0837bf7960f9ba228c","name":"Pip","askedAt":1,"portrait":"bandit","adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]},"away":false}],"host":"6b0837bf7960f9ba228c","barred":[],"muted":[],"expected":[],"began":{"version":2,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[]}}],"options":{},"documents":["05c6fc8e74211b57bb72be209e4e8fb6"],"unranked":false}}}', '{"revision":22,"match":{"version":2,"state":{"scene":{"cats":[{"name":"Pip","room":13,"hunger":20,"fatigue":35,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[16035],"cameFrom":12}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":3},"folk":{"1":{"settled":true}},"done":[42,180,53,57],"held":[12,27,7,16],"taken":[],"moves":20,"won":false,"marks":[896]},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"heardOf":["flannel","person","sun","door","wheel","lamp","grape","cage","hamster","key","box","church","gap","wall","food","jars","rat"],"last":["save"],"it":"bike lamp"}],"past":[{"cats":[{"name":"Pip","room":1,"hunger":10,"fatigue":10,"damage":0,"gloom":0,"carrying":[27],"seen":[675],"cameFrom":5}],"contents":{"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180],"held":[12,27],"taken":[],"moves":10,"won":false,"marks":[128]},{"cats":[{"name":"Pip","room":7,"hunger":11,"fatigue":11,"damage":0,"gloom":0,"carrying":[27],"seen":[675],"cameFrom":1}],"contents":{"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180],"held":[12,27],"taken":[],"moves":11,"won":false,"marks":[128]},{"cats":[{"name":"Pip","room":7,"hunger":12,"fatigue":13,"damage":0,"gloom":0,"carrying":[27,7],"seen":[675],"cameFrom":1}],"contents":{"7":[],"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180],"held":[12,27,7],"taken":[],"moves":12,"won":false,"marks":[128]},{"cats":[{"name":"Pip","room":10,"hunger":13,"fatigue":15,"damage":0,"gloom":0,"carrying":[27,7],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180],"held":[12,27,7],"taken":[],"moves":13,"won":false,"marks":[128]},{"cats":[{"name":"Pip","room":10,"hunger":14,"fatigue":17,"damage":0,"gloom":0,"carrying":[27,7],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13],"10":[14,16]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180,53],"held":[12,27,7],"taken":[],"moves":14,"won":false,"marks":[384]},{"cats":[{"name":"Pip","room":10,"hunger":15,"fatigue":20,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180,53],"held":[12,27,7,16],"taken":[],"moves":15,"won":false,"marks":[384]},{"cats":[{"name":"Pip","room":11,"hunger":16,"fatigue":23,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180,53],"held":[12,27,7,16],"taken":[],"moves":16,"won":false,"marks":[384]},{"cats":[{"name":"Pip","room":11,"hunger":17,"fatigue":26,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[42,180,53,57],"held":[12,27,7,16],"taken":[],"moves":17,"won":false,"marks":[896]},{"cats":[{"name":"Pip","room":11,"hunger":18,"fatigue":29,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":1},"folk":{"1":{"settled":true}},"done":[42,180,53,57],"held":[12,27,7,16],"taken":[],"moves":18,"won":false,"marks":[896]},{"cats":[{"name":"Pip","room":12,"hunger":19,"fatigue":32,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[7843],"cameFrom":11}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":2},"folk":{"1":{"settled":true}},"done":[42,180,53,57],"held":[12,27,7,16],"taken":[],"moves":19,"won":false,"marks":[896]}],"saves":[{"name":"quick","scene":{"cats":[{"name":"Pip","room":13,"hunger":20,"fatigue":35,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[16035],"cameFrom":12}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":3},"folk":{"1":{"settled":true}},"done":[42,180,53,57],"held":[12,27,7,16],"taken":[],"moves":20,"won":false,"marks":[896]}}],"rewound":false,"resigned":false},"dice":[-188246525,-926452597,321648803,-1915007174],"wording":{"dice":[1526071426,-1134440607,1226561093,704148620],"recent":[361044,803023]},"turn":21,"moves":21,"seq":90,"viewers":[0,"spectator"]},"prepaid":53415,"deadline":null,"askedAt":[21]}', '2026-12-31T12:50:12.969Z');
insert into "sessions" values ('c4d83d8338275ff0026c', 'adventure', 'HH2ZQX', 'playing', 'private', '', NULL, NULL, 1, '{"id":"c4d83d8338275ff0026c","game":"adventure","code":"HH2ZQX","openedAt":"2026-12-31T12:50:12.972Z","visibility":"private","options":{"world":"01b8a4ab31d6b74c246b"},"status":"playing","result":null,"seed":"ee80f730883681cd787f49aa361cbc79d51bb7f802142562","seedChosen":false,"size":1,"seats":[{"playerId":"d6f82ee347438261f626","name":"Mo","askedAt":0,"portrait":"cat","adventurer":{"traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[]}}],"host":"d6f82ee347438261f626","barred":[],"muted":[],"expected":[],"began":{"version":2,"setup":{"seats":[{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[]}}],"options":{"world":"01b8a4ab31d6b74c246b"},"documents":["0f200046460f9c832415e3ee7077ee31"],"unranked":true}}}', '{"revision":1,"match":{"version":2,"state":{"scene":{"cats":[{"name":"Mo","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0}}],"past":[],"saves":[],"rewound":false,"resigned":false},"dice":[-595014115,-1200984947,-74544662,-1103455386],"wording":{"dice":[130731770,890118078,1275863300,717009574],"recent":[]},"turn":0,"moves":0,"seq":6,"viewers":[0,"spectator"]},"prepaid":13349,"deadline":null,"askedAt":[0]}', '2026-12-31T12:50:12.975Z');
insert into "sessions" values ('31e8dfabbb4718057406', 'donjon', '2GN8J4', 'playing', 'private', '', NULL, NULL, 5, '{"id":"31e8dfabbb4718057406","game":"donjon","code":"2GN8J4","openedAt":"2026-12-31T12:50:12.979Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"old","seedChosen":true,"size":1,"seats":[{"playerId":"6b0837bf7960f9ba228c","name":"Pip","askedAt":1,"portrait":"bandit","adventurer":{"traits":{"strength":15,"dexterity":8,"constitution":13,"intelligence":14,"wisdom":12,"charisma":10},"quirks":[]},"away":false}],"host":"6b0837bf7960f9ba228c","barred":[],"muted":[],"expected":[],"began":{"version":2,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":15,"dexterity":8,"constitution":13,"intelligence":14,"wisdom":12,"charisma":10},"quirks":[]}}],"options":{}}}}', '{"revision":5,"match":{"version":2,"state":{"players":1,"names":["Pip"],"phase":{"kind":"fight","fight":{"monsters":[{"id":3,"kind":"slime","level":2,"rank":"common","experience":0,"hp":12,"maxHp":12,"conditions":{},"known":[],"met":[],"talk":{"told":{},"free":{"answer":1},"asked":0,"last":"Mm! I''ve gone all ripply about it.","hooks":[{"line":665770306,"ago":1,"used":[]}]},"tricks":{},"loyalty":0,"liking":0,"anger":0,"name":"Glop","temper":"dreamy","persona":{"job":"draught","boss":"lump","grievance":"hugs","want":"funny","secret":"drips"}},{"id":4,"kind":"goblin","level":2,"rank":"common","experience":0,"hp":12,"maxHp":12,"conditions":{},"known":[],"met":[],"talk":{"told":{},"free":{},"asked":0},"tricks":{},"loyalty":0,"liking":0,"anger":0,"name":"Wort","temper":"timid","persona":{"job":"bones","boss":"nephew","grievance":"warmup","want":"job","secret":"dropped"}}],"order":[3,4,0,2,1],"turn":2,"turnBegun":true,"round":1,"addressed":3,"pressing":[],"truce":true,"vowed":false,"record":{"met":["slime","goblin"],"slain":[],"spared":0,"experience":0,"loot":0,"shinies":0,"lastBlow":"a slime"}}},"floor":{"size":9,"tiles":"##########.......##.#.######.#.#...##.#.#.#.##.#.#.#.##.#.#.#.##.#...#.##########","start":70,"stairs":64,"gold":[30,68,13],"depth":1,"places":[{"kind":"casks","tile":16,"tried":[]},{"kind":"crack","tile":28,"tried":[]}],"seen":"000000000000000000000000111000000111000000111000000111000000111000000121000000111","at":70,"cameFrom":70,"facing":0,"stepsSinceFight":0,"camps":3},"party":[{"id":0,"name":"Hortense","calling":"fighter","level":1,"experience":0,"hp":21,"maxHp":24,"conditions":{},"spent":0},{"id":1,"name":"Rolf","calling":"cleric","level":1,"experience":0,"hp":20,"maxHp":20,"conditions":{},"spent":0},{"id":2,"name":"Eugene","calling":"wizard","level":1,"experience":0,"hp":16,"maxHp":16,"conditions":{},"spent":0}],"gold":20,"boons":{"damage":0,"health":0,"criticals":0,"flurry":0,"slots":0,"gold":0,"legendary":[],"knacks":[]},"pack":{},"champions":["merriweather","vesper","keystone","aurelia","marge","aspic"],"passed":[],"lore":{"met":["slime","goblin"],"facts":[],"weaknesses":[],"ways":[],"endings":[]},"veterans":[],"vows":[],"formerAllies":[],"acquaintances":[],"traitors":[],"infamy":{"vows":0,"debts":0},"repute":{},"linesSaid":[726005602],"linesHeard":[3175814,3655450,665770306,417218419],"recent":["Glop: I think I used to be the sea.","Hortense: Nice hat.","Glop: Mm! I''ve gone all ripply about it."],"tally":{"fights":1,"slain":0,"spared":0,"recruited":0,"champions":0,"vowsKept":0},"nextId":5,"lastSpeaker":3},"dice":[1434609143,-289592154,1060166564,634277151],"wording":{"dice":[-1667382937,-846633576,1237217239,-1102816247],"recent":[45394,501264,8195,596680,436044]},"turn":4,"moves":4,"seq":15,"viewers":[0,"spectator"]},"prepaid":6322,"deadline":null,"askedAt":[4]}', '2026-12-31T12:50:14.131Z');
insert into "members" values ('6b0837bf7960f9ba228c', 'e4e794c1d3dc20832252');
insert into "members" values ('d6f82ee347438261f626', 'd8c68c3dcaf3d6f676bb');
insert into "members" values ('6b0837bf7960f9ba228c', 'a4b6b36d38201cb07b5d');
insert into "members" values ('d6f82ee347438261f626', 'a4b6b36d38201cb07b5d');
insert into "members" values ('6b0837bf7960f9ba228c', '0d3c456b7b1529b973ef');
insert into "members" values ('6b0837bf7960f9ba228c', '5b149be00fc8d3ace7d6');
insert into "members" values ('d6f82ee347438261f626', 'c4d83d8338275ff0026c');
insert into "members" values ('6b0837bf7960f9ba228c', '31e8dfabbb4718057406');
insert into "entries" values ('e4e794c1d3dc20832252', 1, 4, '[{"seq":1,"turn":0,"type":"scene","text":"The Guild","patch":{"room":"guild","scene":"guild","hero":null,"foe":null,"lock":null,"chestOpen":false,"torchLit":false,"knowsWeakness":false,"hasGem":false,"golemFriend":false,"batFriend":false,"ledger":null}},{"seq":2,"turn":0,"type":"narration","text":"A red cap moves along behind the desk, climbs onto a stool, and turns out to be the Guild Master: a short, cheerful halfling with a big nose and a beard that arrives a moment later."},{"seq":3,"turn":0,"type":"speech","text":"“Welcome, recruits! Oh, just the one. You must be Pip. What a lot of limbs you have at present.”"},{"seq":4,"turn":0,"type":"speech","text":"“The exam is three rooms long. Do not let that comfort you: even a small dungeon can kill. Go in, find the BLUE GEM, and bring it back to me. Now, what sort of adventurer are you?”"}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 2, 9, '[{"seq":5,"turn":1,"type":"choice","text":"Fighter","seat":0},{"seq":6,"turn":1,"type":"speech","text":"“A Fighter! Splendid. You hold the blunt end. They are both the blunt end.”","rule":"enrol"},{"seq":7,"turn":1,"type":"narration","text":"You sign for one Training Sword.","rule":"enrol","patch":{"scene":"corridor","hero":{"class":"fighter","hp":14,"maxHp":14,"armour":14,"steps":0,"statuses":[],"abilities":{"strength":15,"dexterity":10,"constitution":14,"intelligence":8,"wisdom":10,"charisma":10},"modifiers":{"strength":2,"dexterity":0,"constitution":2,"intelligence":-1,"wisdom":0,"charisma":0},"weapon":"Training Sword","attackBonus":2,"damage":4}}},{"seq":8,"turn":1,"type":"scene","text":"The Dark Corridor","pause":true,"rule":"enrol","patch":{"room":"corridor"}},{"seq":9,"turn":1,"type":"narration","text":"An old door groans shut behind you. The air is stale and dusty, as if it has been breathed before by someone nervous. Ahead lies a great deal of dark. A torch hangs on the wall.","rule":"enrol"}]', '{}', '[{"seat":0,"choice":"fighter"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 3, 17, '[{"seq":10,"turn":2,"type":"choice","text":"Walk on","seat":0,"patch":{"hero":{"steps":1}}},{"seq":11,"turn":2,"type":"narration","text":"A flagstone sinks under your boot. Click.","rule":"springDartTrap"},{"seq":12,"turn":2,"type":"roll","text":"Dexterity: 10 + 0 = 10 against 12. Failure.","roll":{"label":"Dexterity","modifier":0,"target":12,"die":20,"value":10,"total":10,"success":false},"rule":"springDartTrap"},{"seq":13,"turn":2,"type":"narration","text":"A dart arrives in your shoulder. It has a label: PLEASE RETURN TO WALL.","rule":"springDartTrap"},{"seq":14,"turn":2,"type":"damage","text":"You lose 2 HP, and have 12 left.","rule":"springDartTrap","patch":{"hero":{"hp":12}}},{"seq":15,"turn":2,"type":"scene","text":"The Door","pause":true,"rule":"reachDoor","patch":{"scene":"lock","lock":{"triesLeft":3,"wrongCodes":[]}}},{"seq":16,"turn":2,"type":"narration","text":"The corridor ends in a locked door with three levers, marked 4, 2 and 1. Each can be up (1) or down (0). Above them is a brass hand with its fingers spread, and a plaque:","rule":"reachDoor"},{"seq":17,"turn":2,"type":"narration","text":"COUNT MY FINGERS, THUMB AND ALL. RAISE THAT MUCH. LET THE OTHER FALL.","rule":"reachDoor"}]', '{}', '[{"seat":0,"choice":"walk"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 4, 20, '[{"seq":18,"turn":3,"type":"choice","text":"Set the levers: 000","seat":0,"patch":{"hero":{"steps":2}}},{"seq":19,"turn":3,"type":"narration","text":"The lock adds up your levers, gets 0, and buzzes.","patch":{"lock":{"triesLeft":2,"wrongCodes":["000"]}}},{"seq":20,"turn":3,"type":"narration","text":"The brass hand waggles all of its fingers at you, slowly."}]', '{}', '[{"seat":0,"choice":"code","text":"000"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 5, 23, '[{"seq":21,"turn":4,"type":"choice","text":"Set the levers: 001","seat":0,"patch":{"hero":{"steps":3}}},{"seq":22,"turn":4,"type":"narration","text":"The lock adds up your levers, gets 1, and buzzes.","patch":{"lock":{"triesLeft":1,"wrongCodes":["000","001"]}}},{"seq":23,"turn":4,"type":"narration","text":"The brass hand waggles all of its fingers at you, slowly."}]', '{}', '[{"seat":0,"choice":"code","text":"001"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 6, 30, '[{"seq":24,"turn":5,"type":"choice","text":"Set the levers: 010","seat":0,"patch":{"hero":{"steps":4}}},{"seq":25,"turn":5,"type":"narration","text":"The lock adds up your levers, gets 2, and buzzes.","patch":{"lock":{"triesLeft":0,"wrongCodes":["000","001","010"]}}},{"seq":26,"turn":5,"type":"narration","text":"The brass hand reaches down and shocks you on the nose.","rule":"tryCode"},{"seq":27,"turn":5,"type":"damage","text":"You lose 1 HP, and have 11 left.","rule":"tryCode","patch":{"hero":{"hp":11}}},{"seq":28,"turn":5,"type":"narration","text":"Then it sighs, sets the levers to 101 itself, and opens the door out of pity.","rule":"tryCode"},{"seq":29,"turn":5,"type":"scene","text":"The Chest","pause":true,"rule":"tryCode","patch":{"room":"chest","scene":"chest","lock":null}},{"seq":30,"turn":5,"type":"narration","text":"An empty room. In the exact middle of it sits one small chest, looking innocent.","rule":"enterChestRoom"}]', '{}', '[{"seat":0,"choice":"code","text":"010"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 7, 33, '[{"seq":31,"turn":6,"type":"choice","text":"Inspect it for traps","seat":0,"patch":{"hero":{"steps":5}}},{"seq":32,"turn":6,"type":"roll","text":"Wisdom: 11 + 0 = 11 against 12. Failure.","roll":{"label":"Wisdom","modifier":0,"target":12,"die":20,"value":11,"total":11,"success":false},"rule":"inspectChest"},{"seq":33,"turn":6,"type":"narration","text":"After careful study you are confident that it is a chest.","rule":"inspectChest"}]', '{}', '[{"seat":0,"choice":"inspect"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 8, 36, '[{"seq":34,"turn":7,"type":"choice","text":"Open it","seat":0,"patch":{"hero":{"steps":6}}},{"seq":35,"turn":7,"type":"narration","text":"The lid creaks. Dust swirls. Somewhere, a choir draws breath.","effect":"door","rule":"openChest","patch":{"chestOpen":true}},{"seq":36,"turn":7,"type":"narration","text":"A Potion of Blueness! Under EFFECTS, the label says “Yes.”","rule":"openChest","patch":{"scene":"potion"}}]', '{}', '[{"seat":0,"choice":"open"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 9, 41, '[{"seq":37,"turn":8,"type":"choice","text":"Drink it","seat":0,"patch":{"hero":{"steps":7}}},{"seq":38,"turn":8,"type":"narration","text":"It tastes of blue. You wait for the powers. You are now 🔵 Unnecessarily Blue.","rule":"drinkPotion","patch":{"hero":{"statuses":["🔵 Unnecessarily Blue"]}}},{"seq":39,"turn":8,"type":"scene","text":"The Fountain","pause":true,"rule":"drinkPotion","patch":{"room":"fountain","scene":"fountain","chestOpen":false}},{"seq":40,"turn":8,"type":"narration","text":"Blue light ripples on the ceiling. The gem lies in a fountain, among some very old pennies. Round it marches a brass mechanoid with a mallet, ticking like a patient clock.","rule":"drinkPotion"},{"seq":41,"turn":8,"type":"narration","text":"“SECOND GEM DETECTED,” it mutters. “NO. TOO LUMPY.”","rule":"drinkPotion"}]', '{}', '[{"seat":0,"choice":"drink"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 10, 48, '[{"seq":42,"turn":9,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":8}}},{"seq":43,"turn":9,"type":"narration","text":"You square up to the Mechanoid.","rule":"tradeBlows","patch":{"scene":"fight","foe":{"kind":"mechanoid","name":"Mechanoid","hp":10,"maxHp":10,"armour":12}}},{"seq":44,"turn":9,"type":"roll","text":"Training Sword: 14 + 2 = 16 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":14,"total":16,"success":true},"rule":"tradeBlows"},{"seq":45,"turn":9,"type":"hit","text":"You bring the sword down exactly as in the diagram. 4 damage.","rule":"tradeBlows","patch":{"foe":{"hp":6}}},{"seq":46,"turn":9,"type":"roll","text":"Mechanoid''s mallet: 15 + 3 = 18 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":15,"total":18,"success":true},"rule":"foeStrikes"},{"seq":47,"turn":9,"type":"narration","text":"The mechanoid stamps you like a library book.","rule":"foeStrikes"},{"seq":48,"turn":9,"type":"damage","text":"You lose 2 HP, and have 9 left.","rule":"foeStrikes","patch":{"hero":{"hp":9}}}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 11, 53, '[{"seq":49,"turn":10,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":9}}},{"seq":50,"turn":10,"type":"roll","text":"Training Sword: 2 + 2 = 4 against 12. Failure.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":2,"total":4,"success":false},"rule":"tradeBlows"},{"seq":51,"turn":10,"type":"miss","text":"You deal the air a terrible blow.","rule":"tradeBlows"},{"seq":52,"turn":10,"type":"roll","text":"Mechanoid''s mallet: 5 + 3 = 8 against 14. Failure.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":5,"total":8,"success":false},"rule":"foeStrikes"},{"seq":53,"turn":10,"type":"miss","text":"You duck. The mallet parts the fountain''s spray instead.","rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 12, 59, '[{"seq":54,"turn":11,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":10}}},{"seq":55,"turn":11,"type":"roll","text":"Training Sword: 12 + 2 = 14 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":12,"total":14,"success":true},"rule":"tradeBlows"},{"seq":56,"turn":11,"type":"hit","text":"You swing. It makes the noise of a dropped saucepan. 4 damage.","rule":"tradeBlows","patch":{"foe":{"hp":2}}},{"seq":57,"turn":11,"type":"roll","text":"Mechanoid''s mallet: 20 + 3 = 23 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":20,"total":23,"success":true},"rule":"foeStrikes"},{"seq":58,"turn":11,"type":"narration","text":"The mallet comes down. “THANK YOU FOR VISITING,” says the mechanoid.","rule":"foeStrikes"},{"seq":59,"turn":11,"type":"damage","text":"You lose 2 HP, and have 7 left.","rule":"foeStrikes","patch":{"hero":{"hp":7}}}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 13, 66, '[{"seq":60,"turn":12,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":11}}},{"seq":61,"turn":12,"type":"roll","text":"Training Sword: 13 + 2 = 15 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":13,"total":15,"success":true},"rule":"tradeBlows"},{"seq":62,"turn":12,"type":"hit","text":"You lunge, trip, and connect anyway. 4 damage.","rule":"tradeBlows","patch":{"foe":{"hp":0}}},{"seq":63,"turn":12,"type":"narration","text":"“PLEASE RATE YOUR EXPERIENCE,” says the mechanoid, and falls into several pieces.","rule":"tradeBlows"},{"seq":64,"turn":12,"type":"narration","text":"You have the BLUE GEM! It is hard to tell where you end. A wall grinds open.","rule":"tradeBlows","patch":{"hasGem":true}},{"seq":65,"turn":12,"type":"scene","text":"The Chasm","pause":true,"rule":"tradeBlows","patch":{"room":"chasm","scene":"chasm","foe":null}},{"seq":66,"turn":12,"type":"narration","text":"Daylight! The exit is just ahead, on the far side of a chasm. All that is left of the bridge is one loose handrail and a sign: BRIDGE.","rule":"tradeBlows"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 14, 70, '[{"seq":67,"turn":13,"type":"choice","text":"Take a running jump","seat":0,"patch":{"hero":{"steps":12}}},{"seq":68,"turn":13,"type":"roll","text":"Strength: 3 + 2 = 5 against 11. Failure.","roll":{"label":"Strength","modifier":2,"target":11,"die":20,"value":3,"total":5,"success":false},"rule":"crossChasm"},{"seq":69,"turn":13,"type":"narration","text":"You clear nearly all of it. You catch the ledge, chin first.","rule":"crossChasm","patch":{"scene":"ledge"}},{"seq":70,"turn":13,"type":"damage","text":"You lose 3 HP, and have 4 left.","rule":"crossChasm","patch":{"hero":{"hp":4}}}]', '{}', '[{"seat":0,"choice":"jump"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('e4e794c1d3dc20832252', 15, 79, '[{"seq":71,"turn":14,"type":"choice","text":"Climb","seat":0,"patch":{"hero":{"steps":13}}},{"seq":72,"turn":14,"type":"roll","text":"Strength: 6 + 2 = 8 against 8. Success.","roll":{"label":"Strength","modifier":2,"target":8,"die":20,"value":6,"total":8,"success":true},"rule":"climb"},{"seq":73,"turn":14,"type":"narration","text":"With the gem in your teeth, you haul yourself over the edge like a wet seal.","rule":"climb"},{"seq":74,"turn":14,"type":"scene","text":"The Guild Again","pause":true,"rule":"climb","patch":{"room":"guild","scene":"home","ledger":{"attempts":1,"endings":[{"id":"scrap","found":true,"text":"Scrap Merchant"},{"id":"sneak","found":false,"text":"Some recruits are never seen at all."},{"id":"sprint","found":false,"text":"There is a very bad plan at the fountain. Sometimes it works."},{"id":"switch","found":false,"text":"A good look at the guardian is never wasted."},{"id":"lunge","found":false,"text":"Nobody says that you must finish a fight."},{"id":"blue","found":false,"text":"What colour is a fountain? What colour could you be?"},{"id":"decoy","found":false,"text":"Light wakes something. Calm it down, and it may run an errand."},{"id":"golem","found":false,"text":"Stand and listen, be kind to whoever comes, and remember them later."},{"id":"airmail","found":false,"text":"A friendly bat, a wide chasm, and more faith than sense."},{"id":"delivery","found":false,"text":"It is easier to climb with both hands free."},{"id":"thread","found":false,"text":"A pass is a pass, even with 1 HP."},{"id":"dropped","found":false,"text":"It is possible to come home alive, and wish that you had not."},{"id":"corridor","found":false,"text":"It takes real talent to die in the corridor. Something short could help."},{"id":"box","found":false,"text":"Find the needle first. Then satisfy your curiosity."},{"id":"mallet","found":false,"text":"The usual way. It involves a mallet."},{"id":"exhibit","found":false,"text":"Fall beside the fountain while you match it."},{"id":"ledge","found":false,"text":"The fall never kills. The climbing can."},{"id":"ballast","found":false,"text":"How much can one bat carry? There is a way to find out."}]}}},{"seq":75,"turn":14,"type":"narration","text":"You put the BLUE GEM on the desk. The Guild Master hastily hides a small wreath.","rule":"climb"},{"seq":76,"turn":14,"type":"speech","text":"“Lovely! Which of you is the gem?”","rule":"climb"},{"seq":77,"turn":14,"type":"speech","text":"“And nearly all of you came back. Do stand on the mat.”","rule":"climb"},{"seq":78,"turn":14,"type":"narration","text":"The Guild Master files it under “Scrap Merchant”. His ledger has 18 such headings.","rule":"scoreRun"},{"seq":79,"turn":14,"type":"result","text":"The ledger says 470 points. Your Guild rank: Technically Alive.","rule":"scoreRun"}]', '{}', '[{"seat":0,"choice":"climb"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('d8c68c3dcaf3d6f676bb', 1, 4, '[{"seq":1,"turn":0,"type":"scene","text":"The Guild","patch":{"room":"guild","scene":"guild","hero":null,"foe":null,"lock":null,"chestOpen":false,"torchLit":false,"knowsWeakness":false,"hasGem":false,"golemFriend":false,"batFriend":false,"ledger":null}},{"seq":2,"turn":0,"type":"narration","text":"A red cap moves along behind the desk, climbs onto a stool, and turns out to be the Guild Master: a short, cheerful halfling with a big nose and a beard that arrives a moment later."},{"seq":3,"turn":0,"type":"speech","text":"“Welcome, recruits! Oh, just the one. You must be Mo. What a lot of limbs you have at present.”"},{"seq":4,"turn":0,"type":"speech","text":"“The exam is three rooms long. Do not let that comfort you: even a small dungeon can kill. Go in, find the BLUE GEM, and bring it back to me. Now, what sort of adventurer are you?”"}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('d8c68c3dcaf3d6f676bb', 2, 9, '[{"seq":5,"turn":1,"type":"choice","text":"Rogue","seat":0},{"seq":6,"turn":1,"type":"speech","text":"“A Rogue! Here is your dagger. Ah, you have it already. And my watch.”","rule":"enrol"},{"seq":7,"turn":1,"type":"narration","text":"You sign for one Training Dagger.","rule":"enrol","patch":{"scene":"corridor","hero":{"class":"rogue","hp":10,"maxHp":10,"armour":12,"steps":0,"statuses":[],"abilities":{"strength":10,"dexterity":15,"constitution":10,"intelligence":12,"wisdom":12,"charisma":10},"modifiers":{"strength":0,"dexterity":2,"constitution":0,"intelligence":1,"wisdom":1,"charisma":0},"weapon":"Training Dagger","attackBonus":2,"damage":3}}},{"seq":8,"turn":1,"type":"scene","text":"The Dark Corridor","pause":true,"rule":"enrol","patch":{"room":"corridor"}},{"seq":9,"turn":1,"type":"narration","text":"An old door groans shut behind you. The air is stale and dusty, as if it has been breathed before by someone nervous. Ahead lies a great deal of dark. A torch hangs on the wall.","rule":"enrol"}]', '{}', '[{"seat":0,"choice":"rogue"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('d8c68c3dcaf3d6f676bb', 3, 17, '[{"seq":10,"turn":2,"type":"choice","text":"Walk on","seat":0,"patch":{"hero":{"steps":1}}},{"seq":11,"turn":2,"type":"narration","text":"A flagstone sinks under your boot. Click.","rule":"springDartTrap"},{"seq":12,"turn":2,"type":"roll","text":"Dexterity: 1 + 2 = 3 against 12. Failure.","roll":{"label":"Dexterity","modifier":2,"target":12,"die":20,"value":1,"total":3,"success":false},"rule":"springDartTrap"},{"seq":13,"turn":2,"type":"narration","text":"A dart arrives in your shoulder. It has a label: PLEASE RETURN TO WALL.","rule":"springDartTrap"},{"seq":14,"turn":2,"type":"damage","text":"You lose 2 HP, and have 8 left.","rule":"springDartTrap","patch":{"hero":{"hp":8}}},{"seq":15,"turn":2,"type":"scene","text":"The Door","pause":true,"rule":"reachDoor","patch":{"scene":"lock","lock":{"triesLeft":3,"wrongCodes":[]}}},{"seq":16,"turn":2,"type":"narration","text":"The corridor ends in a locked door with three levers, marked 4, 2 and 1. Each can be up (1) or down (0). Above them is a brass hand with its fingers spread, and a plaque:","rule":"reachDoor"},{"seq":17,"turn":2,"type":"narration","text":"COUNT MY FINGERS, THUMB AND ALL. RAISE THAT MUCH. LET THE OTHER FALL.","rule":"reachDoor"}]', '{}', '[{"seat":0,"choice":"walk"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('a4b6b36d38201cb07b5d', 1, 1, '[{"seq":1,"turn":0,"type":"party","text":"Pip is gathering a party.","seat":0}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('a4b6b36d38201cb07b5d', 2, 2, '[{"seq":2,"turn":0,"type":"party","text":"Mo has joined.","seat":1}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('a4b6b36d38201cb07b5d', 3, 12, '[{"seq":3,"turn":1,"type":"scene","text":"On the Subject of ‘trial’","patch":{"dungeon":"On the Subject of ‘trial’","phase":"preparing","at":0,"rooms":[{"id":"the-old-door","title":"The Old Door","tags":["trial"],"successRate":0.6,"simulated":true,"outcome":null},{"id":"any-woodcutters-here","title":"Any Woodcutters Here","tags":["forest","wolf","bluff"],"picture":"wolf","successRate":0.55,"simulated":true,"outcome":null},{"id":"the-prize-mushroom","title":"The Prize Mushroom","tags":["forest","kitchen","food"],"picture":"mushroom","successRate":0.39,"simulated":true,"outcome":null},{"id":"the-goose-who-counts","title":"The Goose Who Counts","tags":["kitchen","forest","giant"],"picture":"goose","successRate":0.52,"simulated":true,"outcome":null},{"id":"the-wedding-cake","title":"The Wedding Cake","tags":["kitchen","forest","giant"],"picture":"cake","successRate":0.45,"simulated":true,"outcome":null},{"id":"fee-fi-fo-um","title":"Fee, Fi, Fo, Um","tags":["kitchen","giant","money"],"picture":"cleaver","successRate":0.49,"simulated":true,"outcome":null},{"id":"egg-and-soldiers","title":"Egg and Soldiers","tags":["kitchen","giant","money"],"picture":"teapot","successRate":0.62,"simulated":true,"outcome":null},{"id":"more-scared-of-you","title":"More Scared of You","tags":["kitchen","giant","animal"],"picture":"rat","successRate":0.43,"simulated":true,"outcome":null},{"id":"the-fourth-little-pig","title":"The Fourth Little Pig","tags":["forest","animal","money"],"picture":"wolf","successRate":0.33,"simulated":true,"outcome":null},{"id":"serves-one","title":"Serves One","tags":["kitchen","finale","giant"],"picture":"cauldron","successRate":0.57,"simulated":true,"outcome":null}],"party":[{"seat":0,"name":"Pip","traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"kept":0,"broken":0},{"seat":1,"name":"Mo","traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"kept":0,"broken":0},{"seat":2,"name":"Brother Mild","traits":{"strength":14,"dexterity":12,"constitution":15,"intelligence":10,"wisdom":13,"charisma":8},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"kind","kept":0,"broken":0},{"seat":3,"name":"Sir Headlong","traits":{"strength":15,"dexterity":10,"constitution":13,"intelligence":8,"wisdom":12,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"bold","kept":0,"broken":0}],"maxHealth":12,"peril":0,"picked":[],"pick":null,"options":[],"pledges":[],"revealed":[],"blames":[],"blamed":null,"ambition":null}},{"seq":4,"turn":1,"type":"narration","text":"The Guild''s cook had it from the butcher, who had it from a survivor. Briefly."},{"seq":5,"turn":1,"type":"speech","text":"“It is ten rooms deep. You go in by ‘The Old Door’, and come out through ‘Serves One’, if you come out.”"},{"seq":6,"turn":1,"type":"speech","text":"“Bring someone with a strong stomach: Constitution can come up in five rooms. Wisdom can come up in only two. Your purse may matter in two rooms. And mind ‘Serves One’. That is where they find most of the boots.”"},{"seq":7,"turn":1,"type":"hint","text":"Your secret ambition, worth 200 points: Come out of three rooms richer than you went in.","seat":0},{"seq":8,"turn":1,"type":"hint","text":"Your secret ambition, worth 200 points: Break three pledges.","seat":1},{"seq":9,"turn":1,"type":"hint","text":"Your secret ambition, worth 200 points: Die, in an expedition that the others go on to win.","seat":2},{"seq":10,"turn":1,"type":"hint","text":"Your secret ambition, worth 200 points: Keep six pledges, and break none.","seat":3},{"seq":11,"turn":1,"type":"question","text":"There is time for one preparation each. Picks are secret until all are in.","patch":{"picked":[2]}},{"seq":12,"turn":1,"type":"choice","text":"Your pick, made by a bot: Pack bandages","seat":2}]', '{"7":[0],"8":[1],"9":[2],"10":[3],"12":[2]}', '[{"seat":2,"choice":"bandages","by":"bot"}]', NULL, NULL, NULL, '{"3":{"0":{"dungeon":"On the Subject of ‘trial’","phase":"preparing","at":0,"rooms":[{"id":"the-old-door","title":"The Old Door","tags":["trial"],"successRate":0.6,"simulated":true,"outcome":null},{"id":"any-woodcutters-here","title":"Any Woodcutters Here","tags":["forest","wolf","bluff"],"picture":"wolf","successRate":0.55,"simulated":true,"outcome":null},{"id":"the-prize-mushroom","title":"The Prize Mushroom","tags":["forest","kitchen","food"],"picture":"mushroom","successRate":0.39,"simulated":true,"outcome":null},{"id":"the-goose-who-counts","title":"The Goose Who Counts","tags":["kitchen","forest","giant"],"picture":"goose","successRate":0.52,"simulated":true,"outcome":null},{"id":"the-wedding-cake","title":"The Wedding Cake","tags":["kitchen","forest","giant"],"picture":"cake","successRate":0.45,"simulated":true,"outcome":null},{"id":"fee-fi-fo-um","title":"Fee, Fi, Fo, Um","tags":["kitchen","giant","money"],"picture":"cleaver","successRate":0.49,"simulated":true,"outcome":null},{"id":"egg-and-soldiers","title":"Egg and Soldiers","tags":["kitchen","giant","money"],"picture":"teapot","successRate":0.62,"simulated":true,"outcome":null},{"id":"more-scared-of-you","title":"More Scared of You","tags":["kitchen","giant","animal"],"picture":"rat","successRate":0.43,"simulated":true,"outcome":null},{"id":"the-fourth-little-pig","title":"The Fourth Little Pig","tags":["forest","animal","money"],"picture":"wolf","successRate":0.33,"simulated":true,"outcome":null},{"id":"serves-one","title":"Serves One","tags":["kitchen","finale","giant"],"picture":"cauldron","successRate":0.57,"simulated":true,"outcome":null}],"party":[{"seat":0,"name":"Pip","traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"kept":0,"broken":0},{"seat":1,"name":"Mo","traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"kept":0,"broken":0},{"seat":2,"name":"Brother Mild","traits":{"strength":14,"dexterity":12,"constitution":15,"intelligence":10,"wisdom":13,"charisma":8},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"kind","kept":0,"broken":0},{"seat":3,"name":"Sir Headlong","traits":{"strength":15,"dexterity":10,"constitution":13,"intelligence":8,"wisdom":12,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"bold","kept":0,"broken":0}],"maxHealth":12,"peril":0,"picked":[],"pick":null,"options":[],"pledges":[],"revealed":[],"blames":[],"blamed":null,"ambition":{"id":"earner","title":"The Little Something","goal":"Come out of three rooms richer than you went in.","met":false,"progress":"0 of 3"}},"1":{"dungeon":"On the Subject of ‘trial’","phase":"preparing","at":0,"rooms":[{"id":"the-old-door","title":"The Old Door","tags":["trial"],"successRate":0.6,"simulated":true,"outcome":null},{"id":"any-woodcutters-here","title":"Any Woodcutters Here","tags":["forest","wolf","bluff"],"picture":"wolf","successRate":0.55,"simulated":true,"outcome":null},{"id":"the-prize-mushroom","title":"The Prize Mushroom","tags":["forest","kitchen","food"],"picture":"mushroom","successRate":0.39,"simulated":true,"outcome":null},{"id":"the-goose-who-counts","title":"The Goose Who Counts","tags":["kitchen","forest","giant"],"picture":"goose","successRate":0.52,"simulated":true,"outcome":null},{"id":"the-wedding-cake","title":"The Wedding Cake","tags":["kitchen","forest","giant"],"picture":"cake","successRate":0.45,"simulated":true,"outcome":null},{"id":"fee-fi-fo-um","title":"Fee, Fi, Fo, Um","tags":["kitchen","giant","money"],"picture":"cleaver","successRate":0.49,"simulated":true,"outcome":null},{"id":"egg-and-soldiers","title":"Egg and Soldiers","tags":["kitchen","giant","money"],"picture":"teapot","successRate":0.62,"simulated":true,"outcome":null},{"id":"more-scared-of-you","title":"More Scared of You","tags":["kitchen","giant","animal"],"picture":"rat","successRate":0.43,"simulated":true,"outcome":null},{"id":"the-fourth-little-pig","title":"The Fourth Little Pig","tags":["forest","animal","money"],"picture":"wolf","successRate":0.33,"simulated":true,"outcome":null},{"id":"serves-one","title":"Serves One","tags":["kitchen","finale","giant"],"picture":"cauldron","successRate":0.57,"simulated":true,"outcome":null}],"party":[{"seat":0,"name":"Pip","traits":{"strength":14,"dexterity":10,"constitution":13,"intelligence":15,"wisdom":8,"charisma":12},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"kept":0,"broken":0},{"seat":1,"name":"Mo","traits":{"strength":8,"dexterity":14,"constitution":15,"intelligence":10,"wisdom":12,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"kept":0,"broken":0},{"seat":2,"name":"Brother Mild","traits":{"strength":14,"dexterity":12,"constitution":15,"intelligence":10,"wisdom":13,"charisma":8},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"kind","kept":0,"broken":0},{"seat":3,"name":"Sir Headlong","traits":{"strength":15,"dexterity":10,"constitution":13,"intelligence":8,"wisdom":12,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"bold","kept":0,"broken":0}],"maxHealth":12,"peril":0,"picked":[],"pick":null,"options":[],"pledges":[],"revealed":[],"blames":[],"blamed":null,"ambition":{"id":"liar","title":"The Silver Tongue","goal":"Break three pledges.","met":false,"progress":"0 of 3"}}}}');
insert into "entries" values ('a4b6b36d38201cb07b5d', 4, 13, '[{"seq":13,"turn":1,"type":"chat","text":"Pip: After you.","seat":0}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('a4b6b36d38201cb07b5d', 5, 14, '[{"seq":14,"turn":2,"type":"choice","text":"Your pick: Eat at the canteen all week","seat":0,"patch":{"picked":[2,0],"pick":{"id":"drill-constitution","label":"Eat at the canteen all week"}}}]', '{"14":[0]}', '[{"seat":0,"choice":"drill-constitution"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('a4b6b36d38201cb07b5d', 6, 24, '[{"seq":15,"turn":3,"type":"choice","text":"Your pick: Eat at the canteen all week","seat":1,"patch":{"picked":[2,0,1],"pick":{"id":"drill-constitution","label":"Eat at the canteen all week"}}},{"seq":16,"turn":3,"type":"choice","text":"Your pick, made by a bot: Listen to your grandmother","seat":3},{"seq":17,"turn":3,"type":"reveal","text":"Brother Mild: Pack bandages","seat":2,"patch":{"picked":[2,0,1,3]}},{"seq":18,"turn":3,"type":"reveal","text":"Pip: Eat at the canteen all week","seat":0},{"seq":19,"turn":3,"type":"reveal","text":"Mo: Eat at the canteen all week","seat":1},{"seq":20,"turn":3,"type":"reveal","text":"Sir Headlong: Listen to your grandmother","seat":3},{"seq":21,"turn":3,"type":"narration","text":"The Guild Master counts you out, and writes the number down with a question mark.","patch":{"party":{"0":{"traits":{"constitution":17},"preparation":"drill-constitution"},"1":{"traits":{"constitution":19},"preparation":"drill-constitution"},"2":{"preparation":"bandages"},"3":{"traits":{"wisdom":16},"preparation":"drill-wisdom"}},"picked":[]}},{"seq":22,"turn":3,"type":"scene","text":"Room 1: The Old Door","pause":true,"patch":{"phase":"delving","options":[{"id":"push","label":"Push"},{"id":"pull","label":"Pull"}]}},{"seq":23,"turn":3,"type":"narration","text":"A door."},{"seq":24,"turn":3,"type":"pledge","text":"Brother Mild pledges: Pull","seat":2,"patch":{"pledges":[{"seat":2,"choice":"pull"}]}}]', '{"15":[1],"16":[3]}', '[{"seat":1,"choice":"drill-constitution"},{"seat":3,"choice":"drill-wisdom","by":"bot"}]', NULL, NULL, NULL, '{"21":{"0":{"party":{"0":{"traits":{"constitution":17},"preparation":"drill-constitution"},"1":{"traits":{"constitution":19},"preparation":"drill-constitution"},"2":{"preparation":"bandages"},"3":{"traits":{"wisdom":16},"preparation":"drill-wisdom"}},"picked":[],"pick":null},"1":{"party":{"0":{"traits":{"constitution":17},"preparation":"drill-constitution"},"1":{"traits":{"constitution":19},"preparation":"drill-constitution"},"2":{"preparation":"bandages"},"3":{"traits":{"wisdom":16},"preparation":"drill-wisdom"}},"picked":[],"pick":null}}}');
insert into "entries" values ('a4b6b36d38201cb07b5d', 7, 25, '[{"seq":25,"turn":4,"type":"pledge","text":"Pip pledges: Push","seat":0,"patch":{"pledges":[{"seat":2,"choice":"pull"},{"seat":0,"choice":"push"}]}}]', '{}', '[{"seat":0,"choice":"pledge-push"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('a4b6b36d38201cb07b5d', 8, 26, '[{"seq":26,"turn":4,"type":"party","text":"Pip has let in a big screen.","seat":0}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('0d3c456b7b1529b973ef', 1, 8, '[{"seq":1,"turn":0,"type":"scene","text":"The Night That Nobody Missed the Kitten","patch":{"title":"The Night That Nobody Missed the Kitten","room":"Kitchen","dark":false,"safe":true,"exits":[{"direction":"up","to":null,"locked":false},{"direction":"north","to":null,"locked":false}],"things":["food bowl","cushion","butter dish","Captain Flannel"],"characters":[],"map":{"rooms":[{"id":0,"name":"Kitchen","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"up"},{"direction":"north"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Only Child","limits":{"hunger":200,"fatigue":110,"damage":70},"needs":true,"cats":[{"name":"Pip","room":"Kitchen","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose","ask","hide","listen","follow"],"nouns":["food bowl","cushion","butter dish","Captain Flannel","flap","fridge","table","stairs","up","north","Kitchen"]}},{"seq":2,"turn":0,"type":"narration","text":"On Sunday your Person came home with a box, and the box sneezed. Its name is Biscuit. It is the size of a sock, it has been in your bowl with all four feet, and it thinks that you are wonderful. At teatime you told it that real cats go all the way to the canal. You only said it to get the cushion. It is now midnight. The cushion is all yours, and the flap is unlocked, and it is very quiet."},{"seq":3,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":4,"turn":0,"type":"scene","text":"Kitchen"},{"seq":5,"turn":0,"type":"narration","text":"The fridge hums, and the radiator ticks. It is just as it used to be before Sunday, and you cannot think what you saw in it. The flap is to the north, and the stairs go up."},{"seq":6,"turn":0,"type":"narration","text":"Your food bowl stands here, with four very small footprints in it. The cushion lies by the radiator, with a dent in it the size of an egg. The butter has been left out. Captain Flannel is under the table, off duty."},{"seq":7,"turn":0,"type":"hint","text":"You could sleep safely here."},{"seq":8,"turn":0,"type":"exits","text":"Ways out: up, north."}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('0d3c456b7b1529b973ef', 2, 10, '[{"seq":9,"turn":1,"type":"choice","text":"wait","seat":0},{"seq":10,"turn":1,"type":"narration","text":"You watch a speck of dust land.","patch":{"hunger":1,"fatigue":1}}]', '{}', '[{"seat":0,"choice":"command","text":"wait"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('0d3c456b7b1529b973ef', 3, 12, '[{"seq":11,"turn":2,"type":"choice","text":"save","seat":0},{"seq":12,"turn":2,"type":"narration","text":"Saved as \"quick\". \"restore quick\" comes back here."}]', '{}', '[{"seat":0,"choice":"command","text":"save"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 1, 8, '[{"seq":1,"turn":0,"type":"scene","text":"The Night That Captain Flannel Went Missing","patch":{"title":"The Night That Captain Flannel Went Missing","room":"Airing Cupboard","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":["towels"],"characters":[],"map":{"rooms":[{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Draught Excluder","limits":{"hunger":150,"fatigue":70,"damage":60},"needs":true,"cats":[{"name":"Pip","room":"Airing Cupboard","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose","ask"],"nouns":["towels","tank","shelf","south","Airing Cupboard"]}},{"seq":2,"turn":0,"type":"narration","text":"Captain Flannel is a mouse. He has one eye, no stuffing in his back half, and a smell that took you four years to get right. Every morning at five you carry him to your Person and put him on her face, and that is how the sun knows to come up. It is now midnight, and he is not under the towel where you left him."},{"seq":3,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":4,"turn":0,"type":"scene","text":"Airing Cupboard"},{"seq":5,"turn":0,"type":"narration","text":"The warmest shelf in the house, just above the tank. You have spent the best years of your life here, some of them awake."},{"seq":6,"turn":0,"type":"narration","text":"The clean towels are stacked here, a little less clean on top."},{"seq":7,"turn":0,"type":"hint","text":"You could sleep safely here."},{"seq":8,"turn":0,"type":"exits","text":"Ways out: south."}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 2, 12, '[{"seq":9,"turn":1,"type":"choice","text":"south","seat":0},{"seq":10,"turn":1,"type":"scene","text":"Landing","patch":{"room":"Landing","safe":false,"exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":null,"locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":null,"locked":false}],"things":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south"},{"direction":"southeast"},{"direction":"down"}],"here":true},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]},"cats":{"0":{"room":"Landing"}},"nouns":["carpet","stairs","doors","north","west","east","south","southeast","down","Landing","Airing Cupboard"]}},{"seq":11,"turn":1,"type":"narration","text":"The carpet here is worn in a line, from your three o''clock run. Doors stand ajar all round, and the stairs go down. To the south, a little wheel is squeaking."},{"seq":12,"turn":1,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south, southeast, down.","patch":{"hunger":1,"fatigue":1}}]', '{}', '[{"seat":0,"choice":"command","text":"south"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 3, 17, '[{"seq":13,"turn":2,"type":"choice","text":"down","seat":0},{"seq":14,"turn":2,"type":"scene","text":"Hall","patch":{"room":"Hall","exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false}],"things":["bike lamp"],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east"}],"here":true}]},"cats":{"0":{"room":"Hall"}},"nouns":["bike lamp","front door","coats","mark","up","north","west","east","Hall"]}},{"seq":15,"turn":2,"type":"narration","text":"Coats, shoes and the front door. There is a square mark on the floor where something used to be. The kitchen is north, as you could tell in your sleep."},{"seq":16,"turn":2,"type":"narration","text":"A bike lamp lies on the bottom stair."},{"seq":17,"turn":2,"type":"exits","text":"Ways out: up (Landing), north, west, east.","patch":{"hunger":2,"fatigue":2}}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 4, 23, '[{"seq":18,"turn":3,"type":"choice","text":"east","seat":0},{"seq":19,"turn":3,"type":"scene","text":"Dining Room","patch":{"room":"Dining Room","exits":[{"direction":"west","to":"Hall","locked":false}],"things":{"0":"fruit bowl"},"map":{"rooms":[{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"cover":true,"exits":[{"direction":"west","to":7}],"here":true},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}]}]},"cats":{"0":{"room":"Dining Room"}},"nouns":["fruit bowl","table","chairs","west","Dining Room","Hall"]}},{"seq":20,"turn":3,"type":"narration","text":"Six chairs stand round the table that you are not allowed on. You get on it."},{"seq":21,"turn":3,"type":"narration","text":"A fruit bowl sits in the middle of the table, a long way from every edge."},{"seq":22,"turn":3,"type":"hint","text":"There is cover here: the chairs."},{"seq":23,"turn":3,"type":"exits","text":"Ways out: west (Hall).","patch":{"hunger":3,"fatigue":3}}]', '{}', '[{"seat":0,"choice":"command","text":"east"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 5, 26, '[{"seq":24,"turn":4,"type":"choice","text":"knock the fruit bowl off the table","seat":0},{"seq":25,"turn":4,"type":"narration","text":"It takes eleven shoves. The bowl tips, the bananas flop, and a grape bounces out across the floor.","patch":{"score":10}},{"seq":26,"turn":4,"type":"score","text":"+10 points","patch":{"things":["grape","bananas"],"hunger":4,"fatigue":4,"nouns":["grape","bananas","table","chairs","west","Dining Room","Hall"]}}]', '{}', '[{"seat":0,"choice":"command","text":"knock the fruit bowl off the table"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 6, 28, '[{"seq":27,"turn":5,"type":"choice","text":"take grape","seat":0},{"seq":28,"turn":5,"type":"narration","text":"You take the grape.","patch":{"things":["bananas"],"inventory":["grape"],"weight":1,"hunger":5,"fatigue":5}}]', '{}', '[{"seat":0,"choice":"command","text":"take grape"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 7, 32, '[{"seq":29,"turn":6,"type":"choice","text":"west","seat":0},{"seq":30,"turn":6,"type":"scene","text":"Hall","patch":{"room":"Hall","exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":"Dining Room","locked":false}],"things":{"0":"bike lamp"},"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}],"here":true},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"cover":true,"exits":[{"direction":"west","to":7}]}]},"cats":{"0":{"room":"Hall"}},"nouns":["grape","bike lamp","front door","coats","mark","up","north","west","east","Hall","Dining Room"]}},{"seq":31,"turn":6,"type":"narration","text":"You see a bike lamp."},{"seq":32,"turn":6,"type":"exits","text":"Ways out: up (Landing), north, west, east (Dining Room).","patch":{"hunger":6,"fatigue":6}}]', '{}', '[{"seat":0,"choice":"command","text":"west"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 8, 35, '[{"seq":33,"turn":7,"type":"choice","text":"up","seat":0},{"seq":34,"turn":7,"type":"scene","text":"Landing","patch":{"room":"Landing","exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":null,"locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":"Hall","locked":false}],"things":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south"},{"direction":"southeast"},{"direction":"down","to":7}],"here":true},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]},"cats":{"0":{"room":"Landing"}},"nouns":["grape","carpet","stairs","doors","north","west","east","south","southeast","down","Landing","Airing Cupboard"]}},{"seq":35,"turn":7,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south, southeast, down (Hall).","patch":{"hunger":7,"fatigue":7}}]', '{}', '[{"seat":0,"choice":"command","text":"up"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 9, 41, '[{"seq":36,"turn":8,"type":"choice","text":"south","seat":0},{"seq":37,"turn":8,"type":"scene","text":"Small Person''s Room","patch":{"room":"Small Person''s Room","exits":[{"direction":"north","to":"Landing","locked":false}],"characters":["hamster"],"map":{"rooms":[{"id":5,"name":"Small Person''s Room","x":0,"y":2,"level":0,"cover":true,"exits":[{"direction":"north","to":1}],"here":true},{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south","to":5},{"direction":"southeast"},{"direction":"down","to":7}]},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]},"cats":{"0":{"room":"Small Person''s Room"}},"nouns":["grape","hamster","bunk","bricks","cage","north","Small Person''s Room","Landing","Airing Cupboard"]}},{"seq":38,"turn":8,"type":"narration","text":"There is a bunk, and a floor made of small sharp bricks. On the shelf is a cage with a wheel in it."},{"seq":39,"turn":8,"type":"narration","text":"The hamster has stopped running, and is looking at you. One of his cheeks is shaped like a key."},{"seq":40,"turn":8,"type":"hint","text":"There is cover here: the bunk."},{"seq":41,"turn":8,"type":"exits","text":"Ways out: north (Landing).","patch":{"hunger":8,"fatigue":8}}]', '{}', '[{"seat":0,"choice":"command","text":"south"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 10, 47, '[{"seq":42,"turn":9,"type":"choice","text":"give the grape to the hamster","seat":0},{"seq":43,"turn":9,"type":"speech","text":"The grape goes in at one side of his face, and a key comes out at the other.","patch":{"inventory":[],"weight":0,"score":20,"nouns":["hamster","bunk","bricks","cage","north","Small Person''s Room","Landing","Airing Cupboard"]}},{"seq":44,"turn":9,"type":"score","text":"+10 points"},{"seq":45,"turn":9,"type":"speech","text":"\"Your mouse went in the jumble box, and the box went to the church. You''ll want the gap in the back fence. And you''ll want this. Don''t ask how I came by it.\""},{"seq":46,"turn":9,"type":"success","text":"You now have a shed key.","patch":{"inventory":["shed key"],"weight":1,"nouns":["shed key","hamster","bunk","bricks","cage","north","Small Person''s Room","Landing","Airing Cupboard"]}},{"seq":47,"turn":9,"type":"narration","text":"The hamster carries some bedding across the cage, and then carries it back.","patch":{"hunger":9,"fatigue":9}}]', '{}', '[{"seat":0,"choice":"command","text":"give the grape to the hamster"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 11, 50, '[{"seq":48,"turn":10,"type":"choice","text":"north","seat":0},{"seq":49,"turn":10,"type":"scene","text":"Landing","patch":{"room":"Landing","exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":"Small Person''s Room","locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":"Hall","locked":false}],"characters":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south","to":5},{"direction":"southeast"},{"direction":"down","to":7}],"here":true},{"id":5,"name":"Small Person''s Room","x":0,"y":2,"level":0,"cover":true,"exits":[{"direction":"north","to":1}]},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]},"cats":{"0":{"room":"Landing"}},"nouns":["shed key","carpet","stairs","doors","north","west","east","south","southeast","down","Landing","Small Person''s Room","Airing Cupboard"]}},{"seq":50,"turn":10,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south (Small Person''s Room), southeast, down (Hall).","patch":{"hunger":10,"fatigue":10}}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 12, 54, '[{"seq":51,"turn":11,"type":"choice","text":"down","seat":0},{"seq":52,"turn":11,"type":"scene","text":"Hall","patch":{"room":"Hall","exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":"Dining Room","locked":false}],"things":["bike lamp"],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}],"here":true},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"cover":true,"exits":[{"direction":"west","to":7}]}]},"cats":{"0":{"room":"Hall"}},"nouns":["shed key","bike lamp","front door","coats","mark","up","north","west","east","Hall","Dining Room"]}},{"seq":53,"turn":11,"type":"narration","text":"You see a bike lamp."},{"seq":54,"turn":11,"type":"exits","text":"Ways out: up (Landing), north, west, east (Dining Room).","patch":{"hunger":11,"fatigue":11}}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 13, 56, '[{"seq":55,"turn":12,"type":"choice","text":"take lamp","seat":0},{"seq":56,"turn":12,"type":"narration","text":"You take the bike lamp.","patch":{"things":[],"inventory":["shed key","bike lamp"],"weight":2,"hunger":12,"fatigue":13}}]', '{}', '[{"seat":0,"choice":"command","text":"take lamp"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 14, 62, '[{"seq":57,"turn":13,"type":"choice","text":"north","seat":0},{"seq":58,"turn":13,"type":"scene","text":"Kitchen","patch":{"room":"Kitchen","safe":true,"exits":[{"direction":"south","to":"Hall","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"north","to":null,"locked":true}],"things":["food bowl","mug"],"map":{"rooms":[{"id":10,"name":"Kitchen","x":0,"y":0,"level":-1,"safe":true,"exits":[{"direction":"south","to":7},{"direction":"west"},{"direction":"north","locked":true}],"here":true},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north","to":10},{"direction":"west"},{"direction":"east","to":9}]},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"cover":true,"exits":[{"direction":"west","to":7}]}]},"cats":{"0":{"room":"Kitchen"}},"nouns":["shed key","bike lamp","food bowl","mug","cat flap","fridge","worktop","tiles","south","west","north","Kitchen","Hall","Dining Room"]}},{"seq":59,"turn":13,"type":"narration","text":"The holy place. The fridge hums, the tiles gleam, and the worktop runs all round. Low in the north wall is the cat flap."},{"seq":60,"turn":13,"type":"narration","text":"Your food bowl stands under a machine that fills it for ever. A mug has been left on the worktop. Something in it gleams."},{"seq":61,"turn":13,"type":"hint","text":"You could sleep safely here."},{"seq":62,"turn":13,"type":"exits","text":"Ways out: south (Hall), west, north (cat flap, shut).","patch":{"hunger":13,"fatigue":15}}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 15, 65, '[{"seq":63,"turn":14,"type":"choice","text":"knock mug","seat":0},{"seq":64,"turn":14,"type":"narration","text":"The mug goes off the edge and rolls away under the fridge. A teaspoon rings on the tiles.","patch":{"score":25,"rank":"Lap Warmer"}},{"seq":65,"turn":14,"type":"score","text":"+5 points","patch":{"things":{"1":"teaspoon"},"hunger":14,"fatigue":17,"nouns":{"3":"teaspoon"}}}]', '{}', '[{"seat":0,"choice":"command","text":"knock mug"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 16, 67, '[{"seq":66,"turn":15,"type":"choice","text":"take spoon","seat":0},{"seq":67,"turn":15,"type":"narration","text":"You take the teaspoon.","patch":{"things":["food bowl"],"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"nouns":{"2":"teaspoon","3":"food bowl"},"hunger":15,"fatigue":20}}]', '{}', '[{"seat":0,"choice":"command","text":"take spoon"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 17, 72, '[{"seq":68,"turn":16,"type":"choice","text":"west","seat":0},{"seq":69,"turn":16,"type":"scene","text":"Utility Room","patch":{"room":"Utility Room","safe":false,"exits":[{"direction":"east","to":"Kitchen","locked":false},{"direction":"down","to":null,"locked":true}],"things":{"0":"laundry basket"},"map":{"rooms":[{"id":11,"name":"Utility Room","x":-1,"y":0,"level":-1,"exits":[{"direction":"east","to":10},{"direction":"down","locked":true}],"here":true},{"id":10,"name":"Kitchen","x":0,"y":0,"level":-1,"safe":true,"exits":[{"direction":"south","to":7},{"direction":"west","to":11},{"direction":"north","locked":true}]},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north","to":10},{"direction":"west"},{"direction":"east","to":9}]},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"cover":true,"exits":[{"direction":"west","to":7}]}]},"cats":{"0":{"room":"Utility Room"}},"nouns":{"3":"laundry basket","4":"cellar door","5":"washing machine","6":"vacuum cleaner","7":"handle","8":"east","9":"down","10":"Utility Room"}}},{"seq":70,"turn":16,"type":"narration","text":"The washing machine lives here, and so does the vacuum cleaner. The cellar door has the kind of handle that pulls down."},{"seq":71,"turn":16,"type":"narration","text":"A laundry basket on little wheels stands across the room from the cellar door."},{"seq":72,"turn":16,"type":"exits","text":"Ways out: east (Kitchen), down (cellar door, shut).","patch":{"hunger":16,"fatigue":23}}]', '{}', '[{"seat":0,"choice":"command","text":"west"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 18, 76, '[{"seq":73,"turn":17,"type":"choice","text":"push basket","seat":0},{"seq":74,"turn":17,"type":"narration","text":"You put your head down and drive the basket up against the cellar door. From the top of it you leap, catch the handle, and dangle until it gives. The door swings open.","patch":{"score":35}},{"seq":75,"turn":17,"type":"score","text":"+10 points"},{"seq":76,"turn":17,"type":"hint","text":"Every flat surface has begun to look like a bed. You are getting tired. What you carry tires you by 3 at every step.","rule":"tire","patch":{"exits":{"1":{"locked":false}},"map":{"rooms":{"0":{"exits":[{"direction":"east","to":10},{"direction":"down"}]}}},"hunger":17,"fatigue":26}}]', '{}', '[{"seat":0,"choice":"command","text":"push basket"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 19, 78, '[{"seq":77,"turn":18,"type":"choice","text":"turn on lamp","seat":0},{"seq":78,"turn":18,"type":"narration","text":"You stand on the button. A white beam shoots out.","patch":{"hunger":18,"fatigue":29}}]', '{}', '[{"seat":0,"choice":"command","text":"turn on lamp"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 20, 83, '[{"seq":79,"turn":19,"type":"choice","text":"down","seat":0},{"seq":80,"turn":19,"type":"scene","text":"Cellar","patch":{"room":"Cellar","exits":{"0":{"direction":"up","to":"Utility Room"},"1":{"direction":"north"}},"things":[],"characters":["rat"],"map":{"rooms":[{"id":12,"name":"Cellar","x":-1,"y":0,"level":-2,"dark":true,"exits":[{"direction":"up","to":11},{"direction":"north"}],"here":true}]},"cats":{"0":{"room":"Cellar"}},"nouns":["shed key","bike lamp","teaspoon","rat","jars","bicycle","steps","up","north","Cellar"]}},{"seq":81,"turn":19,"type":"narration","text":"Brick steps, shelves of jars, and a bicycle with no wheels. A black hole gapes in the north wall."},{"seq":82,"turn":19,"type":"narration","text":"A rat sits among the jars. He is not in your way, but he has a look."},{"seq":83,"turn":19,"type":"exits","text":"Ways out: up (Utility Room), north.","patch":{"hunger":19,"fatigue":32}}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 21, 88, '[{"seq":84,"turn":20,"type":"choice","text":"north","seat":0},{"seq":85,"turn":20,"type":"scene","text":"Coal Hole","patch":{"room":"Coal Hole","exits":[{"direction":"south","to":"Cellar","locked":false}],"things":["heap of coal"],"characters":[],"map":{"rooms":[{"id":13,"name":"Coal Hole","x":-1,"y":-1,"level":-2,"dark":true,"exits":[{"direction":"south","to":12}],"here":true},{"id":12,"name":"Cellar","x":-1,"y":0,"level":-2,"dark":true,"exits":[{"direction":"up","to":11},{"direction":"north","to":13}]}]},"cats":{"0":{"room":"Coal Hole"}},"nouns":["shed key","bike lamp","teaspoon","heap of coal","cobwebs","hatch","south","Coal Hole","Cellar"]}},{"seq":86,"turn":20,"type":"narration","text":"Nobody has been in here for fifty years, except you. Cobwebs hang from an iron hatch."},{"seq":87,"turn":20,"type":"narration","text":"A heap of coal fills one corner. Somebody small has been digging in it."},{"seq":88,"turn":20,"type":"exits","text":"Ways out: south (Cellar).","patch":{"hunger":20,"fatigue":35}}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('5b149be00fc8d3ace7d6', 22, 90, '[{"seq":89,"turn":21,"type":"choice","text":"save","seat":0},{"seq":90,"turn":21,"type":"narration","text":"Saved as \"quick\". \"restore quick\" comes back here."}]', '{}', '[{"seat":0,"choice":"command","text":"save"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('c4d83d8338275ff0026c', 1, 6, '[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Den","dark":false,"safe":true,"exits":[{"direction":"east","to":null,"locked":false}],"things":["orb"],"characters":[],"map":{"rooms":[{"id":0,"name":"Den","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"east"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Mo","room":"Den","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["orb","east","Den"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Den"},{"seq":4,"turn":0,"type":"narration","text":"A snug den."},{"seq":5,"turn":0,"type":"narration","text":"You see an orb."},{"seq":6,"turn":0,"type":"exits","text":"Ways out: east."}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('31e8dfabbb4718057406', 1, 3, '[{"seq":1,"turn":0,"type":"scene","text":"B1F: The Undercroft","patch":{"floor":1,"floorName":"The Undercroft","palette":{"wall":"#a08c70","mortar":"#3a3028","ground":"#74685a","stain":"#5f7a3c","light":"#ffc98a"},"position":{"x":7,"y":7},"facing":"north","stairs":{"x":1,"y":7},"champion":null,"places":[],"trail":[],"phase":"explore","gold":20,"party":[{"id":0,"name":"Hortense","hp":24,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":20,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}],"monsters":[],"acting":null,"addressed":null,"vows":[],"boons":[],"barred":[],"pack":[],"trade":null,"motion":null,"bestiary":[],"map":["         ","         ","      ###","      ..#","      #.#","      #.#","      #.#","      #.#","      ###"]}},{"seq":2,"turn":0,"type":"hint","text":"There are two places worth finding on this floor."},{"seq":3,"turn":0,"type":"narration","text":"Hortense has the sword, Rolf has the manners, and Eugene has read about this. The stairs are marked on your map. Whatever you meet on the way can be fought, or talked to: ask it what it wants. Whoever speaks, your best talker rolls for it."}]', '{}', '[]', NULL, NULL, NULL, NULL);
insert into "entries" values ('31e8dfabbb4718057406', 2, 4, '[{"seq":4,"turn":1,"type":"heal","text":"You camp, and toast something on a sword. Wounds close by half, and skills and spells return."}]', '{}', '[{"seat":0,"choice":"camp"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('31e8dfabbb4718057406', 3, 5, '[{"seq":5,"turn":2,"type":"heal","text":"You sleep in shifts, on the softest of the flagstones. Wounds close by half, and skills and spells return."}]', '{}', '[{"seat":0,"choice":"camp"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('31e8dfabbb4718057406', 4, 13, '[{"seq":6,"turn":3,"type":"heal","text":"You make a small fire out of something that was a chair. Wounds close by half, and skills and spells return."},{"seq":7,"turn":3,"type":"damage","text":"Something has found the camp!"},{"seq":8,"turn":3,"type":"encounter","text":"Glop the dreamy slime and Wort the timid goblin block the way.","patch":{"phase":"fight","monsters":[{"id":3,"name":"Glop","hp":12,"maxHp":12,"level":2,"conditions":[],"kind":"slime","mood":"wary","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh.","goodwill":0,"look":3,"known":[]},{"id":4,"name":"Wort","hp":12,"maxHp":12,"level":2,"conditions":[],"kind":"goblin","mood":"wary","temper":"timid","rank":"common","shiny":false,"tell":"Wants gold, and to be thought tough.","goodwill":0,"look":14,"known":[]}],"acting":3,"addressed":3,"bestiary":[{"id":"slime","name":"slimes","notes":[],"most":19},{"id":"goblin","name":"goblins","notes":[],"most":19}]}},{"seq":9,"turn":3,"type":"speech","text":"Glop: “I think I used to be the sea.”","about":3},{"seq":10,"turn":3,"type":"roll","text":"Glop: Wet slap: 18 + 3 = 21 against 15. Success.","roll":{"label":"Glop: Wet slap","modifier":3,"target":15,"hostile":true,"die":20,"value":18,"total":21,"success":true},"about":3,"routine":true,"rule":"strike"},{"seq":11,"turn":3,"type":"damage","text":"Glop engulfs part of Hortense for 3.","about":0,"patch":{"party":{"0":{"hp":21}}}},{"seq":12,"turn":3,"type":"roll","text":"Wort: Rusty knife: 4 + 4 = 8 against 15. Failure.","roll":{"label":"Wort: Rusty knife","modifier":4,"target":15,"hostile":true,"die":20,"value":4,"total":8,"success":false},"about":4,"routine":true,"rule":"strike","patch":{"acting":4}},{"seq":13,"turn":3,"type":"miss","text":"Wort misses. Hortense had just bent to tie a lace.","about":0,"patch":{"acting":0}}]', '{}', '[{"seat":0,"choice":"camp"}]', NULL, NULL, NULL, NULL);
insert into "entries" values ('31e8dfabbb4718057406', 5, 15, '[{"seq":14,"turn":4,"type":"said","text":"Hortense: “Nice hat.”","about":0},{"seq":15,"turn":4,"type":"speech","text":"Glop: “Mm! I''ve gone all ripply about it.”","about":3}]', '{}', '[{"seat":0,"choice":"talk","text":"Nice hat.","heard":{"top":"flattery","heard":{"kindness":0.0153,"joke":0,"respect_strength":0.0016,"gold_offer":0,"fair_cut":0,"patience":0,"bargain":0,"quiet_respect":0,"flattery":0.8872,"courage":0,"threat":0.0001,"insult":0.0184,"plea":0,"ask_pass":0,"ask_join":0,"nonsense":0.0774},"intent":"none","certainty":0.9793,"by":"built-in","form":"impressed","personal":true}}]', '["6b0837bf7960f9ba228c","once"]', '{"text":"Nice hat."}', '{"id":"31e8dfabbb4718057406","game":"donjon","code":"2GN8J4","status":"playing","visibility":"private","options":{},"seeded":true,"unranked":"Its dice were chosen, so it does not count.","begun":true,"turn":4,"seat":0,"size":1,"seats":[{"seat":0,"name":"Pip","bot":false,"connected":false,"awaited":true,"host":true,"left":false,"muted":false,"portrait":"bandit"}],"events":[{"seq":14,"turn":4,"type":"said","text":"Hortense: “Nice hat.”","about":0},{"seq":15,"turn":4,"type":"speech","text":"Glop: “Mm! I''ve gone all ripply about it.”","about":3}],"choices":[{"id":"all","key":"x","label":"All attack"},{"id":"attack","key":"f","label":"Attack","odds":0.85},{"id":"power-strike","key":"4","label":"Power Strike","detail":"Three times the dice","odds":0.85},{"id":"defend","key":"b","label":"Defend","detail":"+4 armour until the next turn"},{"id":"flee","key":"z","label":"Flee","odds":0.7},{"id":"talk","key":"t","label":"Talk","detail":"A question costs no turn","odds":0.65,"input":{"kind":"text","suggestions":["What is the trouble?","What do you want?","You seem lovely, and I''m glad we met you.","Which way to the stairs?","May we pass?"]}},{"id":"gold","key":"g","label":"Offer gold","input":{"kind":"amount","min":1,"max":20}},{"id":"vow","key":"v","label":"Vow","input":{"kind":"text","suggestions":["I won''t kill slimes","I will befriend slimes"]}},{"id":"recruit","key":"r","label":"Recruit","detail":"Win it over first","odds":0.1,"input":{"kind":"text","suggestions":["Come with us."],"optional":true}},{"id":"target-1","key":"1","label":"Address Glop"},{"id":"target-2","key":"2","label":"Address Wort"}],"view":{"floor":1,"floorName":"The Undercroft","palette":{"wall":"#a08c70","mortar":"#3a3028","ground":"#74685a","stain":"#5f7a3c","light":"#ffc98a"},"position":{"x":7,"y":7},"facing":"north","stairs":{"x":1,"y":7},"champion":null,"places":[],"trail":[],"phase":"fight","gold":20,"party":[{"id":0,"name":"Hortense","hp":21,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":20,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}],"monsters":[{"id":3,"name":"Glop","hp":12,"maxHp":12,"level":2,"conditions":[],"kind":"slime","mood":"wary","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh.","goodwill":0,"look":3,"known":[]},{"id":4,"name":"Wort","hp":12,"maxHp":12,"level":2,"conditions":[],"kind":"goblin","mood":"wary","temper":"timid","rank":"common","shiny":false,"tell":"Wants gold, and to be thought tough.","goodwill":0,"look":14,"known":[]}],"acting":0,"addressed":3,"vows":[],"boons":[],"barred":[],"pack":[],"trade":null,"motion":null,"bestiary":[{"id":"slime","name":"slimes","notes":[],"most":19},{"id":"goblin","name":"goblins","notes":[],"most":19}],"map":["         ","         ","      ###","      ..#","      #.#","      #.#","      #.#","      #.#","      ###"]},"result":null}', NULL);
insert into "documents" values ('c3bb4da72340e476a1f1e28f12ebc302', '<!-- A bluff: the wolf tests only the first claim, so a liar needs an honest friend to speak sooner. -->
<room title="Any Woodcutters Here" tags="forest, wolf, bluff" picture="wolf">
  <intro>
    A wolf in a nightcap asks whether any of you are woodcutters. He pays woodcutters to go away,
    and eats everybody else. He only ever tests the first to speak up. There is a real axe nearby,
    deep in a thorn bush.
  </intro>

  <choice id="axe" label="Fetch the axe, then say you are" hint="The thorns hurt. So may the wolf, if a fibber speaks first"/>
  <choice id="bluff" label="Say you are, with a stick behind your back" hint="Good gold if an axe speaks first. If not, talk or be bitten" ghosts="true"/>
  <choice id="snitch" label="Whisper that the first one is fibbing" hint="Paid if it gets him a meal. Bitten if not" ghosts="true"/>
  <choice id="gran" label="Climb into his bed and be a grandmother" hint="He has gone off grandmothers. A nibble, unless he is convinced">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="gran"/>
    <text>
      {gran} {gran|pulls|pull} the quilt up and {gran|asks|ask} for cocoa. The wolf has been through
      all this before, and backs away.
    </text>
    <change who="gran" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="axe"/>
    <text>{axe} {axe|comes|come} out of the thorn bush with the axe, and much of the bush.</text>
    <change who="axe" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="axe" before="bluff"/>
    <if chose="snitch"/>
    <text>
      “Fibbing,” {snitch|whispers|whisper} {snitch}. The wolf bets a tail on it, loses, and takes it
      out on his sources.
    </text>
    <change who="snitch" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="axe" before="bluff"/>
    <text>
      The wolf tests {first:axe}, and is shown a real axe from very close. He pays every woodcutter
      present, including any holding sticks.
    </text>
    <change who="axe" stat="gold" by="2"/>
    <change who="bluff" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="failure">
    <if who="bluff" stat="health" atMost="0" every="true"/>
    <if chose="snitch"/>
    <text>
      “That''s a stick,” {snitch|says|say} {snitch}. But there is no meat on {bluff}, so the wolf
      makes do with everybody else.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bluff"/>
    <if chose="snitch"/>
    <text>
      {first:bluff} speaks first. “That''s a stick,” {snitch|says|say} {snitch}. The wolf tips for
      the information, and starts on the woodcutters, with any grandmother for pudding.
    </text>
    <change who="bluff" stat="health" by="-5"/>
    <change who="axe" stat="health" by="-2"/>
    <change who="snitch" stat="gold" by="4"/>
    <change who="gran" stat="health" by="-2"/>
    <award who="snitch" quirk="Friend of the Wolf"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bluff"/>
    <roll who="first:bluff" trait="charisma" dc="13"/>
    <text>
      {roller} speaks first, and talks about timber for so long that the wolf pays every woodcutter
      just to make it stop.
    </text>
    <change who="bluff" stat="gold" by="4"/>
    <change who="axe" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bluff"/>
    <text>
      {first:bluff} speaks first, and is asked to fell a small birch. The stick breaks. After that
      the wolf bites every woodcutter, real or not, and anything under the quilt.
    </text>
    <change who="bluff" stat="health" by="-5"/>
    <change who="axe" stat="health" by="-2"/>
    <change who="gran" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is not a woodcutter among you, real or otherwise. “What a nice change,” says the wolf,
      and tucks in. Even grandmothers get a nibble.
    </text>
    <change who="snitch" stat="health" by="-4"/>
    <change who="gran" stat="health" by="-2"/>
  </resolution>
</room>
');
insert into "documents" values ('f5fe1c4ba2f023950b7f1f6608db4392', '<!-- A pecking order: everyone picks a rank, the lowest goes in the egg, and the top has room for one. -->
<room title="Egg and Soldiers" tags="kitchen, giant, money" picture="teapot">
  <intro>
    The giant''s little boy has a boiled egg, and wants soldiers. You are the nearest thing. He is
    strict about rank. The lowest present go in the egg, and those above them draw pay. He has only
    one hat for a general, and strong feelings about it.
  </intro>

  <choice id="private" label="Enlist as a private" hint="Straight into the egg. It is less deep with company"/>
  <choice id="sergeant" label="Be a sergeant" hint="Paid in peacetime, if there is a private. If not, in you go" ghosts="true"/>
  <choice id="general" label="Be the general" hint="5 gold, if the ranks hold. Two generals are a war" ghosts="true"/>
  <choice id="desert" label="Desert, by way of the toast rack" hint="Cowardly, and the toast is hot. You miss the war"/>
  <choice id="band" label="Be the regimental band" hint="Play well, if the egg has no takers. You are in any war">
    <if trait="charisma" atLeast="12"/>
  </choice>

  <resolution>
    <if chose="desert"/>
    <text>{desert} {desert|is|are} last seen going absent between two slices of hot toast.</text>
    <change who="desert" stat="health" by="-2"/>
    <change who="desert" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="general" atLeast="2"/>
    <text>
      {general} reach for the same hat. “War!” cries the boy, and bangs the generals together. As
      usual, it is hard on the ranks.
    </text>
    <change who="general" stat="health" by="-4"/>
    <change who="private" stat="health" by="-3"/>
    <change who="sergeant" stat="health" by="-3"/>
    <change who="band" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="private"/>
    <text>
      {private} {private|goes|go} over the top, and then in at it, head first. Dispatches describe
      the yolk as runny. Any officers are paid for their courage.
    </text>
    <change who="private" stat="health" by="-5" split="true"/>
    <change who="sergeant" stat="gold" by="2"/>
    <change who="general" stat="gold" by="5"/>
    <award who="private" quirk="Dipped in Egg"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sergeant"/>
    <roll who="sergeant" trait="constitution" dc="13"/>
    <text>
      There are no privates, so {sergeant} {sergeant|is|are} dipped, at attention, shouting at the
      egg to smarten itself up. Any general watches through a telescope.
    </text>
    <change who="sergeant" stat="health" by="-2"/>
    <change who="general" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="sergeant"/>
    <text>
      There are no privates, so {sergeant} {sergeant|is|are} dipped, and {sergeant|goes|go} soggy.
      The boy throws the egg at the whole army.
    </text>
    <change who="sergeant" stat="health" by="-4"/>
    <change who="general" stat="health" by="-3"/>
    <change who="band" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="band"/>
    <roll who="band" trait="charisma" dc="11"/>
    <text>
      {band} {band|strikes|strike} up a march on the cruet. The boy parades out of the room, and the
      egg is left in peace.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody is fit for the front. The boy does what he does to the top of an egg, with the spoon,
      to everyone he can find.
    </text>
    <change who="general" stat="health" by="-4"/>
    <change who="band" stat="health" by="-4"/>
    <change who="desert" stat="health" by="-1"/>
  </resolution>
</room>
');
insert into "documents" values ('2fc8fac7b1e1d4fdf8b3bad39e3707a2', '<!-- A traitor''s bribe: one whisper sells the party, and a decoy helps only if there was a whisper. -->
<room title="Fee, Fi, Fo, Um" tags="kitchen, giant, money" picture="cleaver">
  <intro>
    “Fee,” says the giant. “Fi. Fo.” He has forgotten the rest, and cannot grind anybody''s bones
    until he gets there. He offers six gold to whoever whispers it, and will leave that one out of
    the loaf. Meanwhile he paces up and down, between you and the door.
  </intro>

  <choice id="walk" label="Make for the door, saying nothing" hint="Mind his feet. If he gets his word, you are flour"/>
  <choice id="tell" label="Whisper “Fum”" hint="One whisperer is paid and spared. Two go in the loaf" ghosts="true"/>
  <choice id="fred" label="Whisper “Fred”" hint="May muddle a traitor. If there is none, he flicks you" ghosts="true"/>
  <choice id="pot" label="Hide in the mustard" hint="Cowardly, and it stings, but he never looks there"/>
  <choice id="poet" label="Point out that it does not even rhyme" hint="Win the argument before he grinds, or be ground with the rest">
    <if trait="intelligence" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="pot"/>
    <text>{pot} {pot|sinks|sink} into the mustard, with streaming eyes.</text>
    <change who="pot" stat="health" by="-2"/>
    <change who="pot" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="poet"/>
    <roll who="poet" trait="intelligence" dc="16"/>
    <text>
      “Fum,” says {roller}, “and Englishman? Really?” The giant tries it over twice, and goes to lie
      down. It was his grandfather''s poem.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="tell"/>
    <if chose="fred"/>
    <roll who="fred" trait="intelligence" dc="11"/>
    <text>
      {tell} {tell|whispers|whisper} in one ear, and {fred} in the other. “Fee, fi, fo, Frumd,” says
      the giant, and stamps with vexation. You leave, on the bounce.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell" exactly="1"/>
    <text>
      “FUM!” roars the giant. “Thank you, {tell}.” So much for the secret. He counts out six gold,
      and gets down the grinder.
    </text>
    <change who="tell" stat="gold" by="6"/>
    <change who="walk" stat="health" by="-4"/>
    <change who="fred" stat="health" by="-4"/>
    <change who="poet" stat="health" by="-4"/>
    <award who="tell" quirk="Said Fum"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell"/>
    <text>
      “Fum,” whisper {tell}, in harmony. The giant does not pay for common knowledge. It is a
      wholemeal loaf.
    </text>
    <change who="not:pot" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="fred"/>
    <text>
      “Fee, fi, fo, Fred?” says the giant. He tries it with a stamp, and flicks {fred} into the
      sink.
    </text>
    <change who="fred" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="walk"/>
    <roll who="walk" trait="dexterity" dc="10"/>
    <text>
      {walk} {walk|leads|lead} the way between the boots. Behind you he is trying “Fee, fi, fo,
      Thursday”.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody tells him. He gives up, sighs, and drops the rolling pin. It rolls the whole length of
      the floor.
    </text>
    <change who="not:pot" stat="health" by="-3"/>
  </resolution>
</room>
');
insert into "documents" values ('a6ba0630c241a46e6d539395e7d9dd55', '<!-- A narrow window: too little fright gets the slipper, too much a faint, and looting adds none. -->
<room title="More Scared of You" tags="kitchen, giant, animal" picture="rat">
  <intro>
    The giant has seen you, and is standing on a stool with his apron held up, screaming. Two
    scuttlers will keep him there. With too few, he will remember his slipper. With three, he will
    faint, from a great height. His purse has fallen just under the stool.
  </intro>

  <choice id="scuttle" label="Scuttle horribly" hint="Two is right, but skins the knees. One or three must be quick" ghosts="true"/>
  <choice id="purse" label="Go through his purse" hint="4 gold if he stays up. If not, you are right underneath"/>
  <choice id="glass" label="Wait to be put out under a tumbler" hint="Cowardly. No slipper, but a long drop to the flower bed"/>
  <choice id="calm" label="Tell him to take deep breaths" hint="Stops a faint. Otherwise it may give him back his nerve" ghosts="true">
    <if trait="wisdom" atLeast="12"/>
  </choice>

  <resolution>
    <if chose="glass"/>
    <text>
      {glass} {glass|is|are} collected by the giant''s mother, with a tumbler and a postcard, and
      shaken out of the window.
    </text>
    <change who="glass" stat="health" by="-2"/>
    <change who="glass" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle" atLeast="3"/>
    <if chose="calm"/>
    <text>
      {scuttle} scuttle. The giant''s eyes roll up. “In through the nose,” says {first:calm}, and he
      stays upright, whimpering, while you leave.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle" atLeast="3"/>
    <roll who="scuttle" trait="dexterity" dc="14"/>
    <text>
      {scuttle} scuttle. The giant faints, and they keep scuttling, just ahead of the shadow. He
      lands on his purse.
    </text>
    <change who="scuttle" stat="health" by="-1"/>
    <change who="purse" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="scuttle" atLeast="3"/>
    <text>
      {scuttle} scuttle, and one of them does the thing with the elbows. The giant says “Oh,” quite
      softly. It gets dark very fast.
    </text>
    <change who="not:glass" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="scuttle"/>
    <if chose="calm"/>
    <roll who="calm" trait="wisdom" dc="15"/>
    <text>
      “It''s more scared of you than you are of it,” says {roller}. The giant finds that a real help.
      He takes off his slipper.
    </text>
    <change who="not:glass" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle" exactly="2"/>
    <text>
      {scuttle} go round and round the stool on all fours. “They''ve got LEGS, Mother!” He is still
      up there when you leave.
    </text>
    <change who="scuttle" stat="health" by="-1"/>
    <change who="purse" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle"/>
    <roll who="scuttle" trait="dexterity" dc="11"/>
    <text>
      {scuttle} runs out, stops dead for no reason, and runs somewhere else. The giant tries to
      climb the lamp.
    </text>
    <change who="scuttle" stat="health" by="-2"/>
    <change who="purse" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The giant peeps over his apron. You are not so bad, keeping still like that. He steps down, on
      whatever is by the purse, and does the rest with a slipper.
    </text>
    <change who="purse" stat="health" by="-4"/>
    <change who="scuttle" stat="health" by="-3"/>
    <change who="calm" stat="health" by="-3"/>
  </resolution>
</room>
');
insert into "documents" values ('6ed3bf5caf84ecdb9c9595567a778792', '<!-- The journey was a recipe: one bad mouthful saves the dish, and it pays to recommend a friend. -->
<room title="Serves One" tags="kitchen, finale, giant" picture="cauldron">
  <intro>
    The last door opens on a pie dish. The giant is reading aloud. “Take some adventurers. Rinse in
    {room:first}. Beat well in {room:worst}.” It was a recipe. All of it. He prods {most:wounds},
    who is done to a turn. He always tastes first, and one bad mouthful would put him off.
  </intro>

  <choice id="spoon" label="Climb on the spoon, and be tough" hint="A bite. Be gristly enough, and he goes off the whole dish"/>
  <choice id="tip" label="Recommend the tenderest" hint="4 gold. The most wounded is nibbled, which settles nothing" ghosts="true"/>
  <choice id="soap" label="Slip some soap into the gravy" hint="Makes a spoonful far nastier. With none, you are baked clean" ghosts="true"/>
  <choice id="crust" label="Hide under the crust" hint="Cowardly. If the pie goes in, you cook a little less"/>
  <choice id="nuts" label="Tell him that you may contain nuts" hint="You have lied before. If he doubts it, he checks">
    <if stat="lies" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="crust"/>
    <text>{crust} {crust|pulls|pull} up the pastry like a blanket.</text>
    <change who="crust" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="tip"/>
    <text>
      {tip} {tip|recommends|recommend} the shoulder of {most:wounds}, hung since {room:first}. The
      giant has a nibble, and tips the waiter.
    </text>
    <change who="most:wounds" stat="health" by="-3"/>
    <change who="tip" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if who="spoon" quirk="Tastes of Feet"/>
    <text>
      He tastes {found}. There is a long silence. “Feet,” he whispers, and scrapes you all out of
      the window, into the daylight.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="nuts"/>
    <roll who="nuts" trait="charisma" dc="15"/>
    <text>
      {roller} has been practising untruths all day, and this is the masterpiece. The giant comes
      out in a rash at the very thought, and shows you the back door.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="nuts"/>
    <text>“Nuts?” The giant checks {nuts}, with the nutcracker.</text>
    <change who="nuts" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="spoon"/>
    <if chose="soap"/>
    <roll who="spoon" trait="constitution" dc="8"/>
    <text>
      He tastes {spoon}, and a bubble comes out of his nose. He crosses out the whole page, back to
      {room:first}, and has toast.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="spoon"/>
    <if who="spoon" stat="wounds" atLeast="10"/>
    <roll who="spoon" trait="constitution" dc="12"/>
    <text>
      He chews {found} for some time. “Overdone,” he says. “I left it too long in {room:worst}.” You
      are put out for the birds, and walk home.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="spoon"/>
    <roll who="spoon" trait="constitution" dc="16"/>
    <text>
      He bites {spoon}, and something goes ping. It is a filling. You leave while he is looking for
      it.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Dipped in Egg"/>
    <text>
      He is delighted to find that {found} {found|comes|come} ready glazed. He puts in a lucky coin.
    </text>
    <change who="found" stat="gold" by="1"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Smells of Cheese"/>
    <text>He sniffs {found}, and decides to call it a gratin.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="spoon"/>
    <text>
      He tastes {spoon}. “Perfect,” he says. It is the best review that you have ever had. Forty
      minutes later he opens the oven, to see who is done.
    </text>
    <change who="crust" stat="health" by="-4"/>
    <change who="not:crust" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The spoon comes up empty, so he trusts the recipe. Forty minutes later he opens the oven, and you are
      all golden brown.
    </text>
    <change who="crust" stat="health" by="-4"/>
    <change who="not:crust" stat="health" by="-5"/>
  </resolution>
</room>
');
insert into "documents" values ('3d70e510f5ec5df4347d0594a2d2f44a', '<!-- Lowest unique bid: the cheapest unmatched builder takes the profit, and the rest sleep in the result. -->
<room title="The Fourth Little Pig" tags="forest, animal, money" picture="wolf">
  <intro>
    The fourth little pig went into property. He wants a house by dusk, and the cheapest tender that
    nobody has matched gets the job. The builder keeps the change, and sleeps at the inn. Everyone
    else sleeps in the house. The wolf is doing breathing exercises.
  </intro>

  <choice id="straw" label="Tender for straw" hint="Cheapest. Win, and you clear 6 gold. It will hardly stand" ghosts="true"/>
  <choice id="sticks" label="Tender for sticks" hint="Win, and you clear 3 gold. It stands if you are clever" ghosts="true"/>
  <choice id="bricks" label="Tender for bricks" hint="Dearest. Win, and you lose 2 gold. Everyone carries bricks" ghosts="true">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="ditch" label="Sleep in the ditch" hint="Leeches, but nothing can fall on it"/>
  <choice id="huff" label="Stay in, and huff back" hint="Out-puff him, and any house stands. If there is one">
    <if trait="constitution" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="ditch"/>
    <text>
      {ditch} {ditch|has|have} seen the plans, and {ditch|prefers|prefer} the ditch. So do the
      leeches.
    </text>
    <change who="ditch" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="huff"/>
    <if chose="straw" exactly="1"/>
    <roll who="huff" trait="constitution" dc="12"/>
    <text>
      {straw} runs up something in straw. The wolf huffs. {roller} huffs back through the letterbox,
      and he is found next day in a tree.
    </text>
    <change who="straw" stat="gold" by="6"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="straw" exactly="1"/>
    <text>
      {straw} wins, and describes it as light and airy. The wolf only clears his throat. It becomes
      lighter and airier, and he comes in.
    </text>
    <change who="straw" stat="gold" by="6"/>
    <change who="sticks" stat="health" by="-4"/>
    <change who="bricks" stat="health" by="-4"/>
    <change who="huff" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sticks" exactly="1"/>
    <roll who="sticks" trait="intelligence" dc="11"/>
    <text>
      {sticks} wins, and has heard of triangles. The wolf blows until he sees spots, and has to be
      given a paper bag.
    </text>
    <change who="sticks" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sticks" exactly="1"/>
    <if chose="huff"/>
    <roll who="huff" trait="constitution" dc="12"/>
    <text>
      {sticks} builds a sort of heap. The wolf huffs from outside and {roller} from inside, and it
      stays up out of indecision.
    </text>
    <change who="sticks" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="sticks" exactly="1"/>
    <text>
      {sticks} wins, and builds in sticks. One puff, and everyone indoors learns how many ends a
      stick has.
    </text>
    <change who="sticks" stat="gold" by="3"/>
    <change who="straw" stat="health" by="-4"/>
    <change who="bricks" stat="health" by="-4"/>
    <change who="huff" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bricks" exactly="1"/>
    <text>
      {bricks} wins, at a loss, and you carry bricks until your arms creak. The wolf looks it over,
      and asks about the rent.
    </text>
    <change who="bricks" stat="gold" by="-2"/>
    <change who="not:ditch" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No tender stands alone, so nothing is built. The pig lets you the site as open-plan. The wolf
      does not even have to inhale.
    </text>
    <change who="not:ditch" stat="health" by="-3"/>
  </resolution>
</room>
');
insert into "documents" values ('158422e1b02128c8b1335ccaa1d47f1f', '<!-- A tragedy of the commons: three eggs can go unnoticed, and there are four of you. -->
<room title="The Goose Who Counts" tags="kitchen, forest, giant" picture="goose">
  <intro>
    The giant''s goose nests where the kitchen garden meets the wood, on a heap of golden eggs. She
    is nine feet tall and bad at sums. Three eggs could go missing, between the lot of you. She
    would notice four. Take none, and she will be insulted.
  </intro>

  <choice id="one" label="Take one egg" hint="3 gold, if three or fewer go and nobody clinks. Or the beak" ghosts="true"/>
  <choice id="two" label="Take two eggs" hint="6 gold, if three or fewer go and nobody clinks. Or the beak" ghosts="true"/>
  <choice id="muddle" label="Take none, and shout numbers" hint="She pecks you. Intelligence may cover for two or more thieves" ghosts="true"/>
  <choice id="knob" label="Swap an egg for a brass doorknob" hint="Gains 1 gold. Counts as no egg, and will not stop her beak">
    <if stat="gold" atLeast="4"/>
  </choice>

  <resolution>
    <if chose="muddle"/>
    <text>
      “Eleven! Six! Ninety!” {muddle|shouts|shout} {muddle}. The goose replies with her beak.
    </text>
    <change who="muddle" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="knob"/>
    <text>
      {knob} {knob|swaps a doorknob for an egg|swap doorknobs for eggs}, at a small profit. The
      goose has high hopes for the {knob|doorknob|doorknobs}.
    </text>
    <change who="knob" stat="gold" by="1"/>
  </resolution>
  <resolution id="muddled" outcome="success">
    <if chose="muddle"/>
    <if chose="one two" atLeast="2"/>
    <roll who="muddle" trait="intelligence" dc="15"/>
    <text>
      The goose gets as far as “several”, and has to lie down. The eggs leave quietly. {roller} gets
      no egg and no thanks.
    </text>
    <change who="one" stat="gold" by="3"/>
    <change who="two" stat="gold" by="6"/>
  </resolution>
  <resolution>
    <if chose="muddle"/>
    <if chose="one two" atLeast="2"/>
    <if told="muddled" not="true"/>
    <text>The goose gives {roller} a pitying look, and starts again from one.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="two" atLeast="2"/>
    <text>
      {two} have an egg under each arm. Even the goose can do that sum. She shows her working on all
      of you.
    </text>
    <change who="two" stat="health" by="-5"/>
    <change who="not:two" stat="health" by="-3"/>
    <award who="two" quirk="Known to Geese"/>
  </resolution>
  <resolution outcome="success">
    <if chose="one" exactly="3"/>
    <if chose="two" not="true"/>
    <text>
      {one} take one each. The goose counts, recounts, gives you a very long look, and cannot prove
      a thing.
    </text>
    <change who="one" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="one two" atLeast="3"/>
    <text>
      {one} take just one each, like reasonable people. All told, it leaves a gap that you could see
      from the moon. HONK.
    </text>
    <change who="two" stat="health" by="-5"/>
    <change who="one" stat="health" by="-4"/>
    <change who="muddle" stat="health" by="-2"/>
    <change who="knob" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="one two"/>
    <roll who="party" trait="wisdom" dc="12"/>
    <text>
      The goose counts, frowns, and decides that it is probably about right. You walk away slowly,
      and a little bow-legged with gold.
    </text>
    <change who="one" stat="gold" by="3"/>
    <change who="two" stat="gold" by="6"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="one two"/>
    <text>
      She notices nothing, until {roller} wishes her good morning and clinks. Then she notices
      everybody, with her beak.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The heap is as high as ever. The goose feels obscurely insulted, and sees you off the premises
      by the seat.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
');
insert into "documents" values ('698a9691140d5ff6c0c71eea75e8e20b', '<!-- A stag hunt: the great prize needs nearly everybody, and the small one needs no one. -->
<room title="The Prize Mushroom" tags="forest, kitchen, food" picture="mushroom">
  <intro>
    A mushroom as tall as a church blocks the path. The giant''s cook pays handsomely for these.
    Three people could push it over. Fewer will only bend it, and it is very springy. There are also
    some nice little ones.
  </intro>

  <choice id="push" label="Put your shoulder to it" hint="Three will do it. Two need Strength. Too few are swatted" ghosts="true"/>
  <choice id="pick" label="Fill your hat with little ones" hint="A little gold. You are hurt too, if the way is not cleared" ghosts="true"/>
  <choice id="nibble" label="Try the spotted one marked BIGGER" hint="Constitution may clear the way. If not, you are ill, or worse"/>
  <choice id="back" label="Supervise from behind a tree" hint="Cowardly. Hurt less, if the way is not cleared">
    <if stat="cowardice" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="back"/>
    <text>{back} {back|supervises|supervise} from a distance at which it is hard to hear.</text>
    <change who="back" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="pick"/>
    <text>{pick} {pick|potters|potter} about, humming, and picking little ones to sell.</text>
    <change who="pick" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="nibble"/>
    <if chose="push" atLeast="3"/>
    <text>{nibble} bites the one marked BIGGER, and gets a bigger stomach ache than expected.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="push" atLeast="3"/>
    <text>
      {push} heave together. It falls with a noise like an enormous pillow. There is gold for the
      pushers.
    </text>
    <change who="push" stat="gold" by="5"/>
    <change who="nibble" stat="health" by="-2"/>
  </resolution>
  <resolution id="big">
    <if chose="nibble"/>
    <roll who="nibble" trait="constitution" dc="15"/>
    <text>{roller} takes a bite, and shoots up twelve feet. It wears off, except in the ears.</text>
    <award who="roller" quirk="Enormous Ears"/>
  </resolution>
  <resolution outcome="success">
    <if told="big"/>
    <if chose="push"/>
    <text>
      {roller} leans on the cap while {push} {push|shoves|shove} the stalk. Over it goes, and the
      cook pays cash.
    </text>
    <change who="push" stat="gold" by="4"/>
    <change who="roller" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="nibble"/>
    <if told="big" not="true"/>
    <text>
      {nibble} {nibble|takes|take} a bite. The only thing that gets bigger is the stomach ache.
    </text>
    <change who="nibble" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="push" exactly="2"/>
    <roll who="push" trait="strength" dc="15"/>
    <text>
      {push} do the work of three, for the pay of three, and complain of their shoulders all day.
    </text>
    <change who="push" stat="gold" by="6"/>
    <change who="push" stat="health" by="-1"/>
    <change who="push" trait="strength" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if told="big"/>
    <text>
      {roller} lifts the edge of the cap like a curtain. You get past, but there is no prize for
      that.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="push"/>
    <text>
      {push} {push|bends|bend} it almost to the ground, and {push|looks|look} round for help. BOING.
      It swats everything nearby, on both swings, and the tree as well.
    </text>
    <change who="push" stat="health" by="-6"/>
    <change who="pick" stat="health" by="-3"/>
    <change who="nibble" stat="health" by="-3"/>
    <change who="back" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The mushroom, left in peace, ripens. It goes off like a flour mill, and you cough your way
      round through the brambles.
    </text>
    <change who="not:back" stat="health" by="-3"/>
    <change who="back" stat="health" by="-2"/>
  </resolution>
</room>
');
insert into "documents" values ('5ca45a856f397bd2d8b3effd39e08568', '<!-- Everyone must differ: a cake has room for only one of each ornament, and some are better paid. -->
<room title="The Wedding Cake" tags="kitchen, forest, giant" picture="cake">
  <intro>
    The giant''s niece is marrying an oak, and the cake is being carried out to the wood. It is your
    only ride. Pose as the ornaments. The baker ordered one bride, one groom, one swan and a pair of
    cherries, and she is counting. Then you must keep still through the speeches.
  </intro>

  <choice id="bride" label="Be the bride" hint="Gold, if you last the speeches. Two brides hurt everyone" ghosts="true"/>
  <choice id="groom" label="Be the groom, with twigs" hint="A little gold, if you last. Two grooms hurt everyone" ghosts="true"/>
  <choice id="swan" label="Be the swan" hint="Calming, if you last the speeches. Two swans hurt everyone" ghosts="true"/>
  <choice id="cherry" label="Be a cherry" hint="You will be nibbled. Room for two, but three are jam"/>
  <choice id="pillar" label="Hold up the top tier" hint="Any number of pillars. It hurts, and so does a wrong count">
    <if trait="strength" atLeast="14"/>
  </choice>
  <choice id="jam" label="Burrow into the sponge" hint="Not counted. The knife nicks you, and forks may follow">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="jam"/>
    <text>
      {jam} {jam|hides|hide} in the jam layer, and {jam|gets|get} a parting from the cake knife.
    </text>
    <change who="jam" stat="cowardice" by="1"/>
    <change who="jam" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bride" atLeast="2"/>
    <text>
      {bride} are each in white, and glaring at each other. “Scandal!” cries the baker, and scrapes
      the whole cake with a trowel.
    </text>
    <change who="bride" stat="health" by="-5"/>
    <change who="groom" stat="health" by="-3"/>
    <change who="swan" stat="health" by="-3"/>
    <change who="cherry" stat="health" by="-3"/>
    <change who="pillar" stat="health" by="-3"/>
    <award who="last:bride" quirk="The Other Bride"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="groom" atLeast="2"/>
    <text>
      {groom} stand side by side, holding twigs. That is not a groom. That is a hedge. The baker
      fetches the shears.
    </text>
    <change who="groom" stat="health" by="-5"/>
    <change who="bride" stat="health" by="-3"/>
    <change who="swan" stat="health" by="-3"/>
    <change who="cherry" stat="health" by="-3"/>
    <change who="pillar" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="swan" atLeast="2"/>
    <text>
      {swan} stick their necks out. The baker ordered one swan, and tests the whole top tier with a
      skewer.
    </text>
    <change who="not:jam" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="cherry" atLeast="3"/>
    <text>
      {cherry} curl up and try to look red. The baker finds too many cherries, and makes the whole
      top tier into jam.
    </text>
    <change who="not:jam" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="cherry"/>
    <text>A bridesmaid tries a bit of {cherry}, and puts the rest back.</text>
    <change who="cherry" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="pillar"/>
    <text>{pillar} {pillar|holds|hold} up half a ton of marzipan, smiling.</text>
    <change who="pillar" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <roll who="party" trait="constitution" dc="10"/>
    <text>
      The count is right. You last through all nine speeches without blinking. Any bride or groom is
      pelted with gold, and any swan feels serene. You slip away, lightly iced.
    </text>
    <change who="bride" stat="gold" by="5"/>
    <change who="groom" stat="gold" by="2"/>
    <change who="swan" stat="cowardice" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The count is right, but the oak''s speech lasts two days. {roller} yawns. The guests do not
      care for ornaments with tonsils, and say so with forks.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
');
insert into "documents" values ('05c6fc8e74211b57bb72be209e4e8fb6', 'The Night That Captain Flannel Went Missing
Group Bork v2.0
Next: second-night
Captain Flannel is a mouse. He has one eye, no stuffing in his back half, and a smell that took you
four years to get right. Every morning at five you carry him to your Person and put him on her face,
and that is how the sun knows to come up.
It is now midnight, and he is not under the towel where you left him.
===
Limits:
hunger=150
fatigue=70
damage=60
===
Ranks:
0: Draught Excluder
25: Lap Warmer
60: Prowler
120: Neighbourhood Menace
200: Bringer of the Dawn
270: Cat
===
Items:
towels,towel
The clean towels are stacked here, a little less clean on top.
[if towels down] The clean towels are all over the floor.
20
examine:Five towels, all of them yours. The dent where the Captain should be is cold.
search[Score(2),Mark(towels down)]:You go through the towels until they are all on the floor. He is not here. You smell Person''s hands, though, and cardboard.
[if rescued] examine:Five towels, spread out to air. He will want the blue one.
[if towels down] examine:Five towels, and no Captain in any of them. They cover much more ground this way.
[if towels down] search:You go through them again, in case he has come back. It only makes them furrier.
take:They are more use to you where they are.
---
lantern,camping lantern,light
A camping lantern has been up here since the holiday that nobody talks about.
5
examine:It is heavy, but it has a battery like a brick, and will never run down.
turn on[Light(on)]:You sit on the big green button. The lantern blazes.
turn off[Light(off)]:You sit on the button again.
---
water glass,glass,water
Her glass of water stands right at the edge of the bedside table.
2
examine:It is the same water as in your bowl, but better, because it is hers.
drink:You put your whole face in it. She need never know.
knock[Score(5),Transform(damp slipper),Mark(glass down)]:Tap. Tap. You look at her. Tap. It lands in a slipper, with hardly a sound.
take:Your head fits in it, but it does not fit in your head.
---
damp slipper,slipper
One slipper is full of water. That is a surprise for later.
2
take:It is better as a surprise.
---
toilet roll,roll,paper
A new toilet roll hangs on the wall with one corner sticking out.
3
examine:Two hundred sheets, and somebody has to count them.
scratch,play with,pull[Score(5),Transform(drift of paper),Mark(unrolled)]:You run on the spot with your front legs until it stops. It was two hundred and four.
take:It is attached. That is what makes it good.
---
drift of paper,drift,paper
A drift of paper covers the floor.
3
play with:You dive in and come out wearing some.
take:You have finished with it.
---
laptop,keyboard,computer
The laptop has been left open, and is warm.
[if emailed] The laptop is open, and has fur between its keys.
9
examine:It is a heated bed with a light at one end. She wastes it by tapping.
read:It says JUMBLE SALE, CHURCH HALL, TODAY. That was today. You have been asleep for most of it.
sit on,type on,use[Score(5),Mark(emailed)]:You settle across the keys. Something goes whoosh. Her manager will be pleased to hear that jjjjjjjjjjjjjjj.
[if emailed] examine:It is still warm. Three people have replied already.
[if emailed] read:It says MESSAGE SENT. Behind that it says JUMBLE SALE, CHURCH HALL, TODAY.
[if emailed] sit on,type on,use:You add a postscript. It is mostly semicolons.
take:It would lose its heat.
---
bike lamp,lamp,light,torch
A bike lamp lies on the bottom stair.
1
fuel=40
examine:It has a rubber button, just the size of a paw. Its battery is not what it was, so turn it off when you can.
turn on[Light(on)]:You stand on the button. A white beam shoots out.
turn off[Light(off)]:You stand on the button, and the beam goes back in.
---
sofa,couch,settee
The sofa takes up one wall. You have been working on its left arm since spring.
[if right arm] The sofa takes up one wall. Both its arms are now in hand.
90
examine:The left arm is nearly done. The right arm is untouched, and it nags at you.
scratch[Score(5),Mark(right arm)]:You make a start on the right arm. It is good to have a project.
[if right arm] examine:The left arm is your mature work. The right shows promise.
[if right arm] scratch:You put in another few minutes on the right arm. It cannot be rushed.
search:Under it are eleven hair bands, all yours. No Captain.
take:Not all at once.
---
china shepherdess,shepherdess,ornament
A china shepherdess simpers on the mantelpiece.
3
examine:She has been looking at you like that for years.
knock[Score(5),Transform(china pieces),Mark(shepherdess down)]:She goes over without a word, still simpering.
take:You will not have her in your mouth.
---
china pieces,pieces,shepherdess
The shepherdess is now a set.
3
examine:The simper has survived.
touch[Wound(5)]:She gets you, at the last.
take:Too sharp. She always was.
---
fruit bowl,bowl,fruit
A fruit bowl sits in the middle of the table, a long way from every edge.
9
examine:Two bananas and one last grape, right down at the bottom where a paw cannot hook it. The whole bowl would have to go.
knock[Score(10),Transform(grape),Transform(bananas),Mark(bowl down)]:It takes eleven shoves. The bowl tips, the bananas flop, and a grape bounces out across the floor.
take:It is too big to carry. It is not too big to push.
---
grape
The grape has rolled to a stop by a chair leg.
1
examine:Green, round and pointless. A rodent would give anything for it.
eat:Grapes are poison to cats, and anyway it does not scream.
play with:You chase it twice round the room and win.
---
bananas,banana
The bananas lie where they fell.
4
eat:No.
take:You do not trust their shape.
---
food bowl,bowl,food,biscuits,dinner
Your food bowl stands under a machine that fills it for ever.
9
examine:Brown biscuits. You can see the bottom of the bowl in one place, which is an emergency, but there is a full meal here whenever you want one.
eat from,eat[Meal]:You eat until you are the shape of a pear.
take:It stays here, where you can always find it.
---
mug,cup
A mug has been left on the worktop. Something in it gleams.
3
examine:It says WORLD''S BEST AUNT. A teaspoon is standing in it, too deep to hook out.
knock[Score(5),Transform(teaspoon),Mark(mug down)]:The mug goes off the edge and rolls away under the fridge. A teaspoon rings on the tiles.
take:You cannot get your teeth round it. It is quite near the edge, though.
---
teaspoon,spoon
A teaspoon lies shining on the tiles.
1
examine:It is the shiniest thing in the house. There is a very wide cat in it, upside down.
---
laundry basket,basket,laundry,washing
A laundry basket on little wheels stands across the room from the cellar door.
[if basket moved] The laundry basket is parked by the cellar door, with a dent in the washing.
20
examine:It is about half a cat high, and it rolls.
push,pull[Score(10),Unlock(Cellar),Mark(basket moved)]:You put your head down and drive the basket up against the cellar door. From the top of it you leap, catch the handle, and dangle until it gives. The door swings open.
jump on:From up here you could reach a door handle, if only the basket were nearer to one.
[if basket moved] examine:Half a cat high, and just where it was needed. She will think that it rolled.
[if basket moved] push,pull:It has done its bit. The cellar door is open.
[if basket moved] jump on:You stand on the washing and admire the handle. It was a very fine leap, and nobody saw.
take:It is too big to carry, but it has wheels.
---
heap of coal,coal,heap
A heap of coal fills one corner. Somebody small has been digging in it.
[if dug] The coal used to be a heap. It is now more of a floor.
50
examine:The paw marks are yours. It is coming back to you now.
dig,search[Score(10),Reveal(collar),Mark(dug)]:You dig, and there it is, just where you buried it in March: your collar.
[if dug] examine:There is a collar-shaped hole in it. You will need a better place next time.
[if dug] dig,search:You dig a little more. It is coal all the way down.
take:You have enough of it on you already.
---
collar,magnet,tag
Your collar lies on the coal, looking smug.
0
examine:It is pink. It has a magnet on it that opens the cat flap, and this is the only thing to be said for it.
wear:You will carry it. There are limits. The flap can have a look at it when you ask it to unlock.
---
flowerpots,pots,pot,flowerpot
Three flowerpots stand in a row on the low wall.
9
examine:Large, medium and small. It is almost a tune.
knock[Score(5),Transform(shards),Mark(pots down)]:Crash, crunch, tink.
take:They are not for taking. You know what they are for.
---
shards,earth,pots
There is earth all over the patio. It looks more natural.
9
take:Your work here is done.
---
goldfish,fish
A goldfish hangs in the water, just out of reach.
2
examine:It has outlived three cats, and it knows it.
catch,take[Wound(5)]:You lunge. The pond is much deeper than it looks, and has a rock in it. The goldfish watches you climb out.
isFixed=true
---
nest
The magpie''s nest is wedged in the fork.
[if nest raided] The magpie''s nest is wedged in the fork, and has been gone through.
9
examine:Ring pulls, foil, a fork. The magpie will swap anything for something shinier.
search[Score(5),Reveal(bacon rind),Mark(nest raided)]:Under the cutlery is a bacon rind.
[if nest raided] examine:Ring pulls, foil and a fork, no longer in order of value.
take:It is mostly thorns.
---
bacon rind,rind,bacon
A bacon rind dangles from a twig.
1
eat[Hunger(-30),Disappear]:It goes down like a bootlace. Wonderful.
---
hedgehog''s dish,dish,food,meat
A dish of meat has been put out for the hedgehog.
9
examine:It is cat food. It says so on the tin. Really it is the hedgehog who has been stealing.
eat from,eat[Meal]:You eat a full meal on the hedgehog''s behalf.
take:Better to eat it here.
---
catnip plant,catnip,catmint
And here, between the beans, is the catnip.
[if catnip taken] The catnip lies between the beans, flattened in the shape of a cat.
9
examine:You can stop whenever you like.
[if catnip taken] examine:You do not remember doing that to it. You could still stop whenever you liked.
sniff,roll in,eat,play with[Score(5),Teleport(Pond),Mark(catnip taken)]:Oh. Oh, the stars have whiskers. You have nine legs and they all want to go somewhere different. Some time later you find that you are lying down.
take:You would not get far.
---
shed key,key,brass key
The shed key lies here.
1
examine:Small, brass, shiny, and still damp from the hamster.
---
seed trays,trays,seedlings,tray
Trays of seedlings cover the bench, soft and level.
9
examine:Forty tiny lettuces, each with its whole life ahead of it.
sit on,knock,dig[Score(5),Transform(flat lettuces),Mark(lettuces flat)]:You sit on all forty, a few at a time.
take:They are the wrong shape for carrying, and the right shape for sitting on.
---
flat lettuces,lettuces,trays
The lettuces are lying down.
9
take:Let them rest.
---
strawberry,berry
One enormous strawberry hangs from a pot. It has a label: FOR THE SHOW.
1
examine:It is as red as a post box. Somebody slow would cross a garden for it.
eat:Cats cannot taste sweet things. It would be like eating a wet sponge with seeds in.
take[Score(5),Mark(picked)]:You bite through the stalk. So much for the show.
[if picked] take:You pick it up by what is left of the stalk.
---
dustbin,bin,lid
A dustbin stands on a wobbly brick, with its lid on.
40
examine:There is fish in it. The lid is tight, but the whole bin is only just standing up.
knock[Score(10),Transform(fish head),Mark(bin over)]:You hit it high up, with all four feet. Lights go on in three streets. The bin rolls away, and leaves a fish head.
take:Think bigger. Think louder.
---
fish head,fish,head,cod
A cod''s head gazes up at the stars.
2
examine:It is four days old, and magnificent.
eat:Even you have limits, and it passed them on Tuesday. It would take a much older cat than you.
---
scraps,batter,tray
A tray of scraps has been left on the step for any cat who calls.
9
eat from,eat[Meal]:Batter, skin and one whole chip. You eat the lot, and there is still more.
take:They are best eaten on the premises.
---
sausage,banger
The sausage lies here, reeking of mustard.
2
examine:It is thick with mustard. No cat could eat it, and no dog could think about anything else.
eat:The mustard goes up your nose from a foot away.
drop,throw,push,knock[Needs(cage),Score(25),Banish(Brutus),Unlock(Kennel),Disappear]:You walk it to the edge, look Brutus in the eye, and let go. It falls into the cage. So does Brutus, at thirty miles an hour, and the door drops behind him with a clang. He eats the sausage. Then he begins to understand.
---
cage,trap
Right below you is a big wire cage, open at the top, with its door propped up on a stick.
[if gone Brutus] Right below you is a big wire cage, shut, and bulging.
90
examine:It is a fox trap, big enough for a much larger fool. Anything dropped from here would land inside it.
[if gone Brutus] examine:It was built for a fox. Dog is coming through it in small squares.
take:It is down there, and so is he.
---
saucer,cream,milk
The verger has left a saucer of something in the porch, for the church cat.
9
examine:Chicken, cut up small. There has been no church cat for years, but you would hate to tell him.
eat from,drink[Meal]:For what you have just received, you are about as thankful as usual.
take:That would be stealing. Eating it is different.
---
cardboard box,box
Under the last table is a cardboard box, marked JUMBLE in your Person''s writing.
[if box sat in] Under the last table is the jumble box, now slightly rounder.
[if scent found] Under the last table is the jumble box. It has told you all that it knows.
9
examine:It is empty, but not to a nose.
sniff,search[Score(15),Unlock(Cinder Lane),Mark(scent found)]:Towels. Person. And the Captain, as plain as day. On top of him is another smell: engine oil, and dog. Somebody has bought him for a dog. You would know that trail anywhere now, and it goes east from Church Street.
sit in[Score(5),Mark(box sat in)]:There is no time for this. You sit in the box. It fits. Right.
[if rescued] examine:It is only a box now. That is still a good deal.
[if scent found] examine:Empty. The smell of him leads out of it, and east from Church Street.
[if rescued] sniff,search:Towels, Person and old news.
[if scent found] sniff,search:The Captain, engine oil and dog. It still goes east from Church Street.
[if box sat in] sit in:You check. It still fits.
take:You would rather sit in it.
---
Captain Flannel,captain,flannel,mouse,toy
And there, face down in the straw, is Captain Flannel.
6
isProper=true
examine:He is sodden with dog, and weighs as much as a real rat. His eye is still on. He never doubted you.
take[Score(25),Mark(rescued)]:You take him by the scruff. He is soaked, and three times his proper weight. Neither of you says anything. He has a job to do at five.
[if rescued] take:You take him by the scruff again. He has not got any lighter.
play with:You throw him in the air and kill him, once, for old times'' sake.
eat:He is a colleague.
---
cheese rind,cheese,rind
The rat has left a cheese rind.
1
eat[Hunger(-40),Disappear]:It tastes of victory, and of rat.
---
===
Rooms:
Airing Cupboard
isSafe=true
Contents: towels
Detail: tank,boiler = It is the only member of the household who is warm all the time.
Detail: shelf,slats = The slats leave stripes on you. They suit you.
The warmest shelf in the house, just above the tank. You have spent the best years of your life
here, some of them awake.
---
Landing
Detail: carpet = You were sick on it in June, in a place that they have not found.
Detail: stairs,banisters = Thirteen steps, best taken all at once.
Detail: doors,door = All ajar. You have trained them well.
The carpet here is worn in a line, from your three o''clock run. Doors stand ajar all round, and the
stairs go down. To the south, a little wheel is squeaking.
[if content hamster] The carpet here is worn in a line, from your three o''clock run. Doors stand ajar all round, and the
stairs go down. To the south, the little wheel has stopped, and somebody is chewing.
---
Bedroom
isSafe=true
Contents: water glass
Detail: face,mouth = There is a Captain-shaped space on it.
[if carrying Captain Flannel] Detail: face,mouth = There is a Captain-shaped space on it, and you have just the thing.
Detail: bed,duvet,quilt,pillow = It is yours. She has the strip down the side.
Detail: wardrobe = You can get up it by way of the dressing gown.
Detail: clock = The red numbers are creeping towards five.
Detail: dressing gown,gown = It is a ladder that she sometimes wears.
Your bed, which you share. A clock glows beside it, and a dressing gown hangs from the wardrobe, in
case anyone should want to go up.
---
Wardrobe Top
isSafe=true
Contents: lantern
Detail: suitcase,case = When it comes down, you go to prison for a fortnight. You have done what you can to the zip.
Detail: dust = It has one set of footprints in it.
Dust, a suitcase, and the best view in the house. Nobody can reach you here, even with a tablet.
---
Bathroom
Contents: toilet roll
Detail: bath,tub = It happened once. You have not forgiven anyone.
Detail: tap,sink,drip = You watch a drip gather and fall. You watch the next. You must be careful, or it will be Thursday.
Detail: mirror,other cat = That other cat is in there again. He looks worried, and has lost his mouse.
[if carrying Captain Flannel] Detail: mirror,other cat = That other cat has found his mouse too. It is in a shocking state.
A cold, hard room where people get wet on purpose. The tap drips, the bath waits, and there is a
mirror.
---
Small Person''s Room
Detail: bunk,bed = The Small Person is away tonight. You can tell, because you are not wearing a hat.
Detail: bricks,floor = They are left out to catch adults.
Detail: cage,wheel,bars = You have tried the catch many times. You and the hamster now have an understanding.
[if content hamster] Detail: cage,wheel,bars = The wheel is still. He could not get into it now, with that face.
Hide: bunk,bed = You go under the bunk, and join a sock, a crayon and half a biscuit.
There is a bunk, and a floor made of small sharp bricks. On the shelf is a cage with a wheel in it.
---
Study
Contents: laptop
Detail: desk,pens,pen = You have cleared it of pens so often that she has stopped putting them back.
Detail: papers,paper = You have sat on all the important ones.
Detail: chair = It goes round. You found that out at speed.
This is where your Person goes to ignore you. There is a desk, a chair that cannot be trusted, and a
heap of papers.
---
Hall
Contents: bike lamp
Detail: front door,door,letterbox = It is bolted, top and bottom. You use the flap in the kitchen, like a respectable animal.
Detail: coats,coat,shoes = They smell of outside, and of a draughty room full of old jumpers.
Detail: mark,square,dust = A cardboard box stood here all week, filling up with things. Today it went out. You have a bad feeling about that box.
[if scent found] Detail: mark,square,dust = The jumble box stood here all week. You were right about that box.
Coats, shoes and the front door. There is a square mark on the floor where something used to be. The
kitchen is north, as you could tell in your sleep.
---
Sitting Room
isSafe=true
Contents: sofa,china shepherdess
Detail: television,tv = It has birds in it sometimes, but there is nothing round the back.
Detail: mantelpiece,fire,fireplace = A shelf for things that have not fallen off yet.
[if shepherdess down] Detail: mantelpiece,fire,fireplace = It has a clean ring on it, and a much nicer expression.
Detail: rug = A good, safe rug. You have slept on every part of it.
The television is asleep. A rug lies in front of the mantelpiece, still holding some of the evening''s
warmth.
---
Dining Room
Contents: fruit bowl
Detail: table = You are not allowed on it, so it is kept nice and clear for you.
[if bowl down] Detail: table = Quite clear now. You can see what a good table it is.
Detail: chairs,chair = Steps, for the table.
Hide: chairs,chair = You get in among the chairs. Twenty-eight legs, and nobody will count them.
Six chairs stand round the table that you are not allowed on. You get on it.
---
Kitchen
isSafe=true
Contents: food bowl,mug
Detail: fridge,refrigerator = There is ham in it. It hums because it is happy.
Detail: worktop,counter = You are not allowed on this either.
[if mug down] Detail: worktop,counter = You are not allowed on this either, and you have tidied it all the same.
Detail: tiles,floor = Good for skidding.
The holy place. The fridge hums, the tiles gleam, and the worktop runs all round. Low in the north
wall is the cat flap.
---
Utility Room
Contents: laundry basket
Detail: washing machine,machine = You watched it for a whole afternoon once. The ending was a let-down.
Detail: vacuum cleaner,vacuum,hoover = It is asleep. Keep it that way.
Detail: handle = It is a cat and a half off the floor. You can jump one cat, and there is a basket here that could be the other half.
[if basket moved] Detail: handle = It points at the floor, and has your teeth in it, in a small way.
The washing machine lives here, and so does the vacuum cleaner. The cellar door has the kind of handle
that pulls down.
[if basket moved] The washing machine lives here, and so does the vacuum cleaner. The cellar door stands open, with its
handle hanging down, and cold air comes up the steps.
---
Cellar
isDark=true
Detail: jars,jar,jam = Marrow jam, from a year when she had hopes.
Detail: bicycle,exercise bike = It has never been anywhere.
Detail: steps,stairs = They lead up to warmth and biscuits.
Brick steps, shelves of jars, and a bicycle with no wheels. A black hole gapes in the north wall.
---
Coal Hole
isDark=true
Contents: heap of coal
Detail: cobwebs,cobweb,spider = You are wearing most of them.
Detail: hatch = It was painted shut before you were born.
Nobody has been in here for fifty years, except you. Cobwebs hang from an iron hatch.
---
Patio
Contents: flowerpots
Detail: moon = It is a saucer, and out of reach, like so much.
Detail: wall = A low wall, for sitting on with your back to people.
[if pots down] Detail: wall = A low wall, with room on it now for a cat to lie full length.
Detail: barbecue = It still remembers August. You give it a lick.
Outside! The night is enormous, and all of it smells. The moon shines on a low wall and a rusty
barbecue.
---
Lawn
Detail: grass,lawn = You eat a little, to be sick with later.
Detail: washing line,line = One sock has been out here since Easter.
Detail: feathers,feather = Black and white. Not your doing, sadly.
[if magpie beaten] Detail: feathers,feather = Black and white. Several of them are your doing.
Wet grass, to be crossed with high steps. A washing line runs to the apple tree, and there are
feathers under it.
---
Apple Tree
isSafe=true
Contents: nest
Detail: apples,apple = They are like balls, but nobody has set them off yet.
Detail: branch,branches,fork = Broad and dry. You could sleep here.
Detail: roofs,church,cars,view = Beyond the fence: an alley, a street, a church. Away to the east, a hill of dead cars.
From this branch, among the apples, you can see over all the roofs to the church.
---
Pond
Contents: goldfish
Detail: gnome = He has been fishing for nine years. You respect his patience, if not his results.
Detail: pipe,drain = It comes out of the bank from a long way off, too slimy to climb from this end.
Detail: water,pond,lilies = Black, cold and wet all the way down.
Lilies float on black water. A gnome is fishing next to the end of a drain pipe.
---
Vegetable Patch
Contents: hedgehog''s dish,catnip plant
Detail: beans,canes,bean = They go up, and do nothing when they get there.
Detail: soil,earth = She digs it over for you every week. It is very thoughtful.
Hide: beans,canes = You sit inside the beans, and think like a bean.
Rows of beans stand in beautifully soft soil. The shed is to the east.
---
Shed
isSafe=true
Detail: sacks,sack = Dry, rough and just the right amount dirty. A fine bed.
Detail: mower,lawnmower = The vacuum cleaner''s outdoor brother.
Detail: tools,rake,spade = People need so many things, having no claws.
It smells of string. Tools hang over the mower, and there is a pile of sacks to sleep on. A broken
panel leads north into the greenhouse.
---
Greenhouse
isSafe=true
Contents: strawberry,seed trays
Detail: tomatoes,tomato = They smell like a cat who has let himself go.
Detail: glass,panes,bench = The day''s heat is still in here, lying about with nothing to do.
A house made of windows. Tomatoes press against the glass, above a long warm bench.
---
Compost Corner
Detail: compost,heap = It steams gently. Several of your presents to her have ended up in it.
Detail: fence = Six feet high, with a wobbly top. The gap is the only way.
[if content tortoise] Detail: fence = Six feet high, with a wobbly top. The gap is clear, and worn smooth at the sides.
Detail: nettles,nettle = You know about nettles.
The garden ends in nettles and a compost heap. There is just one gap in the fence, to the north.
[if content tortoise] The garden ends in nettles and a compost heap. To the north, the gap in the fence is open for the first
time since May.
---
Alley
Detail: puddle,puddles = It has a moon in it. You go round.
Detail: mattress = It has been claimed by at least five cats, in writing.
Hide: mattress = You slide in behind the mattress. It is like hiding in a newspaper.
Detail: walls,wall,messages = You read them with your mouth slightly open. The Admiral, to the west, says that he is not dead yet.
Beyond here, nothing is yours. Puddles lie between the walls, and every cat in the district has left
messages on a mattress. From the east comes a smell of frying.
---
Behind the Chip Shop
Contents: dustbin,scraps
Detail: fan,vent = It breathes out warm haddock. You could live here.
Detail: step,door = The door is shut, but the step is a restaurant.
Detail: brick = It is doing the work of two bricks, and not well.
[if bin over] Detail: brick = It has nothing to hold up now, and is doing it well.
A fan turns slowly over the back step. This is where good cats go when they die.
[if bin over] A fan turns slowly over the back step. A long way off, a dustbin is still rolling.
---
Garages
isSafe=true
Detail: car,bonnet = It has not moved since the Admiral was a kitten. He will let you sleep on the boot.
Detail: doors,garages,oil = Nobody keeps a car in them. They are full of exercise bicycles.
A row of shut doors, and one old car up on blocks. Nothing dares to bother a cat here.
---
Allotments
Detail: cabbages,cabbage = Row upon row, like an audience.
Detail: scarecrow = It is wearing a jumper that you were once sick on.
Detail: sign,notice,hut = It says BEWARE OF THE GOOSE. Under that, in different paint: WE MEAN IT. The hut has just the one door.
Cabbages, and a scarecrow. To the south is a low hut with a sign on it. Even the foxes go round.
---
Goose House
Detail: straw = There are bits of fox in it.
Straw, and four close walls. The door swings shut behind you.
---
Church Street
Detail: lamp post,post,street lamp = Every dog in town has signed it. One of them has signed very high up.
Detail: cars,car,road = They are asleep. You check both ways all the same.
Hide: cars,car = You go under a parked car, where it is warm, and all that shows is two eyes.
Detail: poster = JUMBLE SALE, it says, with an arrow to the north.
Parked cars tick as they cool. A poster is tied to the lamp post. The church is north, and a tangle of
lanes leads east.
[if rescued] Parked cars stand cold along the kerb. A poster is tied to the lamp post. The church is north, the lanes
are east, and home is south.
[if scent found] Parked cars tick as they cool. A poster is tied to the lamp post. The church is north. A trail of oil,
dog and flannel runs east into the lanes, as plain as a painted line.
---
Bus Shelter
isSafe=true
Detail: bench,seat,cardigan = Somebody has left a cardigan. It is a bed now.
Detail: timetable = The next bus is on Monday.
Out of the wind, with a timetable to read and a cardigan on the bench.
---
Churchyard
Contents: saucer
Detail: stones,graves,gravestones = Warm by day, and each one just the width of a cat. People are thoughtful in the end.
Detail: yew,tree = It is nine hundred years old, and has never had a cat stuck up it. You let it keep its record.
Detail: window,porch,hall = The hall window is open by the width of your whiskers.
Stones lean in the long grass, under a black yew. East of the porch, a window of the hall
has been left open.
---
Jumble Hall
isSafe=true
Contents: cardboard box
Detail: tables,table,trestles = You walk the length of every one. He is not on any of them.
Detail: jumpers,jumper,clothes = What nobody wanted, even for ten pence. They make a good bed.
Detail: urn,tea = Still faintly warm, like the vicar.
The sale is over. Nothing is left but bare tables, a tea urn, and a heap of jumpers.
---
Cinder Lane
Detail: gate,sign = There is a picture of a dog on it, and the words I CAN GET HERE IN THREE SECONDS. You could slip under.
[if gone Brutus] Detail: gate,sign = It still says I CAN GET HERE IN THREE SECONDS. Somebody should take that down.
Detail: wall,ivy = The ivy goes all the way up, and dogs cannot climb.
Detail: cinders = They get between your toes.
The trail ends at an iron gate, to the east. Beside it, ivy climbs a high wall. Something on the other
side is breathing like a lorry.
[if gone Brutus] The lane ends at an iron gate, to the east. Beside it, ivy climbs a high wall. Something on the other
side is whining like a lorry in a ditch.
---
Wall Top
isSafe=true
Contents: cage
Characters: caged Brutus
Detail: yard,scrapyard,cars,kennel = From here you can see into the kennel. There is a small grey shape in the straw.
[if rescued] Detail: yard,scrapyard,cars,kennel = From here you can see into the kennel. There is nothing in it that matters.
[if not gone Brutus] Detail: dog,brutus = From above he looks like a sofa with teeth. He cannot reach you, and has been told so.
Detail: ivy,wall = Thick enough to sleep in.
Nine feet up, among the ivy, where no dog can come. The whole yard lies below you to the east.
---
Scrapyard
Characters: caged Brutus
[if gone Brutus] Detail: cage,trap = The door is down and the catch has caught. You check it twice, from a distance.
Detail: cars,car,wrecks = This is what happens to cars that chase cats.
Detail: chain = It is not attached to anything.
Detail: drain,pipe = It runs downhill, towards home. It smells very slightly of goldfish.
Dead cars are piled against the sky. A chain lies across the mud. The kennel is to the north, and to
the south is the mouth of a drain.
[if gone Brutus] Dead cars are piled against the sky. A chain lies across the mud, and a cage rocks by the wall. The
kennel is to the north, and to the south is the mouth of a drain.
---
Kennel
Contents: Captain Flannel
Detail: straw,blanket = You will be washing for a week.
[if rescued] Detail: straw,blanket = There is a small dent in it, where a brave mouse waited.
Detail: tyre,bones,bone = His other toys. None of them has any corners left.
It is like being inside a dog. There is straw, half a tyre, and some bones.
---
Drain
isDark=true
Detail: slime,trickle,water = It is all going your way.
A long pipe, with a trickle of slime down the middle. It slopes away to the southwest, steeply enough
that there will be no coming back.
---
===
Characters:
QuestGiver
your Person,person,human,owner,woman,her face
Your Person is asleep, with her mouth open.
Current room: Bedroom
LookingFor: Captain Flannel
examine:Her face is blotchy. She was turning out cupboards all evening, and saying your name, and "sorry".
talk to:"Mmf," she says, not waking. "He was in the towels. I didn''t see him. I put him in the box." She turns over. She is no use before five.
nuzzle,sit on:You stand on her for a while. She will not wake for anything but the Captain.
[if carrying Captain Flannel] talk to:Her nose wrinkles. "Drains," she says, and turns her face up, as she does every morning.
[if rescued] talk to:"Where''ve you put him?" she murmurs. It is a fair question.
[if scent found] talk to:"Some man bought him," she mumbles. "Ten pence. I went back and asked." Her hand closes on the duvet.
[if seen Patio] talk to:"Cold feet," she says. "You''ve been out." She moves over all the same.
[if content hamster] talk to:"Mmf," she says. "I''ll get you another one." She is asleep, and does not know what she is saying.
Topic: Captain Flannel,mouse,toy = "I made him out of my pyjamas," she says. "You were so small. He used to win."
[if carrying Captain Flannel] Topic: Captain Flannel,mouse,toy = "Gone," she says, miserably. He is dripping on her arm.
[if rescued] Topic: Captain Flannel,mouse,toy = "I dreamt that you''d found him," she says. So you had.
[if scent found] Topic: Captain Flannel,mouse,toy = "He''ll have gone to a good home," she says. You do not tell her.
Topic: box,jumble,sale,church = "Church hall," she says. "It was for the roof." You have been on that roof. It was not worth it.
Topic: collar,flap,magnet = "Twelve pounds," she says. "You had it one day. And you came in black."
[if dug] Topic: collar,flap,magnet = "You looked so pretty in it," she says. This is why it was buried.
Topic: hamster,rodent = "Not for eating," she says, clearly, without waking at all.
Topic: key,shed = "Had it on Sunday," she says. "Put it down to clean out the hamster."
[if content hamster] Topic: key,shed = "It''ll turn up," she says. It has. It is better that she does not know where.
Topic: strawberry,show,greenhouse = "First prize," she breathes, and smiles. "Eat that, Maureen."
[if picked] Topic: strawberry,show,greenhouse = "First prize," she breathes. You look at the wall for a bit.
Topic: food,breakfast,biscuits,dinner = "There''s some in your bowl," she says. She could say it under anaesthetic.
Topic: sun,dawn,morning,five = "Comes up by itself," she mumbles. You have always let her think so.
Topic: Person,human,love,me = "Don''t deserve you," she says. It is true, but you have never held it against her.
Shrug: "In a minute," she says, into the pillow.
Shrug: She says that it is in the other drawer.
Shrug: A hand comes out, finds your ear, does it properly, and goes back in.
Idle: Your Person says "sorry" to the pillow.
Idle: A foot moves under the duvet. You let it live.
Idle: Your Person snores once, and sounds surprised.
give[Score(50),Win]:You climb the duvet, one step at a time, and lower Captain Flannel onto her face. He is cold, and wet, and smells of drains. The clock says 4:59. She opens one eye. She opens the other. "Oh," she says. "Oh, you didn''t. That''s a mile. Oh, you horrible, horrible, clever cat," and she holds you both much too tightly, and for once you allow it. Behind the curtains, right on time, the sun comes up. You did that.
---
QuestGiver
hamster,rodent
The hamster has stopped running, and is looking at you. One of his cheeks is shaped like a key.
[if content hamster] The hamster is sitting beside his wheel. One of his cheeks is shaped like a grape.
Current room: Small Person''s Room
LookingFor: grape
Reward: shed key
Reward Message: "Your mouse went in the jumble box, and the box went to the church. You''ll want the gap in the back fence. And you''ll want this. Don''t ask how I came by it."
Afterwards: "Flap, garden, fence, church," says the hamster, through the grape. "And mind the magpie. Take something shiny."
talk to:"Lost something?" says the hamster. "I see everything, you know. I''m up all night. But I can''t talk on an empty cheek. There''s a grape in the dining room. I''ve been thinking about it for six days."
[if rescued] talk to:"You went all that way," says the hamster. "I do four miles a night myself, but I''ve never brought anything back."
[if scent found] talk to:"A dog?" says the hamster. He puts some bedding on his head. "Well. It was nice knowing you. Latterly."
[if content tortoise] talk to:"He moved?" says the hamster. "I''d have liked to see that. I had the week free. Church next, then."
[if robbed by magpie] talk to:"I did say," says the hamster. "Five days I kept that key safe. There''s shinier in the kitchen."
[if content magpie] talk to:"That''s the bird seen to," says the hamster. "Now there''s only the tortoise. Bring a book."
[if carrying grape] talk to:"That''s it," whispers the hamster. "That''s the one. I''d know it anywhere."
[if not content hamster, bowl down] talk to:"I heard it bounce," says the hamster. "Don''t tell me you left it there."
examine:Four ounces, and most of it is luggage.
[if content hamster] examine:He is wider on the left than he is long. He has never been so happy.
Topic: Captain Flannel,mouse,toy = "I might have seen him go," says the hamster. "It''s hard to remember, with nothing in my face."
[if rescued] Topic: Captain Flannel,mouse,toy = "Give him my regards," says the hamster. "I''ve always been grateful that it was him."
[if content hamster] Topic: Captain Flannel,mouse,toy = "Went down the stairs in the jumble box, under a cardigan. Never made a sound. Officer class."
Topic: grape,fruit,bowl = "Bottom of the fruit bowl, in the dining room. I was carried past it once. We had a moment."
[if content hamster] Topic: grape,fruit,bowl = "I''m not going to eat it," he says. "I just like to know where it is."
Topic: key,cheek,shed = "What key?" says the hamster. It clicks on his teeth.
[if content hamster] Topic: key,cheek,shed = "It''s for the shed, and the shed''s the way to the greenhouse. I was saving it for when I get out."
Topic: box,jumble,church = "All week she was filling it. I kept very still, and tried not to look second-hand."
[if scent found] Topic: box,jumble,church = "Ten pence?" says the hamster. "I was eight pounds." He does not say it unkindly.
Topic: collar,flap,cellar = "You went downstairs with it in March, and came up without it, coughing. I said nothing."
[if dug] Topic: collar,flap,cellar = "It''s your colour," says the hamster, from the back of the cage.
Topic: magpie,bird,thief = "She''s tried the window twice. She wants my water bottle, for the spout."
[if content magpie] Topic: magpie,bird,thief = "With a spoon? She''ll be there till autumn."
Topic: tortoise,gap,fence = "He''s in the gap. We were in the garden together once. I lapped him nine hundred times."
[if content tortoise] Topic: tortoise,gap,fence = "A whole foot," says the hamster. "At his age."
Topic: wheel,cage,running = "I must be nearly there by now," he says.
Topic: Person,Small Person,human = "The big one feeds me and the small one names me. I''m Princess Digger at present."
Topic: hamster,rodent = "I''m the third one," he says. "The Small Person thinks that I''m the first. You know about the second."
Shrug: "Can''t see that from the wheel," says the hamster.
Shrug: The hamster looks in both cheeks, but has nothing on it.
Shrug: "That''ll be a daytime thing," he says.
[if not content hamster] Idle: The hamster does a quick lap, and is disappointed to find you still there.
[if content hamster] Idle: The hamster moves the grape to his other cheek, for a change of air.
Idle: The hamster washes his whole head in one go.
Idle: The hamster carries some bedding across the cage, and then carries it back.
give[Score(10)]:The grape goes in at one side of his face, and a key comes out at the other.
---
Creature
rat
A rat sits among the jars. He is not in your way, but he has a look.
Current room: Cellar
Health: 7
Armour: 10
Attack: 2
Damage: 8
Reward: cheese rind
talk to:"Evening," says the rat. "You''re the one who buried something in the coal. We all had a good laugh."
[if rescued] talk to:"All that for a mouse," says the rat. "And not even a live one. I''m touched, on behalf of the family."
[if scent found] talk to:"Oil and dog?" says the rat. "That''s the scrapyard. I had a cousin there. Briefly."
[if seen Patio] talk to:"Been out, have we?" says the rat. "By the flap? How grand."
[if dug] talk to:"Found it, then," says the rat. "Pink. We''d forgotten that it was pink."
examine:He is nearly your size, and has had to work for it.
Topic: Captain Flannel,mouse,toy = "No relation," says the rat. "I spoke to him once for an hour. Very good listener."
[if rescued] Topic: Captain Flannel,mouse,toy = "A night in a kennel, and never talked," says the rat. He takes off a hat that he has not got.
Topic: collar,coal,magnet = "North, in the heap. You patted it down and looked round to see if anyone was watching. There were forty of us."
[if dug] Topic: collar,coal,magnet = "Bury it again any time," says the rat. "The children missed it."
Topic: jars,jam,marrow = "I''ve eaten soap," says the rat. "I''ve eaten a hosepipe. I won''t touch that."
Topic: cheese,rind,food = "What cheese?" says the rat, and sits on it more firmly.
Topic: hamster,rodent = "Same as me, less the tail, and he gets a wheel. It''s all who you know."
Topic: lamp,lantern,light,dark = "The little one runs down," he says. "We look forward to it. The big one on the wardrobe never does."
Topic: drain,pipe,pond = "Scrapyard to your pond, downhill all the way. Lovely road. One way only, for anyone your shape."
Topic: Brutus,dog = "Thinks with his stomach," says the rat. "And it''s not a clever stomach."
[if gone Brutus] Topic: Brutus,dog = "In a cage? Word''s gone round. They''re running trips."
Topic: Person,human = "She thinks that I''m the boiler," says the rat. "I''d like to keep it that way."
Topic: rat,cellar = "Nineteenth generation in this cellar. You''re the lodger, strictly."
Shrug: "Who wants to know?" says the rat.
Shrug: "I could find out," says the rat. "It''d cost you."
Shrug: The rat says that he was somewhere else at the time.
Idle: The rat runs his tail through his hands, checking the length.
Idle: The rat says something into a hole, and the hole sniggers.
Idle: The rat tries a tooth on a jam lid, and thinks better of it.
defeat[Score(10),Mark(rat beaten)]:The rat remembers an appointment, and leaves through a hole half his size.
---
ItemStealer
magpie,bird,thief
A magpie is strolling about with her hands behind her back, looking for anything shiny.
[if content magpie] The magpie is standing over the teaspoon, turning her head this way and that.
Current room: Lawn
LookingFor: shed key
Trade: teaspoon
Health: 12
Armour: 14
Attack: 4
Damage: 8
Steal Message: There is a clatter of wings, and your mouth is empty. "Ooh," says the magpie. "Shiny. I''d only part with that for something shinier."
Afterwards: The magpie is busy with her reflection.
talk to:"I don''t steal," says the magpie. "I upgrade. Brass is all very well, but have you ever seen a really good spoon?"
[if carrying Captain Flannel] talk to:"You went all that way," says the magpie, "for that? It isn''t even a bit shiny."
[if content tortoise, content magpie] talk to:"The tortoise has moved," says the magpie, to the spoon. "It''s all go, isn''t it, beautiful?"
[if carrying teaspoon] talk to:"What''s that you''ve got?" says the magpie. Her voice has gone quite hoarse.
[if robbed by magpie] talk to:"It''s a nice key," says the magpie. "But I can''t see myself in it. They have things in kitchens that you can see yourself in."
examine:Evening dress, and the eyes of an auctioneer.
Topic: Captain Flannel,mouse,toy = "Grey thing? One eye? I made an offer for the eye."
[if rescued] Topic: Captain Flannel,mouse,toy = "The eye''s come up nicely," she says. "That''ll be the licking."
Topic: key,brass,shed = "There''s a brass one about somewhere. If it crosses this lawn, it''s mine. That''s just the law."
[if content magpie] Topic: key,brass,shed = "Brass," says the magpie, with a shudder. "I was very young."
[if robbed by magpie] Topic: key,brass,shed = "It''s been in my family for minutes. I couldn''t let it go for less than cutlery."
Topic: spoon,teaspoon,shiny,mug = "I saw one through the kitchen window, standing in a mug. I flew into the glass twice."
[if content magpie] Topic: spoon,teaspoon,shiny,mug = "There''s a bird in it," she whispers. "Upside down, poor thing, and still stunning."
Topic: nest,tree,fork = "Viewing is by appointment," says the magpie. "And there''s no bacon."
[if nest raided] Topic: nest,tree,fork = "Somebody''s been through it," she says. "There are such thieves about."
Topic: tortoise,gap,fence = "I''ve been using him as a step since June. All he ever looks at is the greenhouse."
[if content tortoise] Topic: tortoise,gap,fence = "Gone off with a strawberry. It''s always the quiet ones."
Topic: collar,magnet = "Pink plastic," says the magpie. "You''re quite safe."
Topic: hamster,rodent = "A hoarder," she says. "It''s sad, really."
Topic: Brutus,dog,scrapyard = "Acres of chrome, over east, and they give it to a dog. I lost a tail feather just pricing it."
[if gone Brutus] Topic: Brutus,dog,scrapyard = "Shut in?" says the magpie. "With all those wing mirrors left about? Excuse me, I must make a list."
Topic: magpie,bird,thief = "One for sorrow," she says. "It''s never been mine."
Shrug: "What would it fetch?" says the magpie.
Shrug: "Sounds matt," says the magpie.
Shrug: The magpie is looking past you, at a bit of dew.
[if not content magpie] Idle: The magpie picks up a snail trail, and is let down again.
[if content magpie] Idle: The magpie breathes on the spoon, and gives it a rub.
Idle: The magpie looks at the moon, and works out the weight.
Idle: The magpie laughs like a dropped drawer.
give[Score(15)]:The magpie looks into the spoon, and sees the most beautiful bird in the world. She forgets about everything else.
defeat[Score(10),Mark(magpie beaten)]:The magpie goes straight up, using language.
---
QuestGiver
tortoise,turtle
A tortoise is parked in the gap, and fits it exactly.
[if content tortoise] The tortoise is a foot from the gap, with his face in a strawberry.
Current room: Compost Corner
LookingFor: strawberry
Afterwards: "Mmm," says the tortoise. He will be saying it until Sunday.
talk to:"I stopped here in May," says the tortoise, "and I have not thought of a reason to go on. There was a strawberry once. In the greenhouse. I could see it through the glass." He sighs, for about a minute.
[if rescued] talk to:"Have you not gone yet?" says the tortoise. You explain. "Good heavens," he says. "I have had one bite."
[if scent found] talk to:"A dog," says the tortoise. "I should wait. They only last about twelve years."
[if carrying strawberry] talk to:The tortoise''s neck comes out, and goes on coming. "Oh," he says. "It has grown."
[if picked, not content tortoise] talk to:"You smell of it," says the tortoise. "But you have not got it. That is a hard thing to do to a person."
[if seen Shed, not content tortoise] talk to:"You have been in the shed," says the tortoise. "That is next door to it. Did it mention me?"
examine:He has a house number painted on him. It is not this house.
[if content tortoise] examine:He is red to the shoulders, and his eyes are shut.
[if content tortoise] push,pull:He has moved once this year. It would be greedy.
[if content tortoise] climb:You stand on him. He does not notice, and the view is much the same.
Topic: Captain Flannel,mouse,toy = "A quiet chap. We sat out in the rain together once, for two days. I thought him a little restless."
[if rescued] Topic: Captain Flannel,mouse,toy = "Back already," says the tortoise. "He always was one for rushing about."
Topic: strawberry,berry,show = "It was green when we met," he says. "I have watched it all the way through."
[if content tortoise] Topic: strawberry,berry,show = "They say that one should never meet them," he says, thickly. "They are wrong."
Topic: gap,fence,moving = "It fits," says the tortoise. "You of all people should understand that."
[if content tortoise] Topic: gap,fence,moving = "Do use it. I may want it back in the spring."
Topic: greenhouse,shed,key = "One goes through the shed. But it is locked, and I could not reach, and by then it was July."
[if seen Greenhouse] Topic: greenhouse,shed,key = "What was it like?" he asks. You say that it was warm. "Ah," he says. "I thought it would be."
Topic: magpie,bird = "She took the foil off my lettuce, and came back for the dew. She stands on me to think."
Topic: Admiral,alley,old cat = "West, at the garages. I knew him when he had corners on both sides."
Topic: church,box,jumble = "North, and north again. I set out for a christening there once. I am told that he is a dentist now."
Topic: Brutus,dog = "One buried me, in 1988. It was very restful."
[if gone Brutus] Topic: Brutus,dog = "Shut in a small hard house? He will come to like it."
Topic: tortoise,turtle,shell = "Eighty-one," he says. "I have been left in four wills."
Shrug: "Now, that," says the tortoise. It appears to be all for tonight.
Shrug: The tortoise goes in to look it up.
Shrug: "Could you say it again," says the tortoise, "more slowly?"
Idle: The tortoise begins a blink.
Idle: A snail goes past the tortoise, and he flinches.
[if not content tortoise] Idle: The tortoise gazes towards the greenhouse, and swallows.
[if content tortoise] Idle: The tortoise opens his mouth for the next bite. There is no hurry.
push,pull:It is like pushing the planet.
climb:There is no room above him. He has thought of that.
give[Score(15),Unlock(Alley)]:You put the strawberry down a foot from his nose. He charges. After some time, the gap is clear.
---
QuestGiver
the Admiral,tom,old cat,tomcat
On the bonnet sits the Admiral, who has one ear and has been run over by everything.
[if content Admiral] The Admiral lies on the bonnet with one arm round the fish head.
Current room: Garages
LookingFor: fish head
Reward: sausage
Reward Message: "Now then. If it''s dogs, you''ll need this. Been saving it. Never fight a dog, and never run from one. Get above him, and let his stomach do the work."
Afterwards: "Above him," says the Admiral. "Then drop it. Gravity is a cat."
talk to:"Lost a shipmate? Then try the church hall, and use your nose. It''ll be a dog at the bottom of it. It always is. I have just the thing for dogs, but I''ve not had a properly ripe fish since the chip shop got that lid."
[if rescued] talk to:"All hands recovered," says the Admiral. He sits up straight, which takes two goes. "Get him home. The drain''s quickest."
[if gone Brutus] talk to:"Heard the clang from here," says the Admiral. "Best thing since the fish van overturned. Well, don''t stand about. He''s waiting."
[if content Admiral, seen Cinder Lane] talk to:"So you''ve heard him breathe," says the Admiral. "There''s ivy on that wall. I''d be on top of it, with the sausage."
[if carrying fish head] talk to:The Admiral''s nose has begun to run. "Is that spoken for?" he says.
[if bin over, not content Admiral] talk to:"That was the bin," says the Admiral. "I''d know her voice anywhere. And what came out?"
[if scent found, not content Admiral] talk to:"Oil and dog. That''s Brutus. You''ll not do it on nerve. I have the very thing, but I can''t think where, on no fish."
examine:One ear, one eye, and a tail with a right turn in it. You hope to look half as good.
Topic: Captain Flannel,mouse,toy,shipmate = "Never served with him. But I had a sock once." He looks away. "Try the church hall."
[if rescued] Topic: Captain Flannel,mouse,toy,shipmate = "I outrank him," says the Admiral. "But tonight I''d not press it."
[if scent found] Topic: Captain Flannel,mouse,toy,shipmate = "Taken prisoner, then. He''ll hold out. They''ve no nerves, the flannel ones."
Topic: fish,cod,bin,chip shop,lid = "East of the alley. Four days in the bin, and it''s just coming to its best. I can''t shift that lid. The bin''s none too steady, mind."
[if content Admiral] Topic: fish,cod,bin,chip shop,lid = "I''ll not start on it yet," he says. "It wants another day."
[if bin over] Topic: fish,cod,bin,chip shop,lid = "It''s out. I can smell that it''s out. It''s cruel, is what it is."
Topic: Brutus,dog,dogs,scrapyard = "There''s the kind you can stare down, and there''s Brutus. Don''t go in at his gate, and don''t pass the time of day."
[if gone Brutus] Topic: Brutus,dog,dogs,scrapyard = "I shall walk along that wall tomorrow," says the Admiral. "Slowly. Both ways."
Topic: sausage,mustard,thing = "I''ve something put by for dogs. It''s not for looking at. Fish first."
[if gone Brutus] Topic: sausage,mustard,thing = "Since Easter I had that," he says. "It went as it would have wished."
[if content Admiral] Topic: sausage,mustard,thing = "He''d follow it anywhere. The art is in choosing the anywhere."
Topic: goose,allotments,hut = "No," says the Admiral. "There''s nothing in there that you need. That was lives four to six."
Topic: church,hall,box,jumble = "North of the street. There''s a window. People look in a box and say that it''s empty, but people have no noses."
[if scent found] Topic: church,hall,box,jumble = "You''ve had the best of that. Follow it east."
Topic: owl,yew = "Picked me up once, and put me down in another parish. We nod."
Topic: tortoise,gap = "Blockaded that fence single-handed since May. I''d have had him in the fleet."
Topic: Admiral,ear,eye,lives = "Two vans, a bus and a mobile library," he says. "The library came back for me."
Shrug: "Never put in there," says the Admiral.
Shrug: "Other side," says the Admiral. "That''s the ear that isn''t."
Shrug: The Admiral says that it was all different before wheelie bins.
Idle: The Admiral counts his teeth. It does not take long.
Idle: A car goes by, two streets off. The Admiral nods to an old opponent.
Idle: The Admiral stretches, with a noise like gravel.
give[Score(15)]:The Admiral shuts his eye, and breathes in. "Tuesday''s," he says. "A good day."
---
AutoKiller
Brutus,dog
Brutus stands in the middle of the yard. You had taken him for one of the cars.
Current room: Scrapyard
death message: Brutus does not even bark. It is over very quickly, and he looks round for another one.
examine:There is a thread of grey flannel on his lip.
Topic: Captain Flannel,mouse,toy,thread = "MINE," says Brutus. "HE SQUEAKS." He does not. Brutus means to keep on until he does.
Topic: sausage,mustard,food,dinner = A string of dribble reaches the mud. "WHERE," says Brutus.
[if carrying sausage] Topic: sausage,mustard,food,dinner = "SAUSAGE," says Brutus. "WITH CAT ROUND IT." You are much too near the ground for this.
Topic: kennel,straw = "MY HOUSE," says Brutus. "THINGS GO IN."
Topic: cage,trap,fox = "FOR FOOLS," says Brutus. "I ONLY GO IN IF THERE IS SOMETHING IN IT."
Topic: wall,ivy = "UP IS CHEATING," says Brutus.
Topic: Admiral,old cat = "HAD SOME," says Brutus.
[if content Admiral] Topic: Admiral,old cat = Brutus sniffs you from a yard off, and your fur goes with it. "YOU SMELL OF HIM. AND OLD FISH. I LIKE BOTH."
Topic: chain = "THERE WAS A POST," says Brutus.
Topic: goose = Brutus looks quickly over his shoulder. "WHERE?"
Topic: Brutus,dog = "GOOD DOG," says Brutus. Somebody has told him so, through a window.
Shrug: The question goes into Brutus, and is not heard of again.
Shrug: "IS IT MEAT," says Brutus.
Shrug: Brutus growls. A hubcap falls off something.
Idle: Brutus licks his lip, and the grey thread goes in.
Idle: Brutus breathes out. The puddles shiver.
Idle: Brutus is looking at you, and choosing an end.
---
AutoKiller
goose
The goose is awake. The goose is always awake.
Current room: Goose House
death message: There is one door, and the goose is between you and it. They did put up a sign.
examine:White, spotless, and about the height of your death.
Topic: Captain Flannel,mouse,toy = "Not here," says the goose. "Nothing is here. You came in for nothing."
[if rescued] Topic: Captain Flannel,mouse,toy = "You got him back," says the goose. "And then you came in here." She seems almost sorry.
[if scent found] Topic: Captain Flannel,mouse,toy = "You know where he is," says the goose. "And you know that it is not here."
Topic: sign,notice,paint = "The second line was my idea."
Topic: fox,foxes,straw = "Which bit?" says the goose.
Topic: Brutus,dog = "A sweet boy," says the goose. "He sends a card."
[if gone Brutus] Topic: Brutus,dog = "In a cage," says the goose. "They tried that with me."
Topic: Admiral,old cat = "He came three times. I admired that, the first time."
Topic: door,hut,allotments = "It is behind you," says the goose. "I should think about it a great deal."
Topic: goose,Christmas = "I was bought for Christmas," she says. "That was eleven years ago. They have beef."
Shrug: The goose lowers her neck by one inch.
Shrug: The goose lets the question lie where it fell.
Shrug: There is a hiss. You had thought that you knew how it was done.
Idle: The goose does not blink.
Idle: The goose moves one foot. It slaps.
Idle: The goose tidies something into the straw.
---
Creature
owl,tawny owl,bird
An owl watches from the yew, like a jug on a high shelf.
Current room: Churchyard
examine:The owl is working out whether it could lift you. You try to look dense.
talk to:"Nine pounds," says the owl. "No. A pity. You will be here about the mouse. It went into the hall in a box, and it did not come out in one."
[if rescued] talk to:"You have lost four ounces since midnight," says the owl. "Do go home, before I am tempted."
[if gone Brutus] talk to:"I heard a clang," says the owl, "and then eleven stone of silence. Was that you? And yet you are here, and the mouse is there."
[if scent found] talk to:"You have your mouth open," says the owl. "I take it that you have smelt something. It went east, in a van."
Topic: Captain Flannel,mouse,toy = "I took him off your lawn once, by mistake. I put him back. We need not speak of it."
[if rescued] Topic: Captain Flannel,mouse,toy = "I have known a great many mice," says the owl. "Nobody ever came for one before."
[if scent found] Topic: Captain Flannel,mouse,toy = "He left at four, in the pocket of some overalls. He was looking out. He seemed calm."
Topic: box,jumble,sale,hall,window = "They left the box, and they left the window. I could see nothing in it. But then I have no nose to speak of."
[if scent found] Topic: box,jumble,sale,hall,window = "All that, from cardboard?" says the owl. "How very vulgar. How useful."
Topic: Brutus,dog,scrapyard = "There is one to the east that I took for a shed. It never looks up. Hardly anything does. It is how I live."
[if gone Brutus] Topic: Brutus,dog,scrapyard = "I shall go and sit on the cage later, and turn my head round at him."
Topic: lanes,trail,scent = "A dozen of them, and all alike from below. Cats go in without a scent, and come out with other names."
[if scent found] Topic: lanes,trail,scent = "East from the street. You have the thread of it now. Try not to sneeze."
Topic: saucer,verger,church cat = "She died six years ago. He knows, really. Do eat it. He likes to find it empty."
Topic: Admiral,old cat = "At the garages. He knows more about dogs than is left of him. Eleven pounds, and he wriggles."
Topic: goose,allotments = "I do not fly over the allotments," says the owl. "It is not on my way. I have seen to that."
Topic: yew,church,churchyard,stones = "Quiet neighbours, and long grass. The voles come for the peace."
Topic: owl,wisdom = "People think that I am wise. It is mostly eyes. There is hardly room for anything behind them."
Shrug: "Who?" says the owl, and looks annoyed with itself.
Shrug: The owl turns its head right round, and you are asking the back.
Shrug: "If it does not rustle," says the owl, "I do not follow it."
Idle: The owl shuts one eye, and tries the sum again.
Idle: The owl brings up a small parcel, and looks at you as if you had done it.
Idle: Something rustles in the grass. The owl makes a note.
---
Creature
caged Brutus,Brutus,dog
Brutus is in the cage, and fills it to the corners. There is mustard on his nose.
[if rescued] Brutus is in the cage, with his chin on his paws and nothing to chew.
Appears: gone Brutus
examine:He looks like a sofa that is being delivered. His eyebrows follow you about.
talk to:"THERE WAS A SAUSAGE," says Brutus. "THEN THERE WAS NO SAUSAGE. THEN THERE WAS NO OUTSIDE." He has been over it several times.
[if carrying Captain Flannel] talk to:Brutus looks at what you are carrying. "HE LIKES HIS EAR DONE," he says, in what he thinks is a whisper.
[if rescued] talk to:"YOU HAVE PUT HIM DOWN," says Brutus. "I NEVER PUT HIM DOWN."
Topic: Captain Flannel,mouse,toy = "IN MY BED," says Brutus. "I WAS NOT EATING HIM. I WAS KEEPING HIM IN MY MOUTH."
[if rescued] Topic: Captain Flannel,mouse,toy = "HE WAS THE ONLY ONE WHO DID NOT RUN AWAY," says Brutus. You had not meant to feel anything, and it soon passes.
Topic: sausage,mustard,food = "I WOULD DO IT AGAIN," says Brutus.
Topic: cage,trap,door = "THE MAN COMES AT SEVEN," says Brutus. "HE WILL SAY, NOT AGAIN."
Topic: kennel,straw,tyre = "WIPE YOUR FEET," says Brutus. "ON THE WAY OUT."
[if rescued] Topic: kennel,straw,tyre = "I STILL HAVE THE TYRE," says Brutus. "IT IS NOT THE SAME."
Topic: drain,pipe,home = "MY BALL WENT DOWN IT. SOUTHWEST. IT DID NOT COME BACK. NOTHING DOES."
Topic: Admiral,old cat = "WAS IT HIS SAUSAGE?" Brutus thinks. "IT WAS HIS SAUSAGE LAST TIME."
Topic: man,jumble,sale = "HE SAID, HERE, STUPID, I GOT YOU SOMETHING." His tail thumps the wire. "IT WAS MY BIRTHDAY."
Topic: goose = "IS THE DOOR SHUT PROPERLY?" says Brutus. "GOOD."
Topic: Brutus,dog = "BAD DOG," says Brutus, and sighs. It blows your whiskers back.
Shrug: Brutus puts his head on one side, and it sticks there.
Shrug: "COME CLOSER AND SAY IT," says Brutus, without much hope.
Shrug: "IS IT ANOTHER SAUSAGE?"
Idle: Brutus tries to turn round, and the cage goes with him.
Idle: Brutus licks the place where the sausage was.
Idle: The mustard reaches Brutus again. He sneezes, and the cage moves a foot.
---
===
Exits:
Airing Cupboard
s
Landing
---
Landing
n
Airing Cupboard
---
Landing
w
Bedroom
---
Bedroom
e
Landing
---
Bedroom
u
Wardrobe Top
via:dressing gown
---
Wardrobe Top
d
Bedroom
---
Landing
e
Bathroom
---
Bathroom
w
Landing
---
Landing
s
Small Person''s Room
---
Small Person''s Room
n
Landing
---
Landing
se
Study
---
Study
nw
Landing
---
Landing
d
Hall
---
Hall
u
Landing
---
Hall
n
Kitchen
---
Kitchen
s
Hall
---
Hall
w
Sitting Room
---
Sitting Room
e
Hall
---
Hall
e
Dining Room
---
Dining Room
w
Hall
---
Kitchen
w
Utility Room
---
Utility Room
e
Kitchen
---
Utility Room
d
Cellar
isLocked=true
door:cellar door
refusal:The cellar door is shut, and its handle is just too high. You need something under it to jump from.
---
Cellar
u
Utility Room
---
Cellar
n
Coal Hole
---
Coal Hole
s
Cellar
---
Kitchen
n
Patio
via:garden
isLocked=true
door:cat flap,flap
key:collar
refusal:The cat flap is locked. It opens only for the magnet on your collar, which you hid somewhere dark, and were proud of.
opening:You wave the collar at the flap. It clicks, and lets in a smell of night.
---
Patio
s
Kitchen
---
Patio
n
Lawn
---
Lawn
s
Patio
---
Lawn
u
Apple Tree
---
Apple Tree
d
Lawn
---
Lawn
w
Pond
---
Pond
e
Lawn
---
Lawn
e
Vegetable Patch
---
Vegetable Patch
w
Lawn
---
Vegetable Patch
e
Shed
isLocked=true
door:shed door,padlock
key:shed key
opening:You get the key into the padlock at the ninth try, and hang from it by your teeth until it turns.
---
Shed
w
Vegetable Patch
---
Shed
n
Greenhouse
---
Greenhouse
s
Shed
---
Lawn
n
Compost Corner
---
Compost Corner
s
Lawn
---
Compost Corner
n
Alley
isLocked=true
door:gap
refusal:The gap is full of tortoise.
---
Alley
s
Compost Corner
---
Alley
e
Behind the Chip Shop
---
Behind the Chip Shop
w
Alley
---
Alley
w
Garages
---
Garages
e
Alley
---
Garages
w
Allotments
---
Allotments
e
Garages
---
Allotments
s
Goose House
---
Goose House
n
Allotments
---
Alley
n
Church Street
---
Church Street
s
Alley
---
Church Street
w
Bus Shelter
---
Bus Shelter
e
Church Street
---
Church Street
n
Churchyard
---
Churchyard
s
Church Street
---
Churchyard
e
Jumble Hall
via:window
---
Jumble Hall
w
Churchyard
---
Church Street
e
Cinder Lane
via:trail,scent,smell
isLocked=true
door:tangle of lanes,lanes
refusal:There are a dozen lanes that way, and all alike. Without a scent to follow you would be lost until morning.
---
Cinder Lane
w
Church Street
---
Cinder Lane
e
Scrapyard
via:gate
---
Scrapyard
w
Cinder Lane
---
Cinder Lane
u
Wall Top
via:ivy
---
Wall Top
d
Cinder Lane
---
Wall Top
e
Scrapyard
---
Scrapyard
u
Wall Top
---
Scrapyard
n
Kennel
isLocked=true
door:dog''s stare,stare
refusal:Brutus moves one foot, and is between you and the kennel. You will not get in while he is loose.
---
Kennel
s
Scrapyard
---
Scrapyard
s
Drain
via:pipe
---
Drain
n
Scrapyard
---
Drain
sw
Pond
---
===
Hints:
Until: grape
Somebody in this house is up all night, and sees everything. Listen for a wheel.
The hamster, south of the Landing, wants a grape. There is fruit in the Dining Room.
In the Dining Room, knock the fruit bowl off the table and take the grape.
---
Until: shed key
You have something that a rodent wants.
Give the grape to the hamster, south of the Landing.
---
Until: Cellar
The cat flap wants your collar, and you hid that somewhere dark, under the house.
The cellar door is in the Utility Room. You need something to jump from, and something to see by.
Take the bike lamp from the Hall, or the lantern from the Wardrobe Top, and turn it on. Push the laundry basket, then go down.
---
Until: collar
You did not just drop the collar. You buried it.
With a light, go north from the Cellar and dig in the coal. If the lamp has run down, there is a lantern on the Wardrobe Top.
---
Until: Patio
You have the means to go out.
In the Kitchen, unlock the cat flap with the collar, and go north.
---
Until: [if not robbed by magpie]
A bird has your key. Think what a bird would like better.
Something in the Kitchen is shinier than any key.
Knock the mug off the worktop, and give the teaspoon to the magpie.
---
Until: Shed
The hamster''s key is for the shed, at the bottom of the garden.
Unlock the shed door, east of the Vegetable Patch.
---
Until: Alley
The tortoise needs a reason to move.
Take the strawberry from the Greenhouse, north of the Shed, and give it to the tortoise. Then go north.
---
Until: [if scent found]
The box went to the church. A cat has better ways of reading a box than looking at it.
From the Alley, go north twice to the Churchyard, and east into the hall. Sniff the box.
---
Until: Cinder Lane
You have the scent, and it leads east from Church Street.
---
Until: sausage
You need advice about dogs. An old cat lives west of the Alley.
The Admiral wants ripe fish, and the chip shop keeps it in a bin that is only just standing up.
Knock over the dustbin behind the chip shop, and give the fish head to the Admiral.
---
Until: Captain Flannel
Never fight a dog. Get above him.
Go up from Cinder Lane, and look at what is below you.
On the Wall Top, drop the sausage. Then go east and north, and take the Captain.
---
It is nearly five, and you know whose face he belongs on. He is heavy, so eat and sleep on the way.
The drain south of the Scrapyard is a short cut: keep going southwest. Give Captain Flannel to your Person, in the Bedroom.
---
===
Mischief:
[if towels down] She dries her face on a towel, and comes up with a beard.
The airing cupboard was never properly gone into.
---
[if glass down] She puts her foot in a slipper, and says a word.
Something by the bed was very near an edge.
---
[if unrolled] The bathroom has to be wound up again by hand.
Something in the bathroom had a corner sticking out.
---
[if emailed] Her manager writes back to say that he could not agree more.
There was a warm place in the study, and it had letters on.
---
[if right arm] She notices that the sofa matches again.
The sofa is still lopsided.
---
[if shepherdess down] She sweeps up the shepherdess, and is heard humming.
Somebody on the mantelpiece is still simpering.
---
[if mug down] The world''s best aunt has her tea out of a jug.
The kitchen worktop was left exactly as you found it.
---
[if rat beaten] The noise that she took for the boiler has stopped.
Somebody in the cellar had a look, and still has it.
---
[if pots down] The wind is blamed for three flowerpots.
Three things on the patio were almost a tune.
---
[if nest raided] A magpie reports a burglary.
There was more than cutlery up the apple tree.
---
[if magpie beaten] There are enough feathers on the lawn for a small hat.
Not every dealer on the lawn has to be paid.
---
[if catnip taken] Something has been through the beans sideways.
You were very strong-minded in the vegetable patch.
---
[if lettuces flat] Forty lettuces are found to have been ironed.
Something in the greenhouse was soft, level and just your size.
---
[if box sat in] The vicar finds a box lined with fur, and wonders what to ask for it.
There was a box, and you never found out if it fitted.
---
===
');
insert into "documents" values ('73422ad08aabf5363d50a2414a8193e0', 'The Night That Nobody Missed the Kitten
Group Bork v2.0
On Sunday your Person came home with a box, and the box sneezed. Its name is Biscuit. It is the size of
a sock, it has been in your bowl with all four feet, and it thinks that you are wonderful.
At teatime you told it that real cats go all the way to the canal. You only said it to get the cushion.
It is now midnight. The cushion is all yours, and the flap is unlocked, and it is very quiet.
===
Limits:
hunger=200
fatigue=110
damage=70
===
Ranks:
0: Only Child
30: Bad Influence
80: Night Watch
150: Terror of the Towpath
220: Somebody''s Hero
280: Cat
===
Items:
food bowl,bowl,food,biscuits,dinner
Your food bowl stands here, with four very small footprints in it.
9
examine:A full meal, whenever you want one. You will not find another this side of the market, so think before you go far.
eat from,eat[Meal]:You eat round the footprints.
take:It stays here, where you can always find it.
---
cushion
The cushion lies by the radiator, with a dent in it the size of an egg.
9
examine:You won it fair and square. It is not as comfortable as it looked.
sniff:Milk, and dust, and admiration. The smell goes north, out through the flap.
sit on:You try it. There is too much room.
put on,give,share[Needs(Biscuit),Score(10),Mark(shared)]:You put Biscuit on the cushion, and he fills the dent exactly. "But it''s yours," he says. You say that it turns out to have room for two. Then you pick him up again, because there is somebody upstairs with a better claim.
take:You have done enough to get it.
---
butter dish,butter,dish
The butter has been left out.
[if butter] The butter has been left out, and now has a groove in it.
9
examine:Smooth, cold, and nobody looking.
[if not butter] lick,eat[Score(5),Mark(butter)]:You take one long lick, from end to end. It leaves a pattern like corduroy.
take:It would be missed. A lick would only be wondered about.
---
Captain Flannel,captain,flannel,mouse,toy
Captain Flannel is under the table, off duty.
1
isProper=true
examine:He has been through the wash since his last adventure, and has nearly got his smell back. Every morning at five you put him on your Person''s face, and that is how the sun knows to come up. The kitten has been asking all week if it can hold him. You said no.
take[Mark(on duty)]:You take him by the scruff. He asks no questions.
play with:You kill him briefly. Your heart is not in it.
eat:He is a colleague.
---
washing line,washing,sheets,sheet,line,pegs
A row of white sheets hangs from the line.
[if sheets] The sheets are on the lawn, with a line of paw prints across them.
9
examine:She will be pleased with how clean they have come up. One corner hangs quite low.
[if not sheets] pull,scratch,climb,play with,swing on,hang from,knock[Score(5),Mark(sheets)]:You swing on a corner until the pegs go off, one after another, like a salute.
take:Not to carry. They would pull, though.
---
fox''s earth,earth,hole,den,fox,stink,patch
Behind the nettles is a patch where the fox has been lying. You can smell it with your eyes.
9
examine:Nothing that had been in that could ever be taken for a cat. It would be a week''s washing.
sniff:Your whole face tries to leave. No dog alive could find a cat under this.
roll in,roll on,rub,sit in,lie in,wallow in,enter,wear,use[Score(15),Receive(stink of fox)]:You think of the kitten. You shut your eyes, lie down, and do both sides. For a while, no dog will take you for a cat.
dig:It only gets stronger further down.
take:It is not a thing that you could carry. It is a thing that you could be covered in.
---
stink of fox,stink,smell,fox
A stink of fox hangs about here, waiting to be picked up again.
2
fuel=30
Power: scent
examine:It goes everywhere with you, like a heavy coat, and is just as tiring. While you have it, no dog will know you for a cat. It will not last all night.
drop:You wipe it off on the ground, where it will keep.
take[Mark(rolled again)]:You roll in it again. It is worse the second time, because you know.
---
milk bottles,bottles,bottle,milk,empties
Six empty milk bottles stand on the step of Number Nine.
[if bottles] Six milk bottles lie about the step of Number Nine.
9
examine:They are arranged exactly like skittles. Any dog in the street would have to come and see what the noise was.
knock,push,play with[Score(5),Mark(bottles),Call(Major,Number Nine)]:They go down the steps one at a time, ringing. A window lights up. Something with claws comes skidding round the corner, and begins to interview the bottles.
take:They are better in a group.
---
pork pie,pie,crust
Half a pork pie has been left on the arm of the bench.
1
examine:It would make you a good snack. It would make a dog forget his own name. You cannot have it both ways.
eat[Hunger(-45),Disappear]:You eat the jelly first.
---
square of cement,wet cement,cement,concrete,pavement,slab
A square of new cement lies inside a ring of cones, perfectly smooth.
[if cement] The new cement has a line of paw prints across it, for ever.
9
[if cement] examine:It is your best work.
examine:A man spent all afternoon on it. It is still soft. It seems a pity that nobody will know you were here.
walk on,walk through,walk over,stand on,step on,touch,sit on,scratch[Score(10),Mark(cement)]:You walk across it slowly, stop in the middle, and walk back. That will be there when the street is gone.
take:Only what sticks.
---
magic eye,eye,sensor,beam,box
A red magic eye watches the gate from the top of its post.
[if gate open] The magic eye is still trying to work out what it saw.
9
[if gate open] examine:It has done its bit.
examine:It opens the gate for anybody as tall as a person. You are about a fifth of one. Two cats, one on the other, might pass for a short one. Otherwise something tall would have to go by, and the only tall thing here is on wheels.
[if together, not gate open] climb,jump on,touch,use,trigger,wave at,stand on,reach,fool,stack[Score(25),Mark(gate open)]:You climb on your friend, who says nothing, loudly, and you put up your tail. The eye takes you for a small man in a fur hat. The gate rolls back.
climb,jump on,touch,use,trigger,wave at,stand on,reach,fool,stack:You leap and wave. The eye looks straight over your head, like a waiter.
take:It is bolted to its post.
---
trolley,cart,mop,broom,brush
The road sweeper''s trolley is parked up the slope, with a mop standing in it and a coat hung on the mop.
[if gate open] The road sweeper''s trolley is here, with its mop and its coat.
9
[if gate open] examine:The thin man has had his outing, and is resting.
[if brick out] examine:In this light it could be a thin man with a lot of hair. It points straight at the gate, and needs only a shove.
examine:In this light it could be a thin man with a lot of hair. It points straight at the gate. Only the brick is holding it.
[if not brick out] push,ride,pull,climb,sit in:It rocks against the brick, and stays where it is.
[if brick out, not gate open] push,ride,pull,climb,sit in,knock[Score(20),Mark(gate open)]:You give it one shove, and jump aboard. The thin man glides down the slope with his sleeves flying. The magic eye wishes him good evening, and the gate rolls back just in time.
take:It would take you, more likely.
---
brick,wedge,chock
A brick is wedged under one wheel.
9
examine:It is only just under the wheel. It is asking for it.
knock,push,pull,dig,remove,take,scratch[Score(5),Mark(brick out),Disappear]:You hook it out, a corner at a time, and it drops down the drain. The trolley creaks, and thinks about it.
isFixed=true
---
trampoline,springs
A trampoline fills most of the garden.
9
examine:The children go as high as the gutter on it. One of its springs has worked nearly loose.
jump on,bounce on,play with,use[Score(5),Mark(bounced)]:You go up. You had not meant to go up so far. You come down, and go up. It is some time before you can arrange to stop.
search:Nothing is under it but pale grass. One of the springs has worked nearly loose.
pull,scratch,take,remove,chew[Score(10),Receive(spring)]:You work at the loose spring until it lets go, with a noise like a rude word. You feel it go down into your back legs.
isFixed=true
---
spring,coil
A steel spring lies in the grass, still quivering.
1
Power: leap
examine:Carry this and you would have a spring in your step. You could cross gaps that you have only ever looked at.
take[Score(5)]:You pick it up, and feel it go down into your back legs.
play with:Boing.
---
aerial,television aerial,antenna
A television aerial leans out from the chimney.
[if aerial] The television aerial now points at Norway.
9
examine:Everything that Number Nine watches comes through here.
[if not aerial] knock,push,pull,sit on,climb,scratch,turn,swing on,hang from,play with,touch[Score(5),Mark(aerial)]:You sit on the end until it swings round. Somewhere below, a late film turns into snow.
take:It is wired to the house.
---
oranges,pyramid of oranges,orange,pyramid,fruit,stall
On the fruit stall, a pyramid of oranges has been left ready for the morning.
[if oranges] There are oranges everywhere. Some are still going.
9
[if oranges] examine:It is more of a carpet now, but there are plenty left to roll.
examine:Two hundred and four, and they all depend on the one at the bottom corner. They would roll a long way, and some dogs cannot see a round thing roll without going after it.
[if oranges] knock,push,pull,play with,throw,roll[Call(Duchess,Market Square)]:You send a few more across the cobbles. The Duchess knows that she should not, and does.
take:You cannot get your mouth round one. They are for rolling.
knock,push,pull,play with,throw,roll[Score(10),Mark(oranges),Call(Duchess,Market Square)]:You tap an orange at the bottom. There is a pause. Then the square is full of balls, more balls than there have ever been, and a long grey dog arrives among them like someone who has died and been good.
isFixed=true
---
tray of fish,tray,ice,trimmings,fish,slab
The fishmonger''s tray is heaped with trimmings on ice.
9
examine:Skin, tails and the frilly bits. There is a full meal here, as often as you can get at it.
eat from,eat[Meal]:You eat until your teeth ache with the cold. It is worth it.
search,dig[Score(5),Reveal(sprat)]:Under the ice is one whole sprat.
take:It is best eaten on the premises.
---
sprat,fish
A sprat lies here, looking surprised.
1
examine:Small, silver and whole. It would be a snack for you, or a bribe for anybody who lives by the water.
eat[Hunger(-35),Disappear]:Head first, as nature intended.
---
marrowbone,bone
A marrowbone has rolled under the butcher''s block.
3
examine:It is nothing to you but a weight, and will tire you at every step. To a dog it is a week''s holiday.
eat:It is like licking a doorknob.
---
string of sausages,sausages,sausage,string,hook
A string of plaster sausages hangs over the butcher''s block.
[if sausages] The butcher''s plaster sausages lie in the sawdust.
9
examine:They are only a sign. It is a cruel thing to do to people.
[if not sausages] pull,knock,scratch,play with,eat[Score(5),Mark(sausages)]:You hang from the bottom one until justice is done.
take:They are not even real. They could be pulled down, on principle.
---
bandstand bell,bell,rope,cord
The keeper''s bell hangs under the roof, with a cord on it.
9
examine:He rings it at closing time, and then he feeds his dog at the lodge. The dog has never been able to think of the one without the other.
ring,pull,knock,play with,use,touch[Score(5),Mark(bell),Call(Bishop,Keeper''s Lodge)]:Clang, clang. Far off, something enormous gets to its feet, and goes to sit by its dish at the lodge.
take:It is the noise that is useful, and that travels by itself.
---
floral clock,clock,flowers,pansies,bed,flower bed
The floral clock is planted out in pansies, and says ten past two.
[if pansies] The floral clock no longer says anything.
9
examine:Beautifully fine soil. They must have sieved it.
dig,scratch,sit on,roll in,use,pee on[Score(5),Mark(pansies)]:You dig up everything from four o''clock to half past six.
take:You have no use for flowers, except to dig under.
---
dog''s dish,dish,bowl,meat,tripe
The Bishop''s dish stands by the step, with a lump of tripe left in it.
9
examine:It has his name on it, and a tooth mark right through the rim.
eat from,eat[Score(5),Mark(tripe),Hunger(-60),Transform(empty dish)]:You eat a dog''s dinner out of a dog''s dish. It is disgusting. You have never enjoyed anything so much.
take:The dish is the size of a bath, and the tripe will not travel. It would have to be eaten here.
---
empty dish,dish,bowl
The Bishop''s dish is empty, and licked.
9
take:Let him find it.
---
bottle top,top,foil,cap
A gold bottle top winks in the grass.
1
examine:It is worth nothing, but it is very shiny.
play with:You chase it under your own stomach.
---
windlass,handle,crank,key,lock key
A windlass lies here: an iron handle, polished bright with use.
4
examine:Boat people wind things with it. It has a square hole in the end. It is heavy, and it shines enough to be seen from the air.
take[Score(10)]:You get it by the middle. It is like carrying a bicycle.
---
winch,spindle,gear,socket,bridge,footbridge,swing bridge
A swing bridge lies folded against the far bank. The winch that works it is on this side, and has no handle.
[if bridge swung] The swing bridge lies across the cut, and its winch is at rest.
9
[if bridge swung] examine:It is resting, and so should you be.
examine:It has a square spindle, for a windlass. The keeper of the park looks after that. But it is well oiled, and the weight of two cats on the big wheel might do instead.
[if not bridge swung] turn,wind,use,push,pull,crank,open,unlock[Uses(windlass),Score(25),Mark(bridge swung)]:You fit the windlass, hang from it, climb back up, and hang from it again. Forty times. The bridge comes round, and bumps at your feet.
[if together, not bridge swung] turn,wind,use,push,pull,crank,open,unlock,climb[Score(25),Mark(bridge swung)]:You both get into the big wheel and run, like hamsters. It is agreed that this will not be mentioned. The bridge comes round.
[if not bridge swung] turn,wind,use,push,pull,crank,open,unlock,climb:You hang from the spindle. One cat is not enough, without a handle.
take:It is part of the canal.
---
dinghy,boat,rope,mooring rope,knot,strands
A dinghy is tied to the bank by a frayed rope.
[if adrift] The dinghy has drifted across the cut, and is wedged there like a bridge.
9
[if adrift] examine:It makes a very fair bridge, to the northwest.
[if gone swan] examine:The rope is down to its last few strands. If it went, the dinghy would swing out across the cut.
examine:The rope is down to its last few strands. If it went, the dinghy would swing out on the current, and it is just about as long as the cut is wide. But the swan is asleep against it, and nothing moves until she does.
[if not gone swan] scratch,eat,fight,pull,cut,untie,chew,gnaw,break,push,climb,ride,sit in:You lift one paw. The swan opens one eye. You put the paw down.
[if not adrift] scratch,eat,fight,pull,cut,untie,chew,gnaw,break,push[Score(25),Mark(adrift)]:Three strands, two, one. The dinghy noses out, turns slowly round, and jams from bank to bank. Somebody will have a word for that in the morning.
[if adrift] climb,sit in,ride,cross[Teleport(Lock Island)]:You walk the length of it, with your claws out.
[if gone swan] climb,sit in,ride:You get in, and it goes nowhere, because of the rope. You get out.
take:It is a boat.
---
stale bun,bun,bread
A stale bun has been left on the tea hut''s counter.
1
examine:It is no food for a cat. The sign by the canal says not to give it to the birds, so they must like it.
eat:You try a corner, and give it back. It is like biting a bath sponge.
---
geraniums,geranium,pots,pot,watering can,can
A row of geraniums in painted pots runs along the edge of the roof.
[if geraniums] There is a row of clean circles along the edge of the roof.
9
[if geraniums] examine:Seven rings on the water.
examine:Seven pots, and then the canal.
[if not geraniums] knock,push[Score(5),Mark(geraniums)]:Plop. Plop. Plop. Plop. Plop. Plop. You save the last one for a moment. Plop.
take:They are going the other way.
---
coal bunker,bunker,hatch,lid,coal,gap
Under the coal bunker is a gap two inches high. Two eyes are in it.
[if coaxed] There is nothing under the coal bunker now but coal.
9
[if not coaxed] examine,search:You could not get more than an arm in. It will have to want to come out.
[if not coaxed] open,push,pull,dig,knock:It is made of iron, and the noise sends the eyes further back.
take:It is part of the boat.
---
Biscuit,kitten,kitty,baby
Biscuit is sitting exactly where you left it, being good.
3
isProper=true
examine:Black with coal, apart from the eyes. It has gone limp in the way that they do, and is purring like a wasp in a tin.
talk to:"Are we going home now?" says Biscuit. "Is that the way? Is that a dog? Did you see me go to the canal?"
lick:You do one ear. It turns out to be ginger underneath.
nuzzle,purr at:You put your chin on top of him. He fits exactly.
take[Mark(scruffed)]:You take Biscuit by the scruff.
drop:"I''ll stay here," says Biscuit. "I''ll stay exactly here."
lend to[Uses(Captain Flannel),Score(10)]:"For me?" says Biscuit. "To hold?" To keep, you hear yourself say. He takes the Captain in all four feet, and now you are carrying both of them.
[if in Towpath] Idle: "Goodbye, canal," says Biscuit. "I don''t think I''ll come again."
[if in Park Gates] Idle: "I was sick just there," says Biscuit, proudly.
[if in Market Square] Idle: "Is that a horse?" says Biscuit. "There was a horse here before. It had a coat on."
[if in Rooftops] Idle: Biscuit looks down, and goes very quiet. "Is all that ours?" he says. You say that it is.
[if in Roadworks] Idle: "I waited for a bus near here," says Biscuit. "I didn''t know what I''d do if one came."
[if in Back Garden] Idle: "That''s our house," says Biscuit. "It''s got smaller. Or I''ve got bigger."
[if in Kitchen] Idle: Biscuit sees the cushion, and tactfully looks at the fridge.
Idle: Biscuit swings from your mouth, purring, and shedding coal.
Idle: "Are we nearly there?" says Biscuit.
Idle: Biscuit rides with his feet tucked up, like a real cat.
Idle: "When I''m big," says Biscuit, "I''ll carry you."
Idle: Biscuit falls asleep, and wakes up, and says that he wasn''t.
eat:It has crossed your mind, but not tonight.
play with:It attacks your tail, and loses.
---
===
Rooms:
Kitchen
isSafe=true
Contents: food bowl,cushion,butter dish,Captain Flannel
Detail: flap,cat flap = She has left it unlocked since the business with the collar. There is a ginger hair in the hinge.
Detail: fridge,refrigerator = It hums. It has not noticed anything wrong.
Detail: table,radiator = Warm underneath, and nobody there.
Detail: stairs,door = Your Person is up there, and thinks that she has two cats.
The fridge hums, and the radiator ticks. It is just as it used to be before Sunday, and you cannot
think what you saw in it. The flap is to the north, and the stairs go up.
[if carrying Biscuit] The fridge hums, and the radiator ticks. It is the right size again. The stairs
go up.
---
Bedroom
isSafe=true
Detail: bed,duvet,pillow = There are two hollows in it, a large and a small. She has left room.
Detail: clock = It is getting on for five. It always is.
Your bed, which you now share three ways. A clock glows beside it.
---
Back Garden
Contents: washing
Detail: trail,prints,paw prints,pawprints,footprints,tracks,scent,dew = They go north, in a very straight line, stopping once to fall over.
Detail: fence,gap = The tortoise has moved out of the gap. He has got nearly a yard.
Detail: grass,lawn = Wet. It must have been over the kitten''s head.
The grass is grey with dew. A trail of tiny prints goes north, to the gap in the fence. Nettles grow to
the west.
---
Nettle Patch
Contents: fox''s earth
Detail: nettles,nettle = You know about nettles.
Detail: feathers,glove,shoe = The fox collects gloves. Nobody knows why.
Nobody comes here but the fox, who has left some feathers and a glove.
---
Back Alley
Hide: mattress = You slide in behind the mattress, among the dead springs.
Detail: mattress = It leans on the wall, with a cat-shaped space behind it. There is a new message on it, very low down. It says HELLO I AM BISCUIT.
Detail: wall,ivy = There is a way up it, for those who know.
Detail: trail,prints,scent = It goes north, towards the street.
Beyond here, nothing is yours. A mattress leans against the wall, and ivy goes up beside it. The
kitten''s scent leads north.
---
Garage Roof
isSafe=true
Detail: street,view,crescent = The Crescent is a ring of four corners. A small white shape goes round and round it, like the hand of a clock.
Detail: felt,moss,roof = Tarred felt, still warm. It is the last good bed before the market.
Detail: gap,gutter,chimney = It is three cats wide, and you can jump two. Over there the roofs run all the way to the market.
Warm felt and moss, and a view of the whole street. To the east, across a wide gap, the roofs begin.
---
Pillar Box Corner
Hide: car,van = You flatten yourself under the car, where it smells of warm oil.
Detail: car = It is parked very badly, and is just high enough for a cat and too low for anyone else.
Detail: pillar box,post box = It has been signed every twenty minutes for six years, by the same dog.
Detail: trail,prints,scent = It goes north, and then east, down the very middle of the road.
This is the corner of the Crescent, which runs north and east and meets itself round the back. A car is
parked by the pillar box.
---
Number Nine
Contents: milk bottles
Hide: basket = You get into the Major''s own basket, which is the one place where he never looks.
Detail: porch,trellis,roses = The trellis is a ladder with prickles.
Detail: door,step,steps,basket = There is a small tartan basket in the porch, which has never been slept in. He is always on duty.
Detail: gate,passage = It leads east, to where children live.
The neatest house in the Crescent, and the home of the Major. A trellis goes up the porch, and a side
passage leads east. The road runs west and north.
---
Porch Roof
isHigh=true
Detail: window,curtains = Inside, a man is asleep in front of a film.
Detail: ball,balls = Everything that the Major has ever been thrown, by someone who did not like him.
A square of lead, seven feet above the highest that a terrier can jump. There are several old balls
in the gutter.
---
Children''s Garden
Contents: trampoline,bottle top
Hide: playhouse,wendy house,house = You go into the playhouse, and sit behind the toy cooker.
Detail: playhouse = It is pink, and its door is too small for a grown dog.
Detail: bicycle,bike = It has been dropped from a gallop.
Bald grass, a bicycle and a plastic playhouse. You were once put in a pram here.
---
Bus Stop
Contents: pork pie
Hide: hedge,privet = You pour yourself into the hedge.
Detail: hedge = Privet, and hollow inside, like most things round here.
Detail: bench,timetable = The next bus is still on Monday.
Detail: trail,prints,scent = It goes east. It seems to have waited here a little, in case of a bus.
A bench and a timetable stand against a hedge. The Crescent bends from the south to the east.
---
Roadworks
Contents: square of cement
Hide: pipe,pipes = You back into a length of yellow pipe.
Detail: pipe = A yellow one, exactly one cat wide.
Detail: cones,cone,lamp,hole = They have been guarding the same hole since spring.
Detail: trail,prints,scent = It goes north, out of the Crescent.
Cones, a winking lamp, and a length of pipe. The Crescent goes west and south from here, and a lane
leads north.
---
Market Gate
Contents: magic eye,trolley,brick
Hide: grit bin,bin = You get behind the grit bin, and are gritty.
Detail: grit bin,bin = Yellow, with a gap behind it.
Detail: bars,mesh,railings = A kitten could get through the mesh. A kitten has: there is a tuft on it.
Detail: slope,lane,drain = It runs down to the gate, smooth as a tray.
Detail: tuft,fur,trail,scent = Ginger, and very fine. It went north.
The lane slopes down to a steel gate, which shuts off the market to the north. A tuft of ginger fur is
caught in the mesh.
[if gate open] The lane slopes down to the market, to the north. The steel gate stands wide open.
---
Rooftops
isHigh=true
Contents: aerial
Detail: chimneys,chimney,slates,tiles = Each one is warm on one side. You could be happy here, if you were not busy.
Detail: canal,park,view = Beyond the market lies the park, and beyond the park a long black shine. It is much further than you made it sound.
Slates, chimneys, and the whole sky. From here you can see the canal. The ridge runs north, to the
market.
---
Clock Tower
isSafe=true
Detail: clock,works,cogs = It goes tock, and then thinks for a bit.
Detail: nests,straw,nest = Generations of pigeons have made it very soft. You try not to think with what.
Detail: square,market,view,stalls = A long grey shape goes from the square to the fish, to the meat, and back to the square. It is very quick, but it stops to smell things.
A dry loft behind the market clock, deep in old nests. Steps wind down to the square, and a ridge of
roof runs south.
---
Market Square
Contents: oranges
Hide: tarpaulin,canvas,cover,sheet = You slip under the tarpaulin, and become a cabbage.
Detail: tarpaulin = It comes right down to the ground, except at one corner.
Detail: tower,steps,clock = The steps go up inside it, too narrow and twisty for long legs.
Detail: cobbles,trail,scent = It goes north, to the park, by way of everything interesting.
Empty stalls stand round the clock tower, one of them under a tarpaulin. Fish is to the east, meat is
to the northeast, and the park is north.
---
Fish Row
Contents: tray of fish
Hide: crates,crate,boxes = You get into a crate marked HADDOCK, and lie flat.
Detail: crates = Wooden, slatted, and stacked with gaps.
Detail: gutter,scales = It glitters all the way along.
Wet crates, and a gutter full of scales. You have dreamed of this place, but in the dream there was no
dog.
---
Butcher''s Yard
Contents: marrowbone,string of sausages
Detail: block,sawdust = Scrubbed white. It is still worth a sniff.
Detail: walls,wall = Tiled, and not a claw hold anywhere.
Sawdust, a chopping block, and high smooth walls. There is nowhere here to hide.
---
Park Gates
Contents: floral clock
Hide: laurels,laurel,bushes,bush = You step into the laurels, and the leaves close behind you.
Detail: laurels = Dark, shiny, and full of lost balls.
Detail: notice,sign = DOGS MUST BE KEPT ON A LEAD, it says. Somebody has eaten the corner.
Detail: trail,scent = It goes north, across the grass.
Iron gates, a notice, and a bank of laurels. Paths lead west to the keeper''s lodge, east to the
bandstand, and north to the water.
---
Bandstand
isSafe=true
Contents: bandstand bell
Detail: chairs,stands,railing,rail = The railings are close enough to keep out anything wider than a cat.
Detail: roof,rafters = Painted with stars, in case the real ones are not on.
A round stage behind close railings, with the chairs stacked. It is draughty, but no dog can get in. A tea hut is to the north.
---
Tea Hut
Contents: stale bun
Detail: counter,shutter,urn = Shut until Easter.
Detail: menu,board = Tea, buns, and a picture of a lolly.
A shutter, a counter and a menu. The canal is to the northwest.
---
Keeper''s Lodge
Contents: dog''s dish
Hide: water butt,butt,barrel = You squeeze in behind the water butt.
Detail: water butt,barrel = It stands a little way out from the wall.
Detail: step,door,window = The keeper is asleep inside, with his hat on.
A cottage like a cake, with a water butt at the corner. The tool shed is to the north, and it is
snoring.
[if busy Bishop] A cottage like a cake, with a water butt at the corner. The tool shed is to the north.
---
Tool Shed
Contents: windlass
Detail: blanket,bed = It was once a carpet. It is still warm.
Detail: rakes,tools,roller = All chewed, including the roller.
Rakes, a roller, and a blanket as big as a lawn. One door leads south, and a hole in the boards leads
northeast, to the water.
---
Towpath
Contents: winch
Hide: reeds,rushes = You wade into the reeds, and stand there, hating it.
Detail: reeds = Tall, thick, and wet round the ankles.
Detail: canal,water,cut = So this is it. You have never actually been before.
Detail: sign,notice = DO NOT FEED BREAD TO THE SWAN. IT ONLY ENCOURAGES HER.
Detail: island,narrowboat = A narrowboat is tied up on the far side. It seems to be mewing.
Detail: trail,scent = It goes to the edge, where the bridge must have been at teatime.
The canal, at last: black, flat, and much too long, with reeds and a sign. To the north is an island,
and from the island comes a very small noise. A mooring lies east.
[if coaxed] The canal: black, flat, and much too long, with reeds and a sign. The island is to the
north, and a mooring lies east.
---
Mooring
Contents: dinghy
Detail: canal,water,cut = It is narrowest here, but not narrow enough.
Detail: ring,bank,stones = An iron ring, for tying things to.
The cut is narrow here, and the current leans on the bank. The island is just across, to the northwest.
---
Willow
isHigh=true
Detail: branches,branch,leaves = They hang all round, like a bead curtain.
Detail: nest,hoard,fork = Foil, teaspoons, and a pair of spectacles. You recognise one of the teaspoons.
High in a willow, over the water. The magpie has a second home here, in the fork.
---
Lock Island
Detail: gates,lock,beam = They hold back a great deal of water, and leak about it.
Detail: prints,trail,footprints,plank = Tiny, black, and wobbling. They go north, up the plank.
A strip of grass between the lock gates. Sooty prints go north, up a plank, to a narrowboat.
---
Narrowboat
isSafe=true
Contents: geraniums,coal bunker
Detail: chimney,stove,roof = The stove is still in, and the roof is warm all round it. It would make a fine bed.
Detail: name,roses,castles = She is called the SECOND THOUGHTS, and she leaves at dawn for Birmingham.
A long green boat, painted with roses and castles, with a warm chimney. A card in the window says that
she leaves at dawn.
---
===
Characters:
QuestGiver
your Person,person,human,owner,woman,her,bed,face
Your Person is asleep, with one hand out on the duvet, cupped, where the kitten goes.
Current room: Bedroom
LookingFor: Biscuit
examine:She does not know. With luck she never will.
talk to:"Mmf," she says. "Are you being nice to him?" You say nothing. "Good," she says.
nuzzle:You push your head into her hand. It is the wrong size, and she frowns.
sit on:You stand on her for a while. It does not help.
Topic: Biscuit,kitten = "He was the last one," she mumbles. "Nobody wanted him. Like you." You had not been told this.
Topic: cushion = "Big enough for two," she says. She has never understood cushions.
Topic: canal,water = She frowns, and her hand closes on nothing. You wish that you had not brought it up.
Topic: Captain Flannel,mouse,toy = "Not on my face," she says. "Not yet."
Topic: dogs,dog = "Horrid things," she says. It is why you stay with her.
Topic: me,myself,love = "Best cat," she says. "Best big cat." It used to be shorter.
Topic: food,breakfast,dinner,bowl = "In the bowl," she says, from long habit.
Shrug: "Mmf," she says.
Shrug: She says something about a spreadsheet.
Shrug: She pats the place where you were a moment ago.
Idle: Your Person''s fingers stroke a kitten that is not there.
Idle: Your Person turns over, carefully, so as not to squash anyone.
give[Score(50),Win]:You climb the duvet with your neck aching, and put Biscuit down in her hand. He is asleep before you have let go. He leaves a black mark on everything. The clock says 4:59, and it comes to you that nobody has put Captain Flannel on her face, which is how the sun knows to come up, and that you are too tired, and that it will just have to stay down. Then something small gets up, in its sleep, walks across the pillow, and sits on her nose. Behind the curtains it begins to get light. Well. He will need a lot of training. You lie down round him, so that he cannot get out again. That is the only reason.
---
Creature
tortoise,turtle
The tortoise is crossing the lawn. He has been since the strawberry.
Current room: Back Garden
talk to:"Something went over me at teatime," says the tortoise. "It said excuse me. It asked if I was the canal."
[if coaxed] talk to:"Back already?" says the tortoise. "You young people."
Topic: Biscuit,kitten,trail,prints = "North," says the tortoise. "It said that you had told it to. It seemed very proud."
[if coaxed] Topic: Biscuit,kitten = "It has been to the canal and back," says the tortoise, "and I am still on this daisy."
Topic: canal,water = "I am going there myself," he says. "Past the Crescent, the market and the park. I have allowed eleven years."
Topic: fox,nettles,smell,stink = "The dogs never bother her. They can''t get their noses round it." He thinks. "She lies up in the nettles. It comes off on things."
Topic: dogs,dog,Major = "I have a method with dogs," he says, and goes indoors. After a while he comes out. "But you need the equipment."
Topic: strawberry = "Mmm," says the tortoise. He is still saying it.
Topic: tortoise,shell = "I was somebody''s little brother once. He threw me in a pond." A long pause. "I think of him every day."
Topic: Admiral = "On the garage roof, up from the alley. He knows about dogs. He has been inside several."
Shrug: "I will think about that," says the tortoise. "Ask me in the spring."
Shrug: The tortoise opens his mouth, and you wait, but it was a yawn.
Shrug: "Before my time," he says, which is unlikely.
Idle: The tortoise lifts a foot.
Idle: The tortoise puts the foot down.
Idle: The tortoise overtakes a daisy.
---
Creature
the Admiral,tom,old cat,tomcat
The Admiral is lying along the ridge, with his one ear turned to the street.
Current room: Garage Roof
talk to:"Lost another shipmate? You''re careless with them. It went up the Crescent, singing. There are three dogs between here and the canal, and you had better ask me about them."
[if coaxed] talk to:"Got him, then," says the Admiral. "Ugly little thing. They''re the ones that last."
[if seen Market Square] talk to:"You smell of fish and greyhound," says the Admiral. "It takes me back."
Topic: dogs,dog,hiding,running,chase = "Three. The Major, the Duchess and the Bishop. You''ll hear a dog before you see him, so listen. You can outrun one for two streets and never for three. Get under something, or up something, and wait. And there was never a dog who''d choose a cat over a dinner."
Topic: Major,terrier,Crescent = "Goes round the Crescent like a toy train. Pillar box, Number Nine, roadworks, bus stop. He has never once looked behind him."
Topic: Duchess,greyhound,market = "Runs the market. Retired from the track, but nobody''s told her. She can''t see anything round go by without giving chase."
Topic: Bishop,mastiff,park = The Admiral''s stump of an ear twitches. "He has the other one," he says. "Sleeps in the park shed, and moves for nothing but his dinner."
Topic: Biscuit,kitten = "Asked me if I was a real cat. Said it knew one." He looks at you for some time.
[if coaxed] Topic: Biscuit,kitten = "He got to the canal at nine weeks," says the Admiral. "How old were you?" You look at the view.
Topic: spring,trampoline = "Children have any amount of it," says the Admiral. "There are some behind Number Nine."
Topic: gap,roofs,roof,jump,leap = "I did it once, when I had more spring in me. It takes you right over the dogs, to the market. You''d have to get your spring from somewhere else."
Topic: canal,water,boat = "Never been. No cat has. It''s just a thing we tell kittens."
Topic: food,bed,sleep,hunger = "There''s your own bowl, and there''s the fish market, and precious little between. Sleep here, or behind the market clock. And wake up near a meal."
Topic: Admiral,ear = "Eight lives gone," he says, "and I enjoyed six of them."
Shrug: "Not in my waters," says the Admiral.
Shrug: "I knew that once," he says, "but then there was the bus."
Shrug: The Admiral shuts his eye until the question has gone.
Idle: The Admiral washes the place where his ear was.
Idle: The Admiral coughs, and inspects the result.
Idle: The Admiral follows something in the street with his eye, round and round.
---
Chaser
the Major,terrier,dog,major
The Major is a white terrier with a moustache, and is vibrating.
Patrol: Bus Stop,Pillar Box Corner,Number Nine,Roadworks
Pace: 2
Lure: pork pie,marrowbone,sprat
Damage: 15
Heard: Small claws are clicking on the pavement
Spotted: "CAT!" screams the Major. "CAT! IN THE CRESCENT!"
Lured: He is confiscating it. He will be some time.
Catch Message: The Major gets you by the back leg and shakes it, until you find his nose.
examine:Eleven inches high, and all of it duty.
talk to:"MOVE ALONG," says the Major. "THIS IS A RESIDENTIAL AREA."
Topic: Biscuit,kitten = "NO KITTEN HAS PASSED. I SAW A SMALL GINGER LEAF. IT SAID GOOD EVENING."
Topic: cats,cat = "I WOULD KNOW ONE ANYWHERE. BY THE SMELL."
Topic: fox = "FOXES ARE A MATTER FOR THE COUNCIL."
Topic: Crescent,street,patrol = "ALL QUIET," he shrieks. A baby wakes up.
Topic: Major,terrier = "I AM A GOOD BOY. I HAVE IT IN WRITING."
Topic: bottles,milk = "ANY DISTURBANCE OF THE BOTTLES WILL BE LOOKED INTO."
Shrug: "THAT IS CLASSIFIED."
Shrug: The Major barks at the question until it goes away.
Idle: The Major signs a gatepost, and checks the spelling.
Idle: The Major challenges a leaf.
---
Creature
hedgehog,hog
A hedgehog is sitting by the gate, with the look of someone waiting for a shop to open.
[if gate open] The hedgehog is sitting by the open gate, with nothing left to live for.
Current room: Market Gate
talk to:"It won''t open for you," says the hedgehog. "It only opens for people. I''ve been here since ten. The little ginger one just went through the holes."
[if gate open] talk to:"Well, I never," says the hedgehog. "I shan''t go in. I only like the queue."
Topic: gate,door,mesh = "It looks for somebody tall," says the hedgehog. "It''s not bright. It opened for a ladder once."
[if gate open] Topic: gate,door,mesh = "Open," says the hedgehog. "It''s spoiled it, really."
Topic: eye,magic eye,sensor = "It''s never once looked at me," he says. "And I''ve been nothing but civil."
Topic: trolley,mop,coat,sweeper,brick = "I said good evening to that for a week before I found out."
Topic: Biscuit,kitten,tuft = "It asked if I was a brush. Then it said that its big cat went to the canal all the time, and it was going to be just the same."
Topic: market,Duchess,greyhound = "Lovely slugs, they say. But there''s the Duchess. She''d take me for a ball, and I''d never hear the end of it."
Topic: hedgehog,dish,spines = "Somebody''s been at my dish," he says. "In your garden, as it happens." You agree that it is a disgrace.
Topic: sleep,bed,food,eat = "There''s the clock tower, inside, for a bed. And fish, they say, as much as you like. It''s all inside."
Topic: roofs,roof,another way = "Birds go over the top. So did an old tom, once, from the garages. It''s not for me."
Shrug: "I couldn''t say," says the hedgehog. "I don''t get about."
Shrug: The hedgehog rolls up, and you are talking to the outside.
Shrug: "Is it a kind of slug?" he asks.
[if not gate open] Idle: The hedgehog shuffles forward an inch, so as to keep his place.
Idle: The hedgehog scratches, very carefully.
---
Creature
pigeon,bird,dove
A pigeon with one foot is awake among the nests, and too tired to be afraid of you.
Current room: Clock Tower
talk to:"If you''re going to eat me, get on," says the pigeon. "If not, I see everything from here, and nobody ever asks."
[if coaxed] talk to:"I saw that," says the pigeon. "I thought that you''d drop him at the bridge."
Topic: Biscuit,kitten = "Went through the park at dusk, and over the swing bridge. Then the keeper swung it back and took the handle home. So that''s where it still is."
[if coaxed] Topic: Biscuit,kitten = "So that''s what all the noise was," says the pigeon. "It''s not very big."
Topic: food,fish,eat,meal = "Fish Row, east of the square. Go when she''s at the butcher''s."
Topic: Duchess,greyhound,dog,market = "Square, fish, meat, square. She''ll not come up these steps. Don''t get caught in the butcher''s yard, there''s no cover."
Topic: bridge,handle,windlass,winch = "The handle''s in the keeper''s shed. So''s the Bishop. He uses it as a pillow."
Topic: Bishop,mastiff,keeper,park,shed = "Thinks of nothing but his dinner. You could set this clock by him, if it had a bell like the bandstand''s."
Topic: magpie,thief = "She works the towpath these days. Anything bright. It all goes up the willow, and then she loses interest."
Topic: swan = "Don''t," says the pigeon. "She broke a man''s arm. She''d follow a crust to the sea, mind."
Topic: oranges,fruit = "Two hundred and four. I''ve often thought about it. I haven''t the weight."
Topic: pigeon,foot = "String," says the pigeon, and will not go into it.
Topic: canal,boat,narrowboat,island = "There''s a boat at the island that goes at dawn. Birmingham. I''ve been. I came straight back."
Shrug: "Can''t see that from here," says the pigeon.
Shrug: The pigeon nods for some time, but it does not mean anything.
Shrug: "Is it a statue?" says the pigeon. "Then no."
Idle: The pigeon changes feet, and falls over.
Idle: The clock strikes, and the pigeon says "Yes, yes."
---
Chaser
the Duchess,greyhound,dog,duchess
The Duchess is a greyhound in a quilted coat. She is nearly all legs, and the rest is point.
Patrol: Butcher''s Yard,Market Square,Fish Row
Pace: 3
Lure: marrowbone,pork pie
Damage: 25
Heard: Long nails are ticking over the cobbles
Spotted: The Duchess lifts her head. "Oh, how lovely," she says. "The hare."
Lured: She folds up round it like a deckchair.
Catch Message: The Duchess arrives before she has set off. She tosses you twice, and is disappointed to find that you are not stuffed.
examine:She won eleven races, and has never been told what was in the hare.
talk to:"Have we met?" says the Duchess. "I only know people from behind."
Topic: Biscuit,kitten = "It was going so slowly that I couldn''t see it."
Topic: hare,rabbit,racing,track = "I very nearly had him at Walthamstow. I think of it whenever anything moves."
Topic: oranges,balls,ball = "Please don''t," she says, trembling. "I am trying to give them up."
Topic: Duchess,coat,greyhound = "Properly it is Duchess of Dagenham the Fourth. One feels the cold."
Topic: Bishop,mastiff = "A dear man. One can go round him twice while he is turning his head."
Topic: Major,terrier = "Trade," says the Duchess.
Shrug: The Duchess looks down her nose. It takes a while.
Shrug: "I had people for that," she says.
Idle: The Duchess shivers, beautifully.
Idle: The Duchess watches a paper bag, with her whole soul.
---
Chaser
the Bishop,mastiff,dog,bishop
The Bishop is a mastiff. You had taken him for the far wall.
Current room: Tool Shed
Lure: marrowbone,pork pie
Damage: 35
Heard: Something is breathing like a church organ
Spotted: One fold of the Bishop lifts, and there is an eye under it. "My child," he says, and begins to get up.
Lured: He says grace, and starts at one end.
Catch Message: The Bishop takes you into his mouth, all of you, and considers. You leave by the side.
examine:There is something small and leathery on his collar. It looks like an ear.
talk to:"All creatures are welcome here," says the Bishop. "Few leave."
Topic: Biscuit,kitten = "I do not take them under a pound. One must think of the future."
Topic: bell,dinner,dish,food = "When the bell rings, I am called," he says, "and I do not ask by whom." He dribbles a little.
Topic: windlass,handle = "It is cool under the chin. I should be sorry to wake and find it gone."
Topic: Admiral,ear = "A fine man. I keep something of his, to remember him by."
Topic: Bishop,mastiff = "I am a simple soul. Fourteen stone."
Topic: fox = "I do not smell you, sister fox," he says. "I make a point of it."
Shrug: "That is a mystery," says the Bishop, comfortably.
Shrug: The Bishop sighs, and the rakes rattle.
Idle: The Bishop lets down a rope of dribble, and draws it up again.
Idle: The Bishop''s stomach says a few words.
---
ItemStealer
magpie,bird,thief
The magpie is going along with her hands behind her back, pricing things.
Patrol: Park Gates,Towpath,Willow,Towpath
Pace: 2
Hoard: Willow
LookingFor: windlass
Trade: bottle top
Heard: A magpie is chattering to herself
Steal Message: "Ooh," says the magpie. There is a great deal of flapping, and your mouth is empty. She can hardly fly with it.
Afterwards: The magpie is trying on the bottle top.
talk to:"Evening," says the magpie. "I''ve expanded. I do the park and the towpath now. Got anything bright?"
[if robbed by magpie] talk to:"It''s mine till I''m bored with it," says the magpie, through the windlass. "Silver''s all very well. Gold, now."
Topic: windlass,handle = "Lovely shine on it. If I see it out of that shed, I''m having it."
[if robbed by magpie] Topic: windlass,handle = "It''s going up the willow with the rest. Unless you''ve anything in gold."
Topic: Biscuit,kitten = "Not shiny," says the magpie. "Well, the eyes. It went over to the island."
Topic: gold,top,bottle top = "I saw a bit once, in a garden with a trampoline. But there were children."
Topic: willow,nest,hoard = "Just a little place for the weekends. I never lock it."
Topic: spoon,teaspoon = "Oh, that. I outgrew it."
Topic: magpie,stealing = "I don''t steal. I curate."
Shrug: "Does it shine?" says the magpie. "Then why are we talking?"
Shrug: The magpie looks at you with her other eye, in case that helps.
Idle: The magpie turns over a sweet wrapper, and makes it an offer.
Idle: The magpie counts herself, and gets sorrow.
give[Score(15)]:"Gold," breathes the magpie. She retires from business on the spot.
---
QuestGiver
swan,bird
A swan is moored against the dinghy, with her head under her wing and one eye out.
Current room: Mooring
LookingFor: stale bun
talk to:"This is my boat," says the swan. "That is my water. You are standing on my bank. I have had nothing since four o''clock but weed."
fight,scratch,push,hiss at[Wound(15)]:She unfolds. It is like being hit by a wet wardrobe.
Topic: dinghy,boat,rope = "It keeps off the draught. I shall leave it when I am offered something better, and not before."
Topic: Biscuit,kitten,noise,mewing = "It has been making that noise since dusk. On the green boat. If it is yours, I wish to complain."
Topic: bread,bun,food,crust,weed = "I am not allowed it," says the swan. "They sell it at the tea hut. I think about it constantly."
Topic: sign,notice = "I cannot read," says the swan. "And it is a lie."
Topic: bridge,winch,island = "It is swung back at dusk, to stop people enjoying themselves. I had it arranged."
Topic: swan,arm,queen,king = "I belong to the Crown. It was only the one arm, and he had another."
Shrug: The swan hisses. It is better than yours.
Shrug: "Write to my office," says the swan.
Idle: The swan rearranges a feather, as if it had been insolent.
Idle: The swan looks towards the tea hut, and swallows. It takes a long time to go down.
give[Score(15),Disappear]:The bun bounces once and goes into the canal, and the current takes it. The swan goes after it with her wings up, round the bend, towards the sea.
---
QuestGiver
the kitten,Biscuit,kitten,eyes,kitty,baby
"Hello!" says a voice under the bunker. "I went to the canal! I don''t like it!"
Current room: Narrowboat
LookingFor: Captain Flannel
talk to:"I can''t come out," says Biscuit. "I''m not a real cat. Real cats aren''t frightened, and I''ve been frightened since the bus stop. You go to the canal all the time. You''d better go home without me." There is a sniff. "I wish I had something to hold."
examine:Two eyes, and a smell of coal and wet kitten.
take,pull:You get an arm in as far as the shoulder. Something licks it, sadly, and moves further back.
purr at,nuzzle,lick:You put your face to the gap and purr. "That''s nice," says Biscuit. "You''re being nice because I''m not a real cat."
apologise to,confess to,say sorry to[Score(40),Mark(coaxed),Receive(Biscuit),Disappear]:It takes you three tries. You say that you have never been to the canal in your life. You say that you only wanted the cushion, and that you have been frightened since the flap. There is a long silence. "So I got here first," says Biscuit, and comes out.
Topic: truth,lie,lied,lying,sorry,apology,frightened,fear,scared,afraid,never been,cushion[Score(40),Mark(coaxed),Receive(Biscuit),Disappear] = It takes you three tries. You say that you have never been to the canal in your life. You say that you only wanted the cushion, and that you have been frightened since the flap. There is a long silence. "So I got here first," says Biscuit, and comes out.
Topic: canal,water = "Is it always this big? You never said. You must be so brave, coming all the time." It waits. You could tell it something about that, if you could bear to.
Topic: real cats,cat,brave = "They go to the canal and they''re never frightened and they always tell the truth," says Biscuit. "Like you."
Topic: Captain Flannel,mouse,toy,hold = "I know I''m not allowed," says Biscuit. "I only thought about him a bit, when it got dark."
Topic: home,Person,bed = "Has she noticed? I expect she''s glad. You''ll have more room."
Topic: dogs,dog,Major,Duchess,Bishop = "Were those dogs? I said good evening to them."
Topic: Biscuit,kitten = "I''m mostly coal now," says Biscuit.
Topic: boat,Birmingham,dawn = "I expect I''ll like Birmingham. Is it a kind of cushion?"
Shrug: "I don''t know that one yet," says Biscuit. "I''m nine weeks."
Shrug: There is a sneeze, and a puff of coal dust.
Idle: The eyes blink, one at a time.
Idle: Something under the bunker is trying to purr, to keep its spirits up.
give[Score(40),Mark(coaxed),Receive(Biscuit),Disappear]:You put the Captain down by the gap, and push him a little way in. "For me?" says Biscuit. "To hold?" To keep, you hear yourself say. A small black thing comes out backwards, with the Captain in its arms, and will not let go of him to walk.
---
===
Exits:
Kitchen
u
Bedroom
via:stairs,bed
---
Bedroom
d
Kitchen
---
Kitchen
n
Back Garden
via:flap,cat flap,smell
---
Back Garden
s
Kitchen
via:flap,cat flap,house
---
Back Garden
w
Nettle Patch
via:nettles
---
Nettle Patch
e
Back Garden
---
Back Garden
n
Back Alley
via:gap,fence,trail,paw prints
---
Back Alley
s
Back Garden
---
Back Alley
u
Garage Roof
via:ivy,wall
---
Garage Roof
d
Back Alley
---
Back Alley
n
Pillar Box Corner
via:street,scent,trail
---
Pillar Box Corner
s
Back Alley
---
Pillar Box Corner
n
Bus Stop
---
Bus Stop
s
Pillar Box Corner
---
Pillar Box Corner
e
Number Nine
---
Number Nine
w
Pillar Box Corner
---
Number Nine
u
Porch Roof
via:trellis,porch
---
Porch Roof
d
Number Nine
---
Number Nine
e
Children''s Garden
via:passage
---
Children''s Garden
w
Number Nine
---
Number Nine
n
Roadworks
---
Roadworks
s
Number Nine
---
Bus Stop
e
Roadworks
---
Roadworks
w
Bus Stop
---
Roadworks
n
Market Gate
via:lane
---
Market Gate
s
Roadworks
---
Market Gate
n
Market Square
Open if: gate open
door:steel gate,gate
refusal:The steel gate is shut, and its mesh is kitten-sized. It opens when the magic eye sees somebody tall.
---
Market Square
s
Market Gate
Open if: gate open
door:steel gate,gate
refusal:The steel gate is shut, and its eye is on the other side. You will have to go back over the roofs.
---
Garage Roof
e
Rooftops
isLeap=true
name:gap,wide gap
refusal:You wiggle, and measure it, and wiggle again. It is one cat too far. You would need more spring.
---
Rooftops
w
Garage Roof
via:gap
---
Rooftops
n
Clock Tower
via:ridge
---
Clock Tower
s
Rooftops
via:ridge
---
Clock Tower
d
Market Square
via:steps
---
Market Square
u
Clock Tower
via:tower,steps
---
Market Square
e
Fish Row
---
Fish Row
w
Market Square
---
Market Square
ne
Butcher''s Yard
---
Butcher''s Yard
sw
Market Square
---
Fish Row
n
Butcher''s Yard
---
Butcher''s Yard
s
Fish Row
---
Market Square
n
Park Gates
---
Park Gates
s
Market Square
---
Park Gates
w
Keeper''s Lodge
---
Keeper''s Lodge
e
Park Gates
---
Keeper''s Lodge
n
Tool Shed
---
Tool Shed
s
Keeper''s Lodge
---
Tool Shed
ne
Towpath
via:hole
---
Towpath
sw
Tool Shed
---
Park Gates
e
Bandstand
---
Bandstand
w
Park Gates
---
Bandstand
n
Tea Hut
---
Tea Hut
s
Bandstand
---
Tea Hut
nw
Towpath
---
Towpath
se
Tea Hut
---
Park Gates
n
Towpath
via:water,canal
---
Towpath
s
Park Gates
---
Towpath
u
Willow
via:tree
---
Willow
d
Towpath
---
Towpath
e
Mooring
---
Mooring
w
Towpath
---
Towpath
n
Lock Island
via:swing bridge
Open if: bridge swung
door:open water,water
refusal:There is nothing that way but water. The swing bridge is folded against the far bank.
---
Lock Island
s
Towpath
via:swing bridge
Open if: bridge swung
door:open water,water
refusal:The bridge is still folded. You came by the dinghy, to the southeast.
---
Mooring
nw
Lock Island
via:dinghy,boat
Open if: adrift
door:open water,water
refusal:It is a dinghy''s length too far, and wet all the way.
---
Lock Island
se
Mooring
via:dinghy
Open if: adrift
door:open water,water
refusal:There is only water that way. You came by the bridge, to the south.
---
Lock Island
n
Narrowboat
via:plank,boat
---
Narrowboat
s
Lock Island
via:plank
---
===
Hints:
Until: [if seen Roadworks]
The kitten went north. An old cat on the garage roof, up from the alley, knows about the dogs on the way.
The Major goes round the Crescent one way. "listen" tells where he is. Hide where there is cover and wait for him to pass, or follow behind him.
If you roll in the fox''s earth, west of the garden, no dog will notice you, though the stink is tiring to carry. From the pillar box, go north and east.
---
Until: Market Square
There are two ways into the market: through its gate, north of the roadworks, and over the roofs.
The gate opens for somebody tall, and there is a tall thing on wheels beside it. The roofs need more spring than you have, and children''s toys are full of springs.
At the gate, pull out the brick and push the trolley. Or pull the loose spring of the trampoline, east of Number Nine, take the spring, and go east from the Garage Roof.
---
Until: Towpath
Eat in Fish Row while the Duchess is elsewhere, and sleep in the Clock Tower. Then the canal is north, through the park.
---
Until: Lock Island
There are two ways over the water: the swing bridge, and the dinghy at the mooring. One needs a handle, and the other needs less swan.
The windlass is in the tool shed, under the Bishop, who leaves it only for his dinner. The swan would follow bread anywhere.
Give the swan the bun from the Tea Hut, and scratch the rope. Or ring the bandstand bell, fetch the windlass by way of the towpath, and turn the winch. If the magpie takes it, it ends up in the willow.
---
Until: [if coaxed]
Biscuit is on the narrowboat, and will have to want to come out. Listen to what it says.
It thinks that you are never frightened, and it would like something to hold. You could put either of those right.
Tell Biscuit the truth. Or fetch Captain Flannel from the Kitchen, and give him up.
---
Carry Biscuit home to your Person. A kitten is heavy, so sleep on the boat and eat in Fish Row. The roofs are the safe way back: up from the market, then south and west.
Give Biscuit to your Person, up from the Kitchen.
---
===
Mischief:
[if butter] She butters her toast, looks at it closely, and eats it anyway.
Something was left out in the kitchen.
---
[if sheets] The sheets have to be done again.
The washing was very white.
---
[if bottles] Number Nine writes to the dairy.
Some things on a doorstep were arranged like skittles.
---
[if bounced] Two children find fur on their trampoline, and on the gutter above it.
You never found out what children see in a trampoline.
---
[if cement] A man stands looking at some cement, with his hat off.
You could have been remembered for ever, at the roadworks.
---
[if aerial] The whole Crescent can get Norwegian television.
There was something on the rooftops that pointed the right way.
---
[if oranges] Oranges are found as far away as the ring road.
A great deal in the market depended on one piece of fruit.
---
[if sausages] The butcher has lost his sign.
The butcher was making a false claim.
---
[if pansies] It is never again five o''clock in the park.
The park had some very fine soil.
---
[if bell] The park is reported to have closed twice.
Something in the bandstand had a cord on it.
---
[if tripe] The Bishop looks into his dish, and has doubts.
A dog had left some of his dinner.
---
[if geraniums] Seven geraniums set out for Birmingham on their own.
There were some things on a boat, very near the edge.
---
===
');
insert into "documents" values ('4ea902f2b6e9538aae5676ac3f26c019', '<room title="The Old Door" tags="trial">
  <intro>A door.</intro>
  <choice id="push" label="Push"/>
  <choice id="pull" label="Pull"/>
  <resolution outcome="success"><if chose="pull" atLeast="2"/><text>{pull} pull.</text></resolution>
  <resolution outcome="failure"><text>A door. {push} {push|pushes|push}.</text></resolution>
</room>');
insert into "documents" values ('0f200046460f9c832415e3ee7077ee31', 'A Test
Group Bork v2.0
===
Items:
orb
1
lick[Win]:Mm.
---
===
Rooms:
Den
Contents: orb
A snug den.
---
Yard
A bare yard.
---
===
Exits:
Den
e
Yard
---
Yard
w
Den
---
===');
insert into "rooms" values ('any-woodcutters-here', NULL, NULL, 'c3bb4da72340e476a1f1e28f12ebc302', NULL, 'wolf', 'Any Woodcutters Here', 'A wolf in a nightcap asks whether any of you are woodcutters. He pays woodcutters to go away, and eats everybody else. He only ever tests the first to speak up. There is a real axe nearby, deep in a thorn bush.', '["forest","wolf","bluff"]', '2026-12-31T12:50:10.147Z', 1, 1, 0, 0, 1, 1462696278, 0, 0, 0, 0, 0.55, 2.1800000000000006, 3.0, NULL, NULL);
insert into "rooms" values ('egg-and-soldiers', NULL, NULL, 'f5fe1c4ba2f023950b7f1f6608db4392', NULL, 'teapot', 'Egg and Soldiers', 'The giant''s little boy has a boiled egg, and wants soldiers. You are the nearest thing. He is strict about rank. The lowest present go in the egg, and those above them draw pay. He has only one hat for a general, and strong feelings about it.', '["kitchen","giant","money"]', '2026-12-31T12:50:10.156Z', 1, 1, 0, 0, 1, 1014995436, 0, 0, 0, 0, 0.62, 2.2625, 3.0, NULL, NULL);
insert into "rooms" values ('fee-fi-fo-um', NULL, NULL, '2fc8fac7b1e1d4fdf8b3bad39e3707a2', NULL, 'cleaver', 'Fee, Fi, Fo, Um', '“Fee,” says the giant. “Fi. Fo.” He has forgotten the rest, and cannot grind anybody''s bones until he gets there. He offers six gold to whoever whispers it, and will leave that one out of the loaf. Meanwhile he paces up and down, between you and the door.', '["kitchen","giant","money"]', '2026-12-31T12:50:10.158Z', 1, 1, 0, 0, 1, 810259801, 0, 0, 0, 0, 0.49, 1.9933333333333332, 3.0, NULL, NULL);
insert into "rooms" values ('more-scared-of-you', NULL, NULL, 'a6ba0630c241a46e6d539395e7d9dd55', NULL, 'rat', 'More Scared of You', 'The giant has seen you, and is standing on a stool with his apron held up, screaming. Two scuttlers will keep him there. With too few, he will remember his slipper. With three, he will faint, from a great height. His purse has fallen just under the stool.', '["kitchen","giant","animal"]', '2026-12-31T12:50:10.169Z', 1, 1, 0, 0, 1, 659836617, 0, 0, 0, 0, 0.43, 2.1458333333333339, 3.0, NULL, NULL);
insert into "rooms" values ('serves-one', NULL, NULL, '6ed3bf5caf84ecdb9c9595567a778792', NULL, 'cauldron', 'Serves One', 'The last door opens on a pie dish. The giant is reading aloud. “Take some adventurers. Rinse in ‘The Front Steps’. Beat well in ‘The Front Steps’.” It was a recipe. All of it. He prods somebody, who is done to a turn. He always tastes first, and one bad mouthful would put him off.', '["kitchen","finale","giant"]', '2026-12-31T12:50:10.186Z', 1, 1, 0, 0, 1, 1368703032, 0, 0, 0, 0, 0.57, 3.2216666666666676, 3.0, NULL, NULL);
insert into "rooms" values ('the-fourth-little-pig', NULL, NULL, '3d70e510f5ec5df4347d0594a2d2f44a', NULL, 'wolf', 'The Fourth Little Pig', 'The fourth little pig went into property. He wants a house by dusk, and the cheapest tender that nobody has matched gets the job. The builder keeps the change, and sleeps at the inn. Everyone else sleeps in the house. The wolf is doing breathing exercises.', '["forest","animal","money"]', '2026-12-31T12:50:10.201Z', 1, 1, 0, 0, 1, 753027960, 0, 0, 0, 0, 0.33, 1.9891666666666665, 3.0, NULL, NULL);
insert into "rooms" values ('the-goose-who-counts', NULL, NULL, '158422e1b02128c8b1335ccaa1d47f1f', NULL, 'goose', 'The Goose Who Counts', 'The giant''s goose nests where the kitchen garden meets the wood, on a heap of golden eggs. She is nine feet tall and bad at sums. Three eggs could go missing, between the lot of you. She would notice four. Take none, and she will be insulted.', '["kitchen","forest","giant"]', '2026-12-31T12:50:10.203Z', 1, 1, 0, 0, 1, 2024187541, 0, 0, 0, 0, 0.52, 2.2991666666666664, 3.0, NULL, NULL);
insert into "rooms" values ('the-prize-mushroom', NULL, NULL, '698a9691140d5ff6c0c71eea75e8e20b', NULL, 'mushroom', 'The Prize Mushroom', 'A mushroom as tall as a church blocks the path. The giant''s cook pays handsomely for these. Three people could push it over. Fewer will only bend it, and it is very springy. There are also some nice little ones.', '["forest","kitchen","food"]', '2026-12-31T12:50:10.221Z', 1, 1, 0, 0, 1, 172140854, 0, 0, 0, 0, 0.39, 2.3474999999999997, 3.0, NULL, NULL);
insert into "rooms" values ('the-wedding-cake', NULL, NULL, '5ca45a856f397bd2d8b3effd39e08568', NULL, 'cake', 'The Wedding Cake', 'The giant''s niece is marrying an oak, and the cake is being carried out to the wood. It is your only ride. Pose as the ornaments. The baker ordered one bride, one groom, one swan and a pair of cherries, and she is counting. Then you must keep still through the speeches.', '["kitchen","forest","giant"]', '2026-12-31T12:50:10.232Z', 1, 1, 0, 0, 1, 1926509477, 0, 0, 0, 0, 0.45, 2.375, 3.0, NULL, NULL);
insert into "rooms" values ('the-old-door', '6b0837bf7960f9ba228c', NULL, '4ea902f2b6e9538aae5676ac3f26c019', NULL, NULL, 'The Old Door', 'A door.', '["trial"]', '2026-12-31T12:50:11.436Z', 0, 1, 0, 0, 1, 1385269241, 0, 0, 0, 0, 0.6, 0.0, 3.0, NULL, NULL);
insert into "room_tags" values ('any-woodcutters-here', 'forest', 1462696278, '2026-12-31T12:50:10.147Z');
insert into "room_tags" values ('any-woodcutters-here', 'wolf', 1462696278, '2026-12-31T12:50:10.147Z');
insert into "room_tags" values ('any-woodcutters-here', 'bluff', 1462696278, '2026-12-31T12:50:10.147Z');
insert into "room_tags" values ('egg-and-soldiers', 'kitchen', 1014995436, '2026-12-31T12:50:10.156Z');
insert into "room_tags" values ('egg-and-soldiers', 'giant', 1014995436, '2026-12-31T12:50:10.156Z');
insert into "room_tags" values ('egg-and-soldiers', 'money', 1014995436, '2026-12-31T12:50:10.156Z');
insert into "room_tags" values ('fee-fi-fo-um', 'kitchen', 810259801, '2026-12-31T12:50:10.158Z');
insert into "room_tags" values ('fee-fi-fo-um', 'giant', 810259801, '2026-12-31T12:50:10.158Z');
insert into "room_tags" values ('fee-fi-fo-um', 'money', 810259801, '2026-12-31T12:50:10.158Z');
insert into "room_tags" values ('more-scared-of-you', 'kitchen', 659836617, '2026-12-31T12:50:10.169Z');
insert into "room_tags" values ('more-scared-of-you', 'giant', 659836617, '2026-12-31T12:50:10.169Z');
insert into "room_tags" values ('more-scared-of-you', 'animal', 659836617, '2026-12-31T12:50:10.169Z');
insert into "room_tags" values ('serves-one', 'kitchen', 1368703032, '2026-12-31T12:50:10.186Z');
insert into "room_tags" values ('serves-one', 'finale', 1368703032, '2026-12-31T12:50:10.186Z');
insert into "room_tags" values ('serves-one', 'giant', 1368703032, '2026-12-31T12:50:10.186Z');
insert into "room_tags" values ('the-fourth-little-pig', 'forest', 753027960, '2026-12-31T12:50:10.201Z');
insert into "room_tags" values ('the-fourth-little-pig', 'animal', 753027960, '2026-12-31T12:50:10.201Z');
insert into "room_tags" values ('the-fourth-little-pig', 'money', 753027960, '2026-12-31T12:50:10.201Z');
insert into "room_tags" values ('the-goose-who-counts', 'kitchen', 2024187541, '2026-12-31T12:50:10.203Z');
insert into "room_tags" values ('the-goose-who-counts', 'forest', 2024187541, '2026-12-31T12:50:10.203Z');
insert into "room_tags" values ('the-goose-who-counts', 'giant', 2024187541, '2026-12-31T12:50:10.203Z');
insert into "room_tags" values ('the-prize-mushroom', 'forest', 172140854, '2026-12-31T12:50:10.221Z');
insert into "room_tags" values ('the-prize-mushroom', 'kitchen', 172140854, '2026-12-31T12:50:10.221Z');
insert into "room_tags" values ('the-prize-mushroom', 'food', 172140854, '2026-12-31T12:50:10.221Z');
insert into "room_tags" values ('the-wedding-cake', 'kitchen', 1926509477, '2026-12-31T12:50:10.232Z');
insert into "room_tags" values ('the-wedding-cake', 'forest', 1926509477, '2026-12-31T12:50:10.232Z');
insert into "room_tags" values ('the-wedding-cake', 'giant', 1926509477, '2026-12-31T12:50:10.232Z');
insert into "room_tags" values ('the-old-door', 'trial', 1385269241, '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('any-woodcutters-here', 'a', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'an', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'any', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'w', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'wo', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woo', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'wood', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woodc', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woodcu', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woodcut', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woodcutt', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woodcutte', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woodcutter', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'woodcutters', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'h', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'he', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'her', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'here', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'f', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'fo', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'for', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'fore', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'fores', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'forest', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'wol', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'wolf', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'b', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'bl', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'blu', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'bluf', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'bluff', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'in', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'nightcap', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'asks', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'whether', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'of', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'you', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'are', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'pays', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'to', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'go', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'away', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'and', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'eats', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'everybody', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'else', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'only', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'ever', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'tests', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'the', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'first', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'speak', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'up', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'there', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'is', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'real', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'axe', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'nearby', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'deep', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'thorn', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('any-woodcutters-here', 'bush', '2026-12-31T12:50:10.147Z');
insert into "room_words" values ('egg-and-soldiers', 'e', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'eg', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'egg', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'a', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'an', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'and', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 's', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'so', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'sol', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'sold', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'soldi', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'soldie', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'soldier', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'soldiers', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'k', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'ki', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'kit', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'kitc', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'kitch', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'kitche', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'kitchen', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'g', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'gi', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'gia', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'gian', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'giant', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'm', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'mo', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'mon', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'mone', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'money', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'the', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'giants', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'little', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'boy', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'has', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'boiled', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'wants', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'you', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'are', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'nearest', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'thing', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'he', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'is', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'strict', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'about', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'rank', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'lowest', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'present', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'go', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'in', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'those', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'above', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'them', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'draw', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'pay', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'only', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'one', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'hat', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'for', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'general', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'strong', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'feelings', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('egg-and-soldiers', 'it', '2026-12-31T12:50:10.156Z');
insert into "room_words" values ('fee-fi-fo-um', 'f', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'fe', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'fee', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'fi', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'fo', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'u', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'um', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'k', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'ki', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'kit', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'kitc', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'kitch', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'kitche', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'kitchen', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'g', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'gi', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'gia', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'gian', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'giant', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'm', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'mo', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'mon', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'mone', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'money', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'says', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'the', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'he', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'has', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'forgotten', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'rest', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'and', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'cannot', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'grind', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'anybodys', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'bones', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'until', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'gets', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'there', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'offers', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'six', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'gold', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'to', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'whoever', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'whispers', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'it', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'will', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'leave', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'that', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'one', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'out', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'of', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'loaf', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'meanwhile', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'paces', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'up', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'down', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'between', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'you', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('fee-fi-fo-um', 'door', '2026-12-31T12:50:10.158Z');
insert into "room_words" values ('more-scared-of-you', 'm', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'mo', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'mor', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'more', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 's', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'sc', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'sca', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'scar', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'scare', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'scared', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'o', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'of', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'y', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'yo', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'you', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'k', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'ki', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'kit', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'kitc', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'kitch', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'kitche', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'kitchen', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'g', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'gi', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'gia', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'gian', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'giant', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'a', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'an', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'ani', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'anim', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'anima', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'animal', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'the', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'has', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'seen', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'and', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'is', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'standing', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'on', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'stool', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'with', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'his', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'apron', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'held', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'up', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'screaming', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'two', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'scuttlers', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'will', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'keep', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'him', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'there', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'too', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'few', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'he', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'remember', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'slipper', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'three', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'faint', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'from', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'great', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'height', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'purse', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'fallen', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'just', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('more-scared-of-you', 'under', '2026-12-31T12:50:10.169Z');
insert into "room_words" values ('serves-one', 's', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'se', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'ser', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'serv', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'serve', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'serves', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'o', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'on', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'one', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'k', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'ki', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'kit', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'kitc', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'kitch', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'kitche', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'kitchen', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'f', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'fi', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'fin', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'fina', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'final', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'finale', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'g', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'gi', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'gia', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'gian', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'giant', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'the', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'last', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'door', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'opens', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'a', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'pie', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'dish', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'is', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'reading', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'aloud', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'take', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'some', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'adventurers', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'rinse', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'in', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'front', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'steps', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'beat', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'well', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'it', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'was', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'recipe', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'all', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'of', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'he', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'prods', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'somebody', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'who', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'done', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'to', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'turn', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'always', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'tastes', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'first', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'and', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'bad', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'mouthful', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'would', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'put', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'him', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('serves-one', 'off', '2026-12-31T12:50:10.186Z');
insert into "room_words" values ('the-fourth-little-pig', 't', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'th', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'the', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'f', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'fo', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'fou', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'four', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'fourt', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'fourth', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'l', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'li', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'lit', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'litt', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'littl', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'little', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'p', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'pi', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'pig', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'for', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'fore', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'fores', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'forest', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'a', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'an', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'ani', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'anim', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'anima', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'animal', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'm', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'mo', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'mon', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'mone', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'money', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'went', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'into', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'property', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'he', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'wants', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'house', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'by', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'dusk', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'and', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'cheapest', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'tender', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'that', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'nobody', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'has', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'matched', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'gets', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'job', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'builder', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'keeps', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'change', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'sleeps', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'at', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'inn', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'everyone', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'else', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'in', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'wolf', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'is', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'doing', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'breathing', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-fourth-little-pig', 'exercises', '2026-12-31T12:50:10.201Z');
insert into "room_words" values ('the-goose-who-counts', 't', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'th', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'the', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'g', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'go', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'goo', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'goos', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'goose', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'w', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'wh', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'who', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'c', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'co', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'cou', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'coun', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'count', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'counts', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'k', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'ki', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'kit', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'kitc', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'kitch', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'kitche', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'kitchen', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'f', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'fo', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'for', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'fore', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'fores', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'forest', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'gi', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'gia', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'gian', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'giant', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'giants', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'nests', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'where', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'garden', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'meets', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'wood', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'on', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'a', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'heap', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'of', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'golden', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'eggs', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'she', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'is', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'nine', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'feet', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'tall', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'and', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'bad', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'at', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'sums', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'three', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'could', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'missing', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'between', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'lot', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'you', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'would', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'notice', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'four', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'take', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'none', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'will', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'be', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-goose-who-counts', 'insulted', '2026-12-31T12:50:10.203Z');
insert into "room_words" values ('the-prize-mushroom', 't', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'th', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'the', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'p', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'pr', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'pri', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'priz', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'prize', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'm', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'mu', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'mus', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'mush', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'mushr', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'mushro', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'mushroo', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'mushroom', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'f', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'fo', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'for', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'fore', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'fores', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'forest', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'k', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'ki', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'kit', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'kitc', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'kitch', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'kitche', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'kitchen', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'foo', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'food', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'a', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'as', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'tall', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'church', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'blocks', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'path', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'giants', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'cook', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'pays', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'handsomely', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'these', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'three', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'people', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'could', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'push', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'it', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'over', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'fewer', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'will', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'only', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'bend', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'and', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'is', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'very', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'springy', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'there', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'are', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'also', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'some', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'nice', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'little', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-prize-mushroom', 'ones', '2026-12-31T12:50:10.221Z');
insert into "room_words" values ('the-wedding-cake', 't', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'th', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'the', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'w', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'we', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'wed', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'wedd', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'weddi', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'weddin', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'wedding', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'c', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'ca', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'cak', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'cake', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'k', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'ki', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'kit', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'kitc', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'kitch', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'kitche', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'kitchen', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'f', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'fo', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'for', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'fore', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'fores', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'forest', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'g', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'gi', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'gia', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'gian', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'giant', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'giants', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'niece', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'is', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'marrying', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'an', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'oak', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'and', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'being', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'carried', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'out', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'to', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'wood', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'it', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'your', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'only', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'ride', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'pose', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'as', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'ornaments', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'baker', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'ordered', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'one', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'bride', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'groom', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'swan', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'a', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'pair', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'of', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'cherries', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'she', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'counting', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'then', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'you', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'must', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'keep', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'still', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'through', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-wedding-cake', 'speeches', '2026-12-31T12:50:10.232Z');
insert into "room_words" values ('the-old-door', 't', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'th', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'the', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'o', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'ol', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'old', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'd', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'do', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'doo', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'door', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'tr', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'tri', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'tria', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'trial', '2026-12-31T12:50:11.436Z');
insert into "room_words" values ('the-old-door', 'a', '2026-12-31T12:50:11.436Z');
insert into "runs" values ('6b0837bf7960f9ba228c', 'e4e794c1d3dc20832252', 'training', 'Technically Alive', '2026-12-31T12:50:12.589Z', 1, 470, 1, 0, NULL);
insert into "bests" values ('6b0837bf7960f9ba228c', 'training', '', 'Technically Alive', '2026-12-31T12:50:12.589Z', 470);
insert into "worlds" values ('cat', NULL, '05c6fc8e74211b57bb72be209e4e8fb6', '{"title":"The Night That Captain Flannel Went Missing","rooms":36,"items":40,"exits":73,"warnings":[],"solution":{"status":"winnable","commands":["go south","go down","go north","go west","push laundry basket","go east","knock mug","take teaspoon","go south","take bike lamp","go east","knock fruit bowl","take grape","go west","go up","go south","give grape to hamster","go north","go west","go up","take lantern","sleep","drop lantern","go down","go east","go down","go north","eat from food bowl","sleep","turn on bike lamp","go west","go down","go north","dig heap of coal","take collar","go south","go up","go east","unlock cat flap","go north","go north","give teaspoon to magpie","go east","sniff catnip plant","go east","go east","unlock shed door","go east","go north","take strawberry","go south","go west","go west","go south","go south","eat from food bowl","go north","go north","go north","give strawberry to tortoise","go north","go north","go north","go east","sniff cardboard box","go west","go south","go south","go east","knock dustbin","take fish head","go west","go west","give fish head to the Admiral","go east","go north","go east","go up","drop sausage","sleep","go east","go north","take Captain Flannel","go south","go west","go west","go north","eat from saucer","go east","sleep","go west","eat from saucer","drop bike lamp","go east","sleep","go west","go south","go south","go south","go south","go south","go south","go south","go up","go west","give Captain Flannel to your Person"]}}', '2026-12-31T12:50:10.258Z');
insert into "worlds" values ('second-night', NULL, '73422ad08aabf5363d50a2414a8193e0', '{"title":"The Night That Nobody Missed the Kitten","rooms":28,"items":33,"exits":66,"warnings":[],"solution":{"status":"winnable","commands":["go north","go west","roll in fox''s earth","go east","go north","go north","go east","go east","pull trampoline","go west","go north","go north","knock brick","push trolley","go north","knock oranges","go east","search tray of fish","take sprat","go north","take marrowbone","go southwest","go up","go south","go west","go down","go south","go south","take Captain Flannel","eat from food bowl","go north","go north","go north","go east","knock milk bottles","go east","take bottle top","go west","go north","go north","hide","wait","go north","go north","go east","ring bandstand bell","go north","take stale bun","go northwest","go east","give stale bun to swan","scratch dinghy","go northwest","go north","give Captain Flannel to the kitten","drop sprat","eat sprat","sleep","go south","go southeast","go west","go south","go south","go up","go south","go west","go down","go south","go south","go up","give Biscuit to your Person"]}}', '2026-12-31T12:50:10.294Z');
insert into "worlds" values ('01b8a4ab31d6b74c246b', '6b0837bf7960f9ba228c', '0f200046460f9c832415e3ee7077ee31', '{"title":"A Test","rooms":2,"items":1,"exits":2,"warnings":[],"solution":{"status":"winnable","commands":["lick orb"]}}', '2026-12-31T12:50:12.312Z');
insert into "announcers" values ('1ff7d55ece1e62aaa30f', 50);
insert into "memories" values ('6b0837bf7960f9ba228c', 'training', 1, '{"attempts":1,"found":["scrap"],"last":"scrap"}');
insert into "document_holds" values ('c3bb4da72340e476a1f1e28f12ebc302', 'room any-woodcutters-here', NULL);
insert into "document_holds" values ('f5fe1c4ba2f023950b7f1f6608db4392', 'room egg-and-soldiers', NULL);
insert into "document_holds" values ('2fc8fac7b1e1d4fdf8b3bad39e3707a2', 'room fee-fi-fo-um', NULL);
insert into "document_holds" values ('a6ba0630c241a46e6d539395e7d9dd55', 'room more-scared-of-you', NULL);
insert into "document_holds" values ('6ed3bf5caf84ecdb9c9595567a778792', 'room serves-one', NULL);
insert into "document_holds" values ('3d70e510f5ec5df4347d0594a2d2f44a', 'room the-fourth-little-pig', NULL);
insert into "document_holds" values ('158422e1b02128c8b1335ccaa1d47f1f', 'room the-goose-who-counts', NULL);
insert into "document_holds" values ('698a9691140d5ff6c0c71eea75e8e20b', 'room the-prize-mushroom', NULL);
insert into "document_holds" values ('5ca45a856f397bd2d8b3effd39e08568', 'room the-wedding-cake', NULL);
insert into "document_holds" values ('05c6fc8e74211b57bb72be209e4e8fb6', 'world cat', NULL);
insert into "document_holds" values ('73422ad08aabf5363d50a2414a8193e0', 'world second-night', NULL);
insert into "document_holds" values ('4ea902f2b6e9538aae5676ac3f26c019', 'room the-old-door', '6b0837bf7960f9ba228c');
insert into "document_holds" values ('0f200046460f9c832415e3ee7077ee31', 'world 01b8a4ab31d6b74c246b', '6b0837bf7960f9ba228c');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', '158422e1b02128c8b1335ccaa1d47f1f');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', '2fc8fac7b1e1d4fdf8b3bad39e3707a2');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', '3d70e510f5ec5df4347d0594a2d2f44a');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', '4ea902f2b6e9538aae5676ac3f26c019');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', '5ca45a856f397bd2d8b3effd39e08568');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', '698a9691140d5ff6c0c71eea75e8e20b');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', '6ed3bf5caf84ecdb9c9595567a778792');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', 'a6ba0630c241a46e6d539395e7d9dd55');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', 'c3bb4da72340e476a1f1e28f12ebc302');
insert into "session_documents" values ('a4b6b36d38201cb07b5d', 'f5fe1c4ba2f023950b7f1f6608db4392');
insert into "session_documents" values ('0d3c456b7b1529b973ef', '73422ad08aabf5363d50a2414a8193e0');
insert into "session_documents" values ('5b149be00fc8d3ace7d6', '05c6fc8e74211b57bb72be209e4e8fb6');
insert into "session_documents" values ('c4d83d8338275ff0026c', '0f200046460f9c832415e3ee7077ee31');
insert into "devices" values ('6b0837bf7960f9ba228c', '9d97336ba1e3a7bac749f04ebacc12d8b902566a88a843194c006fd28f1e5d01', '2026-12-31T12:50:11.000Z');
insert into "player_reports" values ('32be03e1d83c2e535bd0', '6b0837bf7960f9ba228c', 'd6f82ee347438261f626', NULL, NULL, 0, 'Mo', 'Too tall.', '2026-12-31T12:50:12.787Z');
insert into "storage_charges" values ('6b0837bf7960f9ba228c', 'e4e794c1d3dc20832252', 81920);
insert into "storage_charges" values ('d6f82ee347438261f626', 'd8c68c3dcaf3d6f676bb', 16384);
insert into "storage_charges" values ('6b0837bf7960f9ba228c', 'a4b6b36d38201cb07b5d', 81920);
insert into "storage_charges" values ('6b0837bf7960f9ba228c', '0d3c456b7b1529b973ef', 65536);
insert into "storage_charges" values ('6b0837bf7960f9ba228c', '5b149be00fc8d3ace7d6', 147456);
insert into "storage_charges" values ('d6f82ee347438261f626', 'c4d83d8338275ff0026c', 16384);
insert into "storage_charges" values ('6b0837bf7960f9ba228c', '31e8dfabbb4718057406', 16384);
commit;
