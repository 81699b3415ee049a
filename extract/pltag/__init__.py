"""Psycholinguistically motivated TAG (Demberg, Keller and Koller 2013): trees word by word.

After each word, all the words so far must be in one connected *prefix tree*. That often takes nodes
from the trees of words that are still to come. PLTAG puts them in early, as *prediction trees*, and
each is *verified* when its word arrives.

- `paths` finds which trees a sentence must predict, and when; `combining` joins those of one word.
- `prefix` is the prefix tree with its fringe, and `operations` are the ways to add a tree to it.
  `siblings` keeps those quick on very wide nodes, and `drawing` makes an ordinary tree of it.
- `replay` derives a sentence with those operations alone, and `conditions` judges the outcome.
"""

from .combining import Combination, by_word, combine
from .conditions import check
from .drawing import draw
from .operations import Operation, Step, apply
from .paths import Prediction, predict
from .prefix import Prefix, PrefixNode, TreeUse, fringe
from .replay import Move, replay

__all__ = [
    "Combination",
    "Move",
    "Operation",
    "Prediction",
    "Prefix",
    "PrefixNode",
    "Step",
    "TreeUse",
    "apply",
    "by_word",
    "check",
    "combine",
    "draw",
    "fringe",
    "predict",
    "replay",
]
