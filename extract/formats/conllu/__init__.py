"""CoNLL-U, the format of Universal Dependencies, and its forerunner CoNLL-X.

- `table` reads the rows of a sentence, and `reader` makes a tree of them.
- `projection` turns arcs into phrases, and such phrases back into arcs.
- `remainder` carries what no tree holds, such as multiword tokens, from the reader to the writer.
- `writer` writes any tree. Head rules find its arcs, unless it was projected from arcs.
- `near_formats` says why a similar table, such as CoNLL-2009, is refused.
"""
