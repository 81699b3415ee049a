"""The headline figures of an extraction, in words that can be quoted."""

from collections import Counter
from collections.abc import Sequence

from ..runtime.wording import counted
from ..store import names
from ..store.manifests import LEARNED
from ..store.stats import LeafFigures, NotKept, Stats

#: With more guessed heads or unknown tags per word than this, the rules do not fit the corpus. That
#: can happen even to rules that treegraft chose, since it looks only at the first sentences.
MISFIT = 0.05
FEW_WORDS = 2_000  #: Rules that were learned from fewer words are not to be trusted.
_SHOWN = 5  #: The summary names at most so many items of a list.


def headline(stats: Stats) -> dict[str, str]:
    """Give the main figures as text, under their names. An indented name is a part of the last."""
    kinds, bits, families = stats.supertags_by_kind, stats.held_out_bits, stats.families
    return {
        "held-out bits a word": _decimal(bits.per_word if bits else None),
        "sentences": f"{stats.converted:,}",
        "words": f"{stats.words:,}",
        "mean sentence length": _decimal(stats.mean_length),
        "part-of-speech tags": f"{stats.tags:,}",
        "distinct supertags": f"{stats.supertags:,}",
        "  seen once": f"{stats.supertags_seen_once:,}",
        "  initial": f"{kinds.initial:,}",
        "  auxiliary": f"{kinds.auxiliary:,}",
        "  sister": f"{kinds.sister:,}",
        "supertags per distinct word": _decimal(stats.supertags_per_word),
        "held-out coverage": _decimal(stats.tenth_coverage, "%"),
        "tree families": f"{families.distinct:,}" if families else "-",
        "  for 99% of the verbs": f"{families.covering_99_percent:,}" if families else "-",
        "prediction trees": f"{stats.prediction_trees:,}",
        "pre-combined entries": f"{stats.precombined_prediction_trees:,}",
        "words that need a prediction": _decimal(stats.percent_words_predicting, "%"),
        "round trip, exact trees": f"{stats.exact:,} of {stats.read - stats.skipped:,}",
    }


def side_by_side(corpora: Sequence[tuple[str, Stats]]) -> str:
    """Make a table with a column of headline figures for each corpus, under its title."""
    headlines = [(title, headline(stats)) for title, stats in corpora]
    _, first = headlines[0]
    margin = max(map(len, first))
    lines = [name.ljust(margin) for name in ("", *first)]
    for title, figures in headlines:
        column = [title, *figures.values()]
        width = max(map(len, column)) + 3
        lines = [line + cell.rjust(width) for line, cell in zip(lines, column, strict=True)]
    return "\n".join(line.rstrip() for line in lines).lstrip("\n")


def summary(stats: Stats, outcome: str, with_figures: bool = True) -> str:
    """Write what `treegraft extract` prints about a corpus. `outcome` is the last line.

    Several corpora share one table of figures, so their summaries end in a blank line instead.
    """
    lines = [_what_was_read(stats), *encodings(stats), *_notices(stats), *rule_warning(stats)]
    if with_figures:
        lines += ["", side_by_side([("", stats)]), ""]
    lines += [*accounts(stats), *_troubles(stats), outcome]
    if not with_figures:
        lines.append("")
    return "\n".join(lines)


def accounts(stats: Stats) -> list[str]:
    """Say what the source has besides words, and what "exact" does not cover."""
    lines = []
    if stats.leaves and stats.leaves.read != stats.leaves.words:
        lines.append(_account_of_leaves(stats.leaves))
    if stats.not_kept:
        lines += _account_of_losses(stats.not_kept)
    return lines


def encodings(stats: Stats) -> list[str]:
    """Say which files were read in an encoding other than UTF-8, or in a dialect of brackets."""
    paths: dict[str, list[str]] = {}
    for path, name in (stats.input.encodings or {}).items():
        paths.setdefault(name, []).append(path)
    lines = [f"Read as {name}: {_first_few(files)}." for name, files in paths.items()]
    if dialect := stats.input.dialect:
        conventions = [
            each if files == stats.input.files else f"{each} in {counted(files, 'file')}"
            for each, files in dialect.items()
        ]
        lines.append(f"Bracket dialect: {', '.join(conventions)}.")
    return lines


def _what_was_read(stats: Stats) -> str:
    options = stats.signature.options
    switches = {
        "deep trees": options.deep,
        "traces": options.traces,
        "functions": options.functions,
        "propbank": options.propbank,
    }
    style = ", with ".join([options.style, *(name for name, is_on in switches.items() if is_on)])
    files, formats = counted(stats.input.files, "file"), " and ".join(stats.input.formats)
    return f"Read {files} in {formats} format; rules: {options.rules}; style: {style}."


