"""Let the conjunction head a coordination, with the conjuncts as its arguments.

The rules take the first conjunct for the head, and decide about the other children on that basis.
With the setting `conjunctions_anchor`, their analysis is then regrouped. A conjunct that is a bare
word gets a phrase, and what the conjuncts share stays outside the conjunction's node:

>>> show_annotation("(VP (VB buy) (CC and) (VB sell) (NP (NNS shares)))", rules="ptb-deep")
(VP (VP~:H (VP~:A (VB:H buy)) (CC:H and) (VP~:A (VB:H sell))) (NP:A (NNS:H shares)))

`tag.predicative` later makes the first conjunct's slot a foot, so that the conjunction adjoins.
"""

from collections.abc import Callable, Sequence

from .analysis import Analysis, Daughter, Sign, Status

#: Makes the sign of an added node from its category and the sign of its head.
AddedSign = Callable[[str, Sign], Sign]

_LINKS = (Status.CONJUNCTION, Status.PUNCTUATION)
_GOVERNED = (Status.ARGUMENT, Status.EMPTY)


def anchored_by_conjunction(analysis: Analysis, added_sign: AddedSign) -> Analysis:
    """Regroup a coordination. Any other analysis, and one with nothing to anchor it, stays."""
    daughters, first = analysis.daughters, analysis.head
    later = [index for index, d in enumerate(daughters) if d.status is Status.CONJUNCT]
    if not later or not any(d.status in _LINKS for d in daughters[first : later[-1]]):
        return analysis
    category, rule = analysis.sign.label.category, daughters[first].rule
    before, after = daughters[:first], daughters[later[-1] + 1 :]

    def added(inner: Sequence[Daughter], status: Status, first_conjunct: int | None) -> Daughter:
        head = [daughter.status for daughter in inner].index(Status.HEAD)
        sign = added_sign(category, inner[head if first_conjunct is None else first_conjunct].sign)
        return Daughter(
            Analysis(sign, tuple(inner), head, rule, first_conjunct), sign, status, rule
        )

    joined: list[Daughter] = []
    for daughter in daughters[first : later[-1] + 1]:
        if daughter.status not in (Status.HEAD, Status.CONJUNCT):
            joined.append(daughter)
        elif daughter.sign.is_tag:  # Its phrase also takes the modifiers that stand just before it.
            phrase = [daughter.with_status(Status.HEAD)]
            while joined and joined[-1].status is Status.MODIFIER:
                phrase.insert(0, joined.pop())
            joined.append(added(phrase, Status.ARGUMENT, None))
        else:
            joined.append(daughter.with_status(Status.ARGUMENT))
    anchor = _last_link(joined)
    joined[anchor] = joined[anchor].with_status(Status.HEAD)

    if any(daughter.status in _GOVERNED for daughter in before + after):
        shared = *before, added(joined, Status.HEAD, 0), *after
        return Analysis(analysis.sign, shared, first, analysis.added_by)
    everything = *before, *joined, *after
    return Analysis(analysis.sign, everything, first + anchor, analysis.added_by, first)


def _last_link(daughters: list[Daughter]) -> int:
    """Find the last conjunction, or in a list that has none, the last punctuation mark."""
    statuses = [daughter.status for daughter in daughters]
    link = Status.CONJUNCTION if Status.CONJUNCTION in statuses else Status.PUNCTUATION
    return max(index for index, status in enumerate(statuses) if status is link)
