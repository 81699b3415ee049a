"""`treegraft train supertagger`."""

from typing import Any

import click

from ..parsing.extras import require
from .training_options import network_options, tell


@click.command("supertagger")
@click.argument("treebank", metavar="DIR")
@click.option("--out", required=True, metavar="MODEL", help="The folder to write.")
@click.option(
    "--encoder",
    metavar="NAME|FOLDER",
    help="A model of BERT's family, on Hugging Face or in a folder."
    "  [default: one for the treebank's language]",
)
@click.option(
    "--int8/--no-int8",
    default=True,
    help="Round the encoder to bytes and keep it in MODEL, for fast parsing.  [default: int8]",
)
@network_options
def command(treebank: str, out: str, **options: Any) -> None:
    """Train a supertagger on the derivations in DIR.

    It runs on a GPU if there is one. If it is interrupted, the same command resumes it.
    """
    require("neural")
    from ..parsing.neural.training import train

    train(treebank, out, tell=tell, **options)
