"""The competing analyses in the beam of the incremental PLTAG parser.

The first pass over a sentence has all the competitors. If its best parse is not the one that the
user has marked, a second pass keeps only the analyses that can become as intended. So that finds
the winner even if the first has long lost it.
"""

from collections.abc import Collection, Hashable, Sequence
from functools import partial
from heapq import nlargest
from itertools import accumulate
from math import log
from operator import attrgetter

from ...parsing.incremental.beam import Beam, BeamAnalysis
from ...parsing.incremental.parser import Analysed, IncrementalParser
from ...parsing.incremental.word_classes import is_word_class
from ...parsing.models import tokeniser_of
from ...parsing.text.tokens import Tokens
from ...pltag import Prefix, draw
from ...tag import MarkedNode, PartKind
from ...trees.spelling import percent_encoded
from .account import NOT_AS_INTENDED, Contest, Rival, Standing
from .intention import ANY_PARSE, Intention, Phrase, places_of

WIDTH = 1_000  #: The beam is wide, because a garden path is just what a narrow one loses.


class BeamReferee:
    """Gives each analysis the probability of its best derivation, as a share of the whole beam."""

    #: Among so many analyses, the winner of an easy sentence often falls behind at some word.
    #: This ratio best tells the garden paths of bench/garden.py from their controls.
    ratio: float = 20

    def __init__(self, parser: IncrementalParser, width: int = WIDTH) -> None:
        self.parser, self.beam = parser, Beam.of(width)
        self.tokeniser, self.max_words = tokeniser_of(parser.model), parser.max_words
        self.tags: Collection[str] = parser.scorer.sentence([]).all_tags
        self.labels = parser.scorer.labels

    def follow(self, tokens: Tokens, leaders: int = 1, intention: Intention = ANY_PARSE) -> Contest:
        words = [percent_encoded(word) for word in tokens.words]

        def rival(analysis: BeamAnalysis, weight: float) -> Rival:
            return Rival(weight, draw(analysis.prefix).text(words), analysis.step.template.text)

        free = self.parser.analyse(tokens, self.beam)
        intended, beam = self._as_intended(tokens, intention, free)
        if not intention.phrases:
            free = intended  # Its beam may be wider.
        # These turn a share of the intended beam into one of the free beam.
        shifts = list(
            accumulate(
                own.log_scale - other.log_scale
                for own, other in zip(intended.readings, free.readings, strict=True)
            )
        )
        # A word's own step comes after its predictions, and so it is the one that stays here.
        history = intended.winner.history() if intended.is_parsed else []
        winners = {own.word: rival(own, log(own.best) + shifts[own.word]) for own in history}
        standings = [Standing()] * len(words)
        for position, reading in enumerate(free.readings):
            if reading.is_restart:
                break
            best = nlargest(leaders, reading.analyses, key=attrgetter("best"))
            rivals = [rival(analysis, log(analysis.best)) for analysis in best]
            standings[position] = Standing.of(rivals, winners.get(position))
        seen = zip(tokens.words, self.parser.scorer.sentence(tokens.words).tokens, strict=True)
        notes = [f"{word!r} is read as {token}" for word, token in seen if is_word_class(token)]
        if not winners:
            failure = f"{_failure(intended, tokens, intention)} in a beam of {beam.width:,}"
            return Contest(tokens.words, standings, [], failure, notes)
        complete = intended.complete[:leaders]
        parses = [rival(analysis, log(share) + shifts[-1]) for share, analysis in complete]
        return Contest(tokens.words, standings, parses, "", notes)

    def _as_intended(
        self, tokens: Tokens, intention: Intention, free: Analysed
    ) -> tuple[Analysed, Beam]:
        """Find the intended parses: in the `free` pass, in one of their own, or in a wider one."""
        places = places_of(tokens.words)

        def is_intended(analysis: BeamAnalysis) -> bool:
            return not intention.phrases or intention.is_met_by(_phrases(analysis.prefix, places))

        sieve = partial(_sift, intention, places) if intention.phrases else None
        analysed, beam = free, self.beam
        for next_beam in [self.beam, self.beam.widened()] if sieve else [self.beam.widened()]:
            if analysed.is_parsed and is_intended(analysed.winner):
                break
            analysed = self.parser.analyse(intention.tagged(tokens), next_beam, sieve)
            beam = next_beam
        complete = [(share, parse) for share, parse in analysed.complete if is_intended(parse)]
        return analysed._replace(complete=complete), beam


def _failure(analysed: Analysed, tokens: Tokens, intention: Intention) -> str:
    """Say why a pass has found no parse."""
    for position, reading in enumerate(analysed.readings):
        if reading.is_restart:
            which = "that fits the marks " if intention.phrases else ""
            return f"no analysis {which}can take word {position + 1}, {tokens.words[position]!r}"
    return NOT_AS_INTENDED if intention.phrases else "no analysis is complete"


def _sift(intention: Intention, places: Sequence[int], prefix: Prefix) -> Hashable | None:
    """Drop a prefix tree that cannot become as intended.

    Of the others, those may not be merged that differ in the phrases which can still grow.
    """
    word = prefix.behind[0].tree.word
    end = places[word + 1]
    if not any(wanted.start < end and places[word] <= wanted.end for wanted in intention.phrases):
        return ()  # No intended phrase is open here, or has just ended.
    phrases = _phrases(prefix, places)
    if not intention.can_grow_from(phrases, end):
        return None
    starts = {wanted.start for wanted in intention.phrases if wanted.end >= end}
    growing = [phrase for phrase in phrases if phrase.end == end]
    return frozenset(phrase for phrase in growing if starts and phrase.start <= max(starts))


def _phrases(prefix: Prefix, places: Sequence[int]) -> set[Phrase]:
    """Find the nodes of the treebank that have words so far, and how far those reach."""
    found: set[Phrase] = set()
    words_passed = 0

    def visit(node: MarkedNode) -> None:
        nonlocal words_passed
        first = words_passed
        if node.kind is PartKind.ANCHOR:
            words_passed = node.word + 1
        for child in node.children:
            visit(child)
        if words_passed > first and not node.label.added:
            found.add(Phrase(node.label.category, places[first], places[words_passed]))

    visit(draw(prefix))
    return found
