"""Hide and seek as a PettingZoo parallel environment."""

import math
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from pettingzoo import ParallelEnv

from hullcast._native import enum_names, lib
from hullcast.arrays import Array
from hullcast.hide_and_seek.game import Game
from hullcast.hide_and_seek.guards import GuardInterface
from hullcast.pilot import STYLES
from hullcast.reset_options import ResetOptions
from hullcast.screen import RENDER_MODES, Screen, checked_mode
from hullcast.seeding import checked_seed
from hullcast.settings import NO_LIMIT, TICK_RATE, one_of, real, whole
from hullcast.worlds.view import Worlds

ByAgent = dict[str, Any]

ENDINGS = enum_names(lib.hc_hide_ending)
SIDES = ("guards", "intruders", "both")
COMMON_SETTINGS = {"frame_skip", "max_ticks", "layout_seed", "split", "random_start"}
INTRUDER_SETTINGS = {
    *("obs", "action", "width", "height", "rays", "fov", "max_depth", "rewards", "simd"),
    *("frame_stack", "channels", "byte_images", "randomize"),
}
STAND = (0.0, 0.0, False)


def check_settings(given: Mapping[str, Any], has_guards: bool, has_intruders: bool) -> None:
    """The flags say which sides are agents."""
    for name in given:
        if name in ("guard_obs", "guard_action"):
            if not has_guards:
                raise ValueError(f"{name} is for guards that are agents, and these are built in")
        elif name == "pilot_style":
            if has_intruders:
                raise ValueError("pilot_style is for intruders that are built in, and these are agents")
        elif name in INTRUDER_SETTINGS:
            if not has_intruders:
                raise ValueError(f"{name} is for intruders that are agents, and these are built in")
        elif name not in COMMON_SETTINGS:
            raise TypeError(f"hide and seek has no setting {name!r}")


