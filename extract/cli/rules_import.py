"""`treegraft rules import`."""

import click

from ..annotate.head_table import as_rule_file, read_head_table
from ..formats import Corpus, ReadOptions
from ..formats.files import read_text
from ..jobs.labels import count_labels
from .common import Complaints, opened, output_option, reading_options


@click.command("import")
@click.argument("table")
@click.argument("paths", metavar="[PATH...]", nargs=-1)
@reading_options
@output_option
def command(table: str, paths: tuple[str, ...], reading: ReadOptions, output: str | None) -> int:
    """Turn a head table in disco-dop's format into a rule file.

    TABLE ignores letter case, and a rule file does not. With PATH, a treebank file or a folder of
    them, each label is spelled as that treebank spells it.

    \b
    Example:
      treegraft rules import negra.headrules tiger.xml -o my.toml
    """
    heads = read_head_table(read_text(table), table)
    complain, corpus = Complaints(), Corpus(paths, reading)
    inputs = [table, *(file.path for file in corpus.files)]
    with opened(output, inputs, is_rule_file=True) as file:
        known: set[str] = set()
        if paths:
            labels = count_labels(corpus, complain)
            known = {*labels.categories.counts, *labels.tags.counts}
        file.write(as_rule_file(heads, known))
    if not paths:
        advice = "if the treebank mixes cases, as in VPinf, name it after the table"
        click.echo(
            f"Each label stands as given, in capitals and in lower case; {advice}.", err=True
        )
    return complain.status
