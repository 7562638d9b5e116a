import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from mexican_train import Game
from mexican_train.cli.oracle import _row, _why
from mexican_train.oracle.advice import Advice, RankedMove
from tests.support import COMMAND, RECORDS, run, stored_record

UNFINISHED, FINISHED = RECORDS / "proofs-2-players.json", RECORDS / "classic-2-players.json"


def answer_of(*arguments):
    done = run(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_replay_reports_a_finished_game():
    expected = stored_record("classic-2-players")["expected"]
    assert answer_of("replay", FINISHED) == expected | {
        "to_move": None,
        "legal": [],
        "winners": [0],
    }


def test_replay_says_whose_move_it_is():
    answer = answer_of("replay", UNFINISHED)
    assert (answer["to_move"], answer["legal"]) == (1, ["1 plays 5-1 on 1", "1 plays 5-0 on 1"])


def test_names_are_printed_as_they_are(tmp_path):
    record = stored_record("round-blocked") | {"players": ["[/red]", ":smile:", "Zoë"]}
    (tmp_path / "game.json").write_text(json.dumps(record))
    printed = run("replay", tmp_path / "game.json").stdout
    assert printed.split()[:4] == ["Round", "[/red]", ":smile:", "Zoë"]
    assert printed.endswith("[/red] wins.\n")


def test_oracle_answers_programs_and_people_alike():
    options = ["oracle", UNFINISHED, "--playouts", 500, "--seed", 1]
    answer = answer_of(*options)
    assert answer.keys() >= {"seat", "playouts", "seconds", "moves", "holds"}
    assert answer["moves"][0].keys() == {
        "move",
        "pips",
        "error",
        "out",
        "playouts",
        "margin",
        "win",
        "why",
        "chain",
    }
    printed = run(*options).stdout
    assert f"{answer['moves'][0]['pips']:.1f} ±" in printed
    assert any(ranked["why"] for ranked in answer["moves"][1:])
    for ranked in answer["moves"]:
        assert (ranked["why"] or "") in printed
        assert f"Chain left: {' '.join(ranked['chain']) or 'none'}" in printed


@pytest.mark.parametrize(
    ("out", "error", "shown"),
    [
        (0.996, 0.001, ["0.0 ± 0.01", ">99%"]),
        (1, 0, ["0.0 ± 0.00", "100%"]),
        (0, 0.2, ["0.0 ± 0.20", "<1%"]),
        (0, 0, ["0.0 ± 0.00", "0%"]),
    ],
)
def test_oracle_prints_a_certainty_only_when_it_is_one(out, error, shown):
    assert _row(RankedMove("0 passes", 0, error, out, 100))[1:3] == shown


@pytest.mark.parametrize(("win", "shown"), [(1, "100%"), (0.9999, ">99%"), (0.0001, "<1%")])
def test_oracle_calls_a_game_won_only_when_that_is_proved(win, shown):
    assert _row(RankedMove("0 passes", 0, 0, 1, 100, win=win))[-1] == shown


def test_oracle_prints_no_minus_before_a_zero():
    row = _row(RankedMove("0 passes", -0.04, 1, 0.5, 100, margin=-0.04))
    assert (row[1], row[3]) == ("0.0 ± 1.00", "+0.0")


def test_oracle_holds_no_reason_against_a_move_that_is_too_close_to_call():
    whys = ["It is good.", "It is heavy.", None, "It is heavy.", None]
    moves = [RankedMove("0 passes", 9, 1, 0.5, 100, why=why) for why in whys]
    advice = Advice(0, 500, 1, moves, too_close=3, proofs=[], holds={}, why=whys[0])
    assert [_why(advice, place) for place in range(5)] == [
        "Why the first? It is good.",
        "About as good as the first. It is heavy.",
        "About as good as the first.",
        "Why not? It is heavy.",
        "",
    ]


def test_arena_counts_every_game_and_writes_its_record(tmp_path):
    options = ["--rule", "set=6", "--rule", "rounds=2", "--games", 5, "--records", tmp_path / "new"]
    answer = answer_of("arena", "greedy", "random", *options)
    assert (answer["games"], answer["rounds"]) == (5, 10)
    assert [bot["bot"] for bot in answer["bots"]] == ["greedy", "random"]
    assert sum(bot["win_share"] for bot in answer["bots"]) == pytest.approx(1)
    games = [Game.from_record(path) for path in (tmp_path / "new").glob("*.json")]
    points = sum(game.totals[game.record()["players"].index("greedy")] for game in games)
    assert answer["bots"][0]["points_per_round"] == pytest.approx(points / 10)


def test_bench_measures_the_baselines_work():
    answer = answer_of("bench", "--rounds", 20_000)
    assert answer["tiles_per_round"] == pytest.approx(74.12, abs=0.4)
    # A play-out is a random round and more, so it can't be the faster of the two.
    assert answer["random_rounds_per_cpu_s"] > answer["oracle_playouts_per_cpu_s"] > 100


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "no-such.json"], "no-such.json: No such file"),
        (["replay", RECORDS], "Can't read"),
        (["oracle", FINISHED], "game is finished"),
        (["oracle", UNFINISHED, "--playouts", 0], "playouts must be"),
        (["arena", "random"], "2 to 8 players"),
        (["arena", "random", "sly"], 'no bot "sly"'),
        (["arena", "random", "random", "--rule", "set"], "KEY=VALUE"),
        (["arena", "random", "random", "--records", FINISHED], "Can't write records"),
        (["arena", "random", "exec:false"], "Bot 2 (exec:false) died"),
        (["serve", "--database", "games"], "sqlite:///FILE"),
        (["serve", "--port", 70000], "--port"),
    ],
)
def test_bad_input_gets_its_cause_and_no_traceback(arguments, cause):
    done = run(*arguments, "--json")
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "arguments", [["--help"], ["replay", FINISHED], ["solve", "--from", 1, "1-0"]]
)
def test_quick_commands_leave_the_slow_imports_alone(arguments):
    done = run(*arguments, command=[sys.executable, "-X", "importtime", "-m", "mexican_train"])
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numba", "numpy", "fastapi", "sqlalchemy"}


def test_the_command_and_the_server_give_the_installed_version(server):
    assert run("--version").stdout == f"mexican-train {version('mexican-train')}\n"
    assert server.http.get("/healthz").json()["version"] == version("mexican-train")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has /dev/full")
@pytest.mark.parametrize(
    "arguments", [["replay", FINISHED], ["replay", FINISHED, "--json"], ["--version"]]
)
def test_output_that_cannot_be_written_gets_a_message(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, *arguments], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr == b"Error: Can't write the output: No space left on device.\n"
