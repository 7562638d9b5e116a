"""A program that was written against a release keeps working."""

from mexican_train import Game
from tests.releases import commands, http_api, python_api
from tests.releases.compatibility import breaks
from tests.releases.frozen import RELEASES, each_release, read


def test_a_release_has_been_frozen():
    assert RELEASES


@each_release
def test_the_python_api_keeps_its_names_arguments_fields_and_spaces(release):
    assert breaks(read(release, "python"), python_api.describe(release)) == []


@each_release
def test_pettingzoo_actions_keep_their_numbers(release):
    then, now = read(release, "actions"), python_api.action_numbers(games=20)
    # A seed may deal other games now, so only the moves that both met can be compared.
    common = then.keys() & now.keys()
    assert len(common) > len(then) / 2
    assert {move: now[move] for move in common} == {move: then[move] for move in common}


@each_release
def test_the_commands_keep_their_flags_fields_and_bots(release, tmp_path):
    assert breaks(read(release, "commands"), commands.describe(release, tmp_path)) == []


@each_release
def test_the_routes_keep_their_bodies_replies_frames_and_statuses(release, server):
    assert breaks(read(release, "http"), http_api.describe(server, games=1)) == []


@each_release
def test_the_record_of_a_game_by_a_releases_options_names_no_other_option(release):
    """So that release can still open it."""
    for options in read(release, "python")["values"]["presets"].values():
        for given in (options, Game(["Ada", "Ben"], options).view(0)["options"]):
            record = Game(["Ada", "Ben"], given | {"rounds": 3}).record()
            assert record["rules"] == {"preset": options["preset"], "rounds": 3}
            assert record["rounds"][0].keys() == {"hands", "boneyard", "moves"}
