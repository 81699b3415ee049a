"""`treegraft show` draws the trees of an output folder."""

import re
import shutil
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path

import click

from ..ccg import grammar_of
from ..errors import DerivationError, TreegraftError
from ..runtime.wording import counted
from ..show.characters import visible
from ..show.latex import as_latex
from ..show.lexicon import LIMIT, overview, supertag_view, word_view
from ..show.picture import WIDTH, Section
from ..show.sentence import CCG, MAX_PREFIXES, USUAL, VIEWS, sentence_views
from ..show.svg import as_svg
from ..show.text import as_text, text_lines
from ..store.lookup import Folder
from .common import opened, output_option

#: The function that writes each format. It takes the sections, and the width in characters up to
#: which trees stand side by side.
RENDERERS: dict[str, Callable[[Sequence[Section], int], str]] = {
    "text": as_text,
    "svg": as_svg,
    "latex": as_latex,
}
FEW_PREFIXES = 10  #: So many words get a prefix tree, unless the user names views or words.

_SHOWN_NUMBERS = 5
_FORMATS = {".svg": "svg", ".tex": "latex"}
_OTHER_PICTURES = ".png", ".jpg", ".jpeg", ".gif", ".pdf", ".eps"
_RANGE = re.compile(r"([1-9][0-9]{0,8})(?:-([1-9][0-9]{0,8}))?")


def _positions(text: str) -> range:
    """Read `N` or `N-M`, which count words from 1, as positions from 0."""
    match = _RANGE.fullmatch(text)
    if not match or not (words := range(int(match[1]) - 1, int(match[2] or match[1]))):
        raise ValueError("give a word's number, or a range such as 3-7")
    return words


@click.command("show")
@click.argument("path", metavar="DIR")
@click.argument("sentence", required=False)
@click.option("--number", "-n", type=click.IntRange(1), help="A sentence by its number alone.")
@click.option("--word", "-w", help="This word's supertags.")
@click.option("--supertag", "-t", metavar="ID|TREE", help="This supertag's words and examples.")
@click.option(
    "--view",
    "views",
    type=click.Choice([*VIEWS, CCG]),
    multiple=True,
    help=f"What to draw of a sentence; may be repeated.  [default: {', '.join(USUAL)}]",
)
@click.option("--words", type=_positions, metavar="N[-M]", help="Draw only these words' trees.")
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=LIMIT,
    show_default=True,
    help="Supertags or examples.",
)
@click.option(
    "--to", type=click.Choice(list(RENDERERS)), help="[default: by the ending of -o, or text]"
)
@click.option(
    "--width",
    type=click.IntRange(20),
    help=f"In characters.  [default: the terminal's, or {WIDTH}]",
)
@output_option
def command(
    path: str,
    sentence: str | None,
    number: int | None,
    word: str | None,
    supertag: str | None,
    views: tuple[str, ...],
    words: range | None,
    limit: int,
    to: str | None,
    width: int | None,
    output: str | None,
) -> None:
    """Draw a sentence's trees, a word's supertags, or a supertag with its examples.

    DIR is a folder that `treegraft extract` wrote. SENTENCE is an id or, if no sentence has that
    id, its FILE:LINE or its number from 1. With only DIR, the commonest supertags are drawn.
    """
    if len([what for what in (sentence, number, word, supertag) if what is not None]) > 1:
        raise click.UsageError("Give only one of SENTENCE, --number, --word and --supertag.")
    if (views or words) and sentence is None and number is None:
        raise click.UsageError("--view and --words need a SENTENCE.")
    ending = Path(output or "").suffix.lower()
    if not to and ending in _OTHER_PICTURES:
        raise click.UsageError(f"Cannot draw a {ending} file; name one that ends in .svg or .tex.")
    folder = Folder(path)
    if sentence is not None or number:
        sections = _sentence(folder, _find(folder, sentence, number), views, words)
    elif word is not None:
        sections = word_view(folder, word, limit)
    elif supertag is not None:
        sections = supertag_view(folder, supertag, limit)
    else:
        sections = overview(folder, limit)

    to = to or _FORMATS.get(ending, "text")
    with opened(output, [str(folder.path / name) for name in folder.stats.files]) as file:
        if to == "text" and (width or file.isatty()):
            width = width or shutil.get_terminal_size().columns
            file.writelines(text_lines(sections, width, fold=True))
        elif to == "text":
            file.writelines(text_lines(sections))
        else:
            file.write(RENDERERS[to](sections, width or WIDTH))


def _find(folder: Folder, id: str | None, number: int | None) -> int:
    """Find a sentence's index. An `id` that no sentence has may be a place or a number too."""
    sentences = folder.sentences
    if id is not None:
        found = sentences.called(id)
        if not found and ":" in id:
            found = [index for index, place in enumerate(folder.places()) if str(place) == id]
        if others := found[1:]:
            numbers = ", ".join(str(index + 1) for index in others[:_SHOWN_NUMBERS])
            if len(others) > _SHOWN_NUMBERS:
                numbers += ", …"
            click.echo(f"This is the first sentence {id!r}; for more, --number {numbers}", err=True)
        if found:
            return found[0]
        number = int(id) if re.fullmatch("[0-9]{1,18}", id) else 0
    if number and number <= len(sentences):
        return number - 1
    ids = sentences.ids
    known = f"there are {len(ids):,}" + (f", from {ids[0]!r} to {ids[-1]!r}" if ids else "")
    hint = "" if number else ". For a word, use --word; problems.tsv lists rejected sentences"
    raise TreegraftError(f"no sentence {number or id!r}: {known}{hint}", sentences.path)


def _sentence(
    folder: Folder, index: int, views: tuple[str, ...], words: range | None
) -> list[Section]:
    """Draw the views of one sentence. Several views get a title that names it."""
    sentences = folder.sentences
    derivation = sentences[index]
    limit = MAX_PREFIXES if views or words else FEW_PREFIXES
    if words and words.start >= len(derivation.words):
        raise TreegraftError(f"the sentence has only {counted(len(derivation.words), 'word')}")
    grammar = grammar_of(folder.stats.signature, str(folder.path)) if CCG in views else None
    try:
        sections = sentence_views(derivation, views or USUAL, words, limit, grammar)
    except DerivationError as error:
        raise DerivationError(visible(error.cause), sentences.path, sentences.line(index)) from None
    if len(sections) == 1:
        return sections
    title = f"{derivation.id} (sentence {index + 1:,} of {len(sentences):,})"
    if place := next(islice(folder.places(), index, None), None):
        title = f"{place}: {title}"
    return [Section(title), *sections]
