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
insert into "kysely_migration" values ('001-sessions', '2026-12-25T15:42:18.259Z');
insert into "kysely_migration" values ('002-workshop', '2026-12-25T15:42:18.261Z');
insert into "kysely_migration" values ('003-history', '2026-12-25T15:42:18.262Z');
insert into "kysely_migration" values ('004-worlds', '2026-12-25T15:42:18.263Z');
insert into "kysely_migration" values ('005-presence', '2026-12-25T15:42:18.264Z');
insert into "kysely_migration_lock" values ('migration_lock', 0);
insert into "players" values ('20a02fd1f926fb575e5f', 'Pip', 'pip', 'scrypt:32768:8:3:78f89b7deeee67f80d4e6a9360010a8f:d3ecb2a217ff950922bffc0eb287008eb518e1aab913a5dd6b9fd91cf09869ec', 'orc', NULL, '{"traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]}', 0, 0, '2026-12-25T15:42:19.004Z');
insert into "players" values ('d6fbeb6b0d81ac93d96f', 'Mo', NULL, NULL, 'raven', NULL, '{"traits":{"strength":10,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[]}', 0, 0, '2026-12-25T15:42:19.011Z');
insert into "tokens" values ('d75e6a7b4e7c073c354246874c5cd52f58e2db614563b1da5944f53d1e0b3d8c', '20a02fd1f926fb575e5f', '2026-12-25T15:42:19.005Z');
insert into "tokens" values ('f4a89bd1f4ae4be713525f7d6d24d941853e75a3beb3773701ba6f6fbe264a6e', 'd6fbeb6b0d81ac93d96f', '2026-12-25T15:42:19.011Z');
insert into "sessions" values ('3467525c0e0f78f7c7f2', 'training', 'F92J6N', 'won', 'private', '', NULL, NULL, 18, '{"id":"3467525c0e0f78f7c7f2","game":"training","code":"F92J6N","openedAt":"2026-12-25T15:42:20.394Z","visibility":"private","options":{},"status":"won","result":{"won":true,"class":"fighter","gem":true,"startingHp":14,"remainingHp":2,"damageTaken":12,"steps":16,"enemiesDefeated":1,"trapsTriggered":0,"score":410,"scoreLines":[{"label":"Turned up","points":100},{"label":"Defeated the Mechanoid","points":150},{"label":"Brought back the Blue Gem","points":500},{"label":"16 Steps","points":-160},{"label":"12 HP lost","points":-180},{"label":"Unnecessarily Blue","points":0}],"rank":"Technically Alive","route":["Walked the corridor without incident.","Was pitied by a lock.","Turned blue, voluntarily.","Defeated the Mechanoid.","Crossed most of the chasm.","Climbed the rest."]},"seed":"5e1d04d977a65df35ff4fa79dce976bba17e62863672bb4b","seedChosen":false,"size":1,"seats":[{"playerId":"20a02fd1f926fb575e5f","name":"Pip","askedAt":17,"portrait":"orc","adventurer":{"traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]},"away":false}],"host":"20a02fd1f926fb575e5f","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]}}],"options":{}}}}', '{"revision":18,"match":{"version":1,"state":{"run":{"hero":{"class":"fighter","hp":2,"maxHp":14,"armour":14,"steps":16,"statuses":["🔵 Unnecessarily Blue"],"abilities":{"strength":15,"dexterity":10,"constitution":14,"intelligence":8,"wisdom":10,"charisma":10},"modifiers":{"strength":2,"dexterity":0,"constitution":2,"intelligence":-1,"wisdom":0,"charisma":0},"weapon":"Training Sword","attackBonus":2,"damage":4},"room":"guild","scene":{"at":"home"},"torchLit":false,"listened":false,"metEnemy":false,"knowsWeakness":false,"hasGem":true,"enemiesDefeated":1,"trapsTriggered":0,"merits":[{"label":"Defeated the Mechanoid","points":150}],"route":["Walked the corridor without incident.","Was pitied by a lock.","Turned blue, voluntarily.","Defeated the Mechanoid.","Crossed most of the chasm.","Climbed the rest."]}},"dice":[-1749369648,1013188142,952838061,-1692258155],"wording":{"dice":[-1828052342,1606525252,-192069292,72186919],"recent":[743003,367158,62158,30968,562703,403846,616484,651020,658892,994845,353626,943031,965527,671003,101967]},"turn":17,"moves":17,"seq":92},"askedAt":[17]}', '2026-12-25T15:42:20.652Z');
insert into "sessions" values ('d8aa4ed8f8a02fd38bdd', 'training', 'JV2PWH', 'playing', 'private', '', NULL, NULL, 3, '{"id":"d8aa4ed8f8a02fd38bdd","game":"training","code":"JV2PWH","openedAt":"2026-12-25T15:42:20.661Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"curl","seedChosen":true,"size":1,"seats":[{"playerId":"d6fbeb6b0d81ac93d96f","name":"Mo","askedAt":1,"portrait":"raven","adventurer":{"traits":{"strength":13,"dexterity":14,"constitution":12,"intelligence":15,"wisdom":10,"charisma":8},"quirks":[]},"away":false}],"host":"d6fbeb6b0d81ac93d96f","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":14,"constitution":12,"intelligence":15,"wisdom":10,"charisma":8},"quirks":[]}}],"options":{}}}}', '{"revision":3,"match":{"version":1,"state":{"run":{"hero":{"class":"rogue","hp":8,"maxHp":10,"armour":12,"steps":1,"statuses":[],"abilities":{"strength":10,"dexterity":15,"constitution":10,"intelligence":12,"wisdom":12,"charisma":10},"modifiers":{"strength":0,"dexterity":2,"constitution":0,"intelligence":1,"wisdom":1,"charisma":0},"weapon":"Training Dagger","attackBonus":2,"damage":3},"room":"corridor","scene":{"at":"lock","wrongCodes":[]},"torchLit":false,"listened":false,"metEnemy":false,"knowsWeakness":false,"hasGem":false,"enemiesDefeated":0,"trapsTriggered":1,"merits":[],"route":["Stopped a dart, personally."]}},"dice":[1488935654,-1867225495,2073514708,1379100136],"wording":{"dice":[1268903936,-750602672,836121811,921479493],"recent":[499639]},"turn":2,"moves":2,"seq":17},"askedAt":[2]}', '2026-12-25T15:42:20.673Z');
insert into "sessions" values ('f693a49912ace6f5df04', 'expedition', '6Z48VX', 'playing', 'private', '', NULL, NULL, 6, '{"id":"f693a49912ace6f5df04","game":"expedition","code":"6Z48VX","openedAt":"2026-12-25T15:42:20.677Z","visibility":"private","options":{"tag":"trial"},"status":"playing","result":null,"seed":"300b248c25ded6903ca5c2fdad2001e8d8ddc55bc9210962","seedChosen":false,"size":4,"seats":[{"playerId":"20a02fd1f926fb575e5f","name":"Pip","askedAt":3,"portrait":"orc","adventurer":{"traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]},"away":false},{"playerId":"d6fbeb6b0d81ac93d96f","name":"Mo","askedAt":3,"portrait":"raven","adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[]},"away":false},{"name":"Sir Headlong","portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":10,"constitution":8,"intelligence":12,"wisdom":15,"charisma":14},"quirks":[]},"askedAt":3,"away":false},{"name":"Grabbet","portrait":"goblin","adventurer":{"traits":{"strength":10,"dexterity":15,"constitution":12,"intelligence":8,"wisdom":13,"charisma":14},"quirks":[]},"askedAt":3,"away":false}],"host":"20a02fd1f926fb575e5f","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]}},{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[]}},{"name":"Sir Headlong","bot":true,"adventurer":{"traits":{"strength":13,"dexterity":10,"constitution":8,"intelligence":12,"wisdom":15,"charisma":14},"quirks":[]}},{"name":"Grabbet","bot":true,"adventurer":{"traits":{"strength":10,"dexterity":15,"constitution":12,"intelligence":8,"wisdom":13,"charisma":14},"quirks":[]}}],"options":{"tag":"trial"},"prepared":{"title":"On the Subject of ‘trial’","tag":"trial","rooms":[{"id":"the-old-door","hash":"4ea902f2b6e9538aae5676ac3f26c019","successRate":0.66,"simulated":true,"harm":0},{"id":"doctor-pincers","hash":"c59a51b1564490465513070cbef86584","successRate":0.76,"simulated":true,"harm":-0.1275},{"id":"separate-bills","hash":"4f9c6e1057e792fe421b83a658613496","successRate":0.78,"simulated":true,"harm":0.21249999999999997},{"id":"the-stockpot","hash":"05ce386773d2deedd02ef94d098112c2","successRate":0.54,"simulated":true,"harm":1.025},{"id":"who-ate-the-pie","hash":"c42c4e7cee7924b0c7314c5a41f1816e","successRate":0.72,"simulated":true,"harm":1.6966666666666668},{"id":"the-chopping-board","hash":"82fac8f882f343bf3e5ac58af2a2322a","successRate":0.56,"simulated":true,"harm":1.709166666666667},{"id":"the-dumbwaiter","hash":"862300a94cbe914da596d8e76b6a710b","successRate":0.65,"simulated":true,"harm":1.7200000000000002},{"id":"lot-nine","hash":"da85e715e7928b148f740d01ca5a672f","successRate":0.79,"simulated":true,"harm":1.6158333333333332},{"id":"anything-to-declare","hash":"d888f532fa46b2c72184478789e32873","successRate":0.48,"simulated":true,"harm":1.6091666666666669},{"id":"the-evidence","hash":"b5b2fc2fcafc6d578c597d9fa0575cbd","successRate":0.39,"simulated":true,"harm":2.2483333333333335}]},"documents":["4ea902f2b6e9538aae5676ac3f26c019","c59a51b1564490465513070cbef86584","4f9c6e1057e792fe421b83a658613496","05ce386773d2deedd02ef94d098112c2","c42c4e7cee7924b0c7314c5a41f1816e","82fac8f882f343bf3e5ac58af2a2322a","862300a94cbe914da596d8e76b6a710b","da85e715e7928b148f740d01ca5a672f","d888f532fa46b2c72184478789e32873","b5b2fc2fcafc6d578c597d9fa0575cbd"]}}}', '{"revision":6,"match":{"version":1,"state":{"dungeon":{"title":"On the Subject of ‘trial’","tag":"trial","rooms":[{"id":"the-old-door","hash":"4ea902f2b6e9538aae5676ac3f26c019","successRate":0.66,"simulated":true,"harm":0},{"id":"doctor-pincers","hash":"c59a51b1564490465513070cbef86584","successRate":0.76,"simulated":true,"harm":-0.1275},{"id":"separate-bills","hash":"4f9c6e1057e792fe421b83a658613496","successRate":0.78,"simulated":true,"harm":0.21249999999999997},{"id":"the-stockpot","hash":"05ce386773d2deedd02ef94d098112c2","successRate":0.54,"simulated":true,"harm":1.025},{"id":"who-ate-the-pie","hash":"c42c4e7cee7924b0c7314c5a41f1816e","successRate":0.72,"simulated":true,"harm":1.6966666666666668},{"id":"the-chopping-board","hash":"82fac8f882f343bf3e5ac58af2a2322a","successRate":0.56,"simulated":true,"harm":1.709166666666667},{"id":"the-dumbwaiter","hash":"862300a94cbe914da596d8e76b6a710b","successRate":0.65,"simulated":true,"harm":1.7200000000000002},{"id":"lot-nine","hash":"da85e715e7928b148f740d01ca5a672f","successRate":0.79,"simulated":true,"harm":1.6158333333333332},{"id":"anything-to-declare","hash":"d888f532fa46b2c72184478789e32873","successRate":0.48,"simulated":true,"harm":1.6091666666666669},{"id":"the-evidence","hash":"b5b2fc2fcafc6d578c597d9fa0575cbd","successRate":0.39,"simulated":true,"harm":2.2483333333333335}]},"phase":"delving","party":[{"seat":0,"name":"Pip","traits":{"strength":16,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"thoughtful","bandages":false,"before":{"traits":{"strength":16,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"drill-strength","drilled":{"strength":4}},{"seat":1,"name":"Mo","traits":{"strength":14,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"thoughtful","bandages":false,"before":{"traits":{"strength":14,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"drill-strength","drilled":{"strength":4}},{"seat":2,"name":"Sir Headlong","traits":{"strength":13,"dexterity":14,"constitution":8,"intelligence":12,"wisdom":15,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"bold","bandages":false,"before":{"traits":{"strength":13,"dexterity":14,"constitution":8,"intelligence":12,"wisdom":15,"charisma":14},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"drill-dexterity","drilled":{"dexterity":4}},{"seat":3,"name":"Grabbet","traits":{"strength":10,"dexterity":19,"constitution":12,"intelligence":8,"wisdom":13,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"guard":0,"peril":0,"temper":"greedy","bandages":false,"before":{"traits":{"strength":10,"dexterity":19,"constitution":12,"intelligence":8,"wisdom":13,"charisma":14},"quirks":[]},"deeds":{"first":0,"last":0,"alone":0,"harm":0,"spent":0,"absent":0},"preparation":"drill-dexterity","drilled":{"dexterity":4}}],"picks":[{"seat":2,"choice":"pull"},{"seat":3,"choice":"push"}],"outcomes":[]},"dice":[1591499263,-1905205248,-967985456,-262097232],"wording":{"dice":[-1269250735,-651093371,1558798415,939531797],"recent":[169744,493740]},"turn":3,"moves":6,"seq":22},"askedAt":[3,3,3,3]}', '2026-12-25T15:42:20.751Z');
insert into "sessions" values ('f81894b75c52d53b6c45', 'adventure', 'WBQH5M', 'playing', 'private', '', NULL, NULL, 22, '{"id":"f81894b75c52d53b6c45","game":"adventure","code":"WBQH5M","openedAt":"2026-12-25T15:42:20.757Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"43e74546d0a4b3690b81d93f65918c2570551823541a66e1","seedChosen":false,"size":1,"seats":[{"playerId":"20a02fd1f926fb575e5f","name":"Pip","askedAt":1,"portrait":"orc","adventurer":{"traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]},"away":false}],"host":"20a02fd1f926fb575e5f","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[]}}],"options":{},"documents":["efc0a86c92142e3d6933c96ff15d48b1"],"unranked":false}}}', '{"revision":22,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":13,"hunger":20,"fatigue":35,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[16035],"cameFrom":12}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":3},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":20,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["save"],"it":"bike lamp"}],"past":[{"cats":[{"name":"Pip","room":1,"hunger":10,"fatigue":10,"damage":0,"gloom":0,"carrying":[27],"seen":[675],"cameFrom":5}],"contents":{"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27],"taken":[],"moves":10,"won":false},{"cats":[{"name":"Pip","room":7,"hunger":11,"fatigue":11,"damage":0,"gloom":0,"carrying":[27],"seen":[675],"cameFrom":1}],"contents":{"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27],"taken":[],"moves":11,"won":false},{"cats":[{"name":"Pip","room":7,"hunger":12,"fatigue":13,"damage":0,"gloom":0,"carrying":[27,7],"seen":[675],"cameFrom":1}],"contents":{"7":[],"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27,7],"taken":[],"moves":12,"won":false},{"cats":[{"name":"Pip","room":10,"hunger":13,"fatigue":15,"damage":0,"gloom":0,"carrying":[27,7],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110],"held":[12,27,7],"taken":[],"moves":13,"won":false},{"cats":[{"name":"Pip","room":10,"hunger":14,"fatigue":17,"damage":0,"gloom":0,"carrying":[27,7],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13],"10":[14,16]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45],"held":[12,27,7],"taken":[],"moves":14,"won":false},{"cats":[{"name":"Pip","room":10,"hunger":15,"fatigue":20,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[1699],"cameFrom":7}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45],"held":[12,27,7,16],"taken":[],"moves":15,"won":false},{"cats":[{"name":"Pip","room":11,"hunger":16,"fatigue":23,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45],"held":[12,27,7,16],"taken":[],"moves":16,"won":false},{"cats":[{"name":"Pip","room":11,"hunger":17,"fatigue":26,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[],"burnt":{},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":17,"won":false},{"cats":[{"name":"Pip","room":11,"hunger":18,"fatigue":29,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[3747],"cameFrom":10}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":1},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":18,"won":false},{"cats":[{"name":"Pip","room":12,"hunger":19,"fatigue":32,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[7843],"cameFrom":11}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":2},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":19,"won":false}],"saves":[{"name":"quick","scene":{"cats":[{"name":"Pip","room":13,"hunger":20,"fatigue":35,"damage":0,"gloom":0,"carrying":[27,7,16],"seen":[16035],"cameFrom":12}],"contents":{"7":[],"9":[13],"10":[14]},"unlocked":[22],"lit":[7],"burnt":{"7":3},"folk":{"1":{"settled":true}},"done":[34,110,45,49],"held":[12,27,7,16],"taken":[],"moves":20,"won":false}}],"rewound":false,"resigned":false},"dice":[-1970601577,1174886035,-1529568606,312085857],"wording":{"dice":[-1553266447,1315295837,-203185183,-922251216],"recent":[975266]},"turn":21,"moves":21,"seq":87},"askedAt":[21]}', '2026-12-25T15:42:20.926Z');
insert into "sessions" values ('23b6cc0b4b965fa71adf', 'adventure', 'XK7Q6P', 'playing', 'private', '', NULL, NULL, 1, '{"id":"23b6cc0b4b965fa71adf","game":"adventure","code":"XK7Q6P","openedAt":"2026-12-25T15:42:20.929Z","visibility":"private","options":{"world":"c9ba8b30ca210fd54354"},"status":"playing","result":null,"seed":"c7359b572353df042af28dd6902cba519d2ef1de1d24bc10","seedChosen":false,"size":1,"seats":[{"playerId":"d6fbeb6b0d81ac93d96f","name":"Mo","askedAt":0,"portrait":"raven","adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[]}}],"host":"d6fbeb6b0d81ac93d96f","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Mo","bot":false,"adventurer":{"traits":{"strength":10,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[]}}],"options":{"world":"c9ba8b30ca210fd54354"},"documents":["0f200046460f9c832415e3ee7077ee31"],"unranked":true}}}', '{"revision":1,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Mo","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0}}],"past":[],"saves":[],"rewound":false,"resigned":false},"dice":[-878395758,-48119365,-1372653542,-346499870],"wording":{"dice":[-18873255,-889734094,-1643199794,-1780929837],"recent":[]},"turn":0,"moves":0,"seq":6},"askedAt":[0]}', '2026-12-25T15:42:20.931Z');
insert into "sessions" values ('da4617e84719d83547ab', 'donjon', 'JC9XJX', 'playing', 'private', '', NULL, NULL, 3, '{"id":"da4617e84719d83547ab","game":"donjon","code":"JC9XJX","openedAt":"2026-12-25T15:42:20.935Z","visibility":"private","options":{},"status":"playing","result":null,"seed":"old","seedChosen":true,"size":1,"seats":[{"playerId":"20a02fd1f926fb575e5f","name":"Pip","askedAt":1,"portrait":"orc","adventurer":{"traits":{"strength":15,"dexterity":8,"constitution":13,"intelligence":14,"wisdom":12,"charisma":10},"quirks":[]},"away":false}],"host":"20a02fd1f926fb575e5f","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":15,"dexterity":8,"constitution":13,"intelligence":14,"wisdom":12,"charisma":10},"quirks":[]}}],"options":{}}}}', '{"revision":3,"match":{"version":1,"state":{"players":1,"phase":{"kind":"fight","fight":{"monsters":[{"id":3,"name":"Wibble","kind":"slime","temper":"dreamy","rank":"common","level":1,"experience":0,"hp":8,"maxHp":8,"conditions":{},"liking":0,"anger":0,"tricks":{"flattery":1},"loyalty":0}],"order":[3,1,0,2],"turn":2,"turnBegun":true,"round":1,"addressed":3,"pressing":[],"truce":true,"vowed":false,"record":{"met":["slime"],"slain":[],"spared":0,"experience":0,"loot":0,"shinies":0,"lastBlow":"a slime"}}},"floor":{"size":9,"tiles":"##########.......##.#.######.#.#...##.#.#.#.##.#.#.#.##.#.#.#.##.#...#.##########","start":70,"stairs":64,"gold":[30,68,13],"depth":1,"seen":"000000000000000000000000111000000111000000111000000111000000111000000121000000111","at":70,"cameFrom":70,"facing":0,"stepsSinceFight":0,"camps":1},"party":[{"id":0,"name":"Hortense","calling":"fighter","level":1,"experience":0,"hp":24,"maxHp":24,"conditions":{},"spent":0},{"id":1,"name":"Rolf","calling":"cleric","level":1,"experience":0,"hp":16,"maxHp":20,"conditions":{},"spent":0},{"id":2,"name":"Eugene","calling":"wizard","level":1,"experience":0,"hp":16,"maxHp":16,"conditions":{},"spent":0}],"gold":20,"boons":{"damage":0,"health":0,"criticals":0,"flurry":0,"slots":0,"gold":0,"legendary":[]},"vows":[],"formerAllies":[],"traitors":[],"infamy":{"vows":0,"debts":0},"linesSaid":[726005602],"linesHeard":{"slime greets 4":1,"slime unmoved 3":1},"tally":{"fights":1,"slain":0,"spared":0,"recruited":0,"champions":0,"vowsKept":0},"nextId":4},"dice":[-1872315075,-1900323114,1432097609,1335451281],"wording":{"dice":[-1164515837,-1884697996,124044515,-974898934],"recent":[45394,583176,518820,18248]},"turn":2,"moves":2,"seq":13},"askedAt":[2]}', '2026-12-25T15:42:21.893Z');
insert into "members" values ('20a02fd1f926fb575e5f', '3467525c0e0f78f7c7f2');
insert into "members" values ('d6fbeb6b0d81ac93d96f', 'd8aa4ed8f8a02fd38bdd');
insert into "members" values ('20a02fd1f926fb575e5f', 'f693a49912ace6f5df04');
insert into "members" values ('d6fbeb6b0d81ac93d96f', 'f693a49912ace6f5df04');
insert into "members" values ('20a02fd1f926fb575e5f', 'f81894b75c52d53b6c45');
insert into "members" values ('d6fbeb6b0d81ac93d96f', '23b6cc0b4b965fa71adf');
insert into "members" values ('20a02fd1f926fb575e5f', 'da4617e84719d83547ab');
insert into "entries" values ('3467525c0e0f78f7c7f2', 1, 4, '[{"seq":1,"turn":0,"type":"scene","text":"The Guild","patch":{"room":"guild","scene":"guild","hero":null,"foe":null,"lock":null,"chestOpen":false,"torchLit":false,"knowsWeakness":false,"hasGem":false}},{"seq":2,"turn":0,"type":"narration","text":"A red cap moves along behind the desk, climbs onto a stool, and turns out to be the Guild Master: a short, cheerful halfling with a big nose and a beard that arrives a moment later."},{"seq":3,"turn":0,"type":"speech","text":"“Welcome, recruits! Oh, just the one. You must be Pip. What a lot of limbs you have at present.”"},{"seq":4,"turn":0,"type":"speech","text":"“The exam is three rooms long. Do not let that comfort you: even a small dungeon can kill. Go in, find the BLUE GEM, and bring it back to me. Now, what sort of adventurer are you?”"}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 2, 9, '[{"seq":5,"turn":1,"type":"choice","text":"Fighter","seat":0},{"seq":6,"turn":1,"type":"speech","text":"“A Fighter! Splendid. You hold the blunt end. They are both the blunt end.”","rule":"enrol"},{"seq":7,"turn":1,"type":"narration","text":"You sign for one Training Sword.","patch":{"hero":{"class":"fighter","hp":14,"maxHp":14,"armour":14,"steps":0,"statuses":[],"abilities":{"strength":15,"dexterity":10,"constitution":14,"intelligence":8,"wisdom":10,"charisma":10},"modifiers":{"strength":2,"dexterity":0,"constitution":2,"intelligence":-1,"wisdom":0,"charisma":0},"weapon":"Training Sword","attackBonus":2,"damage":4}},"rule":"enrol"},{"seq":8,"turn":1,"type":"scene","text":"The Dark Corridor","pause":true,"patch":{"room":"corridor","scene":"corridor","foe":null,"lock":null,"chestOpen":false},"rule":"enrol"},{"seq":9,"turn":1,"type":"narration","text":"An old door groans shut behind you. The air is stale and dusty, as if it has been breathed before by someone nervous. Ahead lies a great deal of dark. A torch hangs on the wall.","rule":"enrol"}]', '{}', '[{"seat":0,"choice":"fighter"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 3, 14, '[{"seq":10,"turn":2,"type":"choice","text":"Walk on","seat":0,"patch":{"hero":{"steps":1}}},{"seq":11,"turn":2,"type":"narration","text":"Forty paces. The worst thing in them is a cobweb, and you come off best.","rule":"walk"},{"seq":12,"turn":2,"type":"scene","text":"The Door","pause":true,"patch":{"room":"corridor","scene":"lock","foe":null,"lock":{"triesLeft":3,"wrongCodes":[]},"chestOpen":false},"rule":"reachDoor"},{"seq":13,"turn":2,"type":"narration","text":"The corridor ends in a locked door with three levers, marked 4, 2 and 1. Each can be up (1) or down (0). Above them is a brass hand with its fingers spread, and a plaque:","rule":"reachDoor"},{"seq":14,"turn":2,"type":"narration","text":"COUNT MY FINGERS, THUMB AND ALL. RAISE THAT MUCH. LET THE OTHER FALL.","rule":"reachDoor"}]', '{}', '[{"seat":0,"choice":"walk"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 4, 17, '[{"seq":15,"turn":3,"type":"choice","text":"Set the levers: 000","seat":0,"patch":{"hero":{"steps":2}}},{"seq":16,"turn":3,"type":"narration","text":"The lock adds up your levers, gets 0, and buzzes.","patch":{"lock":{"triesLeft":2,"wrongCodes":["000"]}}},{"seq":17,"turn":3,"type":"narration","text":"The brass hand waggles all of its fingers at you, slowly."}]', '{}', '[{"seat":0,"choice":"code","text":"000"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 5, 20, '[{"seq":18,"turn":4,"type":"choice","text":"Set the levers: 001","seat":0,"patch":{"hero":{"steps":3}}},{"seq":19,"turn":4,"type":"narration","text":"The lock adds up your levers, gets 1, and buzzes.","patch":{"lock":{"triesLeft":1,"wrongCodes":["000","001"]}}},{"seq":20,"turn":4,"type":"narration","text":"The brass hand waggles all of its fingers at you, slowly."}]', '{}', '[{"seat":0,"choice":"code","text":"001"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 6, 27, '[{"seq":21,"turn":5,"type":"choice","text":"Set the levers: 010","seat":0,"patch":{"hero":{"steps":4}}},{"seq":22,"turn":5,"type":"narration","text":"The lock adds up your levers, gets 2, and buzzes.","patch":{"lock":{"triesLeft":0,"wrongCodes":["000","001","010"]}}},{"seq":23,"turn":5,"type":"narration","text":"The brass hand reaches down and shocks you on the nose.","rule":"tryCode"},{"seq":24,"turn":5,"type":"damage","text":"You lose 1 HP, and have 13 left.","patch":{"hero":{"hp":13}},"rule":"tryCode"},{"seq":25,"turn":5,"type":"narration","text":"Then it sighs, sets the levers to 101 itself, and opens the door out of pity.","rule":"tryCode"},{"seq":26,"turn":5,"type":"scene","text":"The Chest","pause":true,"patch":{"room":"chest","scene":"chest","foe":null,"lock":null,"chestOpen":false},"rule":"tryCode"},{"seq":27,"turn":5,"type":"narration","text":"An empty room. In the exact middle of it sits one small chest, looking innocent.","rule":"enterChestRoom"}]', '{}', '[{"seat":0,"choice":"code","text":"010"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 7, 30, '[{"seq":28,"turn":6,"type":"choice","text":"Inspect it for traps","seat":0,"patch":{"hero":{"steps":5}}},{"seq":29,"turn":6,"type":"roll","text":"Wisdom: 20 + 0 = 20 against 12. Success.","roll":{"label":"Wisdom","modifier":0,"target":12,"die":20,"value":20,"total":20,"success":true},"rule":"inspectChest"},{"seq":30,"turn":6,"type":"narration","text":"No wires, no needles, no teeth. It really is innocent. It seems hurt that you asked.","rule":"inspectChest"}]', '{}', '[{"seat":0,"choice":"inspect"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 8, 33, '[{"seq":31,"turn":7,"type":"choice","text":"Open it","seat":0,"patch":{"hero":{"steps":6}}},{"seq":32,"turn":7,"type":"narration","text":"The lid creaks. Dust swirls. Somewhere, a choir draws breath.","patch":{"chestOpen":true},"rule":"openChest"},{"seq":33,"turn":7,"type":"narration","text":"A Potion of Blueness! Under EFFECTS, the label says “Yes.”","patch":{"scene":"potion"},"rule":"openChest"}]', '{}', '[{"seat":0,"choice":"open"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 9, 38, '[{"seq":34,"turn":8,"type":"choice","text":"Drink it","seat":0,"patch":{"hero":{"steps":7}}},{"seq":35,"turn":8,"type":"narration","text":"It tastes of blue. You wait for the powers. You are now 🔵 Unnecessarily Blue.","patch":{"hero":{"statuses":["🔵 Unnecessarily Blue"]}},"rule":"drinkPotion"},{"seq":36,"turn":8,"type":"scene","text":"The Fountain","pause":true,"patch":{"room":"fountain","scene":"fountain","foe":null,"lock":null,"chestOpen":false},"rule":"drinkPotion"},{"seq":37,"turn":8,"type":"narration","text":"Blue light ripples on the ceiling. The gem lies in a fountain, among some very old pennies. Round it marches a brass mechanoid with a mallet, ticking like a patient clock.","rule":"drinkPotion"},{"seq":38,"turn":8,"type":"narration","text":"“SECOND GEM DETECTED,” it mutters. “NO. TOO LUMPY.”","rule":"drinkPotion"}]', '{}', '[{"seat":0,"choice":"drink"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 10, 45, '[{"seq":39,"turn":9,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":8}}},{"seq":40,"turn":9,"type":"narration","text":"You square up to the Mechanoid.","patch":{"scene":"fight","foe":{"kind":"mechanoid","name":"Mechanoid","hp":10,"maxHp":10,"armour":12}},"rule":"tradeBlows"},{"seq":41,"turn":9,"type":"roll","text":"Training Sword: 17 + 2 = 19 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":17,"total":19,"success":true},"rule":"tradeBlows"},{"seq":42,"turn":9,"type":"narration","text":"You swing. It makes the noise of a dropped saucepan. 4 damage.","patch":{"foe":{"hp":6}},"rule":"tradeBlows"},{"seq":43,"turn":9,"type":"roll","text":"Mechanoid''s mallet: 12 + 3 = 15 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":12,"total":15,"success":true},"rule":"foeStrikes"},{"seq":44,"turn":9,"type":"narration","text":"The mallet goes up. You watch it go up. This is a mistake.","rule":"foeStrikes"},{"seq":45,"turn":9,"type":"damage","text":"You lose 2 HP, and have 11 left.","patch":{"hero":{"hp":11}},"rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 11, 51, '[{"seq":46,"turn":10,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":9}}},{"seq":47,"turn":10,"type":"roll","text":"Training Sword: 2 + 2 = 4 against 12. Failure.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":2,"total":4,"success":false},"rule":"tradeBlows"},{"seq":48,"turn":10,"type":"narration","text":"You hit the wall. The wall takes it well.","rule":"tradeBlows"},{"seq":49,"turn":10,"type":"roll","text":"Mechanoid''s mallet: 11 + 3 = 14 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":11,"total":14,"success":true},"rule":"foeStrikes"},{"seq":50,"turn":10,"type":"narration","text":"The mechanoid stamps you like a library book.","rule":"foeStrikes"},{"seq":51,"turn":10,"type":"damage","text":"You lose 2 HP, and have 9 left.","patch":{"hero":{"hp":9}},"rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 12, 56, '[{"seq":52,"turn":11,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":10}}},{"seq":53,"turn":11,"type":"roll","text":"Training Sword: 18 + 2 = 20 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":18,"total":20,"success":true},"rule":"tradeBlows"},{"seq":54,"turn":11,"type":"narration","text":"You lunge, trip, and connect anyway. 4 damage.","patch":{"foe":{"hp":2}},"rule":"tradeBlows"},{"seq":55,"turn":11,"type":"roll","text":"Mechanoid''s mallet: 1 + 3 = 4 against 14. Failure.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":1,"total":4,"success":false},"rule":"foeStrikes"},{"seq":56,"turn":11,"type":"narration","text":"The mechanoid swings, sticks, and has to thump its own elbow.","rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 13, 61, '[{"seq":57,"turn":12,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":11}}},{"seq":58,"turn":12,"type":"roll","text":"Training Sword: 2 + 2 = 4 against 12. Failure.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":2,"total":4,"success":false},"rule":"tradeBlows"},{"seq":59,"turn":12,"type":"narration","text":"You deal the air a terrible blow.","rule":"tradeBlows"},{"seq":60,"turn":12,"type":"roll","text":"Mechanoid''s mallet: 7 + 3 = 10 against 14. Failure.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":7,"total":10,"success":false},"rule":"foeStrikes"},{"seq":61,"turn":12,"type":"narration","text":"You duck. The mallet parts the fountain''s spray instead.","rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 14, 67, '[{"seq":62,"turn":13,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":12}}},{"seq":63,"turn":13,"type":"roll","text":"Training Sword: 8 + 2 = 10 against 12. Failure.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":8,"total":10,"success":false},"rule":"tradeBlows"},{"seq":64,"turn":13,"type":"narration","text":"You shout a battle cry, and forget the part with the sword.","rule":"tradeBlows"},{"seq":65,"turn":13,"type":"roll","text":"Mechanoid''s mallet: 18 + 3 = 21 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":18,"total":21,"success":true},"rule":"foeStrikes"},{"seq":66,"turn":13,"type":"narration","text":"“PLEASE HOLD STILL,” says the mechanoid. Out of politeness, you do.","rule":"foeStrikes"},{"seq":67,"turn":13,"type":"damage","text":"You lose 2 HP, and have 7 left.","patch":{"hero":{"hp":7}},"rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 15, 73, '[{"seq":68,"turn":14,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":13}}},{"seq":69,"turn":14,"type":"roll","text":"Training Sword: 5 + 2 = 7 against 12. Failure.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":5,"total":7,"success":false},"rule":"tradeBlows"},{"seq":70,"turn":14,"type":"narration","text":"Your swing carries you round in a full circle. It is still there when you get back.","rule":"tradeBlows"},{"seq":71,"turn":14,"type":"roll","text":"Mechanoid''s mallet: 15 + 3 = 18 against 14. Success.","roll":{"label":"Mechanoid''s mallet","modifier":3,"target":14,"hostile":true,"die":20,"value":15,"total":18,"success":true},"rule":"foeStrikes"},{"seq":72,"turn":14,"type":"narration","text":"A brass elbow finds your ribs. A little bell rings.","rule":"foeStrikes"},{"seq":73,"turn":14,"type":"damage","text":"You lose 2 HP, and have 5 left.","patch":{"hero":{"hp":5}},"rule":"foeStrikes"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 16, 80, '[{"seq":74,"turn":15,"type":"choice","text":"Attack the Mechanoid","seat":0,"patch":{"hero":{"steps":14}}},{"seq":75,"turn":15,"type":"roll","text":"Training Sword: 10 + 2 = 12 against 12. Success.","roll":{"label":"Training Sword","modifier":2,"target":12,"die":20,"value":10,"total":12,"success":true},"rule":"tradeBlows"},{"seq":76,"turn":15,"type":"narration","text":"You bring the sword down exactly as in the diagram. 4 damage.","patch":{"foe":{"hp":0}},"rule":"tradeBlows"},{"seq":77,"turn":15,"type":"narration","text":"“PLEASE RATE YOUR EXPERIENCE,” says the mechanoid, and falls into several pieces.","rule":"tradeBlows"},{"seq":78,"turn":15,"type":"narration","text":"You have the BLUE GEM! It is hard to tell where you end. A wall grinds open.","patch":{"hasGem":true},"rule":"tradeBlows"},{"seq":79,"turn":15,"type":"scene","text":"The Chasm","pause":true,"patch":{"room":"chasm","scene":"chasm","foe":null,"lock":null,"chestOpen":false},"rule":"tradeBlows"},{"seq":80,"turn":15,"type":"narration","text":"Daylight! The exit is just ahead, on the far side of a chasm. All that is left of the bridge is one loose handrail and a sign: BRIDGE.","rule":"tradeBlows"}]', '{}', '[{"seat":0,"choice":"attack"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 17, 84, '[{"seq":81,"turn":16,"type":"choice","text":"Take a running jump","seat":0,"patch":{"hero":{"steps":15}}},{"seq":82,"turn":16,"type":"roll","text":"Strength: 4 + 2 = 6 against 11. Failure.","roll":{"label":"Strength","modifier":2,"target":11,"die":20,"value":4,"total":6,"success":false},"rule":"crossChasm"},{"seq":83,"turn":16,"type":"narration","text":"You clear nearly all of it. You catch the ledge, chin first.","patch":{"scene":"ledge"},"rule":"crossChasm"},{"seq":84,"turn":16,"type":"damage","text":"You lose 3 HP, and have 2 left.","patch":{"hero":{"hp":2}},"rule":"crossChasm"}]', '{}', '[{"seat":0,"choice":"jump"}]', NULL, NULL, NULL);
insert into "entries" values ('3467525c0e0f78f7c7f2', 18, 92, '[{"seq":85,"turn":17,"type":"choice","text":"Climb","seat":0,"patch":{"hero":{"steps":16}}},{"seq":86,"turn":17,"type":"roll","text":"Strength: 14 + 2 = 16 against 8. Success.","roll":{"label":"Strength","modifier":2,"target":8,"die":20,"value":14,"total":16,"success":true},"rule":"climb"},{"seq":87,"turn":17,"type":"narration","text":"With the gem in your teeth, you haul yourself over the edge like a wet seal.","rule":"climb"},{"seq":88,"turn":17,"type":"scene","text":"The Guild Again","pause":true,"patch":{"room":"guild","scene":"home","foe":null,"lock":null,"chestOpen":false},"rule":"climb"},{"seq":89,"turn":17,"type":"narration","text":"You put the BLUE GEM on the desk. The Guild Master hastily hides a small wreath.","rule":"climb"},{"seq":90,"turn":17,"type":"speech","text":"“Lovely! Which of you is the gem?”","rule":"climb"},{"seq":91,"turn":17,"type":"speech","text":"“And nearly all of you came back. Do stand on the mat.”","rule":"climb"},{"seq":92,"turn":17,"type":"result","text":"The ledger says 410 points. Your Guild rank: Technically Alive.","rule":"scoreRun"}]', '{}', '[{"seat":0,"choice":"climb"}]', NULL, NULL, NULL);
insert into "entries" values ('d8aa4ed8f8a02fd38bdd', 1, 4, '[{"seq":1,"turn":0,"type":"scene","text":"The Guild","patch":{"room":"guild","scene":"guild","hero":null,"foe":null,"lock":null,"chestOpen":false,"torchLit":false,"knowsWeakness":false,"hasGem":false}},{"seq":2,"turn":0,"type":"narration","text":"A red cap moves along behind the desk, climbs onto a stool, and turns out to be the Guild Master: a short, cheerful halfling with a big nose and a beard that arrives a moment later."},{"seq":3,"turn":0,"type":"speech","text":"“Welcome, recruits! Oh, just the one. You must be Mo. What a lot of limbs you have at present.”"},{"seq":4,"turn":0,"type":"speech","text":"“The exam is three rooms long. Do not let that comfort you: even a small dungeon can kill. Go in, find the BLUE GEM, and bring it back to me. Now, what sort of adventurer are you?”"}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('d8aa4ed8f8a02fd38bdd', 2, 9, '[{"seq":5,"turn":1,"type":"choice","text":"Rogue","seat":0},{"seq":6,"turn":1,"type":"speech","text":"“A Rogue! Here is your dagger. Ah, you have it already. And my watch.”","rule":"enrol"},{"seq":7,"turn":1,"type":"narration","text":"You sign for one Training Dagger.","patch":{"hero":{"class":"rogue","hp":10,"maxHp":10,"armour":12,"steps":0,"statuses":[],"abilities":{"strength":10,"dexterity":15,"constitution":10,"intelligence":12,"wisdom":12,"charisma":10},"modifiers":{"strength":0,"dexterity":2,"constitution":0,"intelligence":1,"wisdom":1,"charisma":0},"weapon":"Training Dagger","attackBonus":2,"damage":3}},"rule":"enrol"},{"seq":8,"turn":1,"type":"scene","text":"The Dark Corridor","pause":true,"patch":{"room":"corridor","scene":"corridor","foe":null,"lock":null,"chestOpen":false},"rule":"enrol"},{"seq":9,"turn":1,"type":"narration","text":"An old door groans shut behind you. The air is stale and dusty, as if it has been breathed before by someone nervous. Ahead lies a great deal of dark. A torch hangs on the wall.","rule":"enrol"}]', '{}', '[{"seat":0,"choice":"rogue"}]', NULL, NULL, NULL);
insert into "entries" values ('d8aa4ed8f8a02fd38bdd', 3, 17, '[{"seq":10,"turn":2,"type":"choice","text":"Walk on","seat":0,"patch":{"hero":{"steps":1}}},{"seq":11,"turn":2,"type":"narration","text":"A flagstone sinks under your boot. Click.","rule":"springDartTrap"},{"seq":12,"turn":2,"type":"roll","text":"Dexterity: 1 + 2 = 3 against 12. Failure.","roll":{"label":"Dexterity","modifier":2,"target":12,"die":20,"value":1,"total":3,"success":false},"rule":"springDartTrap"},{"seq":13,"turn":2,"type":"narration","text":"A dart arrives in your shoulder. It has a label: PLEASE RETURN TO WALL.","rule":"springDartTrap"},{"seq":14,"turn":2,"type":"damage","text":"You lose 2 HP, and have 8 left.","patch":{"hero":{"hp":8}},"rule":"springDartTrap"},{"seq":15,"turn":2,"type":"scene","text":"The Door","pause":true,"patch":{"room":"corridor","scene":"lock","foe":null,"lock":{"triesLeft":3,"wrongCodes":[]},"chestOpen":false},"rule":"reachDoor"},{"seq":16,"turn":2,"type":"narration","text":"The corridor ends in a locked door with three levers, marked 4, 2 and 1. Each can be up (1) or down (0). Above them is a brass hand with its fingers spread, and a plaque:","rule":"reachDoor"},{"seq":17,"turn":2,"type":"narration","text":"COUNT MY FINGERS, THUMB AND ALL. RAISE THAT MUCH. LET THE OTHER FALL.","rule":"reachDoor"}]', '{}', '[{"seat":0,"choice":"walk"}]', NULL, NULL, NULL);
insert into "entries" values ('f693a49912ace6f5df04', 1, 1, '[{"seq":1,"turn":0,"type":"party","text":"Pip is gathering a party.","seat":0}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('f693a49912ace6f5df04', 2, 2, '[{"seq":2,"turn":0,"type":"party","text":"Mo has joined.","seat":1}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('f693a49912ace6f5df04', 3, 8, '[{"seq":3,"turn":1,"type":"scene","text":"On the Subject of ‘trial’","patch":{"dungeon":"On the Subject of ‘trial’","phase":"preparing","at":0,"rooms":[{"id":"the-old-door","title":"The Old Door","tags":["trial"],"successRate":0.66,"simulated":true,"outcome":null},{"id":"doctor-pincers","title":"Doctor Pincers","tags":["sea","rest"],"picture":"crab","successRate":0.76,"simulated":true,"outcome":null},{"id":"separate-bills","title":"Separate Bills","tags":["court","kitchen","rest"],"picture":"goose","successRate":0.78,"simulated":true,"outcome":null},{"id":"the-stockpot","title":"The Stockpot","tags":["kitchen","giant","rest"],"picture":"pot","successRate":0.54,"simulated":true,"outcome":null},{"id":"who-ate-the-pie","title":"Who Ate the Pie","tags":["kitchen","giant","court"],"picture":"pie","successRate":0.72,"simulated":true,"outcome":null},{"id":"the-chopping-board","title":"The Chopping Board","tags":["kitchen","giant","dare"],"picture":"cleaver","successRate":0.56,"simulated":true,"outcome":null},{"id":"the-dumbwaiter","title":"The Dumbwaiter","tags":["kitchen","clockwork","giant"],"picture":"lift","successRate":0.65,"simulated":true,"outcome":null},{"id":"lot-nine","title":"Lot Nine","tags":["court","clockwork","market"],"picture":"shop","successRate":0.79,"simulated":true,"outcome":null},{"id":"anything-to-declare","title":"Anything to Declare","tags":["sea","court","law"],"picture":"parrot","successRate":0.48,"simulated":true,"outcome":null},{"id":"the-evidence","title":"The Evidence","tags":["court","law"],"picture":"gavel","successRate":0.39,"simulated":true,"outcome":null}],"party":[{"seat":0,"name":"Pip","traits":{"strength":12,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false},{"seat":1,"name":"Mo","traits":{"strength":10,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false},{"seat":2,"name":"Sir Headlong","traits":{"strength":13,"dexterity":10,"constitution":8,"intelligence":12,"wisdom":15,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"bold"},{"seat":3,"name":"Grabbet","traits":{"strength":10,"dexterity":15,"constitution":12,"intelligence":8,"wisdom":13,"charisma":14},"quirks":[],"health":12,"gold":5,"cowardice":0,"ghost":false,"temper":"greedy"}],"maxHealth":12,"peril":0,"picked":[],"pick":null}},{"seq":4,"turn":1,"type":"narration","text":"The last party''s mule came back alone, with a note pinned to it."},{"seq":5,"turn":1,"type":"speech","text":"“It is ten rooms deep. You go in by ‘The Old Door’, and come out through ‘The Evidence’, if you come out.”"},{"seq":6,"turn":1,"type":"speech","text":"“Bring someone with quick feet: Dexterity is tested in three rooms. You will have no use for Strength. You can pay your way in seven rooms.”"},{"seq":7,"turn":1,"type":"speech","text":"“And mind ‘The Evidence’. That is where they find most of the boots.”"},{"seq":8,"turn":1,"type":"narration","text":"You each have time for one preparation. Every pick is secret until all are in."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('f693a49912ace6f5df04', 4, 9, '[{"seq":9,"turn":1,"type":"chat","text":"Pip: After you.","seat":0}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('f693a49912ace6f5df04', 5, 11, '[{"seq":10,"turn":2,"type":"choice","text":"Your pick: Carry the anvil upstairs","seat":0},{"seq":11,"turn":2,"type":"choice","text":"Your pick, made by a bot: Practise on the Guild''s loose stair","seat":3}]', '{"10":[0],"11":[3]}', '[{"seat":0,"choice":"drill-strength"},{"seat":3,"choice":"drill-dexterity","by":"bot"}]', NULL, NULL, NULL);
insert into "entries" values ('f693a49912ace6f5df04', 6, 22, '[{"seq":12,"turn":3,"type":"choice","text":"Your pick: Carry the anvil upstairs","seat":1},{"seq":13,"turn":3,"type":"choice","text":"Your pick, made by a bot: Practise on the Guild''s loose stair","seat":2},{"seq":14,"turn":3,"type":"reveal","text":"Pip: Carry the anvil upstairs","seat":0},{"seq":15,"turn":3,"type":"reveal","text":"Grabbet: Practise on the Guild''s loose stair","seat":3},{"seq":16,"turn":3,"type":"reveal","text":"Mo: Carry the anvil upstairs","seat":1},{"seq":17,"turn":3,"type":"reveal","text":"Sir Headlong: Practise on the Guild''s loose stair","seat":2},{"seq":18,"turn":3,"type":"narration","text":"The Guild Master waves you off, and puts your rooms up for rent.","patch":{"party":{"0":{"traits":{"strength":16,"dexterity":14,"constitution":15,"intelligence":13,"wisdom":10,"charisma":8},"gold":5},"1":{"traits":{"strength":14,"dexterity":14,"constitution":8,"intelligence":15,"wisdom":13,"charisma":12},"gold":5},"2":{"traits":{"strength":13,"dexterity":14,"constitution":8,"intelligence":12,"wisdom":15,"charisma":14},"gold":5},"3":{"traits":{"strength":10,"dexterity":19,"constitution":12,"intelligence":8,"wisdom":13,"charisma":14},"gold":5}}}},{"seq":19,"turn":3,"type":"scene","text":"Room 1: The Old Door","pause":true,"patch":{"phase":"delving","at":0}},{"seq":20,"turn":3,"type":"narration","text":"A door."},{"seq":21,"turn":3,"type":"choice","text":"Your pick, made by a bot: Pull","seat":2},{"seq":22,"turn":3,"type":"choice","text":"Your pick, made by a bot: Push","seat":3}]', '{"12":[1],"13":[2],"21":[2],"22":[3]}', '[{"seat":1,"choice":"drill-strength"},{"seat":2,"choice":"drill-dexterity","by":"bot"},{"seat":2,"choice":"pull","by":"bot"},{"seat":3,"choice":"push","by":"bot"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 1, 8, '[{"seq":1,"turn":0,"type":"scene","text":"The Night That Captain Flannel Went Missing","patch":{"title":"The Night That Captain Flannel Went Missing","room":"Airing Cupboard","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":["towels"],"characters":[],"map":{"rooms":[{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Draught Excluder","limits":{"hunger":150,"fatigue":70,"damage":60},"needs":true,"cats":[{"name":"Pip","room":"Airing Cupboard","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["towels","tank","shelf","south","Airing Cupboard"]}},{"seq":2,"turn":0,"type":"narration","text":"Captain Flannel is a mouse. He has one eye, no stuffing in his back half, and a smell that took you four years to get right. Every morning at five you carry him to your Person and put him on her face, and that is how the sun knows to come up. It is now midnight, and he is not under the towel where you left him."},{"seq":3,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":4,"turn":0,"type":"scene","text":"Airing Cupboard","patch":{"room":"Airing Cupboard","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":["towels"],"characters":[],"map":{"rooms":[{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]}}},{"seq":5,"turn":0,"type":"narration","text":"The warmest shelf in the house, just above the tank. You have spent the best years of your life here, some of them awake."},{"seq":6,"turn":0,"type":"narration","text":"The clean towels are stacked here, a little less clean on top."},{"seq":7,"turn":0,"type":"hint","text":"You could sleep safely here."},{"seq":8,"turn":0,"type":"exits","text":"Ways out: south."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 2, 12, '[{"seq":9,"turn":1,"type":"choice","text":"south","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":10,"turn":1,"type":"scene","text":"Landing","patch":{"room":"Landing","dark":false,"safe":false,"exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":null,"locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":null,"locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south"},{"direction":"southeast"},{"direction":"down"}],"here":true},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":11,"turn":1,"type":"narration","text":"The carpet here is worn in a line, from your three o''clock run. Doors stand ajar all round, and the stairs go down. To the south, a little wheel is squeaking."},{"seq":12,"turn":1,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south, southeast, down."}]', '{}', '[{"seat":0,"choice":"command","text":"south"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 3, 17, '[{"seq":13,"turn":2,"type":"choice","text":"down","seat":0,"patch":{"inventory":[],"weight":0,"hunger":1,"fatigue":1,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":14,"turn":2,"type":"scene","text":"Hall","patch":{"room":"Hall","dark":false,"safe":false,"exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false}],"things":["bike lamp"],"characters":[],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east"}],"here":true}]}}},{"seq":15,"turn":2,"type":"narration","text":"Coats, shoes and the front door. There is a square mark on the floor where something used to be. The kitchen is north, as you could tell in your sleep."},{"seq":16,"turn":2,"type":"narration","text":"A bike lamp lies on the bottom stair."},{"seq":17,"turn":2,"type":"exits","text":"Ways out: up (Landing), north, west, east."}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 4, 22, '[{"seq":18,"turn":3,"type":"choice","text":"east","seat":0,"patch":{"inventory":[],"weight":0,"hunger":2,"fatigue":2,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":19,"turn":3,"type":"scene","text":"Dining Room","patch":{"room":"Dining Room","dark":false,"safe":false,"exits":[{"direction":"west","to":"Hall","locked":false}],"things":["fruit bowl"],"characters":[],"map":{"rooms":[{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}],"here":true},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}]}]}}},{"seq":20,"turn":3,"type":"narration","text":"Six chairs stand round the table that you are not allowed on. You get on it."},{"seq":21,"turn":3,"type":"narration","text":"A fruit bowl sits in the middle of the table, a long way from every edge."},{"seq":22,"turn":3,"type":"exits","text":"Ways out: west (Hall)."}]', '{}', '[{"seat":0,"choice":"command","text":"east"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 5, 25, '[{"seq":23,"turn":4,"type":"choice","text":"knock the fruit bowl off the table","seat":0,"patch":{"inventory":[],"weight":0,"hunger":3,"fatigue":3,"damage":0,"score":0,"rank":"Draught Excluder"}},{"seq":24,"turn":4,"type":"narration","text":"It takes eleven shoves. The bowl tips, the bananas flop, and a grape bounces out across the floor."},{"seq":25,"turn":4,"type":"score","text":"+10 points","patch":{"score":10}}]', '{}', '[{"seat":0,"choice":"command","text":"knock the fruit bowl off the table"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 6, 27, '[{"seq":26,"turn":5,"type":"choice","text":"take grape","seat":0,"patch":{"inventory":[],"weight":0,"hunger":4,"fatigue":4,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":27,"turn":5,"type":"narration","text":"You take the grape."}]', '{}', '[{"seat":0,"choice":"command","text":"take grape"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 7, 31, '[{"seq":28,"turn":6,"type":"choice","text":"west","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":5,"fatigue":5,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":29,"turn":6,"type":"scene","text":"Hall","patch":{"room":"Hall","dark":false,"safe":false,"exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":"Dining Room","locked":false}],"things":["bike lamp"],"characters":[],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}],"here":true},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":30,"turn":6,"type":"narration","text":"You see a bike lamp."},{"seq":31,"turn":6,"type":"exits","text":"Ways out: up (Landing), north, west, east (Dining Room)."}]', '{}', '[{"seat":0,"choice":"command","text":"west"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 8, 34, '[{"seq":32,"turn":7,"type":"choice","text":"up","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":6,"fatigue":6,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":33,"turn":7,"type":"scene","text":"Landing","patch":{"room":"Landing","dark":false,"safe":false,"exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":null,"locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":"Hall","locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south"},{"direction":"southeast"},{"direction":"down","to":7}],"here":true},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":34,"turn":7,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south, southeast, down (Hall)."}]', '{}', '[{"seat":0,"choice":"command","text":"up"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 9, 39, '[{"seq":35,"turn":8,"type":"choice","text":"south","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":7,"fatigue":7,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":36,"turn":8,"type":"scene","text":"Small Person''s Room","patch":{"room":"Small Person''s Room","dark":false,"safe":false,"exits":[{"direction":"north","to":"Landing","locked":false}],"things":[],"characters":["hamster"],"map":{"rooms":[{"id":5,"name":"Small Person''s Room","x":0,"y":2,"level":0,"exits":[{"direction":"north","to":1}],"here":true},{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south","to":5},{"direction":"southeast"},{"direction":"down","to":7}]},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":37,"turn":8,"type":"narration","text":"There is a bunk, and a floor made of small sharp bricks. On the shelf is a cage with a wheel in it."},{"seq":38,"turn":8,"type":"narration","text":"The hamster has stopped running, and is looking at you. One of his cheeks is shaped like a key."},{"seq":39,"turn":8,"type":"exits","text":"Ways out: north (Landing)."}]', '{}', '[{"seat":0,"choice":"command","text":"south"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 10, 44, '[{"seq":40,"turn":9,"type":"choice","text":"give the grape to the hamster","seat":0,"patch":{"inventory":["grape"],"weight":1,"hunger":8,"fatigue":8,"damage":0,"score":10,"rank":"Draught Excluder"}},{"seq":41,"turn":9,"type":"speech","text":"The grape goes in at one side of his face, and a key comes out at the other."},{"seq":42,"turn":9,"type":"score","text":"+10 points","patch":{"score":20}},{"seq":43,"turn":9,"type":"speech","text":"\"Your mouse went in the jumble box, and the box went to the church. You''ll want the gap in the back fence. And you''ll want this. Don''t ask how I came by it.\""},{"seq":44,"turn":9,"type":"success","text":"You now have a shed key."}]', '{}', '[{"seat":0,"choice":"command","text":"give the grape to the hamster"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 11, 47, '[{"seq":45,"turn":10,"type":"choice","text":"north","seat":0,"patch":{"inventory":["shed key"],"weight":1,"hunger":9,"fatigue":9,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":46,"turn":10,"type":"scene","text":"Landing","patch":{"room":"Landing","dark":false,"safe":false,"exits":[{"direction":"north","to":"Airing Cupboard","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":null,"locked":false},{"direction":"south","to":"Small Person''s Room","locked":false},{"direction":"southeast","to":null,"locked":false},{"direction":"down","to":"Hall","locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":1,"name":"Landing","x":0,"y":1,"level":0,"exits":[{"direction":"north","to":0},{"direction":"west"},{"direction":"east"},{"direction":"south","to":5},{"direction":"southeast"},{"direction":"down","to":7}],"here":true},{"id":5,"name":"Small Person''s Room","x":0,"y":2,"level":0,"exits":[{"direction":"north","to":1}]},{"id":0,"name":"Airing Cupboard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south","to":1}]}]}}},{"seq":47,"turn":10,"type":"exits","text":"Ways out: north (Airing Cupboard), west, east, south (Small Person''s Room), southeast, down (Hall)."}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 12, 51, '[{"seq":48,"turn":11,"type":"choice","text":"down","seat":0,"patch":{"inventory":["shed key"],"weight":1,"hunger":10,"fatigue":10,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":49,"turn":11,"type":"scene","text":"Hall","patch":{"room":"Hall","dark":false,"safe":false,"exits":[{"direction":"up","to":"Landing","locked":false},{"direction":"north","to":null,"locked":false},{"direction":"west","to":null,"locked":false},{"direction":"east","to":"Dining Room","locked":false}],"things":["bike lamp"],"characters":[],"map":{"rooms":[{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north"},{"direction":"west"},{"direction":"east","to":9}],"here":true},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":50,"turn":11,"type":"narration","text":"You see a bike lamp."},{"seq":51,"turn":11,"type":"exits","text":"Ways out: up (Landing), north, west, east (Dining Room)."}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 13, 53, '[{"seq":52,"turn":12,"type":"choice","text":"take lamp","seat":0,"patch":{"inventory":["shed key"],"weight":1,"hunger":11,"fatigue":11,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":53,"turn":12,"type":"narration","text":"You take the bike lamp."}]', '{}', '[{"seat":0,"choice":"command","text":"take lamp"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 14, 59, '[{"seq":54,"turn":13,"type":"choice","text":"north","seat":0,"patch":{"inventory":["shed key","bike lamp"],"weight":2,"hunger":12,"fatigue":13,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":55,"turn":13,"type":"scene","text":"Kitchen","patch":{"room":"Kitchen","dark":false,"safe":true,"exits":[{"direction":"south","to":"Hall","locked":false},{"direction":"west","to":null,"locked":false},{"direction":"north","to":null,"locked":true}],"things":["food bowl","mug"],"characters":[],"map":{"rooms":[{"id":10,"name":"Kitchen","x":0,"y":0,"level":-1,"safe":true,"exits":[{"direction":"south","to":7},{"direction":"west"},{"direction":"north","locked":true}],"here":true},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north","to":10},{"direction":"west"},{"direction":"east","to":9}]},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":56,"turn":13,"type":"narration","text":"The holy place. The fridge hums, the tiles gleam, and the worktop runs all round. Low in the north wall is the cat flap."},{"seq":57,"turn":13,"type":"narration","text":"Your food bowl stands under a machine that fills it for ever. A mug has been left on the worktop. Something in it gleams."},{"seq":58,"turn":13,"type":"hint","text":"You could sleep safely here."},{"seq":59,"turn":13,"type":"exits","text":"Ways out: south (Hall), west, north (cat flap, shut)."}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 15, 62, '[{"seq":60,"turn":14,"type":"choice","text":"knock mug","seat":0,"patch":{"inventory":["shed key","bike lamp"],"weight":2,"hunger":13,"fatigue":15,"damage":0,"score":20,"rank":"Draught Excluder"}},{"seq":61,"turn":14,"type":"narration","text":"The mug goes off the edge and rolls away under the fridge. A teaspoon rings on the tiles."},{"seq":62,"turn":14,"type":"score","text":"+5 points","patch":{"score":25}}]', '{}', '[{"seat":0,"choice":"command","text":"knock mug"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 16, 64, '[{"seq":63,"turn":15,"type":"choice","text":"take spoon","seat":0,"patch":{"inventory":["shed key","bike lamp"],"weight":2,"hunger":14,"fatigue":17,"damage":0,"score":25,"rank":"Lap Warmer"}},{"seq":64,"turn":15,"type":"narration","text":"You take the teaspoon."}]', '{}', '[{"seat":0,"choice":"command","text":"take spoon"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 17, 69, '[{"seq":65,"turn":16,"type":"choice","text":"west","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":15,"fatigue":20,"damage":0,"score":25,"rank":"Lap Warmer"}},{"seq":66,"turn":16,"type":"scene","text":"Utility Room","patch":{"room":"Utility Room","dark":false,"safe":false,"exits":[{"direction":"east","to":"Kitchen","locked":false},{"direction":"down","to":null,"locked":true}],"things":["laundry basket"],"characters":[],"map":{"rooms":[{"id":11,"name":"Utility Room","x":-1,"y":0,"level":-1,"exits":[{"direction":"east","to":10},{"direction":"down","locked":true}],"here":true},{"id":10,"name":"Kitchen","x":0,"y":0,"level":-1,"safe":true,"exits":[{"direction":"south","to":7},{"direction":"west","to":11},{"direction":"north","locked":true}]},{"id":7,"name":"Hall","x":0,"y":1,"level":-1,"exits":[{"direction":"up","to":1},{"direction":"north","to":10},{"direction":"west"},{"direction":"east","to":9}]},{"id":9,"name":"Dining Room","x":1,"y":1,"level":-1,"exits":[{"direction":"west","to":7}]}]}}},{"seq":67,"turn":16,"type":"narration","text":"The washing machine lives here, and so does the vacuum cleaner. The cellar door has the kind of handle that pulls down."},{"seq":68,"turn":16,"type":"narration","text":"A laundry basket on little wheels stands across the room from the cellar door."},{"seq":69,"turn":16,"type":"exits","text":"Ways out: east (Kitchen), down (cellar door, shut)."}]', '{}', '[{"seat":0,"choice":"command","text":"west"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 18, 73, '[{"seq":70,"turn":17,"type":"choice","text":"push basket","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":16,"fatigue":23,"damage":0,"score":25,"rank":"Lap Warmer"}},{"seq":71,"turn":17,"type":"narration","text":"You put your head down and drive the basket up against the cellar door. From the top of it you leap, catch the handle, and dangle until it gives. The door swings open."},{"seq":72,"turn":17,"type":"score","text":"+10 points","patch":{"score":35}},{"seq":73,"turn":17,"type":"hint","text":"You yawn until your ears meet. You are getting tired.","patch":{"fatigue":26},"rule":"tire"}]', '{}', '[{"seat":0,"choice":"command","text":"push basket"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 19, 75, '[{"seq":74,"turn":18,"type":"choice","text":"turn on lamp","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":17,"fatigue":26,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":75,"turn":18,"type":"narration","text":"You stand on the button. A white beam shoots out."}]', '{}', '[{"seat":0,"choice":"command","text":"turn on lamp"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 20, 80, '[{"seq":76,"turn":19,"type":"choice","text":"down","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":18,"fatigue":29,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":77,"turn":19,"type":"scene","text":"Cellar","patch":{"room":"Cellar","dark":false,"safe":false,"exits":[{"direction":"up","to":"Utility Room","locked":false},{"direction":"north","to":null,"locked":false}],"things":[],"characters":["rat"],"map":{"rooms":[{"id":12,"name":"Cellar","x":-1,"y":0,"level":-2,"dark":true,"exits":[{"direction":"up","to":11},{"direction":"north"}],"here":true}]}}},{"seq":78,"turn":19,"type":"narration","text":"Brick steps, shelves of jars, and a bicycle with no wheels. A black hole gapes in the north wall."},{"seq":79,"turn":19,"type":"narration","text":"A rat sits among the jars. He is not in your way, but he has a look."},{"seq":80,"turn":19,"type":"exits","text":"Ways out: up (Utility Room), north."}]', '{}', '[{"seat":0,"choice":"command","text":"down"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 21, 85, '[{"seq":81,"turn":20,"type":"choice","text":"north","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":19,"fatigue":32,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":82,"turn":20,"type":"scene","text":"Coal Hole","patch":{"room":"Coal Hole","dark":false,"safe":false,"exits":[{"direction":"south","to":"Cellar","locked":false}],"things":["heap of coal"],"characters":[],"map":{"rooms":[{"id":13,"name":"Coal Hole","x":-1,"y":-1,"level":-2,"dark":true,"exits":[{"direction":"south","to":12}],"here":true},{"id":12,"name":"Cellar","x":-1,"y":0,"level":-2,"dark":true,"exits":[{"direction":"up","to":11},{"direction":"north","to":13}]}]}}},{"seq":83,"turn":20,"type":"narration","text":"Nobody has been in here for fifty years, except you. Cobwebs hang from an iron hatch."},{"seq":84,"turn":20,"type":"narration","text":"A heap of coal fills one corner. Somebody small has been digging in it."},{"seq":85,"turn":20,"type":"exits","text":"Ways out: south (Cellar)."}]', '{}', '[{"seat":0,"choice":"command","text":"north"}]', NULL, NULL, NULL);
insert into "entries" values ('f81894b75c52d53b6c45', 22, 87, '[{"seq":86,"turn":21,"type":"choice","text":"save","seat":0,"patch":{"inventory":["shed key","bike lamp","teaspoon"],"weight":3,"hunger":20,"fatigue":35,"damage":0,"score":35,"rank":"Lap Warmer"}},{"seq":87,"turn":21,"type":"narration","text":"Saved as \"quick\". \"restore quick\" comes back here."}]', '{}', '[{"seat":0,"choice":"command","text":"save"}]', NULL, NULL, NULL);
insert into "entries" values ('23b6cc0b4b965fa71adf', 1, 6, '[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Den","dark":false,"safe":true,"exits":[{"direction":"east","to":null,"locked":false}],"things":["orb"],"characters":[],"map":{"rooms":[{"id":0,"name":"Den","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"east"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Mo","room":"Den","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["orb","east","Den"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Den","patch":{"room":"Den","dark":false,"safe":true,"exits":[{"direction":"east","to":null,"locked":false}],"things":["orb"],"characters":[],"map":{"rooms":[{"id":0,"name":"Den","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"east"}],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"A snug den."},{"seq":5,"turn":0,"type":"narration","text":"You see an orb."},{"seq":6,"turn":0,"type":"exits","text":"Ways out: east."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('da4617e84719d83547ab', 1, 2, '[{"seq":1,"turn":0,"type":"scene","text":"B1F: The Undercroft","patch":{"floor":1,"floorName":"The Undercroft","palette":{"wall":"#a08c70","mortar":"#3a3028","ground":"#74685a","stain":"#5f7a3c","light":"#ffc98a"},"position":{"x":7,"y":7},"facing":"north","stairs":{"x":1,"y":7},"champion":null,"phase":"explore","gold":20,"party":[{"id":0,"name":"Hortense","hp":24,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":20,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}],"monsters":[],"acting":null,"addressed":null,"vows":[],"boons":[],"map":["         ","         ","      ###","      ..#","      #.#","      #.#","      #.#","      #.#","      ###"]}},{"seq":2,"turn":0,"type":"narration","text":"Hortense has the sword, Rolf has the manners, and Eugene has read about this. The stairs are marked on your map. Whatever you meet on the way can be fought, or talked to. Whoever speaks, your best talker rolls for it."}]', '{}', '[]', NULL, NULL, NULL);
insert into "entries" values ('da4617e84719d83547ab', 2, 8, '[{"seq":3,"turn":1,"type":"heal","text":"You camp, and toast something on a sword. Wounds close by half, and skills and spells return."},{"seq":4,"turn":1,"type":"damage","text":"Something has found the camp!"},{"seq":5,"turn":1,"type":"encounter","text":"Wibble the dreamy slime blocks the way.","patch":{"phase":"fight","monsters":[{"id":3,"name":"Wibble","hp":8,"maxHp":8,"level":1,"conditions":[],"kind":"slime","mood":"wary","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh."}],"acting":3,"addressed":3}},{"seq":6,"turn":1,"type":"speech","text":"Wibble: “Mind where you step. It''s me.”","about":3},{"seq":7,"turn":1,"type":"roll","text":"Wibble: Wet slap: 15 + 2 = 17 against 14. Success.","roll":{"label":"Wibble: Wet slap","modifier":2,"target":14,"hostile":true,"die":20,"value":15,"total":17,"success":true},"about":3,"rule":"strike"},{"seq":8,"turn":1,"type":"damage","text":"Wibble slaps Rolf for 4.","about":1,"patch":{"party":[{"id":0,"name":"Hortense","hp":24,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":16,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}]}}]', '{}', '[{"seat":0,"choice":"camp"}]', NULL, NULL, NULL);
insert into "entries" values ('da4617e84719d83547ab', 3, 13, '[{"seq":9,"turn":2,"type":"said","text":"Rolf: “Nice hat.”","about":1},{"seq":10,"turn":2,"type":"roll","text":"Rolf: Charisma: 15 + 3 = 18 against 11. Success.","roll":{"label":"Rolf: Charisma","modifier":3,"target":11,"die":20,"value":15,"total":18,"success":true},"rule":"weigh"},{"seq":11,"turn":2,"type":"heard","text":"Wibble takes it as flattery, and is still wary.","about":3,"rule":"weigh"},{"seq":12,"turn":2,"type":"speech","text":"Wibble: “That sounds like it''s for somebody with pockets.”","about":3},{"seq":13,"turn":2,"type":"hint","text":"Wibble wants to be liked, and to laugh."}]', '{}', '[{"seat":0,"choice":"talk","text":"Nice hat.","heard":{"top":"flattery","heard":{"kindness":0.0003,"joke":0,"respect_strength":0.0056,"gold_offer":0,"fair_cut":0,"patience":0,"bargain":0,"quiet_respect":0,"flattery":0.9668,"courage":0,"threat":0,"insult":0.0197,"plea":0,"ask_pass":0,"ask_join":0,"nonsense":0.0076},"by":"built-in"}}]', '["20a02fd1f926fb575e5f","once"]', '{"text":"Nice hat."}', '{"id":"da4617e84719d83547ab","game":"donjon","code":"JC9XJX","status":"playing","visibility":"private","options":{},"seeded":true,"begun":true,"turn":2,"seat":0,"size":1,"seats":[{"seat":0,"name":"Pip","bot":false,"connected":false,"awaited":true,"host":true,"left":false,"muted":false,"portrait":"orc"}],"events":[{"seq":9,"turn":2,"type":"said","text":"Rolf: “Nice hat.”","about":1},{"seq":10,"turn":2,"type":"roll","text":"Rolf: Charisma: 15 + 3 = 18 against 11. Success.","roll":{"label":"Rolf: Charisma","modifier":3,"target":11,"die":20,"value":15,"total":18,"success":true},"rule":"weigh"},{"seq":11,"turn":2,"type":"heard","text":"Wibble takes it as flattery, and is still wary.","about":3,"rule":"weigh"},{"seq":12,"turn":2,"type":"speech","text":"Wibble: “That sounds like it''s for somebody with pockets.”","about":3},{"seq":13,"turn":2,"type":"hint","text":"Wibble wants to be liked, and to laugh."}],"choices":[{"id":"all","key":"x","label":"All attack"},{"id":"attack","key":"f","label":"Attack","odds":0.85},{"id":"power-strike","key":"4","label":"Power Strike","detail":"Three times the dice","odds":0.85},{"id":"defend","key":"b","label":"Defend","detail":"+4 armour until the next turn"},{"id":"flee","key":"z","label":"Flee","odds":0.7},{"id":"talk","key":"t","label":"Talk","odds":0.65,"input":{"kind":"text","suggestions":["We mean you no harm.","May we pass?"]}},{"id":"gold","key":"g","label":"Offer gold","input":{"kind":"amount","min":1,"max":20}},{"id":"vow","key":"v","label":"Vow","input":{"kind":"text","suggestions":["I won''t kill slimes","I will befriend slimes"]}},{"id":"recruit","key":"r","label":"Recruit","detail":"Win it over first","odds":0.1,"input":{"kind":"text","suggestions":["Come with us."],"optional":true}}],"view":{"floor":1,"floorName":"The Undercroft","palette":{"wall":"#a08c70","mortar":"#3a3028","ground":"#74685a","stain":"#5f7a3c","light":"#ffc98a"},"position":{"x":7,"y":7},"facing":"north","stairs":{"x":1,"y":7},"champion":null,"phase":"fight","gold":20,"party":[{"id":0,"name":"Hortense","hp":24,"maxHp":24,"level":1,"conditions":[],"kind":"fighter","seat":0,"uses":2,"maxUses":2},{"id":1,"name":"Rolf","hp":16,"maxHp":20,"level":1,"conditions":[],"kind":"cleric","seat":0,"uses":2,"maxUses":2},{"id":2,"name":"Eugene","hp":16,"maxHp":16,"level":1,"conditions":[],"kind":"wizard","seat":0,"uses":2,"maxUses":2}],"monsters":[{"id":3,"name":"Wibble","hp":8,"maxHp":8,"level":1,"conditions":[],"kind":"slime","mood":"wary","temper":"dreamy","rank":"common","shiny":false,"tell":"Wants to be liked, and to laugh."}],"acting":0,"addressed":3,"vows":[],"boons":[],"map":["         ","         ","      ###","      ..#","      #.#","      #.#","      #.#","      #.#","      ###"]},"result":null}');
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
insert into "documents" values ('c59a51b1564490465513070cbef86584', '<!-- A surgeon who heals for gold, but only if somebody gives up their own turn to hold the lamp. -->
<room title="Doctor Pincers" tags="sea, rest" picture="crab">
  <intro>
    The ship''s surgeon is a crab, with a certificate and very clean claws. The surgery is in the
    bottom of a wreck, and quite dark. “I can work without the lamp,” says the doctor. “I often
    have.”
  </intro>

  <choice id="pay" label="Pay 3 gold for the full treatment" hint="Heals a lot, if somebody holds the lamp">
    <if stat="gold" atLeast="3"/>
  </choice>
  <choice id="free" label="Let the student have a go" hint="Free. Heals a little, if somebody holds the lamp"/>
  <choice id="lamp" label="Hold the lamp" hint="No treatment for you, but a gold for each patient"/>
  <choice id="swig" label="Try the brown bottle" hint="There is one dose. Do not share"/>

  <resolution>
    <if chose="swig" exactly="1"/>
    <text>{swig} drains the brown bottle, goes stiff, whistles, and feels marvellous.</text>
    <change who="swig" stat="health" by="2"/>
  </resolution>
  <resolution>
    <if chose="swig" atLeast="2"/>
    <text>
      {swig} fight over the brown bottle, spill it, and settle for the green one. That is for
      removing barnacles.
    </text>
    <change who="swig" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="lamp"/>
    <if chose="pay"/>
    <text>
      Snip, snip. The doctor takes {pay} in at the seams, good as new. The bill includes a tip for
      the lamp.
    </text>
    <change who="pay" stat="health" by="5"/>
    <change who="pay" stat="gold" by="-3"/>
    <change who="lamp" stat="gold" by="1" per="pay"/>
  </resolution>
  <resolution outcome="success">
    <if chose="lamp"/>
    <if chose="free"/>
    <text>
      By the light of {first:lamp}''s lamp, the student, a shrimp, stitches up {free}. It faints only
      twice, and tips for the light.
    </text>
    <change who="free" stat="health" by="2"/>
    <change who="lamp" stat="gold" by="1" per="free"/>
  </resolution>
  <resolution outcome="success">
    <if chose="lamp"/>
    <if chose="pay"/>
    <text>
      {lamp} {lamp|holds|hold} the lamp throughout, and {lamp|sees|see} things that no friend should
      see.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="pay free"/>
    <roll who="party" trait="constitution" dc="21"/>
    <text>
      Nobody holds the lamp. {roller} bites on a rope and gives directions, and by luck everything
      goes back where it came from. Private patients are charged as usual.
    </text>
    <change who="pay" stat="health" by="3"/>
    <change who="pay" stat="gold" by="-3"/>
    <change who="free" stat="health" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pay free"/>
    <text>
      Nobody holds the lamp. {roller} gives directions, and mixes up left and liver. Every patient
      leaves with the right number of parts, more or less arranged. There are no refunds.
    </text>
    <change who="pay" stat="health" by="-2"/>
    <change who="pay" stat="gold" by="-3"/>
    <change who="free" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <text>
      No patients. The doctor sighs, takes out the student''s appendix again, and shows you to the
      door sideways.
    </text>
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
insert into "documents" values ('4f9c6e1057e792fe421b83a658613496', '<!-- Splitting the bill: each diner keeps the good of a dear dish, and the whole table pays for it. -->
<room title="Separate Bills" tags="court, kitchen, rest" picture="goose">
  <intro>
    The Gilded Trough is the best restaurant in the goblin court, and does not do separate bills.
    Whatever is ordered, everybody pays the same. The head waiter has a napkin over one arm, and a
    club under the napkin.
  </intro>

  <choice id="gruel" label="Just have the gruel" hint="Heals a little, and costs nothing"/>
  <choice id="swan" label="Order the stuffed swan" hint="Heals more. Each swan costs everyone 2 gold. Three cannot be paid for"/>
  <choice id="eat" label="Save room, and eat the bill" hint="With Constitution, nobody pays"/>
  <choice id="treat" label="Say “This is on me”" hint="Costs you 6 gold, whatever they ordered. You will be admired">
    <if stat="gold" atLeast="6"/>
  </choice>
  <choice id="loo" label="Have a swan, then visit the lavatory" hint="Counts as a swan, but you will be out of the window">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="gruel"/>
    <text>{gruel} {gruel|has|have} the gruel. It is warm, and grey, and there.</text>
    <change who="gruel" stat="health" by="1"/>
  </resolution>
  <resolution>
    <if chose="swan"/>
    <text>{swan} {swan|has|have} the swan, which is stuffed with a smaller swan.</text>
    <change who="swan" stat="health" by="2"/>
  </resolution>
  <resolution>
    <if chose="loo"/>
    <text>
      {loo} {loo|bolts|bolt} a swan and {loo|is|are} next seen passing the window, from the outside.
    </text>
    <change who="loo" stat="health" by="1"/>
    <change who="loo" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="treat"/>
    <text>
      {first:treat} pays for the table with a careless wave, and then reads the total, and goes very
      quiet.
    </text>
    <change who="first:treat" stat="gold" by="-6"/>
    <change who="first:treat" trait="charisma" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="swan loo" not="true"/>
    <text>
      Not one swan. The waiter cannot find a piece of paper small enough for the bill, and asks you
      never to come back.
    </text>
  </resolution>
  <resolution id="eaten" outcome="success">
    <roll who="eat" trait="constitution" dc="16"/>
    <text>
      The bill arrives. {roller} has it with mustard. “What bill?” says {roller}, indistinctly, and
      the waiter can prove nothing.
    </text>
    <award who="roller" quirk="Ate the Bill"/>
  </resolution>
  <resolution>
    <if chose="eat"/>
    <if told="eaten" not="true"/>
    <text>{roller} gets halfway through eating the bill. The waiter has a copy.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="swan loo" exactly="1"/>
    <if who="not:loo" stat="gold" atLeast="2" every="true"/>
    <text>One swan, divided by everybody. It is pointed out, several times, who had it.</text>
    <change who="not:loo" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="swan loo" exactly="2"/>
    <if who="not:loo" stat="gold" atLeast="4" every="true"/>
    <text>Two swans. Purses are turned out in a silence that you could stand a spoon in.</text>
    <change who="not:loo" stat="gold" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="swan loo" exactly="1"/>
    <if who="not:loo" stat="gold" atMost="1"/>
    <text>
      It is only one swan, but {found} cannot pay for so much as the beak. The waiter removes the
      napkin, and shares the club out equally.
    </text>
    <change who="not:loo" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="swan loo" exactly="2"/>
    <if who="not:loo" stat="gold" atMost="3"/>
    <text>
      Two swans, and {found} {found|turns|turn} out to be carrying mostly fluff. The waiter folds
      the napkin neatly and goes round the table.
    </text>
    <change who="not:loo" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The bill is carried in by two goblins, and it is all swan. You work it off in the kitchen,
      catching tomorrow''s. They fight back.
    </text>
    <change who="not:loo" stat="health" by="-5"/>
  </resolution>
</room>
');
insert into "documents" values ('82fac8f882f343bf3e5ac58af2a2322a', '<!-- Chicken: the boldest takes the prize, unless somebody else is just as bold. -->
<room title="The Chopping Board" tags="kitchen, giant, dare" picture="cleaver">
  <intro>
    You are lying in a row of carrots. The cleaver is working its way along. The kitchen rats have
    put up a purse for whoever moves last, and will only show you the way out if they get some
    sport.
  </intro>

  <choice id="roll" label="Roll off now" hint="Safe and shameful. The rats will not stand for all of you doing it"/>
  <choice id="late" label="Jump at the last carrot" hint="Dexterity. Wins the purse if no one stays longer"/>
  <choice id="stay" label="Do not move at all" hint="The cook skips one odd carrot. He will not skip two"/>
  <choice id="bet" label="Slip away and bet on a chopping" hint="Stake 2 gold. Pays if two or more stay">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="ride" label="Grab the cleaver by the handle" hint="You know about handles">
    <if quirk="Left Holding the Handle"/>
  </choice>

  <resolution>
    <if chose="roll"/>
    <text>
      {roll} {roll|leaves|leave} while the cleaver is still in another part of the kitchen.
    </text>
    <change who="roll" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="ride"/>
    <text>
      {ride} {ride|is|are} left holding the handle again, and for once it is the right end. The rats
      throw coins.
    </text>
    <change who="ride" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="bet"/>
    <if chose="stay" atMost="1"/>
    <text>
      {bet} {bet|bets|bet} on a double chopping, and {bet|looks|look} a little too sorry to lose.
    </text>
    <change who="bet" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="stay" atLeast="2"/>
    <text>
      {stay} lie there, each waiting for the other to crack. The cook does a rough chop, then sweeps
      the floor for stragglers. The rats pay out on any bets.
    </text>
    <change who="stay" stat="health" by="-6"/>
    <change who="late" stat="health" by="-3"/>
    <change who="roll" stat="health" by="-2"/>
    <change who="bet" stat="gold" by="6"/>
  </resolution>
  <resolution>
    <if chose="stay"/>
    <if chose="late"/>
    <text>
      {late} {late|jumps|jump} at the last carrot, and {late|loses|lose} both a heel and the
      contest.
    </text>
    <change who="late" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="stay"/>
    <roll who="stay" trait="constitution" dc="8"/>
    <text>
      {stay} does not so much as blink. “That one''s gone off,” says the cook, and tosses the winner
      on the floor. The cheering rats bring the purse.
    </text>
    <change who="stay" stat="gold" by="8"/>
    <change who="stay" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="stay"/>
    <text>
      {stay} holds out magnificently, then hiccups. The cook decides that the whole bunch needs
      tenderising.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="late"/>
    <roll who="late" trait="dexterity" dc="10"/>
    <text>
      {late} {late|leaps|leap} with the blade so close that it counts as a haircut. The rats pay up.
    </text>
    <change who="late" stat="gold" by="6" split="true"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="late"/>
    <text>
      {late} {late|miscounts|miscount} the carrots, and will be quicker next time. The cook goes
      looking for whatever else is screaming.
    </text>
    <change who="late" stat="health" by="-4"/>
    <change who="not:late" stat="health" by="-2"/>
    <change who="late" trait="dexterity" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="ride"/>
    <text>
      The rats agree that it was not strictly the sport they asked for, but show you the drain.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The cleaver chops some carrots. The rats have paid for seats, and they come down to get their
      money''s worth.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
');
insert into "documents" values ('862300a94cbe914da596d8e76b6a710b', '<!-- A volunteer''s dilemma: somebody must stay and wind, and everybody hopes it is somebody else. -->
<room title="The Dumbwaiter" tags="kitchen, clockwork, giant" picture="lift">
  <intro>
    The only way out of the giant''s pantry is a dumbwaiter, and the cook is on the stairs. It will
    not go up unless somebody stays behind to wind the handle, and then climbs the rope.
  </intro>

  <choice id="wind" label="Stay and wind the handle" hint="It hurts. One winder is enough"/>
  <choice id="ride" label="Get in and look ready" hint="Fine, so long as somebody winds"/>
  <choice id="ham" label="Get in, with a very large ham" hint="Worth gold. Two hams is too many"/>
  <choice id="wedge" label="Rig the handle with a rolling pin" hint="Might do instead of a winder">
    <if trait="intelligence" atLeast="13"/>
  </choice>
  <choice id="jar" label="Hide in a jar until it is over" hint="You have had the practice">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="jar"/>
    <text>{jar} {jar|spends|spend} the next ten minutes labelled PICKLES.</text>
    <change who="jar" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="ham" atLeast="2"/>
    <text>
      The rope considers the hams, and resigns. Down it all comes. {ham} {ham|lands|land} underneath
      them.
    </text>
    <change who="ham" stat="health" by="-2"/>
    <change who="not:jar" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="ham"/>
    <text>{ham} climbs in with a ham that will fetch good money, if it ever gets upstairs.</text>
  </resolution>
  <resolution id="rigged" outcome="success">
    <if chose="wedge"/>
    <roll who="wedge" trait="intelligence" dc="13"/>
    <text>{roller} gives the rolling pin a tap, and up you all go, like soup.</text>
    <change who="ham" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="wedge"/>
    <if told="rigged" not="true"/>
    <text>{roller} rigs the handle with a rolling pin. It rolls.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="wind"/>
    <text>{wind} {wind|winds|wind}, and {wind|is|are} halfway up the rope when the ladle arrives.</text>
    <change who="wind" stat="health" by="-3"/>
    <change who="ham" stat="gold" by="4"/>
    <award who="first:wind" quirk="Left Holding the Handle"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The dumbwaiter stays exactly where it is. The cook opens the hatch, and is delighted. Out
      comes the ladle.
    </text>
    <change who="ride" stat="health" by="-3"/>
    <change who="ham" stat="health" by="-4"/>
    <change who="wedge" stat="health" by="-4"/>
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
insert into "documents" values ('05ce386773d2deedd02ef94d098112c2', '<!-- A shared pot: whatever goes in feeds everybody, including those who only brought a bowl. -->
<room title="The Stockpot" tags="kitchen, giant, rest" picture="pot">
  <intro>
    Under the giant''s stove, the mice run a soup kitchen. Everybody gets the same bowlful, whatever
    they put in. So far it is hot water. The head mouse has a darning needle, and views on
    scroungers.
  </intro>

  <choice id="fetch" label="Fetch a dumpling off the hot stove" hint="Burns you. Each dumpling heals everyone"/>
  <choice id="bowl" label="Hold out your bowl" hint="Free, so long as somebody adds food"/>
  <choice id="boot" label="Sell the mice your boot as beef" hint="Worth gold, if two real ingredients hide it"/>
  <choice id="bacon" label="Buy bacon for the pot" hint="Costs 4 gold. A real ingredient, and mildly healing">
    <if stat="gold" atLeast="4"/>
  </choice>

  <resolution>
    <if chose="fetch"/>
    <text>
      {fetch} {fetch|crosses|cross} the hotplate for {fetch|a dumpling|dumplings}, in a series of
      short screams.
    </text>
    <change who="fetch" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="bacon"/>
    <text>
      {bacon} {bacon|buys|buy} a rasher the size of a doormat. The smell alone does you good.
    </text>
    <change who="bacon" stat="gold" by="-4"/>
    <change who="party" stat="health" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="boot" atLeast="2"/>
    <text>
      One boot might be beef. {boot} have each supplied one. The mice make you all finish it, laces
      included.
    </text>
    <change who="party" stat="health" by="-3"/>
    <award who="boot" quirk="Tastes of Feet"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="boot"/>
    <if chose="fetch bacon" atMost="1"/>
    <text>
      The soup is so thin that the head mouse can read the boot size. {boot} {boot|is|are} found
      hopping. Out comes the needle, and it goes all round the table.
    </text>
    <change who="boot" stat="health" by="-4"/>
    <change who="not:boot" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="boot"/>
    <text>
      {boot} {boot|is|are} paid for the beef. Everyone agrees that it has a lovely tongue.
    </text>
    <change who="boot" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fetch"/>
    <text>
      The dumplings swell. The ladle goes round, and is exactly as kind to the idle as to the
      singed.
    </text>
    <change who="party" stat="health" by="1" per="fetch"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bacon"/>
    <text>It is bacon in hot water. The mice call it broth, and see you to the door.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      {bowl} {bowl|holds|hold} out {bowl|a bowl|their bowls}, and {bowl|asks|ask} if it will be
      long. The head mouse explains her views, with the needle.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
');
insert into "documents" values ('c42c4e7cee7924b0c7314c5a41f1816e', '<!-- A scapegoat: two fingers convict a friend, but one finger convicts its owner. -->
<room title="Who Ate the Pie" tags="kitchen, giant, court" picture="pie">
  <intro>
    The giant''s pie has a tunnel in it, just your size. “Give me one name,” he says, “or I flick the
    lot of you.” He peers at {richest}, who looks prosperous. He peers at {healthiest}, who looks
    well fed.
  </intro>

  <choice id="rich" label="Point at the richest" hint="Two fingers convict, and share the fine. One is telling tales"/>
  <choice id="fed" label="Point at the healthiest" hint="Two fingers convict. One is telling tales"/>
  <choice id="own" label="Confess" hint="It hurts, but it settles the matter. One confession is plenty"/>
  <choice id="dog" label="Blame the dog" hint="A long shot on Charisma, if no name sticks"/>
  <choice id="sniff" label="Ask what that smell is" hint="It was a cheese pie. One accuser is enough, given the Wisdom">
    <if who="others" quirk="Smells of Cheese"/>
  </choice>

  <resolution id="smelt" outcome="success">
    <if chose="sniff"/>
    <if who="party" quirk="Smells of Cheese"/>
    <roll who="sniff" trait="wisdom" dc="9"/>
    <text>
      “Can anyone smell cheese?” {sniff|asks|ask} {sniff}. The great nose swings round to {found}.
      It was a different cheese, but there is no appeal, and the tip-off is paid for.
    </text>
    <change who="found" stat="health" by="-5"/>
    <change who="sniff" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="sniff"/>
    <if who="party" quirk="Smells of Cheese"/>
    <if told="smelt" not="true"/>
    <text>{roller} sniffs about for cheese, but has a cold.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="own" atLeast="2"/>
    <text>
      {own} each claim to have acted alone. The giant is so moved by this loyalty that he lets you
      all be flicked together.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="own"/>
    <text>
      “It was me,” says {own}, who has never seen the pie before. The giant respects honesty, and
      uses his little finger.
    </text>
    <change who="own" stat="health" by="-4"/>
    <award who="own" quirk="Took the Pie Rap"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="rich" exactly="2"/>
    <if chose="fed" exactly="2"/>
    <text>
      {rich} say it was the rich one. {fed} say it was the well-fed one. The giant was promised an
      easy question. He flicks along the row.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="rich" atLeast="2"/>
    <text>
      {rich} point. The fingers settle on {richest}, who is shaken by the ankles over the sink. The
      witnesses pick up what falls out.
    </text>
    <change who="richest" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-4"/>
    <change who="rich" stat="gold" by="4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fed" atLeast="2"/>
    <text>
      {fed} point. The fingers settle on {healthiest}, who chooses this moment to burp. It is a long
      way to the far wall.
    </text>
    <change who="healthiest" stat="health" by="-5"/>
  </resolution>
  <resolution id="blamed" outcome="success">
    <if chose="dog"/>
    <roll who="dog" trait="charisma" dc="16"/>
    <text>
      {roller} describes the dog so movingly that the giant goes off to scold it. He has never owned
      a dog.
    </text>
  </resolution>
  <resolution>
    <if chose="dog"/>
    <if told="blamed" not="true"/>
    <text>{roller} blames the dog. The giant has a cat.</text>
  </resolution>
  <resolution>
    <if chose="rich"/>
    <text>
      {rich} mutters that money talks, and looks round for support. “Telltale,” says the giant, with
      a poke.
    </text>
    <change who="rich" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="fed"/>
    <text>{fed} points at a waistline. It is a lonely finger, and the giant bends it.</text>
    <change who="fed" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No name sticks. The giant lines you up along the edge of the table, and shuts one eye. Flick.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
');
insert into "documents" values ('efc0a86c92142e3d6933c96ff15d48b1', 'The Night That Captain Flannel Went Missing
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
your Person,person,human,owner,woman,her face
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
insert into "rooms" values ('anything-to-declare', NULL, NULL, 'd888f532fa46b2c72184478789e32873', NULL, 'parrot', 'Anything to Declare', 'The goblin king''s customs officer is a parrot. Cheese is forbidden beyond this jetty, and so fetches a wonderful price. Somebody has left a crate of it open beside the queue. A notice offers rewards for information.', '["sea","court","law"]', '2026-12-25T15:42:18.280Z', 1, 1, 0, 0, 1, 2048004317, 0, 0, 0, 0, 0.48, 1.6091666666666669, 3.0);
insert into "rooms" values ('doctor-pincers', NULL, NULL, 'c59a51b1564490465513070cbef86584', NULL, 'crab', 'Doctor Pincers', 'The ship''s surgeon is a crab, with a certificate and very clean claws. The surgery is in the bottom of a wreck, and quite dark. “I can work without the lamp,” says the doctor. “I often have.”', '["sea","rest"]', '2026-12-25T15:42:18.285Z', 1, 1, 0, 0, 1, 679896911, 0, 0, 0, 0, 0.76, -0.1275, 3.0);
insert into "rooms" values ('lot-nine', NULL, NULL, 'da85e715e7928b148f740d01ca5a672f', NULL, 'shop', 'Lot Nine', 'Lot Nine is the inventor''s walking sofa, with gold down the cushions. It is the only safe way out through the market. Goblin rules: every bid is kept, win or lose, and a tie at the top means no sale.', '["court","clockwork","market"]', '2026-12-25T15:42:18.291Z', 1, 1, 0, 0, 1, 1416967177, 0, 0, 0, 0, 0.79, 1.6158333333333332, 3.0);
insert into "rooms" values ('separate-bills', NULL, NULL, '4f9c6e1057e792fe421b83a658613496', NULL, 'goose', 'Separate Bills', 'The Gilded Trough is the best restaurant in the goblin court, and does not do separate bills. Whatever is ordered, everybody pays the same. The head waiter has a napkin over one arm, and a club under the napkin.', '["court","kitchen","rest"]', '2026-12-25T15:42:18.300Z', 1, 1, 0, 0, 1, 466753923, 0, 0, 0, 0, 0.78, 0.21249999999999997, 3.0);
insert into "rooms" values ('the-chopping-board', NULL, NULL, '82fac8f882f343bf3e5ac58af2a2322a', NULL, 'cleaver', 'The Chopping Board', 'You are lying in a row of carrots. The cleaver is working its way along. The kitchen rats have put up a purse for whoever moves last, and will only show you the way out if they get some sport.', '["kitchen","giant","dare"]', '2026-12-25T15:42:18.305Z', 1, 1, 0, 0, 1, 1492653988, 0, 0, 0, 0, 0.56, 1.7091666666666669, 3.0);
insert into "rooms" values ('the-dumbwaiter', NULL, NULL, '862300a94cbe914da596d8e76b6a710b', NULL, 'lift', 'The Dumbwaiter', 'The only way out of the giant''s pantry is a dumbwaiter, and the cook is on the stairs. It will not go up unless somebody stays behind to wind the handle, and then climbs the rope.', '["kitchen","clockwork","giant"]', '2026-12-25T15:42:18.312Z', 1, 1, 0, 0, 1, 1813932921, 0, 0, 0, 0, 0.65, 1.7200000000000002, 3.0);
insert into "rooms" values ('the-evidence', NULL, NULL, 'b5b2fc2fcafc6d578c597d9fa0575cbd', NULL, 'gavel', 'The Evidence', 'You are charged with Running Away, Hiding, and Looking as if You Might. The prosecution has been following you since the entrance, with a notebook. The judge''s hammer is on a very long handle.', '["court","law"]', '2026-12-25T15:42:18.313Z', 1, 1, 0, 0, 1, 1731302894, 0, 0, 0, 0, 0.39, 2.2483333333333335, 3.0);
insert into "rooms" values ('the-stockpot', NULL, NULL, '05ce386773d2deedd02ef94d098112c2', NULL, 'pot', 'The Stockpot', 'Under the giant''s stove, the mice run a soup kitchen. Everybody gets the same bowlful, whatever they put in. So far it is hot water. The head mouse has a darning needle, and views on scroungers.', '["kitchen","giant","rest"]', '2026-12-25T15:42:18.335Z', 1, 1, 0, 0, 1, 1440387165, 0, 0, 0, 0, 0.54, 1.025, 3.0);
insert into "rooms" values ('who-ate-the-pie', NULL, NULL, 'c42c4e7cee7924b0c7314c5a41f1816e', NULL, 'pie', 'Who Ate the Pie', 'The giant''s pie has a tunnel in it, just your size. “Give me one name,” he says, “or I flick the lot of you.” He peers at somebody, who looks prosperous. He peers at somebody, who looks well fed.', '["kitchen","giant","court"]', '2026-12-25T15:42:18.340Z', 1, 1, 0, 0, 1, 1790847285, 0, 0, 0, 0, 0.72, 1.6966666666666668, 3.0);
insert into "rooms" values ('the-old-door', '20a02fd1f926fb575e5f', NULL, '4ea902f2b6e9538aae5676ac3f26c019', NULL, NULL, 'The Old Door', 'A door.', '["trial"]', '2026-12-25T15:42:19.674Z', 0, 1, 0, 0, 1, 1385269241, 0, 0, 0, 0, 0.66, 0.0, 3.0);
insert into "room_tags" values ('anything-to-declare', 'sea', 2048004317, '2026-12-25T15:42:18.280Z');
insert into "room_tags" values ('anything-to-declare', 'court', 2048004317, '2026-12-25T15:42:18.280Z');
insert into "room_tags" values ('anything-to-declare', 'law', 2048004317, '2026-12-25T15:42:18.280Z');
insert into "room_tags" values ('doctor-pincers', 'sea', 679896911, '2026-12-25T15:42:18.285Z');
insert into "room_tags" values ('doctor-pincers', 'rest', 679896911, '2026-12-25T15:42:18.285Z');
insert into "room_tags" values ('lot-nine', 'court', 1416967177, '2026-12-25T15:42:18.291Z');
insert into "room_tags" values ('lot-nine', 'clockwork', 1416967177, '2026-12-25T15:42:18.291Z');
insert into "room_tags" values ('lot-nine', 'market', 1416967177, '2026-12-25T15:42:18.291Z');
insert into "room_tags" values ('separate-bills', 'court', 466753923, '2026-12-25T15:42:18.300Z');
insert into "room_tags" values ('separate-bills', 'kitchen', 466753923, '2026-12-25T15:42:18.300Z');
insert into "room_tags" values ('separate-bills', 'rest', 466753923, '2026-12-25T15:42:18.300Z');
insert into "room_tags" values ('the-chopping-board', 'kitchen', 1492653988, '2026-12-25T15:42:18.305Z');
insert into "room_tags" values ('the-chopping-board', 'giant', 1492653988, '2026-12-25T15:42:18.305Z');
insert into "room_tags" values ('the-chopping-board', 'dare', 1492653988, '2026-12-25T15:42:18.305Z');
insert into "room_tags" values ('the-dumbwaiter', 'kitchen', 1813932921, '2026-12-25T15:42:18.312Z');
insert into "room_tags" values ('the-dumbwaiter', 'clockwork', 1813932921, '2026-12-25T15:42:18.312Z');
insert into "room_tags" values ('the-dumbwaiter', 'giant', 1813932921, '2026-12-25T15:42:18.312Z');
insert into "room_tags" values ('the-evidence', 'court', 1731302894, '2026-12-25T15:42:18.313Z');
insert into "room_tags" values ('the-evidence', 'law', 1731302894, '2026-12-25T15:42:18.313Z');
insert into "room_tags" values ('the-stockpot', 'kitchen', 1440387165, '2026-12-25T15:42:18.335Z');
insert into "room_tags" values ('the-stockpot', 'giant', 1440387165, '2026-12-25T15:42:18.335Z');
insert into "room_tags" values ('the-stockpot', 'rest', 1440387165, '2026-12-25T15:42:18.335Z');
insert into "room_tags" values ('who-ate-the-pie', 'kitchen', 1790847285, '2026-12-25T15:42:18.340Z');
insert into "room_tags" values ('who-ate-the-pie', 'giant', 1790847285, '2026-12-25T15:42:18.340Z');
insert into "room_tags" values ('who-ate-the-pie', 'court', 1790847285, '2026-12-25T15:42:18.340Z');
insert into "room_tags" values ('the-old-door', 'trial', 1385269241, '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('anything-to-declare', 'a', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'an', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'any', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'anyt', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'anyth', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'anythi', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'anythin', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'anything', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 't', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'to', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'd', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'de', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'dec', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'decl', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'decla', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'declar', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'declare', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 's', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'se', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'sea', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'c', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'co', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'cou', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'cour', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'court', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'l', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'la', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'law', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'the', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'goblin', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'kings', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'customs', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'officer', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'is', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'parrot', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'cheese', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'forbidden', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'beyond', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'this', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'jetty', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'and', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'so', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'fetches', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'wonderful', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'price', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'somebody', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'has', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'left', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'crate', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'of', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'it', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'open', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'beside', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'queue', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'notice', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'offers', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'rewards', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'for', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('anything-to-declare', 'information', '2026-12-25T15:42:18.280Z');
insert into "room_words" values ('doctor-pincers', 'd', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'do', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'doc', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'doct', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'docto', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'doctor', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'p', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'pi', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'pin', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'pinc', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'pince', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'pincer', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'pincers', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 's', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'se', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'sea', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'r', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 're', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'res', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'rest', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'the', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'ships', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'surgeon', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'is', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'a', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'crab', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'with', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'certificate', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'and', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'very', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'clean', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'claws', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'surgery', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'in', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'bottom', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'of', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'wreck', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'quite', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'dark', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'i', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'can', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'work', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'without', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'lamp', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'says', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'often', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('doctor-pincers', 'have', '2026-12-25T15:42:18.285Z');
insert into "room_words" values ('lot-nine', 'l', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'lo', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'lot', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'n', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'ni', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'nin', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'nine', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'c', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'co', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'cou', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'cour', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'court', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'cl', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'clo', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'cloc', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'clock', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'clockw', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'clockwo', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'clockwor', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'clockwork', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'm', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'ma', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'mar', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'mark', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'marke', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'market', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'is', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'the', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'inventors', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'walking', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'sofa', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'with', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'gold', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'down', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'cushions', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'it', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'only', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'safe', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'way', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'out', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'through', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'goblin', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'rules', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'every', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'bid', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'kept', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'win', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'or', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'lose', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'and', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'a', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'tie', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'at', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'top', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'means', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'no', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('lot-nine', 'sale', '2026-12-25T15:42:18.291Z');
insert into "room_words" values ('separate-bills', 's', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'se', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'sep', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'sepa', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'separ', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'separa', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'separat', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'separate', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'b', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'bi', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'bil', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'bill', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'bills', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'c', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'co', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'cou', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'cour', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'court', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'k', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'ki', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'kit', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'kitc', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'kitch', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'kitche', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'kitchen', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'r', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 're', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'res', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'rest', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'the', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'gilded', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'trough', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'is', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'best', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'restaurant', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'in', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'goblin', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'and', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'does', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'not', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'do', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'whatever', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'ordered', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'everybody', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'pays', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'same', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'head', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'waiter', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'has', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'a', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'napkin', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'over', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'one', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'arm', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'club', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('separate-bills', 'under', '2026-12-25T15:42:18.300Z');
insert into "room_words" values ('the-chopping-board', 't', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'th', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'the', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'c', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'ch', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'cho', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'chop', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'chopp', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'choppi', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'choppin', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'chopping', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'b', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'bo', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'boa', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'boar', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'board', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'k', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'ki', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'kit', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'kitc', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'kitch', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'kitche', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'kitchen', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'g', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'gi', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'gia', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'gian', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'giant', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'd', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'da', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'dar', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'dare', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'you', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'are', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'lying', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'in', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'a', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'row', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'of', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'carrots', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'cleaver', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'is', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'working', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'its', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'way', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'along', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'rats', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'have', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'put', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'up', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'purse', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'for', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'whoever', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'moves', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'last', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'and', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'will', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'only', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'show', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'out', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'if', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'they', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'get', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'some', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-chopping-board', 'sport', '2026-12-25T15:42:18.305Z');
insert into "room_words" values ('the-dumbwaiter', 't', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'th', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'the', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'd', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'du', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dum', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dumb', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dumbw', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dumbwa', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dumbwai', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dumbwait', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dumbwaite', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'dumbwaiter', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'k', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'ki', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'kit', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'kitc', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'kitch', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'kitche', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'kitchen', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'c', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'cl', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'clo', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'cloc', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'clock', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'clockw', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'clockwo', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'clockwor', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'clockwork', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'g', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'gi', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'gia', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'gian', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'giant', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'only', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'way', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'out', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'of', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'giants', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'pantry', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'is', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'a', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'and', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'cook', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'on', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'stairs', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'it', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'will', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'not', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'go', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'up', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'unless', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'somebody', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'stays', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'behind', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'to', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'wind', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'handle', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'then', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'climbs', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-dumbwaiter', 'rope', '2026-12-25T15:42:18.312Z');
insert into "room_words" values ('the-evidence', 't', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'th', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'the', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'e', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'ev', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'evi', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'evid', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'evide', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'eviden', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'evidenc', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'evidence', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'c', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'co', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'cou', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'cour', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'court', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'l', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'la', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'law', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'you', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'are', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'charged', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'with', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'running', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'away', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'hiding', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'and', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'looking', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'as', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'if', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'might', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'prosecution', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'has', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'been', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'following', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'since', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'entrance', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'a', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'notebook', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'judges', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'hammer', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'is', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'on', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'very', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'long', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-evidence', 'handle', '2026-12-25T15:42:18.313Z');
insert into "room_words" values ('the-stockpot', 't', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'th', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'the', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 's', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'st', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'sto', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'stoc', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'stock', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'stockp', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'stockpo', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'stockpot', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'k', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'ki', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'kit', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'kitc', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'kitch', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'kitche', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'kitchen', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'g', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'gi', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'gia', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'gian', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'giant', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'r', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 're', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'res', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'rest', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'under', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'giants', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'stove', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'mice', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'run', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'a', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'soup', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'everybody', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'gets', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'same', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'bowlful', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'whatever', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'they', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'put', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'in', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'so', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'far', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'it', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'is', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'hot', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'water', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'head', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'mouse', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'has', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'darning', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'needle', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'and', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'views', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'on', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('the-stockpot', 'scroungers', '2026-12-25T15:42:18.335Z');
insert into "room_words" values ('who-ate-the-pie', 'w', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'wh', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'who', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'a', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'at', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'ate', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 't', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'th', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'the', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'p', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'pi', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'pie', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'k', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'ki', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'kit', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'kitc', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'kitch', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'kitche', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'kitchen', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'g', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'gi', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'gia', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'gian', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'giant', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'c', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'co', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'cou', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'cour', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'court', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'giants', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'has', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'tunnel', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'in', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'it', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'just', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'your', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'size', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'give', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'me', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'one', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'name', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'he', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'says', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'or', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'i', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'flick', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'lot', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'of', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'you', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'peers', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'somebody', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'looks', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'prosperous', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'well', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('who-ate-the-pie', 'fed', '2026-12-25T15:42:18.340Z');
insert into "room_words" values ('the-old-door', 't', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'th', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'the', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'o', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'ol', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'old', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'd', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'do', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'doo', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'door', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'tr', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'tri', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'tria', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'trial', '2026-12-25T15:42:19.674Z');
insert into "room_words" values ('the-old-door', 'a', '2026-12-25T15:42:19.674Z');
insert into "runs" values ('20a02fd1f926fb575e5f', '3467525c0e0f78f7c7f2', 'training', 'Technically Alive', '2026-12-25T15:42:20.653Z', 1, 410, 1, 0);
insert into "bests" values ('20a02fd1f926fb575e5f', 'training', '', 'Technically Alive', '2026-12-25T15:42:20.653Z', 410);
insert into "worlds" values ('cat', NULL, 'efc0a86c92142e3d6933c96ff15d48b1', '{"title":"The Night That Captain Flannel Went Missing","rooms":36,"items":40,"exits":73,"warnings":[],"solution":{"status":"winnable","commands":["go south","go down","go north","go west","push laundry basket","go east","knock mug","take teaspoon","go south","take bike lamp","go east","knock fruit bowl","take grape","go west","go up","go south","give grape to hamster","go north","go west","go up","take lantern","sleep","drop lantern","go down","go east","go down","go north","eat from food bowl","sleep","turn on bike lamp","go west","go down","go north","dig heap of coal","take collar","go south","go up","go east","unlock cat flap","go north","go north","give teaspoon to magpie","go east","sniff catnip plant","go east","go east","unlock shed door","go east","go north","take strawberry","go south","go west","go west","go south","go south","eat from food bowl","go north","go north","go north","give strawberry to tortoise","go north","go north","go north","go east","sniff cardboard box","go west","go south","go south","go east","knock dustbin","take fish head","go west","go west","give fish head to the Admiral","go east","go north","go east","go up","drop sausage","sleep","go east","go north","take Captain Flannel","drop Captain Flannel","go south","go west","go west","go north","eat from saucer","drop bike lamp","go east","sleep","go west","go south","go east","go east","go north","take Captain Flannel","go south","go south","go southwest","go east","go south","go south","go south","go up","go west","give Captain Flannel to your Person"]}}', '2026-12-25T15:42:18.348Z');
insert into "worlds" values ('c9ba8b30ca210fd54354', '20a02fd1f926fb575e5f', '0f200046460f9c832415e3ee7077ee31', '{"title":"A Test","rooms":2,"items":1,"exits":2,"warnings":[],"solution":{"status":"winnable","commands":["lick orb"]}}', '2026-12-25T15:42:20.385Z');
insert into "announcers" values ('8a7ccca7bb532ccba7f5', 47);
commit;
