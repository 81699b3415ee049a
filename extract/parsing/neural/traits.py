"""The traits that trees share.

Most supertags are too rare to learn by themselves. So each is described by *traits* that it shares
with others, such as having an NP on its left, and its vector is the sum of theirs.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...tag import Part, PartKind, Template

#: A trait of a supertag gets one if it occurs so often.
FREQUENT_TRAIT = 3
#: These stand for two kinds of children in the names of traits.
_HEAD_CHILD, _FOOT = "<>", "*"


def trait_ids(templates: Sequence[Template], uses: Iterable[int]) -> list[list[int]]:
    """Number the traits of trees that were used so often. One too rare to learn is left out."""
    traits = [_traits(template) for template in templates]
    counts: Counter[str] = Counter()
    for names, count in zip(traits, uses, strict=True):
        counts.update(dict.fromkeys(names, count))
    ids = {name: id for id, name in enumerate(n for n in counts if counts[n] >= FREQUENT_TRAIT)}
    return [[ids[name] for name in names if name in ids] for names in traits]


def _traits(template: Template) -> list[str]:
    """Name the traits of a supertag.

    A model's weights are stored in the order in which traits first appear here, so the traits,
    their order, and which of them are equal must all stay as they are.
    """
    tag, *spine = (Template.name_of(part) for part in template.spine)
    top = Template.name_of(template.root)
    site = f"{template.kind} {template.category} {template.rank}"
    names = [
        f"whole {template}",
        f"without tag {template.without_tag}",
        f"without site {Template.text_of(template.root)}",
        f"kind {template.kind}",
        f"rank {template.rank}",
        f"site {site}",
        f"top {top}",
        f"site and top {site} {top}",
        f"tag {tag}",
        f"spine {spine}",
    ]
    for part in template.spine[1:]:
        label = Template.name_of(part)
        left, right = list(map(_child_name, part.left)), list(map(_child_name, part.right))
        children = [*left, _HEAD_CHILD, *right]
        below = Template.name_of(part.children[part.head])
        names += [f"node {label}", f"step {label} {below}", f"level {label} {children}"]
        names += [f"left {child}" for child in left]
        names += [f"right {child}" for child in right]
    return names


def _child_name(child: Part) -> str:
    return _FOOT if child.kind is PartKind.FOOT else Template.text_of(child)
