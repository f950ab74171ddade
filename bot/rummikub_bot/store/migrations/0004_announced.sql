-- The last revision that some front end has shown to the players. Nobody is charged for a turn before that.
ALTER TABLE matches ADD announced_revision INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET announced_revision = coalesce((SELECT revision FROM boards WHERE match_id = id), 0)
WHERE closure IS NULL;
