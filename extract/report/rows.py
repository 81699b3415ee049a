"""Turn counts into the rows of the lexicons. Every order is total, so that all runs agree."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..pltag.combining import Combination
from ..runtime.caches import Memo
from ..store.example import Example
from ..store.tables import ranked
from ..tag import Template
from ..tag.template import identifier
from .tally import Tally


class SupertagRow(NamedTuple):
    """A supertag with the words that anchor it."""

    template: Template
    uses: int
    anchors: dict[str, int]
    example: Example


class PredictionRow(NamedTuple):
    """A prediction tree, or a pre-combined entry of several."""

    id: str
    text: str
    source: Template | Combination
    kind: str  #: This is the kind of the tree by which it attaches.
    uses: int
    alone: int  #: In so many of its uses it is all that a word predicts.
    #: For each of its trees, these are the supertags that verify it.
    verifiers: list[dict[str, int]]
    words: dict[str, int]  #: These words predict it.
    example: Example


def supertag_rows(tally: Tally) -> list[SupertagRow]:
    """List the supertags, with the most frequent first."""
    anchors: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for (word, _, supertag), count in tally.entries.items():
        words = anchors[supertag]
        words[word] = words.get(word, 0) + count
    uses = {supertag: sum(words.values()) for supertag, words in anchors.items()}
    return [
        SupertagRow(Template.parse(text), count, anchors[text], tally.examples[text])
        for text, count in ranked(uses)
    ]


def lexicon_rows(tally: Tally) -> Iterator[tuple[str, str, str, int, float]]:
    """Yield each word with a tag, a supertag, their count, and its share of the word's uses.

    The words are in sorted order, and each word's most frequent use comes first.
    """
    totals: dict[str, int] = {}
    by_word: defaultdict[str, list[tuple[int, str, str]]] = defaultdict(list)
    for (word, tag, supertag), count in tally.entries.items():
        totals[word] = totals.get(word, 0) + count
        by_word[word].append((-count, tag, supertag))
    for word in sorted(by_word):
        total = totals[word]
        for negated_count, tag, supertag in sorted(by_word[word]):
            count = -negated_count
            yield word, tag, supertag, count, count / total


def prediction_rows(tally: Tally) -> list[PredictionRow]:
    """List the prediction trees and the pre-combined entries, with the most frequent first."""
    sources: dict[str, Template | Combination] = {}  # Of two that read alike, it has the first.
    verifiers: dict[str, list[dict[str, int]]] = {}
    in_company: Counter[str] = Counter()  # This counts a tree's uses within pre-combined entries.
    for (text, supertag), count in tally.verified.items():
        if text not in verifiers:
            sources[text], verifiers[text] = Template.parse(text), [{}]
        verifiers[text][0][supertag] = count
    for (combination, index, supertag), count in tally.combined.items():
        if (text := combination.text) not in verifiers:
            sources[text], verifiers[text] = combination, [{} for _ in combination.trees]
        supertags = verifiers[text][index]
        supertags[supertag] = supertags.get(supertag, 0) + count
        in_company[combination.trees[index].text] += count
    words = _predicting_words(tally)

    def row(text: str, uses: int) -> PredictionRow:
        source = sources[text]
        if isinstance(source, Combination):
            kind, example = source.top.kind, tally.examples[source]
        else:
            kind, example = source.kind, tally.examples[text]
        id, alone = identifier("p", text), uses - in_company[text]
        return PredictionRow(
            id, text, source, kind, uses, alone, verifiers[text], words[text], example
        )

    totals = {text: sum(trees[0].values()) for text, trees in verifiers.items()}
    return [row(text, uses) for text, uses in ranked(totals)]


def entries_of(predicted: Template | Combination) -> list[str]:
    """List the rows for which a word's prediction counts: its own, and those of its trees."""
    trees = predicted.trees if isinstance(predicted, Combination) else ()
    return [predicted.text, *(tree.text for tree in trees)]


def _predicting_words(tally: Tally) -> dict[str, dict[str, int]]:
    """Count the words that predict each tree and each pre-combined entry."""
    words: defaultdict[str, dict[str, int]] = defaultdict(dict)
    entries = Memo(entries_of)
    for (word, _, _, _, predicted), count in tally.concordance.counted_uses():
        if predicted:
            for text in entries[predicted]:
                counts = words[text]
                counts[word] = counts.get(word, 0) + count
    return words
