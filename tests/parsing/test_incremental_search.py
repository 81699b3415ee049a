"""The incremental search with a toy scorer, which shares nothing with the count model."""

from itertools import product
from math import exp

import pytest
from incremental_parsers import derivations_of
from toy_scorer import MOST_PREDICTIONS, TREES, UNBOUNDED, ToyScorer, every_derivation

from treegraft.parsing.incremental import search
from treegraft.parsing.incremental.beam import Beam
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
