"""Take the words to parse from a CoNLL-U file, such as a treebank's test part."""

import re
from collections.abc import Iterable, Iterator

from ...formats.conllu.reader import recognises
from ...formats.conllu.table import records, rows_of
from ...formats.record import Record, Source
from .items import Stimulus

#: Only a file's first lines are looked at, and all of them may be comments.
_FIRST_COMMENT = re.compile(r"#\s*(sent_id|newdoc|newpar)\b")


def begins_conllu(lines: list[str]) -> bool:
    return any(map(_FIRST_COMMENT.match, lines)) or recognises("\n".join(lines))


def conllu_items(lines: Iterable[str], path: str) -> Iterator[Stimulus]:
    """Yield the rows of each sentence as one text, for `conllu_words`."""
    for record in records(Source(path, "", "conllu"), (f"{line}\n" for line in lines)):
        if isinstance(record, Record):
            yield Stimulus(record.line, record.text, [])


def conllu_words(text: str, line: int) -> list[str]:
    """List a sentence's words, with each multiword token as its parts. Raises `FormatError`."""
    return list(rows_of(text, line).columns["FORM"])
