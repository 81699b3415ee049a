"""`treegraft surprisal`."""

import click

from ..formats import Corpus, ReadOptions
from ..formats.files import STDIN
from ..parsing.incremental.parser import load
from ..parsing.models import open_model, tokeniser_of
from ..parsing.text.reader import Input, SentenceReader
from ..parsing.text.word_table import WordColumns, read_word_table
from ..reading.regions import write_word_difficulties
from ..reading.sheets import TextSheet
from ..reading.surprisal import write_difficulties
from .common import Complaints, jobs_option, opened, output_option, rules_option
from .parse import beam_option
from .parse_supertags import refuse
from .sentences import frequencies_option, model_option, sentences_argument


@click.command("surprisal")
@sentences_argument
@click.option(
    "--words", metavar="COLUMN", help="FILE has a word or a region on each row, in this column."
)
@click.option(
    "--group",
    metavar="COLUMN",
    multiple=True,
    help="With --words: the rows of one text agree in this column. May be repeated.",
)
@click.option(
    "--order",
    metavar="COLUMN",
    multiple=True,
    help="With --words: the position of each row in its text, or `file`. May be repeated."
    "  [default: a column such as `position` or `zone`, or else the order of the rows]",
)
@click.option("--bits", is_flag=True, help="Give information in bits, not in nats.")
@click.option(
    "--trees", metavar="FILE", help="Measure the structure of these trees, and not parse."
)
@rules_option
@model_option
@frequencies_option
@beam_option
@jobs_option
@output_option
def command(
    source: Input,
    words: str | None,
    group: tuple[str, ...],
    order: tuple[str, ...],
    bits: bool,
    trees: str | None,
    rules: str | None,
    model: str | None,
    frequencies: str | None,
    beam: int | None,
    jobs: int | None,
    output: str | None,
) -> int:
    """Write each word's surprisal, memory costs and other measures of difficulty, as a TSV.

    FILE, or standard input, has ordinary text, tokenised lines or a table of items, and each token
    gets a row. With --words, FILE is a table of reading times, and each of its rows gets the
    measures of its own word or region.
    """
    _check_usage(source, words, trees)
    complain = Complaints()
    columns = None if words is None else WordColumns(words, group, order)
    treebank = Corpus([trees], ReadOptions(source.encoding)) if trees else None
    with opened(output, filter(None, [source.path, trees, frequencies])) as out:
        is_csv = columns and output and output.lower().endswith(".csv")
        sheet = TextSheet(out, "," if is_csv else "\t")
        table = columns and read_word_table(source, columns, complain)
        if treebank:
            from ..reading.gold_trees import measured_trees, write_structure

            write_structure(measured_trees(treebank, complain, rules, jobs), table, sheet, complain)
            return complain.status
        parser = load(open_model(model, "pltag", frequencies), beam)
        if table:
            counts = write_word_difficulties(parser, table, sheet, complain, jobs, bits)
        else:
            reader = SentenceReader(source, tokeniser_of(parser.model), parser.max_words, complain)
            counts = write_difficulties(parser, reader, sheet, jobs, bits)
    click.echo(counts, err=True)
    return complain.status


def _check_usage(source: Input, words: str | None, trees: str | None) -> None:
    if words is None:
        refuse("needs --words", "group", "order")
    else:
        refuse("is for whole sentences, and does not go with --words", "column")
    if not trees:
        refuse("needs --trees", "rules")
        return
    refuse("does not go with --trees", "model", "frequencies", "beam", "bits", "input", "column")
    if words is None and source.path != STDIN:
        raise click.UsageError("With --trees, FILE must be a table of words, and needs --words.")
