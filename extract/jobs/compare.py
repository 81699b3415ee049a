"""What changed from one extraction to another, and how well the first covers the second."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from ..store.derivations import read_derivations
from ..store.example import Example
from ..store.lookup import Folder, Listed
from ..store.manifests import Signature, as_json
from ..store.stats import Stats
from ..tag import Derivation

#: What the first lexicon may know of a word in the second corpus.
KNOWN = ("supertag", "word", "word with this supertag")

Change = tuple[str, str]  #: A word's supertag before and after.


@dataclass
class Coverage:
    """How much of a corpus a lexicon knows. Each list has a count for each entry of `KNOWN`."""

    words: int = 0
    sentences: int = 0
    known_words: list[int] = field(default_factory=lambda: [0] * len(KNOWN))
    #: A sentence is known if all its words are.
    known_sentences: list[int] = field(default_factory=lambda: [0] * len(KNOWN))


@dataclass
class Changes:
    """How the derivations differ, in the sentences that both extractions have."""

    sentences: int = 0
    words: int = 0
    heads: int = 0  #: How many words have another head.
    supertags: Counter[Change] = field(default_factory=Counter)
    examples: dict[Change, Example] = field(default_factory=dict)

    def add(self, old: Derivation, new: Derivation) -> None:
        """Count the differences between two derivations of one sentence."""
        self.sentences += 1
        self.words += len(new.words)
        if old.heads != new.heads:
            pairs = zip(old.heads, new.heads, strict=True)
            self.heads += sum(1 for before, after in pairs if before != after)
        for position, (before, after) in enumerate(zip(old.supertags, new.supertags, strict=True)):
            if before != after:
                self.supertags[before, after] += 1
                if (before, after) not in self.examples:
                    self.examples[before, after] = Example.of(new, position)


@dataclass
class Comparison:
    """All that `treegraft compare` reports."""

    signature: dict[str, tuple[object, object]]  #: The entries that differ, before and after.
    gained: list[Listed]  #: The supertags that only the second has, the most frequent first.
    lost: list[Listed]  #: Those that only the first has.
    coverage: Coverage
    changes: Changes | None  #: None unless both were extracted from the same input.
    bits_obstacle: str | None  #: Why their held-out bits cannot be compared, if that is so.


def compare(first: Folder, second: Folder) -> Comparison:
    """Compare two output folders. The derivations of each are read at most once."""
    old, new = _entries(first.stats.signature), _entries(second.stats.signature)
    both = {name: (old.get(name), new.get(name)) for name in old | new}
    differences = {name: pair for name, pair in both.items() if old.get(name) != new.get(name)}
    meter, changes = _CoverageMeter(first), None
    if "input_sha256" in differences:
        for derivation in read_derivations(second.path):
            meter.count(derivation)
    else:
        changes = Changes()
        counted = map(meter.count, read_derivations(second.path))
        for before, after in _paired(read_derivations(first.path), counted):
            changes.add(before, after)
    gained, lost = _only_in(second, first), _only_in(first, second)
    obstacle = _bits_obstacle(first.stats, second.stats)
    return Comparison(differences, gained, lost, meter.coverage, changes, obstacle)


def _bits_obstacle(first: Stats, second: Stats) -> str | None:
    """Say why two figures of held-out bits are not the cost of the same thing, if they are not."""
    old, new = first.signature.options, second.signature.options
    if not first.held_out_bits or not second.held_out_bits:
        return "a folder has no figure, since it has too few sentences or an older version wrote it"
    if first.signature.input_sha256 != second.signature.input_sha256 or old.split != new.split:
        return "the corpora differ"
    if old.compounds != new.compounds or old.encoding != new.encoding:
        return "the corpus was read in different ways"
    # Where a corpus has no empty elements, keeping them changes nothing.
    if old.traces != new.traces and first.leaves and first.leaves.empty_elements:
        return "only one has traces, which cost extra; extract the other with --traces"
    if old.functions != new.functions:
        return "only one has functions, which cost extra; extract the other with --functions"
    if first.words != second.words:
        return "the two runs rejected different sentences"
    return None


class _CoverageMeter:
    """Measures how much of some derivations the lexicon of a folder knows."""

    def __init__(self, lexicon: Folder) -> None:
        self.coverage = Coverage()
        self._supertags = lexicon.supertags
        self._pairs = {(use.word, use.supertag) for use in lexicon.uses()}
        self._words = {word for word, _ in self._pairs}

    def count(self, derivation: Derivation) -> Derivation:
        """Count a derivation, and pass it on."""
        coverage, words, supertags = self.coverage, derivation.words, derivation.supertags
        coverage.words += len(words)
        coverage.sentences += 1
        pairs = zip(words, supertags, strict=True)
        known_counts = (
            len([supertag for supertag in supertags if supertag in self._supertags]),
            len([word for word in words if word in self._words]),
            len([pair for pair in pairs if pair in self._pairs]),
        )
        for index, known in enumerate(known_counts):
            coverage.known_words[index] += known
            if known == len(words):
                coverage.known_sentences[index] += 1
        return derivation


def _paired(
    old: Iterable[Derivation], new: Iterable[Derivation]
) -> Iterator[tuple[Derivation, Derivation]]:
    """Pair sentences by id and words, since either run may have rejected some of the other's."""
    waiting_old, waiting_new = _Unpaired(), _Unpaired()
    for before, after in zip_longest(old, new):
        if before is not None:
            if partner := waiting_new.take(before):
                yield before, partner
            else:
                waiting_old.add(before)
        if after is not None:
            if partner := waiting_old.take(after):
                yield partner, after
            else:
                waiting_new.add(after)


class _Unpaired:
    """The derivations of one run whose sentences have not yet turned up in the other."""

    def __init__(self) -> None:
        self._by_sentence: dict[tuple[str, ...], deque[Derivation]] = {}

    def add(self, derivation: Derivation) -> None:
        sentence = derivation.id, *derivation.words
        self._by_sentence.setdefault(sentence, deque()).append(derivation)

    def take(self, other: Derivation) -> Derivation | None:
        """Remove and return the earliest derivation of the same sentence, if there is one."""
        sentence = other.id, *other.words
        if sentence not in self._by_sentence:
            return None
        queue = self._by_sentence[sentence]
        if len(queue) == 1:
            del self._by_sentence[sentence]
        return queue.popleft()


def _entries(signature: Signature) -> dict[str, object]:
    """List a signature's options, and then its other entries, side by side."""
    entries = as_json(signature)
    entries.pop("rules_text", None)  # Its hash is there too.
    return {**entries.pop("options"), **entries}


def _only_in(one: Folder, other: Folder) -> list[Listed]:
    return [row for text, row in one.supertags.items() if text not in other.supertags]
