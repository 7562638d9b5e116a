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
AREAS = ("pad", "builder", "join", "family", "tv", "me", "review", "history", "daily")

# Only a comment that opens its line, since any other might be inside a string.
UNSENT = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)
STYLE_LINK = re.compile(rb' *<link rel="stylesheet" href="\./([^"]+)" />\n')
ALL_STYLES = "styles/all.css"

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


def _as_sent(path: Path) -> bytes:
    """Without comments and indents, a quarter of the download. Lines keep their numbers."""
    content = path.read_bytes()
    if path.suffix not in (".js", ".css") or path.parent.name == "vendor":
        return content
    return UNSENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)


def _with_styles_joined(assets: dict[str, Asset]) -> tuple[bytes, Asset]:
    """The page, with one link in place of its many, and the stylesheet that it names."""
    html = assets["index.html"].content.replace(b"\r\n", b"\n")
    links = list(STYLE_LINK.finditer(html))
    styles = b"".join(assets[link[1].decode()].content for link in links)
    one_link = f'<link rel="stylesheet" href="./{ALL_STYLES}" />\n'.encode()
    return html[: links[0].start()] + one_link + html[links[-1].end() :], Asset(styles, "text/css")


def page_router() -> APIRouter:
    """The files are read once, so an upgrade under a running server can't mix them either."""
    assets = {
        path.relative_to(WEB).as_posix(): Asset(_as_sent(path), MEDIA_TYPES[path.suffix])
        for path in sorted(WEB.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }
    listing = "".join(name + asset.etag for name, asset in assets.items())
    release = f"/release/{hashlib.sha256(listing.encode()).hexdigest()[:12]}/web/"
    html, assets[ALL_STYLES] = _with_styles_joined(assets)
    index = Asset(html.replace(b'"./', f'"{release}'.encode()), "text/html")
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
        return assets[name].reply(request, lasting=request.url.path.startswith(release))

    return router
