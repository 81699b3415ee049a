"""Link each trace to the place where its gap ends.

A trace is an argument that its head never finds, and so every phrase above it has that argument in
its category too. The gap ends in one of four ways:

- A wh-phrase takes the clause with the gap as its complement. The clause *binds* the gap.
- An empty wh-phrase, or a parenthesis such as *he said _*, leaves a clause that binds the gap as
  well. A type-changing rule then makes a modifier of it.
- The preposition in *was spoken to _* binds its own gap, and is `PP/NP`.
- Any other filler meets the phrase with the gap as a sister, and fills it.
"""

from collections.abc import Hashable
from typing import NamedTuple

from ..annotate.rules import Treatment
from .categories import BACKWARD, FORWARD, NoDerivation, about
from .grammar import Grammar
from .phrases import Gap, Phrase, Relation

_NO_FILLERS = (Relation.HEAD, Relation.CONJUNCT, Relation.SILENT)


class _Trace(NamedTuple):
    """A trace whose gap has not ended yet."""

    phrase: Phrase
    slash: str  #: It is the side of its head on which it stands.


def link_gaps(top: Phrase, grammar: Grammar) -> None:
    """Set the fields `gap`, `binds` and `has_gaps` throughout a sentence."""
    for trace in _GapLinker(grammar).open_traces(top):
        if not trace.phrase.is_subject:
            raise NoDerivation(
                f"the filler of a trace of {trace.phrase.label.category} is not above it"
            )
        trace.phrase.relation = Relation.SILENT


class _GapLinker:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        #: The phrases around the present one and their heads, by their referents.
        self._around: dict[Hashable, Phrase] = {}

    def open_traces(self, phrase: Phrase) -> list[_Trace]:
        """Link the traces in a phrase whose gaps end within it, and list the others."""
        around = [p for p in (phrase, phrase.head) if p and _may_be_quoted(p)]
        self._around.update((each.referent, each) for each in around)
        within: dict[Phrase, list[_Trace]] = {}
        slash = BACKWARD
        for child in phrase.children:
            if child.is_trace and child.relation is Relation.ARGUMENT:
                within[child] = [_Trace(child, slash)]
            elif child.treatment is Treatment.STRANDED and phrase.relation is Relation.ARGUMENT:
                child.relation, child.is_trace = Relation.ARGUMENT, True
                phrase.binds = self._gap(_Trace(child, slash), phrase.binds, child)
            elif child.children and (traces := self.open_traces(child)):
                within[child] = traces
            if child is phrase.head:
                slash = FORWARD
        if within:
            self._end_gaps(phrase, within)
        for each in around:
            self._around.pop(each.referent, None)
        traces = [trace for traces in within.values() for trace in traces]
        phrase.has_gaps = bool(traces)
        return traces

    def _end_gaps(self, phrase: Phrase, within: dict[Phrase, list[_Trace]]) -> None:
        """Take out of `within` the traces that a child fills, and those of a parenthesis."""
        fillers = {child.referent: child for child in phrase.children[::-1] if _may_fill(child)}
        for child, traces in within.items():
            for trace in traces.copy():
                filler = fillers.get(trace.phrase.referent)
                quoted = self._around.get(trace.phrase.referent)
                if filler and filler is not child:
                    self._fill(trace, filler, child, phrase)
                elif quoted and (
                    child.relation is Relation.MODIFIER or _is_introduced(child, phrase)
                ):
                    child.binds = self._gap(trace, child.binds, quoted)
                else:
                    continue
                traces.remove(trace)
            if child.binds:
                child.has_gaps = bool(traces)

    def _fill(self, trace: _Trace, filler: Phrase, holder: Phrase, parent: Phrase) -> None:
        if filler.treatment is Treatment.IN_PLACE:
            trace.phrase.relation, filler.relation = Relation.SILENT, Relation.ARGUMENT
        elif filler.is_empty or filler is parent.head:
            binder = parent if filler.is_empty and not _is_introduced(holder, parent) else holder
            binder.binds = self._gap(trace, binder.binds, trace.phrase)
        else:
            filler.relation = Relation.FILLER
            filler.gap = self._gap(trace, filler.gap, filler)

    def _gap(self, trace: _Trace, shared: Gap | None, model: Phrase) -> Gap:
        """Give a trace its gap, which has the category of `model`. Several traces may share one."""
        if shared and shared.slash != trace.slash:
            raise NoDerivation("one filler has a gap on the left and a gap on the right")
        category = about(self._grammar.category_of(model), trace.phrase.referent)
        trace.phrase.gap = shared or Gap(category, trace.slash)
        return trace.phrase.gap


def _is_introduced(child: Phrase, phrase: Phrase) -> bool:
    """Tell whether a child is the complement of a word such as *as* or *than*."""
    head = phrase.head
    return (
        child is phrase.complement and head is not None and head.treatment is Treatment.INTRODUCER
    )


def _may_fill(child: Phrase) -> bool:
    if child.treatment is Treatment.OPERATOR:
        return True
    return not child.is_empty and not child.is_subject and child.relation not in _NO_FILLERS


def _may_be_quoted(phrase: Phrase) -> bool:
    return bool(phrase.label.coindex) and phrase.treatment is not Treatment.OPERATOR
