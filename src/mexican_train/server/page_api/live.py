"""The page's own ways of playing, which cost a server far less than the public ones.

After a move in mid-round, its WebSocket sends a step in place of the view. It also takes moves,
whose only answer is the frame that every watcher gets. The page posts a declined one to learn why.
"""

from contextlib import suppress
from typing import Literal, TypedDict

from fastapi import WebSocket
from pydantic import BaseModel, StrictBool, ValidationError

from mexican_train.rules.errors import MexicanTrainError
from mexican_train.server.api.moves import MoveRequest
from mexican_train.server.api.tables import ReadyRequest
from mexican_train.server.following import Connection, Frame
from mexican_train.server.plumbing.connections import ping_after
from mexican_train.server.plumbing.listening import PING_SECONDS
from mexican_train.server.plumbing.replies import new_router
from mexican_train.server.visitors import TheSession
from mexican_train.tables.model.views import LiveView
from mexican_train.tables.watching.frames import StepFrame

# A browser answers a ping even while its page is busy, where a program may be slow to. So a page
# may be silent for longer and must answer sooner, which spares most pings. The sum is the same.
SILENT_SECONDS, ANSWER_SECONDS = 1.5 * PING_SECONDS, 0.5 * PING_SECONDS

router = new_router("/page/tables/{table_id}")


class Visibility(BaseModel):
    """The page sends this as it goes out of sight or comes back, for the alerts of turns."""

    hidden: StrictBool


class DeclinedFrame(TypedDict):
    declined: Literal[True]


PageFrame = Frame | StepFrame | DeclinedFrame


@router.post("/ready")
async def be_ready(session: TheSession, body: ReadyRequest) -> LiveView:
    """As the public route, but its reply leaves out the earlier rounds."""
    return session.live_view(await session.be_ready(body.round))


@router.websocket("/live")
async def live(socket: WebSocket, table_id: str) -> None:
    ping_after(socket.scope, SILENT_SECONDS, ANSWER_SECONDS)
    await _PageConnection(socket).follow(table_id)


class _PageConnection(Connection):
    takes_steps = True

    async def on_message(self, message: str | bytes) -> None:
        try:
            request = MoveRequest.model_validate_json(message)
        except ValidationError:
            with suppress(ValidationError):
                self._watcher.hidden = Visibility.model_validate_json(message).hidden
            return
        try:
            await (await self.session()).play(request.seq, request.move)
        except MexicanTrainError:
            await self.send(DeclinedFrame(declined=True))
