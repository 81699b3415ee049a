"""Score parses by their brackets, as the programs evalb, evalb_spmrl and disco-dop do.

A *bracket* is a phrase's label with the words that it covers. Recall is the share of the gold
tree's brackets that the test tree has too, and precision is the converse. The *parameters* say
which tokens and labels are deleted first, and which labels count as equal.

Their *dialect* says whose conventions hold. `evalb` and `spmrl` copy the two C programs, quirks
included. `aligned`, the default, lets the gold tree decide which words are scored, and makes a
missing parse cost its recall. `exact` deletes nothing but empty elements.

    evaluation  one run, from two corpora to their scores; start here
    parameters  the presets, and parameter files
    pairing     which test tree answers which gold tree
    batch       scoring many pairs, in workers
    scoring     the score of one pair
    bracketing  a tree reduced to its tokens and brackets
    labels      how each dialect reads a label
    alignment   finding the gold words in the test sentence
    quotes      evalb's repair of quotes that only one tree deletes
    traps       the notes on what distorts a score
    totals      sums of scores, and evalb's summary
    table       evalb's table of sentences

Three modules are for dependencies in CoNLL-U:

    attachment      UAS and LAS
    word_alignment  pairing the words of two tokenisations
    gold            gold heads for the sentences of a treebank
"""

from .parameters import EXACT, PRESETS, Parameters, load_parameters
from .scoring import PairStatus, Score, score
from .totals import Counts, Totals

__all__ = [
    "EXACT",
    "PRESETS",
    "Counts",
    "PairStatus",
    "Parameters",
    "Score",
    "Totals",
    "load_parameters",
    "score",
]
