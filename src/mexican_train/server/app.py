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
from mexican_train.storage.archive_store import ArchiveStore
from mexican_train.storage.database import open_database
from mexican_train.storage.rule_store import RuleStore
from mexican_train.storage.store import Store
from mexican_train.tables.maintenance import Maintenance
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.thinking import WorkerPools
from mexican_train.tables.warm_up import WarmUp


def create_app(settings: Settings, warm_up: WarmUp) -> FastAPI:
    engine, pools = open_database(settings.database), WorkerPools(warm_up)
    registry = TableRegistry(Store(engine), pools)
    archive_store = ArchiveStore(engine)
    reviewer = Reviewer(archive_store, registry)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        warm_up.start()
        async with Maintenance(registry, settings.keep_days).on_duty():
            yield
        reviewer.close()
        pools.close()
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
    app.state.registry = registry
    app.state.rule_store = RuleStore(engine)
    app.state.archive_store = archive_store
    app.state.past_games = PastGames(registry, archive_store)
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
            "tables": len(registry.in_memory),
        }

    return app
