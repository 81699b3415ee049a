"""Give the tree writers what they need from a rule file: heads, and trees that do not cross."""

from ..annotate import Analysis, Annotation, Annotator
from ..annotate.analysis import Daughter
from ..annotate.crossing import Moves, make_continuous
from ..annotate.transparency import dissolve_transparent
from ..formats.target import Dependent
from ..trees.label import Label
from ..trees.node import Node, Sentence


class RuleHeads:
    """The `formats.target.HeadSource` that follows an annotator's rules."""

    def __init__(self, annotator: Annotator) -> None:
        self.annotator = annotator
        self.name, self.tags = annotator.rules.name, annotator.rules.tags

    def uncross(self, sentence: Sentence) -> bool:
        return bool(make_continuous(sentence, self.annotator))

    def dependencies(
        self, sentence: Sentence, nodes: list[Node]
    ) -> tuple[dict[Node, int], list[Dependent]]:
        """Added nodes count as phrases here, so the article in a flat PP depends on its noun."""
        annotation = annotated_as_it_is(sentence, nodes, self.annotator)
        dependents = [
            Dependent(arc.word, arc.head, _label_in_treebank(arc.daughter), arc.daughter.status)
            for arc in annotation.dependencies()
        ]
        return annotation.head_words() if sentence.secondary else {}, dependents


def annotated_as_it_is(sentence: Sentence, nodes: list[Node], annotator: Annotator) -> Annotation:
    """Annotate a normalised tree without uncrossing it. Its transparent phrases are dissolved."""
    has_changed = dissolve_transparent(sentence, annotator, Moves())
    return annotator(sentence, None if has_changed else nodes)


def _label_in_treebank(daughter: Daughter) -> Label:
    """Find the label of a child, or if the rules have added it, that of the child that heads it."""
    while isinstance(daughter.node, Analysis):
        daughter = daughter.node.daughters[daughter.node.head]
    return daughter.sign.label
