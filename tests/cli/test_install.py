"""What `cmake --install` gives, used from outside the checkout."""

import json
import os
import re
import subprocess
import urllib.request

import pytest
from program import PROGRAM, ROOT, result


def run(*words, **options):
    return subprocess.check_output(list(map(str, words)), text=True, **options)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    run("cmake", "--build", PROGRAM.parent)
    run("cmake", "--install", PROGRAM.parent, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def test_the_program_runs_and_serves_its_site(prefix):
    words = ["run", "ship:1", "--driver", "random", "--seconds", 5]
    assert json.loads(run(prefix / "bin/hullcast", *words, "--json")) == result(*words)
    assert str(ROOT) not in run("ldd", prefix / "bin/hullcast")
    with subprocess.Popen(
        [prefix / "bin/hullcast", "serve", "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0].rstrip("/")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for name in (
                "hullcast.wasm",
                "console/examples/model-maze-1.json",
                "bench.html",
                "gpu/cast.wgsl",
                "console/icon.svg",
            ):
                assert direct.open(f"{address}/{name}").read() == (PROGRAM.parent / "web" / name).read_bytes()
        finally:
            server.terminate()


def test_the_manual_page_has_every_command(prefix):
    page = (prefix / "share/man/man6/hullcast.6").read_text()
    assert all(
        f".SS {command}\n.nf\nUsage: hullcast {command}" in page for command in ("play", "host", "bench gpu")
    )


def test_the_examples_build_with_cmake(prefix):
    flags = "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror"
    run(
        "cmake", "-S", ROOT / "examples/c", "-B", "out", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={prefix}", flags
    )
    run("cmake", "--build", "out")
    assert re.search(r"\|.*@.*\n(.*\n)*east [1-9]", run("out/scanner"))


def test_the_manuals_example_builds_with_pkg_config(prefix, folder):
    (folder / "example.c").write_text(
        re.search(r"```c\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.DOTALL)[1]
    )
    environment = os.environ | {"PKG_CONFIG_PATH": str(next(prefix.rglob("pkgconfig")))}
    run("cc", "example.c", *run("pkg-config", "--cflags", "--libs", "hullcast", env=environment).split())
    assert run("./a.out") == "1 wrecked; the far wall is 4.5 cells away\n"


def test_each_header_stands_alone(prefix):
    headers = sorted((prefix / "include/hullcast").iterdir())
    assert len(headers) > 20
    run("cc", "-fsyntax-only", "-std=c11", "-Wall", "-Wextra", "-Werror", *headers)


def test_only_hc_symbols_are_exported(prefix):
    table = run("readelf", "--wide", "--symbols", *prefix.rglob("libhullcast*.a"))
    symbols = re.findall(r"GLOBAL +(\w+) +\d+ (\S+)", table)
    declared = "".join(header.read_text() for header in (prefix / "include/hullcast").iterdir())
    assert ("DEFAULT", "hc_cast") in symbols
    assert [name for _, name in symbols if not name.lower().startswith("hc_")] == []
    assert [
        name
        for seen, name in symbols
        if seen == "DEFAULT" and not (name.startswith("hc_") and name in declared)
    ] == []


def test_cpack_makes_a_deb(prefix, folder):
    run("cpack", "--config", PROGRAM.parent / "CPackConfig.cmake", "-B", folder)
    (package,) = folder.glob("hullcast_*.deb")
    assert "libsdl2" in run("dpkg-deb", "--field", package, "Depends")
    run("dpkg-deb", "--extract", package, "root")
    assert "0.1.0" in run("root/usr/bin/hullcast", "--version")
    assert (folder / "root/usr/share/hullcast/web/index.html").exists()


def test_a_game_is_made_and_exported_with_no_other_program(prefix):
    for words in (["new", "mine"], ["export", "mine", "-o", "site.zip"]):
        run(prefix / "bin/hullcast", *words, env={"PATH": ""})
    assert result("check", "site.zip")["solvable"]
