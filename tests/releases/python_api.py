"""Describes the Python API. It runs under old releases too, so it imports only public names."""

import dataclasses
import inspect
import json
import pickle
import random

import mexican_train
from mexican_train import Game, ask_oracle, pettingzoo_env
from tests.releases.compatibility import shapes_of

PRESETS = ("classic", "deluxe", "traditional")
GAME_PROPERTIES = ("to_move", "legal_moves", "finished", "scores", "totals", "winners")
ENVIRONMENT_METHODS = ("reset", "step", "observe", "render", "view", "legal_actions")


def describe(release):
    public = {name: getattr(mexican_train, name) for name in mexican_train.__all__}
    classes = {name: kind for name, kind in public.items() if inspect.isclass(kind)}
    path = release / "records" / "unfinished.json"
    game = Game.from_record(path)
    view = game.view()
    advice = ask_oracle(view, playouts=50, seconds=60, threads=1, seed=1)
    ranked = advice.moves[0]
    return {
        "parameters": {name: _parameters(call) for name, call in _callables(public)},
        "shapes": shapes_of(
            {
                "asdict(Advice)": [json.loads(json.dumps(dataclasses.asdict(advice)))],
                "Advice": [_attributes(advice) | {"moves": list(map(_attributes, advice.moves))}],
                "record()": [game.record()],
            }
        ),
        "values": {
            "names": dict.fromkeys(public, True),
            "classes": {name: _class(kind) for name, kind in classes.items()},
            "dataclasses": {"Advice": _dataclass(advice), "RankedMove": _dataclass(ranked)},
            "keys of View": dict.fromkeys(sorted(mexican_train.View.__annotations__), True),
            "default playouts": ask_oracle(view).moves[0].playouts,
            "default options": Game(("Ada", "Ben")).view(0)["options"],
            "presets": {p: Game(["A", "B"], {"preset": p}).view(0)["options"] for p in PRESETS},
            "hand sizes": {str(top): _hand_sizes(top) for top in (6, 9, 12, 15, 18)},
            "from_record takes": {
                type(given).__name__.removeprefix("Posix").removeprefix("Windows"): (
                    Game.from_record(given).legal_moves == game.legal_moves
                )
                for given in (path, str(path), game.record())
            },
            "raised": _errors(game),
            "pettingzoo": {preset: _spaces(preset) for preset in PRESETS},
        },
    }


def _callables(public):
    for name, thing in public.items():
        if inspect.isfunction(thing) or dataclasses.is_dataclass(thing) or thing is Game:
            yield name, thing
    game, env = Game(["Ada", "Ben"]), pettingzoo_env()
    for name, method in inspect.getmembers(game, inspect.ismethod):
        if not name.startswith("_"):
            yield f"Game.{name}", method
    for name in ENVIRONMENT_METHODS:
        yield f"pettingzoo_env().{name}", getattr(env, name)


def _parameters(call):
    described = {}
    for position, (name, one) in enumerate(inspect.signature(call).parameters.items()):
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            continue
        traits = {"required": True} if one.default is one.empty else {"default": repr(one.default)}
        traits |= {} if one.kind is one.KEYWORD_ONLY else {"position": position}
        described[name] = traits | ({} if one.kind is one.POSITIONAL_ONLY else {"keyword": True})
    return described


def _class(kind):
    known = {*mexican_train.__all__, "Exception", "ValueError", "dict"}
    return {base.__name__: True for base in kind.__mro__[1:] if base.__name__ in known}


def _attributes(result):
    names = [name for name in dir(result) if not name.startswith("_")]
    return {name: getattr(result, name) for name in names}


def _dataclass(result):
    names = [field.name for field in dataclasses.fields(result)]
    by_position = [getattr(result, name) for name in type(result).__match_args__]
    return {
        "fields": {name: position for position, name in enumerate(names)},
        "rebuilt by position": type(result)(*by_position) == result,
        "replaced": dataclasses.replace(result, playouts=7).playouts,
        "pickled": pickle.loads(pickle.dumps(result)) == result,
        "assigning raises": _raised(lambda: setattr(result, "playouts", 7)),
    }


def _hand_sizes(top):
    rules = {"set": top, "station": "placed"}
    return " ".join(
        str(len(Game(list("ABCDEFGH"[:players]), rules).view(0)["hand"])) for players in range(2, 9)
    )


def _errors(game):
    return {
        "an illegal move": _raised(lambda: game.play(f"{game.to_move} passes")),
        "bad notation": _raised(lambda: game.play("hello")),
        "an unknown option": _raised(lambda: Game(["Ada", "Ben"], {"no_such_option": 1})),
        "one player": _raised(lambda: Game(["Ada"])),
        "a bad record": _raised(lambda: Game.from_record({})),
        "no such seat": _raised(lambda: game.view(9)),
        "a bad view": _raised(lambda: ask_oracle({})),
    }


def _raised(call):
    try:
        call()
    except Exception as error:
        catchers = {*mexican_train.__all__, "FrozenInstanceError"}
        return {kind.__name__: True for kind in type(error).__mro__ if kind.__name__ in catchers}
    return None


def _spaces(preset):
    spaces = {}
    for players in (2, 4, 8):
        env = pettingzoo_env(players, {"preset": preset})
        agent = env.possible_agents[-1]
        boxes = {
            name: f"{box.dtype} {box.shape} from {box.low.min():g} to {box.high.max():g}"
            for name, box in env.observation_space(agent).items()
        }
        # In one string, since a trained model can't take an addition either.
        spaces[agent] = f"{env.action_space(agent).n} actions, {sorted(boxes.items())}"
    return spaces


def action_numbers(games):
    """The action for each move that the second of two agents meets in so many short games."""
    env, rng = pettingzoo_env(2, {"preset": "deluxe", "set": 6, "rounds": 2}), random.Random(1)
    numbers = {}
    for seed in range(games):
        env.reset(seed=seed)
        while not env.terminations[env.agent_selection]:
            legal = env.legal_actions()
            numbers |= legal if env.agent_selection == "player_1" else {}
            env.step(rng.choice(sorted(legal.values())))
    return dict(sorted(numbers.items()))


def replayed(path):
    """All that a record says, as the last seat sees it."""
    game = Game.from_record(path)
    facts = {name: getattr(game, name) for name in GAME_PROPERTIES}
    return facts | {"view": game.view(len(game.totals) - 1)}
