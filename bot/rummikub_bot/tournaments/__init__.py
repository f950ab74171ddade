"""Tournaments as values, and the pure steps from one round to the next. A table is an ordinary match."""
