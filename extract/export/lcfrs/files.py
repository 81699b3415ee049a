"""The files of the export, and the writing of those that hold the grammar."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from ...store.tables import table
from ...trees.label import ROOT
from .binarising import Rule
from .lexicon import MODEL, Entries
from .notation import PIECE
from .splitting import split_rules

TREES = "binarised.discbracket"
SENTENCES = "sentences.txt"
TAGGED = "tagged.txt"
_PARAMETERS = "params.prm"
_FAN_OUTS = "fanouts.tsv"

#: These are the parser's names for its two grammars, and so the names of their files.
_LCFRS, _SPLIT = "grammar", "split"
#: The parser demands the keys of the last three lines, although they are about training.
_PARAMETER_TEXT = """\
stages=[{stages}],
top='{start}',
postagging=dict(method='unknownword', model='{model}', unknownthreshold=1, openclassthreshold=0),
binarization=dict(method=None),
traincorpus=dict(),
testcorpus=dict(),
"""
#: Where nothing has a gap, the grammar is context-free and needs no pruning.
_ONE_STAGE = f"dict(name='{_LCFRS}', mode='pcfg', m=1)"
_TWO_STAGES = f"""
    dict(name='{_SPLIT}', mode='pcfg', m=1, split=True, markorigin=True),
    dict(name='{_LCFRS}', mode='plcfrs', m=1, prune='{_SPLIT}', k=1000),
"""

NAMES = [
    *(f"{_LCFRS}.rules", f"{_LCFRS}.lex", _FAN_OUTS, TREES, SENTENCES, TAGGED, _PARAMETERS),
    *(f"{name}.{kind}.gz" for name in (_LCFRS, _SPLIT) for kind in ("rules", "lex")),
]


def write_grammar(folder: Path, rules: Mapping[Rule, int], entries: Entries) -> None:
    """Write the grammar as plain files, and again in the form that `discodop parser` loads."""
    for kind, content in _contents(rules, entries).items():
        (folder / f"{_LCFRS}.{kind}").write_bytes(content)
        _write_compressed(folder / f"{_LCFRS}.{kind}.gz", content)
    for kind, content in _contents(split_rules(rules), entries).items():
        _write_compressed(folder / f"{_SPLIT}.{kind}.gz", content)
    stages = _TWO_STAGES if any(rule.fan_out > 1 for rule in rules) else _ONE_STAGE
    parameters = _PARAMETER_TEXT.format(stages=stages, start=ROOT, model=MODEL)
    (folder / _PARAMETERS).write_bytes(parameters.encode())
    _write_fan_outs(folder / _FAN_OUTS, rules)


def _contents(rules: Mapping[Rule, int], entries: Entries) -> dict[str, bytes]:
    """Give the contents of a `rules` and a `lex` file, with probabilities for the counts."""
    totals: defaultdict[str, float] = defaultdict(float)  # One symbol may be a phrase and a tag.
    for rule, count in rules.items():
        totals[rule.parent] += count
    for tags in entries.values():
        for tag, weight in tags.items():
            totals[tag] += weight
    rule_lines = []
    # disco-dop would take a file that begins with a label such as `.` for another format.
    for rule in sorted(rules, key=lambda rule: (rule.parent != ROOT, rule)):
        fields = [rule.parent, *rule.children, rule.yield_function]
        rule_lines.append("\t".join(fields) + f"\t{rules[rule] / totals[rule.parent]:.12g}\n")
    entry_lines = []
    for word, tags in entries.items():
        fields = [f"{tag} {weight / totals[tag]:.12g}" for tag, weight in sorted(tags.items())]
        entry_lines.append("\t".join([word, *fields]) + "\n")
    return {"rules": "".join(rule_lines).encode(), "lex": "".join(entry_lines).encode()}


def _write_compressed(path: Path, content: bytes) -> None:
    path.write_bytes(gzip.compress(content, compresslevel=1, mtime=0))


def _write_fan_outs(path: Path, rules: Mapping[Rule, int]) -> None:
    """Count the phrases, the pieces, the symbols and the rules that have each fan-out."""
    groups: defaultdict[int, Counter[Rule]] = defaultdict(Counter)
    for rule, count in rules.items():
        groups[rule.fan_out][rule] = count
    with table(path, ["fan_out", "phrases", "pieces", "symbols", "rules"]) as rows:
        for fan_out, group in sorted(groups.items()):
            pieces = sum(count for rule, count in group.items() if PIECE in rule.parent)
            symbols = {rule.parent for rule in group}
            rows.writerow([fan_out, group.total() - pieces, pieces, len(symbols), len(group)])
