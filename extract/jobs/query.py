"""What a search asks of a word, and the test of that on the text of a sentence's derivation."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count
from typing import NamedTuple
from unicodedata import normalize

from ..annotate import load_rules
from ..annotate.layers import shipped
from ..errors import DerivationError, TreegraftError
from ..families import lemmatiser_for, read_lemmas
from ..formats.place import SourcePlace
from ..runtime.caches import Memo
from ..store import names
from ..store.derivations import Blocks, parse_derivation
from ..store.lookup import Folder
from ..tag import NONE, Template
from ..tag.patterns import SupertagPattern
from ..trees.spelling import plain, squared
from ..trees.wildcards import wildcard_test

_WILDCARD = re.compile(r"(?<!\\)\*")
_COMMENTS = re.compile(r"\n#.*")


@dataclass(frozen=True)
class Query:
    """Patterns for one word. It must match one pattern of each kind that has any."""

    words: Sequence[str] = ()
    lemmas: Sequence[str] = ()
    tags: Sequence[str] = ()
    families: Sequence[str] = ()
    supertags: Sequence[str] = ()
    ignore_case: bool = False  #: This holds for all but the supertags.


class TextPatterns:
    r"""A test for texts. `*` stands for any characters, and `\*` for a star.

    It does not matter how accents are encoded, nor whether `(` is spelled `-LRB-`.

    >>> list(filter(TextPatterns(["caf\u00e9*", "("]), ["cafe\u0301s", "cafes", "-LRB-"]))[1:]
    ['-LRB-']
    """

    def __init__(self, patterns: Sequence[str], ignore_case: bool = False) -> None:
        self._ignore_case = ignore_case
        self._tests = [
            wildcard_test([piece.replace("\\*", "*") for piece in _WILDCARD.split(pattern)])
            for pattern in map(self._comparable, patterns)
        ]

    def __call__(self, text: str) -> bool:
        spellings = map(self._comparable, {text, plain(text)})
        return any(test(spelling) for spelling in spellings for test in self._tests)

    def _comparable(self, text: str) -> str:
        composed = normalize("NFC", " ".join(text.split()))
        return composed.casefold() if self._ignore_case else composed


class Lemmas:
    """Gives the lemmas of a folder's words. A dictionary is loaded only when one is missing."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._verb_tags = set(folder.stats.verb_tags or ())

    def of(self, word: str, tag: str, given: str) -> str:
        """Take the treebank's lemma if one is `given`, then that of lemmas.tsv, or else guess."""
        if given and given != NONE:
            return given
        if tag in self._verb_tags and (lemma := self._of_verbs.get(word.lower())):
            return lemma
        return self._guessed[word]

    @cached_property
    def _of_verbs(self) -> dict[str, str]:
        """The lemma of each verb form, without a prefix that stands elsewhere in the sentence."""
        return {
            form: row.lemma if form.startswith(row.prefix) else row.lemma.removeprefix(row.prefix)
            for row in read_lemmas(self._folder)
            for form in row.forms
        }

    @cached_property
    def _guessed(self) -> Memo[str, str]:
        stats = self._folder.stats
        language, rules = stats.language, stats.signature.options.rules
        if language is None and rules in shipped():  # The first release recorded only the rules.
            language = load_rules(rules).language
        return Memo(lemmatiser_for(language or ""))


class Found(NamedTuple):
    """A sentence in which some words match."""

    line: int  #: Its block begins on this line of derivations.conllup.
    block: str
    positions: list[int]  #: Those words stand here, counted from 0.
    #: Where it stands in its corpus; if that was not recorded, in derivations.conllup.
    place: SourcePlace


class Finder:
    """Finds the words of an output folder that a query asks for.

    It looks only at the cells of each block and tests each distinct cell once, which is much
    quicker than reading the derivation.
    """

    def __init__(self, folder: Folder, query: Query) -> None:
        self.folder, self.query, self.source = folder, query, Blocks(folder.path)
        self.lemmas = Lemmas(folder)
        next(iter(self.source), None)  # This checks the header, and finds the columns.
        if query.families and "TAG:FAMILY" not in self.source.columns:
            why = "was written before there were families; extract again to search by family"
            raise TreegraftError(why, str(folder.path))
        self.supertag_patterns = [SupertagPattern(text) for text in query.supertags]
        self._column = {name: index for index, name in enumerate(self.source.columns)}
        self._tests = {self._column[name]: Memo(test) for name, test in self._cell_tests(query)}
        self._is_wanted_lemma = None
        if query.lemmas:
            self._is_wanted_lemma = Memo(TextPatterns(query.lemmas, query.ignore_case))

    def __iter__(self) -> Iterator[Found]:
        places = self.folder.places()
        for line, block in self.source:
            place = next(places, None) or SourcePlace(names.DERIVATIONS, line)
            try:
                positions = self._positions(self._cells(line, block))
            except DerivationError as error:
                raise DerivationError(error.cause, self.source.path, line) from None
            if positions:
                yield Found(line, block, positions, place)

    def _cell_tests(self, query: Query) -> Iterator[tuple[str, Callable[[str], bool]]]:
        """Yield the name of each column that the query asks about, with a test for its cells."""
        if query.words:
            yield "FORM", TextPatterns(query.words, query.ignore_case)
        if query.supertags:
            yield "TAG:SUPERTAG", self._is_wanted_supertag
        if query.tags:
            is_tag = TextPatterns(query.tags, query.ignore_case)
            yield "XPOS", lambda tag: is_tag(tag) or is_tag(squared(tag))
        if query.families:
            is_family = TextPatterns(query.families, query.ignore_case)
            yield "TAG:FAMILY", lambda family: family != NONE and is_family(family)

    def _is_wanted_supertag(self, text: str) -> bool:
        template = Template.parse(text)
        return any(pattern.matches(template) for pattern in self.supertag_patterns)

    def _cells(self, line: int, block: str) -> list[str]:
        """List the cells of a block, row after row."""
        rows = _COMMENTS.sub("", f"\n{block}").strip("\n")
        cells = rows.replace("\n", "\t").split("\t")
        if len(cells) != (rows.count("\n") + 1) * len(self._column):
            # This names the faulty row, unless that is only a line of spaces.
            parse_derivation(block, self.source.columns, self.source.path, line)
            return "\t".join(filter(str.strip, rows.split("\n"))).split("\t")
        return cells

    def _positions(self, cells: list[str]) -> list[int]:
        """Find the rows that pass every test."""
        width = len(self._column)
        passed = set(range(len(cells) // width))
        for column, test in self._tests.items():
            passed.intersection_update(
                compress(count(), map(test.__getitem__, cells[column::width]))
            )
            if not passed:
                return []
        if (is_wanted := self._is_wanted_lemma) is not None:
            words, tags, given = (
                cells[self._column[name] :: width] for name in ("FORM", "XPOS", "LEMMA")
            )
            lemma_of = self.lemmas.of
            passed = {n for n in passed if is_wanted[lemma_of(words[n], tags[n], given[n])]}
        return sorted(passed)
