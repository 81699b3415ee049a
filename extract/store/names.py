"""The names of the files in an output folder, and of a model folder's manifest."""

DERIVATIONS = "derivations.conllup"
SUPERTAGS = "supertags.tsv"
LEXICON = "lexicon.tsv"
FAMILIES = "families.tsv"
LEMMAS = "lemmas.tsv"
PREDICTIONS = "prediction.tsv"
PROBLEMS = "problems.tsv"
SOURCES = "sources.tsv"
ROLES = "roles.tsv"
ROUND_TRIP = "roundtrip.txt"
REPORT = "report.html"
STATS = "stats.json"
#: Learned rules are written to this file. No manifest lists it, since it is the user's to edit.
RULES = "rules.toml"
#: `extract --each` notes in this file where the folder's corpus lies. No manifest lists it.
CORPUS_LOCATION = ".treegraft-corpus.json"

MODEL = "model.json"


def output_files(with_roles: bool) -> tuple[str, ...]:
    """List the files that an extraction writes, in the order in which stats.json has them."""
    tables = SUPERTAGS, LEXICON, FAMILIES, LEMMAS, PREDICTIONS, SOURCES, PROBLEMS
    files = DERIVATIONS, *tables, ROUND_TRIP, REPORT, STATS
    return (*files, ROLES) if with_roles else files
