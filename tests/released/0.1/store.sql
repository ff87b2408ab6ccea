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
  );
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
    answer text,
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
  );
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
    seeded integer not null,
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
insert into "kysely_migration" values ('001-sessions', '2026-12-25T14:28:12.478Z');
insert into "kysely_migration" values ('002-workshop', '2026-12-25T14:28:12.479Z');
insert into "kysely_migration" values ('003-history', '2026-12-25T14:28:12.480Z');
insert into "kysely_migration" values ('004-worlds', '2026-12-25T14:28:12.481Z');
insert into "kysely_migration" values ('005-presence', '2026-12-25T14:28:12.482Z');
insert into "kysely_migration_lock" values ('migration_lock', 0);
insert into "players" values ('7800ed9f6356bae4f95a', 'Pip', 'pip', 'scrypt:32768:8:3:7c891eae22b74daa0810a88a13ca5f4f:4439fb0879486733ae624b424dd29124b0f9ed5e65c9de798e6cc6f727420c72', 'viking', NULL, '{"traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]}', 0, 0, '2026-12-25T14:28:13.629Z');
insert into "players" values ('d8bd02458744249938a6', 'Mo', NULL, NULL, 'cat', NULL, '{"traits":{"strength":12,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[]}', 0, 0, '2026-12-25T14:28:13.637Z');
insert into "tokens" values ('ece4664a9b70f7df66ccb9a449eb86fc403724428ef985e4a40d33f2582455b5', '7800ed9f6356bae4f95a', '2026-12-25T14:28:13.629Z');
insert into "tokens" values ('967fc66e071defc2576ba51346273fd3a8e0dcb464b1967be27e8922ef1da66a', 'd8bd02458744249938a6', '2026-12-25T14:28:13.637Z');
insert into "sessions" values ('385583cf059b91b37a9b', 'training', 'F72QTC', 'won', 'private', '', NULL, NULL, 14, '{"id":"385583cf059b91b37a9b","game":"training","code":"F72QTC","openedAt":"2026-12-25T14:28:16.125Z","visibility":"private","options":{},"status":"won","result":{"won":true,"class":"fighter","gem":true,"startingHp":14,"remainingHp":7,"damageTaken":7,"steps":12,"enemiesDefeated":1,"trapsTriggered":0,"score":525,"scoreLines":[{"label":"Turned up","points":100},{"label":"Defeated the Mechanoid","points":150},{"label":"Brought back the Blue Gem","points":500},{"label":"12 Steps","points":-120},{"label":"7 HP lost","points":-105}],"rank":"Technically Alive","route":["Walked the corridor without incident.","Was pitied by a lock.","Discovered nothing, with great drama.","Defeated the Mechanoid.","Jumped the chasm."]},"seed":"4941f9265f03d256f82b7de5b40265a5a593cf215c901c5d","seedChosen":false,"size":1,"seats":[{"playerId":"7800ed9f6356bae4f95a","name":"Pip","askedAt":13,"portrait":"viking","adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]},"away":false}],"host":"7800ed9f6356bae4f95a","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]}}],"options":{}}}}', '{"revision":14,"match":{"version":1,"state":{"run":{"hero":{"class":"fighter","hp":7,"maxHp":14,"armour":14,"steps":12,"statuses":[],"abilities":{"strength":15,"dexterity":10,"constitution":14,"intelligence":8,"wisdom":10,"charisma":10},"modifiers":{"strength":2,"dexterity":0,"constitution":2,"intelligence":-1,"wisdom":0,"charisma":0},"weapon":"Training Sword","attackBonus":2,"damage":4},"room":"guild","scene":{"at":"home"},"torchLit":false,"listened":false,"metEnemy":false,"knowsWeakness":false,"hasGem":true,"enemiesDefeated":1,"trapsTriggered":0,"merits":[{"label":"Defeated the Mechanoid","points":150}],"route":["Walked the corridor without incident.","Was pitied by a lock.","Discovered nothing, with great drama.","Defeated the Mechanoid.","Jumped the chasm."]}},"dice":[91334433,1108473138,320254390,222768656],"wording":{"dice":[-389695904,2008772758,131958250,-1274995613],"recent":[324005,957426,62158,994845,658892,403846,562703,396615,616484,943031,101967,667154]},"turn":13,"moves":13,"seq":73},"askedAt":[13]}', '2026-12-25T14:28:16.501Z');
insert into "sessions" values ('7a7b5640d6519d6194a1', 'training', 'FWRX8Q', 'playing', 'private', '', NULL, NULL, 3, '{"id":"7a7b5640d6519d6194a1","game":"training","code":"FWRX8Q","openedAt":"2026-12-25T14:28:16.512Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"curl","seedChosen":true,"size":1,"seats":[{"playerId":"d8bd02458744249938a6","name":"Mo","askedAt":1,"portrait":"cat","adventurer":{"traits":{"strength":13,"dexterity":14,"constitution":12,"intelligence":15,"wisdom":10,"charisma":8},"quirks":[]},"away":false}],"host":"d8bd02458744249938a6","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":14,"constitution":12,"intelligence":15,"wisdom":10,"charisma":8},"quirks":[]}}],"options":{}}}}', '{"revision":3,"match":{"version":1,"state":{"run":{"hero":{"class":"rogue","hp":8,"maxHp":10,"armour":12,"steps":1,"statuses":[],"abilities":{"strength":10,"dexterity":15,"constitution":10,"intelligence":12,"wisdom":12,"charisma":10},"modifiers":{"strength":0,"dexterity":2,"constitution":0,"intelligence":1,"wisdom":1,"charisma":0},"weapon":"Training Dagger","attackBonus":2,"damage":3},"room":"corridor","scene":{"at":"lock","wrongCodes":[]},"torchLit":false,"listened":false,"metEnemy":false,"knowsWeakness":false,"hasGem":false,"enemiesDefeated":0,"trapsTriggered":1,"merits":[],"route":["Stopped a dart, personally."]}},"dice":[1488935654,-1867225495,2073514708,1379100136],"wording":{"dice":[1268903936,-750602672,836121811,921479493],"recent":[738447]},"turn":2,"moves":2,"seq":17},"askedAt":[2]}', '2026-12-25T14:28:16.532Z');
insert into "sessions" values ('34f3b963413b1053d211', 'expedition', 'TTPJXR', 'playing', 'private', '', NULL, NULL, 6, '{"id":"34f3b963413b1053d211","game":"expedition","code":"TTPJXR","openedAt":"2026-12-25T14:28:16.539Z","visibility":"private","options":{"tag":"trial"},"status":"playing","result":null,"seed":"880227af30f92f958dcdf5f4246957a0f94c409dd816a69c","seedChosen":false,"size":4,"seats":[{"playerId":"7800ed9f6356bae4f95a","name":"Pip","askedAt":3,"portrait":"viking","adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]},"away":false},{"playerId":"d8bd02458744249938a6","name":"Mo","askedAt":3,"portrait":"cat","adventurer":{"traits":{"strength":12,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[]},"away":false},{"name":"Brother Mild","portrait":"monk","adventurer":{"traits":{"strength":8,"dexterity":12,"constitution":10,"intelligence":14,"wisdom":15,"charisma":13},"quirks":[]},"askedAt":3,"away":false},{"name":"Sir Headlong","portrait":"knight","adventurer":{"traits":{"strength":15,"dexterity":12,"constitution":13,"intelligence":8,"wisdom":14,"charisma":10},"quirks":[]},"askedAt":3,"away":false}],"host":"7800ed9f6356bae4f95a","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]}},{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":12,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[]}},{"name":"Brother Mild","bot":true,"adventurer":{"traits":{"strength":8,"dexterity":12,"constitution":10,"intelligence":14,"wisdom":15,"charisma":13},"quirks":[]}},{"name":"Sir Headlong","bot":true,"adventurer":{"traits":{"strength":15,"dexterity":12,"constitution":13,"intelligence":8,"wisdom":14,"charisma":10},"quirks":[]}}],"options":{"tag":"trial"},"prepared":{"title":"On the Subject of ‘trial’","tag":"trial","rooms":[{"id":"the-old-door","hash":"4ea902f2b6e9538aae5676ac3f26c019","successRate":0.66,"simulated":true,"harm":0},{"id":"fully-covered","hash":"d8a2fb193e5beaf2c621ac725d126584","successRate":0.32,"simulated":true,"harm":1.8441666666666663},{"id":"death-duties","hash":"d858deefc5f397be2b61e720fff7970f","successRate":0.66,"simulated":true,"harm":1.85},{"id":"the-reading-of-the-will","hash":"2b6a44a9bd08457b63823c0dea3fb23d","successRate":0.5,"simulated":true,"harm":2.4266666666666667},{"id":"the-means-test","hash":"1e4a58c3a311a894b75f8ae16a2dd95a","successRate":0.62,"simulated":true,"harm":2.104166666666667},{"id":"lot-nine","hash":"da85e715e7928b148f740d01ca5a672f","successRate":0.79,"simulated":true,"harm":1.6158333333333332},{"id":"on-off-on","hash":"5858c0d9d194d171f28eadbacc4e8f44","successRate":0.48,"simulated":true,"harm":2.2908333333333335},{"id":"anything-to-declare","hash":"d888f532fa46b2c72184478789e32873","successRate":0.48,"simulated":true,"harm":1.6091666666666669},{"id":"helping-with-enquiries","hash":"dff4b1594e2ee40a0d031b6c3b63f9e8","successRate":0.74,"simulated":true,"harm":2.1533333333333333},{"id":"the-evidence","hash":"b5b2fc2fcafc6d578c597d9fa0575cbd","successRate":0.39,"simulated":true,"harm":2.2483333333333335}]},"documents":["4ea902f2b6e9538aae5676ac3f26c019","d8a2fb193e5beaf2c621ac725d126584","d858deefc5f397be2b61e720fff7970f","2b6a44a9bd08457b63823c0dea3fb23d","1e4a58c3a311a894b75f8ae16a2dd95a","da85e715e7928b148f740d01ca5a672f","5858c0d9d194d171f28eadbacc4e8f44","d888f532fa46b2c72184478789e32873","dff4b1594e2ee40a0d031b6c3b63f9e8","b5b2fc2fcafc6d578c597d9fa0575cbd"]}}}', '{"revision":6,"match":{"version":1,"state":{"dungeon":{"title":"On the Subject of ‘trial’","tag":"trial","rooms":[{"id":"the-old-door","hash":"4ea902f2b6e9538aae5676ac3f26c019","successRate":0.66,"simulated":true,"harm":0},{"id":"fully-covered","hash":"d8a2fb193e5beaf2c621ac725d126584","successRate":0.32,"simulated":true,"harm":1.8441666666666663},{"id":"death-duties","hash":"d858deefc5f397be2b61e720fff7970f","successRate":0.66,"simulated":true,"harm":1.85},{"id":"the-reading-of-the-will","hash":"2b6a44a9bd08457b63823c0dea3fb23d","successRate":0.5,"simulated":true,"harm":2.4266666666666667},{"id":"the-means-test","hash":"1e4a58c3a311a894b75f8ae16a2dd95a","successRate":0.62,"simulated":true,"harm":2.104166666666667},{"id":"lot-nine","hash":"da85e715e7928b148f740d01ca5a672f","successRate":0.79,"simulated":true,"harm":1.6158333333333332},{"id":"on-off-on","hash":"5858c0d9d194d171f28eadbacc4e8f44","successRate":0.48,"simulated":true,"harm":2.2908333333333335},{"id":"anything-to-declare","hash":"d888f532fa46b2c72184478789e32873","successRate":0.48,"simulated":true,"harm":1.6091666666666669},{"id":"helping-with-enquiries","hash":"dff4b1594e2ee40a0d031b6c3b63f9e8","successRate":0.74,"simulated":true,"harm":2.1533333333333333},{"id":"the-evidence","hash":"b5b2fc2fcafc6d578c597d9fa0575cbd","successRate":0.39,"simulated":true,"harm":2.2483333333333335}]},"phase":"delving","party":[{"seat":0,"name":"Pip","traits":{"strength":14,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"thoughtful","bandages":false,"before":{"traits":{"strength":14,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"drill-strength","drilled":{"strength":4}},{"seat":1,"name":"Mo","traits":{"strength":16,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"thoughtful","bandages":false,"before":{"traits":{"strength":16,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"drill-strength","drilled":{"strength":4}},{"seat":2,"name":"Brother Mild","traits":{"strength":8,"dexterity":12,"constitution":10,"intelligence":14,"wisdom":15,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"kind","bandages":false,"before":{"traits":{"strength":8,"dexterity":12,"constitution":10,"intelligence":14,"wisdom":15,"charisma":13},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"charm"},{"seat":3,"name":"Sir Headlong","traits":{"strength":15,"dexterity":12,"constitution":13,"intelligence":8,"wisdom":14,"charisma":10},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"bold","bandages":false,"before":{"traits":{"strength":15,"dexterity":12,"constitution":13,"intelligence":8,"wisdom":14,"charisma":10},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"charm"}],"picks":[],"outcomes":[]},"dice":[805816228,-1666512136,1963495361,-1288392287],"wording":{"dice":[509601948,-686648597,-797405529,1109248341],"recent":[718518,936564]},"turn":3,"moves":4,"seq":20},"askedAt":[3,3,3,3]}', '2026-12-25T14:28:16.644Z');
insert into "sessions" values ('f85e81b6004acefdbb65', 'adventure', 'XHC62N', 'playing', 'private', '', NULL, NULL, 22, '{"id":"f85e81b6004acefdbb65","game":"adventure","code":"XHC62N","openedAt":"2026-12-25T14:28:16.655Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"561470946d8b2bc004b07c5118c67211c83560fff6765e8a","seedChosen":false,"size":1,"seats":[{"playerId":"7800ed9f6356bae4f95a","name":"Pip","askedAt":1,"portrait":"viking","adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]},"away":false}],"host":"7800ed9f6356bae4f95a","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[]}}],"options":{},"documents":["74bf4ece25d397aa35ba72ca73a9c076"],"unranked":false}}}', '{"revision":22,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":13,"hunger":20,"fatigue":35,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[16035],"cameFrom":12}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":3},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":20,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["save"],"it":"bike lamp"}],"past":[{"cats":[{"name":"Pip","room":1,"hunger":10,"fatigue":10,"damage":0,"gloom":0,"carrying":[27],"seen":[675],"cameFrom":5}],"contents":{"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27],"taken":[],"moves":10,"won":false},{"cats":[{"name":"Pip","room":7,"hunger":11,"fatigue":11,"damage":0,"gloom":0,"carrying":[27],"seen":[675],"cameFrom":1}],"contents":{"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27],"taken":[],"moves":11,"won":false},{"cats":[{"name":"Pip","room":7,"hunger":12,"fatigue":13,"damage":0,"gloom":0,"carrying":[27,7],"seen":[675],"cameFrom":1}],"contents":{"7":[],"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27,7],"taken":[],"moves":12,"won":false},{"cats":[{"name":"Pip","room":10,"hunger":13,"fatigue":15,"damage":0,"gloom":0,"carrying":[27,7],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27,7],"taken":[],"moves":13,"won":false},{"cats":[{"name":"Pip","room":10,"hunger":14,"fatigue":17,"damage":0,"gloom":0,"carrying":[27,7],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13],"10":[14,16]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45],"held":[12,27,7],"taken":[],"moves":14,"won":false},{"cats":[{"name":"Pip","room":10,"hunger":15,"fatigue":20,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45],"held":[12,27,7,16],"taken":[],"moves":15,"won":false},{"cats":[{"name":"Pip","room":11,"hunger":16,"fatigue":23,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45],"held":[12,27,7,16],"taken":[],"moves":16,"won":false},{"cats":[{"name":"Pip","room":11,"hunger":17,"fatigue":26,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":17,"won":false},{"cats":[{"name":"Pip","room":11,"hunger":18,"fatigue":29,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":1},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":18,"won":false},{"cats":[{"name":"Pip","room":12,"hunger":19,"fatigue":32,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[7843],"cameFrom":11}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":2},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":19,"won":false}],"saves":[{"name":"quick","scene":{"cats":[{"name":"Pip","room":13,"hunger":20,"fatigue":35,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[16035],"cameFrom":12}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":3},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":20,"won":false}}],"rewound":false,"resigned":false},"dice":[1839928124,-397938362,-632836075,1111757835],"wording":{"dice":[18250383,-1934809471,-470776956,1678938659],"recent":[]},"turn":21,"moves":21,"seq":87},"askedAt":[21]}', '2026-12-25T14:28:16.951Z');
insert into "sessions" values ('316e54d88b6d17cf921c', 'adventure', 'B5MHVF', 'playing', 'private', '', NULL, NULL, 1, '{"id":"316e54d88b6d17cf921c","game":"adventure","code":"B5MHVF","openedAt":"2026-12-25T14:28:16.958Z","visibility":"private","options":{"world":"b56518c75d6c12c52c78"},"status":"playing","result":null,"seed":"84600c81a35a441f39c2975f1236598ac3f7d15c45a7bbd5","seedChosen":false,"size":1,"seats":[{"playerId":"d8bd02458744249938a6","name":"Mo","askedAt":0,"portrait":"cat","adventurer":{"traits":{"strength":12,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[]}}],"host":"d8bd02458744249938a6","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":12,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[]}}],"options":{"world":"b56518c75d6c12c52c78"},"documents":["0f200046460f9c832415e3ee7077ee31"],"unranked":true}}}', '{"revision":1,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Mo","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0}}],"past":[],"saves":[],"rewound":false,"resigned":false},"dice":[1194795536,-1541473530,-31594488,-747556520],"wording":{"dice":[-1694724634,-1722633783,1254912772,-733811031],"recent":[]},"turn":0,"moves":0,"seq":6},"askedAt":[0]}', '2026-12-25T14:28:16.961Z');
insert into "sessions" values ('e1f7ea08981fcdf9172f', 'donjon', '9R6J8X', 'playing', 'private', '', NULL, NULL, 3, '{"id":"e1f7ea08981fcdf9172f","game":"donjon","code":"9R6J8X","openedAt":"2026-12-25T14:28:16.969Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"old","seedChosen":true,"size":1,"seats":[{"playerId":"7800ed9f6356bae4f95a","name":"Pip","askedAt":1,"portrait":"viking","adventurer":{"traits":{"strength":15,"dexterity":8,"constitution":13,"intelligence":14,"wisdom":12,"charisma":10},"quirks":[]},"away":false}],"host":"7800ed9f6356bae4f95a","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":15,"dexterity":8,"constitution":13,"intelligence":14,"wisdom":12,"charisma":10},"quirks":[]}}],"options":{}}}}', '{"revision":3,"match":{"version":1,"state":{"players":1,"phase":{"kind":"fight","fight":{"monsters":[{"id":3,"name":"Mung","kind":"slime","temper":"dreamy","rank":"common","level":1,"experience":0,"hp":8,"maxHp":8,"conditions":{},"liking":0.1,"anger":1.4,"tricks":{"insult":1},"loyalty":0,"insultedBy":1}],"order":[3,1,0,2],"turn":2,"turnBegun":true,"round":1,"addressed":3,"pressing":[],"truce":true,"vowed":false,"record":{"met":["slime"],"slain":[],"spared":0,"experience":0,"loot":0,"shinies":0,"lastBlow":"a slime"}}},"floor":{"size":9,"tiles":"##########.......##.#.######.#.#...##.#.#.#.##.#.#.#.##.#.#.#.##.#...#.##########","start":70,"stairs":64,"gold":[30,68,13],"depth":1,"seen":"000000000000000000000000111000000111000000111000000111000000111000000121000000111","at":70,"cameFrom":70,"facing":0,"stepsSinceFight":0,"camps":1},"party":[{"id":0,"name":"Hortense","calling":"fighter","level":1,"experience":0,"hp":24,"maxHp":24,"conditions":{},"spent":0},{"id":1,"name":"Rolf","calling":"cleric","level":1,"experience":0,"hp":16,"maxHp":20,"conditions":{},"spent":0},{"id":2,"name":"Eugene","calling":"wizard","level":1,"experience":0,"hp":16,"maxHp":16,"conditions":{},"spent":0}],"gold":20,"boons":{"damage":0,"health":0,"criticals":0,"flurry":0,"slots":0,"gold":0,"legendary":[]},"vows":[],"formerAllies":[],"traitors":[],"infamy":{"vows":0,"debts":0},"linesSaid":[726005602],"linesHeard":{"slime greets 4":1,"slime insult 3":1},"tally":{"fights":1,"slain":0,"spared":0,"recruited":0,"champions":0,"vowsKept":0},"nextId":4},"dice":[-1872315075,-1900323114,1432097609,1335451281],"wording":{"dice":[-1164515837,-1884697996,124044515,-974898934],"recent":[45394,583176,202871,291866]},"turn":2,"moves":2,"seq":13},"askedAt":[2]}', '2026-12-25T14:28:18.918Z');
insert into "members" values ('7800ed9f6356bae4f95a', '385583cf059b91b37a9b');
insert into "members" values ('d8bd02458744249938a6', '7a7b5640d6519d6194a1');
insert into "members" values ('7800ed9f6356bae4f95a', '34f3b963413b1053d211');
insert into "members" values ('d8bd02458744249938a6', '34f3b963413b1053d211');
insert into "members" values ('7800ed9f6356bae4f95a', 'f85e81b6004acefdbb65');
insert into "members" values ('d8bd02458744249938a6', '316e54d88b6d17cf921c');
insert into "members" values ('7800ed9f6356bae4f95a', 'e1f7ea08981fcdf9172f');
insert into "entries" values ('385583cf059b91b37a9b', 1, 4, '[{"seq":1,"turn":0,"type":"scene","text":"The Guild","patch":{"room":"guild","scene":"guild","hero":null,"foe":null,"lock":null,"chestOpen":false,"torchLit":false,"knowsWeakness":false,"hasGem":false}},{"seq":2,"turn":0,"type":"narration","text":"A red cap moves along behind the desk, climbs onto a stool, and turns out to be the Guild Master: a short, cheerful halfling with a big nose and a beard that arrives a moment later."},{"seq":3,"turn":0,"type":"speech","text":"“Welcome, recruits! Only Pip today? The others must have read the leaflet.”"},{"seq":4,"turn":0,"type":"speech","text":"“The exam is three rooms long. Do not let that comfort you: even a small dungeon can kill. Go in, find the BLUE GEM, and bring it back to me. Now, what sort of adventurer are you?”"}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 2, 9, '[{"seq":5,"turn":1,"type":"choice","text":"Fighter","seat":0},{"seq":6,"turn":1,"type":"speech","text":"“A Fighter! Splendid. You hold the blunt end. They are both the blunt end.”","rule":"enrol"},{"seq":7,"turn":1,"type":"narration","text":"You sign for one Training Sword.","patch":{"hero":{"class":"fighter","hp":14,"maxHp":14,"armour":14,"steps":0,"statuses":[],"abilities":{"strength":15,"dexterity":10,"constitution":14,"intelligence":8,"wisdom":10,"charisma":10},"modifiers":{"strength":2,"dexterity":0,"constitution":2,"intelligence":-1,"wisdom":0,"charisma":0},"weapon":"Training Sword","attackBonus":2,"damage":4}},"rule":"enrol"},{"seq":8,"turn":1,"type":"scene","text":"The Dark Corridor","pause":true,"patch":{"room":"corridor","scene":"corridor","foe":null,"lock":null,"chestOpen":false},"rule":"enrol"},{"seq":9,"turn":1,"type":"narration","text":"An old door groans shut behind you. The air is stale and dusty, as if it has been breathed before by someone nervous. Ahead lies a great deal of dark. A torch hangs on the wall.","rule":"enrol"}]', '{}', '[{"seat":0,"choice":"fighter"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 3, 14, '[{"seq":10,"turn":2,"type":"choice","text":"Walk on","seat":0,"patch":{"hero":{"steps":1}}},{"seq":11,"turn":2,"type":"narration","text":"You step on every flagstone as if it might go click. None of them can be bothered.","rule":"walk"},{"seq":12,"turn":2,"type":"scene","text":"The Door","pause":true,"patch":{"room":"corridor","scene":"lock","foe":null,"lock":{"triesLeft":3,"wrongCodes":[]},"chestOpen":false},"rule":"reachDoor"},{"seq":13,"turn":2,"type":"narration","text":"The corridor ends in a locked door with three levers, marked 4, 2 and 1. Each can be up (1) or down (0). Above them is a brass hand with its fingers spread, and a plaque:","rule":"reachDoor"},{"seq":14,"turn":2,"type":"narration","text":"COUNT MY FINGERS, THUMB AND ALL. RAISE THAT MUCH. LET THE OTHER FALL.","rule":"reachDoor"}]', '{}', '[{"seat":0,"choice":"walk"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 4, 17, '[{"seq":15,"turn":3,"type":"choice","text":"Set the levers: 000","seat":0,"patch":{"hero":{"steps":2}}},{"seq":16,"turn":3,"type":"narration","text":"The lock adds up your levers, gets 0, and buzzes.","patch":{"lock":{"triesLeft":2,"wrongCodes":["000"]}}},{"seq":17,"turn":3,"type":"narration","text":"The brass hand waggles all of its fingers at you, slowly."}]', '{}', '[{"seat":0,"choice":"code","text":"000"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 5, 20, '[{"seq":18,"turn":4,"type":"choice","text":"Set the levers: 001","seat":0,"patch":{"hero":{"steps":3}}},{"seq":19,"turn":4,"type":"narration","text":"The lock adds up your levers, gets 1, and buzzes.","patch":{"lock":{"triesLeft":1,"wrongCodes":["000","001"]}}},{"seq":20,"turn":4,"type":"narration","text":"The brass hand waggles all of its fingers at you, slowly."}]', '{}', '[{"seat":0,"choice":"code","text":"001"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 6, 27, '[{"seq":21,"turn":5,"type":"choice","text":"Set the levers: 010","seat":0,"patch":{"hero":{"steps":4}}},{"seq":22,"turn":5,"type":"narration","text":"The lock adds up your levers, gets 2, and buzzes.","patch":{"lock":{"triesLeft":0,"wrongCodes":["000","001","010"]}}},{"seq":23,"turn":5,"type":"narration","text":"The brass hand reaches down and shocks you on the nose.","rule":"tryCode"},{"seq":24,"turn":5,"type":"damage","text":"You lose 1 HP, and have 13 left.","patch":{"hero":{"hp":13}},"rule":"tryCode"},{"seq":25,"turn":5,"type":"narration","text":"Then it sighs, sets the levers to 101 itself, and opens the door out of pity.","rule":"tryCode"},{"seq":26,"turn":5,"type":"scene","text":"The Chest","pause":true,"patch":{"room":"chest","scene":"chest","foe":null,"lock":null,"chestOpen":false},"rule":"tryCode"},{"seq":27,"turn":5,"type":"narration","text":"An empty room. In the exact middle of it sits one small chest, looking innocent.","rule":"enterChestRoom"}]', '{}', '[{"seat":0,"choice":"code","text":"010"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 7, 30, '[{"seq":28,"turn":6,"type":"choice","text":"Inspect it for traps","seat":0,"patch":{"hero":{"steps":5}}},{"seq":29,"turn":6,"type":"roll","text":"Wisdom: 1 + 0 = 1 against 12. Failure.","roll":{"label":"Wisdom","modifier":0,"target":12,"die":20,"value":1,"total":1,"success":false},"rule":"inspectChest"},{"seq":30,"turn":6,"type":"narration","text":"After careful study you are confident that it is a chest.","rule":"inspectChest"}]', '{}', '[{"seat":0,"choice":"inspect"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 8, 35, '[{"seq":31,"turn":7,"type":"choice","text":"Open it","seat":0,"patch":{"hero":{"steps":6}}},{"seq":32,"turn":7,"type":"narration","text":"The lid creaks. Dust swirls. Somewhere, a choir draws breath.","patch":{"chestOpen":true},"rule":"openChest"},{"seq":33,"turn":7,"type":"narration","text":"Inside is nothing. Absolutely nothing. The choir goes home.","rule":"openChest"},{"seq":34,"turn":7,"type":"scene","text":"The Fountain","pause":true,"patch":{"room":"fountain","scene":"fountain","foe":null,"lock":null,"chestOpen":false},"rule":"openChest"},{"seq":35,"turn":7,"type":"narration","text":"Blue light ripples on the ceiling. The gem lies in a fountain, among some very old pennies. Round it marches a brass mechanoid with a mallet, ticking like a patient clock.","rule":"openChest"}]', '{}', '[{"seat":0,"choice":"open"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 9, 41, '[{"seq":36,"turn":8,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":7}}},{"seq":37,"turn":8,"type":"narration","text":"You square up to the Mechanoid.","patch":{"scene":"fight","foe":{"kind":"mechanoid","name":"Mechanoid","hp":10,"maxHp":10,"armour":12}},"rule":"tradeBlows"},{"seq":38,"turn":8,"type":"roll","text":"Training Sword: 18 + 2 = 20 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":18,"total":20,"success":true},"rule":"tradeBlows"},{"seq":39,"turn":8,"type":"narration","text":"You swing. It makes the noise of a dropped saucepan. 4 damage.","patch":{"foe":{"hp":6}},"rule":"tradeBlows"},{"seq":40,"turn":8,"type":"roll","text":"Mechanoid''s mallet: 3 + 3 = 6 against 14. Failure.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":3,"total":6,"success":false},"rule":"foeStrikes"},{"seq":41,"turn":8,"type":"narration","text":"You duck. The mallet parts the fountain''s spray instead.","rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 10, 47, '[{"seq":42,"turn":9,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":8}}},{"seq":43,"turn":9,"type":"roll","text":"Training Sword: 2 + 2 = 4 against 12. Failure.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":2,"total":4,"success":false},"rule":"tradeBlows"},{"seq":44,"turn":9,"type":"narration","text":"You deal the air a terrible blow.","rule":"tradeBlows"},{"seq":45,"turn":9,"type":"roll","text":"Mechanoid''s mallet: 11 + 3 = 14 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":11,"total":14,"success":true},"rule":"foeStrikes"},{"seq":46,"turn":9,"type":"narration","text":"The mechanoid stamps you like a library book.","rule":"foeStrikes"},{"seq":47,"turn":9,"type":"damage","text":"You lose 2 HP, and have 11 left.","patch":{"hero":{"hp":11}},"rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 11, 53, '[{"seq":48,"turn":10,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":9}}},{"seq":49,"turn":10,"type":"roll","text":"Training Sword: 8 + 2 = 10 against 12. Failure.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":8,"total":10,"success":false},"rule":"tradeBlows"},{"seq":50,"turn":10,"type":"narration","text":"You hit the wall. The wall takes it well.","rule":"tradeBlows"},{"seq":51,"turn":10,"type":"roll","text":"Mechanoid''s mallet: 18 + 3 = 21 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":18,"total":21,"success":true},"rule":"foeStrikes"},{"seq":52,"turn":10,"type":"narration","text":"The mallet comes down. “THANK YOU FOR VISITING,” says the mechanoid.","rule":"foeStrikes"},{"seq":53,"turn":10,"type":"damage","text":"You lose 2 HP, and have 9 left.","patch":{"hero":{"hp":9}},"rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 12, 59, '[{"seq":54,"turn":11,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":10}}},{"seq":55,"turn":11,"type":"roll","text":"Training Sword: 11 + 2 = 13 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":11,"total":13,"success":true},"rule":"tradeBlows"},{"seq":56,"turn":11,"type":"narration","text":"You lunge, trip, and connect anyway. 4 damage.","patch":{"foe":{"hp":2}},"rule":"tradeBlows"},{"seq":57,"turn":11,"type":"roll","text":"Mechanoid''s mallet: 14 + 3 = 17 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":14,"total":17,"success":true},"rule":"foeStrikes"},{"seq":58,"turn":11,"type":"narration","text":"“PLEASE HOLD STILL,” says the mechanoid. Out of politeness, you do.","rule":"foeStrikes"},{"seq":59,"turn":11,"type":"damage","text":"You lose 2 HP, and have 7 left.","patch":{"hero":{"hp":7}},"rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 13, 66, '[{"seq":60,"turn":12,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":11}}},{"seq":61,"turn":12,"type":"roll","text":"Training Sword: 12 + 2 = 14 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":12,"total":14,"success":true},"rule":"tradeBlows"},{"seq":62,"turn":12,"type":"narration","text":"You bring the sword down exactly as in the diagram. 4 damage.","patch":{"foe":{"hp":0}},"rule":"tradeBlows"},{"seq":63,"turn":12,"type":"narration","text":"“PLEASE RATE YOUR EXPERIENCE,” says the mechanoid, and falls into several pieces.","rule":"tradeBlows"},{"seq":64,"turn":12,"type":"narration","text":"You have the BLUE GEM! It is cold, and hums. A wall grinds open.","patch":{"hasGem":true},"rule":"tradeBlows"},{"seq":65,"turn":12,"type":"scene","text":"The Chasm","pause":true,"patch":{"room":"chasm","scene":"chasm","foe":null,"lock":null,"chestOpen":false},"rule":"tradeBlows"},{"seq":66,"turn":12,"type":"narration","text":"Daylight! The exit is just ahead, on the far side of a chasm. All that is left of the bridge is one loose handrail and a sign: BRIDGE.","rule":"tradeBlows"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('385583cf059b91b37a9b', 14, 73, '[{"seq":67,"turn":13,"type":"choice","text":"Take a running jump","seat":0,"patch":{"hero":{"steps":12}}},{"seq":68,"turn":13,"type":"roll","text":"Strength: 18 + 2 = 20 against 11. Success.","roll":{"label":"Strength","modifier":2,"target":11,"die":20,"value":18,"total":20,"success":true},"rule":"crossChasm"},{"seq":69,"turn":13,"type":"narration","text":"You run out of floor and keep going, legs and all. You land like a sack of heroes.","rule":"crossChasm"},{"seq":70,"turn":13,"type":"scene","text":"The Guild Again","pause":true,"patch":{"room":"guild","scene":"home","foe":null,"lock":null,"chestOpen":false},"rule":"crossChasm"},{"seq":71,"turn":13,"type":"narration","text":"You put the BLUE GEM on the desk. The Guild Master hastily hides a small wreath.","rule":"crossChasm"},{"seq":72,"turn":13,"type":"speech","text":"“A pass! I shall go over your name in ink.”","rule":"crossChasm"},{"seq":73,"turn":13,"type":"result","text":"The ledger says 525 points. Your Guild rank: Technically Alive.","rule":"scoreRun"}]', '{}', '[{"seat":0,"choice":"jump"}]', NULL, NULL, NULL);
insert into "entries" values ('7a7b5640d6519d6194a1', 1, 4, '[{"seq":1,"turn":0,"type":"scene","text":"The Guild","patch":{"room":"guild","scene":"guild","hero":null,"foe":null,"lock":null,"chestOpen":false,"torchLit":false,"knowsWeakness":false,"hasGem":false}},{"seq":2,"turn":0,"type":"narration","text":"A red cap moves along behind the desk, climbs onto a stool, and turns out to be the Guild Master: a short, cheerful halfling with a big nose and a beard that arrives a moment later."},{"seq":3,"turn":0,"type":"speech","text":"“Welcome, recruits! You must be Mo. What a lot of limbs you have at present.”"},{"seq":4,"turn":0,"type":"speech","text":"“The exam is three rooms long. Do not let that comfort you: even a small dungeon can kill. Go in, find the BLUE GEM, and bring it back to me. Now, what sort of adventurer are you?”"}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('7a7b5640d6519d6194a1', 2, 9, '[{"seq":5,"turn":1,"type":"choice","text":"Rogue","seat":0},{"seq":6,"turn":1,"type":"speech","text":"“A Rogue! Here is your dagger. Ah, you have it already. And my watch.”","rule":"enrol"},{"seq":7,"turn":1,"type":"narration","text":"You sign for one Training Dagger.","patch":{"hero":{"class":"rogue","hp":10,"maxHp":10,"armour":12,"steps":0,"statuses":[],"abilities":{"strength":10,"dexterity":15,"constitution":10,"intelligence":12,"wisdom":12,"charisma":10},"modifiers":{"strength":0,"dexterity":2,"constitution":0,"intelligence":1,"wisdom":1,"charisma":0},"weapon":"Training Dagger","attackBonus":2,"damage":3}},"rule":"enrol"},{"seq":8,"turn":1,"type":"scene","text":"The Dark Corridor","pause":true,"patch":{"room":"corridor","scene":"corridor","foe":null,"lock":null,"chestOpen":false},"rule":"enrol"},{"seq":9,"turn":1,"type":"narration","text":"An old door groans shut behind you. The air is stale and dusty, as if it has been breathed before by someone nervous. Ahead lies a great deal of dark. A torch hangs on the wall.","rule":"enrol"}]', '{}', '[{"seat":0,"choice":"rogue"}]', NULL, NULL, NULL);
insert into "entries" values ('7a7b5640d6519d6194a1', 3, 17, '[{"seq":10,"turn":2,"type":"choice","text":"Walk on","seat":0,"patch":{"hero":{"steps":1}}},{"seq":11,"turn":2,"type":"narration","text":"A flagstone sinks under your boot. Click.","rule":"springDartTrap"},{"seq":12,"turn":2,"type":"roll","text":"Dexterity: 1 + 2 = 3 against 12. Failure.","roll":{"label":"Dexterity","modifier":2,"target":12,"die":20,"value":1,"total":3,"success":false},"rule":"springDartTrap"},{"seq":13,"turn":2,"type":"narration","text":"A dart arrives in your shoulder. It has a label: PLEASE RETURN TO WALL.","rule":"springDartTrap"},{"seq":14,"turn":2,"type":"damage","text":"You lose 2 HP, and have 8 left.","patch":{"hero":{"hp":8}},"rule":"springDartTrap"},{"seq":15,"turn":2,"type":"scene","text":"The Door","pause":true,"patch":{"room":"corridor","scene":"lock","foe":null,"lock":{"triesLeft":3,"wrongCodes":[]},"chestOpen":false},"rule":"reachDoor"},{"seq":16,"turn":2,"type":"narration","text":"The corridor ends in a locked door with three levers, marked 4, 2 and 1. Each can be up (1) or down (0). Above them is a brass hand with its fingers spread, and a plaque:","rule":"reachDoor"},{"seq":17,"turn":2,"type":"narration","text":"COUNT MY FINGERS, THUMB AND ALL. RAISE THAT MUCH. LET THE OTHER FALL.","rule":"reachDoor"}]', '{}', '[{"seat":0,"choice":"walk"}]', NULL, NULL, NULL);
insert into "entries" values ('34f3b963413b1053d211', 1, 1, '[{"seq":1,"turn":0,"type":"party","text":"Pip is gathering a party.","seat":0}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('34f3b963413b1053d211', 2, 2, '[{"seq":2,"turn":0,"type":"party","text":"Mo has joined.","seat":1}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('34f3b963413b1053d211', 3, 8, '[{"seq":3,"turn":1,"type":"scene","text":"On the Subject of ‘trial’","patch":{"dungeon":"On the Subject of ‘trial’","phase":"preparing","at":0,"rooms":[{"id":"the-old-door","title":"The Old Door","tags":["trial"],"successRate":0.66,"simulated":true,"outcome":null},{"id":"fully-covered","title":"Fully Covered","tags":["court","sea","money"],"picture":"anchor","successRate":0.32,"simulated":true,"outcome":null},{"id":"death-duties","title":"Death Duties","tags":["crypt","court","money"],"picture":"scales","successRate":0.66,"simulated":true,"outcome":null},{"id":"the-reading-of-the-will","title":"The Reading of the Will","tags":["crypt","court","money"],"picture":"tombstone","successRate":0.5,"simulated":true,"outcome":null},{"id":"the-means-test","title":"The Means Test","tags":["court","clockwork","money"],"picture":"scales","successRate":0.62,"simulated":true,"outcome":null},{"id":"lot-nine","title":"Lot Nine","tags":["court","clockwork","market"],"picture":"shop","successRate":0.79,"simulated":true,"outcome":null},{"id":"on-off-on","title":"On, Off, On","tags":["clockwork","sea"],"picture":"lever","successRate":0.48,"simulated":true,"outcome":null},{"id":"anything-to-declare","title":"Anything to Declare","tags":["sea","court","law"],"picture":"parrot","successRate":0.48,"simulated":true,"outcome":null},{"id":"helping-with-enquiries","title":"Helping with Enquiries","tags":["court","law"],"picture":"key","successRate":0.74,"simulated":true,"outcome":null},{"id":"the-evidence","title":"The Evidence","tags":["court","law"],"picture":"gavel","successRate":0.39,"simulated":true,"outcome":null}],"party":[{"seat":0,"name":"Pip","traits":{"strength":10,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false},{"seat":1,"name":"Mo","traits":{"strength":12,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false},{"seat":2,"name":"Brother Mild","traits":{"strength":8,"dexterity":12,"constitution":10,"intelligence":14,"wisdom":15,"charisma":13},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"kind"},{"seat":3,"name":"Sir Headlong","traits":{"strength":15,"dexterity":12,"constitution":13,"intelligence":8,"wisdom":14,"charisma":10},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"bold"}],"maxHealth":12,"peril":0,"picked":[],"pick":null}},{"seq":4,"turn":1,"type":"narration","text":"A one-eyed ferryman has been there, or has rowed past it. He leans in."},{"seq":5,"turn":1,"type":"speech","text":"“It is ten rooms deep. You go in by ‘The Old Door’, and come out through ‘The Evidence’, if you come out.”"},{"seq":6,"turn":1,"type":"speech","text":"“Bring someone who reads the small print: Intelligence is tested in three rooms. Strength comes up in only one. You can pay your way in six rooms.”"},{"seq":7,"turn":1,"type":"speech","text":"“And mind ‘The Reading of the Will’. That is where they find most of the boots.”"},{"seq":8,"turn":1,"type":"narration","text":"You each have time for one preparation. Every pick is secret until all are in."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('34f3b963413b1053d211', 4, 9, '[{"seq":9,"turn":1,"type":"chat","text":"Pip: After you.","seat":0}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('34f3b963413b1053d211', 5, 10, '[{"seq":10,"turn":2,"type":"choice","text":"Your pick: Carry the anvil upstairs","seat":0}]', '{"10":[0]}', '[{"seat":0,"choice":"drill-strength"}]', NULL, NULL, NULL);
insert into "entries" values ('34f3b963413b1053d211', 6, 20, '[{"seq":11,"turn":3,"type":"choice","text":"Your pick: Carry the anvil upstairs","seat":1},{"seq":12,"turn":3,"type":"choice","text":"Your pick, made by a bot: Buy a very specific charm","seat":2},{"seq":13,"turn":3,"type":"choice","text":"Your pick, made by a bot: Buy a very specific charm","seat":3},{"seq":14,"turn":3,"type":"reveal","text":"Pip: Carry the anvil upstairs","seat":0},{"seq":15,"turn":3,"type":"reveal","text":"Mo: Carry the anvil upstairs","seat":1},{"seq":16,"turn":3,"type":"reveal","text":"Brother Mild: Buy a very specific charm","seat":2},{"seq":17,"turn":3,"type":"reveal","text":"Sir Headlong: Buy a very specific charm","seat":3},{"seq":18,"turn":3,"type":"narration","text":"The Guild Master counts you out, and writes the number down with a question mark.","patch":{"party":{"0":{"traits":{"strength":14,"dexterity":14,"constitution":12,"intelligence":8,"wisdom":15,"charisma":13},"gold":5},"1":{"traits":{"strength":16,"dexterity":13,"constitution":8,"intelligence":10,"wisdom":14,"charisma":15},"gold":5},"2":{"traits":{"strength":8,"dexterity":12,"constitution":10,"intelligence":14,"wisdom":15,"charisma":13},"gold":5},"3":{"traits":{"strength":15,"dexterity":12,"constitution":13,"intelligence":8,"wisdom":14,"charisma":10},"gold":5}}}},{"seq":19,"turn":3,"type":"scene","text":"Room 1: The Old Door","pause":true,"patch":{"phase":"delving","at":0}},{"seq":20,"turn":3,"type":"narration","text":"A door."}]', '{"11":[1],"12":[2],"13":[3]}', '[{"seat":1,"choice":"drill-strength"},{"seat":2,"choice":"charm","by":"bot"},{"seat":3,"choice":"charm","by":"bot"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 1, 8, '[{"seq":1,"turn":0,"type":"scene","text":"The Night That Captain Flannel Went Missing","patch":{"title":"The Night That Captain Flannel Went Missing","room":"Airing Cupboard","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":["towels"],"characters":[],"map":{"rooms":[{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Draught Excluder","limits":{"hunger":150,"fatigue":70,"damage":60},"needs":true,"cats":[{"name":"Pip","room":"Airing Cupboard","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["towels","tank","shelf","south","Airing Cupboard"]}},{"seq":2,"turn":0,"type":"narration","text":"Captain Flannel is a mouse. He has one eye, no stuffing in his back half, and a smell that took you four years to get right. Every morning at five you carry him to your Person and put him on her face, and that is how the sun knows to come up. It is now midnight, and he is not under the towel where you left him."},{"seq":3,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":4,"turn":0,"type":"scene","text":"Airing Cupboard","patch":{"room":"Airing Cupboard","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":["towels"],"characters":[],"map":{"rooms":[{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]}}},{"seq":5,"turn":0,"type":"narration","text":"The warmest shelf in the house, just above the tank. You have spent the best years of your life here, some of them awake."},{"seq":6,"turn":0,"type":"narration","text":"The clean towels are stacked here, a little less clean on top."},{"seq":7,"turn":0,"type":"hint","text":"You could sleep safely here."},{"seq":8,"turn":0,"type":"exits","text":"Ways out: south."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 2, 12, '[{"seq":9,"turn":1,"type":"choice","text":"south","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":10,"turn":1,"type":"scene","text":"Landing","patch":{"room":"Landing","dark":false,"safe":false,"exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":null,"locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":null,"locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south"},{"direction":"southeast"},{"direction":"down"}],"here":true},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":11,"turn":1,"type":"narration","text":"The carpet here is worn in a line, from your three o''clock run. Doors stand ajar all round, and the stairs go down. To the south, a little wheel is squeaking."},{"seq":12,"turn":1,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south, southeast, down."}]', '{}', '[{"seat":0,"choice":"command","text":"south"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 3, 17, '[{"seq":13,"turn":2,"type":"choice","text":"down","seat":0,"patch":{"inventory":[],"weight":0,"hunger":1,"fatigue":1,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":14,"turn":2,"type":"scene","text":"Hall","patch":{"room":"Hall","dark":false,"safe":false,"exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false}],"things":["bike lamp"],"characters":[],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east"}],"here":true}]}}},{"seq":15,"turn":2,"type":"narration","text":"Coats, shoes and the front door. There is a square mark on the floor where something used to be. The kitchen is north, as you could tell in your sleep."},{"seq":16,"turn":2,"type":"narration","text":"A bike lamp lies on the bottom stair."},{"seq":17,"turn":2,"type":"exits","text":"Ways out: up (Landing), north, west, east."}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 4, 22, '[{"seq":18,"turn":3,"type":"choice","text":"east","seat":0,"patch":{"inventory":[],"weight":0,"hunger":2,"fatigue":2,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":19,"turn":3,"type":"scene","text":"Dining Room","patch":{"room":"Dining Room","dark":false,"safe":false,"exits":[{"direction":"west","to":"Hall","locked":false}],"things":["fruit bowl"],"characters":[],"map":{"rooms":[{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}],"here":true},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}]}]}}},{"seq":20,"turn":3,"type":"narration","text":"Six chairs stand round the table that you are not allowed on. You get on it."},{"seq":21,"turn":3,"type":"narration","text":"A fruit bowl sits in the middle of the table, a long way from every edge."},{"seq":22,"turn":3,"type":"exits","text":"Ways out: west (Hall)."}]', '{}', '[{"seat":0,"choice":"command","text":"east"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 5, 25, '[{"seq":23,"turn":4,"type":"choice","text":"knock the fruit bowl off the table","seat":0,"patch":{"inventory":[],"weight":0,"hunger":3,"fatigue":3,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":24,"turn":4,"type":"narration","text":"It takes eleven shoves. The bowl tips, the bananas flop, and a grape bounces out across the floor."},{"seq":25,"turn":4,"type":"score","text":"+10 points","patch":{"score":10}}]', '{}', '[{"seat":0,"choice":"command","text":"knock the fruit bowl off the table"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 6, 27, '[{"seq":26,"turn":5,"type":"choice","text":"take grape","seat":0,"patch":{"inventory":[],"weight":0,"hunger":4,"fatigue":4,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":27,"turn":5,"type":"narration","text":"You take the grape."}]', '{}', '[{"seat":0,"choice":"command","text":"take grape"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 7, 31, '[{"seq":28,"turn":6,"type":"choice","text":"west","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":5,"fatigue":5,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":29,"turn":6,"type":"scene","text":"Hall","patch":{"room":"Hall","dark":false,"safe":false,"exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":"Dining Room","locked":false}],"things":["bike lamp"],"characters":[],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}],"here":true},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":30,"turn":6,"type":"narration","text":"You see a bike lamp."},{"seq":31,"turn":6,"type":"exits","text":"Ways out: up (Landing), north, west, east (Dining Room)."}]', '{}', '[{"seat":0,"choice":"command","text":"west"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 8, 34, '[{"seq":32,"turn":7,"type":"choice","text":"up","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":6,"fatigue":6,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":33,"turn":7,"type":"scene","text":"Landing","patch":{"room":"Landing","dark":false,"safe":false,"exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":null,"locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":"Hall","locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south"},{"direction":"southeast"},{"direction":"down","to":7}],"here":true},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":34,"turn":7,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south, southeast, down (Hall)."}]', '{}', '[{"seat":0,"choice":"command","text":"up"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 9, 39, '[{"seq":35,"turn":8,"type":"choice","text":"south","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":7,"fatigue":7,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":36,"turn":8,"type":"scene","text":"Small Person''s Room","patch":{"room":"Small Person''s Room","dark":false,"safe":false,"exits":[{"direction":"north","to":"Landing","locked":false}],"things":[],"characters":["hamster"],"map":{"rooms":[{"id":5,"name":"Small Person''s Room","x":0,"y":2,"level":0,"exits":[{"direction":"north","to":1}],"here":true},{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south","to":5},{"direction":"southeast"},{"direction":"down","to":7}]},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":37,"turn":8,"type":"narration","text":"There is a bunk, and a floor made of small sharp bricks. On the shelf is a cage with a wheel in it."},{"seq":38,"turn":8,"type":"narration","text":"The hamster has stopped running, and is looking at you. One of his cheeks is shaped like a key."},{"seq":39,"turn":8,"type":"exits","text":"Ways out: north (Landing)."}]', '{}', '[{"seat":0,"choice":"command","text":"south"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 10, 44, '[{"seq":40,"turn":9,"type":"choice","text":"give the grape to the hamster","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":8,"fatigue":8,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":41,"turn":9,"type":"speech","text":"The grape goes in at one side of his face, and a key comes out at the other."},{"seq":42,"turn":9,"type":"score","text":"+10 points","patch":{"score":20}},{"seq":43,"turn":9,"type":"speech","text":"\"Your mouse went in the jumble box, and the box went to the church. You''ll want the gap in the back fence. And you''ll want this. Don''t ask how I came by it.\""},{"seq":44,"turn":9,"type":"success","text":"You now have a shed key."}]', '{}', '[{"seat":0,"choice":"command","text":"give the grape to the hamster"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 11, 47, '[{"seq":45,"turn":10,"type":"choice","text":"north","seat":0,"patch":{"inventory":["shed key"],"weight":1,"hunger":9,"fatigue":9,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":46,"turn":10,"type":"scene","text":"Landing","patch":{"room":"Landing","dark":false,"safe":false,"exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":"Small Person''s Room","locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":"Hall","locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south","to":5},{"direction":"southeast"},{"direction":"down","to":7}],"here":true},{"id":5,"name":"Small Person''s Room","x":0,"y":2,"level":0,"exits":[{"direction":"north","to":1}]},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":47,"turn":10,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south (Small Person''s Room), southeast, down (Hall)."}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 12, 51, '[{"seq":48,"turn":11,"type":"choice","text":"down","seat":0,"patch":{"inventory":["shed key"],"weight":1,"hunger":10,"fatigue":10,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":49,"turn":11,"type":"scene","text":"Hall","patch":{"room":"Hall","dark":false,"safe":false,"exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":"Dining Room","locked":false}],"things":["bike lamp"],"characters":[],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}],"here":true},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":50,"turn":11,"type":"narration","text":"You see a bike lamp."},{"seq":51,"turn":11,"type":"exits","text":"Ways out: up (Landing), north, west, east (Dining Room)."}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 13, 53, '[{"seq":52,"turn":12,"type":"choice","text":"take lamp","seat":0,"patch":{"inventory":["shed key"],"weight":1,"hunger":11,"fatigue":11,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":53,"turn":12,"type":"narration","text":"You take the bike lamp."}]', '{}', '[{"seat":0,"choice":"command","text":"take lamp"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 14, 59, '[{"seq":54,"turn":13,"type":"choice","text":"north","seat":0,"patch":{"inventory":["shed key","bike lamp"],"weight":2,"hunger":12,"fatigue":13,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":55,"turn":13,"type":"scene","text":"Kitchen","patch":{"room":"Kitchen","dark":false,"safe":true,"exits":[{"direction":"south","to":"Hall","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"north","to":null,"locked":true}],"things":["food bowl","mug"],"characters":[],"map":{"rooms":[{"id":10,"name":"Kitchen","x":0,"y":0,"level":-1,"safe":true,"exits":[{"direction":"south","to":7},{"direction":"west"},{"direction":"north","locked":true}],"here":true},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north","to":10},{"direction":"west"},{"direction":"east","to":9}]},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":56,"turn":13,"type":"narration","text":"The holy place. The fridge hums, the tiles gleam, and the worktop runs all round. Low in the north wall is the cat flap."},{"seq":57,"turn":13,"type":"narration","text":"Your food bowl stands under a machine that fills it for ever. A mug has been left on the worktop. Something in it gleams."},{"seq":58,"turn":13,"type":"hint","text":"You could sleep safely here."},{"seq":59,"turn":13,"type":"exits","text":"Ways out: south (Hall), west, north (cat flap, shut)."}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 15, 62, '[{"seq":60,"turn":14,"type":"choice","text":"knock mug","seat":0,"patch":{"inventory":["shed key","bike lamp"],"weight":2,"hunger":13,"fatigue":15,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":61,"turn":14,"type":"narration","text":"The mug goes off the edge and rolls away under the fridge. A teaspoon rings on the tiles."},{"seq":62,"turn":14,"type":"score","text":"+5 points","patch":{"score":25}}]', '{}', '[{"seat":0,"choice":"command","text":"knock mug"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 16, 64, '[{"seq":63,"turn":15,"type":"choice","text":"take spoon","seat":0,"patch":{"inventory":["shed key","bike lamp"],"weight":2,"hunger":14,"fatigue":17,"damage":0,"score":25,"rank":"Lap Warmer"}},{"seq":64,"turn":15,"type":"narration","text":"You take the teaspoon."}]', '{}', '[{"seat":0,"choice":"command","text":"take spoon"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 17, 69, '[{"seq":65,"turn":16,"type":"choice","text":"west","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":15,"fatigue":20,"damage":0,"score":25,"rank":"Lap Warmer"}},{"seq":66,"turn":16,"type":"scene","text":"Utility Room","patch":{"room":"Utility Room","dark":false,"safe":false,"exits":[{"direction":"east","to":"Kitchen","locked":false},{"direction":"down","to":null,"locked":true}],"things":["laundry basket"],"characters":[],"map":{"rooms":[{"id":11,"name":"Utility Room","x":-1,"y":0,"level":-1,"exits":[{"direction":"east","to":10},{"direction":"down","locked":true}],"here":true},{"id":10,"name":"Kitchen","x":0,"y":0,"level":-1,"safe":true,"exits":[{"direction":"south","to":7},{"direction":"west","to":11},{"direction":"north","locked":true}]},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north","to":10},{"direction":"west"},{"direction":"east","to":9}]},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":67,"turn":16,"type":"narration","text":"The washing machine lives here, and so does the vacuum cleaner. The cellar door has the kind of handle that pulls down."},{"seq":68,"turn":16,"type":"narration","text":"A laundry basket on little wheels stands across the room from the cellar door."},{"seq":69,"turn":16,"type":"exits","text":"Ways out: east (Kitchen), down (cellar door, shut)."}]', '{}', '[{"seat":0,"choice":"command","text":"west"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 18, 73, '[{"seq":70,"turn":17,"type":"choice","text":"push basket","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":16,"fatigue":23,"damage":0,"score":25,"rank":"Lap Warmer"}},{"seq":71,"turn":17,"type":"narration","text":"You put your head down and drive the basket up against the cellar door. From the top of it you leap, catch the handle, and dangle until it gives. The door swings open."},{"seq":72,"turn":17,"type":"score","text":"+10 points","patch":{"score":35}},{"seq":73,"turn":17,"type":"hint","text":"You yawn until your ears meet. You are getting tired.","patch":{"fatigue":26},"rule":"tire"}]', '{}', '[{"seat":0,"choice":"command","text":"push basket"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 19, 75, '[{"seq":74,"turn":18,"type":"choice","text":"turn on lamp","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":17,"fatigue":26,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":75,"turn":18,"type":"narration","text":"You stand on the button. A white beam shoots out."}]', '{}', '[{"seat":0,"choice":"command","text":"turn on lamp"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 20, 80, '[{"seq":76,"turn":19,"type":"choice","text":"down","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":18,"fatigue":29,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":77,"turn":19,"type":"scene","text":"Cellar","patch":{"room":"Cellar","dark":false,"safe":false,"exits":[{"direction":"up","to":"Utility Room","locked":false},{"direction":"north","to":null,"locked":false}],"things":[],"characters":["rat"],"map":{"rooms":[{"id":12,"name":"Cellar","x":-1,"y":0,"level":-2,"dark":true,"exits":[{"direction":"up","to":11},{"direction":"north"}],"here":true}]}}},{"seq":78,"turn":19,"type":"narration","text":"Brick steps, shelves of jars, and a bicycle with no wheels. A black hole gapes in the north wall."},{"seq":79,"turn":19,"type":"narration","text":"A rat sits among the jars. He is not in your way, but he has a look."},{"seq":80,"turn":19,"type":"exits","text":"Ways out: up (Utility Room), north."}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 21, 85, '[{"seq":81,"turn":20,"type":"choice","text":"north","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":19,"fatigue":32,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":82,"turn":20,"type":"scene","text":"Coal Hole","patch":{"room":"Coal Hole","dark":false,"safe":false,"exits":[{"direction":"south","to":"Cellar","locked":false}],"things":["heap of coal"],"characters":[],"map":{"rooms":[{"id":13,"name":"Coal Hole","x":-1,"y":-1,"level":-2,"dark":true,"exits":[{"direction":"south","to":12}],"here":true},{"id":12,"name":"Cellar","x":-1,"y":0,"level":-2,"dark":true,"exits":[{"direction":"up","to":11},{"direction":"north","to":13}]}]}}},{"seq":83,"turn":20,"type":"narration","text":"Nobody has been in here for fifty years, except you. Cobwebs hang from an iron hatch."},{"seq":84,"turn":20,"type":"narration","text":"A heap of coal fills one corner. Somebody small has been digging in it."},{"seq":85,"turn":20,"type":"exits","text":"Ways out: south (Cellar)."}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL);
insert into "entries" values ('f85e81b6004acefdbb65', 22, 87, '[{"seq":86,"turn":21,"type":"choice","text":"save","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":20,"fatigue":35,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":87,"turn":21,"type":"narration","text":"Saved as \"quick\". \"restore quick\" comes back here."}]', '{}', '[{"seat":0,"choice":"command","text":"save"}]', NULL, NULL, NULL);
insert into "entries" values ('316e54d88b6d17cf921c', 1, 6, '[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Den","dark":false,"safe":true,"exits":[{"direction":"east","to":null,"locked":false}],"things":["orb"],"characters":[],"map":{"rooms":[{"id":0,"name":"Den","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"east"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Mo","room":"Den","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["orb","east","Den"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Den","patch":{"room":"Den","dark":false,"safe":true,"exits":[{"direction":"east","to":null,"locked":false}],"things":["orb"],"characters":[],"map":{"rooms":[{"id":0,"name":"Den","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"east"}],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"A snug den."},{"seq":5,"turn":0,"type":"narration","text":"You see an orb."},{"seq":6,"turn":0,"type":"exits","text":"Ways out: east."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('e1f7ea08981fcdf9172f', 1, 2, '[{"seq":1,"turn":0,"type":"scene","text":"B1F: The Undercroft","patch":{"floor":1,"floorName":"The Undercroft","palette":{"wall":"#a08c70","mortar":"#3a3028","ground":"#74685a","stain":"#5f7a3c","light":"#ffc98a"},"position":{"x":7,"y":7},"facing":"north","stairs":{"x":1,"y":7},"champion":null,"phase":"explore","gold":20,"party":[{"id":0,"name":"Hortense","hp":24,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":20,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}],"monsters":[],"acting":null,"addressed":null,"vows":[],"boons":[],"map":["         ","         ","      ###","      ..#","      #.#","      #.#","      #.#","      #.#","      ###"]}},{"seq":2,"turn":0,"type":"narration","text":"Hortense has the sword, Rolf has the manners, and Eugene has read about this. The stairs are marked on your map. Whatever you meet on the way can be fought, or talked to. Whoever speaks, your best talker rolls for it."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('e1f7ea08981fcdf9172f', 2, 9, '[{"seq":3,"turn":1,"type":"heal","text":"You camp, and toast something on a sword. Wounds close by half, and skills and spells return."},{"seq":4,"turn":1,"type":"damage","text":"Something has found the camp!"},{"seq":5,"turn":1,"type":"encounter","text":"Mung the dreamy slime blocks the way.","patch":{"phase":"fight","monsters":[{"id":3,"name":"Mung","hp":8,"maxHp":8,"level":1,"conditions":[],"kind":"slime","mood":"wary","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh."}],"acting":3,"addressed":3}},{"seq":6,"turn":1,"type":"speech","text":"Mung: “Mind where you step. It''s me.”","about":3},{"seq":7,"turn":1,"type":"intent","text":"Mung goes for Rolf, who is nearest.","about":3},{"seq":8,"turn":1,"type":"roll","text":"Mung: Wet slap: 15 + 2 = 17 against 14. Success.","roll":{"label":"Mung: Wet slap","modifier":2,"target":14,"hostile":true,"die":20,"value":15,"total":17,"success":true},"about":3,"rule":"strike"},{"seq":9,"turn":1,"type":"damage","text":"Mung hits Rolf for 4.","about":1,"patch":{"party":[{"id":0,"name":"Hortense","hp":24,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":16,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}]}}]', '{}', '[{"seat":0,"choice":"camp"}]', NULL, NULL, NULL);
insert into "entries" values ('e1f7ea08981fcdf9172f', 3, 13, '[{"seq":10,"turn":2,"type":"said","text":"Rolf: “Nice hat.”","about":1},{"seq":11,"turn":2,"type":"roll","text":"Rolf: Charisma: 15 + 3 = 18 against 11. Success.","roll":{"label":"Rolf: Charisma","modifier":3,"target":11,"die":20,"value":15,"total":18,"success":true},"rule":"weigh"},{"seq":12,"turn":2,"type":"heard","text":"Mung takes it as an insult, beautifully put, and is angry.","about":3,"patch":{"monsters":[{"id":3,"name":"Mung","hp":8,"maxHp":8,"level":1,"conditions":[],"kind":"slime","mood":"angry","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh."}]},"rule":"weigh"},{"seq":13,"turn":2,"type":"speech","text":"Mung: “I can''t help being like this.”","about":3}]', '{}', '[{"seat":0,"choice":"talk","text":"Nice hat.","heard":{"top":"insult","heard":{"kindness":0.0166,"joke":0,"respect_strength":0.0012,"gold_offer":0,"fair_cut":0,"patience":0,"bargain":0,"quiet_respect":0.0005,"flattery":0.0046,"courage":0,"threat":0.0009,"insult":0.7637,"plea":0,"ask_pass":0,"ask_join":0,"nonsense":0.2125},"by":"built-in"}}]', '["7800ed9f6356bae4f95a","once"]', '{"text":"Nice hat."}', '{"id":"e1f7ea08981fcdf9172f","game":"donjon","code":"9R6J8X","status":"playing","visibility":"private","options":{},"seeded":true,"begun":true,"turn":2,"seat":0,"size":1,"seats":[{"seat":0,"name":"Pip","bot":false,"connected":false,"awaited":true,"host":true,"left":false,"muted":false,"portrait":"viking"}],"events":[{"seq":10,"turn":2,"type":"said","text":"Rolf: “Nice hat.”","about":1},{"seq":11,"turn":2,"type":"roll","text":"Rolf: Charisma: 15 + 3 = 18 against 11. Success.","roll":{"label":"Rolf: Charisma","modifier":3,"target":11,"die":20,"value":15,"total":18,"success":true},"rule":"weigh"},{"seq":12,"turn":2,"type":"heard","text":"Mung takes it as an insult, beautifully put, and is angry.","about":3,"patch":{"monsters":[{"id":3,"name":"Mung","hp":8,"maxHp":8,"level":1,"conditions":[],"kind":"slime","mood":"angry","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh."}]},"rule":"weigh"},{"seq":13,"turn":2,"type":"speech","text":"Mung: “I can''t help being like this.”","about":3}],"choices":[{"id":"all","key":"x","label":"All attack"},{"id":"attack","key":"f","label":"Attack","odds":0.85},{"id":"power-strike","key":"4","label":"Power Strike","detail":"Three times the dice","odds":0.85},{"id":"defend","key":"b","label":"Defend","detail":"+4 armour until the next turn"},{"id":"flee","key":"z","label":"Flee","odds":0.7},{"id":"talk","key":"t","label":"Talk","odds":0.65,"input":{"kind":"text","suggestions":["We mean you no harm.","May we pass?"]}},{"id":"gold","key":"g","label":"Offer gold","input":{"kind":"amount","min":1,"max":20}},{"id":"vow","key":"v","label":"Vow","input":{"kind":"text","suggestions":["I won''t kill slimes","I will befriend slimes"]}},{"id":"recruit","key":"r","label":"Recruit","detail":"Win it over first","odds":0.05,"input":{"kind":"text","suggestions":["Come with us."],"optional":true}}],"view":{"floor":1,"floorName":"The Undercroft","palette":{"wall":"#a08c70","mortar":"#3a3028","ground":"#74685a","stain":"#5f7a3c","light":"#ffc98a"},"position":{"x":7,"y":7},"facing":"north","stairs":{"x":1,"y":7},"champion":null,"phase":"fight","gold":20,"party":[{"id":0,"name":"Hortense","hp":24,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":16,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}],"monsters":[{"id":3,"name":"Mung","hp":8,"maxHp":8,"level":1,"conditions":[],"kind":"slime","mood":"angry","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh."}],"acting":0,"addressed":3,"vows":[],"boons":[],"map":["         ","         ","      ###","      ..#","      #.#","      #.#","      #.#","      #.#","      ###"]},"result":null}');
insert into "documents" values ('d888f532fa46b2c72184478789e32873', '<!-- Smugglers and an informer: informing pays only if there is a smuggler, and a bribe exposes it. -->
<room title="Anything to Declare" tags="sea, court, law" picture="parrot">
  <intro>
    The goblin king''s customs officer is a parrot. Cheese is forbidden beyond this jetty, and so
    fetches a wonderful price. Somebody has left a crate of it open beside the queue. A notice
    offers rewards for information.
  </intro>

  <choice id="sneak" label="Put a cheese under your hat" hint="Pays well, unless somebody informs"/>
  <choice id="tell" label="Have a quiet word with the parrot" hint="Pays for each smuggler. Goes badly if there are none"/>
  <choice id="queue" label="Queue, with nothing to declare" hint="Fairly safe, unless the whole party is suspiciously honest"/>
  <choice id="bribe" label="Tuck 3 gold under its wing" hint="With Charisma, gets everyone through and exposes informers">
    <if stat="gold" atLeast="3"/>
  </choice>

  <resolution>
    <if chose="bribe"/>
    <change who="bribe" stat="gold" by="-3"/>
  </resolution>
  <resolution id="bought">
    <roll who="bribe" trait="charisma" dc="9"/>
  </resolution>
  <resolution outcome="success">
    <if told="bought"/>
    <if chose="tell"/>
    <text>
      The parrot takes the gold from {bribe} and waves you on. Then, being a parrot, it repeats
      every word it had from {tell}, doing the voice. The dockers thump informers, and pay well for
      any cheese.
    </text>
    <change who="tell" stat="health" by="-2"/>
    <change who="sneak" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="success">
    <if told="bought"/>
    <text>
      The parrot takes the gold from {bribe} and puts a cloth over its own cage. Officially, it is
      now night. Any cheese under a hat goes through, and sells for a fortune.
    </text>
    <change who="sneak" stat="gold" by="5"/>
  </resolution>
  <resolution>
    <if chose="bribe"/>
    <text>
      The parrot keeps the gold, shrieks “Bribery!” and takes a piece out of {bribe} as evidence.
    </text>
    <change who="bribe" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell"/>
    <if chose="sneak"/>
    <text>
      “Under the hat! Under the hat!” screams the parrot, in the voice of {first:tell}. {sneak}
      {sneak|is|are} put through the grater. Informers get the reward, and anybody honest gets to
      eat the evidence.
    </text>
    <change who="sneak" stat="health" by="-5"/>
    <change who="queue" stat="health" by="1"/>
    <change who="tell" stat="gold" by="3" per="sneak"/>
    <award who="first:tell" quirk="Friend of the Parrot"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell"/>
    <text>
      On a tip from {tell}, the parrot searches everybody, by beak. There is no cheese. It searches
      {tell} again.
    </text>
    <change who="tell" stat="health" by="-5"/>
    <change who="not:tell" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <roll who="last:sneak" trait="charisma" dc="14"/>
    <text>
      “Is your hat sweating?” asks the parrot. “It is a nervous hat,” says {roller}. Stamp, stamp,
      stamp. The cheese is sold before the ink is dry.
    </text>
    <change who="sneak" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="sneak"/>
    <text>
      It is a long queue, and a warm day. The evidence runs slowly down {first:sneak}''s face. The
      guards arrive with crackers, and go through every hat with a cheese knife.
    </text>
    <change who="sneak" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No cheese at all? In forty years this has never happened. The parrot bites each of you, to see
      if you are cheese.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
');
insert into "documents" values ('d858deefc5f397be2b61e720fff7970f', '<!-- The richest is the target: shield them, sell them, or make sure that it is somebody else. -->
<room title="Death Duties" tags="crypt, court, money" picture="scales">
  <intro>
    A dusty inspector blocks the stair. He collects death duties in advance, to save time, and only
    ever from the richest. He has not yet worked out who that is. {richest} is trying not to clink.
  </intro>

  <choice id="tell" label="Have a quiet word about the richest" hint="A commission for one informer. Two make him suspicious"/>
  <choice id="huddle" label="Close ranks and look poor" hint="Wisdom, and better with friends. Useless if anyone informs"/>
  <choice id="dead" label="Lie down and claim to have paid" hint="Cowardly, and he checks with a pin. Spares you the worst"/>
  <choice id="dump" label="Drop 4 gold down a grating" hint="Somebody else may be richest then. Spares you the worst">
    <if stat="gold" atLeast="4"/>
  </choice>
  <choice id="heir" label="Have your late aunt speak to him" hint="She will want 5 gold of it back">
    <if quirk="Sole Heir"/>
    <if stat="gold" atLeast="5"/>
  </choice>

  <resolution>
    <if chose="dump"/>
    <text>{dump} {dump|coughs|cough} loudly over the sound of coins going down a drain.</text>
    <change who="dump" stat="gold" by="-4"/>
  </resolution>
  <resolution>
    <if chose="dead"/>
    <text>{dead} {dead|claims|claim} to be dead already. The inspector has a pin for that.</text>
    <change who="dead" stat="health" by="-2"/>
    <change who="dead" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="heir"/>
    <text>
      {heir} {heir|sends|send} for Great-Aunt Agony. She knew the inspector when he was in short
      shrouds, and says so until he leaves. She charges for the visit.
    </text>
    <change who="heir" stat="gold" by="-5"/>
  </resolution>
  <resolution>
    <if chose="tell"/>
    <if who="not:tell" quirk="Sole Heir"/>
    <text>
      {tell} also {tell|mentions|mention} a recent inheritance. The inspector helps himself to most
      of it, thanks {found}, and pays for the tip.
    </text>
    <change who="found" stat="gold" by="-6"/>
    <change who="tell" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell" atLeast="2"/>
    <text>
      {tell} are so keen to help that the inspector wonders what they are hiding. He puts everyone
      still standing through the mangle.
    </text>
    <change who="tell" stat="health" by="-5"/>
    <change who="huddle" stat="health" by="-4"/>
    <change who="dump" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tell"/>
    <text>
      {tell} murmurs a name. {richest} is put through a small official mangle until the coins come
      out, and {tell} gets a receipt and a percentage.
    </text>
    <change who="richest" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-5"/>
    <change who="tell" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="huddle"/>
    <roll who="huddle" trait="wisdom" dc="13"/>
    <text>
      {huddle} {huddle|looks|look} so thoroughly hard up that the inspector presses a coin into each
      hand and tells you to buy soup.
    </text>
    <change who="party" stat="gold" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="huddle"/>
    <text>
      {huddle} {huddle|looks|look} poor, but {richest} clinks, and is taxed. That is conspiracy. The
      mangle takes the conspirators, and nips anyone loitering by the grating.
    </text>
    <change who="huddle" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-5"/>
    <change who="dump" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      With no one in his way, the inspector simply weighs you. {richest} is heaviest, and is made
      lighter. The rest of the paperwork is stapled to whoever is nearest.
    </text>
    <change who="richest" stat="gold" by="-6"/>
    <change who="party" stat="health" by="-2"/>
  </resolution>
</room>
');
insert into "documents" values ('d8a2fb193e5beaf2c621ac725d126584', '<!-- Insurance: the insured would rather sink, and the boat floats only if the uninsured bail. -->
<room title="Fully Covered" tags="court, sea, money" picture="anchor">
  <intro>
    The royal barge leaks. On the quay, a goblin in a cork suit is selling insurance, and will not
    be coming with you. “Best thing that could happen, sinking,” he says. “For some.” There are
    buckets, and a large bung.
  </intro>

  <choice id="cover" label="Buy a policy for 2 gold" hint="A cork suit, and 7 gold if she sinks">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="bail" label="Bail" hint="Two are enough. One needs Constitution"/>
  <choice id="bung" label="Pull out the bung, for a cut" hint="Sinks her. Each policy holder pays you 3 gold, and holds you up"/>
  <choice id="deck" label="Take a deckchair" hint="Restful if she floats. No use if she sinks"/>
  <choice id="print" label="Read the small print aloud" hint="Might frighten the insurer into mending her">
    <if trait="wisdom" atLeast="14"/>
  </choice>

  <resolution>
    <if chose="cover"/>
    <text>{cover} {cover|pays|pay} up, and {cover|is|are} buttoned into cork.</text>
    <change who="cover" stat="gold" by="-2"/>
  </resolution>
  <resolution>
    <if chose="deck"/>
    <text>
      {deck} {deck|unfolds a deckchair|unfold deckchairs}. The rest will do a power of good, so long
      as she floats.
    </text>
  </resolution>
  <resolution id="clause" outcome="success">
    <roll who="print" trait="wisdom" dc="12"/>
    <text>
      {roller} finds clause 90, by which the insurer goes down with the ship. He has her mended in
      four minutes, and nails the bung in.
    </text>
    <change who="deck" stat="health" by="2"/>
  </resolution>
  <resolution>
    <if chose="print"/>
    <if told="clause" not="true"/>
    <text>
      {roller} reads the small print aloud. It gets smaller, and then it is just a dead fly.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="bung"/>
    <if chose="cover"/>
    <text>
      {bung} {bung|winks|wink} at {cover} and {bung|pulls|pull} the bung. It is a terrible tragedy,
      and it pays them all nicely. Anybody not in on it hits the bottom.
    </text>
    <change who="others" stat="health" by="-5"/>
    <change who="cover" stat="gold" by="7"/>
    <change who="bung" stat="gold" by="3" per="cover"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bung"/>
    <text>
      {bung} {bung|pulls|pull} the bung, and {bung|looks|look} round for somebody to wink at. Nobody
      bought a policy. You sink for free.
    </text>
    <change who="party" stat="health" by="-5"/>
    <award who="first:bung" quirk="Kept the Bung"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bail" atLeast="2"/>
    <text>
      {bail} bail like heroes, and the barge arrives. Anybody in a cork suit tries hard to look
      pleased.
    </text>
    <change who="deck" stat="health" by="2"/>
  </resolution>
  <resolution id="alone" outcome="success">
    <roll who="bail" trait="constitution" dc="12"/>
    <text>
      {bail} moves the entire harbour from one side of the hull to the other, alone, with blisters
      and an audience.
    </text>
    <change who="bail" stat="health" by="-1"/>
    <change who="deck" stat="health" by="2"/>
  </resolution>
  <resolution>
    <if chose="bail"/>
    <if told="alone" not="true"/>
    <text>{bail} bails alone, and runs out of arms long before the harbour runs out of water.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="cover"/>
    <text>
      There is not nearly enough bailing. {cover} {cover|bobs|bob} ashore, bruised, and counting the
      money. Anybody uninsured walks, along the bottom.
    </text>
    <change who="not:cover" stat="health" by="-5"/>
    <change who="cover" stat="health" by="-2"/>
    <change who="cover" stat="gold" by="7"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Too few buckets, and not one policy. Down she goes. The goblin watches the bubbles, and adds
      you to his sales talk.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
</room>
');
insert into "documents" values ('dff4b1594e2ee40a0d031b6c3b63f9e8', '<!-- A prisoner''s dilemma: silence is best for all, and talking is best for whoever does it alone. -->
<room title="Helping with Enquiries" tags="court, law" next="the-evidence" picture="key">
  <intro>
    Somebody has sat on the goblin king''s birthday trifle. You are put in separate cells. Sergeant
    Nettle visits each of you with a bag of gold and a sock full of gravel. “Your friends,” she
    says, “have been very chatty.”
  </intro>

  <choice id="mum" label="Say nothing" hint="A few bruises, if nobody talks. Many, if anyone does"/>
  <choice id="blame" label="Blame the others" hint="Pays if you alone talk. Hurts if you are not alone"/>
  <choice id="own" label="Say it was you" hint="Hurts a lot, clears the rest, and shows up liars"/>
  <choice id="spot" label="Take a good look at the sergeant" hint="Something is not right. Might clear everyone, or annoy her">
    <if trait="wisdom" atLeast="14"/>
  </choice>

  <resolution>
    <if who="party" quirk="Friend of the Parrot"/>
    <text>
      The parrot has sent a reference for {found}, who {found|gets|get}
      {found|the cell with the cushion|the cells with cushions}.
    </text>
    <change who="found" stat="health" by="1"/>
  </resolution>
  <resolution outcome="success">
    <roll who="spot" trait="wisdom" dc="17"/>
    <text>
      {roller} asks the sergeant to turn round. There is custard all down the back of her. The
      enquiry is closed, and any statements are eaten.
    </text>
  </resolution>
  <resolution>
    <if chose="spot"/>
    <text>
      {spot} {spot|stares|stare} at the sergeant, and {spot|learns|learn} only that she hates being
      stared at.
    </text>
    <change who="spot" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="own"/>
    <if chose="blame"/>
    <text>
      {own} nobly {own|confesses|confess}. This is awkward for {blame}, who {blame|has|have} just
      signed nine pages saying something else. The sock goes round.
    </text>
    <change who="own" stat="health" by="-5"/>
    <change who="blame" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="own"/>
    <text>
      {own} {own|confesses|confess}, and {own|meets|meet} the sock. Nobody had said a word. It might
      all have blown over.
    </text>
    <change who="own" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="blame" exactly="1"/>
    <if who="not:blame"/>
    <text>
      {blame} talks for two hours, with diagrams, and is given the gold and a bun. Through the wall
      comes the sound of {not:blame} getting the sock.
    </text>
    <change who="not:blame" stat="health" by="-4"/>
    <change who="blame" stat="gold" by="7"/>
    <award who="blame" quirk="Star Witness"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="blame" atLeast="2"/>
    <text>
      {blame} blame each other, and everybody else. The sergeant believes every word, and sends out
      for more gravel.
    </text>
    <change who="blame" stat="health" by="-2"/>
    <change who="not:blame" stat="health" by="-5"/>
    <award who="first:blame" quirk="Star Witness"/>
  </resolution>
  <resolution id="silent" outcome="success">
    <if chose="mum" atLeast="2"/>
    <roll who="mum" trait="constitution" dc="11"/>
    <text>
      Not a word out of anyone. The sergeant gives you each a half-hearted tap, and arrests the
      trifle.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="mum" atLeast="2"/>
    <if told="silent" not="true"/>
    <text>{roller} says nothing for three hours, and then gets the giggles.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The sergeant does not get the story she wants, and has nothing else on this evening. It is a
      long night, and a long sock.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
');
insert into "documents" values ('da85e715e7928b148f740d01ca5a672f', '<!-- An all-pay auction: every bid is kept, only the top one wins, and a tie at the top wins nothing. -->
<room title="Lot Nine" tags="court, clockwork, market" picture="shop">
  <intro>
    Lot Nine is the inventor''s walking sofa, with gold down the cushions. It is the only safe way
    out through the market. Goblin rules: every bid is kept, win or lose, and a tie at the top means
    no sale.
  </intro>

  <choice id="hands" label="Sit on your hands" hint="Free. You ride along if anybody wins"/>
  <choice id="boots" label="Bid your boots" hint="The low bid. It stings, but bare toes may come in useful"/>
  <choice id="tooth" label="Bid a tooth" hint="Beats boots. Costs more health"/>
  <choice id="purse" label="Bid 5 gold" hint="Beats everything but another 5 gold">
    <if stat="gold" atLeast="5"/>
  </choice>

  <resolution>
    <if chose="boots"/>
    <text>{boots} {boots|hands|hand} over the boots. The floor is mostly tacks.</text>
    <change who="boots" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="tooth"/>
    <text>A porter comes round to {tooth} with the pliers.</text>
    <change who="tooth" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="purse" exactly="1"/>
    <text>
      Sold to {purse}, for actual money, which the auctioneer has to have explained. The sofa
      kneels, and there is room for everyone. The buyer keeps the gold down the cushions.
    </text>
    <change who="purse" stat="gold" by="-5"/>
    <change who="purse" stat="gold" by="7"/>
  </resolution>
  <resolution>
    <if chose="purse" atLeast="2"/>
    <text>{purse} bid five gold each, and glare. The auctioneer pockets the lot.</text>
    <change who="purse" stat="gold" by="-5"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tooth" exactly="1"/>
    <if chose="purse" not="true"/>
    <text>
      Thold, to {tooth}. The sofa gallops you through the market, and the cushions are full of gold.
    </text>
    <change who="tooth" stat="gold" by="7"/>
    <award who="tooth" quirk="Whistles When Talking"/>
  </resolution>
  <resolution outcome="success">
    <if chose="boots" exactly="1"/>
    <if chose="tooth purse" not="true"/>
    <text>
      Sold to {boots}, for a pair of boots, one of them leaking. The sofa is so ashamed that it
      leaves by the back streets. The gold in the cushions is thrown in.
    </text>
    <change who="boots" stat="gold" by="7"/>
  </resolution>
  <resolution id="toe" outcome="success">
    <roll who="boots" trait="dexterity" dc="13"/>
    <text>
      A tie, and no sale. But {roller}, being barefoot, gets a toe round the sofa''s starting lever,
      and you are gone.
    </text>
  </resolution>
  <resolution>
    <if chose="boots"/>
    <if told="toe" not="true"/>
    <text>
      {roller}, being barefoot, feels about for the sofa''s starting lever, and finds another tack.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="purse" atLeast="2"/>
    <text>No sale. The auctioneer rides home on the sofa, over the top of you.</text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tooth" atLeast="2"/>
    <text>
      {tooth} have their teeth weighed, and found equal. No sale, and no refunds. You walk out
      through the market, where all deliveries are thrown.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if all="hands"/>
    <text>
      Not a bid. Not so much as a scratched nose. The sofa takes it personally, and charges.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      {boots} have bid equally bad boots. The sofa is withdrawn, and you are entered as Lot Ten. The
      buyers are allowed to prod.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
');
insert into "documents" values ('5858c0d9d194d171f28eadbacc4e8f44', '<!-- A toggle: every pull reverses the last, so the party needs an odd number of helpful people. -->
<room title="On, Off, On" tags="clockwork, sea" picture="lever">
  <intro>
    The sea is coming into the inventor''s cellar, and has reached your belts. There is a pump, with
    one lever. It is off. Each pull switches it the other way. The water is too murky to see what
    anyone else is doing.
  </intro>

  <choice id="pull" label="Pull the lever" hint="An odd number of pulls leaves it on"/>
  <choice id="twice" label="Pull it twice, to be sure" hint="Changes nothing, but shakes coins loose. It will stand this once"/>
  <choice id="crate" label="Stand on a crate and touch nothing" hint="Drier, if things go wrong"/>
  <choice id="read" label="Read the manual" hint="Might put things right if the pump ends up off">
    <if trait="intelligence" atLeast="14"/>
  </choice>
  <choice id="wind" label="Work the pump by hand" hint="You know how this goes. It hurts, but it is certain">
    <if quirk="Left Holding the Handle"/>
  </choice>

  <resolution outcome="failure">
    <if chose="twice" atLeast="2"/>
    <text>
      {twice} waggle the lever until it comes off. {last:twice} is still holding it when the eels
      arrive.
    </text>
    <change who="not:crate" stat="health" by="-5"/>
    <change who="crate" stat="health" by="-3"/>
    <award who="last:twice" quirk="Has a Spare Lever"/>
  </resolution>
  <resolution>
    <if chose="twice"/>
    <text>{twice} pulls twice. The pump clears its throat, and spits out some change.</text>
    <change who="twice" stat="gold" by="3"/>
  </resolution>
  <resolution id="pulled" outcome="success">
    <if chose="pull" exactly="1"/>
    <roll who="pull" trait="strength" dc="6"/>
    <text>
      {pull} pulls, and everybody else has the sense to leave it at that. The sea goes down the
      plughole, looking embarrassed.
    </text>
  </resolution>
  <resolution>
    <if chose="pull" exactly="1"/>
    <if told="pulled" not="true"/>
    <text>{pull} has the right idea, but the lever has rusted and sticks halfway.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="pull" exactly="3"/>
    <text>
      On, says {first:pull}. Off, says somebody. On, says {last:pull}. All three believe that they
      saved the party.
    </text>
  </resolution>
  <resolution id="manual" outcome="success">
    <roll who="read" trait="intelligence" dc="14"/>
    <text>{roller} finds it on page 212, under water: “If off, kick.” The pump roars.</text>
    <change who="roller" trait="intelligence" by="1"/>
  </resolution>
  <resolution>
    <if chose="read"/>
    <if told="manual" not="true"/>
    <text>{roller} consults the manual. The chapter on pumps has dissolved.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="wind"/>
    <text>
      The pump ends up off. {wind} {wind|sighs|sigh}, and {wind|finds|find} the handle round the
      back. It is the dumbwaiter all over again, with eels.
    </text>
    <change who="wind" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pull" exactly="1"/>
    <text>The pump stays stuck. The sea does not, and bumps you all along the ceiling.</text>
    <change who="not:crate" stat="health" by="-3"/>
    <change who="crate" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pull"/>
    <text>
      {first:pull} switches the pump on. For a moment there is hope. Then along comes {last:pull},
      helping, and it is off. The sea closes over your hats.
    </text>
    <change who="not:crate" stat="health" by="-5"/>
    <change who="crate" stat="health" by="-3"/>
    <award who="last:pull" quirk="Only Trying to Help"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The pump is off, and you all trust one another to see to it. You leave by the chimney, on top
      of the sea.
    </text>
    <change who="not:crate" stat="health" by="-5"/>
    <change who="crate" stat="health" by="-3"/>
  </resolution>
</room>
');
insert into "documents" values ('b5b2fc2fcafc6d578c597d9fa0575cbd', '<!-- A trial where cowardice is evidence: one coward who pleads innocent sinks everyone who has not owned up. -->
<room title="The Evidence" tags="court, law" picture="gavel">
  <intro>
    You are charged with Running Away, Hiding, and Looking as if You Might. The prosecution has been
    following you since the entrance, with a notebook. The judge''s hammer is on a very long handle.
  </intro>

  <choice id="deny" label="Plead not guilty" hint="Pays, unless anyone who pleads it has any cowardice"/>
  <choice id="admit" label="Plead guilty" hint="A small, sure punishment that wipes off some cowardice"/>
  <choice id="speak" label="Speak for the defence" hint="Charisma might clear everyone. Two lawyers is worse than none"/>
  <choice id="bribe" label="Lend the judge 4 gold" hint="Ends the trial, if you are deft and nobody else tries it">
    <if stat="gold" atLeast="4"/>
  </choice>
  <choice id="sing" label="Give evidence against your friends, again" hint="Pays, keeps you safe, and spoils any plea of not guilty">
    <if quirk="Star Witness"/>
  </choice>

  <resolution>
    <if chose="admit"/>
    <text>
      {admit} {admit|owns|own} up, {admit|gets|get} one tap of the hammer, and {admit|feels|feel}
      much better for it.
    </text>
    <change who="admit" stat="health" by="-1"/>
    <change who="admit" stat="cowardice" by="-2"/>
  </resolution>
  <resolution>
    <if chose="sing"/>
    <text>
      {sing} {sing|greets|greet} the usher by name, and {sing|has|have} brought the diagrams, for
      the usual fee.
    </text>
    <change who="sing" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bribe" exactly="1"/>
    <roll who="bribe" trait="dexterity" dc="10"/>
    <text>
      {bribe} drops something heavy into the judge''s wig. The judge finds you all innocent, and the
      prosecution guilty.
    </text>
    <change who="bribe" stat="gold" by="-4"/>
  </resolution>
  <resolution>
    <if chose="bribe" exactly="1"/>
    <text>{bribe} aims for the wig and misses. The coins roll round the court for some time.</text>
    <change who="bribe" stat="gold" by="-4"/>
  </resolution>
  <resolution>
    <if chose="bribe" atLeast="2"/>
    <text>
      {bribe} find themselves holding hands inside the judge''s wig. The judge is shocked, and keeps
      the money.
    </text>
    <change who="bribe" stat="gold" by="-4"/>
  </resolution>
  <resolution id="argued" outcome="success">
    <if chose="speak" exactly="1"/>
    <roll who="speak" trait="charisma" dc="14"/>
    <text>
      {speak} argues that the world is round, so you were really running towards the danger. The
      jury has to be helped from the room.
    </text>
  </resolution>
  <resolution>
    <if chose="speak" exactly="1"/>
    <if told="argued" not="true"/>
    <text>{speak} speaks for the defence, and reminds the judge of two more charges.</text>
  </resolution>
  <resolution>
    <if chose="speak" atLeast="2"/>
    <text>{speak} rise for the defence, and object to one another until lunch.</text>
  </resolution>
  <resolution outcome="failure">
    <if who="deny" stat="cowardice" atLeast="1"/>
    <text>
      Exhibit A is a set of footprints, far apart and pointing away. They fit {found}. For that fib,
      the hammer falls on all who have not confessed or turned witness.
    </text>
    <change who="deny" stat="health" by="-5"/>
    <change who="speak" stat="health" by="-5"/>
    <change who="bribe" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="success">
    <if chose="deny"/>
    <if chose="sing" not="true"/>
    <text>
      The prosecution goes through the notebook twice, and has nothing on {deny} but a small squeak.
      Case dismissed, with costs.
    </text>
    <change who="deny" stat="gold" by="3"/>
    <award who="deny" quirk="Officially Brave"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No plea is left standing that the judge cares to believe. “Guilty,” he says, and reaches the
      unrepentant without getting up.
    </text>
    <change who="deny" stat="health" by="-5"/>
    <change who="speak" stat="health" by="-5"/>
    <change who="bribe" stat="health" by="-5"/>
  </resolution>
</room>
');
insert into "documents" values ('1e4a58c3a311a894b75f8ae16a2dd95a', '<!-- A tax: two may pay a little, or two may point at the richest, while the poor can ask for alms. -->
<room title="The Means Test" tags="court, clockwork, money" picture="scales">
  <intro>
    The king''s Revenue Engine has a slot for taxes, a chute for alms, and a claw for turning people
    upside down. It wants two taxpayers, or two fingers pointed at somebody rich. It is already
    looking at {richest}.
  </intro>

  <choice id="pay" label="Pay 2 gold in tax" hint="Two payers will satisfy it">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="point" label="Point at whoever is richest" hint="Two fingers, and they are shaken for everyone. It may be you"/>
  <choice id="beg" label="Apply for alms" hint="Gold and soup, if you have 4 gold or less. If not, it is fraud"/>
  <choice id="sums" label="Query its arithmetic" hint="A hard test of Intelligence"/>

  <resolution>
    <if who="beg" stat="gold" atLeast="5"/>
    <text>
      {found} {found|pleads|plead} poverty, clinking. The claw has a special setting for this.
    </text>
    <change who="found" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if who="beg" stat="gold" atMost="4"/>
    <text>
      The Engine weighs {found}, says “Oh dear,” and lets some coins down the chute, followed by
      soup.
    </text>
    <change who="found" stat="gold" by="5"/>
    <change who="found" stat="health" by="2"/>
  </resolution>
  <resolution>
    <if chose="pay" exactly="1"/>
    <text>{pay} pays, and looks round for the other taxpayer.</text>
    <change who="pay" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="pay" atLeast="2"/>
    <text>
      {pay} pay up. The Engine issues a receipt, and a leaflet showing which of the king''s hats it
      will go towards.
    </text>
    <change who="pay" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="point" atLeast="2"/>
    <text>
      {point} point. The claw takes {richest} by the ankles and shakes until the jingling stops. The
      poorest of you is allowed to sweep up.
    </text>
    <change who="richest" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-5"/>
    <change who="poorest" stat="gold" by="2"/>
    <award who="richest" quirk="Shaken for Change"/>
  </resolution>
  <resolution id="queried" outcome="success">
    <roll who="sums" trait="intelligence" dc="17"/>
    <text>
      {roller} shows that it has been carrying the same one since the old king''s time. It puts the
      one down, with a groan of relief, and issues a rebate.
    </text>
    <change who="sums" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="sums"/>
    <if told="queried" not="true"/>
    <text>
      {roller} queries the arithmetic. The Engine shows its working, and is smug about it.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="pay point" exactly="1"/>
    <text>
      The Engine wants two, and only one of you is any help. It makes up the difference in kind: an
      arm here, a leg there, only borrowed.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Without two taxpayers or two fingers, the Engine falls back on the flat rate. It has a roller
      for that.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
</room>
');
insert into "documents" values ('2b6a44a9bd08457b63823c0dea3fb23d', '<!-- Split or steal: one forged will takes everything, and two wake the deceased. -->
<room title="The Reading of the Will" tags="crypt, court, money" picture="tombstone" next="death-duties">
  <intro>
    Great-Aunt Agony has left twelve gold to “whoever turns up”. That is you. She is attending in
    person, with the lid off, to make sure that everybody behaves. There is a pen on the table, and
    some blank paper.
  </intro>

  <choice id="share" label="Accept a fair share" hint="Split with the other sharers, unless somebody forges"/>
  <choice id="forge" label="Discover a newer will" hint="Take it all, if you are the only forger and are not caught"/>
  <choice id="check" label="Demand to see the handwriting" hint="Catches a lone forger. Very rude if there is none"/>
  <choice id="weep" label="Sob that you only want her back" hint="Charisma. She might tip. She might hug"/>

  <resolution outcome="failure">
    <if chose="forge" atLeast="2"/>
    <text>
      {forge} each produce the one true will. The ink is running on all of them. Great-Aunt Agony
      climbs out and takes off her slipper.
    </text>
    <change who="forge" stat="health" by="-5"/>
    <change who="not:forge" stat="health" by="-3"/>
  </resolution>
  <resolution id="tip">
    <if chose="weep"/>
    <roll who="weep" trait="charisma" dc="13"/>
    <text>
      {weep} {weep|howls|howl} into a hanky. “At last, some manners,” says the deceased, and finds a
      little something in her shroud.
    </text>
    <change who="weep" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="weep"/>
    <if told="tip" not="true"/>
    <text>
      {weep} {weep|wants|want} her back, and {weep|gets|get} her. The hug is mostly elbows.
    </text>
    <change who="weep" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="forge"/>
    <if chose="check"/>
    <text>
      {check} {check|points|point} out that she would not have spelt it “Grate Ant”. {forge} is shut
      in the lid, twice. The estate goes to those who looked closely or asked nicely.
    </text>
    <change who="forge" stat="health" by="-5"/>
    <change who="check" stat="gold" by="6" split="true"/>
    <change who="share" stat="gold" by="6" split="true"/>
  </resolution>
  <resolution>
    <if chose="forge"/>
    <if chose="share"/>
    <text>
      {share} {share|is|are} just asking for a fair share when a newer will turns up, and
      {share|is|are} trampled by lawyers.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="forge"/>
    <roll who="forge" trait="intelligence" dc="8"/>
    <text>
      “Everything to my darling {forge}.” Great-Aunt Agony does not remember writing that, but her
      memory is in a jar.
    </text>
    <change who="forge" stat="gold" by="12"/>
    <change who="share" stat="health" by="-2"/>
    <award who="forge" quirk="Sole Heir"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="forge"/>
    <text>
      {forge} has signed the new will “{forge}”. Great-Aunt Agony disinherits the whole room, with a
      candlestick.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="check"/>
    <text>
      {check} {check|holds|hold} a perfectly good will up to the light, and {check|bites|bite} it.
      She has never been so insulted in her death. Out comes the slipper.
    </text>
    <change who="check" stat="health" by="-4"/>
    <change who="not:check" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="share"/>
    <text>
      The money goes to {share}, fair and square. Great-Aunt Agony lies back, disappointed. She had
      been hoping for a scene.
    </text>
    <change who="share" stat="gold" by="12" split="true"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is so much crying that the money goes unclaimed. It passes to her cats, who are also
      dead, and who want you off their property.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
</room>
');
insert into "documents" values ('74bf4ece25d397aa35ba72ca73a9c076', 'The Night That Captain Flannel Went Missing
Group Bork v2.0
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
20
examine:Five towels, all of them yours. The dent where the Captain should be is cold.
search[Score(2)]:You go through the towels until they are all on the floor. He is not here. You smell Person''s hands, though, and cardboard.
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
knock[Score(5),Transform(damp slipper)]:Tap. Tap. You look at her. Tap. It lands in a slipper, with hardly a sound.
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
scratch,play with,pull[Score(5),Transform(drift of paper)]:You run on the spot with your front legs until it stops. It was two hundred and four.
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
9
examine:It is a heated bed with a light at one end. She wastes it by tapping.
read:It says JUMBLE SALE, CHURCH HALL, TODAY. That was today. You have been asleep for most of it.
sit on,type on,use[Score(5)]:You settle across the keys. Something goes whoosh. Her manager will be pleased to hear that jjjjjjjjjjjjjjj.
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
90
examine:The left arm is nearly done. The right arm is untouched, and it nags at you.
scratch[Score(5)]:You make a start on the right arm. It is good to have a project.
search:Under it are eleven hair bands, all yours. No Captain.
take:Not all at once.
---
china shepherdess,shepherdess,ornament
A china shepherdess simpers on the mantelpiece.
3
examine:She has been looking at you like that for years.
knock[Score(5),Transform(china pieces)]:She goes over without a word, still simpering.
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
knock[Score(10),Transform(grape),Transform(bananas)]:It takes eleven shoves. The bowl tips, the bananas flop, and a grape bounces out across the floor.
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
knock[Score(5),Transform(teaspoon)]:The mug goes off the edge and rolls away under the fridge. A teaspoon rings on the tiles.
take:You cannot get your teeth round it. It is quite near the edge, though.
---
teaspoon,spoon
A teaspoon lies shining on the tiles.
1
examine:It is the shiniest thing in the house. There is a very wide cat in it, upside down.
---
laundry basket,basket,laundry,washing
A laundry basket on little wheels stands across the room from the cellar door.
20
examine:It is about half a cat high, and it rolls.
push,pull[Score(10),Unlock(Cellar)]:You put your head down and drive the basket up against the cellar door. From the top of it you leap, catch the handle, and dangle until it gives. The door swings open.
jump on:From up here you could reach a door handle, if only the basket were nearer to one.
take:It is too big to carry, but it has wheels.
---
heap of coal,coal,heap
A heap of coal fills one corner. Somebody small has been digging in it.
50
examine:The paw marks are yours. It is coming back to you now.
dig,search[Score(10),Reveal(collar)]:You dig, and there it is, just where you buried it in March: your collar.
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
knock[Score(5),Transform(shards)]:Crash, crunch, tink.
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
9
examine:Ring pulls, foil, a fork. The magpie will swap anything for something shinier.
search[Score(5),Reveal(bacon rind)]:Under the cutlery is a bacon rind.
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
9
examine:You can stop whenever you like.
sniff,roll in,eat,play with[Score(5),Teleport(Pond)]:Oh. Oh, the stars have whiskers. You have nine legs and they all want to go somewhere different. Some time later you find that you are lying down.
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
sit on,knock,dig[Score(5),Transform(flat lettuces)]:You sit on all forty, a few at a time.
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
take[Score(5)]:You bite through the stalk. So much for the show.
---
dustbin,bin,lid
A dustbin stands on a wobbly brick, with its lid on.
40
examine:There is fish in it. The lid is tight, but the whole bin is only just standing up.
knock[Score(10),Transform(fish head)]:You hit it high up, with all four feet. Lights go on in three streets. The bin rolls away, and leaves a fish head.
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
90
examine:It is a fox trap, big enough for a much larger fool. Anything dropped from here would land inside it.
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
9
examine:It is empty, but not to a nose.
sniff,search[Score(15),Unlock(Cinder Lane)]:Towels. Person. And the Captain, as plain as day. On top of him is another smell: engine oil, and dog. Somebody has bought him for a dog. You would know that trail anywhere now, and it goes east from Church Street.
sit in[Score(5)]:There is no time for this. You sit in the box. It fits. Right.
take:You would rather sit in it.
---
Captain Flannel,captain,flannel,mouse,toy
And there, face down in the straw, is Captain Flannel.
6
isProper=true
examine:He is sodden with dog, and weighs as much as a real rat. His eye is still on. He never doubted you.
take[Score(25)]:You take him by the scruff. He is soaked, and three times his proper weight. Neither of you says anything. He has a job to do at five.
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
---
Bedroom
isSafe=true
Contents: water glass
Detail: face,mouth = There is a Captain-shaped space on it.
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
A cold, hard room where people get wet on purpose. The tap drips, the bath waits, and there is a
mirror.
---
Small Person''s Room
Detail: bunk,bed = The Small Person is away tonight. You can tell, because you are not wearing a hat.
Detail: bricks,floor = They are left out to catch adults.
Detail: cage,wheel,bars = You have tried the catch many times. You and the hamster now have an understanding.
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
Coats, shoes and the front door. There is a square mark on the floor where something used to be. The
kitchen is north, as you could tell in your sleep.
---
Sitting Room
isSafe=true
Contents: sofa,china shepherdess
Detail: television,tv = It has birds in it sometimes, but there is nothing round the back.
Detail: mantelpiece,fire,fireplace = A shelf for things that have not fallen off yet.
Detail: rug = A good, safe rug. You have slept on every part of it.
The television is asleep. A rug lies in front of the mantelpiece, still holding some of the evening''s
warmth.
---
Dining Room
Contents: fruit bowl
Detail: table = You are not allowed on it, so it is kept nice and clear for you.
Detail: chairs,chair = Steps, for the table.
Six chairs stand round the table that you are not allowed on. You get on it.
---
Kitchen
isSafe=true
Contents: food bowl,mug
Detail: fridge,refrigerator = There is ham in it. It hums because it is happy.
Detail: worktop,counter = You are not allowed on this either.
Detail: tiles,floor = Good for skidding.
The holy place. The fridge hums, the tiles gleam, and the worktop runs all round. Low in the north
wall is the cat flap.
---
Utility Room
Contents: laundry basket
Detail: washing machine,machine = You watched it for a whole afternoon once. The ending was a let-down.
Detail: vacuum cleaner,vacuum,hoover = It is asleep. Keep it that way.
Detail: handle = It is a cat and a half off the floor. You can jump one cat, and there is a basket here that could be the other half.
The washing machine lives here, and so does the vacuum cleaner. The cellar door has the kind of handle
that pulls down.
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
Detail: barbecue = It still remembers August. You give it a lick.
Outside! The night is enormous, and all of it smells. The moon shines on a low wall and a rusty
barbecue.
---
Lawn
Detail: grass,lawn = You eat a little, to be sick with later.
Detail: washing line,line = One sock has been out here since Easter.
Detail: feathers,feather = Black and white. Not your doing, sadly.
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
Detail: nettles,nettle = You know about nettles.
The garden ends in nettles and a compost heap. There is just one gap in the fence, to the north.
---
Alley
Detail: puddle,puddles = It has a moon in it. You go round.
Detail: mattress = It has been claimed by at least five cats, in writing.
Detail: walls,wall,messages = You read them with your mouth slightly open. The Admiral, to the west, says that he is not dead yet.
Beyond here, nothing is yours. Puddles lie between the walls, and every cat in the district has left
messages on a mattress. From the east comes a smell of frying.
---
Behind the Chip Shop
Contents: dustbin,scraps
Detail: fan,vent = It breathes out warm haddock. You could live here.
Detail: step,door = The door is shut, but the step is a restaurant.
Detail: brick = It is doing the work of two bricks, and not well.
A fan turns slowly over the back step. This is where good cats go when they die.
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
Detail: poster = JUMBLE SALE, it says, with an arrow to the north.
Parked cars tick as they cool. A poster is tied to the lamp post. The church is north, and a tangle of
lanes leads east.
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
Detail: yew,tree,owl = The owl is working out whether it could lift you. You try to look dense.
Detail: window,porch,hall = The hall window is open by the width of your whiskers.
Stones lean in the long grass, and an owl watches from the yew. East of the porch, a window of the hall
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
Detail: wall,ivy = The ivy goes all the way up, and dogs cannot climb.
Detail: cinders = They get between your toes.
The trail ends at an iron gate, to the east. Beside it, ivy climbs a high wall. Something on the other
side is breathing like a lorry.
---
Wall Top
isSafe=true
Contents: cage
Detail: yard,scrapyard,cars,kennel = From here you can see into the kennel. There is a small grey shape in the straw.
Detail: dog,brutus = From above he looks like a sofa with teeth. He cannot reach you, and has been told so.
Detail: ivy,wall = Thick enough to sleep in.
Nine feet up, among the ivy, where no dog can come. The whole yard lies below you to the east.
---
Scrapyard
Detail: cars,car,wrecks = This is what happens to cars that chase cats.
Detail: chain = It is not attached to anything.
Detail: drain,pipe = It runs downhill, towards home. It smells very slightly of goldfish.
Dead cars are piled against the sky. A chain lies across the mud. The kennel is to the north, and to
the south is the mouth of a drain.
---
Kennel
Contents: Captain Flannel
Detail: straw,blanket = You will be washing for a week.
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
your Person,person,human,owner,woman
Your Person is asleep, with her mouth open.
Current room: Bedroom
LookingFor: Captain Flannel
examine:Her face is blotchy. She was turning out cupboards all evening, and saying your name, and "sorry".
talk to:"Mmf," she says, not waking. "He was in the towels. I didn''t see him. I put him in the box." She turns over. She is no use before five.
nuzzle,sit on:You stand on her for a while. She will not wake for anything but the Captain.
give[Score(50),Win]:You climb the duvet, one step at a time, and lower Captain Flannel onto her face. He is cold, and wet, and smells of drains. The clock says 4:59. She opens one eye. She opens the other. "Oh," she says. "Oh, you didn''t. That''s a mile. Oh, you horrible, horrible, clever cat," and she holds you both much too tightly, and for once you allow it. Behind the curtains, right on time, the sun comes up. You did that.
---
QuestGiver
hamster,rodent
The hamster has stopped running, and is looking at you. One of his cheeks is shaped like a key.
Current room: Small Person''s Room
LookingFor: grape
Reward: shed key
Reward Message: "Your mouse went in the jumble box, and the box went to the church. You''ll want the gap in the back fence. And you''ll want this. Don''t ask how I came by it."
Afterwards: "Flap, garden, fence, church," says the hamster, through the grape. "And mind the magpie. Take something shiny."
talk to:"Lost something?" says the hamster. "I see everything, you know. I''m up all night. But I can''t talk on an empty cheek. There''s a grape in the dining room. I''ve been thinking about it for six days."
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
defeat[Score(10)]:The rat remembers an appointment, and leaves through a hole half his size.
---
ItemStealer
magpie,bird,thief
A magpie is strolling about with her hands behind her back, looking for anything shiny.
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
give[Score(15)]:The magpie looks into the spoon, and sees the most beautiful bird in the world. She forgets about everything else.
defeat[Score(10)]:The magpie goes straight up, using language.
---
QuestGiver
tortoise,turtle
A tortoise is parked in the gap, and fits it exactly.
Current room: Compost Corner
LookingFor: strawberry
Afterwards: "Mmm," says the tortoise. He will be saying it until Sunday.
talk to:"I stopped here in May," says the tortoise, "and I have not thought of a reason to go on. There was a strawberry once. In the greenhouse. I could see it through the glass." He sighs, for about a minute.
push,pull:It is like pushing the planet.
climb:There is no room above him. He has thought of that.
give[Score(15),Unlock(Alley)]:You put the strawberry down a foot from his nose. He charges. After some time, the gap is clear.
---
QuestGiver
the Admiral,tom,old cat,tomcat
On the bonnet sits the Admiral, who has one ear and has been run over by everything.
Current room: Garages
LookingFor: fish head
Reward: sausage
Reward Message: "Now then. If it''s dogs, you''ll need this. Been saving it. Never fight a dog, and never run from one. Get above him, and let his stomach do the work."
Afterwards: "Above him," says the Admiral. "Then drop it. Gravity is a cat."
talk to:"Lost a shipmate? Then try the church hall, and use your nose. It''ll be a dog at the bottom of it. It always is. I have just the thing for dogs, but I''ve not had a properly ripe fish since the chip shop got that lid."
give[Score(15)]:The Admiral shuts his eye, and breathes in. "Tuesday''s," he says. "A good day."
---
AutoKiller
Brutus,dog
Brutus stands in the middle of the yard. You had taken him for one of the cars.
Current room: Scrapyard
death message: Brutus does not even bark. It is over very quickly, and he looks round for another one.
examine:There is a thread of grey flannel on his lip.
---
AutoKiller
goose
The goose is awake. The goose is always awake.
Current room: Goose House
death message: There is one door, and the goose is between you and it. They did put up a sign.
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
Until: Shed
The key is for the shed. If a bird has it, think what a bird would like better.
Something in the Kitchen is shinier than any key.
Knock the mug off the worktop, and give the teaspoon to the magpie. Then unlock the shed door, east of the Vegetable Patch.
---
Until: Alley
The tortoise needs a reason to move.
Take the strawberry from the Greenhouse, north of the Shed, and give it to the tortoise. Then go north.
---
Until: Cinder Lane
The box went to the church. A cat has better ways of reading a box than looking at it.
Go north to the Churchyard and east into the hall. Sniff the box. Once you have the scent, go east from Church Street.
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
insert into "rooms" values ('anything-to-declare', NULL, NULL, 'd888f532fa46b2c72184478789e32873', NULL, 'parrot', 'Anything to Declare', 'The goblin king''s customs officer is a parrot. Cheese is forbidden beyond this jetty, and so fetches a wonderful price. Somebody has left a crate of it open beside the queue. A notice offers rewards for information.', '["sea","court","law"]', '2026-12-25T14:28:12.505Z', 1, 1, 0, 0, 1, 2048004317, 0, 0, 0, 0, 0.48, 1.6091666666666669, 3.0);
insert into "rooms" values ('death-duties', NULL, NULL, 'd858deefc5f397be2b61e720fff7970f', NULL, 'scales', 'Death Duties', 'A dusty inspector blocks the stair. He collects death duties in advance, to save time, and only ever from the richest. He has not yet worked out who that is. Somebody is trying not to clink.', '["crypt","court","money"]', '2026-12-25T14:28:12.507Z', 1, 1, 0, 0, 1, 392039319, 0, 0, 0, 0, 0.66, 1.85, 3.0);
insert into "rooms" values ('fully-covered', NULL, NULL, 'd8a2fb193e5beaf2c621ac725d126584', NULL, 'anchor', 'Fully Covered', 'The royal barge leaks. On the quay, a goblin in a cork suit is selling insurance, and will not be coming with you. “Best thing that could happen, sinking,” he says. “For some.” There are buckets, and a large bung.', '["court","sea","money"]', '2026-12-25T14:28:12.512Z', 1, 1, 0, 0, 1, 1535983667, 0, 0, 0, 0, 0.32, 1.8441666666666663, 3.0);
insert into "rooms" values ('helping-with-enquiries', NULL, NULL, 'dff4b1594e2ee40a0d031b6c3b63f9e8', 'the-evidence', 'key', 'Helping with Enquiries', 'Somebody has sat on the goblin king''s birthday trifle. You are put in separate cells. Sergeant Nettle visits each of you with a bag of gold and a sock full of gravel. “Your friends,” she says, “have been very chatty.”', '["court","law"]', '2026-12-25T14:28:12.513Z', 1, 1, 0, 0, 1, 1347200455, 0, 0, 0, 0, 0.74, 2.1533333333333333, 3.0);
insert into "rooms" values ('lot-nine', NULL, NULL, 'da85e715e7928b148f740d01ca5a672f', NULL, 'shop', 'Lot Nine', 'Lot Nine is the inventor''s walking sofa, with gold down the cushions. It is the only safe way out through the market. Goblin rules: every bid is kept, win or lose, and a tie at the top means no sale.', '["court","clockwork","market"]', '2026-12-25T14:28:12.518Z', 1, 1, 0, 0, 1, 1416967177, 0, 0, 0, 0, 0.79, 1.6158333333333332, 3.0);
insert into "rooms" values ('on-off-on', NULL, NULL, '5858c0d9d194d171f28eadbacc4e8f44', NULL, 'lever', 'On, Off, On', 'The sea is coming into the inventor''s cellar, and has reached your belts. There is a pump, with one lever. It is off. Each pull switches it the other way. The water is too murky to see what anyone else is doing.', '["clockwork","sea"]', '2026-12-25T14:28:12.522Z', 1, 1, 0, 0, 1, 139646507, 0, 0, 0, 0, 0.48, 2.2908333333333335, 3.0);
insert into "rooms" values ('the-evidence', NULL, NULL, 'b5b2fc2fcafc6d578c597d9fa0575cbd', NULL, 'gavel', 'The Evidence', 'You are charged with Running Away, Hiding, and Looking as if You Might. The prosecution has been following you since the entrance, with a notebook. The judge''s hammer is on a very long handle.', '["court","law"]', '2026-12-25T14:28:12.558Z', 1, 1, 0, 0, 1, 1731302894, 0, 0, 0, 0, 0.39, 2.2483333333333335, 3.0);
insert into "rooms" values ('the-means-test', NULL, NULL, '1e4a58c3a311a894b75f8ae16a2dd95a', NULL, 'scales', 'The Means Test', 'The king''s Revenue Engine has a slot for taxes, a chute for alms, and a claw for turning people upside down. It wants two taxpayers, or two fingers pointed at somebody rich. It is already looking at somebody.', '["court","clockwork","money"]', '2026-12-25T14:28:12.564Z', 1, 1, 0, 0, 1, 359185380, 0, 0, 0, 0, 0.62, 2.104166666666667, 3.0);
insert into "rooms" values ('the-reading-of-the-will', NULL, NULL, '2b6a44a9bd08457b63823c0dea3fb23d', 'death-duties', 'tombstone', 'The Reading of the Will', 'Great-Aunt Agony has left twelve gold to “whoever turns up”. That is you. She is attending in person, with the lid off, to make sure that everybody behaves. There is a pen on the table, and some blank paper.', '["crypt","court","money"]', '2026-12-25T14:28:12.575Z', 1, 1, 0, 0, 1, 1810636635, 0, 0, 0, 0, 0.5, 2.4266666666666668, 3.0);
insert into "rooms" values ('the-old-door', '7800ed9f6356bae4f95a', NULL, '4ea902f2b6e9538aae5676ac3f26c019', NULL, NULL, 'The Old Door', 'A door.', '["trial"]', '2026-12-25T14:28:14.854Z', 0, 1, 0, 0, 1, 1385269241, 0, 0, 0, 0, 0.66, 0.0, 3.0);
insert into "room_tags" values ('anything-to-declare', 'sea', 2048004317, '2026-12-25T14:28:12.505Z');
insert into "room_tags" values ('anything-to-declare', 'court', 2048004317, '2026-12-25T14:28:12.505Z');
insert into "room_tags" values ('anything-to-declare', 'law', 2048004317, '2026-12-25T14:28:12.505Z');
insert into "room_tags" values ('death-duties', 'crypt', 392039319, '2026-12-25T14:28:12.507Z');
insert into "room_tags" values ('death-duties', 'court', 392039319, '2026-12-25T14:28:12.507Z');
insert into "room_tags" values ('death-duties', 'money', 392039319, '2026-12-25T14:28:12.507Z');
insert into "room_tags" values ('fully-covered', 'court', 1535983667, '2026-12-25T14:28:12.512Z');
insert into "room_tags" values ('fully-covered', 'sea', 1535983667, '2026-12-25T14:28:12.512Z');
insert into "room_tags" values ('fully-covered', 'money', 1535983667, '2026-12-25T14:28:12.512Z');
insert into "room_tags" values ('helping-with-enquiries', 'court', 1347200455, '2026-12-25T14:28:12.513Z');
insert into "room_tags" values ('helping-with-enquiries', 'law', 1347200455, '2026-12-25T14:28:12.513Z');
insert into "room_tags" values ('lot-nine', 'court', 1416967177, '2026-12-25T14:28:12.518Z');
insert into "room_tags" values ('lot-nine', 'clockwork', 1416967177, '2026-12-25T14:28:12.518Z');
insert into "room_tags" values ('lot-nine', 'market', 1416967177, '2026-12-25T14:28:12.518Z');
insert into "room_tags" values ('on-off-on', 'clockwork', 139646507, '2026-12-25T14:28:12.522Z');
insert into "room_tags" values ('on-off-on', 'sea', 139646507, '2026-12-25T14:28:12.522Z');
insert into "room_tags" values ('the-evidence', 'court', 1731302894, '2026-12-25T14:28:12.558Z');
insert into "room_tags" values ('the-evidence', 'law', 1731302894, '2026-12-25T14:28:12.558Z');
insert into "room_tags" values ('the-means-test', 'court', 359185380, '2026-12-25T14:28:12.564Z');
insert into "room_tags" values ('the-means-test', 'clockwork', 359185380, '2026-12-25T14:28:12.564Z');
insert into "room_tags" values ('the-means-test', 'money', 359185380, '2026-12-25T14:28:12.564Z');
insert into "room_tags" values ('the-reading-of-the-will', 'crypt', 1810636635, '2026-12-25T14:28:12.575Z');
insert into "room_tags" values ('the-reading-of-the-will', 'court', 1810636635, '2026-12-25T14:28:12.575Z');
insert into "room_tags" values ('the-reading-of-the-will', 'money', 1810636635, '2026-12-25T14:28:12.575Z');
insert into "room_tags" values ('the-old-door', 'trial', 1385269241, '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('anything-to-declare', 'a', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'an', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'any', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'anyt', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'anyth', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'anythi', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'anythin', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'anything', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 't', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'to', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'd', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'de', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'dec', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'decl', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'decla', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'declar', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'declare', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 's', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'se', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'sea', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'c', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'co', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'cou', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'cour', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'court', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'l', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'la', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'law', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'the', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'goblin', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'kings', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'customs', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'officer', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'is', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'parrot', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'cheese', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'forbidden', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'beyond', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'this', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'jetty', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'and', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'so', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'fetches', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'wonderful', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'price', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'somebody', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'has', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'left', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'crate', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'of', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'it', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'open', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'beside', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'queue', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'notice', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'offers', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'rewards', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'for', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('anything-to-declare', 'information', '2026-12-25T14:28:12.505Z');
insert into "room_words" values ('death-duties', 'd', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'de', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'dea', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'deat', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'death', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'du', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'dut', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'duti', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'dutie', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'duties', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'c', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'cr', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'cry', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'cryp', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'crypt', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'co', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'cou', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'cour', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'court', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'm', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'mo', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'mon', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'mone', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'money', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'a', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'dusty', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'inspector', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'blocks', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'the', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'stair', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'he', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'collects', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'in', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'advance', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'to', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'save', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'time', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'and', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'only', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'ever', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'from', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'richest', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'has', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'not', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'yet', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'worked', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'out', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'who', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'that', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'is', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'somebody', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'trying', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('death-duties', 'clink', '2026-12-25T14:28:12.507Z');
insert into "room_words" values ('fully-covered', 'f', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'fu', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'ful', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'full', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'fully', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'c', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'co', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'cov', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'cove', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'cover', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'covere', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'covered', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'cou', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'cour', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'court', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 's', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'se', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'sea', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'm', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'mo', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'mon', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'mone', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'money', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'the', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'royal', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'barge', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'leaks', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'on', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'quay', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'a', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'goblin', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'in', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'cork', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'suit', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'is', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'selling', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'insurance', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'and', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'will', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'not', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'be', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'coming', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'with', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'you', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'best', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'thing', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'that', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'could', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'happen', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'sinking', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'he', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'says', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'for', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'some', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'there', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'are', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'buckets', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'large', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('fully-covered', 'bung', '2026-12-25T14:28:12.512Z');
insert into "room_words" values ('helping-with-enquiries', 'h', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'he', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'hel', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'help', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'helpi', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'helpin', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'helping', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'w', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'wi', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'wit', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'with', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'e', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'en', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'enq', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'enqu', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'enqui', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'enquir', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'enquiri', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'enquirie', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'enquiries', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'c', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'co', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'cou', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'cour', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'court', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'l', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'la', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'law', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'somebody', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'has', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'sat', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'on', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'the', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'goblin', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'kings', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'birthday', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'trifle', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'you', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'are', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'put', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'in', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'separate', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'cells', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'sergeant', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'nettle', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'visits', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'each', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'of', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'a', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'bag', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'gold', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'and', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'sock', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'full', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'gravel', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'your', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'friends', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'she', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'says', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'have', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'been', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'very', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('helping-with-enquiries', 'chatty', '2026-12-25T14:28:12.513Z');
insert into "room_words" values ('lot-nine', 'l', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'lo', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'lot', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'n', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'ni', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'nin', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'nine', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'c', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'co', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'cou', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'cour', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'court', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'cl', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'clo', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'cloc', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'clock', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'clockw', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'clockwo', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'clockwor', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'clockwork', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'm', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'ma', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'mar', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'mark', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'marke', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'market', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'is', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'the', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'inventors', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'walking', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'sofa', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'with', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'gold', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'down', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'cushions', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'it', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'only', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'safe', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'way', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'out', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'through', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'goblin', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'rules', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'every', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'bid', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'kept', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'win', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'or', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'lose', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'and', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'a', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'tie', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'at', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'top', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'means', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'no', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('lot-nine', 'sale', '2026-12-25T14:28:12.518Z');
insert into "room_words" values ('on-off-on', 'o', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'on', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'of', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'off', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'c', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'cl', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'clo', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'cloc', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'clock', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'clockw', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'clockwo', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'clockwor', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'clockwork', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 's', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'se', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'sea', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'the', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'is', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'coming', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'into', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'inventors', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'cellar', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'and', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'has', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'reached', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'your', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'belts', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'there', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'a', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'pump', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'with', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'one', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'lever', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'it', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'each', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'pull', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'switches', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'other', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'way', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'water', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'too', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'murky', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'to', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'see', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'what', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'anyone', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'else', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('on-off-on', 'doing', '2026-12-25T14:28:12.522Z');
insert into "room_words" values ('the-evidence', 't', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'th', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'the', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'e', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'ev', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'evi', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'evid', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'evide', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'eviden', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'evidenc', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'evidence', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'c', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'co', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'cou', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'cour', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'court', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'l', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'la', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'law', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'you', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'are', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'charged', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'with', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'running', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'away', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'hiding', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'and', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'looking', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'as', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'if', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'might', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'prosecution', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'has', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'been', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'following', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'since', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'entrance', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'a', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'notebook', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'judges', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'hammer', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'is', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'on', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'very', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'long', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-evidence', 'handle', '2026-12-25T14:28:12.558Z');
insert into "room_words" values ('the-means-test', 't', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'th', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'the', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'm', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'me', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'mea', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'mean', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'means', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'te', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'tes', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'test', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'c', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'co', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'cou', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'cour', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'court', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'cl', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'clo', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'cloc', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'clock', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'clockw', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'clockwo', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'clockwor', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'clockwork', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'mo', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'mon', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'mone', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'money', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'kings', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'revenue', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'engine', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'has', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'a', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'slot', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'for', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'taxes', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'chute', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'alms', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'and', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'claw', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'turning', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'people', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'upside', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'down', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'it', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'wants', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'two', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'taxpayers', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'or', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'fingers', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'pointed', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'at', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'somebody', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'rich', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'is', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'already', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-means-test', 'looking', '2026-12-25T14:28:12.564Z');
insert into "room_words" values ('the-reading-of-the-will', 't', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'th', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'the', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'r', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 're', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'rea', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'read', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'readi', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'readin', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'reading', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'o', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'of', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'w', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'wi', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'wil', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'will', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'c', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'cr', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'cry', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'cryp', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'crypt', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'co', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'cou', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'cour', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'court', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'm', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'mo', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'mon', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'mone', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'money', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'great', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'aunt', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'agony', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'has', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'left', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'twelve', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'gold', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'to', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'whoever', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'turns', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'up', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'that', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'is', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'you', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'she', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'attending', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'in', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'person', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'with', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'lid', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'off', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'make', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'sure', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'everybody', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'behaves', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'there', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'a', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'pen', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'on', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'table', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'and', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'some', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'blank', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-reading-of-the-will', 'paper', '2026-12-25T14:28:12.575Z');
insert into "room_words" values ('the-old-door', 't', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'th', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'the', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'o', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'ol', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'old', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'd', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'do', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'doo', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'door', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'tr', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'tri', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'tria', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'trial', '2026-12-25T14:28:14.854Z');
insert into "room_words" values ('the-old-door', 'a', '2026-12-25T14:28:14.854Z');
insert into "runs" values ('7800ed9f6356bae4f95a', '385583cf059b91b37a9b', 'training', 'Technically Alive', '2026-12-25T14:28:16.501Z', 1, 525, 1, 0);
insert into "bests" values ('7800ed9f6356bae4f95a', 'training', '', 'Technically Alive', '2026-12-25T14:28:16.501Z', 525);
insert into "worlds" values ('cat', NULL, '74bf4ece25d397aa35ba72ca73a9c076', '{"title":"The Night That Captain Flannel Went Missing","rooms":36,"items":40,"exits":73,"warnings":[],"solution":{"status":"winnable","commands":["go south","go down","go north","go west","push laundry basket","go east","knock mug","take teaspoon","go south","take bike lamp","go east","knock fruit bowl","take grape","go west","go up","go south","give grape to hamster","go north","go west","go up","take lantern","sleep","drop lantern","go down","go east","go down","go north","eat from food bowl","sleep","turn on bike lamp","go west","go down","go north","dig heap of coal","take collar","go south","go up","go east","unlock cat flap","go north","go north","give teaspoon to magpie","go east","sniff catnip plant","go east","go east","unlock shed door","go east","go north","take strawberry","go south","go west","go west","go south","go south","eat from food bowl","go north","go north","go north","give strawberry to tortoise","go north","go north","go north","go east","sniff cardboard box","go west","go south","go south","go east","knock dustbin","take fish head","go west","go west","give fish head to the Admiral","go east","go north","go east","go up","drop sausage","sleep","go east","go north","take Captain Flannel","drop Captain Flannel","go south","go west","go west","go north","eat from saucer","drop bike lamp","go east","sleep","go west","go south","go east","go east","go north","take Captain Flannel","go south","go south","go southwest","go east","go south","go south","go south","go up","go west","give Captain Flannel to your Person"]}}', '2026-12-25T14:28:12.608Z');
insert into "worlds" values ('b56518c75d6c12c52c78', '7800ed9f6356bae4f95a', '0f200046460f9c832415e3ee7077ee31', '{"title":"A Test","rooms":2,"items":1,"exits":2,"warnings":[],"solution":{"status":"winnable","commands":["lick orb"]}}', '2026-12-25T14:28:16.112Z');
insert into "announcers" values ('845648a3a4ab115d8832', 43);
commit;
