"""`rummikub demo` as a program, played in Chromium."""

import os
import re
import shutil
import signal
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.wire.host import PROGRAM

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.mark.skipif(not CHROMIUM or os.name != "posix", reason="needs Chromium on the PATH")
def test_a_turn_against_the_computer_with_no_token_leaves_nothing_behind(tmp_path):
    settings = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TMPDIR": str(tmp_path), "BROWSER": "true"}
    with subprocess.Popen([PROGRAM, "demo"], env=settings, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = next(line for line in demo.stdout if line.startswith("http://127.0.0.1:")).strip()
            with sync_playwright() as playwright:
                quiet = ["--disable-background-networking", "--disable-component-update"]
                page = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet).new_page()
                page.goto(address)
                expect(page.get_by_text("Pick from your rack")).to_be_visible(timeout=30_000)
                page.get_by_role("button", name="Draw", exact=True).first.click()
                expect(page.get_by_text(re.compile("15 tiles · you drew"))).to_be_visible(timeout=30_000)
        finally:
            demo.send_signal(signal.SIGINT)
    assert (demo.returncode, list(tmp_path.iterdir())) == (0, [])
