"""The kernel's speed beside the C baseline, in alternating runs so that both meet the same noise.

uv run python -m benchmarks.speed
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.command_line import parser_for
from benchmarks.estimates import mean_of

BASELINE = Path(__file__).parent / "baselines" / "playout_baseline.c"
RUNS = 6
ROUNDS = "300000"


def output_of(*command: str | Path) -> dict[str, float]:
    figures: dict[str, float] = json.loads(subprocess.check_output(command))
    return figures


def show(name: str, values: list[float], digits: int) -> None:
    print(f"{name:40}{mean_of(values):,.{digits}f}")


def main() -> None:
    parser_for(__doc__).parse_args()
    compiler = shutil.which("cc") or sys.exit("This needs a C compiler called cc.")
    bench = (sys.executable, "-m", "mexican_train", "bench", "--json", "--rounds", ROUNDS)
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "baseline"
        subprocess.run([compiler, "-O3", "-march=native", BASELINE, "-o", program], check=True)
        runs = [output_of(program, ROUNDS) | output_of(*bench) for _ in range(RUNS)]

    def over_baseline(figure: str) -> list[float]:
        return [run[figure] / run["rounds_per_cpu_s"] for run in runs]

    show("C baseline, rounds a CPU second", [run["rounds_per_cpu_s"] for run in runs], 0)
    show("Random rounds, over the baseline", over_baseline("random_rounds_per_cpu_s"), 3)
    show("Oracle play-outs, over the baseline", over_baseline("oracle_playouts_per_cpu_s"), 3)
    gains = [run["ranking_seconds_on_one_thread"] / run["ranking_seconds"] for run in runs]
    show(f"{runs[0]['threads']} threads, over one", gains, 2)


if __name__ == "__main__":
    main()
