"""`treegraft roles`."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import click

from ..evalb import Counts
from ..formats.files import STDIN
from ..parsing.extras import require
from ..parsing.models import open_model, tokeniser_of
from ..parsing.roles.annotated import read_annotated
from ..parsing.roles.parser import RoleParser, load
from ..parsing.roles.scores import RoleScores
from ..parsing.roles.triples import Roles, gold_roles
from ..parsing.text.reader import Input, SentenceReader
from ..parsing.text.tokens import Tokens
from ..reading.role_tables import write_roles
from ..reading.sheets import MISSING
from ..runtime.workers import in_order
from ..store import names
from .common import Complaints, jobs_option, opened, output_option
from .parse import beam_option
from .parse_supertags import refuse
from .sentences import sentences_argument

Row = Sequence[object]


@click.command("roles")
@sentences_argument
@click.option("--model", required=True, metavar="MODEL", help="From `treegraft train roles`.")
@click.option(
    "--incremental", is_flag=True, help="The triples after every word, incomplete ones too."
)
@click.option(
    "--score",
    metavar="DIR",
    help="Instead of FILE: label the sentences of an extraction, and score that against its roles.",
)
@click.option(
    "--plot", metavar="FILE", help="With --score: draw UPS and CISS as SVG (extra `plot`)."
)
@beam_option
@jobs_option
@output_option
def command(
    source: Input,
    model: str,
    incremental: bool,
    score: str | None,
    plot: str | None,
    beam: int | None,
    jobs: int | None,
    output: str | None,
) -> int:
    """Write the semantic roles in FILE, or standard input, as a TSV.

    FILE has ordinary text or tokenised lines, or is a table of items, whose columns are kept. Each
    row of the result is a role, with the head words of argument and predicate.
    """
    if not score:
        refuse("needs --score", "plot")
    elif source.path != STDIN or source.kind == "text":
        raise click.UsageError("--score takes its words from DIR, and no FILE or --input text.")
    elif plot and Path(plot).resolve() == Path(output or "-").resolve():
        raise click.UsageError("--plot needs a file of its own.")
    else:
        refuse("does not go with --score", "incremental", "encoding", "column")
    if plot:
        require("plot")
    chosen = open_model(model, "roles")
    complain, path = Complaints(), str(Path(score, names.DERIVATIONS)) if score else source.path
    with ExitStack() as stack:
        out = stack.enter_context(opened(output, [path]))
        picture = plot and stack.enter_context(opened(plot, [path]))
        parser = load(chosen, beam)
        if score:
            scores = _score(parser, score, source.kind == "tagged", jobs)
            csv.writer(out, delimiter="\t", lineterminator="\n").writerows(_score_rows(scores))
            if picture:
                from ..parsing.roles.plot import write_plot

                write_plot(scores, picture)
        else:
            reader = SentenceReader(source, tokeniser_of(chosen), parser.max_words, complain)
            write_roles(parser, reader, out, incremental, jobs)
    return complain.status


def _score(parser: RoleParser, treebank: str, is_tagged: bool, jobs: int | None) -> RoleScores:
    """Label the sentences of an output folder, and compare the result with their own roles."""
    golds, scores = [sentence.derivation for sentence in read_annotated(treebank)], RoleScores()
    sentences = (Tokens(gold.words, gold.tags if is_tagged else None) for gold in golds)
    for gold, found in zip(golds, in_order(partial(_label, parser), sentences, jobs), strict=True):
        scores.add(gold_roles(gold), *found)
    return scores


def _label(parser: RoleParser, tokens: Tokens) -> tuple[list[Roles], Roles]:
    """Give the roles after each word of the first attempt, and those at the end of the last."""
    first, last = parser.labelled_attempts(tokens)
    return first.prefixes, last.final


def _score_rows(scores: RoleScores) -> Iterator[Row]:
    yield "measure", "position", "sentences", "precision", "recall", "f"
    rows: list[tuple[Row, Counts]] = [(("labelled", MISSING, len(scores.sentences)), scores.total)]
    for name, series in ("UPS", scores.ups), ("CISS", scores.ciss):
        rows += [((name, i + 1, scores.sizes[i]), counts) for i, counts in enumerate(series)]
    for start, counts in rows:
        figures = counts.precision, counts.recall, counts.f_measure
        yield *start, *(f"{f:.2f}" if counts.gold or counts.test else MISSING for f in figures)
