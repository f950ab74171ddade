"""Works out what a typed move does to a position: `resolve.propose` in, `write.write_move` back out."""
