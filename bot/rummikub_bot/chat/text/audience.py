"""What is said of the link for watching a table."""

from ...language import Phrase

SHARED = Phrase(
    "Anyone with the link below can watch this table and its rematches, on a television or a phone. "
    "They see the names and the table, but no racks. Everyone gets the same link, so cancelling it stops them all."
)
HAS_BEEN_SHARED = Phrase("Someone has made a link with which anyone can watch this table.")
CANCELLED = Phrase("That link no longer works. Press Watch for a new one.")
