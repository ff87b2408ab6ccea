pragma foreign_keys = off;
BEGIN TRANSACTION;
CREATE TABLE announcers (sender text primary key, count integer not null);
INSERT INTO "announcers" VALUES('8ffe0613e6d60665f667',14);
CREATE TABLE bests (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    day text not null,
    rank text not null,
    ended_at text not null,
    score integer not null,
    primary key (player_id, game, day)
  );
CREATE TABLE daily_seeds (day text primary key, seed text not null);
CREATE TABLE daily_tries (
    player_id text not null references players (id) on delete cascade,
    game text not null,
    day text not null,
    ranked_session text,
    primary key (player_id, game, day)
  );
CREATE TABLE documents (hash text primary key, text text not null);
INSERT INTO "documents" VALUES('1c39ce3c17cfba2b702e637425e09e07','A Test
Group Bork v2.0
===
Items:
kipper 2
eat[Win]:Gone.
---
===
Rooms:
Larder
Contents: kipper
Cold.
---
===');
INSERT INTO "documents" VALUES('d671ae88c63350c93b41ed9f2c8514da','A Test
Group Bork v2.0
===
Items:
kipper
2
eat[Win]:Gone.
---
===
Rooms:
Yard[Light]
Wet.
---
Passage[Dark]
Narrow.
---
Larder
light
Contents: kipper
Cold.
---
===
Exits:
Yard
n
Passage
---
Passage[Dark]
n
Larder
---
===');
INSERT INTO "documents" VALUES('0d1d93a735d9d13a83b576c74da1d0c4','A Test
Group Bork v2.0
===
Items:
kipper
2
eat[Win]:Gone.
---
===
Rooms:
Yard
Wet.
---
Larder
Contents: kipper
Cold.
---
Shed
Dry.
---
===
Exits:
Yard
e:false
Larder
---
Yard
s:true
Shed
---
===');
INSERT INTO "documents" VALUES('d1ac708564527c6c2856a001b6221b9e','A Test
Group Bork v2.0
===
Items:
pin
1
---
kipper
2
eat[Win]:Gone.
---
===
Rooms:
Yard
Contents: pin
Wet.
---
Larder
Contents: kipper
Cold.
---
===
Exits:
Yard
n
Larder:locked:grille:pin
---
===');
INSERT INTO "documents" VALUES('ecfcebc7ade976e868f88f5c5729a708','A Test
Group Bork v2.0
===
Items:
pin
1
---
kipper
2
eat[Win]:Gone.
---
===
Rooms:
Yard
Contents: pin
Wet.
---
Larder
Contents: kipper
Cold.
---
===
Exits:
Yard
n
Larder
pin
---
===');
INSERT INTO "documents" VALUES('d9e5777cdccdfb510ed9a1bc14ee2686','A Test
Group Bork v2.0
===
Items:
pin
1
use[Unlock(Yard~n)]:Click.
---
wire
1
use[Unlock(e Back Passage)]:Clack.
---
card
1
swipe[Unlock]:Beep.
---
kipper
2
eat[Win]:Gone.
---
===
Rooms:
Yard
Contents: pin,wire,card
Wet.
---
Back Passage
Narrow.
---
Scullery
Damp.
---
Larder
Contents: kipper
Cold.
---
===
Exits:
Yard
n
Back Passage
isLocked=true
---
Back Passage
e
Scullery
isLocked=true
---
Scullery
n
Larder
isLocked=true
---
===');
INSERT INTO "documents" VALUES('7c2415ac5692824cfb45e10c02ed8925','A Test
Group Bork v2.0
===
Items:
kipper
2
eat[Win]:Gone.
---
rind
1
---
===
NPCs:
Cook
default:Wipe your feet.
supper:Kippers, if any are left.
---
Crow
Yard
1
Inventory: rind
A crow like a wet umbrella.
---
===
Rooms:
Larder
Contents: kipper
NPC: Cook
Cold.
---
Yard
Wet.
---
===
Exits:
Larder
s
Yard
---
Yard
n
Larder
---
===');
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
INSERT INTO "entries" VALUES('3505303ed317795798be',1,5,'[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Larder","dark":false,"safe":true,"exits":[],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Larder","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Pip","room":"Larder","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["Larder"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Larder","patch":{"room":"Larder","dark":false,"safe":true,"exits":[],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Larder","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"Cold."},{"seq":5,"turn":0,"type":"exits","text":"You see no way out."}]','{}','[]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('3505303ed317795798be',2,7,'[{"seq":6,"turn":1,"type":"choice","text":"take all","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":7,"turn":1,"type":"refusal","text":"There is nothing here to take."}]','{}','[{"seat":0,"choice":"command","text":"take all"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('3505303ed317795798be',3,11,'[{"seq":8,"turn":2,"type":"choice","text":"look","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":9,"turn":2,"type":"scene","text":"Larder","patch":{"room":"Larder","dark":false,"safe":true,"exits":[],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Larder","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]}}},{"seq":10,"turn":2,"type":"narration","text":"Cold."},{"seq":11,"turn":2,"type":"exits","text":"You see no way out."}]','{}','[{"seat":0,"choice":"command","text":"look"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('402ddf7e2ee4333efd53',1,5,'[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Yard[Light]","dark":false,"safe":true,"exits":[],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard[Light]","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Pip","room":"Yard[Light]","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["Yard[Light]"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Yard[Light]","patch":{"room":"Yard[Light]","dark":false,"safe":true,"exits":[],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard[Light]","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"Wet."},{"seq":5,"turn":0,"type":"exits","text":"You see no way out."}]','{}','[]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('402ddf7e2ee4333efd53',2,7,'[{"seq":6,"turn":1,"type":"choice","text":"take all","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":7,"turn":1,"type":"refusal","text":"There is nothing here to take."}]','{}','[{"seat":0,"choice":"command","text":"take all"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('402ddf7e2ee4333efd53',3,11,'[{"seq":8,"turn":2,"type":"choice","text":"look","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":9,"turn":2,"type":"scene","text":"Yard[Light]","patch":{"room":"Yard[Light]","dark":false,"safe":true,"exits":[],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard[Light]","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]}}},{"seq":10,"turn":2,"type":"narration","text":"Wet."},{"seq":11,"turn":2,"type":"exits","text":"You see no way out."}]','{}','[{"seat":0,"choice":"command","text":"look"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('3a2734b3f19d01be00b5',1,5,'[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Yard","dark":false,"safe":true,"exits":[{"direction":"e false","to":null,"locked":false},{"direction":"s true","to":null,"locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"e false"},{"direction":"s true"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Pip","room":"Yard","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["e false","s true","Yard"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[{"direction":"e false","to":null,"locked":false},{"direction":"s true","to":null,"locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"e false"},{"direction":"s true"}],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"Wet."},{"seq":5,"turn":0,"type":"exits","text":"Ways out: e false, s true."}]','{}','[]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('3a2734b3f19d01be00b5',2,7,'[{"seq":6,"turn":1,"type":"choice","text":"take all","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":7,"turn":1,"type":"refusal","text":"There is nothing here to take."}]','{}','[{"seat":0,"choice":"command","text":"take all"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('3a2734b3f19d01be00b5',3,11,'[{"seq":8,"turn":2,"type":"choice","text":"look","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":9,"turn":2,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[{"direction":"e false","to":null,"locked":false},{"direction":"s true","to":null,"locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"e false"},{"direction":"s true"}],"here":true}]}}},{"seq":10,"turn":2,"type":"narration","text":"Wet."},{"seq":11,"turn":2,"type":"exits","text":"Ways out: e false, s true."}]','{}','[{"seat":0,"choice":"command","text":"look"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('037de315728d9718980f',1,6,'[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Yard","dark":false,"safe":true,"exits":[],"things":["pin"],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Pip","room":"Yard","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["pin","Yard"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[],"things":["pin"],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"Wet."},{"seq":5,"turn":0,"type":"narration","text":"You see a pin."},{"seq":6,"turn":0,"type":"exits","text":"You see no way out."}]','{}','[]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('037de315728d9718980f',2,8,'[{"seq":7,"turn":1,"type":"choice","text":"take all","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":8,"turn":1,"type":"narration","text":"You take the pin."}]','{}','[{"seat":0,"choice":"command","text":"take all"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('037de315728d9718980f',3,12,'[{"seq":9,"turn":2,"type":"choice","text":"look","seat":0,"patch":{"inventory":["pin"],"weight":1,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":10,"turn":2,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[],"here":true}]}}},{"seq":11,"turn":2,"type":"narration","text":"Wet."},{"seq":12,"turn":2,"type":"exits","text":"You see no way out."}]','{}','[{"seat":0,"choice":"command","text":"look"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('677ccaa6c37fbab885f0',1,6,'[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Yard","dark":false,"safe":true,"exits":[{"direction":"north","to":null,"locked":false}],"things":["pin"],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"north"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Pip","room":"Yard","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["pin","north","Yard"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[{"direction":"north","to":null,"locked":false}],"things":["pin"],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"north"}],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"Wet."},{"seq":5,"turn":0,"type":"narration","text":"You see a pin."},{"seq":6,"turn":0,"type":"exits","text":"Ways out: north."}]','{}','[]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('677ccaa6c37fbab885f0',2,8,'[{"seq":7,"turn":1,"type":"choice","text":"take all","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":8,"turn":1,"type":"narration","text":"You take the pin."}]','{}','[{"seat":0,"choice":"command","text":"take all"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('677ccaa6c37fbab885f0',3,12,'[{"seq":9,"turn":2,"type":"choice","text":"look","seat":0,"patch":{"inventory":["pin"],"weight":1,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":10,"turn":2,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[{"direction":"north","to":null,"locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"north"}],"here":true}]}}},{"seq":11,"turn":2,"type":"narration","text":"Wet."},{"seq":12,"turn":2,"type":"exits","text":"Ways out: north."}]','{}','[{"seat":0,"choice":"command","text":"look"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('68c245a8a9f86abe5276',1,6,'[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Yard","dark":false,"safe":true,"exits":[{"direction":"north","to":null,"locked":true}],"things":["pin","wire","card"],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"north","locked":true}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Pip","room":"Yard","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["pin","wire","card","north door","north","Yard"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[{"direction":"north","to":null,"locked":true}],"things":["pin","wire","card"],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"north","locked":true}],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"Wet."},{"seq":5,"turn":0,"type":"narration","text":"You see a pin, a wire and a card."},{"seq":6,"turn":0,"type":"exits","text":"Ways out: north (door, shut)."}]','{}','[]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('68c245a8a9f86abe5276',2,10,'[{"seq":7,"turn":1,"type":"choice","text":"take all","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":8,"turn":1,"type":"narration","text":"You take the pin."},{"seq":9,"turn":1,"type":"narration","text":"You take the wire."},{"seq":10,"turn":1,"type":"narration","text":"You take the card."}]','{}','[{"seat":0,"choice":"command","text":"take all"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('68c245a8a9f86abe5276',3,14,'[{"seq":11,"turn":2,"type":"choice","text":"look","seat":0,"patch":{"inventory":["pin","wire","card"],"weight":3,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":12,"turn":2,"type":"scene","text":"Yard","patch":{"room":"Yard","dark":false,"safe":true,"exits":[{"direction":"north","to":null,"locked":true}],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Yard","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"north","locked":true}],"here":true}]}}},{"seq":13,"turn":2,"type":"narration","text":"Wet."},{"seq":14,"turn":2,"type":"exits","text":"Ways out: north (door, shut)."}]','{}','[{"seat":0,"choice":"command","text":"look"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('7896e5962696d6e50875',1,6,'[{"seq":1,"turn":0,"type":"scene","text":"A Test","patch":{"title":"A Test","room":"Larder","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":["kipper"],"characters":[],"map":{"rooms":[{"id":0,"name":"Larder","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]},"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten","limits":{"hunger":100,"fatigue":150,"damage":100},"needs":false,"cats":[{"name":"Pip","room":"Larder","dead":false}],"verbs":["look","examine","take","drop","inventory","go","go to","give","talk to","unlock","open","use","eat","drink","sleep","fight","turn on","turn off","knock","scratch","sniff","search","push","climb","play with","meow","purr","hiss","groom","wait","health","score","map","exits","help","hint","again","undo","save","restore","verbose"],"nouns":["kipper","south","Larder"]}},{"seq":2,"turn":0,"type":"hint","text":"Type what you want to do, or \"help\"."},{"seq":3,"turn":0,"type":"scene","text":"Larder","patch":{"room":"Larder","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":["kipper"],"characters":[],"map":{"rooms":[{"id":0,"name":"Larder","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]}}},{"seq":4,"turn":0,"type":"narration","text":"Cold."},{"seq":5,"turn":0,"type":"narration","text":"You see a kipper."},{"seq":6,"turn":0,"type":"exits","text":"Ways out: south."}]','{}','[]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('7896e5962696d6e50875',2,8,'[{"seq":7,"turn":1,"type":"choice","text":"take all","seat":0,"patch":{"inventory":[],"weight":0,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":8,"turn":1,"type":"narration","text":"You take the kipper."}]','{}','[{"seat":0,"choice":"command","text":"take all"}]',NULL,NULL,NULL);
INSERT INTO "entries" VALUES('7896e5962696d6e50875',3,12,'[{"seq":9,"turn":2,"type":"choice","text":"look","seat":0,"patch":{"inventory":["kipper"],"weight":2,"hunger":0,"fatigue":0,"damage":0,"score":0,"rank":"Kitten"}},{"seq":10,"turn":2,"type":"scene","text":"Larder","patch":{"room":"Larder","dark":false,"safe":true,"exits":[{"direction":"south","to":null,"locked":false}],"things":[],"characters":[],"map":{"rooms":[{"id":0,"name":"Larder","x":0,"y":0,"level":0,"safe":true,"exits":[{"direction":"south"}],"here":true}]}}},{"seq":11,"turn":2,"type":"narration","text":"Cold."},{"seq":12,"turn":2,"type":"exits","text":"Ways out: south."}]','{}','[{"seat":0,"choice":"command","text":"look"}]',NULL,NULL,NULL);
CREATE TABLE happenings (
    id text primary key,
    player_id text not null references players (id) on delete cascade,
    text text not null,
    at text not null
  );
CREATE TABLE invites (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    inviter text not null,
    declined integer not null,
    primary key (player_id, session_id)
  );
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kysely_migration" VALUES('001-sessions','2026-12-31T03:39:42.202Z');
INSERT INTO "kysely_migration" VALUES('002-workshop','2026-12-31T03:39:42.204Z');
INSERT INTO "kysely_migration" VALUES('003-history','2026-12-31T03:39:42.205Z');
INSERT INTO "kysely_migration" VALUES('004-worlds','2026-12-31T03:39:42.206Z');
INSERT INTO "kysely_migration" VALUES('005-presence','2026-12-31T03:39:42.207Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kysely_migration_lock" VALUES('migration_lock',0);
CREATE TABLE members (
    player_id text not null references players (id) on delete cascade,
    session_id text not null references sessions (id) on delete cascade,
    primary key (player_id, session_id)
  );
INSERT INTO "members" VALUES('68f7b39e469682b636fc','3505303ed317795798be');
INSERT INTO "members" VALUES('68f7b39e469682b636fc','402ddf7e2ee4333efd53');
INSERT INTO "members" VALUES('68f7b39e469682b636fc','3a2734b3f19d01be00b5');
INSERT INTO "members" VALUES('68f7b39e469682b636fc','037de315728d9718980f');
INSERT INTO "members" VALUES('68f7b39e469682b636fc','677ccaa6c37fbab885f0');
INSERT INTO "members" VALUES('68f7b39e469682b636fc','68c245a8a9f86abe5276');
INSERT INTO "members" VALUES('68f7b39e469682b636fc','7896e5962696d6e50875');
CREATE TABLE photos (
    player_id text not null references players (id) on delete cascade primary key,
    image text not null
  );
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
INSERT INTO "players" VALUES('68f7b39e469682b636fc','Pip',NULL,NULL,'knight',NULL,'{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}',0,0,'2026-12-31T03:39:47.346Z');
CREATE TABLE presence (
    session_id text not null,
    player_id text not null,
    server text not null,
    until text not null,
    primary key (session_id, player_id, server)
  );
CREATE TABLE reports (
    room_id text not null references rooms (id),
    player_id text not null references players (id) on delete cascade,
    reason text not null,
    primary key (room_id, player_id)
  );
CREATE TABLE room_plays (
    room_id text not null references rooms (id),
    player_id text not null references players (id) on delete cascade,
    stars integer,
    comment text,
    primary key (room_id, player_id)
  );
CREATE TABLE room_tags (
    room_id text not null references rooms (id),
    tag text not null,
    lot integer not null,
    updated_at text not null,
    primary key (room_id, tag)
  );
CREATE TABLE room_words (
    room_id text not null references rooms (id),
    word text not null,
    updated_at text not null,
    primary key (room_id, word)
  );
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
CREATE TABLE seekers (
    player_id text not null references players (id) on delete cascade,
    trait text not null,
    score integer not null,
    since text not null,
    primary key (player_id, trait)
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
INSERT INTO "sessions" VALUES('3505303ed317795798be','adventure','JXH9VP','playing','private','',NULL,NULL,3,'{"id":"3505303ed317795798be","game":"adventure","code":"JXH9VP","openedAt":"2026-12-31T03:39:47.640Z","visibility":"private","options":{"world":"f2734a040f4bf9bcddcd"},"status":"playing","result":null,"seed":"507212bf9276a6c3732ebe1902d3837f824066a4a51e213c","seedChosen":false,"size":1,"seats":[{"playerId":"68f7b39e469682b636fc","name":"Pip","askedAt":1,"portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]},"away":false}],"host":"68f7b39e469682b636fc","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}}],"options":{"world":"f2734a040f4bf9bcddcd"},"documents":["1c39ce3c17cfba2b702e637425e09e07"],"unranked":true}}}','{"revision":3,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["look"]}],"past":[],"saves":[],"rewound":false,"resigned":false},"dice":[1702935644,-2107137704,-1602992397,-811281474],"wording":{"dice":[1991569367,1706638910,-253282993,1499241239],"recent":[]},"turn":2,"moves":2,"seq":11},"askedAt":[2]}','2026-12-31T03:39:47.733Z');
INSERT INTO "sessions" VALUES('402ddf7e2ee4333efd53','adventure','SNCDP7','playing','private','',NULL,NULL,3,'{"id":"402ddf7e2ee4333efd53","game":"adventure","code":"SNCDP7","openedAt":"2026-12-31T03:39:47.749Z","visibility":"private","options":{"world":"940dc8383681a8833070"},"status":"playing","result":null,"seed":"0c61af3393fccae5da31d7509b15c5eae3ffa5f74ac58690","seedChosen":false,"size":1,"seats":[{"playerId":"68f7b39e469682b636fc","name":"Pip","askedAt":1,"portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]},"away":false}],"host":"68f7b39e469682b636fc","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}}],"options":{"world":"940dc8383681a8833070"},"documents":["d671ae88c63350c93b41ed9f2c8514da"],"unranked":true}}}','{"revision":3,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["look"]}],"past":[],"saves":[],"rewound":false,"resigned":false},"dice":[-1808441685,-230983560,1191938005,-615617815],"wording":{"dice":[-1862733147,877015977,348802229,-1484171762],"recent":[]},"turn":2,"moves":2,"seq":11},"askedAt":[2]}','2026-12-31T03:39:47.768Z');
INSERT INTO "sessions" VALUES('3a2734b3f19d01be00b5','adventure','FDSSBX','playing','private','',NULL,NULL,3,'{"id":"3a2734b3f19d01be00b5","game":"adventure","code":"FDSSBX","openedAt":"2026-12-31T03:39:47.791Z","visibility":"private","options":{"world":"d13501cf86d33d12e8a0"},"status":"playing","result":null,"seed":"c6aca17b10c543dd18009b4828be5e5ee2f45eac6a330774","seedChosen":false,"size":1,"seats":[{"playerId":"68f7b39e469682b636fc","name":"Pip","askedAt":1,"portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]},"away":false}],"host":"68f7b39e469682b636fc","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}}],"options":{"world":"d13501cf86d33d12e8a0"},"documents":["0d1d93a735d9d13a83b576c74da1d0c4"],"unranked":true}}}','{"revision":3,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["look"]}],"past":[],"saves":[],"rewound":false,"resigned":false},"dice":[1824755169,374443183,950617964,1211524894],"wording":{"dice":[892556667,-964228994,-355831838,508249311],"recent":[]},"turn":2,"moves":2,"seq":11},"askedAt":[2]}','2026-12-31T03:39:47.814Z');
INSERT INTO "sessions" VALUES('037de315728d9718980f','adventure','VWRPVN','playing','private','',NULL,NULL,3,'{"id":"037de315728d9718980f","game":"adventure","code":"VWRPVN","openedAt":"2026-12-31T03:39:47.833Z","visibility":"private","options":{"world":"caa81d3004e42f0df36b"},"status":"playing","result":null,"seed":"d990b66c39465404a6d2223d5e160e4680d2586074267f7b","seedChosen":false,"size":1,"seats":[{"playerId":"68f7b39e469682b636fc","name":"Pip","askedAt":1,"portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]},"away":false}],"host":"68f7b39e469682b636fc","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}}],"options":{"world":"caa81d3004e42f0df36b"},"documents":["d1ac708564527c6c2856a001b6221b9e"],"unranked":true}}}','{"revision":3,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[0],"seen":[1]}],"contents":{"0":[]},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[0],"taken":[],"moves":1,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["look"],"it":"pin"}],"past":[{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false}],"saves":[],"rewound":false,"resigned":false},"dice":[-1206982360,-731024847,422504666,790712986],"wording":{"dice":[-1516643294,1226697247,737581853,-1741859156],"recent":[]},"turn":2,"moves":2,"seq":12},"askedAt":[2]}','2026-12-31T03:39:47.864Z');
INSERT INTO "sessions" VALUES('677ccaa6c37fbab885f0','adventure','8W44B6','playing','private','',NULL,NULL,3,'{"id":"677ccaa6c37fbab885f0","game":"adventure","code":"8W44B6","openedAt":"2026-12-31T03:39:47.881Z","visibility":"private","options":{"world":"93beb9393284d6665e75"},"status":"playing","result":null,"seed":"bde5d8fb587b2628911d68497f718e265f8281605fdf663b","seedChosen":false,"size":1,"seats":[{"playerId":"68f7b39e469682b636fc","name":"Pip","askedAt":1,"portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]},"away":false}],"host":"68f7b39e469682b636fc","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}}],"options":{"world":"93beb9393284d6665e75"},"documents":["ecfcebc7ade976e868f88f5c5729a708"],"unranked":true}}}','{"revision":3,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[0],"seen":[1]}],"contents":{"0":[]},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[0],"taken":[],"moves":1,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["look"],"it":"pin"}],"past":[{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false}],"saves":[],"rewound":false,"resigned":false},"dice":[-1308723553,281434610,1869429374,-1314046154],"wording":{"dice":[-242485579,-1845252547,1290544860,438055446],"recent":[]},"turn":2,"moves":2,"seq":12},"askedAt":[2]}','2026-12-31T03:39:47.901Z');
INSERT INTO "sessions" VALUES('68c245a8a9f86abe5276','adventure','G2ZJK4','playing','private','',NULL,NULL,3,'{"id":"68c245a8a9f86abe5276","game":"adventure","code":"G2ZJK4","openedAt":"2026-12-31T03:39:47.917Z","visibility":"private","options":{"world":"31bd3d0416e85abb209b"},"status":"playing","result":null,"seed":"665c073adf6f48cb386a35dbee2d6742daa194eacfaea608","seedChosen":false,"size":1,"seats":[{"playerId":"68f7b39e469682b636fc","name":"Pip","askedAt":1,"portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]},"away":false}],"host":"68f7b39e469682b636fc","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}}],"options":{"world":"31bd3d0416e85abb209b"},"documents":["d9e5777cdccdfb510ed9a1bc14ee2686"],"unranked":true}}}','{"revision":3,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[0,1,2],"seen":[1]}],"contents":{"0":[]},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[0,1,2],"taken":[],"moves":1,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["look"],"it":"card"}],"past":[{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false}],"saves":[],"rewound":false,"resigned":false},"dice":[489241975,1208465174,-2015840714,-1768010894],"wording":{"dice":[671487640,-989941484,1970106669,837240276],"recent":[]},"turn":2,"moves":2,"seq":14},"askedAt":[2]}','2026-12-31T03:39:47.935Z');
INSERT INTO "sessions" VALUES('7896e5962696d6e50875','adventure','CPD9H8','playing','private','',NULL,NULL,3,'{"id":"7896e5962696d6e50875","game":"adventure","code":"CPD9H8","openedAt":"2026-12-31T03:39:47.956Z","visibility":"private","options":{"world":"368a0d0ed91c70f1f66a"},"status":"playing","result":null,"seed":"21e084cd1c41e146ca2c01d438cbc92fa7895103ee0f9ce0","seedChosen":false,"size":1,"seats":[{"playerId":"68f7b39e469682b636fc","name":"Pip","askedAt":1,"portrait":"knight","adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]},"away":false}],"host":"68f7b39e469682b636fc","barred":[],"muted":[],"expected":[],"began":{"version":1,"setup":{"seats":[{"name":"Pip","bot":false,"adventurer":{"traits":{"strength":13,"dexterity":8,"constitution":14,"intelligence":10,"wisdom":15,"charisma":12},"quirks":[]}}],"options":{"world":"368a0d0ed91c70f1f66a"},"documents":["7c2415ac5692824cfb45e10c02ed8925"],"unranked":true}}}','{"revision":3,"match":{"version":1,"state":{"scene":{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[0],"seen":[1]}],"contents":{"0":[]},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[0],"taken":[],"moves":1,"won":false},"minds":[{"verbose":false,"hints":{"about":-1,"given":0},"last":["look"],"it":"kipper"}],"past":[{"cats":[{"name":"Pip","room":0,"hunger":0,"fatigue":0,"damage":0,"gloom":0,"carrying":[],"seen":[1]}],"contents":{},"unlocked":[],"lit":[],"burnt":{},"folk":{},"done":[],"held":[],"taken":[],"moves":0,"won":false}],"saves":[],"rewound":false,"resigned":false},"dice":[1821090135,2094573118,2073352910,320036881],"wording":{"dice":[539816664,944662406,1375175450,-1540805264],"recent":[]},"turn":2,"moves":2,"seq":12},"askedAt":[2]}','2026-12-31T03:39:47.973Z');
CREATE TABLE tokens (
    hash text primary key,
    player_id text not null references players (id) on delete cascade,
    created_at text not null
  );
INSERT INTO "tokens" VALUES('eaaf1e9db980f8fa6c22e0c8139fd7a1bd59db5f547edcf832b6f296590fad87','68f7b39e469682b636fc','2026-12-31T03:39:47.346Z');
CREATE TABLE transfers (
    player_id text primary key references players (id) on delete cascade,
    hash text not null unique,
    expires_at text not null
  );
CREATE TABLE worlds (
    id text primary key,
    author_id text references players (id) on delete cascade,
    hash text not null,
    report text not null,
    updated_at text not null
  );
INSERT INTO "worlds" VALUES('f2734a040f4bf9bcddcd','68f7b39e469682b636fc','1c39ce3c17cfba2b702e637425e09e07','{"title":"A Test","rooms":1,"items":1,"exits":0,"warnings":[{"line":5,"message":"\"kipper 2\" has no weight, so it weighs 1."},{"line":11,"message":"There is no item called \"kipper\", so it was left out."}],"solution":{"status":"unwinnable"}}','2026-12-31T03:39:47.629Z');
INSERT INTO "worlds" VALUES('940dc8383681a8833070','68f7b39e469682b636fc','d671ae88c63350c93b41ed9f2c8514da','{"title":"A Test","rooms":3,"items":1,"exits":1,"warnings":[{"line":14,"message":"No way leads to \"Passage[Dark]\"."},{"line":17,"message":"No way leads to \"Larder\"."},{"line":24,"message":"There is no room called \"Yard\", so this exit was skipped."},{"line":26,"message":"There is no room called \"Passage\", so this exit was skipped."}],"solution":{"status":"unwinnable"}}','2026-12-31T03:39:47.743Z');
INSERT INTO "worlds" VALUES('d13501cf86d33d12e8a0','68f7b39e469682b636fc','0d1d93a735d9d13a83b576c74da1d0c4','{"title":"A Test","rooms":3,"items":1,"exits":2,"warnings":[],"solution":{"status":"winnable","commands":["go e false","eat kipper"]}}','2026-12-31T03:39:47.784Z');
INSERT INTO "worlds" VALUES('caa81d3004e42f0df36b','68f7b39e469682b636fc','d1ac708564527c6c2856a001b6221b9e','{"title":"A Test","rooms":2,"items":2,"exits":0,"warnings":[{"line":18,"message":"No way leads to \"Larder\"."},{"line":26,"message":"There is no room called \"Larder:locked:grille:pin\", so this exit was skipped."}],"solution":{"status":"unwinnable"}}','2026-12-31T03:39:47.825Z');
INSERT INTO "worlds" VALUES('93beb9393284d6665e75','68f7b39e469682b636fc','ecfcebc7ade976e868f88f5c5729a708','{"title":"A Test","rooms":2,"items":2,"exits":1,"warnings":[{"line":27,"message":"\"pin\" means nothing in an exit, and was skipped."}],"solution":{"status":"winnable","commands":["go north","eat kipper"]}}','2026-12-31T03:39:47.874Z');
INSERT INTO "worlds" VALUES('31bd3d0416e85abb209b','68f7b39e469682b636fc','d9e5777cdccdfb510ed9a1bc14ee2686','{"title":"A Test","rooms":4,"items":4,"exits":3,"warnings":[{"line":7,"message":"There is no room called \"Yard~n\", so the event was skipped."},{"line":11,"message":"There is no room called \"e Back Passage\", so the event was skipped."},{"line":15,"message":"There is no room called \"\", so the event was skipped."},{"line":23,"message":"The way north from \"Yard\" is locked, and nothing opens it."},{"line":27,"message":"The way east from \"Back Passage\" is locked, and nothing opens it."},{"line":30,"message":"The way north from \"Scullery\" is locked, and nothing opens it."}],"solution":{"status":"unwinnable"}}','2026-12-31T03:39:47.910Z');
INSERT INTO "worlds" VALUES('368a0d0ed91c70f1f66a','68f7b39e469682b636fc','7c2415ac5692824cfb45e10c02ed8925','{"title":"A Test","rooms":2,"items":2,"exits":2,"warnings":[{"line":13,"message":"\"NPCs:\" is not a section that can be played, and was skipped."},{"line":28,"message":"There is no character called \"Cook\", so it was left out."}],"solution":{"status":"winnable","commands":["eat kipper"]}}','2026-12-31T03:39:47.946Z');
CREATE INDEX tokens_by_player on tokens (player_id);
CREATE INDEX sessions_by_deadline on sessions (deadline) where deadline is not null;
CREATE INDEX public_sessions on sessions (status, updated_at) where visibility = 'public';
CREATE INDEX members_by_session on members (session_id);
CREATE INDEX daily_tries_by_session on daily_tries (ranked_session);
CREATE INDEX rooms_by_lot on rooms (live, lot);
CREATE INDEX rooms_by_time on rooms (live, updated_at, id);
CREATE INDEX rooms_by_merit on rooms (live, merit, updated_at, id);
CREATE INDEX rooms_by_author on rooms (author_id, live, updated_at, id);
CREATE INDEX rooms_shipped on rooms (shipped, id);
CREATE INDEX room_tags_by_lot on room_tags (tag, lot, room_id);
CREATE INDEX room_tags_by_time on room_tags (tag, updated_at, room_id);
CREATE INDEX room_words_by_time on room_words (word, updated_at, room_id);
CREATE INDEX room_plays_by_player on room_plays (player_id);
CREATE INDEX runs_by_player on runs (player_id, ended_at);
CREATE INDEX bests_in_order on bests (game, day, score desc, ended_at);
CREATE INDEX happenings_by_player on happenings (player_id, at);
CREATE INDEX seekers_by_trait on seekers (trait, score, since);
CREATE INDEX invites_by_session on invites (session_id);
CREATE INDEX worlds_by_author on worlds (author_id, updated_at);
COMMIT;
