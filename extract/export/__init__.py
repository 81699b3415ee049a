r"""`treegraft export`: write an output folder in the formats of other programs.

Each client program has a module or a subpackage here, and a line in `EXPORTS`. They share:

- `request`, which says what the user asked for, and gives access to the output folder;
- `vocabulary`, which knows the words of a training corpus and what stands in for the others;
- `spelling`, which names characters that a client cannot read.

`partage_labels` only holds a name that the manual shows. ParTAGe's notation has its own package,
`parsing.partage`.

To add an export, write a module with a function `write`, which returns the notes that the user
should see. This `lengths.py` writes the length of each sentence:

    from collections.abc import Iterator
    from typing import TextIO

    from ..tag import Derivation
    from .request import ExportRequest

    def write(request: ExportRequest, file: TextIO) -> list[str]:
        file.writelines(request.map_chunks(_lines))
        return []

    def _lines(derivations: Iterator[Derivation]) -> str:  # This may run in another process.
        return "".join(f"{each.id}\t{len(each.words)}\n" for each in derivations)

Then add `"lengths": Exporter("The length of each sentence."),` to `EXPORTS`. The command offers it
as `--to lengths`, and replaces the file only if `write` succeeds. An export with several files sets
`is_folder`, gets the folder's path in the place of `file`, and uses `request.replacing_folders`.
"""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple, TextIO

from ..errors import TreegraftError
from ..runtime.wording import counted
from ..store.lookup import Folder
from .request import ExportRequest

__all__ = ["EXPORTS", "ExportRequest", "Exporter", "write_export"]


class Exporter(NamedTuple):
    """What the command must know about an export before its module is imported."""

    summary: str  #: Its line in the command's help.
    options: tuple[str, ...] = ()  #: The optional fields of `ExportRequest` that it heeds.
    is_folder: bool = False


_OF_A_LEXICON = ("lexicon", "cutoff", "min_count")

#: Each key is a value of `--to`, and the name of the module that writes that format.
EXPORTS = {
    "partage": Exporter("Input of the ParTAGe parser.", _OF_A_LEXICON),
    "pltag": Exporter("Files of the Java PLTAG parser.", _OF_A_LEXICON, is_folder=True),
    "tulipac": Exporter("A grammar and sentences for Alto.", _OF_A_LEXICON, is_folder=True),
    "kasai": Exporter(
        "Parallel files of Kasai's models.", (*_OF_A_LEXICON, "part"), is_folder=True
    ),
    "ccg": Exporter("CCG derivations and lexicons; needs --deep.", is_folder=True),
    "jsonl": Exporter("A line of JSON for each sentence.", _OF_A_LEXICON),
    "pcfg": Exporter("A treebank PCFG for NLTK.", ("lexicon", "cutoff")),
    "lcfrs": Exporter(
        "A probabilistic LCFRS for disco-dop.",
        ("lexicon", "cutoff", "horizontal", "vertical"),
        is_folder=True,
    ),
    "frames": Exporter("P(frame | verb), as a table.", ("cutoff", "min_count")),
    "xlsx": Exporter("The tables, as a workbook.", ("min_count",)),
    "latex": Exporter("The statistics, as tables for a paper.", ("min_count", "rows")),
}


def write_export(name: str, request: ExportRequest, destination: TextIO | Path) -> list[str]:
    """Run an export, and return its notes. Only the module that is needed is imported."""
    notes = [_what_is_dropped(request)] if request.min_count else []
    return [*notes, *import_module(f".{name}", __name__).write(request, destination)]


def _what_is_dropped(request: ExportRequest) -> str:
    """Say what `--min-count` costs in the exported folder, and refuse to drop every supertag."""
    if not any(map(request.keeps, request.supertag_counts)):
        most = max(request.supertag_counts.values(), default=0)
        why = f"--min-count would drop every supertag: the highest count is {most:,}"
        raise TreegraftError(why, str(request.training))
    supertags = Folder(request.folder).supertags
    dropped = [row.times for text, row in supertags.items() if not request.keeps(text)]
    return (
        f"--min-count drops {len(dropped):,} of {counted(len(supertags), 'supertag')}, "
        f"with {sum(dropped):,} of {counted(request.stats.words, 'word')}."
    )
