"""Reads Discord's JSON."""


def nodes(node):
    """Every dict inside a JSON value."""
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from nodes(child)
