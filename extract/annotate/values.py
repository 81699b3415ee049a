"""Check the values in a rule file against the types that `rules` declares for them."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from typing import Any

import msgspec
from msgspec import inspect as types

from ..errors import RuleError
from .declared import refuse_unknown
from .patterns import Pattern


class ValueReader:
    """Reads TOML's values. A value of the wrong type raises a `RuleError` that names the right."""

    def __init__(self, read_pattern: Callable[[object], Pattern]) -> None:
        self._read_pattern = read_pattern

    def of_table(
        self, table: Mapping[str, object], kind: Any, inherited: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Check a table against the fields of a dataclass, and add its values to the inherited."""
        keys = {field.name: field for field in fields(kind)}
        refuse_unknown(table, keys)
        for key, field in keys.items():
            if field.default is MISSING and key not in table and key not in inherited:
                raise RuleError(f"{key} is missing")
        values = dict(inherited)
        for key, value in table.items():
            try:
                values[key] = self.checked(value, keys[key].type)
            except RuleError as error:
                raise RuleError(f"{key}: {error.cause}") from None
        return values

    def checked(self, value: object, kind: Any) -> Any:
        """Check a value against the type of its field. A text may become a pattern."""
        try:
            return msgspec.convert(value, kind, dec_hook=lambda _, text: self._read_pattern(text))
        except msgspec.ValidationError:
            wanted = _describe(types.type_info(kind))
            raise RuleError(f"must be {wanted}, not {value!r:.40}") from None


def _describe(kind: types.Type) -> str:
    """Say in a rule writer's words what a value of this type looks like."""
    match kind:
        case types.UnionType():  # It is an optional key, and TOML has no None.
            return _describe(kind.types[0])
        case types.LiteralType():
            return " or ".join(map(repr, kind.values))
        case types.EnumType():
            return " or ".join(repr(member.value) for member in kind.cls)
        case types.IntType():
            return "a whole number from 1"
        case types.BoolType():
            return "true or false"
        case types.DictType():
            return "a table"
        case types.VarTupleType():
            return "a list of texts in quotes, with at least one"
    return "text in quotes"
