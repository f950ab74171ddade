"""Gets screens to Discord and keeps them current, whatever fails on the way."""
