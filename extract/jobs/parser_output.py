"""`treegraft restore --from`: write the parses that another program has printed as a treebank."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TextIO

from ..errors import Complain, Problem, TreegraftError
from ..formats.files import decode, read_bytes
from ..formats.writing import SentenceText, TreeFile
from ..trees.node import Sentence
from ..trees.normalising import wrap
from .streaming import ItemReader, Stream
from .writing import Output, TreeFitter, write_stream


class _PrintedParse(NamedTuple):
    """A line with a parse, or with the news that there is none."""

    id: str
    line: int
    text: str


@dataclass(frozen=True)
class ParserOutput(ItemReader[_PrintedParse, Sentence]):
    """A file with a line for each sentence, whose id is its number. A subclass reads one format."""

    path: str
    added: bool = False  #: Whether the trees keep their added nodes.
    wrapper: str | None = ""  #: See `Derivation.wrapper`.
    may_cross: bool = False  #: Whether the branches of any tree cross.

    @abstractmethod
    def printed_parses(self) -> Iterator[tuple[int, str]]:
        """Yield the line of each sentence, after its number in the file."""

    @abstractmethod
    def sentence_of(self, id: str, text: str) -> Sentence:
        """Make the treebank's tree for such a line, or raise `TreegraftError` with the reason."""

    def write(
        self, output: Output, file: TextIO, complain: Complain, rules: str | None = None
    ) -> TreeFile:
        """Write the trees, and keep them in step with the gold trees where one is missing."""
        numbered = enumerate(self.printed_parses(), 1)
        items = (_PrintedParse(str(number), line, text) for number, (line, text) in numbered)
        stream = Stream(self.path, self, items)
        output = output.with_rules(rules, stream.sample(), uncrossing=self.may_cross)
        return write_stream(stream, _text_of, output, file, complain, jobs=1, keep_in_step=True)

    def characters(self, item: _PrintedParse) -> int:
        return len(item.text)

    def parse(self, item: _PrintedParse) -> Sentence:
        sentence = self.sentence_of(item.id, item.text)
        sentence.may_cross = self.may_cross
        wrap(sentence, self.wrapper)
        return sentence

    def rejection(
        self, item: _PrintedParse, parsed: Sentence | None, error: TreegraftError
    ) -> Problem:
        why = f"sentence {item.id}: {error.cause}"
        return Problem(self.path, item.line, item.id, "rejected", why)


def printed_lines(path: str) -> Iterator[str]:
    """Yield the lines of a file, or of standard input for `-`, without their ends."""
    rest = ""
    for text in decode(read_bytes(path)):
        *complete, rest = (rest + text).split("\n")
        yield from complete
    yield rest


def _text_of(fitter: TreeFitter, sentence: Sentence, item: _PrintedParse) -> SentenceText:
    return fitter.fit(sentence)
