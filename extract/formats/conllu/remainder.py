"""What a CoNLL-U sentence has beside its tree. It travels as JSON, in `Sentence.conllu`."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from ...errors import FormatError
from .table import COLUMNS, NONE, SENT_ID


class Remainder(msgspec.Struct, omit_defaults=True):
    """With this, the writer gives back every field of the source."""

    comments: list[str] = []
    other_rows: list[tuple[int, str]] = []  #: See `Table.other_rows`.
    #: The columns that differ from what the tree gives. In a UD treebank: XPOS, DEPS and MISC.
    columns: dict[str, Sequence[str]] = {}

    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    def losses(self) -> Counter[str]:
        """Count what a format of phrases has no place for."""
        counts = {
            "comments": sum(1 for comment in self.comments if not SENT_ID.match(comment)),
            "multiword tokens and empty nodes": len(self.other_rows),
        }
        for name, cells in self.columns.items():
            counts[f"values in the column {name}"] = len(cells) - cells.count(NONE)
        return Counter({f"{what} left out": count for what, count in counts.items() if count})

    @staticmethod
    def parse(text: str, length: int) -> "Remainder":
        """Undo `text` for a sentence of so many words. A user may have edited its derivation."""
        try:
            remainder = msgspec.json.decode(text, type=Remainder)
        except msgspec.DecodeError as error:
            raise FormatError(f"the line `# conllu` is damaged: {error}") from None
        for name, cells in remainder.columns.items():
            if name not in COLUMNS or len(cells) != length:
                raise FormatError(f"in the line `# conllu`, {name[:40]} does not fit the words")
        return remainder
