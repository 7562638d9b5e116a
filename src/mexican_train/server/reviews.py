"""The routes for looking back at a game. Only finished rounds pass, so they need no token."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import to_json

from mexican_train.archive.games import PastGame, PastGames
from mexican_train.archive.history import history_of
from mexican_train.archive.reviewer import Reviewer
from mexican_train.review.moments import replay_for_the_page
from mexican_train.review.results import totals_of
from mexican_train.review.summary import in_words
from mexican_train.server.guards import RECORDS_PATH
from mexican_train.server.limits import A_NEW_TABLE, OracleTime
from mexican_train.server.pages import Asset
from mexican_train.server.spreadsheets import Cell, Separator, csv_download
from mexican_train.server.visitors import TheRegistry, TheVisitor

router = APIRouter(include_in_schema=False)


async def _games(request: Request) -> PastGames:
    games: PastGames = request.app.state.past_games
    return games


async def _reviewer(request: Request) -> Reviewer:
    reviewer: Reviewer = request.app.state.reviewer
    return reviewer


TheGames = Annotated[PastGames, Depends(_games)]
TheReviewer = Annotated[Reviewer, Depends(_reviewer)]


async def _game(game_id: str, games: TheGames, visitor: TheVisitor) -> PastGame:
    return await games.find(game_id, visitor)


TheGame = Annotated[PastGame, Depends(_game)]


@router.get("/page/games/{game_id}")
async def describe(past: TheGame) -> dict[str, object]:
    game = past.game
    return {
        "id": past.id,
        "players": game.players,
        "rules": game.rules.to_json(),
        "scores": game.scores(),
        "round_count": game.rules.round_count,
        "yours": past.yours,
        "daily": past.daily,
    }


@router.get("/page/games/{game_id}/seats/{seat}/review")
async def review(
    request: Request,
    past: TheGame,
    seat: int,
    reviewer: TheReviewer,
    registry: TheRegistry,
    first: int = 0,
) -> Response:
    """Rounds that aren't ready are null. Asking begins them, and they go on unwatched."""
    past.check_seat(seat)
    rounds = await reviewer.reviews(past, seat, first, OracleTime(request))
    totals, game = totals_of(filter(None, rounds)), past.game
    summary = all(rounds) and in_words(totals, game.totals(), seat, finished=game.finished)
    reply = {
        "rounds": rounds,
        "totals": totals,
        "summary": summary or None,
        "warming": registry.pools.warm_up.status == "warming",
    }
    return await asyncio.to_thread(_zipped, request, reply)


@router.get("/page/games/{game_id}/seats/{seat}/rounds/{index}")
def replay(request: Request, past: TheGame, seat: int, index: int) -> Response:
    past.check_seat(seat)
    past.check_round(index)
    return _zipped(request, replay_for_the_page(past.game, index, seat))


@router.get("/page/games/{game_id}/record.json")
async def download(past: TheGame, games: TheGames) -> Response:
    text = to_json(await games.record(past.id), indent=2)
    headers = {"Content-Disposition": f'attachment; filename="mexican-train-{past.id}.json"'}
    return Response(text, media_type="application/json", headers=headers)


@router.get("/page/games/{game_id}/scores.csv")
async def score_sheet(past: TheGame, separator: Separator = "comma") -> Response:
    game = past.game
    rows: list[list[Cell]] = [["Round", "Double", *game.players]]
    for index, scores in enumerate(game.scores()):
        rows.append([index + 1, game.rules.station_in(index).near, *scores])
    rows.append(["Total", None, *game.totals()])
    return csv_download(f"mexican-train-{past.id}.csv", rows, separator)


@router.post(RECORDS_PATH, status_code=201, dependencies=[A_NEW_TABLE])
async def open_file(request: Request, games: TheGames) -> dict[str, str]:
    """The body is the file itself, in whatever encoding it was saved."""
    return {"id": await asyncio.to_thread(games.open_file, await request.body())}


@router.get("/page/history")
def history(request: Request, registry: TheRegistry, visitor: TheVisitor) -> Response:
    return _zipped(request, history_of(visitor, registry.store, request.app.state.archive_store))


def _zipped(request: Request, content: object) -> Response:
    """These replies are long and repeat themselves. Unchanged, they aren't sent again."""
    reply = Asset(to_json(content, inf_nan_mode="null"), "application/json").reply(request)
    reply.headers["Cache-Control"] = "private, no-cache"
    return reply
