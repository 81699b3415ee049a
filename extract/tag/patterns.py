"""Patterns that pick supertags out: an id, a whole supertag, or a piece of one with wildcards.

docs/search.md defines them. A pattern is written in the notation of supertags. A star already has a
meaning there, so it is `...` that stands for anything: any children, or any part of a label.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from ..errors import DerivationError, TreegraftError
from ..trees.brackets import read_brackets
from ..trees.wildcards import wildcard_test
from .notation import ADDED, ANCHOR, STAR, read_label, spell
from .template import Template

ANYTHING = "..."
_DEEPEST = 100  #: No pattern may be nested more deeply.

_SUPERTAG_ID, _PREDICTION_ID = re.compile(r"t[0-9a-f]{12}"), re.compile(r"p[0-9a-f]{12}")
_TREE_PATTERN = re.compile(r"(\.\.\. ?)?(\(.*\)) ?(@[0-9.]+)?")


class _Bracket(NamedTuple):
    """A node as the notation writes it. Its contents are nodes, or a sign such as `<>`."""

    label: str
    contents: Sequence["_Bracket | str"]

    def pieces(self) -> Iterator["_Bracket"]:
        """Yield this node and all those below it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += [child for child in node.contents if isinstance(child, _Bracket)]

    def __str__(self) -> str:
        return f"({' '.join([self.label, *map(str, self.contents)])})"


class SupertagPattern:
    """A test for supertags.

    An id, or a whole supertag without wildcards, matches just that supertag. Any other tree is a
    piece, and matches the supertags that have it anywhere.

    >>> saw = Template.parse("(S (NP) (VP (VBD <>) (NP (-NONE- *T*))))")
    >>> patterns = [saw.id, "(NP (-NONE- *T*))", "(VP (VB* <>) ...)", "(VP (VBD <>) (NP))"]
    >>> [SupertagPattern(pattern).matches(saw) for pattern in patterns]
    [True, True, True, False]
    """

    def __init__(self, text: str) -> None:
        self.text = normalize("NFC", " ".join(text.split()))
        self.whole: str | None = None  #: The supertag, if the pattern is one.
        self._piece: _Bracket | None = None
        self._site = ""
        if _PREDICTION_ID.fullmatch(self.text):
            why = "is a prediction tree; prediction.tsv has the supertags that verify it"
            raise TreegraftError(f"{self.text!r} {why}")
        if not _SUPERTAG_ID.fullmatch(self.text):
            self._read_tree()

    def _read_tree(self) -> None:
        try:
            if not (parts := _TREE_PATTERN.fullmatch(self.text)):
                raise ValueError("give an id from supertags.tsv, or a tree such as '(WHNP ...)'")
            anywhere, brackets, self._site = parts.groups(default="")
            self._piece = read_brackets(brackets.replace("( ", "("), _checked_bracket, _DEEPEST)
        except ValueError as error:
            raise TreegraftError(f"{self.text[:200]!r} is no supertag pattern: {error}") from None
        written = f"{self._piece}{self._site}"
        has_wildcards = anywhere or any(map(_has_wildcard, self._piece.pieces()))
        if not has_wildcards and _is_supertag(written):
            self.whole = written

    def matches(self, template: Template) -> bool:
        if self.whole:
            return normalize("NFC", template.text) == self.whole
        if self._piece is None:
            return template.id == self.text
        if self._site and self._site != (template.site_mark or "@0"):
            return False
        tree = read_brackets(normalize("NFC", template.without_site.text), _Bracket)
        return any(_fits(self._piece, node) for node in tree.pieces())


def _checked_bracket(label: str, contents: Sequence[_Bracket | str]) -> _Bracket:
    """Make a node of a pattern, or say why no supertag could have it."""
    if not label:
        raise ValueError(f"a bracket has no label; {ANYTHING} stands for any")
    for content in contents:
        if isinstance(content, str) and content[0].isalpha():
            raise ValueError(f"a node is written ({content}), and the anchor's word {ANCHOR}")
    return _Bracket(label, contents)


def _is_supertag(text: str) -> bool:
    try:
        Template.parse(text)
    except DerivationError:
        return False
    return True


def _has_wildcard(node: _Bracket) -> bool:
    label = _spelled_with_dots(node)
    return ANYTHING in label or "|" in label or ANYTHING in node.contents


def _spelled_with_dots(node: _Bracket) -> str:
    """Give a pattern's label, with `...` for each star that cannot mark a foot or a sister tree.

    >>> [_spelled_with_dots(_Bracket(label, [ANCHOR])) for label in ("VB*", "*")]
    ['VB...', '...']
    """
    if node.label == STAR or ANCHOR in node.contents:
        return node.label.replace(STAR, ANYTHING)
    return node.label


def _fits(pattern: _Bracket | str, node: _Bracket | str) -> bool:
    """Tell whether a node, with all that is below it, is as a pattern says."""
    if isinstance(pattern, str) or isinstance(node, str):
        return pattern == node
    if not _label_fits(_spelled_with_dots(pattern), node.label):
        return False
    children = node.contents
    covered = [0]  # How many of the children the pattern's contents so far can stand for.
    for content in pattern.contents:
        if content == ANYTHING:
            covered = list(range(covered[0], len(children) + 1))
        else:
            covered = [n + 1 for n in covered if n < len(children) and _fits(content, children[n])]
            if not covered:
                return False
    return len(children) in covered


def _label_fits(pattern: str, text: str) -> bool:
    """Compare labels. The star must agree, but a pattern need not name a function or the `~`.

    >>> [_label_fits(pattern, "NP-SBJ-TMP~") for pattern in ("NP", "NP-TMP", "S|N...", "NP*")]
    [True, True, True, False]
    """
    if pattern == ANYTHING:
        return True
    if pattern.endswith(STAR) != text.endswith(STAR):
        return False
    pattern, label = pattern.removesuffix(STAR), read_label(text.removesuffix(STAR))
    if pattern.endswith(ADDED) and not label.added:
        return False
    pattern, label = pattern.removesuffix(ADDED), label.replace(added=0)
    category = spell(label)
    names = [spell(label, function=True), category]
    if label.extensions:  # `IP` and `IP-INF` both find `IP=INF`.
        names += label.base, label.category
    names += [f"{category}-{function}" for function in label.function.split("-") if function]
    choices = [pattern, *pattern.split("|")]  # A treebank's own label may have a bar in it.
    return any(wildcard_test(choice.split(ANYTHING))(name) for choice in choices for name in names)
