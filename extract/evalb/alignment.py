"""Find each gold word in the test sentence, however the two files spell it."""

import re
import unicodedata
from collections.abc import Container, Sequence

from ..runtime.caches import Memo
from ..trees.spelling import BRACKETS, DISCO_BRACKETS, has_letter_or_digit
from .parameters import Equivalence

#: For each mark, these are other ways in which treebanks and ordinary text write it.
_VARIANTS = {
    "(": ["\\("],
    ")": ["\\)"],
    "/": ["\\/"],
    "*": ["\\*"],
    "_": [" "],
    '"': ["``", "''", "“", "”", "„", "«", "»"],
    "'": ["`", "‘", "’", "‚"],
    "-": ["--", "–", "—"],
}
_PLAIN = {
    **BRACKETS,
    **DISCO_BRACKETS,
    **{variant: mark for mark, variants in _VARIANTS.items() for variant in variants},
}
_VARIANT = re.compile("|".join(map(re.escape, _PLAIN)))


class WordsDiffer(Exception):
    """Two sentences are not over the same words. The arguments are the first two that differ."""

    @property
    def why(self) -> str:
        one, other = (repr(word) if word else "no word" for word in self.args)
        return f"the words differ, {one} against {other}"


def plain_spelling(word: str) -> str:
    """Spell a word so that escapes, styles of quotes and composed accents make no difference.

    >>> [plain_spelling(word) for word in ["-LRB-", "``", "l’", "10 000"]]
    ['(', '"', "l'", '10_000']
    """
    return _VARIANT.sub(lambda match: _PLAIN[match[0]], unicodedata.normalize("NFKC", word))


_SPELLINGS: Memo[str, str] = Memo(plain_spelling, limit=50_000)


def plain_words(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(map(_SPELLINGS.__getitem__, words))


def _is_punctuation(word: str) -> bool:
    return not has_letter_or_digit(_SPELLINGS[word])


def search_text(words: Sequence[str]) -> str:
    """Give the text by which a sentence is looked up: its plain words, without punctuation."""
    return " ".join(_SPELLINGS[word] for word in words if not _is_punctuation(word))


def aligned(
    gold: Sequence[str],
    test: Sequence[str],
    deleted_in_gold: Container[int],
    deleted_in_test: Container[int],
    equivalent: Equivalence,
) -> set[int]:
    """Find the positions in the test sentence of the gold words that are not deleted.

    Either sentence may have punctuation that the other lacks, if its own tree deletes it. Any
    other difference raises `WordsDiffer`.

    >>> aligned(["``", "No", "''"], ["No", "."], {0, 2}, {1}, frozenset())
    {0}
    """

    def same(one: str | None, other: str | None) -> bool:
        if one is None or other is None:
            return False
        return _SPELLINGS[one] == _SPELLINGS[other] or (one, other) in equivalent

    found = set()
    at_gold = at_test = 0
    while at_gold < len(gold) or at_test < len(test):
        gold_word = gold[at_gold] if at_gold < len(gold) else None
        test_word = test[at_test] if at_test < len(test) else None
        if same(gold_word, test_word):
            if at_gold not in deleted_in_gold:
                found.add(at_test)
            at_gold += 1
            at_test += 1
        elif gold_word is not None and at_gold in deleted_in_gold:
            at_gold += 1
        elif test_word is not None and at_test in deleted_in_test and _is_punctuation(test_word):
            at_test += 1
        else:
            raise WordsDiffer(gold_word or "", test_word or "")
    return found
