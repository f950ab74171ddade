"""`rummikub demo` as a program, played in Chromium at a phone's width."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.stored import arranged, load, rewrite_game, rows
from tests.web.browser import CHROMIUM, UNSEEN
from tests.wire.host import PROGRAM

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM or os.name != "posix", reason="needs Chromium on the PATH"),
]
expect.set_options(timeout=30_000)

PHONE = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}


class Demo:
    def __init__(self, page, table, folder):
        self.page, self.table, self.folder = page, table, folder
        self.menu = page.get_by_role("combobox", name="Pick from your rack")

    def arrange(self, rack, table):
        """The computer is left with nothing to play."""
        (database,) = self.folder.glob("*/demo.db")
        match = load(database, rows(database, "SELECT id FROM matches")[0][0])
        rewrite_game(database, match, arranged(match.game, rack, "k13 b1", table=table, pool="k1 k1 b13 b13"))
        self.press("More", then="Less")

    def press(self, label, then):
        """The panel's button, where the board has one of the same name."""
        panel = self.page.get_by_role("article").filter(has=self.menu)
        panel.get_by_role("button", name=label, exact=True).click()
        self.shows(then)

    def tick(self, *labels):
        self.menu.click()
        for label in labels:
            self.page.get_by_role("option", name=label).first.click()
        self.page.get_by_role("button", name="Apply").click()
        self.settle()

    def shows(self, words):
        expect(self.page.get_by_text(words).last).to_be_visible()
        self.settle()

    def settle(self):
        """The preview ignores a press while it is still busy with the last."""
        self.page.wait_for_function("() => window.simcordPreview.ready")

    def is_left_alone(self):
        """A needless redraw would make the preview refuse a press that came just after it."""
        self.page.wait_for_timeout(1200)
        assert self.page.evaluate("window.simcordPreview.publication.reason") == "action"

    def has_no_ticks(self):
        expect(self.menu).to_have_text("Pick from your rack")


@contextmanager
def running_demo(folder):
    settings = {"PATH": os.environ["PATH"], "HOME": str(folder), "TMPDIR": str(folder), "BROWSER": "true"}
    with subprocess.Popen([PROGRAM, "demo"], env=settings, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("http://127.0.0.1:")).strip()
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=UNSEEN)
                table = browser.new_page(**PHONE)
                table.goto(address)
                demo = Demo(browser.new_page(**PHONE), table, folder)
                # A page of its own has its size from the start, which a pop-up may not.
                demo.page.goto(
                    table.get_by_role("link", name="See this game as Discord shows it").get_attribute("href")
                )
                demo.shows("Pick from your rack")
                yield demo
        finally:
            process.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()
    assert (process.returncode, list(folder.iterdir())) == (0, [])


def undo_reset_and_a_twin_leave_no_tick_behind(demo):
    demo.arrange("r1-3 r1-3 r7 r7 o9", table="r4-6, kbo7, o6-8")
    demo.tick("Red 1", "Red 2", "Red 3")
    demo.press("Make set", then="✓ plays r1 r2 r3")
    demo.has_no_ticks()
    demo.tick("Orange 9")
    demo.press("Undo", then="End turn")
    demo.has_no_ticks()
    demo.tick("Orange 9")
    demo.press("Reset", then="Rack: r1 r1 r2 r2 r3 r3 r7 r7 o9")
    demo.has_no_ticks()
    for label, rack in (("Red 7", "r7 o9"), ("Orange 9", "r7")):
        demo.tick(label)
        demo.press("Play", then=re.compile(f"Rack: r1 r1 r2 r2 r3 r3 {rack}(?! [or]\\d)"))
        demo.has_no_ticks()


def test_turns_against_the_computer_with_no_token_leave_nothing_behind(tmp_path):
    with running_demo(tmp_path) as demo:
        demo.press("Draw", then=re.compile("15 tiles · you drew"))
        demo.shows("pick it from the pop-up")
        demo.is_left_alone()
        expect(demo.table.get_by_role("group", name="Your rack").get_by_role("button")).to_have_count(15)
        undo_reset_and_a_twin_leave_no_tick_behind(demo)
        demo.arrange("r4", table="r1-3")
        demo.table.reload()
        for name in ("Red 4", "Red 3", "End turn"):
            demo.table.get_by_role("button", name=name, exact=True).click()
        demo.shows("Rummikub!")
        demo.table.get_by_role("button", name="Rematch").click()
        expect(demo.table.get_by_role("group", name="Your rack").get_by_role("button")).to_have_count(14)
