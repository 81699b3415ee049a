"""A derivation as linked trees that can be changed, and back.

In a `Derivation`, a tree names its site by a rank, and its labels are spread over three columns.
Here each node holds its full label and the trees that attach to it. So a node can move from one
word's tree to another's with all that belongs to it, and `pack` works out the new names.
"""

from dataclasses import replace
from typing import NamedTuple

from msgspec import Struct, field

from ..runtime.caches import Memo
from ..trees.brackets import preorder
from ..trees.label import Label
from .derivation import NONE, Derivation, full_labels, labelled_parts, write_suffixes
from .growing import bare
from .parts import Part, PartKind, Site, TreeKind, head_line
from .template import Template


class LooseNode(Struct, eq=False):
    """A node of an elementary tree, with the trees that attach to it."""

    label: Label  #: That of its upper half, with function and indices.
    kind: PartKind
    children: list["LooseNode"] = field(default_factory=list)
    head: int = 0  #: As in `Part`.
    #: At a slot, the tree that fills it. At any other node, the tree that adjoins there.
    attached: "LooseTree | None" = None
    sisters: list["LooseTree"] = field(default_factory=list)

    def head_line(self) -> list["LooseNode"]:
        """List this node, its head child, that one's head child, and so on."""
        return head_line(self)

    def with_all_below(self) -> list["LooseNode"]:
        """List this node and all that is below it or attaches there, a level at a time."""
        nodes = [self]
        for node in nodes:
            nodes += node.children
            if node.attached:
                nodes.append(node.attached.root)
            for sister in node.sisters:
                nodes.append(sister.root)
        return nodes

    def slots(self) -> list["LooseNode"]:
        return [child for child in self.children if child.kind is PartKind.SLOT]


class LooseTree(Struct, eq=False):
    """One word's elementary tree."""

    word: int
    root: LooseNode  #: The top of its spine.
    kind: TreeKind
    place: int = 0  #: See `sister_places`.
    host: LooseNode | None = None  #: The slot or the site at which it attaches; the root has none.

    def attach(self, host: LooseNode) -> None:
        self.host = host
        if self.kind is TreeKind.SISTER:
            host.sisters.append(self)
        else:
            host.attached = self

    def detach(self) -> None:
        if self.host and self.kind is TreeKind.SISTER:
            self.host.sisters.remove(self)
        elif self.host:
            self.host.attached = None
        self.host = None


def unpack(derivation: Derivation) -> list[LooseTree]:
    """Give each word's tree. The derivation must be sound."""
    templates, count = derivation.templates, len(derivation.words)
    functions, indices = (
        derivation.functions or [NONE] * count,
        derivation.indices or [NONE] * count,
    )
    nodes = list(map(_loose_nodes, templates, functions, indices))
    trees = [
        LooseTree(word, nodes[word][template.root], template.kind, template.place)
        for word, template in enumerate(templates)
    ]
    open_slots = [iter(template.slots) for template in templates]
    for tree, template, head in zip(trees, templates, derivation.heads, strict=True):
        if head == 0:
            continue
        host = head - 1
        if tree.kind is TreeKind.INITIAL:
            part = next(open_slots[host])
        else:
            part = templates[host].site_parts[templates[host].site_for(template)]
        tree.attach(nodes[host][part])
    return trees


def release(trees: list[LooseTree]) -> None:
    """Undo the links from trees back to their hosts, so that no cycle keeps them in memory.

    Jobs run without the garbage collector.
    """
    for tree in trees:
        tree.host = None


def _loose_nodes(template: Template, functions: str, indices: str) -> dict[Part, LooseNode]:
    nodes: dict[Part, LooseNode] = {}
    for part, label in _LABELLED_PARTS[template, functions, indices]:
        children = list(map(nodes.__getitem__, part.children))
        nodes[part] = LooseNode(label, part.kind, children, part.head)
    return nodes


def _with_full_labels(template: Template, functions: str, indices: str) -> list[tuple[Part, Label]]:
    """List all parts of a template with their full labels, each after its children."""
    labels = full_labels(template, functions, indices)
    if template.foot:  # The entry of the root is the foot's, since a root has no upper half.
        labels[template.foot], labels[template.root] = labels[template.root], template.root.label
    return [(part, labels.get(part, part.label)) for part in template.root.preorder()][::-1]


def pack(top: LooseTree, original: Derivation) -> Derivation:
    """Write the trees under `top` into a copy of the derivation that they were unpacked from."""
    count = len(original.words)
    heads, supertags = [0] * count, [""] * count
    functions, indices = [NONE] * count, [NONE] * count
    waiting: list[tuple[LooseTree, Site | None]] = [(top, None)]
    for tree, site in waiting:
        nodes, word = list(preorder(tree.root)), tree.word
        outline = tuple([(node.label, node.kind, len(node.children), node.head) for node in nodes])
        packed = _PACKED[outline, *_attachment(tree, site)]
        supertags[word], functions[word], indices[word], sites = packed
        for node, own_site in zip(nodes, sites, strict=True):
            for other in node.attached, *node.sisters:
                if other:
                    heads[other.word] = word + 1
                    waiting.append((other, own_site))
    return replace(original, heads=heads, supertags=supertags, functions=functions, indices=indices)


def _attachment(tree: LooseTree, site: Site | None) -> tuple[str | None, int, int]:
    """Give the host, the rank and the place by which a tree names its site; a slot is none."""
    if site is None:
        return None, 0, 0
    if tree.kind is TreeKind.SISTER:
        return site.category, site.sister_rank, tree.place
    return None, site.auxiliary_rank, 0


#: For each node of a tree in preorder: its label, its kind, the number of its children, its head.
_Outline = tuple[tuple[Label, PartKind, int, int], ...]


class _Packed(NamedTuple):
    """A tree's cells in a derivation, and where others can attach to it."""

    supertag: str
    functions: str
    indices: str
    sites: list[Site | None]  #: For each node in preorder, the site that it is, if it is one.


def _packed(outline: _Outline, host: str | None, rank: int, place: int) -> _Packed:
    built: list[Part] = []  # The next node's children are at the end, with its first one last.
    for label, kind, count, head in reversed(outline):
        children = tuple([built.pop() for _ in range(count)])
        built.append(Part(label if kind is PartKind.SLOT else bare(label), kind, children, head))
    template = Template.of(built.pop(), host, rank, place)
    parts = list(template.root.preorder())
    labels = {part: label for part, (label, _, _, _) in zip(parts, outline, strict=True)}
    if template.foot:
        labels[template.root] = labels[template.foot]
    listed = [labels[part] for part in labelled_parts(template)]
    sites = dict(zip(template.site_parts, template.sites, strict=True))
    return _Packed(
        template.text,
        write_suffixes(*[label.function for label in listed]),
        write_suffixes(*[label.indices for label in listed]),
        [sites.get(part) for part in parts],
    )


# Most words of a corpus have one of a few trees, so each tree is taken apart and written only once.
_LABELLED_PARTS: Memo[tuple[Template, str, str], list[tuple[Part, Label]]] = Memo(
    lambda key: _with_full_labels(*key)
)
_PACKED: Memo[tuple[_Outline, str | None, int, int], _Packed] = Memo(lambda key: _packed(*key))
