r"""What a word's category says about its meaning: co-indices, and a lambda term.

A word is a predicate over its arguments, the subject first. An argument that is a functor itself is
applied to those arguments that it is co-indexed with. A modifier wraps what it modifies.

    gives   ((S\NP)/NP)/NP            \x y z.gives(z,x,y)
    tries   (S\NP_1)/(S\NP_1)         \P x.tries(x,P(x))
    seems   (S\NP_1)/(S\NP_1)         \P x.seems(P(x))
    often   (S_1\NP_2)/(S_1\NP_2)     \P x.often(P(x))
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import count

from ..runtime.caches import CACHE_SIZE
from .categories import BACKWARD, Atom, Category, Functor, Takes, functors
from .steps import Step

PREDICATE = "@"  #: It stands for the word's own predicate in a term.


#: The terms so far, by all that they depend on. A corpus repeats a few hundred.
_TERMS: dict[Hashable, str] = {}


def indexed(category: Category) -> str:
    """Write a category with a number on the atoms that share a referent, as CCGbank does."""
    if isinstance(category, Atom):
        return category.text
    return _with_numbers(category.text, _first_uses(category))


def _first_uses(category: Functor) -> tuple[int, ...]:
    """For each atom from the left, give the place of the first that has its referent."""
    referents = [atom.referent or object() for atom in category.atoms]
    return tuple(map(referents.index, referents))


@lru_cache(maxsize=CACHE_SIZE)
def _with_numbers(text: str, first_uses: tuple[int, ...]) -> str:
    shared = [place for place, times in Counter(first_uses).items() if times > 1]
    numbers = (f"_{shared.index(place) + 1}" if place in shared else "" for place in first_uses)
    return re.sub(r"[^()/\\]+", lambda atom: atom[0] + next(numbers), text)


def term_of(word: Step) -> str:
    """Give a word's lambda term, with `PREDICATE` in it. An absorbed mark changes no meaning."""
    category = word.as_functor or word.category
    if isinstance(category, Atom):
        return PREDICATE
    is_absorbed = bool(word.as_functor) and category.is_modifier
    takes = [functor.takes for functor in functors(category)]
    key = category.bare, _first_uses(category), word.is_raising, is_absorbed, *takes
    if not (term := _TERMS.get(key)):
        if len(_TERMS) >= CACHE_SIZE:
            _TERMS.clear()
        term = _TERMS[key] = _term(category, word.is_raising, is_absorbed)
    return term


def _term(category: Functor, is_raising: bool, is_absorbed: bool) -> str:
    individuals, functions = _names("xyz"), _names("PQR")
    variables = {
        functor: next(individuals if isinstance(functor.argument, Atom) else functions)
        for functor in functors(category)
    }
    taken = list(variables)
    end = next((index + 1 for index, each in enumerate(taken) if each.is_modifier), len(taken))
    own, passed = taken[:end], [variables[functor] for functor in taken[end:]]
    known = {functor.argument.target.referent: name for functor, name in variables.items()}
    known.pop(None, None)

    values, handed_on = {}, set[str]()
    for functor in own:
        if functor.takes in (Takes.MODIFIED, Takes.CONJOINED):
            values[functor] = _applied(variables[functor], passed)
        else:
            values[functor] = _saturated(functor, variables[functor], known, individuals, handed_on)
    for functor in own:
        is_raised = functor.takes is Takes.RAISED or (is_raising and functor.takes is Takes.SUBJECT)
        if is_raised and variables[functor] in handed_on:
            del values[functor]
    arguments = [values[functor] for functor in _in_order(own) if functor in values]
    body = arguments[0] if is_absorbed else _applied(PREDICATE, arguments)
    return f"\\{' '.join(variables.values())}.{body}"


def _saturated(
    functor: Functor, name: str, known: dict[Hashable, str], fresh: Iterator[str], used: set[str]
) -> str:
    """Apply an argument to the variables that it shares, and add those to `used`."""
    shared = [known.get(inner.argument.target.referent) for inner in functors(functor.argument)]
    shared = [None if variable == name else variable for variable in shared]
    while shared and not shared[-1]:
        shared.pop()
    used.update(filter(None, shared))
    arguments = [variable or next(fresh) for variable in shared]
    unbound = [variable for variable in arguments if variable not in shared]
    applied = _applied(name, arguments)
    return f"\\{' '.join(unbound)}.{applied}" if unbound else applied


def _in_order(own: list[Functor]) -> list[Functor]:
    """Put the subject or the modified phrase first, and the others in the order of the sentence."""
    left = [functor for functor in reversed(own) if functor.slash == BACKWARD]
    right = [functor for functor in own if functor.slash != BACKWARD]
    return sorted(left + right, key=lambda each: each.takes not in (Takes.SUBJECT, Takes.MODIFIED))


def _applied(function: str, arguments: list[str]) -> str:
    return f"{function}({','.join(arguments)})" if arguments else function


def _names(letters: str) -> Iterator[str]:
    yield from letters
    yield from (f"{letters[0]}{number}" for number in count(1))
