"""Read the marks with which a user shows the intended parse of a sentence, and its critical word.

    The horse raced/VBN past/IN the barn fell.            tags
    [NP The horse [raced past the barn]] fell.            phrases, with or without labels
    The horse raced past the barn *fell*.                 the critical word
    (S (NP (DT The) (NN horse)) (VP (VBD *fell*)))        a tree, or as much of one as is known

The marks are taken out before the text is tokenised. Each remembers how many letters came before
it, and so finds its words again however they are cut and spelled.
"""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from ...errors import FormatError
from ...parsing.text.tokens import folded
from ...trees.label import EMPTY_TAG, WRAPPERS, Label
from .intention import ANY_LABEL, Intention, Phrase, count_letters

_CRITICAL = r"(?<!\w)\*\*?(?P<critical>(?! )[^*\[\]()]++(?<! ))\*\*?"
#: These brackets belong to the text: `[sic]`, and those that are tokens of their own.
_WRITTEN_BRACKETS = r"(?P<text>\[[^\s\[\]*/]*+\]|\[ [^\[\]]*+\]?)"
_IN_TREE = re.compile(
    rf"\({EMPTY_TAG} [^()]*\)|(?P<open>\((?P<label>[^\s()]*))|(?P<close>\))|{_CRITICAL}"
)
_IN_TEXT = re.compile(
    rf"{_WRITTEN_BRACKETS}|(?P<open>\[(?:(?P<label>[^\s\[\]]+)(?= ))?)|(?P<close>\])|{_CRITICAL}"
    r"|(?<=[\w*.'])/(?P<tag>[^\W\d][\w$+]*)"
)
_TREE_START = re.compile(r"\s*\(([^\s()]*)\s*\(.*\)\s*", re.DOTALL)
_NUMBER = re.compile(r"([0-9]{1,9})(?:\.0+)?")  #: pandas writes 6.0 in a column with empty cells.
_LOOKS_LIKE_A_LABEL = re.compile(r"[A-Z]{2}[A-Z$-]*")


class Mark(NamedTuple):
    """A bracket around a stretch of text, which is measured in letters."""

    label: str
    start: int
    end: int


@dataclass
class MarkedText:
    """A line without its marks, and the marks."""

    text: str = ""
    letters: int = 0  #: How many the text has.
    phrases: list[Mark] = field(default_factory=list)
    #: Each tag stands under the number of letters up to the end of its word.
    tags: dict[int, str] = field(default_factory=dict)
    critical: int | None = None  #: So many letters come before the critical word.

    def add(self, text: str) -> None:
        self.text += text
        self.letters += count_letters(text)

    def name_critical(self, cell: str) -> None:
        """Set the critical word by its number from 1, or by its spelling or that of its region.

        >>> marked = read_marks("If so, stop.", labels=())
        >>> marked.name_critical("Stop")
        >>> marked.critical
        4
        """
        shown, number = self.text.split(), _NUMBER.fullmatch(cell)
        if number and 1 <= int(number[1]) <= len(shown):
            found = [int(number[1]) - 1]
        else:
            words, region = list(map(_bare, shown)), list(map(_bare, folded(cell).split()))
            found = [at for at in range(len(words)) if words[at : at + len(region)] == region]
        if not found:
            raise FormatError(f"the critical word {cell!r} is not in the sentence")
        if len(found) > 1:
            raise FormatError(f"the critical word {cell!r} comes twice; give its number instead")
        self.critical = count_letters(" ".join(shown[: found[0]]))

    def intention(
        self, words: Sequence[str], begins: int, known_tags: Collection[str]
    ) -> Intention:
        """Find the marks' places in one of the text's sentences, which `begins` at some letter."""
        positions = [at for at, word in enumerate(words) if count_letters(word)]
        starts = list(accumulate((count_letters(words[at]) for at in positions), initial=begins))
        ends = starts[-1]

        def place(letter: int) -> int:
            if not begins <= letter <= ends:
                raise FormatError("a bracket reaches from one sentence into another")
            if starts[found := bisect_left(starts, letter)] != letter:
                raise FormatError(f"a mark stands inside the word {words[positions[found - 1]]!r}")
            return found

        phrases = [
            Phrase(label, place(start), place(end))
            for label, start, end in self.phrases
            if start < ends and begins < end
        ]
        for letter, tag in self.tags.items():
            if begins < letter <= ends:
                phrases.append(Phrase(tag, place(letter) - 1, place(letter)))
        tags = [""] * len(words)
        for label, start, end in phrases:
            if label in known_tags and end - start == 1:
                tags[positions[start]] = label
        if self.critical is None or not begins <= self.critical < ends:
            return Intention(phrases, tags)
        if self.critical == begins:
            raise FormatError("the critical word cannot be the first of its sentence")
        return Intention(phrases, tags, positions[place(self.critical)])


