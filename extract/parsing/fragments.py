"""Join several trees into one, where there is no full parse or a line is too long to parse."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice

from ..tag.restoring import dissolve
from ..trees.label import ROOT, Label
from ..trees.node import EMPTY, NO_CHILDREN, Node, Sentence, start_of
from .models import Outcome, Parse, Parser
from .text.tokens import Tokens

_STOPS = ".", "?", "!"


def shifted(fragment: Node, start: int) -> Node:
    """Give a fragment the positions that it has in its sentence."""
    for node in fragment.nodes():
        if node.start != EMPTY:
            node.start += start
    return fragment


def joined(fragments: Iterable[Node], tags: Sequence[str]) -> Node:
    """Put fragments under one root, with a bare tag for each word that is in none.

    >>> fragment = shifted(sentence_of("(NP (DT the) (NN horse))").tree, 1)
    >>> tree = joined([fragment], ["UH", "DT", "NN"])
    >>> [child.label.category for child in tree.children], tree.children[1].start
    (['UH', 'NP'], 1)
    """
    children = {word: Node(Label.of(tag), NO_CHILDREN, word) for word, tag in enumerate(tags)}
    for fragment in fragments:
        for word in fragment.positions():
            del children[word]
        children[fragment.start] = fragment
        if fragment.label.category == ROOT:
            fragment.label = fragment.label.replace(added=1)
    top = Node(Label.of(ROOT), sorted(children.values(), key=start_of), 0)
    dissolve(top)
    return top


def parse_in_pieces(parser: Parser, sentences: Sequence[Tokens]) -> Iterator[Parse]:
    """Parse as `parser.parse` does, but cut a sentence above its limit and join the trees."""
    cut = [list(_pieces(tokens, parser.max_words)) for tokens in sentences]
    parses = iter(parser.parse(list(chain(*cut))))
    for tokens, pieces in zip(sentences, cut, strict=True):
        if len(pieces) == 1:
            yield next(parses)
            continue
        parts = list(islice(parses, len(pieces)))
        whole = _whole(tokens, [part.sentence for part in parts])
        uncrossed = [part.continuous for part in parts if part.continuous]
        continuous = _whole(tokens, uncrossed) if uncrossed else None
        yield Parse(whole, None, Outcome.FRAGMENTS, continuous)


def _whole(tokens: Tokens, parts: list[Sentence]) -> Sentence:
    """Join the trees of a line's pieces. Each counts its co-indices on from those before it."""
    taken = 0
    for part in parts:
        bearers = [node for node in part.tree.nodes() if node.label.coindex]
        indices = [taken + int(node.label.coindex) for node in bearers]
        for node, index in zip(bearers, indices, strict=True):
            node.label = node.label.replace(indices=f"-{index}")
        taken = max(indices, default=taken)
    starts = accumulate((len(part.words) for part in parts), initial=0)
    tags = [tag for part in parts for tag in part.tags()]
    tree = joined(map(shifted, (part.tree for part in parts), starts), tags)
    return Sentence("", list(tokens.words), tree, may_cross=parts[0].may_cross)


def _pieces(tokens: Tokens, limit: int) -> Iterator[Tokens]:
    """Cut a line above the limit. Such a line is mostly a paragraph, so each stop ends a piece."""
    words, tags = tokens
    start = 0
    for end, word in enumerate(words, 1):
        if end in (len(words), start + limit) or (len(words) > limit and word in _STOPS):
            yield Tokens(words[start:end], tags and tags[start:end])
            start = end
