"""A game is the same from a folder or a zip, and reaches nothing outside it."""

import os
import random
import stat
import struct
import subprocess
import zipfile
from pathlib import Path

import pytest
import tiled_maps
from made_games import KEEP, game, png, with_moss, zipped
from program import PROGRAM, cause, hullcast, output, result

LITTER = {
    "__MACOSX/keep/._game.txt": "x",
    "__MACOSX/keep/game.txt": "x",
    "keep/.DS_Store": "x",
    "keep/Icon\r": "",
}
IN_A_FOLDER = {f"keep/{name}": content for name, content in KEEP.items()}
SOURCES = {
    "with a slash": lambda: "keep/",
    "its game.txt": lambda: "keep/game.txt",
    "a link to it": lambda: Path("link").symlink_to("keep") or "link",
    "a zip": zipped,
    "a stored zip": lambda: zipped(name="KEEP.ZIP", method=zipfile.ZIP_STORED),
    "a zip of its folder": lambda: zipped(IN_A_FOLDER | {"keep/": "", "readme.txt": "x"}),
    "a zip from macOS": lambda: zipped(LITTER | IN_A_FOLDER),
    "a zip from Windows": lambda: zipped(
        {name.replace("/", "\\").upper(): x for name, x in IN_A_FOLDER.items()}
    ),
    "an export": lambda: output("export", "keep", "-o", "site.zip") and "site.zip",
}


def picture_of(source, *options, warns=False):
    return hullcast("shot", source, "--size", "32x20", "--bare", "-o", "-", *options, warns=warns).stdout


@pytest.mark.parametrize("source", SOURCES)
def test_every_source_gives_the_same_game(source):
    game()
    path = SOURCES[source]()
    assert picture_of(path, "--level", "2") == picture_of("keep", "--level", "crypt")
    assert [row["name"] for row in result("check", path)["levels"]] == ["The gate", "The crypt"]


def test_a_game_opens_from_inside_its_folder(monkeypatch):
    monkeypatch.chdir(game())
    assert result("check", ".")["levels"][0]["level"] == "levels/gate.level"
    assert result("check", "game.txt")["solvable"]
    monkeypatch.chdir("levels")
    assert result("check", "crypt.level")["game"] == "../game.txt"


def test_a_level_of_a_game_has_the_lines_that_the_game_shares():
    game(KEEP | {"levels/stray.level": "#####\n#>.X#\n#####\n"})
    assert picture_of("keep/levels/gate.level") == picture_of("keep") != picture_of("keep/levels/stray.level")


def test_a_command_for_one_level_asks_which():
    assert "--level" in cause(2, "cast", game())
    assert '"distance": 2.5' in output("cast", "keep", "--level", "The Crypt", stdin="1.5 1.5 1 0\n")
    assert "did you mean 'crypt'" in cause(2, "cast", "keep", "--level", "cript")
    assert "from 1 to 2" in cause(2, "check", "keep", "--level", "3")
    assert "--level needs a game" in cause(2, "check", "deck", "--level", "1")
    output("convert", "keep", "--level", "2", "-o", "alone.level")
    assert picture_of("alone.level", warns=None) == picture_of("keep", "--level", "2")


@pytest.mark.parametrize(
    "path", ["../outside.png", "art/../../outside.png", "..\\outside.png", "{}/outside.png"]
)
@pytest.mark.parametrize("pack", [game, zipped])
def test_a_path_cannot_leave_the_game(path, pack, folder):
    Path("outside.png").write_bytes(png(255))
    said = cause(1, "shot", pack(with_moss(path.format(folder))), "-o", "-")
    assert "game.txt:4: " in said
    assert "outside.png" in said


@pytest.mark.parametrize(("link", "target"), [("link.png", "../outside/moss.png"), ("linked", "../outside")])
def test_a_link_is_followed_only_inside_the_folder(link, target):
    game({"moss.png": png(255)}, "outside")
    game(with_moss(link if "." in link else f"{link}/moss.png"))
    Path("keep", link).symlink_to(target)
    assert f"keep/{link}: note: this link is not followed" in cause(1, "export", "keep", "-o", "site.zip")
    assert not Path("site.zip").exists()
    Path("keep", link).unlink()
    Path("keep", link).symlink_to(target.replace("../outside", "art"))
    Path("keep/art/loop").symlink_to("..")
    assert picture_of("keep") == picture_of(game(name="plain"))


def test_a_pipe_in_the_folder_is_never_opened():
    os.mkfifo(f"{game(with_moss('pipe.png'))}/pipe.png")
    assert "pipe.png" in cause(1, "check", "keep")
    os.mkfifo("pipe.zip")
    assert "pipe.zip: not a plain file" in cause(1, "check", "pipe.zip")


