import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from treegraft.store.derivations import read_derivations

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpora():
    """The folder of real treebanks, which is not part of the project."""
    folder = Path(os.environ.get("TREEGRAFT_CORPORA", ROOT.parent / "shared" / "corpora"))
    if not folder.is_dir():
        pytest.skip("needs real treebanks in TREEGRAFT_CORPORA")
    return folder


@pytest.fixture(scope="session")
def samples():
    return ROOT / "samples"


@pytest.fixture(scope="session")
def run():
    """Run the treegraft command as a user does."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "treegraft", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **options)

    return run


@pytest.fixture(scope="session")
def extracted(run, samples, tmp_path_factory):
    """Give the output folder for a bundled sample and options. Tests share it: do not change it."""
    folders = {}

    def extracted(sample="english.mrg", *options):
        if (sample, *options) not in folders:
            folder = tmp_path_factory.mktemp("extracted") / Path(sample).stem
            result = run("extract", samples / sample, "--out", folder, *options)
            assert result.returncode == 0, result.stdout + result.stderr
            folders[sample, *options] = folder
        return folders[sample, *options]

    return extracted


@pytest.fixture(scope="session")
def golds(extracted):
    """The derivations of the English sample."""
    return list(read_derivations(extracted()))
