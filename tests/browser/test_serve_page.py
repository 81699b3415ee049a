"""The page of `treegraft serve`, in Chromium."""

import re

import pytest
from in_process import invoke, serving, trained
from playwright.sync_api import expect

from treegraft.parsing.models import load_model

PETER = "Peter often reads a book ."
MARKUP = "<img/src=x/onerror=alert(1)>"


@pytest.fixture(scope="module")
def models(extracted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    return [trained(extracted(), folder / "<b>en"), trained(extracted("french.xml"), folder / "fr")]


@pytest.fixture(scope="module")
def url(models):
    with serving(*map(load_model, models)) as server:
        yield server.url


def upload(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})


def words(page, where):
    return page.locator(f"{where} .tree .word").all_text_contents()


def test_a_typed_sentence_gets_its_tree_and_supertags(visit, enter, url):
    page = enter(visit(url), PETER)
    assert words(page, "#tree") == PETER.split()
    expect(page.locator("#supertags .anchor")).to_have_count(6)
    reads = page.locator("#supertags .tree").nth(2)
    expect(reads).to_have_attribute("aria-label", "(S (NP) (VP (VBZ <>) (NP)))")


def test_buttons_keys_words_and_dots_step_through_the_prefix_trees(visit, enter, url):
    page = enter(visit(url), PETER)
    expect(page.locator("#back")).to_be_disabled()
    for act, length in [
        (lambda: page.keyboard.press("ArrowLeft"), 1),
        (lambda: page.keyboard.press("ArrowRight"), 2),
        (lambda: page.click("#next"), 3),
        (lambda: page.press("#text", "ArrowRight"), 3),
        (lambda: page.click(".words >> text=book"), 5),
        (lambda: page.keyboard.press("ArrowLeft"), 4),
        (lambda: page.click("#back"), 3),
        (lambda: page.locator(".plot circle").last.click(), 6),
        (lambda: page.keyboard.press("ArrowRight"), 6),
        (lambda: page.keyboard.press("ArrowLeft"), 5),
    ]:
        act()
        assert words(page, "#prefix") == PETER.split()[:length]
        assert (
            page.locator(".plot text.current").all_text_contents()
            == words(page, "#prefix")[-1:] * 3
        )


def test_the_plots_show_the_figures_over_the_words(visit, enter, url, models):
    page = enter(visit(url), PETER)
    table = invoke("surprisal", "--model", models[0], "-j1", input=PETER).stdout
    header, *rows = (line.split("\t") for line in table.splitlines())
    for name in "surprisal", "verification", "difficulty":
        plot = page.get_by_label(f"{name} by word")
        values = [float(row[header.index(name)]) for row in rows]
        shown = [title.split(": ") for title in plot.locator("circle title").all_text_contents()]
        assert [word for word, _ in shown] == plot.locator(".word").all_text_contents()
        assert [float(value) for _, value in shown] == pytest.approx(values, abs=0.006)


def test_a_file_is_parsed_with_the_chosen_model_and_its_trees_are_downloaded(
    visit, url, models, download
):
    page, text = visit(url), "Le chat dort.\nL’élève lit.\n"
    page.select_option("#model", label="fr (pltag)")
    page.select_option("#input", "text")
    upload(page, "phrases.txt", text.encode("utf-16"))
    page.select_option("#format", "export")
    page.select_option("#sentences", index=1)
    assert words(page, "#tree") == ["L'", "élève", "lit", "."]
    name, saved = download(page.locator("#download"))
    options = "--model", models[1], "--input", "text", "--to", "export", "-j1"
    assert name == "trees.export"
    assert saved == invoke("parse", *options, input=text).stdout


def test_typed_text_and_an_uploaded_table_need_no_choice_of_input(visit, enter, url):
    page = enter(visit(url), "Peter reads a book. Does Mary?")
    expect(page.locator("#sentences option")).to_have_text(
        [re.compile(r"^1.*: Peter reads a book \.$"), re.compile(r"^2.*: Does Mary \?$")]
    )
    page.fill("#column", "line")
    upload(page, "items.csv", b"n,line\n7,Mary reads.\n")
    expect(page.locator("#sentences option")).to_have_text([re.compile(r"^1.*: Mary reads \.$")])


def test_problems_have_their_line_and_go_with_the_next_parse(visit, enter, url):
    page = visit(url)
    page.select_option("#input", "tagged")
    upload(page, "<i>.txt", b"Mary/NNP\n\n<b>untagged\n")
    expect(page.locator("#problems")).to_have_text("<i>.txt, line 3: '<b>untagged' is not word/TAG")
    upload(page, "large.txt", b"a" * 1_000_001)
    expect(page.locator("#problems")).to_contain_text("larger than the limit of 1,000,000 bytes")
    expect(page.locator("#results")).to_be_hidden()
    expect(enter(page, "Mary/NNP").locator("#problems")).to_be_hidden()


def test_text_stays_text(visit, enter, url):
    page = enter(visit(url), f"{MARKUP} a\\) <> ... %41 \u202eb")
    page.locator(".words button").last.click()
    shown = [MARKUP, "a\\)", "<>", "...", "%41", "\\u202eb"]
    assert page.locator(".words button").all_text_contents() == shown
    assert words(page, "#tree") == shown and words(page, "#prefix")[-1] == shown[-1]
    expect(page.locator("#model option").first).to_have_text("<b>en (pltag)")
    expect(page.locator("img, b")).to_have_count(0)


def test_a_narrow_screen_does_not_scroll_sideways(visit, enter, url):
    page = enter(visit(url, width=340), f"{'x' * 80} {'and Mary reads a book ' * 6}.\n{PETER}")
    page.locator(".words button").last.click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_a_word_that_no_analysis_takes_has_no_figures(visit, enter, tmp_path):
    (tmp_path / "tree.mrg").write_text("(S (NP-SBJ (NNP Mary)) (VP (VBZ sleeps)))\n" * 5)
    invoke("extract", tmp_path / "tree.mrg", "--rules", "ptb", "-j1", "--out", tmp_path / "out")
    with serving(load_model(trained(tmp_path / "out", tmp_path / "model"))) as server:
        page = enter(visit(server.url), "Mary sleeps Mary sleeps")
    expect(page.locator("#tree .notice")).to_contain_text("joined from fragments")
    expect(page.locator("#supertags .anchor")).to_have_count(4)
    expect(page.get_by_label("difficulty by word").locator("circle")).to_have_count(3)
    page.locator(".words button").nth(2).click()
    expect(page.locator("#step")).to_contain_text("No analysis could take this word")
