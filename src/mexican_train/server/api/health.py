"""The route that tells a monitor, or the page, how the server is doing."""

from importlib.metadata import version
from typing import Literal, TypedDict

from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheRegistry
from mexican_train.tables.warm_up import WarmUpStatus

VERSION = version("mexican-train")

router = new_router("")


class Health(TypedDict):
    status: Literal["ok"]
    version: str
    oracle: WarmUpStatus
    progress: float | None  # From 0 to 1 while the Oracle is being compiled, and otherwise None.
    tables: int  # How many are in this server's memory.


@router.get("/healthz")
async def health(registry: TheRegistry) -> Health:
    warm_up = registry.pools.warm_up
    return {
        "status": "ok",
        "version": VERSION,
        "oracle": warm_up.status,
        "progress": warm_up.progress,
        "tables": len(registry.in_memory),
    }
