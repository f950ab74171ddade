"""Views of a match in, messages out. A screen never talks to Discord or to the service."""
