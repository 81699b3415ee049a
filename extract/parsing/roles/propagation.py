"""Role propagation: the roles after a step, from the step and the roles before it.

A prefix tree is connected, so only a new word can complete a triple. It does so with each word
that one of the lexicon's paths leads to, whether they pass through words or predictions.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from ...pltag import Prefix, Step
from ...tag import Template
from .graph import DerivationGraph, Vertex
from .lexicon import RoleLexicon, candidates
from .triples import Roles, Triple, is_numbered


class SupertaggedWord(NamedTuple):
    """A word that has been read, as the classifiers see it."""

    position: int
    template: Template
    edge: str  #: The name of the edge to its head.


class WordPair(NamedTuple):
    """A predicate and a possible argument, with all that the classifiers may know of them."""

    predicate: SupertaggedWord
    argument: SupertaggedWord
    path: str
    #: The position and the tree of each vertex on the path, as far as they are known.
    via: tuple[tuple[int | None, Template | None], ...]
    opener: int | None  #: The position of the argument's first dependent, if that precedes it.
    #: The argument's complement, such as a preposition's noun, once that has been read.
    content: SupertaggedWord | None


class Verdict(NamedTuple):
    """The role that a judge gives to a pair of words."""

    role: str
    margin: float = 0.0  #: How sure the judge is that the word is an argument.
    fit: float = 0.0  #: The score of this role.
    thematic_fit: float | None = None  #: See `Triple.thematic_fit`.


class Judge(Protocol):
    """Decides which words of one sentence are predicates, and which are their arguments."""

    words: Sequence[str]
    lexicon: RoleLexicon

    def is_predicate(self, word: SupertaggedWord) -> bool: ...

    def verdict(self, pair: WordPair) -> Verdict | None:
        """Give the pair its role, or return None if the words make no triple."""


class RoleState(NamedTuple):
    """The derivation tree and the roles of one analysis of a prefix."""

    graph: DerivationGraph
    predicates: frozenset[int]
    #: The complete triples, by predicate and argument. States share this, so it is never changed.
    complete: dict[tuple[int, int], Verdict]
    #: The triples that the last step made or revised.
    new: tuple[tuple[WordPair, Verdict], ...] = ()
    vertex: int = 0  #: The index of the last word's vertex.

    @property
    def word(self) -> SupertaggedWord:
        """The last word that was read."""
        return _word(self.graph.vertices[self.vertex])


#: The state before the first word.
START = RoleState(DerivationGraph(), frozenset(), {})


def propagate(
    state: RoleState, judge: Judge, step: Step, at: Prefix | None, word: int, number: int
) -> RoleState:
    """Give the state after a step. The arguments after `judge` are as for `pltag.apply`."""
    graph = state.graph.after(step, at, word, number)
    if step.template.is_prediction:
        return RoleState(graph, state.predicates, state.complete, (), state.vertex)
    return arrive(state, judge, graph, graph.numbers[number])


def arrive(state: RoleState, judge: Judge, graph: DerivationGraph, index: int) -> RoleState:
    """Give the state once a word has taken the vertex `index` of the graph."""
    predicates, complete, new = state.predicates, state.complete, []
    if judge.is_predicate(word := _word(graph.vertices[index])):
        predicates |= {word.position}
    for pair in _pairs(judge.lexicon, graph.vertices, index, predicates):
        key, verdict = (pair.predicate.position, pair.argument.position), judge.verdict(pair)
        # The earlier state's triples are copied only when the first of them changes.
        if complete is state.complete and (verdict or key in complete):
            complete = complete.copy()
        if verdict:
            complete[key] = verdict
            new.append((pair, verdict))
        else:
            complete.pop(key, None)
    return RoleState(graph, predicates, complete, tuple(new), index)


def roles_of(state: RoleState, judge: Judge, is_final: bool = False) -> Roles:
    """List the complete triples and, unless the sentence has ended, the incomplete ones."""
    triples = [
        Triple((verdict.role,), argument, predicate, thematic_fit=verdict.thematic_fit)
        for (predicate, argument), verdict in sorted(state.complete.items())
    ]
    if not is_final:
        triples += _incomplete(state, judge, triples)
    return Roles(state.predicates, triples)


def _pairs(
    lexicon: RoleLexicon, vertices: Sequence[Vertex], index: int, predicates: frozenset[int]
) -> Iterator[WordPair]:
    """Find the pairs of words that are to be judged now that the vertex `index` has its word."""
    if vertices[index].word in predicates:
        for path, other, via in lexicon.paths.arguments(vertices, index):
            if vertices[other].word is not None:
                yield _pair(vertices, index, other, path, via)
    # *In* is a place until *May* follows, so a complement has its head judged again.
    head = vertices[index].head
    arguments = [index]
    if head is not None and _content(vertices, vertices[head]) == index:
        arguments.append(head)
    for argument in arguments:
        for path, other, via in lexicon.paths.predicates(vertices, argument):
            if vertices[other].word in predicates and other != index:
                yield _pair(vertices, other, argument, path, via)


def _pair(
    vertices: Sequence[Vertex], predicate: int, argument: int, path: str, via: tuple[int, ...]
) -> WordPair:
    vertex = vertices[argument]
    word, content = _word(vertex), _content(vertices, vertex)
    first = vertices[vertex.dependents[0]].word if vertex.dependents else None
    return WordPair(
        _word(vertices[predicate]),
        word,
        path,
        tuple([(vertices[i].word, vertices[i].template) for i in via]),
        first if first is not None and first < word.position else None,
        None if content is None else _word(vertices[content]),
    )


def _word(vertex: Vertex) -> SupertaggedWord:
    assert vertex.word is not None, "the vertex is still expected"
    return SupertaggedWord(vertex.word, vertex.supertag, vertex.edge)


def _content(vertices: Sequence[Vertex], vertex: Vertex) -> int | None:
    """Find the vertex in a word's only slot, if its word has been read and follows that word."""
    if len(vertex.slots) != 1 or vertex.word is None:
        return None
    filler = vertices[vertex.slots[0]].word
    return vertex.slots[0] if filler is not None and filler > vertex.word else None


def filler_of(vertices: Sequence[Vertex], index: int) -> int:
    """Find the position of the word that says most about an argument: *May* in *in May*."""
    content = _content(vertices, vertices[index])
    return _word(vertices[index if content is None else content]).position


def _incomplete(state: RoleState, judge: Judge, complete: Sequence[Triple]) -> list[Triple]:
    """Find the likely triples between a word that has been read and one that is expected."""
    vertices, lexicon, triples = state.graph.vertices, judge.lexicon, []
    # A predicate seldom gives a numbered role twice, so those that it has given are avoided.
    taken = {(t.predicate, t.roles[0]) for t in complete if is_numbered(t.roles[0])}
    for index, expected in enumerate(vertices):
        if expected.word is not None:
            continue
        for path, other, _ in lexicon.paths.predicates(vertices, index):
            if (word := vertices[other].word) is not None and word in state.predicates:
                shares = lexicon.of_predicate(path, judge.words[word], vertices[other].supertag)
                if found := candidates(shares):
                    free = tuple(role for role in found if (word, role) not in taken)
                    triples.append(Triple(free or found, None, word, expected.category))
        for way in lexicon.paths.arguments(vertices, index):
            if (word := vertices[way.end].word) is None:
                continue
            if found := candidates(lexicon.of_argument(way, vertices, judge.words)):
                triples.append(Triple(found, word, None, expected.category))
    return triples
