"""Write the files of an output folder that need the counts of the whole corpus."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ..annotate import Rules
from ..families import VerbLexicon, write_families, write_lemmas
from ..formats import Corpus
from ..runtime.assistant import Assistant
from ..semantics.placing import RoleCounts
from ..semantics.propbank import PropBank
from ..store import names
from ..store.atomic_file import create
from ..store.manifests import Signature, write_json
from ..store.stats import Stats
from ..store.tables import table
from .bits import held_out_bits
from .figures import compute_stats
from .html import write_report
from .page.data import page_data
from .predictions import write_predictions
from .rows import SupertagRow, lexicon_rows, prediction_rows, supertag_rows
from .tally import Tally


def write_results(
    folder: Path,
    corpus: Corpus,
    rules: Rules,
    propbank: PropBank | None,
    tally: Tally,
    signature: Signature,
    assistant: Assistant,
) -> Stats:
    """Complete a folder that has its derivations and its problems, and return its stats."""
    verbs = VerbLexicon.of(tally.verbs, rules, assistant)
    bits = assistant.start(partial(held_out_bits, tally.sample))
    supertags, predictions = supertag_rows(tally), prediction_rows(tally)
    _write_supertags(folder / names.SUPERTAGS, supertags, tally.words, verbs)
    _write_lexicon(folder / names.LEXICON, tally, verbs)
    write_families(folder / names.FAMILIES, verbs)
    write_lemmas(folder / names.LEMMAS, verbs)
    write_predictions(folder / names.PREDICTIONS, predictions)
    if propbank:
        _write_roles(folder / names.ROLES, tally.roles)
    stats = compute_stats(signature, corpus, rules, propbank, tally, supertags, predictions, verbs)
    _write_round_trip(folder / names.ROUND_TRIP, tally, stats)
    data = page_data(folder, stats, tally.concordance, supertags, predictions, verbs)
    stats.held_out_bits = bits()  # They take longest, so all that can do without them comes first.
    write_report(folder, corpus.paths, stats, data)
    # `extract --if-changed` takes a file that is newer than stats.json for an edited one.
    write_json(folder / names.STATS, stats)
    return stats


def _write_supertags(
    path: Path, rows: Iterable[SupertagRow], words: int, verbs: VerbLexicon
) -> None:
    header = "id", "supertag", "kind", "count", "share", "cumulative_share", "anchors", "example"
    so_far = 0
    with table(path, (*header, "family")) as writer:
        for template, uses, anchors, example in rows:
            so_far += uses
            shares = f"{uses / words:.6g}", f"{so_far / words:.6g}"
            tree = template.id, template, template.kind
            family = verbs.family_of_supertag(template.text)
            writer.writerow([*tree, uses, *shares, len(anchors), example, family])


def _write_lexicon(path: Path, tally: Tally, verbs: VerbLexicon) -> None:
    header = "word", "tag", "supertag", "count", "relative_frequency", "family"
    with table(path, header) as writer:
        writer.writerows(
            (word, tag, supertag, count, f"{share:.6g}", verbs.family_of_entry(word, tag, supertag))
            for word, tag, supertag, count, share in lexicon_rows(tally)
        )


def _write_roles(path: Path, counts: RoleCounts) -> None:
    """Write the frames by their rolesets, and each roleset's most frequent frame first."""
    rows = sorted(
        (roleset, -count, word, supertag, roles)
        for (roleset, word, supertag, roles), count in counts.frames.items()
    )
    with table(path, ("roleset", "word", "supertag", "roles", "count")) as writer:
        for roleset, negated_count, word, supertag, roles in rows:
            writer.writerow([roleset, word, supertag, roles, -negated_count])


def _write_round_trip(path: Path, tally: Tally, stats: Stats) -> None:
    """Say how many trees came back, in the layout of evalb's summary.

    Each restored tree is compared with its source, node by node. One that is equal is entered with
    all its brackets matched, without being scored. Only a tree that differs is scored.
    """
    with create(path) as file:
        file.write(tally.round_trip.summary())
        file.write(f"\nExact matches: {stats.exact} of {stats.read - stats.skipped}\n")
