"""What the page needs to pass a link on: an address that others can reach, and a QR code."""

import segno
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from mexican_train.server.hosts import host_in, is_loopback

LONGEST_PATH = 300

router = APIRouter(prefix="/page", include_in_schema=False)


class LinkRequest(BaseModel):
    origin: str = Field(pattern=r"^https?://[!-~]+$", max_length=LONGEST_PATH)
    path: str = Field(pattern=r"^/[!-~]*$", max_length=LONGEST_PATH)


@router.post("/link")
def link(body: LinkRequest, request: Request) -> dict[str, object]:
    """A link may hold a secret, so it comes in a body, which stays out of logs."""
    settings = request.app.state.settings
    # The address of a browser on the server's own machine would lead a phone nowhere.
    at_the_server = is_loopback(host_in(body.origin.partition("://")[2]))
    origin = settings.public_url or (settings.lan_url if at_the_server else body.origin)
    url = (origin or body.origin).rstrip("/") + body.path
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "reachable": origin is not None, "qr": rows}
