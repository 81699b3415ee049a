"""Parse one bracketed tree into a sentence."""

import re
from typing import NamedTuple

from ...errors import FormatError
from ...limits import MAX_DEPTH, MAX_MARKUP, MAX_WORDS
from ...runtime.caches import Memo
from ...trees.label import EMPTY_TAG, Label
from ...trees.node import EMPTY, NO_CHILDREN, Node, Sentence, check_size
from ..record import Reader, ReadOptions, Record, check_markup
from .dialect import dialect_of, in_penn_style, split_off_lemmas
from .leaves import PENN, id_in, sort_leaves
from .records import records
from .text import (
    CLOSE,
    FIRST_TREE,
    HYPHEN,
    OPEN,
    UNMASK,
    is_penn_phrase,
    lacks_all_tags,
    without_comments,
)

# Only ASCII white space ends a word: thin and no-break spaces are part of it.
_LEAF = re.compile(r"\s*+(\S++)(?:[^\S \t\n]*+[ \t\n]++|\s)([^ \t\n]++)[ \t\n]*+")
_FAILED_PARSE = re.compile(r"(?:\([^()\s]*+\s*+(?=\())*+\(\s*+\)[\s)]*+")  # `()`, `(TOP ())`
#: A tree that shares its line with an id or an SGML tag, but not with further columns.
_TREE_AFTER_ID = re.compile(
    r"^(?:[^\s()]++[ \t]++|<[^()\n]*+)\( *+[^\s()]*+ *+\([^\t\n]*+\s*?$", re.MULTILINE
)
_LEMMA = re.compile(r"(?:^|\|)lem(?:ma)?=([^|]*)")
_TOP = Label.of("")


class _Leaf(NamedTuple):
    label: Label
    word: str  #: empty for an empty element
    features: str | None = None  #: what SPMRL has between `##` and `##`


class _BadPiece(Exception):
    """The text after one opening bracket is at fault."""


class _Untagged(_BadPiece):
    """There are words that have no tag of their own."""

    def __init__(self, words: list[str]) -> None:
        super().__init__(f"no tag on {' '.join(words)[:40]!r}")


def recognises(head: str) -> bool:
    if FIRST_TREE.search(head) or FIRST_TREE.search(without_comments("\n" + head)):
        return True
    return bool(_TREE_AFTER_ID.search(head)) and "ids" in dict(dialect_of(head, {}))


def parse(record: Record, options: ReadOptions) -> Sentence:
    sentence = parse_as_written(record)
    if not options.markup_as_words:
        sort_leaves(sentence, record.text, PENN)
    if record.source.dialect:
        split_off_lemmas(sentence, record.source.dialect)
    return sentence


def parse_as_written(record: Record) -> Sentence:
    """Read one tree, whose brackets are known to balance. Every leaf but `-NONE-` is a word."""
    text = record.text
    if _FAILED_PARSE.fullmatch(text):
        return Sentence(record.given_id or record.id, [], Node(_TOP, [], EMPTY))
    if len(text) > MAX_MARKUP:
        check_markup(text, "(", "nodes")
    if record.source.dialect:
        text = in_penn_style(text, record.source.dialect)
    # Every word of a corpus passes through the loop below, so it does without the general
    # `trees.brackets.read_brackets` and its call for each node. The text is split at each opening
    # bracket. A piece is then a phrase's label, as in `NP `, or a leaf with the brackets that close
    # after it, as in `NN rain))`. Most parts of pieces recur, and are looked up and not parsed.
    pieces = text.split("(")
    if OPEN in text or CLOSE in text:
        pieces = [piece.replace(OPEN, "(") for piece in pieces]
    words: list[str] = []
    features: dict[int, str] = {}
    node = top = Node(_TOP, [], 0)
    above: list[Node] = []
    position = 0  # of the next word
    remaining = iter(pieces)
    next(remaining)  # Nothing stands before the first bracket.
    try:
        for piece in remaining:
            if ")" not in piece:
                above.append(node)
                node.children.append(node := Node(_PHRASES[piece], [], position))
                continue
            leaf, _, after = piece.partition(")")
            tag, _, word = leaf.partition(" ")
            label = _TAGS[tag]
            if label and word and " " not in word and word.isprintable():
                node.children.append(Node(label, NO_CHILDREN, position))
                words.append(word)
                position += 1
            else:
                label, word, own_features = _UNUSUAL_LEAVES[leaf]
                node.children.append(Node(label, NO_CHILDREN, position if word else EMPTY))
                if own_features is not None:
                    features[position] = own_features
                if word:
                    words.append(word)
                    position += 1
            for _ in _CLOSERS[after]:
                if node.start == position:  # The phrase closes without a word.
                    node.start = EMPTY
                node = above.pop()
    except _BadPiece as fault:
        read = len(pieces) - len(list(remaining)) - 1
        line = record.line + sum(piece.count("\n") for piece in pieces[:read])
        why = str(fault)
        if isinstance(fault, _Untagged) and lacks_all_tags(text):
            why += " (the Penn Treebank has its tags in combined/, not in parsed/)"
        raise FormatError(why, line=line) from None
    sentence = Sentence(record.given_id or record.id, words, top.children[0])
    if features:
        _add_features(sentence, features)
    if len(pieces) > min(MAX_DEPTH, MAX_WORDS):
        check_size(sentence)
    return sentence


