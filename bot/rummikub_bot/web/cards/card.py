"""A card's words are plain text, so names need no escaping."""

from __future__ import annotations

from ..messages import Verb
from ..visit import Json


def card(*buttons: Json | None, **parts: object) -> Json:
    return {name: value for name, value in parts.items() if value} | {"buttons": list(filter(None, buttons))}


def button(label: str, verb: Verb, *, confirm: str = "", main: bool = False, **details: object) -> Json:
    """The page sends the `details` with its request, after asking any question to `confirm` it."""
    shown = {"label": label, "confirm": confirm, "main": main}
    return {name: value for name, value in shown.items() if value} | {"request": {"do": verb, **details}}


def way_to(label: str, owner_id: str, *, main: bool = False) -> Json:
    return {"label": label, "go": owner_id, "main": main}
