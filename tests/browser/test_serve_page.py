"""The page of `treegraft serve`, as people use it."""

import re
from itertools import islice
from xml.etree import ElementTree

import pytest
from in_process import invoke, serving, trained
from playwright.sync_api import expect

from treegraft.parsing.models import load_model
from treegraft.reading.columns import MEASURES
from treegraft.serve import server as server_module
from treegraft.serve.replies import replies

PETER = "Peter often reads a book ."
LONG = f"{PETER[:-1]}{'and Mary reads a book ' * 11}."
FIRST, SECOND = ".series:not(.second)", ".series.second"  #: The curves of a pair.
MARKUP = "<img/src=x/onerror=alert(1)>"


@pytest.fixture(scope="module")
def models(extracted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    return [trained(extracted(), folder / "<b>en"), trained(extracted("french.xml"), folder / "fr")]


@pytest.fixture(scope="module")
def parsers(models):
    return list(map(load_model, models))


@pytest.fixture(scope="module")
def url(parsers):
    with serving(*parsers) as server:
        yield server.url


def upload(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})


def words(page, where):
    return page.locator(f"{where} .tree .word").all_text_contents()


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def in_both(plot, selector):
    return texts(plot, f"{FIRST} {selector}") + texts(plot, f"{SECOND} {selector}")


def attributes(locator, name):
    return locator.evaluate_all("(all, name) => all.map((one) => one.getAttribute(name))", name)


def test_typed_text_gets_its_trees_and_keys_words_and_dots_step(visit, enter, url):
    page = enter(visit(url), "Peter often reads a book. The old man didn't see the dog, did he?")
    assert texts(page, "#sentences option")[1].endswith("man did n't see the dog , did he ?")
    assert words(page, "#tree") == PETER.split()
    reads = page.locator("#supertags .tree").nth(2)
    expect(reads).to_have_attribute("aria-label", "(S (NP) (VP (VBZ <>) (NP)))")
    expect(page.locator("#back")).to_be_disabled()
    for act, length in [
        (lambda: page.keyboard.press("ArrowLeft"), 1),
        (lambda: page.keyboard.press("ArrowRight"), 2),
        (lambda: page.press("#text", "ArrowRight"), 2),
        (lambda: page.locator(f"{FIRST} circle").nth(3).click(), 4),
        (lambda: page.click(".words >> text=book"), 5),
        (lambda: page.click("#next"), 6),
        (lambda: page.keyboard.press("ArrowRight"), 6),
        (lambda: page.keyboard.press("ArrowLeft"), 5),
    ]:
        act()
        assert words(page, "#prefix") == PETER.split()[:length]
        assert texts(page, "#prefix .newest") == [PETER.split()[length - 1]]


def test_a_pair_shares_its_plots_and_has_the_table_of_the_command(
    visit, enter, download, url, models
):
    pair = "Peter reads a zorb.\nMary often reads a book."
    page = enter(visit(url), pair)
    table = invoke("surprisal", "--model", models[0], "-j1", input=pair).stdout
    assert download(page.locator("#download-table")) == ("surprisal.tsv", table)
    assert texts(page, "#table :is(th, td)") == re.split("[\t\n]", table.strip())

    header, *rows = (line.split("\t") for line in table.splitlines())
    assert attributes(page.locator("#measures input"), "name") == list(MEASURES)
    page.check("[name=storage]")
    for name in "surprisal", "verification", "storage":
        plot = page.get_by_label(f"{name} by word")
        values = [float(row[header.index(name)]) for row in rows]
        shown = [title.split(": ") for title in in_both(plot, "circle title")]
        assert [word for word, _ in shown] == in_both(plot, ".word")
        assert [float(value) for _, value in shown] == pytest.approx(values, abs=0.006)
        heights = list(map(float, attributes(plot.locator("circle"), "cy")))
        assert max(heights) - min(heights) > 20  # Its own axis keeps it from being flat.
    first, second = (attributes(plot.locator(f"{one} .word"), "x") for one in (FIRST, SECOND))
    assert first == [second[0], *second[2:]]  # Only `often` has a column to itself.

    unknown = [row[2] for row in rows if row[header.index("unknown")] == "TRUE"]
    assert "zorb" in unknown and in_both(plot, ".word.unknown") == unknown
    assert texts(page, "#table .of-unknown .token") == unknown
    for part in "#tree", ".words", ".supertags":
        assert texts(page, f"{part} .unknown") == unknown[: unknown.index("zorb") + 1]

    name, saved = download(page.locator("#measures button:text('SVG')"))
    lines = ElementTree.fromstring(saved).findall(".//{*}polyline")
    assert name == "measures-1.svg" and len(lines) == 6 and all(x.get("stroke") for x in lines)
    name, saved = download(page.locator("#tree button:text('LaTeX')"))
    assert name == "tree-1.tex" and r"[{\textit{zorb}}]" in saved


