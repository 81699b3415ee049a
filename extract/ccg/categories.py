r"""CCG's categories, in the notation of CCGbank: `(S[dcl]\NP)/NP`.

An atom may have a *referent*, which stands for the thing that its phrase is about. Atoms with one
referent are co-indexed, as the two subjects of a control verb are. A category's text ignores that.
"""

import re
from collections.abc import Collection, Hashable, Iterator
from enum import Enum, auto

from ..errors import RuleError, TreegraftError

FORWARD, BACKWARD = "/", "\\"
#: A category has at most so many characters. A verb with 200 objects would have more.
MAX_LENGTH = 1_000

_TOKEN = re.compile(r"([^\W_]+|[,.:;])(?:\[(\w+)\])?|(.)")


class NoDerivation(TreegraftError):
    """A sentence has no CCG derivation under the rules. The message names the cause."""


class Takes(Enum):
    """What a functor's argument is to it."""

    COMPLEMENT = auto()
    SUBJECT = auto()
    MODIFIED = auto()  #: The functor is a modifier, and gives back what it takes.
    CONJOINED = auto()  #: The functor is a conjunction, and this is its second conjunct.
    RAISED = auto()  #: The functor only hands it on to a complement, as *seems* does.


class Atom:
    """A category without arguments, such as `NP` or `S[dcl]`."""

    __slots__ = ("bare", "feature", "referent", "text")

    is_modifier = False

    def __init__(self, name: str, feature: str = "", referent: Hashable = None) -> None:
        self.bare, self.feature, self.referent = name, feature, referent
        self.text = f"{name}[{feature}]" if feature else name

    @property
    def target(self) -> "Atom":
        return self

    @property
    def atoms(self) -> tuple["Atom", ...]:
        return (self,)


class Functor:
    """A category that takes an `argument` on the side of its `slash`, and gives a `result`."""

    __slots__ = ("argument", "atoms", "bare", "is_modifier", "result", "slash", "takes", "text")

    def __init__(
        self, result: "Category", slash: str, argument: "Category", takes: Takes = Takes.COMPLEMENT
    ) -> None:
        self.result, self.slash, self.argument, self.takes = result, slash, argument, takes
        self.is_modifier = takes is Takes.MODIFIED
        self.atoms: tuple[Atom, ...] = result.atoms + argument.atoms  #: From left to right.
        left = "%s" if isinstance(result, Atom) else "(%s)"
        right = "%s" if isinstance(argument, Atom) else "(%s)"
        form = left + slash + right
        self.text: str = form % (result.text, argument.text)
        self.bare: str = form % (result.bare, argument.bare)  #: The text without features.
        if len(self.text) > MAX_LENGTH:
            raise NoDerivation(f"a category would have more than {MAX_LENGTH:,} characters")

    @property
    def target(self) -> Atom:
        """The result when all arguments are taken."""
        return self.atoms[0]


Category = Atom | Functor


def opposite(slash: str) -> str:
    return BACKWARD if slash == FORWARD else FORWARD


def functors(category: Category) -> Iterator[Functor]:
    """Yield a functor, its result, and so on: one for each argument, in the order of taking."""
    while isinstance(category, Functor):
        yield category
        category = category.result


def is_predicate(category: Category) -> bool:
    """Tell whether a category lacks nothing but a subject on its left."""
    if isinstance(category, Atom) or category.is_modifier:
        return False
    return category.slash == BACKWARD and isinstance(category.result, Atom)


def modifies(category: Category) -> bool:
    """Tell whether a category is that of a modifier, once it has taken its complements."""
    return any(functor.is_modifier for functor in functors(category))


def about(category: Category, referent: Hashable, subject: Hashable = None) -> Category:
    """Give a category's target a referent. If it is a predicate, its argument is a `subject`."""
    if isinstance(category, Atom):
        return Atom(category.bare, category.feature, referent)
    result, argument = about(category.result, referent, subject), category.argument
    if not is_predicate(category):
        return Functor(result, category.slash, argument)
    if argument.target.referent is None:
        argument = about(argument, subject or object())
    return Functor(result, BACKWARD, argument, Takes.SUBJECT)


def generalised(category: Category, kept: Collection[str] = ()) -> Category:
    """Drop all features but the `kept`, and give a referent to each atom that has none."""
    if isinstance(category, Atom):
        feature = category.feature if category.feature in kept else ""
        return Atom(category.bare, feature, category.referent or object())
    result, argument = generalised(category.result, kept), generalised(category.argument, kept)
    return Functor(result, category.slash, argument, category.takes)


def modified_part(category: Category) -> Category:
    r"""Find what a modifier of this category selects. It composes past any further arguments.

    So a modifier has one category for all verbs, and modifiers of modifiers do not grow for ever.

    >>> modified_part(parse_category(r"((S[dcl]\NP)/PP)/NP")).text
    'S[dcl]\\NP'
    """
    while isinstance(category, Functor):
        is_verb_phrase = is_predicate(category) and category.argument.bare != category.result.bare
        if is_verb_phrase or (category.is_modifier and not category.result.is_modifier):
            break
        category = category.result
    return category


def parse_category(text: str) -> Category:
    r"""Read a category. Slashes group from the left. Raises `RuleError`.

    >>> print(parse_category(r"S[dcl]\NP/NP").text)
    (S[dcl]\NP)/NP
    """
    fault = RuleError(rf"{text[:60]!r} is no CCG category, such as NP or (S[dcl]\NP)/NP")
    tokens = _TOKEN.findall(text[: MAX_LENGTH // 4])[::-1]

    def skips(mark: str) -> bool:
        return bool(tokens) and tokens[-1][2] == mark and bool(tokens.pop())

    def operand() -> Category:
        if skips("("):
            inner = chain()
            if skips(")"):
                return inner
        elif tokens and tokens[-1][0]:
            name, feature, _ = tokens.pop()
            return Atom(name, feature)
        raise fault

    def chain() -> Category:
        category = operand()
        while slash := next(filter(skips, (FORWARD, BACKWARD)), None):
            category = Functor(category, slash, operand())
        return category

    category = chain()
    if tokens or len(text) > MAX_LENGTH // 4:
        raise fault
    return category
