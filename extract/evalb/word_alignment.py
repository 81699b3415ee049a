"""Pair the words of two CoNLL-U sentences that cut the same text in different ways."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from ..formats.conllu.table import Table
from .alignment import WordsDiffer, plain_spelling, plain_words


class _Token(NamedTuple):
    """A piece of the text, with the positions of the words that it stands for."""

    text: str
    words: range


def aligned_words(gold: Table, test: Table) -> dict[int, int]:
    """Map the position of each test word that has a counterpart to that of the gold word.

    Two words pair up if they cover the same characters. Within a multiword token, whose words
    cover none of their own, they pair up by their forms. Other texts raise `WordsDiffer`.
    """
    forms = plain_words(gold.columns["FORM"]), plain_words(test.columns["FORM"])
    if forms[0] == forms[1]:
        return {word: word for word in range(len(gold.heads))}
    # A parser that was given "in dem" does not know of "im", so the words are the second choice.
    for tokens_of in _tokens, _words:
        gold_tokens, test_tokens = tokens_of(gold), tokens_of(test)
        if _text(gold_tokens) == _text(test_tokens):
            stretches = _stretches(gold_tokens, test_tokens)
            return dict(pair for both in stretches for pair in _pairs(*both, *forms))
    pairs = zip([*forms[0], ""], [*forms[1], ""], strict=False)
    raise WordsDiffer(*next((one, other) for one, other in pairs if one != other))


def _token(form: str, words: range) -> _Token:
    """Make a token without its spaces, which the plain spelling has as underscores."""
    return _Token(plain_spelling(form).replace("_", "") or "_", words)


def _words(table: Table) -> list[_Token]:
    return [_token(form, range(at, at + 1)) for at, form in enumerate(table.columns["FORM"])]


def _tokens(table: Table) -> list[_Token]:
    tokens = _words(table)
    for words, form in reversed(list(table.multiword_tokens())):
        tokens[words.start : words.stop] = [_token(form, words)]
    return tokens


def _text(tokens: list[_Token]) -> str:
    return "".join(token.text for token in tokens)


def _stretches(
    gold: list[_Token], test: list[_Token]
) -> Iterator[tuple[list[_Token], list[_Token]]]:
    """Cut two lists of tokens with the same text wherever both have a boundary."""
    later = iter(test)
    gold_part: list[_Token] = []
    test_part: list[_Token] = []
    gold_end = test_end = 0
    for token in gold:
        gold_part.append(token)
        gold_end += len(token.text)
        while test_end < gold_end:
            test_part.append(next(later))
            test_end += len(test_part[-1].text)
        if test_end == gold_end:
            yield gold_part, test_part
            gold_part, test_part = [], []


def _pairs(
    gold: list[_Token], test: list[_Token], gold_forms: Sequence[str], test_forms: Sequence[str]
) -> Iterator[tuple[int, int]]:
    """Yield each test word of a stretch that has a counterpart, with that gold word."""
    gold_words = [word for token in gold for word in token.words]
    test_words = [word for token in test for word in token.words]
    if len(gold_words) == len(test_words) == 1:
        yield test_words[0], gold_words[0]
    elif len(gold_words) > len(gold) or len(test_words) > len(test):
        wanted = [gold_forms[word].lower() for word in gold_words]
        found = [test_forms[word].lower() for word in test_words]
        for at_test, at_gold, size in SequenceMatcher(None, found, wanted).get_matching_blocks():
            yield from zip(test_words[at_test : at_test + size], gold_words[at_gold:], strict=False)
