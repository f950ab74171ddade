import asyncio

from rummikub_bot.chat.delivery import uploads
from rummikub_bot.chat.screens.screen import Screen


async def test_an_upload_that_hangs_is_given_up_for_words(monkeypatch, caplog):
    async def send(screen):
        if screen.has_pictures:
            await asyncio.Event().wait()
        return screen.files()

    monkeypatch.setattr(uploads, "_SECONDS_TO_SEND", 0.01)
    assert await uploads.send_or_describe(send, Screen().picture("rack.png", bytes, "Rack: r7")) == []
    assert "in words: TimeoutError" in caplog.text
