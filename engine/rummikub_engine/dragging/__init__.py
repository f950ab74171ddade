"""A turn made by pushing tiles about, where the table is rows of tiles that need not be sets yet."""
