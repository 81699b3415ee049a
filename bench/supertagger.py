"""Train a supertagger on a corpus, and score its parses against the treebank's own trees.

    python bench/supertagger.py CORPUS --split wsj-sample --evalb standard --model DIR [--part test]

Without --split, CORPUS holds the folders or files train, dev and test. If DIR exists it is only
scored. Further options go to `treegraft train supertagger`. Tags are predicted, and the gold trees
are those of `treegraft convert --to bracket`. Supertags and heads are scored as the parser chose
them; those of a sentence that is joined from fragments count as wrong.

--deep trains on the deep grammar, and takes the gold supertags and heads from it; the gold trees
stay the same. --save writes the parses from the best 10 as derivations, under the ids of the gold
ones. A sentence that is joined from fragments has no derivation, and is left out there.
"""

import argparse
import subprocess
import time
from collections import Counter
from dataclasses import replace
from operator import eq
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import TREEGRAFT, measure

from treegraft.evalb import Counts, load_parameters
from treegraft.evalb.batch import score_pairs
from treegraft.evalb.pairing import read_pairs
from treegraft.formats import ReadOptions
from treegraft.parsing.batch import write_parses
from treegraft.parsing.models import Outcome, load_model
from treegraft.parsing.neural.parser import best_parse
from treegraft.parsing.text.tokens import Tokens
from treegraft.store.derivations import HEADER, format_derivation, read_derivations


def run(command, part, arguments, *options):
    if arguments.split:
        source = [arguments.corpus, "--split", f"{arguments.split}:{part}"]
    else:
        source = [arguments.corpus / part]
    line = [*TREEGRAFT, command, *source, *options]
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL)


def extract(part, arguments, folder):
    run("extract", part, arguments, "--out", folder, *(["--deep"] if arguments.deep else []))


def train(arguments, options, work):
    for part in "train", "dev":
        extract(part, arguments, work / part)
    folders = [work / "train", "--dev", work / "dev", "--out", arguments.model]
    cost = measure([*TREEGRAFT, "train", "supertagger", *folders, *options])
    print(f"training: {cost.cpu:.0f} s of CPU, {cost.wall:.0f} s wall, {cost.megabytes:.0f} MB")


def score(arguments, work):
    extract(arguments.part, arguments, work / "gold")
    run("convert", arguments.part, arguments, "--to", "bracket", "-o", work / "gold.mrg")
    golds = list(read_derivations(work / "gold"))
    sentences = [Tokens(gold.words) for gold in golds]
    words = sum(len(gold.words) for gold in golds)
    parser = load_model(arguments.model)
    start = time.process_time()
    predictions = list(parser.supertagger.predict(sentences))
    seconds = time.process_time() - start
    print(f"{len(golds)} sentences, {words} words, supertagged in {seconds:.1f} s of CPU")
    columns = "best", "F", "exact", "tags", "supertags", "heads", "no parse", "fragments", "errors"
    print(*columns, "A* s", sep="\t")
    for best in 1, 10:
        start = time.process_time()
        parses = [
            best_parse(parser.supertagger.inventory, *pair, best, best)
            for pair in zip(sentences, predictions, strict=True)
        ]
        seconds = time.process_time() - start
        right = Counter()
        for gold, parse in zip(golds, parses, strict=True):
            for column in ("supertags", "heads") if parse.derivation else ():
                right[column] += sum(
                    map(eq, *(getattr(d, column) for d in (gold, parse.derivation)))
                )
        with (work / "test.mrg").open("w", encoding="utf-8") as file:
            write_parses(enumerate(parses), "bracket", file, parser.model.wrapper, "generic")
        counts = evalb(
            work / "gold.mrg", work / "test.mrg", load_parameters(arguments.evalb, print)
        )
        outcomes = Counter(parse.outcome for parse in parses)
        percents = (
            counts.f_measure,
            counts.complete_match,
            counts.tagging_accuracy,
            100 * right["supertags"] / words,
            100 * right["heads"] / words,
        )
        failures = len(parses) - outcomes[Outcome.FULL], outcomes[Outcome.FRAGMENTS]
        unscored = counts.errors + counts.skipped
        print(
            best, *(f"{p:.2f}" for p in percents), *failures, unscored, f"{seconds:.1f}", sep="\t"
        )
    if arguments.save:
        save(golds, parses, arguments.save)


def save(golds, parses, path):
    blocks = [
        format_derivation(replace(parse.derivation, id=gold.id, wrapper=gold.wrapper))
        for gold, parse in zip(golds, parses, strict=True)
        if parse.derivation
    ]
    path.write_text(HEADER + "".join(blocks), encoding="utf-8")


def evalb(gold, test, parameters):
    counts, options = Counts(), ReadOptions()
    pairs = read_pairs(gold, test, options, print)
    for result in score_pairs(pairs, parameters, options):
        counts.add(result)
    return counts


def usage_of(description):
    """Begin a command line with the arguments that all benchmarks of a supertagger take."""
    usage = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    usage.add_argument("corpus", type=Path)
    usage.add_argument("--split", help="the name of a standard split")
    usage.add_argument("--model", required=True, type=Path)
    usage.add_argument("--part", choices=["dev", "test"], default="dev")
    usage.add_argument("--deep", action="store_true", help="use the deep grammar")
    return usage


if __name__ == "__main__":
    usage = usage_of(__doc__)
    usage.add_argument("--evalb", required=True, help="a preset or a parameter file")
    usage.add_argument("--save", type=Path, metavar="FILE", help="write the derivations here")
    arguments, options = usage.parse_known_args()
    with TemporaryDirectory() as folder:
        if not arguments.model.exists():
            train(arguments, options, Path(folder))
        score(arguments, Path(folder))
