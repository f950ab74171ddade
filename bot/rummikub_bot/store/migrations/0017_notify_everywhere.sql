-- Notify me belongs to the person. Whoever had it on at an open table now has it at all of them.
ALTER TABLE people ADD notify INTEGER NOT NULL DEFAULT 0;
UPDATE people SET notify = 1 WHERE person IN (
    SELECT person FROM matches JOIN seats ON match_id = id WHERE closure IS NULL AND seats.notify
);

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
    ready        INTEGER NOT NULL DEFAULT 0,
    missed       INTEGER NOT NULL DEFAULT 0,
    waited_for   INTEGER NOT NULL DEFAULT 0,
    biggest_play INTEGER NOT NULL DEFAULT 0,
    secret       TEXT,
    arrangement  TEXT,
    has_moved    INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
INSERT INTO seats SELECT match_id, seat, person, name_id, computer, draft, hint_step, has_left, ready, missed,
    waited_for, biggest_play, secret, arrangement, has_moved FROM old_seats;
DROP TABLE old_seats;
CREATE INDEX seats_by_person ON seats (person, name_id);
CREATE UNIQUE INDEX seats_by_secret ON seats (secret) WHERE secret IS NOT NULL;
