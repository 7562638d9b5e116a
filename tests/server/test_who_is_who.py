"""People do all that docs/who-is-who.md describes, in random orders, through the real routes.

Beside the server runs a plain account of which players each browser is, and who has had each seat.
Every answer must agree with it, and two promises are checked on top of that:

- No hand reaches anybody whom its owner didn't let in, unless the table was told. A player and the
  devices that they let in are one *circle*, and each vouched browser is another. The table must be
  told once for each circle that sees a hand, besides the one that it was dealt to. See `look_on`.
- Nobody is locked out, and an owner can shut everybody else out. See `set_things_right`.
"""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

import pytest

from mexican_train.rules.viewing import seat_view
from mexican_train.server import limits
from mexican_train.server.app import create_app
from mexican_train.server.settings import Settings
from mexican_train.storage import device_store
from mexican_train.tables import registry, seat_session
from mexican_train.tables.actions.handovers import MAX_OFFERS
from mexican_train.tables.live import move_events
from mexican_train.tables.watching import presence
from tests.server.in_process import HOME, Socket, client_of
from tests.support import NAMES
from tests.tables.playing import compiling

RULES = {"set": 6, "hand_size": 3, "rounds": 1}
LINK_SECONDS, MOST_PEOPLE, BROWSERS = 15 * 60, 4, 5
SEEDS, STEPS = 4, 200


@dataclass(eq=False)
class Device:
    player: int
    id: str
    is_vouched: bool


@dataclass(eq=False)
class Browser:
    http: object
    devices: list[Device] = field(default_factory=list)  # It plays as the first.
    socket: Socket | None = None

    def device_of(self, player):
        return next((device for device in self.devices if device.player == player), None)

    def circle_as(self, player):
        return self if self.device_of(player).is_vouched else player

    def as_holder(self):
        player = self.devices[0].player
        return Holder(player, self.circle_as(player))


@dataclass
class Holder:
    player: int
    circle: int | Browser  # Whom the table takes them for.
    was_away: bool = False  # Whether it was the host's link that put them out.


@dataclass
class Seat:
    line: list[Holder]  # From its owner to whoever has it now.
    circles: set = field(init=False)  # Those that have had its hand in this game.

    def __post_init__(self):
        self.circles = {self.line[-1].circle}

    def place_of(self, browser):
        """The earliest place in the line of any of the browser's players."""
        places = (n for n, holder in enumerate(self.line) if browser.device_of(holder.player))
        return next(places, None)

    def is_held_at(self, browser):
        return bool(browser.device_of(self.line[-1].player))

    def was_lost_at(self, browser):
        return self.place_of(browser) not in (None, len(self.line) - 1)


@dataclass
class Link:
    secret: str
    to: int  # A seat's number, or a player.
    lapses_at: float
    by_another: bool = False  # Made by the host for a seat, or vouched for by the computer.
    is_void: bool = False


