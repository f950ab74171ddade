"""Works out what a typed move does to a position: `resolve.propose` in, `write.write_move` back out.

`sources` chooses where each tile comes from, and `building` places the loose ones. If no reading is legal,
`second_tries` lets table tiles move without being named. Failing that, a lenient search finds the nearest miss, which
`explain` words.
"""
