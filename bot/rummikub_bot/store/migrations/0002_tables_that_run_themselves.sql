-- Matches from before keep the rules they began with: one game, no clock, unrated.
ALTER TABLE matches ADD games INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD clock INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD clock_when_alone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD rematch_of TEXT;
ALTER TABLE matches ADD turn_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD post_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD sheet TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD deadline REAL;
ALTER TABLE matches ADD reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD paused REAL;
ALTER TABLE matches ADD votes TEXT NOT NULL DEFAULT '[]';
ALTER TABLE matches ADD wake_at REAL; -- the next reminder, deadline or expiry
CREATE INDEX waking_order ON matches (wake_at) WHERE closure IS NULL;
CREATE INDEX matches_by_server ON matches (guild_id, closure);

ALTER TABLE games ADD finished_at REAL;
ALTER TABLE games ADD replay_posted INTEGER NOT NULL DEFAULT 0;
UPDATE games SET finished_at = (SELECT changed_at FROM matches WHERE id = match_id AND closure = 'finished');

UPDATE matches SET turn_revision = revision, post_revision = revision WHERE game_number;
-- None of them has had the chance to expire, so each starts afresh.
UPDATE matches SET (changed_at, wake_at) = (SELECT max(changed_at), max(changed_at) FROM matches) WHERE closure IS NULL;

CREATE TABLE people (
    user_id         INTEGER PRIMARY KEY,
    sorts_by_number INTEGER NOT NULL DEFAULT 0,
    in_words        INTEGER NOT NULL DEFAULT 0
);
INSERT INTO people (user_id, sorts_by_number)
SELECT DISTINCT user_id, 1 FROM seats WHERE sorts_by_number AND user_id IS NOT NULL;

-- A match's only link to people. Games and events name seats, so that a person can be erased.
ALTER TABLE seats RENAME TO old_seats;
CREATE TABLE seats (
    match_id     TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    user_id      INTEGER,
    name         TEXT NOT NULL,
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
INSERT INTO seats (match_id, seat, user_id, name, computer, draft, hint_step, has_left)
SELECT match_id, seat, user_id, name, computer, json_object('format', 1, 'text', draft), hint_step, EXISTS (
    SELECT 1 FROM games, json_each(iif(json_valid(state), state, '{}'), '$.leavers')
    WHERE games.match_id = old_seats.match_id AND value = seat
) FROM old_seats;
DROP TABLE old_seats;
CREATE INDEX seats_by_person ON seats (user_id);

-- People for whom a seat is reserved, or who were kicked.
CREATE TABLE guests (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    barred   INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;

-- Boards that have been replaced and are still to be deleted.
CREATE TABLE old_boards (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);
INSERT OR IGNORE INTO old_boards
SELECT value, channel_id FROM boards JOIN matches ON matches.id = match_id, json_each(old_message_ids);
ALTER TABLE boards RENAME TO first_boards;
CREATE TABLE boards (
    match_id   TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    message_id INTEGER,
    revision   INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO boards SELECT match_id, message_id, revision FROM first_boards;
DROP TABLE first_boards;

CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    settings   TEXT,
    removed_at REAL
);
INSERT INTO servers (guild_id) SELECT DISTINCT guild_id FROM matches;

-- One row for each result counted. The key is what stops a result being counted twice.
CREATE TABLE results (
    match_id      TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    game          INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    rating_before INTEGER,
    rating_after  INTEGER,
    provisional   INTEGER,
    PRIMARY KEY (match_id, game, seat)
) WITHOUT ROWID;

-- Running totals. `kind` is rated, unrated, a computer level, or a month of rated games such as 2026-12.
CREATE TABLE records (
    guild_id     INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    user_id      INTEGER NOT NULL,
    name         TEXT NOT NULL,
    games        INTEGER NOT NULL,
    wins         INTEGER NOT NULL,
    points       INTEGER NOT NULL,
    rating       INTEGER NOT NULL,
    streak       INTEGER NOT NULL,
    best_streak  INTEGER NOT NULL,
    biggest_play INTEGER NOT NULL,
    mu           REAL,
    sigma        REAL,
    PRIMARY KEY (guild_id, kind, user_id)
) WITHOUT ROWID;
CREATE INDEX records_by_person ON records (user_id, guild_id);

-- Every pair has a row in each direction.
CREATE TABLE rivals (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    rival_id INTEGER NOT NULL,
    ahead    INTEGER NOT NULL,
    behind   INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, rival_id)
) WITHOUT ROWID;

CREATE TABLE exercises (
    id        TEXT PRIMARY KEY,
    user_id   INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    key       TEXT NOT NULL,
    position  TEXT NOT NULL,
    goal      INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    draft     TEXT NOT NULL,
    solution  TEXT NOT NULL,
    UNIQUE (user_id, kind)
);

CREATE TABLE puzzles (
    day      TEXT PRIMARY KEY,
    position TEXT NOT NULL,
    answer   TEXT NOT NULL,
    grade    INTEGER NOT NULL
);

CREATE TABLE solves (
    user_id INTEGER NOT NULL,
    day     TEXT NOT NULL,
    seconds INTEGER NOT NULL,
    streak  INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- The servers on whose board a solve is listed.
CREATE TABLE solvers (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    shared   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;

-- When the bot last stopped cleanly, so that the time since is charged to nobody.
CREATE TABLE last_stop (at REAL NOT NULL);
INSERT INTO last_stop VALUES (0);
