"""A tour of every screen and sheet, for the checks that must hold on all of them.

Each leg starts in a new browser, and yields the name of each stop. `test_axe.py` fails if the tour
misses a screen, a sheet or a file that draws, so a new one needs a stop here.
"""

from datetime import date, timedelta

from mexican_train.server.cookies import PLAYER_COOKIE
from tests.browser.driving import DESKTOP, PHONE, fits_twice, my_turn
from tests.browser.photos import pick
from tests.browser.pushing import allow_push, be_an_ipad
from tests.review.reviewing import LUCKY_BLUNDER, cut_short, played_out, twice_the_blunder
from tests.serving import finder_link, player_key
from tests.support import NAMES, record_of
from training.photos.samples import photo_of

ADAS_TURN = record_of("6-6 6-1 1-2 3-3", "6-5 5-4 4-2 4-4")
ROSA_PASSED = record_of(
    "6-6 6-1 3-3 1-2 6-3",
    "4-4 5-4 3-2 2-2 5-5",
    boneyard="0-0",
    moves="0 plays 6-1 on mexican, 1 draws, 1 passes",
)
FIRST_ROUND_OVER = record_of("6-6 6-1", "6-5 5-4", moves="0 plays 6-1 on 0", rounds=3)

# Each leg, with a size to take it at. Every leg can be taken at any size.
TOUR = []


def leg(*sizes):
    def add(walk):
        TOUR.extend((walk, size) for size in sizes or [PHONE])
        return walk

    return add


def name_of(parameter):
    """For pytest's `ids`."""
    return parameter.__name__ if callable(parameter) else "{}x{}".format(*parameter)


def sit(ada, record, **options):
    seat = ada.server.stage(record, **options)
    ada.go(seat.address)
    ada.page.locator(".game").wait_for()
    return seat


@leg(DESKTOP, PHONE)
def first_page(ada):
    ada.pretend("/page/visit", ada.ask("POST", "/page/visit") | {"games": [], "families": []})
    ada.go("/")
    yield "a first visit"
    ada.page.unroute_all()
    ada.ask("POST", "/api/tables", seats=[{"name": "Ada"}, {"bot": "random"}, {"bot": "greedy"}])
    for address in ("/people", "/real-table", "/unfinished", "/"):
        ada.go(address)
        yield address
    ada.press("home.looks")
    yield "look and sound"


@leg()
def set_up(ada):
    ada.pretend("/page/levels", [{"bot": "careful", "games": 120, "wins": 31}])
    ada.go("/new?rules=cut")
    yield "a damaged link"
    ada.go("/new?name=Hazel&rules=set-6.blank-25.classic")
    ada.press("2")
    ada.open_drawers()
    yield "every question"
    for option in ("order", "station"):
        ada.press(ada.page.locator(f"[type=radio][name={option}]").last)
    yield "an answer set aside"
    ada.press("rule-editor.backToPreset")
    yield "house rules cleared"


@leg()
def how_to_play(ada):
    ada.go("/how-to-play")
    yield "Classic"
    ada.press(ada.page.get_by_role("radio").nth(1))
    yield "Deluxe"


@leg(DESKTOP, PHONE)
def a_turn(ada):
    sit(ada, ROSA_PASSED)
    yield "a tip"
    ada.press("6-3")
    yield "a domino that fits twice"
    ada.escape()
    ada.page.keyboard.press("l")
    for tool in ("dock.arrange", "dock.undo", "dock.log", "dock.unseen"):
        ada.press(tool)
        yield tool
        ada.escape()


@leg(DESKTOP, PHONE)
def the_menu(ada):
    sit(ada, ROSA_PASSED)
    ada.press("stage.menu")
    ada.open_drawers()
    yield "the menu"
    for entry in ("game-menu.keys", "game-menu.scores", "game-menu.look"):
        ada.press(entry)
        yield entry
        ada.escape()
        ada.press("stage.menu")


