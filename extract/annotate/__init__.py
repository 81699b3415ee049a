"""Mark the head, the arguments and the modifiers of every phrase, as a rule file says.

This is all the linguistic knowledge that cutting needs, and all of it comes from the rule file.
Here `:H` marks heads, `:A` arguments and `:M` modifiers:

>>> show_annotation("(S (NP-SBJ (PRP It)) (VP (VBD rained) (NP-TMP (NN today))))")
(S (NP-SBJ:A (PRP:H It)) (VP:H (VBD:H rained) (NP-TMP:M (NN:H today))))

- `rule_file` reads the `rules`, which describe nodes by `patterns`. One file can extend another
  (`layers`), and `choose` picks a shipped one. `values` and `declared` catch its mistakes.
- `categories` makes `IP-INF` a category of its own.
- `decide` applies them to one production, and gives its `analysis`; `annotator` does a whole tree.
- `coordination` regroups an analysis so that the conjunction is its head.
- `crossing` makes a tree continuous around its heads, in a way that can be undone; `raised`
  mends the status of what it has moved. `transparency` takes phrases out, and puts them back.
- `explain` and `usage` tell a rule writer what the rules did. `head_table` imports heads.
"""

from .analysis import Analysis, Sign, Status
from .annotator import Annotation, Annotator
from .choose import GENERIC, choose_rules
from .rule_file import load_rules, parse_rules
from .rules import Rules
from .usage import RuleUsage

__all__ = [
    "GENERIC",
    "Analysis",
    "Annotation",
    "Annotator",
    "RuleUsage",
    "Rules",
    "Sign",
    "Status",
    "choose_rules",
    "load_rules",
    "parse_rules",
]
