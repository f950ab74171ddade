PRAGMA application_id = 1383427433;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE boards (
    match_id        TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    message_id      INTEGER,
    revision        INTEGER NOT NULL DEFAULT 0,
    posting         INTEGER,
    old_message_ids TEXT NOT NULL DEFAULT '[]'
) WITHOUT ROWID;
INSERT INTO "boards" VALUES('02ef346573ac1ee3',NULL,0,NULL,'[]');
INSERT INTO "boards" VALUES('0aa777062b91fa35',NULL,0,NULL,'[]');
INSERT INTO "boards" VALUES('9d025a3aacc39c75',NULL,0,NULL,'[]');
CREATE TABLE events (
    match_id TEXT NOT NULL,
    game     INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    at       REAL NOT NULL,
    event    TEXT NOT NULL,
    PRIMARY KEY (match_id, game, step),
    FOREIGN KEY (match_id, game) REFERENCES games ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "events" VALUES('0aa777062b91fa35',1,0,1790000000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"o1"],[1,"r4"],[2,"o9"],[3,"r10"]]],"first":3,"racks":["k1 k8 k13 r9 r12 b1 b5 b7 b8 b11 o1 o5 o11 o12","k1 k2 k3 k8 k9 k13 r7 r10 b2 o2 o4 o5 o10 j","k7 k9 r2 r2 r4 r5 r8 r12 b6 b10 b13 b13 o6 o7","k2 k5 k12 r1 r6 r13 b3 b3 b6 b12 o3 o8 o9 o13"],"pool":"o7 k5 o13 b8 k11 r3 b11 b10 k4 o6 b1 b4 r4 r10 r3 o10 r13 b9 o2 k4 k11 b5 o3 k10 k6 k12 o4 r8 r7 o12 b9 r5 o8 k10 r11 o1 b7 r9 r1 k6 b2 k3 r6 r11 j o9 b12 k7 b4 o11"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,1,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"o7"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,2,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k5"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,3,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k2 r10 b2 o2 o10 j","opening":36,"removed":[],"added":[[1,"group","k2 b2 o2"],[2,"group","r10 o10 j"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,4,1790000000.0,'{"format":1,"kind":"drew","seat":2,"tiles":"o13"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,5,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"b8"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,6,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k11"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,7,1790000000.0,'{"format":1,"kind":"left","seat":2,"pool":"r8 r4 k4 b11 b6 o9 r12 k6 k4 b13 o6 b7 b9 r10 k9 b9 o12 r5 k7 k6 b1 o2 r1 b10 b13 o11 k11 o8 k3 r11 b4 o10 r3 o13 r7 k10 o6 j r5 b4 r2 r2 r8 o7 r9 k10 r11 o3 k7 k12 b5 r4 b2 o1 r3 b10 r6 r13 b12 o4"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,8,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r8"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,9,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"r4"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,10,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"k1 k5 k11 b1 b5 b11 o1 o5 o11","opening":51,"removed":[],"added":[[3,"group","k1 b1 o1"],[4,"group","k5 b5 o5"],[5,"group","k11 b11 o11"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,11,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k4"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,12,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"b11"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,13,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b6"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,14,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o9"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,15,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"r12"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,16,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"b6 b7 b8","opening":null,"removed":[],"added":[[6,"run","b6 b7 b8"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,17,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k6"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,18,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k12 r12 b12 o7 o8 o9","opening":60,"removed":[],"added":[[7,"run","o7 o8 o9"],[8,"group","k12 r12 b12"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,19,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"o12","opening":null,"removed":[[8,"group","k12 r12 b12"]],"added":[[8,"group","k12 r12 b12 o12"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,20,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k4"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,21,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"r1","opening":null,"removed":[[3,"group","k1 b1 o1"]],"added":[[3,"group","k1 r1 b1 o1"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,0,1790000000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"o2"],[1,"o7"],[2,"k3"],[3,"b5"]]],"first":1,"racks":["k3 k6 k8 k11 k12 r1 r2 r12 b2 b9 b11 o4 o8 o13","k4 k4 k5 k11 k12 r7 r11 b1 b3 b7 o2 o4 o11 o13","k5 k6 r4 r9 b1 b2 b3 b7 b12 o5 o7 o8 o9 j","k7 k10 k13 r2 r3 r8 r8 r10 b10 b11 b13 o3 o6 o11"],"pool":"o1 o1 o12 r13 r12 r1 b12 k13 k7 b4 r4 k1 o9 o2 r11 r10 b4 k2 b8 o6 r9 j o7 r7 k9 k2 k8 o5 o3 b8 o10 b13 b6 r6 r6 k10 r5 b6 o10 k3 b5 r3 r5 b10 b9 b5 k1 r13 k9 o12"}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,1,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k11 r11 o11","opening":33,"removed":[],"added":[[1,"group","k11 r11 o11"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,2,1790000000.0,'{"format":1,"kind":"played","seat":2,"tiles":"k5 k6 b1 b2 b3 o7 o8 o9 j","opening":48,"removed":[],"added":[[2,"run","k5 k6 j"],[3,"run","b1 b2 b3"],[4,"run","o7 o8 o9"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,3,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k10 r10 b10","opening":30,"removed":[],"added":[[5,"group","k10 r10 b10"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,4,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"o1"}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,5,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k4 r7 b7","opening":null,"removed":[[2,"run","k5 k6 j"]],"added":[[2,"run","k4 k5 k6"],[6,"group","r7 b7 j"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,6,1790000000.0,'{"format":1,"kind":"drew","seat":2,"tiles":"o1"}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,7,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k7 r2 r3 b11 o6","opening":null,"removed":[[1,"group","k11 r11 o11"],[4,"run","o7 o8 o9"],[6,"group","r7 b7 j"]],"added":[[1,"group","k11 r11 b11 o11"],[4,"run","o6 o7 o8 o9"],[6,"group","k7 r7 b7"],[7,"run","r2 r3 j"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,8,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"o12"}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,9,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r13"}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,10,1790000000.0,'{"format":1,"kind":"played","seat":2,"tiles":"r4 b12 o5","opening":null,"removed":[[1,"group","k11 r11 b11 o11"],[4,"run","o6 o7 o8 o9"],[7,"run","r2 r3 j"]],"added":[[1,"group","k11 r11 o11"],[4,"run","o5 o6 o7 o8 o9"],[7,"run","r2 r3 r4"],[8,"run","b11 b12 j"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,11,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"b13 o3","opening":null,"removed":[[4,"run","o5 o6 o7 o8 o9"],[8,"run","b11 b12 j"]],"added":[[4,"run","o3 j o5 o6 o7 o8 o9"],[8,"run","b11 b12 b13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,12,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"k12 r12 o12","opening":36,"removed":[],"added":[[9,"group","k12 r12 o12"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,13,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k4 k5 r13 o2 o4 o13","opening":null,"removed":[[1,"group","k11 r11 o11"],[4,"run","o3 j o5 o6 o7 o8 o9"],[8,"run","b11 b12 b13"],[9,"group","k12 r12 o12"]],"added":[[1,"group","k11 r11 b11 o11"],[4,"run","o2 o3 o4 o5 o6 o7 o8 o9"],[8,"run","k4 k5 j"],[9,"group","k12 r12 b12 o12"],[10,"group","r13 b13 o13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,14,1790000000.0,'{"format":1,"kind":"played","seat":2,"tiles":"r9 o1","opening":null,"removed":[[1,"group","k11 r11 b11 o11"],[4,"run","o2 o3 o4 o5 o6 o7 o8 o9"],[5,"group","k10 r10 b10"],[9,"group","k12 r12 b12 o12"],[10,"group","r13 b13 o13"]],"added":[[1,"run","k10 k11 k12"],[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11 r12 r13"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,15,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k13 r8","opening":null,"removed":[[1,"run","k10 k11 k12"],[5,"run","r9 r10 r11 r12 r13"]],"added":[[1,"run","k10 k11 k12 k13"],[5,"run","r8 r9 r10 r11 r12 r13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,16,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"k3 k6 k8 k11 r1 r2 b2 b9 b11 o4 o8","opening":null,"removed":[[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r8 r9 r10 r11 r12 r13"],[7,"run","r2 r3 r4"],[8,"run","k4 k5 j"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]],"added":[[4,"run","o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11"],[7,"run","r1 r2 r3 r4"],[8,"run","k3 k4 k5 k6"],[9,"run","b9 b10 b11"],[10,"group","r2 b2 j"],[11,"group","k8 r8 o8"],[12,"group","k11 b11 o11"],[13,"group","r12 b12 o12"],[14,"group","r13 b13 o13"],[15,"run","o1 o2 o3 o4"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,17,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k12 b1 b3","opening":null,"removed":[[7,"run","r1 r2 r3 r4"],[10,"group","r2 b2 j"],[13,"group","r12 b12 o12"]],"added":[[7,"run","r2 r3 r4"],[10,"run","r1 r2 j"],[13,"group","k12 r12 b12 o12"],[16,"run","b1 b2 b3"]]}');
CREATE TABLE games (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    state    TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
INSERT INTO "games" VALUES('0aa777062b91fa35',1,'{"format":1,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"o1"],[1,"r4"],[2,"o9"],[3,"r10"]]],"hands":[{"rack":"k8 k13 r9 r12","opened":true,"drawn":""},{"rack":"k1 k3 k4 k4 k6 k8 k9 k13 r7 r8 o4 o5 o9","opened":true,"drawn":"k4"},{"rack":"k7 k9 r2 r2 r4 r5 r8 r12 b6 b10 b13 b13 o6 o7 o13","opened":false,"drawn":"o13"},{"rack":"k2 k5 r4 r6 r13 b3 b3 b6 b8 b11 o3 o13","opened":true,"drawn":""}],"pool":"b13 o6 b7 b9 r10 k9 b9 o12 r5 k7 k6 b1 o2 r1 b10 b13 o11 k11 o8 k3 r11 b4 o10 r3 o13 r7 k10 o6 j r5 b4 r2 r2 r8 o7 r9 k10 r11 o3 k7 k12 b5 r4 b2 o1 r3 b10 r6 r13 b12 o4","turn":0,"table":[[1,"group","k2 b2 o2"],[2,"group","r10 o10 j"],[3,"group","k1 r1 b1 o1"],[4,"group","k5 b5 o5"],[5,"group","k11 b11 o11"],[6,"run","b6 b7 b8"],[7,"run","o7 o8 o9"],[8,"group","k12 r12 b12 o12"]],"step":21,"passes":0,"leavers":[2],"recent":[{"kind":"played","seat":3,"tiles":"k12 r12 b12 o7 o8 o9","opening":60,"removed":[],"added":[[7,"run","o7 o8 o9"],[8,"group","k12 r12 b12"]]},{"kind":"played","seat":0,"tiles":"o12","opening":null,"removed":[[8,"group","k12 r12 b12"]],"added":[[8,"group","k12 r12 b12 o12"]]},{"kind":"drew","seat":1,"tiles":"k4"},{"kind":"played","seat":3,"tiles":"r1","opening":null,"removed":[[3,"group","k1 b1 o1"]],"added":[[3,"group","k1 r1 b1 o1"]]}],"result":null}');
INSERT INTO "games" VALUES('9d025a3aacc39c75',1,'{"format":1,"rules":{"name":"modern","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"o2"],[1,"o7"],[2,"k3"],[3,"b5"]]],"hands":[{"rack":"o1 o13","opened":true,"drawn":""},{"rack":"","opened":true,"drawn":""},{"rack":"b7","opened":true,"drawn":""},{"rack":"r8 o11","opened":true,"drawn":""}],"pool":"r12 r1 b12 k13 k7 b4 r4 k1 o9 o2 r11 r10 b4 k2 b8 o6 r9 j o7 r7 k9 k2 k8 o5 o3 b8 o10 b13 b6 r6 r6 k10 r5 b6 o10 k3 b5 r3 r5 b10 b9 b5 k1 r13 k9 o12","turn":1,"table":[[1,"run","k10 k11 k12 k13"],[2,"run","k4 k5 k6"],[3,"run","b1 b2 b3"],[4,"run","o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11"],[6,"group","k7 r7 b7"],[7,"run","r2 r3 r4"],[8,"run","k3 k4 k5 k6"],[9,"run","b9 b10 b11"],[10,"run","r1 r2 j"],[11,"group","k8 r8 o8"],[12,"group","k11 b11 o11"],[13,"group","k12 r12 b12 o12"],[14,"group","r13 b13 o13"],[15,"run","o1 o2 o3 o4"],[16,"run","b1 b2 b3"]],"step":17,"passes":0,"leavers":[],"recent":[{"kind":"played","seat":2,"tiles":"r9 o1","opening":null,"removed":[[1,"group","k11 r11 b11 o11"],[4,"run","o2 o3 o4 o5 o6 o7 o8 o9"],[5,"group","k10 r10 b10"],[9,"group","k12 r12 b12 o12"],[10,"group","r13 b13 o13"]],"added":[[1,"run","k10 k11 k12"],[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11 r12 r13"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]]},{"kind":"played","seat":3,"tiles":"k13 r8","opening":null,"removed":[[1,"run","k10 k11 k12"],[5,"run","r9 r10 r11 r12 r13"]],"added":[[1,"run","k10 k11 k12 k13"],[5,"run","r8 r9 r10 r11 r12 r13"]]},{"kind":"played","seat":0,"tiles":"k3 k6 k8 k11 r1 r2 b2 b9 b11 o4 o8","opening":null,"removed":[[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r8 r9 r10 r11 r12 r13"],[7,"run","r2 r3 r4"],[8,"run","k4 k5 j"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]],"added":[[4,"run","o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11"],[7,"run","r1 r2 r3 r4"],[8,"run","k3 k4 k5 k6"],[9,"run","b9 b10 b11"],[10,"group","r2 b2 j"],[11,"group","k8 r8 o8"],[12,"group","k11 b11 o11"],[13,"group","r12 b12 o12"],[14,"group","r13 b13 o13"],[15,"run","o1 o2 o3 o4"]]},{"kind":"played","seat":1,"tiles":"k12 b1 b3","opening":null,"removed":[[7,"run","r1 r2 r3 r4"],[10,"group","r2 b2 j"],[13,"group","r12 b12 o12"]],"added":[[7,"run","r2 r3 r4"],[10,"run","r1 r2 j"],[13,"group","k12 r12 b12 o12"],[16,"run","b1 b2 b3"]]}],"result":{"ending":"out","scores":[-14,40,-7,-19],"places":[3,1,2,4]}}');
CREATE TABLE matches (
    id          TEXT PRIMARY KEY,
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    rules       TEXT NOT NULL,
    level       TEXT NOT NULL,
    assist      INTEGER,
    host        INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    game_number INTEGER NOT NULL,
    closure     TEXT,
    created_at  REAL NOT NULL,
    changed_at  REAL NOT NULL
);
INSERT INTO "matches" VALUES('02ef346573ac1ee3',1,1,'{"format":1,"name":"modern","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',NULL,0,2,0,NULL,1790000000.0,1790000000.0);
INSERT INTO "matches" VALUES('0aa777062b91fa35',1,2,'{"format":1,"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','easy',0,0,26,1,NULL,1790000000.0,1790000000.0);
INSERT INTO "matches" VALUES('9d025a3aacc39c75',1,3,'{"format":1,"name":"modern","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',0,0,22,1,'finished',1790000000.0,1790000000.0);
CREATE TABLE seats (
    match_id        TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat            INTEGER NOT NULL,
    user_id         INTEGER,
    name            TEXT NOT NULL,
    computer        TEXT,
    sorts_by_number INTEGER NOT NULL,
    draft           TEXT NOT NULL,
    hint_step       INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('02ef346573ac1ee3',0,10,'player 0',NULL,0,'',0);
INSERT INTO "seats" VALUES('02ef346573ac1ee3',1,11,'player 1',NULL,0,'',0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',0,10,'player 0',NULL,0,'',0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',1,11,'player 1',NULL,0,'',0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',2,12,'player 2',NULL,0,'',0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',3,NULL,'','easy',0,'',0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',0,10,'player 0',NULL,0,'',0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',1,11,'player 1',NULL,0,'',0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',2,NULL,'','normal',0,'',0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',3,NULL,'','normal',0,'',0);
CREATE UNIQUE INDEX one_match_per_channel ON matches (channel_id) WHERE closure IS NULL;
COMMIT;
