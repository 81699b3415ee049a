"""Run a parser of any kind over its input, and write one tree for each sentence."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TextIO, TypeVar, runtime_checkable

from ..errors import Problem
from ..formats.writing import TreeFile
from ..jobs.writing import Output, write_at_once
from ..runtime.workers import chunked, in_order
from ..store.manifests import RuleText
from ..trees.node import Sentence
from ..trees.normalising import wrap
from .fragments import parse_in_pieces
from .models import Outcome, Parse, Parser, serves_as
from .text.reader import Numbered, SentenceReader
from .text.tokens import Tokens

#: The sentences in a batch, for a parser that is faster on many at once.
BATCH = 256
#: The sentences in a worker's batch, for a parser that takes them one by one and slowly.
SHARE = 4

R = TypeVar("R")


@runtime_checkable
class UsesCores(Protocol):
    """A parser of whole batches that can work on several cores."""

    def use_cores(self, jobs: int | None) -> int:
        """Take so many cores, or all. Say among how many processes the batches are to be shared."""


@dataclass
class Parsing:
    """A parser's run over the sentences of a reader."""

    parser: Parser
    reader: SentenceReader
    jobs: int | None = 1
    batch: int = BATCH
    outcomes: Counter[Outcome] = field(default_factory=Counter)

    def results(
        self, work: Callable[[list[Tokens]], Iterable[R]]
    ) -> Iterator[tuple[Numbered, R | None]]:
        """Yield each sentence with the result of `work`, or with None if it has no words.

        Whenever the input pauses, all that has come is answered before more is read.
        """
        for burst in self.reader.bursts():
            batches = batched(burst, self.batch)
            for results in in_order(partial(_worked, work), batches, self.jobs):
                yield from results

    def parses(self) -> Iterator[tuple[int, Parse | None]]:
        """Yield each sentence's number, which is also its id, with its parse."""
        for sentence, parse in self.results(partial(parse_in_pieces, self.parser)):
            if parse:
                self.outcomes[parse.outcome] += 1
                parse.sentence.id = str(sentence.number)
            if (count := len(sentence.tokens.words)) > (longest := self.parser.max_words):
                why = f"{count:,} words; a sentence of more than {longest:,} is parsed in pieces"
                path, id = self.reader.source.path, str(sentence.number)
                self.reader.complain(Problem(path, sentence.line, id, "note", why))
            yield sentence.number, parse

    def write(self, to: str, file: TextIO, rules: str | None = None) -> TreeFile:
        """Write the parses in the format `to`, by default with the rules of the model."""
        model = self.parser.model
        return write_parses(self.parses(), to, file, model.wrapper, rules or model.rules)


def shared_parsing(parser: Parser, reader: SentenceReader, jobs: int | None) -> Parsing:
    """Share a parser's work among `jobs` cores, or all, in the way that suits its kind."""
    if serves_as(parser.model, "pltag"):
        return Parsing(parser, reader, jobs, SHARE)
    return Parsing(parser, reader, parser.use_cores(jobs) if isinstance(parser, UsesCores) else 1)


def batched(sentences: Iterator[Numbered], size: int) -> Iterator[list[Numbered]]:
    return chunked(sentences, lambda sentence: 1, size)


def _worked(
    work: Callable[[list[Tokens]], Iterable[R]], batch: Sequence[Numbered]
) -> list[tuple[Numbered, R | None]]:
    """Do the work on those sentences of a batch that have words."""
    results = iter(work([sentence.tokens for sentence in batch if sentence.tokens.words]))
    return [(sentence, next(results) if sentence.tokens.words else None) for sentence in batch]


def write_parses(
    parses: Iterable[tuple[int, Parse | None]],
    to: str,
    file: TextIO,
    wrapper: str | None,
    rules: str | RuleText | None,
) -> TreeFile:
    """Write numbered parses in the format `to`. Only a format without phrases needs `rules`."""

    def sentences() -> Iterator[Sentence | None]:
        for _, parse in parses:
            if parse:
                wrap(parse.sentence, wrapper)
            yield parse.sentence if parse else None

    return write_at_once(sentences(), Output(to), file, rules)
