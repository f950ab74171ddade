"""Text to tiles and moves, and back.

Text becomes `words`, then `clauses`, `items` and `parts`, and last a `move`. The words that it knows are data, in
`vocabulary`. Tiles are counted as shorthand is expanded, so a short text cannot grow past a game's worth.
"""
