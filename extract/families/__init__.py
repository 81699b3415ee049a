"""Find each verb's tree family: its arguments in their underlying order, with their functions.

A family ignores inflection, voice, extraction, an unspoken subject, word order, and the way in
which the clause attaches. Families are therefore read off the annotated tree, and not off the
supertags, so that a verb has the same one in every grammar.

>>> passive = "(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN sold) (NP (-NONE- *-1)))))"
>>> derivation_of(passive).families
['_', 'auxiliary', 'NP:subject NP:object']

- `finder` follows each verb up through its clause. `projection` says what one phrase adds to it,
  and `displacement` what belongs there but stands elsewhere or nowhere.
- `valency` makes a family of all that a verb has met, and undoes the passive.
- `counts` adds up the verbs of a corpus. `lexicon` groups them by family and by the lemmas from
  `lemmas`, and `tables` writes and reads the result.
"""

from .counts import FamilyCounts
from .displacement import Displacements
from .finder import FamilyFinder
from .lemmas import lemmatiser_for, load_dictionary
from .lexicon import FamilyRow, LemmaRow, VerbLexicon
from .tables import read_families, read_lemmas, write_families, write_lemmas
from .valency import AUXILIARY, NO_CLAUSE, Valency

__all__ = [
    "AUXILIARY",
    "NO_CLAUSE",
    "Displacements",
    "FamilyCounts",
    "FamilyFinder",
    "FamilyRow",
    "LemmaRow",
    "Valency",
    "VerbLexicon",
    "lemmatiser_for",
    "load_dictionary",
    "read_families",
    "read_lemmas",
    "write_families",
    "write_lemmas",
]