class Evening:
    def __init__(self, app, clock, rng, happened):
        self.app, self.clock, self.rng, self.happened = app, clock, rng, happened
        self.computer = client_of(app, HOME)
        self.browsers = [self.new_browser() for _ in range(BROWSERS)]
        self.devices = []  # All that are signed in, oldest first, even those that have been lost.
        self.seats, self.seat_links, self.personal_links, self.recovery = [], [], [], []
        self.tokens = []  # Each with the device that was given it.
        self.view = None  # A spectator's, as of the last step.

    def new_browser(self):
        return Browser(client_of(self.app, f"198.51.100.{self.rng.randrange(256)}"))

    async def ask(self, browser, method, path, works=True, seat=None, **body):
        """Returns the reply if it works, which must be just when the account says that it does."""
        headers = {} if seat is None else {"X-Seat": str(seat)}
        path = path.replace("TABLE", f"tables/{self.table.id}" if self.seats else "tables")
        reply = await browser.http.request(method, path, json=body or None, headers=headers)
        assert reply.status_code < 500
        assert reply.is_success == bool(works), (method, path, reply.text)
        return reply.json() if works else None

    def works(self, link):
        return not link.is_void and self.clock.now < link.lapses_at

    def void(self, links, to, only_by_another=False):
        for link in links:
            link.is_void |= link.to == to and (link.by_another or not only_by_another)

    def seats_at(self, browser):
        return [number for number, seat in enumerate(self.seats) if seat.is_held_at(browser)]

    def give_back(self, number, place):
        line = self.seats[number].line
        line[place:] = [replace(line[place], was_away=False)]
        self.void(self.seat_links, number)

    def comes(self, browser):
        """What happens by itself when a browser turns to the table. Returns its seats."""
        for number, seat in enumerate(self.seats):
            was_away = seat.was_lost_at(browser) and seat.line[seat.place_of(browser)].was_away
            if was_away and number in self.company["away"]:
                self.give_back(number, seat.place_of(browser))
                self.happened["a seat returned by itself"] += 1
            elif seat.is_held_at(browser):
                self.void(self.seat_links, number, only_by_another=True)
        return self.shows_itself(browser)

    def shows_itself(self, browser):
        """A seat that a vouched browser took for a player is their own, once they have come."""
        for number in (held := self.seats_at(browser)):
            holder = self.seats[number].line[-1]
            if not (self.view["finished"] or browser.device_of(holder.player).is_vouched):
                self.happened["a player came after a vouched sitter"] += (
                    holder.circle != holder.player
                )
                holder.circle = holder.player
        return held

    def note_sitting(self, browser, token):
        self.seats.append(Seat([browser.as_holder()]))
        self.tokens.append((token, browser.devices[0]))

    async def note_device(self, browser, player, is_vouched=False):
        own = (await self.ask(browser, "POST", "/page/me/devices"))["own"]
        self.devices.append(Device(player, own, is_vouched))
        browser.devices.insert(0, self.devices[-1])

    async def note_sign_out(self, device):
        self.devices.remove(device)
        self.void(self.personal_links, device.player)
        for browser in self.browsers:
            if device in browser.devices:
                browser.devices.remove(device)
                if socket := browser.socket:
                    for _ in range(2):
                        self.table.broadcaster.heartbeat()
                    await socket.until(lambda: False)

    def note_hand(self, browser, view):
        if not view["hand"] or view["finished"]:
            return
        seat = self.seats[view["seat"]]
        assert seat.is_held_at(browser)
        seat.circles.add(circle := browser.circle_as(seat.line[-1].player))
        self.happened["a vouched device saw a hand"] += circle is browser

    async def take_step(self, step, browser):
        if not browser.devices:
            await self.ask(browser, "POST", "/page/player")
            player = self.rng.getrandbits(32)
            await self.ask(browser, "PUT", "/page/values/who", value=player)
            await self.note_device(browser, player)
        await step(browser)
        await self.look_on()

    async def look_on(self):
        """Reads what each socket was sent, and what a spectator is told."""
        if self.view and self.view["station_placer"] is None:
            # Until this step, no hand had been dealt to anybody.
            self.seats = [Seat(seat.line) for seat in self.seats]
        for browser in self.browsers:
            if socket := browser.socket:
                await socket.until(lambda s=socket: s.views[-1]["seq"] == self.table.seq)
                assert not socket.is_open or self.seats_at(browser)
                if socket.is_open:
                    self.note_hand(browser, socket.views[-1])
                else:
                    await self.sleep(browser)
        tv = Socket(self.app, self.table.id, {"watch": True})
        await tv.until(lambda: tv.company)
        await tv.close()
        self.view, self.company = tv.views[-1], tv.company
        assert not self.view["hand"]
        for seat, told in zip(self.seats, self.company["handovers"], strict=False):
            assert told >= max(len(seat.circles), len(seat.line)) - 1

    # The steps. Each is taken by one browser.

    async def open_table(self, browser):
        seats = [{"name": NAMES[0]}, {}]
        opened = await self.ask(
            browser, "POST", "/api/TABLE", rules=RULES, seats=seats, host_starts=True
        )
        self.table = await self.app.state.registry.table(opened["id"])
        self.note_sitting(browser, opened["token"])

    async def join(self, browser):
        """On a browser that has a seat already, this is one more person on a shared tablet."""
        if len(self.seats) == MOST_PEOPLE:
            return
        in_lobby, name = self.view["station_placer"] is None, NAMES[len(self.seats)]
        if taken := await self.ask(browser, "POST", "/api/TABLE/seats", in_lobby, name=name):
            self.happened["a shared tablet"] += bool(self.seats_at(browser))
            self.note_sitting(browser, taken["token"])

    async def go_on(self, browser):
        """Starts the game, plays it out, or asks for a rematch."""
        if self.view["finished"]:
            await self.rematch(browser)
        elif self.view["to_move"] is not None:
            for each in self.browsers:
                for number in self.seats_at(each):
                    await self.take_step(lambda b, n=number: self.look_at_a_hand(b, n), each)
            while (seat := (state := await self.table.current()).game.to_move) is not None:
                move = seat_view(state.game, seat)["legal"][0]
                await self.table.change(lambda now, move=move: move_events(now, move))
        elif len(self.seats) > 1:
            await self.ask(
                browser, "POST", "/api/TABLE/start", self.view["host"] in self.comes(browser)
            )

    async def rematch(self, browser):
        """A link that was made just before must not follow the seat there."""
        for number in self.seats_at(browser)[:1]:
            await self.take_step(lambda _, n=number: self.make_seat_link(browser, n), browser)
        if opened := await self.ask(browser, "POST", "/page/TABLE/rematch", self.comes(browser)):
            for each in self.browsers:
                await self.sleep(each)
            self.table = await self.app.state.registry.table(opened["id"])
            for number, seat in enumerate(self.seats):
                self.seats[number] = Seat([replace(each, was_away=False) for each in seat.line])
                self.void(self.seat_links, number)
            self.happened["a rematch"] += 1
            await self.open_seat_link(browser, *self.seat_links[-1:])

    async def wake(self, browser):
        await self.sleep(browser)
        await self.look_on()
        held, greeting = self.comes(browser), {"seat": self.rng.randrange(len(self.seats))}
        browser.socket = socket = Socket(self.app, self.table.id, greeting, browser.http.cookies)
        await socket.until(lambda: socket.company)
        assert (socket.company["yours"] if socket.is_open else []) == held

    async def sleep(self, browser):
        if browser.socket:
            await browser.socket.close()
        browser.socket = None

    async def let_time_pass(self, _):
        self.table.needs_new_host()
        self.clock.now += self.rng.choice([34, 34, LINK_SECONDS * 0.6])
        await self.table.pass_host_on()
        self.happened["a stand-in host"] += (await self.table.current()).host != 0

    async def look_at_a_hand(self, browser, number=None):
        number = self.rng.randrange(len(self.seats)) if number is None else number
        held = self.comes(browser)
        if view := await self.ask(browser, "GET", "/api/TABLE", held, seat=number):
            # A shared tablet shows a hand only when it is asked for.
            assert view["seat"] == (number if number in held else None if held[1:] else held[0])
            self.note_hand(browser, view)

    async def look_at_first_page(self, browser):
        visit, own = await self.ask(browser, "POST", "/page/visit"), browser.devices[0]
        assert (await self.ask(browser, "GET", "/page/values"))["who"] == own.player
        for games, is_due in [("games", Seat.is_held_at), ("moved_games", Seat.was_lost_at)]:
            due = not self.view["finished"] and any(is_due(seat, browser) for seat in self.seats)
            assert [game["id"] for game in visit[games]] == [self.table.id] * due
        vouched = any(each.is_vouched for each in self.devices if each.player == own.player)
        assert visit["vouched_device"] == (vouched and not own.is_vouched)

    async def make_seat_link(self, browser, number=None):
        number = self.rng.randrange(len(self.seats)) if number is None else number
        if sum(link.to == number and not link.is_void for link in self.seat_links) == MAX_OFFERS:
            return
        away = list(self.company["away"])
        held = self.comes(browser)
        allowed = number in held or (0 in held and number in away)
        if made := await self.ask(browser, "POST", f"/page/TABLE/seats/{number}/offer", allowed):
            lapses_at = self.clock.now + LINK_SECONDS
            self.seat_links.append(Link(made["offer"], number, lapses_at, number not in held))

    async def open_seat_link(self, browser, link=None):
        link = link or self.rng.choice(self.seat_links[-2:] or [Link("made up", 0, 0)])
        works, seat = self.works(link), self.seats[link.to]
        await self.ask(browser, "POST", "/page/TABLE/offered-seat", works, offer=link.secret)
        if works and (place := seat.place_of(browser)) is not None:
            self.give_back(link.to, place)
        elif works:
            seat.line[-1].was_away = link.by_another
            seat.line.append(browser.as_holder())
            self.void(self.seat_links, link.to)
            self.happened["a seat moved"] += 1

    async def take_seat_back(self, browser, number=None):
        number = self.rng.randrange(len(self.seats)) if number is None else number
        seat, path = self.seats[number], f"/page/TABLE/seats/{number}/reclaim"
        await self.ask(browser, "POST", path, seat.place_of(browser) is not None)
        if seat.was_lost_at(browser):
            self.give_back(number, seat.place_of(browser))
        if seat.is_held_at(browser):
            self.shows_itself(browser)

    async def try_signed_out_tokens(self, _):
        for token in [token for token, device in self.tokens if device not in self.devices]:
            program = self.new_browser()
            program.http.headers["Authorization"] = f"Bearer {token}"
            await self.ask(program, "POST", "/api/TABLE/ready", works=False)
            self.happened["a signed-out token was tried"] += 1

    async def make_personal_link(self, browser):
        own, made = browser.devices[0], await self.ask(browser, "POST", "/page/me/key")
        lapses_at = self.clock.now + LINK_SECONDS
        self.personal_links.append(Link(made["key"], own.player, lapses_at, own.is_vouched))

    async def ask_at_the_computer(self, browser, number=None):
        number = self.rng.randrange(len(self.seats)) if number is None else number
        wanted, player = {"id": self.table.id, "seat": number}, self.seats[number].line[-1].player
        await self.ask(browser, "POST", "/page/players/key", works=False, **wanted)
        secret = (await self.computer.post("/page/players/key", json=wanted)).json()["key"]
        self.personal_links.append(Link(secret, player, self.clock.now + LINK_SECONDS, True))

    async def change_recovery_link(self, browser):
        own, method = browser.devices[0], self.rng.choice(["POST", "POST", "DELETE"])
        made = await self.ask(browser, method, "/page/me/recovery", not own.is_vouched)
        if not own.is_vouched:
            self.void(self.recovery, own.player)
        if made:
            self.recovery.append(Link(made["key"], own.player, float("inf")))

    async def open_personal_link(self, browser, link=None):
        lasting = self.recovery
        link = link or self.rng.choice(
            [*self.personal_links[-2:], *lasting[-1:]] or [Link("x" * 43, 0, 0)]
        )
        await self.sleep(browser)
        works, had = self.works(link), browser.device_of(link.to)
        await self.ask(browser, "PUT", "/page/me", works, key=link.secret)
        if not works:
            return
        link.is_void = link not in lasting
        self.happened["a recovery link"] += link in lasting
        if had and link.by_another:
            browser.devices.sort(key=lambda device: device is not had)
            self.void(self.personal_links, link.to)
            return
        if had:
            await self.note_sign_out(had)
        await self.note_device(browser, link.to, link.by_another)

    async def sign_out(self, browser, device=None):
        own = browser.devices[0]
        theirs = [each for each in self.devices if each.player == own.player]
        listed = (await self.ask(browser, "POST", "/page/me/devices"))["devices"]
        assert [each["id"] for each in listed] == [each.id for each in theirs]
        device = device or self.rng.choice(theirs)
        allowed = not own.is_vouched or (
            device.is_vouched and theirs.index(device) >= theirs.index(own)
        )
        await self.ask(browser, "DELETE", f"/page/me/devices/{device.id}", allowed)
        if allowed:
            await self.note_sign_out(device)

    async def lose_cookies(self, browser):
        """As when the device is lost, or the server's address changes."""
        await self.sleep(browser)
        browser.http.cookies.clear()
        browser.devices.clear()

    async def meddle(self, browser):
        """Somebody gets in by way of the computer, and tries to sign the player out."""
        await self.ask_at_the_computer(browser)
        await self.open_personal_link(browser, link := self.personal_links[-1])
        await self.sign_out(browser, next(each for each in self.devices if each.player == link.to))

    async def sit_for_another(self, browser):
        """Somebody gets in by way of the computer, and takes a second seat as that player."""
        if self.view["station_placer"] is None:
            await self.ask_at_the_computer(browser)
            await self.open_personal_link(browser, self.personal_links[-1])
            await self.join(browser)

    async def take_an_absent_seat(self, browser):
        """The host sends this browser a link to the seat of somebody who is away."""
        host = next((each for each in self.browsers if 0 in self.seats_at(each)), None)
        if host and self.company["away"]:
            number = self.rng.choice(self.company["away"])
            await self.take_step(lambda _: self.make_seat_link(host, number), host)
            await self.open_seat_link(browser, *self.seat_links[-1:])

    async def set_things_right(self, number):
        """The seat's owner comes for it, with whatever they have left."""
        owner = self.seats[number].line[0].player
        browser = next(
            (b for b in self.browsers if (d := b.device_of(owner)) and not d.is_vouched), None
        )
        if browser is None:
            self.browsers.append(browser := self.new_browser())
            kept = [link for link in self.recovery if link.to == owner and self.works(link)]
            if not kept:
                await self.ask_at_the_computer(browser, number)
            await self.open_personal_link(browser, (kept or self.personal_links)[-1])
        for step in (self.take_seat_back, self.look_at_a_hand):
            await self.take_step(lambda _, step=step: step(browser, number), browser)
        assert number in self.seats_at(browser)
        if (own := browser.devices[0]).player != owner or own.is_vouched:
            return
        for device in [each for each in self.devices if each.player == owner and each is not own]:
            await self.take_step(lambda _, device=device: self.sign_out(browser, device), browser)
        await self.try_signed_out_tokens(browser)
        for other in self.browsers:
            await self.take_step(lambda other: self.look_at_a_hand(other, number), other)
            assert (number in self.seats_at(other)) == (other is browser)
        self.happened["an owner shut the others out"] += 1

    async def spend(self):
        often = [self.wake, self.look_at_a_hand, self.make_seat_link, self.open_seat_link]
        often += [self.open_personal_link]
        sometimes = [self.join, self.go_on, self.sleep, self.let_time_pass, self.take_seat_back]
        sometimes += [self.look_at_first_page, self.make_personal_link, self.ask_at_the_computer]
        sometimes += [self.sit_for_another]
        seldom = [self.change_recovery_link, self.sign_out, self.lose_cookies, self.meddle]
        seldom += [self.try_signed_out_tokens, self.take_an_absent_seat]
        steps = 5 * often + 2 * sometimes + seldom
        await self.take_step(self.open_table, self.browsers[0])
        for _ in range(STEPS):
            self.clock.now += 1
            await self.take_step(self.rng.choice(steps), self.rng.choice(self.browsers))
        for number in range(len(self.seats)):
            self.clock.now += 1
            await self.set_things_right(number)
        for browser in self.browsers:
            await self.sleep(browser)


@dataclass
class Clock:
    now: float = 1


@pytest.mark.anyio
async def test_in_any_order_no_hand_is_shown_quietly_and_nobody_is_locked_out(
    tmp_path, monkeypatch
):
    clock, happened = Clock(), Counter()
    for module in (device_store, registry, seat_session):
        monkeypatch.setattr(module, "time", lambda: clock.now)
    for module in (limits, presence):
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    app = create_app(Settings(f"sqlite:///{tmp_path}/games.db"), compiling())
    for seed in range(SEEDS):
        await Evening(app, clock, random.Random(seed), happened).spend()
    app.state.engine.dispose()
    # The evenings prove nothing unless each of these came about.
    assert len(+happened) == 10, str(happened)
