"""Put the words that hang on the ROOT into the phrases that they interrupt.

TiGer attaches punctuation to the ROOT, so each comma makes a gap in all the phrases around it.
Such gaps say nothing about the language, and they multiply a grammar's rules and its fan-out.
"""

from itertools import groupby

from ...trees.node import Node, reorder, start_of


def lower_loose_words(root: Node) -> set[Node]:
    """Move each tag of the ROOT to the lowest phrase that has both its neighbours, and list those.

    Every phrase then has the fan-out that it would have without these words. No first word of a
    phrase changes, and neither does a continuous tree.

    >>> sentence = sentence_of("(ROOT (NP (N 0=a) (N 2=b)) (P 1=,) (P 3=.))", "discbracket")
    >>> lower_loose_words(sentence.tree), bracketed(sentence)
    ({<Node P at 1>}, '(ROOT (NP (N a) (P ,) (N b)) (P .))')
    """
    loose = [child for child in root.children if not child.children]
    if not loose:
        return set()
    parents = root.parents()
    tags = sorted([node for node in parents if not node.children], key=start_of)
    lowered: set[Node] = set()
    for is_loose, group in groupby(tags, key=lambda tag: parents[tag] is root):
        run = list(group)
        before, after = run[0].start - 1, run[-1].start + 1
        if is_loose and before >= 0 and after < len(tags):
            host = _lowest_above(tags[before], tags[after], parents)
            if host is not root:
                host.children = [*host.children, *run]
                reorder(host)
                lowered.update(run)
    root.children = [child for child in root.children if child not in lowered]
    return lowered


def _lowest_above(one: Node, other: Node, parents: dict[Node, Node]) -> Node:
    above_one = set()
    while one in parents:
        one = parents[one]
        above_one.add(one)
    while other not in above_one:
        other = parents[other]
    return other
