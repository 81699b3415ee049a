"""Pictures as data for the two pages, whose script tree.js paints them.

A tree is a list: its top node, and then a tree for each child. The page of `treegraft serve` shows
whole sentences, and gets their nodes with the places that `lay_out` gave them. The report holds
thousands of small trees, and laying them out would add a tenth to the time of an extraction. It
gets their nodes without places, and leaves those to a CSS grid.
"""

from typing import NamedTuple, TypeAlias, TypedDict

from ..runtime.caches import Memo
from ..runtime.recursion import deep_recursion
from ..tag import MarkedNode, Part, PartKind, Template, TreeKind
from ..tag.marked import UNMARKED
from ..trees.label import Label
from .characters import columns
from .latex import node_content
from .layout import Place, lay_out
from .picture import ANCHOR, Look, Picture
from .trees import node_alone

# These are in pixels. The pages' font is proportional, so the widths of letters are estimates;
# tree.js squeezes a label that would otherwise come too near its neighbour.
_LABEL_LETTER, _WORD_LETTER, _MARKER_DIGIT, _GAP = 11, 9, 6, 16

#: A `NodeTable` takes only so many nodes, with labels only so long, and so has a fixed size.
_TABLE_SIZE, _LONGEST_LABEL = 1_000, 20


class PageNode(TypedDict, total=False):
    """The fields of a `Picture`, and perhaps its place. What is empty or usual is left out."""

    text: str
    look: str
    mark: str
    upper: int
    lower: int
    latex: str  #: Only the nodes of a `NodeTable` have their text for a `forest`.
    x: int  #: The middle of the label, in pixels.
    row: int
    room: int  #: The width that the layout has kept free for the label.


#: A node or its number in a `NodeTable`, followed by the children.
PageTree: TypeAlias = list["PageNode | int | PageTree"]


class PageDrawing(NamedTuple):
    """What `drawTree` in tree.js takes."""

    tree: PageTree
    site: str = ""  #: A mark such as `@1`, which stands beside the root.
    is_crossing: bool = False


@deep_recursion
def placed(picture: Picture, site: str = "") -> PageDrawing:
    """Lay out a picture for a page.

    >>> tag, [word] = placed(Picture("NN", [Picture("rain", look=Look.WORD)])).tree
    >>> tag
    {'text': 'NN', 'x': 17, 'row': 0, 'room': 22}
    >>> word
    {'text': 'rain', 'look': 'word', 'x': 17, 'row': 1, 'room': 36}
    """

    def tree(place: Place) -> PageTree:
        node = _page_node(place.node)
        node["x"], node["row"], node["room"] = place.x, place.row, place.width
        return [node, *[tree(child) for child in place.children]]

    layout = lay_out(picture, _width, _GAP)
    return PageDrawing(tree(layout.places[0]), site, layout.crossing)


#: All that decides how a node looks: its label, its kind, its upper and its lower marker, and
#: whether it is the root of a sister tree.
_Appearance: TypeAlias = tuple[Label, PartKind, int, int, bool]


class NodeTable:
    """Describes many trees in little room and time, by giving numbers to the nodes that they share.

    >>> table = NodeTable()
    >>> table.elementary(Template.parse("(NP (NP) (CC <>) (NP))")).tree
    [0, [1], [2], [1]]
    >>> [node["text"] + node.get("mark", "") for node in table.nodes]
    ['NP', 'NP↓', 'CC◇']
    """

    def __init__(self) -> None:
        self.nodes: list[PageNode] = []
        #: For each appearance, the tree that consists of such a node without its children.
        self._childless: Memo[_Appearance, PageTree] = Memo(self._enter)

    def elementary(self, template: Template) -> PageDrawing:
        """Describe a supertag or a single prediction tree, without markers."""
        tree = self._of_part(template.root)
        if template.kind is TreeKind.SISTER:
            root = Label.of(template.category), PartKind.SPINE, UNMARKED, UNMARKED, True
            tree = [*self._childless[root], tree]
        return PageDrawing(tree, template.site_mark)

    def marked(self, root: MarkedNode) -> PageDrawing:
        """Describe a pre-combined tree, with its markers."""
        return PageDrawing(self._of_marked(root))

    def _of_part(self, part: Part) -> PageTree:
        top = self._childless[part.label, part.kind, UNMARKED, UNMARKED, False]
        return top + [self._of_part(child) for child in part.children] if part.children else top

    def _of_marked(self, node: MarkedNode) -> PageTree:
        top = self._childless[node.label, node.kind, node.upper, node.lower, node.is_sister_root]
        return top + [self._of_marked(child) for child in node.children]

    def _enter(self, appearance: _Appearance) -> PageTree:
        """Describe a node that has not been seen yet, with any empty element or stub under it."""
        label, kind, upper, lower, is_sister_root = appearance
        picture = node_alone(
            MarkedNode(label, kind, [], upper, lower, is_sister_root=is_sister_root)
        )
        tree: PageTree = [self._number(picture)]
        for leaf in picture.children:
            tree.append([self._number(leaf)])
        return tree

    def _number(self, picture: Picture) -> PageNode | int:
        """Add a node to the table and give its number. A node that does not fit is given itself."""
        node = _page_node(picture)
        node["latex"] = node_content(picture)
        if len(self.nodes) == _TABLE_SIZE or len(picture.text) > _LONGEST_LABEL:
            return node
        self.nodes.append(node)
        return len(self.nodes) - 1


def _page_node(picture: Picture) -> PageNode:
    node = PageNode(text=picture.text)
    if picture.look is not Look.LABEL:
        node["look"] = picture.look.value
    if picture.mark:
        node["mark"] = picture.mark
    if picture.upper:
        node["upper"] = picture.upper
    if picture.lower:
        node["lower"] = picture.lower
    return node


def _width(node: Picture) -> int:
    """Estimate a label's width. The pages put the anchor's mark under its tag, not beside it."""
    text = node.text if node.mark == ANCHOR else node.text + node.mark
    letter = _WORD_LETTER if node.look is Look.WORD else _LABEL_LETTER
    return columns(text) * letter + 2 * node.marker_digits * _MARKER_DIGIT
