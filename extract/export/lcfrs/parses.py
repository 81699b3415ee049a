"""`treegraft restore --from discodop`: read the trees that disco-dop's parser prints.

The parser takes the marks of binarisation off by itself. They are undone here all the same, so that
the export's own binarised trees can be read too.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...errors import FormatError
from ...formats.files import check_decoded
from ...formats.record import check_markup
from ...jobs.parser_output import ParserOutput, printed_lines
from ...tag.restoring import dissolve
from ...trees.brackets import read_brackets
from ...trees.label import ROOT, Label
from ...trees.node import NO_CHILDREN, Node, Sentence, check_size, phrase, reorder
from .notation import LOWERED, NO_PARSE, PIECE, read_label, read_word

#: A word may have white space in it, such as a no-break space, as long as that is no plain one.
_LEAF = re.compile(r"(?<= )([0-9]{1,9})=([^ ()]+)(?= *\))")
_EMPTY_WORD = re.compile(r" [0-9]+=\)")
#: `--prob` writes this after a tree, or on a line of its own.
_PROBABILITY = re.compile(r"(?:\A|\s)prob=[^\s()]+\Z")
_DISSOLVED = Label.of("", added=1)
_NOT_OURS = "not a tree as `discodop parser` prints it by default, with leaves such as 0=word"


@dataclass(frozen=True)
class DiscodopOutput(ParserOutput):
    """The parses in a file, which is read at once to see whether any branches cross."""

    lines: tuple[tuple[int, str], ...] = ()

    @staticmethod
    def read(path: str, wrapper: str | None) -> "DiscodopOutput":
        """Read a file, or standard input for `-`."""
        texts = (_PROBABILITY.sub("", line.strip()).rstrip() for line in printed_lines(path))
        lines = tuple((number, text) for number, text in enumerate(texts, 1) if text)
        may_cross = any(_has_crossing(text) for _, text in lines)
        return DiscodopOutput(path, wrapper=wrapper, may_cross=may_cross, lines=lines)

    def printed_parses(self) -> Iterator[tuple[int, str]]:
        return iter(self.lines)

    def sentence_of(self, id: str, text: str) -> Sentence:
        return read_parse(text, id)


def _has_crossing(text: str) -> bool:
    """Tell whether a tree's leaves are out of order, or will be when its lowered words are back."""
    positions = [int(position) for position, _ in _LEAF.findall(text)]
    return positions != sorted(positions) or f"{LOWERED} " in text


def read_parse(text: str, id: str = "") -> Sentence:
    """Make the treebank's tree for one line. Raises `FormatError` if the line has none.

    >>> bracketed(read_parse("(ROOT (NP^<ROOT> (DT 0=a) (NP|<l:JJ> (JJ 1=big) (NN 2=dog))))"))
    '(NP (DT a) (JJ big) (NN dog))'
    """
    check_decoded(text, 0)
    check_markup(text, "(", "brackets")
    if _EMPTY_WORD.search(text):
        raise FormatError("a word is empty: the parser's input had two spaces in a row")
    leaves = sorted((int(position), word) for position, word in _LEAF.findall(text))
    builder = _Builder()
    try:
        top = read_brackets(_LEAF.sub(r"\1", text), builder.node)
    except ValueError:
        raise FormatError(_NOT_OURS) from None
    if len(builder.positions) != len(leaves):
        raise FormatError(_NOT_OURS)
    if sorted(builder.positions) != list(range(len(leaves))):
        raise FormatError("its words do not have the positions 0, 1, 2, ..., each once")
    root = Node(Label.of(ROOT), [top, *builder.lowered] if top else builder.lowered, 0)
    dissolve(root)
    for node in reversed(root.nodes()):
        if node.children:
            reorder(node)
    tree = root.children[0] if len(root.children) == 1 else root
    sentence = Sentence(id, [read_word(word) for _, word in leaves], tree)
    check_size(sentence)
    return sentence


class _Builder:
    """Makes the nodes of one tree, whose leaves are bare positions."""

    def __init__(self) -> None:
        self.positions: list[int] = []
        self.lowered: list[Node] = []  #: The tags that go back to the ROOT.

    def node(self, symbol: str, contents: list[Node | str | None]) -> Node | None:
        """Make the node for one bracket, or None if all its words go back to the ROOT."""
        if symbol == NO_PARSE:
            raise FormatError("disco-dop found no parse")
        label = read_label(symbol)
        if not label.category or not contents:
            raise FormatError(_NOT_OURS)
        if not any(isinstance(each, str) for each in contents):
            children = [each for each in contents if isinstance(each, Node)]
            # Where there is no whole parse, disco-dop joins partial ones, which may be ROOTs too.
            is_dissolved = symbol == ROOT or PIECE in symbol
            return phrase(_DISSOLVED if is_dissolved else label, children) if children else None
        (position,) = contents  # Anything but one number is a `ValueError`.
        tag = Node(label, NO_CHILDREN, int(str(position)))
        self.positions.append(tag.start)
        if not symbol.endswith(LOWERED):
            return tag
        self.lowered.append(tag)
        return None
