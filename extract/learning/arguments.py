"""The evidence for arguments, once the heads are known.

An argument does not repeat. It is also either obligatory, as a subject is, or selected by the
head's word, as an object is. A modifier goes with any head, and as often as one likes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..annotate import Annotator, Status
from ..trees.label import Label
from ..trees.node import Node
from .sample import Trees

_NEARLY_ALWAYS = 0.85
_MOSTLY = 0.7


class Dependent(NamedTuple):
    """A child that is not the head, nor punctuation, nor a part of a coordination."""

    label: Label
    is_word: bool
    is_short: bool  #: Whether it is a word, or a phrase of just one.

    @staticmethod
    def of(node: Node) -> "Dependent":
        lowest = node
        while len(lowest.children) == 1:
            (lowest,) = lowest.children
        return Dependent(node.label, is_word=not node.children, is_short=not lowest.children)


class Frame(NamedTuple):
    """The head word of a phrase, and its dependents with the unspoken ones among them."""

    word: str  #: This is the lemma, or the form where the treebank has no lemmas.
    dependents: list[Dependent]


class Kind(NamedTuple):
    """The dependents with one function or, if they have none, those of one category."""

    name: str
    is_function: bool

    @staticmethod
    def all_of(label: Label) -> list["Kind"]:
        functions = [Kind(function, True) for function in dict.fromkeys(label.functions)]
        return functions or [Kind(label.category, False)]


class Behaviour(NamedTuple):
    """How one kind of dependent behaves in the phrases of one category, or of several."""

    phrases: int  #: So many phrases have it.
    presence: float  #: That is this share of all.
    repetition: float  #: Of those that have it, this share have it more than once.
    selection: float  #: See the function of this name.

    @staticmethod
    def pooled(parts: Sequence["Behaviour"]) -> "Behaviour":
        """Take the mean over several categories, in which each counts by its `phrases`."""
        total = sum(part.phrases for part in parts)
        return Behaviour(
            phrases=total,
            presence=sum(part.presence * part.phrases for part in parts) / total,
            repetition=sum(part.repetition * part.phrases for part in parts) / total,
            selection=sum(part.selection * part.phrases for part in parts) / total,
        )


def frames_by_category(trees: Trees, annotator: Annotator) -> dict[str, list[Frame]]:
    """Collect the frames. A phrase that repeats its head's category only adds modifiers to it."""
    frames = defaultdict(list)
    for sentence in trees.sentences:
        annotation = annotator(sentence)
        head_words = annotation.head_words()
        for node, analysis in annotation.analyses().items():
            category, head = node.label.category, node.children[analysis.head_child]
            if head.children and head.label.category == category:
                continue
            modifiers = (d for d in analysis.daughters if d.status is Status.MODIFIER)
            dependents = [Dependent.of(node.children[d.head_child]) for d in modifiers]
            unspoken = trees.unspoken.get(node, ())
            dependents += [Dependent(label, False, False) for label in unspoken if not label.empty]
            position = head_words[node]
            lemma = sentence.lemmas[position] if sentence.lemmas else ""
            word = lemma or sentence.words[position].lower()
            frames[category].append(Frame(word, dependents))
    return dict(sorted(frames.items(), key=lambda group: -len(group[1])))


def behaviours(frames: list[Frame]) -> Iterator[tuple[Kind, Behaviour]]:
    """Describe each kind of dependent in the frames of one category."""
    all_heads = Counter(frame.word for frame in frames)
    heads: defaultdict[Kind, Counter[str]] = defaultdict(Counter)
    repeated: Counter[Kind] = Counter()
    for frame in frames:
        kinds = [kind for dependent in frame.dependents for kind in Kind.all_of(dependent.label)]
        for kind in dict.fromkeys(kinds):
            heads[kind][frame.word] += 1
            if kinds.count(kind) > 1:
                repeated[kind] += 1
    for kind, own in heads.items():
        phrases = own.total()
        presence = phrases / (len(frames) + 1)  # With this, a single example proves nothing.
        yield (
            kind,
            Behaviour(phrases, presence, repeated[kind] / phrases, selection(own, all_heads)),
        )


def selection(heads: Counter[str], all_heads: Counter[str]) -> float:
    """Measure from 0 to 1 how far the head's word decides whether a phrase has some dependent.

    Take a phrase that has it, and another one with the same head word. At 0 that one has it no
    more often than any phrase does, and at 1 it always has. `heads` counts the words of the
    phrases that have it.

    >>> verbs = Counter(devour=10, sleep=10)
    >>> selection(Counter(devour=10), verbs), selection(Counter(devour=5, sleep=5), verbs)
    (1.0, 0.0)
    """
    recurring = {word: count for word, count in heads.items() if all_heads[word] > 1}
    by_chance = heads.total() / all_heads.total()
    if not recurring or by_chance == 1:
        return 0.0
    again = sum(count * (count - 1) / (all_heads[word] - 1) for word, count in recurring.items())
    return max(0.0, (again / sum(recurring.values()) - by_chance) / (1 - by_chance))


def complements(frames: list[Frame]) -> list[str]:
    """List what completes the heads of one category, if nearly each has just one phrase beside it.

    The complement of a preposition may be an NP, a clause or another PP. None of those is
    obligatory, but each stands alone where it does stand. If one function marks them all, nothing
    is listed, since that says more than their categories.
    """
    uses: Counter[str] = Counter()
    only: list[Label] = []
    for frame in frames:
        phrases = [dependent.label for dependent in frame.dependents if not dependent.is_word]
        uses.update(label.category for label in phrases)
        if len(phrases) == 1:
            only += phrases
    functions = Counter(function for label in only for function in label.functions)
    is_marked = max(functions.values(), default=0) >= _MOSTLY * len(only)
    if is_marked or len(only) < _NEARLY_ALWAYS * (len(frames) + 1):
        return []
    alone = Counter(label.category for label in only).most_common()
    return [category for category, count in alone if count >= _MOSTLY * (uses[category] + 1)]


def kinds_of_words(frames: dict[str, list[Frame]]) -> set[Kind]:
    """Find the kinds that are nearly always one word, as articles and particles are."""
    uses: Counter[Kind] = Counter()
    as_word: Counter[Kind] = Counter()
    dependents = Counter(
        d for group in frames.values() for frame in group for d in frame.dependents
    )
    for dependent, count in dependents.items():
        counts = dict.fromkeys(Kind.all_of(dependent.label), count)
        uses.update(counts)
        if dependent.is_short:
            as_word.update(counts)
    return {kind for kind, count in as_word.items() if count >= _NEARLY_ALWAYS * uses[kind]}
