"""`treegraft serve` offers a page on which to parse sentences."""

import click

from ..parsing.models import load_model
from ..serve import Server


@click.command("serve")
@click.argument("models", metavar="[MODEL]...", nargs=-1)
@click.option(
    "--model",
    metavar="MODEL",
    multiple=True,
    help="A folder from `treegraft train`. Repeat it to offer several.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8000,
    help="0 picks a free one.  [default: 8000]",
)
def command(models: tuple[str, ...], model: tuple[str, ...], port: int) -> None:
    """Parse sentences in a browser, on a page that only this computer can reach.

    It prints the page's address, and runs until Ctrl-C. Without a MODEL, it offers the bundled
    English one.
    """
    parsers = [load_model(folder) for folder in dict.fromkeys([*model, *models])]
    with Server(parsers or [load_model()], port) as server:
        click.echo(f"Serving on {server.url} (Ctrl-C ends it)")
        server.serve_forever()