def _account_of_leaves(leaves: LeafFigures) -> str:
    parts = [counted(leaves.words, "word")]
    if leaves.empty_elements:
        parts.append(counted(leaves.empty_elements, "empty element"))
    if leaves.left_out:
        kinds = _first_few([f"{count:,} {kind}" for kind, count in leaves.left_out.items()])
        parts.append(f"{sum(leaves.left_out.values()):,} left out ({kinds})")
    return f"The source's {leaves.read:,} leaves: {', '.join(parts)}."


def _account_of_losses(not_kept: NotKept) -> list[str]:
    lines = []
    counts = {"empty element": not_kept.empty_elements, "index number": not_kept.indices}
    if traces := [counted(count, noun) for noun, count in counts.items() if count]:
        lines.append(f'"Exact" leaves out {" and ".join(traces)}; --traces keeps them.')
    if edges := not_kept.secondary_edges:
        lines.append(
            f'"Exact" leaves out {counted(edges, "secondary edge")}; no supertag holds them, '
            "but `convert --to export` or `--to tigerxml` keeps them."
        )
    return lines


def _notices(stats: Stats) -> list[str]:
    """Say which files were passed over, and how much of PropBank was used."""
    lines = []
    if passed_over := stats.input.passed_over:
        lines.append(f"Passed over (reasons in {names.PROBLEMS}): {_first_few(passed_over)}.")
    if propbank := stats.propbank:
        lines.append(
            f"PropBank: {propbank.lines_used:,} lines used, {propbank.lines_not_fitting:,} do not "
            f"fit their tree, {propbank.lines_not_read:,} are for other files; "
            f"{sum(propbank.placed.values()):,} of {propbank.roles:,} roles placed."
        )
    return lines


def rule_warning(stats: Stats) -> list[str]:
    """Warn if heads are guesses, because nobody wrote the rules for this corpus."""
    if stats.signature.options.rules == "generic":
        return [
            "",
            "WARNING: these are the GENERIC rules, which know none of this treebank's labels.",
            "The grammar is exact, but its heads and arguments are guesses. Without --rules,",
            "treegraft learns better ones.",
        ]
    if stats.signature.options.rules == LEARNED:
        return ["", *_on_learned_rules(stats), *_on_unknown_tags(stats)]
    if unknown := _on_unknown_tags(stats):
        return ["", *unknown]
    guessed = sum(stats.head_fallbacks.values())
    if guessed > MISFIT * stats.words:
        return [
            "",
            f"WARNING: these rules have no head rule for {counted(guessed, 'phrase')}, most often "
            f"{', '.join(list(stats.head_fallbacks)[:3])}.",
            "The grammar is exact, but those heads are guesses. If the input is several treebanks,",
            "name each as a PATH and give --each; otherwise see `treegraft annotate`.",
        ]
    return []


def _on_unknown_tags(stats: Stats) -> list[str]:
    tags = Counter(stats.unknown_tags)
    if tags.total() <= MISFIT * stats.words:
        return []
    return [
        f"WARNING: these rules do not know the tags of {tags.total() / stats.words:.0%} of the "
        f"words, most often {', '.join(tag for tag, _ in tags.most_common(3))}.",
        "The grammar is exact, but has guesses there. If the input is several treebanks, name each",
        "as a PATH and give --each; otherwise extend the rules, or run `treegraft rules learn`.",
    ]


def _on_learned_rules(stats: Stats) -> list[str]:
    lines = [
        "No shipped rules know this treebank's labels, so rules were learned from its trees.",
        f"They are in {names.RULES} in the output folder: correct them there, and extract again.",
        "Give that file as --rules for any other part of the treebank, so that all are cut alike.",
    ]
    if stats.words < FEW_WORDS:
        lines.append(f"WARNING: from only {counted(stats.words, 'word')}, many are mere guesses.")
    return lines


def _troubles(stats: Stats) -> list[str]:
    """Point to problems.tsv, if it has any rows."""
    counts = {"rejected": stats.rejected, "skipped": stats.skipped, "repaired": stats.repaired}
    troubles = [f"{count:,} {status}" for status, count in counts.items() if count]
    if stats.notes:
        troubles.append(counted(stats.notes, "note"))
    return [f"See {names.PROBLEMS}: {', '.join(troubles)}."] if troubles else []


def _first_few(items: list[str]) -> str:
    shown, others = ", ".join(items[:_SHOWN]), len(items[_SHOWN:])
    return f"{shown} and {others:,} more" if others else shown


def _decimal(value: float | None, unit: str = "") -> str:
    return "-" if value is None else f"{value:.2f}{unit}"
