"""A PCFG's analysis of a prefix: the tree that connects its words, and no more.

As in a left-corner parser, it is bound to a node once that node's second child has begun. So *the
horse* is one analysis, whether or not a modifier will follow. All that is still open counts with
its likeliest rule. With `S -> NP VP`, `NP -> Det N` and `NP -> NP PP`:

    the horse       is bound to   (NP (Det the) (N horse))
    the horse in    is bound to   (NP (NP (Det the) (N horse)) (PP (P in) ...
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .intention import Phrase
from .pcfg import Terminal
from .states import RulePrefix, States, Symbol, in_rules


class Constituent(NamedTuple):
    """A finished constituent. Without children, it is the word before `end` under its tag."""

    symbol: Symbol
    children: tuple["Constituent", ...]
    weight: float
    end: int

    def text(self, words: Sequence[str]) -> str:
        label = in_rules(self.symbol)
        inside = " ".join([child.text(words) for child in self.children]) or words[self.end - 1]
        return inside if isinstance(label, Terminal) else f"({label} {inside})"

    def phrases(self, places: Sequence[int], start: int = 0) -> Iterator[Phrase]:
        """Yield this node, which begins at the word `start`, and all those below it."""
        label = in_rules(self.symbol)
        yield Phrase(label if isinstance(label, str) else "", places[start], places[self.end])
        for child in self.children:
            yield from child.phrases(places, start)
            start = child.end


class OpenNode(NamedTuple):
    """A node with finished children, and one more that has begun."""

    state: RulePrefix  #: The node's rules after the child that has begun.
    finished: tuple[Constituent, ...]
    begun: Symbol


class PartialParse(NamedTuple):
    """An analysis of a prefix."""

    open_nodes: tuple[OpenNode, ...]  #: The highest comes first.
    leaf: Constituent  #: The last word, under its tag.

    def spelled_out(self, states: States, words: Sequence[str]) -> tuple[float, str]:
        """Give its weight and its likeliest tree, in which a childless node is still to come."""
        weight, text = self.leaf.weight, self.leaf.text(words)
        for state, finished in self._ancestors(states):
            weight += state.best.weight + sum(tree.weight for tree in finished)
            to_come = [
                child.text if isinstance(child, Terminal) else f"({child})"
                for child in state.best.children
            ]
            children = [*(tree.text(words) for tree in finished), text, *to_come]
            text = f"({state.category} {' '.join(children)})"
        return weight, text

    def _ancestors(self, states: States) -> Iterator[tuple[RulePrefix, tuple[Constituent, ...]]]:
        """Yield the nodes above the last word, from the lowest, with their finished children.

        Between the open nodes, and above the highest, stand the likeliest chains of first children.
        """
        symbol = self.leaf.symbol
        for node in reversed(self.open_nodes):
            for state in states.chains[symbol][node.begun].states:
                yield state, ()
            yield node.state, node.finished
            symbol = node.state.category
        # Only a tag that is itself the start symbol has no chain to it.
        if chain := states.chains[symbol].get(states.start):
            for state in chain.states:
                yield state, ()


def analysis_in(tree: Constituent, position: int, states: States) -> PartialParse:
    """Find what a whole parse was after the word at this position."""
    open_nodes = []
    while tree.children:
        finished = tuple(child for child in tree.children if child.end <= position)
        begun = tree.children[len(finished)]
        if finished:
            assert isinstance(tree.symbol, str)
            state = states.roots[tree.symbol]
            for child in *finished, begun:
                state = state.after[child.symbol]
            open_nodes.append(OpenNode(state, finished, begun.symbol))
        tree = begun
    return PartialParse(tuple(open_nodes), tree)
