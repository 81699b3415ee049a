"""Elementary trees while they grow, a layer at a time, from the anchor's tag upwards."""

from typing import NamedTuple

from msgspec import Struct

from ..annotate import Sign
from ..trees.label import Label
from .derivation import write_suffixes
from .parts import Part, PartKind, Site
from .template import Template


class Layer(Struct, frozen=True):
    """One node of a spine, with the slots, the foot and the empty nodes that hang on it.

    The parts have bare labels, as a supertag shows them. The labels beside them still have the
    functions and indices, which go into columns of their own.
    """

    label: Label  #: For the root of an auxiliary tree, which has no upper half, it is the foot's.
    left: tuple[Part, ...]
    right: tuple[Part, ...]
    empty_left: tuple[Label, ...]  #: The labels of the empty nodes in `left`, in preorder.
    empty_right: tuple[Label, ...]
    has_foot: bool


class Spine:
    """An elementary tree from its anchor up to some layer. It is shared by all that begin alike."""

    __slots__ = ("below", "label", "layer", "site", "top")

    def __init__(self, below: "Spine | None", label: Label, layer: Layer | None) -> None:
        self.below, self.label, self.layer = below, label, layer
        self.site: Site = Site.after(below.site if below else None, label.category)
        self.top: Part
        if below and layer:
            shown = Label.of(label.category) if layer.has_foot else bare(label)
            children = *layer.left, below.top, *layer.right
            self.top = Part(shown, PartKind.SPINE, children, head=len(layer.left))
        else:
            self.top = Part(bare(label), PartKind.ANCHOR)

    def relabelled(self, label: Label) -> "Spine":
        """Give the top node another upper half, as happens when a tree adjoins there."""
        return Spine(self.below, label, self.layer)

    def full_labels(self) -> list[Label]:
        """List the label of each of the finished tree's `labelled_parts`."""
        spine, layers = [], []
        lower: Spine | None = self
        while lower:
            spine.append(lower.label)
            if lower.layer:
                layers.append(lower.layer)
            lower = lower.below
        on_left = [label for layer in layers for label in layer.empty_left]
        on_right = [label for layer in reversed(layers) for label in layer.empty_right]
        return spine + on_left + on_right


#: A tree that has not grown yet is the sign of its tag, which saves an object for each word.
Growing = Spine | Sign


def extend(tree: Growing, layer: Layer) -> Spine:
    """Put a layer on top of a tree."""
    return Spine(_as_spine(tree), layer.label, layer)


class WordCells(NamedTuple):
    """What a word's finished tree puts into the columns of its derivation."""

    tag: str
    supertag: str
    functions: str
    indices: str


def finish(tree: Growing, host: str | None = None, rank: int = 0, place: int = 0) -> WordCells:
    """Write a tree out. The other arguments say how it attaches, as for `Template.of`."""
    spine = _as_spine(tree)
    template, labels = Template.of(spine.top, host, rank, place), spine.full_labels()
    # An added node may have a function for the rules to see, which is no part of the treebank.
    functions = ["" if label.added else label.function for label in labels]
    indices = [label.indices for label in labels]
    return WordCells(
        template.tag, template.text, write_suffixes(*functions), write_suffixes(*indices)
    )


def bare(label: Label) -> Label:
    """Take the function and the indices off a label."""
    return Label.of(label.category, empty=label.empty, added=label.added)


def _as_spine(tree: Growing) -> Spine:
    return tree if isinstance(tree, Spine) else Spine(None, tree.label, None)
