"""`treegraft parse`."""

from collections import Counter
from typing import Any, TextIO

import click

from ..formats.registry import TARGETS
from ..formats.target import Holds
from ..limits import MAX_WORDS
from ..parsing.batch import shared_parsing
from ..parsing.models import Outcome, Parser, load_model, open_model, serves_as, tokeniser_of
from ..parsing.text.reader import Input, SentenceReader
from ..runtime.wording import counted
from .common import Complaints, jobs_option, opened, output_option, recorded_rules_option
from .convert import FORMAT, report
from .parse_supertags import (
    PARTAGE,
    SEARCH,
    check_usage,
    parse_supertags,
    refuse,
    search_options,
    supertags_options,
)
from .sentences import model_option, sentences_argument

beam_option = click.option(
    "--beam",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help="Analyses that the incremental parser keeps after a word."
    "  [default: 100, or 30 with an encoder]",
)


@click.command("parse")
@sentences_argument
@model_option
@click.option(
    "--to",
    type=click.Choice([*FORMAT.choices, PARTAGE], case_sensitive=False),
    help="The format to write.  [default: bracket, or discbracket if the model's branches cross]",
)
@output_option
@click.option(
    "--functions", is_flag=True, help="Supertagger: predict functions and co-indices, too."
)
@click.option(
    "--continuous",
    is_flag=True,
    help="Keep the trees as the grammar derives them, without crossing branches.",
)
@recorded_rules_option
@beam_option
@click.option(
    "--prefixes", is_flag=True, help="Incremental parser: the best prefix tree after each word."
)
@jobs_option
@supertags_options
def command(
    source: Input,
    model: str | None,
    to: str | None,
    output: str | None,
    functions: bool,
    continuous: bool,
    rules: str | None,
    beam: int | None,
    prefixes: bool,
    jobs: int | None,
    supertags: str | None,
    **options: Any,
) -> int:
    """Parse FILE, or standard input: ordinary text, tokenised lines or a table of items.

    Each sentence gets one tree. Without --model, the text is taken to be English. Only --to conllu
    needs rules.
    """
    complain = Complaints()
    check_usage(model, supertags, to or "bracket")
    chosen = None if supertags else open_model(model)
    is_incremental = chosen is not None and serves_as(chosen, "pltag")
    crosses = chosen is not None and chosen.manifest.crossing and not continuous
    to = to or ("discbracket" if crosses else "bracket")
    if supertags or is_incremental:
        refuse("needs a model from `treegraft train supertagger`", "functions")
    if is_incremental:
        refuse("needs --supertags, or a model from `treegraft train supertagger`", *SEARCH)
    else:
        refuse("needs a model from `treegraft train pltag` or `roles`", "beam", "prefixes")
    if prefixes:
        refuse("does not go with --prefixes", "to", "rules")
    if supertags:
        refuse("does not go with --supertags", "jobs")
        with opened(output, [supertags], to if to in TARGETS else None) as out:
            outcomes = parse_supertags(
                supertags, source.encoding, to, out, rules, complain, **options
            )
        if outcomes:
            summarise(outcomes)
        return complain.status
    with opened(output, [source.path], None if prefixes else to) as out:
        if prefixes:
            _write_prefixes(load_model(model, beam=beam), source, out, complain, jobs)
            return complain.status
        if is_incremental:
            parser = load_model(model, beam=beam)
        else:
            parser = _supertagger(model, to, continuous, functions, options)
        reader = SentenceReader(source, tokeniser_of(parser.model), MAX_WORDS, complain)
        parsing = shared_parsing(parser, reader, jobs)
        trees = parsing.write(to, out, rules)
    report(trees)
    summarise(parsing.outcomes)
    return complain.status


def _supertagger(
    model: str | None, to: str, continuous: bool, functions: bool, options: dict[str, Any]
) -> Parser:
    """Load a supertagger's parser. Its branches cross only if the format can hold that."""
    continuous = continuous or Holds.CROSSING not in TARGETS[to].holds
    parser = load_model(
        model, continuous=continuous, functions=functions, **search_options(options)
    )
    if parser.model.manifest.crossing is None and not continuous and TARGETS[to].has_phrases:
        note = "is from an earlier release, so no branches will cross; a new training learns them"
        click.echo(f"{model}: note: {note}", err=True)
    return parser


def _write_prefixes(
    parser: Parser, source: Input, out: TextIO, complain: Complaints, jobs: int | None
) -> None:
    """Write the best prefix tree after each word, and an empty line after each sentence."""
    from ..parsing.incremental.parser import IncrementalParser

    assert isinstance(parser, IncrementalParser), "--prefixes is refused for other models"
    reader = SentenceReader(source, tokeniser_of(parser.model), parser.max_words, complain)
    for _, lines in shared_parsing(parser, reader, jobs).results(parser.prefixes):
        print(*lines or (), "", sep="\n", file=out, flush=True)


def summarise(outcomes: Counter[Outcome]) -> None:
    """Say how many sentences were parsed, and how many of them only with difficulty."""
    click.echo(
        f"Parsed {counted(outcomes.total(), 'sentence')}: {outcomes[Outcome.WIDENED]:,} with"
        f" widened candidates, {outcomes[Outcome.FRAGMENTS]:,} joined from fragments.",
        err=True,
    )
