"""Tell a line of ordinary text from one that is tokenised already.

Punctuation that is written onto a word speaks for ordinary text, and punctuation that stands
alone speaks for tokens. Each line is judged by itself, so that it can be answered at once, and so
that a sentence is read in the same way wherever it stands.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto

from ...trees.spelling import BRACKETS
from .prose import CLOSING, INITIALS, LIST_NUMBER, is_listed_abbreviation, split_sentences
from .tokeniser import Tokeniser

#: Ordinary text does not put these between spaces.
_LONE_MARKS = frozenset([".", ",", "(", ")", "``", "''", "。", "、", *BRACKETS])
#: French does put these between spaces.
_SPACED_IN_FRENCH = frozenset("?!;:")
_SPACED_DOTS = re.compile(r"\.(?: \.){2,}")
_ATTACHED = re.compile(
    r"""^[(\["“„«‘]+\w         # an opening mark before a word
    | \w[;:?!)\]"”“»%]+[.,]?$  # a closing mark after one
    | [\w.'],["'”]?$           # a comma
    | ^[$£€]\d                 # a price
    | [^\W\d]{2}(?:--|—)(?:[^\W\d]{2}|["'”]?$)  # a dash between words, or after one
    """,
    re.VERBOSE,
)
_WORD_AND_COMMA = re.compile(r"[^\W\d]{2,},")
_FINAL_STOP = re.compile(r"[\w%)\]\"'”“»](?:[.?!…]|\.\.\.|[?!]{2})$")
_TAGGED = re.compile(r".*[^\\]/(?:[A-Z][A-Z+$|-]*[$(,.]?|-[A-Z]+-|[^\w\s]{1,2})")
#: How a line ends says more than any other mark, and no tokeniser leaves a comma on a word.
_END_WEIGHT, _COMMA_WEIGHT = 2, 3


class LineStyle(Enum):
    """How a line is written: as ordinary text, as tokens, or as word/TAG."""

    PROSE = auto()
    TOKENS = auto()
    TAGGED = auto()
    BARE = auto()  #: Nothing shows which it is, as in `the horse fell`. Its words stay as given.


def style_of(line: str, tokeniser: Tokeniser) -> LineStyle:
    """Weigh the signs in a line that has been `folded`.

    >>> [style_of(line, Tokeniser()).name for line in ["Go, Al.", "Go , Al .", "Go/VB Al/NNP"]]
    ['PROSE', 'TOKENS', 'TAGGED']
    """
    stretches = _SPACED_DOTS.sub("...", line).split()
    if len(stretches) > 1 and all(map(_TAGGED.fullmatch, stretches)):
        return LineStyle.TAGGED
    if not stretches:
        return LineStyle.BARE
    for_tokens = _signs_of_tokens(stretches, tokeniser)
    if _signs_of_prose(stretches, tokeniser) > for_tokens:
        return LineStyle.PROSE
    return LineStyle.TOKENS if for_tokens else LineStyle.BARE


def _signs_of_tokens(stretches: Sequence[str], tokeniser: Tokeniser) -> int:
    marks = _LONE_MARKS if tokeniser.elides else _LONE_MARKS | _SPACED_IN_FRENCH
    signs = sum(1 for stretch in stretches[:-1] if stretch in marks or stretch in tokeniser.endings)
    return signs + (_END_WEIGHT if stretches[-1] in marks else 0)


def _signs_of_prose(stretches: Sequence[str], tokeniser: Tokeniser) -> int:
    signs = _sign_of_final_stop(stretches, tokeniser)
    for stretch in stretches:
        if tokeniser.has_clitic(stretch):
            signs += 1
        elif not stretch.isalnum() and _ATTACHED.search(stretch) and not tokeniser.knows(stretch):
            signs += _COMMA_WEIGHT if _WORD_AND_COMMA.fullmatch(stretch) else 1
    if any(stretch.endswith(".") for stretch in stretches[:-1]):
        *earlier, _ = split_sentences(" ".join(stretches), tokeniser.keeps_stop)
        signs += sum(1 for sentence in earlier if _FINAL_STOP.search(sentence[-4:]))
    return signs


def _sign_of_final_stop(stretches: Sequence[str], tokeniser: Tokeniser) -> int:
    last = stretches[-1]
    if not _FINAL_STOP.search(last.rstrip(CLOSING)) or LIST_NUMBER.fullmatch(" ".join(stretches)):
        return 0
    if tokeniser.knows(last) or is_listed_abbreviation(last) or INITIALS.fullmatch(last):
        # `They left the U.S.` is a sentence, but `Acme Inc.` is only a name.
        return 1 if last.endswith(".") and any(map(str.islower, stretches[:-1])) else 0
    return _END_WEIGHT