@leg(DESKTOP, PHONE)
def the_oracle(ada):
    sit(ada, my_turn(4, 55, fits_twice))
    yield "a crowded table"
    ada.press("stage.oracle")
    yield "the ranking"
    ada.press("oracle.whyNot")
    yield "why not"
    ada.escape()
    ada.press("oracle.clues")
    yield "the clues"


@leg(DESKTOP, PHONE)
def word_dominoes(ada):
    moves = "0 plays 6-1 on 0, 1 plays reverse, 0 plays 1-2 on 0, 1 plays derail taking 5-4 3-3"
    hands = "6-6 6-1 1-2 wild 3-3", "reverse derail 5-4 4-4 0-0"
    sit(ada, record_of(*hands, preset="deluxe", moves=moves))
    yield "after a Derail"
    ada.press("hand.wordAndPoints")
    yield "Wild"


@leg()
def a_chain_opening_while_the_oracle_warms_up(ada):
    health = ada.ask("GET", "/healthz")
    ada.pretend("/healthz", health | {"oracle": "warming", "progress": 0.25})
    sit(ada, record_of("6-1 1-2 2-3 3-4 0-0", "6-5 5-4 4-4 5-5 5-0", preset="traditional"))
    ada.press("6-1")
    yield "a chain begun"


@leg(DESKTOP, PHONE)
def the_end(ada):
    sit(ada, FIRST_ROUND_OVER)
    ada.press("score-sheet.endHere")
    yield "a round's end"
    sit(ada, twice_the_blunder())
    ada.sees("score-sheet.rematch")
    ada.open_drawers()
    yield "a win"
    ada.press("score-sheet.seeTable")
    yield "the table afterward"


@leg()
def ways_to_friends(ada):
    for address in ("/new?friends", "/join", "/tv", "/family", "/t/nowhere", "/me#secret"):
        ada.go(address)
        yield address
    ada.go("/me")
    ada.press("devices.show")
    ada.open_drawers()
    yield "a personal link"
    ada.server.stage_friends(ADAS_TURN)
    cookie = {"Cookie": f"{PLAYER_COOKIE}={player_key(8)}"}
    ada.server.http.post("/page/pads", json={"names": ["Rosa", "Otto"]}, headers=cookie)
    ada.go(finder_link(ada.server))
    yield "whose games are lost"
    ada.press(ada.page.locator(".known-player").first)
    yield "a link to them"
    visit = ada.ask("POST", "/page/visit") | {"computer": "elsewhere", "vouched_device": True}
    ada.pretend("/page/visit", visit | {"moved_games": visit["games"][:1]})
    for address in ("/me/find", "/"):
        ada.go(address)
        yield f"{address}, away from the computer"
    ada.pretend("/page/visit", visit | {"computer": None})
    ada.go("/me/find")
    yield "lost games at a public address"


@leg(DESKTOP)
def the_hosts_lobby(ada):
    ada.go("/new?friends")
    ada.write("people.yourName", "Ada")
    ada.press("lobby.addBot", "lobby.changeRules")
    ada.open_drawers()
    yield "the host's lobby"


