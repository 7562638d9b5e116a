"""A player's finished games, with what each adds to their figures."""

from collections.abc import Mapping

from mexican_train.review.dealt import beside_chance
from mexican_train.rules.options import read_rules
from mexican_train.storage.archive_store import ArchiveStore
from mexican_train.storage.store import Listing, Store
from mexican_train.storage.visitor import Visitor
from mexican_train.tables.labels import labeled

MOST_GAMES = 500
DAYS_LISTED = 14


def history_of(
    visitor: Visitor, store: Store, archive_store: ArchiveStore
) -> list[dict[str, object]]:
    """The latest first."""
    games = store.listed(visitor, finished=True, most=MOST_GAMES)
    losses = archive_store.losses([game.id for game in games])
    return store.sound(games, lambda game: _entry(game, losses))


def daily_results(
    visitor: Visitor, store: Store, archive_store: ArchiveStore
) -> list[dict[str, object]]:
    """The latest first, of the daily deals that the visitor has finished."""
    games = store.listed(visitor, finished=True, most=MOST_GAMES)
    played = {game.summary["daily"]: game for game in games if game.summary.get("daily")}
    days = sorted(played, reverse=True)[:DAYS_LISTED]
    pars = archive_store.pars_of(days)
    return store.sound([played[day] for day in days], lambda game: _result(game, pars))


def _result(game: Listing, pars: Mapping[str, list[int]]) -> dict[str, object]:
    summary = game.summary
    return {
        "day": summary["daily"],
        "id": game.id,
        "scores": [scores[0] for scores in summary["scores"]],
        "assisted": summary["assisted"],
        "par": pars.get(summary["daily"]),
    }


def _entry(game: Listing, losses: Mapping[tuple[str, int], tuple[int, float]]) -> dict[str, object]:
    summary, seat = labeled(game.summary), game.seat
    rules, rounds = read_rules(summary["rules"]), summary["round_count"]
    reviewed, loss = losses.get((game.id, seat), (0, 0))
    dealt = summary.get("dealt")
    return {
        "id": game.id,
        "seat": seat,
        "ended_at": game.updated_at,
        **{name: summary[name] for name in ("players", "bots", "rules", "totals", "winners")},
        "rounds": rounds,
        "daily": summary.get("daily"),
        "assisted": summary["assisted"] or game.asked_oracle,
        "loss": loss if reviewed == rounds else None,
        "dealt": dealt and beside_chance(dealt[seat], rules, len(dealt), rounds),
    }
