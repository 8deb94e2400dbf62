"""Five loops on one tune: the bell-ringer's song, in D minor until the dawn."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from .fields import Array
from .synth import RATE, bell, cantor, chime, choir, drum, flute, harp, normal, organ, reverberate

Instrument = Callable[[float, float], Array]
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}

# A note is its name, octave and, unless it is one, its beats. There are three to a bar.
SONG = """d5:2 a4    d5 e5 f5    e5:2 c5     a4:3
          bb4:2 d5    f5:1.5 e5:0.5 d5    e5 d5 c#5   a4:3
          f5:2 g5    a5:2 f5     g5:1.5 f5:0.5 e5     c5:3
          d5 f5 bb5  a5:1.5 g5:0.5 f5    e5:2 c#5     d5:3"""
HARMONY = "dm dm c am bb dm a a   f f c c bb dm a dm"
MAJOR_SONG = SONG.replace("f5", "f#5").replace("c5", "c#5").replace("bb", "b")
MAJOR_HARMONY = "d d a f#m g bm a a   d d a a g d a d"
CHANT = """d4:2 d4 f4   e4:2 d4:2   c4 d4 f4 g4   a4:4   a4:2 bb4 a4   g4:2 f4:2   g4 f4 eb4:2   d4:4"""


def pitch(name: str, octave: int) -> int:
    return 12 * (octave + 1) + SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")


def triad(chord: str, octave: int) -> list[int]:
    """Its root, third and fifth, with the root in the octave from the G below."""
    low = pitch("g", octave - 1)
    root = low + (pitch(chord.removesuffix("m"), octave) - low) % 12
    return [root, root + (3 if chord.endswith("m") else 4), root + 7]


@cache
def sounded(instrument: Instrument, note: int, seconds: float) -> Array:
    return instrument(note, seconds)


class Score:
    def __init__(self, tempo: float, beats_in_a_bar: int, bars: int) -> None:
        self.beat, self.bar = 60 / tempo, beats_in_a_bar
        self.mix = np.zeros((round(bars * self.bar * self.beat * RATE), 2))

    def note(
        self, instrument: Instrument, note: int, start: float, beats: float, gain: float, pan: float = 0
    ) -> None:
        """What rings past the end is heard at the start."""
        sound = sounded(instrument, note, beats * self.beat) * gain
        frames = (round(start * self.beat * RATE) + np.arange(len(sound))) % len(self.mix)
        self.mix[frames] += sound[:, None] * np.sqrt([0.5 - pan / 2, 0.5 + pan / 2])

    def melody(self, instrument: Instrument, tune: str, bar: int, gain: float, shift: int = 0) -> None:
        start = float(bar * self.bar)
        for word in tune.split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            self.note(instrument, pitch(name[:-1], int(name[-1])) + shift, start, beats, gain, 0.15)
            start += beats

    def chords(self, instrument: Instrument, harmony: str, octave: int, gain: float) -> None:
        for bar, chord in enumerate(harmony.split()):
            for voice, note in enumerate(triad(chord, octave)):
                self.note(instrument, note, bar * self.bar, self.bar, gain, 0.5 * (voice - 1))

    def figure(
        self, instrument: Instrument, harmony: str, octave: int, steps: Sequence[int | None], gain: float
    ) -> None:
        """Breaks each chord across its bar. A step counts up through its notes, and None is a rest."""
        beats = self.bar / len(steps)
        for bar, chord in enumerate(harmony.split()):
            for number, step in enumerate(steps):
                if step is not None:
                    note = triad(chord, octave)[step % 3] + 12 * (step // 3)
                    accent = 1 if number == 0 else 0.75
                    self.note(
                        instrument,
                        note,
                        bar * self.bar + number * beats,
                        beats,
                        gain * accent,
                        0.15 * step - 0.45,
                    )

    def toll(self, note: int, bars: Sequence[int], gain: float) -> None:
        for bar in bars:
            self.note(bell, note, bar * self.bar, 6 / self.beat, gain, -0.3)

    def finish(self, echo: float, peak: float = 0.7) -> Array:
        sides = [reverberate(self.mix[:, side], 3.6, echo, f"side {side}") for side in (0, 1)]
        return normal(np.stack(sides, 1), peak)


def title(song: str = SONG, harmony: str = HARMONY) -> Array:
    score = Score(84, 3, 16)
    score.melody(flute, song, 0, 0.42)
    score.melody(chime, song, 0, 0.1, 12)
    score.figure(harp, harmony, 3, (0, 2, 3, 4, 3, 2), 0.34)
    score.chords(choir, harmony, 4, 0.13)
    score.figure(organ, harmony, 2, (0,), 0.12)
    score.toll(62, (0, 8), 0.3)
    return score.finish(0.6)


def dawn() -> Array:
    return title(MAJOR_SONG, MAJOR_HARMONY)


def cloister() -> Array:
    """Quiet, so that footsteps can be heard."""
    score = Score(76, 3, 32)
    harmony = f"{HARMONY} {HARMONY}"
    score.figure(harp, harmony, 3, (0, None, 2, 4, 3, None), 0.36)
    score.chords(choir, harmony, 3, 0.1)
    score.melody(chime, SONG, 0, 0.2)
    score.melody(flute, SONG, 16, 0.24, -12)
    return score.finish(0.8, 0.5)


def crypt() -> Array:
    score = Score(66, 4, 16)
    harmony = "dm dm f dm dm gm eb dm " * 2
    score.melody(cantor, CHANT, 0, 0.36, -12)
    score.melody(cantor, CHANT, 8, 0.3, -12)
    score.melody(choir, CHANT, 8, 0.24, -5)
    score.figure(organ, harmony, 2, (0,), 0.1)
    score.figure(drum, harmony, 2, (0, 0, None, None, None, None, None, None), 0.3)
    score.figure(chime, harmony, 5, (None, None, None, 2, None, 4, 3, None), 0.07)
    score.toll(50, (0, 4, 8, 12), 0.22)
    return score.finish(1, 0.55)


def belfry() -> Array:
    score = Score(138, 3, 32)
    harmony = f"{HARMONY} {HARMONY}"
    score.figure(organ, harmony, 4, (0, 2, 3, 2, 1, 2, 0, 2, 3, 4, 3, 2), 0.15)
    score.figure(organ, harmony, 2, (0, None, 0, 3, 0, 2), 0.24)
    score.figure(drum, harmony, 2, (0, None, 2, 2, 0, 2), 0.42)
    score.chords(cantor, harmony, 3, 0.13)
    score.melody(cantor, SONG, 0, 0.4, -12)
    score.melody(organ, SONG, 16, 0.3)
    score.melody(cantor, SONG, 16, 0.3, -12)
    score.toll(62, (0, 8, 16, 24), 0.34)
    return score.finish(0.45, 0.6)


MUSIC: dict[str, Callable[[], Array]] = {
    "title": title,
    "cloister": cloister,
    "crypt": crypt,
    "belfry": belfry,
    "dawn": dawn,
}
