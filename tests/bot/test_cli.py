"""The program's start-up, with discord.py pointed at a loopback server that only ever refuses."""

import os
import re
import socket
import sqlite3
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import parse_qs, urlparse

import discord
import pytest

from rummikub_bot.chat.permissions import invite_link
from rummikub_bot.host import cli, terminal
from tests.stored import rows

from .test_stored_data import old_database

TOKEN = "not.a-real_token"


class Rejects(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(401)

    def log_message(self, *_):
        pass


@pytest.fixture
def rejecting(run, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Rejects) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        yield
        server.shutdown()


@pytest.fixture
def run(home, monkeypatch, capsys, caplog):
    """Unless `rejecting` is used too, Discord is a port of ours that takes no connections."""
    monkeypatch.setenv("RUMMIKUB_DATABASE", str(home / "data/games.db"))

    def start(*typed, command=()):
        monkeypatch.setattr(sys, "argv", [".venv/bin/rummikub", *map(str, command)])
        keyboard = Mock(side_effect=[*typed, EOFError])
        monkeypatch.setattr(terminal, "is_present", lambda: bool(typed))
        for reader in ("rummikub_bot.host.setup.token.getpass", "builtins.input"):
            monkeypatch.setattr(reader, keyboard)
        code = cli.main()
        out, errors = capsys.readouterr()
        assert TOKEN not in out + errors + caplog.text
        assert not caplog.records
        return code, out, errors

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{closed.getsockname()[1]}")
        yield start


def test_with_no_token_and_no_terminal_it_prints_the_steps(run):
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    code, _, errors = run()
    assert code == cli.MISCONFIGURED
    assert "discord.com/developers/applications" in errors
    assert "rename it to .env" in errors
    assert "needs a terminal" in run(command=["setup"])[2]


def test_a_typed_token_is_saved_privately_even_with_no_network(run, home):
    code, out, errors = run("two words", f" “{TOKEN}” ", "1")
    saved = home / "config/.env"
    assert saved.read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert os.name == "nt" or saved.stat().st_mode & 0o777 == 0o600
    assert "Reset Token" in out
    assert "copy it again" in out
    assert str(home / "data/games.db") in out
    assert (code, errors.count("\n")) == (cli.TRY_LATER, 1)
    assert "internet connection" in errors


def test_ctrl_v_that_did_not_paste_is_told_how_to(run, home):
    assert run("\x16", "\x16\x16", TOKEN, "1")[1].count("Right-click") == 2
    assert TOKEN in (home / "config/.env").read_text()


def test_a_typed_token_that_is_rejected_is_asked_for_again_and_never_saved(run, rejecting, home):
    code, out, _ = run(TOKEN, "")
    assert (code, "rejected that token" in out, "Nothing was pasted" in out) == (cli.INTERRUPTED, True, True)
    assert not list(home.rglob(".env"))


def test_a_rejected_token_gets_one_sentence_that_says_where_it_is(run, rejecting):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    code, _, errors = run()
    assert (code, errors.count("\n")) == (cli.MISCONFIGURED, 1)
    assert f"rejected the DISCORD_TOKEN in {Path('.env').absolute()} (401 Unauthorized" in errors


def with_sql(script):
    def make(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)

    return make


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (Path.mkdir, "a folder"),
        (lambda path: path.write_text("my shopping list, long enough to have a header"), "not a database"),
        (with_sql("CREATE TABLE recipes (name)"), "another program"),
        (with_sql(f"PRAGMA application_id = {int.from_bytes(b'Rumi')}; PRAGMA user_version = 999"), "newer"),
    ],
)
def test_an_unusable_database_gets_one_sentence_and_is_left_alone(run, home, monkeypatch, make, cause):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    (home / "data").mkdir()
    make(path := home / "data/games.db")
    before = path.is_file() and path.read_bytes()
    code, _, errors = run()
    assert (code, errors.count("\n")) == (cli.MISCONFIGURED, 1)
    assert cause in errors
    assert (path.is_file() and path.read_bytes()) == before


