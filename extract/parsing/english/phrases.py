"""Give a phrase of MASC the shape that it would have in the Wall Street Journal."""

from dataclasses import dataclass, field

from ...trees.brackets import preorder, write_brackets
from ...trees.label import Label

_MODIFIERS = frozenset({"PP", "SBAR", "VP"})
_COMPLEMENTS = frozenset({"PP", "S", "SBAR"})
_NP, _PP = Label.of("NP"), Label.of("PP")


@dataclass
class Branch:
    """A node that holds its own word, so that words can be joined and left out."""

    label: Label
    children: list["Branch"] = field(default_factory=list)
    word: str = ""

    @property
    def category(self) -> str:
        return self.label.category

    def words(self) -> list["Branch"]:
        return [node for node in preorder(self) if node.word and not node.label.empty]

    def text(self) -> str:
        return write_brackets(self, lambda node: f"{node.label} {node.word}".strip())


def reshaped(parent: str, children: list[Branch]) -> list[Branch]:
    """Give the new children of a phrase of this category. Those below it are already reshaped."""
    children = _with_hyphens_joined(parent, children)
    if parent == "NP":
        children = _with_partitive(children)
    if len(children) == 2 and children[0].category == parent and _is_flat(*children):
        return [*children[0].children, children[1]]
    return children


def _is_flat(head: Branch, dependent: Branch) -> bool:
    """Tell whether a head phrase has no node of its own before this dependent.

    It has none in *fond of it*, *a plan to go* and *the fact that it rains*. Nor has *man of
    letters* in *a man of letters who sings*.
    """
    first_word = "".join(leaf.word for leaf in dependent.words()[:1])
    if head.category in ("ADJP", "ADVP"):
        return dependent.category in _COMPLEMENTS and first_word not in ("than", "as", "that")
    if head.category != "NP" or not head.words():
        return False
    if head.children[-1].category.startswith("NN"):
        is_clause = dependent.category == "SBAR" and dependent.children[0].category == "IN"
        return is_clause or dependent.category == "S"
    is_modified = [child.category for child in head.children] == ["NP", "PP"]
    return is_modified and dependent.category in _MODIFIERS


def _with_partitive(children: list[Branch]) -> list[Branch]:
    """Turn `(QP one of) the boys` into `(NP one) (PP of (NP the boys))`."""
    if len(children) < 2 or children[0].category != "QP":
        return children
    (*amount, last), rest = children[0].children, children[1:]
    if last.word != "of" or not amount:
        return children
    whole = rest[0] if [child.category for child in rest] == ["NP"] else Branch(_NP, rest)
    return [Branch(_NP, amount), Branch(_PP, [last, whole])]


def _with_hyphens_joined(parent: str, children: list[Branch]) -> list[Branch]:
    """Make one word of each run of words with hyphens between them."""
    joined: list[Branch] = []
    waiting = children[::-1]
    while waiting:
        child = waiting.pop()
        if (
            child.category != "HYPH"
            or not (joined and joined[-1].words())
            or not (waiting and waiting[-1].words())
        ):
            joined.append(child)
        else:
            *before, first = joined.pop().words()
            second, *after = waiting.pop().words()
            tag = _tag_of_compound(first.category, second.category, parent, bool(after or waiting))
            joined += [*before, Branch(Label.of(tag), word=f"{first.word}-{second.word}")]
            waiting += after[::-1]
    # Before a noun, a single adjective has no phrase of its own.
    if parent in ("NP", "NML"):
        for position, child in enumerate(joined[:-1]):
            leaves = child.words()
            if len(leaves) == 1 and "-" in leaves[0].word and joined[position + 1].word.isalpha():
                joined[position] = leaves[0]
    return joined


def _tag_of_compound(first: str, second: str, parent: str, is_followed: bool) -> str:
    """Tag a hyphenated word by the tags of its two parts, and by where it stands."""
    if first == second == "CD" or (first == "NNP" and second.startswith("NNP")):
        return second
    if parent == "NP" and not is_followed:
        return second if second.startswith("NN") else "NN"
    if parent == "VP":
        return second if second.startswith("VB") else first
    return "RB" if parent == "ADVP" else "JJ"
