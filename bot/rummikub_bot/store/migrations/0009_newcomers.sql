-- Whether they have opened the lessons, or been pointed to them. Nobody who is here already is a newcomer.
ALTER TABLE people ADD knows_of_lessons INTEGER NOT NULL DEFAULT 0;
UPDATE people SET knows_of_lessons = 1;

-- Where a lesson's link was shown, if the bot could post there. The game that follows the lessons is held there.
ALTER TABLE exercises ADD channel_id INTEGER;
