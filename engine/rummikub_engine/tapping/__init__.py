"""A turn made by moving tiles about rather than by typing. Every step takes a `Layout` and gives a new one."""
