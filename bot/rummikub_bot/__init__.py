"""The Discord bot. It is run as the `rummikub` program, and has no public Python names."""

__all__: list[str] = []
