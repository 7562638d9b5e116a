"""`mexican-train serve` runs the server."""

import gc
import logging
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from mexican_train.cli.output import DatabaseOption, JsonFlag, console, print_json
from mexican_train.cli.warm_up import warm_up_reporter

# Starting up makes many objects that last and little garbage, so this puts off collection until
# the server sets its own thresholds. It only has to be large.
STARTUP_GC_THRESHOLD = 1_000_000
DEFAULT_PORT = 8712
QUIET_ZONE = 2  # This is the blank border around a QR code, in squares.


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="If it is busy, the next free one is used.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let in the phones and tablets on your home network.")
    ] = False,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Its address through a proxy or a tunnel.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy on another machine, or its network."),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=1, help="Remove games left untouched for so many days.", show_default="forever"
        ),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the page.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Serve the game, and open it in your browser."""
    gc.set_threshold(STARTUP_GC_THRESHOLD)
    from mexican_train.server.app import create_app
    from mexican_train.server.plumbing.hosts import read_public_url
    from mexican_train.server.plumbing.listening import (
        EVERY_ADDRESS,
        lan_urls,
        listen,
        read_proxies,
        run,
        url_of,
    )
    from mexican_train.server.settings import Settings
    from mexican_train.tables.warm_up import WarmUp

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    public_url = read_public_url(public_url) if public_url else None
    proxies = read_proxies(trusted_proxy or [])
    listener = listen(host or (EVERY_ADDRESS if lan else "127.0.0.1"), port)
    address, (bound, taken, *_) = url_of(listener), listener.getsockname()
    for_phones = lan_urls(bound, taken)
    warm_up = WarmUp(warm_up_reporter(" You can play meanwhile."))
    app = create_app(Settings(database, public_url, keep_days, bound, taken), warm_up)
    if port not in (0, taken):
        print(f"Port {port} is busy or not allowed, so using port {taken}.", file=sys.stderr)
    if as_json:
        print_json({"url": address, "lan_url": for_phones[0] if for_phones else None})
    else:
        print(f"Mexican Train is at {public_url or address}")
        if lan:
            invite_phones(for_phones)
        print("Press Ctrl+C to stop. Your games are kept.")
    sys.stdout.flush()
    if not no_browser:
        # Opening a browser can block until it is closed, so that gets a thread. The port is already
        # listening, so the browser's request waits there for the server.
        threading.Thread(target=webbrowser.open, args=(public_url or address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        run(app, listener, proxies)


def invite_phones(urls: list[str]) -> None:
    import segno

    if not urls:
        print("No phone can reach it: it isn't listening on any network. Is the Wi-Fi on?")
        return
    print(f"On a phone or tablet on the same Wi-Fi, scan this or open {urls[0]}\n")
    rows = [list(row) for row in segno.make_qr(urls[0]).matrix_iter(border=QUIET_ZONE)]
    rows.append([0] * len(rows))
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(" ▄▀█"[2 * high + low] for high, low in zip(upper, lower, strict=True))
        console().print(line, style="black on bright_white")
    if urls[1:]:
        print(f"If that doesn't open, try {' or '.join(urls[1:])}")
