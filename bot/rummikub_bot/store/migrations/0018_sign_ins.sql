-- Tickets and keys are kept only as hashes, so that a copy of this file signs nobody in.
CREATE TABLE tickets (
    hash      TEXT PRIMARY KEY,
    person    INTEGER NOT NULL,
    issued_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX tickets_by_person ON tickets (person);

CREATE TABLE browsers (
    hash       TEXT PRIMARY KEY,
    person     INTEGER NOT NULL,
    name_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER, -- where it signed in, if a game could be held there
    used_at    REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX browsers_by_person ON browsers (person, name_id);

-- As against being removed. Until now, only those who chose to leave lost their secret.
ALTER TABLE seats ADD chose_to_leave INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET chose_to_leave = 1 WHERE has_left AND secret IS NULL;