def test_a_file_and_all_else_outlast_a_change_of_model_and_a_reload(visit, download, url, models):
    page, text = visit(url), "Le chat dort.\nL’élève lit.\n"
    status, stale = page.locator("#status"), page.locator("#stale")
    page.fill("#text", "typed")
    page.select_option("#input", "text")
    upload(page, "phrases.txt", text.encode("utf-16"))
    expect(status).to_have_text("Parsed 2 sentences from phrases.txt with <b>en (pltag).")
    expect(stale).to_be_hidden()
    page.select_option("#model", label="fr (pltag)")
    expect(stale).to_be_visible()
    page.reload()
    expect(stale).to_be_visible()
    page.click("#parse")
    expect(status).to_have_text("Parsed 2 sentences from phrases.txt with fr (pltag).")
    page.select_option("#format", "export")
    page.select_option("#sentences", index=1)
    page.uncheck("[name=verification]")
    page.click("#next")

    requests = []
    page.on("request", lambda request: request.method == "POST" and requests.append(request))
    page.reload()
    expect(stale).to_be_hidden()
    assert words(page, "#tree") == ["L'", "élève", "lit", "."]
    assert words(page, "#prefix") == ["L'", "élève"]
    assert in_both(page, ".name") == ["(2)", "(1)"]
    options = "--model", models[1], "--input", "text", "--to", "export", "-j1"
    trees = invoke("parse", *options, input=text).stdout
    assert download(page.locator("#download")) == ("trees.export", trees) and not requests

    # Results that the tab has no room for are parsed again.
    page.evaluate("shown.replies.unshift({padding: 'x'.repeat(11e6)})")
    page.reload()
    expect(status).to_have_text("Parsed 2 sentences from phrases.txt with fr (pltag).")
    assert words(page, "#prefix") == ["L'", "élève"] and len(requests) == 1
    page.click("#remove-file")
    expect(page.locator("#text")).to_have_value("typed")
    expect(stale).to_be_visible()


def test_problems_have_their_line_and_name_the_fields_of_the_page(visit, enter, url):
    page = visit(url)
    problems = page.locator("#problems")
    upload(page, "items.csv", b"n,line\n7,Mary reads.\n")
    problems.get_by_text("“Column”").click()
    page.keyboard.type("line\n")
    expect(page.locator("#sentences option")).to_have_text([re.compile(r"^1.*: Mary reads \.$")])
    expect(problems).to_be_hidden()
    page.click("#remove-file")

    page.select_option("#input", "tagged")
    upload(page, "<i>.txt", b"Mary/NNP\n\n<b>untagged\n")
    expect(problems).to_have_text("<i>.txt, line 3: '<b>untagged' is not word/TAG")
    upload(page, "bytes.txt", "Zoë/NNP sleeps/VBZ\n".encode() * 3 + b"\xff/NN\n")
    problems.get_by_text("“Encoding”").click()
    expect(page.locator("#encoding")).to_be_focused()
    upload(page, "large.txt", b"a" * 1_000_001)
    expect(page.locator("#failure")).to_contain_text("larger than the limit of 1,000,000 bytes")


