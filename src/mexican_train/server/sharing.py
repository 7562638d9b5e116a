"""What the page needs to pass a link on: an address that others can reach, and a QR code."""

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from mexican_train.server.visitors import TheVisitor

LONGEST_PATH = 300

router = APIRouter(prefix="/page", include_in_schema=False)


class LinkRequest(BaseModel):
    origin: str = Field(pattern=r"^https?://[!-~]+$", max_length=LONGEST_PATH)
    path: str = Field(pattern=r"^/[!-~]*$", max_length=LONGEST_PATH)


@router.post("/link")
def link(body: LinkRequest, request: Request, visitor: TheVisitor) -> dict[str, object]:
    """A link may hold a secret, so it comes in a body, which stays out of logs."""
    # The address of a browser on the server's own machine would lead a phone nowhere.
    origin = (request.app.state.shared_address if visitor.local else body.origin) or None
    url = (origin or body.origin).rstrip("/") + body.path
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "reachable": origin is not None, "qr": rows}
