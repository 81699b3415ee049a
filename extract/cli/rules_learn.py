"""`treegraft rules learn`."""

from collections.abc import Mapping

import click

from ..errors import TreegraftError
from ..evalb.gold import GoldDependencies
from ..formats import Corpus
from ..jobs.sources import corpus_stream
from ..jobs.streaming import LONG_SAMPLE
from ..learning import learn_rules
from .common import corpus_argument, dialect_option, opened, output_option


@click.command("learn")
@corpus_argument
@click.option(
    "--dependencies",
    metavar="FILE",
    help="Learn the heads from dependencies for the same sentences, in CoNLL-U.",
)
@dialect_option()
@output_option
def command(
    corpus: Corpus, dependencies: str | None, dialect: Mapping[str, str], output: str | None
) -> None:
    """Learn a rule file from a treebank, whatever its labels are called.

    PATH is a treebank file or a folder of them, or - for standard input. The rules are learned from
    its first 100,000 words or so. Each comes with its evidence, its count and an example.

    \b
    Example:
      treegraft rules learn floresta.ptb -o floresta.toml
    """
    teacher = GoldDependencies(dependencies, corpus.options.encoding) if dependencies else None
    corpus.dialect = dialect
    stream = corpus_stream(corpus)
    if not any(stream.sample(LONG_SAMPLE)):
        raise TreegraftError("no sound sentence in it to learn from", stream.name)
    inputs = [*(file.path for file in corpus.files), dependencies or ""]
    with opened(output, inputs, is_rule_file=True) as file:
        file.write(learn_rules(stream.sample(LONG_SAMPLE), teacher, dialect))
