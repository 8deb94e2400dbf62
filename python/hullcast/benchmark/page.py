"""The results as one HTML file, which loads nothing and has no script."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from importlib.resources import files

from hullcast.benchmark.scores import Json, summarize
from hullcast.benchmark.suite import TASKS, VERSION
from hullcast.serving import recording_address

TICKS = (0, 25, 50, 75, 100)  # percent
OUTCOMES = {"failed": "seen", "timeout": "out of time"}  # only being seen fails a task


@dataclass(frozen=True)
class Entry:
    """One player's records. `facts` are shown with a model's score. `needs` is as for `summarize`."""

    name: str
    records: Sequence[Json]
    vision: bool = False
    baseline: bool = False
    facts: Mapping[str, str] = field(default_factory=dict)
    needs: Sequence[str] = ()

    @cached_property
    def summary(self) -> Json:
        return summarize(self.records, self.needs)

    @property
    def label(self) -> str:
        """As HTML."""
        name = escape(self.name).replace("/", "/<wbr>")
        return f"<bdi>{name}</bdi>{' with vision' if self.vision else ''}"

    @property
    def style(self) -> str:
        return "baseline" if self.baseline else "model"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def number(score: float | None) -> str:
    return "none" if score is None else f"{score:.2f}"


def span(summary: Json) -> str:
    return " to ".join(map(number, summary["interval"]))


def headline(entry: Entry) -> str:
    summary = entry.summary
    parts = [f"<h1>{entry.label}</h1>"]
    if summary["score"] is None:
        parts += ['<p class="warning">There is no score until every task has a scored episode.</p>']
    else:
        parts += [
            f'<p class="headline"><b>{number(summary["score"])}</b> out of 1, with a 95% interval of '
            f"{span(summary)}. It won {summary['wins']} of {counted(summary['scored'], 'episode')}.</p>"
        ]
    if len(summary["tasks"]) < len(TASKS):
        parts += [
            f'<p class="warning">This has {len(summary["tasks"])} of the {len(TASKS)} tasks, so it does not '
            "compare with a score on the whole suite.</p>"
        ]
    if summary["unscored"]:
        parts += [
            f'<p class="warning">Not scored: {counted(summary["unscored"], "episode")} that did not reach '
            "an end. The reasons are with the episodes, below.</p>"
        ]
    facts = "".join(
        f"<div><dt>{escape(name)}</dt><dd>{escape(str(value))}</dd></div>"
        for name, value in entry.facts.items()
    )
    return "".join(parts) + (f'<dl class="facts">{facts}</dl>' if facts else "")


def plot_row(entry: Entry) -> str:
    """Widths are percentages, so that the words keep their size on any screen."""
    summary = entry.summary
    marks = [f'<line class="grid" x1="{x}%" x2="{x}%" y1="0" y2="100%"/>' for x in TICKS]
    words = "no score"
    if summary["score"] is not None:
        low, high = summary["interval"]
        words = f"{number(summary['score'])}, from {span(summary)}"
        marks += [
            f'<line class="interval" x1="{low:.2%}" x2="{high:.2%}" y1="50%" y2="50%"/>',
            f'<circle cx="{summary["score"]:.2%}" cy="50%" r="7"/>',
        ]
    return (
        f'<span>{entry.label}</span><svg class="{entry.style}" height="36" role="img"><title>{words}</title>'
        f'{"".join(marks)}</svg><b class="{entry.style}">{number(summary["score"])}</b>'
    )


def plot(entries: Sequence[Entry]) -> str:
    if all(entry.summary["score"] is None for entry in entries):
        return ""
    ranked = sorted(
        entries, key=lambda entry: (entry.summary["score"] is None, -(entry.summary["score"] or 0))
    )
    ticks = "".join(f'<text x="{x}%" y="16" text-anchor="middle">{x / 100:g}</text>' for x in TICKS)
    axis = f'<svg class="axis" height="20" aria-hidden="true">{ticks}</svg>'
    return f'<div class="panel plot">{"".join(map(plot_row, ranked))}{axis}</div>'


def cell(entry: Entry, summary: Json | None) -> str:
    if summary is None:
        return '<td class="muted">not run</td>'
    words = '<span class="warning">none</span>'
    if summary["score"] is not None:
        words = (
            f'<b>{number(summary["score"])}</b> <span class="muted detail">{summary["wins"]}/'
            f'{summary["scored"]} won</span><span class="bar" style="--score:{summary["score"]:.0%}"></span>'
            f'<small class="detail">{span(summary)}</small>'
        )
    if summary["unscored"]:
        words += f'<small class="warning">{summary["unscored"]} unscored</small>'
    return f'<td class="{entry.style}">{words}</td>'


def table(entries: Sequence[Entry]) -> str:
    heads = "".join(f'<th scope="col" class="{entry.style}">{entry.label}</th>' for entry in entries)
    rows = "".join(
        f'<tr><th scope="row">{name}'
        f'<small class="detail">{escape(task.about)} {task.turns}&nbsp;turns.</small></th>'
        f"{''.join(cell(entry, entry.summary['tasks'].get(name)) for entry in entries)}</tr>"
        for name, task in TASKS.items()
        if any(name in entry.summary["tasks"] for entry in entries)
    )
    means = "".join(cell(entry, entry.summary) for entry in entries)
    return (
        '<div class="panel scroll" tabindex="0">'
        f'<table><thead><tr><th scope="col">task</th>{heads}</tr></thead>'
        f'<tbody>{rows}</tbody><tfoot><tr><th scope="row">mean</th>{means}</tr></tfoot></table></div>'
    )


def episode_card(record: Json) -> str:
    outcome = OUTCOMES.get(record["outcome"], record["outcome"])
    if record["score"] is None:
        styles, score, details = ["unscored", "wide"], "unscored", [record.get("stopped") or "not finished"]
    else:
        styles, score, details = ["won"] * (outcome == "won"), number(record["score"]), [outcome]
        if outcome != "out of turns":
            details += [counted(record["turns"], "turn") if record["turns"] else f"{record['seconds']:.1f} s"]
        if record.get("invalidReplies"):
            details += [counted(record["invalidReplies"], "invalid reply", "invalid replies")]
    words = f'<b>{score}</b> <span class="muted">#{record["episode"]}</span>'
    words += f"<small>{escape(', '.join(details))}</small>"
    if record.get("lastWords"):
        styles += ["wide"]
        words += f'<q dir="auto">{escape(record["lastWords"])}</q>'
    style = " ".join(dict.fromkeys(["episode", *styles]))
    if not record["recording"]:
        return f'<span class="{style}">{words}</span>'
    return f'<a class="{style}" href="{escape(recording_address(record["recording"]))}">{words}</a>'


def episodes(entry: Entry) -> str:
    records = sorted(entry.records, key=lambda record: record["episode"])
    tasks = "".join(
        f'<div class="task"><span class="muted">{name}</span><div class="episodes">'
        f"{''.join(episode_card(record) for record in records if record['task'] == name)}</div></div>"
        for name in entry.summary["tasks"]
    )
    state = "" if entry.baseline else " open"
    return f'<details class="panel"{state}><summary>{entry.label}</summary>{tasks}</details>'


def render(entries: Sequence[Entry]) -> str:
    """Its links work from a folder that has the console, and the recordings at their records' paths."""
    models = [entry for entry in entries if not entry.baseline]
    baselines = [entry for entry in entries if entry.baseline]
    parts = [headline(entry) for entry in models] or ["<h1>Baselines</h1>"]
    for vision, heading in ((False, "Scores"), (True, "Scores with vision")):
        group = [entry for entry in models if entry.vision == vision]
        if group or not (models or vision):
            parts += [f"<h2>{heading}</h2>", plot(group + baselines), table(group + baselines)]
    title = escape(", ".join(dict.fromkeys(entry.name for entry in models)) or "Baselines")
    body = "\n".join(parts)
    cards = "\n".join(map(episodes, models + baselines))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Hullcast benchmark</title>
<link rel="icon" href="data:,">
<style>
{(files("hullcast.benchmark") / "page.css").read_text("utf-8")}</style>
<p class="kicker">Hullcast benchmark · suite {VERSION}</p>
{body}
<p class="muted">A win scores 1. Anything else scores up to 0.5, for the share of the task that was done.
Each task counts the same, and each range is a 95% interval. Random play and the wall follower have the same
turns as a model. The pilot is the game's own bot: it knows the whole map, and needs no turns.</p>
<h2>Episodes</h2>
<p class="muted">Each plays in the console, once this folder is served:
<code>python -m hullcast.serving FOLDER</code></p>
{cards}
</html>
"""
