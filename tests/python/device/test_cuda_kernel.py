"""The kernel, as NVRTC compiles it."""

import re

import pytest

pytest.importorskip("cuda.bindings")

from hullcast._native import lib
from hullcast.cuda import CudaError, kernel


def test_no_float_is_fused_approximated_or_flushed():
    # CUDA's fmodf is exact, but is made of such instructions.
    source = b"#define fmodf(a, b) (a)\n" + lib.hc_glue_kernel_source()
    ptx = kernel.compile_kernel(source, kernel.options_for("compute_90"), "PTX").decode()
    found = set(re.findall(r"\b(?:add|sub|mul|mad|fma|div|rcp|sqrt|rsqrt)[.\w]*\.f(?:32|64)\b", ptx))
    # The assembler may fuse only those that name no rounding.
    assert found - {"rcp.rn.f32"} == {f"{name}.rn.f32" for name in ("add", "sub", "mul", "div", "sqrt")}
    assert not re.search(r"\.ftz|\.approx|\.extern|\.callprototype", ptx)
    entries = re.findall(r"\.entry (\w+)\((.*?)\)", ptx, re.DOTALL)
    parameters = {name: re.findall(r"\.param \.\w(\d+)", text) for name, text in entries}
    assert parameters == {"hc_draw": ["64", "32", "32"], "hc_scatter": ["64"]}


def test_a_struct_that_the_device_lays_out_otherwise_stops_the_compiler():
    source = lib.hc_glue_kernel_source().replace(b"} hc_billboard;", b"double more; } hc_billboard;")
    with pytest.raises(CudaError, match="the host lays out a struct in another way"):
        kernel.compile_kernel(source, kernel.options_for("compute_90"), "PTX")


@pytest.mark.parametrize(("architecture", "target"), [(90, "sm_90"), (95, "sm_90"), (990, r"compute_\d+")])
def test_a_gpu_newer_than_the_compiler(gpu, monkeypatch, architecture, target):
    monkeypatch.setattr(gpu, "architecture", architecture)
    assert re.fullmatch(target, kernel.target_for(gpu))


def test_code_for_an_embedded_gpu_is_given_to_no_other(gpu, monkeypatch):
    success = kernel.nvrtc.nvrtcResult.NVRTC_SUCCESS
    monkeypatch.setattr(kernel.nvrtc, "nvrtcGetSupportedArchs", lambda: (success, [90, 100, 101, 120]))
    monkeypatch.setattr(gpu, "architecture", 103)
    assert kernel.target_for(gpu) == "sm_100"


def test_the_cache_is_used_unless_it_is_damaged_or_cannot_be_written(monkeypatch, tmp_path):
    images = iter([b"first", b"second", b"third"])
    monkeypatch.setattr(kernel, "compile_kernel", lambda *_: next(images))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert kernel.image_for("sm_90") == kernel.image_for("sm_90") == b"first"
    (path,) = (tmp_path / "hullcast").iterdir()
    path.write_bytes(path.read_bytes()[:-1])
    assert kernel.image_for("sm_90") == kernel.image_for("sm_90") == b"second"
    monkeypatch.setenv("XDG_CACHE_HOME", str(path))
    assert kernel.image_for("sm_90") == b"third"
