"""Follows docs/tutorial.md in the current folder. scripts/pictures runs this for the pictures there."""

import re
import shlex
import shutil
from pathlib import Path

from program import ROOT, hullcast

TUTORIAL = ROOT / "docs/tutorial.md"
# A fenced block, a link to a file to take, or the name of one of the game's files.
STEP = re.compile(
    r"^```(?P<language>\w*)\n(?P<block>.*?)^```$"
    r"|this one[^()]*\]\((?P<link>[^)]+)\)"
    r"|`(?P<file>raven-keep/[\w/]+\.\w+)`",
    re.MULTILINE | re.DOTALL,
)


def patch(file, diff):
    text = file.read_text()
    for hunk in re.findall(r"(?:^[- ].*\n)+(?:^\+.*\n)+", diff, re.MULTILINE):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        assert text.count(old) == 1, f"{file} has no {old!r}"
        text = text.replace(old, new)
    file.write_text(text)


def run(line):
    """What it prints. A command that would open a window draws its first frame, and `serve` is left out."""
    program, command, *words = shlex.split(line)
    assert program == "hullcast"
    if command == "serve":
        return ""
    if command == "play":
        place = words[words.index("--level") + 1] if "--level" in words else "garden"
        command = "shot"
        words = [word for word in words if word != "--watch"] + ["--size", "640x360", "-o", f"{place}.png"]
    done = hullcast(command, *words, warns=None)
    return (done.stderr + done.stdout).decode()


def follow():
    """Gives each console block as what the page shows, and what was really printed."""
    file, sessions = None, []
    for step in STEP.finditer(TUTORIAL.read_text()):
        if step["file"]:
            file = Path(step["file"])
        elif step["link"]:
            shutil.copy(TUTORIAL.parent / step["link"], file)
        elif step["language"] == "sh":
            for line in step["block"].splitlines():
                run(line)
        elif step["language"] == "console":
            line, _, shown = step["block"].partition("\n")
            sessions.append((shown, run(line.removeprefix("$ "))))
        elif step["language"] == "diff":
            patch(file, step["block"])
        else:
            with file.open("a") as text:
                text.write(step["block"])
    return sessions


if __name__ == "__main__":
    follow()
