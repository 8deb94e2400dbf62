"""The cast through wgpu-native, on whatever adapter there is."""

import json
import random
import signal
import subprocess

import pytest
from failing_driver import failing_driver
from program import PROGRAM, ROOT, cause, hullcast, output, result

LEVELS = ["deck", "classic", "training", "maze:1", "ship:1", "ship:2", ROOT / "tests/levels/gallery.level"]
LEVELS.append(ROOT / "tests/levels/bars.level")


@pytest.fixture
def gpu():
    if not (ROOT / "build/wgpu/include/wgpu.h").exists():
        pytest.skip("this build has no wgpu-native")


@pytest.fixture
def no_adapter(monkeypatch):
    monkeypatch.setenv("VK_ICD_FILENAMES", "none.json")


def test_distances_agree_all_round_in_batches_that_must_be_split(gpu):
    found = [result("bench", "gpu", name, "--verify")["agreement"] for name in LEVELS]
    assert all(each["rays"] == 100_000 and each["worst"] <= 1e-4 for each in found)
    assert sum(each["grazes"] for each in found) < len(LEVELS) * 10


def test_typed_rays_land_where_the_cpu_has_them(gpu):
    lots = random.Random(1)
    rays = [(lots.uniform(1, 8), lots.uniform(1, 3), lots.gauss(0, 1), lots.gauss(0, 1)) for _ in range(100)]
    lines = "".join(" ".join(map(str, ray)) + "\n" for ray in [*rays, (1.5, 1.5, 1, 0), (1.5, 1.5, 0, -1)])
    by_cpu, by_gpu = (
        output("cast", "cargo.level", *how, stdin=lines).splitlines() for how in ([], ["--gpu"])
    )
    assert len(by_gpu) == 102
    for ours, theirs in zip(by_cpu, by_gpu, strict=True):
        assert json.loads(theirs) == pytest.approx(json.loads(ours), abs=1e-4)


def test_the_benchmark_sweeps_and_names_its_adapter(gpu):
    found = result("bench", "gpu")
    sizes = [(row["cameras"], row["columns"]) for row in found["rows"]]
    assert (sizes[0], sizes[6], sizes[7][0], sizes[-1][0]) == ((1, 160), (1, 3840), 1, 65536)
    assert all(row[name] > 0 for row in found["rows"] for name in ("scalar", "vector", "gpu", "readback"))
    assert found["software"] == ("llvmpipe" in found["adapter"])
    widest = found["rows"][6]
    assert (found["crossover"] is not None) == (widest["gpu"] < widest["vector"])


def test_without_an_adapter_it_says_so(no_adapter):
    assert "no GPU cast" in cause(1, "cast", "deck", "--gpu", stdin="1.5 1.5 1 0\n")
    assert "no GPU cast" in cause(1, "bench", "gpu")
    assert json.loads(hullcast("bench", "gpu", "--json").stdout)["adapter"] is None


@pytest.fixture(params=["submit", "wait"])
def lose_gpu(gpu, request, folder, monkeypatch):
    for name, value in failing_driver(folder, request.param).items():
        monkeypatch.setenv(name, value)
    return (folder / "lost").touch


def test_a_lost_gpu_ends_a_command_with_an_error(lose_gpu):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([PROGRAM, "cast", "cargo.level", "--gpu"], text=True, **pipes) as cast:
        print("1.5 1.5 -1 0", file=cast.stdin, flush=True)
        assert json.loads(cast.stdout.readline())["distance"] == 0.5
        lose_gpu()
        printed, complaint = cast.communicate("1.5 1.5 1 0\n", timeout=60)
    assert (cast.returncode, printed) == (1, "")
    assert complaint.splitlines()[-1].startswith("hullcast: the GPU failed")
    assert "the GPU failed" in cause(1, "bench", "gpu", "--json")


def test_the_library_survives_a_lost_gpu_and_leaves_other_aborts_alone(lose_gpu):
    wgpu, built = ROOT / "build/wgpu/lib", ROOT / "build/src"
    libraries = [
        built / "engine/gpu/native/libhullcast_gpu.a",
        built / "libhullcast.a",
        wgpu / "libwgpu_native.so",
    ]
    source = ROOT / "tests/cli/gpu_loser.c"
    subprocess.run(["cc", source, f"-I{ROOT}/include", *libraries, "-lm", f"-Wl,-rpath,{wgpu}"], check=True)
    done = subprocess.run(["./a.out"], capture_output=True, text=True, timeout=60, check=False)
    said = [line.partition(":")[0] for line in done.stdout.splitlines()]
    assert said == ["hit", "hit", "the GPU failed", "the GPU failed", "hit"]
    assert done.returncode == -signal.SIGABRT
