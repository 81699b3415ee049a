"""The structural measures of a treebank's own trees, which need no model and no parser.

Each tree is cut into supertags as `extract` would cut it, and then derived from left to right.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from ..errors import Complain, Problem
from ..formats import Corpus
from ..jobs.pipeline import Settings, pipeline_for
from ..jobs.rule_choice import named_rules, rules_for
from ..jobs.sources import CorpusChunk, CorpusItem, corpus_stream
from ..jobs.streaming import LONG_SAMPLE
from ..parsing.text.shown import ShownText
from ..parsing.text.texts import Text, texts_of
from ..parsing.text.tokens import folded
from ..parsing.text.word_table import WordTable
from ..trees.node import Node, Sentence
from ..trees.spelling import plain
from .columns import BRACKET_MEASURES, MEASURES, Row
from .measures import gold_measures
from .regions import MeasuredSentence, write_regions
from .sheets import Sheet
from .structure import Structure, referents_of

_GOLD_MEASURES = {name: MEASURES[name] for name in Structure._fields} | BRACKET_MEASURES


class MeasuredTree(NamedTuple):
    """A gold tree's words, with a row of measures for each."""

    number: int  #: Its place in the treebank, from 1.
    words: Sequence[str]
    rows: list[Row]


def measured_trees(
    corpus: Corpus, complain: Complain, rules: str | None = None, jobs: int | None = None
) -> Iterator[MeasuredTree]:
    """Measure each sound tree. Without the name or path of `rules`, those that fit are chosen."""
    stream = corpus_stream(corpus)
    chosen = named_rules(corpus, rules) or rules_for(None, stream.sample(LONG_SAMPLE))
    settings = Settings(chosen.text)
    yield from chain.from_iterable(stream.map(partial(_measure_chunk, settings), complain, jobs))
    stream.require_a_result()


def _measure_chunk(settings: Settings, chunk: CorpusChunk) -> list[MeasuredTree]:
    pipeline = pipeline_for(settings)
    is_referent = referents_of(pipeline.rules)

    def measured(sentence: Sentence, item: CorpusItem) -> MeasuredTree:
        found = pipeline(sentence)
        begun, ended = _phrase_edges(found.original.nodes)
        rows = [
            structure._asdict() | {"nodes_top_down": begun[word], "nodes_bottom_up": ended[word]}
            for word, structure in enumerate(gold_measures(found.derivation, is_referent))
        ]
        return MeasuredTree(item.number, sentence.words, rows)

    return list(chunk.map(measured))


def _phrase_edges(nodes: Sequence[Node]) -> tuple[Counter[int], Counter[int]]:
    """Count the phrases that begin, and those that end, at each word. Parents come first."""
    last_words: dict[Node, int] = {}
    for node in reversed(nodes):
        last_words[node] = max((last_words[child] for child in node.children), default=node.start)
    phrases = [node for node in nodes if node.children]
    return Counter(node.start for node in phrases), Counter(last_words[node] for node in phrases)


def write_structure(
    trees: Iterable[MeasuredTree], table: WordTable | None, out: Sheet, complain: Complain
) -> None:
    """Write the measures beside the rows of a word table, or without one, for each token."""
    if table:
        texts, finder = texts_of(table, complain), _TreeFinder(trees, table, complain)
        measured = [(text, list(finder.sentences(text))) for text in texts]
        write_regions(table, measured, _GOLD_MEASURES, out, complain)
        return
    out.begin(["sentence", "position", "word", *_GOLD_MEASURES])
    for number, words, rows in trees:
        out.add(
            [number, position, word, *(row[name] for name in _GOLD_MEASURES)]
            for position, (word, row) in enumerate(zip(words, rows, strict=True), 1)
        )


class _TreeFinder:
    """Finds the trees of a text by their words, so that the two files need no common order."""

    def __init__(self, trees: Iterable[MeasuredTree], table: WordTable, complain: Complain) -> None:
        self._table, self._complain = table, complain
        self._by_letters: dict[str, list[MeasuredTree]] = defaultdict(list)
        for tree in trees:
            alike = self._by_letters[_letters("".join(map(plain, tree.words)))]
            earlier = next((other for other in alike if other.words == tree.words), None)
            if not earlier:
                alike.append(tree)
            elif earlier.rows != tree.rows:
                why = f"trees {earlier.number} and {tree.number} differ, but have the same words"
                complain(Problem(table.path, 0, "", "note", f"{why}; the first is used for both"))
        self._most_letters = max(map(len, self._by_letters))

    def sentences(self, text: Text) -> Iterator[MeasuredSentence]:
        """Yield the trees from left to right. A stretch that none spells is a rejected sentence."""
        regions = [region for region in text for _ in region.words]
        shown = ShownText([word for region in text for word in region.words])
        start, is_lost = 0, False
        while start < len(shown.characters):
            word = shown.owners[start]
            fits = [(shown.align(tree.words, start), tree) for tree in self._like(shown, start)]
            if exact := [(place, tree) for place, tree in fits if place.is_exact]:
                place, tree = max(exact, key=lambda fit: fit[0].end)
                yield MeasuredSentence(tree.rows, place.owners)
                start, is_lost = max(place.end, start + 1), False
                continue
            if not is_lost:
                line = self._table.rows[regions[word].rows[0]].line
                why = "no tree has the words and marks of the sentence that begins here"
                self._complain(Problem(self._table.path, line, "", "rejected", why))
                yield MeasuredSentence()
            start, is_lost = bisect_right(shown.owners, word), True

    def _like(self, shown: ShownText, start: int) -> Iterator[MeasuredTree]:
        """Yield the trees whose letters and digits are those of the text from `start` on."""
        letters = _letters(shown.characters[start : start + 2 * self._most_letters])
        for length in range(len(letters) + 1):
            yield from self._by_letters.get(letters[:length], ())


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))
