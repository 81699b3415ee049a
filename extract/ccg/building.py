"""Make phrases that the treebank lacks, and keep a phrase in step with its head."""

from collections.abc import Sequence

from ..annotate.rules import Treatment
from ..trees.label import Label
from ..trees.spelling import squared
from .grammar import Grammar
from .phrases import Phrase, Relation


class PhraseBuilder:
    """Builds the phrases of one sentence, whose words and tags the rules may ask about."""

    def __init__(self, grammar: Grammar, words: Sequence[str], tags: Sequence[str]) -> None:
        self.grammar, self._words, self._tags = grammar, words, tags

    def phrase(
        self, label: Label, children: list[Phrase], head: Phrase, relation: Relation
    ) -> Phrase:
        """Make a phrase with the category of a label, and with one of the children as its head."""
        phrase = Phrase(Label.of(label.category), relation, children, referent=object())
        self.set_head(phrase, head)
        return phrase

    def set_head(self, phrase: Phrase, head: Phrase) -> None:
        """Make a child the head, and update all that the phrase has from its children.

        The rules go on seeing a phrase by its noun when a determiner becomes its head.
        """
        phrase.head, head.relation = head, Relation.HEAD
        if phrase.word != head.word and head.treatment is not Treatment.DETERMINER:
            phrase.word = word = head.word
            tag = Label.of(squared(self._tags[word]))
            phrase.patterns = self.grammar.annotator.patterns_of(
                phrase.label, tag, self._words[word]
            )
        phrase.subject = head.subject
        if phrase.complement and head.treatment is Treatment.AUXILIARY:
            phrase.subject = phrase.complement.subject
        phrase.has_wh_word = self.grammar.settings.wh_words in phrase.patterns
        for child in reversed(phrase.children):
            if child.relation is Relation.CONJUNCT and child.has_spoken_subject:
                is_after_imperative = head.subject and not head.has_spoken_subject
                phrase.subject = child.subject if is_after_imperative else phrase.subject
            if child.is_subject:
                phrase.subject = child
            if child.has_wh_word and child.treatment is not Treatment.OPERATOR:
                phrase.has_wh_word = True
