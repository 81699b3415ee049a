"""The score of one test tree against its gold tree."""

from enum import IntEnum
from typing import NamedTuple

from ..trees.node import Node, Sentence
from ..trees.spelling import in_brackets
from .alignment import WordsDiffer, aligned
from .bracketing import Bracketing, Brackets, bounds, bracketing, discontinuous, in_order_of
from .labels import LabelTables, label_tables
from .parameters import Equivalence, Parameters
from .quotes import misquoted
from .traps import Trap, causes_of_unequal_lengths, traps_in

_EVERY_TOKEN = -1  #: As a span, this has all bits set.


class PairStatus(IntEnum):
    """Whether a pair could be scored. The numbers are those in evalb's column `Stat.`."""

    VALID = 0
    ERROR = 1  #: A tree is broken, or the two are not over the same words.
    SKIPPED = 2  #: The test tree has no token.


class Score(NamedTuple):
    """The counts for one sentence.

    One that is not valid has only its length, unless the parameters align words: then it also
    has its gold brackets and its words, which count as missed.
    """

    length: int
    status: PairStatus
    matched: int = 0
    gold: int = 0
    test: int = 0
    crossing: int = 0
    words: int = 0
    correct_tags: int = 0
    why: str = ""  #: This is the cause of an error, or of skipping a sentence that has a parse.
    traps: tuple[Trap, ...] = ()


def score(gold: Sentence, test: Sentence, parameters: Parameters, respelled: bool = False) -> Score:
    """Compare two trees. If the branches of either may cross, neither's wrapper is scored.

    Trees from two formats are `respelled`: a word equals its spelling in brackets.

    >>> from treegraft.evalb.parameters import STANDARD
    >>> gold = sentence_of("(S (NP (DT The) (NN rain)) (VP (VBZ stops)))")
    >>> test = sentence_of("(S (NP (DT The)) (VP (NN rain) (VBZ stops)))")
    >>> result = score(gold, test, STANDARD)
    >>> result.matched, result.gold, result.test, result.crossing
    (1, 3, 3, 1)
    """
    may_cross = gold.may_cross or test.may_cross
    tables = label_tables(parameters, may_cross)
    if parameters.aligns:
        return _score_aligned(gold, test, tables, may_cross)
    return _score_as_evalb(gold, test, tables, may_cross, respelled)


def _score_as_evalb(
    gold: Sentence, test: Sentence, tables: LabelTables, may_cross: bool, respelled: bool
) -> Score:
    """Let each tree delete tokens by its own tags, and score them only if the same words remain."""
    parameters = tables.parameters
    wanted = bracketing(gold, tables)
    found = wanted if test is gold else bracketing(test, tables)
    if not found.words:
        return Score(wanted.length, PairStatus.SKIPPED)
    if len(wanted.words) != len(found.words):
        spared = misquoted(gold, test, tables)
        wanted, found = bracketing(gold, tables, spared), bracketing(test, tables, spared)
    if len(wanted.words) != len(found.words):
        why = f"Length unmatch ({len(wanted.words)}|{len(found.words)})"
        causes = causes_of_unequal_lengths(gold, test, wanted, found)
        return Score(wanted.length, PairStatus.ERROR, why=why, traps=causes)
    wanted, found = _comparable(wanted, found, parameters, may_cross)
    if wanted.words != found.words:
        for one, other in zip(wanted.words, found.words, strict=True):
            if respelled and in_brackets(one) == in_brackets(other):
                continue
            if one != other and (one, other) not in parameters.eq_word:
                return Score(wanted.length, PairStatus.ERROR, why=f"Words unmatch ({one}|{other})")
    return _compared(wanted, found, parameters, traps_in(gold, test, wanted, found, tables))


def _score_aligned(gold: Sentence, test: Sentence, tables: LabelTables, may_cross: bool) -> Score:
    """Score the words that the gold tree keeps, whichever tags the test tree gives them."""
    parameters = tables.parameters
    wanted = _gold_bracketing(gold, tables)
    if not gold.words and not test.words:
        return Score(wanted.length, PairStatus.SKIPPED)
    if not test.words:
        return _missed(wanted, parameters, PairStatus.SKIPPED, Trap.UNPARSED)
    found = wanted if test is gold else bracketing(test, tables)
    # Nearly always, the test tree's own tags have deleted the right words.
    if gold.words != test.words or wanted.deleted != found.deleted:
        try:
            kept = _counterparts(gold, test, wanted, found, parameters)
        except WordsDiffer as difference:
            return _missed(wanted, parameters, PairStatus.ERROR, Trap.OTHER_WORDS, difference.why)
        found = bracketing(test, tables, kept, only_spared=True)
    return _compared(*_comparable(wanted, found, parameters, may_cross), parameters)


