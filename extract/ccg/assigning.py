r"""Give out categories from the top down, and combine them again from the bottom up.

A phrase is asked for a category. If that is `X`, an argument has its own category `Y` and leaves
`X/Y` or `X\Y` for the head. A modifier gets `X/X` or `X\X`, and a conjunct gets `X`. So a word's
category says how its phrase attaches, and then what the word takes. Only a type-changing rule stops
that descent: it lets a clause keep its own category wherever it stands.
"""

from ..annotate.rules import Treatment
from .categories import (
    BACKWARD,
    FORWARD,
    Atom,
    Category,
    Functor,
    NoDerivation,
    Takes,
    about,
    generalised,
    modified_part,
    modifies,
    opposite,
)
from .conjoining import cluster_step, conjoined, verb_of
from .grammar import MODIFIER, TOPIC, Grammar
from .order import Attachment, attachments
from .phrases import Phrase, Relation
from .sharing import co_indexed, relative_pronoun
from .steps import ABSORPTION, Step, beside, changed, combined, with_gaps


class Assigner:
    """Derives the phrases of one sentence. `marks` has the category of each word as a mark."""

    def __init__(self, grammar: Grammar, marks: list[str]) -> None:
        self.grammar, self._marks = grammar, marks

    def in_its_own_right(self, phrase: Phrase) -> Step:
        """Derive a phrase with the category that the rules give it."""
        subject = phrase.subject.referent if phrase.subject else None
        own = self.grammar.category_of(phrase)
        return self.derived(phrase, about(own, phrase.referent, subject))

    def fitted(self, phrase: Phrase, wanted: Category) -> Step:
        """Derive a phrase with a category that need not be its own, perhaps by a type change."""
        grammar = self.grammar
        if not phrase.head:
            return self.derived(phrase, wanted)
        own = grammar.category_of(phrase)
        if (own.bare == wanted.bare and not wanted.is_modifier) or self._is_mixed(phrase):
            return self.derived(phrase, wanted)
        is_clause = bool(phrase.binds) or grammar.is_clause(phrase)
        targets = [wanted.text, wanted.bare]
        if wanted.is_modifier and (is_clause or phrase.has_spoken_subject):
            targets.append(MODIFIER)
        if grammar.changes(own, *targets) and (is_clause or not phrase.has_gaps):
            # A noun becomes a plain NP, so that one rule serves for every case.
            target = generalised(wanted) if phrase.category else wanted
            return changed(self.in_its_own_right(phrase), target)
        is_foreign = modifies(wanted) or own.target.bare != wanted.target.bare
        if phrase.binds or (is_clause and is_foreign):
            raise NoDerivation(f"no type-changing rule turns {own.text} into {wanted.text}")
        return self.derived(phrase, wanted)

    def _is_mixed(self, phrase: Phrase) -> bool:
        """Tell whether a phrase has no one category, so that its parts must change types singly."""
        category_of = self.grammar.category_of
        for inner in phrase.head_line():
            if inner.binds:
                return inner is not phrase
            if inner.category or inner.subject in inner.children:
                break
            conjuncts = inner.with_relation(Relation.CONJUNCT) if inner.is_coordination else ()
            if any(c.head and category_of(c).bare != category_of(inner).bare for c in conjuncts):
                return True
        return False

    def derived(self, phrase: Phrase, wanted: Category) -> Step:
        """Derive a phrase by handing the wanted category down to its head."""
        if not phrase.children:
            return Step(wanted, word=phrase.word, is_raising=phrase.is_raising)
        if not phrase.head:
            return cluster_step(phrase, wanted, self)
        if not phrase.binds:
            return self._headed(phrase, phrase.head, wanted)
        if not isinstance(wanted, Functor) or wanted.slash != phrase.binds.slash:
            raise NoDerivation(f"a clause with a gap stands in the place of {wanted.text}")
        step = self._headed(phrase, phrase.head, wanted.result)
        if step.gaps[:1] != (phrase.binds,):
            raise NoDerivation("two gaps cross")
        step.gaps = step.gaps[1:]
        return step

    def _headed(self, phrase: Phrase, head: Phrase, wanted: Category) -> Step:
        if len(phrase.children) == 1:
            return self.fitted(head, wanted)
        order = attachments(phrase, self.grammar)
        categories = [wanted]  # What the head has become, before each attachment and at the end.
        for (*_, child), slash in reversed(order):
            result = categories[-1]
            if child.relation is Relation.ARGUMENT:
                categories.append(self.taking(result, slash, child, phrase, wanted))
            elif child.relation is Relation.CLUSTERS and child.head:
                categories.append(verb_of(child.head, result, self))
            else:
                categories.append(result)
        categories.reverse()
        is_determiner = head.treatment is Treatment.DETERMINER
        first = self._determining(categories[0], phrase) if is_determiner else categories[0]
        step = self.fitted(head, first)
        for attachment, before, after in zip(order, categories, categories[1:], strict=False):
            step = self._attach(step, attachment, before, after, phrase)
        return step

    def taking(
        self, result: Category, slash: str, argument: Phrase, phrase: Phrase, wanted: Category
    ) -> Functor:
        """Make the functor that takes an argument of a phrase, which is asked for as `wanted`."""
        if argument.is_trace and argument.gap:
            category = argument.gap.category
        else:
            own = self.grammar.category_of(argument, phrase)
            category = co_indexed(own, argument, phrase, wanted)
        takes = Takes.SUBJECT if argument.is_subject else Takes.COMPLEMENT
        return Functor(result, slash, category, Takes.RAISED if argument.is_raised else takes)

    def _determining(self, determiner: Category, phrase: Phrase) -> Category:
        """Give a determiner's result its feature, if that is a plain noun phrase."""
        assert isinstance(determiner, Functor)
        result = determiner.result
        if not isinstance(result, Atom) or result.text != self.grammar.category_of(phrase).bare:
            return determiner
        marked = Atom(result.bare, self.grammar.settings.determined, result.referent)
        return Functor(marked, determiner.slash, determiner.argument)

    def _attach(
        self, step: Step, attachment: Attachment, before: Category, after: Category, phrase: Phrase
    ) -> Step:
        """Join a sister to the head's step, whose category goes from `before` to `after`."""
        child, slash = attachment.children[-1], attachment.slash
        match child.relation:
            case Relation.ARGUMENT if child.is_trace and child.gap:
                step.gaps = (child.gap, *step.gaps)
                return step
            case Relation.ARGUMENT:
                assert isinstance(before, Functor)
                is_noun = child.category is self.grammar.noun
                argument = self.derived(child, before.argument)
                return combined(step, before, argument, after, functor_is_head=not is_noun)
            case Relation.PUNCTUATION:
                return self.with_mark(step, child, slash, after)
            case Relation.CONJUNCT:
                return conjoined(step, attachment.children, after, phrase, self)
            case Relation.FILLER:
                return self._filled(step, child, slash, after)
            case Relation.CLUSTERS:
                clusters = Functor(generalised(after), BACKWARD, generalised(before))
                return combined(
                    self.derived(child, clusters), clusters, step, after, functor_is_head=False
                )
        # A modifier with a gap becomes the argument of the raised head, so it must fit that whole.
        part = after if child.has_gaps else modified_part(after)
        if isinstance(part, Atom) and (pronoun := relative_pronoun(child)):
            part = about(part, pronoun.referent)
        modifier = self.modifier(part, opposite(slash))
        return combined(self.fitted(child, modifier), modifier, step, after, functor_is_head=False)

    def modifier(self, modified: Category, slash: str) -> Functor:
        """Make the category that takes this one, whatever its features, and gives it back."""
        general = generalised(modified, self.grammar.settings.modifier_features)
        return Functor(general, slash, general, Takes.MODIFIED)

    def mark(self, mark: Phrase) -> Step:
        return Step(Atom(self._marks[mark.word]), word=mark.word)

    def with_mark(self, step: Step, mark: Phrase, slash: str, category: Category) -> Step:
        """Let a step of this category absorb a punctuation mark on the side of `slash`."""
        absorbed = self.mark(mark)
        absorbed.as_functor = self.modifier(modified_part(category), opposite(slash))
        return beside(step, absorbed, slash, ABSORPTION)

    def _filled(self, step: Step, filler: Phrase, slash: str, category: Category) -> Step:
        """Fill a gap. If its slash points away from the filler, that has to become a topic."""
        if not filler.gap or filler.gap not in step.gaps:
            raise NoDerivation("a filler is out of the reach of its gap")
        gap, place = filler.gap, step.gaps.index(filler.gap)
        inner, step.gaps = step.gaps[:place], step.gaps[place + 1 :]
        result = with_gaps(category, inner)
        argument = self.derived(filler, gap.category)
        if slash == gap.slash:
            filled = combined(step, Functor(result, slash, gap.category), argument, result)
        elif slash == BACKWARD and self.grammar.changes(gap.category, TOPIC):
            general = generalised(result)
            topic = Functor(general, FORWARD, Functor(general, FORWARD, gap.category))
            filled = combined(changed(argument, topic), topic, step, result, functor_is_head=False)
        else:
            raise NoDerivation(f"a filler {gap.category.text} is on the wrong side of its gap")
        filled.gaps = inner + filled.gaps
        return filled
