import asyncio

from mexican_train.tables.thinking import Thinkers
from tests.support import game_of


def test_until_the_kernel_is_ready_the_planner_plays_its_heaviest_domino():
    view = game_of("6-6 6-0 4-4 5-5", "6-5 6-1 1-2 2-3", moves="0 plays 6-0 on mexican").view()
    thinkers = Thinkers()
    assert asyncio.run(thinkers.bot_move("planner", view)) == "1 plays 6-5 on 1"
    thinkers.kernel_ready = True
    assert asyncio.run(thinkers.bot_move("planner", view)) == "1 plays 6-1 on 1"


def test_a_search_ends_when_its_turn_does():
    async def scenario():
        thinkers, reports = Thinkers(), []
        thinkers.warm_up()
        view = game_of("6-6 6-1 1-2", "6-5 3-2 4-4").view()
        async for _, final in thinkers.advise(view, 1, still_wanted=lambda: not reports):
            reports.append(final)
        return reports

    assert len(asyncio.run(scenario())) == 1
