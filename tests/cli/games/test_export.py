"""`export`, and `serve` of a game."""

import io
import os
import re
import shutil
import subprocess
import urllib.error
import urllib.request
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
import tiled_maps
from made_games import KEEP, game, png
from program import PROGRAM, cause, hullcast, output, result


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def export(source="keep", **options):
    output("export", source, "-o", "site.zip", **options)
    return Path("site.zip").read_bytes()


def game_in(site):
    return unzipped(list(unzipped(site).values())[2])


def test_an_export_holds_the_page_the_engine_and_only_what_the_game_names():
    private = {"notes.txt": "diary", ".env": "key", "art/draft.png": png(1), "levels/old.level": ">"}
    site = export(game(KEEP | private))
    files = unzipped(site)
    page, engine, packed = files
    assert page == "index.html"
    assert files[engine] == (PROGRAM.parent / "web/export/engine.wasm").read_bytes()
    assert engine.encode() in files[page] and packed.encode() in files[page]
    assert b"<title>Keep</title>" in files[page]
    assert not re.search(rb"\{\{[a-z]+\}\}", files[page])
    assert game_in(site) == {name: Path("keep", name).read_bytes() for name in KEEP}


def test_an_export_is_the_same_bytes_each_time(monkeypatch):
    first = export(game())
    game(dict(reversed(KEEP.items())), "elsewhere")
    os.utime("elsewhere/game.txt", (1e9, 1e9))
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    shutil.copy("site.zip", "old.zip")
    assert export("elsewhere") == export("old.zip") == first
    assert hullcast("export", "keep", "-o", "-", warns=True).stdout == first
    game(KEEP | {"art/moss.png": png(1)})
    assert list(unzipped(export())) != list(unzipped(first))


def test_the_games_name_stays_text_in_the_page():
    name = "</title><script>'a\" & {{engine}}"
    page = unzipped(export(game(KEEP | {"game.txt": KEEP["game.txt"].replace("Keep", name)})))["index.html"]
    assert b"<title>&#60;/title&#62;&#60;script&#62;&#39;a&#34; &#38; {{engine}}</title>" in page


def test_maps_are_exported_in_a_form_that_the_page_reads():
    files = {
        "game.txt": "name: Maps\nid: 1\nlevels: maps/a.tmj, maps/b.csv, maps/c.yaml\n"
        "kind ghost: like=hound\n",
        "maps/b.csv": "1,1,1,1\n1,0,0,1\n1,1,1,1\n",
        "maps/c.yaml": "image: c.pgm\nresolution: 0.05\n",
        "maps/c.pgm": b"P5 5 3 255\n" + bytes([0] * 6 + [254] * 3 + [0] * 6),
        "maps/set.tsj": '{"type": "tileset", "name": "set", "tiles": [{"id": 0, "type": "wall"}]}',
    }
    game(files)
    things = tiled_maps.objects(
        tiled_maps.point(1, 1, type="start"), tiled_maps.point(4, 2, type="ghost", id=8)
    )
    sets = [{"firstgid": 1, "source": "set.tsj"}]
    tiled_maps.save(tiled_maps.tiles(tiled_maps.ROOM), things, name="keep/maps/a.tmj", tilesets=sets)
    packed = game_in(export(warns=None))
    assert set(packed) == {"game.txt", "maps/a.tmj", "maps/b.csv", "maps/c.yaml"}
    assert b"ghost" in packed["maps/a.tmj"] and b"layers" not in packed["maps/a.tmj"]
    for number in (1, 2, 3):
        words = ["--level", number, "--driver", "random", "--seconds", 3, "--json"]
        assert output("run", "site.zip", *words, warns=None) == output("run", "keep", *words, warns=None)


def test_a_game_that_does_not_load_leaves_the_last_export():
    before = export(game())
    game({"art/moss.png": png(1)[:30]})
    assert "art/moss.png" in cause(1, "export", "keep", "-o", "site.zip")
    assert Path("site.zip").read_bytes() == before


def test_a_game_with_no_id_is_offered_one():
    game(KEEP | {"game.txt": KEEP["game.txt"].replace("id: 5eed\n", "")})
    line = re.search(
        r"'(id: \w+)'", hullcast("export", "keep", "-o", "site.zip", warns=True).stderr.decode()
    )[1]
    game(KEEP | {"game.txt": KEEP["game.txt"].replace("id: 5eed", line)})
    assert sorted(result("export", "keep", "-o", "site.zip")["files"]) == sorted(KEEP)


@contextmanager
def serving(source):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(
        [PROGRAM, "serve", source, "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            yield lambda name: direct.open(address + name, timeout=30).read()
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.mark.parametrize("source", ["keep", "site.zip"])
def test_serve_offers_the_export_and_nothing_else(source, monkeypatch, folder):
    files = unzipped(export(game(KEEP | {"notes.txt": "diary"})))
    Path("scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder / "scratch"))
    with serving(source) as get:
        assert {name: get(name) for name in files} == files
        assert get("") == files["index.html"]
        for name in ("notes.txt", "game.txt", "console.html"):
            with pytest.raises(urllib.error.HTTPError):
                get(name)
    assert not list(Path("scratch").iterdir())


@pytest.mark.parametrize("is_inside", [True, False])
def test_a_tilesets_picture_is_exported_only_from_inside_the_game(is_inside):
    sheet = hullcast("shot", "deck", "--size", "10x10", "-o", "-").stdout
    game({"game.txt": "name: Maps\nid: 1\nlevels: maps/a.tmj\n", "maps/notes.txt": "", "sheet.png": sheet})
    Path("sheet.png").write_bytes(sheet)
    image = {"image": "../sheet.png" if is_inside else "../../sheet.png", "imagewidth": 10, "imageheight": 10}
    sets = [{"firstgid": 1, "tilewidth": 10, "tileheight": 10, "columns": 1, "tilecount": 1, **image}]
    tiled_maps.save(
        tiled_maps.tiles(tiled_maps.ROOM), tiled_maps.START, name="keep/maps/a.tmj", tilesets=sets
    )
    said = hullcast("export", "keep", "-o", "site.zip", warns=True).stderr.decode()
    assert ("sheet.png" in game_in(Path("site.zip").read_bytes())) == is_inside
    assert ("sheet.png" in said) != is_inside
    pictures = {hullcast("shot", each, "-o", "-", warns=None).stdout for each in ("keep", "site.zip")}
    assert len(pictures) == 1
