"""report.html, as people use it."""

import re
import shutil
import subprocess
from collections import Counter
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from treegraft.formats import Corpus
from treegraft.jobs.extract import ExtractOptions, extract
from treegraft.report import concordance
from treegraft.report.page import data
from treegraft.show.latex import as_latex
from treegraft.show.picture import Panel, Section
from treegraft.show.trees import elementary_tree
from treegraft.store.tables import read_table
from treegraft.tag import Template

MARKUP = ["<script>", "</script>", "<!--", "<script>window.ran=1</script>", "<img/src=x>", "&amp;"]
RAINS = "( (S (NP-SBJ (PRP It)) (VP ({} rains))))\n"


def filled(page):
    """Wait until the page has unpacked its data."""
    page.wait_for_selector("#problems :is(.rows, .none)")
    return page


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def trees(page, section="supertags"):
    return texts(page, f"#{section} td.tree-cell > code")


def found(page, query, section="supertags"):
    page.fill(f"#{section} input", query)
    return trees(page, section)


def uses(page, section="supertags"):
    """Give the large figure of each row."""
    cells = page.locator(f"#{section} tbody td:nth-child(2)")
    return cells.evaluate_all("(cells) => cells.map((cell) => Number(cell.firstChild.data))")


def column(rows, name):
    return [row[name] for row in rows]


def follow(page, fragment):
    """Open a link to the page, as from another page."""
    url = page.url.partition("#")[0]
    page.goto("about:blank")
    page.goto(f"{url}#{fragment}")
    return filled(page)


@pytest.fixture
def report(visit):
    return lambda folder, **options: filled(visit((folder / "report.html").as_uri(), **options))


@pytest.fixture
def page(report, extracted):
    return report(extracted())


@pytest.fixture
def page_of(report, tmp_path):
    def page_of(text, rules="ptb", **options):
        (tmp_path / "a.mrg").write_text(text, encoding="utf-8")
        corpus = Corpus([tmp_path / "a.mrg"])
        extract(corpus, tmp_path / "out", ExtractOptions(rules, **options), jobs=1)
        return report(tmp_path / "out")

    return page_of


