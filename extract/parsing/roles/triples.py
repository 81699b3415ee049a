"""Triples of role, argument and predicate, and the gold ones in a derivation's TAG:ROLE."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...errors import DerivationError
from ...semantics.locating import RELATION
from ...tag import NONE, Derivation, Part, Template

#: A node in TAG:ROLE: a word, a dot, and a number of steps or `e` and that of an empty node.
_NODE = re.compile(r"([0-9]{1,9})\.(e?)([0-9]{1,9})")


class Triple(NamedTuple):
    """A role, with the head word of its argument and with its predicate.

    Words are given by their positions, from 0. In an incomplete triple one of them is None: it is
    still expected, as the head of a phrase of `category`.
    """

    roles: tuple[str, ...]  #: Its role; if it is incomplete, the candidates, the likeliest first.
    argument: int | None
    predicate: int | None
    category: str = ""
    #: How well the argument suits its role. Only a model with an encoder gives it.
    thematic_fit: float | None = None


class Roles(NamedTuple):
    """What is known of a sentence, or of its first words."""

    predicates: frozenset[int]
    triples: list[Triple]


class GoldArgument(NamedTuple):
    role: str
    trace: Part | None  #: The empty node that stands for it in the predicate's tree.


class GoldProposition(NamedTuple):
    lemma: str
    arguments: dict[int, GoldArgument]  #: By the position of the argument's head word.


def role_name(name: str) -> str:
    """Spell one of PropBank's roles as the CoNLL shared tasks do.

    >>> [role_name(name) for name in ["ARG0-by", "ARG2-EXT", "ARGM-TMP"]]
    ['A0', 'A2', 'AM-TMP']
    """
    role, *features = name.upper().replace("ARG", "A", 1).split("-")
    return f"{role}-{features[0]}" if role == "AM" and features else role


def is_numbered(role: str) -> bool:
    """Tell a role such as `A1` from one such as `AM-TMP`."""
    return role[1:].isdigit()


def propositions(derivation: Derivation) -> dict[int, GoldProposition]:
    """Read the column TAG:ROLE into a proposition for each predicate's position.

    A role with several nodes is given to each of their head words that lies under no other.
    """
    found: dict[int, GoldProposition] = {}
    for predicate, cell in enumerate(derivation.roles or ()):
        if cell == NONE:
            continue
        for entry in cell.split(" | "):
            roleset, *fields = entry.split(" ")
            lemma = roleset.partition(".")[0]
            arguments = found.setdefault(predicate, GoldProposition(lemma, {})).arguments
            for name, _, chain in (field.partition("=") for field in fields):
                if name == RELATION:
                    continue
                words, trace = _read_chain(derivation, predicate, chain)
                for word in words:
                    if len(words) == 1 or words.isdisjoint(_above(derivation, word)):
                        arguments.setdefault(word, GoldArgument(role_name(name), trace))
    return found


def gold_roles(derivation: Derivation) -> Roles:
    """Give the predicates and the triples that PropBank has for a sentence."""
    found = propositions(derivation)
    triples = [
        Triple((argument.role,), word, predicate)
        for predicate, (_, arguments) in found.items()
        for word, argument in sorted(arguments.items())
    ]
    return Roles(frozenset(found), triples)


def _read_chain(derivation: Derivation, predicate: int, chain: str) -> tuple[set[int], Part | None]:
    """Find a role's head words, and its empty node in the predicate's tree if it has one."""
    words, trace = set(), None
    empties = Template.parse(derivation.supertags[predicate]).empties
    for name in re.split("[*,]", chain):
        node = _NODE.fullmatch(name)
        if not node or not 0 < int(node[1]) <= len(derivation.words):
            raise DerivationError(f"the role of word {predicate + 1} names no node: {name[:40]!r}")
        word, is_empty, number = int(node[1]) - 1, bool(node[2]), int(node[3])
        if not is_empty:
            words.add(word)
        elif word == predicate and 0 < number <= len(empties):
            trace = empties[number - 1]
    return words, trace


def _above(derivation: Derivation, word: int) -> Iterator[int]:
    """Yield a word's head, that word's head, and so on."""
    for _ in derivation.heads:  # The loop is bounded, in case the heads run in a circle.
        if not 0 <= (word := derivation.heads[word] - 1) < len(derivation.heads):
            return
        yield word