@leg()
def letting_guests_in(ada):
    wifi = {"state": "open", "urls": ["http://192.168.1.20:8712/", "http://10.0.0.5:8712/"]}
    tunnel = ada.ask("GET", "/page/openings")["tunnel"]
    url = "https://kitchen.tailnet.test"

    def pretend(**changes):
        for path in ("/page/openings", "/page/openings/*"):
            ada.pretend(path, {"wifi": wifi, "tunnel": tunnel | changes, "was_open": True})

    pretend(obstacle="not_installed")
    ada.go("/new?friends")
    ada.press(ada.page.locator(".guests-place > button:first-child").last)
    yield "no Tailscale"
    pretend(url=url, last_url=f"{url}:8443")
    ada.press("far-away.checkAgain")
    yield "what will be opened"
    pretend(state="unanswered", url=url)
    ada.press("far-away.open")
    ada.write("people.yourName", "Ada")
    ada.press("sharing.change")
    yield "a lobby that is open both ways"
    pretend()
    ada.pretend("/page/openings/tables/*", [None, "far"])
    ada.go(ada.server.stage_friends(ADAS_TURN)[0].address)
    ada.press("together.letThemIn")
    ada.sees("where.question")
    yield "letting in those who are far away"
    wifi = {"state": "closed", "urls": []}
    pretend()
    ada.go(ada.server.stage_friends(ADAS_TURN)[0].address)
    ada.sees("together.shutOut")
    yield "guests are shut out"
    ada.press("together.letThemIn")
    yield "letting them in again"
    refusal = {"code": "request.not_invited"}
    ada.page.route("**/page/visit", lambda route: route.fulfill(status=403, json=refusal))
    ada.go("/")
    ada.sees("home.byInvitation")
    yield "a stranger's first page"


@leg()
def an_invitation(ada):
    table = ada.ask("POST", "/api/tables", seats=[{"name": "Rosa"}, {}, {}])["id"]
    ada.page.context.clear_cookies()
    ada.go(f"/tv/{table}")
    ada.sees("tv.waitingForHost")
    yield "a TV before the game"
    ada.go(f"/t/{table}")
    ada.sees("joining.invited")
    yield "an invitation"
    ada.press("people.sitDown")
    ada.sees("lobby.hostWillStart")
    yield "a guest's lobby"
    ada.go(ada.server.stage_friends(ADAS_TURN)[0].address)
    ada.sees("joining.hasStarted")
    yield "too late"


@leg()
def among_friends(ada):
    seat, _ = ada.server.stage_friends(ADAS_TURN)
    seat.move("0 plays 6-1 on 0")
    ada.go(seat.address)
    ada.sees("together.isAway")
    yield "a friend is away"
    ada.press("together.friends", "together.newDevice")
    ada.open_drawers()
    yield "friends"
    ada.go(f"/join/{seat.id}#offer")
    yield "an offered seat"
    offer = ada.ask("POST", f"/page/tables/{seat.id}/seats/0/offer")
    stranger = {"Cookie": f"{PLAYER_COOKIE}={player_key(9)}"}
    ada.server.http.post(f"/page/tables/{seat.id}/offered-seat", json=offer, headers=stranger)
    ada.go(seat.address)
    ada.sees("joining.seatMoved")
    yield "a seat that has moved"


@leg()
def your_turn(ada):
    for record in (FIRST_ROUND_OVER, ADAS_TURN, ADAS_TURN):
        seat, _ = ada.server.stage_friends(record)
    allow_push(ada.page)
    for address in ("/unfinished", "/"):
        ada.go(address)
        yield f"games that are waiting, at {address}"
    ada.press("home.looks")
    ada.open_drawers()
    yield "turn alerts"
    seat.move("0 plays 6-1 on 0")
    be_an_ipad(ada.page, on_home_screen=False)
    ada.go(seat.address)
    ada.sees("alerts.offer")
    yield "alerts are offered"
    ada.press("alerts.yes")
    yield "the steps on an iPad"
    be_an_ipad(ada.page, on_home_screen=True)
    nothing = {"games": [], "families": [], "last_game": None}
    nothing |= {"moved_games": [], "computer": "elsewhere"}
    ada.pretend("/page/visit", ada.ask("POST", "/page/visit") | nothing)
    ada.go("/")
    ada.press("alerts.bringGames")
    yield "a first visit from the Home Screen"


@leg()
def waiting(ada):
    ada.page.route("**/page/history", lambda route: route.abort())
    ada.go("/history")
    yield "no answer"
    ada.page.route_web_socket("**/live", lambda _: None)
    ada.go("/t/somewhere")
    yield "finding a table"


