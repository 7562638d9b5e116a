"""The page and its files. The page names them under a hash of them all, so releases never mix."""

import gzip
import hashlib
import re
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
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}

# The first words of the addresses whose screens `main.js` fetches on demand.
AREAS = ("pad", "builder", "join", "family", "tv", "me")

# Only a comment that opens its line, since any other might be inside a string.
OPENING_COMMENT = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)

REVALIDATE = "no-cache"
KEEP = "max-age=31536000, immutable"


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

    def reply(self, request: Request, caching: str = REVALIDATE) -> Response:
        headers = {"ETag": self.etag, "Cache-Control": caching, "Vary": "Accept-Encoding"}
        if request.headers.get("if-none-match") == self.etag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self.zipped, 200, headers | {"Content-Encoding": "gzip"}, self.media_type
            )
        return Response(self.content, 200, headers, self.media_type)


def _as_sent(path: Path) -> bytes:
    """Comments are a quarter of the download. Their lines stay, so errors name the right ones."""
    content = path.read_bytes()
    if path.suffix not in (".js", ".css") or path.parent.name == "vendor":
        return content
    return OPENING_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)


def page_router() -> APIRouter:
    """The files are read once, so an upgrade under a running server can't mix them either."""
    assets = {
        path.relative_to(WEB).as_posix(): Asset(_as_sent(path), MEDIA_TYPES[path.suffix])
        for path in sorted(WEB.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }
    listing = "".join(name + asset.etag for name, asset in assets.items())
    release = f"/release/{hashlib.sha256(listing.encode()).hexdigest()[:12]}/web/"
    index = Asset(assets["index.html"].content.replace(b'"./', f'"{release}'.encode()), "text/html")
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    @router.get("/new")
    @router.get("/how-to-play")
    @router.get("/t/{table_id}")
    @router.get("/t/{table_id}/{rest:path}")
    async def page(request: Request) -> Response:
        return index.reply(request)

    for area in AREAS:
        router.get(f"/{area}")(page)
        router.get(f"/{area}/{{rest:path}}")(page)

    @router.get("/web/{name:path}")
    @router.get(release + "{name:path}")
    async def file(request: Request, name: str) -> Response:
        if name not in assets:
            raise HTTPException(404)
        of_this_release = request.url.path.startswith(release)
        return assets[name].reply(request, KEEP if of_this_release else REVALIDATE)

    return router
