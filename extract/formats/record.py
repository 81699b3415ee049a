"""What every reader works with: a file is cut into records, each the text of one sentence."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..errors import FormatError, Problem
from ..limits import MAX_MARKUP
from ..trees.node import Sentence

#: The conventions in which a bracketed file differs from the Penn Treebank. Each is a key of a rule
#: file's `[dialect]` with its value: `("lemmas", "word-lemma")`.
Dialect = tuple[tuple[str, str], ...]


class Container(NamedTuple):
    """An XML element that has sentences in it."""

    name: str
    start_tag: str
    before: str = ""  #: what precedes it within its parent: for `<body>`, the `<head>`
    number: int = 0  #: tells it from others in the file that look the same


class Passage(NamedTuple):
    """Text that has no sentence after it within the same container."""

    depth: int  #: how many containers are around it
    text: str


class Surroundings(NamedTuple):
    """The heads, tables, subcorpora and comments around a sentence, as its file spells them.

    Each sentence carries its own, so that `convert` can write any selection of sentences with
    the head and the subcorpora that they belong to.
    """

    head: str = ""  #: an export file's `#FORMAT` line and `#BOT` tables
    within: tuple[Container, ...] = ()  #: from the outermost
    before: str = ""  #: since the last sentence, or since the container's start
    after: tuple[Passage, ...] = ()


class Source(NamedTuple):
    """A treebank file."""

    path: str  #: for messages
    name: str  #: its path within the corpus, without endings; sentence ids are made from it
    format: str
    #: In a record of XML or export format, what the file has around that sentence.
    surroundings: Surroundings = Surroundings()
    dialect: Dialect = ()


class Record(NamedTuple):
    """The unparsed text of one sentence: cheap to find, and to send to a worker."""

    source: Source
    line: int  #: where the text begins
    number: int  #: of the sentence in its file, from 1
    text: str
    fault: str = ""  #: why it cannot be parsed, where cutting the file has already shown that
    uncounted: bool = False  #: it stands for the unread rest of its file, however long that is
    given_id: str = ""  #: the treebank's id, where that stands outside the sentence's text

    @property
    def id(self) -> str:
        """A sentence that brings no id of its own gets this one."""
        return f"{self.source.name}-{self.number}"


class ReadOptions(NamedTuple):
    """The user's choices about reading."""

    encoding: str | None = None
    compounds: str = "token"  #: French Treebank compounds as one `token`, or as a `phrase`
    split: str | None = None  #: NAME:PART, to read only that part of the corpus
    originals: bool = False  #: whether to fill `Sentence.original`, which only `convert` needs
    markup_as_words: bool = False  #: whether leaves such as `E_S` count, as in the C evalb


class Reader(NamedTuple):
    """The functions that read one treebank format."""

    #: Tell whether a file that begins with this text is in the format.
    recognises: Callable[[str], bool]
    #: Cut a file, given as blocks of text that end anywhere, into records. A problem is a note.
    records: Callable[[Source, Iterable[str]], Iterator[Record | Problem]]
    #: Parse a record, or raise `FormatError`. Its line counts, if given, in place of the record's.
    parse: Callable[[Record, ReadOptions], Sentence]
    #: Find the treebank's id in the text of a sentence that cannot be parsed, or return nothing.
    id_in: Callable[[str], str] = lambda text: ""
    #: Find the dialect of a file that begins with this text. A rule file may override some of it.
    dialect_of: Callable[[str, Mapping[str, str]], Dialect] = lambda head, overrides: ()


def dialect_note(sources: Iterable[Source]) -> str:
    """Say in one line which files were read in a dialect, and in which. It is empty if none was."""
    in_dialect = [source for source in sources if source.dialect]
    if not in_dialect:
        return ""
    paths = list(dict.fromkeys(source.path for source in in_dialect))
    files = " and ".join(paths) if len(paths) <= 2 else f"{len(paths):,} files"
    found = (f'{key} = "{value}"' for source in in_dialect for key, value in source.dialect)
    return f"read {files} in the bracket dialect {', '.join(dict.fromkeys(found))}"


def check_markup(text: str, sign: str, name: str) -> None:
    """Refuse a sentence with too many of a sign, before parsing it takes hundreds of megabytes."""
    if len(text) > MAX_MARKUP and (count := text.count(sign)) > MAX_MARKUP:
        raise FormatError(f"{count:,} {name}; the limit is {MAX_MARKUP:,}")
