"""Surroundings for a server under test. Nothing in them leaves this machine's loopback."""

import fcntl
import json
import shlex
import sys
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from mexican_train.server.inviting.surroundings import Surroundings

# Names under .test are reserved, and this one is never looked up.
NAME = "kitchen.tailnet.test"
URL = f"https://{NAME}"
ENABLE_AT = "https://login.tailscale.com/f/funnel?node=n123"
HOME_ADDRESS = "127.0.0.2"
READY = {
    "installed": True,
    "state": "Running",
    "version": "1.86.2-t0123abcde",
    "name": f"{NAME}.",
    "sign_in_at": "",
    "served": [],
    "in_foreground": [],
    "funnel": "allowed",
    "enable_at": ENABLE_AT,
    "refusal": "",
    "resolves": True,
}
ROOT = Path(__file__).parents[2]


class Tailscale:
    """Tailscale, as `tailscale_command.py` plays it. All of its state is in the folder."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.program = self.folder / "tail scale"

    def install(self, *, wrapped=False):
        """If `wrapped`, the command is a script that stays as the real one's parent."""
        script = Path(__file__).with_name("tailscale_command.py")
        command = shlex.join(map(str, [sys.executable, "-IS", script, self.folder]))
        line = f'{command} "$@"; exit $?' if wrapped else f'exec {command} "$@"'
        self.program.write_text(f"#!/bin/sh\n{line}\n")
        self.program.chmod(0o755)
        self.becomes()
        return self

    def becomes(self, **changes):
        draft = self.folder / "account.new"
        draft.write_text(json.dumps(READY | changes))
        draft.replace(self.folder / "account.json")

    def _read(self, name):
        return json.loads((self.folder / name).read_text())

    @property
    def calls(self):
        calls = self.folder / "calls"
        return calls.read_text().splitlines() if calls.exists() else []

    @property
    def funnel(self):
        """The latest that came up."""
        return self._read("funnel.json")

    def is_running_a_funnel(self):
        with (self.folder / "funnel.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    def relay(self, client="203.0.113.7"):
        """Where Tailscale would pass a request on to, and the headers that it would set."""
        host = urlsplit(self.funnel["url"]).netloc
        return f"http://127.0.0.1:{self.funnel['target']}", {
            "Host": host,
            "X-Forwarded-Host": host,
            "X-Forwarded-Proto": "https",
            "X-Forwarded-For": client,
            "Tailscale-Funnel-Request": "?1",
        }

    def _fetch(self, url):
        path = url.removeprefix(self.funnel["url"])
        resolves = self._read("account.json")["resolves"]
        if resolves == "elsewhere":
            return b"Another program's page"
        if not (resolves and path.startswith("/")):
            raise URLError("Name or service not known")
        target, headers = self.relay()
        with build_opener(ProxyHandler({})).open(Request(target + path, headers=headers)) as reply:
            return reply.read()

    def _find(self):
        return str(self.program) if self._read("account.json")["installed"] else None

    def surroundings(self):
        return Surroundings(lambda: [HOME_ADDRESS], self._find, self._fetch)

    def game_command(self):
        """The game's command, in these surroundings."""
        program = f"""
import functools, sys
sys.path.insert(0, {str(ROOT)!r})
import mexican_train.cli, mexican_train.server.app as app
from tests.inviting.stand_ins import Tailscale
from tests.seeding import seed_chance
seed_chance()
surroundings = Tailscale({str(self.folder)!r}).surroundings()
app.create_app = functools.partial(app.create_app, surroundings=surroundings)
mexican_train.cli.main()"""
        return [sys.executable, "-c", program]
