"""Read a rule file, and name the place and the cause of any fault in it."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ..errors import RuleError
from ..formats.brackets.conventions import CONVENTIONS
from .declared import DeclaredLabels, refuse_unknown
from .layers import RuleLayer, join_layers, load_layers, split_layers
from .patterns import Pattern, expand, parse_pattern
from .rules import (
    AddedRule,
    AuxiliaryRule,
    CategoryRule,
    CcgSettings,
    CoordinationRule,
    DependentRule,
    FamilySettings,
    FunctionRule,
    HeadRule,
    PassiveRule,
    PredicativeRule,
    Rule,
    Rules,
    Side,
    TreatmentRule,
)
from .values import ValueReader

T = TypeVar("T")

_SECTIONS: dict[str, type[Rule]] = {
    "added": AddedRule,
    "coordination": CoordinationRule,
    "head": HeadRule,
    "dependent": DependentRule,
    "predicative": PredicativeRule,
    "function": FunctionRule,
    "auxiliary": AuxiliaryRule,
    "passive": PassiveRule,
    "treatment": TreatmentRule,
    "category": CategoryRule,
}
_SETTINGS = {
    "description": str,
    "categories": str,
    "transparent": Pattern,
    "punctuation": Pattern,
    "nouns": Pattern,
    "verbs": Pattern,
    "loose_punctuation": bool,
    "slot_functions": str,
    "fallback": Side,
    "conjunctions_anchor": bool,
    "coherent": Pattern,
    "gaps": str,
    "language": str,
    "extends": str,
    "deep": str,
    "without": tuple[str, ...],
}
_TABLES = ("labels", "classes", "families", "ccg", "lemmas", "dialect")
_LABEL_KINDS = ("phrases", "tags", "functions")


def load_rules(name_or_path: str | Path, deep: bool = False) -> Rules:
    """Read shipped rules by their name, or a file by its path; on request as a deep grammar."""
    return _read(load_layers(name_or_path, deep), _name(Path(name_or_path).absolute()))


def parse_rules(text: str, path: str = "rules") -> Rules:
    """Read the text of a rule file, or `Rules.text`. Raises `RuleError`."""
    return _read(split_layers(text, path), _name(Path(path)))


def _name(path: Path) -> str:
    """Name rules after their file. Every output folder has a rules.toml, so that needs more.

    >>> _name(Path("my/dutch.toml")), _name(Path("outputs/alpino/rules.toml"))
    ('dutch', 'alpino/rules.toml')
    """
    return Path(path.parent.name, path.name).as_posix() if path.name == "rules.toml" else path.stem


def _read(layers: list[RuleLayer], name: str) -> Rules:
    reader = _RuleReader(layers)
    try:
        return reader.read(name)
    except RuleError as error:
        place = reader.place
        raise RuleError(f"{place.name}: {error.cause}", place.layer.path, place.line) from None


@dataclass(frozen=True)
class _PlaceInFile:
    """The entry of a rule file that is being read. TOML's reader keeps no line numbers."""

    layer: RuleLayer
    name: str = "the top of the file"
    start: str = ""  #: What its first line begins with.
    earlier: int = 0  #: How many earlier lines begin with that, too.

    @property
    def line(self) -> int:
        lines = enumerate(self.layer.text.split("\n"), 1)
        alike = [number for number, line in lines if line.lstrip(" \t").startswith(self.start)]
        return alike[self.earlier] if self.start and self.earlier < len(alike) else 0


