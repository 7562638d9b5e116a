"""Puts the routes together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError

from mexican_train.archive.games import PastGames
from mexican_train.archive.reviewer import Reviewer
from mexican_train.rules.errors import MexicanTrainError
from mexican_train.server import (
    aids,
    builder,
    chain,
    daily,
    families,
    first_page,
    friends,
    house_rules,
    live,
    moves,
    pads,
    players,
    reviews,
    routes,
    sharing,
)
from mexican_train.server.guards import Guards
from mexican_train.server.limits import A_CHANGE, Limits
from mexican_train.server.pages import page_router
from mexican_train.server.refusals import refuse, refuse_body
from mexican_train.server.settings import Settings
from mexican_train.storage.archive_shelf import ArchiveShelf
from mexican_train.storage.database import open_database
from mexican_train.storage.rule_shelf import RuleShelf
from mexican_train.storage.store import Store
from mexican_train.tables.caretaker import Caretaker
from mexican_train.tables.house import House
from mexican_train.tables.thinking import Thinkers
from mexican_train.tables.warm_up import WarmUp


def create_app(settings: Settings, warm_up: WarmUp) -> FastAPI:
    engine, thinkers = open_database(settings.database), Thinkers(warm_up)
    house = House(Store(engine), thinkers)
    shelf = ArchiveShelf(engine)
    reviewer = Reviewer(shelf, house)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        warm_up.start()
        async with Caretaker(house, settings.keep_days).on_duty():
            yield
        reviewer.close()
        thinkers.close()
        engine.dispose()

    app = FastAPI(
        title="Mexican Train",
        version=version("mexican-train"),
        lifespan=lifespan,
        exception_handlers={MexicanTrainError: refuse, RequestValidationError: refuse_body},
        # Both of these pages would load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.settings = settings
    app.state.limits = Limits()
    app.state.engine = engine
    app.state.house = house
    app.state.rule_shelf = RuleShelf(engine)
    app.state.archive_shelf = shelf
    app.state.past_games = PastGames(house, shelf)
    app.state.reviewer = reviewer
    app.add_middleware(Guards, public_url=settings.public_url)
    moves.add_route(app)
    for module in (routes, live, first_page, friends, families, chain, house_rules, players):
        app.include_router(module.router)
    for module in (sharing, aids, builder, pads, reviews, daily):
        app.include_router(module.router, dependencies=[A_CHANGE])
    app.include_router(page_router())

    @app.get("/healthz")
    async def health() -> dict[str, object]:
        return {
            "status": "ok",
            "version": app.version,
            "oracle": warm_up.status,
            "progress": warm_up.progress,
            "tables": len(house.in_memory),
        }

    return app