def test_a_link_in_a_zip_is_not_followed(folder):
    Path("outside.png").write_bytes(png(255))
    link = zipfile.ZipInfo("link.png")
    link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    said = cause(1, "check", zipped(with_moss("link.png") | {link: str(folder / "outside.png")}))
    assert "keep.zip/link.png: note: this link is not followed" in said


@pytest.mark.parametrize(
    "entry", ["../evil.png", "art/../../evil.png", "/evil.png", "..\\evil.png", "C:\\evil.png"]
)
def test_a_zip_with_an_entry_that_leaves_it_is_refused(entry):
    assert cause(1, "check", zipped(KEEP | {entry: "x"})).startswith(f"keep.zip: {entry}: ")


@pytest.mark.parametrize("source", ["../set.tsj", "{}/set.tsj"])
def test_a_tiled_map_cannot_read_a_tileset_from_outside(source, folder):
    Path("set.tsj").write_text(
        '{"type": "tileset", "name": "secret", "tiles": [{"id": 0, "type": "secret"}]}'
    )
    game({"game.txt": "name: Maps\nlevels: map.tmj\n"})
    sets = [{"firstgid": 1, "source": source.format(folder)}]
    tiled_maps.save(tiled_maps.tiles(tiled_maps.ROOM), tiled_maps.START, name="keep/map.tmj", tilesets=sets)
    said = cause(1, "check", "keep")
    assert "set.tsj" in said
    assert "secret" not in said


def declaring(size, name="art/moss.png"):
    """A zip that gives a false size for a file."""
    data = bytearray(Path(zipped(KEEP | {name: KEEP[name] + bytes(5000)})).read_bytes())
    struct.pack_into("<I", data, data.rindex(name.encode()) - 22, size)
    return bytes(data)


def with_a_flipped_byte():
    return Path(zipped(method=zipfile.ZIP_STORED)).read_bytes().replace(b"The crypt", b"The Crypt")


BAD_ZIPS = {
    "empty": (lambda: b"", ""),
    "text": (lambda: b"name: Keep\n" * 9, "not a zip"),
    "cut short": (lambda: Path(zipped()).read_bytes()[:300], "a broken zip"),
    "no game": (lambda: Path(zipped({"a.txt": "x"})).read_bytes(), "no game.txt"),
    "two games": (lambda: Path(zipped({"a/game.txt": "", "b/game.txt": ""})).read_bytes(), "two games"),
    "a name twice": (lambda: Path(zipped(KEEP | {"art\\moss.png": "x"})).read_bytes(), "art/moss.png twice"),
    "a flipped byte": (with_a_flipped_byte, "crypt.level"),
    "unpacks to too much": (lambda: declaring(1 << 30), "with art/moss.png it unpacks to too much"),
    "larger than it says": (lambda: declaring(69), "art/moss.png"),
    "a broken export": (lambda: Path(zipped({"game-1.zip": "x" * 99})).read_bytes(), "game-1.zip: not a zip"),
}


@pytest.mark.parametrize("fault", BAD_ZIPS)
def test_a_bad_zip_is_named_with_its_cause(fault):
    make, named = BAD_ZIPS[fault]
    Path("bad.zip").write_bytes(make())
    said = cause(1, "check", "bad.zip")
    assert said.startswith("bad.zip")
    assert named in said


def test_a_zip_past_the_limit_is_refused_unread():
    os.truncate(zipped(), 1 << 33)
    assert cause(1, "check", "keep.zip") == "keep.zip: too large: the limit is 288 MB\n"


def test_any_damage_to_a_zip_gives_an_error_or_the_same_game():
    whole, dice = Path(zipped()).read_bytes(), random.Random(18)
    for _ in range(20):
        damaged = bytearray(whole)
        damaged[dice.randrange(len(whole))] ^= dice.randrange(1, 256)
        Path("keep.zip").write_bytes(damaged)
        done = subprocess.run([PROGRAM, "check", "keep.zip"], capture_output=True, timeout=60)
        assert (done.returncode, b"The crypt" in done.stdout, b"keep.zip" in done.stderr) in (
            (0, True, False),
            (1, False, True),
        )


def test_a_folder_with_no_game_says_so():
    assert "has no game.txt, though it has game.txt.txt" in cause(1, "check", game({"game.txt.txt": ""}))
    assert "did you mean 'keep'" in cause(1, "export", "kepe", "-o", "site.zip")


def test_no_output_replaces_a_file_of_the_game():
    assert "this command reads" in cause(2, "shot", game(), "-o", "keep/art/moss.png")
    output("export", "keep", "-o", "site.zip")
    assert "this command reads" in cause(2, "export", "site.zip", "-o", "site.zip")
    assert "not an exported game" in cause(2, "export", "keep", "-o", zipped())
    assert Path("keep/art/moss.png").read_bytes() == KEEP["art/moss.png"]
