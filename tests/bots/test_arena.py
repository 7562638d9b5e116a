import shlex
import sys

import pytest

from mexican_train import Game
from mexican_train.bots.arena import GameResult, Match, play_match
from mexican_train.bots.program import BotError
from mexican_train.bots.standings import Standings
from mexican_train.rules.options import Rules
from tests.support import ROOT

SHORT = Rules(set=9, rounds=2)


def python_bot(*arguments):
    return f"exec:{shlex.join([sys.executable, *map(str, arguments)])}"


def results_of(*bots, games=6, jobs=1, rules=SHORT, **options):
    match = Match(bots, rules, games, seed=1, **options)
    return sorted(play_match(match, jobs), key=lambda result: result.number)


def test_each_sequence_of_deals_is_played_once_from_every_seat():
    records = [result.record for result in results_of("random", "greedy", "planner")]
    deals = [[played["hands"] for played in record["rounds"]] for record in records]
    assert deals[0] == deals[1] == deals[2] != deals[3] == deals[4] == deals[5]
    assert [record["players"].index("random") for record in records] == [0, 1, 2, 0, 1, 2]


def test_scores_follow_each_bot_from_seat_to_seat():
    for result in results_of("random", "greedy", "planner"):
        seat = result.record["players"].index("greedy")
        replayed = Game.from_record(result.record)
        assert [row[1] for row in result.scores] == [row[seat] for row in replayed.scores]
        assert (1 in result.winners) == (seat in replayed.winners)


def test_the_number_of_jobs_changes_nothing():
    assert results_of("random", "oracle:10", jobs=2) == results_of("random", "oracle:10")


def test_standings_are_means_with_errors_clustered_by_deal():
    standings = Standings(Match(("random", "greedy"), Rules(rounds=1), games=4, seed=0))
    for number, (scores, winners) in enumerate(
        [([0, 8], [0]), ([4, 4], [0, 1]), ([10, 0], [1]), ([10, 0], [1])]
    ):
        standings.add(GameResult(number, [scores], winners, record=None))
    first, second = standings.table()
    assert (first.points_per_round, first.error, first.win_share) == (6, 4, 3 / 8)
    assert (second.points_per_round, second.error, second.win_share) == (3, 3, 5 / 8)


def test_the_sparring_bot_plays_whole_games():
    sparring = python_bot(ROOT / "benchmarks" / "baselines" / "sparring_bot.py")
    assert all(Game.from_record(r.record).finished for r in results_of(sparring, "random"))


def test_a_program_is_started_once_and_asked_only_when_it_has_a_choice(tmp_path):
    log = tmp_path / "log"
    code = f"""
import json, sys
log = open({str(log)!r}, "a", buffering=1)
print("started", file=log)
for line in sys.stdin:
    legal = json.loads(line)["legal"]
    print(len(legal), file=log)
    print(legal[0].upper(), end="\\r\\n", flush=True)
"""
    results_of(python_bot("-c", code), "random")
    started, *choices = log.read_text().split()
    assert started == "started"
    assert min(map(int, choices)) == 2


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("bot", "how"),
    [
        ("exec:no-such-program", "could not be started: No such file"),
        ("exec:", "could not be started: there is no command"),
        (python_bot("-c", "1 / 0"), "died: it exited with status 1.*ZeroDivisionError"),
        (python_bot("-c", "import time; time.sleep(60)"), "hung: it gave no answer"),
        (python_bot("-c", "input(); print('banana')"), 'answered "banana"'),
        (python_bot("-c", "while True: print(end='x')"), 'answered "xxxx'),
    ],
    ids=["missing", "blank", "dies", "hangs", "nonsense", "floods"],
)
def test_a_failing_program_ends_the_arena_with_which_and_how(bot, how, jobs):
    patience = 0.5 if "hung" in how else 30
    with pytest.raises(BotError, match=f"Bot 2 .*{how}"):
        results_of("random", bot, jobs=jobs, move_seconds=patience)
