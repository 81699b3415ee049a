r"""The steps of a CCG derivation, and the combinators that make them.

A step's category is what its phrase would have if it were whole, and then an argument for each gap
in it. So every way of joining two phrases is an application at heart. A gap in the argument turns
it into a composition. A gap in the functor makes the argument raise its type, and then compose:

    Ann           saw
    NP            (S\NP)/NP
    ---------->T
    S/(S\NP)
    ---------------------->B
    S/NP
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..trees.brackets import preorder
from .categories import (
    BACKWARD,
    FORWARD,
    Category,
    Functor,
    NoDerivation,
    functors,
    generalised,
    opposite,
)
from .phrases import NO_WORD, Gap

TYPE_CHANGE, ABSORPTION, CONJUNCTION, COORDINATION = "TC", "P", "conj", "&"

_ARROWS = {FORWARD: ">", BACKWARD: "<"}


@dataclass(eq=False, slots=True)
class Step:
    """A word with its category, or the use of a rule with all the steps that lead to it."""

    category: Category
    rule: str = ""  #: Its usual name, such as `>B`. A word has none.
    children: Sequence["Step"] = ()
    head: int = 0  #: The index of the head among the children.
    gaps: tuple[Gap, ...] = ()  #: They are the category's outermost arguments, the innermost first.
    is_conjunct: bool = False  #: Whether it has taken its conjunction, which `[conj]` marks.
    word: int = NO_WORD
    is_raising: bool = False  #: Whether this word only hands its subject on to its complement.
    #: What a conjunction or a mark would be in a grammar that has no special rules for them.
    as_functor: Category | None = None

    @property
    def label(self) -> str:
        return f"{self.category.text}[conj]" if self.is_conjunct else self.category.text

    def preorder(self) -> list["Step"]:
        return list(preorder(self))


def with_gaps(category: Category, gaps: Sequence[Gap]) -> Category:
    for gap in gaps:
        category = Functor(category, gap.slash, gap.category)
    return category


def combined(
    functor: Step, whole: Functor, argument: Step, result: Category, functor_is_head: bool = True
) -> Step:
    """Join a functor and its argument. Without their gaps, they are `whole` and give `result`.

    If `result` has more arguments than the functor's own result, they come from the argument.
    """
    slash = whole.slash
    if functor.gaps and argument.gaps:
        if functor.gaps != argument.gaps or len(functor.gaps) > 1:
            raise NoDerivation("a functor and its argument have different gaps")
        category = with_gaps(result, functor.gaps)
        rule = _ARROWS[slash] + ("S" if functor.gaps[0].slash == slash else "Sx")
        return _joined(functor, slash, argument, category, rule, functor.gaps, functor_is_head)
    if functor.gaps:
        if argument.category.bare != whole.argument.bare:
            raise NoDerivation("a gap is in a modifier that has to compose")
        functor, argument, slash = raised(argument, whole), functor, opposite(slash)
        functor_is_head = not functor_is_head
    category = with_gaps(result, argument.gaps)
    rule = _composition(slash, category, whole.result)
    return _joined(functor, slash, argument, category, rule, argument.gaps, functor_is_head)


def raised(argument: Step, functor: Functor) -> Step:
    """Turn an argument into a functor over the functor that would take it."""
    result = generalised(functor.result)
    taken = Functor(result, functor.slash, functor.argument)
    slash = opposite(functor.slash)
    return Step(Functor(result, slash, taken), _ARROWS[slash] + "T", [argument])


def changed(step: Step, category: Category) -> Step:
    """Use a type-changing rule, which has no way to pass a gap up."""
    if step.gaps:
        raise NoDerivation("a gap is in a phrase that has to change its type")
    return Step(category, TYPE_CHANGE, [step])


def beside(step: Step, other: Step, slash: str, rule: str) -> Step:
    """Join a step with one that leaves its category as it is, on the side of `slash`."""
    joined = _joined(step, slash, other, step.category, rule, step.gaps, True)
    joined.is_conjunct = step.is_conjunct
    return joined


def _joined(
    first: Step,
    slash: str,
    second: Step,
    category: Category,
    rule: str,
    gaps: tuple[Gap, ...],
    first_is_head: bool,
) -> Step:
    """Make a step in which `second` stands on the side of `slash`, as seen from `first`."""
    children = (first, second) if slash == FORWARD else (second, first)
    return Step(category, rule, children, children.index(first if first_is_head else second), gaps)


def _composition(slash: str, category: Category, own_result: Category) -> str:
    """Name the rule by the arguments that the result inherits: `>` for none, `<B2x` for two."""
    slashes = []
    for functor in functors(category):
        if functor.bare == own_result.bare:
            break
        slashes.append(functor.slash)
    if not slashes:
        return _ARROWS[slash]
    degree = str(len(slashes)) if len(slashes) > 1 else ""
    return f"{_ARROWS[slash]}B{degree}{'x' if opposite(slash) in slashes else ''}"
