"""Count how many garden paths, and how many of their controls, `treegraft garden-path` flags.

    python bench/garden.py [--model MODEL] [--sap items_ClassicGP.pivot.csv]

The items are those of garden.tsv, which are model-written and serve to choose the default ratio.
With --sap they are those of the SAP benchmark, marked in the same way. Each set is read with all
its marks, and with none.
"""

import argparse
import csv
import re
import subprocess
from collections import defaultdict
from pathlib import Path

from timing import TREEGRAFT

RATIOS = 2, 5, 10, 20, 50, 100, 200, 500, 1000
MARKS = re.compile(r"\[[A-Z]+ |[\]*]|/[A-Z]+")


def own_items():
    with open(Path(__file__).with_name("garden.tsv"), encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [(row["construction"], row["condition"], row["sentence"]) for row in rows]


def sap_items(path):
    """Mark each pair by the place where its two sentences begin to differ."""
    pairs = defaultdict(dict)
    with open(path, encoding="utf-8") as file:
        for row in csv.DictReader(file):
            construction, _, condition = row["condition"].partition("_")
            words, critical = row["Sentence"].split(), int(row["disambPosition_0idx"])
            pairs[construction, row["item"]][condition] = words, critical
    for (construction, _), pair in pairs.items():
        (ambiguous, _), (control, _) = pair["AMB"], pair["UAMB"]
        differs = next(i for i, word in enumerate(ambiguous) if word != control[i])
        added = len(control) - len(ambiguous)
        yield construction, "ambiguous", marked(construction, *pair["AMB"], differs)
        yield construction, "control", marked(construction, *pair["UAMB"], differs + added)


def marked(construction, words, critical, turn):
    """`turn` is the participle, the first word of the complement, or the intransitive verb."""
    words = list(words)
    words[critical] = f"*{words[critical]}*"
    if construction == "MVRR":
        words[turn] += "/VBN"
        brackets = [("NP", 0, critical - 1)]
    elif construction == "NPS":
        brackets = [("S", turn, len(words) - 1)]
    else:
        brackets = [("SBAR", 0, turn), ("NP", turn + 1, critical - 1)]
    for label, first, last in brackets:
        words[first] = f"[{label} {words[first]}"
        words[last] += "]"
    return " ".join(words)


def greatest_ratios(sentences, options):
    """Give each sentence's greatest ratio among the words that can be flagged, or None."""
    table = "item\tsentence\n" + "".join(f"{i}\t{text}\n" for i, text in enumerate(sentences))
    command = [*TREEGRAFT, "garden-path", *options]
    result = subprocess.run(command, input=table, capture_output=True, text=True, check=False)
    assert result.stdout, result.stderr
    ratios = defaultdict(list)
    for row in csv.DictReader(result.stdout.splitlines(), delimiter="\t"):
        if row["garden_path"] != "NA":
            ratios[int(row["item"])].append(float(row["ratio"]))
    return [max(ratios[item], default=None) for item in range(len(sentences))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--sap")
    arguments = parser.parse_args()
    items = list(sap_items(arguments.sap)) if arguments.sap else own_items()
    options = ["--model", arguments.model] if arguments.model else []
    print("marks", "construction", "condition", "sentences", "parsed", *RATIOS, sep="\t")
    for marks in "all", "none":
        sentences = [text if marks == "all" else MARKS.sub("", text) for *_, text in items]
        groups = defaultdict(list)
        ratios = greatest_ratios(sentences, options)
        for (construction, condition, _), ratio in zip(items, ratios, strict=True):
            groups[construction, condition].append(ratio)
            groups["together", condition].append(ratio)
        for group, found in sorted(groups.items()):
            parsed = [ratio for ratio in found if ratio is not None]
            flagged = [sum(ratio > limit for ratio in parsed) for limit in RATIOS]
            print(marks, *group, len(found), len(parsed), *flagged, sep="\t", flush=True)


if __name__ == "__main__":
    main()