def test_a_database_folder_that_cannot_be_made(run, home, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    (home / "data").touch()
    assert "set RUMMIKUB_DATABASE" in run()[2]


def test_the_invite_asks_for_no_more_than_a_game_needs():
    query = parse_qs(urlparse(invite_link(1)).query)
    asked = {name for name, granted in discord.Permissions(int(query["permissions"][0])) if granted}
    assert asked == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "attach_files",
        "create_public_threads",
    }
    assert query["scope"] == ["bot applications.commands"]


@pytest.fixture
def database(home):
    (home / "data").mkdir()
    old_database(path := home / "data/games.db", 1)
    return path


def test_backup_refuses_a_missing_database_and_creates_nothing(run, home):
    code, _, errors = run(command=["backup", "copy.db"])
    assert (code, "games.db cannot be used (there is no such file)" in errors) == (cli.MISCONFIGURED, True)
    assert not [*home.rglob("*.db*")]


def test_backup_makes_one_private_file_and_never_overwrites(run, database):
    assert run(command=["backup", "copy.db"])[0] == 0
    assert [path.name for path in Path().iterdir()] == ["copy.db"]
    assert os.name == "nt" or Path("copy.db").stat().st_mode & 0o777 == 0o600
    assert rows("copy.db", "SELECT * FROM events") == rows(database, "SELECT * FROM events") != []
    for target in ("copy.db", database):
        assert "already exists" in run(command=["backup", target])[2]


def truncated(path):
    old_database(path, 1)
    path.write_bytes(path.read_bytes()[:20_000])


def short_by(count):
    def make(path):
        old_database(path, 2)
        path.write_bytes(path.read_bytes()[:-count])

    return make


def altered(version, script):
    return lambda path: (old_database(path, version), with_sql(script)(path))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda _: None, "no such file"),
        (Path.touch, "empty"),
        (truncated, "malformed"),
        (short_by(1), "not whole"),
        (short_by(4096), "malformed"),
        (altered(1, "DROP TABLE events"), "lacks the table events"),
        (altered(2, "DROP TABLE results"), "lacks the table results"),
        (altered(2, "ALTER TABLE seats DROP COLUMN notify"), "lacks the column notify"),
        (with_sql("CREATE TABLE recipes (name)"), "another program"),
        (with_sql(f"PRAGMA application_id = {int.from_bytes(b'Rumi')}; PRAGMA user_version = 999"), "newer"),
    ],
)
def test_restore_refuses_a_bad_backup_and_leaves_the_database_alone(run, database, make, cause):
    before = database.read_bytes()
    make(Path("bad.db"))
    code, _, errors = run(command=["restore", "bad.db"])
    assert (code, "bad.db cannot be used" in errors, cause in errors) == (cli.MISCONFIGURED, True, True)
    assert database.read_bytes() == before


def test_restore_replaces_a_ruined_database_and_keeps_it(run, database):
    run(command=["backup", "copy.db"])
    database.write_text("ruined")
    code, out, _ = run(command=["restore", "copy.db"])
    assert (code, Path(out.rpartition(" restore ")[2].strip()).read_text()) == (0, "ruined")
    assert len(rows(database, "SELECT * FROM matches")) == 3


def test_check_on_a_new_machine_says_how_to_begin_and_creates_nothing(run, home):
    code, out, _ = run(command=["check"])
    assert (code, "run .venv/bin/rummikub setup and paste" in out) == (cli.MISCONFIGURED, True)
    assert out.endswith("0 open games, 0 finished games, database 0.0 MB\n")
    assert [path.name for path in home.iterdir()] == ["work"]