class _RuleReader:
    """Turns the tables of a file, and of those that it extends, into `Rules`."""

    def __init__(self, layers: list[RuleLayer]) -> None:
        self.place = _PlaceInFile(layers[-1])
        self._layers = layers
        self._classes: dict[str, list[str]] = {}
        self._labels: dict[str, frozenset[str]] = dict.fromkeys(_LABEL_KINDS, frozenset())
        self._patterns: dict[str, Pattern] = {}
        self._values = ValueReader(self._pattern)
        self._settings: dict[str, Any] = {}
        self._lemmas: dict[str, str] = {}
        self._dialect: dict[str, str] = {}
        self._families: FamilySettings | None = None
        self._rules: list[Rule] = []

    def read(self, name: str) -> Rules:
        # All classes come first, so that the rules of a lower layer see those of the upper ones.
        for layer in self._layers:
            self.place = _PlaceInFile(layer)
            refuse_unknown(layer.table, [*_SETTINGS, *_TABLES, *_SECTIONS])
            self._read_classes(layer)
            self._read_labels(layer)
        self._known = DeclaredLabels(**self._labels)
        self._families = self._read_table("families", FamilySettings)
        if self._families:
            self._check_functions(self._families.subjects)
        ccg = self._read_table("ccg", CcgSettings) or CcgSettings()
        for layer in self._layers:
            self._read_settings(layer)
            self._read_lemmas(layer)
            self._read_dialect(layer)
            self._read_rules(layer)
        settings = self._settings
        sections: dict[str, Any] = {
            section: tuple([rule for rule in self._rules if isinstance(rule, kind)])
            for section, kind in _SECTIONS.items()
        }
        on_slots = settings.get("slot_functions")
        return Rules(
            name=name,
            text=join_layers(self._layers),
            description=settings.get("description", ""),
            deep=settings.get("deep", ""),
            phrases=self._labels["phrases"],
            tags=self._labels["tags"],
            functions=self._labels["functions"],
            dialect=self._dialect,
            categories=settings.get("categories", ()),
            transparent=settings.get("transparent"),
            punctuation=settings.get("punctuation"),
            nouns=settings.get("nouns"),
            verbs=settings.get("verbs"),
            loose_punctuation=settings.get("loose_punctuation", False),
            slot_functions=None if on_slots is None else frozenset(on_slots.split()),
            fallback=settings.get("fallback", "left"),
            conjunctions_anchor=settings.get("conjunctions_anchor", False),
            coherent=settings.get("coherent"),
            gaps=frozenset(settings.get("gaps", "").split()),
            language=settings.get("language", ""),
            lemmas=self._lemmas,
            families=self._families,
            ccg=ccg,
            patterns=tuple(self._patterns.values()),
            **sections,
        )

    def _read_classes(self, layer: RuleLayer) -> None:
        self.place = _PlaceInFile(layer, "[classes]", "[classes]")
        for name, members in self._values.checked(layer.table.get("classes", {}), dict).items():
            self.place = _PlaceInFile(layer, f"[classes] {name}", "[classes]")
            self._classes[name] = expand(self._values.checked(members, str).split(), self._classes)

    def _read_labels(self, layer: RuleLayer) -> None:
        self.place = _PlaceInFile(layer, "[labels]", "[labels]")
        table = self._values.checked(layer.table.get("labels", {}), dict)
        refuse_unknown(table, _LABEL_KINDS)
        for kind in _LABEL_KINDS:
            self._labels[kind] |= frozenset(self._values.checked(table.get(kind, ""), str).split())

    def _read_settings(self, layer: RuleLayer) -> None:
        for key, kind in _SETTINGS.items():
            if key in layer.table:
                self.place = _PlaceInFile(layer, key, key)
                value = self._values.checked(layer.table[key], kind)
                self._settings[key] = self._categories(value) if key == "categories" else value

    def _categories(self, text: str) -> tuple[str, ...]:
        categories = expand(text.split(), self._classes)
        for category in categories:
            if not re.fullmatch(r"[^-=\[]+(-[^-=\[]+)+", category):
                raise RuleError(f"{category!r} is no category with an extension, such as IP-INF")
            self._pattern(category)  # This checks it against [labels].
        return tuple(categories)

    def _read_lemmas(self, layer: RuleLayer) -> None:
        self.place = _PlaceInFile(layer, "[lemmas]", "[lemmas]")
        for lemma, forms in self._values.checked(layer.table.get("lemmas", {}), dict).items():
            self._lemmas |= dict.fromkeys(self._values.checked(forms, str).lower().split(), lemma)

    def _read_dialect(self, layer: RuleLayer) -> None:
        self.place = _PlaceInFile(layer, "[dialect]", "[dialect]")
        table = self._values.checked(layer.table.get("dialect", {}), dict)
        refuse_unknown(table, CONVENTIONS)
        for key, value in table.items():
            if value not in (values := list(CONVENTIONS[key])):
                raise RuleError(
                    f"{key}: must be {' or '.join(map(repr, values))}, not {value!r:.40}"
                )
        self._dialect |= table

    def _read_table(self, name: str, kind: type[T]) -> T | None:
        """Read a table of settings, in which a key of an upper layer replaces a lower one's."""
        values: dict[str, Any] = {}
        for layer in self._layers:
            if name in layer.table:
                self.place = _PlaceInFile(layer, f"[{name}]", f"[{name}]")
                table = self._values.checked(layer.table[name], dict)
                values = self._values.of_table(table, kind, inherited=values)
        return kind(**values) if values else None

    def _check_functions(self, named: Collection[str]) -> None:
        if not self._families:
            raise RuleError("needs the table [families]")
        for function in named:
            if function not in self._families.functions:
                raise RuleError(f"{function!r} is not among the functions in [families]")

    def _read_rules(self, layer: RuleLayer) -> None:
        """Put a layer's rules before those so far, or in the places of their namesakes."""
        earlier = {_identity(rule): rule for rule in self._rules}
        self.place = _PlaceInFile(layer, "without", "without")
        dropped = layer.table.get("without", ())
        refuse_unknown(dropped, [rule.name for rule in self._rules], "rule")
        own: dict[tuple[str, bool], Rule] = {}
        for section, kind in _SECTIONS.items():
            for entry in self._entries(layer, section):
                rule = self._read_rule(entry, kind)
                if own.setdefault(_identity(rule), rule) is not rule:
                    raise RuleError("an earlier rule has the same name")
        new = [rule for key, rule in own.items() if key not in earlier]
        kept = [own.get(key, rule) for key, rule in earlier.items() if rule.name not in dropped]
        self._rules = new + kept

    def _entries(self, layer: RuleLayer, section: str) -> Iterator[Mapping[str, object]]:
        """Yield the table of each rule in a section, with `place` set to it."""
        header, entries = f"[[{section}]]", layer.table.get(section, [])
        self.place = _PlaceInFile(layer, section, f"[{section}]")
        if not isinstance(entries, list):
            raise RuleError(f"each rule must begin with {header}")
        for index, entry in enumerate(entries):
            self.place = _PlaceInFile(layer, f"{header} number {index + 1}", header, index)
            if "name" in self._values.checked(entry, dict):
                self.place = _PlaceInFile(layer, f"{header} {entry['name']!r}", header, index)
            yield entry

    def _read_rule(self, entry: Mapping[str, object], kind: type[Rule]) -> Rule:
        values = self._values.of_table(entry, kind, inherited={})
        for key in "label", "category":
            if not re.fullmatch(r"[^\s=-]\S*", values.get(key, "X")):
                raise RuleError(f"{key}: must be one category, such as NP or NP-OBJ")
        rule = kind(**values)
        if isinstance(rule, FunctionRule):
            self._check_functions([rule.function])
        elif isinstance(rule, PassiveRule):
            self._check_functions(rule.becomes)
        return rule

    def _pattern(self, text: object) -> Pattern:
        if not isinstance(text, str):
            raise TypeError("a pattern is written as text")
        if text not in self._patterns:
            self._patterns[text] = parse_pattern(text, self._classes)
            self._known.check(self._patterns[text])
        return self._patterns[text]


def _identity(rule: Rule) -> tuple[str, bool]:
    """Tell which rules are namesakes. One for CCG never replaces one that shapes the supertags."""
    return rule.name, isinstance(rule, TreatmentRule | CategoryRule)
