import pytest

from rummikub_bot.host import cli, config


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, config file and environment, so that nobody's real token is read."""
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    for module in (config, cli):
        monkeypatch.setattr(module, "config_file", lambda: tmp_path / "config" / ".env")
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
