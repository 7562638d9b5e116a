"""One family's things on a server: how they are made, and how they are read back.

The routes under /page are private and may change. Then change this file, and not what was frozen.
"""

import httpx

from tests.serving import Seat, eventually

RULES = {"preset": "deluxe", "set": 6, "rounds": 2}
FAMILY, KEPT = "The Müllers", "Sundays"
KEPT_RULES = {"preset": "traditional", "set": 9, "doubles": "free"}
PAD_PLAYERS = ["Greta", "Zoë", "=Hal"]
GRADES = ("index", "played", "best", "loss", "error", "verdict")


class Person:
    """A browser away from the server's own machine, so that only its cookie says who it is."""

    def __init__(self, server, cookies=None):
        self.server, self.cookies = server, httpx.Cookies(cookies)

    def send(self, method, path, **options):
        request = httpx.Request(
            method,
            self.server.url + path,
            headers={"Via": "1.1 proxy"},
            cookies=self.cookies,
            **options,
        )
        reply = self.server.http.send(request)
        self.server.http.cookies.clear()
        assert reply.is_success, f"{method} {path}: {reply.text}"
        return reply

    def ask(self, method, path, **body):
        return self.send(method, path, json=body or None).json()

    def arrive(self):
        self.cookies = self.send("POST", "/page/player").cookies
        return self

    def view(self, table):
        return self.ask("GET", f"/api/tables/{table}")


def play(table, people, far_enough=lambda _: False):
    """The first seats are these people's. Returns the first one's view of where it stops."""
    while not (view := people[0].view(table))["finished"] and not far_enough(view):
        if view["to_move"] is None:
            for person in people:
                person.ask("POST", f"/api/tables/{table}/ready", round=view["round"])
        elif view["to_move"] < len(people):
            person = people[view["to_move"]]
            own = person.view(table)
            person.ask("POST", f"/api/tables/{table}/moves", seq=own["seq"], move=own["legal"][0])
    return view


def settle_in(server, record, look=lambda person, table: None):
    """Fills an empty server. `look` is called during the game that gets finished."""
    ada, ben = people = [Person(server).arrive(), Person(server).arrive()]

    def game(rules):
        seats = [{"name": "Ada"}, {}, {"bot": "greedy"}]
        opened = ada.ask("POST", "/api/tables", rules=rules, seats=seats)
        taken = ben.ask("POST", f"/api/tables/{opened['id']}/seats", name="Ben")
        return opened["id"], [opened["token"], taken["token"]]

    def mid_game(view):
        return view["round"] == 1 and len(view["moves"]) > 2 and len(view["legal"]) > 1

    finished, _ = game(RULES)
    ada.ask("POST", f"/page/tables/{finished}/family", name=FAMILY)
    play(finished, people, lambda view: view["round"] == 1)
    look(ada, finished)
    play(finished, people)
    eventually(lambda: ada.ask("GET", f"/page/games/{finished}/seats/0/review")["summary"], 280)
    while True:
        playing, tokens = game(RULES | {"set": 9, "rounds": 3, "hand_size": 7})
        if not play(playing, people, mid_game)["finished"]:
            break
    unsent, _ = game({"rounds": 1})
    play(unsent, people, lambda view: view["legal"] and " plays " in view["legal"][0])
    ada.ask("POST", "/page/kept-rules", name=KEPT, rules=KEPT_RULES)
    return {
        "cookies": {"ada": dict(ada.cookies), "ben": dict(ben.cookies)},
        "tokens": tokens,
        "playing": playing,
        "finished": finished,
        "unsent": unsent,
        "family": ada.ask("POST", "/page/visit")["families"][0]["id"],
        "pad": _pad(ada),
        "file": ada.send("POST", "/page/records", json=record).json()["id"],
        "personal key": ben.ask("POST", "/page/me/key")["key"],
        "offer": ben.ask("POST", f"/page/tables/{playing}/seats/1/offer")["offer"],
    }


def _pad(keeper):
    rules = {"preset": "deluxe", "rounds": 3}
    pad = keeper.ask("POST", "/page/pads", names=PAD_PLAYERS, rules=rules, missed="highest")["id"]
    for index, entries in enumerate([[0, ["12-5", "wild", "0-0"], "sat_out"], [31]]):
        for player, entry in enumerate(entries):
            keeper.ask("PUT", f"/page/pads/{pad}/players/{player}/rounds/{index}", entry=entry)
    return pad


def belongings(server, keys):
    """All that Ada can read, without dates or English."""
    ada = Person(server, keys["cookies"]["ada"])
    finished = keys["finished"]
    # A review that had to be made again would have no rounds yet in this first answer.
    review = ada.ask("GET", f"/page/games/{finished}/seats/0/review")
    visit = ada.ask("POST", "/page/visit")
    family = ada.ask("GET", f"/page/families/{keys['family']}")
    pads = ada.ask("GET", "/page/pads")["pads"]
    return {
        "view by cookie": ada.view(keys["playing"]),
        "hands by token": [Seat(server, keys["playing"], t).view()["hand"] for t in keys["tokens"]],
        "record": ada.ask("GET", f"/api/tables/{finished}/record"),
        "review": [
            played
            and {
                "decisions": [_picked(decision, *GRADES) for decision in played["decisions"]],
                "luck": [swing["luck"] for swing in played["swings"]],
            }
            for played in review["rounds"]
        ],
        "unfinished": sorted(game["id"] for game in visit["games"]),
        "history": [
            _picked(game, "id", "seat", "totals", "winners", "loss")
            for game in ada.ask("GET", "/page/history")
        ],
        "families": [one["id"] for one in visit["families"]],
        "family": _picked(family, "name", "standings"),
        "pads": [_picked(p, "id", "yours", "missed", "options", "players", "rounds") for p in pads],
        "kept rules": [_picked(k, "name", "options") for k in ada.ask("GET", "/page/kept-rules")],
        "file's scores": ada.ask("GET", f"/page/games/{keys['file']}")["scores"],
        "spreadsheets": [
            ada.send("GET", f"/page/{path}/scores.csv").content.decode()
            for path in (f"games/{finished}", f"pads/{keys['pad']}")
        ],
    }


def _picked(whole, *names):
    return {name: whole[name] for name in names}
