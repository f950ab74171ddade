-- The secret is kept plainly, since Watch shows it again and it opens only what the channel sees.
CREATE TABLE watch_links (
    id       TEXT PRIMARY KEY,
    secret   TEXT NOT NULL UNIQUE,
    match_id TEXT NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE -- it moves on to a rematch
) WITHOUT ROWID;
