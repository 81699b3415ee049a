"""The options of all commands that read sentences to parse."""

from functools import wraps

import click

from ..formats.files import STDIN
from ..parsing.text.reader import Input
from ..parsing.text.tokens import AUTO, INPUTS
from .common import Command

#: The command receives None if no model is named, for which `open_model` gives the bundled one.
model_option = click.option(
    "--model",
    metavar="MODEL",
    help="A folder from `treegraft train`.  [default: the bundled English model]",
)
frequencies_option = click.option(
    "--frequencies",
    metavar="FILE",
    help="A list of words with their counts, by which to price the words that MODEL does not know.",
)


def sentences_argument(command: Command) -> Command:
    """Add the argument FILE and the options for reading it. The command gets them as `source`."""

    @click.argument("file", default=STDIN)
    @click.option(
        "--input",
        type=click.Choice(INPUTS),
        default=AUTO,
        help="Take each line as one sentence: words between spaces, word/TAG, or ordinary text."
        "  [default: auto, which tells them apart and splits ordinary text into sentences]",
    )
    @click.option(
        "--column",
        metavar="NAME",
        help="In a table, the column with the sentences.  [default: sentence]",
    )
    @click.option(
        "--encoding",
        metavar="NAME",
        help="The encoding of FILE.  [default: found from its content]",
    )
    @wraps(command)
    def with_source(
        file: str, input: str, column: str | None, encoding: str | None, **options: object
    ) -> object:
        return command(source=Input(file, input, encoding, column), **options)

    return with_source
