"""Pictures of tables and racks. Only the names in `__all__` are public."""

from .table import table_png

__all__ = ["table_png"]
