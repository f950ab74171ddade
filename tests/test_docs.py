import re
from pathlib import Path

from rummikub_engine import Position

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


def test_every_link_between_pages_leads_somewhere():
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [each.lower().replace(" ", "-") for each in headings], (page.name, anchor)
