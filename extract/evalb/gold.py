"""Gold dependencies for the sentences of a treebank, to learn head rules from and to score them."""

from collections.abc import Sequence
from pathlib import Path

from ..errors import FormatError, Problem, TreegraftError
from ..formats import Corpus, ReadOptions
from ..formats.conllu.table import table_or_problem
from ..trees.node import Node, Sentence
from .alignment import plain_words


class GoldDependencies:
    """The heads in a CoNLL-U file or folder.

    A sentence is looked up by its words, so the file may have more sentences than the treebank, or
    fewer, in any order.
    """

    def __init__(self, path: str | Path, encoding: str | None = None) -> None:
        self.path = str(path)
        self._heads: dict[tuple[str, ...], list[int]] = {}
        for record in Corpus([path], ReadOptions(encoding)).records():
            if isinstance(record, Problem):
                continue
            if record.source.format != "conllu":
                raise TreegraftError(
                    "has phrases; dependencies must be CoNLL-U", record.source.path
                )
            if isinstance(table := table_or_problem(record), Problem):
                raise FormatError(table.why, table.file, table.line)
            self._heads.setdefault(plain_words(table.columns["FORM"]), table.heads)

    def heads_of(self, sentence: Sentence) -> list[int] | None:
        """List the position of each word's head; a root has -1. An unknown sentence gives None."""
        return self._heads.get(plain_words(sentence.words))


def head_children(nodes: list[Node], heads: Sequence[int]) -> dict[Node, Node]:
    """Find the child that heads each phrase: the only one with an arc that leaves the phrase.

    `nodes` are those of a normalised tree. A phrase with several such children is left out.

    >>> tree = sentence_of("(S (NP (DT The) (NN rain)) (VBZ stops))").tree
    >>> head_children(tree.nodes(), [1, 2, -1])
    {<Node NP at 0>: <Node NN at 1>, <Node S at 0>: <Node VBZ at 2>}
    """
    words: dict[Node, set[int]] = {}
    outside: dict[Node, set[int]] = {}  # The heads of a node's words that are not among them.
    found = {}
    for node in reversed(nodes):
        if not node.children:
            words[node], outside[node] = {node.start}, {heads[node.start]}
            continue
        inside = words[node] = set().union(*map(words.pop, node.children))
        leaving = [child for child in node.children if not outside[child] <= inside]
        outside[node] = set().union(*map(outside.pop, node.children)) - inside
        if len(leaving) == 1:
            found[node] = leaving[0]
    return found
