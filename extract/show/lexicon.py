"""The views of a lexicon: its commonest supertags, a word's supertags, a supertag's examples."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from unicodedata import normalize

from ..errors import TreegraftError
from ..families import read_families, read_lemmas
from ..runtime.wording import counted
from ..store.example import Example
from ..store.lookup import Folder, LexiconRow
from ..store.tables import ranked
from ..tag import Template
from .characters import visible
from .picture import Panel, Section
from .trees import elementary_tree

LIMIT = 12  #: So many supertags or examples are shown, unless the user asks for more.

_ID = re.compile(r"[tp][0-9a-f]{12}")


def overview(folder: Folder, limit: int) -> list[Section]:
    """Draw the commonest supertags."""
    stats, rows = folder.stats, folder.supertags.values()
    title = f"{stats.supertags:,} supertags for {stats.words:,} words"
    if stats.signature.options.deep:
        title += ", in a deep grammar"
    panels = [_panel(row.supertag, row.times, stats.words) for row in islice(rows, limit)]
    return [Section(title, panels, _more(len(rows) - limit))]


def word_view(folder: Folder, word: str, limit: int) -> list[Section]:
    """Draw a word's supertags. It is found whether its accents are composed or decomposed."""
    composed = normalize("NFC", word)
    folded = composed.casefold()
    alike = [use for use in folder.uses() if normalize("NFC", use.word).casefold() == folded]
    uses = [use for use in alike if normalize("NFC", use.word) == composed]
    spellings = {use.word for use in uses}
    others = ", ".join(dict.fromkeys(repr(use.word) for use in alike if use.word not in spellings))
    if not uses:
        hint = f"; letter case counts, and there is {others}" if others else ""
        raise TreegraftError(f"no word {word!r} in the lexicon{hint}", str(folder.path))
    section = supertags_of(uses, limit)
    section.lines += _families_of_word(folder, uses, limit)
    if others:
        section.lines.append(f"In another letter case: {others}")
    return [section]


def supertags_of(uses: Sequence[LexiconRow], limit: int) -> Section:
    """Draw one word's supertags. Uses that differ only in tag or spelling count together."""
    counts: Counter[str] = Counter()
    for use in uses:
        counts[use.supertag] += use.times
    word, total = uses[0].word, counts.total()
    title = f"{word}: {counted(total, 'use')}, {counted(len(counts), 'supertag')}"
    panels = [_panel(tree, times, total, word) for tree, times in counts.most_common(limit)]
    return Section(title, panels, _more(len(counts) - limit))


def supertag_view(folder: Folder, name: str, limit: int) -> list[Section]:
    """Draw the supertag whose id or text is `name`, and list its words and some examples."""
    row = folder.supertags.get(_text_of(folder, name))
    if not row:
        raise TreegraftError(f"no supertag {name!r} in the lexicon", str(folder.path))
    anchors: Counter[str] = Counter()
    for use in folder.uses():
        if use.supertag == row.supertag:
            anchors[use.word] += use.times
    families = {family.name: family.supertags[row.supertag] for family in read_families(folder)}
    family_lines = [f"{name} ({times:,})" for name, times in ranked(families) if times]
    examples = list(islice(_examples(folder, row.supertag), limit))
    return [
        Section(
            f"{row.supertag}: {counted(row.times, 'use')}, {counted(len(anchors), 'word')}",
            [_panel(row.supertag, row.times, folder.stats.words)],
            [_commonest(anchors, limit), *_under_title(family_lines, limit)],
        ),
        Section("Examples", lines=examples + _more(row.times - len(examples))),
    ]


def _families_of_word(folder: Folder, uses: Sequence[LexiconRow], limit: int) -> list[str]:
    """List a verb's families, each with the word's lemmas. These counts ignore letter case."""
    forms, supertags = {use.word.lower() for use in uses}, {use.supertag for use in uses}
    lemmas: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in read_lemmas(folder):
        times = sum(row.forms[form] for form in forms)
        if times and not supertags.isdisjoint(row.supertags):
            lemmas[row.family][row.name] += times
    families = ranked({family: counts.total() for family, counts in lemmas.items()})
    lines = [f"{family} ({_commonest(lemmas[family], limit)})" for family, _ in families]
    return _under_title(lines, limit)


def _under_title(families: Sequence[str], limit: int) -> list[str]:
    """Set the lines on some families under their title, unless there are none."""
    lines = [*families[:limit], *_more(len(families) - limit)]
    return ["Families:", *(visible(f"  {line}") for line in lines)] if lines else []


def _commonest(counts: Counter[str], limit: int) -> str:
    words = ", ".join(f"{word} {times:,}" for word, times in ranked(counts)[:limit])
    return f"{words}, …" if len(counts) > limit else words


def _text_of(folder: Folder, name: str) -> str:
    """Find the supertag that the user means by an id, or by a tree that is spaced in any way."""
    name = " ".join(name.split())
    if _ID.fullmatch(name):
        is_prediction = name.startswith("p")
    elif name.startswith("("):
        template = Template.parse(re.sub(r" ?\( ?", " (", name.replace(" )", ")")).strip())
        name, is_prediction = template.text, template.is_prediction
    else:
        raise TreegraftError(
            f"{name!r} is neither a supertag, such as '(NP (NN <>))', nor an id from supertags.tsv"
        )
    if is_prediction:
        raise TreegraftError(f"{name!r} is a prediction tree; prediction.tsv has its supertags")
    return next((row.supertag for row in folder.supertags.values() if row.id == name), name)


def _examples(folder: Folder, supertag: str) -> Iterator[str]:
    """Yield a supertag's uses, each after its file and line if the folder has recorded those."""
    places = list(folder.places())
    for index in folder.sentences.with_cell(supertag):
        derivation = folder.sentences[index]
        place = f"{places[index]}: " if index < len(places) else ""
        for position, other in enumerate(derivation.supertags):
            if other == supertag:
                yield f"{place}{Example.of(derivation, position)}"


def _panel(supertag: str, times: int, total: int, word: str = "") -> Panel:
    template = Template.parse(supertag)
    name = f"{template.id} {template.site_mark}".strip()
    return Panel(elementary_tree(template, word), name, f"{times:,} ({times / total:.1%})")


def _more(count: int) -> list[str]:
    return [f"and {count:,} more"] if count > 0 else []
