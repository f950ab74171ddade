-- A tag stands for one person in this database and its backups, and for nobody in any other. It says nothing about
-- them, so the tags of those who were erased can be kept, for erasing them again from a backup that is restored.
ALTER TABLE people ADD tag TEXT NOT NULL DEFAULT '';
CREATE TABLE erased (tag TEXT PRIMARY KEY) WITHOUT ROWID;

-- New tags are random. These must come out the same when a backup from before now is upgraded.
UPDATE people SET tag = person || ' ' || coalesce(
    (SELECT id FROM seats JOIN matches ON id = match_id WHERE seats.person = people.person ORDER BY created_at, id),
    (SELECT day || ' ' || seconds FROM solves WHERE solves.person = people.person ORDER BY day),
    hex(randomblob(8))
);
