"""The conventions in which bracketed treebanks differ from the Penn Treebank, as one table.

A convention says how a file shows that it follows it, and how its text is put into Penn's own
brackets, which are all that the reader knows. To add one, add an entry to `CONVENTIONS`.

The patterns stay text, so that only those are compiled that a corpus needs.
"""

import re
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from ...runtime.caches import Memo
from ...trees.label import EMPTY_TAG
from . import evidence
from .evidence import MARK, TAGGED_WORD, TOKEN, Sample
from .text import BEFORE_LEMMA, HYPHEN, SPACE, is_penn_phrase


class Rewrite(NamedTuple):
    """The arguments of `re.sub`, for the text of a tree. No line end may be lost."""

    pattern: str
    replacement: str | Callable[[re.Match[str]], str]


class Convention(NamedTuple):
    """One way to write one thing, such as a lemma."""

    is_shown_by: Callable[[Sample], bool]
    rewrites: tuple[Rewrite, ...] = ()
    #: For the text of a leaf that is a word, the word itself and its lemma.
    lemma_of: Memo[str, tuple[str, str]] | None = None
    #: What is taken out of a file's lines. Its group `id` names the tree that comes next.
    outside_trees: str = ""


def _ids(pattern: str) -> Convention:
    return Convention(partial(evidence.ids_like, pattern), outside_trees=pattern)


def _labels(pattern: str, is_shown_by: Callable[[Sample], bool]) -> Convention:
    """Describe labels by a pattern with the groups `category` and `function`."""
    in_penn_style = Memo(partial(_respelled_label, pattern))
    rewrite = Rewrite(rf"\({TOKEN}(?=[\s(])", lambda opening: in_penn_style[opening[0]])
    return Convention(is_shown_by, (rewrite,))


def _respelled_label(pattern: str, opening: str) -> str:
    """Respell an opening bracket with its label. Only the dialect's own sign begins a function.

    >>> _respelled_label(r"(?P<function>.+)[+](?P<category>.+)", "(PRT-AUX+prp")
    '(prp-PRT_AUX'
    """
    label = opening[1:]
    match = re.fullmatch(pattern, label)
    category, function = (match["category"], match["function"]) if match else (label, "")
    function = "-" + _inner_hyphens(function, "_") if function.strip("-") else ""
    # In `P+vp-`, the last hyphen marks the first piece of a split phrase. It stays at the end.
    stem = category if category.startswith("-") else category.rstrip("-")
    return f"({_inner_hyphens(stem, HYPHEN)}{function}{category.removeprefix(stem)}"


def _inner_hyphens(text: str, replacement: str) -> str:
    """Replace the hyphens within a name, but not one that begins an index."""
    return re.sub(r"(?<=[^-])-(?=[^-])(?![0-9]++\Z)", replacement, text)


def _as_leaf(match: re.Match[str]) -> str:
    """Respell `word/TAG`, or `a/X+b/Y`, which is one word `a+b` with the tag `X+Y`."""
    morphemes = re.findall(r"(\S+?)/([^\s/+]+)(?:\s*\+\s*|\Z)", match[0])
    words, tags = zip(*morphemes, strict=True)
    return f"({'+'.join(tags)} {'+'.join(words)})"


def _without_inner_brackets(match: re.Match[str]) -> str:
    """Respell `(NN (ice cream))` as one leaf. `(NP (*))` stays, since it holds no word."""
    label, parts = match[1], match[2].split()
    word = SPACE.join(parts)
    may_be_empty = is_penn_phrase(label) or word.count("*") > 1
    if parts[0] == EMPTY_TAG or (may_be_empty and re.fullmatch(_EMPTY, word)):
        return match[0]
    return f"({label} {word})" + "\n" * match[0].count("\n")


def _split_at_mark(text: str) -> tuple[str, str]:
    word, _, lemma = text.partition(BEFORE_LEMMA)
    return word, lemma


def _split_at_hyphen(text: str) -> tuple[str, str]:
    """Split where the lemma begins most like its word, or else nearest to the middle.

    >>> [_split_at_hyphen(text) for text in ("went-go", "E-mails-e-mail", "---", "-")]
    [('went', 'go'), ('E-mails', 'e-mail'), ('-', '-'), ('-', '')]
    """

    def merit(at: int) -> tuple[int, int]:
        word, lemma = text[:at], text[at + 1 :]
        alike = takewhile(bool, map(str.__eq__, word.lower(), lemma.lower()))
        return len(list(alike)), -abs(len(word) - len(lemma))

    hyphens = [at for at in range(1, min(len(text) - 1, _LONGEST_WORD)) if text[at] == "-"]
    if not hyphens:
        return text, ""
    best = max(hyphens, key=merit)
    return text[:best], text[best + 1 :]


