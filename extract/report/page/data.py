"""The data that the page's scripts draw, cut down to a fixed size.

A table's rows are JSON arrays, which are shorter than objects. report.js names their cells.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from ...families import FamilyRow, VerbLexicon
from ...runtime.recursion import deep_recursion
from ...show.browser import NodeTable
from ...store.example import Example
from ...store.stats import Stats
from ...store.tables import ranked
from ...tag import MarkedNode, Template
from ..rows import PredictionRow, SupertagRow
from ..tally import Tally
from .suspects import Suspect, suspects

#: The bytes of JSON for each part. With the plots and the page itself, they stay under 5 MB.
BUDGET = {
    "supertags": 1_700_000,
    "anchors": 1_300_000,
    "families": 70_000,
    "members": 70_000,
    "lemmas": 200_000,
    "forms": 150_000,
    "predictions": 850_000,
    "suspects": 100_000,
    "rules": 50_000,
    "fallbacks": 50_000,
    "problems": 200_000,
}
#: A row with more bytes is left out, so that one giant does not crowd out the others.
LARGEST_ROW = 8_000
LONGEST_TREE = 4_000  #: A tree whose notation has more characters is not even drawn.
LONGEST_WORD = 60
LONGEST_TEXT = 300
VERIFIERS = 3  #: So many supertags are shown for each tree of a prediction.
GROWTH_STEPS = 200  #: The growth curves consist of so many straight lines.

Cells = Sequence[object]


class _PageTable(NamedTuple):
    """The rows of a table, which are made only for as long as they fit."""

    rows: Iterable[Cells]
    total: int


@deep_recursion
def page_data(
    stats: Stats,
    tally: Tally,
    supertags: Sequence[SupertagRow],
    predictions: Sequence[PredictionRow],
    verbs: VerbLexicon,
    problems: Iterable[Mapping[str, str]],
) -> str:
    """Write all the page's data, as JSON that can stand in a script element."""
    nodes = NodeTable()
    drawn = [row for row in supertags if len(row.template.text) <= LONGEST_TREE]
    drawn_predictions = [row for row in predictions if len(row.text) <= LONGEST_TREE]
    doubts = suspects(drawn, tally.entries)
    fallbacks = _fallbacks(stats)
    tables = {
        "supertags": _PageTable((_supertag(row, nodes) for row in drawn), len(supertags)),
        "families": _PageTable(map(_family, verbs.families), len(verbs.families)),
        "predictions": _PageTable(
            (_prediction(row, nodes) for row in drawn_predictions), len(predictions)
        ),
        "suspects": _PageTable((_suspect(doubt, nodes) for doubt in doubts), len(doubts)),
        "rules": _PageTable(ranked(stats.rule_uses), len(stats.rule_uses)),
        "fallbacks": _PageTable(fallbacks, len(fallbacks)),
        "problems": _PageTable(
            ([clip(cell) for cell in row.values()] for row in problems),
            stats.rejected + stats.skipped + stats.repaired + stats.notes,
        ),
    }
    kept = {name: _fitting(table.rows, BUDGET[name]) for name, table in tables.items()}
    parts = {
        name: f'{{"total":{table.total},"rows":[{",".join(kept[name].values())}]}}'
        for name, table in tables.items()
    }
    parts["nodes"] = _json(nodes.nodes)
    shown = [drawn[index] for index in kept["supertags"]]
    parts["anchors"] = _lists([_words(row.anchors) for row in shown], BUDGET["anchors"])
    parts |= _family_lists([verbs.families[index] for index in kept["families"]], verbs, shown)
    parts["plots"] = _json(_plots(stats, supertags, predictions))
    return "{" + ",\n".join(f'"{name}":{text}' for name, text in parts.items()) + "}"


def clip(text: str, length: int = LONGEST_TEXT) -> str:
    """Shorten a text that is too long for the page."""
    return text if len(text) <= length else text[:length] + "…"


def _json(value: object) -> str:
    # Without a `<`, nothing can end the script element or open a comment in it.
    return msgspec.json.encode(value).decode().replace("<", r"\u003c")


def _size(text: str) -> int:
    """Count the bytes of a JSON value, with the comma that follows it."""
    return len(text.encode()) + 1


def _fitting(rows: Iterable[Cells], budget: int) -> dict[int, str]:
    """Write as many of the first rows as the budget allows, and give each one's JSON by index."""
    kept = {}
    for index, text in enumerate(map(_json, rows)):
        size = _size(text)
        if size > LARGEST_ROW:
            continue
        if size > budget:
            break
        kept[index] = text
        budget -= size
    return kept


