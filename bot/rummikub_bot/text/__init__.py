"""The bot's words, apart from its logic. Refusals of moves are in `rummikub_engine.refusals`."""
