"""The command `treegraft export`, which offers every format in `export.EXPORTS`."""

from pathlib import Path
from typing import Any

import click

from ..export import EXPORTS, ExportRequest, write_export
from .common import force_option, jobs_option, opened

_FOLDER = click.Path(path_type=Path)
_FORMATS = "\n".join(f"{name:8} {exporter.summary}" for name, exporter in EXPORTS.items())
_FOLDERS = ", ".join(name for name, exporter in EXPORTS.items() if exporter.is_folder)


@click.command("export", epilog=f"\b\nFormats:\n{_FORMATS}")
@click.argument("folder", metavar="DIR", type=_FOLDER)
@click.option("--to", type=click.Choice(list(EXPORTS)), metavar="FORMAT", required=True)
@click.option("--out", metavar="PATH", required=True, help=f"A file, or a folder ({_FOLDERS}).")
@force_option
@click.option(
    "--lexicon",
    metavar="TRAIN_DIR",
    type=_FOLDER,
    help="Take the known words and supertags from this folder.  [default: DIR]",
)
@click.option(
    "--cutoff",
    metavar="N",
    type=click.IntRange(1),
    help="A word seen fewer than N times is unknown.  [default: by the format]",
)
@click.option(
    "--min-count",
    metavar="N",
    type=click.IntRange(1),
    help="Drop the supertags that are seen fewer than N times.  [default: keep all]",
)
@click.option(
    "--rows",
    metavar="N",
    type=click.IntRange(1),
    help="For latex: how many of the most frequent items each table lists.  [default: 15]",
)
@click.option(
    "--part",
    type=click.Choice(["train", "dev", "test"]),
    help="For kasai.  [default: by the extraction's --split]",
)
@click.option(
    "--horizontal",
    metavar="N",
    type=click.IntRange(0),
    help="For lcfrs: how many children a piece of a binarised phrase remembers.  [default: 1]",
)
@click.option(
    "--vertical",
    metavar="N",
    type=click.IntRange(1),
    help="For lcfrs: with 2 a phrase's symbol names its parent too, and so on.  [default: 1]",
)
@jobs_option
def command(folder: Path, to: str, out: str, jobs: int | None, **given: Any) -> int:
    """Write what `treegraft extract` put into DIR in the format of another program."""
    exporter = EXPORTS[to]
    for name, value in given.items():
        if value is not None and name not in exporter.options:
            users = ", ".join(other for other in EXPORTS if name in EXPORTS[other].options)
            option = name.replace("_", "-")
            raise click.UsageError(f"--to {to} has no use for --{option}, which is for {users}.")
    request = ExportRequest(folder, jobs=jobs, **given)
    if exporter.is_folder:
        notes = write_export(to, request, Path(out))
    else:
        with opened(out, request.inputs) as file:
            notes = write_export(to, request, file)
    for note in notes:
        click.echo(note, err=True)
    return 0
