"""Headless Chromium and Firefox, for the tests of pages. Each test runs in both."""

import shutil
import time

import pytest
from playwright.sync_api import expect, sync_playwright

PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox", "firefox-esr"],
}
OPTIONS = {
    # Playwright itself turns off the sandbox, without which Chromium does not start as root.
    "chromium": {
        "args": [
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ]
    },
    # This channel drives an ordinary Firefox, where the usual one needs Playwright's own build.
    "firefox": {"channel": "moz-firefox"},
}


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


# The scope is no wider, as Playwright's event loop must be gone before other tests run.
@pytest.fixture(scope="module", params=PROGRAMS)
def browser(request, downloads):
    name = request.param
    if not (path := next(filter(None, map(shutil.which, PROGRAMS[name])), None)):
        pytest.skip(f"needs {name} on PATH")
    with sync_playwright() as playwright:
        browser = playwright[name].launch(
            executable_path=path, downloads_path=downloads, **OPTIONS[name]
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a URL. The test fails if the page logs an error or asks for anything not under it.

    With `may_fail`, the browser may log that one of those requests has failed.
    """
    pages, faults = [], []

    def visit(url, width=1280, may_fail=False, **options):
        page = browser.new_page(viewport={"width": width, "height": 900}, **options)
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))

        def log(message):
            if message.type == "error" and not (may_fail and "Failed to load" in message.text):
                faults.append(message.text)

        page.on("console", log)
        page.on("request", lambda asked: asked.url.startswith(url) or faults.append(asked.url))
        page.goto(url)
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


@pytest.fixture
def download(browser, downloads):
    """Clicks on a locator, and gives the name and the text of the file that is then saved."""

    def download(button):
        if browser.browser_type.name == "chromium":
            with button.page.expect_download() as event:
                button.click()
            return event.value.suggested_filename, event.value.path().read_bytes().decode()
        # Firefox tells Playwright nothing. It keeps an empty file until the whole one is there.
        for earlier in downloads.iterdir():
            earlier.unlink()
        button.click()
        for _ in range(600):
            files = list(downloads.iterdir())
            if len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size:
                return files[0].name, files[0].read_bytes().decode()
            time.sleep(0.05)
        pytest.fail("nothing was saved")

    return download


@pytest.fixture
def enter():
    """Types a text into the page of `treegraft serve`, and waits until it is parsed."""

    def enter(page, text):
        page.fill("#text", text)
        page.press("#text", "Enter")
        expect(page.locator("#status")).to_have_attribute("aria-busy", "false", timeout=30_000)
        return page

    return enter
