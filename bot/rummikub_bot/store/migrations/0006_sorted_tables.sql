-- From this version a draft may also hold a layout, which earlier programs cannot read.
ALTER TABLE people ADD sorts_table INTEGER NOT NULL DEFAULT 0;
