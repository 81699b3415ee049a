"""Finishing: give a parser's tree what the treebank's trees have and supertags lack.

The A* parser's tree is *bare*. Its branches never cross, and it has neither functions nor
co-indices. A second, small network reads that tree with the encoder's features, and makes three
choices for a node:

- its *origin*, which is its parent in the treebank, before uncrossing moved it;
- its *function* within that parent;
- if it is a trace, its *filler*.

The modules are these:

- `bare` numbers a tree's nodes, and lists the candidates for origins and fillers.
- `answers` reads the right choices off a derivation, and `editing` carries choices out.
- `network` scores the choices among the labels of a `vocabulary`, and `training` fits it.
- `finisher` is the trained whole.
"""
