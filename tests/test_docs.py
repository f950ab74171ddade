import re
from pathlib import Path

from rummikub_bot.language import LANGUAGES
from rummikub_bot.language.vocabulary import vocabulary_of
from rummikub_engine import Position
from rummikub_engine.reading.resolve import propose

DOCS = Path(__file__).parent.parent / "docs"


def test_the_python_example_holds():
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "architecture.md").read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example, names)  # it makes its own assertions
    assert names["move"]


def test_each_example_move_plays_the_whole_rack():
    rows = re.findall(r"^\|(.*)\| `(.*)` \| `(.*)` \| .* \|$", (DOCS / "notation.md").read_text("utf-8"), re.MULTILINE)
    assert len(rows) == 7
    for table, rack, move in rows:
        assert not Position.parse(table, rack).play(move).rack


def test_each_languages_examples_are_the_moves_above_them():
    head, *rows = re.findall(
        r"^\| \w+ \| `(.*)` \| `(.*)` \| `(.*)` \|$", (DOCS / "languages.md").read_text("utf-8"), re.M
    )
    position = Position.parse("r4-6, k7 b7 o7, b3 j b5", "r7 k1 k2 k3 b4 o1 o2")

    def tables(moves, code):
        moves = (*moves[:2], f"{moves[2]} o1 o2, b4")
        return [propose(position, move, vocabulary_of(LANGUAGES[code])).table for move in moves]

    assert position.table not in tables(head, "en")
    for code, moves in zip(("nl", "de", "fr", "es", "ko"), rows, strict=True):
        assert tables(moves, code) == tables(head, "en")


def test_every_link_between_pages_leads_somewhere():
    for page in (*DOCS.parent.glob("*.md"), *DOCS.glob("*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
                assert anchor in anchors, (page.name, anchor)
