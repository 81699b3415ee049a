"""Predictions of how hard each word is to read, from parsers that read from left to right.

Two accounts are here. In one, a word is hard if it is improbable, or must recall an old prediction.
In the other, a sentence is hard if its right analysis falls far behind a wrong one on the way.

- `measures` works out each token's figures from the parser's beams, and `structure` those that one
  derivation decides. `columns` says what each means, and how it extends to several tokens.
- `lexical` takes surprisal from a language model, where the parser is built on one.
- `garden` follows the competing analyses of a sentence, and finds garden paths.

The other modules make tables of such results:

- `surprisal` has a row for each token, and `regions` one for each row of a table of reading times.
- `gold_trees` fills either table from a treebank, and `role_tables` lists semantic roles.
- `item_tables` puts results beside an experiment's own columns.
- `sheets` writes any table to a file, or collects it for Python.
"""
