"""SQLite, which is the truth: nothing about a game lives only in memory.

Functions that take `sql` are run through `Database.read` or `Database.write`.
"""
