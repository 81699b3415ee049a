"""Guess which tags are those of verbs and of nouns. No supertag depends on that."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ..annotate import Annotator
from .sample import Trees

_OFTEN = 0.2  #: A tag belongs to a kind of phrase if this share of its words head one.


class WordClasses(NamedTuple):
    verbs: list[str]
    nouns: list[str]


def word_classes(trees: Trees, annotator: Annotator) -> WordClasses:
    """Find the tags that head two kinds of phrase.

    The verbs' phrase is the commonest one just above the head word of a sentence. The nouns' phrase
    is, of the others, that with the most different head words.
    """
    tags: defaultdict[str, Counter[str]] = defaultdict(Counter)  # Those that head each category.
    words: defaultdict[str, set[str]] = defaultdict(set)
    of_roots: Counter[str] = Counter()
    for sentence in trees.sentences:
        annotation = annotator(sentence)
        root = annotation.head_words()[sentence.tree]
        for phrase, analysis in annotation.analyses().items():
            category, head = phrase.label.category, phrase.children[analysis.head_child]
            if not head.children:
                tags[category][head.label.category] += 1
                words[category].add(trees.words[head])
                if head.start == root:
                    of_roots[category] += 1
    uses = Counter(leaf.label.category for leaf in trees.words)

    def tags_of(category: str) -> list[str]:
        return sorted(tag for tag, count in tags[category].items() if count >= _OFTEN * uses[tag])

    verbal = max(of_roots, key=of_roots.__getitem__, default="")
    others = [category for category in words if category != verbal]
    nominal = max(others, key=lambda category: len(words[category]), default="")
    verbs = tags_of(verbal)
    return WordClasses(verbs, [tag for tag in tags_of(nominal) if tag not in verbs])
