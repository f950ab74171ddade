"""What players read, in Discord's markdown. Refusals of moves are in `rummikub_engine.refusals`."""
