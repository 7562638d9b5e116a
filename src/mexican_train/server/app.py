"""Puts the routes together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.server import (
    aids,
    builder,
    chain,
    house_rules,
    live,
    lobby,
    pads,
    players,
    routes,
    sharing,
)
from mexican_train.server.guards import Guards
from mexican_train.server.pages import page_router
from mexican_train.server.refusals import refuse, refuse_body
from mexican_train.storage.database import open_database
from mexican_train.storage.rule_shelf import RuleShelf
from mexican_train.storage.store import Store
from mexican_train.tables.house import House
from mexican_train.tables.thinking import Thinkers


def create_app(database: str | None) -> FastAPI:
    engine, thinkers = open_database(database), Thinkers()

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        thinkers.warm_up()
        yield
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
    app.state.engine = engine
    app.state.shared_address = None
    app.state.house = House(Store(engine), thinkers)
    app.state.rule_shelf = RuleShelf(engine)
    app.add_middleware(Guards)
    for router in (
        routes.router,
        live.router,
        lobby.router,
        chain.router,
        aids.router,
        house_rules.router,
        players.router,
        builder.router,
        pads.router,
        sharing.router,
        page_router(),
    ):
        app.include_router(router)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok", "oracle": "ready" if thinkers.kernel_ready else "warming"}

    return app
