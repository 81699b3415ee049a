"""Find the phrases that a flat treebank leaves out: the NP within a PP, and that over a pronoun."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

from ..annotate.patterns import ANY
from .arguments import Frame
from .draft import Change, DraftRule
from .head_rules import Ranking
from .heads import dependents_by_side
from .sample import Phrase, Trees, by_category
from .spelling import function_pattern_for, pattern_for
from .thresholds import MOSTLY, NEARLY_ALWAYS, share

_USUAL_FILLER = 0.6  #: This share of the phrases with a function must be of one category.
_USES_OF_A_FUNCTION_WORD = 10  #: On average, each is used more often than this.


def phrases_over_words(frames: dict[str, list[Frame]], functions: list[str]) -> Iterator[Change]:
    """Propose a node over each word that is an argument where others are phrases of one category.

    Without it, a verb needs one supertag for a subject that is an NP, and one for each pronoun.
    """
    phrases: defaultdict[str, Counter[str]] = defaultdict(Counter)  # By function, their categories.
    words: Counter[str] = Counter()
    for frame in chain.from_iterable(frames.values()):
        for dependent in frame.dependents:
            for function in dependent.label.functions:
                if dependent.is_word:
                    words[function] += 1
                else:
                    phrases[function][dependent.label.category] += 1
    usual: defaultdict[str, list[str]] = defaultdict(list)  # By category, its functions.
    for function in functions:
        for category, count in phrases[function].most_common(1):
            if words[function] and count > _USUAL_FILLER * phrases[function].total():
                usual[category].append(function)
    for category, own in usual.items():
        others = dict.fromkeys(name for function in own for name in phrases[function])
        child = f"{function_pattern_for(own)} {pattern_for(others, '!{}')}"
        keys = {"parent": ANY, "child": child, "label": pattern_for([category])}
        why = f"These functions mostly stand on {category}. So a word fills the same slot."
        rule = DraftRule("added", f"{category} over a word", why, keys)
        yield Change([rule], sum(words[function] for function in own), is_likely=True)


def phrases_beside_function_words(
    trees: Trees, phrases: list[Phrase], rankings: list[Ranking]
) -> Iterator[Change]:
    """Propose a node over the sisters of a function word, where they would make a phrase.

    They would if they mostly include a word that heads phrases of some other category.
    """
    groups = by_category(phrases)
    for outer in rankings:
        group = groups[outer.category]
        words = [child for phrase in group for child in phrase.children if not child.children]
        heads = [trees.words[word] for word in words if word.label.category in outer.usual]
        if len(set(heads)) >= len(heads) / _USES_OF_A_FUNCTION_WORD:
            continue
        sisters = Counter(w.label.category for w in words if w.label.category not in outer.usual)
        for inner in rankings:
            if (found := sum(sisters[tag] for tag in inner.usual)) >= MOSTLY * len(group):
                rules = _rules(outer, inner.category, _beside_head(group, outer))
                yield Change(rules, found, is_likely=True)
                break


def _beside_head(phrases: list[Phrase], ranking: Ranking) -> list[str]:
    """List the categories that keep to the side of the head where most dependents stand."""
    before, after = dependents_by_side(phrases, ranking.usual)
    usual_side, both = max(before, after, key=Counter.total), before + after
    return [c for c, count in usual_side.most_common() if share(count, both[c]) >= NEARLY_ALWAYS]


def _rules(outer: Ranking, inner: str, members: list[str]) -> list[DraftRule]:
    parent, label = pattern_for([outer.category]), pattern_for([inner])
    why = f"Beside the head of {outer.category} stand the words of {inner}, without that node."
    added = {"parent": parent, "child": pattern_for(members), "over": "all", "label": label}
    argument = {"parent": parent, "child": label, "nearest": 1, "status": "argument"}
    return [
        DraftRule("added", f"{inner} within {outer.category}", why, added),
        DraftRule("dependent", f"added {inner} in {outer.category}", "", argument),
    ]
