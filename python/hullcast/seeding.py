"""Gymnasium's seeds and generators, as the library's 64-bit streams of episodes.

A single environment keeps its stream in the low half of np_random's state. So a generator that is saved and
put back repeats the episodes, as in Gymnasium's own environments, and they still equal those that a vector
environment starts in C.
"""

import hashlib
from typing import Any

import numpy as np

from hullcast.settings import whole

ASSIGNED = -1  # Gymnasium's np_random_seed, once the user has set np_random
LOW_HALF = 2**64 - 1


def checked_seed(seed: Any) -> int:
    """Of any size, as in Gymnasium, whose own choice of seed has 128 bits."""
    if (number := whole("seed", seed, None, None)) < 0:
        raise ValueError(f"seed must be 0 or more, not {number}")
    return number


def to_64_bits(seed: int) -> int:
    if seed <= LOW_HALF:
        return seed
    return int.from_bytes(hashlib.blake2b(hex(seed).encode(), digest_size=8).digest(), "little")


def draw_seeds(generator: np.random.Generator, count: int) -> list[int]:
    return list(generator.integers(2**64, size=count, dtype=np.uint64).tolist())


def unused_seed(generator: np.random.Generator) -> int | None:
    """The seed that made it, if nothing has changed it since."""
    bits: Any = generator.bit_generator
    seed = getattr(bits.seed_seq, "entropy", None)
    is_unused = isinstance(bits, np.random.PCG64) and isinstance(seed, int)
    return seed if is_unused and bits.state == np.random.PCG64(seed).state else None


def load_stream(generator: np.random.Generator) -> int:
    if isinstance(bits := generator.bit_generator, np.random.PCG64):
        return int(bits.state["state"]["state"] & LOW_HALF)
    return draw_seeds(generator, 1)[0]


def store_stream(generator: np.random.Generator, stream: int) -> None:
    if isinstance(bits := generator.bit_generator, np.random.PCG64):
        state = bits.state
        state["state"]["state"] = state["state"]["state"] & ~LOW_HALF | stream
        bits.state = state
