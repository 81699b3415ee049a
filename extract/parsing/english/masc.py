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
from itertools import pairwise

from ...trees.brackets import preorder
from ...trees.label import Label
from ...trees.node import EMPTY, Node, Sentence
from ...trees.spelling import escape_brackets
from .phrases import Branch, reshaped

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


def cleaned(sentence: Sentence, quotes: tuple[str, str] = PENN_QUOTES) -> str | None:
    """Write a tree in brackets, with these quotation marks. Give None if it is of no use."""
    whole = _copied(sentence.tree, sentence.words)
    _mend_punctuation(whole.words(), quotes)
    trees = _mended(whole)
    if len(trees) != 1 or not any(leaf.word[0].isalpha() for leaf in trees[0].words()):
        return None
    return None if any(map(_is_faulty, preorder(trees[0]))) else trees[0].text()


def _is_faulty(node: Branch) -> bool:
    if node.category in _UNUSABLE or "UNF" in node.label.functions:
        return True
    if _LIST_NUMBER.fullmatch(node.word):
        return True  # It would teach the tokeniser that English writes its ordinals so.
    has_lost_character = "?" in node.word and node.category != "." and not node.label.empty
    return has_lost_character or (bool(node.word) and node.category in _PHRASES)


def _copied(node: Node, words: Sequence[str]) -> Branch:
    if node.children:
        return Branch(node.label, [_copied(child, words) for child in node.children])
    if node.start == EMPTY:
        return Branch(node.label, word=node.label.empty_word)
    word, tag = escape_brackets(words[node.start]), node.label.category
    for spelling, plain in _SPELLINGS.items():
        word = word.replace(spelling, plain)
    if _YEAR.fullmatch(word):
        tag = "CD"
    elif tag != "HYPH" and word != "?":  # That may stand for a character which was lost.
        tag = _TAG_OF_WORD.get(word) or _TAG_OF_WORD.get(word.lower(), tag)
    return Branch(Label.of(tag), word=word)


def _mend_punctuation(leaves: Sequence[Branch], quotes: tuple[str, str]) -> None:
    """Tell opening quotation marks from closing ones, and lost dashes from question marks."""
    for leaf, following in pairwise(leaves):
        if leaf.word == "?" and leaf.category in (",", ":"):
            is_question = following.category in _QUOTES
            leaf.label, leaf.word = (Label.of("."), "?") if is_question else (Label.of(":"), "--")
    marks = [position for position, leaf in enumerate(leaves) if leaf.category in _QUOTES]
    opening, closing = quotes
    # An odd mark after a comma or a stop closes a quotation from an earlier sentence.
    before = leaves[marks[0] - 1] if len(marks) % 2 and marks[0] else None
    is_open = bool(before and before.category in _PUNCTUATION and before.word != ":")
    for position in marks:
        is_open = not is_open and position < len(leaves) - 1
        leaf = leaves[position]
        leaf.label, leaf.word = (Label.of("``"), opening) if is_open else (Label.of("''"), closing)


def _mended(node: Branch) -> list[Branch]:
    """Give what takes a node's place: itself, its children, or nothing."""
    if node.category in _NO_TEXT:
        return []
    if node.word:
        return [node]
    children = [new for child in _without_framing(node.children) for new in _mended(child)]
    node.children = reshaped(node.category, children)
    if not node.children or not node.category or node.category in _DISSOLVED:
        return node.children
    # Without a speaker's name, a fragment is often only a clause with its stop.
    first, *rest = node.children
    is_clause = bool(first.children) and first.category.startswith("S")
    if node.category == "FRAG" and is_clause and {mark.category for mark in rest} <= _PUNCTUATION:
        first.children += rest
        return [first]
    return [node]


def _without_framing(children: Sequence[Branch]) -> Iterator[Branch]:
    """Leave out a speaker's name before a turn, and the punctuation after it or after a repair."""
    if [child.category for child in children[:2]] == ["REF", ":"]:
        children = children[2:]
    yield from children[:1]
    for before, child in pairwise(children):
        if before.category != "EDITED" or child.category not in (",", ":", "HYPH"):
            yield child
