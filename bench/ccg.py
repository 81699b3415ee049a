"""Parse short sentences with NLTK's chart parser and an exported CCG lexicon.

    python bench/ccg.py FOLDER

FOLDER is from `treegraft export --to ccg`. The sentences are its first 50 of three to eight words
whose derivations have no step with one child but type-raising, and then the first 50 that also have
`N => NP`. The lexicon is loaded with its lambda terms.
"""

import re
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from nltk.ccg import chart, lexicon

from treegraft.export.ccg import token

SENTENCES, SHORTEST, LONGEST = 50, 3, 8
_WORD = re.compile(r"\(<L \S+ \S+ \S+ (\S+) ")
_UNARY = re.compile(r"\(<T (\S+) \d 1> \(<[LT] (\S+)")
_RAISED = re.compile(r"(.+)(/\(\1\\|\\\(\1/).+")


def sentences(folder: Path, changes: set[tuple[str, str]]) -> Iterator[list[str]]:
    """Yield the short sentences of category S that have just these type changes."""
    for line in (folder / "derivations.auto").read_text("utf-8").splitlines():
        words = _WORD.findall(line)
        if re.match(r"\(<T S(\[\w+\])? ", line) and SHORTEST <= len(words) <= LONGEST:
            found = {(old, new) for new, old in _UNARY.findall(line) if not _RAISED.fullmatch(new)}
            if found == changes:
                yield list(map(token, words))


def main(folder: Path) -> None:
    entries = lexicon.fromstring((folder / "lexicon.nltk").read_text("utf-8"), True)
    parser = chart.CCGChartParser(entries, chart.DefaultRuleSet)
    for name, changes in ("no type change", set()), ("N => NP", {("N", "NP")}):
        chosen = list(islice(sentences(folder, changes), SENTENCES))
        parsed, start = 0, time.process_time()
        for words in chosen:
            try:
                is_parsed = next(parser.parse(words), None) is not None
            except (TimeoutError, ValueError) as limit:  # NLTK limits its time and its trees.
                print(limit)
                is_parsed = False
            if is_parsed:
                parsed += 1
            else:
                print("no parse:", *words, flush=True)
        print(f"{name}: {parsed} of {len(chosen)} in {time.process_time() - start:.0f} s")
    parses = parser.parse(["I", "give", "them", "money"])
    print("I give them money:", *sorted({str(tree.label()[0].semantics()) for tree in parses}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