def _gold_bracketing(gold: Sentence, tables: LabelTables) -> Bracketing:
    """Delete tokens by their tags, by their words, and for hanging on the root."""
    parameters, by_tags = tables.parameters, bracketing(gold, tables)
    has_word = parameters.delete_word and not parameters.delete_word.isdisjoint(by_tags.words)
    if not (has_word or parameters.delete_root_preterms):
        return by_tags
    kept = {leaf for leaf in by_tags.leaves if gold.words[leaf.start] not in parameters.delete_word}
    if parameters.delete_root_preterms:
        kept.difference_update(gold.tree.children)
    return bracketing(gold, tables, kept, only_spared=True)


def _counterparts(
    gold: Sentence, test: Sentence, wanted: Bracketing, found: Bracketing, parameters: Parameters
) -> set[Node]:
    """Find the test tree's leaves for the words that are scored, or raise `WordsDiffer`."""
    if gold.words == test.words:
        return {leaf for leaf in test.leaves() if leaf.start not in wanted.deleted}
    by_word = {at for at, word in enumerate(test.words) if word in parameters.delete_word}
    positions = aligned(
        gold.words, test.words, wanted.deleted, found.deleted | by_word, parameters.eq_word
    )
    return {leaf for leaf in test.leaves() if leaf.start in positions}


def _missed(
    wanted: Bracketing, parameters: Parameters, status: PairStatus, trap: Trap, why: str = ""
) -> Score:
    """Score a gold tree that has no usable answer: all its brackets and tags are missed."""
    brackets = discontinuous(wanted).brackets if parameters.disc_only else wanted.brackets
    gold, words = _count(brackets), len(wanted.words)
    return Score(wanted.length, status, gold=gold, words=words, why=why, traps=(trap,))


def _comparable(
    wanted: Bracketing, found: Bracketing, parameters: Parameters, may_cross: bool
) -> tuple[Bracketing, Bracketing]:
    """Keep the brackets that are asked for, and number the tokens of both trees alike."""
    if parameters.disc_only:
        wanted, found = discontinuous(wanted), discontinuous(found)
    return wanted, in_order_of(wanted, found) if may_cross else found


def _compared(
    wanted: Bracketing, found: Bracketing, parameters: Parameters, traps: tuple[Trap, ...] = ()
) -> Score:
    """Score two reduced trees over the same tokens."""
    if parameters.disc_only and not (wanted.brackets or found.brackets):
        return Score(wanted.length, PairStatus.SKIPPED, why="no bracket is discontinuous")
    return Score(
        wanted.length,
        PairStatus.VALID,
        _matched(wanted.brackets, found.brackets, parameters.eq_label),
        _count(wanted.brackets),
        _count(found.brackets),
        _crossing(wanted.brackets, found.brackets, len(wanted.words)),
        len(wanted.words),
        _correct_tags(wanted.tags, found.tags, parameters.eq_label),
        traps=traps,
    )


def _count(brackets: Brackets) -> int:
    return sum(map(len, brackets.values()))


def _matched(gold: Brackets, test: Brackets, equivalent: Equivalence) -> int:
    """Count the gold brackets that the test tree has too. Each test bracket matches only one."""
    if gold == test:
        return _count(gold)
    matched = 0
    for span, labels in gold.items():
        others = test.get(span)
        if others == labels:
            matched += len(labels)
        elif others:
            matched += _matched_in_chain(labels, others, equivalent)
    return matched


def _matched_in_chain(gold: list[str], test: list[str], equivalent: Equivalence) -> int:
    """Match the labels of two unary chains over one span.

    This is greedy from the top, as in evalb, although chained equivalences can lose a match by it.
    """
    unused = test[::-1]
    for label in reversed(gold):
        for other in unused:
            if label == other or (label, other) in equivalent:
                unused.remove(other)
                break
    return len(test) - len(unused)


def _crossing(gold: Brackets, test: Brackets, size: int) -> int:
    """Count the test brackets that overlap a gold one, with neither inside the other.

    A gold bracket that crosses a span reaches over one of the span's edges, and so does every
    smaller one around that edge. So only the smallest around each edge need be tried.
    """
    suspects = test.keys() - gold.keys()
    if not suspects:
        return 0
    # For the edge before each token, this is the smallest gold span that reaches over it.
    around = [_EVERY_TOKEN] * (size + 1)
    for span in reversed(gold):
        start, end = bounds(span)
        around[start + 1 : end] = [span] * (end - start - 1)
    crossing = 0
    for span in suspects:
        edges = span ^ (span << 1)  # A bit is set wherever the span begins or has ended.
        while edges:
            edge = edges.bit_length() - 1
            if span & ~around[edge]:  # The span has a token outside that gold one.
                crossing += len(test[span])
                break
            edges ^= 1 << edge
    return crossing


def _correct_tags(gold: list[str], test: list[str], equivalent: Equivalence) -> int:
    if gold == test:
        return len(gold)
    pairs = zip(gold, test, strict=True)
    return sum(1 for one, other in pairs if one == other or (one, other) in equivalent)
