"""`treegraft convert`."""

import click

from ..formats import Corpus
from ..formats.record import dialect_note
from ..formats.writing import TARGETS, TreeFile
from ..jobs.convert import convert
from ..jobs.writing import Output
from ..runtime.wording import counted
from .common import Complaints, corpus_argument, jobs_option, opened, output_option, rules_option

FORMAT = click.Choice(TARGETS, case_sensitive=False)
features_option = click.option(
    "--features",
    is_flag=True,
    help="In the bracket formats, write lemmas and morphology too: (NC##lem=chat## chats).",
)


@click.command("convert")
@corpus_argument
@click.option(
    "--to",
    required=True,
    type=FORMAT,
    help="The format to write. conllu has dependencies, which the head rules find.",
)
@output_option
@click.option(
    "--strip-traces",
    "--no-traces",
    is_flag=True,
    help="Remove empty elements, the phrases that hold nothing else, and indices.",
)
@click.option(
    "--strip-functions",
    "--no-functions",
    is_flag=True,
    help="Remove function tags and edge labels: NP-SBJ becomes NP.",
)
@features_option
@rules_option
@jobs_option
def command(
    corpus: Corpus,
    to: str,
    output: str | None,
    strip_traces: bool,
    strip_functions: bool,
    features: bool,
    rules: str | None,
    jobs: int | None,
) -> int:
    """Write a treebank in another format.

    PATH is a treebank file or a folder of them, or - for standard input. Whatever the new format
    cannot hold is counted on standard error. The formats bracket and ftbxml cannot hold crossing
    branches, so the head rules make such trees continuous first.

    \b
    Example:
      treegraft convert tiger.xml --to export -o tiger.export
    """
    how = Output(to, traces=not strip_traces, functions=not strip_functions, features=features)
    complain = Complaints()
    with opened(output, (file.path for file in corpus.files)) as file:
        trees = convert(corpus, how, file, complain, rules, jobs)
    if note := dialect_note(corpus.sources):
        click.echo(f"treegraft: note: {note}", err=True)
    report(trees)
    return complain.status


def report(trees: TreeFile) -> None:
    """Say what the format could not take as it was, if anything."""
    if trees.losses:
        sentences = counted(trees.written, "sentence")
        lines = [f"  {what}: {count:,}" for what, count in sorted(trees.losses.items())]
        click.echo("\n".join([f"Wrote {sentences} as {trees.target.name}.", *lines]), err=True)
