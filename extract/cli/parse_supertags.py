"""The options of `treegraft parse` that steer the A* parser, and its work on `--supertags`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, TextIO, TypedDict, Unpack

import click
from click.core import ParameterSource

from ..errors import Complain, FormatError, TreegraftError
from ..jobs.writing import Output, write_at_once
from ..parsing.extras import require
from ..parsing.models import Outcome
from ..trees.node import Sentence
from ..trees.normalising import wrap
from .common import Command
from .convert import report

PARTAGE = "partage"

_OPTIONS = {
    "notation": click.option(
        "--notation",
        type=click.Choice([PARTAGE, "treegraft"]),
        help="Whose supertags they are.  [default: partage, unless ParTAGe would refuse them]",
    ),
    "start": click.option(
        "--start",
        "-s",
        multiple=True,
        metavar="LABELS",
        help="The categories that the top tree may have.  "
        "[default: any, or with a model those of its training sentences]",
    ),
    "max_tags": click.option(
        "--max-tags",
        "-t",
        metavar="N",
        type=click.IntRange(1),
        help="Keep each word's N best supertags.  [default: all, or 10 with a model]",
    ),
    "max_deps": click.option(
        "--max-deps",
        "-d",
        metavar="N",
        type=click.IntRange(1),
        help="Keep each word's N best heads.  [default: all, or 10 with a model]",
    ),
    "beta": click.option(
        "--beta",
        metavar="SHARE",
        type=click.FloatRange(0, 1),
        default=0.0,
        help="Drop supertags and heads with less than this share of the best's probability.",
    ),
    "budget": click.option(
        "--budget",
        metavar="N",
        type=click.IntRange(1, 10**8),
        help="Give up a search after N chart items.  [default: 1000000]",
    ),
    "full_parse": click.option(
        "--full-parse", "-p", is_flag=True, help="With --to partage: write trees, not rows."
    ),
    "verbosity": click.option(
        "--verbosity",
        "-v",
        metavar="N",
        type=click.IntRange(0, 1),
        default=0,
        help="With --to partage: 1 adds each sentence's weight.",
    ),
}

#: These options also go with a supertagger's model.
SEARCH = "start", "max_tags", "max_deps", "beta"


class SupertagsOptions(TypedDict):
    """The values of the options above, as click passes them to the command."""

    notation: str | None
    start: tuple[str, ...]
    max_tags: int | None
    max_deps: int | None
    beta: float
    budget: int | None
    full_parse: bool
    verbosity: int


def supertags_options(command: Command) -> Command:
    """Give a command `--supertags` and the options that go with it."""
    for option in reversed(_OPTIONS.values()):
        command = option(command)
    return click.option(
        "--supertags",
        metavar="FILE",
        help="Instead of a model: each word's heads and supertags, in ParTAGe's columns.",
    )(command)


def check_usage(model: str | None, supertags: str | None, to: str) -> None:
    """Refuse the options that would have no effect with this source and this format."""
    if model and supertags:
        raise click.UsageError("Give either --model or --supertags.")
    if not supertags and to == PARTAGE:
        raise click.UsageError("--to partage needs --supertags.")
    if not supertags:
        refuse("needs --supertags", *_OPTIONS.keys() - SEARCH)
        return
    refuse("needs --model: the words are in the file of supertags", "file", "input", "column")
    if to != PARTAGE:
        refuse("needs --to partage", "full_parse", "verbosity")


def search_options(options: dict[str, Any]) -> dict[str, Any]:
    """Collect those options of `SEARCH` that are given, under their names in `load_model`."""
    search = {
        "start": _labels(options["start"]),
        "tags_k": options["max_tags"],
        "heads_k": options["max_deps"],
        "beta": options["beta"],
    }
    return {name: value for name, value in search.items() if value}


def refuse(why: str, *names: str) -> None:
    """Fail with this reason if the user has given any of the named options."""
    context = click.get_current_context()
    for parameter in context.command.params:
        source = context.get_parameter_source(parameter.name or "")
        if parameter.name in names and source is not ParameterSource.DEFAULT:
            raise click.UsageError(f"{parameter.get_error_hint(context)} {why}.")


def parse_supertags(
    path: str,
    encoding: str | None,
    to: str,
    out: TextIO,
    rules: str | None,
    complain: Complain,
    **options: Unpack[SupertagsOptions],
) -> Counter[Outcome]:
    """Write the parses of a file of supertags, and count how they were found.

    Nothing is counted for ParTAGe's printout, which says itself where there is no parse.
    """
    require("parse")
    # These load Numba, which is slow to import and may not be installed.
    from ..parsing.astar import BUDGET
    from ..parsing.astar.scores import Pruning
    from ..parsing.partage.candidate_file import CandidateFile
    from ..parsing.partage.printout import Printout

    file = CandidateFile(path, options["notation"], encoding)
    if file.is_doubtful:
        note = "read with ParTAGe's meaning; for treegraft's supertags, give --notation treegraft"
        click.echo(f"{path}: note: {note}", err=True)
    pruning = Pruning(options["max_tags"], options["max_deps"], options["beta"])
    start, budget = _labels(options["start"]), options["budget"] or BUDGET
    outcomes: Counter[Outcome] = Counter()
    if to == PARTAGE:
        full_parse, verbose = options["full_parse"], options["verbosity"] > 0
        out.writelines(Printout(file, complain, pruning, start, budget, full_parse, verbose))
        return outcomes

    def trees() -> Iterator[Sentence]:
        for number, candidates in enumerate(file, 1):
            try:
                found = candidates.costs.parse(pruning, start, budget)
                parse = file.to_parse(found, candidates.words)
            except TreegraftError as error:
                raise FormatError(error.cause, path, candidates.line) from None
            outcomes[parse.outcome] += 1
            parse.sentence.id = str(number)
            wrap(parse.sentence, file.wrapper)
            yield parse.sentence

    sentences = trees()
    if (first := next(sentences, None)) is None:
        raise TreegraftError("no sentence in it", path)
    report(write_at_once(chain([first], sentences), Output(to), out, rules))
    return outcomes


def _labels(values: Iterable[str]) -> list[str]:
    """Split the values of `--start`, each of which may hold several labels."""
    return " ".join(values).split()
