"""The formats that are read and written.

To add one, give a module a `READER` (a `record.Reader`), a `TARGET` (a `target.Target`) or both,
and name it in the tables below. `corpussearch` is the shortest reader, and `discbracket` has both.
Every command then takes the format. Its module is imported only when it is first needed.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from .record import Reader

if TYPE_CHECKING:
    from .target import Target

T = TypeVar("T")

#: The module that reads each format. They are tried on a file in this order.
_READER_MODULES = {
    "tigerxml": ".tigerxml.reader",
    "ftbxml": ".ftbxml.reader",
    "alpino": ".alpino",
    "conllu": ".conllu.reader",
    "export": ".negra.reader",
    "discbracket": ".discbracket",
    "corpussearch": ".corpussearch",
    "bracket": ".brackets.reader",
    "sinica": ".sinica",
}
#: The module that writes each format.
_TARGET_MODULES = {
    "bracket": ".brackets.writer",
    "discbracket": ".discbracket",
    "export": ".negra.writer",
    "tigerxml": ".tigerxml.writer",
    "ftbxml": ".ftbxml.writer",
    "conllu": ".conllu.writer",
}
#: Text that every file of a format has near its start. A format need not be listed here, but if
#: it is, its reader is not even imported for a file without that text.
_TELLTALES = {
    "tigerxml": "terminals",
    "ftbxml": "SENT",
    "alpino": "alpino_ds",
    "conllu": "1\t",
    "export": "#BOS",
}
#: The formats whose readers give trees in which branches may cross.
CROSSING_FORMATS = frozenset({"alpino", "conllu", "discbracket", "export", "tigerxml"})


class _ImportedOnUse(Mapping[str, T]):
    """Maps the name of each format to one attribute of its module."""

    def __init__(self, modules: dict[str, str], attribute: str) -> None:
        self._modules, self._attribute = modules, attribute
        self._imported: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._imported:
            module = import_module(self._modules[name], __package__)
            self._imported[name] = getattr(module, self._attribute)
        return self._imported[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)


READERS: Mapping[str, Reader] = _ImportedOnUse(_READER_MODULES, "READER")
TARGETS: Mapping[str, "Target"] = _ImportedOnUse(_TARGET_MODULES, "TARGET")


def recognised_format(head: str) -> str | None:
    """Name the format of a file that begins with this text, if it has a known one.

    >>> recognised_format("(S (NP Rain) (VP falls))"), recognised_format("Rain falls.")
    ('bracket', None)
    """
    for name in READERS:
        if _TELLTALES.get(name, "") in head and READERS[name].recognises(head):
            return name
    return None
