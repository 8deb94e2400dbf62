"""The shape of the source tree, as docs/architecture.md describes it."""

import re
import subprocess
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PUBLIC = ROOT / "include/hullcast"
MAX_FILES_IN_A_FOLDER = 26

# A layer includes only itself and those above it. It has its subfolders, unless they are listed too, and the
# public headers beside it, which it is the first to need.
LAYERS = {
    "src/base": "base.h workers.h",
    "src/threads": "",
    "src/lidar": "lidar.h",
    "src/engine/grid": "catalog.h grid.h cameras.h",
    "src/engine/scene": "gear.h scene.h",
    "src/engine/assets": "render.h",
    "src/engine/mind": "guard_state.h",
    "src/engine/kinds": "level.h lies.h world.h",
    "src/engine/media": "",
    "src/engine/level": "assets.h",
    "src/engine/sim": "entity.h guard.h hearing.h rays.h steering.h",
    "src/engine/check": "",
    "src/engine/save": "",
    "src/engine/render": "",
    "src/engine/overlay": "overlay.h",
    "src/engine/audio": "audio.h",
    "src/engine/gpu": "gpu.h",
    "src/agents/pilot": "pilot.h orders.h terrain.h eye.h evidence.h",
    "content/hullcast": "",
    "content/wolf3d": "",
    "src/import": "wolf3d.h maps.h",
    "src/package": "package.h",
    "src/game/campaign": "",
    "src/agents/adapters/hullcast": "autopilot.h",
    "src/agents": "",
    "src/replay": "",
    "src/net": "",
    "src/env": "env.h env_pilots.h env_worlds.h",
    "content/tasks": "hide_and_seek.h",
    "content/benchmark": "",
    "src/agents/adapters/doom": "doom.h",
    "src/files": "",
    "include/hullcast": "hullcast.h",
    "src/game": "",
}

# What a folder may not reach, even through other headers. A banned folder means its private headers.
SIM = ["src/engine/sim", "src/engine/check"]
WORLD = [*SIM, "src/engine/level", "include/hullcast/world.h"]
BANS = {
    "src/base": ["content"],
    "src/engine": ["content"],
    "src/engine/mind": [*WORLD, "src/engine/grid", "include/hullcast/grid.h"],
    "src/engine/assets": [*SIM, "src/engine/level", "src/engine/mind"],
    "src/engine/render": [*WORLD, "src/engine/mind"],
    "src/engine/gpu": [*WORLD, "src/engine/mind", "src/engine/render"],
    "src/agents/pilot": ["content", "src/engine", "include/hullcast/catalog.h"],
    "src/agents/adapters/doom": ["content", "src/engine", "src/agents/adapters/hullcast"],
    "content/hullcast/art": [*SIM, "src/engine/level", "src/engine/mind"],
    "src/replay": SIM,
    "src/env": SIM,
    "src/threads": SIM,
    "src/files": SIM,
    "src/game": SIM,
}


def sources(*folders, ending="[ch]"):
    return sorted(path for folder in folders for path in (ROOT / folder).rglob(f"*.{ending}"))


def name_of(path):
    return str(path.relative_to(ROOT))


def is_in(path, folder):
    return path.is_relative_to(ROOT / folder)


@cache
def code_of(path):
    return re.sub(r'"(?:\\.|[^"\\\n])*"|/\*.*?\*/', "", path.read_text(), flags=re.DOTALL)


@cache
def included_names(path):
    return re.findall(r'^#\s*include ["<](.+?)[">]', path.read_text(), re.MULTILINE)


@cache
def includes(path):
    roots = [path.parent, ROOT / "include", ROOT / "src", ROOT]
    found = (root / name for name in included_names(path) if name != "assert.h" for root in roots)
    return {each.resolve() for each in found if each.is_file()}


def reach(path):
    """All that it includes, directly or not."""
    seen, waiting = set(), [path]
    while waiting:
        new = includes(waiting.pop()) - seen
        seen |= new
        waiting += new
    return seen


@cache
def layer_of(path):
    if path.parent == PUBLIC:
        return next((layer for layer, headers in LAYERS.items() if path.name in headers.split()), None)
    return max((layer for layer in LAYERS if is_in(path, layer)), key=len, default=None)


def compiler_complaints(*arguments):
    flags = ["-fsyntax-only", "-std=c11", "-Wall", "-Wextra", "-Werror", "-Wno-unused", f"-I{ROOT}/include"]
    return subprocess.run(["cc", *flags, *arguments], capture_output=True, text=True).stderr


def test_every_file_has_a_layer():
    assert [name_of(path) for path in sources("include", "src", "content") if not layer_of(path)] == []
    assert [folder for folder in BANS if not sources(folder)] == []


def test_a_layer_includes_only_those_above_it():
    rank = list(LAYERS).index
    upward = [
        f"{name_of(path)} includes {name_of(header)}"
        for path in sources("include", "src", "content")
        for header in includes(path)
        if rank(layer_of(header)) > rank(layer_of(path))
    ]
    assert upward == []


