"""`treegraft train pltag`."""

from typing import Any

import click

from ..parsing.extras import require
from ..parsing.incremental.training import train_model
from .parse_supertags import refuse
from .training_options import NETWORK_OPTIONS, causal_encoder_option, network_options, tell


@click.command("pltag")
@click.argument("treebank", metavar="DIR")
@click.option("--out", required=True, metavar="MODEL", help="The folder to write.")
@causal_encoder_option
@network_options
def command(treebank: str, out: str, encoder: str | None, **options: Any) -> None:
    """Train the incremental parser on the derivations in DIR.

    By default it counts their events, which takes seconds. With --encoder, such as
    openai-community/gpt2, it trains a network, which takes minutes and is far more accurate.
    """
    if encoder:
        require("neural")
        from ..parsing.causal import training

        sentences = training.train_model(treebank, out, encoder, tell=tell, **options)
    else:
        refuse("needs --encoder", *NETWORK_OPTIONS)
        sentences = train_model(treebank, out)
    click.echo(f"Trained on {sentences:,} sentences. Written to {out}")
