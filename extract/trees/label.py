"""Node labels, with category, functions and indices apart."""

import re
from collections.abc import Callable

from ..runtime.caches import Memo, interning

EMPTY_TAG = "-NONE-"
ROOT = "ROOT"
#: The categories of top nodes that only hold a sentence together, and are no part of its analysis.
WRAPPERS = frozenset({"", "TOP", "ROOT", "S1", "VROOT"})
#: An added node such as `:obj~` is named after the function of its one child.
FUNCTION_MARK = ":"

#: A category ends at its first `-`, `=` or `##`, unless it begins with one, as `-LRB-` does.
_CATEGORY = re.compile(r"[-=].*|(?:.(?:(?!##)[^-=])*)?", re.DOTALL)
_INDEX = re.compile(r"[-=][0-9]+(?=[-=]|\Z)")
_TRACE = re.compile(r"(.+?)((?:[-=][0-9]+)*)", re.DOTALL)

#: The arguments of `Label.of`. A plain tuple is the quickest key for a cache.
_Fields = tuple[str, str, str, str, int]


class Label:
    """An immutable, interned label: equal labels are the same object.

    >>> label = Label.parse("NP-SBJ-TMP=2")
    >>> label.category, label.functions, label.indices
    ('NP', ('SBJ', 'TMP'), '=2')
    >>> Label.parse("-LRB-").category
    '-LRB-'
    >>> trace = Label.of_empty("*T*-1")
    >>> trace.category, trace.empty, trace.indices
    ('-NONE-', '*T*', '-1')
    """

    __slots__ = ("__weakref__", "added", "category", "empty", "function", "indices", "unindexed")

    category: str
    function: str  #: the function tags or edge label as spelled after the category: `-SBJ-TMP`
    indices: str  #: the co-index and gap index as spelled: `-1`, `=2`
    empty: str  #: on an empty element, its kind: `*T*`, `0`
    added: int  #: 0 on the treebank's own nodes; positive on those that the grammar adds
    unindexed: "Label"  #: the same label without its indices

    @staticmethod
    def of(
        category: str, function: str = "", indices: str = "", empty: str = "", added: int = 0
    ) -> "Label":
        """Return the one label that has these parts."""
        return _INTERNED[category, function, indices, empty, added]

    @staticmethod
    def parse(text: str, edge: str = "") -> "Label":
        """Read a label. An edge label, which some formats keep apart, becomes its function."""
        return _PARSED[text, edge]

    @staticmethod
    def of_empty(word: str) -> "Label":
        """Return the label of the empty element `(-NONE- word)`."""
        trace = _TRACE.fullmatch(word)
        assert trace, "an empty element has a kind"
        return Label.of(EMPTY_TAG, "", trace[2], trace[1])

    @property
    def coindex(self) -> str:
        """The number that links a filler to its trace, without any index of gapping (`=2`)."""
        return self.indices.partition("-")[2].partition("=")[0]

    @property
    def functions(self) -> tuple[str, ...]:
        return tuple(filter(None, re.split("[-=/#]", self.function)))

    @property
    def base(self) -> str:
        """The category without its extensions. They are set off by hyphens, as in `IP-INF`."""
        return self.category.partition("-")[0] or self.category

    @property
    def extensions(self) -> tuple[str, ...]:
        """A category has these only where a dialect or a rule file says that they belong to it."""
        return tuple(self.category.removeprefix(self.base).split("-")[1:])

    @property
    def empty_word(self) -> str:
        """An empty element has this in the place of a word: `*T*-1`."""
        return self.empty + self.indices

    def replace(
        self,
        *,
        category: str | None = None,
        function: str | None = None,
        indices: str | None = None,
        empty: str | None = None,
        added: int | None = None,
    ) -> "Label":
        """Return the label that differs from this one in the given parts."""
        return Label.of(
            self.category if category is None else category,
            self.function if function is None else function,
            self.indices if indices is None else indices,
            self.empty if empty is None else empty,
            self.added if added is None else added,
        )

    def __reduce__(self) -> tuple[Callable[..., "Label"], _Fields]:
        """Have a label interned again when it is unpickled."""
        return Label.of, (self.category, self.function, self.indices, self.empty, self.added)

    def __str__(self) -> str:
        """Spell the label as a bracketed file does; an empty element's index is on its word."""
        if self.empty:
            return self.category
        mark = "~" if self.added else ""
        return self.category + mark + self.function + self.indices

    def __repr__(self) -> str:
        return f"<Label {self}>"


def _create(fields: _Fields) -> Label:
    label = Label()
    label.category, label.function, label.indices, label.empty, label.added = fields
    label.unindexed = label.replace(indices="") if label.indices else label
    return label


def _parse(key: tuple[str, str]) -> Label:
    text, edge = key
    match = _CATEGORY.match(text)
    assert match, "the pattern matches any text"
    suffix = text[match.end() :]
    # A hyphen separates functions, so A-OBJ is A_OBJ, as in the bracketed French Treebank.
    edge = "-" + edge.replace("-", "_") if edge else ""
    return Label.of(match[0], _INDEX.sub("", suffix) + edge, "".join(_INDEX.findall(suffix)))


_INTERNED: Memo[_Fields, Label] = interning(_create, limit=50_000)
_PARSED: Memo[tuple[str, str], Label] = Memo(_parse, limit=50_000)