def test_a_page_outlives_its_server(visit, enter, download, parsers, models, monkeypatch):
    english, french = parsers
    with serving(english) as server:
        page, (_, port) = visit(server.url, may_fail=True), server.server_address
        with monkeypatch.context() as patch:
            patch.setattr(server_module, "replies", lambda *given: islice(replies(*given), 2))
            enter(page, f"{PETER}\nMary sleeps .")
    failure = page.locator("#failure")
    expect(failure).to_contain_text("stopped before the end")
    expect(page.locator("#status")).to_contain_text("1 of 2 sentences")
    expect(enter(page, PETER).locator("#failure")).to_contain_text("There is no answer")
    page.select_option("#format", "tigerxml")
    trees = invoke("parse", "--model", models[0], "--to", "tigerxml", "-j1", input=PETER).stdout
    assert download(page.locator("#download")) == ("trees.tiger.xml", trees)

    with serving(french, english, port=port):
        expect(enter(page, PETER).locator("#failure")).to_be_hidden()
        assert "(NNP Peter)" in page.text_content("#tree code")
    with serving(french, port=port):
        expect(enter(page, PETER).locator("#failure")).to_contain_text("no longer has this model")
        page.reload()
        assert texts(page, "#model option") == ["fr (pltag)"]
        expect(page.locator("#stale")).to_be_visible()


def test_a_long_sentence_fits_zooms_scrolls_and_shows_its_newest_word(visit, enter, url):
    page = enter(visit(url), LONG)
    tree, frame = page.locator("#tree .tree"), page.locator("#tree .frame")
    fitted = tree.bounding_box()["width"]
    assert fitted <= frame.bounding_box()["width"] < int(tree.get_attribute("width"))
    page.click("#tree button:text('+')")
    assert tree.bounding_box()["width"] == pytest.approx(1.25 * fitted, abs=1)
    before = frame.evaluate("(frame) => frame.scrollLeft")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(frame).not_to_have_js_property("scrollLeft", before)
    assert len(words(page, "#prefix")) == 1

    page.locator(".words button").nth(50).click()
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#prefix")).not_to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#prefix .newest")).to_have_text(LONG.split()[51])
    expect(page.locator("#prefix .newest")).to_be_in_viewport(ratio=0.9)


def test_text_stays_text_and_a_narrow_screen_does_not_scroll_sideways(visit, enter, url):
    text = f"{MARKUP} a\\) <> ... %41 {'x' * 80} \u202eb"
    page = enter(visit(url, width=340), f"{text}\n{PETER}")
    page.locator(".words button").last.click()
    shown = text.replace("\u202e", "\\u202e").split()
    assert texts(page, ".words button") == words(page, "#tree") == shown
    assert words(page, "#prefix")[-1] == shown[-1]
    expect(page.locator("#model option").first).to_have_text("<b>en (pltag)")
    expect(page.locator("img, select b, #status b")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_a_word_that_no_analysis_takes_has_no_figures(visit, enter, tmp_path):
    (tmp_path / "tree.mrg").write_text("(S (NP-SBJ (NNP Mary)) (VP (VBZ sleeps)))\n" * 5)
    invoke("extract", tmp_path / "tree.mrg", "--rules", "ptb", "-j1", "--out", tmp_path / "out")
    with serving(load_model(trained(tmp_path / "out", tmp_path / "model"))) as server:
        page = enter(visit(server.url), "Mary sleeps Mary sleeps")
    expect(page.locator("#tree .notice")).to_contain_text("joined from fragments")
    expect(page.locator("#supertags .anchor")).to_have_count(4)
    expect(page.get_by_label("surprisal by word").locator("circle")).to_have_count(3)
    page.locator(".words button").nth(2).click()
    assert texts(page, "#prefix .newest") == ["Mary"]
    expect(page.locator("#step")).to_contain_text("No analysis could take this word")
