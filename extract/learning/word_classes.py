"""Guess which tags are those of verbs and of nouns. No supertag depends on that."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ..annotate import Annotator
from .sample import Trees
from .thresholds import OFTEN

_GROUPS = 0.1  #: A phrase is a group of verbs if it holds this share of the head words.


class WordClasses(NamedTuple):
    verbs: list[str]
    nouns: list[str]


def word_classes(trees: Trees, annotator: Annotator) -> WordClasses:
    """Find the tags that head two kinds of phrase.

    A verb's phrase is the commonest one just above the head word of a sentence, or one that often
    comes between the two, as a group of verbs does. A noun's phrase is, of the others, that with
    the most different head words.
    """
    tags: defaultdict[str, Counter[str]] = defaultdict(Counter)  # Those that head each category.
    words: defaultdict[str, set[str]] = defaultdict(set)
    spines: list[list[str]] = []  # The categories above the head word of each sentence, upwards.
    for sentence in trees.sentences:
        annotation = annotator(sentence)
        head_words, spine = annotation.head_words(), []
        for phrase, analysis in annotation.analyses().items():
            category, head = phrase.label.category, phrase.children[analysis.head_child]
            if not head.children:
                tags[category][head.label.category] += 1
                words[category].add(trees.words[head])
            if head_words[phrase] == head_words[sentence.tree]:
                spine.append(category)
        spines += [spine] if spine else []
    if not spines:
        return WordClasses([], [])
    ((commonest, _),) = Counter(spine[0] for spine in spines).most_common(1)
    below = Counter(spine[0] for spine in spines if commonest in spine[:2])
    verbal = [category for category, count in below.items() if count >= _GROUPS * below.total()]
    others = [category for category in words if category not in verbal]
    nominal = sorted(others, key=lambda category: -len(words[category]))[:1]
    uses = Counter(leaf.label.category for leaf in trees.words)

    def tags_of(categories: list[str]) -> list[str]:
        heads = sum((tags[category] for category in categories), Counter[str]())
        return sorted(tag for tag, count in heads.items() if count >= OFTEN * uses[tag])

    verbs = tags_of(verbal)
    return WordClasses(verbs, [tag for tag in tags_of(nominal) if tag not in verbs])
