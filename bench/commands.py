"""Time every command and the Python API, on a small and on a large input.

    commands.py CORPORA [--copies N]

The small input is wsj-sample, and the large one N copies of craft in one file.
Times are CPU seconds, with those of any workers.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import TREEGRAFT, measure

FORMATS = ["bracket", "discbracket", "export", "tigerxml", "ftbxml"]
EXPORTS = ["partage", "kasai", "jsonl", "pcfg", "frames", "xlsx", "latex", "pltag", "tulipac"]
ITERPARSE = "for _, e in __import__('lxml.etree').etree.iterparse({!r}, tag={!r}): e.clear()"


def jobs(corpus: Path, scratch: Path) -> Iterator[tuple[str, list]]:
    """Yield each job's name and command line, in an order in which each finds its input."""
    out, other = scratch / "mixed", scratch / "other"

    def job(name: str, *arguments: object) -> tuple[str, list]:
        return name, [*TREEGRAFT, *arguments]

    def python(name: str, code: str) -> tuple[str, list]:
        return name, [sys.executable, "-c", code]

    yield job("--help", "--help")
    yield job("extract", "extract", corpus, "--out", out)
    yield job("extract --if-changed, unchanged", "extract", corpus, "--out", out, "--if-changed")
    for options in ["--style", "sister"], ["--traces"], ["--deep"], ["--style", "classic"]:
        yield job(f"extract {' '.join(options)}", "extract", corpus, "--out", other, *options)
    for name in [*FORMATS, "conllu"]:
        yield job(f"convert --to {name}", "convert", corpus, "--to", name, "-o", scratch / name)
    for name in FORMATS[1:]:
        yield job(f"extract from {name}", "extract", scratch / name, "--out", scratch / "read")
    for name, tag in ("tigerxml", "s"), ("ftbxml", "SENT"):
        yield python(f"(bare iterparse of {name})", ITERPARSE.format(str(scratch / name), tag))
    yield job("annotate", "annotate", corpus)
    yield job("rules labels", "rules", "labels", corpus)
    yield job("rules learn", "rules", "learn", corpus)
    yield job("rules score", "rules", "score", corpus, "--dependencies", scratch / "conllu")
    yield job("restore", "restore", out, "-o", scratch / "restored")
    yield job("check", "check", out)
    yield job("evalb", "evalb", "-e", 1000, scratch / "bracket", scratch / "restored")
    yield job("compare", "compare", out, other)
    yield job("show --number", "show", out, "--number", 3900)
    yield job("show --word", "show", out, "--word", "with")
    yield job("show --supertag", "show", out, "--supertag", "(NP (NP*) (PP (IN <>) (NP)))")
    yield job("search --lemma", "search", out, "--lemma", "show")
    yield job("search --supertag", "search", out, "--supertag", "(VP (VB* <>) (NP) ...)")
    yield job("surprisal --trees", "surprisal", "--trees", corpus)
    for name in EXPORTS:
        source = other if name in ("pltag", "tulipac") else out
        yield job(
            f"export --to {name}", "export", source, "--to", name, "--out", scratch / f"x.{name}"
        )
    for name, call in [
        ("iter_trees", f"sum(1 for _ in treegraft.iter_trees({str(corpus)!r}))"),
        ("extract", f"treegraft.extract({str(corpus)!r}, {str(scratch / 'api')!r})"),
        ("load_lexicon", f"treegraft.load_lexicon({str(out)!r})"),
    ]:
        yield python(f"treegraft.{name}", f"import treegraft; {call}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--copies", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        text = b"".join(f.read_bytes() for f in sorted((arguments.corpora / "craft").iterdir()))
        (big := Path(large, "large.mrg")).write_bytes(text * arguments.copies)
        print("| Command | Small | Large | Large: MB |\n|---|---:|---:|---:|")
        both = jobs(arguments.corpora / "wsj-sample", Path(small)), jobs(big, Path(large))
        for (name, on_small), (_, on_large) in zip(*both, strict=True):
            first, second = measure(on_small), measure(on_large)
            print(
                f"| `{name}` | {first.cpu:.2f} | {second.cpu:.2f} | {second.megabytes:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
