"""A GPU for the tests: the machine's own, or else the stand-in. And another library's use of it."""

import ctypes
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("cuda.bindings")

from hullcast._native import lib
from hullcast.cuda.driver import call, cu, gpu_at
from hullcast.cuda.kernel import image_for, load_compiler

STAND_IN = Path(__file__).with_name("stand_in")


@cache
def has_real_gpu():
    """In a process of its own, so that a driver with no GPU is not loaded in this one."""
    probe = "import ctypes; exit(ctypes.CDLL('libcuda.so.1').cuInit(0))"
    return subprocess.run([sys.executable, "-c", probe], capture_output=True).returncode == 0


@cache
def build_stand_in(folder):
    """Returns the driver. A process that has loaded it, or has its folder on LD_LIBRARY_PATH, uses it."""
    (folder / "kernel.cu").write_bytes(lib.hc_glue_kernel_source())
    driver, device = folder / "libcuda.so.1", folder / "device"
    # A GPU faults on an address that is not aligned.
    for_device = "-std=c++20 -w -O1 -ffp-contract=off -fsanitize=alignment -fsanitize-undefined-trap-on-error"
    layout = f"-DHC_HOST_LAYOUT={lib.hc_feed_layout()}ull"
    for_driver = "-shared -fPIC -pthread -Wall -Werror -Wl,-soname,libcuda.so.1"
    builds = [
        subprocess.Popen(
            ["c++", *for_device.split(), layout, f"-I{folder}", STAND_IN / "device.cpp", "-o", device]
        ),
        subprocess.Popen(
            ["cc", *for_driver.split(), f'-DDEVICE_PROGRAM="{device}"', STAND_IN / "driver.c", "-o", driver]
        ),
    ]
    load_compiler(13)
    image_for("sm_90")  # meanwhile
    assert [build.wait() for build in builds] == [0, 0]
    return driver


class Tensor(ctypes.Structure):
    """Here and below, as dlpack.h has it."""

    _fields_ = [
        ("data", ctypes.c_void_p),
        ("device", ctypes.c_int32 * 2),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    ]


DELETER = ctypes.CFUNCTYPE(None, ctypes.c_void_p)  # which is called without the GIL


class Managed(ctypes.Structure):
    _fields_ = [("tensor", Tensor), ("context", ctypes.c_void_p), ("deleter", DELETER)]


class Versioned(ctypes.Structure):
    _fields_ = [
        ("version", ctypes.c_uint32 * 2),
        ("context", ctypes.c_void_p),
        ("deleter", DELETER),
        ("flags", ctypes.c_uint64),
        ("tensor", Tensor),
    ]


def python_api(name, result, *parameters):
    return ctypes.PYFUNCTYPE(result, ctypes.py_object, *parameters)((name, ctypes.pythonapi))


name_of = python_api("PyCapsule_GetName", ctypes.c_char_p)
pointer_in = python_api("PyCapsule_GetPointer", ctypes.c_void_p, ctypes.c_char_p)
rename = python_api("PyCapsule_SetName", ctypes.c_int, ctypes.c_char_p)
USED = {b"dltensor": b"used_dltensor", b"dltensor_versioned": b"used_dltensor_versioned"}


def managed_in(capsule):
    name = name_of(capsule)
    return (Managed if name == b"dltensor" else Versioned).from_address(pointer_in(capsule, name))


@cache
def stream_named(name):
    with gpu_at(0):
        return call(cu.cuStreamCreate, 1)


class Borrower:
    """Takes an array as PyTorch does on a GPU. What it reads is queued, and it never waits unless asked."""

    def __init__(self, array, stream, **request):
        self.stream, self.size = stream or 1, array.nbytes
        self.shape, self.dtype = array.shape, array.dtype
        capsule = array.__dlpack__(stream=stream and int(stream), **request)
        self.managed = managed_in(capsule)
        self.address = self.managed.tensor.data + self.managed.tensor.byte_offset
        rename(capsule, USED[name_of(capsule)])

    def read(self, stream=None):
        """Returns a function that waits for the copy, and gives it."""
        stream = cu.CUstream(int(stream or self.stream))
        with gpu_at(0):
            pinned = call(cu.cuMemHostAlloc, self.size, 0)
            call(cu.cuMemcpyDtoHAsync, pinned, self.address, self.size, stream)

        def result():
            with gpu_at(0):
                call(cu.cuStreamSynchronize, stream)
                data = ctypes.string_at(pinned, self.size)
                call(cu.cuMemFreeHost, pinned)
            return np.frombuffer(data, self.dtype).reshape(self.shape)

        return result

    def let_go(self):
        self.managed.deleter(ctypes.addressof(self.managed))


class Producer:
    """Another library's array on the GPU, which its own stream has yet to write: a view of `whole`."""

    def __init__(self, whole, view=lambda whole: whole, code=None):
        self.whole, self.view, self.code, self.stream = whole, view(whole), code, stream_named("producer")
        with gpu_at(0):
            self.address, self.written = int(call(cu.cuMemAlloc, whole.nbytes)), call(cu.cuEventCreate, 0)
            call(cu.cuMemcpyHtoDAsync, self.address, whole.ctypes.data, whole.nbytes, self.stream)
            call(cu.cuEventRecord, self.written, self.stream)

    def __dlpack_device__(self):
        return 2, 0

    def __dlpack__(self, *, stream):
        call(cu.cuStreamWaitEvent, cu.CUstream(stream), self.written, 0)
        capsule = self.view.__dlpack__()
        tensor = managed_in(capsule).tensor
        tensor.data, tensor.byte_offset = self.address, self.view.ctypes.data - self.whole.ctypes.data
        tensor.device[0], tensor.code = 2, self.code or tensor.code
        return capsule
