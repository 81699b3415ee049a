"""Write report.html, which shows an extraction to people in one file that works offline."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from markupsafe import Markup

from ..formats.files import STDIN
from ..runtime.wording import counted
from ..store import names
from ..store.atomic_file import create
from ..store.stats import Stats
from .page import suspects
from .summary import accounts, encodings, headline, rule_warning

PAGE = Path(__file__).with_name("page")
STYLES = ("report.css", "tree.css")
SCRIPTS = (
    *("dom.js", "tree.js", "plot.js", "save.js", "address.js", "table.js"),
    *("data.js", "search.js", "cells.js", "figures.js", "families.js", "report.js"),
)

# `Markup.format` escapes each value that is not `Markup` itself.
_FIGURE = Markup('<tr class="{}"><th scope="row">{}</th><td>{}</td></tr>')
_ACCOUNT = Markup('<p class="aside account">{}</p>')
_RULE_WARNING = Markup(
    '<p class="notice" id="rule-warning"><strong>Warning:</strong> {} '
    'See <a href="#rules">Rules</a>.</p>'
)
_REJECTED = Markup(
    '<p class="notice" id="rejected"><strong>{:,} of {} rejected.</strong> '
    'The figures leave them out; <a href="#problems">Problems</a> says why.</p>'
)
_TROUBLES = Markup(
    "<p>Sentences: {0.rejected:,} rejected, {0.skipped:,} skipped for having no words, "
    "{0.repaired:,} repaired. Other notes: {0.notes:,}.</p>"
)
_PASSED_OVER = Markup("<p>Passed over: {}.</p>")
_LINES = Markup("\n")


def write_report(folder: Path, paths: Sequence[str], stats: Stats, data: str) -> None:
    """Write the page on the corpus in `paths`. Its scripts get `data`, from `page_data`."""
    trees = counted(stats.read - stats.skipped, "tree")
    remarks = [*encodings(stats), *accounts(stats)]
    page = _source("page.html").format(
        title=_title(paths),
        stats=stats,
        supertags=counted(stats.supertags, "supertag"),
        words=counted(stats.words, "word"),
        trees=trees,
        settings=Markup(" · ").join(_settings(stats)),
        accounts=_LINES.join(_ACCOUNT.format(_prose(remark)) for remark in remarks),
        notices=_LINES.join(_notices(stats, trees)),
        headline=_LINES.join(_figures(stats)),
        suspects=suspects,
        troubles=_LINES.join(_troubles(stats)),
        styles=_source(*STYLES),
        scripts=_source(*SCRIPTS),
        data=Markup(data),
    )
    with create(folder / names.REPORT) as file:
        file.write(page)


def _settings(stats: Stats) -> Iterator[str]:
    """Say what was read, and with which options."""
    options = stats.signature.options
    yield f"{counted(stats.input.files, 'file')} in {' and '.join(stats.input.formats)} format"
    yield Markup("rules <b>{0.rules}</b> · style <b>{0.style}</b>").format(options)
    if options.deep:
        yield Markup("<b>deep</b>")
    if options.split:
        yield Markup("split <b>{}</b>").format(options.split)
    for extra in "traces", "functions", "propbank":
        if getattr(options, extra):
            yield Markup("with <b>{}</b>").format(extra)


def _notices(stats: Stats, trees: str) -> Iterator[str]:
    """Repeat the terminal's warning about the rules, and say how many `trees` were rejected."""
    if warning := " ".join(rule_warning(stats)).strip():
        yield _RULE_WARNING.format(_prose(warning.removeprefix("WARNING: ")))
    if stats.rejected:
        yield _REJECTED.format(stats.rejected, trees)


def _figures(stats: Stats) -> Iterator[str]:
    for name, value in headline(stats).items():
        yield _FIGURE.format("part" if name.startswith(" ") else "", name.strip(), value)


def _troubles(stats: Stats) -> Iterator[str]:
    if stats.rejected or stats.skipped or stats.repaired or stats.notes:
        yield _TROUBLES.format(stats)
    if stats.input.passed_over:
        yield _PASSED_OVER.format(counted(len(stats.input.passed_over), "file"))


def _prose(text: str) -> str:
    """Drop the marks that set off a command in the terminal."""
    return text.replace("`", "")


def _source(*files: str) -> Markup:
    return Markup("\n".join((PAGE / name).read_text(encoding="utf-8") for name in files))


def _title(paths: Sequence[str]) -> str:
    """Name the corpus without its folders, so that the page is the same wherever it lies."""
    first, *others = paths
    name = "standard input" if first == STDIN else os.path.basename(os.path.abspath(first))
    return f"{name} and {len(others):,} more" if others else name
