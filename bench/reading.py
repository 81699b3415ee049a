"""Test the measures of `treegraft surprisal` against human reading times.

    reading.py CORPORA [--dev] [--model MODEL] [--beam N] [--frequencies FILE]

The first table has each measure's gain on Natural Stories (Futrell et al.), alone and beside
GPT-2's surprisal; regression.py has the method. The second has each measure's effect at the word
that resolves a garden path, and its correlation with the slowdown of readers (Huang et al.).
With --dev, only stories 1 to 5 are read. Make all choices on those.
"""

import argparse
import csv
from pathlib import Path

import numpy as np
import pandas as pd
from regression import Gain, Regression

import treegraft
from treegraft.reading.columns import MEASURES

LAST_DEV_STORY = 5
WORD = ["item", "zone"]  #: These two columns name a word of the stories.
CONSTRUCTIONS = "MVRR", "NPS", "NPZ"
COMBINATIONS = [
    ["surprisal", "storage"],
    ["surprisal", "verification"],
    ["syntactic_surprisal", "lexical_surprisal"],
    [name for name in MEASURES if name not in ("surprisal", "difficulty")],  # Those two are sums.
]


def read_tsv(path: Path, **options: object) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t", quoting=csv.QUOTE_NONE, na_filter=False, **options)


def stories_in(folder: Path) -> pd.DataFrame:
    """Read the words in order, with their times, the baseline's predictors and GPT-2's figures."""
    words = read_tsv(folder / "naturalstories_RTS/all_stories.tok").sort_values(WORD)
    times = read_tsv(folder / "naturalstories_RTS/processed_wordinfo.tsv")[[*WORD, "gmeanItemRT"]]
    for other in times, read_tsv(folder / "gpt2.tsv"), counts_in(folder / "freqs/freqs-1.tsv"):
        words = words.merge(other, on=WORD, how="left", validate="one_to_one")
    return words.assign(
        log_time=np.log(words.pop("gmeanItemRT")),
        log_frequency=np.log(words.pop("count").fillna(0) + 1),
        log_zone=np.log(words.zone),
        length=words.word.map(len),
        has_mark=[not word[-1].isalnum() for word in words.word],
    )


def counts_in(path: Path) -> pd.DataFrame:
    """Give each word its count in Google Books, which for `it's` is that of its rarer part."""
    table = read_tsv(path, header=None, usecols=[0, 2, 3], names=["id", "part", "count"])
    table = table[table.id.str.fullmatch(r"[\d.]+") & table.part.str.contains(r"\w")]
    places = table.id.str.extract(r"(?P<item>\d+)\.(?P<zone>\d+)").astype(int)
    places["count"] = pd.to_numeric(table["count"], errors="coerce")
    return places.groupby(WORD, as_index=False).min()


def print_gains(words: pd.DataFrame) -> None:
    regression, stories = Regression(words), words["item"].nunique()

    def cell(gain: Gain) -> str:
        return f"{gain.mean:+z.4f} ± {gain.standard_error:.4f} ({gain.better})"

    print(
        f"{stories} stories, {len(words):,} words, {len(regression.used):,} in the regression,"
        f" {words.unknown.mean():.1%} unknown. Gain ± standard error (stories that gain).\n"
    )
    print("| Measure | Over the baseline | Beside surprisal | Beside GPT-2 | % slower a unit |")
    print("|---|--:|--:|--:|--:|")
    for added in [*([name] for name in MEASURES), *COMBINATIONS, ["gpt2"]]:
        cells = [
            "" if set(beside) & set(added) else cell(regression.gain(added, beside))
            for beside in ([], ["surprisal"], ["gpt2"])
        ]
        cells.append(f"{100 * regression.slope(*added):+z.2f}" if len(added) == 1 else "")
        name = " + ".join(added) if len(added) <= 2 else "all"
        print(f"| {name} | {' | '.join(cells)} |")


def garden_path_effects(model: treegraft.LoadedModel, folder: Path) -> pd.DataFrame:
    """For each pair, subtract the control's measures at the critical word from the item's."""
    items = pd.read_csv(folder / "items_ClassicGP.pivot.csv")
    items["construction"] = items.condition.str.partition("_")[0]
    words = items.assign(word=items.Sentence.str.split()).explode("word")
    words["index"] = words.groupby(level=0).cumcount()
    words = pd.DataFrame(model.surprisal(words, words="word", group="Sentence", order="index"))
    critical = words[words["index"] == words.disambPosition_0idx]
    critical = critical.set_index(["ambiguity", "construction", "item"]).sort_index()
    effects = critical.loc["ambiguous", [*MEASURES]] - critical.loc["unambiguous", [*MEASURES]]
    readers = read_tsv(folder / "human_effects.tsv").set_index(["construction", "item"])
    return effects.assign(readers=readers.sum(axis="columns"))


def print_effects(effects: pd.DataFrame) -> None:
    print(
        f"\n{len(effects)} garden paths. Effect ± standard error (pairs in which it is above 0)."
        " Readers: ms over the critical word and the next two.\n"
    )
    print(f"| Measure | {' | '.join(CONSTRUCTIONS)} | r | r within constructions |")
    print("|---|--:|--:|--:|--:|--:|")
    within = effects - effects.groupby("construction").transform("mean")
    for name in effects:
        columns = [effects.loc[construction, name] for construction in CONSTRUCTIONS]
        cells = [f"{own.mean():+z.2f} ± {own.sem():.2f} ({(own > 0).sum()})" for own in columns]
        cells += [f"{table[name].corr(table.readers):+z.2f}" for table in (effects, within)]
        print(f"| {name} | {' | '.join(cells)} |")


def main() -> None:
    usage = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    usage.add_argument("corpora", type=Path)
    usage.add_argument("--dev", action="store_true")
    usage.add_argument("--model")
    usage.add_argument("--beam", type=int)
    usage.add_argument("--frequencies")
    options = usage.parse_args()
    model = treegraft.load_model(options.model, beam=options.beam, frequencies=options.frequencies)
    words = stories_in(options.corpora / "naturalstories")
    if options.dev:
        words = words[words["item"] <= LAST_DEV_STORY]
    print_gains(pd.DataFrame(model.surprisal(words, words="word", group="item", order="zone")))
    if not options.dev:
        print_effects(garden_path_effects(model, options.corpora / "sap"))


if __name__ == "__main__":
    main()
