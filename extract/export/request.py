"""What an export is asked to do, and its access to the output folder."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from ..errors import TreegraftError
from ..jobs.sources import derivation_stream
from ..store import names
from ..store.derivations import Blocks
from ..store.folder import Destination, replacing_together
from ..store.lookup import Folder
from ..store.manifests import OUTPUT_FORMAT, ExportManifest, RecordedOptions
from ..store.stats import Stats, load_stats
from ..tag import Derivation
from .vocabulary import Vocabulary

Result = TypeVar("Result")

#: The options of an extraction that its supertags depend on.
_GRAMMAR_OPTIONS = ("deep", "style", "traces", "functions", "rules", "compounds")


@dataclass(frozen=True)
class ExportRequest:
    """The arguments of one export. None stands for an option that was not given.

    It is small, so that it can be sent to a worker. Making one checks that the folders are output
    folders, and that they go together.
    """

    folder: Path
    lexicon: Path | None = None  #: Another output folder, whose words and supertags are known.
    cutoff: int | None = None  #: A word that is seen fewer times than this is unknown.
    part: str | None = None  #: Whether the sentences are for "train", "dev" or "test".
    jobs: int | None = None
    min_count: int | None = None  #: A supertag that is seen fewer times than this is dropped.
    rows: int | None = None  #: How many rows a table of the most frequent items has.
    horizontal: int | None = None  #: The Markov order of binarisation among sisters.
    vertical: int | None = None  #: The Markov order among a phrase and its ancestors.

    def __post_init__(self) -> None:
        ours = self.stats.signature
        if self.lexicon is None:
            return
        theirs = load_stats(self.lexicon).signature
        for name in _GRAMMAR_OPTIONS:
            here, there = getattr(ours.options, name), getattr(theirs.options, name)
            # Rules are compared by their content, whatever their files are called.
            agree = ours.rules_sha256 == theirs.rules_sha256 if name == "rules" else here == there
            if not agree:
                how = f"{there} there, {here} here" if here != there else "they have changed"
                why = f"differs from {self.folder} in --{name} ({how}); extract both alike"
                raise TreegraftError(why, str(self.lexicon))

    @cached_property
    def stats(self) -> Stats:
        """The manifest of the folder that is exported."""
        return load_stats(self.folder)

    @property
    def extracted_with(self) -> RecordedOptions:
        """The options with which that folder was made: style, traces, split and so on."""
        return self.stats.signature.options

    @property
    def training(self) -> Path:
        """The folder that says which words and supertags are known."""
        return self.lexicon or self.folder

    @property
    def inputs(self) -> list[str]:
        """The files that an export must not replace."""
        folders = {self.folder, self.training}
        return [str(folder / name) for folder in folders for name in load_stats(folder).files]

    def vocabulary(self, default_cutoff: int = 1) -> Vocabulary:
        """Give the lexicon of the training folder. Each process reads it only once."""
        folder = self.training.resolve()
        cutoff, min_count = self.cutoff or default_cutoff, self.min_count or 1
        return _vocabulary(folder, cutoff, min_count, (folder / names.LEXICON).stat().st_mtime_ns)

    def keeps(self, supertag: str) -> bool:
        """Tell whether a supertag occurs `min_count` times in the training folder, if it must."""
        return self.min_count is None or self.supertag_counts.get(supertag, 0) >= self.min_count

    @cached_property
    def supertag_counts(self) -> dict[str, int]:
        """How often each supertag occurs in the training folder."""
        return {text: row.times for text, row in Folder(self.training).supertags.items()}

    def map_chunks(self, work: Callable[[Iterator[Derivation]], Result]) -> Iterator[Result]:
        """Yield the result of `work` for each run of sentences, in order.

        `work` may run in another process, so it must be a function of a module, or a `partial` of
        one. A faulty derivation stops the export, with its file and line.
        """
        return derivation_stream(Blocks(self.folder.resolve())).map_strictly(work, self.jobs)

    @contextmanager
    def replacing_folders(
        self, files: Mapping[Path, Collection[str]], manifest: str
    ) -> Iterator[list[Path]]:
        """Yield an empty folder to write into, for each folder with the names of its `files`.

        On success all the files move to their places. Each folder also gets a manifest under the
        name `manifest`, by which a later export knows that it may replace them.
        """
        destinations = [
            Destination(folder, [*own, manifest], manifest) for folder, own in files.items()
        ]
        with replacing_together(destinations, self.inputs) as stagings:
            yield stagings
            for destination, staging in zip(destinations, stagings, strict=True):
                content = ExportManifest(OUTPUT_FORMAT, self.stats.signature, [*destination.names])
                content.write(staging / manifest)


@lru_cache(maxsize=1)
def _vocabulary(folder: Path, cutoff: int, min_count: int, modified: int) -> Vocabulary:
    """Read a lexicon. `modified` is part of the cache's key, so that a new file is read anew."""
    return Vocabulary(Folder(folder), cutoff, min_count)
