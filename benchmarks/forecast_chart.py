"""Draws forecasts beside outcomes, as SVG."""

from collections.abc import Iterator
from dataclasses import dataclass

# Each of the two panels is a square of this side, in pixels.
SIDE, TOP, LEFT_PANEL, RIGHT_PANEL = 260, 56, 56, 430
MAX_PIPS = 30
FORECAST, OUTCOME, GRID, INK = "#8fa39b", "#216152", "#dfe5e2", "#1d2624"


@dataclass(frozen=True)
class Comparison:
    forecast: float
    outcome: float
    error: float  # of the difference


def draw_chart(pips: dict[str, Comparison], going_out: list[Comparison]) -> str:
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 380" font-family="sans-serif"'
        f' font-size="14" text-anchor="middle" fill="{INK}">',
        "<title>The Oracle's forecasts beside what happened</title>",
        '<rect width="720" height="380" rx="12" fill="#fff"/>',
        *_frame(
            LEFT_PANEL,
            "Pips left at the end of the round",
            [str(n) for n in range(0, MAX_PIPS + 1, 10)],
        ),
        *_bars(pips),
        *_frame(RIGHT_PANEL, "How often you went out", [f"{n}%" for n in range(0, 101, 25)]),
        *_dots(going_out),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _height(share: float) -> float:
    return TOP + SIDE * (1 - share)


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{words}</text>'


def _frame(left: int, title: str, marks: list[str]) -> Iterator[str]:
    yield _text(left + SIDE / 2, 32, title, 'font-size="16" font-weight="bold"')
    for place, mark in enumerate(marks):
        y = _height(place / (len(marks) - 1))
        yield f'<path d="M{left} {y:.0f}h{SIDE}" stroke="{GRID}"/>'
        yield _text(left - 8, y + 5, mark, 'text-anchor="end"')


def _whisker(x: float, share: float, error: float) -> str:
    """A line that reaches two standard errors each way."""
    top = _height(share + 2 * error)
    return f'<path d="M{x:.1f} {top:.1f}v{4 * error * SIDE:.1f}" stroke="{INK}" stroke-width="2"/>'


def _bars(pips: dict[str, Comparison]) -> Iterator[str]:
    for place, (stage, each) in enumerate(pips.items()):
        middle = LEFT_PANEL + SIDE * (place + 0.5) / len(pips)
        for x, value, color in (
            (middle - 31, each.forecast, FORECAST),
            (middle + 1, each.outcome, OUTCOME),
        ):
            top = _height(value / MAX_PIPS)
            yield f'<path d="M{x:.0f} {_height(0)}h30V{top:.1f}h-30z" fill="{color}"/>'
        yield _whisker(middle + 16, each.outcome / MAX_PIPS, each.error / MAX_PIPS)
        yield _text(middle, _height(0) + 20, stage)
    for x, name, color in ((50, "Forecast", FORECAST), (150, "Outcome", OUTCOME)):
        yield f'<path d="M{LEFT_PANEL + x - 20} {_height(0) + 34}h14v14h-14z" fill="{color}"/>'
        yield _text(LEFT_PANEL + x, _height(0) + 46, name, 'text-anchor="start"')


def _dots(going_out: list[Comparison]) -> Iterator[str]:
    diagonal = f"M{RIGHT_PANEL} {_height(0)}l{SIDE} -{SIDE}"
    yield f'<path d="{diagonal}" stroke="{FORECAST}" stroke-dasharray="5"/>'
    for each in going_out:
        x = RIGHT_PANEL + SIDE * each.forecast
        yield _whisker(x, each.outcome, each.error)
        yield f'<circle cx="{x:.1f}" cy="{_height(each.outcome):.1f}" r="4" fill="{OUTCOME}"/>'
    for percent in range(0, 101, 25):
        yield _text(RIGHT_PANEL + SIDE * percent / 100, _height(0) + 20, f"{percent}%")
    yield _text(RIGHT_PANEL + SIDE / 2, _height(0) + 46, "The chance that was forecast")
