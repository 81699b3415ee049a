r"""Combinatory Categorial Grammar: read a CCG derivation off a TAG derivation.

The method is that of Hockenmaier and Steedman's CCGbank, but heads, arguments, modifiers and gaps
are those of the deep grammar. `convert` lists the stages:

1. `from_tag` reads the derived tree as `phrases`.
2. `regrouping` makes it the tree that CCG needs, with the help of `function_words`, `coordination`
   and `gapping`. They make new phrases by `building`.
3. `gaps` links traces to their fillers.
4. `assigning` gives out `categories`, in the `order` of attachment, and joins `steps`. It leaves
   coordination to `conjoining`, co-indices to `sharing`, and marks to `punctuation`.

`grammar` answers all that the rule file knows, and `terms` gives each word a lambda term.
"""

from ..runtime.recursion import deep_recursion
from ..tag import Derivation
from .assigning import Assigner
from .building import PhraseBuilder
from .categories import NoDerivation
from .from_tag import read_phrases
from .gaps import link_gaps
from .grammar import Grammar, grammar_of
from .punctuation import marks_of
from .regrouping import regroup
from .steps import Step

__all__ = ["Grammar", "NoDerivation", "Step", "convert", "grammar_of"]


@deep_recursion
def convert(derivation: Derivation, grammar: Grammar) -> Step:
    """Give the last step of a sentence's CCG derivation. Raises `NoDerivation` with the cause."""
    top = read_phrases(derivation, grammar)
    regroup(top, PhraseBuilder(grammar, derivation.words, derivation.tags))
    link_gaps(top, grammar)
    return Assigner(grammar, marks_of(derivation.words)).in_its_own_right(top)
