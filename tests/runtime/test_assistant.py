import os
from functools import partial

import pytest

from treegraft.runtime.assistant import assistant
from treegraft.runtime.pool import can_fork


def test_an_assistant_that_is_not_wanted_does_only_the_work_whose_result_is_asked_for():
    done = []
    with assistant(wanted=False) as aside:
        aside.start(partial(done.append, "unasked"))
        aside.start(partial(done.append, "asked"))()
    assert done == ["asked"]


def test_an_assistant_works_in_another_process_where_it_can_be_forked():
    has_process = can_fork() and os.cpu_count() > 1
    with assistant(wanted=True) as aside:
        aside.start(partial(int, "its error is never asked for"))
        assert (aside.start(os.getpid)() != os.getpid()) == has_process
        with pytest.raises(ValueError, match="seven"):
            aside.start(partial(int, "seven"))()
