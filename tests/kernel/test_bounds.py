"""The usual kernel checks no index. These tests start the build that checks every one."""

import json
import os
import sys

import pytest

from mexican_train.kernel.layout.arrays import CHECK_BOUNDS_SETTING
from tests.kernel import extremes
from tests.support import ROOT, run

TOUCH_CELLS = """
from mexican_train.kernel.layout import codes, state
from tests.kernel.touching import read, read_two, write

cells = state.LAYOUT.blank(state.STATE_SIZE)
last_train = state.ENDS + codes.MAX_TRAINS - 1
for touch, inside, outside in [
    (read, [0, state.ENDS, last_train], [-1, state.ENDS - 1, last_train + 1, len(cells)]),
    (write, [0, state.ENDS, last_train], [-1, state.ENDS - 1, last_train + 1, len(cells)]),
    (read_two, [0, last_train, len(cells) - 2], [-1, len(cells) - 1]),
]:
    for index in inside:
        touch(cells, index)
    for index in outside:
        try:
            touch(cells, index)
        except IndexError:
            continue
        raise SystemExit(f"{touch.__name__} got away with cell {index}")
"""


def run_checked(*arguments):
    # Optimizing this build would take longer than running it does.
    env = os.environ | {CHECK_BOUNDS_SETTING: "1", "NUMBA_OPT": "0"}
    done = run(*arguments, command=[sys.executable], cwd=ROOT, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_an_index_outside_its_field_or_its_array_fails():
    run_checked("-c", TOUCH_CELLS)


@pytest.mark.timeout(900)
def test_the_agreement_tests_and_the_oracle_keep_within_bounds():
    """They are one test, so that two workers never compile this build side by side."""
    run_checked("-m", "pytest", "-q", "-x", "tests/kernel/test_agreement.py", "-k", "agree_")
    assert json.loads(run_checked("-m", extremes.__name__)) == extremes.forecasts()
