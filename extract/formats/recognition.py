"""Tell from the start of a file which format it has, or why no trees are taken from it."""

import re
from pathlib import Path

from .files import File
from .registry import READERS, recognised_format

#: Such a file may show trees as examples. With a treebank's ending, it is a treebank.
_DOCUMENTATION = re.compile(
    r"(?i)(?!.*\.(mrg|psd|parse|trees?|ptb|penn|export|xml|discbracket)(\.(gz|bz2|xz))?\Z)"
    r"(read_?me|licen[cs]e|copying|change(s|log))\b.*"
)
_DATA = re.compile(r"\s*(\(|<\?xml|#BOS|#FORMAT|%%|\*x\*)")  #: how no documentation begins
_ARCHIVE = re.compile(r"PK\x03\x04|(?s:.{150,257})\0ustar")  #: zip and tar


class NoTreebank(Exception):
    """A file is not one to take trees from. The message says why."""


def format_of(file: File, head: str) -> str:
    """Name the format of a file that begins with `head`, or raise `NoTreebank`."""
    if not head.strip():
        raise NoTreebank("is empty")
    if _ARCHIVE.match(head):
        raise NoTreebank("is an archive, whose files are read only once they are unpacked")
    format = recognised_format(head)
    if not format:
        from .conllu.near_formats import difference_from_conllu

        unknown = "not in a known treebank format"
        why = difference_from_conllu(head)
        raise NoTreebank(f"{unknown}: {why}" if why else f"{unknown} ({', '.join(READERS)})")
    if not file.named and _DOCUMENTATION.fullmatch(Path(file.path).name) and not _DATA.match(head):
        raise NoTreebank("is documentation, by its name and the prose that it begins with")
    return format


def is_treebank(file: File, head: str) -> bool:
    try:
        format_of(file, head)
    except NoTreebank:
        return False
    return True
