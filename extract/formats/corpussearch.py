"""CorpusSearch's brackets, as in the Penn parsed corpora of historical English.

Its empty elements look like words of the Penn Treebank, so the format must be recognised. A tree
with an id shows it by itself; the other trees of a file follow the majority.
"""

import re

from ..trees.label import EMPTY_TAG
from ..trees.node import Sentence
from .brackets.dialect import dialect_of, split_off_lemmas
from .brackets.leaves import CORPUS_SEARCH, id_in, sort_leaves
from .brackets.reader import parse_as_written
from .brackets.records import records
from .brackets.text import FIRST_TREE
from .record import Reader, ReadOptions, Record

_SAMPLE = 100_000  #: characters by which the format is told
#: The start of a wrapped tree that is more than a code.
_TREE = re.compile(r"\((?:TOP|ROOT)?\s*+\((?!CODE\s[^()]*+\)\s*+\))")
#: An id that a wrapper begins or ends with.
_ID = re.compile(r"\(\s*+\(ID\s|\(ID\s[^()]*+\)\s*+\)(?!\s*+\))")
#: An empty element straight under a phrase: `(NP-SBJ *con*)`, `(WNP-1 0)`.
_BARE_EMPTY = re.compile(r"\((?:(?:NP|PP|ADJP|ADVP|CP|IP)(?:-\S++)?\s\*\w|W[A-Z]+P-[0-9]+\s0\))")


def recognises(head: str) -> bool:
    """Most trees must have an id, or empty elements must be written without `-NONE-`."""
    first = FIRST_TREE.search(head)
    sample = head[first.start() : first.start() + _SAMPLE] if first else ""
    if "(ID" not in sample and "(IP" not in sample:
        return False
    half_of_trees = len(_TREE.findall(sample)) / 2
    if len(_ID.findall(sample)) >= half_of_trees > 0:
        return True
    # The Penn Treebank's parsed/ edition has bare traces too, but no clause is called IP there.
    has_own_labels = sample.count("(IP") >= max(half_of_trees, 1)
    return has_own_labels and EMPTY_TAG not in sample and bool(_BARE_EMPTY.search(sample))


def parse(record: Record, options: ReadOptions) -> Sentence:
    sentence = parse_as_written(record)
    sort_leaves(sentence, record.text, CORPUS_SEARCH)
    split_off_lemmas(sentence, record.source.dialect)
    return sentence


READER = Reader(recognises, records, parse, id_in, dialect_of)