@pytest.mark.parametrize("folder", BANS)
def test_a_folder_never_reaches_what_it_may_not_know(folder):
    public = [path for path in sources("include") if is_in(ROOT / layer_of(path), folder)]
    reached = [
        f"{name_of(path)} reaches {name_of(header)}"
        for path in sources(folder) + public
        for header in reach(path)
        if any(is_in(header, banned) for banned in BANS[folder])
    ]
    assert reached == []


def test_only_threads_files_and_the_native_gpu_know_a_platform():
    platform = re.compile(r"SDL|libwebsockets|pthread|unistd\.h|sys/|time\.h")
    folders = {
        name_of(path.parent)
        for path in sources("include", "src", "content")
        if any(map(platform.match, included_names(path)))
    }
    assert folders == {"src/threads", "src/files", "src/files/games", "src/engine/gpu/native"}


def test_no_folder_is_crowded():
    files = [
        path
        for ending in ("[ch]", "py", "js")
        for path in sources("include", "src", "content", "apps", "python", ending=ending)
    ]
    # The public headers are one flat folder, as their users include them.
    counts = Counter(name_of(path.parent) for path in files if path.parent != PUBLIC)
    assert {folder: count for folder, count in counts.items() if count > MAX_FILES_IN_A_FOLDER} == {}


def types_defined_in(path):
    code = code_of(path)
    tags = re.findall(r"\b(?:struct|union|enum) (\w+) \{", code)
    while (flatter := re.sub(r"\{[^{}]*\}", "@", code)) != code:
        code = flatter
    # `typedef struct name name;` only declares one.
    typedefs = re.findall(
        r"\btypedef (?!struct \w+ \w+;)[^;(\[]*?(?:\(\*)?(\w+)(?: __attribute__|\)?[;(\[])", code
    )
    return {*tags, *typedefs}


def test_no_two_types_have_one_name():
    places = defaultdict(list)
    for path in sources("include", "src", "content", "apps", "python"):
        for name in types_defined_in(path):
            places[name].append(name_of(path))
    assert {"hc_error", "hc_color", "hc_work", "vfloat"} <= set(places)
    assert {name: files for name, files in places.items() if len(files) > 1} == {}


def test_all_private_headers_can_be_included_together():
    Path("all.c").write_text(
        "".join(f'#include "{path}"\n' for path in sources("src", "content", ending="h"))
    )
    libraries = subprocess.check_output(["pkg-config", "--cflags", "jansson", "libxml-2.0"], text=True)
    assert compiler_complaints("all.c", f"-I{ROOT}/src", f"-I{ROOT}", *libraries.split()) == ""


@pytest.mark.parametrize("folder", ["src/engine/sim", "src/engine/render", "src/net"])
def test_the_sim_renderer_and_network_do_not_know_wolfenstein(folder):
    # hc_hud's field is public, so it keeps its name.
    word = re.compile(r"(?<![.>])wolfenstein|wolf(?!enstein)", re.IGNORECASE)
    assert [name_of(path) for path in sources(folder) if word.search(path.name + path.read_text())] == []


def test_the_pages_call_only_what_the_modules_export():
    web = ROOT / "apps/web"
    exported = "".join(path.read_text() for path in [web / "CMakeLists.txt", *web.rglob("*.h")])
    scripts = "".join(code_of(path) for path in sources("apps/web", ending="js"))
    pattern = r"\b(?:hc|web)_\w+"
    called = set(re.findall(pattern, re.sub("//.*", "", scripts)))
    assert "hc_game_advance" in called
    assert called - set(re.findall(pattern, exported)) == set()


def test_each_public_header_compiles_alone():
    assert compiler_complaints(*sources("include")) == ""


# An example is the last indented block of a header's opening comment. It may use these undeclared.
EXAMPLE = """#include <hullcast/{header}>
#include <hullcast/hullcast.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void example(hc_error error, hc_level *level, hc_world *world, const hc_grid *grid, hc_scene *scene,
             hc_art *art, hc_renderer *renderer, hc_color *pixels, const char *text, size_t size) {{{{
{code}
}}}}
"""


@pytest.mark.parametrize("header", [path.name for path in sources("include")])
def test_a_public_header_opens_with_an_example_that_compiles(header):
    opening = (PUBLIC / header).read_text().partition("*/")[0] + "\n"
    blocks = re.findall(r"^ \*     .*\n(?:(?: \*\n)? \*     .*\n)*", opening, re.MULTILINE)
    assert blocks and "hc_" in blocks[-1].lower()
    code = re.sub(r"(?m)^ \*", "", blocks[-1])
    Path("example.c").write_text(EXAMPLE.format(header=header, code=code))
    assert compiler_complaints("example.c", "-Wno-missing-field-initializers") == ""
