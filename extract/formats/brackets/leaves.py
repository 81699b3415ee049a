"""Which leaves of a bracketed tree are words, which are empty elements, and which are neither.

Treebanks put more than text into their trees: speakers' names, page numbers, comments, the marks
of a speech repair. Such leaves are left out, and `Sentence.left_out` has an entry for each.
"""

import re
from typing import NamedTuple

from ...runtime.recursion import deep_recursion
from ...trees.label import EMPTY_TAG, WRAPPERS, Label
from ...trees.node import EMPTY, NO_CHILDREN, Node, Sentence, phrase

ID = "ID"  #: the tag of the leaf that names a sentence, beside it under the wrapper

_ID = re.compile(r"\(ID\s++([^()\s]++)\s*+\)")
_ANY = re.compile(r".*", re.DOTALL)
_LEAF = re.compile(r"\([^()\s]*+\s++[^()\s][^()]*+\)")


class NonWords(NamedTuple):
    """What a family of treebanks writes in the place of a word."""

    #: For each category, the leaves that are left out. A phrase of that category is left out whole.
    markup: dict[str, re.Pattern[str]]
    #: Empty elements that stand straight under their phrase or tag, without `-NONE-`.
    empty: re.Pattern[str] | None = None
    #: The tags under which a plain `0` or `*` is a word all the same.
    literal: frozenset[str] = frozenset()


PENN = NonWords(
    markup={
        # `<TURN>` and `{COM:...}`. MASC also tags the text's own brackets CODE, and spells the
        # square ones `<bracket>` and `<$$bracket>`: those are words.
        "CODE": re.compile(r"<(?!(?:\$\$)?bracket>).+>|\{.+|.+\}"),
        "-DFL-": _ANY,  # Switchboard's `E_S`, `N_S` and the marks around a repair
    }
)
CORPUS_SEARCH = NonWords(
    markup={
        **dict.fromkeys(["CODE", "CODING", "COMMENT", "METADATA"], _ANY),
        "LB": re.compile(r"\|"),  # a line break
    },
    # `0`, `*`, `*-1`, or a name between stars: `*T*-1`, `*con*-D`, `*speaker+pro*`, `*を*`.
    empty=re.compile(r"[0*](?:[-=][0-9]+)*|\*-[A-Z]+|\*++(?=[^*]*\w)[^*]++\*++(?:[-=^].+)?"),
    literal=frozenset({"NUM", "CD", "LS", "SYM", "NFP", "PU", "PUNC", ",", "."}),
)


def sort_leaves(sentence: Sentence, text: str, usual: NonWords) -> None:
    """Take from a sentence, read from `text`, the leaves that are no words.

    A tree that shows its own family, by an id or by `-NONE-`, is read as one of that. Any other is
    read as is usual in its file. The nodes that stay are changed in place.

    >>> from ..record import Record, Source
    >>> from .reader import parse_as_written
    >>> text = "( (IP (NP-SBJ *pro*) (CODE <P_2>) (VBI Go)) (ID TALE,1))"
    >>> sentence = parse_as_written(Record(Source("", "", ""), 1, 1, text))
    >>> sort_leaves(sentence, text, PENN)
    >>> sentence.id, sentence.words, sentence.left_out
    ('TALE,1', ['Go'], ['CODE', 'ID'])
    """
    if id_leaf := _id_leaf(sentence.tree):
        sentence.id = sentence.words[id_leaf.start]
        _Sorter(sentence, CORPUS_SEARCH, id_leaf).run()
    elif usual is not PENN and EMPTY_TAG not in text:
        _Sorter(sentence, usual).run()
    elif "CODE" in text or "-DFL-" in text:
        _Sorter(sentence, PENN).run()


def _id_leaf(top: Node) -> Node | None:
    """Find the leaf that names a sentence, if it has one."""
    if top.label.category not in WRAPPERS:
        return None
    for node in top.children:
        if node.label.category == ID and not node.children:
            return node
    return None


class _Sorter:
    """Takes the markup out of one sentence, and marks its empty elements."""

    def __init__(
        self, sentence: Sentence, non_words: NonWords, id_leaf: Node | None = None
    ) -> None:
        self.sentence, self.non_words, self.id_leaf = sentence, non_words, id_leaf
        self.kept: list[int] = []  #: the positions, as read, of what really are words

    @deep_recursion
    def run(self) -> None:
        if not self._stays(self.sentence.tree):
            self.sentence.tree = Node(Label.of(""), [], EMPTY)
        keep_words(self.sentence, self.kept)

    def _stays(self, node: Node) -> bool:
        """Sort the leaves below a node, and tell whether any of them is still in the tree."""
        category = node.label.category
        if (category in self.non_words.markup and self._is_markup(node)) or node is self.id_leaf:
            for part in node.nodes():
                part.start = EMPTY
                if not part.children:
                    self.sentence.left_out.append(category)
            return False
        if node.children:
            node.children = [child for child in node.children if self._stays(child)]
            node.start = phrase(node.label, node.children).start
            return bool(node.children)
        if node.start != EMPTY:
            word = self.sentence.words[node.start]
            if self._is_empty(word, category):
                node.children, node.start = [Node(Label.of_empty(word), NO_CHILDREN, EMPTY)], EMPTY
            else:
                self.kept.append(node.start)
                node.start = len(self.kept) - 1
        return True

    def _is_markup(self, node: Node) -> bool:
        if node.children:
            return True
        pattern = self.non_words.markup[node.label.category]
        return bool(pattern.fullmatch(self.sentence.words[node.start]))

    def _is_empty(self, word: str, tag: str) -> bool:
        if not (self.non_words.empty and self.non_words.empty.fullmatch(word)):
            return False
        is_named = word.count("*") > 1
        return is_named or tag.partition("^")[0] not in self.non_words.literal


def keep_words(sentence: Sentence, positions: list[int]) -> None:
    """Keep the words at these positions, in this order. The tree is the caller's to renumber."""
    for column in sentence.words, sentence.lemmas, sentence.morphology:
        if column:
            column[:] = [column[position] for position in positions]


def id_in(text: str) -> str:
    """Find the id in the text of a tree that cannot be read, or return nothing."""
    return found[1] if (found := _ID.search(text)) else ""


def count_leaves(text: str) -> int:
    """Count the leaves that can be made out in the text of a tree that cannot be read."""
    return sum(1 for _ in _LEAF.finditer(text))
