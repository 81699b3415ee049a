"""The incremental parser: a beam after each word, and a tree at the end."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ...pltag import Prefix, draw
from ...runtime.caches import Memo
from ...runtime.recursion import deep_recursion
from ...runtime.workers import collector_paused
from ...store.model_folder import Model
from ...tag import MarkedNode, PartKind
from ...tag.restoring import dissolve
from ...trees.label import FUNCTION_MARK
from ...trees.node import EMPTY, NO_CHILDREN, Node, Sentence, phrase
from ...trees.spelling import percent_encoded, squared
from ..extras import require
from ..models import Outcome, Parse
from ..text.tokens import Tokens
from .beam import AfterWord, Beam, BeamAnalysis
from .count_scorer import CountScorer
from .model import GRAMMAR_FILE, Grammar
from .scorer import Scorer
from .search import Sieve, finished, read_word


class Analysed(NamedTuple):
    """What the search has found in one pass over a sentence."""

    readings: list[AfterWord]  #: There is one for each word.
    #: The analyses after the last word that can end the sentence, the best first. Each comes with
    #: the probability that its best derivation then has, as a share of that last beam.
    complete: list[tuple[float, BeamAnalysis]]

    @property
    def winner(self) -> BeamAnalysis:
        """The best complete analysis, or if there is none, the best after the last word."""
        if not self.complete:
            return self.readings[-1].analyses[0]
        _, best = self.complete[0]
        return best

    @property
    def pieces(self) -> list[BeamAnalysis]:
        """The best analysis from before each word that began a new tree, and then the winner."""
        abandoned = [before for before, after in pairwise(self.readings) if after.is_restart]
        return [*(reading.analyses[0] for reading in abandoned), self.winner]

    @property
    def is_parsed(self) -> bool:
        """Whether one complete tree has all the words."""
        return bool(self.complete) and len(self.pieces) == 1


@dataclass
class IncrementalParser:
    """Reads sentences from left to right, with the probabilities of any `Scorer`."""

    model: Model
    scorer: Scorer
    beam: Beam
    max_words: int = 1_000

    def parse(self, sentences: Sequence[Tokens]) -> Iterator[Parse]:
        for tokens in sentences:
            with collector_paused():  # The beams are then freed before it can search them.
                parse = self.parse_of(tokens, *self.attempts(tokens, self.beam.narrowed()))
            yield parse

    def analyse(
        self, tokens: Tokens, beam: Beam | None = None, sieve: Sieve | None = None
    ) -> Analysed:
        """Read a sentence once. No reading depends on a later word."""
        sentence = self.scorer.sentence(tokens.words)
        readings: list[AfterWord] = []
        analyses: list[BeamAnalysis] = []
        with collector_paused():
            for position, certain in enumerate(tokens.certain_tags()):
                tag = squared(certain) or None
                readings.append(
                    read_word(sentence, position, analyses, beam or self.beam, tag, sieve)
                )
                analyses = readings[-1].analyses
        complete = sorted(finished(sentence, analyses), key=itemgetter(0), reverse=True)
        return Analysed(readings, complete)

    def attempts(self, tokens: Tokens, beam: Beam | None = None) -> tuple[Analysed, Analysed]:
        """Give the first pass, in `beam`, and the last. That is wider if the first had no parse."""
        first = self.analyse(tokens, beam)
        return first, first if first.is_parsed else self.analyse(tokens, self.beam.widened())

    def parse_of(self, tokens: Tokens, first: Analysed, last: Analysed) -> Parse:
        """Make the treebank's tree from the `attempts` at a sentence."""
        sentence = completed(tokens, [analysis.prefix for analysis in last.pieces])
        if not tokens.tags:
            for leaf in sentence.leaves():
                if (tag := self.scorer.spelled(leaf.label.category)) != leaf.label.category:
                    leaf.label = leaf.label.replace(category=tag)
        if first.is_parsed:
            return Parse(sentence)
        return Parse(sentence, None, Outcome.WIDENED if last.is_parsed else Outcome.FRAGMENTS)

    def prefixes(self, sentences: Sequence[Tokens]) -> Iterator[list[str]]:
        """For each sentence, write the best prefix tree after each word, as it was at that time.

        Once a word has had to begin a new tree, the trees before that one stand in front of it.
        """
        for tokens in sentences:
            words, earlier = [percent_encoded(word) for word in tokens.words], ""
            lines: list[str] = []
            for reading in self.analyse(tokens).readings:
                if reading.is_restart:
                    earlier = f"{lines[-1]} "
                lines.append(earlier + draw(reading.analyses[0].prefix).text(words))
            yield lines

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        """Send a worker only the model's folder and manifest, as the tables are too large."""
        return _in_worker, (self.model, self.beam)


