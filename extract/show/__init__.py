"""Drawings of trees. Every tree first becomes a `Picture`, and one layout places its nodes.

- `picture` says what is drawn: pictures, in captioned panels, in titled sections.
- `trees` makes the picture of each kind of tree. `sentence` and `lexicon` put together the
  sections that `treegraft show` and the API offer.
- `proof` is a CCG derivation, which is drawn in rows and not as a tree.
- `layout` places the nodes, with the help of `skyline`; `characters` measures their text.
- `text` (with `strip`), `svg` and `latex` write the three formats, and `browser` describes a
  picture to the script of the two pages.
"""
