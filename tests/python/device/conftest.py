"""For the tests of device="cuda". With no GPU, they run on the stand-in for the driver."""

import ctypes
import os

import numpy as np
import pytest
from PIL import Image


@pytest.fixture(scope="session")
def gpu_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("gpu")


@pytest.fixture(scope="module", autouse=True)
def gpu(gpu_folder):
    from gpus import build_stand_in, gpu_at, has_real_gpu

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(gpu_folder))
        if not has_real_gpu():
            ctypes.CDLL(str(build_stand_in(gpu_folder)))
            patch.setenv("LD_LIBRARY_PATH", str(gpu_folder), prepend=os.pathsep)
        yield gpu_at(0)


@pytest.fixture
def traffic(monkeypatch):
    from comparing import Traffic

    return Traffic(monkeypatch)


OWN_ART = """\
texture big: big.png
texture holes: holes.png
texture small: small.png
kind imp: like=hound sprite=holes.png glow=bright
kind tree: decor sprite=holes.png scale=2.5
sky: sky.png repeat=2
ceiling: sky
floor: big
T: wall=small height=3 upper=holes uppermost=big
O: door height=3 upper=small
F: bars wall=holes height=0.6
B: bars height=2.5
G: door bars
w: wall=holes
d: nw wall=big
r: ceiling=small floor=holes
i: imp
t: tree

TTTTTTTTTTT
T..t..B...T
T.F...B.i.T
T.F>O.G...w
T.rP..B..dT
T.r.=.B.o.T
TTTTTTTTTTT
"""


@pytest.fixture
def own_art(tmp_path):
    random = np.random.default_rng(0)
    for name, size in {"big": (256, 256), "holes": (128, 128), "small": (16, 16), "sky": (90, 300)}.items():
        pixels = random.integers(256, size=(*size, 4), dtype=np.uint8)
        pixels[..., 3] = 255
        if name == "holes":
            pixels[np.add.outer(np.arange(128) // 16, np.arange(128) // 16) % 3 == 0] = 0
        Image.fromarray(pixels).save(tmp_path / f"{name}.png")
    (tmp_path / "own.level").write_text(OWN_ART)
    return str(tmp_path / "own.level")
