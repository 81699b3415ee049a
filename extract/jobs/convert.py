"""Write the trees of a corpus in another format."""

from dataclasses import replace
from typing import TextIO

from ..errors import Complain
from ..formats import Corpus
from ..formats.target import Holds
from ..formats.writing import SentenceText, TreeFile
from ..store.manifests import RuleText
from ..trees.node import Sentence
from .rule_choice import named_rules
from .sources import CorpusItem, corpus_stream
from .streaming import LONG_SAMPLE
from .writing import Output, TreeFitter, write_stream

_BRACKET_FORMATS = "bracket", "corpussearch", "discbracket", "sinica"


def convert(
    corpus: Corpus,
    output: Output,
    file: TextIO,
    complain: Complain,
    rules: str | None = None,
    jobs: int | None = None,
) -> TreeFile:
    """Write a corpus to `file`. `rules` is the name or the path of a rule file."""
    stream = corpus_stream(corpus, originals=True)
    if named := named_rules(corpus, rules):
        output = replace(output, rules=RuleText(named.text, named.name))
    else:
        output = output.with_rules(None, stream.sample(LONG_SAMPLE), uncrossing=True)
    return write_stream(stream, _converted, output, file, complain, jobs)


def _converted(fitter: TreeFitter, sentence: Sentence, item: CorpusItem) -> SentenceText:
    record = item.record
    # Lemmas and morphology that were in brackets stay there, without --features.
    is_from_brackets = record.source.format in _BRACKET_FORMATS
    text = fitter.fit(sentence, record, features=is_from_brackets)
    if sentence.id != record.id and Holds.IDS not in fitter.target.holds:
        fitter.losses["sentence ids left out"] += 1
    return text
