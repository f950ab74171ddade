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
CREATE UNIQUE INDEX one_match_per_channel ON matches (channel_id) WHERE closure IS NULL;

-- The only link to people. Everything else names seats, so that a person can be erased.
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

CREATE TABLE games (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    state    TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);

-- Step 0 is the deal.
CREATE TABLE events (
    match_id TEXT NOT NULL,
    game     INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    at       REAL NOT NULL,
    event    TEXT NOT NULL,
    PRIMARY KEY (match_id, game, step),
    FOREIGN KEY (match_id, game) REFERENCES games ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE boards (
    match_id        TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    message_id      INTEGER,
    revision        INTEGER NOT NULL DEFAULT 0,
    posting         INTEGER,
    old_message_ids TEXT NOT NULL DEFAULT '[]'
) WITHOUT ROWID;
