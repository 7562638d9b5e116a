"""The connections that follow a table. A slow one delays nobody: it just skips ahead."""

import asyncio

from mexican_train.tables.state import TableView

BACKLOG = 200


class Watcher:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._views: asyncio.Queue[TableView] = asyncio.Queue(BACKLOG)

    def tell(self, view: TableView) -> None:
        if self._views.full():
            self._views.get_nowait()  # Each view is whole, so an old one can go.
        self._views.put_nowait(view)

    async def next_view(self) -> TableView:
        return await self._views.get()
