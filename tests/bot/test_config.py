import codecs
import os
from base64 import urlsafe_b64encode
from pathlib import Path
from random import Random

import pytest

from rummikub_bot.host.config import SetupError, load_settings, save_settings
from rummikub_bot.host.env_file import read_setting, write_settings

NAMES = ("DISCORD_TOKEN", "RUMMIKUB_DATABASE")
PLAIN = "DISCORD_TOKEN=abc.def-1\nRUMMIKUB_DATABASE=José’s games.db\n"
CURLY = "DISCORD_TOKEN = “abc.def-1” \r\nRUMMIKUB_DATABASE=‘José’s games.db’ # mine\r\n"


@pytest.mark.parametrize(
    "data",
    [
        *(text.encode(code) for text in (PLAIN, CURLY) for code in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        codecs.BOM_UTF16_BE + PLAIN.encode("utf-16-be"),
        PLAIN.encode("utf-16-le"),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("=", '= "').replace("\n", ' "\n').encode(),
        PLAIN.replace("=", "\u00a0=\u00a0\u200b").encode(),
        ('OTHER="never closed\n\n  export ' + PLAIN.rstrip()).encode(),
    ],
)
def test_an_env_file_as_editors_save_it(home, data):
    Path(".env").write_bytes(data)
    settings = load_settings()
    assert (settings.token, settings.database) == ("abc.def-1", Path("José’s games.db").absolute())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_no_token_makes_a_file_read_as_another_encoding(tmp_path, encoding):
    random, path = Random(1), tmp_path / ".env"
    for _ in range(100):
        token = ".".join(urlsafe_b64encode(random.randbytes(size)).decode().rstrip("=") for size in (19, 4, 28))
        database = random.choice(["José’s games.db", "/home/Åsa/ø.db", "€.db", "é"])
        path.write_text(f"DISCORD_TOKEN={token}\nRUMMIKUB_DATABASE={database}\n", encoding)
        assert [read_setting(path, name) for name in NAMES] == [token, database]


@pytest.mark.parametrize(("encoding", "name"), [("cp932", "ゲーム.db"), ("cp949", "사용자/게임.db")])
def test_another_encoding_is_read_only_where_it_is_the_systems_own(home, monkeypatch, encoding, name):
    Path(".env").write_text(f"DISCORD_TOKEN=abc.def-1\nRUMMIKUB_DATABASE={name}\n", encoding)
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")
    with pytest.raises(SetupError, match="save it as UTF-8"):
        load_settings()
    monkeypatch.setattr("locale.getencoding", lambda: encoding)
    assert load_settings().database == Path(name).absolute()


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("value", [r"C:\new\table.db", r"\\server\$games\${x}.db"])
def test_windows_paths_keep_their_backslashes(tmp_path, quote, value):
    (path := tmp_path / ".env").write_text(f"RUMMIKUB_DATABASE={quote}{value}{quote}")
    assert read_setting(path, "RUMMIKUB_DATABASE") == value


def test_each_setting_comes_from_the_first_place_that_has_it(home, monkeypatch):
    save_settings({"DISCORD_TOKEN": "saved", "RUMMIKUB_DATABASE": "~/saved.db"})
    Path(".env").write_text("DISCORD_TOKEN=\n")
    assert load_settings().token == "saved"
    Path(".env").write_text("DISCORD_TOKEN=Bot here\n")
    assert load_settings().token == "here"
    monkeypatch.setenv("DISCORD_TOKEN", '"exported" ')
    assert (load_settings().token, load_settings().database) == ("exported", Path.home() / "saved.db")


@pytest.mark.parametrize(
    ("line", "cause"),
    [('DISCORD_TOKEN="secret', "Line 2"), ("DISCORD_TOKEN: secret", "Line 2"), ("DISCORD_TOKEN=secret é", "unusual")],
)
def test_a_broken_setting_is_named_without_its_value(home, line, cause):
    Path(".env").write_text(f"# mine\n{line}\n", "utf-8")
    with pytest.raises(SetupError, match=cause) as error:
        load_settings()
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", [PLAIN, CURLY, PLAIN.replace("=abc", '="abc'), f"{PLAIN}discord_token=old\n"])
def test_a_new_token_replaces_the_old_in_a_file_that_an_editor_has_saved(tmp_path, text, encoding):
    (path := tmp_path / ".env").write_bytes(text.encode(encoding))
    write_settings(path, {"DISCORD_TOKEN": "new.token"})
    assert [read_setting(path, name) for name in NAMES] == ["new.token", "José’s games.db"]
    assert os.name == "nt" or path.stat().st_mode & 0o777 == 0o600


def test_sound_utf8_is_never_taken_for_windows_text(tmp_path):
    random, path = Random(5), tmp_path / ".env"
    for _ in range(200):
        token = ".".join(urlsafe_b64encode(random.randbytes(size)).decode().rstrip("=") for size in (19, 4, 28))
        path.write_text(f"DISCORD_TOKEN={token}\nRUMMIKUB_DATABASE=€.db\n", "utf-8")
        assert read_setting(path, "RUMMIKUB_DATABASE") == "€.db"


def test_a_folder_named_env_is_passed_over(home):
    Path(".env").mkdir()
    assert load_settings().token is None


@pytest.mark.parametrize("name", ["HTTPS_PROXY", "https_proxy"])
@pytest.mark.parametrize("value", ["http://proxy.test:3128", "proxy.test:3128", " HTTP://proxy.test:3128/ "])
def test_a_proxy_as_people_write_it(home, monkeypatch, name, value):
    Path(".env").write_text(f"{name}={value}\n")
    in_file = load_settings().proxy
    Path(".env").unlink()
    monkeypatch.setenv(name, value)
    for proxy in (in_file, load_settings().proxy):
        assert str(proxy.url.origin()) == "http://proxy.test:3128"


@pytest.mark.parametrize(
    "value",
    ["socks5://me:secret@proxy.test", "http://me:secret", "http://me:1/secret@proxy.test", "http://", "a secret"],
)
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(home, monkeypatch, value):
    monkeypatch.setenv("HTTPS_PROXY", value)
    with pytest.raises(SetupError, match="HTTPS_PROXY in the environment") as error:
        load_settings()
    assert "secret" not in str(error.value)
    monkeypatch.setenv("NO_PROXY", "*")
    assert load_settings().proxy is None


@pytest.mark.parametrize(
    ("url", "listen", "meant"),
    [
        ("https://Example.org", "", ("https://example.org/", "127.0.0.1", 8080)),
        ("“https://example.org/a/b//”", "9000", ("https://example.org/a/b/", "127.0.0.1", 9000)),
        ("http://192.168.1.20:8080/", "0.0.0.0:8080", ("http://192.168.1.20:8080/", "0.0.0.0", 8080)),
        ("HTTP://[::1]:80", "http://[::]:80/", ("http://[::1]/", "::", 80)),
    ],
)
def test_the_tables_address_as_people_write_it(home, monkeypatch, url, listen, meant):
    monkeypatch.setenv("RUMMIKUB_WEB_URL", url)
    monkeypatch.setenv("RUMMIKUB_WEB_LISTEN", listen)
    web = load_settings().web
    assert (str(web.url), web.host, web.port) == meant


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("RUMMIKUB_WEB_URL", each) for each in ("example.org", "ftp://a.b", "http://a b", "http://0.0.0.0:8080")),
        *(("RUMMIKUB_WEB_URL", f"https://{each}") for each in ("a.b/?c", "a.b/#c", "me:pw@a.b", "a.b/" + "c" * 500)),
        *(("RUMMIKUB_WEB_LISTEN", each) for each in ("localhost", "99999", ":8080", "0", "a.b:c", "a.b:1/c")),
    ],
)
def test_an_address_that_cannot_work_is_named(home, monkeypatch, name, value):
    monkeypatch.setenv("RUMMIKUB_WEB_URL", "https://example.org")
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=f"The {name} in the environment"):
        load_settings()


