"""Bring MASC's trees into the conventions of the Penn Treebank's Wall Street Journal.

MASC follows later guidelines, and keeps marks of its sources that no reader sees. A model trained
on it as it is would expect *well - known* as three words, and *RSQUOs* for *'s*.

>>> tree = '''(S (NP-SBJ (NML (NNP New) (NNP York)) (NN rain)) (VP (VBZ RSQUOs)
...     (ADJP-PRD (RB well) (HYPH -) (VBN known))) (. .) (SU /))'''
>>> print(cleaned(sentence_of(tree)))
(S (NP-SBJ (NNP New) (NNP York) (NN rain)) (VP (VBZ 's) (ADJP-PRD (JJ well-known))) (. .))
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...trees.brackets import preorder, write_brackets
from ...trees.label import Label
from ...trees.node import EMPTY, Node, Sentence
from ...trees.spelling import escape_brackets

#: Repairs in speech, ends of utterances, list numbers, and the brackets around stage directions.
_NO_TEXT = frozenset({"EDITED", "SU", "LST", "CODE", "NFP"})
#: A sentence with one of these has a broken word, a formula or an address, and is left out.
_UNUSABLE = frozenset({"XX", "XXX", "GW", "EQUA", "BES", "PRO$", "IP", "AFX", "HYPH", "ADD"})
#: A few words have one of these in the place of a tag.
_PHRASES = frozenset({"ADJP", "ADVP", "FRAG", "INTJ", "PRT", "SBAR", "WHNP"})
#: The Wall Street Journal has no such phrases, so their children take their place.
_DISSOLVED = frozenset({"NML", "REF"})
PENN_QUOTES = "``", "''"
_QUOTES = frozenset({'"', "'", "''", "``"})  #: MASC has all these tags for a quotation mark.
_PUNCTUATION = frozenset({",", ".", ":"})
_TAG_OF_WORD = {
    "to": "TO",
    ",": ",",
    **dict.fromkeys(".?!", "."),
    **dict.fromkeys([":", ";", "-", "--", "..."], ":"),
    **dict.fromkeys(["-LRB-", "-LSB-"], "-LRB-"),
    **dict.fromkeys(["-RRB-", "-RSB-"], "-RRB-"),
}
_SPELLINGS = {"RSQUO": "'", "’": "'", "$$": "/", "—": "--"}
_YEAR = re.compile(r"1[0-9]{3}|20[0-9]{2}")
_LIST_NUMBER = re.compile(r"[0-9]+\.")
_COMPLEMENTS = frozenset({"PP", "S", "SBAR"})


@dataclass
class _Branch:
    """A node that holds its own word, so that words can be joined and left out."""

    label: Label
    children: list["_Branch"] = field(default_factory=list)
    word: str = ""

    @property
    def category(self) -> str:
        return self.label.category

    def words(self) -> list["_Branch"]:
        return [node for node in preorder(self) if node.word and not node.label.empty]

    def text(self) -> str:
        return write_brackets(self, lambda node: f"{node.label} {node.word}".strip())


def cleaned(sentence: Sentence, quotes: tuple[str, str] = PENN_QUOTES) -> str | None:
    """Write a tree in brackets, with these quotation marks. Give None if it is of no use."""
    whole = _copied(sentence.tree, sentence.words)
    _mend_punctuation(whole.words(), quotes)
    trees = _mended(whole)
    if len(trees) != 1 or not any(leaf.word[0].isalpha() for leaf in trees[0].words()):
        return None
    return None if any(map(_is_faulty, preorder(trees[0]))) else trees[0].text()


def _is_faulty(node: _Branch) -> bool:
    if node.category in _UNUSABLE or "UNF" in node.label.functions:
        return True
    if _LIST_NUMBER.fullmatch(node.word):
        return True  # It would teach the tokeniser that English writes its ordinals so.
    has_lost_character = "?" in node.word and node.category != "." and not node.label.empty
    return has_lost_character or (bool(node.word) and node.category in _PHRASES)


def _copied(node: Node, words: Sequence[str]) -> _Branch:
    if node.children:
        return _Branch(node.label, [_copied(child, words) for child in node.children])
    if node.start == EMPTY:
        return _Branch(node.label, word=node.label.empty_word)
    word, tag = escape_brackets(words[node.start]), node.label.category
    for spelling, plain in _SPELLINGS.items():
        word = word.replace(spelling, plain)
    if _YEAR.fullmatch(word):
        tag = "CD"
    elif tag != "HYPH":
        tag = _TAG_OF_WORD.get(word) or _TAG_OF_WORD.get(word.lower(), tag)
    if word == "?" and node.label.category != ".":
        tag = node.label.category  # It may stand for a character that was lost.
    return _Branch(Label.of(tag), word=word)


def _mend_punctuation(leaves: Sequence[_Branch], quotes: tuple[str, str]) -> None:
    """Tell opening quotation marks from closing ones, and lost dashes from question marks."""
    for leaf, following in pairwise(leaves):
        if leaf.word == "?" and leaf.category in (",", ":"):
            is_question = following.category in _QUOTES
            leaf.label, leaf.word = (Label.of("."), "?") if is_question else (Label.of(":"), "--")
    marks = [position for position, leaf in enumerate(leaves) if leaf.category in _QUOTES]
    opening, closing = quotes
    is_open = False
    for position in marks:
        # A quotation may have begun in an earlier sentence.
        ends_earlier = position == marks[0] > 0 and leaves[position - 1].category in _PUNCTUATION
        ends_earlier = ends_earlier and len(marks) % 2 == 1 and leaves[position - 1].word != ":"
        is_open = not (is_open or ends_earlier or position == len(leaves) - 1)
        leaf = leaves[position]
        leaf.label, leaf.word = (Label.of("``"), opening) if is_open else (Label.of("''"), closing)


def _mended(node: _Branch) -> list[_Branch]:
    """Give what takes a node's place: itself, its children, or nothing."""
    if node.category in _NO_TEXT:
        return []
    if node.word:
        return [node]
    children = [new for child in _without_framing(node.children) for new in _mended(child)]
    node.children = _with_flat_head(node, _with_hyphens_joined(node, children))
    phrases = [child for child in node.children if not child.word]
    if not node.children or not node.category or node.category in _DISSOLVED:
        return node.children
    if node.category == "FRAG" and len(phrases) == 1 and phrases[0].category.startswith("S"):
        clause, *rest = node.children
        if clause is phrases[0] and all(child.category in _PUNCTUATION for child in rest):
            clause.children += rest
            return [clause]
    return [node]


