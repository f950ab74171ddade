-- Discord ids and names live in these two small tables alone, so that erasing someone has little to rewrite.
-- Erasing drops and remakes both, so no foreign key may point at them.
ALTER TABLE people RENAME TO old_people;
CREATE TABLE people (
    person          INTEGER PRIMARY KEY,
    user_id         INTEGER NOT NULL UNIQUE,
    sorts_by_number INTEGER NOT NULL DEFAULT 0,
    in_words        INTEGER NOT NULL DEFAULT 0
);
INSERT INTO people (user_id, sorts_by_number, in_words)
SELECT user_id, coalesce(sorts_by_number, 0), coalesce(in_words, 0) FROM (
    SELECT user_id FROM old_people UNION SELECT user_id FROM seats WHERE user_id IS NOT NULL
    UNION SELECT user_id FROM guests UNION SELECT user_id FROM records UNION SELECT user_id FROM rivals
    UNION SELECT user_id FROM exercises UNION SELECT user_id FROM solves UNION SELECT user_id FROM solvers
) LEFT JOIN old_people USING (user_id) ORDER BY user_id;
DROP TABLE old_people;

-- A person goes by different names in different servers, and at different times.
CREATE TABLE names (
    name_id INTEGER PRIMARY KEY,
    person  INTEGER NOT NULL,
    name    TEXT NOT NULL
);
CREATE INDEX names_by_person ON names (person);
INSERT INTO names (person, name) SELECT person, name FROM (
    SELECT user_id, name FROM seats UNION SELECT user_id, name FROM records UNION SELECT user_id, name FROM solvers
) JOIN people USING (user_id);

ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    match_id     TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    person       INTEGER, -- NULL for a computer, or someone who has been erased
    name_id      INTEGER,
    computer     TEXT,
    draft        TEXT NOT NULL,
    hint_step    INTEGER NOT NULL,
    has_left     INTEGER NOT NULL,
    notify       INTEGER NOT NULL DEFAULT 0,
    ready        INTEGER NOT NULL DEFAULT 0,
    missed       INTEGER NOT NULL DEFAULT 0,
    waited_for   INTEGER NOT NULL DEFAULT 0,
    biggest_play INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO seats
SELECT match_id, seat, person, name_id, computer, draft, hint_step, has_left, notify, ready, missed, waited_for,
    biggest_play
FROM old_seats LEFT JOIN people USING (user_id) LEFT JOIN names USING (person, name)
WHERE match_id IN (SELECT id FROM matches); -- deleting a match in SQLite's shell leaves its seats behind
DROP TABLE old_seats;
CREATE INDEX seats_by_person ON seats (person, name_id);

-- People for whom a seat is reserved, or who were kicked.
ALTER TABLE guests RENAME TO old_guests;
CREATE TABLE guests (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    person   INTEGER NOT NULL,
    barred   INTEGER NOT NULL,
    PRIMARY KEY (match_id, person)
) WITHOUT ROWID;
INSERT INTO guests SELECT match_id, person, barred FROM old_guests JOIN people USING (user_id)
WHERE match_id IN (SELECT id FROM matches);
DROP TABLE old_guests;
CREATE INDEX guests_by_person ON guests (person);

-- Running totals. `kind` is rated, unrated, a computer level, or a month of rated games such as 2026-12.
ALTER TABLE records RENAME TO old_records;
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
INSERT INTO records
SELECT guild_id, kind, person, name_id, games, wins, points, rating, streak, best_streak, biggest_play, mu, sigma
FROM old_records JOIN people USING (user_id) JOIN names USING (person, name);
DROP TABLE old_records;
CREATE INDEX records_by_person ON records (person, guild_id);

-- Every pair has a row in each direction.
ALTER TABLE rivals RENAME TO old_rivals;
CREATE TABLE rivals (
    guild_id INTEGER NOT NULL,
    person   INTEGER NOT NULL,
    rival    INTEGER NOT NULL,
    ahead    INTEGER NOT NULL,
    behind   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, person, rival)
) WITHOUT ROWID;
INSERT INTO rivals SELECT guild_id, one.person, other.person, ahead, behind
FROM old_rivals JOIN people AS one USING (user_id) JOIN people AS other ON other.user_id = rival_id;
DROP TABLE old_rivals;

ALTER TABLE exercises RENAME TO old_exercises;
CREATE TABLE exercises (
    id        TEXT PRIMARY KEY,
    person    INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    key       TEXT NOT NULL,
    position  TEXT NOT NULL,
    goal      INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    draft     TEXT NOT NULL,
    solution  TEXT NOT NULL,
    UNIQUE (person, kind)
);
INSERT INTO exercises SELECT id, person, kind, key, position, goal, opened_at, draft, solution
FROM old_exercises JOIN people USING (user_id);
DROP TABLE old_exercises;

ALTER TABLE solves RENAME TO old_solves;
CREATE TABLE solves (
    person  INTEGER NOT NULL,
    day     TEXT NOT NULL,
    seconds INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    PRIMARY KEY (person, day)
) WITHOUT ROWID;
INSERT INTO solves SELECT person, day, seconds, streak FROM old_solves JOIN people USING (user_id);
DROP TABLE old_solves;

-- The servers on whose board a solve is listed.
ALTER TABLE solvers RENAME TO old_solvers;
CREATE TABLE solvers (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    person   INTEGER NOT NULL,
    name_id  INTEGER NOT NULL,
    shared   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day, person)
) WITHOUT ROWID;
INSERT INTO solvers SELECT guild_id, day, person, name_id, shared
FROM old_solvers JOIN people USING (user_id) JOIN names USING (person, name);
DROP TABLE old_solvers;
CREATE INDEX solvers_by_person ON solvers (person, name_id);
