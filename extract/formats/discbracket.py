"""Discontinuous trees in brackets, as disco-dop writes them: each word brings its position.

Today that is `(S (VP (VB 0=is) (JJ 2=rich)) (NP 1=John))`, and a comment may follow after a tab.
In the older form the leaves are bare positions, and the words follow after the tab.
"""

import re
from functools import partial

from ..errors import FormatError
from ..trees.label import ROOT, Label
from ..trees.node import EMPTY, Node, Sentence, reorder, terminals_of
from ..trees.normalising import wrapper_of
from ..trees.spelling import DISCO_BRACKETS
from .brackets.leaves import keep_words
from .brackets.reader import parse_as_written
from .brackets.records import records
from .brackets.text import FIRST_TREE, MASK, UNMASK, is_one_tree, masked, without_comments
from .brackets.writer import tree_text
from .record import Reader, ReadOptions, Record
from .target import Holds, Respelling, Target, Writing, as_one_field

_TAB = "\ufdd2"  #: stands before the text that followed a tree's tab
_AFTER_TAB = re.compile(r"\) *+\t(.*)")
_LEAF = re.compile(r"\([^()\s]++ ([^()\s]++)\)")
_INDEXED = re.compile(r"([0-9]{1,9})(?:=(.+))?", re.DOTALL)
_SAMPLE = 20_000  #: characters by which the format is recognised
_NAMES = {bracket: name for name, bracket in DISCO_BRACKETS.items()}
_named_brackets = Respelling(
    "with #LRB# or #RRB# for a bracket", r"[()]", lambda bracket: _NAMES[bracket[0]]
)


def recognises(head: str) -> bool:
    """Most leaves must have a position: a few words such as `0` or `1=2` prove nothing."""
    first = FIRST_TREE.search(head)
    sample = head[first.start() : first.start() + _SAMPLE] if first else ""
    if " 0=" not in sample and "\t" not in sample:
        return False
    sample = _tuck_in(sample)
    leaves = _LEAF.findall(re.sub(f"{_TAB}.*", ")", sample))
    before_tabs = (line.partition(_TAB)[0] for line in sample.split("\n") if _TAB in line)
    older = any(is_one_tree(masked(text + ")")) for text in before_tabs)
    indexed = [leaf for leaf in map(_INDEXED.fullmatch, leaves) if leaf and (leaf[2] or older)]
    return len(indexed) > 0.8 * len(leaves)


def _tuck_in(lines: str) -> str:
    """Move what follows a tab inside its tree's last bracket, so that it stays in the record."""
    return _AFTER_TAB.sub(lambda tab: f"{_TAB}{tab[1].translate(MASK)})", without_comments(lines))


def parse(record: Record, options: ReadOptions) -> Sentence:
    """Read the text as plain brackets, and then put the leaves where their positions say."""
    text, tab, rest = record.text.partition(_TAB)
    after_tab, _, more = rest.partition(")")
    if more:
        raise FormatError("a tab inside the tree")
    sentence = parse_as_written(record._replace(text=text + ")" if tab else text))
    nodes = sentence.tree.nodes()
    leaves = [node for node in nodes if not node.children and _spelling(node, sentence)]
    given = _positions(leaves, sentence, after_tab.translate(UNMASK))
    kept: list[int] = []
    for _, (leaf, word) in sorted(given.items()):
        if leaf.start == EMPTY:
            leaf.label = Label.of_empty(word)
        else:
            sentence.words[leaf.start] = unescaped(word)
            kept.append(leaf.start)
            leaf.start = len(kept) - 1
    keep_words(sentence, kept)
    for node in reversed(nodes):
        if node.children:
            reorder(node)
    sentence.may_cross = True
    return sentence


def unescaped(word: str) -> str:
    """Turn `#LRB#` and `#RRB#` into round brackets."""
    for name, bracket in DISCO_BRACKETS.items():
        word = word.replace(name, bracket)
    return word


def _spelling(leaf: Node, sentence: Sentence) -> str:
    return leaf.label.empty_word if leaf.start == EMPTY else sentence.words[leaf.start]


def _positions(
    leaves: list[Node], sentence: Sentence, after_tab: str
) -> dict[int, tuple[Node, str]]:
    """Find the leaf and the word at each position."""
    given: dict[int, tuple[Node, str]] = {}
    older = all(_spelling(leaf, sentence).isdigit() for leaf in leaves if leaf.start != EMPTY)
    for leaf in leaves:
        match = _INDEXED.fullmatch(spelling := _spelling(leaf, sentence))
        if match and (match[2] or (older and after_tab)):
            if int(match[1]) in given:
                raise FormatError(f"two words have the position {match[1]}")
            given[int(match[1])] = leaf, match[2]
        elif leaf.start != EMPTY:  # an empty element needs no position
            raise FormatError(f"the leaf {spelling[:40]!r} is not of the form position=word")
    first = 1 if older and 0 not in given else 0  # Some writers of the older form count from 1.
    positions = range(first, first + len(given))
    if missing := set(positions) - given.keys():
        raise FormatError(f"no word has the position {min(missing)}")
    if not (older and sentence.words):
        return given
    words = re.findall(r"[^ \t]+", after_tab.partition("\t")[0])
    if len(words) != len(given):
        raise FormatError(f"{len(given):,} leaves, but {len(words):,} words after the tab")
    return {at: (given[at][0], word) for at, word in zip(positions, words, strict=True)}


def discbracketed(sentence: Sentence, writing: Writing) -> str:
    """Write any tree on one line. Empty elements have positions too, as disco-dop needs them to."""
    if wrapper_of(sentence.tree) == "":
        sentence.tree.label = Label.of(ROOT)
    words = _named_brackets(as_one_field(sentence.words, "words", writing), "words", writing)
    prefixes = {}
    for position, leaf in enumerate(terminals_of(sentence.tree)):
        if leaf.start == EMPTY:
            prefixes[leaf] = f"{position}="
        else:
            words[leaf.start] = f"{position}={words[leaf.start]}"
    return tree_text(sentence, words, prefixes, writing)


READER = Reader(recognises, partial(records, clean=_tuck_in), parse)
TARGET = Target("discbracket", Holds.CROSSING, discbracketed)
