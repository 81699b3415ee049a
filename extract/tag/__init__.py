"""Tree-adjoining grammar: cut a tree into elementary trees, and combine those again.

Each word anchors one elementary tree, its *supertag*, and has a *head*: the word whose tree it
attaches to. The supertags and heads of a sentence are its `Derivation`, and they give its tree back
exactly. `cutting` goes from the tree to the derivation; `deriving` and `restoring` go back.

A deep grammar takes one more step after cutting: `predicative` lets some words adjoin into the
trees of their arguments. It works on a derivation that is `unpacked`, and looks at its `gaps`.

`Template` is the type of an elementary tree. It alone reads and writes the notation, and it alone
says which node a site such as `@1` names.

- `template` has that type, `parts` its nodes and sites, and `notation` its text.
- `styles` and `growing` are steps of cutting.
- `marked` has trees with prediction markers, and `patterns` finds supertags for a search.
"""

from .cutting import Cutter
from .derivation import NONE, Derivation
from .deriving import Derived, derive
from .marked import MarkedNode
from .parts import Part, PartKind, TreeKind
from .restoring import restore
from .styles import STYLES
from .template import Template

__all__ = [
    "NONE",
    "STYLES",
    "Cutter",
    "Derivation",
    "Derived",
    "MarkedNode",
    "Part",
    "PartKind",
    "Template",
    "TreeKind",
    "derive",
    "restore",
]
