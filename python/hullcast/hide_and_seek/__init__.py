"""Hide and seek between guards and intruders, for PettingZoo. docs/hide-and-seek.md describes it."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from gymnasium.error import DependencyNotInstalled

from hullcast.hide_and_seek.guards import CLUES, GUARD_ACTIONS, NOISES, SCAN_CELLS

if TYPE_CHECKING:
    from hullcast.hide_and_seek.env import HideAndSeekEnv

__all__ = ["CLUES", "GUARD_ACTIONS", "NOISES", "SCAN_CELLS", "parallel_env"]


def parallel_env(*arguments: Any, **settings: Any) -> "HideAndSeekEnv":
    """Takes what HideAndSeekEnv does. PettingZoo is imported only now."""
    if not find_spec("pettingzoo"):
        raise DependencyNotInstalled('hide and seek needs PettingZoo: pip install "hullcast[pettingzoo]"')
    from hullcast.hide_and_seek.env import HideAndSeekEnv

    return HideAndSeekEnv(*arguments, **settings)
