"""The trees of a treebank, whatever format they came in.

A `Sentence` has a list of words and a tree of `Node`s. The leaves of the tree hold positions in
that list, so a tree whose branches cross needs no type of its own.

- `node`: `Node` and `Sentence`.
- `label`: `Label`, which keeps a node's category, functions and indices apart.
- `normalising`: the first change to every tree, which takes away its wrapper and its traces.
- `difference`: the comparison that proves that a tree came back exactly.
- `brackets`: walking, writing and reading bracketed trees with nodes of any type.
- `spelling`: `-LRB-` and the other ways to keep a word from breaking such a tree.
- `wildcards`: patterns such as `VB*` for words and labels.
- `word_shapes`: the classes that stand for unknown words.
"""
