"""A context-free approximation of the LCFRS, with which disco-dop prunes its search.

Each block of a symbol becomes a symbol of its own: `VP_2` is split into `VP_2*0` and `VP_2*1`.
The parser first finds this grammar's best trees, and then builds only what is in those.
"""

from collections import Counter
from collections.abc import Iterator, Mapping

from .binarising import Rule
from .notation import BLOCK, PIECE, SEPARATOR


def split_rules(rules: Mapping[Rule, int]) -> Counter[Rule]:
    """Make a rule of each component of each yield function, with the same count.

    >>> for rule in split_rules({Rule("VP_2", ("NP_2", "V"), "0,10"): 1}):
    ...     print(rule)
    VP_2*0 NP_2*0 0
    VP_2*1 V NP_2*1 01
    """
    split: Counter[Rule] = Counter()
    for (parent, children, function), times in rules.items():
        components = function.split(",")
        blocks = {
            digit: _blocks(child, function.count(digit))
            for digit, child in zip("01", children, strict=False)
        }
        for block, component in zip(_blocks(parent, len(components)), components, strict=False):
            for rule in _binary_rules(block, [next(blocks[digit]) for digit in component]):
                split[rule] += times
    return split


def _blocks(symbol: str, fan_out: int) -> Iterator[str]:
    """Yield the symbol of each block, from left to right."""
    return iter([symbol] if fan_out == 1 else [f"{symbol}{BLOCK}{n}" for n in range(fan_out)])


def _binary_rules(parent: str, children: list[str]) -> Iterator[Rule]:
    """Yield rules of at most two children that together give just these."""
    while len(children) > 2:
        first, *children = children
        rest = f"rest{PIECE}{SEPARATOR.join(children)}>"
        yield Rule(parent, (first, rest), "01")
        parent = rest
    if len(children) == 2:
        yield Rule(parent, tuple(children), "01")
    elif children != [parent]:  # With a loop, the best trees would be one tree many times over.
        yield Rule(parent, tuple(children), "0")
