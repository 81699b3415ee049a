r"""What a word's category says about its meaning: co-indices, and a lambda term.

A word is a predicate over its arguments, the subject first. An argument that is a functor itself is
applied to those arguments that it is co-indexed with. A modifier wraps what it modifies.

    gives   ((S\NP)/NP)/NP            \x y z.gives(z,x,y)
    tries   (S\NP_1)/(S\NP_1)         \P x.tries(x,P(x))
    seems   (S\NP_1)/(S\NP_1)         \P x.seems(P(x))
    often   (S_1\NP_2)/(S_1\NP_2)     \P x.often(P(x))
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count

from .categories import BACKWARD, Atom, Category, Functor, Takes, functors
from .steps import Step

PREDICATE = "@"  #: It stands for the word's own predicate in a term.


def indexed(category: Category) -> str:
    """Write a category with a number on the atoms that share a referent, as CCGbank does."""
    if isinstance(category, Atom):
        return category.text
    uses = Counter([atom.referent for atom in _atoms(category)])
    shared = [referent for referent, times in uses.items() if times > 1 and referent]
    numbers = {referent: f"_{number}" for number, referent in enumerate(shared, 1)}

    def written(part: Category) -> str:
        if isinstance(part, Atom):
            return part.text + numbers.get(part.referent, "")
        return f"({written(part.result)}{part.slash}{written(part.argument)})"

    return written(category)[1:-1] if shared else category.text


def _atoms(category: Category) -> list[Atom]:
    if isinstance(category, Atom):
        return [category]
    return _atoms(category.result) + _atoms(category.argument)


def term_of(word: Step) -> str:
    """Give a word's lambda term, with `PREDICATE` in it. An absorbed mark changes no meaning."""
    category = word.as_functor or word.category
    if isinstance(category, Atom):
        return PREDICATE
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
        is_raised = functor.takes is Takes.RAISED or (
            word.is_raising and functor.takes is Takes.SUBJECT
        )
        if is_raised and variables[functor] in handed_on:
            del values[functor]
    arguments = [values[functor] for functor in _in_order(own) if functor in values]
    is_absorbed = word.as_functor and category.is_modifier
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
