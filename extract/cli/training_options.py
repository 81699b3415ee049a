"""The options of the commands that train a network on a pretrained encoder."""

import click

from ..store.model_folder import FineTune
from .common import Command


def _layers(context: click.Context, option: click.Parameter, value: str | None) -> FineTune | None:
    """Read the value of --fine-tune."""
    if value is None:
        return None
    if value.lower() == "all":
        return "all"
    if not (value.isdecimal() and int(value) > 0):
        raise click.BadParameter(f"{value!r} is neither `all` nor a number of layers from 1 up.")
    return int(value)


_OPTIONS = {
    "dev": click.option(
        "--dev", metavar="DIR", help="Held-out derivations, to score each epoch on."
    ),
    "fine_tune": click.option(
        "--fine-tune",
        is_flag=False,
        flag_value="all",
        callback=_layers,
        metavar="[N|all]",
        help="Train the encoder too: its top N layers, or all. That takes much longer.",
    ),
    "epochs": click.option(
        "--epochs",
        metavar="N",
        type=click.IntRange(1),
        help="How often to go through the treebank.  [default: by its size]",
    ),
    "seed": click.option(
        "--seed",
        metavar="N",
        type=click.IntRange(0, 2**32 - 1),
        default=0,
        help="It fixes the first weights and the order of the sentences.  [default: 0]",
    ),
    "cache": click.option(
        "--cache",
        metavar="FOLDER",
        help="Keep the encoder's features here, for later runs."
        "  [default: beside MODEL, until done]",
    ),
}
NETWORK_OPTIONS = tuple(_OPTIONS)

causal_encoder_option = click.option(
    "--encoder",
    metavar="NAME|FOLDER",
    help="A causal language model, on Hugging Face or local. The options below need it.",
)


def network_options(command: Command) -> Command:
    """Add the `NETWORK_OPTIONS` to a command."""
    for option in reversed(_OPTIONS.values()):
        command = option(command)
    return command


def tell(line: str) -> None:
    """Report the progress of training."""
    click.echo(line, err=True)
