"""SQLite, which is the truth: nothing about a game lives only in memory."""
