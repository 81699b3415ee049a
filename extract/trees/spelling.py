"""The ways in which words and labels are respelled, so that they do not break a bracketed tree."""

import re
from functools import lru_cache

from ..runtime.caches import CACHE_SIZE

#: The Penn Treebank's names for brackets, and the brackets that they stand for.
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
#: disco-dop's names for the round ones.
DISCO_BRACKETS = {"#LRB#": "(", "#RRB#": ")"}

_QUOTES = {"``": '"', "''": '"', "`": "'"}
_ESCAPE = re.compile(r"-[LR][RSC]B-|\\(?=[/*])")
_SQUARE = str.maketrans("()", "[]")
_UNSAFE = re.compile(r"[\s()]|%(?=[0-9A-Fa-f]{2})")


def escape_brackets(text: str) -> str:
    """Write round brackets as the Penn Treebank does, and change nothing else.

    >>> escape_brackets("(a b)")
    '-LRB-a b-RRB-'
    """
    return text.replace("(", "-LRB-").replace(")", "-RRB-")


def plain(word: str) -> str:
    r"""Spell a treebank's word as ordinary text does.

    >>> [plain(word) for word in ["-LRB-", r"1\/2", "``"]]
    ['(', '1/2', '"']
    """
    return _QUOTES.get(word) or _ESCAPE.sub(lambda match: BRACKETS.get(match[0], ""), word)


def has_letter_or_digit(word: str) -> bool:
    """Tell a word from a punctuation mark or a symbol. A name such as `-LRB-` has letters.

    >>> has_letter_or_digit("n't"), has_letter_or_digit("--")
    (True, False)
    """
    return any(map(str.isalnum, word))


def in_brackets(word: str) -> str:
    """Spell a word as a bracketed treebank does.

    >>> in_brackets("(a b)")
    '-LRB-a_b-RRB-'
    """
    return escape_brackets(word).replace(" ", "_")


def squared(tag: str) -> str:
    """Spell a tag as grammars and rule files do.

    >>> squared("$(")
    '$['
    """
    return tag.translate(_SQUARE)


@lru_cache(maxsize=CACHE_SIZE)
def percent_encoded(text: str) -> str:
    """Encode white space and brackets in a way that `urllib.parse.unquote` undoes exactly.

    >>> percent_encoded("New York (NY)")
    'New%20York%20%28NY%29'
    """
    return _UNSAFE.sub(encode_match, text)


def encode_match(match: re.Match[str]) -> str:
    """Percent-encode all of a match, for use with `re.sub`."""
    return "".join(f"%{byte:02X}" for byte in match[0].encode())
