"""The lexicon, with entries under the names by which disco-dop looks up unknown words.

disco-dop's parser replaces each word before it parses, and prints the real words afterwards. A year
becomes `1970` and another number `000`. A word that the lexicon lacks, in lower case too, becomes
its *signature*, or `_UNK` if the lexicon lacks that as well. So the classes here cannot be those of
the other exports: they must have the names that disco-dop's unknown-word model "4" asks for.
"""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ...trees.spelling import plain
from ..vocabulary import Vocabulary
from .notation import spell_word

#: A word, the symbol of its tag, and whether the word begins its sentence.
TaggedWord = tuple[str, str, bool]
#: For each word and each class, the weight of each of its tags.
Entries = dict[str, Mapping[str, float]]

MODEL = "4"
_UNKNOWN = "_UNK"
_ANY_YEAR, _ANY_NUMBER = "1970", "000"
_YEAR = re.compile(r"(19|20)[0-9][0-9]")
_NUMBER = re.compile(r"([0-9]*[.,'])?[0-9]+")

#: That model knows no other letters.
_SMALL = frozenset(string.ascii_lowercase + "àâæçéêëìîïôœùûüÿ")
_CAPITAL = frozenset(map(str.upper, _SMALL))
_DIGIT = re.compile(r"\d")
_PUNCTUATION_MARKS = {"-": "-H", ".": "-P", ",": "-C"}


class Signature(NamedTuple):
    """A class of unknown words, whose name is the two parts together."""

    shape: str
    ending: str


def signature(token: str, is_first: bool) -> Signature:
    """Find the class of a word that is spelled for the lexicon.

    >>> ["".join(signature(token, False)) for token in ("walking", "Berlin", "B-52", "?!")]
    ['_UNK-L-ng', '_UNK-C-in', '_UNK-AC-n-H', '_UNK-S']
    """
    shape = f"{_UNKNOWN}-{_letter_case(token, is_first)}"
    if _DIGIT.search(token):
        shape += "-N" if token.isdecimal() else "-n"
    shape += "".join(mark for character, mark in _PUNCTUATION_MARKS.items() if character in token)
    has_ending = len(token) > 3 and (token[-1] in _SMALL or token[-1] in _CAPITAL)
    return Signature(shape, f"-{token[-2:].lower()}" if has_ending else "")


def _letter_case(token: str, is_first: bool) -> str:
    has_small = not _SMALL.isdisjoint(token)
    if token[0] not in _CAPITAL:
        if has_small:
            return "L"
        return "S" if _CAPITAL.isdisjoint(token) else "U"
    if not has_small:
        return "AC"
    return "SC" if is_first else "C"


def entries(uses: Mapping[TaggedWord, int], vocabulary: Vocabulary) -> Entries:
    """Count the tags of the known words and of the classes, and sort them by their names.

    A class is learnt from the rare words that have it. It counts one word more, which is shared
    among the tags of all the classes with its shape.
    """
    words: defaultdict[str, Counter[str]] = defaultdict(Counter)
    classes: defaultdict[Signature, Counter[str]] = defaultdict(Counter)
    shapes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    all_tags: Counter[str] = Counter()
    for (word, tag, is_first), count in uses.items():
        all_tags[tag] += count
        token = spell_word(word)
        if _NUMBER.fullmatch(token):
            words[_ANY_YEAR if _YEAR.fullmatch(token) else _ANY_NUMBER][tag] += count
            continue
        if vocabulary.knows(word) and not token.startswith(_UNKNOWN):
            words[token][tag] += count
        if vocabulary.is_rare(word):
            name = signature(token, is_first)
            classes[name][tag] += count
            shapes[name.shape][tag] += count

    any_word = _shares(sum(shapes.values(), Counter()) or all_tags)
    any_number = _shares(words.get(_ANY_NUMBER) or words.get(_ANY_YEAR) or Counter()) or any_word
    # The parser would fail on a word for which it finds none of these three.
    found: Entries = {_UNKNOWN: any_word, _ANY_NUMBER: any_number, _ANY_YEAR: any_number}
    found |= _in_plain_spelling(words)
    found |= words
    for name, tags in classes.items():
        smoothing = _shares(shapes[name.shape])
        found["".join(name)] = {tag: tags[tag] + share for tag, share in smoothing.items()}
    return dict(sorted(found.items()))


def _in_plain_spelling(words: Mapping[str, Counter[str]]) -> Entries:
    """Let a new text have `(` or `"` where the treebank has `-LRB-` or a pair of backticks."""
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for token, tags in words.items():
        if (spelling := plain(token)) != token:
            found[spell_word(spelling)].update(tags)
    return {token: _shares(tags) for token, tags in found.items()}


def _shares(counts: Counter[str]) -> dict[str, float]:
    total = counts.total()
    return {tag: count / total for tag, count in counts.items()}
