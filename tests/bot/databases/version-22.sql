BEGIN TRANSACTION;
CREATE TABLE boards (
    match_id   TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    message_id INTEGER,
    revision   INTEGER NOT NULL DEFAULT 0
, announced INTEGER NOT NULL DEFAULT 0, unpinged INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
INSERT INTO "boards" VALUES('02ef346573ac1ee3',NULL,0,0,0);
INSERT INTO "boards" VALUES('0aa777062b91fa35',8,0,26,2);
INSERT INTO "boards" VALUES('59408ef90e85b6b6',5,6,0,0);
INSERT INTO "boards" VALUES('9d025a3aacc39c75',NULL,0,0,0);
CREATE TABLE bot (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL
);
INSERT INTO "bot" VALUES(1,100,'Rummikub');
CREATE TABLE browsers (
    hash       TEXT PRIMARY KEY,
    person     INTEGER NOT NULL,
    name_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER, -- where it signed in, if a game could be held there
    used_at    REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "browsers" VALUES('fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683',2,3,1,2,1800000000.0);
INSERT INTO "browsers" VALUES('ff312f8e5727b446f64f30d17061f61363881caf0f6149605901a35f5cec8758',100,100,1,NULL,1800000000.0);
CREATE TABLE entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant       INTEGER NOT NULL,
    person        INTEGER, -- NULL for someone who has been erased
    name_id       INTEGER,
    status        TEXT NOT NULL,
    won           INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, entrant)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES('6c24b38d4afc7182',1,1,2,'in',0);
INSERT INTO "entrants" VALUES('6c24b38d4afc7182',2,2,3,'in',0);
INSERT INTO "entrants" VALUES('6c24b38d4afc7182',3,3,5,'in',0);
INSERT INTO "entrants" VALUES('6c24b38d4afc7182',4,4,12,'in',0);
INSERT INTO "entrants" VALUES('6c24b38d4afc7182',5,10,13,'in',0);
INSERT INTO "entrants" VALUES('6c24b38d4afc7182',6,11,14,'barred',0);
INSERT INTO "entrants" VALUES('6c24b38d4afc7182',7,12,15,'in',0);
INSERT INTO "entrants" VALUES('eb53f5d187d0c67a',1,1,2,'in',1);
INSERT INTO "entrants" VALUES('eb53f5d187d0c67a',2,2,3,'in',0);
INSERT INTO "entrants" VALUES('eb53f5d187d0c67a',3,3,5,'in',0);
CREATE TABLE erased (tag TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "erased" VALUES('5D1E0C77A3B94F62');
CREATE TABLE events (
    match_id TEXT NOT NULL,
    game     INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    at       REAL NOT NULL,
    event    TEXT NOT NULL,
    PRIMARY KEY (match_id, game, step),
    FOREIGN KEY (match_id, game) REFERENCES games ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "events" VALUES('077156b134f45f8b',1,0,1790100000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"k3"],[1,"b8"],[2,"k13"],[3,"r8"]]],"first":2,"racks":["k10 r2 r3 r3 r4 r13 r13 b1 b1 b3 b12 o4 o11 o11","k2 k2 k7 k11 r6 r7 r8 r9 r10 b8 b13 o2 o5 o9","k4 k10 k12 k13 r5 b3 b11 o1 o2 o3 o4 o6 o8 o10","k1 k7 k8 k9 r1 r5 r6 b5 b8 b9 o1 o10 o12 o13"],"pool":"r2 b4 o12 r1 o8 o7 b9 b6 b10 o13 b2 b13 o5 b4 r11 j k12 b11 k6 r12 k1 b10 k9 j b2 r9 k13 r4 r11 r7 b12 o6 o3 r12 r10 k5 o9 k11 r8 b6 b7 b7 k6 o7 k3 b5 k5 k4 k8 k3"}');
