"""SQLite, which is the truth: nothing about a game lives only in memory.

Functions that take `sql` are run through a `Database`.
"""
