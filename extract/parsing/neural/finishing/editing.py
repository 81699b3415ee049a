"""Carry choices out on a bare tree, which is changed. Whatever they are, it stays a tree."""

from collections.abc import Mapping, Sequence

from ....trees.node import EMPTY, Node, reorder
from .bare import TOP, BareTree


def possible_moves(tree: BareTree, origins: Mapping[int, int]) -> dict[int, int]:
    """Take the moves in order, and drop any that would close a cycle or empty a phrase."""
    parents, kept = tree.parents.copy(), {}
    with_words = [sum(child.start != EMPTY for child in node.children) for node in tree.nodes]
    for node, origin in origins.items():
        above = origin
        while above not in (node, TOP):
            above = parents[above]
        if above != node and with_words[parents[node]] > 1:
            with_words[parents[node]] -= 1
            with_words[origin] += 1
            parents[node] = kept[node] = origin
    return kept


def move(tree: BareTree, origins: Mapping[int, int]) -> Node:
    """Make `possible_moves`, and return the top. The ROOT stays only over several children."""
    nodes, root = tree.nodes, tree.nodes[TOP]
    for number, origin in origins.items():
        nodes[tree.parents[number]].children.remove(nodes[number])
        nodes[origin].children.append(nodes[number])
    for node in reversed(root.nodes()):
        if node.children:
            reorder(node)
    return root if len(root.children) > 1 else root.children[0]


def add_functions(tree: BareTree, functions: Sequence[str]) -> None:
    """Give each node its function. One that the supertags have given it stands."""
    for node, function in zip(tree.nodes[1:], functions[1:], strict=True):
        if not (node.label.function or node.label.empty):
            node.label = node.label.replace(function=function)


def add_indices(tree: BareTree, fillers: Mapping[int, int]) -> None:
    """Give each filler an index, counting from left to right, and its traces the same.

    A node has one index. So a link is dropped if its trace is the filler of another link.
    """
    links = {trace: filler for trace, filler in fillers.items() if trace not in fillers.values()}
    indices = {filler: index for index, filler in enumerate(sorted(set(links.values())), 1)}
    indices |= {trace: indices[filler] for trace, filler in links.items()}
    for number, index in indices.items():
        node = tree.nodes[number]
        node.label = node.label.replace(indices=f"-{index}")
