"""Makes the site that goes in the wheel. The package's build runs it.

The variable HULLCAST_WHEEL_SITE may name a site that is already built, or be "none" for one with no
WebAssembly. Otherwise it is built with a clang that can link WebAssembly, or else with PyPI's ziglang.
"""

import argparse
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
VARIABLE = "HULLCAST_WHEEL_SITE"
STAMP = "sources.txt"
# These are for this machine's compiler.
NATIVE_VARIABLES = ("CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "CMAKE_TOOLCHAIN_FILE")


def find_clang() -> str | None:
    """The same test as find_wasm_clang in scripts/common.sh, which cannot count on Python."""
    program = b'#include <stdio.h>\nint main(void) { return puts(""); }'
    with TemporaryDirectory() as folder:
        for clang in (shutil.which("clang"), *map(str, sorted(Path("/usr/bin").glob("clang-[0-9]*")))):
            words = ["--target=wasm32-wasi", "-x", "c", "-o", "trial.wasm", "-"]
            if (
                clang
                and not subprocess.run(
                    [clang, *words], input=program, cwd=folder, capture_output=True, check=False
                ).returncode
            ):
                return clang
    return None


def toolchain() -> list[str]:
    if clang := find_clang():
        return [f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/cmake/wasm.cmake", f"-DCMAKE_C_COMPILER={clang}"]
    spec = find_spec("ziglang")
    if spec and spec.origin and (zig := shutil.which("zig", path=Path(spec.origin).parent)):
        return [f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/cmake/zig.cmake", f"-DHULLCAST_ZIG={zig}"]
    raise OSError("it needs `pip install ziglang`, or clang with lld and wasi-libc")


def build(cmake: str, options: list[str], work: Path) -> Path:
    site, folder = work / "web", work / "wasm"
    variables = {name: value for name, value in os.environ.items() if name not in NATIVE_VARIABLES}
    for name in ("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"):
        variables.setdefault(name, str(work / "zig"))
    variables.setdefault("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
    options = [*options, *toolchain(), "-DCMAKE_BUILD_TYPE=Release", f"-DHULLCAST_SITE={site}"]
    subprocess.run([cmake, "-S", ROOT, "-B", folder, *options], env=variables, check=True)
    subprocess.run([cmake, "--build", folder], env=variables, check=True)
    return site


def check_built(cmake: str, site: Path, work: Path) -> None:
    if not (site / STAMP).is_file():
        sys.exit(f"{VARIABLE}: {site} is not a built site. scripts/build makes one in build/web.")
    subprocess.run([cmake, f"-DOUTPUT={work / STAMP}", "-P", ROOT / "cmake/site_stamp.cmake"], check=True)
    if (site / STAMP).read_text() != (work / STAMP).read_text():
        sys.exit(
            f"{VARIABLE}: {site} was built from other sources. Run scripts/build, or unset the variable."
        )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("output", type=Path)
    parser.add_argument("cmake")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="for configuring the site")
    arguments = parser.parse_args()
    work = arguments.output.resolve().parent
    site = ROOT / "apps/web/site"  # enough for DOOM's console
    if not (given := os.environ.get(VARIABLE)):
        try:
            site = build(arguments.cmake, arguments.options, work)
        except (OSError, subprocess.CalledProcessError) as error:
            # The environments need no site, and hullcast.serving says what it lacks.
            print(f"warning: the site's WebAssembly is left out of this package: {error}", file=sys.stderr)
    elif given != "none":
        site = ROOT / given
        check_built(arguments.cmake, site, work)
    shutil.rmtree(arguments.output, ignore_errors=True)
    shutil.copytree(site, arguments.output)


if __name__ == "__main__":
    main()
