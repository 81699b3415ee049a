"""What report.html holds. tests/browser has what it shows."""

import json
import zlib
from base64 import b64decode
from collections import Counter, defaultdict

import pytest
from lxml import html

from treegraft.formats import Corpus
from treegraft.jobs import streaming
from treegraft.jobs.extract import ExtractOptions, extract
from treegraft.report import concordance
from treegraft.report.summary import headline
from treegraft.store.derivations import read_derivations
from treegraft.store.stats import FamilyFigures, load_stats
from treegraft.store.tables import read_table

RAINS = "( (S (NP-SBJ (PRP It)) (VP ({} {}))))\n"


def page_of(folder):
    return html.fromstring((folder / "report.html").read_bytes())


def data_of(folder):
    return json.loads(zlib.decompress(b64decode(page_of(folder).get_element_by_id("data").text)))


@pytest.fixture
def folder_of(tmp_path):
    def folder_of(text, name="a.mrg", rules="ptb"):
        corpus = tmp_path / name
        corpus.parent.mkdir(exist_ok=True)
        corpus.write_text(text, encoding="utf-8")
        extract(Corpus([corpus]), corpus.parent / "out", ExtractOptions(rules), jobs=1)
        return corpus.parent / "out"

    return folder_of


def test_the_headline_needs_no_script(extracted):
    page, figures = page_of(extracted()), headline(load_stats(extracted()))
    rows = page.xpath("//*[@id='headline']//tr")
    assert [[cell.text for cell in row] for row in rows] == [
        [name.strip(), value] for name, value in figures.items()
    ]
    assert not page.xpath("//*[@id='rule-warning' or @id='rejected' or @src]")


def test_the_text_agrees_with_the_derivations(extracted):
    data, derivations = data_of(extracted()), list(read_derivations(extracted()))
    words, supertags = data["uses"]["words"], data["uses"]["supertags"]
    assert [(words[use], data["supertags"][supertags[use]]["text"]) for use in data["text"]] == [
        pair for each in derivations for pair in zip(each.words, each.supertags, strict=True)
    ]
    assert data["sentences"]["lengths"] == [len(each.words) for each in derivations]
    assert data["sentences"]["ids"] == [each.id for each in derivations]


@pytest.mark.parametrize("sample", ["english.mrg", "german.xml"])
def test_the_predicting_words_agree_with_the_derivations(extracted, sample):
    expected, in_company = defaultdict(Counter), Counter()
    for each in read_derivations(extracted(sample)):
        for at, tree in zip(each.predicted_at or (), each.predictions or (), strict=True):
            if at:
                expected[tree][each.words[at - 1]] += 1
        counts = Counter(each.predicted_at).items()
        in_company.update(each.words[at - 1] for at, trees in counts if at and trees > 1)
    single, combined = {}, Counter()
    for row in read_table(extracted(sample) / "prediction.tsv"):
        entries = (entry.rpartition(":") for entry in row["predicted_by"].lstrip().split(" | "))
        words = {word: int(count) for word, _, count in entries}
        assert list(words.values()) == sorted(words.values(), reverse=True)
        if row["trees"] == "1":
            single[row["prediction"]] = words
        else:
            combined.update(words)
    assert single == expected and combined == in_company != {}


def test_a_predicting_word_is_no_formula(folder_of):
    folder = folder_of("( (NP (DT the) (JJ =1+1) (NN dog)))")
    assert [row["predicted_by"] for row in read_table(folder / "prediction.tsv")] == [" =1+1:1"]


def test_the_chunks_change_nothing_even_where_the_text_ends(folder_of, samples, monkeypatch):
    text = (samples / "english.mrg").read_text(encoding="utf-8")
    whole = folder_of(text, "whole/a.mrg")
    monkeypatch.setattr(concordance, "LONGEST_TEXT", 300)
    cut = folder_of(text, "cut/a.mrg")
    monkeypatch.setattr(streaming, "CHUNK_CHARACTERS", 1_000)
    chunked = folder_of(text, "chunked/a.mrg")
    assert len(data_of(cut)["text"]) == 300
    assert (cut / "report.html").read_bytes() == (chunked / "report.html").read_bytes()
    for name in "supertags.tsv", "lexicon.tsv", "prediction.tsv", "stats.json":
        assert (whole / name).read_bytes() == (chunked / name).read_bytes()


def test_the_family_columns(folder_of):
    folder = folder_of(RAINS.format("VBZ", "sleeps"))
    for file in "supertags.tsv", "lexicon.tsv":
        families = {row["supertag"]: row["family"] for row in read_table(folder / file)}
        assert families == {"(NP (PRP <>))": "", "(S (NP) (VP (VBZ <>)))": "NP:subject"}
    stats = load_stats(folder)
    assert (stats.language, stats.families) == ("en", FamilyFigures(1, 1))


def test_the_plots_agree_with_the_derivations(extracted):
    lines = (extracted() / "derivations.conllup").read_text(encoding="utf-8").splitlines()
    supertags = [line.split("\t")[6] for line in lines if line[:1].isdigit()]
    plots = data_of(extracted())["plots"]
    assert plots["supertagGrowth"][-1][0] == len(supertags)
    assert all(seen == len(set(supertags[:size])) for size, seen in plots["supertagGrowth"])
    assert dict(plots["spectrum"]) == Counter(Counter(supertags).values())


def test_the_bytes_do_not_depend_on_the_place(folder_of):
    one, other = (folder_of(RAINS.format("VBZ", "rains"), f"{name}/a.mrg") for name in "xy")
    assert (one / "report.html").read_bytes() == (other / "report.html").read_bytes()


def test_markup_stays_text(folder_of):
    word = "</script><!--<script>\\u003c"
    folder = folder_of(RAINS.format("VBZ", word), name="&lt;.mrg")
    assert word in data_of(folder)["uses"]["words"]
    assert page_of(folder).findtext(".//h1") == "&lt;.mrg"


def test_a_file_whose_name_is_no_utf8(folder_of):
    data = data_of(folder_of(RAINS.format("VBZ", "rains") + "(S (VB go) home)", "caf\udce9.mrg"))
    assert "caf" in data["sentences"]["ids"][0] and len(data["problems"]) == 1


@pytest.mark.parametrize(
    ("usual", "odd", "is_suspect"),
    [
        (40, [("NNS", "rains")] * 2, True),
        (40, [("NNS", "cats")], False),  # nothing says that this word is a verb
        (19, [("VBD", "rains")], False),  # the other tag is not so much more usual
        (100, [("NNS", "rains")] * 4, False),  # not rare
    ],
)
def test_suspect_tags(folder_of, usual, odd, is_suspect):
    verbs = [("VBZ", "rains")] * usual + odd
    rows = data_of(folder_of("".join(RAINS.format(*verb) for verb in verbs)))["suspects"]
    sides = [
        [(row[side]["tag"], row[side]["times"]) for side in ("rare", "neighbour")] for row in rows
    ]
    assert sides == [[("NNS", 2), ("VBZ", 40)]] * is_suspect
