"""Write the words that a query finds in an output folder, or their sentences or trees."""

import csv
import shlex
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import NamedTuple, TextIO

from ..errors import Complain
from ..families import read_lemmas
from ..formats.place import SourcePlace
from ..formats.target import Holds
from ..formats.writing import TARGETS, SentenceText, TreeFile
from ..runtime.wording import counted
from ..show.characters import columns, visible
from ..store.derivations import parse_derivation
from ..tag import NONE, Derivation, Template
from ..tag.patterns import ANYTHING, SupertagPattern
from .query import Finder, Found
from .restore import restored_text, sound_trees
from .sources import DerivationItem, derivation_stream
from .writing import Output, TreeFitter, write_stream

_CONTEXT = 36  #: A concordance shows so many characters on each side of a word.
_ALIGNED = 200  #: It aligns so many lines at a time, so that the first ones come at once.

_TSV_COLUMNS = (
    *("file", "line", "id", "position"),
    *("word", "lemma", "tag", "supertag", "supertag_id", "family"),
    "sentence",
)


class _Hit(NamedTuple):
    """A word that matches."""

    place: SourcePlace
    derivation: Derivation
    position: int


class Search:
    """One pass through what a finder finds. Each of its public methods makes that pass.

    `limit` counts words where each has a line of its own, and otherwise sentences.
    """

    def __init__(self, finder: Finder, limit: int | None = None) -> None:
        self._finder, self._limit = finder, limit
        self.words = self.sentences = 0  #: So many have been found until now.

    def write_count(self, file: TextIO) -> None:
        """Write how many words match, and in how many sentences."""
        for _ in self._found():
            pass
        file.write(f"{counted(self.words, 'word')} in {counted(self.sentences, 'sentence')}\n")

    def write_concordance(self, file: TextIO) -> None:
        """Write a line for each word, with the words below one another."""
        hits = self._hits()
        while batch := list(islice(hits, _ALIGNED)):
            places = [visible(str(hit.place)) for hit in batch]
            width = max(map(columns, places))
            for place, (_, derivation, position) in zip(places, batch, strict=True):
                padding = " " * (width - columns(place))
                file.write(f"{place}{padding}  {_in_context(derivation, position)}\n")

    def write_sentences(self, file: TextIO) -> None:
        """Write each sentence whole, with brackets around the words that match."""
        for found in self._found():
            derivation = self._parsed(found)
            words = list(derivation.words)
            for position in found.positions:
                words[position] = f"[{words[position]}]"
            file.write(visible(f"{found.place}: {' '.join(words)}") + "\n")

    def write_tsv(self, file: TextIO) -> None:
        """Write a row for each word, quoted as the tables of an output folder are."""
        table = csv.writer(file, delimiter="\t", lineterminator="\n")
        table.writerow(_TSV_COLUMNS)
        table.writerows(map(self._row, self._hits()))

    def write_trees(
        self,
        output: Output,
        file: TextIO,
        complain: Complain,
        with_places: bool = False,
        rules: str | None = None,
        jobs: int | None = None,
    ) -> TreeFile:
        """Write each sentence's tree as `restore` does, on request with its place."""
        places: dict[int, SourcePlace] = {}  # By the line of each block that has been found.

        def blocks() -> Iterator[DerivationItem]:
            for found in self._found():
                if with_places:
                    places[found.line] = found.place
                yield found.line, found.block

        stream = derivation_stream(self._finder.source, blocks())
        sample = list(stream.sample())
        if not self.sentences:  # For other jobs an empty result is an error, but not for a search.
            trees = TreeFile(TARGETS[output.to], file)
            trees.finish()
            return trees
        output = output.with_rules(rules, sound_trees(sample), folder=self._finder.folder.path)
        jobs = 1 if with_places else jobs  # Only this process learns the places.
        return write_stream(stream, partial(_tree_text, places), output, file, complain, jobs)

    def _found(self) -> Iterator[Found]:
        for found in islice(self._finder, self._limit):
            self.sentences += 1
            self.words += len(found.positions)
            yield found

    def _hits(self) -> Iterator[_Hit]:
        parsed = ((found, self._parsed(found)) for found in self._found())
        hits = (
            _Hit(found.place, derivation, position)
            for found, derivation in parsed
            for position in found.positions
        )
        return islice(hits, self._limit)

    def _parsed(self, found: Found) -> Derivation:
        source = self._finder.source
        return parse_derivation(found.block, source.columns, source.path, found.line)

    def _row(self, hit: _Hit) -> tuple[object, ...]:
        place, derivation, position = hit
        word, supertag = derivation.words[position], derivation.supertags[position]
        tag = derivation.tags[position]
        given_lemma = derivation.lemmas[position] if derivation.lemmas else ""
        lemma = self._finder.lemmas.of(word, tag, given_lemma)
        family = derivation.families[position] if derivation.families else NONE
        return (
            *(*place, derivation.id, position + 1),
            *(word, lemma, tag, supertag, Template.parse(supertag).id),
            "" if family == NONE else family,
            " ".join(derivation.words),
        )


