"""Installing, and the manual's examples."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playing import CHECKOUT

from hullcast.serving import site_folder


@pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="this is not a git checkout")
@pytest.mark.skipif(
    (CHECKOUT / ".git/shallow").exists(), reason="git never ends pip's clone of a shallow one"
)
def test_a_wheel_built_from_a_git_url_works_by_itself(monkeypatch):
    def python(*words):
        return subprocess.check_output([sys.executable, *words], text=True)

    # So that pip's clone can share the objects that scripts/test has compiled.
    for name in ("TMPDIR", "CCACHE_BASEDIR"):
        monkeypatch.setenv(name, str(Path.cwd()))
    # The site that scripts/test names is of the working tree, and the clone is of the last commit.
    if subprocess.check_output(
        ["git", "-C", CHECKOUT, "status", "--porcelain", "apps/web", "content", "include", "src"]
    ):
        monkeypatch.delenv("HULLCAST_WHEEL_SITE", raising=False)
    python("-m", "pip", "wheel", "--no-deps", "--config-settings=build-dir=build", f"git+{CHECKOUT.as_uri()}")
    (wheel,) = Path().glob("hullcast-*-py3-none-*.whl")
    python("-m", "pip", "install", "--no-deps", "--target", ".", wheel)
    printed = python("-c", "import hullcast; hullcast.HullcastEnv().reset(); print(hullcast.__file__)")
    assert Path(printed.strip()) == Path.cwd() / "hullcast/__init__.py"
    assert Path("hullcast/py.typed").exists()
    python("-c", "import hullcast.serving; hullcast.serving.copy_console('results')")
    for module in ("results/console.wasm", "hullcast/site/hullcast.wasm", "hullcast/site/export/engine.wasm"):
        assert Path(module).read_bytes().startswith(b"\0asm")


def make_site(given, cmake="cmake"):
    command = [sys.executable, CHECKOUT / "python/native/wheel_site.py", "site", cmake]
    variables = {**os.environ, "HULLCAST_WHEEL_SITE": str(given)}
    return subprocess.run(command, env=variables, capture_output=True, text=True, check=False)


def test_a_stale_or_missing_site_is_refused():
    shutil.copytree(site_folder(), "stale")
    Path("stale/sources.txt").write_text("another hash")
    for name, reason in [("stale", "built from other sources"), ("absent", "not a built site")]:
        made = make_site(Path(name).resolve())
        assert made.returncode == 1 and reason in made.stderr and not Path("site").exists()


@pytest.mark.parametrize(("given", "warns"), [("none", False), ("", True)])
def test_the_package_builds_when_its_webassembly_is_not_wanted_or_fails(given, warns):
    made = make_site(given, cmake="false")
    assert (made.returncode, "WebAssembly is left out" in made.stderr) == (0, warns)
    assert Path("site/console/doom_backend.js").exists() and not Path("site/console.wasm").exists()


def test_the_manuals_examples_run():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs/python.md").read_text(), re.DOTALL):
        exec(example, names)
    assert names["observation"]["depth"].shape == (120, 160)
    assert names["observations"].shape == (64, 12, 2)
