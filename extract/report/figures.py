"""Compute the figures of stats.json from the counts of an extraction."""

from collections import Counter
from collections.abc import Sequence

from ..annotate import Rules
from ..annotate.choose import unknown_tags
from ..families import AUXILIARY, NO_CLAUSE, VerbLexicon
from ..formats import Corpus
from ..semantics.placing import NO_PLACES, PLACES, RoleCounts
from ..semantics.propbank import PropBank
from ..store.manifests import OUTPUT_FORMAT, Signature
from ..store.names import output_files
from ..store.stats import (
    FamilyFigures,
    Histogram,
    InputFigures,
    LeafFigures,
    NotKept,
    PropBankFigures,
    Stats,
    SupertagKinds,
)
from ..store.tables import ranked
from ..tag import TreeKind
from .rows import PredictionRow, SupertagRow
from .tally import Tally

#: Held-out coverage is given for lexicons that keep only supertags with at least so many uses.
CUTOFFS = (1, 2, 3, 5, 10, 20, 50)


def compute_stats(
    signature: Signature,
    corpus: Corpus,
    rules: Rules,
    propbank: PropBank | None,
    tally: Tally,
    supertags: Sequence[SupertagRow],
    predictions: Sequence[PredictionRow],
    verbs: VerbLexicon,
) -> Stats:
    """Describe a corpus that has been read to its end and counted in `tally`, but for its bits."""
    sentences, words = tally.sentences, tally.words
    distinct_words = len({word for word, _, _ in tally.entries})
    tags = {tag for _, tag, _ in tally.entries}
    kinds = Counter(row.template.kind for row in supertags)
    coverage = {str(cutoff): _coverage(tally, supertags, cutoff) for cutoff in CUTOFFS}
    single_trees = len([row for row in predictions if len(row.verifiers) == 1])
    predicting = tally.at_once.total()
    return Stats(
        format_version=OUTPUT_FORMAT,
        signature=signature,
        files=list(output_files(with_roles=bool(propbank))),
        input=_input_figures(corpus),
        notes=sentences["note"],
        read=sentences["converted"] + sentences["skipped"] + sentences["rejected"],
        converted=sentences["converted"],
        skipped=sentences["skipped"],
        rejected=sentences["rejected"],
        exact=sentences["exact"],
        repaired=sentences["repaired"],
        crossing=sentences["crossing"],
        words=words,
        leaves=_leaf_figures(tally),
        not_kept=NotKept(
            tally.not_kept["empty_elements"],
            tally.not_kept["indices"],
            tally.not_kept["secondary_edges"],
        ),
        mean_length=_ratio(words, sentences["converted"]),
        distinct_words=distinct_words,
        tags=len(tags),
        verb_tags=sorted(filter(rules.is_verb, tags)),
        language=rules.language or None,
        supertags=len(supertags),
        supertags_seen_once=len([row for row in supertags if row.uses == 1]),
        supertags_by_kind=SupertagKinds(
            kinds[TreeKind.INITIAL], kinds[TreeKind.AUXILIARY], kinds[TreeKind.SISTER]
        ),
        supertags_per_word=_ratio(sum(len(row.anchors) for row in supertags), distinct_words),
        tenth_coverage=coverage["1"],
        tenth_coverage_by_cutoff=coverage,
        families=_family_figures(verbs) if rules.families else None,
        prediction_trees=single_trees,
        precombined_prediction_trees=len(predictions) - single_trees,
        percent_words_predicting=_ratio(100 * predicting, words),
        percent_words_predicted=_ratio(100 * tally.verified.total(), words),
        predicted_at_once=_histogram(tally.at_once + Counter({0: words - predicting})),
        predictions_pending=_histogram(tally.pending),
        words_between_prediction_and_verification=_histogram(tally.distances),
        rule_uses={rule.name: 0 for rule in rules.all} | dict(sorted(tally.rules.uses.items())),
        head_fallbacks=dict(ranked(tally.rules.head_fallbacks)),
        dependent_fallbacks=dict(ranked(tally.rules.dependent_fallbacks)),
        unknown_tags=unknown_tags(tally.entries, rules) or None,
        propbank=_propbank_figures(tally.roles, propbank) if propbank else None,
    )


def _input_figures(corpus: Corpus) -> InputFigures:
    return InputFigures(
        files=len(corpus.sources),
        formats=sorted({source.format for source in corpus.sources}),
        passed_over=corpus.passed_over,
        encodings=corpus.encodings,
        dialect=corpus.conventions(),
    )


def _leaf_figures(tally: Tally) -> LeafFigures:
    return LeafFigures(
        read=tally.words + tally.empty_elements + tally.left_out.total(),
        words=tally.words,
        empty_elements=tally.empty_elements,
        left_out=dict(ranked(tally.left_out)),
    )


def _family_figures(verbs: VerbLexicon) -> FamilyFigures:
    names = {row.name for row in verbs.families} - {AUXILIARY, NO_CLAUSE}
    return FamilyFigures(distinct=len(names), covering_99_percent=verbs.covering(0.99))


def _propbank_figures(counts: RoleCounts, propbank: PropBank) -> PropBankFigures:
    placed = {place: counts.places[place] for place in PLACES}
    return PropBankFigures(
        lines=propbank.count,
        lines_used=counts.predicates,
        lines_not_read=propbank.not_read,
        lines_not_fitting=propbank.count - counts.predicates - propbank.not_read,
        roles=counts.places.total(),
        percent_placed=_ratio(100 * sum(placed.values()), counts.places.total()),
        placed=placed,
        not_placed={cause: counts.places[cause] for cause in NO_PLACES},
    )


def _coverage(tally: Tally, supertags: Sequence[SupertagRow], cutoff: int) -> float | None:
    """Give the percentage of held-out words whose supertag occurs `cutoff` times in the rest."""
    covered = 0
    for row in supertags:
        held_out = tally.held_out.get(row.template.text, 0)
        if row.uses - held_out >= cutoff:
            covered += held_out
    return _ratio(100 * covered, tally.held_out.total())


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, 2) if whole else None


def _histogram(counts: Counter[int]) -> Histogram:
    return {str(value): counts[value] for value in sorted(counts)}
