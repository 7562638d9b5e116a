"""Turns errors into replies. Each is `{"detail": "a sentence that names the cause"}`."""

import logging

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from mexican_train.rules.errors import BadInputError, IllegalMoveError, MexicanTrainError, quoted
from mexican_train.storage.damage import DamagedError
from mexican_train.storage.database import StorageError, reason_for
from mexican_train.storage.pad_store import NoSuchPadError, NotYourPadError
from mexican_train.tables.errors import (
    NoProofError,
    NoSuchTableError,
    NotAllowedError,
    NotYourSeatError,
    OutOfDateError,
    TooManyError,
)

STATUSES: dict[type[MexicanTrainError], int] = {
    NoProofError: 401,
    NotYourSeatError: 403,
    NotAllowedError: 403,
    NotYourPadError: 403,
    NoSuchTableError: 404,
    NoSuchPadError: 404,
    OutOfDateError: 409,
    BadInputError: 422,
    IllegalMoveError: 422,
    TooManyError: 429,
    DamagedError: 500,
}
UNAVAILABLE = 503

log = logging.getLogger(__name__)


def status_of(error: MexicanTrainError) -> int:
    return STATUSES.get(type(error), UNAVAILABLE)


def refusal(status: int, detail: str) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if status == STATUSES[NoProofError] else None
    return JSONResponse({"detail": detail}, status, headers)


async def refuse(_request: Request, error: MexicanTrainError) -> JSONResponse:
    if isinstance(error, StorageError):
        log.warning("The database failed: %s.", reason_for(error))
    return refusal(status_of(error), str(error))


async def refuse_body(_request: Request, error: RequestValidationError) -> JSONResponse:
    fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"][1:]))
    if fault["type"] == "json_invalid" or not field:
        return refusal(422, "The body must be a JSON object, sent as application/json.")
    return refusal(422, f"The field {quoted(field)} is wrong. {fault['msg']}.")
