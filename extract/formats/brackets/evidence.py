"""Tell from the start of a bracketed file which conventions it follows.

A few odd leaves prove nothing: the Penn Treebank has the word `so-so`, the tag `:` and trees that
are broken. So each test asks for most of the file's labels or leaves, and the doubtful ones for
more. Most files follow no convention, so each test begins with what rules it out at little cost.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from .text import FIRST_TREE, lacks_all_tags

TOKEN = r"[^()\s]++"  #: a label, or a word
MARK = r"[^\w\s()]++"  #: a punctuation mark
#: `rain/NN` or `./.`, up to the end of its token.
TAGGED_WORD = r"[^()\s]+/(?:[A-Z][A-Z$]*+|[^\w\s()/+]++)(?![^\s)])"

_SIZE = 10_000  #: characters by which the conventions are told
_GLANCE = 600  #: characters in which Penn's plain leaves show
_LONGEST = 200  #: characters of one word or label that are looked at
_MOST = 0.8  #: the share that counts as most
_PLAIN_LEAF = re.compile(r"\((?!CODE)[^()\s]++ \w\w++\)")
#: A leaf that is not CorpusSearch's markup, nor an empty element with or without `-NONE-`.
_LEAF = rf"\((?!(?:ID|COD\S*+|METADATA|LB|-NONE-)\s|{TOKEN}\s++(?:0\)|\*))([^()]++)\)"


class Sample:
    """The start of a file, from its first tree. That may have an id or SGML tags before it."""

    def __init__(self, text: str) -> None:
        self.text = text

    @staticmethod
    def of(head: str) -> "Sample":
        first = FIRST_TREE.search(head)
        start = max(first.start() - _GLANCE, 0) if first and first.start() > _SIZE / 2 else 0
        return Sample(head[start : start + _SIZE])

    @cached_property
    def other_lines(self) -> list[str]:
        """The start of each line that is no part of a tree."""
        return re.findall(r"\n[^\s(]", "\n" + self.text)

    @cached_property
    def trees(self) -> str:
        """The text without the lines of prose, which may have brackets of their own."""
        return re.sub(r"(?m)^[^\s(].*", "", self.text)

    @cached_property
    def leaves(self) -> list[list[str]]:
        """The fields of each leaf that is a word. Penn's has two, the tag and the word."""
        return [fields for leaf in re.findall(_LEAF, self.trees) if (fields := leaf.split())]

    @cached_property
    def lexical_leaves(self) -> list[list[str]]:
        """The leaves that are no punctuation marks."""
        return [leaf for leaf in self.leaves if not re.fullmatch(MARK, leaf[-1])]

    @cached_property
    def has_plain_leaves(self) -> bool:
        """Whether the first words stand alone under their tags, which settles the matter."""
        start = max(self.text.find("("), 0)
        plain = _PLAIN_LEAF.findall(self.text, start, start + _GLANCE)
        return len(plain) >= 4 and "(ID " not in self.text


def _are_most(some: Sequence[object], among: Sequence[object], share: float = _MOST) -> bool:
    return bool(some) and len(some) >= share * len(among)


def ids_like(pattern: str, sample: Sample) -> bool:
    """Most trees must have such an id. One line above one tree is rather a title."""
    if not sample.other_lines:
        return False
    ids = re.findall(rf"(?m){pattern}\s*+\(", sample.text)
    trees = ("\n" + sample.text).count("\n(")
    is_enough = len(ids) > max(trees / 2, 1) or not trees
    return is_enough and _are_most(ids, sample.other_lines, 0.2)


def sgml_lines(sample: Sample) -> bool:
    tag_line = r"\n[ \t]*+<[A-Za-z][^<>\n]*+>(?!\s*+\))"
    return "<" in sample.text and bool(re.search(tag_line, "\n" + sample.text))


def bracketed_words(sample: Sample) -> bool:
    if sample.has_plain_leaves:
        return False
    return _are_most(re.findall(rf"\({TOKEN}\s*+\({TOKEN}\)\s*+\)", sample.trees), sample.leaves)


def tagged_words(sample: Sample) -> bool:
    """One `AC/DC` is not enough."""
    if sample.has_plain_leaves:
        return False
    words = [word for _, *words in sample.leaves for word in words if word != "+"]
    tagged = [word for word in words if len(word) < _LONGEST and re.fullmatch(TAGGED_WORD, word)]
    return len(tagged) > 1 and _are_most(tagged, words)


def bare_marks(sample: Sample) -> bool:
    """Most marks must lack their tag, or else those that do are just broken."""
    if not re.search(rf"\({MARK}\)", sample.text):
        return False
    marks = [leaf for leaf in sample.leaves if re.fullmatch(MARK, leaf[-1])]
    return _are_most([leaf for leaf in marks if len(leaf) == 1], marks)


def labels_like(pattern: str, separator: str, sample: Sample) -> bool:
    """Go by the phrases, since tags such as `P+D` and `subst:sg` have those signs in any dialect.

    Not every phrase has a function. But a parser's `S+VP` is two phrases, so that for a plus most
    tags must have one too.
    """
    if not re.search(rf"[{separator}]{TOKEN}\s*+\(", sample.text):
        return False
    phrases = re.findall(rf"\(({TOKEN})\s*+(?=\()", sample.trees)
    tags = [tag for tag, *_ in sample.lexical_leaves] if separator == "+" else []

    def are_many(labels: list[str], share: float) -> bool:
        fitting = [label for label in labels if re.fullmatch(pattern, label[:_LONGEST])]
        return not labels or _are_most(fitting, labels, share)

    return bool(phrases) and are_many(phrases, 0.25) and are_many(tags, 0.5)


def lemma_column(sample: Sample) -> bool:
    """`(NP Ada Smith)` has three fields too, so the lemmas must resemble their words."""
    if sample.has_plain_leaves:
        return False
    pairs = [leaf[1:] for leaf in sample.leaves if len(leaf) == 3]
    alike = [word for word, lemma in pairs if word[0].lower() == lemma[0].lower()]
    is_likely = _are_most(pairs, sample.leaves) and _are_most(alike, pairs, 0.25)
    return is_likely and not lacks_all_tags(sample.trees)


def hyphenated_lemmas(sample: Sample) -> bool:
    """Most words must have a hyphen, and many begin alike on both its sides.

    Penn's `(UH Bye-bye)` does so too. So it takes several such words, or a mark like `.-.`.
    """
    if sample.has_plain_leaves:
        return False
    words = [leaf[-1] for leaf in sample.lexical_leaves]
    split = [word for word in words if "-" in word[1:-1]]
    alike = {word for word in split if f"-{word[0].lower()}" in word.lower()}
    fewest = 2 if "(ID " in sample.text else 5
    is_enough = len(alike) >= fewest or bool(re.search(r"\s([.,?!])-\1\)", sample.text))
    return is_enough and _are_most(split, words) and len(alike) >= len(set(split)) / 3
