"""The evidence for arguments, once the heads are known.

An argument does not repeat. It is also either obligatory, as an English subject is, or selected by
the head's word, as an object is, or at least frequent in clauses, as a subject that may be dropped
is. A modifier goes with any head, and as often as one likes.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from ..annotate import Annotator, Status
from ..trees.label import WRAPPERS, Label
from ..trees.node import Node
from ..trees.spelling import has_letter_or_digit
from .sample import Trees, commonest_groups
from .thresholds import MOSTLY, NEARLY_ALWAYS, share


class Dependent(NamedTuple):
    """A child that is not the head, nor punctuation, nor a part of a coordination."""

    label: Label
    is_word: bool
    is_short: bool  #: Whether it is a word, or a phrase of just one besides any marks.

    @staticmethod
    def of(node: Node, words: Mapping[Node, str]) -> "Dependent":
        """Look through marks, since a dependency treebank may hang a comma on any word."""
        lowest = node
        while len(below := [n for n in lowest.children if not _is_mark(n, words)]) == 1:
            (lowest,) = below
        return Dependent(node.label, is_word=not node.children, is_short=not lowest.children)


def _is_mark(node: Node, words: Mapping[Node, str]) -> bool:
    return not node.children and not has_letter_or_digit(words[node])


class Frame(NamedTuple):
    """The head word of a phrase, and its dependents with the unspoken ones among them."""

    word: str  #: This is the lemma, or the form where the treebank has no lemmas.
    dependents: list[Dependent]
    heads_sentence: bool  #: Whether that word is the head of its whole sentence.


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
    at_the_top: float  #: Of those that have it, this share have the head word of their sentence.

    @staticmethod
    def pooled(parts: Sequence["Behaviour"]) -> "Behaviour":
        """Take the mean over several categories, in which each counts by its `phrases`."""
        total = sum(part.phrases for part in parts)
        return Behaviour(
            phrases=total,
            presence=sum(part.presence * part.phrases for part in parts) / total,
            repetition=sum(part.repetition * part.phrases for part in parts) / total,
            selection=sum(part.selection * part.phrases for part in parts) / total,
            at_the_top=sum(part.at_the_top * part.phrases for part in parts) / total,
        )


def frames_by_category(trees: Trees, annotator: Annotator) -> dict[str, list[Frame]]:
    """Collect the frames. A phrase that repeats its head's category only adds modifiers to it."""
    frames = defaultdict(list)
    for sentence in trees.sentences:
        annotation = annotator(sentence)
        head_words = annotation.head_words()
        for node, analysis in annotation.analyses().items():
            category, head = node.label.category, node.children[analysis.head_child]
            if category in WRAPPERS or (head.children and head.label.category == category):
                continue
            modifiers = (d for d in analysis.daughters if d.status is Status.MODIFIER)
            children = [node.children[daughter.head_child] for daughter in modifiers]
            if sentence.conllu:  # Its rules have no punctuation, which is a relation there.
                children = [child for child in children if not _is_mark(child, trees.words)]
            dependents = [Dependent.of(child, trees.words) for child in children]
            unspoken = trees.unspoken.get(node, ())
            dependents += [Dependent(label, is_word=False, is_short=False) for label in unspoken]
            position = head_words[node]
            lemma = sentence.lemmas[position] if sentence.lemmas else ""
            word = lemma or sentence.words[position].lower()
            frames[category].append(Frame(word, dependents, position == head_words[sentence.tree]))
    return commonest_groups(frames)


def behaviours(frames: list[Frame]) -> Iterator[tuple[Kind, Behaviour]]:
    """Describe each kind of dependent in the frames of one category."""
    all_heads = Counter(frame.word for frame in frames)
    heads: defaultdict[Kind, Counter[str]] = defaultdict(Counter)
    repeated: Counter[Kind] = Counter()
    at_the_top: Counter[Kind] = Counter()
    for frame in frames:
        kinds = [kind for dependent in frame.dependents for kind in Kind.all_of(dependent.label)]
        for kind in dict.fromkeys(kinds):
            heads[kind][frame.word] += 1
            if kinds.count(kind) > 1:
                repeated[kind] += 1
            if frame.heads_sentence:
                at_the_top[kind] += 1
    for kind, own in heads.items():
        phrases = own.total()
        presence, repetition = share(phrases, len(frames)), repeated[kind] / phrases
        selected = selection(own, all_heads)
        yield kind, Behaviour(phrases, presence, repetition, selected, at_the_top[kind] / phrases)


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


def clause_categories(frames: dict[str, list[Frame]]) -> list[str]:
    """List the category that most often has the head word of a sentence, and any close behind."""
    counts = {name: sum(frame.heads_sentence for frame in group) for name, group in frames.items()}
    most = max(counts.values(), default=0)
    return [category for category, count in counts.items() if count > MOSTLY * most]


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
    is_marked = max(functions.values(), default=0) >= MOSTLY * len(only)
    if is_marked or share(len(only), len(frames)) < NEARLY_ALWAYS:
        return []
    alone = Counter(label.category for label in only).most_common()
    return [category for category, count in alone if share(count, uses[category]) >= MOSTLY]


def short_kinds(frames: dict[str, list[Frame]]) -> set[Kind]:
    """Find the kinds that are nearly always one word, as articles and particles are."""
    lengths: defaultdict[Kind, Counter[bool]] = defaultdict(Counter)
    for frame in chain.from_iterable(frames.values()):
        for dependent in frame.dependents:
            for kind in Kind.all_of(dependent.label):
                lengths[kind][dependent.is_short] += 1
    return {kind for kind, short in lengths.items() if short[True] >= NEARLY_ALWAYS * short.total()}
