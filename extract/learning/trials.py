"""Where the evidence leaves a doubt, try both ways, and keep the one that needs fewer bits."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..annotate import Annotator
from ..annotate.crossing import make_continuous
from ..report.bits import Sample, held_out_bits
from ..tag import Cutter
from ..trees.node import Sentence
from .draft import Change, Draft
from .sample import Trees

_MOST_TRIALS = 12
_MOST_WORDS = 40_000  #: A trial takes the first sentences, with so many words.
_FEWEST_WORDS = 10_000  #: With fewer words, a trial would be decided by chance.
_FEWEST_PHRASES = 30  #: So it would be for a change that touches fewer phrases.
_LEAST_GAIN = 0.004  #: A change must save so many bits a word.


def with_best_changes(draft: Draft, changes: Iterable[Change], trees: Trees) -> Draft:
    """Try the changes that touch the most phrases, and make each one that saves bits."""
    wide = [change for change in changes if change.phrases >= _FEWEST_PHRASES]
    if not wide or len(trees.words) < _FEWEST_WORDS:
        return draft.with_rules(rule for c in wide if c.is_likely for rule in c.rules)
    bits_of = _measure(trees, draft)
    bits = bits_of(draft)
    for change in sorted(wide, key=lambda change: -change.phrases)[:_MOST_TRIALS]:
        gain = bits - bits_of(draft.with_rules(change.rules))
        if gain >= _LEAST_GAIN:
            first, *others = change.rules
            why = f"{first.comment} A trial showed that this saves {gain:.3f} bits a word."
            draft = draft.with_rules([first._replace(comment=why.lstrip()), *others])
            bits -= gain
    return draft


def _measure(trees: Trees, first: Draft) -> Callable[[Draft], float]:
    """Make the function that gives a draft's held-out bits a word, always on the same sentences."""
    uncrossing = Annotator(first.parsed())  # Drafts differ too little to do that for each.
    sentences: list[Sentence] = []
    words = 0
    for sentence in trees.sentences:
        if sentence.may_cross:
            sentence = replace(sentence, tree=sentence.tree.copy())
            make_continuous(sentence, uncrossing)
        sentences.append(sentence)
        if (words := words + len(sentence.words)) >= _MOST_WORDS:
            break

    def bits_of(draft: Draft) -> float:
        rules = draft.parsed()
        annotator, cutter, sample = Annotator(rules), Cutter(rules), Sample()
        for number, sentence in enumerate(sentences, 1):
            sample.offer(number, cutter(sentence, annotator(sentence)))
        figures = held_out_bits(sample)
        assert figures, "so many words are in more than one sentence"
        return figures.per_word

    return bits_of
