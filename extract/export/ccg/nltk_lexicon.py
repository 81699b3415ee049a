r"""The lexicon in the notation of `nltk.ccg`, such as `reads => (S\NP)/NP {\x y.reads(y,x)}`.

NLTK's chart parser has only the combinators. So the lexicon makes up for the other rules: what
gives `N` also gives `NP`, and conjunctions and marks are functors. The categories have no features,
since NLTK loses them at every modifier, and accepts only a sentence whose category has none.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...ccg import Grammar, Step
from ...ccg.categories import Functor, Takes
from ...ccg.terms import PREDICATE, term_of
from ...store.tables import ranked
from ...trees.spelling import has_letter_or_digit
from ..spelling import spelled_out

#: NLTK cuts a line at white space, at a comment, or at the first thing that looks like an arrow.
_UNREADABLE = re.compile(r"[\s#{]|[-=](?=>|\Z)|:(?=[:-])")
_ATOM = re.compile(r"[^()/\\.,]+")
_VARIABLE_OR_KEYWORD = re.compile(
    r"[a-z]\d*|some|exists?|all|forall|iota|not|and|or|implies|iff|true|false"
)


class NltkEntry(NamedTuple):
    """A word with a category that has no features, and a term that has `PREDICATE` in it."""

    word: str
    category: str
    term: str


def nltk_entry(word: str, step: Step) -> NltkEntry:
    """Make the entry for one use of a word. A conjunction's slashes forbid composition."""
    category = step.as_functor or step.category
    text = category.bare
    if isinstance(category, Functor) and category.takes is Takes.CONJOINED:
        conjunct = f"({category.argument.bare})"
        text = rf"({conjunct}\.,{conjunct})/.,{conjunct}"
    return NltkEntry(word, text, term_of(step))


def token(word: str) -> str:
    """Spell a word as the lexicon has it: with the name of each character that NLTK cannot read.

    >>> token("well-known"), token("#"), token("a priori")
    ('well-known', '{numbersign}', 'a{space}priori')
    """
    return _UNREADABLE.sub(lambda match: f"{{{spelled_out(match[0])}}}", word) or "{}"


def predicate(word: str) -> str:
    """Name a word's meaning. It ends in `_` where NLTK would take it for a variable or a keyword.

    >>> [predicate(word) for word in ("Money", "I", "and", "U.S.", ",")]
    ['money', 'i_', 'and_', 'u_s_', 'comma']
    """
    if not has_letter_or_digit(word):
        return "_".join(map(spelled_out, word)) or "_"
    name = re.sub(r"\W", "_", word.lower())
    return f"{name}_" if _VARIABLE_OR_KEYWORD.fullmatch(name) else name


def nltk_lines(entries: Counter[NltkEntry], roots: Counter[str], grammar: Grammar) -> Iterator[str]:
    """Write the lexicon. NLTK parses for the first atom: a sentence, or else the commonest root.

    NLTK's chart keeps one term for each category of a word, so only the commonest is written.
    """
    noun_phrases = grammar.results_of(grammar.noun)
    terms: dict[tuple[str, str], str] = {}
    for entry in sorted(entries, key=lambda entry: (entry.word, -entries[entry], entry)):
        terms.setdefault((entry.word, entry.category), entry.term)
        if (result := _ATOM.search(entry.category)) and result[0] == grammar.noun.bare:
            # The comma forbids composition, which would part an adjective from its noun.
            before = entry.category[: result.start()]
            after = re.sub("^/", "/,", entry.category[result.end() :])
            for phrase in noun_phrases:
                terms.setdefault((entry.word, before + phrase + after), entry.term)
    categories = {category for _, category in terms}
    atoms = sorted({atom for category in categories for atom in _ATOM.findall(category)})
    spelled = {text: _ATOM.sub(lambda atom: _in_letters(atom[0]), text) for text in categories}
    start = grammar.verbless.target.bare
    if roots and start not in roots:
        start, _ = ranked(roots)[0]
    primitives = dict.fromkeys([start, *atoms])
    yield f":- {', '.join(map(_in_letters, primitives))}\n"
    for (word, category), term in terms.items():
        meaning = term.replace(PREDICATE, predicate(word))
        yield f"{token(word)} => {spelled[category]} {{{meaning}}}\n"


def _in_letters(atom: str) -> str:
    """NLTK's atoms have only the letters A to Z, and `var` is its variable."""
    name = re.sub("[^A-Za-z]", lambda match: spelled_out(match[0]), atom)
    return "Var" if name == "var" else name
