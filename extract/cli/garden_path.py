"""`treegraft garden-path`."""

from math import isfinite

import click

from ..parsing.incremental.parser import load
from ..parsing.models import open_model
from ..parsing.text.reader import Input
from ..reading.garden.account import JURAFSKYS_RATIO, Referee
from ..reading.garden.frames import PASSIVE
from ..reading.garden.on_pcfg import ChartReferee
from ..reading.garden.on_pltag import WIDTH, BeamReferee
from ..reading.garden.stimuli import Stimuli
from ..reading.garden.writing import write_ratios, write_rivals
from .common import Complaints, opened, output_option
from .sentences import model_option, sentences_argument


@click.command("garden-path")
@sentences_argument
@model_option
@click.option(
    "--beam",
    type=click.IntRange(1),
    metavar="N",
    help=f"The most analyses that MODEL keeps.  [default: {WIDTH}]",
)
@click.option("--pcfg", metavar="FILE", help="A grammar in NLTK's notation.")
@click.option("--frames", metavar="FILE", help="A table of P(frame | verb), for the PCFG.")
@click.option(
    "--passive",
    metavar="TAG",
    multiple=True,
    help=f"Of passive participles; may be repeated.  [default: {', '.join(PASSIVE)}]",
)
@click.option(
    "--critical",
    metavar="NAME",
    help="Of a table: the column with each sentence's critical word, or its number from 1.",
)
@click.option(
    "--ratio",
    metavar="R",
    type=float,
    help=f"Flag a winner that is behind by more than R to 1.  [default: {JURAFSKYS_RATIO} before a"
    f" critical word or with --pcfg, else {BeamReferee.ratio}]",
)
@click.option(
    "--show",
    type=click.IntRange(1, 100),
    metavar="N",
    help="Instead of the table, list the N best analyses after each word.",
)
@output_option
def command(
    source: Input,
    model: str | None,
    beam: int | None,
    pcfg: str | None,
    frames: str | None,
    passive: tuple[str, ...],
    critical: str | None,
    ratio: float | None,
    show: int | None,
    output: str | None,
) -> int:
    """Follow the competing analyses of each sentence, after Jurafsky (1996).

    FILE, or standard input, has ordinary text or tokenised lines, or is a table of items, whose
    columns are kept. The TSV gives after each word the ratio between the best analysis and the one
    that finally wins. Marks in a sentence say which parse should win, and where that is decided:

    \b
        [NP The horse walked/VBN past the barn] *fell*.
    """
    if ratio is not None and not (isfinite(ratio) and ratio >= 1):
        raise click.BadParameter("must be at least 1.", param_hint="--ratio")
    if model and pcfg:
        raise click.UsageError("Give either --model or --pcfg.")
    if beam and pcfg:
        raise click.UsageError("--beam is not for --pcfg, whose search is exact.")
    if frames and not pcfg:
        raise click.UsageError("--frames needs --pcfg.")
    if passive and not frames:
        raise click.UsageError("--passive needs --frames.")
    complain = Complaints()
    with opened(output, filter(None, [source.path, pcfg, frames])) as out:
        referee: Referee
        if pcfg:
            referee = ChartReferee.from_files(pcfg, frames, passive)
        else:
            referee = BeamReferee(load(open_model(model, "pltag")), beam or WIDTH)
        stimuli = Stimuli(source, referee, complain, critical)
        if show:
            sentences = write_rivals(referee, stimuli, out, ratio, leaders=show)
        else:
            sentences = write_ratios(referee, stimuli, out, ratio)
    click.echo(
        f"Sentences: {sentences.total:,}. Garden paths: {sentences.garden_paths:,}."
        f" Without a parse: {sentences.without_parse:,}.",
        err=True,
    )
    return complain.status
