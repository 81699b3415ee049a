"""Write trees: the end of every job whose result is a treebank.

A format may need head rules for two things. CoNLL-U has heads in place of phrases, and a format
without crossing branches needs them to make a tree continuous. `write_stream` shares the work among
workers; `write_at_once` is for trees that come one by one, as a parser's do.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from ..annotate import Annotator, choose_rules, parse_rules
from ..errors import Complain, Problem
from ..formats import Record
from ..formats.target import Holds, Target, Writing
from ..formats.writing import TARGETS, SentenceText, TreeFile, fitted, needs_rules
from ..runtime.recursion import deep_recursion
from ..store.manifests import RuleText
from ..trees.node import Sentence
from .rule_choice import recorded_rules, rules_for
from .rule_heads import RuleHeads
from .streaming import SAMPLE, Chunk, Item, Parsed, Stream


@lru_cache(maxsize=2)
def annotator_for(rules: RuleText) -> Annotator:
    """Make an annotator once in each process, so that its caches serve one chunk after another."""
    return Annotator(parse_rules(rules.text, rules.name))


@dataclass(frozen=True)
class Output:
    """The user's choices about writing trees; see `treegraft convert --help`."""

    to: str
    traces: bool = True
    functions: bool = True
    features: bool = False
    rules: RuleText | None = None  #: `with_rules` fills this in.

    def with_rules(
        self,
        rules: str | RuleText | None,
        sample: Iterable[Sentence],
        uncrossing: bool = False,
        folder: Path | None = None,
    ) -> "Output":
        """Add the rules if the format needs any: the given ones, or else those for the sample.

        `uncrossing` says that the trees may still have to be made continuous. If the trees are from
        an output `folder`, its own rules come before any that are chosen.
        """
        target = TARGETS[self.to]
        is_needed = (rules or needs_rules(target)) if uncrossing else not target.has_phrases
        if not is_needed:
            return self
        rules = rules or (recorded_rules(folder) if folder else None)
        later = iter(sample)
        first = [] if rules else list(islice(later, SAMPLE))
        if first and not any(_depends_on_heads(sentence, target) for sentence in first):
            chosen = choose_rules(first)  # It would be a waste of time to learn rules.
        else:
            chosen = rules_for(rules, chain(first, later))
        return replace(self, rules=RuleText(chosen.text, chosen.name))


def _depends_on_heads(sentence: Sentence, target: Target) -> bool:
    """Tell whether the rules' heads make a difference to how such a sentence is written."""
    return not sentence.conllu and (sentence.may_cross or not target.has_phrases)


class TreeFitter:
    """Turns trees into the text of one format, and counts what that format could not hold."""

    def __init__(self, output: Output) -> None:
        self.output, self.target = output, TARGETS[output.to]
        heads = RuleHeads(annotator_for(output.rules)) if output.rules else None
        self._writing = Writing(heads, output.traces, output.functions, output.features)
        self.losses = self._writing.losses

    def fit(
        self, sentence: Sentence, record: Record | None = None, features: bool = False
    ) -> SentenceText:
        """Give the text of a tree, which is changed on the way.

        `record` is its source, if it is from a treebank. With `features`, its lemmas and morphology
        are written even if the user did not ask for them.
        """
        self._writing.features = features or self.output.features
        return fitted(sentence, self.target, self._writing, record)

    def placeholder(self, id: str) -> list[SentenceText]:
        """Stand in for a failed parse. Without ids, only an empty line keeps the others in step."""
        return [] if Holds.IDS in self.target.holds else [SentenceText(id, "")]


def write_stream(
    stream: Stream[Item, Parsed],
    text_of: Callable[[TreeFitter, Parsed, Item], SentenceText],
    output: Output,
    file: TextIO,
    complain: Complain,
    jobs: int | None = None,
    keep_in_step: bool = False,
) -> TreeFile:
    """Write the text that `text_of` gives for each sentence, and fail if there is none at all.

    `text_of` runs in the workers. With `keep_in_step`, a sentence that is left out leaves an empty
    line, so that the others still pair up with their gold trees.
    """
    trees = TreeFile(TARGETS[output.to], file)
    work = partial(_fit_chunk, text_of, output, keep_in_step)
    for part in stream.map(work, complain, jobs):
        for text in part.texts:
            trees.add(text)
        trees.losses.update(part.losses)
    stream.require_a_result()
    trees.finish()
    return trees


class _FittedChunk(NamedTuple):
    texts: list[SentenceText]
    losses: Counter[str]


def _fit_chunk(
    text_of: Callable[[TreeFitter, Parsed, Item], SentenceText],
    output: Output,
    keep_in_step: bool,
    chunk: Chunk[Item, Parsed],
) -> _FittedChunk:
    fitter = TreeFitter(output)
    texts: list[SentenceText] = []

    def leave_out(item: Item, problem: Problem) -> None:
        if keep_in_step:
            texts.extend(fitter.placeholder(problem.id))

    for text in chunk.map(partial(text_of, fitter), leave_out):
        texts.append(text)
    return _FittedChunk(texts, fitter.losses)


@deep_recursion
def write_at_once(
    sentences: Iterable[Sentence | None],
    output: Output,
    file: TextIO,
    rules: str | RuleText | None = None,
) -> TreeFile:
    """Write each tree as soon as it comes. None stands for a sentence that has no tree.

    Only if rules are needed and `rules` names none do the first trees wait, to choose them by.
    """
    later = iter(sentences)
    first: list[Sentence | None] = []

    def sample() -> Iterator[Sentence]:
        first.extend(islice(later, SAMPLE))
        for sentence in filter(None, first):
            yield replace(sentence, tree=sentence.tree.copy())  # Learning changes a tree.

    fitter = TreeFitter(output.with_rules(rules, sample()))
    trees = TreeFile(fitter.target, file)
    for sentence in chain(first, later):
        for text in [fitter.fit(sentence)] if sentence else fitter.placeholder(""):
            trees.add(text)
        file.flush()
    trees.losses.update(fitter.losses)
    trees.finish()
    return trees
