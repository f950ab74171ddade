-- From this version a vote may be to "remove", and a player may have left because "voted" out or "idle".
-- A match keeps the seats that were on offer, and has a deadline between games and on a rated turn with no clock.

-- When the turn or the wait for Ready began. In a lobby, when its host last acted.
ALTER TABLE matches ADD waiting_since REAL NOT NULL DEFAULT 0;
ALTER TABLE matches ADD resumed_by INTEGER; -- a seat
-- Each is looked at once on starting, which sets any deadline that it lacks.
UPDATE matches SET waiting_since = changed_at, wake_at = changed_at WHERE closure IS NULL;

-- What people have yet to be told. A row goes once it has been posted.
CREATE TABLE notices (
    notice   INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    person   INTEGER NOT NULL,
    topic    TEXT NOT NULL
);
CREATE INDEX notices_by_match ON notices (match_id);

-- The strength of someone who was erased in mid-game, until the others have been rated against it.
CREATE TABLE former_skills (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