@pytest.mark.parametrize(
    ("value", "folder"),
    [("", "data/backups"), ("Yes", "data/backups"), ("my copies", "my copies"), ('"OFF"', None), ("false", None)],
)
def test_where_backups_go(home, monkeypatch, value, folder):
    monkeypatch.setenv("RUMMIKUB_DATABASE", "data/games.db")
    monkeypatch.setenv("RUMMIKUB_BACKUPS", value)
    assert load_settings().backups == (folder and Path(folder).absolute())


def test_a_tunnel_takes_the_place_of_an_address(home, monkeypatch):
    monkeypatch.setenv("RUMMIKUB_TUNNEL", '"Cloudflare"')
    assert (load_settings().web.url, str(load_settings().web.local_url)) == (None, "http://127.0.0.1:8080")
    Path(".env").write_text("RUMMIKUB_WEB_URL=https://example.org")
    with pytest.raises(SetupError, match="only one address"):
        load_settings()
    monkeypatch.setenv("RUMMIKUB_TUNNEL", "ngrok")
    with pytest.raises(SetupError, match="write cloudflare, or off"):
        load_settings()
    monkeypatch.setenv("RUMMIKUB_TUNNEL", "off")
    assert str(load_settings().web.url) == "https://example.org/"


def test_saving_keeps_every_other_line_and_leaves_no_old_value_to_show_through(home):
    save_settings({"DISCORD_TOKEN": "another.bots", "RUMMIKUB_WEB_URL": "https://old.test"})
    others = b'\xef\xbb\xbf# RUMMIKUB_TUNNEL=caf\xc3\xa9\r\nOTHER="never closed\r\n\r\nRUMMIKUB_TUNNELS=2'
    Path(".env").write_bytes(others.replace(b"OTHER", b"rummikub_web_url: broken\r\nOTHER"))
    assert len(save_settings({"RUMMIKUB_WEB_URL": None, "RUMMIKUB_TUNNEL": "cloudflare"})) == 2
    assert Path(".env").read_bytes() == others + b"\r\nRUMMIKUB_TUNNEL=cloudflare\r\n"
    assert (load_settings().web.url, load_settings().token) == (None, "another.bots")
    assert save_settings({"RUMMIKUB_TUNNEL": "cloudflare"}) == []


def test_nothing_is_saved_that_the_environment_would_override(home, monkeypatch):
    monkeypatch.setenv("RUMMIKUB_WEB_URL", "https://example.org")
    with pytest.raises(SetupError, match="RUMMIKUB_WEB_URL is set in the environment"):
        save_settings({"RUMMIKUB_TUNNEL": "cloudflare", "RUMMIKUB_WEB_URL": None})
    assert not list(home.rglob(".env"))