def _label(text: str) -> Label:
    label = Label.parse(text.translate(UNMASK))
    return label.replace(category=label.category.replace(HYPHEN, "-")) if HYPHEN in text else label


def _phrase_label(piece: str) -> Label:
    label, *words = piece.split() or [""]
    if words:
        raise _Untagged(words)
    return _label(label)


def _plain_tag(tag: str) -> Label | None:
    """Return the label of a tag, or None if its leaf needs special care."""
    if not tag or not tag.isprintable() or tag == EMPTY_TAG or "##" in tag:
        return None
    return _label(tag)


def _closers(after: str) -> range:
    """Give a step for each phrase that closes in the text after a leaf."""
    if words := after.replace(")", " ").split():
        raise _Untagged(words)
    return range(after.count(")"))


def _unusual_leaf(leaf: str) -> _Leaf:
    """Read an empty element, or a word with features or odd spacing."""
    match = _LEAF.fullmatch(leaf)
    if not match:
        tag, *rest = leaf.split() or [""]
        if not tag:
            raise _BadPiece("a pair of brackets is empty")
        if not rest:
            raise _BadPiece(f"the tag {tag[:40]!r} has no word")
        if is_penn_phrase(tag):
            raise _Untagged(rest)
        words = " ".join(rest)[:40]
        raise _BadPiece(f"{words!r} is several words under one label; tag each, or join them by _")
    tag, word = match[1], match[2].translate(UNMASK)
    if tag == EMPTY_TAG:
        return _Leaf(Label.of_empty(word), "")
    if "##" not in tag[1:]:
        return _Leaf(_label(tag), word)
    category, _, rest_of_tag = tag.translate(UNMASK).partition("##")
    features, _, function = rest_of_tag.partition("##")
    return _Leaf(_label(category + function), word, features)


def _add_features(sentence: Sentence, features: dict[int, str]) -> None:
    """Part SPMRL's `lem=chat|g=m` into a lemma and morphology, for each word that has it."""
    given = [features.get(position, "") for position in range(len(sentence.words))]
    sentence.lemmas = [lemma[1] if (lemma := _LEMMA.search(text)) else "" for text in given]
    sentence.morphology = [_LEMMA.sub("", text).strip("|") for text in given]


_PHRASES: Memo[str, Label] = Memo(_phrase_label, limit=50_000)
_TAGS: Memo[str, Label | None] = Memo(_plain_tag, limit=50_000)
_UNUSUAL_LEAVES: Memo[str, _Leaf] = Memo(_unusual_leaf)
_CLOSERS: Memo[str, range] = Memo(_closers, limit=50_000)

READER = Reader(recognises, records, parse, id_in, dialect_of)
