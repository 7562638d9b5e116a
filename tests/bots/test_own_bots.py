"""`module:name` bots, and the code on the page for bot writers."""

import json
import re
import shlex
import subprocess

import pytest

from tests.support import COMMAND, ROOT

PAGE = (ROOT / "docs" / "bots.md").read_text("utf-8")
KEEPER, PROGRAM, ENVIRONMENT = re.findall(r"```py\n(.*?)```", PAGE, re.S)
SHORT = ["--rule", "set=6", "--games", "2", "--seed", "1", "--json"]


def command_in(folder, *arguments):
    return subprocess.run([*COMMAND, *arguments], cwd=folder, capture_output=True, text=True)


def test_the_pages_bot_has_20_lines_and_beats_greedy_just_as_the_page_shows(tmp_path):
    (tmp_path / "keeper.py").write_text(KEEPER)
    command, shown = re.search(r"uv run mexican-train (.*)\n```\s+```text\n([^`]*)", PAGE).groups()
    done = command_in(tmp_path, *shlex.split(command))
    assert len(KEEPER.splitlines()) <= 20
    assert done.stdout.split() == shown.split()
    assert len(re.findall(r"keeper:choose over greedy.* yes", done.stdout)) == 3
    assert "10 of 20 games" in done.stderr


def test_the_pages_program_plays(tmp_path):
    (tmp_path / "first.py").write_text(PROGRAM)
    bot = f"exec:{shlex.join([COMMAND[0], 'first.py'])}"
    assert json.loads(command_in(tmp_path, "arena", bot, "greedy", *SHORT).stdout)["games"] == 2


def test_the_pages_environment_plays_a_game_out():
    names = {}
    exec(ENVIRONMENT, names)
    assert names["env"].view("player_0")["finished"]


def test_a_bot_that_prints_and_uses_chance_gives_the_same_json_in_any_number_of_jobs(tmp_path):
    code = "import random\ndef go(view):\n print('hm')\n random.shuffle(view['legal'])\n"
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "mine.py").write_text(code + " return view['legal'].pop().upper()")
    one = command_in(tmp_path, "arena", "bots.mine:go", "greedy", "--jobs", "1", *SHORT)
    two = command_in(tmp_path, "arena", "bots/mine.py:go", "greedy", "--jobs", "2", *SHORT)
    assert "hm" in one.stderr
    assert json.loads(one.stdout)["differences"] == json.loads(two.stdout)["differences"]


@pytest.mark.parametrize(
    ("code", "name", "how"),
    [
        ("", "yours:go", "could not be loaded.*No module named 'yours'"),
        ("", "mine:go", "could not be loaded.*no attribute 'go'"),
        ("go = 3", "mine:go", "is not a function"),
        ("def go(view):\n return 1 / 0", "mine:go", "failed at line 2 of mine.py.*ZeroDivision"),
        ("def go(view):\n exit()", "mine:go", "failed at line 2 of mine.py.*SystemExit"),
        ("def go(view):\n pass", "mine:go", "answered null, which is not one of its legal moves"),
    ],
)
def test_a_failing_callable_ends_the_arena_with_which_and_how(tmp_path, code, name, how):
    (tmp_path / "mine.py").write_text(code)
    done = command_in(tmp_path, "arena", "greedy", name, "--jobs", "1", *SHORT)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(rf"Error: Bot 2 \({name}\) {how}.*\n", done.stderr)


@pytest.mark.parametrize("bot", ["json:dumps", "exec:true"])
def test_the_server_seats_no_bot_that_runs_code(server, bot):
    reply = server.http.post("/api/tables", json={"seats": [{"name": "Ada"}, {"bot": bot}]})
    assert reply.status_code == 422
    assert "There is no bot" in reply.json()["detail"]
