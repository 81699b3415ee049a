"""What the sound trees of a file look like, by which the end of a broken one is found."""

import re
from dataclasses import dataclass, field

from ...trees.label import WRAPPERS
from .text import is_one_tree

#: A phrase's label, and that of its first child if it has one.
OPENING = re.compile(r"\(\s*+([^()\s]*+)(?:\s*+\(\s*+([^()\s]*+))?")
#: A full stop or its like, perhaps with a closing quote; or an id; or an empty line.
_SENTENCE_END = re.compile(
    r"""(?:\s[.!?。！？][^\w()\s]*+\)(?:[)\s]*+\(\S++\s['"”»]++\))?|\(ID\s[^()]*+\)|\n\s*\n)"""
    r"[)\s]*+\Z"
)
_LOOK_BACK = 200  #: characters in which a sentence's end is looked for


@dataclass
class Habits:
    """How a file lays out its trees, as far as it has been read."""

    #: The labels of its sentences, without functions. A wrapper's first child counts as one.
    tops: set[str] = field(default_factory=set)
    wrappers: set[str] = field(default_factory=set)
    alone: int = 0  #: sound trees that share no line with another
    others: int = 0  #: texts that were not exactly one tree
    several_lines: bool = False  #: whether a sound tree took more than one line
    unindented: int = 0  #: sound trees with an inner line at the margin
    _is_mid_sentence: bool = False  # so that the next text may be a piece of a broken tree

    def learn(self, text: str, is_sound: bool) -> None:
        """Take note of the text from one line with a bracket at the margin to the next."""
        if not is_sound:  # it may be, without the text around it
            text = text[text.find("(") : text.rfind(")") + 1]
            is_sound = is_one_tree(text)
        is_unindented = "\n(" in text
        if is_sound:
            self.alone += 1
            self.several_lines = self.several_lines or "\n" in text
            if is_unindented:
                self.unindented += 1
            if not self._is_mid_sentence:
                self.learn_labels(text)
        else:
            self.others += 1
        is_cut_anywhere = not is_sound and (is_unindented or not text)
        if self._is_mid_sentence or is_cut_anywhere:
            self._is_mid_sentence = not ends_sentence(text, len(text))

    def parts_trees(self, before: str, after: str) -> bool:
        """Tell whether a new tree begins between two texts of a file without indentation."""
        opening = OPENING.match(after)
        if not opening or opening[2] is None:
            return False
        if opening[1] not in self.wrappers and category_of(opening[1]) not in self.tops:
            return False
        return ends_sentence(before, len(before)) or (is_one_tree(before) and is_one_tree(after))

    def learn_labels(self, text: str) -> None:
        """Take note of the labels with which the text begins."""
        opening = OPENING.match(text)
        if not opening or opening[2] is None:
            return
        if opening[1] in WRAPPERS:
            self.wrappers.add(opening[1])
            self.tops.add(category_of(opening[2]))
        else:
            self.tops.add(category_of(opening[1]))


def ends_sentence(text: str, end: int) -> bool:
    return _SENTENCE_END.search(text, max(end - _LOOK_BACK, 0), end) is not None


def category_of(label: str) -> str:
    return label.partition("-")[0]
