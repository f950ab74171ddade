"""Text to tiles and moves, and back."""
