"""Train the incremental parser on a corpus; score its parses, or its difficulty on bench/items.

    python bench/incremental.py CORPUS --split wsj-sample --evalb standard [--part test]
    python bench/incremental.py CORPUS --split wsj-sample --items [--traces]

Further options go to `treegraft extract`. The gold trees are those of `treegraft convert --to
bracket`. CPU time is that of the whole command, with loading and retries.
"""

import argparse
import re
import resource
import subprocess
from collections import defaultdict
from math import isnan
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from timing import TREEGRAFT, measure

from treegraft.evalb import Counts, load_parameters, score
from treegraft.formats import Corpus
from treegraft.store.derivations import read_derivations
from treegraft.store.tables import read_table

ITEMS = Path(__file__).parent / "items"
MAX_WORDS = 40
MEASURES = "surprisal", "verification", "difficulty"


def run(*command):
    """Run a treegraft command. Return what it says on standard error, and its CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    line = [*TREEGRAFT, *map(str, command)]
    result = subprocess.run(line, check=True, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return result.stderr, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def source(arguments, part):
    return arguments.corpus, "--split", f"{arguments.split}:{part}"


def gold_sentences(arguments, work):
    """List the derivation and the tree of each sentence that is short enough to be scored."""
    run("extract", *source(arguments, arguments.part), "--out", work / "gold")
    run("convert", *source(arguments, arguments.part), "--to", "bracket", "-o", work / "gold.mrg")
    pairs = zip(read_derivations(work / "gold"), trees(work / "gold.mrg"), strict=True)
    return [(derivation, tree) for derivation, tree in pairs if len(tree.words) <= MAX_WORDS]


def score_parses(arguments, work):
    pairs = gold_sentences(arguments, work)[:: arguments.every]
    words = sum(len(derivation.words) for derivation, _ in pairs)
    parameters = load_parameters(arguments.evalb, print)
    columns = "input", "beam", "F", "exact", "tags", "scored", "widened", "completed"
    print(*columns, "words/s", sep="\t")
    for input in arguments.input:
        with (work / "input").open("w", encoding="utf-8") as file:
            for derivation, _ in pairs:
                tagged = map("/".join, zip(derivation.words, derivation.tags, strict=True))
                print(*(tagged if input == "tagged" else derivation.words), file=file)
        for beam in arguments.beam:
            options = "--model", work / "model", "--input", input, "--beam", beam, "--jobs", 1
            summary, seconds = run("parse", work / "input", *options, "-o", work / "test.mrg")
            counts = Counts()
            for (_, gold), test in zip(pairs, trees(work / "test.mrg"), strict=True):
                counts.add(score(gold, test, parameters))
            percents = counts.f_measure, counts.complete_match, counts.tagging_accuracy
            failures = re.search(r"(\S+) with widened.* (\S+) joined", summary).groups()
            cells = *(f"{p:.2f}" for p in percents), f"{counts.valid}/{len(pairs)}", *failures
            print(input, beam, *cells, f"{words / seconds:.0f}", sep="\t", flush=True)


def trees(path):
    return Corpus([path]).sentences()


def score_items(arguments, work):
    """Print each measure's mean difference within the pairs of items, at the critical word.

    The number of pairs in which the first item is the harder one follows in brackets.
    """
    print("items", "beam", "pairs", "unknown words", *MEASURES, sep="\t")
    for path in sorted(ITEMS.glob("*.tsv")):
        for beam in arguments.beam:
            run("surprisal", path, "--model", work / "model", "--beam", beam, "-o", work / "rows")
            rows, items = list(read_table(work / "rows")), defaultdict(list)
            for row in rows:
                if row["word"] == row["critical"]:
                    items[row["item"]].append(
                        [float(row[m].replace("NA", "nan")) for m in MEASURES]
                    )
            pairs = [(a, b) for a, b in items.values() if not isnan(a[0] + b[0])]
            differences = [[a[i] - b[i] for a, b in pairs] for i in range(len(MEASURES))]
            cells = (f"{mean(d):+.2f} ({sum(x > 0 for x in d)})" for d in differences)
            unknown = f"{sum(row['unknown'] == 'TRUE' for row in rows)}/{len(rows)}"
            print(path.stem, beam, f"{len(pairs)}/{len(items)}", unknown, *cells, sep="\t")


if __name__ == "__main__":
    usage = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    usage.add_argument("corpus", type=Path)
    usage.add_argument("--split", required=True, help="the name of a standard split")
    task = usage.add_mutually_exclusive_group(required=True)
    task.add_argument("--evalb", help="a preset or a parameter file")
    task.add_argument("--items", action="store_true")
    usage.add_argument("--part", choices=["dev", "test"], default="dev")
    usage.add_argument("--every", type=int, default=1, metavar="N", help="only each Nth sentence")
    inputs = ["tagged", "tokens"]
    usage.add_argument("--input", nargs="+", choices=inputs, default=inputs)
    usage.add_argument("--beam", nargs="+", type=int, default=[100])
    arguments, options = usage.parse_known_args()
    with TemporaryDirectory() as folder:
        work = Path(folder)
        run("extract", *source(arguments, "train"), "--out", work / "train", *options)
        cost = measure([*TREEGRAFT, "train", "pltag", work / "train", "--out", work / "model"])
        print(f"training: {cost.cpu:.1f} s of CPU, {cost.megabytes:.0f} MB", flush=True)
        (score_items if arguments.items else score_parses)(arguments, work)
