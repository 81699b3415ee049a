"""Parse and score many pairs, in worker processes where that pays."""

from collections.abc import Iterator
from functools import partial
from textwrap import shorten

from ..errors import Problem
from ..formats import ReadOptions, Record, parse
from ..runtime.workers import in_order
from ..trees.label import Label
from ..trees.node import EMPTY, Node, Sentence
from .pairing import Pair
from .parameters import Parameters
from .scoring import PairStatus, Score, score
from .traps import Trap

CHUNK = 500  #: A worker gets so many pairs at a time.
#: Fewer pairs are scored in about the time that workers take to start.
PARALLEL_FROM = 2_000
_LONGEST_SHOWN = 2_000  #: A message shows at most so many characters of a sentence.

_NO_TREE = Sentence("", [], Node(Label.of(""), [], EMPTY))


def score_pairs(
    pairs: list[Pair], parameters: Parameters, options: ReadOptions, jobs: int | None = None
) -> Iterator[Score]:
    """Yield the scores of the pairs in order. Without `jobs`, a large input gets every core."""
    chunks = (pairs[start : start + CHUNK] for start in range(0, len(pairs), CHUNK))
    work = partial(_score_chunk, parameters=parameters, options=options)
    for scores in in_order(work, chunks, jobs, worth_it=PARALLEL_FROM // CHUNK):
        yield from scores


def _score_chunk(pairs: list[Pair], parameters: Parameters, options: ReadOptions) -> list[Score]:
    return [_score_pair(pair, parameters, options) for pair in pairs]


def _score_pair(pair: Pair, parameters: Parameters, options: ReadOptions) -> Score:
    """Read and score the two trees of a pair, either of which may be broken."""
    gold_record, test_record = pair
    gold = parse(gold_record, options)
    if isinstance(gold, Problem):
        traps = (Trap.BROKEN_GOLD,) if parameters.aligns else ()
        return Score(0, PairStatus.ERROR, why=str(gold), traps=traps)
    if test_record is None:
        return score(gold, _NO_TREE, parameters)
    respelled = gold_record.source.format != test_record.source.format
    is_copy = gold_record.text == test_record.text and not respelled
    test = gold if is_copy else parse(test_record, options)
    if isinstance(test, Problem):
        traps = (Trap.BROKEN_TEST,) if parameters.aligns else ()
        unanswered = score(gold, _NO_TREE, parameters)
        return unanswered._replace(status=PairStatus.ERROR, why=str(test), traps=traps)
    if gold.lemmas != test.lemmas and all(map(_has_lemmas_in_words, (gold_record, test_record))):
        _rejoin_lemmas(gold)
        _rejoin_lemmas(test)
    result = score(gold, test, parameters, respelled)
    if Trap.OTHER_WORDS in result.traps:
        lines = _shown("gold", gold_record, gold), _shown("test", test_record, test)
        return result._replace(why="\n".join([f"{result.why}:", *lines]))
    return result


def _has_lemmas_in_words(record: Record) -> bool:
    return "lemmas" in dict(record.source.dialect)


def _rejoin_lemmas(sentence: Sentence) -> None:
    """Give words back what a dialect took for their lemmas, so that `wa-toto` is not `wa-zee`."""
    pairs = zip(sentence.words, sentence.lemmas or (), strict=True)
    sentence.words = [f"{word}-{lemma}" if lemma else word for word, lemma in pairs]


def _shown(side: str, record: Record, sentence: Sentence) -> str:
    """Write a line of a message, with a sentence's place and its words."""
    text = shorten(" ".join(sentence.words), _LONGEST_SHOWN)
    return f"  {side} {record.source.path}:{record.line}: {text}"
