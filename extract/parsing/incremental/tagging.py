"""Smoothing over tags: what P(token | tag) backs off to.

A *token* is what the model sees of a word: the word if it is known, and else its class. A token has
a *claim* on every tag. That is 1 on each tag that it had in training, plus what it borrows from
groups of similar tokens. Its claims add to its probability under each tag, and say which tags the
search tries first. So a word that was only seen as a verb is likelier to turn up as a noun than as
a comma, but neither is impossible.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from .word_classes import is_word_class, shape_and_ending

# These three make the words of the dev splits likeliest, in English, French and German together.
FROM_TAG = 2.0  #: A word borrows this many times the new tags that words with its tags took.
FROM_SHAPE = 4.0  #: A class borrows this much from the unknown words of its shape.
FROM_ALL = 0.06  #: Every token borrows this much from all words.
#: The share of a tag's distribution that goes by the claims; the rest is P(token). More would make
#: the dev words likelier, but the French and German parses worse.
BY_CLAIMS = 0.1
LIKELY = 0.01  #: This claim, for each use of a token, makes a new tag likely.

TagCounts = Mapping[str, Mapping[str, int]]  #: How often each token had each tag.
Claims = Mapping[str, float]  #: The claim on each tag.


class _Group(NamedTuple):
    """Tokens that lend their tags: the words of one tag, the classes of one shape, or all."""

    tag: str = ""
    shape: str = ""


_ALL = _Group()


class TagClaims:
    """A distribution over the tokens for each tag. It needs only counts that every model holds."""

    def __init__(self, counts: TagCounts, prior: Mapping[str, float], by_claims: float) -> None:
        """The `prior` gives P(token), whatever the tag. For `by_claims`, see `BY_CLAIMS`."""
        self._counts, self._prior, self._by_claims = counts, prior, by_claims
        self._loans = _new_tags(counts) | _common_tags(counts)
        self._loan_sizes = {group: sum(loan.values()) for group, loan in self._loans.items()}
        self._tag_totals = self._sum_over_tokens()

    def given_tags(self, token: str) -> dict[str, float]:
        """Give the token's probability in the distribution of each tag."""
        worth, totals = self._worth(token, self._groups(token)), self._tag_totals
        for_any_tag = (1 - self._by_claims) * self._prior[token]
        return {
            tag: for_any_tag + self._by_claims * worth * claim / totals[tag]
            for tag, claim in self._claims(token).items()
        }

    def likely_tags(self, token: str) -> tuple[str, ...]:
        """List a token's own tags, and the new ones that it claims enough for its frequency."""
        seen = self._counts[token]
        least = LIKELY * sum(seen.values())
        return tuple(
            [tag for tag, claim in self._claims(token).items() if tag in seen or claim >= least]
        )

    def _claims(self, token: str) -> Claims:
        return self._with_loans(dict.fromkeys(self._counts[token], 1.0), self._groups(token))

    def _groups(self, token: str) -> dict[_Group, float]:
        """Find the groups that a token borrows from, each with how far it belongs to them."""
        shape, _ = shape_and_ending(token)
        if shape:
            return {_Group(shape=shape): 1.0, _ALL: 1.0}
        tags = self._counts[token]
        total = sum(tags.values())
        return {_Group(tag): count / total for tag, count in tags.items()} | {_ALL: 1.0}

    def _with_loans(self, own: Claims, groups: Mapping[_Group, float]) -> dict[str, float]:
        """Add to some claims the given share of what each group lends."""
        claims = defaultdict(float, own)
        for group, share in groups.items():
            for tag, lent in self._loans[group].items():
                claims[tag] += share * lent
        return claims

    def _worth(self, token: str, groups: Mapping[_Group, float]) -> float:
        """Find the probability that a token gives to a tag for a claim of 1."""
        borrowed = sum([share * self._loan_sizes[group] for group, share in groups.items()])
        return self._prior[token] / (len(self._counts[token]) + borrowed)

    def _sum_over_tokens(self) -> dict[str, float]:
        """Add up what all tokens give to each tag. For speed, a group's members borrow at once."""
        totals: defaultdict[str, float] = defaultdict(float)
        members: defaultdict[_Group, float] = defaultdict(float)
        for token, tags in self._counts.items():
            groups = self._groups(token)
            worth = self._worth(token, groups)
            for tag in tags:
                totals[tag] += worth
            for group, share in groups.items():
                members[group] += worth * share
        return self._with_loans(totals, members)


def _new_tags(counts: TagCounts) -> dict[_Group, Claims]:
    """Find for each tag the other tags that one of its words can be expected to take newly.

    This is Good and Turing's estimate: a tag that a word had just once would have been new to the
    word, had that use been left out.
    """
    words: defaultdict[str, float] = defaultdict(float)
    taken: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for token, tags in counts.items():
        if is_word_class(token):
            continue
        total = sum(tags.values())
        for tag, count in tags.items():
            words[tag] += count / total
            for other, uses in tags.items():
                if uses == 1 and other != tag:
                    taken[tag][other] += count / (total - 1)
    # One more word is counted, so that a tag with very few words lends cautiously.
    return {
        _Group(tag): {other: FROM_TAG * n / (size + 1) for other, n in taken[tag].items()}
        for tag, size in words.items()
    }


def _common_tags(counts: TagCounts) -> dict[_Group, Claims]:
    """Lend the tags of all words, and of the unknown words of each shape, by their frequency."""
    pooled: defaultdict[_Group, Counter[str]] = defaultdict(Counter)
    for token, tags in counts.items():
        pooled[_ALL].update(tags)
        shape, _ = shape_and_ending(token)
        if shape:
            pooled[_Group(shape=shape)].update(tags)
    loans: dict[_Group, Claims] = {}
    for group, frequencies in pooled.items():
        size, total = FROM_ALL if group == _ALL else FROM_SHAPE, frequencies.total()
        loans[group] = {tag: size * count / total for tag, count in frequencies.items()}
    return loans