def test_check_counts_an_old_database_without_upgrading_it_though_the_token_is_rejected(run, rejecting, database):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    before = database.read_bytes()
    code, out, _ = run(command=["check"])
    assert (code, "press Reset Token" in out, "will be upgraded" in out) == (cli.MISCONFIGURED, True, True)
    assert out.splitlines()[-1].startswith("2 open games, 1 finished game,")
    assert ([*database.parent.iterdir()], database.read_bytes()) == ([database], before)


@pytest.mark.parametrize(
    ("make", "fix"),
    [
        (short_by(4096), "restore YOUR-BACKUP"),
        (altered(2, "DROP TABLE results"), "restore YOUR-BACKUP"),
        (with_sql("CREATE TABLE recipes (name)"), "set RUMMIKUB_DATABASE"),
        (lambda path: (path.parent.rmdir(), path.parent.touch()), "cannot write to"),
    ],
)
def test_check_gives_a_bad_database_its_fix(run, home, monkeypatch, make, fix):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    (home / "data").mkdir()
    make(home / "data/games.db")
    code, out, _ = run(command=["check"])
    assert (code, fix in out, "internet connection" in out) == (cli.MISCONFIGURED, True, True)


def test_without_its_extra_the_demo_says_what_to_install(run, monkeypatch):
    monkeypatch.setattr("rummikub_bot.host.demo.find_spec", lambda _: None)
    assert '-m pip install -c constraints.txt -e ".[demo]"' in run(command=["demo"])[2]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_clearing_an_unfinished_backup_never_follows_a_link(run, database):
    Path("precious").write_text("mine")
    Path("copy.db.part").symlink_to("precious")
    assert run(command=["backup", "copy.db"])[0] == 0
    assert (Path("precious").read_text(), Path("copy.db").is_symlink()) == ("mine", False)


def test_check_counts_games_that_are_set_aside(run, database):
    rows(database, "UPDATE matches SET closure = 'unreadable' WHERE channel_id = 2")
    assert "1 open game, 1 finished game, 1 set aside as unreadable" in run(command=["check"])[1]


@pytest.mark.parametrize(
    ("name", "value", "report"),
    [
        ("RUMMIKUB_BACKUPS", "off", "-      Backups: They are switched off"),
        ("RUMMIKUB_BACKUPS", __file__, "FAULT  Backups: There is none yet"),
        ("RUMMIKUB_TUNNEL", "cloudflare", "FAULT  Browser table: The tunnel needs Cloudflare's program"),
    ],
)
def test_check_on_backups_and_the_tunnel(run, monkeypatch, name, value, report):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv(name, value)
    assert report in run(command=["check"])[1]


def test_a_typed_token_outlasts_another_fault(run, home, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "socks5://proxy.test")
    assert "SOCKS is not supported" in run(TOKEN)[2]
    assert TOKEN in (home / "config/.env").read_text()


def test_a_first_start_goes_on_though_nothing_can_be_saved(run, home, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    (home / "config").touch()
    code, out, _ = run(TOKEN, "1")
    assert (code, "could not be saved" in out, "Starting the bot" in out) == (cli.TRY_LATER, True, True)


def test_check_names_a_backup_that_cannot_be_read(run, home):
    (home / "data/backups").mkdir(parents=True)
    old_database(home / "data/games.db", 3)
    ((bot,),) = rows(home / "data/games.db", "SELECT user_id FROM bot")
    (home / f"data/backups/games-2030-01-01-bot{bot}.db").write_text("ruined")
    assert re.search(r"FAULT  Backups: .* cannot read games-2030-01-01", run(command=["check"])[1])


@pytest.mark.parametrize("named", [[], ["monday.db"]])
def test_restore_gives_the_command_for_each_backup_if_it_is_not_told_where_one_is(run, home, named):
    (home / "data/backups").mkdir(parents=True)
    old_database(backup := home / "data/backups/monday.db", 1)
    code, _, errors = run(command=["restore", *named])
    assert (code, errors.endswith(f"\n  .venv/bin/rummikub restore {backup}\n")) == (cli.MISCONFIGURED, True)