def _without_framing(children: Sequence[_Branch]) -> Iterator[_Branch]:
    """Leave out a speaker's name before a turn, and the punctuation after it or after a repair."""
    if [child.category for child in children[:2]] == ["REF", ":"]:
        children = children[2:]
    for before, child in pairwise([None, *children]):
        assert child
        is_pause = child.category in (",", ":", "HYPH")
        if not (is_pause and before and before.category == "EDITED"):
            yield child


def _with_hyphens_joined(parent: _Branch, children: list[_Branch]) -> list[_Branch]:
    """Make one word of each run of words with hyphens between them."""
    joined: list[_Branch] = []
    waiting = children[::-1]
    while waiting:
        child = waiting.pop()
        if (
            child.category != "HYPH"
            or not (joined and joined[-1].words())
            or not (waiting and waiting[-1].words())
        ):
            joined.append(child)
        else:
            *before, first = joined.pop().words()
            second, *after = waiting.pop().words()
            tag = _tag_of_compound(first.category, second.category, parent, bool(after or waiting))
            joined += [*before, _Branch(Label.of(tag), word=f"{first.word}-{second.word}")]
            waiting += after[::-1]
    # Before a noun, a single adjective has no phrase of its own.
    if parent.category in ("NP", "NML"):
        for position, child in enumerate(joined[:-1]):
            leaves = child.words()
            if len(leaves) == 1 and "-" in leaves[0].word and joined[position + 1].word.isalpha():
                joined[position] = leaves[0]
    return joined


def _tag_of_compound(first: str, second: str, parent: _Branch, is_followed: bool) -> str:
    """Tag a hyphenated word by the tags of its two parts, and by where it stands."""
    if first == second == "CD" or (first == "NNP" and second.startswith("NNP")):
        return second
    if parent.category == "NP" and not is_followed:
        return second if second.startswith("NN") else "NN"
    if parent.category == "VP":
        return second if second.startswith("VB") else first
    return "RB" if parent.category == "ADVP" else "JJ"


def _with_flat_head(parent: _Branch, children: list[_Branch]) -> list[_Branch]:
    """Put an adjective or adverb beside its complement: `(ADJP (JJ fond) (PP of it))`."""
    if parent.category not in ("ADJP", "ADVP") or len(children) != 2:
        return children
    head, complement = children
    if head.category != parent.category or complement.category not in _COMPLEMENTS:
        return children
    is_comparison = any(leaf.word in ("than", "as", "that") for leaf in complement.words()[:1])
    return children if is_comparison else [*head.children, complement]
