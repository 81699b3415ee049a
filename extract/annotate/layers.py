"""Rule files that extend one another.

A file with `extends = "ptb"` is a *layer* on top of that one. Its settings and classes replace
those below it, and its labels are added to theirs. Its rules come before theirs, except that one
with the name of an earlier rule takes that rule's place. `without` lists earlier rules to drop.

A file's `deep` names the layer that `--deep` puts just above it.
"""

import tomllib
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import FormatError, RuleError
from ..formats.files import read_text

MOST_LAYERS = 20
#: In the text of all layers together, this line and a name stand before each but the lowest.
_NEXT_LAYER = "\n# ==== Extended by: "


class RuleLayer(NamedTuple):
    """One rule file."""

    path: str
    text: str
    table: dict[str, Any]  #: The text, read as TOML.

    @staticmethod
    def of(text: str, path: str) -> "RuleLayer":
        try:
            return RuleLayer(path, text, tomllib.loads(text))
        except ValueError as error:  # It is a TOMLDecodeError, or a number of thousands of digits.
            raise RuleError(f"not TOML: {error}", path) from None
        except RecursionError:
            raise RuleError("not TOML: nested too deeply", path) from None


def shipped() -> dict[str, Path]:
    """Find the rule files that come with treegraft, by name."""
    (folder,) = import_module("..head_rules", __package__).__path__
    return {path.stem: path for path in sorted(Path(folder).glob("*.toml"))}


def load_layers(name_or_path: str | Path, deep: bool = False) -> list[RuleLayer]:
    """Read a rule file and those that it extends, and list them from the lowest up."""
    layers = [_load(str(name_or_path), Path())]
    while base := _load_named(layers[0], "extends"):
        if len(layers) == MOST_LAYERS:
            why = f"extends itself, or a chain of more than {MOST_LAYERS} files"
            raise RuleError(why, layers[-1].path)
        layers.insert(0, base)
    return _with_deep_layer(layers) if deep else layers


def join_layers(layers: list[RuleLayer]) -> str:
    """Write the layers as one text, from which `split_layers` gets them back without any file."""
    above = [f"{_NEXT_LAYER}{Path(layer.path).stem}\n{layer.text}" for layer in layers[1:]]
    return "".join([layers[0].text, *above])


def split_layers(text: str, path: str) -> list[RuleLayer]:
    lowest, *above = text.split(_NEXT_LAYER)
    texts = [lowest, *(text.partition("\n")[2] for text in above)]
    return [RuleLayer.of(text, path) for text in texts]


def _with_deep_layer(layers: list[RuleLayer]) -> list[RuleLayer]:
    for index in reversed(range(len(layers))):
        if overlay := _load_named(layers[index], "deep"):
            if any(layer.text == overlay.text for layer in layers):
                return layers
            return [*layers[: index + 1], overlay, *layers[index + 1 :]]
    why = "has no deep grammar: its setting `deep` must name the rule file that --deep adds"
    raise RuleError(why, layers[-1].path)


def _load_named(layer: RuleLayer, key: str) -> RuleLayer | None:
    """Read the file that a setting names. A path starts at the folder of the file that has it."""
    if key not in layer.table:
        return None
    if not isinstance(name := layer.table[key], str):
        raise RuleError(f"{key}: must be text in quotes, not {name!r:.40}", layer.path)
    return _load(name, Path(layer.path).parent)


def _load(name: str, folder: Path) -> RuleLayer:
    path = shipped().get(name, folder / name)
    if not path.exists():
        raise RuleError(f"no such rule file, and not one of {', '.join(shipped())}", str(path))
    try:
        text = read_text(path)
    except FormatError as error:  # It may advise --encoding, but that is only for the corpus.
        cause, _, advice = error.cause.partition("; name ")
        if not advice:
            raise
        raise RuleError(f"{cause}; save it as UTF-8", str(path), error.line) from None
    if not text.strip():
        raise RuleError("is empty", str(path))
    return RuleLayer.of(text, str(path))
