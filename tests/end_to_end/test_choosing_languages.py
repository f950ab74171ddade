import pytest

from rummikub_bot.language import ENGLISH, LANGUAGES
from tests.stored import rows

from .abroad import Abroad, wording
from .night import Night
from .room import labels, line, text


@pytest.fixture
async def in_france(room):
    """The players read English, and the server is French."""
    room.__class__ = Abroad
    await room.speak(ENGLISH, LANGUAGES["fr"])
    return room


async def test_only_a_manager_sets_the_servers_language_and_the_next_board_has_it(room):
    await room.start()
    assert "Manage Server" in text(await room.slash(room.ann, "rummikub settings", language="de"))
    assert "Deutsch" in text(
        await room.slash(room.member("mod", manage_guild=True), "rummikub settings", language="de")
    )
    player = room.on_turn
    await room.restart()
    assert line(await room.slash(player, "draw"), "Rack")
    assert "Ziehen" in labels(room.board)


async def test_a_refusal_and_a_move_are_in_the_players_language_and_nobody_elses(room):
    await room.start()
    room.arrange("r1-3 k9", "b1-3 k5")
    player, other = room.on_turn, room.waiting
    await room.slash(player, "rummikub language", language="es")
    assert "No entiendo `morado`" in wording(await room.slash(player, "meld", move="morado 1"))
    await room.click(player, "Terminar", await room.slash(player, "meld", move="rojo del 1 al 3"))
    assert line(room.board, "Table") == "1: r1 r2 r3"
    assert "I can't read `azul`" in text(await room.slash(other, "meld", move="azul 1-3"))


async def test_erasing_takes_the_choice_too_and_looking_stores_nobody(room):
    await room.slash(room.ann, "rummikub language")
    assert rows(room.database, "SELECT * FROM people") == []
    await room.slash(room.ann, "rummikub language", language="ko")
    asked = await room.slash(room.ann, "rummikub forget-me")
    await room.click(room.ann, labels(asked)[0], asked)
    assert rows(room.database, "SELECT * FROM people WHERE chosen_language IS NOT NULL") == []
    assert "**English**" in text(await room.slash(room.ann, "rummikub language"))


async def test_private_text_names_a_games_buttons_as_the_channel_has_them(in_france):
    room = in_france
    page = await room.slash(room.ann, "rummikub help")
    assert "press **Piocher**, or press **Jouer**, pick your tiles and press **Play** under them" in text(page)
    await room.slash(room.ann, "rummikub new", games=2)
    assert "when you press Lancer." in text(await room.slash(room.ann, "rack"))
    assert {"Rejoindre", "Lancer"} <= set(labels(room.board))
    assert "Ask a friend to press Rejoindre," in text(await room.click(room.ann, "Start"))
    assert "presses Lancer." in text(await room.click(room.bob, "Join"))
    assert "to press Lancer." in text(await room.slash(room.bob, "draw"))
    assert "The host can press Start." in text(await room.slash(room.bob, "table"))  # a copy has its own buttons
    room.players = [room.ann, room.bob]
    await room.click(room.ann, "Start")
    assert {"Piocher", "Jouer"} <= set(labels(room.board))
    await room.go_out(room.ann)
    assert "Continuer" in labels(room.board)
    assert "has pressed Continuer." in text(await room.slash(room.bob, "draw"))
    assert "**Press Continuer**" in text(await room.slash(room.bob, "rummikub tables"))


async def test_and_a_tournaments(in_france):
    night = Night(in_france)
    assert "Press **Rejoindre** there" in text(await night.open(0))
    assert "Ask people to press Rejoindre." in text(await night.press(night.organiser, "Start"))
    for player in night.players:
        await night.press(player, "Join")
    await night.press(night.organiser, "Start")
    assert "Rejoindre brings you back." in text(await night.press(in_france.ann, "Leave"))
    assert "Rejoindre" in labels(night.message)
