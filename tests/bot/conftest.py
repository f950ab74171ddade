import pytest

from rummikub_bot.host import config


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, config file and environment, so that nobody's real token is read."""
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setattr(type(config._FOLDERS), "user_config_path", tmp_path / "config")
    for name in (
        config.TOKEN,
        config.DATABASE,
        config.BACKUPS,
        config.TUNNEL,
        config.WEB_URL,
        config.WEB_LISTEN,
        "HTTPS_PROXY",
        "https_proxy",
        "NO_PROXY",
        "no_proxy",
    ):
        monkeypatch.delenv(name, raising=False)
    return tmp_path
