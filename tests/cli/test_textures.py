"""A level's own PNG textures."""

import math
import os
import random
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from program import PROGRAM, cause, hullcast, level, output, png_rows

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
LETTER = ["........", ".######.", ".#......", ".####...", ".#......", ".#......", ".#......", "........"]
INK, PAPER = 204, 68
GRID = "\n#########\n" + "#.......#\n" * 3 + "#>..W...#\n" + "#.......#\n" * 3 + "#########\n"
WIDTH, HEIGHT = 160, 100
FOCAL = WIDTH / 2 / math.tan(math.radians(30))


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(rows, kind=GREY, bits=8, interlaced=False, extra=b"", size=None):
    """From rows of tuples of samples."""

    def line(pixels):
        digits = "".join(f"{sample:0{bits}b}" for pixel in pixels for sample in pixel)
        digits += "0" * (-len(digits) % 8)
        return b"\0" + int(digits, 2).to_bytes(len(digits) // 8, "big")

    passes = ADAM7 if interlaced else [(0, 0, 1, 1)]
    data = b"".join(line(row[x::across]) for x, y, across, down in passes for row in rows[y::down])
    header = struct.pack(">IIBBBBB", *(size or (len(rows[0]), len(rows))), bits, kind, 0, 0, interlaced)
    body = chunk(b"IHDR", header) + extra + chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body


def letter(ink=(INK,), paper=(PAPER,), scale=1, **options):
    rows = [[ink if mark == "#" else paper for mark in row for _ in range(scale)] for row in LETTER]
    return png([row for row in rows for _ in range(scale)], **options)


def dressed(picture, header="W: wall=f\n", file="f.png", name="test.level"):
    (Path(name).parent / file).parent.mkdir(parents=True, exist_ok=True)
    (Path(name).parent / file).write_bytes(picture)
    return level(f"fog-distance: 0\n{header}texture f: {file}\n{GRID}", name)


def shot(name, at="2,4.5,0", *more, warns=False):
    return hullcast(
        "shot", name, "--at", at, "--size", f"{WIDTH}x{HEIGHT}", "--bare", *more, "-o", "-", warns=warns
    ).stdout


def face(picture):
    """The middle of each eighth of a wall that is two cells ahead."""
    rows, offsets = png_rows(picture), [(i - 3.5) / 8 * FOCAL / 2 for i in range(8)]
    return [[rows[int(HEIGHT / 2 + y)][int(WIDTH / 2 + x)] for x in offsets] for y in offsets]


def reading(samples):
    return ["".join("#" if pixel[0] > 100 else "." for pixel in row) for row in samples]


@pytest.mark.parametrize("at", ["2,4.5,0", "4.5,2,90", "7,4.5,180", "4.5,7,270"])
def test_lettering_reads_the_right_way_on_every_face(at):
    assert reading(face(shot(dressed(letter()), at))) == LETTER


def test_on_a_floor_it_reads_the_right_way_facing_north():
    name = dressed(letter(), "floor: f\nW: floor\n")
    rows = png_rows(
        hullcast("shot", name, "--at", "4.5,6.5,270", "--size", "480x300", "--bare", "-o", "-").stdout
    )

    def sample(x, y):
        scale = 3 * FOCAL / (2.5 - (y + 0.5) / 8)
        return rows[int(150 + scale / 2)][int(240 + (x - 3.5) / 8 * scale)]

    assert reading([[sample(x, y) for x in range(8)] for y in range(8)]) == LETTER


KINDS = {
    "grey 4": {"ink": (INK // 17,), "paper": (PAPER // 17,), "bits": 4},
    "grey 16": {"ink": (INK * 257,), "paper": (PAPER * 257,), "bits": 16},
    "grey alpha": {"ink": (INK, 255), "paper": (PAPER, 255), "kind": GREY_ALPHA},
    "rgb": {"ink": (INK,) * 3, "paper": (PAPER,) * 3, "kind": RGB},
    "rgb 16": {"ink": (INK * 257,) * 3, "paper": (PAPER * 257,) * 3, "kind": RGB, "bits": 16},
    "rgba 16": {
        "ink": (INK * 257,) * 3 + (65535,),
        "paper": (PAPER * 257,) * 3 + (65535,),
        "kind": RGBA,
        "bits": 16,
    },
    "palette 1": {
        "ink": (1,),
        "paper": (0,),
        "kind": PALETTE,
        "bits": 1,
        "extra": chunk(b"PLTE", bytes([PAPER] * 3 + [INK] * 3)),
    },
    "large": {"scale": 25},
}


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_png_gives_the_same_picture(kind, interlaced):
    plain = shot(dressed(letter()))
    assert face(plain)[1][:2] == [(PAPER,) * 3, (INK,) * 3]
    assert shot(dressed(letter(interlaced=interlaced, **KINDS[kind]))) == plain


def test_it_can_be_tinted_and_named_in_any_case():
    assert face(shot(dressed(letter(), "W: wall\nat 4,4: wall=F#ff0000\n")))[1][1] == (INK, 0, 0)


def test_clear_pixels_show_the_sky():
    picture = letter(extra=chunk(b"tRNS", struct.pack(">H", PAPER)))
    assert face(shot(dressed(picture, "sky: #2040c0\nW: wall=f\n")))[1][:2] == [
        (0x20, 0x40, 0xC0),
        (INK,) * 3,
    ]


def test_paths_start_from_the_level_and_may_have_spaces_accents_and_backslashes():
    expected = shot(dressed(letter()))
    name = dressed(letter(), file="my art/café.png", name="maps/a.level")
    assert shot(name) == expected
    assert (
        shot(level(Path(name).read_bytes().replace(b"/", b"\\").replace(b"\n", b" \r\n"), name)) == expected
    )


@pytest.mark.parametrize(
    "target, path",
    [
        ("maps/b.level", "art/f.png"),
        ("b.level", "maps/art/f.png"),
        ("maps/art/b.level", "f.png"),
        ("maps2/deep/b.level", "../../maps/art/f.png"),
        ("link/b.level", "../../maps/art/f.png"),
    ],
)
def test_a_converted_level_still_finds_its_textures(target, path):
    name = dressed(letter(), "W: wall=f#80ff80\nceiling: f\nat 3,4: floor=f\n", "art/f.png", "maps/a.level")
    Path("maps2/deep").mkdir(parents=True)
    Path("link").symlink_to("maps2/deep")
    hullcast("convert", name, "-o", target)
    assert f"texture f: {path}\n" in Path(target).read_text()
    assert shot(target) == shot(name)
    assert "texture f: art/f.png\n" in output("convert", name, "-o", "-")


def test_convert_refuses_a_path_that_level_text_cannot_hold():
    assert "plain text" in cause(1, "convert", dressed(letter(), name="a\nb/a.level"), "-o", "b.level")
    assert not Path("b.level").exists()


@pytest.mark.parametrize(
    "line, message",
    [
        ("texture Brick: f.png", "'Brick' is a built-in material"),
        ("texture F: f.png", "texture 'F' is given twice"),
        ("texture: f.png", "one word"),
        ("texture a b: f.png", "one word"),
        ("texture a#: f.png", "one word"),
        (f"texture {'a' * 41}: f.png", "the limit is 40 bytes"),
        ("texture a:", "needs a file"),
        (f"texture a: {'a' * 1024}", "the limit is 1023 bytes"),
        ("texture a: gone.png", "texture 'a': gone.png: cannot read: No such file"),
        ("texture a: cargo.level", "cargo.level: not a PNG"),
        ("texture a: pipe", "pipe: not a plain file"),
        ("texture a: cut.png", "cut.png: a broken PNG"),
        ("texture a: wide.png", "wide.png: the picture is 4097 x 900000, and the limit is 4096 x 4096"),
        ("wall: g", "unknown material 'g'"),
    ],
)
def test_an_error_gives_the_line_and_the_cause(line, message):
    Path("f.png").write_bytes(letter())
    Path("cut.png").write_bytes(letter()[:-25])
    Path("wide.png").write_bytes(letter(size=(4097, 900000)))
    os.mkfifo("pipe")
    said = cause(1, "check", level(f"texture f: f.png\n{line}\n\n>\n"))
    assert said.startswith("test.level:2: ") and message in said


def test_the_last_of_64_textures_works_everywhere_and_one_more_is_refused():
    Path("other.png").write_bytes(png([[(0,)]]))
    uses, others = "W: wall=f\nfloor: f\nceiling: f\n", [f"texture t{i}: other.png\n" for i in range(64)]
    alone = shot(dressed(letter(), uses))
    assert shot(dressed(letter(), uses + "".join(others[1:])), warns=True) == alone
    assert "the limit is 64" in cause(1, "check", dressed(letter(), uses + "".join(others)))


def test_the_last_of_192_textures_is_a_wall_and_one_more_is_refused():
    Path("other.png").write_bytes(png([[(0,)]]))
    others = [f"texture t{i}: other.png\n" for i in range(192)]
    alone = shot(dressed(letter()))
    assert shot(dressed(letter(), "W: wall=f\n" + "".join(others[1:])), warns=True) == alone
    assert "the limit is 192" in cause(1, "check", dressed(letter(), "W: wall=f\n" + "".join(others)))


def test_a_damaged_png_gives_a_level_or_an_error():
    whole, draw = letter(scale=3, interlaced=True, **KINDS["rgba 16"]), random.Random(5)
    for turn in range(60):
        at = draw.randrange(len(whole))
        name = dressed(whole[:at] + (draw.randbytes(1) + whole[at + 1 :] if turn % 2 else b""))
        done = subprocess.run([PROGRAM, "convert", name, "-o", "-"], capture_output=True, check=False)
        assert done.returncode == 0 or (done.returncode == 1 and b"texture 'f'" in done.stderr)
