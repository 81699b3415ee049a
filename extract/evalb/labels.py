"""How each dialect reads a label, and which labels it deletes."""

import re
from functools import lru_cache

from ..runtime.caches import Memo
from ..trees.label import Label
from ..trees.spelling import squared
from .parameters import Parameters

# Unlike `Label.base`, these also cut in first position: -X- becomes the empty label.
_EVALB_SUFFIX = re.compile(r"[-=].*")
_SPMRL_SUFFIX = re.compile(r"[-=#].*")
#: These cut every label as `Label.base` does, and never score a wrapper.
_BARE_DIALECTS = ("exact", "aligned")

#: This has a token's tag, or None if it is deleted, and whether it adds to the sentence's length.
#: It is a plain tuple, which is the quickest to unpack.
_TagAndLength = tuple[str | None, bool]


class LabelTables:
    """Tables from the labels of a tree to what is compared. `None` stands for deleted."""

    def __init__(self, parameters: Parameters, bare: bool) -> None:
        self.parameters = parameters
        #: This says whether functions on tags, and the wrapper around a tree, are left out.
        self.bare = bare or parameters.dialect in _BARE_DIALECTS
        self.tokens: Memo[Label, _TagAndLength] = Memo(self._token, limit=50_000)
        #: This is like `tokens`, but it deletes every token.
        self.deleted_tokens: Memo[Label, _TagAndLength] = Memo(self._deleted_token, limit=50_000)
        #: This has the tag even of a token that is deleted.
        self.all_tags: Memo[Label, str] = Memo(self._tag, limit=50_000)
        self.phrases: Memo[Label, str | None] = Memo(self._kept_phrase, limit=50_000)
        self.keeps_empties = not self.deletes(Label.of_empty("*"))

    def deletes(self, label: Label) -> bool:
        """Tell whether a token with this label is deleted."""
        tag, _ = self.tokens[label]
        return tag is None

    def _token(self, label: Label) -> _TagAndLength:
        return self._kept_tag(label), self._has_length(label)

    def _deleted_token(self, label: Label) -> _TagAndLength:
        return None, self._has_length(label)

    def _tag(self, label: Label) -> str:
        is_spmrl = self.parameters.dialect == "spmrl"
        return squared(self._cut(label) if is_spmrl else self._spelled(label))

    def _spelled(self, label: Label) -> str:
        return label.base if self.bare else str(label)

    def _cut(self, label: Label) -> str:
        """Cut the functions and indices off a label."""
        if self.parameters.dialect in _BARE_DIALECTS:
            return label.base
        suffix = _SPMRL_SUFFIX if self.parameters.dialect == "spmrl" else _EVALB_SUFFIX
        return suffix.sub("", label.base)

    def _kept_tag(self, label: Label) -> str | None:
        if label.empty and self.parameters.aligns:
            return None
        tag = self._tag(label)
        if tag in map(squared, self.parameters.delete_label) and self.parameters.dialect != "spmrl":
            return None
        return tag

    def _kept_phrase(self, label: Label) -> str | None:
        category = self._cut(label)
        for deleted in self.parameters.delete_label:
            if self.parameters.dialect == "spmrl":
                deleted = _SPMRL_SUFFIX.sub("", deleted)
            if category == deleted or (category, deleted) in self.parameters.eq_label:
                return None
        return category if self.parameters.labeled else ""

    def _has_length(self, label: Label) -> bool:
        return self._spelled(label) not in self.parameters.delete_label_for_length


#: The tables fill as they are used, so they are kept from one sentence to the next.
label_tables = lru_cache(maxsize=16)(LabelTables)
