"""The flags that several benchmarks take."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter
from pathlib import Path

from mexican_train.oracle.asking import core_count
from mexican_train.rules.options import PRESETS


def parser_for(description: str | None) -> ArgumentParser:
    return ArgumentParser(description=description, formatter_class=RawDescriptionHelpFormatter)


def add_game_flags(parser: ArgumentParser, *, games: int, seed: int, cores: str = "--jobs") -> None:
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument(cores, type=int, default=core_count())


def add_cache_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games for another run")


def add_table_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--preset", choices=PRESETS, default="classic")
