"""Instruments, filters and a stone room, in samples from -1 to 1."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from .fields import Array, Field, seeded

RATE = 32000
# The formants of sung vowels, as frequency and gain.
AH = ((700, 1.0), (1100, 0.5), (2650, 0.16))
OO = ((330, 1.0), (750, 0.35), (2450, 0.04))
EE = ((400, 1.0), (2100, 0.5), (2900, 0.3))
Vowel = Sequence[tuple[float, float]]


def clock(seconds: float) -> Array:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """Of a MIDI note."""
    return float(440 * 2 ** ((note - 69) / 12))


def swell(time: Array, attack: float, release: float) -> Array:
    return np.asarray(np.minimum(time / attack, 1) * np.minimum((time[-1] - time) / release, 1))


def hiss(name: str, time: Array) -> Array:
    return seeded(name).standard_normal(len(time))


def glide(time: Array, *values: float) -> Array:
    return np.asarray(np.interp(time, np.linspace(0, time[-1], len(values)), values))


def cycles(frequency: Field, time: Array) -> Array:
    return np.asarray(np.cumsum(frequency + 0 * time) / RATE)


def sine(frequency: Field, time: Array) -> Array:
    return np.asarray(np.sin(2 * np.pi * cycles(frequency, time)))


def saw(frequency: Field, time: Array) -> Array:
    return np.asarray(2 * (cycles(frequency, time) % 1) - 1)


def normal(sound: Array, peak: float = 1) -> Array:
    return np.asarray(sound * peak / abs(sound).max())


def resonate(sound: Array, peaks: Vowel, width: float = 0.16) -> Array:
    """Keeps bands round the frequencies given. `width` is a share of each."""
    size = 1 << len(sound).bit_length()
    frequencies = np.fft.rfftfreq(size, 1 / RATE) + 1
    gain = sum(level / (1 + (np.log(frequencies / peak) / width) ** 2) ** 1.5 for peak, level in peaks)
    return normal(np.fft.irfft(np.fft.rfft(sound, size) * gain)[: len(sound)])


def layered(*parts: tuple[float, Array]) -> Array:
    """Sounds, each with the second at which it starts."""
    total = np.zeros(max(round(start * RATE) + len(sound) for start, sound in parts))
    for start, sound in parts:
        total[round(start * RATE) :][: len(sound)] += sound
    return total


def struck(frequency: float, seconds: float, partials: Sequence[tuple[float, float, float]]) -> Array:
    """Partials are a ratio to `frequency`, a gain, and how many times faster than the note each dies."""
    time = clock(seconds)
    tones = [
        gain * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-4.5 * decay * time / seconds)
        for ratio, gain, decay in partials
        if frequency * ratio < RATE / 2
    ]
    return normal(np.sum(tones, 0) * swell(time, 0.002, 0.05))


def bell(note: float, seconds: float) -> Array:
    """A church bell has a hum an octave down, and a minor third."""
    partials = [(0.5, 0.6, 0.7), (1, 0.8, 1), (1.003, 0.4, 1), (1.19, 0.7, 1.3), (1.5, 0.25, 2), (2, 1, 1.6)]
    return struck(
        hertz(note), seconds, [*partials, (2.51, 0.3, 3), (3, 0.5, 3), (4.15, 0.3, 5), (5.43, 0.2, 8)]
    )


def chime(note: float, seconds: float) -> Array:
    return struck(hertz(note), seconds + 1.2, [(1, 1, 1), (2, 0.2, 2), (3.01, 0.08, 3), (5.4, 0.12, 7)])


def harp(note: float, seconds: float) -> Array:
    partials = [(n * (1 + 0.0002 * n * n), np.sin(n * 0.7) / n**1.2, 0.7 + 0.4 * n) for n in range(1, 10)]
    return struck(hertz(note), seconds + 1.6, partials)


def flute(note: float, seconds: float) -> Array:
    time = clock(seconds + 0.08)
    pitch = hertz(note) * (1 + 0.005 * np.minimum(time * 1.5, 1) * sine(5.2, time))
    breath = resonate(hiss("flute", time), [(2 * hertz(note), 1)], 0.3) * (0.06 + 0.2 * np.exp(-time * 20))
    tone = sine(pitch, time) + 0.22 * sine(2 * pitch, time) + 0.13 * sine(3 * pitch, time) + breath
    return normal(tone * swell(time, 0.05, 0.14))


def organ(note: float, seconds: float) -> Array:
    time = clock(seconds + 0.04)
    stops = ((1, 1), (1.002, 0.5), (2, 0.7), (3, 0.4), (4.003, 0.4), (6, 0.18), (8.005, 0.16))
    pipes = [gain * sine(hertz(note) * ratio, time) for ratio, gain in stops]
    return normal(np.sum(pipes, 0) * swell(time, 0.02, 0.07))


def choir(note: float, seconds: float, vowel: Vowel = OO) -> Array:
    time = clock(seconds + 0.5)
    voices = [saw(hertz(note) * (1 + 0.004 * n + 0.004 * sine(5 + 0.6 * n, time)), time) for n in (-1, 0, 1)]
    return np.asarray(resonate(np.sum(voices, 0), vowel, 0.25) * swell(time, 0.3, 0.55))


def cantor(note: float, seconds: float) -> Array:
    return choir(note, seconds, AH)


def drum(note: float, seconds: float) -> Array:
    time = clock(seconds + 0.3)
    skin = sine(hertz(note) * (1 + 0.7 * np.exp(-time * 30)), time) * np.exp(-time * 7)
    slap = resonate(hiss("drum", time), [(600, 1)], 1) * np.exp(-time * 40)
    return normal((skin + 0.6 * slap) * swell(time, 0.001, 0.1))


def reverberate(sound: Array, seconds: float, share: float, room: str = "nave") -> Array:
    """Convolves with decaying noise. The tail wraps round to the start, so a loop has no seam."""
    time = clock(seconds)
    echo = resonate(hiss(room, time), [(600, 1)], 2) * np.exp(-6.5 * time / seconds) * swell(time, 0.03, 0.1)
    wet = np.fft.irfft(np.fft.rfft(sound) * np.fft.rfft(echo, len(sound)), len(sound))
    return np.asarray(sound + share * wet * sound.std() / wet.std())


def save(sound: Array, path: Path) -> None:
    """As Ogg Vorbis. Stereo is two columns."""
    layout = ["--raw", f"--raw-chan={sound.ndim}", f"--raw-rate={RATE}"]
    command = ["oggenc", "--quiet", *layout, "--quality=1", "--serial=1", "-o", str(path), "-"]
    subprocess.run(command, input=np.rint(sound * 32767).astype("<i2").tobytes(), check=True)
