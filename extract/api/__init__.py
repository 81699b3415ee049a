"""The Python interface, which `treegraft` itself offers. It runs the code of the commands.

- `functions` has the entry points, and `lexicon` the objects that they return.
- `memory` takes `nltk.Tree`s in, as if they came from a file, and `trees` gives them out.
- `model` parses and measures text, which `inputs` takes from strings, lists and tables. It
  is not imported here, so that a program which only reads trees does not wait for the parsers.
- `drawing` lets all these objects draw themselves.

The deepest trees need more room on the stack than Python gives by default. Each entry point makes
that room with `deep_recursion`, and only while it runs.
"""

from .drawing import Drawing
from .functions import draw, extract, iter_trees, load_lexicon, read_trees, restore, score
from .lexicon import Derivation, Entries, Entry, Lexicon, Supertag

__all__ = [
    "Derivation",
    "Drawing",
    "Entries",
    "Entry",
    "Lexicon",
    "Supertag",
    "draw",
    "extract",
    "iter_trees",
    "load_lexicon",
    "read_trees",
    "restore",
    "score",
]
