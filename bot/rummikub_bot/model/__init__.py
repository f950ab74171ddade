"""Matches, drafts, options and records as values, and the pure steps from one match to the next."""
