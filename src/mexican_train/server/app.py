"""Puts the routes together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI

from mexican_train.alerts.background import TurnAlerts
from mexican_train.archive.games import PastGames
from mexican_train.archive.reviewer import Reviewer
from mexican_train.clubs.ledger import ResultCache
from mexican_train.server import api, page_api
from mexican_train.server.api import moves
from mexican_train.server.inviting.gate import Gate
from mexican_train.server.inviting.openings import Openings
from mexican_train.server.inviting.surroundings import Surroundings
from mexican_train.server.limits import RateLimits
from mexican_train.server.pages import built_languages, page_router
from mexican_train.server.photo_queue import PhotoQueue
from mexican_train.server.plumbing.guards import Guards
from mexican_train.server.plumbing.refusals import EXCEPTION_HANDLERS
from mexican_train.server.schema import openapi_of
from mexican_train.server.settings import Settings
from mexican_train.storage.archive_store import ArchiveStore
from mexican_train.storage.database import open_database
from mexican_train.storage.invitation_store import InvitationStore
from mexican_train.storage.rule_store import RuleStore
from mexican_train.storage.table_store import TableStore
from mexican_train.tables.maintenance import Maintenance
from mexican_train.tables.registry import TableRegistry
from mexican_train.tables.warm_up import WarmUp
from mexican_train.tables.worker_pools import WorkerPools


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """What /openapi.json sends, which is the public routes only."""
        self.openapi_schema = self.openapi_schema or openapi_of(api.ROUTERS)
        return self.openapi_schema


def create_app(
    settings: Settings, warm_up: WarmUp, surroundings: Surroundings | None = None
) -> FastAPI:
    engine, pools = open_database(settings.database), WorkerPools(warm_up)
    registry = TableRegistry(TableStore(engine), pools)
    archive_store = ArchiveStore(engine)
    reviewer = Reviewer(archive_store, registry)
    languages = built_languages()
    alerts = TurnAlerts(
        registry, engine, languages.word, lambda: app.state.openings.tunnel.guests_url
    )

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        warm_up.start()
        async with Maintenance(registry, settings.keep_days).running(), alerts.running():
            yield
            await app.state.openings.close()
        reviewer.close()
        app.state.photo_queue.close()
        pools.close()
        engine.dispose()

    app = _App(
        lifespan=lifespan,
        exception_handlers=EXCEPTION_HANDLERS,
        # Both of these pages would load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.settings = settings
    app.state.languages = languages
    app.state.limits = RateLimits()
    app.state.engine = engine
    app.state.registry = registry
    app.state.rule_store = RuleStore(engine)
    app.state.archive_store = archive_store
    app.state.past_games = PastGames(registry, archive_store)
    app.state.reviewer = reviewer
    app.state.club_results = ResultCache()
    app.state.alerts = alerts
    app.state.photo_queue = PhotoQueue()
    app.state.openings = Openings(app, settings, engine, surroundings or Surroundings())
    # The last to be added is the first to see a request.
    app.add_middleware(Gate, store=InvitationStore(engine))
    app.add_middleware(Guards, public_url=settings.public_url)
    for router in (*api.ROUTERS, *page_api.ROUTERS, page_router()):
        if router is moves.router:
            app.router.routes.extend(router.routes)  # An included router is slower to search.
        else:
            app.include_router(router)
    return app
