"""The server, as a program that speaks HTTP sees it."""

import csv
import gzip
import io
import json
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from in_process import invoke, serving, trained
from msgspec.structs import replace

from treegraft.errors import TreegraftError
from treegraft.parsing.models import Outcome, Parse, load_model
from treegraft.reading.columns import MEASURES
from treegraft.serve import Server, limits
from treegraft.serve.menu import menu
from treegraft.store.derivations import read_derivations
from treegraft.tag.restoring import restore

PETER = "Peter often reads a book ."


@pytest.fixture(scope="module")
def model(extracted, tmp_path_factory):
    return trained(extracted(), tmp_path_factory.mktemp("served") / "english")


@pytest.fixture(scope="module")
def server(model):
    with serving(load_model(model)) as server:
        yield server


def ask(url, path="/", body=None, **headers):
    with closing(HTTPConnection(urlsplit(url).netloc, timeout=30)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def replies(server, body, query="", model=0):
    path = f"/parse?model={list(server.offers)[model]}&{query}"
    status, text = ask(server.url, path, body.encode() if type(body) is str else body)
    assert status == 200
    return list(map(json.loads, text.splitlines()))


def files_of(replies):
    """Joins the trees in each format, and the table, as the page does."""
    added = [reply["trees"] for reply in replies if "trees" in reply]
    files = {
        to: "".join(more[to]["text"] for more in added) + last["ending"]
        for to, last in (added[-1].items() if added else ())
    }
    table = "".join(reply["table"]["text"] for reply in replies if "table" in reply)
    return files | {"table": table} if table else files


def parse(server, body, query="", model=0):
    """The sentences, the problems and the files."""
    answer = replies(server, body, query, model)
    assert answer[-1]["ends"]
    sentences = [reply["sentence"] for reply in answer if "sentence" in reply]
    problems = [(p["line"], p["why"]) for reply in answer for p in reply.get("problems", ())]
    return sentences, problems, files_of(answer)


def test_the_files_are_those_of_the_commands_wherever_the_replies_end(server, model):
    lines = [f"{PETER}\n", "\nthe the of\n", "Mary sleeps .\n", "\n"]
    answer = replies(server, "".join(lines))
    assert [reply["sentence"]["line"] for reply in answer[1:-1]] == [1, 3, 4]
    for count in 2, 4:
        text, files = "".join(lines[:count]), files_of(answer[: count + 1])
        assert files.pop("table") == invoke("surprisal", "--model", model, "-j1", input=text).stdout
        assert "tigerxml" in files
        for to, file in files.items():
            assert file == invoke("parse", "--model", model, "--to", to, "-j1", input=text).stdout


def test_blank_lines_get_no_replies_of_their_own(server):
    assert len(replies(server, "\n" * 1000 + PETER)) == 3


def test_the_table_keeps_the_columns_of_the_items(server, model):
    items = 'Study 1\nitem,depth,sentence\n=1+1,"a ""b""",Mary sleeps.\n'
    first, second, _ = answer = replies(server, items)
    command = invoke("surprisal", "--model", model, "-j1", input=items)
    assert files_of(answer)["table"] == command.stdout
    shown = dict(zip(*first["table"]["cells"], second["table"]["cells"][0], strict=True))
    assert shown["depth"] == 'a "b"' and "treegraft_depth" in shown
    notes = [problem["why"] for problem in first["problems"]]
    assert len(notes) == 2 and all(note in command.stderr for note in notes)


def test_the_figures_are_those_of_the_surprisal_command(server, model):
    (sentence,), _, _ = parse(server, PETER)
    table = io.StringIO(invoke("surprisal", "--model", model, "-j1", input=PETER).stdout)
    for step, row in zip(sentence["steps"], csv.DictReader(table, delimiter="\t"), strict=True):
        assert step["figures"] == pytest.approx({n: float(row[n]) for n in MEASURES}, abs=1e-4)
    assert sentence["supertags"][1:3] == [
        "(VP (ADVP (RB <>)) (VP*))",
        "(S (NP) (VP (VBZ <>) (NP)))",
    ]


def test_a_deep_model_shows_each_step_and_its_figures(extracted, tmp_path):
    treebank = extracted("english.mrg", "--deep")
    gold = next(d for d in read_derivations(treebank) if any(t.trunk for t in d.templates))
    with serving(load_model(trained(treebank, tmp_path / "deep"))) as server:
        (sentence,), _, _ = parse(server, " ".join(gold.words))
    assert sentence["outcome"] == Outcome.FULL
    assert sentence["supertags"] == [tree.without_site.text for tree in gold.templates]
    assert all(step["figures"]["surprisal"] > 0 for step in sentence["steps"])


def test_another_kind_of_model_shows_its_derivation(model, extracted):
    gold = next(iter(read_derivations(extracted())))

    class Oracle:
        max_words = 100

        def parse(self, sentences):
            return [Parse(restore(gold), gold, Outcome.WIDENED) for _ in sentences]

    parser, oracle = load_model(model), Oracle()
    oracle.model = parser.model._replace(
        manifest=replace(parser.model.manifest, kind="supertagger")
    )
    with serving(parser, oracle) as server:
        (sentence,), _, _ = parse(server, " ".join(gold.words), model=1)
        assert "english (supertagger)" in ask(server.url)[1]
    assert (sentence["supertags"], sentence["heads"]) == (list(gold.supertags), list(gold.heads))
    assert sentence["outcome"] == "widened" and "steps" not in sentence


@pytest.mark.parametrize(
    ("encoding", "query"),
    [("utf-8-sig", ""), ("utf-16", ""), ("cp1252", ""), ("mac-roman", "encoding=mac-roman")],
)
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_uploads_are_read_as_the_commands_read_files(server, encoding, query, pack):
    sentences, _, _ = parse(server, pack("Zoë sleeps\r\na café\r\n".encode(encoding)), query)
    assert [sentence["words"] for sentence in sentences] == [["Zoë", "sleeps"], ["a", "café"]]


@pytest.mark.parametrize(
    ("body", "query"),
    [
        (b"She saw Mary. Did he?", ""),
        (b"item,sentence\n1,She saw Mary.\n2,Did he?", ""),
        (b"n;line\n1;She saw Mary.\n2;Did he?", "name=items.csv&column=line"),
    ],
)
def test_text_and_tables_are_read_as_by_the_commands(server, body, query):
    sentences, problems, _ = parse(server, body, query)
    found = [(sentence["number"], " ".join(sentence["words"])) for sentence in sentences]
    assert found == [(1, "She saw Mary ."), (2, "Did he ?")] and not problems


def test_a_faulty_line_is_named_and_the_others_are_parsed(server):
    body = b"Mary/NNP\n" + b"a/DT " * 151 + b"\nuntagged\n\xff/NN\nPeter/NNP"
    sentences, problems, files = parse(server, body, "input=tagged&encoding=utf-8")
    assert [sentence["line"] for sentence in sentences] == [1, 5]
    for (line, why), wanted in zip(problems, ["151 words", "word/TAG", "0xFF"], strict=True):
        assert wanted in why and not files["bracket"].splitlines()[line - 1]


@pytest.mark.parametrize(
    ("body", "query", "why"),
    [
        (b" \n", "", "no sentence"),
        (b"a\n" * 201, "", "more than 200 sentences"),
        (b"a\n" * 201, "input=tagged", "more than 200 sentences"),
        (gzip.compress(b" " * 2_000_000, mtime=0), "", "unpacks to more"),
        (gzip.compress(b"a book", mtime=0)[:-9], "", "cannot be read"),
        (b"PK", "name=items.xlsx", "is a workbook"),
        (b"a", "encoding=klingon", "unknown encoding"),
    ],
    ids=range(7),
)
def test_an_upload_that_cannot_be_used(server, body, query, why):
    sentences, [(_, said)], files = parse(server, body, query)
    assert why in said and not sentences and not files


def test_it_listens_on_loopback_and_says_when_the_port_is_taken(server):
    host, port = server.socket.getsockname()
    assert host == "127.0.0.1"
    with pytest.raises(TreegraftError, match=f"cannot listen on port {port}"):
        Server([], port)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),  # through a tunnel
        ({"Host": "example.org"}, 403),
        ({"Host": "localhost.example.org"}, 403),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:9"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_its_own_page_may_ask(server, headers, status):
    path = f"/parse?model={next(iter(server.offers))}"
    assert ask(server.url, **headers)[0] == ask(server.url, path, b"", **headers)[0] == status


