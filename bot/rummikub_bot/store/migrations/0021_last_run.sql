-- The version of the program that last ran on this database, so that the next can say what it was upgraded from.
CREATE TABLE last_run (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    version TEXT NOT NULL
);

-- Earlier versions left only their schema, which is not raised until every migration has run.
INSERT INTO last_run
SELECT 1, CASE
    WHEN user_version <= 3 THEN '0.1.0'
    WHEN user_version <= 11 THEN '0.2.0'
    WHEN user_version = 12 THEN '0.2.0 or 0.3.0'
    WHEN user_version = 13 THEN '0.4.0'
    WHEN user_version = 14 THEN '0.5.0'
    WHEN user_version = 15 THEN '0.5.1'
    WHEN user_version <= 19 THEN '0.6.0'
    ELSE '0.7.0'
END
FROM pragma_user_version WHERE user_version > 0;
