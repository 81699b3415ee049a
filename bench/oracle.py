"""Score the count model on a dev split as it is, and with gold prediction trees.

    python bench/oracle.py CORPUS --split wsj-sample --evalb standard

The oracle lets each word make only those predictions that the gold derivation makes at that word.
The parser still chooses whether to make them and where, and it chooses all tags and supertags.
"""

import argparse
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from incremental import gold_sentences, run, source

from treegraft.evalb import Counts, load_parameters, score
from treegraft.parsing.incremental.choices import events
from treegraft.parsing.models import Outcome, load_model
from treegraft.parsing.text.tokens import Tokens
from treegraft.trees.normalising import wrap


class Wrapper:
    """It answers as `inner` does, but for the methods that a subclass has."""

    def __init__(self, inner, allowed):
        self.inner, self.allowed = inner, allowed

    def __getattr__(self, name):
        return getattr(self.inner, name)


class Oracle(Wrapper):
    """A `Scorer` for one sentence. `allowed` has the prediction trees of each position."""

    def sentence(self, words):
        return SentenceOracle(self.inner.sentence(words), self.allowed)


class SentenceOracle(Wrapper):
    def word(self, position, *choices):
        return WordOracle(self.inner.word(position, *choices), self.allowed[position])


class WordOracle(Wrapper):
    def offers(self, *site):
        return [
            (estimate, step, *probabilities)
            for estimate, step, *probabilities in self.inner.offers(*site)
            if not step.template.is_prediction or step.template in self.allowed
        ]


def with_oracle(parser, derivation):
    allowed = defaultdict(set)
    for event in events(derivation):
        if event.step and event.step.template.is_prediction:
            allowed[event.word].add(event.step.template)
    return replace(parser, scorer=Oracle(parser.scorer, allowed))


def report(name, parsers, golds, parameters):
    counts, completed = Counts(), 0
    for parser, gold in zip(parsers, golds, strict=True):
        (parse,) = parser.parse([Tokens(gold.words)])
        wrap(parse.sentence, parser.model.wrapper)
        counts.add(score(gold, parse.sentence, parameters))
        completed += parse.outcome is Outcome.FRAGMENTS
    print(
        f"{name}: F {counts.f_measure:.2f}, exact {counts.complete_match:.1f},"
        f" {completed} completed; {counts.valid} of {len(golds)} scored"
    )


if __name__ == "__main__":
    usage = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    usage.add_argument("corpus", type=Path)
    usage.add_argument("--split", required=True, help="the name of a standard split")
    usage.add_argument("--evalb", required=True, help="a preset or a parameter file")
    usage.set_defaults(part="dev")
    arguments = usage.parse_args()
    with TemporaryDirectory() as folder:
        work = Path(folder)
        run("extract", *source(arguments, "train"), "--out", work / "train")
        run("train", "pltag", work / "train", "--out", work / "model")
        derivations, golds = zip(*gold_sentences(arguments, work), strict=True)
        parser, parameters = load_model(work / "model"), load_parameters(arguments.evalb, print)
        report("own predictions", [parser] * len(golds), golds, parameters)
        oracles = [with_oracle(parser, derivation) for derivation in derivations]
        report("gold predictions", oracles, golds, parameters)
