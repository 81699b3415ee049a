"""A model folder: its manifest, model.json, and the files with what the model has learnt."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from msgspec import Struct, ValidationError

from ..errors import TreegraftError
from ..runtime.caches import Memo
from ..runtime.workers import collector_paused
from . import names
from .folder import complete_move, replacing
from .manifests import (
    RuleText,
    Signature,
    not_written_by,
    read_json,
    read_json_if_sound,
    too_new,
    write_json,
)

#: The versions of a model folder's format. A model gets the first one that can describe it, so that
#: as many releases as possible open it. In the second, the encoder is not the one that it names.
FIRST_FORMAT, FINE_TUNED_FORMAT = 1, 2
#: The latest version. Add one with any change that a reader must know about.
MODEL_FORMAT = FINE_TUNED_FORMAT

#: How many of an encoder's top layers are trained with the network.
FineTune = int | Literal["all"]

T = TypeVar("T")


class TrainingOptions(Struct, omit_defaults=True):
    """The options of `treegraft train` that shape a model. Each kind of model sets its own."""

    encoder: str | None = None
    epochs: int | None = None
    seed: int | None = None
    folds: int | None = None
    fine_tune: FineTune | None = None


class ModelSignature(Struct):
    """All that a model depends on."""

    treegraft: str  #: This is the version of the program.
    options: TrainingOptions
    treebank: Signature  #: This is the signature of the output folder that it was trained on.


class SavedTokeniser(Struct):
    """How the training treebank cuts and spells words; see `Tokeniser` for the fields."""

    whole: list[str]
    endings: list[str]
    spellings: dict[str, str]


class ModelManifest(Struct, kw_only=True, omit_defaults=True):
    """The content of model.json."""

    format_version: int
    kind: str
    signature: ModelSignature
    files: list[str]
    wrapper: str | None  #: Most training trees have this one; see `Derivation.wrapper`.

    # Only a model with an encoder has these three, and the first supertaggers have no revision.
    shape: dict[str, int | float] | None = None
    encoder_revision: str | None = None
    encoder_fingerprint: str | None = None
    #: Whether its parses have crossing branches. Only supertaggers say, and not the first ones.
    crossing: bool | None = None

    tokeniser: SavedTokeniser


class Model(NamedTuple):
    """A model folder with its manifest."""

    folder: Path
    manifest: ModelManifest
    frequencies: Path | None = None  #: The user's file of word counts, to be used with the model.

    @property
    def kind(self) -> str:
        """The name under which `treegraft train` makes such a model."""
        return self.manifest.kind

    @property
    def wrapper(self) -> str | None:
        """The wrapper that parses get, so that they look like the training trees."""
        return self.manifest.wrapper

    @property
    def rules(self) -> str | RuleText:
        """The rules that cut the training trees: the name of shipped ones, or else their text."""
        return self.manifest.signature.treebank.rules

    @property
    def paths(self) -> list[str]:
        """The paths of all the model's files."""
        return [str(self.folder / name) for name in self.manifest.files]


class _Version(Struct):
    """The key that is read first, since a later format may change all the others."""

    format_version: int


def read_model(folder: str | Path) -> Model:
    """Open a model folder of any kind, or say why this version cannot use it."""
    folder = Path(folder)
    complete_move(folder, names.MODEL)
    path = folder / names.MODEL
    version = read_json_if_sound(path, _Version)
    if version is None:
        raise not_written_by("train", folder)
    if version.format_version > MODEL_FORMAT:
        raise too_new(folder)
    try:
        manifest = read_json(path, ModelManifest)
    except (ValidationError, UnicodeError) as error:
        why = f"{not_written_by('train', folder).cause} ({names.MODEL}: {error})"
        raise TreegraftError(why, str(folder)) from None
    for name in manifest.files:
        if not (folder / name).is_file():
            raise TreegraftError("is missing from the model", str(folder / name))
    return Model(folder, manifest)


@contextmanager
def replacing_model(folder: Path, manifest: ModelManifest) -> Iterator[Model]:
    """Yield a model in an empty folder, for its files to be written. It then replaces `folder`.

    The manifest is written last, so training can still fill in its fields and add to its `files`.
    """
    with replacing(folder, manifest.files, manifest=names.MODEL) as staging:
        yield Model(staging, manifest)
        write_json(staging / names.MODEL, manifest)


class ModelFile(Generic[T]):
    """One of a model's files, which holds large tables as compressed JSON.

    `build` makes an object, such as a grammar, from the file's JSON. Such an object is too large to
    be sent to the workers with each batch. A parser therefore sends only its `Model`, and the
    worker asks for the object with `load_once`.
    """

    def __init__(self, name: str, build: Callable[[Any], T]) -> None:
        self.name, self._build = name, build
        self._in_use: WeakValueDictionary[Path, T] = WeakValueDictionary()
        self._last_read = Memo(self._read, limit=1)

    def save(self, folder: Path, content: object) -> None:
        """Write plain data or dataclasses. The compression also gives the file a checksum."""
        text = json.dumps(content, default=_fields_of, separators=(",", ":"))
        (folder / self.name).write_bytes(gzip.compress(text.encode(), compresslevel=1, mtime=0))

    def load(self, folder: Path) -> T:
        """Read the file. The object must allow weak references, as a dataclass does."""
        loaded = self._in_use[folder] = self._read(folder)
        return loaded

    def load_once(self, folder: Path) -> T:
        """Give a worker the object. A forked worker has inherited it, and others read it once."""
        inherited = self._in_use.get(folder)
        return self._last_read[folder] if inherited is None else inherited

    def _read(self, folder: Path) -> T:
        path = folder / self.name
        try:
            with collector_paused():
                return self._build(json.loads(gzip.decompress(path.read_bytes())))
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, LookupError, TypeError):
            raise TreegraftError("is damaged; train the model again", str(path)) from None


def _fields_of(holder: Any) -> dict[str, object]:
    """Give a dataclass's fields by name. `dataclasses.asdict` would copy all their tables.

    An optional field is left out while it is None, so that earlier releases can read the file.
    """
    return {
        field.name: value
        for field in fields(holder)
        if (value := getattr(holder, field.name)) is not None or field.default is not None
    }
