"""Write CoNLL-U: a tree that came from there as it was, any other by the head rules."""

from collections.abc import Sequence

from ...runtime.caches import Memo
from ...trees.node import Node, Sentence
from ...trees.normalising import count_empty_elements, normalise
from ..document import Document, SentenceText
from ..target import (
    SECONDARY_EDGES_LOST,
    Holds,
    Target,
    Writing,
    features_of,
    single_spaced,
    without_spaces,
)
from .projection import Arc, arcs_of
from .remainder import Remainder
from .table import COLUMNS, NO_HEAD, NONE, SENT_ID, UNIVERSAL_TAGS, id_in

_ROOT = "root"
_UNSPECIFIED = "dep"  #: This is UD's relation for an arc of which nothing more is known.

_Columns = dict[str, Sequence[str]]


def _body(sentence: Sentence, writing: Writing) -> str:
    if empty := count_empty_elements(sentence.tree.nodes()):
        writing.losses["empty elements left out"] += empty
    nodes = normalise(sentence)
    lines = _as_it_was(sentence, nodes) if sentence.conllu else _by_rules(sentence, nodes, writing)
    return "\n".join(lines)


def _as_it_was(sentence: Sentence, nodes: list[Node]) -> list[str]:
    """Write the lines of a tree that was projected from arcs."""
    remainder = Remainder.parse(sentence.conllu, len(sentence.words))
    arcs = arcs_of(sentence, nodes)
    lemmas, morphology = features_of(sentence)
    columns: _Columns = {
        "FORM": sentence.words,
        "LEMMA": lemmas,
        "UPOS": sentence.tags(),
        "FEATS": morphology,
        "DEPREL": [arc.relation for arc in arcs],
        **remainder.columns,
    }
    rows = _rows(columns, arcs)
    for words_before, row in reversed(remainder.other_rows):
        rows.insert(words_before, row)
    return remainder.comments + rows


def _by_rules(sentence: Sentence, nodes: list[Node], writing: Writing) -> list[str]:
    """Write the lines of a tree of phrases. A word's relation is its function, or its status."""
    assert writing.heads, "a format without phrases is given the rules"
    is_universal = writing.heads.tags >= UNIVERSAL_TAGS
    head_words, dependents = writing.heads.dependencies(sentence, nodes)
    arcs = [Arc(NO_HEAD, _ROOT)] * len(sentence.words)
    for dependent in dependents:
        function = dependent.label.function[1:] if writing.functions else ""
        relation = function or (_UNSPECIFIED if is_universal else dependent.status)
        arcs[dependent.word] = Arc(dependent.head, relation)
    words = single_spaced(sentence.words, "words", writing)
    lemmas, morphology = features_of(sentence)
    columns: _Columns = {
        "FORM": words,
        "LEMMA": single_spaced(lemmas, "lemmas", writing),
        "UPOS" if is_universal else "XPOS": without_spaces(sentence.tags(), "tags", writing),
        "FEATS": [_FEATS[features] for features in without_spaces(morphology, "features", writing)],
        "DEPREL": without_spaces([arc.relation for arc in arcs], "functions", writing),
    }
    if sentence.secondary:
        columns["DEPS"] = _enhanced(sentence, head_words, arcs, writing)
    return [f"# text = {' '.join(words)}", *_rows(columns, arcs)]


def _rows(columns: _Columns, arcs: list[Arc]) -> list[str]:
    """Write a row for each word. A column that is missing, and an empty cell, have no value."""
    numbers = {
        "ID": [str(number) for number in range(1, len(arcs) + 1)],
        "HEAD": [str(arc.head + 1) for arc in arcs],
    }
    blank = [NONE] * len(arcs)
    ordered = [numbers.get(name) or columns.get(name, blank) for name in COLUMNS]
    filled = [cells if all(cells) else [cell or NONE for cell in cells] for cells in ordered]
    return list(map("\t".join, zip(*filled, strict=True)))


def _enhanced(
    sentence: Sentence, head_words: dict[Node, int], basic: list[Arc], writing: Writing
) -> list[str]:
    """Fill the DEPS column: it adds each secondary edge as an arc between two head words."""
    graph = [{arc} for arc in basic]
    for child, parent, label in sentence.secondary:
        word, head = head_words.get(child), head_words.get(parent)
        if word is None or head is None or word == head:
            writing.losses[SECONDARY_EDGES_LOST] += 1
        else:
            graph[word].add(Arc(head, without_spaces.of[label.replace("|", "/")] or _UNSPECIFIED))
    return ["|".join(f"{arc.head + 1}:{arc.relation}" for arc in sorted(arcs)) for arcs in graph]


def _feats(morphology: str) -> str:
    """Write morphology as the FEATS column wants it, in sorted pairs of name and value.

    >>> _feats("n=s|3.Sg|g=m")
    'g=m|Morph=3.Sg|n=s'
    """
    values: dict[str, list[str]] = {}
    for feature in filter(None, morphology.split("|")):
        name, _, value = feature.partition("=")
        name, value = (name, value) if name and value else ("Morph", feature)
        values.setdefault(name, []).append(value)
    pairs = [f"{name}={','.join(values[name])}" for name in sorted(values, key=str.lower)]
    return "|".join(pairs) or NONE


class _ConlluDocument(Document):
    def add(self, entry: SentenceText, id: str) -> str:
        """Give the sentence its id, in the place of the comment that it may have for that."""
        text, comment = super().add(entry, id), f"# sent_id = {id}"
        if not SENT_ID.search(text):
            text = f"{comment}\n{text}"
        elif id_in(text) != id:
            text = SENT_ID.sub(lambda _: comment, text, count=1)
        return text + "\n"


_FEATS = Memo(_feats, limit=50_000)

TARGET = Target("conllu", Holds.EVERYTHING, _body, _ConlluDocument, has_phrases=False)
