"""The incremental parser with roles: it labels each analysis, and reranks the beam by that."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...runtime.workers import collector_paused
from ...store.model_folder import Model, ModelFile
from ..incremental import parser as incremental
from ..incremental.beam import Beam
from ..incremental.parser import Analysed, IncrementalParser
from ..incremental.search import Sieve
from ..text.tokens import Tokens
from .beams import with_roles
from .labeller import ClassifierJudge, Labeller
from .lexicon import RoleLexicon
from .propagation import Judge, RoleState, roles_of
from .triples import Roles

Words = Sequence[str]


@dataclass(frozen=True, eq=False)
class VectorTables:
    """What roles need beside an encoder; see `vectors` and `thematic`."""

    centre: list[float]  #: The mean of the encoder's vectors.
    axes: list[list[float]]  #: They are projected on these.
    #: For each role and each predicate's lemma, how often each word filled that role.
    fillers: dict[str, dict[str, dict[str, int]]]


@dataclass(frozen=True, eq=False)
class RoleTables:
    """All that a roles model holds beside its grammar. Its file has these fields by name."""

    labeller: Labeller
    reranker: dict[str, float]  #: The reranker's weight for each feature.
    vectors: VectorTables | None = None  #: Only a model with an encoder has them.

    @staticmethod
    def from_json(content: Any) -> "RoleTables":
        lexicon = RoleLexicon(**content["labeller"].pop("lexicon"))
        vectors = VectorTables(**content["vectors"]) if "vectors" in content else None
        labeller = Labeller(lexicon, **content["labeller"])
        return RoleTables(labeller, dict(content["reranker"]), vectors)


ROLES_FILE = ModelFile("roles.json.gz", RoleTables.from_json)


class LabelledSentence(NamedTuple):
    """One reading of a sentence, with its beams in the reranker's order and with its roles."""

    analysed: Analysed
    judge: Judge
    states: list[RoleState]  #: For each word, the state of the analysis that was then the best.
    winner: RoleState  #: The state of the best analysis at the end.

    @property
    def prefixes(self) -> list[Roles]:
        """The roles after each word, incomplete triples included."""
        return [roles_of(state, self.judge) for state in self.states]

    @property
    def final(self) -> Roles:
        """The roles of the whole sentence."""
        return roles_of(self.winner, self.judge, is_final=True)


def rerank(analysed: Analysed, judge: Judge, weights: Mapping[str, float]) -> LabelledSentence:
    """Label the parser's analyses and reorder each beam. The probabilities stay the parser's."""
    readings, states = [], []
    with collector_paused():
        beams = with_roles(analysed, judge, weights)
        for reading, beam in zip(analysed.readings, beams, strict=False):
            readings.append(reading._replace(analyses=[entry.analysis for entry in beam]))
            states.append(beam[0].state)
        ends = next(beams)
    shares = {id(analysis): share for share, analysis in analysed.complete}
    complete = [(shares[id(entry.analysis)], entry.analysis) for entry in ends]
    winner = ends[0].state if ends else states[-1]
    return LabelledSentence(Analysed(readings, complete), judge, states, winner)


@dataclass(kw_only=True)
class RoleParser(IncrementalParser):
    """An incremental parser that also labels roles, and ranks its analyses with their help."""

    tables: RoleTables

    @property
    def without_roles(self) -> IncrementalParser:
        """The parser whose beams are labelled and reranked."""
        return IncrementalParser(self.model, self.scorer, self.beam, self.max_words)

    def analyse(
        self, tokens: Tokens, beam: Beam | None = None, sieve: Sieve | None = None
    ) -> Analysed:
        return self._labelled(self.without_roles.analyse(tokens, beam, sieve), tokens).analysed

    def label(self, tokens: Tokens, beam: Beam | None = None) -> LabelledSentence:
        """Read a sentence once, and label its roles."""
        return self._labelled(self.without_roles.analyse(tokens, beam), tokens)

    def labelled_attempts(self, tokens: Tokens) -> tuple[LabelledSentence, LabelledSentence]:
        """Give the same two readings as `attempts`, with their roles."""
        first, last = self.without_roles.attempts(tokens)
        labelled = self._labelled(first, tokens)
        return labelled, labelled if last is first else self._labelled(last, tokens)

    def final_roles(self, sentences: Sequence[Tokens]) -> Iterator[tuple[Words, Roles]]:
        """Yield the words and the roles of each whole sentence."""
        for tokens in sentences:
            _, last = self.labelled_attempts(tokens)
            yield tokens.words, last.final

    def prefix_roles(self, sentences: Sequence[Tokens]) -> Iterator[tuple[Words, list[Roles]]]:
        """Yield the words of each sentence, and the roles after each of them.

        There is no second attempt, which would revise earlier triples in the light of later words.
        """
        for tokens in sentences:
            yield tokens.words, self.label(tokens).prefixes

    def judge(self, words: Words) -> ClassifierJudge:
        """Make the judge of a sentence's roles."""
        if self.tables.vectors:
            from .vectors import VectorJudge

            return VectorJudge(self, words)
        return ClassifierJudge(self.tables.labeller, words)

    def _labelled(self, analysed: Analysed, tokens: Tokens) -> LabelledSentence:
        return rerank(analysed, self.judge(tokens.words), self.tables.reranker)

    def __reduce__(self) -> tuple[Callable[..., IncrementalParser], tuple[object, ...]]:
        """Send a worker no tables, which are too large to go with each batch."""
        return _in_worker, (self.without_roles,)


def load(model: Model, beam: int | None = None) -> RoleParser:
    """Load a model from `treegraft train roles`. `beam` is the number of analyses to keep."""
    parser = incremental.load(model, beam)
    return _with_tables(parser, ROLES_FILE.load(model.folder))


def _in_worker(parser: IncrementalParser) -> RoleParser:
    return _with_tables(parser, ROLES_FILE.load_once(parser.model.folder))


def _with_tables(parser: IncrementalParser, tables: RoleTables) -> RoleParser:
    return RoleParser(parser.model, parser.scorer, parser.beam, parser.max_words, tables=tables)
