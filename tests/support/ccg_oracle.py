"""Read CCGbank's format and check its steps, with features, sharing no code with the product."""

import re
from typing import NamedTuple

MARKS = {",", ".", ":", ";", "LRB", "RRB", "LQU", "RQU"}


class Auto(NamedTuple):
    label: str
    children: list
    head: int = 0
    word: str = ""
    indexed: str = ""

    def nodes(self):
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += node.children[::-1]


def read_auto(line):
    stack = [Auto("", [])]
    fields = iter(line.split())
    for field in fields:
        if field == "(<T":
            label, head, _ = next(fields), next(fields), next(fields)
            stack.append(Auto(label, [], int(head)))
            stack[-2].children.append(stack[-1])
        elif field == "(<L":
            label, _, _, word, indexed = (next(fields) for _ in range(5))
            stack[-1].children.append(Auto(label, [], 0, word, indexed.removesuffix(">)")))
        else:
            assert field == ")"
            stack.pop()
    ((tree,),) = [node.children for node in stack]
    return tree


def split(text):
    """Give the result, the slash and the argument of a functor, or None for an atom."""
    depth = 0
    for index, character in enumerate(text):
        depth += {"(": 1, ")": -1}.get(character, 0)
        if depth == 0 and character in "/\\":
            sides = text[:index], text[index + 1 :]
            result, argument = (side[1:-1] if side[0] == "(" else side for side in sides)
            return result, character, argument
    return None


def unify(first, second):
    """Two categories unify if they differ only where one has a feature and the other has none."""
    atom = r"(\w+)(?:\[(\w+)\])?"
    if re.sub(atom, r"\1", first) != re.sub(atom, r"\1", second):
        return False
    pairs = zip(re.findall(atom, first), re.findall(atom, second), strict=True)
    return all(a == b or not a or not b for (_, a), (_, b) in pairs)


def composes(functor, slash, other, result):
    """Try application, then composition of any degree, and substitution."""
    parts = split(functor)
    if not parts:
        return False
    if parts[1] == slash and unify(parts[2], other) and unify(parts[0], result):
        is_modifier = parts[0] == parts[2]
        return not is_modifier or unify(other, result)
    inner, outer = split(other), split(result)
    if not (inner and outer and inner[1] == outer[1] and unify(inner[2], outer[2])):
        return False
    shares = parts[1] == inner[1] and unify(parts[2], inner[2])
    return composes(functor, slash, inner[0], outer[0]) or (
        shares and composes(parts[0], slash, inner[0], outer[0])
    )


def is_sound(node):
    """Tell whether a binary step is by a combinator, coordination or absorption."""
    left, right = (child.label for child in node.children)
    if node.label.endswith("[conj]"):
        plain = node.label.removesuffix("[conj]")
        return left in MARKS | {"conj"} and right in (plain, node.label)
    if right.endswith("[conj]"):
        return left == node.label and unify(left, right.removesuffix("[conj]"))
    if left in MARKS or right in MARKS:
        return node.label in (left, right)
    return composes(left, "/", right, node.label) or composes(right, "\\", left, node.label)


def unsound_steps(tree):
    return [
        f"{' '.join(child.label for child in node.children)} => {node.label}"
        for node in tree.nodes()
        if len(node.children) == 2 and not is_sound(node)
    ]
