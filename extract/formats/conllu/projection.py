"""Turn a sentence's arcs into phrases, and back.

A word with dependents projects one flat phrase, which is named after its tag. In it, the word has
the function HD, and each dependent has its relation. Where arcs cross, so do the branches.

    1  Old   ADJ   2  amod
    2  dogs  NOUN  3  nsubj     (VERBP-root (NOUNP-nsubj (ADJ-amod Old) (NOUN-HD dogs))
    3  nap   VERB  0  root                  (VERB-HD nap))
"""

from collections.abc import Sequence

from msgspec import Struct

from ...trees.node import Node, Sentence
from ...trees.normalising import wrapper_of
from ..common.graph_reading import EdgeGraph, sentence_of
from .table import NO_HEAD, UNIVERSAL_TAGS

HEAD = "HD"


class Arc(Struct, frozen=True, order=True):
    """A word's relation to its head, which is a position or `NO_HEAD`."""

    head: int
    relation: str


def projected(
    id: str, words: Sequence[str], tags: Sequence[str], arcs: Sequence[Arc], lines: Sequence[int]
) -> Sentence:
    """Build the tree. A cycle raises `FormatError`, with one of the words' `lines`."""
    heads = sorted({arc.head for arc in arcs} - {NO_HEAD})
    phrase_of = {word: number for number, word in enumerate([*heads, NO_HEAD], len(words))}
    word_of = [*range(len(words)), *heads]
    graph = EdgeGraph(
        names=[f"of word {word + 1}" for word in word_of],
        categories=[*tags, *(_phrase_category(tags[word]) for word in heads)],
        words=list(words),
        lemmas=[],
        morphology=[],
        line_of=lambda node: lines[word_of[node]],
    )
    graph.edges += [(word, phrase_of[word], HEAD) for word in heads]
    for word, arc in enumerate(arcs):
        graph.edges.append((phrase_of.get(word, word), phrase_of[arc.head], arc.relation))
    return sentence_of(graph, id)


def _phrase_category(tag: str) -> str:
    """Name the phrase that a tag projects. Outside UD, a plain P could make another tag of it.

    >>> _phrase_category("NOUN"), _phrase_category("NN")
    ('NOUNP', 'NN_P')
    """
    return f"{tag}P" if tag in UNIVERSAL_TAGS else f"{tag}_P"


def arcs_of(sentence: Sentence, nodes: list[Node]) -> list[Arc]:
    """Undo `projected`, for a normalised sentence with these nodes."""
    top = sentence.tree
    roots = [top] if wrapper_of(top) is None else top.children
    head_words: dict[Node, int] = {}
    arcs = [Arc(NO_HEAD, "")] * len(sentence.words)
    for node in reversed(nodes):
        if not node.children:
            head_words[node] = node.start
            continue
        # A derivation without TAG:FUNCTION gives the head no function at all.
        marked = (child for child in node.children if child.label.function[1:] in (HEAD, ""))
        head_child = next(marked, node.children[0])
        head = head_words[node] = head_words[head_child]
        for child in node.children:
            if child is not head_child:
                arcs[head_words[child]] = Arc(head, child.label.function[1:])
    for root in roots:
        arcs[head_words[root]] = Arc(NO_HEAD, root.label.function[1:])
    return arcs
