"""The input of `partage astar`: for each word, its heads and supertags with probabilities.

A word has its gold supertag and head. With `--lexicon` it has all the supertags that it had in
training instead, and may take any head.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple, TextIO

from ..errors import DerivationError, TreegraftError
from ..parsing.partage.labels import relabel
from ..parsing.partage.rows import candidate_fields, certain_fields, sentence_rows
from ..runtime.caches import CACHE_SIZE
from ..tag import Derivation, Template, derive
from .request import ExportRequest
from .vocabulary import Vocabulary

#: A word that is seen only a few times has shown too few of its supertags for a parse.
CUTOFF = 10


class _WrittenRows(NamedTuple):
    text: str
    caveats: Counter[str]  #: How many of the sentences each caveat applies to.


def write(request: ExportRequest, file: TextIO) -> list[str]:
    """Write the rows, and return a note on each thing that restoring the parses will not give."""
    if request.cutoff and not request.lexicon:
        why = "--cutoff needs --lexicon: without it, each word has its gold supertag"
        raise TreegraftError(why)
    if request.min_count and not request.lexicon:
        why = "--min-count needs --lexicon: without it, each word has its gold supertag"
        raise TreegraftError(why)
    caveats: Counter[str] = Counter()
    for rows in request.map_chunks(partial(_rows, request)):
        file.write(rows.text)
        caveats += rows.caveats
    return [f"Sentences {caveat}: {count:,}" for caveat, count in sorted(caveats.items())]


def _rows(request: ExportRequest, derivations: Iterator[Derivation]) -> _WrittenRows:
    lexicon = _lexicon_fields(request.vocabulary(CUTOFF)) if request.lexicon else None
    texts: list[str] = []
    caveats: Counter[str] = Counter()
    for derivation in derivations:
        fields = map(lexicon.of, derivation.words) if lexicon else _gold_fields(derivation)
        texts.append(sentence_rows(derivation.words, fields))
        caveats.update(_caveats(derivation))
    return _WrittenRows("".join(texts), caveats)


def _caveats(derivation: Derivation) -> Iterator[str]:
    if derivation.has_moves:
        yield "left continuous, as the grammar has them"
    if derivation.indices:
        yield "whose indices are left out"
    if derivation.wrapper != "":
        yield f"to be restored with --wrapper {derivation.wrapper or 'none'}"


def _gold_fields(derivation: Derivation) -> Iterator[str]:
    derived = derive(derivation)
    if any(spine[0] in derived.uppers for spine in derived.spines):  # No style extracts that.
        raise DerivationError("a tree adjoins at a tag, which has no site in ParTAGe's trees")
    trees = map(_relabelled, derivation.supertags, derivation.tags)
    return map(certain_fields, derivation.heads, trees)


@lru_cache(maxsize=CACHE_SIZE)
def _relabelled(supertag: str, tag: str) -> str:
    return relabel(Template.parse(supertag), tag)


class _LexiconFields:
    """Writes the candidates that a vocabulary has for a word, once for each word or class."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._tags = {use.supertag: use.tag for use in vocabulary.uses}
        self._written: dict[str, str] = {}

    def of(self, word: str) -> str:
        token = self._vocabulary.token(word)
        if token not in self._written:
            trees = [
                (_relabelled(supertag, self._tags[supertag]), probability)
                for supertag, probability in self._vocabulary.candidates(word)
            ]
            self._written[token] = candidate_fields(heads=[], trees=trees)
        return self._written[token]


#: A worker keeps them from one chunk to the next.
_lexicon_fields = lru_cache(maxsize=1)(_LexiconFields)