INSERT INTO "events" VALUES('077156b134f45f8b',1,1,1790100000.0,'{"format":1,"kind":"left","seat":0,"pool":"r10 b4 r2 k11 r4 o11 b4 k6 b11 r2 o7 r12 b10 o6 o12 b9 b10 r4 r12 k6 r11 k5 k3 b5 b3 r1 k10 r13 r11 o5 o4 o13 b12 r3 b2 b7 b1 o3 b2 o7 k13 o11 k9 k4 r8 j k12 r9 k8 k3 b6 r7 b12 b7 b1 j o8 r3 b13 o9 r13 k1 k5 b6","why":"kicked"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,0,1790000000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"o1"],[1,"r4"],[2,"o9"],[3,"r10"]]],"first":3,"racks":["k1 k8 k13 r9 r12 b1 b5 b7 b8 b11 o1 o5 o11 o12","k1 k2 k3 k8 k9 k13 r7 r10 b2 o2 o4 o5 o10 j","k7 k9 r2 r2 r4 r5 r8 r12 b6 b10 b13 b13 o6 o7","k2 k5 k12 r1 r6 r13 b3 b3 b6 b12 o3 o8 o9 o13"],"pool":"o7 k5 o13 b8 k11 r3 b11 b10 k4 o6 b1 b4 r4 r10 r3 o10 r13 b9 o2 k4 k11 b5 o3 k10 k6 k12 o4 r8 r7 o12 b9 r5 o8 k10 r11 o1 b7 r9 r1 k6 b2 k3 r6 r11 j o9 b12 k7 b4 o11"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,1,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"o7","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,2,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k5","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,3,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k2 r10 b2 o2 o10 j","opening":36,"removed":[],"added":[[1,"group","k2 b2 o2"],[2,"group","r10 o10 j"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,4,1790000000.0,'{"format":1,"kind":"drew","seat":2,"tiles":"o13","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,5,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"b8","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,6,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k11","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,7,1790000000.0,'{"format":1,"kind":"left","seat":2,"pool":"r8 r4 k4 b11 b6 o9 r12 k6 k4 b13 o6 b7 b9 r10 k9 b9 o12 r5 k7 k6 b1 o2 r1 b10 b13 o11 k11 o8 k3 r11 b4 o10 r3 o13 r7 k10 o6 j r5 b4 r2 r2 r8 o7 r9 k10 r11 o3 k7 k12 b5 r4 b2 o1 r3 b10 r6 r13 b12 o4","why":"left"}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,8,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r8","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,9,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"r4","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,10,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"k1 k5 k11 b1 b5 b11 o1 o5 o11","opening":51,"removed":[],"added":[[3,"group","k1 b1 o1"],[4,"group","k5 b5 o5"],[5,"group","k11 b11 o11"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,11,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k4","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,12,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"b11","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,13,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b6","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,14,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o9","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,15,1790000000.0,'{"format":1,"kind":"drew","seat":3,"tiles":"r12","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,16,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"b6 b7 b8","opening":null,"removed":[],"added":[[6,"run","b6 b7 b8"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,17,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k6","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,18,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k12 r12 b12 o7 o8 o9","opening":60,"removed":[],"added":[[7,"run","o7 o8 o9"],[8,"group","k12 r12 b12"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,19,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"o12","opening":null,"removed":[[8,"group","k12 r12 b12"]],"added":[[8,"group","k12 r12 b12 o12"]]}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,20,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k4","timed_out":false}');
INSERT INTO "events" VALUES('0aa777062b91fa35',1,21,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"r1","opening":null,"removed":[[3,"group","k1 b1 o1"]],"added":[[3,"group","k1 r1 b1 o1"]]}');
INSERT INTO "events" VALUES('4d138dbc0ea3e24e',1,0,1790100000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"b13"],[1,"b5"],[2,"o2"]]],"first":0,"racks":["k4 k8 k8 r1 r1 r2 r4 r8 b7 b8 b12 o2 o11 o12","k1 k4 k5 k6 k10 k13 r9 r13 r13 b4 b11 o3 o9 o13","k5 k6 k7 k11 r5 r6 r7 r10 b2 o2 o5 o7 o10 o12"],"pool":"b5 k9 k12 o4 b3 b6 o11 o13 r3 r11 b6 r10 o4 b3 b9 k12 r2 k11 b5 b11 k2 o7 o9 k2 o8 b1 k1 o8 b10 b12 o5 o10 b13 r7 r3 b2 r5 b7 o1 j b10 j o3 r12 b8 b4 o6 r12 k9 r11 r8 r9 k3 o6 k10 r4 o1 r6 b1 k13 k3 b9 b13 k7"}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,0,1790000000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"r3"],[1,"r7"],[2,"k7"]],[[1,"r10"],[2,"o6"]]],"first":1,"racks":["k3 k7 k10 k12 k13 r2 b1 b7 b12 o1 o9 o10 o12 o13","k4 k8 k9 r6 r7 r8 r10 r11 b2 b3 b9 o5 o9 j","k5 k6 k10 k12 r3 r10 r11 r12 b5 b9 b13 o6 o11 j"],"pool":"b6 k2 o10 b8 r2 r4 r3 b4 b13 r7 r9 k6 k7 k2 o4 b7 b3 o8 o7 b10 b12 o2 k8 r4 k1 k11 b10 k1 o8 r12 r13 o11 b11 b4 o13 k4 o7 k9 o1 o6 k3 k13 o2 r5 k5 b6 r13 o12 r5 o5 o3 r1 b8 b1 r8 o3 b5 o4 r6 r9 k11 b11 r1 b2"}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,1,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"b6","timed_out":true}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,2,1790000301.0,'{"format":1,"kind":"left","seat":2,"pool":"b2 r5 r9 r3 r6 o1 o12 o3 o8 o10 b5 o3 b13 k2 o7 b4 o5 r9 r3 k1 o8 b8 o4 r8 k6 k6 b6 o7 k11 r7 b8 b10 o4 r12 b4 r1 k9 r13 k11 b9 k3 r2 r10 k13 k7 b7 o11 b10 k1 j b1 r4 k12 o11 o6 r13 r1 b11 b11 k4 b13 r12 r11 k10 o6 k2 o13 k5 k5 o2 b12 r4 o2 r5 k8 b5 b3","why":"kicked"}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,3,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k12 b12 o12","opening":36,"removed":[],"added":[[1,"group","k12 b12 o12"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,4,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"k9 r6 r7 r8 r10 r11 b9 o9 j","opening":81,"removed":[],"added":[[2,"run","r6 r7 r8"],[3,"run","r10 r11 j"],[4,"group","k9 b9 o9"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,5,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b2","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,6,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r5","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,7,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"r9","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,8,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"r5","opening":null,"removed":[[2,"run","r6 r7 r8"]],"added":[[2,"run","r5 r6 r7 r8"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,9,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"r9","opening":null,"removed":[[4,"group","k9 b9 o9"]],"added":[[4,"group","k9 r9 b9 o9"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,10,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r3","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,11,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"r6","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,12,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o1","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,13,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"o12","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,14,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o3","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,15,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"o8","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,16,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"r3 b3 o3","opening":null,"removed":[],"added":[[5,"group","r3 b3 o3"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,17,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k3 b1 b2 o8 o9 o10","opening":null,"removed":[[5,"group","r3 b3 o3"]],"added":[[5,"group","k3 r3 o3"],[6,"run","b1 b2 b3"],[7,"run","o8 o9 o10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,18,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o10","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,19,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b5","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,20,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o3","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,21,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b13","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,22,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k2","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,23,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k13 b13 o13","opening":null,"removed":[],"added":[[8,"group","k13 b13 o13"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,24,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o7","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,25,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b4","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,26,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"o7","opening":null,"removed":[[7,"run","o8 o9 o10"]],"added":[[7,"run","o7 o8 o9 o10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,27,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k7 b4 b5 b7","opening":null,"removed":[[6,"run","b1 b2 b3"],[7,"run","o7 o8 o9 o10"]],"added":[[6,"run","b1 b2 b3 b4 b5"],[7,"run","o8 o9 o10"],[9,"group","k7 b7 o7"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,28,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"k8 b6","opening":null,"removed":[[4,"group","k9 r9 b9 o9"],[6,"run","b1 b2 b3 b4 b5"],[7,"run","o8 o9 o10"],[9,"group","k7 b7 o7"]],"added":[[4,"group","r9 b9 o9"],[6,"run","b1 b2 b3 b4 b5 b6 b7"],[7,"run","o7 o8 o9 o10"],[9,"run","k7 k8 k9"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,29,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k10","opening":null,"removed":[[9,"run","k7 k8 k9"]],"added":[[9,"run","k7 k8 k9 k10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,30,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o5","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,31,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"r9","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,32,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r3","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,33,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"r9","opening":null,"removed":[[2,"run","r5 r6 r7 r8"]],"added":[[2,"run","r5 r6 r7 r8 r9"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,34,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k1","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,35,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"o8","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,36,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"k1 o1","opening":null,"removed":[[6,"run","b1 b2 b3 b4 b5 b6 b7"]],"added":[[6,"run","b2 b3 b4 b5 b6 b7"],[10,"group","k1 b1 o1"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,37,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b8","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,38,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o4","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,39,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"b8 o8","opening":null,"removed":[[2,"run","r5 r6 r7 r8 r9"],[3,"run","r10 r11 j"]],"added":[[2,"run","r5 r6 r7"],[3,"run","r9 r10 r11 j"],[11,"group","r8 b8 o8"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,40,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"o3 o4 o5 o5 o10","opening":null,"removed":[[2,"run","r5 r6 r7"],[4,"group","r9 b9 o9"],[6,"run","b2 b3 b4 b5 b6 b7"],[11,"group","r8 b8 o8"]],"added":[[2,"run","r6 r7 r8 r9"],[4,"run","b6 b7 b8 b9"],[6,"run","b2 b3 b4"],[11,"run","o3 o4 o5"],[12,"run","o8 o9 o10"],[13,"group","r5 b5 o5"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,41,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"r8","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,42,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k6","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,43,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"r8","opening":null,"removed":[[3,"run","r9 r10 r11 j"]],"added":[[3,"run","r8 r9 r10 r11 j"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,44,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"k6","opening":null,"removed":[[9,"run","k7 k8 k9 k10"]],"added":[[9,"run","k6 k7 k8 k9 k10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,45,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"r6","opening":null,"removed":[[4,"run","b6 b7 b8 b9"],[9,"run","k6 k7 k8 k9 k10"]],"added":[[4,"run","b7 b8 b9"],[9,"run","k7 k8 k9 k10"],[14,"group","k6 r6 b6"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,46,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k6","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,47,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b6","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,48,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"k6","opening":null,"removed":[[9,"run","k7 k8 k9 k10"]],"added":[[9,"run","k6 k7 k8 k9 k10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,49,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"b6","opening":null,"removed":[[4,"run","b7 b8 b9"]],"added":[[4,"run","b6 b7 b8 b9"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,50,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o7","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,51,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k11","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,52,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"o7","opening":null,"removed":[[12,"run","o8 o9 o10"]],"added":[[12,"run","o7 o8 o9 o10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,53,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k11","opening":null,"removed":[[9,"run","k6 k7 k8 k9 k10"]],"added":[[9,"run","k6 k7 k8 k9 k10 k11"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,54,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r7","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,55,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b8","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,56,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"r7","opening":null,"removed":[[3,"run","r8 r9 r10 r11 j"]],"added":[[3,"run","r7 r8 r9 r10 r11 j"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,57,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b10","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,58,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o4","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,59,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"b8 b10","opening":null,"removed":[[4,"run","b6 b7 b8 b9"]],"added":[[4,"run","b6 b7 b8"],[15,"run","b8 b9 b10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,60,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r12","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,61,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b4","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,62,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"k2 k4 r12 o4","opening":null,"removed":[[1,"group","k12 b12 o12"],[3,"run","r7 r8 r9 r10 r11 j"],[5,"group","k3 r3 o3"],[6,"run","b2 b3 b4"]],"added":[[1,"group","k12 r12 b12 o12"],[3,"run","r7 r8 r9 r10 r11"],[5,"group","k3 r3 b3 o3"],[6,"group","k2 b2 j"],[16,"group","k4 b4 o4"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,63,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"r2 o12","opening":null,"removed":[[6,"group","k2 b2 j"],[7,"run","o7 o8 o9 o10"]],"added":[[6,"group","k2 r2 b2"],[7,"run","o7 o8 o9 o10 j o12"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,64,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r1","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,65,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k9","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,66,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"r1 b2","opening":null,"removed":[[5,"group","k3 r3 b3 o3"],[10,"group","k1 b1 o1"]],"added":[[5,"group","k3 r3 o3"],[10,"group","k1 r1 o1"],[17,"run","b1 b2 b3"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,67,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k9 b4","opening":null,"removed":[[9,"run","k6 k7 k8 k9 k10 k11"],[17,"run","b1 b2 b3"]],"added":[[9,"run","k6 k7 k8 k9"],[17,"run","b1 b2 b3 b4"],[18,"run","k9 k10 k11"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,68,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r13","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,69,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k11","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,70,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"r13","opening":null,"removed":[[8,"group","k13 b13 o13"]],"added":[[8,"group","k13 r13 b13 o13"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,71,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k11","opening":null,"removed":[[1,"group","k12 r12 b12 o12"],[8,"group","k13 r13 b13 o13"]],"added":[[1,"group","r12 b12 o12"],[8,"group","r13 b13 o13"],[19,"run","k11 k12 k13"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,72,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"b9","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,73,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k3","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,74,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"b9","opening":null,"removed":[[4,"run","b6 b7 b8"]],"added":[[4,"run","b6 b7 b8 b9"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,75,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"r2","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,76,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r10","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,77,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"k13","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,78,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"r10","opening":null,"removed":[[2,"run","r6 r7 r8 r9"]],"added":[[2,"run","r6 r7 r8 r9 r10"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,79,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"k13","opening":null,"removed":[[8,"group","r13 b13 o13"]],"added":[[8,"group","k13 r13 b13 o13"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,80,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"k7","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,81,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b7","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,82,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"k7","opening":null,"removed":[[2,"run","r6 r7 r8 r9 r10"],[3,"run","r7 r8 r9 r10 r11"],[12,"run","o7 o8 o9 o10"]],"added":[[2,"run","r8 r9 r10"],[3,"run","r6 r7 r8 r9 r10 r11"],[12,"run","o8 o9 o10"],[20,"group","k7 r7 o7"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,83,1790000301.0,'{"format":1,"kind":"played","seat":0,"tiles":"b7","opening":null,"removed":[[20,"group","k7 r7 o7"]],"added":[[20,"group","k7 r7 b7 o7"]]}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,84,1790000301.0,'{"format":1,"kind":"drew","seat":1,"tiles":"o11","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,85,1790000301.0,'{"format":1,"kind":"drew","seat":0,"tiles":"b10","timed_out":false}');
INSERT INTO "events" VALUES('59408ef90e85b6b6',1,86,1790000301.0,'{"format":1,"kind":"played","seat":1,"tiles":"r3 o11","opening":null,"removed":[[7,"run","o7 o8 o9 o10 j o12"],[10,"group","k1 r1 o1"],[17,"run","b1 b2 b3 b4"]],"added":[[7,"run","o7 o8 o9 o10 o11 o12"],[10,"group","k1 b1 o1"],[17,"run","b2 b3 b4"],[21,"run","r1 j r3"]]}');
INSERT INTO "events" VALUES('7c41e0d95b2a86f3',1,0,1790000000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"r8"],[1,"o12"],[2,"o8"],[3,"k12"],[4,"b6"]],[[1,"k2"],[3,"b7"]]],"first":3,"racks":["k2 k12 k13 r3 r4 r10 r11 r13 b10 b10 b13 o1 o4 o6","k8 k9 k9 k10 r1 b1 b7 b12 o2 o9 o10 o10 o12 o12","k7 k7 r3 r6 r7 r9 r12 b3 b4 b6 b9 b13 o11 o13","k1 k3 k8 k13 r2 r2 r2 r5 r5 r8 r8 r9 o11 j","k9 k11 k13 r4 r8 b3 b5 b6 b9 o1 o2 o7 o13 o13"],"pool":"b10 o5 r12 r7 o8 k12 o10 b11 r1 k2 o3 b11 k10 o4 k4 r13 k12 j k10 o11 k1 b12 b6 b4 r5 o7 j b7 j o7 b12 k3 r6 b1 b13 b9 b2 o1 r11 b8 b2 o9 r7 r3 k2 o9 r12 k4 b8 o8 o5 b5 o12 r11 k6 k6 r6 b3 r4 r10 b5 r13 b8 b7 b4 k7 o8 r1 b1 o3 o4 o5 k8 k3 o3 k6 k5 k11 k4 k11 k5 k1 b2 o2 k5 b11 o6 o6 r10 r9"}');
INSERT INTO "events" VALUES('7c41e0d95b2a86f3',1,1,1790000000.0,'{"format":1,"kind":"left","seat":3,"pool":"o11 k3 b11 r8 b11 o10 b12 j k4 b2 b10 j b5 k3 b4 r3 b1 j k2 k3 o3 r7 r5 k13 r6 r2 o5 o3 b5 k5 k12 k6 o9 b11 r1 r10 r9 r7 k12 r4 o5 k6 r13 k4 b3 k4 o8 o4 o8 o2 o6 o5 b9 r2 k1 r8 b2 k5 o4 r11 b8 r1 k2 r11 r10 k8 o9 b12 r12 b6 r5 b8 r5 k11 r12 b8 b7 k1 k11 o6 k5 o12 o1 b1 o7 b2 k7 o3 k10 o7 b13 j b4 k8 k6 r6 o8 r9 r13 r2 b7 k10 k1 o11","why":"voted"}');
INSERT INTO "events" VALUES('7c41e0d95b2a86f3',1,2,1790000000.0,'{"format":1,"kind":"left","seat":4,"pool":"b10 o6 o11 o3 k3 b13 o5 k2 o9 k5 j b6 k6 o2 o13 k9 r5 o1 o10 k6 b3 o12 b9 o5 o7 b4 k6 k10 o3 k11 b3 r10 b5 o2 r7 k1 r4 b8 r4 k11 k12 b11 k4 r8 r6 o8 j r9 r12 r2 k11 r9 r1 b9 o8 b8 r11 b12 b11 k5 j o13 b8 r1 k1 b7 k12 r2 r13 k2 k1 o1 o4 r2 r5 k3 k13 o3 r6 j k4 k8 r11 r8 o11 r12 r5 k8 k4 k3 b11 b1 b5 b7 o7 r7 k5 o8 k10 r13 k7 o4 o7 k13 b5 o9 b12 b2 b4 r8 b2 b2 r10 r3 o5 b6 b1 o6","why":"idle"}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,0,1790000000.0,'{"format":1,"kind":"dealt","first_draw":[[[0,"o2"],[1,"o7"],[2,"k3"],[3,"b5"]]],"first":1,"racks":["k3 k6 k8 k11 k12 r1 r2 r12 b2 b9 b11 o4 o8 o13","k4 k4 k5 k11 k12 r7 r11 b1 b3 b7 o2 o4 o11 o13","k5 k6 r4 r9 b1 b2 b3 b7 b12 o5 o7 o8 o9 j","k7 k10 k13 r2 r3 r8 r8 r10 b10 b11 b13 o3 o6 o11"],"pool":"o1 o1 o12 r13 r12 r1 b12 k13 k7 b4 r4 k1 o9 o2 r11 r10 b4 k2 b8 o6 r9 j o7 r7 k9 k2 k8 o5 o3 b8 o10 b13 b6 r6 r6 k10 r5 b6 o10 k3 b5 r3 r5 b10 b9 b5 k1 r13 k9 o12"}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,1,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k11 r11 o11","opening":33,"removed":[],"added":[[1,"group","k11 r11 o11"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,2,1790000000.0,'{"format":1,"kind":"played","seat":2,"tiles":"k5 k6 b1 b2 b3 o7 o8 o9 j","opening":48,"removed":[],"added":[[2,"run","k5 k6 j"],[3,"run","b1 b2 b3"],[4,"run","o7 o8 o9"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,3,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k10 r10 b10","opening":30,"removed":[],"added":[[5,"group","k10 r10 b10"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,4,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"o1","timed_out":false}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,5,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k4 r7 b7","opening":null,"removed":[[2,"run","k5 k6 j"]],"added":[[2,"run","k4 k5 k6"],[6,"group","r7 b7 j"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,6,1790000000.0,'{"format":1,"kind":"drew","seat":2,"tiles":"o1","timed_out":false}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,7,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k7 r2 r3 b11 o6","opening":null,"removed":[[1,"group","k11 r11 o11"],[4,"run","o7 o8 o9"],[6,"group","r7 b7 j"]],"added":[[1,"group","k11 r11 b11 o11"],[4,"run","o6 o7 o8 o9"],[6,"group","k7 r7 b7"],[7,"run","r2 r3 j"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,8,1790000000.0,'{"format":1,"kind":"drew","seat":0,"tiles":"o12","timed_out":false}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,9,1790000000.0,'{"format":1,"kind":"drew","seat":1,"tiles":"r13","timed_out":false}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,10,1790000000.0,'{"format":1,"kind":"played","seat":2,"tiles":"r4 b12 o5","opening":null,"removed":[[1,"group","k11 r11 b11 o11"],[4,"run","o6 o7 o8 o9"],[7,"run","r2 r3 j"]],"added":[[1,"group","k11 r11 o11"],[4,"run","o5 o6 o7 o8 o9"],[7,"run","r2 r3 r4"],[8,"run","b11 b12 j"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,11,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"b13 o3","opening":null,"removed":[[4,"run","o5 o6 o7 o8 o9"],[8,"run","b11 b12 j"]],"added":[[4,"run","o3 j o5 o6 o7 o8 o9"],[8,"run","b11 b12 b13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,12,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"k12 r12 o12","opening":36,"removed":[],"added":[[9,"group","k12 r12 o12"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,13,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k4 k5 r13 o2 o4 o13","opening":null,"removed":[[1,"group","k11 r11 o11"],[4,"run","o3 j o5 o6 o7 o8 o9"],[8,"run","b11 b12 b13"],[9,"group","k12 r12 o12"]],"added":[[1,"group","k11 r11 b11 o11"],[4,"run","o2 o3 o4 o5 o6 o7 o8 o9"],[8,"run","k4 k5 j"],[9,"group","k12 r12 b12 o12"],[10,"group","r13 b13 o13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,14,1790000000.0,'{"format":1,"kind":"played","seat":2,"tiles":"r9 o1","opening":null,"removed":[[1,"group","k11 r11 b11 o11"],[4,"run","o2 o3 o4 o5 o6 o7 o8 o9"],[5,"group","k10 r10 b10"],[9,"group","k12 r12 b12 o12"],[10,"group","r13 b13 o13"]],"added":[[1,"run","k10 k11 k12"],[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11 r12 r13"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,15,1790000000.0,'{"format":1,"kind":"played","seat":3,"tiles":"k13 r8","opening":null,"removed":[[1,"run","k10 k11 k12"],[5,"run","r9 r10 r11 r12 r13"]],"added":[[1,"run","k10 k11 k12 k13"],[5,"run","r8 r9 r10 r11 r12 r13"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,16,1790000000.0,'{"format":1,"kind":"played","seat":0,"tiles":"k3 k6 k8 k11 r1 r2 b2 b9 b11 o4 o8","opening":null,"removed":[[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r8 r9 r10 r11 r12 r13"],[7,"run","r2 r3 r4"],[8,"run","k4 k5 j"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]],"added":[[4,"run","o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11"],[7,"run","r1 r2 r3 r4"],[8,"run","k3 k4 k5 k6"],[9,"run","b9 b10 b11"],[10,"group","r2 b2 j"],[11,"group","k8 r8 o8"],[12,"group","k11 b11 o11"],[13,"group","r12 b12 o12"],[14,"group","r13 b13 o13"],[15,"run","o1 o2 o3 o4"]]}');
INSERT INTO "events" VALUES('9d025a3aacc39c75',1,17,1790000000.0,'{"format":1,"kind":"played","seat":1,"tiles":"k12 b1 b3","opening":null,"removed":[[7,"run","r1 r2 r3 r4"],[10,"group","r2 b2 j"],[13,"group","r12 b12 o12"]],"added":[[7,"run","r2 r3 r4"],[10,"run","r1 r2 j"],[13,"group","k12 r12 b12 o12"],[16,"run","b1 b2 b3"]]}');
CREATE TABLE exercises (
    id        TEXT PRIMARY KEY,
    person    INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    key       TEXT NOT NULL,
    position  TEXT NOT NULL,
    goal      INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    draft     TEXT NOT NULL,
    solution  TEXT NOT NULL, secret TEXT, arrangement TEXT, guild_id INTEGER, name_id INTEGER, channel_id INTEGER,
    UNIQUE (person, kind)
);
INSERT INTO "exercises" VALUES('x9a892ebd9f11411',1,'puzzle','2026-09-21','{"format":1,"table":[[1,"run","k11 k12 k13"],[2,"run","b3 b4 b5 b6 b7 b8"],[3,"group","k7 r7 b7 o7"],[4,"group","k10 r10 b10 o10"],[5,"run","r1 r2 r3"],[6,"group","k12 r12 o12"]],"rack":"b12 b13 o13","opened":true,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}}',3,1790000301.0,'{"format":1,"text":"k10-12, kbo13, b12 to 6","earlier":[""],"picks":[],"rearranging":false,"revision":1}','k10-12, kbo13, b12 to 6',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "exercises" VALUES('xfd3b50be7dcd410',2,'puzzle','2026-09-21','{"format":1,"table":[[1,"run","k11 k12 k13"],[2,"run","b3 b4 b5 b6 b7 b8"],[3,"group","k7 r7 b7 o7"],[4,"group","k10 r10 b10 o10"],[5,"run","r1 r2 r3"],[6,"group","k12 r12 o12"]],"rack":"b12 b13 o13","opened":true,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}}',3,1790000301.0,'{"format":1,"text":"","earlier":[],"picks":[[0,0,"b12"]],"rearranging":false,"revision":0}','','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','{"format":1,"columns":20,"rows":[],"rack":[]}',1,3,NULL);
INSERT INTO "exercises" VALUES('x11eacfc20b5223d',2,'lesson','5','{"format":1,"table":[[1,"group","k8 r8 o8"],[2,"run","k5 k6 k7"],[3,"run","r9 r10 r11"]],"rack":"o9 o10","opened":true,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}}',2,1790000000.0,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}','','cccccccccccccccccccccccccccccccc',NULL,1,3,6);
INSERT INTO "exercises" VALUES('x555555555555555',1,'strategy','6','{"format":1,"table":[[1,"run","k11 k12 k13"],[2,"run","b3 b4 b5 b6 b7 b8"],[3,"group","k7 r7 b7 o7"],[4,"group","k10 r10 b10 o10"],[5,"run","r1 r2 r3"],[6,"group","k12 r12 o12"]],"rack":"b12 b13 o13","opened":true,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}}',3,1790000301.0,'{"format":1,"text":"k10-12, kbo13, b12 to 6","earlier":[""],"picks":[],"rearranging":false,"revision":1}','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "exercises" VALUES('x666666666666666',1,'practice','2 3','{"format":1,"table":[[1,"run","k11 k12 k13"],[2,"run","b3 b4 b5 b6 b7 b8"],[3,"group","k7 r7 b7 o7"],[4,"group","k10 r10 b10 o10"],[5,"run","r1 r2 r3"],[6,"group","k12 r12 o12"]],"rack":"b12 b13 o13","opened":true,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}}',3,1790000301.0,'{"format":1,"text":"k10-12, kbo13, b12 to 6","earlier":[""],"picks":[],"rearranging":false,"revision":1}','',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE former_skills (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "former_skills" VALUES('7c41e0d95b2a86f3',4,27.5,7.5);
CREATE TABLE games (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    state    TEXT NOT NULL, finished_at REAL, replay_posted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, number)
);
INSERT INTO "games" VALUES('0aa777062b91fa35',1,'{"format":1,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"o1"],[1,"r4"],[2,"o9"],[3,"r10"]]],"hands":[{"rack":"k8 k13 r9 r12","opened":true,"drawn":""},{"rack":"k1 k3 k4 k4 k6 k8 k9 k13 r7 r8 o4 o5 o9","opened":true,"drawn":"k4"},{"rack":"k7 k9 r2 r2 r4 r5 r8 r12 b6 b10 b13 b13 o6 o7 o13","opened":false,"drawn":"o13"},{"rack":"k2 k5 r4 r6 r13 b3 b3 b6 b8 b11 o3 o13","opened":true,"drawn":""}],"pool":"b13 o6 b7 b9 r10 k9 b9 o12 r5 k7 k6 b1 o2 r1 b10 b13 o11 k11 o8 k3 r11 b4 o10 r3 o13 r7 k10 o6 j r5 b4 r2 r2 r8 o7 r9 k10 r11 o3 k7 k12 b5 r4 b2 o1 r3 b10 r6 r13 b12 o4","turn":0,"table":[[1,"group","k2 b2 o2"],[2,"group","r10 o10 j"],[3,"group","k1 r1 b1 o1"],[4,"group","k5 b5 o5"],[5,"group","k11 b11 o11"],[6,"run","b6 b7 b8"],[7,"run","o7 o8 o9"],[8,"group","k12 r12 b12 o12"]],"step":21,"passes":0,"leavers":[2],"recent":[{"kind":"played","seat":3,"tiles":"k12 r12 b12 o7 o8 o9","opening":60,"removed":[],"added":[[7,"run","o7 o8 o9"],[8,"group","k12 r12 b12"]]},{"kind":"played","seat":0,"tiles":"o12","opening":null,"removed":[[8,"group","k12 r12 b12"]],"added":[[8,"group","k12 r12 b12 o12"]]},{"kind":"drew","seat":1,"tiles":"k4","timed_out":false},{"kind":"played","seat":3,"tiles":"r1","opening":null,"removed":[[3,"group","k1 b1 o1"]],"added":[[3,"group","k1 r1 b1 o1"]]}],"result":null}',NULL,0);
INSERT INTO "games" VALUES('9d025a3aacc39c75',1,'{"format":1,"rules":{"name":"modern","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"o2"],[1,"o7"],[2,"k3"],[3,"b5"]]],"hands":[{"rack":"o1 o13","opened":true,"drawn":""},{"rack":"","opened":true,"drawn":""},{"rack":"b7","opened":true,"drawn":""},{"rack":"r8 o11","opened":true,"drawn":""}],"pool":"r12 r1 b12 k13 k7 b4 r4 k1 o9 o2 r11 r10 b4 k2 b8 o6 r9 j o7 r7 k9 k2 k8 o5 o3 b8 o10 b13 b6 r6 r6 k10 r5 b6 o10 k3 b5 r3 r5 b10 b9 b5 k1 r13 k9 o12","turn":1,"table":[[1,"run","k10 k11 k12 k13"],[2,"run","k4 k5 k6"],[3,"run","b1 b2 b3"],[4,"run","o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11"],[6,"group","k7 r7 b7"],[7,"run","r2 r3 r4"],[8,"run","k3 k4 k5 k6"],[9,"run","b9 b10 b11"],[10,"run","r1 r2 j"],[11,"group","k8 r8 o8"],[12,"group","k11 b11 o11"],[13,"group","k12 r12 b12 o12"],[14,"group","r13 b13 o13"],[15,"run","o1 o2 o3 o4"],[16,"run","b1 b2 b3"]],"step":17,"passes":0,"leavers":[],"recent":[{"kind":"played","seat":2,"tiles":"r9 o1","opening":null,"removed":[[1,"group","k11 r11 b11 o11"],[4,"run","o2 o3 o4 o5 o6 o7 o8 o9"],[5,"group","k10 r10 b10"],[9,"group","k12 r12 b12 o12"],[10,"group","r13 b13 o13"]],"added":[[1,"run","k10 k11 k12"],[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11 r12 r13"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]]},{"kind":"played","seat":3,"tiles":"k13 r8","opening":null,"removed":[[1,"run","k10 k11 k12"],[5,"run","r9 r10 r11 r12 r13"]],"added":[[1,"run","k10 k11 k12 k13"],[5,"run","r8 r9 r10 r11 r12 r13"]]},{"kind":"played","seat":0,"tiles":"k3 k6 k8 k11 r1 r2 b2 b9 b11 o4 o8","opening":null,"removed":[[4,"run","o1 o2 o3 o4 o5 o6 o7 o8 o9"],[5,"run","r8 r9 r10 r11 r12 r13"],[7,"run","r2 r3 r4"],[8,"run","k4 k5 j"],[9,"run","b10 b11 b12 b13"],[10,"run","o11 o12 o13"]],"added":[[4,"run","o4 o5 o6 o7 o8 o9"],[5,"run","r9 r10 r11"],[7,"run","r1 r2 r3 r4"],[8,"run","k3 k4 k5 k6"],[9,"run","b9 b10 b11"],[10,"group","r2 b2 j"],[11,"group","k8 r8 o8"],[12,"group","k11 b11 o11"],[13,"group","r12 b12 o12"],[14,"group","r13 b13 o13"],[15,"run","o1 o2 o3 o4"]]},{"kind":"played","seat":1,"tiles":"k12 b1 b3","opening":null,"removed":[[7,"run","r1 r2 r3 r4"],[10,"group","r2 b2 j"],[13,"group","r12 b12 o12"]],"added":[[7,"run","r2 r3 r4"],[10,"run","r1 r2 j"],[13,"group","k12 r12 b12 o12"],[16,"run","b1 b2 b3"]]}],"result":{"ending":"out","scores":[-14,40,-7,-19],"places":[3,1,2,4]}}',1790000000.0,0);
INSERT INTO "games" VALUES('59408ef90e85b6b6',1,'{"format":1,"rules":{"name":"classic","players":3,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"r3"],[1,"r7"],[2,"k7"]],[[1,"r10"],[2,"o6"]]],"hands":[{"rack":"k3 r2 b10 o1","opened":true,"drawn":"b10"},{"rack":"","opened":true,"drawn":""},{"rack":"k5 k6 k10 k12 r3 r10 r11 r12 b5 b9 b13 o6 o11 j","opened":false,"drawn":""}],"pool":"k1 j b1 r4 k12 o11 o6 r13 r1 b11 b11 k4 b13 r12 r11 k10 o6 k2 o13 k5 k5 o2 b12 r4 o2 r5 k8 b5 b3","turn":1,"table":[[1,"group","r12 b12 o12"],[2,"run","r8 r9 r10"],[3,"run","r6 r7 r8 r9 r10 r11"],[4,"run","b6 b7 b8 b9"],[5,"group","k3 r3 o3"],[6,"group","k2 r2 b2"],[7,"run","o7 o8 o9 o10 o11 o12"],[8,"group","k13 r13 b13 o13"],[9,"run","k6 k7 k8 k9"],[10,"group","k1 b1 o1"],[11,"run","o3 o4 o5"],[12,"run","o8 o9 o10"],[13,"group","r5 b5 o5"],[14,"group","k6 r6 b6"],[15,"run","b8 b9 b10"],[16,"group","k4 b4 o4"],[17,"run","b2 b3 b4"],[18,"run","k9 k10 k11"],[19,"run","k11 k12 k13"],[20,"group","k7 r7 b7 o7"],[21,"run","r1 j r3"]],"step":86,"passes":0,"leavers":[2],"recent":[{"kind":"drew","seat":1,"tiles":"o11","timed_out":false},{"kind":"drew","seat":0,"tiles":"b10","timed_out":false},{"kind":"played","seat":1,"tiles":"r3 o11","opening":null,"removed":[[7,"run","o7 o8 o9 o10 j o12"],[10,"group","k1 r1 o1"],[17,"run","b1 b2 b3 b4"]],"added":[[7,"run","o7 o8 o9 o10 o11 o12"],[10,"group","k1 b1 o1"],[17,"run","b2 b3 b4"],[21,"run","r1 j r3"]]}],"result":{"ending":"out","scores":[-16,159,-143],"places":[2,1,3]}}',1790000301.0,0);
INSERT INTO "games" VALUES('7c41e0d95b2a86f3',1,'{"format":1,"rules":{"name":"classic","players":5,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"r8"],[1,"o12"],[2,"o8"],[3,"k12"],[4,"b6"]],[[1,"k2"],[3,"b7"]]],"hands":[{"rack":"k2 k12 k13 r3 r4 r10 r11 r13 b10 b10 b13 o1 o4 o6","opened":false,"drawn":""},{"rack":"k8 k9 k9 k10 r1 b1 b7 b12 o2 o9 o10 o10 o12 o12","opened":false,"drawn":""},{"rack":"k7 k7 r3 r6 r7 r9 r12 b3 b4 b6 b9 b13 o11 o13","opened":false,"drawn":""},{"rack":"k1 k3 k8 k13 r2 r2 r2 r5 r5 r8 r8 r9 o11 j","opened":false,"drawn":""},{"rack":"k9 k11 k13 r4 r8 b3 b5 b6 b9 o1 o2 o7 o13 o13","opened":false,"drawn":""}],"pool":"b10 o6 o11 o3 k3 b13 o5 k2 o9 k5 j b6 k6 o2 o13 k9 r5 o1 o10 k6 b3 o12 b9 o5 o7 b4 k6 k10 o3 k11 b3 r10 b5 o2 r7 k1 r4 b8 r4 k11 k12 b11 k4 r8 r6 o8 j r9 r12 r2 k11 r9 r1 b9 o8 b8 r11 b12 b11 k5 j o13 b8 r1 k1 b7 k12 r2 r13 k2 k1 o1 o4 r2 r5 k3 k13 o3 r6 j k4 k8 r11 r8 o11 r12 r5 k8 k4 k3 b11 b1 b5 b7 o7 r7 k5 o8 k10 r13 k7 o4 o7 k13 b5 o9 b12 b2 b4 r8 b2 b2 r10 r3 o5 b6 b1 o6","turn":0,"table":[],"step":2,"passes":0,"leavers":[3,4],"recent":[{"kind":"left","seat":3,"pool":"o11 k3 b11 r8 b11 o10 b12 j k4 b2 b10 j b5 k3 b4 r3 b1 j k2 k3 o3 r7 r5 k13 r6 r2 o5 o3 b5 k5 k12 k6 o9 b11 r1 r10 r9 r7 k12 r4 o5 k6 r13 k4 b3 k4 o8 o4 o8 o2 o6 o5 b9 r2 k1 r8 b2 k5 o4 r11 b8 r1 k2 r11 r10 k8 o9 b12 r12 b6 r5 b8 r5 k11 r12 b8 b7 k1 k11 o6 k5 o12 o1 b1 o7 b2 k7 o3 k10 o7 b13 j b4 k8 k6 r6 o8 r9 r13 r2 b7 k10 k1 o11","why":"voted"},{"kind":"left","seat":4,"pool":"b10 o6 o11 o3 k3 b13 o5 k2 o9 k5 j b6 k6 o2 o13 k9 r5 o1 o10 k6 b3 o12 b9 o5 o7 b4 k6 k10 o3 k11 b3 r10 b5 o2 r7 k1 r4 b8 r4 k11 k12 b11 k4 r8 r6 o8 j r9 r12 r2 k11 r9 r1 b9 o8 b8 r11 b12 b11 k5 j o13 b8 r1 k1 b7 k12 r2 r13 k2 k1 o1 o4 r2 r5 k3 k13 o3 r6 j k4 k8 r11 r8 o11 r12 r5 k8 k4 k3 b11 b1 b5 b7 o7 r7 k5 o8 k10 r13 k7 o4 o7 k13 b5 o9 b12 b2 b4 r8 b2 b2 r10 r3 o5 b6 b1 o6","why":"idle"}],"result":null}',NULL,0);
INSERT INTO "games" VALUES('4d138dbc0ea3e24e',1,'{"format":1,"rules":{"name":"modern","players":3,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"b13"],[1,"b5"],[2,"o2"]]],"hands":[{"rack":"k4 k8 k8 r1 r1 r2 r4 r8 b7 b8 b12 o2 o11 o12","opened":false,"drawn":""},{"rack":"k1 k4 k5 k6 k10 k13 r9 r13 r13 b4 b11 o3 o9 o13","opened":false,"drawn":""},{"rack":"k5 k6 k7 k11 r5 r6 r7 r10 b2 o2 o5 o7 o10 o12","opened":false,"drawn":""}],"pool":"b5 k9 k12 o4 b3 b6 o11 o13 r3 r11 b6 r10 o4 b3 b9 k12 r2 k11 b5 b11 k2 o7 o9 k2 o8 b1 k1 o8 b10 b12 o5 o10 b13 r7 r3 b2 r5 b7 o1 j b10 j o3 r12 b8 b4 o6 r12 k9 r11 r8 r9 k3 o6 k10 r4 o1 r6 b1 k13 k3 b9 b13 k7","turn":0,"table":[],"step":0,"passes":0,"leavers":[],"recent":[],"result":{"ending":"stopped","scores":[33,-26,-7],"places":[1,3,2]}}',1790100000.0,0);
INSERT INTO "games" VALUES('077156b134f45f8b',1,'{"format":1,"rules":{"name":"modern","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"first_draw":[[[0,"k3"],[1,"b8"],[2,"k13"],[3,"r8"]]],"hands":[{"rack":"k10 r2 r3 r3 r4 r13 r13 b1 b1 b3 b12 o4 o11 o11","opened":false,"drawn":""},{"rack":"k2 k2 k7 k11 r6 r7 r8 r9 r10 b8 b13 o2 o5 o9","opened":false,"drawn":""},{"rack":"k4 k10 k12 k13 r5 b3 b11 o1 o2 o3 o4 o6 o8 o10","opened":false,"drawn":""},{"rack":"k1 k7 k8 k9 r1 r5 r6 b5 b8 b9 o1 o10 o12 o13","opened":false,"drawn":""}],"pool":"r10 b4 r2 k11 r4 o11 b4 k6 b11 r2 o7 r12 b10 o6 o12 b9 b10 r4 r12 k6 r11 k5 k3 b5 b3 r1 k10 r13 r11 o5 o4 o13 b12 r3 b2 b7 b1 o3 b2 o7 k13 o11 k9 k4 r8 j k12 r9 k8 k3 b6 r7 b12 b7 b1 j o8 r3 b13 o9 r13 k1 k5 b6","turn":2,"table":[],"step":1,"passes":0,"leavers":[0],"recent":[{"kind":"left","seat":0,"pool":"r10 b4 r2 k11 r4 o11 b4 k6 b11 r2 o7 r12 b10 o6 o12 b9 b10 r4 r12 k6 r11 k5 k3 b5 b3 r1 k10 r13 r11 o5 o4 o13 b12 r3 b2 b7 b1 o3 b2 o7 k13 o11 k9 k4 r8 j k12 r9 k8 k3 b6 r7 b12 b7 b1 j o8 r3 b13 o9 r13 k1 k5 b6","why":"kicked"}],"result":null}',NULL,0);
CREATE TABLE guests (
    person     INTEGER PRIMARY KEY,
    name_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    invited_by INTEGER, -- NULL once that person has been erased
    seen_at    REAL NOT NULL
);
INSERT INTO "guests" VALUES(100,100,1,2,1800000000.0);
CREATE TABLE hidden (
    guild_id INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person)
) WITHOUT ROWID;
INSERT INTO "hidden" VALUES(1,3);
CREATE TABLE invitations (
    hash       TEXT PRIMARY KEY,
    person     INTEGER NOT NULL, -- who gave it
    name_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    match_id   TEXT,    -- NULL for a fresh link, which gives no seat
    guest      INTEGER, -- whom it signs in, once that is known
    claimed_by TEXT,    -- the browser that has pressed Join, until it has been seated
    expires_at REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "invitations" VALUES('6aa7acca5a190750ad7fd78d3b146f6d53af92405786e9cf7090aa28fc2fc198',2,3,1,1,'02ef346573ac1ee3',NULL,NULL,1800000060.0);
CREATE TABLE last_run (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    version TEXT NOT NULL
);
INSERT INTO "last_run" VALUES(1,'0.9.0');
CREATE TABLE last_stop (at REAL NOT NULL);
INSERT INTO "last_stop" VALUES(0.0);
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
, games INTEGER NOT NULL DEFAULT 1, clock INTEGER NOT NULL DEFAULT 0, clock_when_alone INTEGER NOT NULL DEFAULT 0, rated INTEGER NOT NULL DEFAULT 0, rematch_of TEXT, turn_revision INTEGER NOT NULL DEFAULT 0, post_revision INTEGER NOT NULL DEFAULT 0, sheet TEXT NOT NULL DEFAULT '[]', deadline REAL, reminded INTEGER NOT NULL DEFAULT 0, paused REAL, votes TEXT NOT NULL DEFAULT '[]', wake_at REAL, announced_revision INTEGER NOT NULL DEFAULT 0, waiting_since REAL NOT NULL DEFAULT 0, resumed_by INTEGER, tournament TEXT, warned INTEGER NOT NULL DEFAULT 0, extra_minutes INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES('02ef346573ac1ee3',1,1,'{"format":1,"name":"modern","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',NULL,0,2,0,NULL,1790000000.0,1790000000.0,1,0,0,0,NULL,0,0,'[]',NULL,0,NULL,'[]',1790000000.0,0,1790000000.0,NULL,NULL,0,0);
INSERT INTO "matches" VALUES('0aa777062b91fa35',1,2,'{"format":1,"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','easy',0,0,26,1,NULL,1790000000.0,1790000000.0,1,0,0,0,NULL,26,26,'[]',NULL,0,NULL,'[]',1790000000.0,0,1790000000.0,NULL,NULL,0,2);
INSERT INTO "matches" VALUES('9d025a3aacc39c75',1,3,'{"format":1,"name":"modern","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',0,0,22,1,'finished',1790000000.0,1790000000.0,1,0,0,0,NULL,22,22,'[]',NULL,0,NULL,'[]',NULL,0,0.0,NULL,NULL,0,0);
INSERT INTO "matches" VALUES('59408ef90e85b6b6',1,4,'{"format":1,"name":"classic","players":3,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',0,0,94,1,NULL,1790000000.0,1790000301.0,2,300,0,1,NULL,92,92,'[[[-16, 159, -143], [1], [2]]]',NULL,0,NULL,'[["end", 1, 86]]',1790000301.0,6,1790000301.0,NULL,NULL,0,0);
INSERT INTO "matches" VALUES('7c41e0d95b2a86f3',1,5,'{"format":1,"name":"classic","players":5,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',0,0,5,1,NULL,1790000000.0,1790000000.0,1,0,0,0,NULL,4,4,'[]',NULL,0,NULL,'[["remove", 1, 2]]',1790259200.0,0,1790000000.0,1,NULL,1,0);
INSERT INTO "matches" VALUES('4d138dbc0ea3e24e',1,21,'{"format":1,"name":"modern","players":6,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',0,0,3,1,'stopped',1790100000.0,1790100000.0,1,120,0,1,NULL,2,3,'[[[33, -26, -7], [0]]]',NULL,0,NULL,'[]',NULL,0,1790100000.0,NULL,'{"format":1,"id":"eb53f5d187d0c67a","channel_id":20,"round":1,"number":1,"is_final":false}',0,0);
INSERT INTO "matches" VALUES('077156b134f45f8b',1,31,'{"format":1,"name":"modern","players":6,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}','normal',0,1,3,1,NULL,1790100000.0,1790100000.0,1,120,0,1,NULL,2,2,'[]',1790100120.0,0,NULL,'[]',1790100120.0,0,1790100000.0,NULL,'{"format":1,"id":"6c24b38d4afc7182","channel_id":30,"round":1,"number":1,"is_final":false}',0,0);
CREATE TABLE names (
    name_id INTEGER PRIMARY KEY,
    person  INTEGER NOT NULL,
    name    TEXT NOT NULL
);
INSERT INTO "names" VALUES(1,1,'one');
INSERT INTO "names" VALUES(2,1,'player 0');
INSERT INTO "names" VALUES(3,2,'player 1');
INSERT INTO "names" VALUES(4,2,'two');
INSERT INTO "names" VALUES(5,3,'player 2');
INSERT INTO "names" VALUES(6,3,'three');
INSERT INTO "names" VALUES(7,5,'guest 0');
INSERT INTO "names" VALUES(8,6,'guest 1');
INSERT INTO "names" VALUES(9,7,'guest 2');
INSERT INTO "names" VALUES(10,8,'guest 3');
INSERT INTO "names" VALUES(11,9,'guest 4');
INSERT INTO "names" VALUES(12,4,'player 3');
INSERT INTO "names" VALUES(13,10,'player 4');
INSERT INTO "names" VALUES(14,11,'player 5');
INSERT INTO "names" VALUES(15,12,'player 6');
INSERT INTO "names" VALUES(100,100,'Gran');
CREATE TABLE notices (
    notice   INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    person   INTEGER NOT NULL,
    topic    TEXT NOT NULL
);
INSERT INTO "notices" VALUES(1,'7c41e0d95b2a86f3',8,'voted');
INSERT INTO "notices" VALUES(2,'4d138dbc0ea3e24e',1,'seated');
INSERT INTO "notices" VALUES(3,'4d138dbc0ea3e24e',3,'seated');
INSERT INTO "notices" VALUES(4,'4d138dbc0ea3e24e',2,'seated');
INSERT INTO "notices" VALUES(5,'077156b134f45f8b',11,'seated');
INSERT INTO "notices" VALUES(6,'077156b134f45f8b',12,'seated');
INSERT INTO "notices" VALUES(7,'077156b134f45f8b',2,'seated');
INSERT INTO "notices" VALUES(8,'077156b134f45f8b',4,'seated');
INSERT INTO "notices" VALUES(9,'077156b134f45f8b',11,'kicked');
CREATE TABLE old_boards (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);
INSERT INTO "old_boards" VALUES(4,4);
CREATE TABLE people (
    person          INTEGER PRIMARY KEY,
    user_id         INTEGER NOT NULL UNIQUE,
    sorts_by_number INTEGER NOT NULL DEFAULT 0,
    in_words        INTEGER NOT NULL DEFAULT 0
, sorts_table INTEGER NOT NULL DEFAULT 0, knows_of_lessons INTEGER NOT NULL DEFAULT 0, chosen_language TEXT, discord_language TEXT NOT NULL DEFAULT 'en', tag TEXT NOT NULL DEFAULT '', muted INTEGER NOT NULL DEFAULT 0, shows_letters INTEGER NOT NULL DEFAULT 0, notify INTEGER NOT NULL DEFAULT 0);
INSERT INTO "people" VALUES(1,10,0,1,0,0,'ko','de','1 02ef346573ac1ee3',1,0,0);
INSERT INTO "people" VALUES(2,11,0,0,1,1,NULL,'nl','2 02ef346573ac1ee3',0,1,1);
INSERT INTO "people" VALUES(3,12,0,0,0,1,NULL,'en','3 0aa777062b91fa35',0,0,0);
INSERT INTO "people" VALUES(4,13,0,0,0,1,NULL,'en','4 077156b134f45f8b',0,0,0);
INSERT INTO "people" VALUES(5,20,0,0,0,1,NULL,'en','5 7c41e0d95b2a86f3',0,0,0);
INSERT INTO "people" VALUES(6,21,0,0,0,1,NULL,'en','6 7c41e0d95b2a86f3',0,0,0);
INSERT INTO "people" VALUES(7,22,0,0,0,1,NULL,'en','7 7c41e0d95b2a86f3',0,0,0);
INSERT INTO "people" VALUES(8,23,0,0,0,1,NULL,'en','8 7c41e0d95b2a86f3',0,0,0);
INSERT INTO "people" VALUES(9,24,0,0,0,1,NULL,'en','9 7c41e0d95b2a86f3',0,0,0);
INSERT INTO "people" VALUES(10,14,0,0,0,0,NULL,'en','10 483C8FDC3B60B8E2',0,0,0);
INSERT INTO "people" VALUES(11,15,0,0,0,0,NULL,'en','11 077156b134f45f8b',0,0,0);
INSERT INTO "people" VALUES(12,16,0,0,0,0,NULL,'en','12 077156b134f45f8b',0,0,0);
INSERT INTO "people" VALUES(100,-5,0,0,0,0,NULL,'en','00000000000000AB',0,0,0);
CREATE TABLE posts (
    guild_id   INTEGER NOT NULL,
    name       TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    stamp      INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES(1,'leaderboard',7,70,536870999);
CREATE TABLE puzzles (
    day      TEXT PRIMARY KEY,
    position TEXT NOT NULL,
    answer   TEXT NOT NULL,
    grade    INTEGER NOT NULL
);
INSERT INTO "puzzles" VALUES('2026-09-21','{"format":1,"table":[[1,"run","k11 k12 k13"],[2,"run","b3 b4 b5 b6 b7 b8"],[3,"group","k7 r7 b7 o7"],[4,"group","k10 r10 b10 o10"],[5,"run","r1 r2 r3"],[6,"group","k12 r12 o12"]],"rack":"b12 b13 o13","opened":true,"rules":{"name":"classic","players":4,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1}}','k10-12, kbo13, b12 to 6',2);
CREATE TABLE rating_history (
    person   INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    at       REAL NOT NULL,
    rating   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person, number)
) WITHOUT ROWID;
INSERT INTO "rating_history" VALUES(1,1,1,1790000301.0,1014);
INSERT INTO "rating_history" VALUES(2,1,1,1790000301.0,1057);
INSERT INTO "rating_history" VALUES(3,1,1,1790000301.0,928);
CREATE TABLE records (
    guild_id     INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    person       INTEGER NOT NULL,
    name_id      INTEGER NOT NULL,
    games        INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    points       INTEGER NOT NULL,
    rating       INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    best_streak  INTEGER NOT NULL,
    biggest_play INTEGER NOT NULL,
    mu           REAL,
    sigma        REAL,
    PRIMARY KEY (guild_id, kind, person)
) WITHOUT ROWID;
INSERT INTO "records" VALUES(1,'2026-09',1,1,1,0,-16,14,0,0,6,NULL,NULL);
INSERT INTO "records" VALUES(1,'2026-09',2,4,1,1,159,57,1,1,9,NULL,NULL);
INSERT INTO "records" VALUES(1,'2026-09',3,6,1,0,-143,-72,0,0,0,NULL,NULL);
INSERT INTO "records" VALUES(1,'rated',1,1,1,0,-16,1014,0,0,6,2.57172621701873573831e+01,8.0582242228023783781e+00);
INSERT INTO "records" VALUES(1,'rated',2,4,1,1,159,1057,1,1,9,2.78690486807494259831e+01,8.20524337739799314306e+00);
INSERT INTO "records" VALUES(1,'rated',3,6,1,0,-143,928,0,0,0,2.14136891490632166315e+01,8.0582242228023783781e+00);
CREATE TABLE "reservations" (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    person   INTEGER NOT NULL,
    barred   INTEGER NOT NULL, name_id INTEGER, is_helped INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, person)
) WITHOUT ROWID;
INSERT INTO "reservations" VALUES('02ef346573ac1ee3',100,0,100,0);
INSERT INTO "reservations" VALUES('077156b134f45f8b',11,1,NULL,0);
INSERT INTO "reservations" VALUES('59408ef90e85b6b6',3,1,NULL,0);
INSERT INTO "reservations" VALUES('59408ef90e85b6b6',4,1,NULL,0);
CREATE TABLE results (
    match_id      TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    game          INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after  INTEGER,
    provisional   INTEGER,
    PRIMARY KEY (match_id, game, seat)
) WITHOUT ROWID;
INSERT INTO "results" VALUES('59408ef90e85b6b6',1,0,1000,1014,1);
INSERT INTO "results" VALUES('59408ef90e85b6b6',1,1,1000,1057,1);
INSERT INTO "results" VALUES('59408ef90e85b6b6',1,2,1000,928,1);
CREATE TABLE rivals (
    guild_id INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    rival    INTEGER NOT NULL,
    ahead    INTEGER NOT NULL,
    behind   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person, rival)
) WITHOUT ROWID;
INSERT INTO "rivals" VALUES(1,1,2,0,1);
INSERT INTO "rivals" VALUES(1,1,3,1,0);
INSERT INTO "rivals" VALUES(1,2,1,1,0);
INSERT INTO "rivals" VALUES(1,2,3,1,0);
INSERT INTO "rivals" VALUES(1,3,1,0,1);
INSERT INTO "rivals" VALUES(1,3,2,0,1);
CREATE TABLE seats (
    match_id     TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    person       INTEGER, -- NULL for a computer, or someone who has been erased
    name_id      INTEGER,
    computer     TEXT,
    draft        TEXT NOT NULL,
    hint_step    INTEGER NOT NULL,
    has_left     INTEGER NOT NULL,
    ready        INTEGER NOT NULL DEFAULT 0,
    missed       INTEGER NOT NULL DEFAULT 0,
    waited_for   INTEGER NOT NULL DEFAULT 0,
    biggest_play INTEGER NOT NULL DEFAULT 0,
    secret       TEXT,
    arrangement  TEXT,
    has_moved    INTEGER NOT NULL DEFAULT 1, chose_to_leave INTEGER NOT NULL DEFAULT 0, is_guest INTEGER NOT NULL DEFAULT 0, is_helped INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES('02ef346573ac1ee3',0,1,2,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('02ef346573ac1ee3',1,2,3,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,NULL,NULL,1,0,0,1);
INSERT INTO "seats" VALUES('077156b134f45f8b',0,11,14,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,1,0,0,0,0,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES('077156b134f45f8b',1,12,15,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('077156b134f45f8b',2,2,3,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('077156b134f45f8b',3,4,12,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',0,1,2,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','{"format":1,"columns":13,"rows":[[3,0,"k2 b2 o2"],[3,1,"r10 o10 j"],[3,2,"k1 r1 b1 o1"],[3,3,"k5 b5 o5"],[3,4,"k11 b11 o11"],[3,5,"b6 b7 b8"],[3,6,"o7 o8 o9"],[3,7,"k12 r12 b12 o12"]],"rack":["k8",null,"k13","r9","r12"]}',1,0,0,0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',1,2,3,NULL,'{"format":1,"text":"","layout":{"removed":[[1,"group","k2 b2 o2"]],"added":[],"tray":"k1 k2 b2 o2","played":"k1","highest":0,"rows":["k1 k2 b2 o2"]},"earlier":["",{"removed":[],"added":[],"tray":"k1","played":"k1","highest":0}],"picks":[],"rearranging":false,"revision":2}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',2,3,5,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,1,0,0,0,0,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES('0aa777062b91fa35',3,NULL,NULL,'easy','{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('4d138dbc0ea3e24e',0,1,2,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('4d138dbc0ea3e24e',1,3,5,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('4d138dbc0ea3e24e',2,2,3,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('59408ef90e85b6b6',0,1,1,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":43}',0,0,1,0,0,6,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('59408ef90e85b6b6',1,2,4,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":43}',0,0,0,0,0,9,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('59408ef90e85b6b6',2,3,6,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,1,0,0,0,0,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES('7c41e0d95b2a86f3',0,5,7,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,0,0,0,0);
INSERT INTO "seats" VALUES('7c41e0d95b2a86f3',1,6,8,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('7c41e0d95b2a86f3',2,7,9,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":1}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('7c41e0d95b2a86f3',3,8,10,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,1,0,0,0,0,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES('7c41e0d95b2a86f3',4,9,11,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,1,0,0,0,0,NULL,NULL,1,1,0,0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',0,1,2,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',1,2,3,NULL,'{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',2,NULL,NULL,'normal','{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
INSERT INTO "seats" VALUES('9d025a3aacc39c75',3,NULL,NULL,'normal','{"format":1,"text":"","earlier":[],"picks":[],"rearranging":false,"revision":0}',0,0,0,0,0,0,NULL,NULL,1,0,0,0);
CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    settings   TEXT,
    removed_at REAL
);
INSERT INTO "servers" VALUES(1,'{"format":1,"defaults":{"rules":{"name":"classic","players":6,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"games":2,"clock":300,"clock_when_alone":false,"level":"normal","assist":null,"rated":true},"timezone":"Europe/Paris","channels":[1,2,3,4],"leaderboard":{"channel_id":7,"since":"2026-09"},"language":"fr"}',NULL);
CREATE TABLE solvers (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    person   INTEGER NOT NULL,
    name_id  INTEGER NOT NULL,
    shared   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day, person)
) WITHOUT ROWID;
INSERT INTO "solvers" VALUES(1,'2026-09-21',1,1,0);
CREATE TABLE solves (
    person  INTEGER NOT NULL,
    day     TEXT NOT NULL,
    seconds INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    PRIMARY KEY (person, day)
) WITHOUT ROWID;
INSERT INTO "solves" VALUES(1,'2026-09-21',0,1);
CREATE TABLE tickets (
    hash      TEXT PRIMARY KEY,
    person    INTEGER NOT NULL,
    issued_at REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "tickets" VALUES('6033ea34a3c65dfac09c0c9f18bd14bf6812fd089455b99f07634118d2f016f9',1,1800000000.0);
CREATE TABLE tournament_notices (
    notice        INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant       INTEGER NOT NULL,
    topic         TEXT NOT NULL
);
INSERT INTO "tournament_notices" VALUES(1,'6c24b38d4afc7182',6,'removed');
CREATE TABLE tournament_tables (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    entrants      TEXT NOT NULL,
    match_id      TEXT,
    given_up      INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, round, number)
) WITHOUT ROWID;
INSERT INTO "tournament_tables" VALUES('6c24b38d4afc7182',1,1,'[6, 7, 2, 4]','077156b134f45f8b',0);
INSERT INTO "tournament_tables" VALUES('6c24b38d4afc7182',1,2,'[5, 1, 3]',NULL,0);
INSERT INTO "tournament_tables" VALUES('eb53f5d187d0c67a',1,1,'[1, 3, 2]','4d138dbc0ea3e24e',0);
CREATE TABLE tournaments (
    id             TEXT PRIMARY KEY,
    guild_id       INTEGER NOT NULL,
    channel_id     INTEGER NOT NULL,
    options        TEXT NOT NULL,
    rounds         INTEGER NOT NULL,
    has_final      INTEGER NOT NULL,
    changed_at     REAL NOT NULL,
    starts_at      REAL,
    is_overdue     INTEGER NOT NULL,
    stage          TEXT NOT NULL,
    round          INTEGER NOT NULL,
    wake_at        REAL, -- NULL once it is finished or cancelled, and only then
    revision       INTEGER NOT NULL,
    shown_revision INTEGER NOT NULL DEFAULT 0
, counts_missed_rounds INTEGER NOT NULL DEFAULT 1);
INSERT INTO "tournaments" VALUES('eb53f5d187d0c67a',1,20,'{"format":1,"rules":{"name":"modern","players":6,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"games":1,"clock":120,"clock_when_alone":false,"level":"normal","assist":false,"rated":true}',1,0,1790100000.0,1790100300.0,0,'finished',1,NULL,7,0,0);
INSERT INTO "tournaments" VALUES('6c24b38d4afc7182',1,30,'{"format":1,"rules":{"name":"modern","players":6,"opening_points":30,"table_play_in_opening":false,"joker_penalty":30,"timeout_draw":1},"games":1,"clock":120,"clock_when_alone":false,"level":"normal","assist":false,"rated":true}',2,1,1790100000.0,1790100300.0,0,'playing',1,1790100900.0,12,0,1);
CREATE TABLE watch_links (
    id       TEXT PRIMARY KEY,
    secret   TEXT NOT NULL UNIQUE,
    match_id TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE -- it moves on to a rematch
) WITHOUT ROWID;
INSERT INTO "watch_links" VALUES('7777777777777777','77777777777777777777777777777777','0aa777062b91fa35');
CREATE UNIQUE INDEX one_match_per_channel ON matches (channel_id) WHERE closure IS NULL;
CREATE INDEX waking_order ON matches (wake_at) WHERE closure IS NULL;
CREATE INDEX matches_by_server ON matches (guild_id, closure);
CREATE INDEX names_by_person ON names (person);
CREATE INDEX records_by_person ON records (person, guild_id);
CREATE INDEX solvers_by_person ON solvers (person, name_id);
CREATE INDEX notices_by_match ON notices (match_id);
CREATE UNIQUE INDEX exercises_by_secret ON exercises (secret) WHERE secret IS NOT NULL;
CREATE INDEX hidden_by_person ON hidden (person);
CREATE UNIQUE INDEX one_tournament_per_channel ON tournaments (channel_id) WHERE wake_at IS NOT NULL;
CREATE INDEX tournaments_waking ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tournaments_by_server ON tournaments (guild_id);
CREATE INDEX entrants_by_person ON entrants (person, name_id);
CREATE INDEX namesakes ON names (name COLLATE NOCASE);
CREATE INDEX seats_by_person ON seats (person, name_id);
CREATE UNIQUE INDEX seats_by_secret ON seats (secret) WHERE secret IS NOT NULL;
CREATE INDEX tickets_by_person ON tickets (person);
CREATE INDEX browsers_by_person ON browsers (person, name_id);
CREATE INDEX reservations_by_person ON reservations (person, name_id);
CREATE INDEX guests_by_server ON guests (guild_id);
CREATE INDEX guests_by_inviter ON guests (invited_by);
CREATE INDEX invitations_by_person ON invitations (person, name_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('notices',9);
INSERT INTO "sqlite_sequence" VALUES('tournament_notices',1);
COMMIT;
PRAGMA application_id = 1383427433;
PRAGMA user_version = 22;
