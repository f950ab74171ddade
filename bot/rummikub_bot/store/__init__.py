"""SQLite, which is the truth: nothing about a game lives only in memory.

Functions that take `sql: Sql` are run through a `Database`. Backups, migrations and inspection block instead.
"""