@leg(DESKTOP)
def a_tv(ada):
    link = ada.ask("POST", "/page/link", origin="http://192.168.1.20:8000", path="/t/table")
    ada.pretend("/page/link", link)
    ada.go(f"/tv/{ada.server.stage_friends(my_turn(4, 30))[0].id}")
    ada.sees("tv.scores")
    yield "a game on a TV"


@leg()
def one_device(ada):
    ada.go("/new?rules=set-6.station-placed.classic")
    ada.press("2")
    ada.page.get_by_label(ada.language("set-up.levelOfPlayer")).select_option(
        ada.page.get_by_text(ada.language("set-up.thisDevice")).first.text_content()
    )
    ada.write("set-up.nameOfPlayer", "Rosa")
    ada.press("set-up.start")
    ada.sees("together.showHand")
    yield "hands covered"
    ada.press("together.showHand")
    ada.sees("together.cover")
    yield "a hand uncovered"


@leg()
def a_family(ada):
    seat, _ = ada.server.stage_friends(FIRST_ROUND_OVER)
    seat.page("POST", "/family", name="Hazel")
    family = ada.ask("POST", "/page/visit")["families"][0]["id"]
    ada.go(f"/family/{family}")
    yield "a game under way"
    seat.page("POST", "/end", round=0)
    ada.go(f"/family/{family}")
    ada.open_drawers()
    yield "the family's results"


@leg(DESKTOP, PHONE)
def the_review(ada):
    review = f"/review/{ada.server.stage_friends(twice_the_blunder())[0].id}"
    ada.go(review)
    ada.sees("review.tryAgain")
    ada.page.locator(".summing-up").wait_for()
    ada.open_drawers()
    yield "the review"
    ada.go(f"{review}/0/1/1")
    ada.press("replay.showBetter", "replay.allHands")
    yield "a better move"
    ada.press("why-not.open")
    yield "the other moves"
    ada.press(ada.page.get_by_role("dialog").get_by_role("listitem").last.get_by_role("button"))
    yield "two plans"


@leg()
def puzzles(ada):
    ada.go(f"/review/{ada.server.stage(cut_short(LUCKY_BLUNDER, 2)).id}")
    yield "nothing to review"
    ada.go(f"/review/{ada.server.stage_friends(LUCKY_BLUNDER)[0].id}/0/again")
    ada.sees("puzzles.number")
    yield "a puzzle"
    ada.press("12-11", ada.page.locator(".prompt .gold").first)
    yield "its answer"
    ada.press("puzzles.chooseAgain", "12-11", ada.page.locator(".prompt .gold").last)
    yield "its other answer"
    ada.press("puzzles.finish")
    yield "the puzzles' score"


@leg()
def the_history(ada):
    for record in (LUCKY_BLUNDER, played_out(preset="deluxe", rounds=1)):
        ada.server.stage_friends(record)
    ada.go("/history")
    ada.sees("history.tryMistakes")
    ada.open_drawers()
    yield "the history"
    ada.pretend("/page/history", [])
    ada.go("/history")
    yield "no games yet"


@leg()
def the_daily_deal(ada):
    deal = {"par": [20, 30, 25], "warming": False, "begun": False, "results": []}
    ada.pretend("/page/daily/*", deal)
    ada.go("/daily")
    yield "today's deal"
    days = [date.today() - timedelta(days) for days in range(2)]
    result = {"id": "a", "scores": [0, 41, 25], "par": deal["par"], "assisted": False}
    ada.pretend("/page/daily/*", deal | {"results": [result | {"day": f"{day}"} for day in days]})
    ada.go("/daily")
    yield "today's result"
    ada.go(f"/daily/{days[1]}")
    yield "another day's result"


def new_pad(ada, **rules):
    pad = ada.ask("POST", "/page/pads", names=NAMES[:2], rules=rules)["id"]
    for player, entry in enumerate(["went_out", 12]):
        ada.ask("PUT", f"/page/pads/{pad}/players/{player}/rounds/0", entry=entry)
    ada.go(f"/pad/{pad}")


