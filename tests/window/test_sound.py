"""What reaches the speaker, read from SDL's driver that writes to a file."""

import math
import wave
from array import array

from player import wait_until

RATE = 48000


def tone(path, rate, left, right):
    """A tenth of a second, with a pitch in each channel."""
    samples = [
        16000 * math.sin(2 * math.pi * hertz * i / rate) for i in range(rate // 10) for hertz in (left, right)
    ]
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", map(int, samples)).tobytes())


def strength(samples, hertz):
    turns = [2 * math.pi * hertz * i / RATE for i in range(len(samples))]
    parts = [
        sum(x * wave_at(turn) for x, turn in zip(samples, turns, strict=True))
        for wave_at in (math.sin, math.cos)
    ]
    return 2 * math.hypot(*parts) / len(samples)


def test_music_loops_in_stereo_at_its_own_pitch_with_no_hum(play, tmp_path):
    tone(tmp_path / "tune.wav", 22050, 400, 1000)
    level, heard = tmp_path / "a.level", tmp_path / "heard.raw"
    level.write_text("music: tune.wav\n\n>..X\n")

    def pieces():
        """Each fiftieth of a second in which the music never gave out, as its two channels."""
        content = heard.read_bytes() if heard.exists() else b""
        samples, size = array("f", content[: len(content) // 8 * 8]), 2 * RATE // 50
        whole = (samples[at : at + size] for at in range(0, len(samples) - size, size))
        return [(piece[::2], piece[1::2]) for piece in whole if piece.count(0) < 8]

    with play(level, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard)) as player:
        player.start()
        # This is ten times as long as the file.
        wait_until(lambda: len(pieces()) > 50, lambda: "the music did not go on")
        left, right = pieces()[-1]
    assert strength(left, 400) > 0.02 and strength(right, 1000) > 0.02
    assert max(strength(left, 1000), strength(right, 400), strength(left, 50), strength(left, 100)) < 0.002
