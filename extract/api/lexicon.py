"""An extracted lexicon, its entries, and its derivations."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any

from .. import tag
from ..errors import DerivationError, Problem
from ..families import FamilyRow, LemmaRow, read_families, read_lemmas
from ..formats.registry import CROSSING_FORMATS
from ..show.lexicon import LIMIT, overview, supertags_of
from ..show.picture import Panel, Section
from ..show.sentence import sentence_views
from ..show.trees import elementary_tree
from ..store.lookup import Folder, LexiconRow
from ..store.manifests import Signature, as_json
from ..tag import Part, Template
from .drawing import Drawable


class Supertag(Drawable, str):
    """An elementary tree in its notation. It is a string, and equal to one.

    Its parts are given as labels, with any functions, and with `~` on an added node.

    >>> thinks = Supertag("(S (NP) (VP (VBZ <>) (SBAR (IN) (S*))))")
    >>> thinks.tag, thinks.spine
    ('VBZ', ('VBZ', 'VP', 'S'))
    >>> thinks.slots, thinks.trunk, thinks.foot
    (('NP', 'IN'), ('SBAR',), 'S')
    """

    @property
    def id(self) -> str:
        """Its id in supertags.tsv."""
        return self._template().id

    @property
    def kind(self) -> str:
        """How it attaches: `initial`, `auxiliary` or `sister`."""
        return self._template().kind.value

    @property
    def tag(self) -> str:
        """The anchor's part-of-speech tag."""
        return self._template().tag

    @property
    def spine(self) -> tuple[str, ...]:
        """The nodes from the anchor's tag up to the root. A sister's starred root is not one."""
        return _labels(self._template().spine)

    @property
    def slots(self) -> tuple[str, ...]:
        """The substitution slots, from left to right."""
        return _labels(self._template().slots)

    @property
    def trunk(self) -> tuple[str, ...]:
        """The nodes between the spine and the foot, from the top down."""
        return _labels(self._template().trunk)

    @property
    def foot(self) -> str | None:
        """The foot of an auxiliary tree, without its star. Other trees have none."""
        foot = self._template().foot
        return str(foot.label) if foot else None

    def _template(self) -> Template:
        return Template.parse(str(self))

    def _sections(self) -> list[Section]:
        return [Section(panels=[Panel(elementary_tree(self._template()))])]


def _labels(parts: Sequence[Part]) -> tuple[str, ...]:
    return tuple(str(part.label) for part in parts)


@dataclass(frozen=True)
class Entry(Drawable):
    """A word with one of its supertags."""

    word: str
    tag: str
    supertag: Supertag
    count: int
    probability: float  #: The probability of the tag and the supertag, given the word.

    def _sections(self) -> list[Section]:
        tree = elementary_tree(self.supertag._template(), self.word)
        return [Section(panels=[Panel(tree)])]


class Entries(Drawable, list[Entry]):
    """A word's entries, most frequent first."""

    def _sections(self) -> list[Section]:
        uses = [LexiconRow(entry.word, entry.tag, entry.supertag, entry.count) for entry in self]
        return [supertags_of(uses, LIMIT)] if uses else []


@dataclass
class Derivation(Drawable, tag.Derivation):
    """A sentence's `words`, `tags`, `supertags` and `heads`, and its other columns."""

    may_cross: bool = False  #: Whether its treebank's format lets branches cross.
    #: Its output folder's signature, by which a CCG derivation finds the rules.
    signature: Signature | None = field(default=None, repr=False, compare=False)

    @staticmethod
    def of(words: Sequence[str], supertags: Sequence[str], heads: Sequence[int]) -> "Derivation":
        """Make one from a supertagger's output. Heads count from 1, and the root's is 0."""
        if not len(words) == len(supertags) == len(heads) > 0:
            counts = f"{len(words)} words, {len(supertags)} supertags and {len(heads)} heads"
            raise DerivationError(f"each word needs a supertag and a head, and there are {counts}")
        tags = [Template.parse(text).tag for text in supertags]
        return Derivation("", [*words], tags, [*map(int, heads)], [*supertags], wrapper=None)

    def _sections(self) -> list[Section]:
        return sentence_views(self, ("tree", "elementary", "derivation"))


class Lexicon(Drawable, Mapping[str, Entries]):
    """Maps each word to its entries. It is all in memory, and needs its folder no more."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._words, self._sentences = folder.words, folder.sentences
        self.stats: dict[str, Any] = as_json(folder.stats)  #: The content of stats.json.
        #: Each supertag's count, the most frequent first.
        self.supertags = {Supertag(text): row.times for text, row in folder.supertags.items()}
        self.problems: list[Problem] = folder.problems()
        #: The tree families by their names, the most frequent first.
        self.families: dict[str, FamilyRow] = {row.name: row for row in read_families(folder)}
        #: Each verb's uses under its lemma with any co-anchors, as in *give up*.
        self.lemmas: dict[str, list[LemmaRow]] = {}
        for row in read_lemmas(folder):
            self.lemmas.setdefault(row.name, []).append(row)

    def __getitem__(self, word: str) -> Entries:
        uses = self._words[word]
        total = sum(use.times for use in uses)
        return Entries(
            Entry(word, use.tag, Supertag(use.supertag), use.times, use.times / total)
            for use in uses
        )

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def derivations(self) -> Iterator[Derivation]:
        """Yield the derivations of all the sentences that were converted, in their order."""
        return map(self._derivation, range(len(self._sentences)))

    def derivation(self, sentence: str | int) -> Derivation:
        """Find the first sentence with this id, or the one with this number, counted from 1."""
        if isinstance(sentence, str):
            return self._derivation(self._indices[sentence])
        if not 0 < sentence <= len(self._sentences):
            raise IndexError(f"sentences are numbered from 1 to {len(self._sentences)}")
        return self._derivation(sentence - 1)

    @cached_property
    def _indices(self) -> dict[str, int]:
        """The index of the first sentence with each id."""
        return {id: index for index, id in reversed(list(enumerate(self._sentences.ids)))}

    def _derivation(self, index: int) -> Derivation:
        plain = self._sentences[index]
        columns = {each.name: getattr(plain, each.name) for each in fields(plain)}
        columns["supertags"] = tuple(map(Supertag, plain.supertags))
        may_cross = CROSSING_FORMATS.issuperset(self._folder.stats.input.formats)
        return Derivation(**columns, may_cross=may_cross, signature=self._folder.stats.signature)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words and {len(self.supertags):,} supertags>"

    def _sections(self) -> list[Section]:
        return overview(self._folder, LIMIT)
