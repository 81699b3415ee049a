"""Read Alpino XML, the format of the Dutch treebanks Alpino and Lassy.

Its `<node>` elements are nested by function, in any order, and each word has its position in
`begin`. A node with nothing but an `index` stands for the node with the same index, which so has a
second parent: that becomes a secondary edge.
"""

from typing import NoReturn

from ..errors import FormatError
from ..trees.node import Sentence
from .common.fields import NO_VALUE, one_line
from .common.graph_reading import VROOT, EdgeGraph, sentence_of
from .common.xml_reading import Element, delimiters, element_of, id_in, line_of, start_tag
from .record import Reader, ReadOptions, Record

_SIGNS = start_tag("alpino_ds"), start_tag("node")


def recognises(head: str) -> bool:
    return all(sign.search(head) for sign in _SIGNS)


def parse(record: Record, options: ReadOptions) -> Sentence:
    root = element_of(record)
    words: list[Element] = []
    phrases: list[Element] = []
    references: list[Element] = []
    for node in root.iter("{*}node"):
        if node.get("word") is not None:
            words.append(node)
        elif node.get("index") and node.find("{*}node") is None:
            references.append(node)
        else:
            phrases.append(node)
    words = _in_order(words, record)
    nodes = words + phrases
    graph = EdgeGraph(
        names=[node.get("id", "") for node in nodes],
        categories=[*map(_tag, words), *map(_category, phrases)],
        words=[one_line(word.get("word", "")) for word in words],
        lemmas=[word.get("lemma") or word.get("root") or NO_VALUE for word in words],
        morphology=[word.get("postag") or NO_VALUE for word in words],
        line_of=lambda number: line_of(nodes[number], record),
    )
    _add_edges(graph, nodes, references)
    text = root.find("{*}sentence")
    id = root.get("id") or (text.get("sentid") if text is not None else None)
    return sentence_of(graph, one_line(id or "") or record.id)


def _in_order(words: list[Element], record: Record) -> list[Element]:
    """Sort the words by their positions."""

    def refuse(word: Element, why: str) -> NoReturn:
        cause = f"the word {word.get('word', '')[:40]!r} {why}"
        raise FormatError(cause, line=line_of(word, record))

    positions: dict[int, Element] = {}
    for word in words:
        begin = word.get("begin", "").strip()
        if not begin.isdecimal() or len(begin) > 9:
            refuse(word, "has no position in `begin`")
        if positions.setdefault(int(begin), word) is not word:
            refuse(word, f"has the position {begin}, as an earlier one does")
    return [positions[position] for position in sorted(positions)]


def _tag(word: Element) -> str:
    """Take the tag of Lassy's finer set where there is one."""
    return word.get("pt") or word.get("pos", "")


def _category(phrase: Element) -> str:
    category = phrase.get("cat", "")
    return VROOT if category == "top" else category


def _add_edges(graph: EdgeGraph, nodes: list[Element], references: list[Element]) -> None:
    numbers: dict[Element | None, int] = {node: number for number, node in enumerate(nodes)}
    for child, node in enumerate(nodes):
        if (parent := numbers.get(node.getparent())) is not None:
            if parent < len(graph.words):
                graph.refuse(parent, "has both a word and children")
            graph.edges.append((child, parent, node.get("rel", "")))
    indexed = {node.get("index"): number for number, node in enumerate(nodes)}
    for reference in references:
        index, parent = reference.get("index", ""), numbers.get(reference.getparent())
        if index in indexed and parent is not None:
            graph.secondary.append((indexed[index], parent, reference.get("rel", "")))
        else:
            graph.repairs.append(f"dropped a reference to the index {index[:40]}, which is unused")


READER = Reader(recognises, delimiters("alpino_ds", "node").records, parse, id_in)
