"""render(): a picture of the game as a player sees it, returned or shown in a window."""

from importlib.util import find_spec
from typing import Any

from gymnasium.error import DependencyNotInstalled

from hullcast.arrays import Array
from hullcast.batch import Batch

SIZE = (480, 300)
WINDOW_SCALE = 2

# Checkers open every mode that is listed.
RENDER_MODES = ["rgb_array", *(["human"] if find_spec("pygame") else [])]


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, "rgb_array", "human"):
        raise ValueError(f"render_mode must be rgb_array or human, not {mode!r}")
    if mode and mode not in RENDER_MODES:
        raise DependencyNotInstalled('a window needs pygame: pip install "hullcast[human]"')
    return mode


class Screen:
    def __init__(self) -> None:
        self._clock: Any = None

    def render(self, mode: str | None, batch: Batch, fps: float, index: int = 0) -> Array | None:
        frame = batch.draw(index, SIZE) if checked_mode(mode) else None
        if frame is None or mode == "rgb_array":
            return frame
        import pygame

        size = (frame.shape[1], frame.shape[0])
        if not self._clock or not pygame.display.get_init():
            pygame.display.init()
            pygame.display.set_caption("Hullcast")
            pygame.display.set_mode([WINDOW_SCALE * side for side in size])
            self._clock = pygame.time.Clock()
        window: Any = pygame.display.get_surface()
        window.blit(
            pygame.transform.scale(pygame.image.frombuffer(frame.data, size, "RGB"), window.get_size()),
            (0, 0),
        )
        pygame.event.pump()
        pygame.display.flip()
        self._clock.tick(fps)
        return None

    def close(self) -> None:
        if self._clock:
            import pygame

            pygame.display.quit()
            self._clock = None

    def __reduce__(self) -> tuple[type["Screen"], tuple[()]]:
        return Screen, ()
