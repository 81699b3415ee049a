"""Tell from the start of a bracketed file which conventions it follows.

A few odd leaves prove nothing: the Penn Treebank has the word `so-so`, the tag `:` and trees that
are broken. So each test asks for most of the file's labels or leaves, and the doubtful ones for
more, since a wrong guess changes trees that could be read as they are. Most files follow no
convention, so each test begins with what rules it out at little cost.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from ...trees.label import WRAPPERS
from .text import FIRST_TREE, is_penn_phrase, lacks_all_tags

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
    def phrases(self) -> list[str]:
        """The labels of the phrases, without those of wrappers."""
        labels = re.findall(rf"\(({TOKEN})\s*+(?=\()", self.trees)
        return [label for label in labels if label not in WRAPPERS]

    @cached_property
    def leaves(self) -> list[list[str]]:
        """The fields of each leaf that is a word. Penn's has two, the tag and the word."""
        return [fields for leaf in re.findall(_LEAF, self.trees) if (fields := leaf.split())]

    @cached_property
    def lexical_leaves(self) -> list[list[str]]:
        """The leaves that are no punctuation marks."""
        return [leaf for leaf in self.leaves if not re.fullmatch(MARK, leaf[-1])]

    @cached_property
    def glance(self) -> str:
        """The first few words, with their brackets."""
        start = max(self.text.find("("), 0)
        return self.text[start : start + _GLANCE]

    @cached_property
    def has_plain_leaves(self) -> bool:
        """Whether the first words stand alone under their tags, which settles the matter."""
        return len(_PLAIN_LEAF.findall(self.glance)) >= 4 and "(ID " not in self.text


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
    """Only single words count, since `(NN (ice cream))` looks like a phrase over a leaf."""
    if sample.has_plain_leaves and not re.search(r"\(\w++\)", sample.glance):
        return False
    single_words = re.findall(rf"\({TOKEN}\s*+\({TOKEN}\)\s*+\)", sample.trees)
    return _are_most(single_words, sample.leaves, 0.6)


def tagged_words(sample: Sample) -> bool:
    """Such words stand straight under phrases. `(NN AC/DC)` has its tag already."""
    if sample.has_plain_leaves:
        return False
    words = [word for _, *words in sample.leaves for word in words if word != "+"]
    tagged = [word for word in words if len(word) < _LONGEST and re.fullmatch(TAGGED_WORD, word)]
    has_phrase = any(len(words) > 1 or is_penn_phrase(label) for label, *words in sample.leaves)
    return has_phrase and len(tagged) > 1 and _are_most(tagged, words)


def bare_marks(sample: Sample) -> bool:
    """Most marks must lack their tag, or else those that do are just broken."""
    if not re.search(rf"\({MARK}\)", sample.text):
        return False
    marks = [leaf for leaf in sample.leaves if re.fullmatch(MARK, leaf[-1])]
    return _are_most([leaf for leaf in marks if len(leaf) == 1], marks)


def functions_after_colon(sample: Sample) -> bool:
    """Go by the phrases, since tags such as `subst:sg` have a colon in any dialect.

    Not every phrase has a function. `NP:nom` and `NP:1` show none, and a file with `NP-SBJ` has
    Penn's own.
    """
    if not re.search(rf":{TOKEN}\s*+\(", sample.text) or re.search(r"\([NP]P-[A-Z]", sample.text):
        return False
    return _most_are_like(r"[^:]+:(?![0-9])[^:a-z]+", sample.phrases, 0.25)


def functions_before(sign: str, sample: Sample) -> bool:
    """Where the function comes first, tags have one as well as phrases, and none is called NP.

    So a parser's `S+VP`, a compound tag `P+D` and a case in `NP:nom` are left as they are.
    """
    if not re.search(rf"[{sign}]{TOKEN}\s*+\(", sample.text):
        return False
    if re.search(rf"\([NVP]P[{sign}]", sample.text):
        return False
    pattern = rf"[^a-z].*[{sign}].+"
    tags = [tag for tag, *_ in sample.lexical_leaves]
    return _most_are_like(pattern, sample.phrases) and _most_are_like(pattern, tags)


def _most_are_like(pattern: str, labels: list[str], share: float = _MOST) -> bool:
    fitting = [label for label in labels if re.fullmatch(pattern, label[:_LONGEST])]
    return _are_most(fitting, labels, share)


def lemma_column(sample: Sample) -> bool:
    """`(NP Ada Smith)` has three fields too, so the lemmas must resemble their words."""
    if sample.has_plain_leaves:
        return False
    pairs = [leaf[1:] for leaf in sample.leaves if len(leaf) == 3]
    alike = [pair for pair in pairs if _begins_again(*pair)]
    is_likely = _are_most(pairs, sample.leaves) and _are_most(alike, pairs, 0.25)
    return is_likely and not lacks_all_tags(sample.trees)


def hyphenated_lemmas(sample: Sample) -> bool:
    """Most words must have a hyphen, as they also do where it parts their morphemes.

    So it takes a mark like `.-.`, or else many words that begin again after their hyphen: a few
    such as `bye-bye` are in any treebank.
    """
    if sample.has_plain_leaves:
        return False
    words = [leaf[-1] for leaf in sample.lexical_leaves]
    split = [word for word in words if "-" in word[1:-1]]
    alike = {word for word in split if _begins_again(*word.split("-"))}
    fewest = max(2 if "(ID " in sample.text else 5, len(set(split)) / 3)
    is_enough = len(alike) >= fewest or bool(re.search(r"\s([.,?!])-\1\)", sample.text))
    return is_enough and _are_most(split, words)


def _begins_again(word: str, *others: str) -> bool:
    """Tell whether any of the others has the word's first three letters, as its lemma may."""
    return word[:3].lower() in (other[:3].lower() for other in others)
