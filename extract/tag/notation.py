"""The signs in which elementary trees are written. docs/supertags.md defines them.

Other packages read and write trees through `Template` and `MarkedNode`, which are built on this.
"""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from ..limits import MAX_DERIVED_DEPTH
from ..runtime.caches import CACHE_SIZE
from ..trees.brackets import read_brackets, write_brackets
from ..trees.label import EMPTY_TAG, Label
from ..trees.spelling import encode_match, percent_encoded
from .parts import ON_SPINE, TOWARDS_FOOT, Part, PartKind

ANCHOR = "<>"
STUB = "..."
STAR = "*"  #: It marks a foot, and the root of a sister tree.
ADDED = "~"
#: It stands for a hyphen within a category, where a hyphen itself would begin a slot's function.
#: No category has this sign of its own, and a program that cuts labels as evalb does cuts here too.
JOINER = "="

#: A text in the notation consists of these pieces, and of nothing else.
_PIECE = re.compile(r"\([^\s()]+(?: [^\s()]+)?|\)| ")
_SITE = re.compile(r"(?:@([0-9]{1,9})(?:\.([0-9]{1,9}))?)?")
_LIKE_A_MARK = re.compile(r"[*~]\Z")
_EXTENDED_CATEGORY = re.compile(r"[^-=#]+(?:=[^-=#]+)+")


class Written(NamedTuple):
    """All that the text of an elementary tree says."""

    root: Part  #: The top of the spine.
    host: str | None = None  #: For a sister tree, the category of its starred root.
    rank: int = 0  #: See `Site`.
    place: int = 0  #: See `sister_places`.


@lru_cache(maxsize=CACHE_SIZE)
def spell(label: Label, function: bool = False) -> str:
    """Write a label's category, on request its function, and `~` if the node is added.

    >>> spell(Label.of("IP-INF", "-PRP"), function=True)
    'IP=INF-PRP'
    """
    text = percent_encoded(label.category + label.function if function else label.category)
    text = _LIKE_A_MARK.sub(encode_match, text).replace("-", JOINER, len(label.extensions))
    return text + ADDED if label.added else text


@lru_cache(maxsize=CACHE_SIZE)
def read_label(text: str) -> Label:
    """Undo `spell`."""
    added, text = (1, text[:-1]) if text.endswith(ADDED) else (0, text)
    if extended := _EXTENDED_CATEGORY.match(text):
        category, function = extended[0].replace(JOINER, "-"), text[extended.end() :]
        return Label.of(unquote(category), unquote(function), added=added)
    return Label.parse(unquote(text)).replace(added=added)


def site_mark(rank: int, place: int) -> str:
    """Write the ending that names a site. The first site and the first place need none."""
    if place:
        return f"@{rank}.{place}"
    return f"@{rank}" if rank else ""


def leaf_sign(label: Label, kind: PartKind) -> str:
    """Give what stands under a node in the place of a word; under most nodes, nothing does."""
    if kind is PartKind.ANCHOR:
        return ANCHOR
    return STUB if kind is PartKind.STUB else percent_encoded(label.empty)


def node_content(label: Label, kind: PartKind, extra: str = "") -> str:
    """Write a node without its brackets and children, with `extra` just after its label."""
    text = spell(label, function=True)
    if kind is PartKind.FOOT:
        text += STAR
    sign = leaf_sign(label, kind)
    return f"{text}{extra} {sign}" if sign else text + extra


_cached_content = lru_cache(maxsize=CACHE_SIZE)(node_content)


def write_part(part: Part) -> str:
    """Write a node with all that is below it."""
    return write_brackets(part, lambda node: _cached_content(node.label, node.kind))


def under_starred_root(text: str, host: str, extra: str = "") -> str:
    """Put the root of a sister tree around the text of its one child."""
    return f"({spell(Label.of(host))}{STAR}{extra} {text})"


def write(tree: Written) -> str:
    text = write_part(tree.root)
    if tree.host is not None:
        text = under_starred_root(text, tree.host)
    return text + site_mark(tree.rank, tree.place)


class _StarredRoot(NamedTuple):
    category: str
    child: Part


def read(text: str) -> Written:
    """Undo `write`. Raises `ValueError` with the reason why the text is no elementary tree."""
    brackets, closer, ending = text.rpartition(")")
    if not (site := _SITE.fullmatch(ending)):
        raise ValueError("it must end in ) or a site like @1")
    top = _read_nodes(brackets + closer)
    host, root = (top.category, top.child) if isinstance(top, _StarredRoot) else (None, top)
    if root.kind not in ON_SPINE:
        raise ValueError("it must be one tree with one anchor")
    rank, place = site.groups(default="0")
    return Written(root, host, int(rank), int(place))


def read_part(text: str) -> Part:
    """Undo `write_part`. Raises `ValueError`."""
    part = _read_nodes(text)
    if isinstance(part, _StarredRoot):
        raise ValueError(_MISPLACED_STAR)
    return part


def _read_nodes(text: str) -> Part | _StarredRoot:
    if _PIECE.sub("", text):
        raise ValueError("it is not in the notation")
    return read_brackets(text, _node, MAX_DERIVED_DEPTH)


def _node(text: str, contents: list[Part | _StarredRoot | str]) -> Part | _StarredRoot:
    """Tell from its label and its contents what a node is to its tree."""
    is_starred, label = text.endswith(STAR), read_label(text.removesuffix(STAR))
    if not contents:
        return Part(label, PartKind.FOOT if is_starred else PartKind.SLOT)
    first = contents[0]
    if isinstance(first, str) and not is_starred:
        if len(contents) > 1:
            raise ValueError(f"{first} is out of place")
        return _leaf(text, label, first)
    children = tuple([child for child in contents if isinstance(child, Part)])
    if len(children) < len(contents) or (is_starred and len(children) > 1):
        raise ValueError(_MISPLACED_STAR)
    return _StarredRoot(label.category, children[0]) if is_starred else _phrase(label, children)


def _leaf(text: str, label: Label, sign: str) -> Part:
    if text == EMPTY_TAG:
        return Part(Label.of(EMPTY_TAG, empty=unquote(sign)), PartKind.EMPTY)
    if sign == STUB:
        return Part(label, PartKind.STUB)
    if sign == ANCHOR and not label.added:
        return Part(label, PartKind.ANCHOR)
    raise ValueError(f"{sign} is out of place")


def _phrase(label: Label, children: tuple[Part, ...]) -> Part:
    for kind, kinds_of_head in (PartKind.SPINE, ON_SPINE), (PartKind.TRUNK, TOWARDS_FOOT):
        heads = [index for index, child in enumerate(children) if child.kind in kinds_of_head]
        if len(heads) == 1:
            return Part(label, kind, children, heads[0])
        if heads:
            raise ValueError("it must have one anchor, and at most one foot")
    if any(child.kind is not PartKind.EMPTY for child in children):
        raise ValueError("slots may only hang on the spine, or on the way to the foot")
    return Part(label, PartKind.EMPTY, children)


_MISPLACED_STAR = "a star is for a foot, or for a root with one child"
