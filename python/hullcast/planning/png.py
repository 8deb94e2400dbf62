"""A frame as a PNG, for the library to call."""

import ctypes
import struct
import zlib

import numpy as np

from hullcast._native import lib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
RGB = 2  # the colour type


def chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def encode(frame_address: int, text: int) -> bool:
    frame = lib.hc_bitmap.from_address(frame_address)
    width, height = frame.width, frame.height
    rgba = np.frombuffer(ctypes.string_at(frame.pixels, 4 * width * height), np.uint8)
    rows = rgba.reshape(height, width, 4)[..., :3].reshape(height, -1)
    filtered = np.pad(rows, ((0, 0), (1, 0)))  # each row starts with its filter, and 0 is none
    header = struct.pack(">IIBBBBB", width, height, 8, RGB, 0, 0, 0)
    content = zlib.compress(filtered.tobytes())
    png = SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", content) + chunk(b"IEND", b"")
    return lib.hc_episode_append(text, png, len(png))


ENCODER = lib.hc_episode_model_encode_png(encode)
