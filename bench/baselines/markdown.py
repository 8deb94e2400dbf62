"""The kept results as the tables of docs/baselines.md."""

import re
from pathlib import Path

from .results import Result
from .rows import ROWS

Results = dict[str, dict[str, Result]]

DOCUMENT = Path(__file__).parents[2] / "docs/baselines.md"
COLUMNS = {"random": "random", "script": "script", "ppo": "PPO", "pilot": "pilot"}
TITLES = {
    "turret": "fires if `on_target`, or else turns right",
    "aiming-turret": "stands, and aims at the nearest enemy in sight",
    "loud-pilot": "the pilot in its loud style",
    "walking-pilot": "the pilot with the script's actions, which cannot run",
    "mapper": "maps what it has seen, and has its exact pose",
    "no-instruction": "takes the nearest object, whatever the instruction",
}


def table(rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |\n" for cells in rows)
    return "".join([head, "|" + "---|" * len(rows[0]) + "\n", *body])


def row_title(name: str) -> str:
    row = ROWS[name]
    return " ".join([row.task.title(), *(f"`{key}={value}`" for key, value in row.settings.items())])


def figure(mean: str, low: str, high: str) -> str:
    """It is never broken over two lines."""
    return f"**{mean}** <sub>[{low}, {high}]</sub>".replace(" ", "\N{NO-BREAK SPACE}")


def mean_return(result: Result) -> str:
    mean, low, high = (f"{round(x, 2) + 0:.2f}".replace("-", "−") for x in result["return"].values())
    return figure(mean, low, high)


def wins(result: Result) -> str:
    mean, low, high = (100 * x for x in result["won"].values())
    return figure(f"{round(mean, 1):g}%", f"{low:.0f}", f"{high:.0f}")


def training(result: Result) -> str:
    """What a learner saw, and for how long."""
    obs, how = result["settings"].get("obs", "rgb"), result.get("training", {})
    names = obs.split("+") if isinstance(obs, str) else obs
    # The example learner takes from `state` only what a player could sense, and its report says so.
    parts = ["+".join(name for name in names if name != "state" or name in how.get("privileged", names))]
    if how.get("memory"):
        parts.append("memory")
    if "steps" in how:
        parts.append(f"{round(how['steps'] / 1e6, 1):g}M steps")
    return ", ".join(parts)


def cell(policy: str, result: Result | None) -> str:
    if result is None:
        return "not measured"
    return f"{mean_return(result)}<br>{wins(result)}" + (
        f"<br><sub>{training(result)}</sub>" if policy == "ppo" else ""
    )


def main_table(results: Results) -> str:
    rows = [
        [row_title(row), *(cell(policy, kept.get(policy)) for policy in COLUMNS)]
        for row, kept in results.items()
    ]
    return table([["task", *COLUMNS.values()], *rows])


def policy_title(policy: str, result: Result) -> str:
    return TITLES.get(policy) or f"{'PPO' if policy.startswith('ppo-') else policy}: {training(result)}"


def other_policies(results: Results) -> str:
    rows = [
        [row_title(row), policy_title(policy, result), mean_return(result), wins(result)]
        for row, kept in results.items()
        for policy, result in kept.items()
        if policy not in COLUMNS
    ]
    return table([["task", "policy", "return", "wins"], *rows])


def tables(results: Results) -> list[str]:
    return [main_table(results), other_policies(results)]


def with_tables(text: str, results: Results) -> str:
    """Each takes the place of the table that has its heading row."""
    for each in tables(results):
        heading = each.partition("\n")[0]
        found = re.search(rf"(?m)^{re.escape(heading)}\n(\|.*\n)*", text)
        if not found:
            raise ValueError(f"the page has no table that starts {heading}")
        text = text[: found.start()] + each + text[found.end() :]
    return text
