-- The secret in a link to the browser's table, and where its player has put the tiles. Both are NULL until needed.
ALTER TABLE seats ADD secret TEXT;
ALTER TABLE seats ADD arrangement TEXT;
CREATE UNIQUE INDEX seats_by_secret ON seats (secret) WHERE secret IS NOT NULL;

ALTER TABLE exercises ADD secret TEXT;
ALTER TABLE exercises ADD arrangement TEXT;
CREATE UNIQUE INDEX exercises_by_secret ON exercises (secret) WHERE secret IS NOT NULL;
-- Where the link was shown, and to whom. A puzzle that is solved through it is listed there.
ALTER TABLE exercises ADD guild_id INTEGER;
ALTER TABLE exercises ADD name_id INTEGER;
