"""A loopback stand-in for Discord that runs an unmodified discord.py bot as a subprocess. POSIX only.

Its rules come from Discord's documentation and have never been compared with the live service.
"""

from .fake_discord import FakeDiscord

__all__ = ["FakeDiscord"]
