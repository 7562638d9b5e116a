"""Serves the page, as Vite has built it from `web/` into `static/`."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from mexican_train.server.cookies import give_seed
from mexican_train.server.plumbing.languages import CHOSEN_BY, ENGLISH, Languages, languages_of
from mexican_train.server.previews import preview_tags

STATIC = Path(__file__).parent / "static"

# Listed here because the system's own table, on Windows, can call a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".json": "application/json",
    ".woff2": "font/woff2",
    ".txt": "text/plain",
}

# The first words of the addresses that the page answers. `app.tsx` chooses a screen for each.
AREAS = ("pad", "builder", "club", "join", "family", "tv", "me", "review", "history", "daily")

# Vite names each file in this folder by a hash of its content, so a browser may keep it for good.
HASHED = "assets/"
KEEP = "max-age=31536000"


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

    def reply(self, request: Request, *, lasting: bool = False) -> Response:
        caching = (
            {"Cache-Control": KEEP} if lasting else {"Cache-Control": "no-cache", "ETag": self.etag}
        )
        headers = caching | {"Vary": "Accept-Encoding"}
        if request.headers.get("if-none-match") == self.etag:
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(
                self.zipped, 200, headers | {"Content-Encoding": "gzip"}, self.media_type
            )
        return Response(self.content, 200, headers, self.media_type)


def built_languages() -> Languages:
    return Languages(STATIC)


def page_router() -> APIRouter:
    """The files are read once, so an upgrade under a running server can't mix two releases."""
    assets = {
        path.relative_to(STATIC).as_posix(): Asset(path.read_bytes(), MEDIA_TYPES[path.suffix])
        for path in STATIC.rglob("*")
        if path.suffix in MEDIA_TYPES
    }
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    @router.get("/new")
    @router.get("/how-to-play")
    @router.get("/people")
    @router.get("/real-table")
    @router.get("/position")
    @router.get("/position/{moment:path}")
    @router.get("/unfinished")
    @router.get("/t/{table_id}")
    @router.get("/t/{table_id}/{rest:path}")
    async def page(request: Request) -> Response:
        tag = languages_of(request).tag_for(request)
        html = assets["index.html" if tag == ENGLISH else f"index.{tag}.html"]
        if tags := await preview_tags(request, tag):
            content = html.content.replace(b"</head>", f"{tags}</head>".encode())
            html = Asset(content, html.media_type)
        reply = html.reply(request)
        reply.headers.add_vary_header(CHOSEN_BY)
        give_seed(request, reply)
        return reply

    for area in AREAS:
        router.get(f"/{area}")(page)
        router.get(f"/{area}/{{rest:path}}")(page)

    @router.get("/web/{name:path}")
    async def file(request: Request, name: str) -> Response:
        if name not in assets:
            raise HTTPException(404)
        return assets[name].reply(request, lasting=name.startswith(HASHED))

    @router.get("/service-worker.js")
    async def service_worker(request: Request) -> Response:
        """It is at the top, since a worker may serve only the folder that it came from."""
        return await file(request, "service-worker.js")

    return router
