"""Score semantic roles on the WSJ sample: from gold derivations, from the parser, and reranked.

    python bench/roles.py CORPORA --model MODEL [--part test] [--plot FILE]

CORPORA holds wsj-sample and propbank-sample. If MODEL exists it is only scored.
"""

import argparse
import random
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import TREEGRAFT, measure

from treegraft.evalb import Counts, load_parameters, score
from treegraft.parsing.incremental.parser import completed
from treegraft.parsing.models import load_model
from treegraft.parsing.roles.labeller import ClassifierJudge, follow
from treegraft.parsing.roles.parser import rerank
from treegraft.parsing.roles.plot import write_plot
from treegraft.parsing.roles.propagation import Verdict, roles_of
from treegraft.parsing.roles.scores import RoleScores, matches
from treegraft.parsing.roles.triples import gold_roles
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.derivations import read_derivations
from treegraft.tag.restoring import restore

RESAMPLES = 2_000
POSITIONS = 2, 5, 10, 20, 30


class MostFrequent(ClassifierJudge):
    """The baseline: the same predicates, and what is most frequent for the path, tree and lemma."""

    def _verdict(self, pair):
        position, template, _ = pair.predicate
        shares = self.lexicon.of_predicate(pair.path, self.words[position], template)
        role = max(sorted(shares), key=shares.get, default="")
        return Verdict(role) if role else None


def extract(corpora, part, folder):
    options = ["--traces", "--propbank", corpora / "propbank-sample/prop.txt", "--out", folder]
    source = [corpora / "wsj-sample", "--split", f"wsj-sample:{part}"]
    subprocess.run(
        [*TREEGRAFT, "extract", *source, *options], check=True, stdout=subprocess.DEVNULL
    )
    return folder


def report(name, scores):
    ups, ciss = (sum(series, Counts()).f_measure for series in (scores.ups, scores.ciss))
    total = scores.total
    figures = total.precision, total.recall, total.f_measure, ups, ciss
    print(f"{name:44}", *(f"{figure:6.2f}" for figure in figures), flush=True)


def from_gold(model, golds):
    baseline = partial(MostFrequent, model.tables.labeller)
    for name, kind in ("most frequent role", baseline), ("classifiers", model.judge):
        scores, predicates = RoleScores(), Counts()
        for derivation in golds:
            judge, gold = kind(derivation.words), gold_roles(derivation)
            states = follow(derivation, judge)
            final = roles_of(states[-1], judge, is_final=True)
            scores.add(gold, [roles_of(state, judge) for state in states], final)
            predicates += matches(gold.predicates, final.predicates)
        report(f"gold derivations, {name}", scores)
    print(f"  predicates: P {predicates.precision:.2f}, R {predicates.recall:.2f}")


def from_parser(model, golds, tags):
    """All systems share the beams of one run."""
    parser, parameters = model.without_roles, load_parameters("standard", print)
    baseline = partial(MostFrequent, model.tables.labeller)
    systems = {
        "most frequent role": (baseline, {}),
        "classifiers": (model.judge, {}),
        "classifiers and reranker": (model.judge, model.tables.reranker),
    }
    scores, brackets = {name: RoleScores() for name in systems}, {name: [] for name in systems}
    for derivation in golds:
        tokens = Tokens(derivation.words, derivation.tags if tags == "gold" else None)
        first, retry = parser.attempts(tokens)
        judges = {kind: kind(tokens.words) for kind in (baseline, model.judge)}
        for name, (kind, weights) in systems.items():
            judge = judges[kind]
            early = rerank(first, judge, weights)
            last = early if retry is first else rerank(retry, judge, weights)
            scores[name].add(gold_roles(derivation), early.prefixes, last.final)
            tree = completed(tokens, [piece.prefix for piece in last.analysed.pieces])
            brackets[name].append(counts := Counts())
            counts.add(score(restore(derivation), tree, parameters))
    for name in systems:
        report(f"{tags} tags, {name}", scores[name])
    _, without, reranked = systems
    compare("bracket F", brackets[without], brackets[reranked])
    compare("role F", scores[without].sentences, scores[reranked].sentences)
    if unscored := sum(1 for name in (without, reranked) for c in brackets[name] if not c.valid):
        print(f"  {unscored} parses have no bracket score")
    return scores[reranked]


def compare(what, before, after):
    """A paired bootstrap over sentences."""

    def f_measure(counts, sample):
        sums = {n: sum(getattr(counts[i], n) for i in sample) for n in ("matched", "gold", "test")}
        return Counts(**sums).f_measure

    everything, chance = range(len(before)), random.Random(0)
    samples = (chance.choices(everything, k=len(before)) for _ in range(RESAMPLES))
    gains = sorted(f_measure(after, sample) - f_measure(before, sample) for sample in samples)
    old, new, tail = f_measure(before, everything), f_measure(after, everything), RESAMPLES // 40
    interval = f"95% interval {gains[tail]:+.2f} to {gains[-1 - tail]:+.2f}"
    print(f"  reranker, {what}: {old:.2f} to {new:.2f}, {new - old:+.2f}, {interval}", flush=True)


def main(arguments, work):
    if not arguments.model.exists():
        treebank = extract(arguments.corpora, "train", work / "train")
        cost = measure([*TREEGRAFT, "train", "roles", treebank, "--out", arguments.model])
        print(f"training: {cost.cpu:.0f} s of CPU, {cost.wall:.0f} s wall, {cost.megabytes:.0f} MB")
    golds = list(read_derivations(extract(arguments.corpora, arguments.part, work / "gold")))
    model, triples = load_model(arguments.model), sum(len(gold_roles(d).triples) for d in golds)
    heading = f"{arguments.part}: {len(golds)} sentences, {triples} triples"
    print(f"{heading:44}", *(f"{name:>6}" for name in ("P", "R", "F", "UPS", "CISS")))
    from_gold(model, golds)
    for tags in arguments.tags:
        scores = from_parser(model, golds, tags)
        for name, series in ("UPS", scores.ups), ("CISS", scores.ciss):
            print(f"  {name} at word", *(f"{p}: {series[p - 1].f_measure:.1f} " for p in POSITIONS))
    if arguments.plot:
        with arguments.plot.open("w", encoding="utf-8") as file:
            write_plot(scores, file)


if __name__ == "__main__":
    usage = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    usage.add_argument("corpora", type=Path)
    usage.add_argument("--model", required=True, type=Path)
    usage.add_argument("--part", choices=["dev", "test"], default="dev")
    both = ["gold", "predicted"]
    usage.add_argument("--tags", nargs="+", choices=both, default=both)
    usage.add_argument("--plot", type=Path, help="an SVG file, for the last of the tags")
    with TemporaryDirectory() as folder:
        main(usage.parse_args(), Path(folder))
