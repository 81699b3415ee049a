"""Bracketed trees, as the Penn Treebank and SPMRL write them.

- `records` finds the trees in a file. Where brackets are missing or spare, `pieces` cuts the text
  up, and `grouping` joins the pieces into trees by the file's `habits`.
- `reader` parses one tree, and `leaves` tells which of its leaves are words.
- `dialect` finds and applies the `conventions` in which a file differs from those two, by the
  tests in `evidence`.
- `text` has what those modules can tell about bracketed text without parsing it.
- `writer` writes a tree on one line.
"""
