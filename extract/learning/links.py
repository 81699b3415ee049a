"""Find what links the parts of a phrase and heads none: punctuation and conjunctions."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..trees.node import Node
from ..trees.spelling import plain
from .sample import Phrase, Trees, by_category
from .thresholds import NEARLY_ALWAYS, OFTEN, share

#: Unicode has these among its punctuation, but they are read aloud as words.
_SPOKEN_SIGNS = "#%‰&§@"
_BRACKET_NAME = re.compile(r"([-#])[A-Za-z]{3}\1")  #: It is written in place of a bracket: -LRB-.
_FEW_WORDS = 15  #: So many words make up nearly all the uses of a closed class.
#: A conjunction also begins sentences, and joins unlike things. This share of its uses is enough.
_BETWEEN_LIKES = 0.4
_LIKE_THE_PARENT = 0.25  #: This share of conjunct phrases, beyond chance, must show what they are.
_FEWEST_CONJUNCTS = 8


def is_mark(word: str) -> bool:
    """Tell whether a word consists of punctuation marks.

    >>> list(filter(is_mark, ["...", "-LRB-", "``", "、", "%", "Dr."]))
    ['...', '-LRB-', '``', '、']
    """
    return bool(_BRACKET_NAME.fullmatch(word)) or all(
        unicodedata.category(character).startswith("P") and character not in _SPOKEN_SIGNS
        for character in plain(word)
    )


def is_closed_class(words: Sequence[str]) -> bool:
    """Tell whether a few words recur, and make up nearly all of these."""
    counts = Counter(words)
    of_few = sum(count for _, count in counts.most_common(_FEW_WORDS))
    return len(counts) < len(words) / 2 and of_few >= NEARLY_ALWAYS * len(words)


def punctuation_tags(trees: Trees) -> list[str]:
    """List the tags of which most words are marks."""
    return sorted(
        tag
        for tag, words in trees.words_by_tag(trees.words).items()
        if sum(count for word, count in Counter(words).items() if is_mark(word)) > len(words) / 2
    )


def conjunctions(trees: Trees, phrases: list[Phrase]) -> list[str]:
    """List the closed classes that often stand between two sisters with one label.

    A class of phrases counts too, since some treebanks put a phrase over each conjunction.
    """
    uses: Counter[str] = Counter()
    joining: defaultdict[str, list[Node]] = defaultdict(list)
    for phrase in phrases:
        uses.update(phrase.child_categories)
        children = phrase.children
        for before, child, after in zip(children, children[1:], children[2:], strict=False):
            if before.label is after.label and child.label.category != after.label.category:
                joining[child.label.category].append(child)

    def are_conjunctions(nodes: list[Node]) -> bool:
        words = [" ".join(map(trees.words.__getitem__, node.frontier())) for node in nodes]
        return is_closed_class(words)

    return sorted(
        category
        for category, nodes in joining.items()
        if len(nodes) >= _BETWEEN_LIKES * uses[category] and are_conjunctions(nodes)
    )


def has_conjunction(phrase: Phrase, conjunctions: Collection[str]) -> bool:
    """Tell whether a conjunction stands between two children of a phrase."""
    return any(child.label.category in conjunctions for child in phrase.children[1:-1])


def categories_of_coordination(phrases: list[Phrase], conjunctions: Collection[str]) -> list[str]:
    """List the categories that are there to hold conjuncts: most of them have a conjunction."""
    return [
        category
        for category, group in by_category(phrases).items()
        if share(sum(has_conjunction(p, conjunctions) for p in group), len(group)) > 1 / 2
    ]


class ConjunctPhrase(NamedTuple):
    """A category for a conjunct and its conjunction: (NP (NP ...) (CONJP and (NP ...)))."""

    category: str
    conjunctions: list[str]
    conjuncts: list[str]


def conjunct_phrases(trees: Trees, phrases: list[Phrase]) -> Iterator[ConjunctPhrase]:
    """Find the categories that have a child like their own parent, whatever that parent is.

    A PP within an NP holds an NP too, but no more often than any other PP does.
    """
    parents = {child: phrase.category for phrase in phrases for child in phrase.children}
    for category, group in by_category(p for p in phrases if p.node in parents).items():
        outer = Counter(parents[phrase.node] for phrase in group)
        inner = Counter(child for p in group for child in dict.fromkeys(p.child_categories))
        alike = sum(parents[phrase.node] in phrase.child_categories for phrase in group)
        by_chance = sum(count * inner[parent] for parent, count in outer.items()) / len(group)
        is_copying = alike - by_chance >= max(_LIKE_THE_PARENT * len(group), _FEWEST_CONJUNCTS)
        if is_copying and (tags := _function_words(trees, group)):
            rests = Counter(phrase.without(tags).child_categories for phrase in group)
            conjuncts = [rest[0] for rest, n in rests.most_common() if len(rest) == 1 and n > 1]
            yield ConjunctPhrase(category, tags, conjuncts)


def _function_words(trees: Trees, phrases: list[Phrase]) -> list[str]:
    """List the tags that these phrases often have, and of which they use only a few words."""
    leaves = (child for phrase in phrases for child in phrase.children if not child.children)
    return [
        tag
        for tag, words in trees.words_by_tag(leaves).items()
        if len(words) > OFTEN * len(phrases) and is_closed_class(words)
    ]
