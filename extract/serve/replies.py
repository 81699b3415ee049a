"""Read and parse an upload, and tell the page of it a sentence at a time."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import TypedDict

from ..errors import Complain, Problem, TreegraftError
from ..formats.files import read_bytes
from ..formats.writing import TARGETS
from ..parsing.incremental.parser import IncrementalParser
from ..parsing.models import Parse, Parser, tokeniser_of
from ..parsing.text.reader import Input, Numbered, SentenceReader
from . import limits
from .downloads import MoreRows, MoreTrees, TableDownload, TreeDownload
from .views import SentenceView, parse_and_view

#: One sentence is parsed at a time, since parsers have caches. That also bounds the memory.
_PARSING = Lock()


class ShownProblem(TypedDict):
    line: int
    why: str


class Reply(TypedDict, total=False):
    """One line of the server's answer. The first is about the whole upload."""

    problems: list[ShownProblem]
    total: int  #: So many sentences will follow.
    sentence: SentenceView
    trees: dict[str, MoreTrees]  #: They are listed by the names of their formats.
    table: MoreRows
    ends: bool  #: Without a reply that has this, the server has stopped too early.


def replies(parser: Parser, upload: bytes, source: Input) -> Iterator[Reply]:
    """Yield the replies, each worked out only when the one before has been taken.

    `source` says how to read the upload; its path is not used.
    """
    problems: list[Problem] = []
    try:
        with _PARSING:
            reader, sentences = _read(parser, upload, source, problems.append)
    except TreegraftError as error:
        causes = _shown(problems, notes=False) if len(problems) <= limits.MAX_SENTENCES else []
        yield Reply(problems=[*causes, ShownProblem(line=error.line, why=error.cause)], ends=True)
        return
    first = Reply(total=len([sentence for sentence in sentences if sentence.tokens.words]))
    table = TableDownload(reader) if isinstance(parser, IncrementalParser) else None
    if table:
        first["table"] = table.header
    # The only note about running text says how it was cut into sentences, which the page shows.
    first["problems"] = _shown(problems, notes=any(sentence.cells for sentence in sentences))
    yield first
    yield from _parsed(parser, sentences, table)


def _parsed(
    parser: Parser, sentences: list[Numbered], table: TableDownload | None
) -> Iterator[Reply]:
    """Yield a reply for each sentence that has words, and the last reply."""
    downloads = {to: TreeDownload(parser.model, to) for to in TARGETS}

    def more_trees() -> dict[str, MoreTrees]:
        return {to: download.more() for to, download in downloads.items()}

    for sentence in sentences:
        parse, reply = None, Reply()
        with _PARSING:
            if sentence.tokens.words:
                parse, reply = _parse(parser, sentence, table)
            for download in downloads.values():
                download.add(sentence.number, parse)
        if reply:
            yield reply | Reply(trees=more_trees())
    yield Reply(trees=more_trees(), ends=True)


def _parse(
    parser: Parser, sentence: Numbered, table: TableDownload | None
) -> tuple[Parse | None, Reply]:
    """Parse a sentence that has words, and add it to the table if there is one."""
    try:
        parse, view, rows = parse_and_view(parser, sentence.tokens)
    except TreegraftError as error:
        return None, Reply(problems=[ShownProblem(line=sentence.line, why=error.cause)])
    view["number"], view["line"] = sentence.number, sentence.line
    if not table:
        return parse, Reply(sentence=view)
    return parse, Reply(sentence=view, table=table.add(sentence, rows))


def _read(
    parser: Parser, upload: bytes, source: Input, on_problem: Complain
) -> tuple[SentenceReader, list[Numbered]]:
    """Read an upload as `treegraft parse` reads a file, within the page's limits."""
    sentences = []
    count = 0  # Both sentences and problems count towards the limit, but blank lines do not.

    def complain(problem: Problem) -> None:
        nonlocal count
        if problem.status != "note":
            count += 1
        on_problem(problem)

    with TemporaryDirectory() as folder:
        (path := Path(folder, "upload")).write_bytes(upload)
        if any(size > limits.MAX_BYTES for size in accumulate(map(len, read_bytes(str(path))))):
            raise TreegraftError(f"unpacks to more than the limit of {limits.MAX_BYTES:,} bytes")
        source, limit = source._replace(path=str(path)), min(limits.MAX_WORDS, parser.max_words)
        reader = SentenceReader(source, tokeniser_of(parser.model), limit, complain)
        for sentence in reader:
            sentences.append(sentence)
            if sentence.tokens.words:
                count += 1
            if count > limits.MAX_SENTENCES:
                why = f"more than {limits.MAX_SENTENCES} sentences; `treegraft parse` has no limit"
                raise TreegraftError(why)
    return reader, sentences


def _shown(problems: list[Problem], notes: bool) -> list[ShownProblem]:
    return [ShownProblem(line=p.line, why=p.why) for p in problems if notes or p.status != "note"]