@pytest.fixture
def chromium(browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be made to print, or to be dark")


def test_paging_sorting_and_searching(page, extracted):
    rows = list(read_table(extracted() / "supertags.tsv"))
    assert trees(page) == column(rows[:10], "supertag")
    assert uses(page) == [int(row["count"]) for row in rows[:10]]
    assert page.locator("#supertags svg.tree").count() == 10
    assert page.locator("svg.plot").count() == 6
    page.click("#supertags button:text('Next')")
    assert trees(page) == column(rows[10:20], "supertag")
    for sign in (-1, 1):
        page.click("#supertags th button:text('Anchors')")
        ordered = sorted(rows, key=lambda row, sign=sign: sign * int(row["anchors"]))
        assert trees(page) == column(ordered[:10], "supertag")

    def having(piece):
        return [text for text in column(rows, "supertag") if piece in text]

    follow(page, "rows=50")
    assert found(page, "(VP (VBZ") == found(page, "(vp  (vbz") == having("(VP (VBZ") != []
    assert found(page, "VB") == found(page, "vb") == having("(VB ") != []
    assert found(page, "PP↓") == having("(PP)") != []
    assert found(page, "(NP↓) (VP (VBZ◇)") == having("(NP) (VP (VBZ <>)") != []
    assert found(page, rows[30]["id"]) == found(page, rows[30]["id"][:6]) == [rows[30]["supertag"]]
    assert found(page, "no such word") == []
    for query, option in ("*T*", "--traces"), ("SBJ", "--functions"):
        assert found(page, query) == [] and option in page.text_content("#supertags .remark")
    page.select_option("#supertags .controls select", "auxiliary")
    assert found(page, "") == [row["supertag"] for row in rows if row["kind"] == "auxiliary"]


def test_searching_as_the_treebank_spells(page_of):
    page = page_of(
        "( (S (NP-SBJ-1 (NN cafe\u0301)) (VP (VBD left) (NP (-NONE- *T*-1))) (-LRB- -LRB-)))"
        "( (NP (NN x) ($[ -)))",
        traces=True,
        functions=True,
    )
    verb = ["(S (NP-SBJ) (VP (VBD <>) (NP (-NONE- *T*))))"]
    for query in "*T*", "*t*", "*T*-1", "SBJ", "-sbj", "NP-SBJ-1", "NP-SBJ↓ VBD", "-NONE-":
        assert found(page, query) == verb, query
    assert found(page, "$(") == ["(NP* ($[ <>))"]
    assert found(page, "CAF\u00c9") == ["(NP (NN <>))"]
    assert found(page, "(")[0] == "(S* (-LRB- <>))"


def test_searching_for_relations_and_extended_categories(page_of):
    rows = "1 It it PRON _ _ 2 nsubj:pass _ _\n2 broke break VERB _ _ 0 root _ _\n"
    page = page_of(rows.replace(" ", "\t"), "ud")
    assert found(page, "nsubj") == found(page, "nsubj:pass") == found(page, ":nsubj:pass") != []
    page = page_of("( (IP-INF (TO to) (VB go)) (ID A,1))", "historical")
    assert found(page, "IP=INF") == found(page, "IP-INF") != []


def test_a_word_has_its_own_counts_and_sentences(page, extracted):
    counts = Counter()
    for row in read_table(extracted() / "lexicon.tsv"):
        if row["word"].lower() == "to":
            counts[row["supertag"]] += int(row["count"])
    assert dict(zip(found(page, "tO"), uses(page), strict=True)) == counts
    assert uses(page) == sorted(counts.values(), reverse=True)
    assert f"has {counts.total()} uses" in page.text_content("#supertags .remark")
    for _ in page.locator("#supertags .examples .more").all():
        page.locator("#supertags .examples .more").first.click()
    assert [word.lower() for word in texts(page, "#supertags mark")] == ["to"] * counts.total()


def test_every_word_is_found_even_beyond_the_text(page_of, monkeypatch):
    monkeypatch.setattr(concordance, "LONGEST_TEXT", 100)
    monkeypatch.setattr(data, "LONGEST_TREE", 20)
    page = page_of("".join(f"( (NP (NN w{n})))\n" for n in range(500)) + RAINS.format("VBZ"))
    assert uses(page) == [500, 1, 1]
    assert found(page, "w99") == ["(NP (NN <>))"] and texts(page, "#supertags mark") == ["w99"]
    assert found(page, "w499") == ["(NP (NN <>))"] and uses(page) == [1]
    assert "first 100 words" in page.text_content("#supertags .left-out")
    found(page, "(VBZ")
    assert texts(page, "#supertags :is(.none, .example)") == [
        "Too large to draw.",
        "a-501: It [rains]",
    ]


def test_predictions_by_their_words_and_with_all_verifiers(page, extracted):
    rows = list(read_table(extracted() / "prediction.tsv"))
    counts = {
        row["prediction"]: sum(map(int, re.findall(r"(?:^| )[aA]:(\d+)", row["predicted_by"])))
        for row in rows
    }
    listed = dict(zip(found(page, "a", "predictions"), uses(page, "predictions"), strict=True))
    assert listed == {tree: count for tree, count in counts.items() if count}
    assert next(iter(listed)) == "(NP (NN ...))"
    assert {word.lower() for word in texts(page, "#predictions mark")} == {"a"}

    row = max(rows, key=lambda row: len(row["verified_by"].partition("|")[0]))
    found(page, row["id"], "predictions")
    page.click("#predictions .verifiers .more")
    links = page.locator("#predictions .verifiers a").all()
    ids = sorted(link.get_attribute("href")[1:] for link in links)
    assert ids == sorted(re.findall(r"(\w+):", row["verified_by"])) and len(ids) > 3

    page.select_option("#predictions .controls select", "pre-combined")
    combined = [row["prediction"] for row in rows if row["trees"] != "1"]
    assert found(page, "", "predictions") == combined[:10] != []


def test_families(page_of):
    clause = "( (S (NP-SBJ (PRP We)) (VP ({} {}) {})))\n"
    page = page_of(
        clause.format("VBD", "gave", "(PRT (RP in))")
        + clause.format("VBD", "gave", "(PRT (RP up))")
        + clause.format("VBD", "slept", "") * 3
        + "".join(
            clause.format(tag, "put", "(NP (PRP it))") for tag in ("VB", "VBD", "VBP", "VBZ", "VBG")
        )
    )

    def named(query):
        page.fill("#families input", query)
        return [name.strip() for name in texts(page, "#families td.family")]

    transitive, intransitive, phrasal = named("")
    assert (transitive, intransitive) == ("NP:subject NP:object", "NP:subject")
    assert named("give") == named("Gave") == named("PRT") == named("give up") == [phrasal]
    assert uses(page, "families") == [1] and texts(page, "#families cite") == ["a.mrg:2 · a-2"]
    assert named("NP:subject")[0] == intransitive and named("giv") == []
    assert named("(VBZ <>)") == named("vbz") == named("put") == [transitive]
    assert page.locator("#families svg.tree").count() == 4
    page.click("#families .members .more")
    assert page.locator("#families svg.tree").count() == 5
    page.locator("#families .members a").first.click()
    expect(page.locator("#supertags td.tree-cell")).to_have_count(1)


def test_links_back_and_reload(page, extracted):
    def shows(section, query):
        expect(page.locator(f"#{section} input")).to_have_value(query)

    rows = list(read_table(extracted() / "supertags.tsv"))
    assert trees(follow(page, rows[40]["id"])) == [rows[40]["supertag"]]
    expect(page.locator("#supertags td.tree-cell")).to_be_in_viewport()
    prediction = next(read_table(extracted() / "prediction.tsv"))
    assert trees(follow(page, prediction["id"]), "predictions") == [prediction["prediction"]]
    assert texts(follow(page, "q=reads"), "#supertags mark") == ["reads"]

    page.fill("#supertags input", "")
    page.locator("#supertags input").press_sequentially("NP")
    page.click("#supertags th button:text('Supertag')")
    page.click("#supertags button:text('Next')")
    view = trees(page)
    page.fill("#predictions input", "the")
    assert page.url.endswith("#q=the&in=predictions")
    page.reload()
    assert trees(filled(page)) == view
    shows("predictions", "the")

    # Whatever the order and the page, a verifier's link leads to that very tree, each time.
    link = page.locator("#predictions .verifiers a").first
    for _ in range(2):
        link.click()
        expect(page.locator("#supertags td.tree-cell > code")).to_have_text([link.text_content()])
        expect(page.locator("#supertags td.tree-cell")).to_be_in_viewport()
    page.evaluate("history.back()")
    shows("supertags", "NP")
    assert trees(page) == view
    page.evaluate("history.go(-4)")  # The letters of one query are one step.
    shows("supertags", "reads")
    shows("predictions", "")


def test_saving(report, extracted, download):
    page = report(extracted(), color_scheme="dark")
    tree = Template.parse(found(page, "(VP (VBZ <>) (NP))")[0])
    name, text = download(page.locator("#supertags button:text('SVG')").first)
    picture = ElementTree.fromstring(text)
    assert name == f"{tree.id}.svg" and "var(" not in text and "currentcolor" not in text.lower()
    assert picture.find("{*}path").get("stroke").startswith("rgb")
    assert picture.find("{*}rect").get("fill") == "white" and "rgb(34, 32, 28)" in text
    assert [label.text for label in picture.findall(".//{*}text")][:2] == ["S", "NP"]

    name, text = download(page.locator("#growth button"))
    curves = ElementTree.fromstring(text).findall(".//{*}polyline")
    assert name == "growth.svg" and [curve.get("fill") for curve in curves] == ["none"] * 2
    assert len({curve.get("stroke") for curve in curves} - {None}) == 2


def test_markup_stays_text(page_of, download):
    label = "$&\\x{%}]<b>\x01"
    sentences = [f"( (S (NP (NN {word})) ({label} (</script> x))))\n" for word in MARKUP]
    sentences.append("( (S (NP-SBJ (NN x)) (VP (VBZ <img/src=x>))))\n")
    page = page_of("".join(sentences) + "( (S (NP <img/src=x> <!--)))\n")
    assert texts(page, "#families bdi") == ["<img/src=x>"]
    assert set(texts(page, "#supertags bdi")) == {*MARKUP, "x"}
    assert "<img/src=x>" in page.text_content("#problems tbody")

    tree = Template.parse(*found(page, "(</script> <>)"))
    _, text = download(page.locator("#supertags button:text('SVG')"))
    assert "</script>" in ElementTree.fromstring(text).itertext()
    _, text = download(page.locator("#supertags button:text('LaTeX')"))
    expected = as_latex([Section(panels=[Panel(elementary_tree(tree), tree.id)])])
    assert text.split() == expected.split() and r"\$\&\textbackslash{}x" in text

    query = "<img/src=x> & a+b=%&in=rules#"
    found(page, query)
    follow(page, page.url.partition("#")[2])
    assert page.input_value("#supertags input") == query
    assert follow(page, "q=C++&amp;").input_value("#supertags input") == "C++&amp;"
    follow(page, f"q={quote(MARKUP[3])}&kind=constructor&sort=%&page=-1&rows=1e9")
    assert texts(page, "#supertags mark") == [MARKUP[3]]
    assert page.evaluate("[document.scripts.length, document.images.length]") == [2, 0]
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize("sample", ["english.mrg", "french.xml", "german.xml"])
def test_a_deep_grammar(chromium, report, extracted, sample):
    folder = extracted(sample, "--deep")
    page = report(folder)
    assert "deep" in texts(page, "header b")
    page.select_option("#supertags .pager select", "250 rows")
    supertags = column(read_table(folder / "supertags.tsv"), "supertag")[:250]
    assert trees(page) == supertags
    assert page.locator("#supertags svg.tree").count() == len(supertags)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_narrow_screen(chromium, report, extracted, scheme):
    page = report(extracted("german.xml"), width=340, color_scheme=scheme)
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    paper = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert (int(paper[4:].split(",")[0]) < 128) == (scheme == "dark")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_printing(chromium, page_of):
    slots = "".join(f"(NP (NN w{n}))" for n in range(12)) + "(SBAR (IN last))"
    page = page_of("".join(f"( (S (X{n}-SBJ (NN it)) (VP (VB go) {slots})))" for n in range(10)))
    found(page, "go")
    command = ["pdftotext", "-layout", "-", "-"]
    printed = subprocess.run(command, input=page.pdf(), capture_output=True).stdout.decode()
    assert "Search: go" in printed and "LaTeX" not in printed
    sheets = [sheet for sheet in printed.split("\f") if "· a-" in sheet and "initial · t" in sheet]
    assert len(sheets) > 1
    assert all(re.search("Supertag +Uses +Anchors +Words and", sheet) for sheet in sheets)
    page.emulate_media(media="print")
    drawing = page.locator("#supertags .drawing").first
    cell, tree = drawing.bounding_box(), drawing.locator("svg").bounding_box()
    assert tree["width"] <= cell["width"] < float(drawing.locator("svg").get_attribute("width"))


def test_warnings_and_problems(page_of, monkeypatch):
    monkeypatch.setattr(data, "MOST_PROBLEMS", 2)
    empty, faulty = "( (S (-NONE- *)))\n", "( (S (NP Ada Smith)))\n"
    page = page_of(empty * 2 + "\n" * 223 + faulty + "( (IP (XP (N a) (N b)) (V c)))\n")
    assert "do not know the tags of 100%" in page.text_content("#rule-warning")
    assert "1 of 2 trees rejected" in page.text_content("#rejected")
    assert "1 of 2 trees exactly" in page.text_content(".lead")
    assert texts(page, "#problems td.status") == ["rejected", "skipped"]
    assert page.text_content("#problems .left-out") == "1 more in problems.tsv."
    line = page.locator("#problems .line").first
    page.locator("#problems table").evaluate("(table) => (table.style.width = 0)")
    assert line.text_content() == ":226"
    assert line.evaluate("(line) => line.getClientRects().length") == 1


def test_a_suspect_with_each_of_its_places(page_of):
    page = page_of(RAINS.format("VBZ") * 40 + RAINS.format("NNS") * 2)
    pair = ["(S (NP) (VP (NNS <>)))", "(S (NP) (VP (VBZ <>)))"]
    assert trees(page, "suspects") == pair
    assert "rains is tagged NNS twice and VBZ 40 times." in page.text_content("#suspects tbody")
    assert texts(page, "#suspects cite") == ["a.mrg:41 · a-41", "a.mrg:42 · a-42"]
    assert found(page, "a.mrg:42", "suspects") == found(page, "nns", "suspects") == pair
    assert found(page, "a.mrg:7", "suspects") == []
