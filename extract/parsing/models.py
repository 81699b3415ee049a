"""What all parsers share: what goes in and comes out, and the way from a model to its parser."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol

from .. import __version__
from ..errors import TreegraftError
from ..store import names
from ..store.manifests import too_new
from ..store.model_folder import (
    FIRST_FORMAT,
    Model,
    ModelManifest,
    ModelSignature,
    TrainingOptions,
    read_model,
    replacing_model,
)
from ..store.stats import load_stats
from ..tag import Derivation
from ..trees.node import Sentence
from .english import ENGLISH_MODEL
from .extras import require
from .kinds import KINDS
from .text.tokeniser import Tokeniser
from .text.tokens import Tokens


class Outcome(StrEnum):
    """How well a parser did on a sentence."""

    FULL = "full"
    WIDENED = "widened"  #: It found a full parse, but needed more candidates than were asked for.
    FRAGMENTS = "fragments"  #: It found no full parse, so the pieces are joined under one node.


class Parse(NamedTuple):
    """A parser's result for one sentence."""

    sentence: Sentence  #: Its tree has no wrapper.
    derivation: Derivation | None = None
    outcome: Outcome = Outcome.FULL
    continuous: Sentence | None = None  #: If its branches may cross, the tree before they did.


class Parser(Protocol):
    """What the commands and the server need of a parser, whatever its kind."""

    model: Model
    max_words: int  #: No longer sentence is given to `parse`.

    def parse(self, sentences: Sequence[Tokens]) -> Iterable[Parse]:
        """Give one parse for each sentence, in order. Each sentence has at least one word."""


def open_model(
    folder: str | Path | None = None, kind: str | None = None, frequencies: str | Path | None = None
) -> Model:
    """Open a model folder, or the bundled English model if none is named.

    If a `kind` is given, the model must be able to serve as one. `frequencies` is a file of word
    counts, by which the incremental parser prices the words that the model does not know.
    """
    model = read_model(ENGLISH_MODEL if folder is None else folder)
    if model.kind not in KINDS:
        raise too_new(model.folder)
    if kind and not serves_as(model, kind):
        raise TreegraftError(f"is not from `treegraft train {kind}`", str(model.folder))
    return model if frequencies is None else model._replace(frequencies=Path(frequencies))


def serves_as(model: Model, kind: str) -> bool:
    """Tell whether a model is of this kind, or includes one, as a roles model does a pltag one."""
    return kind == model.kind or kind in KINDS[model.kind].includes


def load_model(folder: str | Path | None = None, **options: object) -> Parser:
    """Load the parser in a model folder, or the bundled English one if none is named."""
    return parser_of(open_model(folder), **options)


def parser_of(model: Model, **options: object) -> Parser:
    """Load the parser of a model of any kind. `options` are for that kind's `load`."""
    kind = KINDS[model.kind]
    if kind.extra:
        require(kind.extra)
    parser: Parser = import_module(kind.module, __package__).load(model, **options)
    return parser


def tokeniser_of(model: Model) -> Tokeniser:
    """Make the tokeniser that cuts and spells new text as the model's training treebank does."""
    return Tokeniser.of(model.manifest.tokeniser)


def writing_model(
    folder: str | Path,
    kind: str,
    files: Collection[str],
    treebank: str | Path,
    derivations: Sequence[Derivation],
    options: TrainingOptions | None = None,
) -> AbstractContextManager[Model]:
    """Begin a model whose `files` are written within a `with` block; see `replacing_model`.

    `treebank` is the output folder that the model is trained on, and `derivations` are from it.
    """
    _refuse_other_kind(folder, kind)
    signature = ModelSignature(
        __version__, options or TrainingOptions(), load_stats(treebank).signature
    )
    wrappers = Counter(derivation.wrapper for derivation in derivations)
    tokeniser = Tokeniser.learn(derivation.words for derivation in derivations)
    manifest = ModelManifest(
        format_version=FIRST_FORMAT,
        kind=kind,
        signature=signature,
        files=[*files, names.MODEL],
        wrapper=max(wrappers, key=wrappers.__getitem__),
        tokeniser=tokeniser.saved(),
    )
    return replacing_model(Path(folder), manifest)


def _refuse_other_kind(folder: str | Path, kind: str) -> None:
    """Training again replaces a model, but a model of another kind was surely not meant."""
    earlier = kind
    with suppress(TreegraftError):  # There is no model, or none that could be used.
        earlier = open_model(folder).kind
    if earlier != kind:
        why = f"holds a model from `treegraft train {earlier}`; choose another --out"
        raise TreegraftError(why, str(folder))
