"""Count the events of written derivations, and estimate the count model from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from pathlib import Path

from ...errors import DerivationError, TreegraftError
from ...pltag import Operation, Step, TreeUse, fringe
from ...pltag.prefix import before_root
from ...runtime.recursion import deep_recursion
from ...runtime.workers import collector_paused
from ...store.derivations import Blocks, read_derivations
from ...tag import Derivation, PartKind, Template, TreeKind
from ...tag.parts import OPEN_LEAVES, OVERT_PHRASES
from ...trees.spelling import squared
from ...trees.word_shapes import UNKNOWN, shape
from ..models import writing_model
from ..text.tokeniser import Tokeniser
from .choices import AHEAD, BEHIND, SISTER, SLOT, START, STUB, UP, events
from .contexts import SiteFeatures, site_kind
from .distribution import BackoffLevel, Context, estimate
from .model import FILE, PASS, Grammar, step_name, tag_context, word_context
from .pairs import TaggedTokens, learn_pairs
from .recipe import USUAL_RECIPE, Recipe
from .word_classes import ENDINGS, ending_class, tokens_of

KNOWN = 2  #: So many uses make a word known.
CLASS = 15  #: So many unknown words make a class known.
UNSEEN = 0.03  #: The weight of a tree at a kind of site where it was seen only elsewhere.
#: Unless it was seen to go further, a prefix tree attaches at one of so many points along the left
#: edge of a new tree. Each such step spells out the tree, which may have thousands of nodes.
FURTHEST = 50


def train_model(treebank: str | Path, out: str | Path, recipe: Recipe = USUAL_RECIPE) -> int:
    """Write a model folder, and return the number of training sentences."""
    with collector_paused():
        if not (derivations := list(read_derivations(treebank))):
            raise TreegraftError("no sentence in it", str(treebank))
        with writing_model(out, "pltag", [FILE], treebank, derivations) as model:
            train(derivations, Blocks(treebank).path, recipe).save(model.folder)
            if known := recipe.vocabulary:  # The tokeniser must not keep other words either.
                texts = ([word for word in d.words if word in known] for d in derivations)
                model.manifest.tokeniser = Tokeniser.learn(texts).saved()
    return len(derivations)


@deep_recursion
def train(
    derivations: Sequence[Derivation], file: str = "", recipe: Recipe = USUAL_RECIPE
) -> Grammar:
    """Estimate a grammar. If a derivation does not replay, the error names its line in `file`."""
    texts = [derivation.words for derivation in derivations]
    words = recipe.vocabulary or _known_words(texts)
    counts = _EventCounts(words, _known_classes(texts, words) | {UNKNOWN})
    for derivation in derivations:
        try:
            counts.add(derivation)
        except DerivationError as error:
            raise DerivationError(error.cause, file, derivation.line) from None
    return counts.estimated(recipe)


class _EventCounts:
    """How often each outcome was seen in each context."""

    def __init__(self, known_words: Set[str], classes: Set[str]) -> None:
        self._known = known_words | classes
        #: A context with the step that was taken there, or with None for a pass.
        self._steps: Counter[tuple[Context, Step | None]] = Counter()
        #: A supertag with its host word and its own token.
        self._words: Counter[tuple[Template, str, str]] = Counter()
        #: A prediction tree with the tag of the word that made it.
        self._next_tags: Counter[tuple[Template, str]] = Counter()
        #: The tags of each token. Every class is a token, even if no word fell to it.
        self._tags: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._tags.update({name: Counter() for name in sorted(classes)})
        self._sentences: list[TaggedTokens] = []
        self._spellings: dict[str, str] = {}

    def add(self, derivation: Derivation) -> None:
        tokens = tokens_of(derivation.words, self._known)
        tags = [template.tag for template in derivation.templates]
        self._sentences.append(TaggedTokens(tokens, tags))
        self._spellings |= {
            squared(tag): tag for tag in derivation.tags if "(" in tag or ")" in tag
        }
        features = SiteFeatures(tokens)
        for choice, at, position, step in events(derivation):
            self._steps[features.context(choice, at), step] += 1
            if not step:
                continue
            token, tag = tokens[position], tags[position]
            if step.template.is_prediction:
                self._next_tags[step.template, tag] += 1
            else:
                self._words[step.template, features.host_word(choice, at, position), token] += 1
                self._tags[token][tag] += 1

    def estimated(self, recipe: Recipe) -> Grammar:
        uses: Counter[Template] = Counter()
        for (_, step), count in self._steps.items():
            if step:
                uses[step.template] += count
        contexts = {template: word_context(template) for template in uses}
        words = (
            ((*contexts[template], host), token, count)
            for (template, host, token), count in self._words.items()
        )
        next_tags = (
            (tag_context(prediction), tag, count)
            for (prediction, tag), count in self._next_tags.items()
        )
        return Grammar(
            steps=_estimate_steps(self._steps, uses, recipe),
            words=recipe.table(words, {"": dict.fromkeys(self._tags, 1.0)}, recipe.word_smoothing),
            next_tags=estimate(next_tags),
            tags=dict(self._tags),
            pairs=learn_pairs(self._sentences, self._tags),
            spellings=self._spellings,
            letters=recipe.letters,
            by_claims=recipe.by_claims,
        )


def _known_words(sentences: Sequence[Sequence[str]]) -> set[str]:
    """Find the frequent words. A first word keeps its capital only if it has it elsewhere."""
    counts = Counter(word for words in sentences for word in words[1:])
    counts.update(first if first in counts else first.lower() for first, *_ in sentences)
    return {word for word, count in counts.items() if count >= KNOWN}


def _known_classes(sentences: Sequence[Sequence[str]], known: Set[str]) -> set[str]:
    """Find the classes that stand for enough unknown words.

    Longer endings choose first, and their words count for no shorter one: *walking* makes
    `<unk>ing` known, but not `<unk>g`. A shape counts all its words.
    """
    words = (word for words in sentences for word in words)
    unknown = [word for word in words if word not in known and word.lower() not in known]
    found = _frequent(map(shape, unknown))
    for letters in ENDINGS:
        classes = [ending_class(word, letters) for word in unknown]
        found |= _frequent(filter(None, classes))
        unknown = [word for word, name in zip(unknown, classes, strict=True) if name not in found]
    return found


def _frequent(classes: Iterable[str]) -> set[str]:
    return {name for name, count in Counter(classes).items() if count >= CLASS}


def _estimate_steps(
    steps: Counter[tuple[Context, Step | None]], uses: Counter[Template], recipe: Recipe
) -> dict[str, BackoffLevel]:
    """Estimate P(step | site). A tree gets a small count at every kind of site that it fits."""
    prior: defaultdict[str, dict[str, float]] = defaultdict(dict)
    predictions: defaultdict[int, set[Template]] = defaultdict(set)
    for template in uses:
        if template.is_prediction:
            predictions[len(template.spine)].add(template)
    for template, count in uses.items():
        for kind, step in _possible_steps(template, predictions):
            prior[kind][step_name(step)] = UNSEEN * count**0.5
    can_be_passed = BEHIND, SISTER, AHEAD, site_kind(UP, TreeKind.INITIAL)
    for kind, outcomes in prior.items():
        if kind.startswith(can_be_passed):
            outcomes[PASS] = 1.0
    names = {step: step_name(step) if step else PASS for step in {step for _, step in steps}}
    seen = ((context, names[step], count) for (context, step), count in steps.items())
    return recipe.table(seen, prior, recipe.step_smoothing)


def _verifiable(template: Template, predictions: Mapping[int, Set[Template]]) -> Iterator[Template]:
    """Yield the known predictions that a tree verifies. They are given by their spines' lengths."""
    if template.is_prediction:
        return
    for length, known in predictions.items():
        if length <= len(template.spine):
            prediction = template.prediction(len(template.spine) - length + 1)
            if prediction in known and _open_on_left(prediction) == _open_on_left(template):
                yield prediction


