"""The public routes, which docs/http.md and /openapi.json describe. Programs rely on them."""

from mexican_train.server.api import health, live, moves, oracle, tables

ROUTERS = (moves.router, tables.router, oracle.router, live.router, health.router)
