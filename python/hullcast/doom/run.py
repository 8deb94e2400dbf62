"""One run of the pilot on one map: it passes the game's state to the C adapter, and its buttons back."""

import ctypes
import json
import math
from array import array
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from typing import Any, cast

import numpy as np
import vizdoom

from hullcast._native import checked, lib, take_text
from hullcast.doom.engine import TIC_RATE, TICS_A_STEP, VARIABLES, running
from hullcast.doom.memory import Memory
from hullcast.doom.wads import Map

Json = dict[str, Any]

EYE_SIZE = (lib.HC_EYE_WIDTH, lib.HC_EYE_HEIGHT)


@dataclass
class RunSettings:
    skill: int = 3
    seed: int = 0
    seconds: float = 600
    monsters: bool = True
    large: bool = False
    """A picture fit to be watched, which is slower."""
    memory: Memory | None = None


@cache
def kind_of(name: str) -> int:
    return int(lib.hc_doom_kind(name.encode()))


def start_of(values: "array[Any]") -> int:
    return values.buffer_info()[0]


class Run(ExitStack):
    """Close it, or use it in a `with`."""

    def __init__(self, level: Map, settings: RunSettings) -> None:
        super().__init__()
        self.level, self.settings = level, settings
        self.outcome, self.tics = "", 0
        self.receipts: list[Json] = []
        self.reason = ""
        self._latest: tuple[Json, Json] | None = None
        with ExitStack() as opening:
            memory = settings.memory and settings.memory.handle
            self._handle = checked(
                lib.hc_doom_pilot_create,
                level.handle,
                settings.skill,
                settings.seed,
                memory,
                source=level.title,
            )
            opening.callback(lib.hc_doom_pilot_destroy, self._handle)
            self._mind = lib.hc_doom_pilot_mind(self._handle)
            self.game = opening.enter_context(
                running(
                    level,
                    skill=settings.skill,
                    seed=settings.seed,
                    monsters=settings.monsters,
                    large=settings.large,
                )
            )
            self._observe()
            self.push(opening.pop_all())

    @property
    def seconds(self) -> float:
        return self.tics / TIC_RATE

    def check_order(self, text: str) -> None:
        checked(lib.hc_order_check, lib.hc_pilot_game_of(self._mind), text.encode(errors="replace"))

    def order(self, text: str) -> None:
        checked(lib.hc_pilot_order, self._mind, text.encode(errors="replace"))

    def step(self) -> Json | None:
        """If the pilot made a decision, returns its `step` and `panels`. The next one adds the outcome."""
        decides = lib.hc_pilot_decides_next(self._mind)
        action = self._ask_pilot(decides)
        notes: Json | None = json.loads(take_text(lib.hc_doom_pilot_notes, self._handle)) if decides else None
        if notes:
            self._close_step()
            self._latest = notes["step"], self._tally()
            self.reason = notes["step"]["plan"]["reason"]
            self.receipts += [
                {"seconds": notes["step"]["t"]} | each for each in notes["step"].get("receipts", [])
            ]
        self.act(action)
        return notes

    def act(self, action: list[float]) -> None:
        """Presses the engine's BUTTONS for one step, whoever chose them."""
        # Sectors are slow to fetch, and only a decision needs them.
        self.game.set_sectors_info_enabled(lib.hc_pilot_decides_next(self._mind))
        self.game.make_action(action, TICS_A_STEP)
        self.tics += TICS_A_STEP
        if self.game.is_episode_finished():
            self._body = array(
                "f", (self.game.get_game_variable(getattr(vizdoom.GameVariable, name)) for name in VARIABLES)
            )
            self.outcome = "died" if self.game.is_player_dead() else self._finish()
        else:
            self._observe()
            self.outcome = "timeout" if self.seconds >= self.settings.seconds else ""
        if self.outcome:
            self._close_step()
            lib.hc_doom_pilot_end(self._handle, start_of(self._body))

    def _finish(self) -> str:
        """A script may end a map for any reason, a miss included, and the game does not say why."""
        return "ended" if self.level.is_scripted else "won"

    def _observe(self) -> None:
        self.state = cast(Any, self.game.get_state())
        self._body = array("f", self.state.game_variables)

    def _ask_pilot(self, with_frame: bool) -> list[float]:
        state = self.state
        objects, sectors = array("f"), array("f")
        # As hc_doom_object and hc_heights. Arrays of floats are much quicker to fill than structs.
        for each in state.objects:
            objects.extend(
                (each.id, kind_of(each.name), each.position_x, each.position_y, each.position_z, each.angle)
            )
        for each in state.sectors or ():
            sectors.extend((each.floor_height, each.ceiling_height))
        observed = lib.hc_doom_state(
            body=start_of(self._body),
            object_count=len(objects) // 6,
            sector_count=len(sectors) // 2,
            objects=start_of(objects),
            sectors=start_of(sectors),
        )
        if with_frame:
            kinds = np.zeros(256, np.uint8)
            for label in state.labels:
                kinds[label.value] = kind_of(label.object_name)
            color, depth, labels = state.screen_buffer, state.depth_buffer, state.labels_buffer
            observed.frame = lib.hc_doom_frame(
                width=depth.shape[1],
                height=depth.shape[0],
                color=color.ctypes.data,
                depth=depth.ctypes.data,
                labels=labels.ctypes.data,
                label_kinds=kinds.ctypes.data,
            )
        action = lib.hc_doom_action()
        arguments = self._handle, ctypes.byref(observed), ctypes.byref(action)
        checked(lib.hc_doom_pilot_step, *arguments, source=self.level.title)
        return [action.forward, action.strafe, action.turn, action.fire, action.use, *action.select]

    def _tally(self) -> Json:
        return dict(zip(VARIABLES, self._body, strict=True))

    def _close_step(self) -> None:
        if not self._latest:
            return
        (step, before), now = self._latest, self._tally()
        change = {name: now[name] - before[name] for name in VARIABLES}
        counts = {
            "moved": math.hypot(change["POSITION_X"], change["POSITION_Y"]),
            "dealt": change["DAMAGECOUNT"],
            "was hurt by": change["DAMAGE_TAKEN"],
        }
        news = [f"{words} {amount:.0f}" for words, amount in counts.items() if amount >= 1]
        step["outcome"] = ", ".join(filter(None, [*news, self.outcome])) or "stood still"

    def eye_picture(self) -> bytes:
        """As RGBA."""
        pixels = ctypes.create_string_buffer(4 * math.prod(EYE_SIZE))
        lib.hc_doom_pilot_eye(self._handle, pixels)
        return pixels.raw

    def vocabulary(self) -> list[Json]:
        return list(self._summary()["vocabulary"])

    def _summary(self) -> Json:
        return dict(json.loads(take_text(lib.hc_doom_pilot_summary, self._handle)))

    def _orders(self) -> list[Json]:
        orders: list[Json] = []
        for receipt in self.receipts:
            order = next(
                (each for each in orders if each["text"] == receipt["text"] and not each["withdrawn"]), None
            )
            if not order:
                orders.append(
                    order := {"text": receipt["text"], "status": "taken", "reason": "", "withdrawn": False}
                )
            if receipt["status"] == "withdrawn":
                order["withdrawn"] = True
            else:
                order.update(status=receipt["status"], reason=receipt.get("reason", ""))
        return orders

    def result(self) -> Json:
        """The fields of `hullcast run`. The game's `kills` are all deaths, whoever caused them."""
        summary = self._summary()
        del summary["vocabulary"]
        tally = self._tally()
        counted = {
            "hits": "HITCOUNT",
            "kills": "KILLCOUNT",
            "damageDealt": "DAMAGECOUNT",
            "damageTaken": "DAMAGE_TAKEN",
        }
        return {
            "outcome": self.outcome or "unfinished",
            "seconds": round(self.seconds, 3),
            "ticks": self.tics,
            "score": 0,
            "rescued": 0,
            **{field: int(tally[name]) for field, name in counted.items()},
            **summary,
            "orders": self._orders(),
            "receipts": self.receipts,
            "lastReason": self.reason,
        }