def _possible_steps(
    template: Template, predictions: Mapping[int, Set[Template]]
) -> Iterator[tuple[str, Step]]:
    """Yield each kind of site that would take a tree, with the step that adds it there."""
    category, is_prediction = template.category, template.is_prediction
    for prediction in _verifiable(template, predictions):
        yield site_kind(STUB, prediction.text), Step(Operation.VERIFICATION, template)
    edge = list(fringe(before_root(TreeUse(template, 0, 0))))
    first = edge[-1].ahead[0]
    # A supertag can hang below the fringe only if nothing is open before its word. It can take in
    # what has been read only if that fills its one open leaf on the left.
    can_begin = first.part.kind is PartKind.ANCHOR or is_prediction
    can_follow = _open_on_left(template) == 1 or is_prediction
    if first.part.kind is PartKind.ANCHOR:
        yield START, Step(Operation.START, template)
    if first.part.kind is PartKind.FOOT and can_follow:
        yield site_kind(BEHIND, category), Step(Operation.ADJUNCTION_BEHIND, template)
    if can_begin:
        choice, operation = _DOWNWARDS[template.kind]
        yield site_kind(choice, category), Step(operation, template)
    if first.part.kind is PartKind.SLOT and can_follow:
        step = Step(Operation.SUBSTITUTION_UP, template, len(edge) - 1)
        yield site_kind(UP, TreeKind.INITIAL, first.category), step
    if not can_begin:
        return
    for inside, point in enumerate(edge[:FURTHEST]):
        node, ahead, outside = point.node, point.ahead, point.outside
        if outside:
            step = Step(Operation.SISTER_ADJUNCTION_UP, template, inside)
            yield site_kind(UP, TreeKind.SISTER, node.category), step
        if ahead[0].part.kind in OVERT_PHRASES and (outside or not template.foot):
            step = Step(Operation.ADJUNCTION_UP, template, inside)
            yield site_kind(UP, PartKind.FOOT, ahead[0].category), step


def _open_on_left(template: Template) -> int:
    """Count the slots and feet left of the spine, with those that hang on a trunk there."""
    left = [child for part in template.spine for child in part.left]
    return len([part for child in left for part in child.preorder() if part.kind in OPEN_LEAVES])


#: How each kind of tree attaches below the fringe.
_DOWNWARDS = {
    TreeKind.INITIAL: (SLOT, Operation.SUBSTITUTION),
    TreeKind.AUXILIARY: (AHEAD, Operation.ADJUNCTION_AHEAD),
    TreeKind.SISTER: (SISTER, Operation.SISTER_ADJUNCTION),
}
