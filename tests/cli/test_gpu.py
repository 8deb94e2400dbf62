"""The cast through wgpu-native, on whatever adapter there is."""

import json
import random

import pytest
from program import ROOT, cause, hullcast, output, result

LEVELS = ["deck", "classic", "training", "maze:1", "ship:1", "ship:2", ROOT / "tests/levels/gallery.level"]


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
