"""stats.json, the manifest of an output folder. docs/output.md says what each figure means."""

from pathlib import Path

from msgspec import Struct, ValidationError

from ..errors import FormatError, TreegraftError
from . import names
from .folder import complete_move
from .manifests import (
    LEARNED,
    OUTPUT_FORMAT,
    Listing,
    Signature,
    not_written_by,
    read_json,
    read_json_if_sound,
)

#: For each value, which JSON makes a string, this says how often it occurs.
Histogram = dict[str, int]


class InputFigures(Struct, omit_defaults=True):
    """The files of the corpus."""

    files: int
    formats: list[str]
    passed_over: list[str]
    encodings: dict[str, str] | None = None  #: It has the paths of those that are not in UTF-8.
    #: For each convention of a bracket dialect, as a rule file spells it, how many files have it.
    dialect: dict[str, int] | None = None


class LeafFigures(Struct):
    """What became of the source's leaves. The first figure is the sum of the others."""

    read: int
    words: int
    empty_elements: int
    left_out: dict[str, int]


class NotKept(Struct):
    """What the source's trees have and the derivations lack."""

    empty_elements: int
    indices: int
    secondary_edges: int


class SupertagKinds(Struct):
    """The numbers of distinct supertags, by the operation that attaches them."""

    initial: int
    auxiliary: int
    sister: int


class BitFigures(Struct):
    """The bits a word that a fixed model needs for held-out derivations; see `report.bits`."""

    per_word: float  #: This is the sum of the next two.
    syntax: float  #: This pays for the supertags and their heads.
    lexical: float  #: This pays for the words.
    sampled_sentences: int
    held_out_words: int


class FamilyFigures(Struct):
    """The tree families of the verbs that head a clause."""

    distinct: int
    covering_99_percent: int  #: So many of the commonest cover that share of those verbs.


class PropBankFigures(Struct):
    """What became of PropBank's lines, and of the roles in them."""

    lines: int
    lines_used: int
    lines_not_read: int
    lines_not_fitting: int
    roles: int
    percent_placed: float | None
    placed: dict[str, int]
    not_placed: dict[str, int]


class Stats(Struct, kw_only=True, omit_defaults=True):
    """The content of stats.json. A mean or a percentage of nothing is None.

    The first release wrote no `leaves`, `not_kept`, `language`, `held_out_bits`, `families` or
    `input.encodings`.
    """

    format_version: int
    signature: Signature
    files: list[str]
    input: InputFigures
    notes: int

    # The sentences:
    read: int
    converted: int
    skipped: int
    rejected: int
    exact: int
    repaired: int
    crossing: int

    # The words:
    words: int
    leaves: LeafFigures | None = None
    not_kept: NotKept | None = None
    mean_length: float | None
    distinct_words: int
    tags: int
    verb_tags: list[str] | None = None
    language: str | None = None  #: The rules give this code, by which words are lemmatised.

    # The canonical trees:
    supertags: int
    supertags_seen_once: int
    supertags_by_kind: SupertagKinds
    supertags_per_word: float | None
    tenth_coverage: float | None
    tenth_coverage_by_cutoff: dict[str, float | None]
    held_out_bits: BitFigures | None = None  #: A corpus of one sentence has none.
    families: FamilyFigures | None = None  #: It is missing if the rules describe no families.

    # The prediction trees:
    prediction_trees: int
    precombined_prediction_trees: int
    percent_words_predicting: float | None
    percent_words_predicted: float | None
    predicted_at_once: Histogram
    predictions_pending: Histogram
    words_between_prediction_and_verification: Histogram

    # The rules:
    rule_uses: dict[str, int]
    head_fallbacks: dict[str, int]
    dependent_fallbacks: dict[str, int]
    unknown_tags: dict[str, int] | None = None  #: The words with tags that the rules do not list.

    propbank: PropBankFigures | None = None

    def __post_init__(self) -> None:
        if self.words < self.supertags:  # Readers divide by `words`, to get a supertag's share.
            raise ValueError("`words` is less than `supertags`")


def load_stats(folder: str | Path) -> Stats:
    """Read the stats.json of an output folder, or say why this version cannot use the folder."""
    folder = Path(folder)
    complete_move(folder)
    path = folder / names.STATS
    listing = read_json_if_sound(path, Listing)
    if listing is None:
        raise not_written_by("extract", folder)
    listing.check_version(OUTPUT_FORMAT, folder)
    try:
        return read_json(path, Stats)
    except (ValidationError, UnicodeError) as error:
        why = f"is not as treegraft wrote it ({error}); extract again"
        raise FormatError(why, str(path)) from None


def signature_of(folder: Path) -> Signature | None:
    """Read the signature of an output folder, or return None if it is no such folder."""
    try:
        return load_stats(folder).signature
    except (TreegraftError, OSError):
        return None


def check_learned_alike(training: str | Path, held_out: str | Path) -> None:
    """Refuse two parts of a treebank if either learned its own rules, and so its own supertags."""
    ours, theirs = load_stats(training).signature, load_stats(held_out).signature
    is_learned = LEARNED in (ours.options.rules, theirs.options.rules)
    if is_learned and ours.rules_sha256 != theirs.rules_sha256:
        why = f"was cut by other rules than {training}; extract both with one file as --rules"
        raise TreegraftError(why, str(held_out))
