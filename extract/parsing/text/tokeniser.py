"""Cut a line into words, and spell them, as a treebank does."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ...errors import FormatError
from ...store.model_folder import SavedTokeniser
from ...trees.spelling import BRACKETS, plain
from .prose import is_listed_abbreviation
from .tokens import Tokens, folded

_TYPOGRAPHY = str.maketrans({"‚": "'", **dict.fromkeys("“”„«»", '"'), "…": "...", "–": " - "})
_UNLESS_KNOWN = {"—": "--"}
#: `\w` lacks the marks that combine with a letter, such as the vowels of Indian scripts.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x1E00)) if unicodedata.category(c)[0] == "M")
_LETTERS = rf"[\w{_MARKS}\u200c\u200d]+"  #: The last two part letters or join them.
#: An address, a word or number with the marks inside it, a row of dots or dashes, or one character.
_PIECE = re.compile(
    r"(?:https?://|www\.)\S*[\w/]"
    rf"|{_LETTERS}(?:(?:[-'/&.@]|\.-|(?<=\d)[,:](?=\d)){_LETTERS})*"
    r"|\.+|-+|``|''|."
)
_CLOSING = frozenset(['"', "'", "''", ")", "]", "}"])
#: A treebank with `n't` follows the Penn Treebank in cutting these, even if it forgot to once.
_CONTRACTION = re.compile(
    r"(?i)([a-z]+)(n't|'s|'m|'d|'re|'ve|'ll)|(can)(not)|(gon|wan)(na)|(got)(ta)"
)
_OPENING = re.compile(r"[(\[{']{0,3}")
_INITIALS = re.compile(r"[A-Z]|(?:[^\W\d]\.)+[^\W\d]")
_ORDINAL = re.compile(r"\d+\.")
_NUMBER_OR_LETTER = re.compile(r"(?:\d+|\w)\.")
_ENDING = re.compile(r"'[a-z]+|[a-z]'[a-z]|(?:-[a-z]{1,5})+")
#: The most words that a compound has, and the most that are cut off one word.
_LONGEST = 6
#: The lengths that an ending may have, in the order in which they are tried.
_ENDING_SIZES = range(8, 1, -1)
#: The most letters in a title such as `Prof.`
_TITLE_SIZE = 4
#: In English, an unlisted word of so many small letters is seldom an abbreviation.
_PLAIN_WORD_SIZE = 4
#: So many different words like `3.` show that the treebank writes its ordinals with a stop.
_ENOUGH_ORDINALS = 3


@dataclass(frozen=True)
class Tokeniser:
    """Cuts and spells a line as a treebank does. All that it knows is from that treebank.

    >>> tokeniser = Tokeniser.learn([["Acme", "Corp.", "is", "n't", "-LRB-", "yet", "-RRB-"]])
    >>> tokeniser("Bolt Corp. wasn't (then).", "text").words
    ['Bolt', 'Corp.', 'was', "n't", '-LRB-', 'then', '-RRB-', '.']
    """

    whole: frozenset[str] = frozenset()  #: The words with punctuation in them: Mr., l', de_plus.
    endings: frozenset[str] = frozenset()  #: The words that are written onto the one before: n't.
    spellings: tuple[tuple[str, str], ...] = ()  #: Pairs such as `(` and `-LRB-`.

    @staticmethod
    def learn(sentences: Iterable[Sequence[str]]) -> "Tokeniser":
        """Learn a treebank's habits from the words of its sentences."""
        sentences = list(sentences)
        counts = Counter(word for words in sentences for word in words)
        spellings = {text: name for name, text in BRACKETS.items() if counts[name] > counts[text]}
        if counts["``"] > counts['"']:
            spellings |= {'"': "''", "“": "``", "‘": "`"}
        spellings |= {c: "\\" + c for c in "/*" if _mostly_escaped(c, counts)}
        whole = {plain(word) for word in counts if len(word) > 1 and not word.isalnum()}
        # A compound is joined only if the treebank does so more often than not.
        apart = Counter(
            "_".join(words[start : start + length]).lower()
            for length in {min(word.count("_") + 1, _LONGEST) for word in whole} - {1}
            for words in sentences
            for start in range(len(words) - length + 1)
        )
        whole = {w for w in whole if "_" not in w or counts[w] > apart[w.lower()]}
        # One `no.` among a thousand `no` does not make the word an abbreviation.
        whole -= {
            w for w in whole if w[:-1].isalpha() and w[-1] == "." and counts[w[:-1]] > counts[w]
        }
        endings = filter(_ENDING.fullmatch, map(folded, whole))
        return Tokeniser(frozenset(whole), frozenset(endings), tuple(sorted(spellings.items())))

    def saved(self) -> SavedTokeniser:
        """Give the form in which a model's manifest holds it."""
        return SavedTokeniser(sorted(self.whole), sorted(self.endings), dict(self.spellings))

    @staticmethod
    def of(saved: SavedTokeniser) -> "Tokeniser":
        spellings = tuple(saved.spellings.items())
        return Tokeniser(frozenset(saved.whole), frozenset(saved.endings), spellings)

    def __call__(self, line: str, input: str = "tokens") -> Tokens:
        """Read one sentence, which is given as `tokens`, as `tagged` tokens or as `text`."""
        line = folded(line)
        if input == "text":
            return Tokens(self._spelled(self._joined(self._cut(line)), text=True))
        words, tags = line.split(), None
        if input == "tagged":
            pairs = [word.rpartition("/") for word in words]
            for token, (word, _, tag) in zip(words, pairs, strict=True):
                if not word or not tag:
                    raise FormatError(f"{token[:80]!r} is not word/TAG")
            words, tags = [pair[0] for pair in pairs], [pair[2] for pair in pairs]
        return Tokens(self._spelled(words, text=False), tags)

    def knows(self, word: str) -> bool:
        """Tell whether the treebank has this word, which has punctuation in it, as one token."""
        return word in self._known or word.lower() in self._known

    def keeps_stop(self, word: str) -> bool:
        """Tell whether a word's last stop may belong to it: `Corp.`, `3.` or `Yahoo!`."""
        if _ORDINAL.fullmatch(word):
            return self._has_ordinals and len(word) <= len("999.")
        return word in self._known

    def has_clitic(self, word: str) -> bool:
        """Tell whether the treebank would cut this word, as it may `isn't` or `l'eau`."""
        return word[0].isalpha() and not word.isalpha() and len(self._parts(word)) > 1

    @cached_property
    def elides(self) -> bool:
        """Whether the treebank has words like the French `l'`."""
        return self.knows("l'") or self.knows("L'")

    def _cut(self, line: str) -> list[str]:
        """Cut text into words. Quotation marks become “ or ‘ if they open, else " or '."""
        text = line.translate(_TYPOGRAPHY)
        for mark, replacement in _UNLESS_KNOWN.items():
            if replacement in self.whole and mark not in self.whole:
                text = text.replace(mark, replacement)
        words: list[str] = []
        for stretch, following in pairwise([*text.split(), ""]):
            pieces = list(self._pieces(stretch))
            if pieces[1:] == ["."] and self._is_abbreviation(pieces[0], following):
                pieces = [stretch]
            words += pieces
        return self._with_final_stop(words)

    def _is_abbreviation(self, word: str, following: str) -> bool:
        """Guess whether a word's stop belongs to it. Inside one sentence, it mostly does."""
        if "n't" in self.endings and word.islower() and len(word) >= _PLAIN_WORD_SIZE:
            return False
        is_title = word.istitle() and len(word) <= _TITLE_SIZE and following[:1].isalnum()
        goes_on = following[:1].islower() or following[:1].isdigit()
        is_letter = len(word) == 1 and following[:1].isalnum()
        return word.isalpha() and (is_title or is_letter or goes_on)

    def _with_final_stop(self, words: list[str]) -> list[str]:
        """Add the sentence's stop after a last abbreviation, or cut it off a last number."""
        last = next((i for i in reversed(range(len(words))) if words[i] not in _CLOSING), None)
        if last is not None and _NUMBER_OR_LETTER.fullmatch(words[last]):
            words[last : last + 1] = [words[last][:-1], "."]
        elif last is not None and words[last].endswith(".") and words[last][0].isalnum():
            words.insert(last + 1, ".")
        return words

    def _pieces(self, stretch: str) -> Iterator[str]:
        """Cut a stretch of text that has no spaces into words."""
        position = 0
        while position < len(stretch):
            match = _PIECE.match(stretch, position)
            assert match, "any character is a piece"
            piece, end = match[0], match.end()
            after = stretch[end : end + 1]
            if position == 0 and piece == "'":  # This begins 'em, or a quotation.
                word = _PIECE.match(stretch, 1)
                known = word and (word[0][0].isdigit() or self.knows(piece + word[0]))
                position = word.end() if word and known else 1
                yield stretch[:position] if known or not word else "‘"
                continue
            if piece == '"' and _OPENING.fullmatch(stretch, 0, position) and after:
                yield "“"
            elif (
                after
                and piece[-1].isalnum()
                and self._takes(piece, after, stretch[end + 1 : end + 2])
            ):
                piece += after
                yield from self._parts(piece)
            else:
                yield from self._parts(piece)
            position += len(piece)

    def _takes(self, word: str, mark: str, following: str) -> bool:
        """Tell whether the mark after a word is part of it."""
        if mark == "-":
            return following != "-"
        if mark != ".":
            return self.knows(word + mark)
        is_ordinal = word.isdigit() and self._has_ordinals
        is_known = word + mark in self._known or is_listed_abbreviation(word + mark)
        return following != "." and (is_ordinal or is_known or bool(_INITIALS.fullmatch(word)))

    def _parts(self, word: str) -> list[str]:
        """Cut off the words that are written onto a word's start or end: l'eau, isn't."""
        if "n't" in self.endings and (contraction := _CONTRACTION.fullmatch(word)):
            return [part for part in contraction.groups() if part]
        before: list[str] = []
        after: list[str] = []
        while len(before) + len(after) < _LONGEST and not self.knows(word):
            start, mark, rest = word.partition("'")
            if rest and self._is_elided(start + mark):
                before.append(start + mark)
                word = rest
            elif size := next((n for n in _ENDING_SIZES if self._ends(word, n)), 0):
                after.insert(0, word[-size:])
                word = word[:-size]
            else:
                break
        return [*before, word, *after]

    def _is_elided(self, start: str) -> bool:
        """Tell whether a word's start is a word, as `l'` is. English `o'` is none in *O'Brien*."""
        is_word = self.knows(start) or start.lower() in self._compound_parts
        return is_word and "n't" not in self.endings

    def _ends(self, word: str, size: int) -> bool:
        return len(word) > size and word[-size:].lower() in self.endings

    def _joined(self, words: list[str]) -> list[str]:
        """Join the words of each compound that the treebank has, such as `de_plus`."""
        joined, start = [], 0
        while start < len(words):
            sizes = range(_LONGEST, 1, -1)
            size = next((n for n in sizes if self.knows("_".join(words[start : start + n]))), 1)
            joined.append("_".join(words[start : start + size]))
            start += size
        return joined

    def _spelled(self, words: list[str], text: bool) -> list[str]:
        """Respell words as the treebank does; `text` says that they are from ordinary text."""
        spellings = dict(self.spellings)
        words = [self._unfolded.get(word, word) for word in words]
        if not text:  # The user's own words stand, but for brackets.
            return [spellings.get(w, w) if w in BRACKETS.values() else w for w in words]
        inside = str.maketrans({c: spellings[c] for c in "/*" if c in spellings})
        spellings = {"“": '"', "‘": "'"} | spellings
        return [spellings.get(word) or word.translate(inside) for word in words]

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(map(folded, self.whole))

    @cached_property
    def _unfolded(self) -> dict[str, str]:
        """The words that the treebank has only with a curly apostrophe or a decomposed accent."""
        return {folded(word): word for word in sorted(self.whole) if folded(word) not in self.whole}

    @cached_property
    def _has_ordinals(self) -> bool:
        return sum(1 for word in self.whole if _ORDINAL.fullmatch(word)) >= _ENOUGH_ORDINALS

    @cached_property
    def _compound_parts(self) -> frozenset[str]:
        return frozenset(part.lower() for word in self._known for part in word.split("_"))


def _mostly_escaped(character: str, counts: Counter[str]) -> bool:
    having = [word for word in counts if character in word]
    escaped = [word for word in having if "\\" + character in word]
    return len(escaped) > len(having) / 2
