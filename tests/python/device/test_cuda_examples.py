"""The GPU's benchmark, and the manual's example."""

import re
import runpy
import sys
import types

import numpy as np
import pytest
from playing import CHECKOUT

from hullcast.cuda import DeviceArray, feed
from hullcast.cuda.driver import gpu_at


def test_the_benchmark_checks_the_bits_and_prints_its_table(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["gpu.py", "--worlds", "1", "--steps", "1", "--threads", "1"])
    bench = runpy.run_path(str(CHECKOUT / "bench/gpu.py"))
    bench["main"]()
    printed = capsys.readouterr().out
    assert "have the CPU's bits" in printed and "JAXenstein" in printed
    assert len(re.findall(r"(?m)^\| [^|]+ \| [^|]*\d million \|", printed)) == 9
    monkeypatch.setattr(feed, "LEAST_SHARE", 1)
    whole = bench["Bench"](types.SimpleNamespace(worlds=4, steps=6, threads=1), gpu_at(0))
    assert whole.check_whole_batch([DeviceArray.numpy]) == 8
    with pytest.raises(SystemExit, match="at step 5, with 4 worlds"):
        whole.check_whole_batch([DeviceArray.numpy, lambda array: array.numpy()[::-1]])
    monkeypatch.setattr(DeviceArray, "numpy", lambda array: np.zeros(array.shape, array.dtype))
    with pytest.raises(SystemExit, match="Maze's rgb is not the CPU's"):
        bench["main"]()


def test_the_manuals_example_runs(monkeypatch):
    (example,) = re.findall(r"```python\n(.*?)```", (CHECKOUT / "docs/cuda.md").read_text(), re.DOTALL)
    torch = pytest.importorskip("torch")
    if not torch.cuda.is_available():
        monkeypatch.setattr(torch, "from_dlpack", lambda array: torch.from_numpy(array.numpy()))
    names = {}
    exec(example.replace("16384", "2").replace("range(1000)", "range(2)"), names)
    assert names["frames"].shape == (2, 64, 64, 3)