_LONGEST_WORD = 500  #: No hyphen further right than this is taken to begin a lemma.
_EMPTY = r"(?:0|\*|\*[^\s()*]++\*)(?:-[0-9]++)?"  #: `0`, `*-1`, `*T*-2`
#: Where words have a lemma or a tag beside them, `(sn-SUJ *0*)` can only be an empty element.
_BARE_EMPTY = Rewrite(
    rf"(\((?!{EMPTY_TAG}){TOKEN}\s++)(\*[^\s()*]++\*(?:-[0-9]++)?)(?=\s*+\))",
    rf"\1({EMPTY_TAG} \2)",
)
#: A name before a tab, or one with a digit before a space or on a line of its own.
_ID_BEFORE_TREE = r"^(?![#%<])(?=[^\s()]*?[0-9\t])(?P<id>[^\s()]++)(?:[ \t]++(?=\()|[ \t]*+$)"
_ID_IN_COMMENT = r"^#[0-9]++ (?P<id>[A-Za-z]++[0-9]++-[0-9]\w*+)(?: .*)?$"
_SENTENCE_TAG = r"""<(?i:s|su|seg|segment) [^<>\n]*?\b(?i:id) ?= ?["']?(?P<id>[^\s<>"']++)"""
#: The tags at the start of a line, with the text between a pair of them; and those after a tree.
_SGML = (
    rf"^[ \t]*+(?:(?:{_SENTENCE_TAG}|<[/?!]?[A-Za-z])[^<>\n]*+>(?:[^()<>\n]*+(?=</))?[ \t]*+)++"
    r"(?!\))"  # That would be a word.
    r"|(?<=\))[ \t]*+(?:</[A-Za-z]++>[ \t]*+)++$"
)

#: Each key of a rule file's `[dialect]` with its values, of which the first is Penn's.
#: They are recognised and applied in this order.
CONVENTIONS: dict[str, dict[str, Convention | None]] = {
    "ids": {
        "none": None,
        "ID (S": _ids(_ID_BEFORE_TREE),
        "#1 ID": _ids(_ID_IN_COMMENT),
        "<S ID=1>": Convention(evidence.sgml_lines, outside_trees=_SGML),
    },
    "words": {
        "(TAG word)": None,
        "(TAG (word))": Convention(
            evidence.bracketed_words,
            (
                Rewrite(rf"\(({TOKEN})\s*+\(\s*+([^()]++)\)\s*+\)", _without_inner_brackets),
                Rewrite(rf"\(({_EMPTY})\)", rf"({EMPTY_TAG} \1)"),
            ),
        ),
        "word/TAG": Convention(
            evidence.tagged_words,
            (_BARE_EMPTY, Rewrite(rf"(?<=\s){TAGGED_WORD}(?: \+ {TAGGED_WORD})*+", _as_leaf)),
        ),
    },
    "punctuation": {
        "(. .)": None,
        "(.)": Convention(evidence.bare_marks, (Rewrite(rf"\(({MARK})\)", r"(\1 \1)"),)),
    },
    "functions": {
        "NP-SBJ": None,
        "SBJ+NP": _labels(
            r"(?P<function>.+)\+(?P<category>[^+]+)", partial(evidence.functions_before, "+")
        ),
        "NP:SBJ": _labels(r"(?P<category>[^:]+):(?P<function>.+)", evidence.functions_after_colon),
        "SBJ:np": _labels(
            r"(?P<function>.+):(?P<category>[^:]+)", partial(evidence.functions_before, ":")
        ),
    },
    "lemmas": {
        "none": None,
        "word lemma": Convention(
            evidence.lemma_column,
            (
                _BARE_EMPTY,
                Rewrite(rf"(\({TOKEN}\s++{TOKEN})[ \t]++(?={TOKEN}\s*+\))", rf"\1{BEFORE_LEMMA}"),
            ),
            Memo(_split_at_mark),
        ),
        "word-lemma": Convention(evidence.hyphenated_lemmas, lemma_of=Memo(_split_at_hyphen)),
    },
}
