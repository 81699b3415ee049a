"""Make function words the heads of their phrases.

In TAG the lexical word is the head, and a function word attaches to its tree. In CCG the function
word is the functor, and takes the rest as its complement. So a flat phrase gets inner ones:

    (S dass sie es lesen will)   becomes   (S dass (S sie (S es lesen) will))

An auxiliary keeps the subject for itself. Any other argument that is left outside becomes a filler,
with a trace beside its verb: the object in *das hat sie gelesen*, or the clitic in *je l'ai vu*.
"""

from dataclasses import replace

from ..annotate.rules import Treatment
from .building import PhraseBuilder
from .phrases import LINKS, Phrase, Relation, empty_like

_FUNCTORS = (Treatment.AUXILIARY, Treatment.INTRODUCER, Treatment.OPERATOR)
_AT_THE_EDGE = (*LINKS, Relation.SILENT)


def promote_function_words(phrase: Phrase, builder: PhraseBuilder) -> None:
    """Promote the outermost function word of a phrase, and then those within its complement."""
    assert phrase.head
    if word := _outermost_function_word(phrase):
        _promote(phrase, word, builder)
    else:
        _split_off_noun(phrase, builder)
    _hand_down_arguments(phrase)


def _outermost_function_word(phrase: Phrase) -> Phrase | None:
    """Look from the left edge to the head, and then from the right edge."""
    assert phrase.head
    head = phrase.children.index(phrase.head)
    for side in phrase.children[:head], phrase.children[:head:-1]:
        is_past_an_argument = False
        for child in side:
            is_auxiliary = child.treatment is Treatment.AUXILIARY
            is_functor = child.treatment in _FUNCTORS and not child.is_empty
            if is_functor and (is_auxiliary or not is_past_an_argument):
                return child
            is_past_an_argument |= child.relation is Relation.ARGUMENT
    return None


def _promote(phrase: Phrase, word: Phrase, builder: PhraseBuilder) -> None:
    head, children = phrase.head, phrase.children
    assert head
    inner = _complement_of(word, head, children)
    start = children.index(inner[0])
    stop = start + len(inner)
    if word.gap_side and word.relation is Relation.ARGUMENT:
        is_left = word.gap_side == "left" or word.is_subject
        trace = empty_like(word, Relation.ARGUMENT, is_trace=True)
        inner.insert(0 if is_left else inner.index(head) + 1, trace)
    word.is_subject = False
    label = phrase.label if head.is_word else head.label
    phrase.complement = builder.phrase(label, inner, head, Relation.ARGUMENT)
    children[start:stop] = [phrase.complement]
    promote_function_words(phrase.complement, builder)
    if word.treatment is Treatment.OPERATOR:
        _pied_pipe(word, builder)
    for part in word.head_line():
        part.is_raising = word.treatment is Treatment.AUXILIARY
        for child in part.children if part.is_raising else ():
            if child.is_trace:  # It is the place of the complement, which has been fronted.
                child.relation = Relation.SILENT
    builder.set_head(phrase, word)


def _complement_of(word: Phrase, head: Phrase, children: list[Phrase]) -> list[Phrase]:
    """Find the run of children around the head that a function word takes.

    What stands between an auxiliary and the verb's first argument stays with the auxiliary, as
    *not* does in CCGbank. Punctuation and conjuncts at the far end stay outside too.
    """
    is_before = children.index(word) < children.index(head)
    line = children if is_before else children[::-1]
    near, far = line[line.index(word) + 1 : line.index(head)], line[line.index(head) + 1 :]
    if word.treatment is Treatment.AUXILIARY:
        inside = [
            index
            for index, child in enumerate(near)
            if (child.relation in (Relation.ARGUMENT, Relation.CONJUNCT) and not child.is_subject)
            or child.treatment is Treatment.AUXILIARY
        ]
        near = near[inside[0] :] if inside else []
        far = far[: next((i for i, child in enumerate(far) if child.is_subject), len(far))]
    for index in reversed(range(len(far))):
        if far[index].relation is Relation.ARGUMENT:
            break
        if far[index].relation is Relation.CONJUNCT:
            del far[index:]
    while far and far[-1].relation in _AT_THE_EDGE and not far[-1].is_subject:
        far.pop()
    run = [*near, head, *far]
    return run if is_before else run[::-1]


def _split_off_noun(phrase: Phrase, builder: PhraseBuilder) -> None:
    """Put a phrase over a noun with its attributes. A determiner or a type change takes that."""
    head, children = phrase.head, phrase.children
    assert head
    middle = children.index(head)
    determiners = [i for i in range(middle) if children[i].treatment is Treatment.DETERMINER]
    if determiners:
        start = determiners[-1] + 1
    elif head.treatment is Treatment.NOUN:
        start = next(i for i, child in enumerate(children) if child.relation not in _AT_THE_EDGE)
    else:
        return
    stop, is_next_to_noun = middle + 1, True
    for index in range(middle + 1, len(children)):
        child = children[index]
        if child.relation not in _AT_THE_EDGE:
            is_next_to_noun &= child.treatment is Treatment.ATTRIBUTE
            if is_next_to_noun or child.relation is Relation.ARGUMENT:
                stop = index + 1
    noun = builder.phrase(phrase.label, children[start:stop], head, Relation.ARGUMENT)
    noun.category, noun.referent = builder.grammar.noun, phrase.referent
    children[start:stop] = [noun]
    builder.set_head(phrase, children[start - 1] if determiners else noun)


def _pied_pipe(operator: Phrase, builder: PhraseBuilder) -> None:
    r"""Let a wh-word at the end of a larger phrase take the rest: *in which* has `X\(PP/NP)`."""
    parent, found = operator, None
    while overt := [child for child in parent.children if not child.is_empty]:
        if not overt[-1].has_wh_word:
            break
        if overt[-1].relation is Relation.ARGUMENT:
            found = parent.children, overt[-1]
        parent = overt[-1]
    if found:
        sisters, wh = found
        sisters[sisters.index(wh)] = empty_like(wh, Relation.ARGUMENT, is_trace=True)
        rest = replace(operator, relation=Relation.ARGUMENT, treatment=None, referent=object())
        operator.children, operator.complement = [rest, wh], rest
        wh.treatment = Treatment.OPERATOR
        builder.set_head(operator, wh)


def _hand_down_arguments(phrase: Phrase) -> None:
    """Give the lexical verb a trace for each of its arguments that an auxiliary parts from it."""
    assert phrase.head
    head = phrase.children.index(phrase.head)
    for is_left, side in (True, phrase.children[:head][::-1]), (False, phrase.children[head + 1 :]):
        for child in side:
            if child.relation is not Relation.ARGUMENT or child is phrase.complement:
                continue
            has_traces = bool(child.label.coindex)
            if child.is_subject or has_traces or not (host := _below_auxiliaries(phrase)):
                continue
            trace = empty_like(child, Relation.ARGUMENT, is_trace=True)
            host.children.insert(0 if is_left else len(host.children), trace)
            child.relation = Relation.SILENT if child.is_empty else Relation.FILLER


def _below_auxiliaries(phrase: Phrase) -> Phrase | None:
    """Find the complement of the lowest auxiliary in a phrase's head, if it has any."""
    found, inner = None, phrase
    while (head := inner.head) and not inner.is_coordination:
        complement = inner.complement if head.treatment is Treatment.AUXILIARY else None
        found, inner = complement or found, complement or head
    return found
