"""A toy scorer, which shares nothing with the count model, and its derivations by brute force."""

import random
from functools import cache
from math import log
from types import SimpleNamespace

from incremental_parsers import TINY

from treegraft.parsing.incremental.beam import DECAY, Beam
from treegraft.parsing.incremental.choices import (
    AHEAD,
    BEHIND,
    SISTER,
    START,
    STUB,
    UP,
    choices,
    events,
)
from treegraft.pltag import apply
from treegraft.tag import TreeKind

WITH_THE_DOGS = "(PP (IN with) (NP (DT the) (NNS dogs)))"
TREES = [
    *TINY,
    "(S (ADVP (RB often)) (, ,) (NP (NNS dogs))"
    f" (VP (VBD saw) (NP (NP (DT the) (NNS cats)) {WITH_THE_DOGS})) (. .))",
]
UNBOUNDED = Beam(10**9, 0)
MOST_PREDICTIONS = 2  #: With more, there would be too many derivations to list.


@cache
def arbitrary(*features):
    """Give a number that stands for a probability, and is the same for the same features."""
    return random.Random(repr(features)).uniform(0.05, 0.9)


def site_name(choice, at):
    """Name a site by all that decides which trees fit there."""
    if not at:
        return (choice,)
    if choice is STUB:
        return choice, at.ahead[0].tree.template
    if choice is UP and at.is_at_end:
        return choice, at.node.tree.template.kind, at.node.tree.template.category
    if choice is BEHIND:
        return choice, at.behind[0].category
    return choice, at.node.category if choice is SISTER else at.ahead[0].category


def open_node(node):
    tree, foot = node.tree, node.tree.foot
    is_foot_open = foot and foot.children is None
    return node.part, tree.template, tree.word, open_node(foot) if is_foot_open else None


class ToyScorer:
    """Knows the steps of a few derivations, and gives them arbitrary probabilities.

    It plays all three parts: the scorer of the model, of a sentence and of a word. Like a network,
    it scores a whole batch of fringes before it answers.
    """

    ceiling = 1.0

    def __init__(self, derivations, predictions_at_once=1):
        self.predictions_at_once, self.batches = predictions_at_once, []
        self.steps, self.tag_of = {}, {}
        for derivation in derivations:
            self.tag_of.update(zip(derivation.words, derivation.tags, strict=True))
            for choice, at, _, step in events(derivation):
                known = self.steps.setdefault(site_name(choice, at), [])
                if step and step not in known:
                    known.append(step)
        self.all_tags = tuple(sorted(set(self.tag_of.values())))

    def passing(self, choice, at):
        name = site_name(choice, at)
        can_pass = choice in (BEHIND, SISTER, AHEAD) or name[:2] == (UP, TreeKind.INITIAL)
        return arbitrary(name, at.node.category) if can_pass else 0.0

    def steps_at(self, choice, at, word):
        """Yield each step that serves the word, with its own probability and that of the word."""
        name = site_name(choice, at)
        steps = self.steps.get(name, [])
        for step in steps:
            probability = (1 - self.passing(choice, at)) * arbitrary(name, step) / len(steps)
            if step.template.is_prediction:
                yield step, probability, 1.0
            elif step.template.tag == self.tag_of[word]:
                yield step, probability, arbitrary(name, step, word)

    def spelled(self, tag):
        return tag.lower()

    def sentence(self, words):
        self.tokens = words
        return self

    def likely_tags(self, position):
        return (self.tag_of[self.tokens[position]],)

    def further_tags(self, position, probability):
        return []

    def spelling_cost(self, position):
        return 0.0

    def passing_at_end(self, fringes):
        return [[self.passing(*site) for site in fringe] for fringe in fringes]

    def word(self, position, tags, width):
        self.current_word = self.tokens[position]
        self.batches.append([])
        return self

    def score(self, fringes, analyses):
        self.batches[-1].append(len(fringes))
        return [
            [(*site, SimpleNamespace(passing=self.passing(*site))) for site in fringe]
            for fringe in fringes
        ]

    def offers(self, choice, at, scores, reach, floor):
        offers = [
            (reach * of_step * of_word, step, of_step, of_word)
            for step, of_step, of_word in self.steps_at(choice, at, self.current_word)
        ]
        return sorted(offers, key=lambda offer: -offer[0])

    def merge_key(self, prefix):
        """It sees the open nodes, and nothing of what has ended in them."""
        points = []
        while prefix:
            points.append((open_node(prefix.node), tuple(map(open_node, prefix.ahead))))
            prefix = prefix.outside
        return tuple(points)


def every_derivation(toy, words):
    """Yield after each word all derivations, without any pruning or merging."""

    def extend(old, origin, position, predictions):
        reach = old.probability
        for choice, at in choices(old.prefix, old.step) if old.prefix else [(START, None)]:
            if choice is STUB and at.ahead[0].tree.word == position:
                return
            for step, of_step, of_word in toy.steps_at(choice, at, words[position]):
                number, cost = 100 * position + predictions, 0
                if step.template.is_prediction and predictions == MOST_PREDICTIONS:
                    continue
                if choice is STUB:
                    tree = at.ahead[0].tree
                    cost = -(1 - DECAY ** (position - tree.word)) * log(old.made[tree.number])
                new = SimpleNamespace(
                    probability=reach * of_step * of_word,
                    prefix=apply(step, at, position, number),
                    step=step,
                    made=old.made | {number: of_step},
                    cost=cost,
                    of_word=of_word,
                    origin=origin,
                )
                if step.template.is_prediction:
                    yield from extend(new, origin, position, predictions + 1)
                else:
                    yield new
            reach *= toy.passing(choice, at)

    found = [SimpleNamespace(probability=1.0, prefix=None, made={})]
    for position in range(len(words)):
        found = [new for old in found for new in extend(old, old.prefix, position, 0)]
        yield found