@leg()
def keeping_score(ada):
    new_pad(ada, preset="deluxe")
    yield "a score pad"
    ada.press("pad.addScoreFor", "7", "pad-sheets.plus", "5")
    yield "typing points"
    ada.press("pad-sheets.tapDominoes", "0", "0", "word-dominoes.skip")
    yield "tapping dominoes"
    ada.press("pad-sheets.satOut")
    yield "the next player"
    ada.escape()
    yield "a round sat out"
    new_pad(ada, rounds=1)
    yield "a pad's winner"
    ada.go("/pad")
    ada.open_drawers()
    yield "a new pad"


@leg()
def a_pads_sheets(ada):
    new_pad(ada, station="highest")
    for sheet in (
        "pad.tapStation",
        "pad.share",
        "pad-sheets.addPlayer",
        "counting.roundsAndScoring",
        "pad.throwAway",
    ):
        ada.press(sheet)
        yield sheet
        ada.escape()
    ada.press("pad-sheets.players")
    yield "the players"
    for sheet in ("pad-sheets.renameNamed", "pad-sheets.removeNamed"):
        ada.press(sheet)
        yield sheet
        ada.escape()


def a_club(ada):
    """Ada organizes it. Its night has a disputed score, and somebody is asking to post theirs."""
    club = ada.ask("POST", "/page/clubs", name="Hazel", rules={"rounds": 2})["id"]
    api = f"/page/clubs/{club}"
    ada.ask("POST", f"{api}/people", names=NAMES[:6])
    ada.ask("POST", f"{api}/people", names=NAMES[6:7], status="guest")
    ada.ask("POST", f"{api}/nights", id=0, day="2026-01-06", people=[0, 1, 2, 3, 4], tables=2)
    pad = ada.ask("GET", api)["night"]["tables"][0]["pad"]
    for player in range(2):
        ada.ask("PUT", f"/page/pads/{pad}/players/{player}/rounds/0", entry=7 * player)
    ada.ask("PUT", f"/page/pads/{pad}/players/1/rounds/0", entry=9, seen=[])
    rosa = {"Cookie": f"{PLAYER_COOKIE}={player_key(1)}"}
    link = ada.ask("POST", f"{api}/links")
    ada.server.http.put(f"{api}/me", json={"person": 1}, headers=rosa)
    ada.server.http.post(f"{api}/organizers", json=link | {"name": "Rosa"}, headers=rosa)
    return f"/club/{club}"


def each_sheet(ada, *controls):
    for control in controls:
        ada.press(control)
        yield control
        ada.escape()


@leg()
def a_clubs_night(ada):
    ada.go(a_club(ada))
    yield "a club"
    yield from each_sheet(ada, "club.share", "Ada", "club-night.addLatecomers")
    yield from each_sheet(ada, "club-night.changeDay", "club-night.throwAway")
    for screen in ("club.startNight", "club.tv"):
        ada.press(screen)
        yield screen
        ada.press("common.back")
    ada.press("club.season")
    yield "the season"
    ada.press(ada.page.get_by_role("link").last)
    yield "an earlier night"


@leg()
def a_clubs_roster(ada):
    club = a_club(ada)
    ada.go("/club")
    yield "a new club"
    ada.go(f"{club}/members")
    ada.press("Otto")
    yield "a member"
    ada.press("club-roster.remove")
    yield "taking a member off"
    ada.escape()
    ada.press("club.addMembers")
    ada.page.get_by_role("textbox").fill("Ada\nIke, June\nIke, June")
    yield "a pasted list"
    ada.press("club-roster.readNames")
    yield "the names that were read"


@leg()
def organizing_a_club(ada):
    ada.go(f"{a_club(ada)}/organize")
    ada.press("club-organizing.startSeason")
    yield "a new season"
    ada.press("club-organizing.start")
    sheets = ("undoSeason", "renameSeason", "letIn", "removeNamed", "deleteClub")
    yield from each_sheet(ada, *(f"club-organizing.{sheet}" for sheet in sheets))
    ada.press("club-organizing.nameAndRules")
    yield "the club's rules"


