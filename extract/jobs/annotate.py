"""Write each tree of a corpus with the heads, arguments and modifiers that the rules find."""

from collections import Counter
from functools import partial
from typing import NamedTuple, TextIO

from ..annotate import Analysis, Rules, RuleUsage
from ..annotate.crossing import Moves, make_continuous
from ..annotate.explain import ExplainedTree
from ..annotate.raised import raised_past_their_heads
from ..annotate.transparency import dissolve_transparent
from ..errors import Complain
from ..formats import Corpus
from ..store.manifests import RuleText
from ..trees.node import Sentence
from ..trees.normalising import normalise
from .rule_choice import named_rules, rules_for
from .sources import CorpusChunk, CorpusItem, corpus_stream
from .streaming import LONG_SAMPLE
from .writing import annotator_for


def annotate(
    corpus: Corpus,
    file: TextIO,
    complain: Complain,
    rules: str | None = None,
    explain: bool = False,
    jobs: int | None = None,
) -> tuple[Rules, RuleUsage]:
    """Write the annotated trees, and return the rules with how often each one decided.

    `rules` is the name or the path of a rule file. With `explain`, each node names its rule.
    """
    stream = corpus_stream(corpus)
    chosen = named_rules(corpus, rules) or rules_for(None, stream.sample(LONG_SAMPLE))
    work = partial(_annotate_chunk, RuleText(chosen.text, chosen.name), explain)
    usage = RuleUsage()
    for part in stream.map(work, complain, jobs):
        file.write(part.text)
        usage.update(part.usage)
    stream.require_a_result()
    return chosen, usage


class _AnnotatedChunk(NamedTuple):
    text: str
    usage: RuleUsage


def _annotate_chunk(rules: RuleText, explain: bool, chunk: CorpusChunk) -> _AnnotatedChunk:
    annotator = annotator_for(rules)
    analyses: Counter[Analysis] = Counter()

    def annotated(sentence: Sentence, item: CorpusItem) -> str:
        normalise(sentence)
        moves = make_continuous(sentence, annotator) if sentence.may_cross else Moves()
        dissolve_transparent(sentence, annotator, moves)
        annotation = annotator(sentence)
        if given := raised_past_their_heads(annotation, moves, annotator.rules.coherent):
            annotation = annotator(sentence, annotation.nodes, given)
        analyses.update([analysis for _, _, analysis in annotation.phrases])
        tree = ExplainedTree(sentence, annotation)
        return (tree.explained() if explain else tree.brackets()) + "\n"

    text = "".join(chunk.map(annotated))
    usage = RuleUsage()
    usage.count(analyses)
    return _AnnotatedChunk(text, usage)
