"""Pictures as a LaTeX document, each tree a `forest` environment that can be copied out."""

import re
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ..runtime.recursion import deep_recursion
from .characters import columns
from .layout import Layout, Place
from .picture import ANCHOR, FOOT, SLOT, WIDTH, Look, Panel, Picture, Section, shelved
from .proof import Proof
from .text import GAP, in_characters

_DOCUMENT = r"""\documentclass[border=8pt, multi=sheet]{standalone}
\usepackage{iftex}
\ifPDFTeX\usepackage[T1]{fontenc}\usepackage{lmodern}\fi
\usepackage{forest}
\tracinglostchars=3 %% A letter that the font lacks is an error, and is not left out.
\newenvironment{sheet}{}{}
\begin{document}
%s
\end{document}
"""
# A leaf keeps the band below it free. Otherwise a later word could slide in above an earlier one.
_OPTIONS = (
    "for tree={parent anchor=south, child anchor=north, inner sep=2pt, font=\\strut},\n"
    "for leaves={fit=band}"
)
# Where branches cross they run at right angles, with a dot at each joint.
_RIGHT_ANGLES = (
    r"for tree={edge path={\noexpand\path[\forestoption{edge}] "
    r"(!u.parent anchor) -- +(0,-0.6em) -| \forestoption{edge label} (.child anchor);}}"
)
_DOTS = ", for children={edge label={node[circle, fill, inner sep=1.2pt]{}}}"
_COLUMN, _ROW = 0.65, 3  # These are in em.
_DEEPEST_INDENT = 30
_PAGE = 400  # A page has at most so many lines, since TeX cannot measure more than about 1,300.
_WIDEST_PROOF = 1_500  # This is in characters, of which TeX cannot measure many more.
_MARKS = {"": "", SLOT: r"$\downarrow$", FOOT: "$^*$", ANCHOR: r"$\diamond$"}
_SMALL = r"{\footnotesize %s}"
_INFERENCE = r"\hrulefill\raisebox{-0.4ex}{\scriptsize %s}"
_LOOKS = {
    Look.LABEL: "%s",
    Look.ADDED: "%s",
    Look.WORD: r"\textit{%s}",
    Look.FAINT: _SMALL,
    Look.STUB: _SMALL,
}
_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "{}$&#%_"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        '"': r"\textquotedbl{}",
        "'": r"\textquotesingle{}",
        "`": r"\textasciigrave{}",
    }
)
_LIGATURE = re.compile(r"([-,])(?=\1)")
_SPACE = re.compile(r"[^\S ]")  # pdfLaTeX knows few of Unicode's spaces.


def escape(text: str) -> str:
    r"""Make text print as itself. In a forest, the result must stand in braces.

    >>> print(escape(r"\input{50%} --"))
    \textbackslash{}input\{50\%\} -\kern0pt-
    """
    return _LIGATURE.sub(r"\1\\kern0pt", _SPACE.sub(" ", text).translate(_ESCAPES))


class _LatexBox(NamedTuple):
    """Some LaTeX, with a guess at its size in lines and characters."""

    text: str
    height: int
    width: int = 0


def as_latex(sections: Sequence[Section], width: int = WIDTH) -> str:
    """Draw sections as a LaTeX document. Trees stand side by side up to `width` characters."""
    rows = []
    for section in sections:
        if section.title:
            rows.append(_LatexBox(rf"\textbf{{{escape(section.title)}}}", 1))
        for shelf in shelved(map(_panel, section.panels), attrgetter("width"), width, GAP):
            text = "\\qquad\n".join(box.text for box in shelf)
            rows.append(_LatexBox(text, max(box.height for box in shelf)))
        if section.proof:
            rows += map(_proof, section.proof.strips(_WIDEST_PROOF))
        rows += [_LatexBox(f"{{{escape(line)}}}", 1) for line in section.lines]
    pages = [
        _stacked([row.text for row in page], between="\\noalign{\\smallskip}")
        for page in shelved(rows, attrgetter("height"), _PAGE, gap=1)
    ]
    return _DOCUMENT % "\n".join(f"\\begin{{sheet}}%\n{page}%\n\\end{{sheet}}" for page in pages)


def _panel(panel: Panel) -> _LatexBox:
    layout = in_characters(panel.tree)
    caption = [_SMALL % escape(line) for line in panel.caption]
    width = max([layout.width, *map(columns, panel.caption)])
    return _LatexBox(_stacked([*caption, _forest(layout)]), len(caption) + 3 * layout.rows, width)


def _proof(proof: Proof) -> _LatexBox:
    """Write a plain `tabular` with a column for each word, which needs no package."""

    def line(cells: list[tuple[range, str]]) -> str:
        pieces, end = [], 0
        for words, text in cells:
            pieces += [""] * (words.start - end)
            pieces.append(rf"\multicolumn{{{len(words)}}}{{c}}{{{text}}}")
            end = words.stop
        return " & ".join(pieces)

    lines = [" & ".join(_LOOKS[Look.WORD] % escape(word) for word in proof.words)]
    for row in proof.rows:
        lines.append(line([(each.words, _INFERENCE % escape(each.rule)) for each in row]))
        lines.append(line([(each.words, escape(each.category)) for each in row]))
    body = " \\\\[-0.5ex]\n".join(lines)
    text = f"\\begin{{tabular}}[t]{{*{{{len(proof.words)}}}{{c}}}}\n{body}\n\\end{{tabular}}"
    return _LatexBox(text, len(lines))


def _stacked(lines: list[str], between: str = "") -> str:
    return "\\begin{tabular}[t]{@{}l@{}}\n" + f" \\\\{between}\n".join(lines) + "\n\\end{tabular}"


@deep_recursion
def _forest(layout: Layout) -> str:
    """Write one tree. The forest package places the nodes, if it can keep the words in order."""
    has_inner_words = any(place.children and place.node.is_in_line for place in layout.places)
    pieces = []

    def write(place: Place, depth: int) -> None:
        pieces.append("[" + node_content(place.node))
        if layout.crossing or has_inner_words:
            at = f"x={place.x * _COLUMN:.2f}em, y={-place.row * _ROW}em"
            pieces.append(f", before drawing tree={{{at}}}")
        if layout.crossing and len(place.children) > 1:
            pieces.append(_DOTS)
        is_tag = len(place.children) == 1 and not place.children[0].children
        for child in place.children:
            pieces.append(" " if is_tag else "\n" + "  " * min(depth + 1, _DEEPEST_INDENT))
            write(child, depth + 1)
        pieces.append("]")

    write(layout.places[0], 0)
    styles = [_OPTIONS, _RIGHT_ANGLES] if layout.crossing else [_OPTIONS]
    options = ",\n".join([*styles, "baseline"])
    return f"\\begin{{forest}} {options}\n{''.join(pieces)}\n\\end{{forest}}"


def node_content(node: Picture) -> str:
    """Write what stands in a node's brackets in a forest, before its children."""
    upper = f"^{{{node.upper}}}" if node.upper else ""
    lower = f"_{{{node.lower}}}" if node.lower else ""
    text = _LOOKS[node.look] % escape(node.text) + _MARKS[node.mark]
    return f"{{{text}${upper}{lower}$}}" if node.is_predicted else f"{{{text}}}"
