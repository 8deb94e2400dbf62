"""The kept results: results/ROW.POLICY.json, with each episode's return and the initial of its outcome."""

import json
import re
from pathlib import Path
from typing import Any

from hullcast.evaluate import TEST_SEEDS, Episode, bare_name, mean_interval, protocol, share_interval
from hullcast.settings import Settings

from .rows import ROWS

Result = dict[str, Any]

FOLDER = Path(__file__).with_name("results")
PLACES = 4
# The protocol leaves these to the policy.
CHOICES = {"obs", "width", "height", "fov", "rays", "max_depth", "frame_stack", "channels", "byte_images"}
CHOICES |= {"action", "frame_skip", "simd", "device", "threads", "autoreset_mode"}


def result_of(settings: dict[str, Any], episodes: list[Episode]) -> Result:
    returns = [round(each["return"], PLACES) for each in episodes]
    outcomes = "".join(each["outcome"][0] for each in episodes)
    summary = {"return": mean_interval(returns), "won": share_interval(outcomes.count("w"), len(outcomes))}
    rounded = {
        name: {part: round(x, PLACES + 2) for part, x in each.items()} for name, each in summary.items()
    }
    return {"settings": settings, **rounded, "outcomes": outcomes, "returns": returns}


def keep(folder: Path, row: str, policy: str, result: Result) -> None:
    lines = ",\n".join(f' "{name}": {json.dumps(value)}' for name, value in result.items())
    (folder / f"{row}.{policy}.json").write_text(f"{{\n{lines}\n}}\n")


def load(folder: Path = FOLDER) -> dict[str, dict[str, Result]]:
    """By row, and then by policy."""
    return {
        row: {path.stem.partition(".")[2]: json.loads(path.read_text()) for path in sorted(paths)}
        for row in ROWS
        for paths in [folder.glob(f"{row}.*.json")]
    }


def row_of(task: str, settings: dict[str, Any]) -> str:
    """Raises ValueError unless they follow the protocol, on one of the table's rows."""
    fixed = protocol(task)
    for name, value in fixed.items():
        if settings.get(name) != value:
            raise ValueError(f"the protocol has {name}={value}, and not {settings.get(name)}")
    changed = {
        name: value
        for name, value in settings.items()
        if name not in CHOICES | set(fixed) and value != getattr(Settings, name, None)
    }
    for name, row in ROWS.items():
        if (row.task, row.settings) == (bare_name(task), changed):
            return name
    raise ValueError(f"the table has no row for {task} with {changed}")


def add(folder: Path, policy: str, report: Any) -> None:
    """Keeps what `python -m hullcast.evaluate --protocol --json` or examples/ppo.py printed."""
    if not isinstance(report, dict) or not {"task", "settings", "episodes"} <= set(report):
        raise ValueError("a report has a task, settings and episodes")
    row = row_of(report["task"], report["settings"])
    if not re.fullmatch("[a-z0-9-]+", policy) or policy in ROWS[row].policies():
        raise ValueError(f"give the policy a name of its own, in a-z, 0-9 and -; not {policy!r}")
    if report["settings"].get("action") == "command":
        raise ValueError("the protocol has discrete or continuous actions, and not commands")
    if [each["seed"] for each in report["episodes"]] != list(TEST_SEEDS):
        raise ValueError(
            f"the protocol has one episode for each seed from {TEST_SEEDS[0]} to {TEST_SEEDS[-1]}"
        )
    training = {"training": report["training"]} if "training" in report else {}
    keep(folder, row, policy, training | result_of(report["settings"], report["episodes"]))
