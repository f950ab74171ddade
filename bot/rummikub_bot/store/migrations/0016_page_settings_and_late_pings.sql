-- How a person likes the browser's table. A browser's own storage would be lost with each new address or app.
ALTER TABLE people ADD muted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE people ADD shows_letters INTEGER NOT NULL DEFAULT 0;

-- One bit for each seat that the board did not ping, because its player was looking at the browser's table.
ALTER TABLE boards ADD unpinged INTEGER NOT NULL DEFAULT 0;
