"""Decide whether a command's output may take the place of the file that is there.

A shell turns `-o gold_*.mrg` into an output and some inputs, so a forgotten name makes a treebank
the output. What the file holds is therefore looked at, whatever it is called.
"""

import io
import os
import re
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path

from ..errors import TreegraftError
from ..formats import READERS, Corpus, ReadOptions, Record, parse
from ..formats.files import read_bytes
from ..formats.writing import TARGETS, TreeFile
from ..trees.node import Sentence
from . import names
from .folder import listed_files

_MANIFESTS = names.STATS, names.MODEL
_SAMPLE = 100  #: A file is a treebank if one of its first so many sentences is sound.

_CONLLUP_START = "# global.columns ="
#: This matches the start of a bracketed tree, which may follow an id.
_BRACKETS_START = re.compile(r"\s*+(?:\S++\t)?\([^\s()]*+\s*+\(")
_XML_WITH_WORDS = re.compile(r'(?s)\s*+<.*?\sword="')
_TABLE_HEADER = re.compile(r"[a-z_]+\t")
#: This matches the anchor of a supertag, or a head as `annotate` marks it, in a file of any kind.
_GRAMMAR_MARK = re.compile(r" <>\)|\([^\s()]+:H ")
_WRAPPED = re.compile(r"\s*\(\s*\(")
_WORD = re.compile(r"\((?!-NONE- )[^\s()]+ (?!\.\.\.\))([^\s()]+)\)")


def check_replaceable(output: str, format: str | None) -> None:
    """Refuse to replace a file that the user would surely miss.

    `format` is that of the trees that are to be written, or None if the output is no treebank.
    """
    path = Path(os.path.realpath(output))
    if not path.is_file():
        return
    if any(path.name in listed_files(path.with_name(name)) for name in _MANIFESTS):
        why = "belongs to a folder that treegraft wrote"
    elif not os.access(path, os.W_OK):
        why = "is write-protected"
    elif (held := treebank_format(path)) and held != format:
        why = f"holds trees in {held} format, and the output is {format or 'no treebank'}"
    else:
        return
    raise TreegraftError(f"{why}; name another output, or give --force to replace it", output)


def treebank_format(path: Path) -> str | None:
    """Name the format of the trees in a file, or return None if it is no treebank."""
    head = ""
    with suppress(TreegraftError):
        head = next(read_bytes(str(path)), b"").decode("latin-1")
    if head.startswith(_CONLLUP_START):
        return "conllup"
    if READERS["conllu"].recognises(head.replace("\r", "")):  # Its words may lack heads.
        return "conllu"
    # Markup is ASCII, so a treebank whose encoding is unknown can be recognised as Latin-1.
    for options in ReadOptions(), ReadOptions("latin-1"):
        with suppress(TreegraftError):
            found = islice(Corpus([path], options).records(), _SAMPLE)
            records = [record for record in found if isinstance(record, Record)]
            sentences = (parse(record, options) for record in records)
            if any(isinstance(sentence, Sentence) and sentence.words for sentence in sentences):
                texts = [record.text for record in records]
                return None if _is_report(texts) else records[0].source.format
    # A treebank in a dialect that no reader knows is just as precious.
    if _BRACKETS_START.match(head) and not _is_report(head.split("\n")[:_SAMPLE]):
        return "bracket"
    return "XML" if _XML_WITH_WORDS.match(head) else None


def _is_report(trees: list[str]) -> bool:
    """Tell whether bracketed trees are from `annotate`, `show` or the like, not a treebank."""
    trees = [tree for tree in trees if tree]
    marked = [tree for tree in trees if _GRAMMAR_MARK.search(tree)]
    return len(marked) >= len(trees) / 2 or _are_prefix_trees(trees)


def _are_prefix_trees(texts: list[str]) -> bool:
    """Tell whether the trees begin as `parse --prefixes` does: one word, then one word more.

    >>> _are_prefix_trees(["(NP (PRP She))", "(S (NP (PRP She)) (VP (VBD saw) (NP)))"])
    True
    """
    if any(map(_WRAPPED.match, texts)):
        return False
    for before, after in pairwise(map(_WORD.findall, texts)):
        if len(before) != 1:
            return False
        if len(after) != 1:  # Otherwise `before` was a whole sentence of one word.
            return after[:-1] == before
    return False


def has_results(path: str, format: str | None) -> bool:
    """Tell whether a file has more than blank lines, a table's header and a treebank's frame."""
    without_trees = io.StringIO()
    if format:
        TreeFile(TARGETS[format], without_trees).finish()
    framing = {"", *map(str.strip, without_trees.getvalue().splitlines())}
    with open(path, encoding="utf-8", errors="replace") as file:
        lines = (line for line in file if line.strip() not in framing)
        first = list(islice(lines, 2))
    return len(first) > 1 or any(not _TABLE_HEADER.match(line) for line in first)