def read_marks(line: str, labels: Collection[str]) -> MarkedText:
    """Take the marks out of a line. `labels` are the grammar's categories and tags.

    >>> marked = read_marks("[NP Dogs] and/or cats/NNS *run*.", {"NP", "NNS"})
    >>> marked.text, marked.phrases, marked.critical
    ('Dogs and/or cats run.', [Mark(label='NP', start=0, end=4)], 13)
    """
    line = folded(line)
    top = _TREE_START.fullmatch(line)
    is_tree = bool(top and (top[1] in WRAPPERS or Label.parse(top[1]).category in labels))
    marked, read_up_to = MarkedText(), 0
    opened: list[tuple[str, int]] = []  # Each open bracket has its label and its start.
    for mark in (_IN_TREE if is_tree else _IN_TEXT).finditer(line):
        marked.add(line[read_up_to : mark.start()])
        read_up_to = mark.end()
        if mark["open"]:
            label, word = _label_or_word(mark["label"] or "", labels, is_tree)
            opened.append((label, marked.letters))
            marked.add(word)
        elif mark["close"]:
            if not opened:
                raise FormatError("a closing bracket has no opening one")
            label, start = opened.pop()
            if start < marked.letters:
                marked.phrases.append(Mark(label, start, marked.letters))
        elif mark["critical"]:
            if marked.critical is not None:
                raise FormatError("two words are marked as critical")
            marked.critical = marked.letters
            marked.add(mark["critical"])
        elif mark.lastgroup == "tag":
            _add_tag(mark["tag"], labels, marked)
        elif mark.lastgroup == "text":
            marked.add(mark["text"])
    if opened:
        raise FormatError("an opening bracket has no closing one")
    marked.add(line[read_up_to:])
    marked.text = " ".join(marked.text.split())
    return marked


def _label_or_word(first: str, labels: Collection[str], is_tree: bool) -> tuple[str, str]:
    """Read what comes `first` in a bracket, and give the bracket's label and its first word."""
    if (category := Label.parse(first).category) in labels:
        return category, ""
    if is_tree and (first in WRAPPERS or not count_letters(first)):
        return ANY_LABEL, ""
    if is_tree:
        raise FormatError(f"the grammar has no label {category!r}")
    if _LOOKS_LIKE_A_LABEL.fullmatch(first):
        advice = "a phrase that begins with such a word needs a label, as in [NP TV sets]"
        raise FormatError(f"the grammar has no label {first!r}; {advice}")
    return ANY_LABEL, first


def _add_tag(tag: str, labels: Collection[str], marked: MarkedText) -> None:
    """Note what follows a slash as a tag, unless it is a part of the word, as in *and/or*."""
    if tag in labels and marked.letters:
        marked.tags[marked.letters] = tag
    elif _LOOKS_LIKE_A_LABEL.fullmatch(tag) and marked.text[-1:].islower():
        raise FormatError(f"the grammar has no tag {tag!r}")
    else:
        marked.add(f"/{tag}")


def _bare(word: str) -> str:
    return "".join(filter(str.isalnum, word)).lower()
