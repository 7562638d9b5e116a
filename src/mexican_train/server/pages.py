"""The page and its files. Browsers revalidate each by its hash, so old and new never mix."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

WEB = Path(__file__).parent.parent / "web"

# Listed here because the system's own table, on Windows, can call a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}

# The first words of the addresses whose screens `main.js` fetches on demand.
AREAS = ("pad", "builder", "join", "family", "tv", "me", "review", "history", "daily")


@dataclass(frozen=True)
class Asset:
    content: bytes
    media_type: str

    @cached_property
    def etag(self) -> str:
        return f'W/"{hashlib.sha256(self.content).hexdigest()[:20]}"'

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.content)

    def reply(self, request: Request) -> Response:
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("if-none-match") == self.etag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self.zipped, 200, headers | {"Content-Encoding": "gzip"}, self.media_type
            )
        return Response(self.content, 200, headers, self.media_type)


def page_router() -> APIRouter:
    """The files are read once, so an upgrade under a running server can't mix them either."""
    assets = {
        path.relative_to(WEB).as_posix(): Asset(path.read_bytes(), MEDIA_TYPES[path.suffix])
        for path in WEB.rglob("*")
        if path.suffix in MEDIA_TYPES
    }
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    @router.get("/new")
    @router.get("/how-to-play")
    @router.get("/t/{table_id}")
    @router.get("/t/{table_id}/{rest:path}")
    async def page(request: Request) -> Response:
        return assets["index.html"].reply(request)

    for area in AREAS:
        router.get(f"/{area}")(page)
        router.get(f"/{area}/{{rest:path}}")(page)

    @router.get("/web/{name:path}")
    async def file(request: Request, name: str) -> Response:
        if name not in assets:
            raise HTTPException(404)
        return assets[name].reply(request)

    return router
