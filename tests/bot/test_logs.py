import logging

from rummikub_bot.host.logs import RedactingFormatter
from rummikub_engine import MoveError, Position


def test_a_log_line_keeps_where_it_failed_and_loses_tokens_and_tiles():
    formatter, tile = RedactingFormatter(), "o" + "13"
    formatter.token = "the.bots-token"
    try:
        Position.parse(rack=tile).play(tile)
    except MoveError as error:
        failure = type(error), error, error.__traceback__
    message = "the.bots-token at /interactions/1/aW50ZXJh/callback and /webhooks/2/YWN0aW9u?wait=1"
    line = formatter.format(logging.LogRecord("x", logging.ERROR, "", 0, message, (), failure))
    assert not [secret for secret in ("the.bots-token", "aW50ZXJh", "YWN0aW9u", tile) if secret in line]
    assert "position.py" in line
    assert line.endswith("MoveError")
