"""Find what links the parts of a phrase and heads none: punctuation and conjunctions."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ..trees.node import Node
from ..trees.spelling import plain
from .sample import Phrase, Trees, by_category

#: Unicode has these among its punctuation, but they are read aloud as words.
_SPOKEN_SIGNS = "#%‰&§@"
_BRACKET_NAME = re.compile(r"([-#])[A-Za-z]{3}\1")  #: It is written in place of a bracket: -LRB-.
#: The words of a closed class are so few that this many make up this share of its uses.
_FEW_WORDS, _NEARLY_ALL = 15, 0.85
#: A conjunction also begins sentences, and joins unlike things. This share of its uses is enough.
_BETWEEN_LIKES = 0.4
_LIKE_THE_PARENT = 0.25  #: This share of conjunct phrases, beyond chance, must show what they are.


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
    return len(counts) < len(words) / 2 and of_few >= _NEARLY_ALL * len(words)


def punctuation_tags(trees: Trees) -> list[str]:
    """List the tags of which most words are marks."""
    return sorted(
        tag
        for tag, words in trees.words_by_tag().items()
        if sum(count for word, count in Counter(words).items() if is_mark(word)) > len(words) / 2
    )


def conjunctions(trees: Trees, phrases: list[Phrase]) -> list[str]:
    """List the closed classes that often stand between two sisters with one label.

    Some treebanks put a phrase over each conjunction, so a phrase of one word counts too.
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
        if sum(has_conjunction(phrase, conjunctions) for phrase in group) > len(group) / 2 > 1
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
        alike = Counter(parents[p.node] for p in group if parents[p.node] in p.child_categories)
        by_chance = sum(count * inner[parent] for parent, count in outer.items()) / len(group)
        if alike.total() - by_chance < _LIKE_THE_PARENT * (len(group) + _FEW_WORDS):
            continue
        words = [child for phrase in group for child in phrase.children if not child.children]
        tags = [
            tag
            for tag, count in Counter(word.label.category for word in words).items()
            if count > len(group) / 4
            and is_closed_class([trees.words[word] for word in words if word.label.category == tag])
        ]
        if tags:
            alone = Counter(c for p in group if len(c := p.without(tags).child_categories) == 1)
            conjuncts = [child for (child,), count in alone.most_common() if count > 1]
            yield ConjunctPhrase(category, tags, conjuncts)
