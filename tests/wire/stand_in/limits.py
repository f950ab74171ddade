"""Discord's documented limits, held whether or not the OpenAPI description is at hand. It misses several of them."""

from __future__ import annotations

import re

from tests.payloads import nodes

from .model import LOADING, MAX_FILE, V2, Message, require

BUTTON, STRING_SELECT, TEXT_INPUT, GALLERY, LABEL = 2, 3, 4, 12, 18
SELECTS = (STRING_SELECT, 5, 6, 7, 8)


def check_message(m: Message):
    parts = check_components(m.components)
    require(m.content or m.embeds or m.components or m.files or m.flags & LOADING, "empty message", code=50006)
    require(len(m.content) <= 2000, "content over 2000 characters")
    require(len(m.files) <= 10, "over 10 files")
    require(all(len(f.data) <= MAX_FILE for f in m.files), "file too large", 413, 40005)
    require(all(len(f.description or "") <= 1024 for f in m.files), "alt text over 1024 characters")
    counted = ("title", "description", "name", "value", "text")
    require(sum(len(d.get(k) or "") for d in nodes(m.embeds) for k in counted) <= 6000, "embeds over 6000 characters")
    if m.flags & V2:
        require(not m.content and not m.embeds, "content or embeds on a Components V2 message")
        require(len(parts) <= 40, "over 40 components")
        require(sum(len(c.get("content", "")) for c in parts) <= 4000, "over 4000 characters of text")
        for url in (d["url"] for d in nodes(m.components) if d.get("url", "").startswith("attachment://")):
            require(url[13:] in [f.name for f in m.files], f"{url} was not uploaded")
    else:
        require(len(m.components) <= 5 and all(c["type"] == 1 for c in m.components), "at most 5 action rows")


def check_modal(modal):
    _at_most(modal, title=45, custom_id=100)
    require(1 <= len(modal["components"]) <= 5, "a modal has 1 to 5 components")
    require(not any(c.get("disabled") for c in check_components(modal["components"])), "disabled in a modal")


def check_choices(choices):
    require(len(choices) <= 25, "over 25 choices")
    for choice in choices:
        _at_most(choice, name=100, value=100)


def check_commands(commands):
    require(len(commands) <= 100, "over 100 commands")
    for each in (node for node in nodes(commands) if "type" in node and "name" in node):
        require(re.fullmatch(r"[-_a-z0-9]{1,32}", each["name"]), f"bad name {each['name']!r}")
        require(1 <= len(each["description"]) <= 100, f"bad description of {each['name']}")
        required = [bool(option.get("required")) for option in each.get("options", [])]
        require(len(required) <= 25 and required == sorted(required, reverse=True), f"bad options of {each['name']}")
        check_choices(each.get("choices", []))
    for command in commands:
        words = (str(node.get(key, "")) for node in nodes(command) for key in ("name", "description", "value"))
        require(sum(map(len, words)) <= 8000, "a command of over 8000 characters")


def check_components(components):
    """Returns them all, nested ones included."""
    parts = [c for c in nodes(components) if isinstance(c.get("type"), int)]
    ids = [c["custom_id"] for c in parts if "custom_id" in c]
    require(len(set(ids)) == len(ids) and all(1 <= len(each) <= 100 for each in ids), "duplicate or bad custom_id")
    for c in parts:
        if c["type"] == 1:
            kinds = [child["type"] for child in c["components"]]
            require(len(kinds) == 1 or (set(kinds) == {BUTTON} and len(kinds) <= 5), "a row has 5 buttons or 1 select")
        elif c["type"] == BUTTON:
            _at_most(c, label=80, url=512)
        elif c["type"] in SELECTS:
            _check_select(c)
        elif c["type"] == TEXT_INPUT:
            _at_most(c, value=min(4000, c.get("max_length", 4000)), placeholder=100)
        elif c["type"] == LABEL:
            _at_most(c, label=45, description=100)
        elif c["type"] == GALLERY:
            require(1 <= len(c["items"]) <= 10, "a gallery has 1 to 10 items")
            for item in c["items"]:
                _at_most(item, description=1024)
    return parts


def _check_select(c):
    _at_most(c, placeholder=150)
    require(c.get("min_values", 1) or c.get("required") is False, "min_values of 0 on a required select")
    ticked = c.get("default_values") or [option for option in c.get("options", []) if option.get("default")]
    require(len(ticked) <= c.get("max_values", 1) <= 25, "too many chosen")
    if c["type"] == STRING_SELECT:
        values = [option["value"] for option in c["options"]]
        require(len(set(values)) == len(values), "duplicate option value")
        require(c.get("max_values", 1) <= len(values) <= 25, "too few or too many options")
        for option in c["options"]:
            _at_most(option, label=100, value=100, description=100)


def _at_most(node, **lengths):
    for key, most in lengths.items():
        require(len(str(node.get(key) or "")) <= most, f"{key} over {most} characters")
