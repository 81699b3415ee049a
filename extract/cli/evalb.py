"""`treegraft evalb`."""

import sys
from collections.abc import Iterator, Mapping
from functools import partial

import click

from ..evalb import PRESETS, PairStatus, Score, Totals, load_parameters, table
from ..evalb.evaluation import Evaluation
from ..formats import Corpus, ReadOptions
from ..formats.record import dialect_note
from .common import dialect_option, jobs_option

_warn = partial(click.echo, err=True)


@click.command("evalb")
@click.argument("gold")
@click.argument("test")
@click.option(
    "-p",
    "--parameters",
    "name_or_path",
    metavar="PRESET|FILE",
    help=f"A parameter file, or one of {', '.join(PRESETS)}.  "
    "[default: standard, or disco for a format whose branches may cross]",
)
@click.option(
    "-c",
    "--cutoff-len",
    metavar="N",
    type=click.IntRange(0),
    help="The longest sentence in the second summary. It overrides CUTOFF_LEN.",
)
@click.option(
    "-e",
    "--max-error",
    metavar="N",
    type=click.IntRange(0),
    help="Overrides MAX_ERROR. Under standard and disco, the words of N sentences may "
    "differ, and each costs its recall.",
)
@click.option("--disc-only", is_flag=True, help="Score only the discontinuous brackets.")
@click.option(
    "--encoding",
    metavar="NAME",
    help="The encoding of both treebanks.  [default: found from their content]",
)
@dialect_option(of="GOLD's brackets")
@dialect_option("--test-dialect", of="TEST's brackets")
@jobs_option
def command(
    gold: str,
    test: str,
    name_or_path: str | None,
    cutoff_len: int | None,
    max_error: int | None,
    disc_only: bool,
    encoding: str | None,
    dialect: Mapping[str, str],
    test_dialect: Mapping[str, str],
    jobs: int | None,
) -> int:
    """Score the trees in TEST against those in GOLD, and print evalb's table.

    Each is a treebank file, a folder, or - for standard input. By default no wrapper is scored,
    a sentence without a parse costs its recall, and words that differ stop the run. With -p
    collins, nk or spmrl, or with one of their files, the output is that of the C program.

    Two CoNLL-U files get attachment scores (UAS and LAS) instead, unless -p, -c or --disc-only
    asks for brackets.
    """
    given = None if name_or_path is None else load_parameters(name_or_path, _warn)
    options = ReadOptions(encoding)
    gold_trees, test_trees = Corpus([gold], options), Corpus([test], options)
    gold_trees.dialect, test_trees.dialect = dialect, test_dialect
    evaluation = Evaluation(gold_trees, test_trees, given, _warn, disc_only)
    if note := dialect_note(gold_trees.sources + test_trees.sources):
        _warn(f"treegraft: note: {note}")
    if evaluation.has_dependencies and cutoff_len is None:
        counts = evaluation.attachments(may_differ=max_error or 0)
        sys.stdout.write(counts.summary())
        return 1 if counts.errors else 0
    parameters = evaluation.parameters
    if given is None and evaluation.may_cross:
        _warn("treegraft: note: branches may cross in this format, so the preset is disco")
    totals = Totals(parameters.cutoff_len if cutoff_len is None else cutoff_len)
    if parameters.aligns:
        status = _print_whole(evaluation.scores(jobs, may_differ=max_error or 0), totals)
    else:
        limit = parameters.max_error if max_error is None else max_error
        status = _print_as_evalb(evaluation.scores(jobs), totals, limit)
    sys.stdout.flush()  # The notes must follow the summary where both go to one place.
    for note in evaluation.notes():
        _warn(f"treegraft: note: {note}")
    return status


def _print_whole(scores: Iterator[Score], totals: Totals) -> int:
    """Print nothing before every sentence is scored, so that a run that stops shows no score."""
    rows = []
    for number, score in enumerate(scores, 1):
        if score.status is PairStatus.ERROR:
            _warn(f"{number} : {score.why}")
        totals.add(score)
        rows.append(table.row(number, score))
    sys.stdout.writelines(
        [table.HEADER, *rows, table.footer(totals.all), totals.summary(nan=False)]
    )
    return 1 if totals.all.errors else 0


def _print_as_evalb(scores: Iterator[Score], totals: Totals, max_error: int) -> int:
    """Print each row as it comes, and stop at the error at which the C program stops."""
    errors = 0
    sys.stdout.write(table.HEADER)
    for number, score in enumerate(scores, 1):
        if score.status is PairStatus.ERROR:
            _warn(f"{number} : {score.why}")
            errors += 1
            if errors > max_error + 1:  # evalb lets one more pass than its parameter says.
                _warn(f"treegraft: stopped after {errors} errors; raise the limit with -e")
                return 1
        totals.add(score)
        sys.stdout.write(table.row(number, score))
    sys.stdout.write(table.footer(totals.all) + totals.summary())
    return 0
