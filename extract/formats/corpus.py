"""Turn all the files of a corpus into records, and records into sentences."""

import codecs
import hashlib
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Literal

from ..errors import FormatError, Problem, TreegraftError
from ..trees.node import Sentence
from .files import File, check_decoded, decode, find_files, read_bytes
from .files.content import BLOCK
from .files.encoding import UTF8, Guess
from .files.neighbours import Neighbours
from .recognition import NoTreebank, format_of, is_treebank
from .record import ReadOptions, Record, Source
from .registry import READERS
from .splits import select

_ENOUGH = 10  #: So many trees are more than examples.


class Corpus:
    """Files and folders, read once from start to end."""

    def __init__(self, paths: Iterable[str | Path], options: ReadOptions | None = None) -> None:
        self.paths = [str(path) for path in paths]
        self.options = options or ReadOptions()
        self.files = find_files(self.paths)
        self.dialect: Mapping[str, str] = {}  #: a rule file's overrides of what is recognised
        self.sources: list[Source] = []  #: the treebank files met so far
        self.passed_over: list[str] = []  #: and the others
        self.encodings: dict[str, str] = {}  #: by path, for each file that is not in UTF-8
        self.digest = hashlib.sha256()  #: of all that has been read
        self.lines = 0  #: how many lines that was
        self._unreadable: list[FormatError] = []
        self._first_of_name: dict[tuple[str, str], tuple[Source, str]] = {}

    @property
    def size(self) -> int:
        """The size is in bytes as they are stored. A pipe counts as empty."""
        paths = (file.path for file in self.files if not file.copy)
        return sum(map(os.path.getsize, filter(os.path.isfile, paths)))

    def conventions(self) -> dict[str, int] | None:
        """Count the files met so far by the conventions of their dialects, if any has one."""
        found = (f'{key} = "{value}"' for source in self.sources for key, value in source.dialect)
        return dict(Counter(found)) or None

    def leave_out(self, folder: Path, names: Collection[str]) -> None:
        """Do not read the named files of an earlier result that lies in the corpus's folder."""
        own = {os.path.join(os.path.realpath(folder), name) for name in names}
        self.files = [
            file
            for file in self.files
            if file.named
            or Path(file.path).name not in names
            or os.path.realpath(file.path) not in own
        ]

    def records(self) -> Iterator[Record | Problem]:
        """Yield the text of each sentence, and a note on whatever is passed over."""
        yield from select(self.options.split, self.files, self._records)
        if not self.sources:
            if self._unreadable:
                raise self._unreadable[0]
            why = "no treebank file in it" if self.files else "the folder is empty"
            raise FormatError(why, ", ".join(self.paths))

    def sentences(self) -> Iterator[Sentence | Problem]:
        """Yield each sentence, or the problem that stands in its place."""
        for record in self.records():
            yield record if isinstance(record, Problem) else parse(record, self.options)

    def _records(self, file: File) -> Iterator[Record | Problem]:
        if file.copy:
            yield self._pass_over(file, f"is {file.copy}")
            return
        source = Source(file.path, file.name, "")
        last = Record(source, 0, 0, "")
        try:
            blocks = self._text(file, self.options.encoding)
            head = next(blocks, "")
            format = format_of(file, head)
            dialect = READERS[format].dialect_of(head, self.dialect)
            source = source._replace(format=format, dialect=dialect)
            if not file.named:
                self._refuse_other_kind(format)
                self._refuse_conversion(source, head)
            self.sources.append(source)
            for record in READERS[format].records(source, chain([head], blocks)):
                if isinstance(record, Record):
                    last = record
                yield record
        except NoTreebank as why:
            if file.named:
                raise TreegraftError(str(why), file.path) from None
            yield self._pass_over(file, str(why))
        except FormatError as error:
            self._unreadable.append(FormatError(error.cause, file.path, error.line))
            if file.named and not last.number:
                raise self._unreadable[-1] from None
            # The sentences before the damage stand; the rest counts as one that was rejected.
            line = error.line or last.line + last.text.count("\n") + 1
            yield Record(source, line, last.number + 1, "", error.cause, uncounted=True)

    def _refuse_conversion(self, source: Source, head: str) -> None:
        """Raise `NoTreebank` for a.xml after a.export, if they begin with the same sentences."""
        name = os.path.dirname(source.path), source.name
        earlier, earlier_head = self._first_of_name.get(name, (source, head))
        self._first_of_name = {name: (earlier, earlier_head)}  # namesakes follow one another
        if earlier.format != source.format:
            words = self._first_words(source, head)
            if words and words == self._first_words(earlier, earlier_head):
                raise NoTreebank(f"is {Path(earlier.path).name} in another format")

    def _refuse_other_kind(self, format: str) -> None:
        """Raise `NoTreebank` for CoNLL-U in a corpus of phrases, and the other way round."""
        if format == "conllu" and self._main_kind == "phrases":
            raise NoTreebank("has dependencies, and other files have phrases")
        if format != "conllu" and self._has_conll_names and self._main_kind == "dependencies":
            raise NoTreebank("has only a few trees of phrases, and other files have dependencies")

    @cached_property
    def _has_conll_names(self) -> bool:
        """Most corpora have no such file, and so need not be looked through for dependencies."""
        return any("conll" in Path(file.path).name.lower() for file in self.files)

    @cached_property
    def _main_kind(self) -> Literal["phrases", "dependencies"] | None:
        """Phrases win if they are enough, or no fewer. Without a sound tree, neither kind does."""
        phrases = dependencies = 0
        for file in self.files:
            if file.copy or not os.path.isfile(file.path):  # A pipe can be read only once.
                continue
            with suppress(FormatError, NoTreebank):
                text = decode(read_bytes(file.path), self.options.encoding)
                head = next(_in_even_blocks(text), "")
                source = Source(file.path, file.name, format_of(file, head))
                if source.format != "conllu":
                    dialect = READERS[source.format].dialect_of(head, self.dialect)
                    phrases += len(self._first_words(source._replace(dialect=dialect), head))
                elif dependencies < _ENOUGH:
                    dependencies += len(self._first_words(source, head))
            if phrases >= _ENOUGH:
                return "phrases"
        if dependencies > phrases:
            return "dependencies"
        return "phrases" if phrases else None

    def _first_words(self, source: Source, head: str) -> list[list[str]]:
        """List the words of a file's first few sound sentences."""
        records = READERS[source.format].records(source, [head])
        sentences = (parse(each, self.options) for each in records if isinstance(each, Record))
        words = (sentence.words for sentence in sentences if isinstance(sentence, Sentence))
        return list(islice(words, _ENOUGH))

    def _pass_over(self, file: File, why: str) -> Problem:
        self.passed_over.append(file.path)
        self.encodings.pop(file.path, None)
        return Problem(file.path, 0, "", "note", f"{why}; passed over")

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours(file.path for file in self.files if not file.copy)

    def _text(self, file: File, encoding: str | None) -> Iterator[str]:
        """Yield a file's text. If it is damaged, all the text before the damage comes first."""
        damage = None
        guess = Guess(UTF8)

        def content() -> Iterator[bytes]:
            nonlocal damage
            try:
                for block in read_bytes(file.path):
                    self.digest.update(block)
                    yield block
            except FormatError as error:
                damage = error

        def remember(found: Guess) -> None:
            nonlocal guess
            guess, name = found, codecs.lookup(found.encoding).name
            if guess.sure and not name.startswith(UTF8):
                self.encodings[file.path] = name

        self.digest.update(f"\0{file.name}\0".encode())  # sentence ids are made from it
        pieces = decode(content(), encoding, look_ahead=True, on_guess=remember)
        text = "\n"
        for number, text in enumerate(_in_even_blocks(pieces)):
            # The encoding of a picture or a README is of no concern.
            if not guess.sure and (number or is_treebank(file, text)):
                if not number and (settled := self._neighbours.settle(file.path, guess)):
                    yield from self._text(file, settled)
                    return
                guess.check()
            self.lines += text.count("\n")
            yield text
        if damage:
            raise damage
        if not text.endswith("\n"):
            self.lines += 1


def _in_even_blocks(pieces: Iterable[str]) -> Iterator[str]:
    """Yield the text in blocks of one length, so that a pipe reads exactly as a file does."""
    held = ""
    for piece in pieces:
        held += piece
        while len(held) >= BLOCK:
            yield held[:BLOCK]
            held = held[BLOCK:]
    if held:
        yield held


def parse(record: Record, options: ReadOptions) -> Sentence | Problem:
    """Return a record's sentence, or the reason why it has none."""
    try:
        if record.fault:
            raise FormatError(record.fault)
        check_decoded(record.text, record.line)
        return READERS[record.source.format].parse(record, options)
    except FormatError as error:
        own = READERS[record.source.format].id_in(record.text) if record.text else ""
        own = own or record.given_id
        id = own if own and own.isprintable() else record.id  # its bytes may be the fault
        return Problem(record.source.path, error.line or record.line, id, "rejected", error.cause)
