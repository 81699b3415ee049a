"""The two inputs that jobs stream: the trees of a corpus, and the derivations of an extraction."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ..errors import Problem, TreegraftError
from ..formats import Corpus, ReadOptions, Record, parse
from ..store.derivations import Blocks, parse_derivation
from ..tag import Derivation
from ..trees.node import Sentence
from .streaming import Chunk, ItemReader, Stream

if TYPE_CHECKING:
    from ..semantics.propbank import PropBank, PropBankLine


class CorpusItem(NamedTuple):
    """The unparsed text of a tree, with what only the main process knows about it."""

    record: Record
    number: int  #: Its place among the sentences of the whole corpus, counted from 1.
    propbank_lines: Sequence["PropBankLine"] = ()


DerivationItem = tuple[int, str]  #: The number of a derivation's first line, and its text.

CorpusChunk = Chunk[CorpusItem, Sentence]
DerivationChunk = Chunk[DerivationItem, Derivation]


def corpus_stream(
    corpus: Corpus, propbank: "PropBank | None" = None, originals: bool = False
) -> Stream[CorpusItem, Sentence]:
    """Stream the trees that have words. With `originals`, each keeps all that its source says."""

    def items() -> Iterator[CorpusItem | Problem]:
        number = 0
        for record in corpus.records():
            if isinstance(record, Problem):
                yield record
            else:
                number += 1
                yield CorpusItem(record, number, propbank.take(record) if propbank else ())

    options = corpus.options._replace(originals=True) if originals else corpus.options
    return Stream(", ".join(corpus.paths), _RecordReader(options), items(), corpus.size)


def derivation_stream(
    source: Blocks, blocks: Iterable[DerivationItem] | None = None
) -> Stream[DerivationItem, Derivation]:
    """Stream the derivations of a file. A caller that has already read its `blocks` gives them."""
    return Stream(source.path, _BlockReader(source), source if blocks is None else blocks)


@dataclass(frozen=True)
class _RecordReader(ItemReader[CorpusItem, Sentence]):
    options: ReadOptions

    def characters(self, item: CorpusItem) -> int:
        return len(item.record.text)

    def parse(self, item: CorpusItem) -> Sentence | Problem:
        record = item.record
        sentence = parse(record, self.options)
        if isinstance(sentence, Problem) or sentence.words:
            return sentence
        why = "the tree has no words"
        return Problem(record.source.path, record.line, sentence.id, "skipped", why)

    def rejection(
        self, item: CorpusItem, parsed: Sentence | None, error: TreegraftError
    ) -> Problem:
        record = item.record
        id = parsed.id if parsed else record.id
        return Problem(record.source.path, record.line, id, "rejected", error.cause)

    def remark(self, item: CorpusItem, parsed: Sentence) -> Problem | None:
        if not parsed.repairs:
            return None
        record, repairs = item.record, "; ".join(parsed.repairs)
        return Problem(record.source.path, record.line, parsed.id, "repaired", repairs)


@dataclass(frozen=True)
class _BlockReader(ItemReader[DerivationItem, Derivation]):
    source: Blocks  #: It knows the file's columns by the time that there is a block to parse.

    def characters(self, item: DerivationItem) -> int:
        _, text = item
        return len(text)

    def parse(self, item: DerivationItem) -> Derivation:
        line, text = item
        return parse_derivation(text, self.source.columns, self.source.path, line)

    def rejection(
        self, item: DerivationItem, parsed: Derivation | None, error: TreegraftError
    ) -> Problem:
        first_line, _ = item
        id = parsed.id if parsed else ""
        return Problem(self.source.path, error.line or first_line, id, "rejected", error.cause)
