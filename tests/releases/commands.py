"""Describes the commands, from their help and from what they print."""

import json
import os
import re
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.releases.compatibility import shapes_of
from tests.support import COMMAND, run

BOTS = ["random", "greedy", "careful", "planner", "oracle", "oracle:20"]
PROGRAM = """
import json, sys

for line in sys.stdin:
    with open("views.jsonl", "a") as views:
        views.write(line)
    print(json.loads(line)["legal"][0], flush=True)
"""
FUNCTION = "def choose(view):\n    return view['legal'][0]\n"
# Only the shape of this command's answer is compared, so it needn't time many positions.
BRIEF_BENCH = """
import sys, mexican_train.cli
sys.modules["mexican_train.cli.bench"].POSITIONS = 2
mexican_train.cli.main()
"""


def describe(release, folder):
    """`folder` is an empty one to work in."""
    (folder / "program.py").write_text(PROGRAM)
    (folder / "function.py").write_text(FUNCTION)
    finished, unfinished = (release / "records" / f"{n}.json" for n in ("classic", "unfinished"))
    own_bots = [f"exec:{shlex.join([sys.executable, 'program.py'])}", "function:choose"]
    short = ["--rule", "set=9", "--rule", "rounds=2", "--seed", 1, "--jobs", 1]
    uses = {
        "replay": [unfinished],
        "oracle": [unfinished, "--playouts", 50, "--seconds", 60, "--threads", 1, "--seed", 1],
        "review": [finished, "--seat", 0, "--seed", 1],
        "solve": ["--from", 12, "12-5", "5|5", "5/3", "12:1", "1-0", "0-0"],
        "arena": [*BOTS, *own_bots, *short, "--games", 2, "--records", "played"],
        "bench": ["--rounds", 10_000],
    }

    def output(*arguments):
        plain = os.environ | {"TYPER_USE_RICH": "0"}
        command = [sys.executable, "-c", BRIEF_BENCH] if arguments[0] == "bench" else COMMAND
        done = run(*arguments, command=command, cwd=folder, env=plain)
        assert done.returncode == 0, done.stderr
        return done.stdout

    names = re.findall(r"^  ([\w-]+)", output("--help").partition("Commands:")[2], re.M)
    with ThreadPoolExecutor(2) as pool:
        helps = pool.map(lambda name: output(name, "-h"), names)
        printed = pool.map(lambda name: json.loads(output(name, *uses[name], "--json")), uses)
    answers = dict(zip(uses, printed, strict=True))
    views = list(map(json.loads, (folder / "views.jsonl").read_text().splitlines()))
    records = [json.loads(path.read_text("utf-8")) for path in (folder / "played").iterdir()]
    samples = {name: [answer] for name, answer in answers.items()}
    return {
        "parameters": dict(zip(names, map(_parameters, helps), strict=True)),
        "shapes": shapes_of(samples | {"an exec bot's view": views, "--records": records}),
        "values": {
            "replay": answers["replay"],
            "solve": answers["solve"],
            "bots": [row["bot"] for row in answers["arena"]["bots"]][: len(BOTS)],
        },
    }


def _parameters(help_text):
    """A default in brackets is English, such as "(all cores)", so it isn't compared."""
    described = {}
    arguments, _, options = help_text.partition("Options:\n")
    for position, entry in enumerate(_entries(arguments.partition("Arguments:\n")[2])):
        described[f"argument {position}"] = {"required": "[required]" in entry}
    for entry in _entries(options):
        flags, value = re.match(r"((?:-[\w-]+(?:, | / )?)+)( \S)?", entry).groups()
        notes = " ".join(entry.split())
        traits = {"takes_value": bool(value), "required": "required]" in notes}
        for trait, pattern, kind in [
            ("default", r"default: ([^(;\]]+)[;\]]", str),
            ("variable", r"env var: (\w+)", str),
            ("types", r"^\S+ <(int|float)", lambda name: sorted({"int", name})),
            ("min", r"(\d+)<=x", int),
            ("min", r"x>=(\d+)", int),
            ("max", r"x<=(\d+)", int),
        ]:
            if found := re.search(pattern, notes):
                traits[trait] = kind(found[1])
        described |= dict.fromkeys(re.findall(r"-[\w-]+", flags), traits)
    return described


def _entries(section):
    return re.split(r"^  (?=\S)", section, flags=re.M)[1:]
