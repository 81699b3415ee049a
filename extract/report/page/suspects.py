"""Rare supertags whose anchor probably has the wrong tag."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..rows import SupertagRow

RARE = 3  #: A suspect has at most so many uses.
FREQUENT = 10  #: The supertag that was probably meant has at least so many.
ODDS = 20  #: Its tag heads the phrase at least so many times as often as the suspect's.


class Suspect(NamedTuple):
    """A rare supertag, with the frequent one that was probably meant."""

    rare: SupertagRow
    neighbour: SupertagRow  #: It is the same tree with another tag.
    as_tagged: int  #: How often the word of the rare supertag's example has that supertag's tag.
    as_neighbour: int  #: How often the word has the neighbour's tag.


def suspects(supertags: Sequence[SupertagRow]) -> list[Suspect]:
    """Find the supertags whose phrase and word both speak for another tag, the clearest first."""
    pairs = _doubted_by_phrase(supertags)
    words = {rare.example.word for rare, _ in pairs}
    tagged: Counter[tuple[str, str]] = Counter()
    for row in supertags:
        for word in words & row.anchors.keys():
            tagged[word, row.template.tag] += row.anchors[word]

    found: dict[str, Suspect] = {}
    for rare, neighbour in pairs:
        text, word = rare.template.text, rare.example.word
        own, other = tagged[word, rare.template.tag], tagged[word, neighbour.template.tag]
        if other >= own and (text not in found or other > found[text].as_neighbour):
            found[text] = Suspect(rare, neighbour, own, other)
    return sorted(found.values(), key=lambda suspect: suspect.as_tagged / suspect.as_neighbour)


def _doubted_by_phrase(supertags: Sequence[SupertagRow]) -> list[tuple[SupertagRow, SupertagRow]]:
    """Pair each rare supertag with the frequent ones whose tag is far more usual in its phrase."""
    phrasal = {row.template.text: row for row in supertags if len(row.template.spine) > 1}
    heads: Counter[tuple[str, str]] = Counter()
    frequent: defaultdict[str, list[SupertagRow]] = defaultdict(list)
    for row in phrasal.values():
        heads[_tag_and_phrase(row)] += row.uses
        if row.uses >= FREQUENT:
            frequent[row.template.without_tag].append(row)
    # Of the counts of one phrase, the highest comes last and so stays.
    highest = {phrase: count for (_, phrase), count in reversed(heads.most_common())}
    pairs = []
    for rare in phrasal.values():
        tag, phrase = _tag_and_phrase(rare)
        needed = ODDS * heads[tag, phrase]
        # Most supertags have a usual tag, and then it is not worth looking for their neighbours.
        if rare.uses <= RARE and highest[phrase] >= needed:
            neighbours = frequent.get(rare.template.without_tag, ())
            pairs += [(rare, row) for row in neighbours if heads[_tag_and_phrase(row)] >= needed]
    return pairs


def _tag_and_phrase(row: SupertagRow) -> tuple[str, str]:
    """Give the anchor's tag, and the category of the phrase just above it."""
    return row.template.tag, row.template.spine[1].label.category
