"""Count the labels of a treebank, as rules see and spell them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..errors import Complain
from ..formats import Corpus
from ..trees.node import Node, Sentence
from ..trees.normalising import normalise
from ..trees.spelling import squared
from .sources import CorpusChunk, corpus_stream

EXAMPLES = 3  #: So many examples are kept for each label.


@dataclass
class LabelCounts:
    """The labels of one kind, each with the first different texts that it was seen over."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def add_example(self, label: str, example: str) -> None:
        examples = self.examples[label]
        if len(examples) < EXAMPLES and example not in examples:
            examples.append(example)

    def update(self, other: "LabelCounts") -> None:
        self.counts.update(other.counts)
        for label, examples in other.examples.items():
            for example in examples:
                self.add_example(label, example)


@dataclass
class Labels:
    """All the labels of a corpus, or of a part of it."""

    categories: LabelCounts = field(default_factory=LabelCounts)
    tags: LabelCounts = field(default_factory=LabelCounts)
    functions: LabelCounts = field(default_factory=LabelCounts)

    def add(self, sentence: Sentence) -> None:
        for node in normalise(sentence):
            label = node.label
            named = [(self.functions, function) for function in label.functions]
            if node.children:
                named.append((self.categories, label.category))
            else:
                named.append((self.tags, squared(label.category)))
            for kind, name in named:
                kind.counts[name] += 1
                if len(kind.examples[name]) < EXAMPLES:
                    kind.add_example(name, excerpt(sentence, node))


def count_labels(corpus: Corpus, complain: Complain, jobs: int | None = None) -> Labels:
    stream = corpus_stream(corpus)
    labels = Labels()
    for part in stream.map(_count_chunk, complain, jobs):
        labels.categories.update(part.categories)
        labels.tags.update(part.tags)
        labels.functions.update(part.functions)
    stream.require_a_result()
    return labels


def _count_chunk(chunk: CorpusChunk) -> Labels:
    labels = Labels()
    for _ in chunk.map(lambda sentence, item: labels.add(sentence)):
        pass
    return labels


def excerpt(sentence: Sentence, node: Node, longest: int = 4) -> str:
    """Quote the first words of a node.

    >>> sentence = sentence_of("(S (NP (DT The) (NN rain)) (VBZ stops))")
    >>> excerpt(sentence, sentence.tree, longest=2)
    'The rain ...'
    """
    words = [sentence.words[position] for position in sorted(node.positions())]
    return " ".join(words if len(words) <= longest else [*words[:longest], "..."])
