import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from mexican_train.cli.output import JsonFlag, print_json

DEFAULT_PORT = 8712


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="If it is busy, the next free one is used.")
    ] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="sqlite:///FILE", show_default="in your data folder"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the page.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Serve the game, and open it in your browser."""
    from mexican_train.server.app import create_app
    from mexican_train.server.listening import address_of, listen, run

    app, listener = create_app(database), listen(host, port)
    address, taken = address_of(listener), listener.getsockname()[1]
    if port not in (0, taken):
        print(f"Port {port} is busy or not allowed, so using port {taken}.", file=sys.stderr)
    if as_json:
        print_json({"url": address})
    else:
        print(f"Mexican Train is at {address}\nPress Ctrl+C to stop. Your games are kept.")
    sys.stdout.flush()
    if not no_browser:
        # A browser may not return until it is closed. Its request waits at the open port.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        run(app, listener)
