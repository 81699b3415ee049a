"""What all manifests share, and how they are read and written.

A manifest is the JSON file that says what a folder is: its format version, a signature of what it
was made from, and the files that belong to it. An output folder's is stats.json, a model's is
model.json, and an export that fills a folder leaves a hidden one there.

Each is a msgspec `Struct`, whose fields are the keys of the file in their order. A field with the
default None is a key that only some files have. Keys that no field names are passed over, so a
later version may add some.

The text itself is read and written by `json`. A manifest can hold file names that are not valid
Unicode, and msgspec's own JSON functions refuse those.
"""

import json
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from ..errors import TreegraftError
from .atomic_file import create

#: The version of an output folder's format. Raise it with any change that a reader must know about.
OUTPUT_FORMAT = 1

LEARNED = "learned"  #: A signature has this name for rules that its extraction learned.

#: A name that cannot lead out of its folder. The files that a manifest lists may be deleted.
FileName = Annotated[str, Meta(pattern=r"\A(?!\.+\Z)[\w.+-]{1,200}\Z")]

S = TypeVar("S", bound=Struct)


class RuleText(NamedTuple):
    """A rule file for a worker or a later command, which may not be able to open the file."""

    text: str
    name: str


class RecordedOptions(Struct, omit_defaults=True):
    """The options of `treegraft extract` that shape its result."""

    rules: str  #: This is the name of the rule file without its ending, or `LEARNED`.
    style: str
    traces: bool
    functions: bool
    propbank: str | None
    encoding: str | None
    compounds: str
    split: str | None
    deep: bool = False


class Signature(Struct, omit_defaults=True):
    """All that an extraction depends on: equal signatures mean equal results."""

    treegraft: str  #: This is the version of the program.
    options: RecordedOptions
    rules_sha256: str
    input_sha256: str
    propbank_sha256: str | None = None
    rules_text: str | None = None  #: Rules that treegraft does not ship are recorded whole.

    @property
    def rules(self) -> str | RuleText:
        """The name of shipped rules, or the text of any others."""
        name = self.options.rules
        return RuleText(self.rules_text, name) if self.rules_text else name


class ExportManifest(Struct):
    """The manifest of an exported folder, by which a later export knows the files as its own."""

    format_version: int
    signature: Signature  #: This is the signature of the output folder that was exported.
    files: list[str]

    def write(self, path: Path) -> None:
        """Write the manifest in ASCII, since the folder is for other programs."""
        write_json(path, self, ascii_only=True)


class Maker(Struct):
    """The part of any signature that says that treegraft wrote it."""

    treegraft: Annotated[str, Meta(min_length=1)]


class Listing(Struct):
    """The keys that every manifest of every version has. They say which files are treegraft's."""

    format_version: int
    signature: Maker
    files: list[FileName]

    def check_version(self, newest_known: int, folder: Path) -> None:
        """Refuse a folder in a format that is newer than this program."""
        if self.format_version > newest_known:
            raise too_new(folder)


def too_new(folder: Path) -> TreegraftError:
    """Make the error for a folder that only a later version can open."""
    return TreegraftError("written by a newer treegraft; please upgrade", str(folder))


def not_written_by(command: str, folder: Path) -> TreegraftError:
    """Make the error for a folder that lacks the manifest which `command` writes."""
    why = f"not a folder that `treegraft {command}` wrote" if folder.exists() else "no such folder"
    return TreegraftError(why, str(folder))


def read_json(path: Path, shape: type[S]) -> S:
    """Read a JSON file as a `shape`. If a key does not fit, msgspec's error names it."""
    return msgspec.convert(json.loads(path.read_bytes()), shape)


def read_json_if_sound(path: Path, shape: type[S]) -> S | None:
    """Read a JSON file as a `shape`, or return None if it is missing or holds something else."""
    try:
        return read_json(path, shape)
    except (OSError, ValueError, RecursionError, msgspec.ValidationError):
        return None


def write_json(path: Path, content: Struct, ascii_only: bool = False) -> None:
    """Write a struct as indented JSON."""
    with create(path) as file:
        file.write(json.dumps(as_json(content), indent=2, ensure_ascii=ascii_only) + "\n")


def as_json(content: Struct) -> dict[str, Any]:
    """Give a struct as the plain dictionaries and lists that its JSON file holds.

    >>> as_json(Maker("0.1.0"))
    {'treegraft': '0.1.0'}
    """
    plain: dict[str, Any] = msgspec.to_builtins(content)
    return plain
