"""Kinds' own pictures, and sounds and music, from real files."""

import base64
import json
import struct
from itertools import groupby
from pathlib import Path

import pytest
from program import ROOT, cause, hullcast, level, output, png_rows
from test_textures import RGBA, png

OGG = (ROOT / "tests/fuzz/corpus/probe/tone.ogg").read_bytes()
PINK, CLEAR = (250, 0, 250, 255), (0, 0, 0, 0)
GRID = "\n########\n#>.I...X\n########\n"


def wav(rate: int = 8000, channels: int = 1, bits: int = 16, frames: int = 80, form: int = 1) -> bytes:
    size = channels * bits // 8
    layout = struct.pack("<HHIIHH", form, channels, rate, rate * size, size, bits)
    body = b"WAVEfmt " + struct.pack("<I", 16) + layout + b"data" + struct.pack("<I", frames * size)
    return b"RIFF" + struct.pack("<I", len(body) + frames * size) + body + bytes(frames * size)


def write(path: str, content: bytes) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content)


def with_imp(folder: str, picture: str = "art/my imp.png", more: str = "") -> str:
    write(f"{folder}/{picture}", png([[CLEAR, PINK, PINK, CLEAR]] * 4, kind=RGBA))
    header = f'fog-distance: 0\n{more}kind imp: decor sprite="{picture}" glow=yes\nI: imp\n'
    return level(header + GRID, f"{folder}/a.level")


def pink_pixels(*words: str) -> int:
    rows = png_rows(hullcast(*words, "--size", "320x200", "-o", "-").stdout)
    return sum(pixel == PINK[:3] for row in rows for pixel in row)


def test_a_sprite_shows_in_a_shot_and_in_a_recording() -> None:
    name = with_imp("maps")
    assert pink_pixels("shot", name, "--bare") > 400
    hullcast("run", name, "--driver", "pilot", "--record", "run.json")
    assert "imp.png" not in Path("run.json").read_text()
    Path("maps/art/my imp.png").unlink()
    hullcast("replay", "run.json", "--verify")
    assert pink_pixels("replay", "run.json") > 400


def test_a_sprite_from_outside_the_folder_is_not_recorded() -> None:
    Path("maps").mkdir()
    name = with_imp("maps", "../secret.png")
    done = hullcast("run", name, "--driver", "pilot", "--record", "run.json", warns=True)
    assert b"--share-pictures" in done.stderr
    pictures = json.loads(Path("run.json").read_text())["textures"]
    assert bytes(PINK) not in b"".join(map(base64.b64decode, pictures))
    assert pink_pixels("replay", "run.json") == 0


def test_an_early_recording_finds_its_textures_by_the_order_of_their_lines() -> None:
    write("a.png", png([[(0, 0, 0, 255)]], kind=RGBA))
    write("b.png", png([[PINK]], kind=RGBA))
    header = "texture a: a.png\ntexture b: a.png\ntexture c: b.png\nA: wall=a\nB: wall=b\nC: wall=c\n"
    hullcast("run", level(header + "\nAB.\n>.C\n"), "--driver=idle", "--seconds=1", "--record", "run.json")
    wanted = hullcast("replay", "run.json", "-o", "-").stdout
    text = Path("run.json").read_text()
    for line, file in (("a: 1.png", "a: 3.png"), ("b: 2.png", "b: 3.png"), ("c: 3.png", "c: art/b.png")):
        assert line in text
        text = text.replace(line, file)
    Path("run.json").write_text(text)
    assert hullcast("replay", "run.json", "-o", "-").stdout == wanted


def test_convert_rewrites_every_path() -> None:
    write("my maps/a.wav", wav())
    write("my maps/b.ogg", OGG)
    name = with_imp("my maps", more="sound door: a.wav\nmusic: b.ogg\nkind pistol: fire-sound=a.wav\n")
    Path("out").mkdir()
    hullcast("convert", name, "-o", "out/b.level")
    text = Path("out/b.level").read_text()
    assert "sound door: ../my maps/a.wav\n" in text and "music: ../my maps/b.ogg\n" in text
    assert 'fire-sound="../my maps/a.wav"\n' in text and 'sprite="../my maps/art/my imp.png" glow' in text
    assert pink_pixels("shot", "out/b.level") == pink_pixels("shot", name) > 0


def test_a_sound_that_nothing_plays_gets_a_warning() -> None:
    write("a.wav", wav())
    header = "sound dor: a.wav\nsound bell: a.wav\nsound door: a.wav\non start: sound bell\n"
    warnings = hullcast("check", level(header + ">DX\n"), warns=True).stderr.decode().splitlines()
    assert len(warnings) == 1 and "test.level:1: warning: this sound" in warnings[0]


def test_pixel_art_is_kept_up_to_256_and_marked_pixels_glow() -> None:
    marked = (250, 0, 250, 254)
    write("a.png", png([[(marked, PINK)[x % 2] for x in range(256)]] * 256, kind=RGBA))
    name = level("fog-distance: 0\nlight: 0.2\nkind a: decor sprite=a.png\nI: a\n\n>I.X\n")
    row = png_rows(hullcast("shot", name, "--bare", "--size", "400x250", "-o", "-").stdout)[125]
    assert sum(glows for glows, _ in groupby(pixel == PINK[:3] for pixel in row)) == 128


@pytest.mark.parametrize(
    "sound",
    [OGG, wav(), wav(11025, 2, 8), wav(96000, 2, 24), wav(44100, 1, 32), wav(48000, 2, 32, form=3)],
    ids=["ogg", "16", "8", "24", "32", "float"],
)
def test_usual_files_load_as_effects_and_as_music(sound: bytes) -> None:
    write("a.snd", sound)
    assert "solvable" in output("check", level("sound door: a.snd\nmusic: a.snd\n>DX\n"))


@pytest.mark.parametrize("line", ["sound door: bad.wav", "music: bad.wav", "kind pistol: fire-sound=bad.wav"])
@pytest.mark.parametrize(
    ("sound", "words"),
    [
        (b"", ""),
        (b"ID3" + bytes(100), ""),
        (OGG[: len(OGG) // 2], ""),
        (OGG[:100] + bytes(200) + OGG[300:], "Ogg"),
        (wav(channels=6), "mono or stereo"),
        (wav(rate=500), "samples a second"),
        (wav(1000, 1, 8, 3601 * 1000), "3601 seconds"),
    ],
    ids=["empty", "mp3", "cut", "damaged", "surround", "slow", "long"],
)
def test_a_bad_sound_is_named_with_its_line(line: str, sound: bytes, words: str) -> None:
    write("bad.wav", sound)
    message = cause(1, "check", level(f"name: A\n{line}\n>DX\n"))
    assert "test.level:2:" in message and "bad.wav" in message and words in message


def test_a_panels_own_picture_hangs_on_the_wall_and_shows_the_alarm() -> None:
    write("bell.png", png([[PINK] * 4] * 4, kind=RGBA))
    header = (
        "fog-distance: 0\nkind panel: sprite=bell.png glow=yes\nkind camera: sweep=0\nP: panel\nC: camera\n"
    )
    name = level(header + "\n#######\n#C..>P#\n#######\n")
    rows = png_rows(hullcast("shot", name, "--at", "3.5,1.5,0", "--bare", "-o", "-").stdout)
    shown = [y for y, row in enumerate(rows) if PINK[:3] in row]
    assert shown[0] < 100 < shown[-1] < 140
    assert pink_pixels("shot", name, "--at", "3.5,1.5,0", "--bare", "--seconds", "8") == 0
