"""The game as a PettingZoo AEC environment. Importing this needs the `pettingzoo` extra."""

import operator
import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from mexican_train.bots.encoding import Actions, Observations
from mexican_train.rules.errors import BadInputError, IllegalMoveError, quoted
from mexican_train.rules.game import GameState
from mexican_train.rules.moves import Move, WordPlay
from mexican_train.rules.options import Rules
from mexican_train.rules.view import View
from mexican_train.rules.viewing import seat_view

Observation = dict[str, NDArray[Any]]


class Environment(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """An episode is a game. As each round ends, an agent's reward is minus the points it took."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "mexican_train_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, players: int, render_mode: str | None) -> None:
        super().__init__()
        rules.check_players(players)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadInputError(f'render_mode is "ansi" or "human", not {quoted(render_mode)}.')
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._game = GameState(rules, self.possible_agents)
        self._rng = random.Random()
        self._actions, self._observations = Actions(rules, players), Observations(rules, players)
        self._legal: dict[int, Move] = {}
        shape = self._observations.of(seat_view(self._game, 0)).shape
        self.action_spaces = {a: spaces.Discrete(self._actions.count) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (self._actions.count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = random.Random(operator.index(seed))
        self._game = GameState(self._game.rules, self.possible_agents)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._next_turn()

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(self._actions.count, np.int8)
        if agent == self.agent_selection:
            mask[list(self._legal)] = 1
        return {"observation": self._observations.of(self.view(agent)), "action_mask": mask}

    def view(self, agent: str) -> View:
        """All that the agent can see, from which its observation is made."""
        return seat_view(self._game, self.possible_agents.index(agent))

    def legal_actions(self) -> dict[str, int]:
        """For the agent to move, the action that makes each move in its view's `legal`."""
        return {str(move): action for action, move in self._legal.items()}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        played, move = self._game.rounds[-1], self._move_of(action)
        played.apply(
            played.with_random_picks(move, self._rng) if isinstance(move, WordPlay) else move
        )
        points = played.scores() if played.finished else [0] * len(self.agents)
        self.rewards = {name: float(-lost) for name, lost in zip(self.agents, points, strict=True)}
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._next_turn()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table, as an onlooker sees it."""
        if self.render_mode is None:
            return None
        view = seat_view(self._game, 0)
        lines = [f"Round {view['round'] + 1}, hands {view['hand_sizes']}, totals {view['totals']}"]
        lines += [f"{train['train']:>7}: {', '.join(train['tiles'])}" for train in view["trains"]]
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    def _move_of(self, action: Any) -> Move:
        try:
            return self._legal[operator.index(action)]
        except (KeyError, TypeError):
            raise IllegalMoveError(
                f"The action {quoted(str(action))} is not in {self.agent_selection}'s action mask."
            ) from None

    def _next_turn(self) -> None:
        if self._game.awaits_deal:
            self._game.start_round(self._game.shuffled(self._rng))
        self._legal = {self._actions.number(move): move for move in self._game.legal_moves()}
        self.agent_selection = self.possible_agents[self._game.to_move or 0]
        if self._game.finished:
            self.terminations = dict.fromkeys(self.agents, True)
