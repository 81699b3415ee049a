"""The trees that rules are learned from, and their phrases as the evidence looks at them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from ..errors import FormatError
from ..report.bits.sample import LONGEST_SENTENCE
from ..trees.label import Label
from ..trees.node import EMPTY, Node, Sentence
from ..trees.normalising import normalise

#: The sample ends after so many nodes, which in the Penn Treebank are some 100,000 words.
MOST_NODES = 200_000
MOST_CATEGORIES = 200  #: Rarer categories of phrase get no rules of their own.

T = TypeVar("T")


class Phrase(NamedTuple):
    """A phrase, with the children that could be its head: all but the punctuation."""

    node: Node
    children: list[Node]

    @property
    def category(self) -> str:
        return self.node.label.category

    @property
    def child_categories(self) -> tuple[str, ...]:
        return tuple([child.label.category for child in self.children])

    def without(self, categories: Collection[str]) -> "Phrase":
        """Leave out the children of these categories. Perhaps none is left."""
        others = [child for child in self.children if child.label.category not in categories]
        return Phrase(self.node, others)


@dataclass
class Trees:
    """The first sentences of a treebank, normalised."""

    sentences: list[Sentence] = field(default_factory=list)
    #: For each phrase, the labels of the empty phrases in it, which normalising took away.
    unspoken: dict[Node, list[Label]] = field(default_factory=dict)
    words: dict[Node, str] = field(default_factory=dict)  #: The word of each tag, in lower case.

    @staticmethod
    def of(sentences: Iterable[Sentence]) -> "Trees":
        """Take sentences until there are enough. Their trees are changed."""
        trees, size = Trees(), 0
        for sentence in sentences:
            nodes = sentence.tree.nodes()
            if len(sentence.words) <= LONGEST_SENTENCE:
                with suppress(FormatError):  # The job that reads the treebank reports it.
                    trees._add(sentence, nodes)
            size += len(nodes)
            if size >= MOST_NODES:
                break
        return trees

    def _add(self, sentence: Sentence, nodes: list[Node]) -> None:
        for node in nodes:
            empty = (child.label for child in node.children if child.start == EMPTY)
            if phrases := [label for label in empty if not label.empty]:
                self.unspoken[node] = phrases
        for node in normalise(sentence):
            if not node.children:
                self.words[node] = sentence.words[node.start].lower()
        self.sentences.append(sentence)

    def nodes(self) -> Iterator[Node]:
        for sentence in self.sentences:
            yield from sentence.tree.nodes()

    def words_by_tag(self, leaves: Iterable[Node]) -> dict[str, list[str]]:
        by_tag = defaultdict(list)
        for leaf in leaves:
            by_tag[leaf.label.category].append(self.words[leaf])
        return dict(by_tag)

    def phrases(self, punctuation: Collection[str]) -> list[Phrase]:
        """List the phrases that have more than punctuation, whose tags are given."""
        marks = {leaf for leaf in self.words if leaf.label.category in punctuation}
        phrases = (Phrase(n, [c for c in n.children if c not in marks]) for n in self.nodes())
        return [phrase for phrase in phrases if phrase.children]


def by_category(phrases: Iterable[Phrase]) -> dict[str, list[Phrase]]:
    """Group phrases by their category, with the commonest category first."""
    groups = defaultdict(list)
    for phrase in phrases:
        groups[phrase.category].append(phrase)
    return commonest_groups(groups)


def commonest_groups(groups: Mapping[str, list[T]]) -> dict[str, list[T]]:
    """Order groups by their size. Their number is limited, and so is that of the rules."""
    return dict(sorted(groups.items(), key=lambda group: -len(group[1]))[:MOST_CATEGORIES])