@deep_recursion
def completed(tokens: Tokens, prefixes: Sequence[Prefix]) -> Sentence:
    """Make a treebank's tree from prefix trees. The later ones become children of the first.

    The nodes that have no word yet are left out, and those that cutting had added are dissolved.

    >>> from ...pltag import replay
    >>> peter = "(S (NP-SBJ (NNP Peter)) (VP (VBZ reads) (NP (NNS books))))"
    >>> prefix, words = replay(derivation_of(peter))[1].result, ["Peter", "reads"]
    >>> print(draw(prefix).text(words))
    (S (NP (NNP Peter)) (VP (VBZ reads) (NP)))
    >>> print(bracketed(completed(Tokens(words), [prefix])))
    (S (NP (NNP Peter)) (VP (VBZ reads)))
    """

    def filled_part(node: MarkedNode) -> Node | None:
        if node.kind is PartKind.ANCHOR:
            tag = tokens.tags[node.word] if tokens.tags else node.label.category
            return Node(node.label.replace(category=tag), NO_CHILDREN, node.word)
        if node.label.empty:
            return Node(node.label, NO_CHILDREN, EMPTY)
        children = [filled for child in node.children if (filled := filled_part(child))]
        return phrase(node.label, children) if children else None

    tree, *later = [filled for prefix in prefixes if (filled := filled_part(draw(prefix)))]
    is_top_added = tree.label.added and (
        tree.label.category.startswith(FUNCTION_MARK) or _root_only_matches_foot(prefixes[0])
    )
    if tree.children or later:
        tree = phrase(tree.label.replace(added=0), [*(tree.children or [tree]), *later])
    dissolve(tree)
    if is_top_added and len(tree.children) == 1:
        (tree,) = tree.children
    return Sentence("", list(tokens.words), tree)


def _root_only_matches_foot(prefix: Prefix) -> bool:
    """Tell whether the top node is the root of an auxiliary tree whose foot hangs further down.

    The outer S of `(S (CS (S*) (KON <>) (S)))` is such a root. The treebank's tree begins below it.
    """
    template = prefix.node.tree.template
    while prefix.outside:
        template, prefix = prefix.node.tree.template, prefix.outside
    return template.spine[template.fork] is not template.root


def load(model: Model, beam: int | None = None) -> IncrementalParser:
    """Load the parser of a model from `treegraft train pltag`, or of one that includes it."""
    if model.manifest.signature.options.encoder:
        require("neural")
        from ..causal import loading

        return loading.load(model, beam)
    scorer = CountScorer(Grammar.load(model.folder), model.frequencies)
    return IncrementalParser(model, scorer, Beam.of(beam) if beam else Beam())


def _in_worker(model: Model, beam: Beam) -> IncrementalParser:
    if model.manifest.signature.options.encoder:
        from ..causal import loading

        return loading.in_worker(model, beam)
    scorer = _WORKERS_SCORER[GRAMMAR_FILE.load_once(model.folder), model.frequencies]
    return IncrementalParser(model, scorer, beam)


#: A worker keeps its scorer, and so what that has looked up, from one batch to the next.
_WORKERS_SCORER: Memo[tuple[Grammar, Path | None], CountScorer] = Memo(
    lambda key: CountScorer(*key), limit=1
)