class HideAndSeekEnv(ParallelEnv):  # type: ignore[misc]
    """docs/hide-and-seek.md describes the rules and the settings. A side that is `built_in` has no agents."""

    metadata: dict[str, Any] = {
        "name": "hullcast_hide_and_seek_v0",
        "render_modes": RENDER_MODES,
        "render_fps": TICK_RATE,
        "is_parallelizable": True,
    }

    def __init__(
        self,
        guards: int = 3,
        intruders: int = 2,
        *,
        built_in: str | None = None,
        survivors: int = 8,
        needed: int = 5,
        event_reward: float = 0.1,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self._made_with = {
            "guards": guards,
            "intruders": intruders,
            "built_in": built_in,
            "survivors": survivors,
            "needed": needed,
            "event_reward": event_reward,
            "render_mode": render_mode,
            **settings,
        }
        side = None if built_in is None else SIDES[one_of("built_in", built_in, SIDES)]
        has_guards, has_intruders = side in (None, "intruders"), side in (None, "guards")
        check_settings(settings, has_guards, has_intruders)
        style = list(STYLES.values())[
            one_of("pilot_style", settings.pop("pilot_style", "quiet"), list(STYLES))
        ]
        rules = lib.hc_hide_desc(
            guards=whole("guards", guards),
            survivors=whole("survivors", survivors),
            needed=whole("needed", needed),
            event_reward=real("event_reward", event_reward),
            steers_guards=has_guards,
            pilots_intruders=not has_intruders,
            style=style,
        )
        self._guard = GuardInterface(
            guards, settings.pop("guard_obs", "scan"), settings.pop("guard_action", "discrete")
        )
        self.render_mode, self._screen = checked_mode(render_mode), Screen()
        intruders = whole("intruders", intruders, 1, lib.HC_MAX_PLAYERS)
        self.batch = game = Game(
            rules, intruders, settings if has_intruders else {**settings, "obs": "state"}
        )
        self.metadata = {**self.metadata, "render_fps": game.settings.render_fps()}
        self._guards = {f"guard_{index}": index for index in range(guards if has_guards else 0)}
        self._intruders = {f"intruder_{index}": index for index in range(intruders if has_intruders else 0)}
        self.possible_intruders = list(self._intruders)
        self.possible_agents = [*self._guards, *self._intruders]
        self.agents: list[str] = []
        ticks = game.settings.max_ticks or lib.HC_HIDE_USUAL_TICKS
        seconds = math.inf if ticks == NO_LIMIT else ticks / TICK_RATE
        self.observation_spaces = {
            **{agent: self._guard.observation_space(seconds) for agent in self._guards},
            **{agent: game.observation_space() for agent in self._intruders},
        }
        self.action_spaces = {
            **{agent: self._guard.action_space() for agent in self._guards},
            **{agent: game.action_space() for agent in self._intruders},
        }
        self.state_space = spaces.Box(-1, 1, (game.state_size,), np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def _take_report(self) -> None:
        self.batch.take_report()
        is_over = self.batch.report["ending"] != lib.HC_HIDE_PLAYING
        self.agents = [] if is_over else [agent for agent in self.possible_agents if not self._is_out(agent)]

    def _is_out(self, agent: str) -> bool:
        if agent in self._guards:
            return bool(self.batch.report["guards_out"][self._guards[agent]])
        return bool(self.batch.report["intruders_out"][self._intruders[agent]])

    def _observations(self, agents: Sequence[str], sensed: Any) -> ByAgent:
        def observation(agent: str) -> Any:
            if agent in self._guards:
                return self._guard.observation(self.batch.readings, self.batch.report, self._guards[agent])
            index = self._intruders[agent]
            return (
                {name: each[index] for name, each in sensed.items()}
                if isinstance(sensed, dict)
                else sensed[index]
            )

        return {agent: observation(agent) for agent in agents}

    def _reward(self, agent: str) -> float:
        if agent in self._guards:
            return float(self.batch.report["guard_rewards"][self._guards[agent]])
        index = self._intruders[agent]
        return float(self.batch.report["intruder_rewards"][index] + self.batch.rewards[index])

    def _info(self, agent: str) -> dict[str, Any]:
        is_guard = agent in self._guards
        info: dict[str, Any] = {} if is_guard else {"beliefs": self.beliefs()}
        if agent in self.agents:
            return info
        result = self.result() or {}
        has_won = result.get("winner") == ("guards" if is_guard else "intruders")
        outcome = "won" if has_won else "lost" if result else "taken_down" if is_guard else "caught"
        return {**info, "outcome": outcome, "is_success": has_won, **result}

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        # PettingZoo's API requires that an option named "options" be passed over.
        if isinstance(options, Mapping):
            options = {name: value for name, value in options.items() if name != "options"}
        chosen, game = ResetOptions(options), self.batch
        with game.lock:
            game.check(chosen)
            if seed is None and not game.begun[0]:
                seed = secrets.randbits(64)
            game.begin([None if seed is None else checked_seed(seed)], chosen)
            game.forget_history()
            self._take_report()
            first = self._observations(self.agents, game.observe())
            infos = {agent: self._info(agent) for agent in self.agents}
        if self.render_mode == "human":
            self.render()
        return first, infos

    def _checked(self, actions: Mapping[str, Any]) -> tuple[Any, list[Any]]:
        """The intruders' actions, which the library goes on to check, and the guards' commands."""
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions must be a dict, by agent; not {type(actions).__name__}")
        if set(actions) != set(self.agents):
            raise ValueError(f"there must be an action for each of {self.agents}, not {list(actions)}")
        moves, commands = list(self.batch.no_actions), [STAND] * self.batch.rules.guards
        for agent, given in actions.items():
            action, shape = np.asarray(given), self.action_spaces[agent].shape
            if action.shape != shape:
                raise ValueError(f"the action of {agent} must have shape {shape}, not {action.shape}")
            if agent in self._guards:
                commands[self._guards[agent]] = self._guard.command(agent, action)
            else:
                moves[self._intruders[agent]] = action
        return moves, commands

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ByAgent, ByAgent, ByAgent, ByAgent]:
        game = self.batch
        with game.lock:
            if not game.begun[0]:
                raise ResetNeeded("call reset() first")
            if game.report["ending"] != lib.HC_HIDE_PLAYING:
                if actions:
                    raise ResetNeeded("the game is over: call reset()")
                return {}, {}, {}, {}, {}
            playing = self.agents
            sensed = game.play(*self._checked(actions))
            self._take_report()
            transition = (
                self._observations(playing, sensed),
                {agent: self._reward(agent) for agent in playing},
                {agent: agent not in self.agents for agent in playing},
                # The time limit is a rule of the game, which the guards win by.
                dict.fromkeys(playing, False),
                {agent: self._info(agent) for agent in playing},
            )
        if self.render_mode == "human":
            self.render()
        return transition

    def result(self) -> dict[str, Any] | None:
        """How the game ended, or None while it goes on."""
        report = self.batch.report
        if (ending := int(report["ending"])) == lib.HC_HIDE_PLAYING:
            return None
        return {
            "winner": "intruders" if ending < lib.HC_HIDE_CAUGHT else "guards",
            "ending": ENDINGS[ending],
            "ticks": int(report["ticks"]),
            "rescued": int(report["rescued"]),
            "caught": int(report["intruders_out"].sum()),
            "taken_down": int(report["guards_out"].sum()),
        }

    def beliefs(self) -> Array:
        """Guards × height × width: the log-odds that each guard gives to each cell's being occupied."""
        with self.batch.lock:
            self.batch.world(0)
            return np.array(self.batch.report["beliefs"][: self.batch.rules.guards])

    def state(self) -> Array:
        """The whole game, for a centralised critic."""
        with self.batch.lock:
            return self.batch.state()

    @property
    def worlds(self) -> Worlds:
        """To read and change the world, as a batch of one."""
        return Worlds(self.batch)

    def render(self) -> Array | None:
        return self._screen.render(self.render_mode, self.batch, self.metadata["render_fps"])

    def top_view(self, width: int = 480, height: int = 480) -> Array:
        return self.batch.picture(width, height)

    def snapshot(self) -> bytes:
        with self.batch.lock:
            return self.batch.save()

    def restore(self, snapshot: bytes) -> ByAgent:
        """Returns the observations of the agents that are in the game."""
        with self.batch.lock:
            self.batch.load(snapshot)
            self._take_report()
            return self._observations(self.agents, self.batch.observe())

    def close(self) -> None:
        self._screen.close()
        self.batch.close()

    def __getstate__(self) -> dict[str, Any]:
        with self.batch.lock:
            return {
                "made_with": self._made_with,
                "plans": self.batch.curriculum.plans(self.batch),
                "snapshot": self.snapshot() if self.batch.begun[0] else None,
                "spaces": (self.observation_spaces, self.action_spaces),
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        HideAndSeekEnv.__init__(self, **state["made_with"])
        self.observation_spaces, self.action_spaces = state["spaces"]
        self.batch.curriculum.follow(self.batch, state["plans"])
        if state["snapshot"] is not None:
            self.restore(state["snapshot"])