def hints(finder: Finder) -> Iterator[str]:
    """Point out each pattern that cannot find what its writer is likely to have meant."""
    yield from _hints_on_supertags(finder)
    yield from _hints_on_coanchors(finder)


def _hints_on_coanchors(finder: Finder) -> Iterator[str]:
    """Notice an entry of the lexicon by lemma, such as *give up*, which is no word's lemma."""
    if phrases := [lemma for lemma in finder.query.lemmas if " " in lemma]:
        searches = {
            row.name: f"--lemma {shlex.quote(row.lemma)} --family {shlex.quote(row.family)}"
            for row in reversed(read_lemmas(finder.folder))  # The commonest family comes last.
            if row.coanchors and row.name in phrases
        }
        for name, search in searches.items():
            yield f"A co-anchor is no part of a lemma; for '{name}', try {search}"


def _hints_on_supertags(finder: Finder) -> Iterator[str]:
    """Notice a pattern that was taken for a whole supertag, but is only a piece of some."""
    for whole in [pattern.whole for pattern in finder.supertag_patterns if pattern.whole]:
        piece = SupertagPattern(f"{ANYTHING} {whole}")
        supertags = finder.folder.supertags
        if whole not in supertags and any(piece.matches(Template.parse(s)) for s in supertags):
            yield f"No whole supertag is {whole}; '{piece.text}' finds it as a piece."


def _in_context(derivation: Derivation, position: int) -> str:
    """Show a word between its neighbours, and always in the same column."""
    words = derivation.words
    before, after = words[max(position - _CONTEXT, 0) : position], words[position + 1 :][:_CONTEXT]
    left, right = " ".join(reversed(_fitting(reversed(before)))), " ".join(_fitting(after))
    padding = " " * (_CONTEXT - columns(left))
    return f"{padding}{left} [{visible(words[position])}] {right}".rstrip(" ")


def _fitting(words: Iterable[str]) -> list[str]:
    """Take as many words as fit on one side of a concordance, and `…` if more follow."""
    taken: list[str] = []
    room = _CONTEXT - len("…")
    for word in map(visible, words):
        room -= columns(word) + len(" ")
        if room < 0:
            return [*taken, "…"]
        taken.append(word)
    return taken


def _tree_text(
    places: Mapping[int, SourcePlace],
    fitter: TreeFitter,
    derivation: Derivation,
    item: DerivationItem,
) -> SentenceText:
    """Write a tree. Its place, if given, becomes its id, or precedes it if there are no ids."""
    text = restored_text(
        continuous=False, added=False, fitter=fitter, derivation=derivation, item=item
    )
    line, _ = item
    if (place := places.get(line)) is None:
        return text
    if Holds.IDS in fitter.target.holds:
        return text._replace(id="_".join(str(place).split()))
    return text._replace(body=f"{place}\t{text.body}")
