"""The tables of the count model, which is generative: P(step | site) * P(word | supertag, host).

The model sees each word as a *token*: the word itself, or its class (see `word_classes`).
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ...errors import TreegraftError
from ...pltag import Operation, Step
from ...runtime.caches import Memo
from ...store.model_folder import ModelFile
from ...tag import Template
from .contexts import LONG, abbreviated, production
from .distribution import BackoffLevel, levels_of, probability
from .frequencies import read_frequencies
from .letters import Letters
from .pairs import Pairs
from .speller import Speller
from .tagging import BY_CLAIMS, TagClaims
from .word_classes import tokens_of

FILE = "pltag.json.gz"
FEATURES = 1  #: The version of the contexts. `Grammar.load` must convert those of every release.
PASS = ""  #: The outcome that nothing attaches: no adjunction, no more sisters, or the end.


def step_name(step: Step) -> str:
    """Spell a step as an outcome in the tables. `STEPS` turns a name back into its step."""
    return f"{step.operation}|{step.inside}|{step.template}"


def _named_step(name: str) -> Step:
    operation, inside, text = name.split("|", 2)
    return Step(Operation(operation), Template.parse(text), int(inside))


STEPS = Memo(_named_step)


def word_context(template: Template) -> tuple[str, ...]:
    """List what a word's probability depends on in its supertag, after a feature shared by all.

    The production above the tag comes before the whole supertag. So verbs with the same
    complements share their words, whatever lies above.
    """
    _, *above = template.spine
    return "", template.tag, production(above[0]) if above else "", template.text


def tag_context(prediction: Template) -> tuple[str, ...]:
    """List what the tag of the word that makes a prediction depends on in that prediction."""
    return "", f"{prediction.kind} {production(prediction.root)}", prediction.text


@dataclass(frozen=True, eq=False)
class Grammar:
    """What training has learnt. Its fields are saved under their names."""

    steps: dict[str, BackoffLevel]  #: P(step | site).
    words: dict[str, BackoffLevel]  #: P(token | supertag, host word).
    #: P(the tag of the word that makes it | prediction). It only guides the search.
    next_tags: dict[str, BackoffLevel]
    tags: dict[str, dict[str, int]]  #: How often each token had each tag.
    pairs: Pairs
    spellings: dict[str, str]  #: The treebank's tags, where a supertag spells them otherwise.
    #: P(letter | those after it) in unknown words. If it is None, the known words must teach it.
    letters: Letters | None = None
    by_claims: float | None = None  #: The model's own value for `tagging.BY_CLAIMS`, if it has one.

    def save(self, folder: Path) -> None:
        GRAMMAR_FILE.save(folder, [FEATURES, self])

    @staticmethod
    def load(folder: Path) -> "Grammar":
        try:
            return GRAMMAR_FILE.load(folder)
        except TreegraftError as error:
            raise TreegraftError(error.cause, str(folder / FILE)) from None

    def tokens(self, words: Sequence[str]) -> list[str]:
        return tokens_of(words, self.tags)

    @cached_property
    def spellers(self) -> Memo[Path | None, Speller]:
        """For a file of frequencies, or for none, the model of P(word | token)."""
        counts = {token: sum(tags.values()) for token, tags in self.tags.items()}

        def speller(path: Path | None) -> Speller:
            return Speller(counts, self.letters, read_frequencies(str(path)) if path else {})

        return Memo(speller, limit=2)

    @cached_property
    def all_tags(self) -> tuple[str, ...]:
        return tuple(sorted({tag for counts in self.tags.values() for tag in counts}))

    @cached_property
    def labels(self) -> frozenset[str]:
        """The categories and tags of all the trees."""
        names = {name for _, outcomes, _ in self.steps.values() for name in outcomes} - {PASS}
        templates = {STEPS[name].template for name in names}
        return frozenset(part.label.category for tree in templates for part in tree.root.preorder())

    @cached_property
    def likely_tags(self) -> Memo[str, tuple[str, ...]]:
        """For a token, the tags that the search tries first."""
        return Memo(self._claims.likely_tags)

    @cached_property
    def given_tag(self) -> Memo[str, dict[str, float]]:
        """For a token, P(token | tag) for each tag. It backs off to the token's `TagClaims`."""

        def given_tag(token: str) -> dict[str, float]:
            return {
                tag: probability(levels_of(self._words_by_tag, (tag,)), token, base)
                for tag, base in self._claims.given_tags(token).items()
            }

        return Memo(given_tag, limit=10_000)

    def word_levels(self, template: Template) -> list[BackoffLevel]:
        """List the levels of P(token | supertag) that back off to `given_tag`."""
        # The first level is that of all words, and the second is that of the tag.
        return levels_of(self.words, word_context(template))[2:]

    @cached_property
    def host_levels(self) -> Memo[str, Mapping[str, BackoffLevel]]:
        """For the name of a step with a supertag, the level that each host word adds to those."""

        def host_levels(name: str) -> Mapping[str, BackoffLevel]:
            if not (levels := self.word_levels(STEPS[name].template)):
                return {}
            _, _, by_host = levels[-1]
            return by_host

        return Memo(host_levels)

    @cached_property
    def _claims(self) -> TagClaims:
        _, token_probabilities, _ = self.words[""]
        return TagClaims(self.tags, token_probabilities, self.by_claims or BY_CLAIMS)

    @cached_property
    def _words_by_tag(self) -> dict[str, BackoffLevel]:
        _, _, by_tag = self.words[""]
        return by_tag


def _from_json(content: Any) -> Grammar:
    features, tables = content
    if features != FEATURES:
        raise TreegraftError("is from another version of treegraft; train the model again")
    grammar = Grammar(**tables)
    if any(len(name) > LONG for _, outcomes, _ in grammar.steps.values() for name in outcomes):
        _abbreviate_productions(grammar.steps)
    return grammar


def _abbreviate_productions(levels: dict[str, BackoffLevel]) -> None:
    """Convert a model that spells out even very long productions, each with a position after it."""
    for feature, (_, _, longer) in list(levels.items()):
        _abbreviate_productions(longer)
        text, _, ahead = feature.rpartition(" ")
        if len(text) > LONG and ahead.isdigit():
            levels[f"{abbreviated(text)} {ahead}"] = levels.pop(feature)


GRAMMAR_FILE = ModelFile(FILE, _from_json)