@pytest.mark.parametrize("path", ["/server.py", "/steps.js", "/../serve/page.js", "/model.json"])
def test_no_path_names_a_file(server, path):
    assert ask(server.url, path)[0] == ask(server.url, path, b"")[0] == 404


def test_only_what_the_page_offers_can_be_chosen(server):
    (key,) = server.offers
    queries = f"model={key}", f"model={key}&input=xml", "model=0", "model=english", ""
    statuses = [ask(server.url, f"/parse?{query}", b"a")[0] for query in queries]
    assert statuses == [200, 400, 409, 409, 409]


def test_a_key_stands_for_one_model_in_every_server(model, extracted, tmp_path):
    english = load_model(model)
    french = load_model(trained(extracted("french.xml"), tmp_path / "english"))
    assert menu([english]).keys() == menu([load_model(model)]).keys() != menu([french]).keys()


def test_without_a_model_the_command_offers_the_bundled_one(monkeypatch):
    pages = []
    monkeypatch.setattr(Server, "serve_forever", lambda self: pages.append(self.resources["/"]))
    invoke("serve", "--port", 0)
    assert ">English (pltag)</option>" in pages[0].text


@pytest.mark.parametrize(("length", "status"), [("1000001", 413), ("-1", 411), ("9" * 5000, 411)])
def test_the_length_is_checked_before_anything_is_read(server, length, status):
    assert ask(server.url, "/parse", b"", **{"Content-Length": length})[0] == status


def test_a_request_that_trickles_in_is_cut_off_and_holds_up_no_other(server, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.5)
    with socket.create_connection(server.server_address, timeout=30) as slow:
        slow.sendall(b"POST /parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n")
        assert ask(server.url)[0] == 200
        with suppress(ConnectionError):
            for _ in range(100):
                slow.sendall(b"a")
                time.sleep(0.1)
        assert slow.recv(100).startswith(b"HTTP/1.0 408")


def test_the_command_prints_its_address_and_ends_quietly(model):
    command = [sys.executable, "-m", "treegraft", "serve", "--port", "0", "--model", model, model]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    def as_in_a_terminal():  # A test run that was started in the background ignores Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, preexec_fn=as_in_a_terminal, **pipes) as process:
        try:
            url = process.stdout.readline().split()[2]
            with socket.create_connection(("127.0.0.1", urlsplit(url).port)):  # as browsers leave
                assert ask(url)[1].count("english (pltag)") == 1
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=5) == ("", "")
        finally:
            process.kill()
    assert process.returncode == -signal.SIGINT