@leg()
def a_clubs_member(ada):
    club = a_club(ada)
    ada.page.context.clear_cookies()
    ada.go(club)
    yield "the club, for a member"
    yield from each_sheet(ada, "club-roster.pickName")
    ada.go(f"{club}/welcome#secret")
    yield "an organizer's link"
    ada.go("/club/nowhere")
    yield "no such club"


def a_disputed_pad(ada):
    pad = ada.ask("POST", "/page/pads", names=NAMES[:3])["id"]
    address = f"/page/pads/{pad}"
    for entry in (31, ["6-4"]):
        ada.ask("PUT", f"{address}/players/1/rounds/0", entry=entry, seen=[])
    return pad, address, ada.ask("PUT", f"{address}/posting", allowed=True)


@leg()
def posting_scores(ada):
    pad, address, view = a_disputed_pad(ada)
    posting = view["posting"] | {"picked": [1, 2]}
    ada.pretend(f"{address}?seen=*", view | {"posting": posting})
    ada.go(f"/pad/{pad}")
    yield "devices disagree"
    ada.press("pad.share")
    yield "who posts"
    # A new one, since the Spanish tourist taps around the first before she leaves it.
    pad, address, view = a_disputed_pad(ada)
    posting |= {"may_pick": True, "yours": [2]}
    ada.pretend(f"{address}?seen=*", view | {"posting": posting, "yours": False, "owned": False})
    ada.ask("DELETE", f"{address}/players/2")
    ada.go(f"/pad/{pad}")
    ada.press("pad.addScoreFor", "7", "pad-sheets.savePoints")
    ada.sees("pad-posting.onlyHere")
    yield "a refused score"
    ada.press("pad-posting.changeName")
    yield "picking a name"


@leg()
def the_train_builder(ada):
    ada.go("/builder")
    yield "no dominoes yet"
    ada.go("/builder?from=12&hand=12-5+5-5+5-3+12-11+1-0")
    ada.open_drawers()
    yield "the best trains"
    ada.go("/builder?from=12&hand=12-9+9-9+12-1+1-2")
    yield "a double that needs a cover"


@leg()
def a_real_position(ada):
    ada.go("/position")
    ada.press("position.ask")
    yield "refused, with no hand"
    ada.press("position.rules")
    yield "the rules"
    ada.escape()
    trains = "0=7,,12-7&1=9,L&mexican=3,,12-8_8-3"
    ada.go(f"/position#rules=preset:deluxe&station=12&hand=7-3_9-4_4-2&held=3_4&{trains}&v=1")
    ada.press("position.send")
    yield "its link"
    ada.escape()
    ada.press("position.endsIn")
    yield "a train's dominoes"
    ada.escape()
    ada.press("position.ask")
    ada.sees("oracle.playedOutForEach")
    yield "the ranking"
    ada.press("position.didThis")
    ada.open_drawers()
    yield "the next turn"


@leg()
def counting_from_a_photo(ada):
    ada.go("/builder?hand=2-1")
    ada.press("counting.countFromPhoto")
    ada.sees("photo.howToLay")
    yield "no photo yet"
    ada.page.route("**/page/photos?*", lambda route: route.abort(), times=1)
    pick(ada.page, photo_of(["12-5", "3-0", "6-4"], numerals=True))
    ada.sees("photo.tryAgain")
    yield "a photo that didn't get through"
    ada.press("photo.tryAgain")
    ada.sees("photo.tapToCorrect")
    yield "what was read"
    ada.press("photo.check")
    yield "a domino that wasn't read"
    ada.press("photo.leaveOut", "12-5")
    yield "correcting a domino"
    ada.pretend("/page/photos", ada.ask("GET", "/page/photos") | {"can_count": False})
    ada.go("/builder")
    ada.press("counting.countFromPhoto")
    ada.sees("photo.unavailable")
    yield "photos can't be counted"
