-- This held reserved seats and bars, and its name is now needed for real guests.
ALTER TABLE guests RENAME TO reservations;
ALTER TABLE reservations ADD name_id INTEGER; -- if it is known
DROP INDEX guests_by_person;
CREATE INDEX reservations_by_person ON reservations (person, name_id);

-- A guest is in `people` too, with an id below zero.
CREATE TABLE guests (
    person     INTEGER PRIMARY KEY,
    name_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    invited_by INTEGER, -- NULL once that person has been erased
    seen_at    REAL NOT NULL
);
CREATE INDEX guests_by_server ON guests (guild_id);
CREATE INDEX guests_by_inviter ON guests (invited_by);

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
CREATE INDEX invitations_by_person ON invitations (person, name_id);

-- It outlasts the guest's erasure, so that their table stays unrated.
ALTER TABLE seats ADD is_guest INTEGER NOT NULL DEFAULT 0;
