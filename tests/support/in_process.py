"""Commands in the tests' own process, and a server on a free port."""

import csv
import io
from contextlib import contextmanager
from threading import Thread

from click.testing import CliRunner

from treegraft.cli import treegraft
from treegraft.serve import Server


def invoke(*arguments, input=""):
    stdin = io.BufferedReader(io.BytesIO(input.encode()))  # as the real one, it can peek
    return CliRunner().invoke(treegraft, list(map(str, arguments)), stdin, catch_exceptions=False)


def table_of(result):
    """Read a command's TSV into a dictionary for each row."""
    return list(csv.DictReader(io.StringIO(result.stdout), delimiter="\t"))


def trained(treebank, folder):
    invoke("train", "pltag", treebank, "--out", folder)
    return folder


@contextmanager
def serving(*parsers, port=0):
    with Server(parsers, port) as server:
        thread = Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
