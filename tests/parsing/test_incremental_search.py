"""The incremental search with a toy scorer, which shares nothing with the count model."""

from collections import Counter
from itertools import product
from math import exp, inf

import pytest
from incremental_parsers import derivations_of
from toy_scorer import MOST_PREDICTIONS, TREES, UNBOUNDED, ToyScorer, every_derivation

from treegraft.parsing.incremental import search
from treegraft.parsing.incremental.beam import Beam, likeness
from treegraft.parsing.incremental.choices import (
    choices,
)
from treegraft.parsing.incremental.parser import IncrementalParser
from treegraft.parsing.models import Outcome
from treegraft.parsing.text.tokens import Tokens
from treegraft.pltag import draw

WORDS = ["the", "dogs", "saw", "the", "cats", "with", "the", "dogs", "with", "the", "cats"]


@pytest.fixture(autouse=True)
def few_predictions(monkeypatch):
    monkeypatch.setattr(search, "MOST_PREDICTIONS", MOST_PREDICTIONS)


def probability_as_sentence(toy, derivation):
    probability = derivation.probability
    for site in choices(derivation.prefix, derivation.step):
        probability *= toy.passing(*site)
    return probability


@pytest.mark.parametrize("predictions_at_once", [1, 50])
@pytest.mark.parametrize(
    ("style", "text"),
    [
        *product(["mixed", "sister"], ["the dogs saw the cats with dogs with the cats"]),
        *product(["mixed", "sister", "classic"], ["often , dogs saw the cats with the dogs ."]),
    ],
)
def test_an_unbounded_beam_agrees_with_brute_force(style, text, predictions_at_once):
    toy, words = ToyScorer(derivations_of(TREES, style=style), predictions_at_once), text.split()
    analysed, surprisal = IncrementalParser(None, toy, UNBOUNDED).analyse(Tokens(words)), 0
    for reading, found in zip(analysed.readings, every_derivation(toy, words), strict=True):
        total = sum(derivation.probability for derivation in found)
        cost = sum(derivation.probability * derivation.cost for derivation in found)
        surprisal += reading.surprisal
        assert exp(-surprisal) == pytest.approx(total, rel=1e-9, abs=0)
        assert reading.verification == pytest.approx(cost / total)
    assert len(reading.analyses) < len(found), "nothing was merged"
    assert any(reading.verification for reading in analysed.readings), "nothing was predicted"
    as_sentences = [(probability_as_sentence(toy, d), draw(d.prefix).text(words)) for d in found]
    best, _ = max(as_sentences)
    assert analysed.complete[0][0] == pytest.approx(best / total)
    ties = [tree for probability, tree in as_sentences if probability > best * (1 - 1e-9)]
    assert draw(analysed.winner.prefix).text(words) in ties


def test_a_scorer_gets_the_whole_beam_in_one_batch_and_predictions_in_few():
    def batches(predictions_at_once):
        toy = ToyScorer(derivations_of(TREES), predictions_at_once)
        readings = IncrementalParser(None, toy, UNBOUNDED).analyse(Tokens(WORDS)).readings
        beams = [len(reading.analyses) for reading in readings]
        assert [sizes[0] for sizes in toy.batches[1:]] == beams[:-1] and max(beams) > 1
        return max(map(len, toy.batches))

    # One batch has the beam, and one has the first predictions, the second ones and so on.
    assert batches(10**6) <= 1 + MOST_PREDICTIONS < batches(1)


def test_a_narrow_beam_keeps_its_limits_and_gives_a_parse():
    toy, beam = ToyScorer(derivations_of(TREES)), Beam(2, 1e-6)
    parser = IncrementalParser(None, toy, beam)
    beams = [reading.analyses for reading in parser.analyse(Tokens(WORDS)).readings]
    assert max(map(len, beams)) == beam.width
    (parse,) = parser.parse([Tokens(WORDS)])
    assert parse.outcome is not Outcome.FRAGMENTS
    assert parse.sentence.tags() == [toy.tag_of[word].lower() for word in WORDS]


def test_a_beam_has_just_the_ways_that_are_probable_enough_for_their_two_ranks(monkeypatch):
    """The unbounded search gives all ways. Nothing is merged, and the toy's estimates are exact."""
    toy, beam, pruned = ToyScorer(derivations_of(TREES)), Beam(1000, 0.002), 0
    monkeypatch.setattr(search, "MOST_PREDICTIONS", 0)
    monkeypatch.setattr(search, "_OPTIMISM", inf)
    toy.merge_key = lambda prefix: prefix
    words, before = ["dogs", "saw", *["cats", "with"] * 4, "dogs"], []
    sentence = toy.sentence(words)
    for position in range(len(words)):
        ways = search.read_word(sentence, position, before, UNBOUNDED).ways
        alike, wanted, (best, *_) = Counter(), [], ways[0]
        for rank, (probability, _, *taken) in enumerate(ways, 1):
            alike[likeness(*taken)] += 1
            if probability >= best * beam.ratio * rank * alike[likeness(*taken)]:
                wanted.append(probability)
        before, _, log_scale, _ = search.read_word(sentence, position, before, beam)
        assert [each.probability * exp(log_scale) for each in before] == pytest.approx(wanted)
        pruned += len(ways) - len(wanted)
    assert pruned > 10


def test_a_sieve_finds_an_analysis_that_the_beam_would_lose():
    parser = IncrementalParser(None, ToyScorer(derivations_of(TREES)), Beam(1, 0.5))
    tokens = Tokens(["dogs", "saw", "cats", "with"])

    def text_of(prefix):
        return draw(prefix).text(tokens.words)

    *_, unlikely = parser.analyse(tokens, UNBOUNDED).readings[-1].analyses
    allowed = {text_of(analysis.prefix): True for analysis in unlikely.history()}
    sifted = parser.analyse(tokens, Beam(1, 0), lambda prefix: allowed.get(text_of(prefix)))
    found, free = (each.readings[-1].analyses[0] for each in (sifted, parser.analyse(tokens)))
    assert text_of(found.prefix) == text_of(unlikely.prefix) != text_of(free.prefix)
