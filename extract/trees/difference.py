"""Compare a tree that was restored with its source."""

from .label import Label
from .node import Node


def difference(source: list[Node], restored: Node) -> str:
    """Describe the first place where two trees differ in labels, order or words.

    The result is empty if they are the same. The source comes as `Node.nodes` gives it.
    The functions and indices of labels count, too.
    """
    nodes = [restored]
    for wanted, node in zip(source, nodes, strict=False):
        children = node.children
        if (
            (node.label is not wanted.label and _spelled(node.label) != _spelled(wanted.label))
            or node.start != wanted.start
            or len(children) != len(wanted.children)
        ):
            return f"{_describe(wanted)} came back as {_describe(node)}"
        nodes += children
    return ""


def _spelled(label: Label) -> tuple[str, str]:
    """Give a label as a file has it. There it does not show which extensions the rules took."""
    return str(label), label.empty_word


def _describe(node: Node) -> str:
    children = " ".join(str(child.label) for child in node.children[:8])
    return f"({node.label} {children or 'word'}) at word {node.start + 1}"
