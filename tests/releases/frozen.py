"""The folders that `scripts/freeze_release.py` made, one for each release. Never edit them."""

import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/python.json"))

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))
