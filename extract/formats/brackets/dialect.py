"""A file's dialect: the `conventions` in which it differs from the Penn Treebank."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from io import StringIO

from ...runtime.caches import Memo
from ...trees.node import Sentence
from ..record import Dialect
from .conventions import CONVENTIONS, Convention
from .evidence import Sample
from .text import in_whole_lines, masked


def dialect_of(head: str, overrides: Mapping[str, str]) -> Dialect:
    """Recognise the dialect of a file that begins with `head`, as far as no override settles it.

    >>> dialect_of("(STA+fcl (SUBJ+n Chuva) (P+v-fin cai) (.))", {})
    (('punctuation', '(.)'), ('functions', 'SBJ+NP'))
    """
    sample = Sample.of(head)
    dialect: Dialect = ()
    for key, values in CONVENTIONS.items():
        shown = (value for value, each in values.items() if each and each.is_shown_by(sample))
        value = overrides.get(key) or next(shown, None)
        if value and (convention := values[value]):
            dialect += ((key, value),)
            # The later tests see the sample as this convention leaves it.
            text = sample.text
            if convention.outside_trees:
                text = re.sub(convention.outside_trees, "", text, flags=re.MULTILINE)
            sample = Sample(in_penn_style(masked(text), ((key, value),)))
    return dialect


def in_penn_style(text: str, dialect: Dialect) -> str:
    """Rewrite the text of a tree for the reader.

    >>> in_penn_style("(STA+fcl (P+v cai) (.))", (("punctuation", "(.)"), ("functions", "SBJ+NP")))
    '(fcl-STA (v-P cai) (. .))'
    """
    for convention in _CONVENTIONS_OF[dialect]:
        for pattern, replacement in convention.rewrites:
            text = re.sub(pattern, replacement, text)
    return text


def split_off_lemmas(sentence: Sentence, dialect: Dialect) -> None:
    """Part the words from their lemmas, once the leaves that are no words are gone."""
    for convention in _CONVENTIONS_OF[dialect]:
        if (lemma_of := convention.lemma_of) is not None:
            pairs = list(map(lemma_of.__getitem__, sentence.words))
            sentence.words = [word for word, _ in pairs]
            sentence.lemmas = [lemma for _, lemma in pairs]


class IdsOutsideTrees:
    """Takes the ids and the SGML tags out of a file's text, and keeps each id for its tree."""

    def __init__(self, dialect: Dialect) -> None:
        self._pattern = "".join(each.outside_trees for each in _CONVENTIONS_OF[dialect])
        self._waiting: deque[tuple[int, str]] = deque()  # Each id has the number of its line.

    def taken_from(self, blocks: Iterable[str]) -> Iterable[str]:
        """Give the text without them, in as many lines as before."""
        return self._cleaned(blocks) if self._pattern else blocks

    def id_at(self, line: int) -> str:
        """Give out the last id up to a tree's first line, unless an earlier tree has it."""
        id = ""
        while self._waiting and self._waiting[0][0] <= line:
            _, id = self._waiting.popleft()
        return id

    def stand_between(self, line: int, later_line: int) -> bool:
        """Tell whether an id parts two lines, so that a new tree begins at the later one."""
        up_to_later = bisect_right(self._waiting, later_line, key=lambda waiting: waiting[0])
        return up_to_later > 0 and self._waiting[up_to_later - 1][0] > line

    def _cleaned(self, blocks: Iterable[str]) -> Iterator[str]:
        """Also move the tree after each id to the margin, where `records` looks for trees."""
        pattern = re.compile(self._pattern, re.MULTILINE)
        number, follows_id = 1, False
        for text in in_whole_lines(blocks):
            lines = []
            for line in StringIO(text, newline="\n"):
                if match := pattern.search(line):
                    line = pattern.sub("", line)
                    if match["id"]:
                        self._waiting.append((number, match["id"]))
                        follows_id = True
                if follows_id and line.strip():
                    line, follows_id = line.lstrip(), False
                if line.endswith("\n"):
                    number += 1
                lines.append(line)
            yield "".join(lines)


def _conventions_of(dialect: Dialect) -> list[Convention]:
    return [convention for key, value in dialect if (convention := CONVENTIONS[key][value])]


_CONVENTIONS_OF: Memo[Dialect, list[Convention]] = Memo(_conventions_of)
