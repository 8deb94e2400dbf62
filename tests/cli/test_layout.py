"""Dependencies between the library's folders point one way."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src"

# A folder includes only those before it, and never those that it is paired with.
LAYERS = {
    "base": set(),
    "grid": set(),
    "mind": {"grid"},
    "level": set(),
    "sim": set(),
    "check": set(),
    "art": {"mind", "level", "sim"},
    "render": {"mind", "level", "sim"},
    "gpu": {"mind", "level", "sim", "art", "render"},
    "pilot": {"grid", "mind", "level", "sim", "art", "render", "gpu"},
    "import": set(),
    "campaign": {"sim"},
    "drive": set(),
    "record": {"sim"},
    "net": set(),
    "env": {"sim"},
    "doom": {"grid", "mind", "level", "sim", "art", "render", "gpu", "drive"},
    "threads": {"sim"},
    "files": {"sim"},
    "game": {"sim"},
}


def includes_of(folder):
    for path in (SOURCE / folder).rglob("*.[ch]"):
        for name in re.findall(r'^#include ["<](.+)[">]', path.read_text(), re.MULTILINE):
            yield path.name, name


def test_every_folder_has_a_place():
    assert {path.name for path in SOURCE.iterdir() if path.is_dir()} == set(LAYERS)


@pytest.mark.parametrize("folder", LAYERS)
def test_a_folder_includes_only_what_it_may(folder):
    order = list(LAYERS)
    forbidden = LAYERS[folder] | set(order[order.index(folder) + 1 :])
    if "sim" in forbidden:
        forbidden |= {"check"}
    found = [(file, name) for file, name in includes_of(folder) if name.split("/")[0] in forbidden]
    assert found == []


@pytest.mark.parametrize("folder", sorted(set(LAYERS) - {"threads", "files"}))
def test_no_other_folder_knows_a_platform(folder):
    platform = re.compile(r"SDL|libwebsockets|pthread|unistd\.h|sys/|time\.h")
    found = [(file, name) for file, name in includes_of(folder) if platform.match(name)]
    # It is in the desktop's GPU library, which is linked apart.
    assert found == ([("abort_guard.c", "pthread.h")] if folder == "gpu" else [])
