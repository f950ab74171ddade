"""Text that is as dear to read as can be found, for the tests and for benchmarks/typing_cost.py."""

from rummikub_engine.notation.words import LONGEST_MOVE

FLOOD = "krbo" * 250 + "1" + " 1" * 495
FRAGMENTS = (
    *("krbo", "k", "r", "red", "j", "1", "13", " 1", "-1", "-13", "r1-13", "krbo7", " ", ",", "\n", ".", "=r1", " j"),
    *(" and ", "+", " - ", "(", ")", ":", "#1", "789", " red", "r7 2,", "j(r1)", "~"),
    *(
        " to 1",
        " from 2",
        ">",
        "set",
        "bk",
        "r",
        "ﷺ",
        "㏜",
        "⒒",
        "ⅷ",
        "⑬",
        "…",
        "\u0301\u0316",
        "\u0f73",
        "\u200b",
        "İ",
    ),
)


def repeated(random):
    """A few fragments, each repeated, filling the length limit."""
    count = random.randint(1, 4)
    pieces = ["".join(random.choices(FRAGMENTS, k=random.randint(1, 2))) for _ in range(count)]
    text = "".join(each * (random.choice([1, 13, LONGEST_MOVE // count // len(each)])) for each in pieces)
    return (random.choice(["", "r1", "r1 "]) + text)[:LONGEST_MOVE]


def plausible(random, position):
    """Tiles that are all there, so that the search has to look at them."""
    sets = [[str(tile) for tile in each.tiles] for each in position.table]
    parts = random.sample(sets, random.randint(0, len(sets)))
    parts += [[str(tile)] for tile in random.sample(position.rack, random.randint(1, len(position.rack)))]
    if random.random() < 0.3:
        tiles = sorted(tile for each in position.table for tile in each.tiles) + list(position.rack)
        parts = [[str(tile)] for tile in sorted(tiles, key=random.choice([int, lambda tile: tile.number]))]
    between = random.choice([[" "], [","], [" ", " ", " ", ","]])
    return "".join(" ".join(part) + random.choice(between) for part in parts)


def mutated(random, text):
    start = random.randrange(len(text) + 1)
    end = min(len(text), start + random.choice([0, 1, 3, 10, 100]))
    middle = random.choice(["", ",", " ", text[start:end] * 2, random.choice(FRAGMENTS)])
    return (text[:start] + middle + text[end:])[:LONGEST_MOVE]
