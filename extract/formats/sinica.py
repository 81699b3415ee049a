"""The Sinica Treebank of Chinese, which has one tree a line, in brackets of its own.

A line has an id, the tree, and after a `#` the mark that ends the sentence:

    #4:4.[39030] S(theme:NP(Head:Nhaa:我們)|Head:V_11:是|range:Nab:鄰居)#。(PERIODCATEGORY)

The role before a label is its function. The line is put into Penn's brackets, and read as those.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ..errors import FormatError, Problem
from ..limits import MAX_CHARACTERS
from ..trees.node import Sentence
from .brackets.reader import parse_as_written
from .brackets.records import fault_of
from .brackets.text import in_whole_lines, is_one_tree
from .record import Reader, ReadOptions, Record, Source, check_markup

_NAME = r"[^\s()|:#]++"
#: The start of a line, up to the role and the tag of its first word.
_TREE = re.compile(rf"^(?:#\S++ )?{_NAME}\((?:{_NAME}:{_NAME}\()*+\w++:{_NAME}:", re.MULTILINE)
_ID = re.compile(r"#(\S++)\s")
_LINE = re.compile(
    r"(?:#\S++\s++)?(?P<tree>.*?\))(?:#\s*+(?:(?P<mark>[^\s()]++)\((?P<tag>\w++)\))?)?"
)
#: A phrase up to its opening bracket, or a word with its tag.
_NODE = re.compile(r"[^()|]++\(?")


def recognises(head: str) -> bool:
    return bool(_TREE.search(head))


def records(source: Source, blocks: Iterable[str]) -> Iterator[Record | Problem]:
    texts = (text.removesuffix("\n").split("\n") for text in in_whole_lines(blocks) if text)
    number = 0
    for line, text in enumerate(map(str.strip, chain.from_iterable(texts)), 1):
        if "(" in text and ":" in text and (number or _ID.match(text) or _TREE.match(text)):
            number += 1
            if len(text) > MAX_CHARACTERS:
                why = f"longer than the limit of {MAX_CHARACTERS:,} characters"
                yield Record(source, line, number, "", why)
            else:
                yield Record(source, line, number, text, given_id=_id_of(text))
        elif number and text:  # Before the first tree it is a title.
            why = f"text between trees was passed over: {text[:40]!r}"
            yield Problem(source.path, line, "", "note", why)


def _id_of(text: str) -> str:
    return found[1] if (found := _ID.match(text)) else ""


def parse(record: Record, options: ReadOptions) -> Sentence:
    check_markup(record.text, ":", "roles and tags")
    if not (line := _LINE.fullmatch(record.text)):
        raise FormatError("the tree must end in a bracket, before any mark such as #。(PERIOD)")
    tree = _NODE.sub(_in_penn_style, line["tree"]).replace("|", " ")
    if not is_one_tree(tree):
        raise FormatError(fault_of(tree))
    if line["mark"]:
        tree = f"( {tree} ({line['tag']} {line['mark']}))"
    return parse_as_written(record._replace(text=tree))


def _in_penn_style(node: re.Match[str]) -> str:
    """Respell `goal:NP(` as `(NP-goal `, and `Head:VA4[+ASP]:走` as `(VA4##+ASP##-Head 走)`."""
    fields = node[0].strip().split(":")
    if node[0].endswith("("):
        *roles, category = fields
        return f"({'-'.join([category.removesuffix('('), *roles])} "
    if len(fields) < 3:
        raise FormatError(f"{node[0][:40]!r} is not of the form role:tag:word")
    *roles, tag, word = fields
    tag = re.sub(r"\[([^\[\]]*+)\]", r"##\1##", tag, count=1)
    return f"({'-'.join([tag, *roles])} {word})"


READER = Reader(recognises, records, parse)
