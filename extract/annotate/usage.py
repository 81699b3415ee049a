"""How often each rule decided, and where none did."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from .analysis import FALLBACK, Analysis, Status


@dataclass
class RuleUsage:
    """Counts of nodes. Those of several parts of a corpus add up."""

    uses: Counter[str] = field(default_factory=Counter)  #: By the rule that decided.
    head_fallbacks: Counter[str] = field(default_factory=Counter)  #: By the phrase's category.
    dependent_fallbacks: Counter[str] = field(default_factory=Counter)  #: By `PARENT > CHILD`.

    def count(self, productions: Mapping[Analysis, int]) -> None:
        """Add the decisions of these analyses, each of which was used so many times."""
        uses = self.uses
        for analysis, count in productions.items():
            if analysis.added_by:
                uses[analysis.added_by] += count
            for daughter in analysis.daughters:
                uses[daughter.rule] += count
                if isinstance(daughter.node, Analysis):
                    self.count({daughter.node: count})
                if daughter.rule == FALLBACK:
                    parent, child = analysis.sign.label.category, daughter.sign.label.category
                    if daughter.status is Status.HEAD:
                        self.head_fallbacks[parent] += count
                    else:
                        self.dependent_fallbacks[f"{parent} > {child}"] += count

    def update(self, other: "RuleUsage") -> None:
        self.uses.update(other.uses)
        self.head_fallbacks.update(other.head_fallbacks)
        self.dependent_fallbacks.update(other.dependent_fallbacks)
