"""Episodes into a new Minari data set, a few at a time."""

import errno
import shutil
import time
import warnings
from itertools import count
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from hullcast import __version__
from hullcast.demonstrations.playing import Episode
from hullcast.files import Refused

try:
    import h5py  # noqa: F401  # Minari asks for these two only once it has made the folder
    import minari
    import PIL  # noqa: F401
    from minari.data_collector import EpisodeBuffer
    from minari.dataset.minari_dataset import parse_dataset_id
    from minari.storage import get_dataset_path
except ImportError as error:
    raise ImportError(f'{error}: pip install "hullcast[minari]"') from error

# Each write opens the file and rewrites the metadata, so small episodes wait for others.
MOST_BYTES, MOST_SECONDS = 8 << 20, 5
SPARE_BYTES = 16 << 20  # of the disk: HDF5 cannot recover from a write that fails


def free_name(stem: str) -> str:
    return next(name for version in count() if not get_dataset_path(name := f"{stem}-v{version}").exists())


def check_name(name: str) -> None:
    try:
        parse_dataset_id(name)
    except (TypeError, ValueError):
        raise Refused(f"a data set's name is such as combat-v0 or mine/combat-v0, not {name!r}") from None
    path = get_dataset_path(name)
    if path.exists():
        raise Refused(f"{name} is already in {get_dataset_path()}: choose another --name")
    if any((parent / "data/metadata.json").exists() for parent in path.parents[: name.count("/")]):
        raise Refused(f"{name} would be inside another data set: choose another --name")


def buffer_of(episode: Episode) -> Any:
    is_last = np.arange(len(episode.rewards)) == len(episode.rewards) - 1
    fields: dict[str, Any] = {
        "seed": episode.seed,
        "observations": episode.observations,
        "actions": episode.actions,
        "rewards": episode.rewards,
        "terminations": is_last & episode.terminated,
        "truncations": is_last & episode.truncated,
        "infos": {"pilot_action": episode.pilot_actions},
    }
    return EpisodeBuffer(**fields)


class Writer:
    """The data set is made by the first write, and is whole after each."""

    def __init__(
        self, name: str | None, stem: str, env: gymnasium.Env[Any, Any], description: str, made_with: Any
    ) -> None:
        """With no name, it is the first version of the stem that is free at that write."""
        self._stem = stem if name is None else None
        self.name = free_name(stem) if name is None else name
        check_name(self.name)
        try:
            assert env.spec
            env.spec.to_json()
        except (TypeError, ValueError) as error:
            raise Refused(f"the settings cannot be stored: {error}") from None
        self.episodes, self.steps, self.wins = 0, 0, 0
        self._env, self._description, self._made_with = env, description, made_with
        self._dataset: Any = None
        self._waiting: list[Episode] = []
        self._bytes, self._written_at = 0, time.monotonic()

    @property
    def path(self) -> Path:
        return Path(get_dataset_path(self.name))

    def add(self, episode: Episode) -> None:
        self._waiting.append(episode)
        self._bytes += episode.size()
        if self._bytes > MOST_BYTES or time.monotonic() - self._written_at > MOST_SECONDS:
            self.flush()

    def _create(self) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"`\w+` is set to None")  # such as its author
            dataset = minari.create_dataset_from_buffers(
                self.name,
                [],
                env=self._env,
                algorithm_name="Hullcast's scripted pilot, which knows the map",
                description=self._description,
                data_format="hdf5",
                requirements=[f"hullcast=={__version__}"],
                jpeg_encoding=False,
            )
        dataset.storage.update_metadata({"hullcast": self._made_with})
        return dataset

    def _create_under_free_name(self) -> Any:
        """Another run may have taken the name since this one began."""
        while self._stem:
            self.name = free_name(self._stem)
            try:
                return self._create()
            except (FileExistsError, ValueError) as error:
                # Minari refuses a folder that is there, with either of these.
                if isinstance(error, ValueError) and f"{self.name} already exists" not in str(error):
                    raise
        return self._create()

    def flush(self) -> None:
        episodes, size = self._waiting, self._bytes
        self._waiting, self._bytes = [], 0
        if not episodes:
            return
        if shutil.disk_usage(get_dataset_path()).free < 1.5 * size + SPARE_BYTES:
            raise OSError(errno.ENOSPC, "the disk is too full for more episodes")
        if self._dataset is None:
            self._dataset = self._create_under_free_name()
        storage = self._dataset.storage
        storage.update_episodes(map(buffer_of, episodes))
        storage.update_episode_metadata(
            ({"outcome": each.outcome, "rewards_sum": each.rewards.sum()} for each in episodes),
            range(self.episodes, self.episodes + len(episodes)),
        )
        self.episodes += len(episodes)
        self.steps += sum(len(each.rewards) for each in episodes)
        self.wins += sum(each.outcome == "won" for each in episodes)
        self._written_at = time.monotonic()
