"""Finds the most tiles playable, exactly, and a way to play them that a person can follow.

`play` is the way in. It asks `most` for the count and `layout` for the layout; both pose `problem`s to `sweep`.
"""
