"""`treegraft train roles`."""

from typing import Any

import click

from ..parsing.extras import require
from .common import jobs_option
from .parse_supertags import refuse
from .training_options import NETWORK_OPTIONS, causal_encoder_option, network_options, tell


@click.command("roles")
@click.argument("treebank", metavar="DIR")
@click.option("--out", required=True, metavar="MODEL", help="The folder to write.")
@click.option(
    "--folds",
    type=click.IntRange(2, 100),
    default=5,
    metavar="N",
    help="Parts of DIR, each parsed for the reranker by a model of the rest.  [default: 5]",
)
@click.option(
    "--no-reranker", is_flag=True, help="Leave it untrained, which saves most of the time."
)
@jobs_option
@causal_encoder_option
@network_options
def command(
    treebank: str,
    out: str,
    folds: int,
    no_reranker: bool,
    jobs: int | None,
    encoder: str | None,
    **options: Any,
) -> None:
    """Train the incremental parser, the role classifiers and the reranker.

    DIR is from `treegraft extract --traces --propbank FILE`. With --encoder, the parser is a
    network and there is no reranker.
    """
    require("neural" if encoder else "parse")
    from ..parsing.roles.training import train_model, train_on_encoder

    if encoder:
        refuse("does not go with --encoder", "folds", "jobs")
        sentences, predicates = train_on_encoder(treebank, out, encoder, tell=tell, **options)
    else:
        refuse("needs --encoder", *NETWORK_OPTIONS)
        sentences, predicates = train_model(treebank, out, 0 if no_reranker else folds, jobs)
    click.echo(
        f"Trained on {sentences:,} sentences with {predicates:,} predicates. Written to {out}"
    )