def _lists(lists: Sequence[Sequence[Cells]], budget: int) -> str:
    """Write a list for each row of a table. If they do not all fit, the longest lose their ends."""
    limit = max(map(len, lists), default=0)
    while True:
        text = _json([entries[:limit] for entries in lists])
        if _size(text) <= budget or not limit:
            return text
        limit //= 2


def _words(counts: Counter[str]) -> list[tuple[str, int]]:
    """List words with their counts, the commonest first."""
    words = ranked(counts)
    if max(map(len, counts), default=0) > LONGEST_WORD:
        return [(clip(word, LONGEST_WORD), count) for word, count in words]
    return words


def _family(row: FamilyRow) -> Cells:
    example = clip(_encodable(row.example))
    return [clip(row.name), row.uses, len(row.supertags), len(row.lemmas), example]


def _family_lists(
    families: Sequence[FamilyRow], verbs: VerbLexicon, supertags: Sequence[SupertagRow]
) -> dict[str, str]:
    """Write each family's members, lemmas and forms. A member is an index into `supertags`."""
    indices = {row.template.text: index for index, row in enumerate(supertags)}
    members = [
        [(indices[text], count) for text, count in ranked(row.supertags) if text in indices]
        for row in families
    ]
    forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for lemma in verbs.lemmas:
        forms[lemma.family].update(lemma.forms)
    return {
        "members": _lists(members, BUDGET["members"]),
        "lemmas": _lists([_words(row.lemmas) for row in families], BUDGET["lemmas"]),
        "forms": _lists([_words(forms[row.name]) for row in families], BUDGET["forms"]),
    }


def _encodable(text: str) -> str:
    """Escape the bytes that are no UTF-8, which a sentence's id may have from its file's name."""
    return text.encode(errors="backslashreplace").decode()


def _example(example: Example) -> Cells:
    sentence, before = _encodable(example.sentence), example.before
    if len(before) > LONGEST_TEXT:
        before = "…" + before[-LONGEST_TEXT:]
    return [clip(sentence), before, clip(example.word, LONGEST_WORD), clip(example.after)]


def _supertag(row: SupertagRow, nodes: NodeTable) -> Cells:
    tree, example = row.template, _example(row.example)
    drawing = nodes.elementary(tree)
    return [tree.id, tree.text, tree.kind, row.uses, len(row.anchors), example, drawing]


def _prediction(row: PredictionRow, nodes: NodeTable) -> Cells:
    if len(row.verifiers) == 1:
        drawing = nodes.elementary(Template.parse(row.text))
    else:
        drawing = nodes.marked(MarkedNode.parse(row.text))
    verifiers = [(len(supertags), ranked(supertags)[:VERIFIERS]) for supertags in row.verifiers]
    return [row.id, row.text, row.kind, row.uses, verifiers, _example(row.example), drawing]


def _suspect(suspect: Suspect, nodes: NodeTable) -> Cells:
    rare, neighbour = suspect.rare, suspect.neighbour
    return [
        (rare.template.text, rare.uses, rare.template.tag, suspect.as_tagged),
        (neighbour.template.text, neighbour.uses, neighbour.template.tag, suspect.as_neighbour),
        _example(rare.example),
        [nodes.elementary(rare.template), nodes.elementary(neighbour.template)],
    ]


class _Fallback(NamedTuple):
    label: str
    missing_rule: str
    nodes: int


def _fallbacks(stats: Stats) -> list[_Fallback]:
    """List the labels for which a rule was missing, the most frequent first."""
    rows = [_Fallback(label, "head", count) for label, count in stats.head_fallbacks.items()]
    for label, count in stats.dependent_fallbacks.items():
        rows.append(_Fallback(label, "dependent", count))
    return sorted(rows, key=lambda row: -row.nodes)


def _plots(
    stats: Stats, supertags: Sequence[SupertagRow], predictions: Sequence[PredictionRow]
) -> dict[str, object]:
    """Gather the points of the plots, under the names that figures.js knows."""
    sizes = sorted({stats.words * step // GROWTH_STEPS for step in range(GROWTH_STEPS + 1)})

    def growth(rows: Iterable[SupertagRow | PredictionRow]) -> list[tuple[int, int]]:
        """For each size, count the trees that first occur within so many words."""
        offsets = sorted(row.example.offset for row in rows)
        return [(size, bisect_left(offsets, size)) for size in sizes]

    return {
        "words": stats.words,
        # The spectrum pairs each frequency with the number of supertags that have it.
        "spectrum": list(Counter(row.uses for row in supertags).items()),
        "supertagGrowth": growth(supertags),
        "predictionGrowth": growth(row for row in predictions if len(row.verifiers) == 1),
        "coverage": stats.tenth_coverage_by_cutoff,
        "atOnce": stats.predicted_at_once,
        "pending": stats.predictions_pending,
        "distance": stats.words_between_prediction_and_verification,
    }
