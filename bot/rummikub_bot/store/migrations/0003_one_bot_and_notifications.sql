-- The bot whose games these are. Empty until one first logs in.
CREATE TABLE bot (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL
);

-- The last revision for which the channel was pinged by a line of text, which is then edited into the board.
ALTER TABLE boards ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
