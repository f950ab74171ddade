-- Nobody in a game that is already under way is taken for a no-show.
ALTER TABLE seats ADD has_moved INTEGER NOT NULL DEFAULT 1;
ALTER TABLE matches ADD warned INTEGER NOT NULL DEFAULT 0;

-- A tournament that is over keeps the order that its players were shown.
ALTER TABLE tournaments ADD counts_missed_rounds INTEGER NOT NULL DEFAULT 1;
UPDATE tournaments SET counts_missed_rounds = 0 WHERE wake_at IS NULL;
UPDATE entrants SET status = 'barred'
WHERE person IS NULL AND tournament_id IN (SELECT id FROM tournaments WHERE wake_at IS NOT NULL);

CREATE TABLE tournament_notices (
    notice        INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant       INTEGER NOT NULL,
    topic         TEXT NOT NULL
);

CREATE INDEX namesakes ON names (name COLLATE NOCASE);
