"""Compare the heads that a rule file finds with gold dependencies."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ..annotate import Annotation, Rules
from ..errors import Complain, TreegraftError
from ..evalb.gold import GoldDependencies, head_children
from ..formats import Corpus
from ..formats.conllu.table import NO_HEAD
from ..store.manifests import RuleText
from ..trees.node import Sentence
from ..trees.normalising import normalise
from .labels import excerpt
from .rule_choice import named_rules, rules_for
from .rule_heads import annotated_as_it_is
from .sources import CorpusChunk, CorpusItem, corpus_stream
from .streaming import LONG_SAMPLE
from .writing import annotator_for


class Mistake(NamedTuple):
    """A kind of phrase in which a rule takes the wrong child. The first three are categories."""

    phrase: str
    chosen: str
    gold: str
    rule: str


@dataclass
class HeadScores:
    """How often the rules agree with the gold heads. Counters have the keys True and False."""

    found: Counter[bool] = field(default_factory=Counter)  #: Sentences, by whether gold has them.
    words: Counter[bool] = field(default_factory=Counter)
    #: Only those with several children, and with one gold head among them, are counted.
    phrases: Counter[bool] = field(default_factory=Counter)
    mistakes: Counter[Mistake] = field(default_factory=Counter)
    examples: dict[Mistake, str] = field(default_factory=dict)  #: The first of each.

    def add(self, sentence: Sentence, annotation: Annotation, gold_heads: list[int]) -> None:
        heads = {arc.word: arc.head for arc in annotation.dependencies()}
        self.words.update(heads.get(word, NO_HEAD) == head for word, head in enumerate(gold_heads))
        analyses = annotation.analyses()
        for phrase, gold in head_children(annotation.nodes, gold_heads).items():
            if len(phrase.children) == 1:
                continue
            head = analyses[phrase].daughters[analyses[phrase].head]
            chosen = phrase.children[head.anchor_child]
            self.phrases[chosen is gold] += 1
            if chosen is not gold:
                wanted = gold.label.category
                if wanted == chosen.label.category:
                    wanted = f"earlier {wanted}" if gold.start < chosen.start else f"later {wanted}"
                mistake = Mistake(phrase.label.category, chosen.label.category, wanted, head.rule)
                self.mistakes[mistake] += 1
                if mistake not in self.examples:
                    self.examples[mistake] = excerpt(sentence, phrase)

    def update(self, later: "HeadScores") -> None:
        self.found.update(later.found)
        self.words.update(later.words)
        self.phrases.update(later.phrases)
        self.mistakes.update(later.mistakes)
        self.examples = later.examples | self.examples


def score_heads(
    corpus: Corpus, gold: GoldDependencies, complain: Complain, rules: str | None = None
) -> tuple[Rules, HeadScores]:
    """Score the rules with this name or path, or those that `extract` would use."""
    stream = corpus_stream(corpus)
    chosen = named_rules(corpus, rules) or rules_for(None, stream.sample(LONG_SAMPLE))
    work = partial(_score_chunk, RuleText(chosen.text, chosen.name), gold)
    scores = HeadScores()
    # One process does it all, or every chunk would have to carry the gold heads with it.
    for part in stream.map(work, complain, jobs=1):
        scores.update(part)
    stream.require_a_result()
    if not scores.found[True]:
        raise TreegraftError("has no sentence with the words of one in the treebank", gold.path)
    return chosen, scores


def _score_chunk(rules: RuleText, gold: GoldDependencies, chunk: CorpusChunk) -> HeadScores:
    annotator, scores = annotator_for(rules), HeadScores()

    def is_scored(sentence: Sentence, item: CorpusItem) -> bool:
        if heads := gold.heads_of(sentence):
            annotation = annotated_as_it_is(sentence, normalise(sentence), annotator)
            scores.add(sentence, annotation, heads)
        return bool(heads)

    scores.found.update(chunk.map(is_scored))
    return scores
