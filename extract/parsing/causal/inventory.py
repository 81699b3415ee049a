"""The trees that the network chooses among, the sites that they fit, and the features it knows."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor

from ...pltag import Step
from ...store.model_folder import ModelFile
from ...tag import Derivation, Template
from ..incremental.choices import events
from ..incremental.model import PASS, STEPS, Grammar
from .sites import Site, SiteDescriber

#: A feature of sites gets a vector if it occurs so often.
FREQUENT_FEATURE = 4
#: This id stands for a kind of site or a feature that is not known, and for no tree.
NOTHING = 0
#: No site has more features than this.
_MOST_FEATURES = 14


class Decision(NamedTuple):
    """What a treebank's derivation did at a site."""

    site: Site
    position: int  #: That of the word that was being read.
    tree: Template | None  #: It is None if the derivation passed on.


def decisions(derivation: Derivation) -> list[Decision]:
    """List a sentence's decisions, up to that of ending it."""
    describer, made, found = SiteDescriber(derivation.words), None, []
    for choice, at, position, step in events(derivation):
        site = describer.site(choice, at, position, made)
        found.append(Decision(site, position, step.template if step else None))
        if step:
            made = step.template if step.template.is_prediction else None
    return found


class SiteTable(NamedTuple):
    """Sites as numbers, with a row for each."""

    position: Tensor
    kind: Tensor
    made: Tensor
    host: Tensor
    outer: Tensor
    features: Tensor


@dataclass(frozen=True, eq=False)
class StepInventory:
    """What a treebank has of trees and sites. Models store these fields by name."""

    trees: dict[str, int]  #: The count of each supertag and each prediction tree.
    #: For each kind of site, the count model's P(step | that kind), by the names of the steps.
    kinds: dict[str, dict[str, float]]
    features: list[str]
    spellings: dict[str, str]  #: The treebank's tags, where a supertag spells them otherwise.

    @staticmethod
    def of(grammar: Grammar, seen: Sequence[Decision]) -> "StepInventory":
        """Make the inventory from a treebank's decisions, and from its count model."""
        sites = Counter(decision.site for decision in seen)
        features: Counter[str] = Counter()
        for site, count in sites.items():
            features.update(dict.fromkeys(_feature_names(site), count))
        return StepInventory(
            dict(Counter(decision.tree.text for decision in seen if decision.tree).most_common()),
            {kind: steps for kind, (_, steps, _) in grammar.steps.items()},
            [name for name, count in features.items() if count >= FREQUENT_FEATURE],
            grammar.spellings,
        )

    @cached_property
    def templates(self) -> list[Template]:
        """The trees. The id of each is 1 more than its index here."""
        return [Template.parse(text) for text in self.trees]

    @cached_property
    def tree_ids(self) -> dict[Template | None, int]:
        return {template: id for id, template in enumerate(self.templates, 1)}

    @cached_property
    def kind_ids(self) -> dict[str, int]:
        return {kind: id for id, kind in enumerate(self.kinds, 1)}

    @cached_property
    def steps(self) -> dict[str, dict[int, dict[Step, float]]]:
        """For a kind of site and the id of a tree, the probability of each step with that tree.

        There are several only where the prefix tree could go into the new one at several points.
        """
        steps: dict[str, dict[int, dict[Step, float]]] = {}
        for kind, outcomes in self.kinds.items():
            steps[kind] = defaultdict(dict)
            for name, probability in outcomes.items():
                if name != PASS:
                    step = STEPS[name]
                    steps[kind][self.tree_ids[step.template]][step] = probability
        return steps

    def has(self, decision: Decision) -> bool:
        """Tell whether the decision is one that the network could make."""
        kind, tree = decision.site.features[0], decision.tree
        if not tree:
            return PASS in self.kinds.get(kind, ())
        return self.tree_ids.get(tree) in self.steps.get(kind, ())

    def passing_priors(self) -> Tensor:
        """Give P(pass | kind of site). Nothing attaches at a kind that training has not seen."""
        return torch.tensor([1.0, *(outcomes.get(PASS, 0.0) for outcomes in self.kinds.values())])

    def tree_priors(self) -> Tensor:
        """Tabulate P(tree | kind of site)."""
        table = torch.zeros(len(self.kinds) + 1, len(self.trees) + 1)
        for row, by_tree in zip(table[1:], self.steps.values(), strict=True):
            row[list(by_tree)] = torch.tensor([sum(steps.values()) for steps in by_tree.values()])
        return table

    def rows(self, sites: Sequence[Site], positions: Sequence[int]) -> Tensor:
        """Turn sites into the rows of one matrix, whose columns `table_of` names."""
        kinds, trees, features = self.kind_ids, self.tree_ids, self._feature_ids
        rows = []
        for site, position in zip(sites, positions, strict=True):
            kind, made = kinds.get(site.features[0], NOTHING), trees.get(site.made, NOTHING)
            ids = [features.get(name, NOTHING) for name in _feature_names(site)]
            padding = [NOTHING] * (_MOST_FEATURES - len(ids))
            rows.append([position, kind, made, site.host, site.outer, *ids, *padding])
        return torch.tensor(rows, dtype=torch.int32)

    @cached_property
    def _feature_ids(self) -> dict[str, int]:
        return {name: id for id, name in enumerate(self.features, 1)}


INVENTORY_FILE = ModelFile("steps.json.gz", lambda content: StepInventory(**content))


def table_of(rows: Tensor) -> SiteTable:
    """Name the columns of a matrix from `StepInventory.rows`."""
    position, kind, made, host, outer = rows[:, :-_MOST_FEATURES].long().T
    return SiteTable(position, kind, made, host, outer, rows[:, -_MOST_FEATURES:])


def _feature_names(site: Site) -> Iterator[str]:
    choice = site.choice.value
    return (f"{choice} {index} {value}" for index, value in enumerate(site.features))
