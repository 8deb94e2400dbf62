"""Grid maps from other programs, read by the real program."""

import json
import os
import random
from pathlib import Path

import pytest
from program import ROOT, cause, hullcast, level
from test_textures import png

GRIDS = Path(os.environ.get("HULLCAST_TEST_DATA", ROOT / "../shared/data")).resolve() / "grids"
needs_grids = pytest.mark.skipif(not GRIDS.is_dir(), reason="HULLCAST_TEST_DATA has no grids")

ROOM = ["111111", "100001", "101101", "100101", "111111"]


def convert(name, warns=True):
    """The header, the rows, and what was said."""
    done = hullcast("convert", name, "-o", "-", warns=warns)
    header, rows = done.stdout.decode().split("\n\n")
    return header, rows.split(), done.stderr.decode()


def walls_of(name):
    return ["".join("01"[cell in "#123456789"] for cell in row) for row in convert(name)[1]]


def table(rows, between=",", end="\n", cell="{}"):
    return "".join(between.join(map(cell.format, row)) + end for row in rows)


def pgm(rows, white=255):
    return f"P5\n# a map\n{len(rows[0])} {len(rows)}\n{white}\n".encode() + b"".join(map(bytes, rows))


def greys(rows, floor=255, wall=0, block=1):
    return [[(floor, wall)[int(c)] for c in row for _ in range(block)] for row in rows for _ in range(block)]


def pixels(rows):
    return png([[(grey,) for grey in row] for row in rows])


def indexed(rows):
    return table([["", *range(len(rows[0]))], *([y, *row] for y, row in enumerate(rows))])


SAVED_AS = {
    "bare": lambda rows: table(rows, ""),
    "bare, from Notepad": lambda rows: "\ufeff\r\n" + table(rows, "", " \r\n\r\n"),
    "commas": table,
    "commas and spaces": lambda rows: table(rows, ", ", ",\r"),
    "spaces": lambda rows: table(rows, "  "),
    "tabs": lambda rows: table(rows, "\t", "\t\t\n"),
    "Excel in German": lambda rows: "\ufeffsep=;\r\n" + table(rows, ";", "\r\n", "{},00") + ";;;;;\r\n",
    "Markdown": lambda rows: f"```csv\n{table(rows)}```\n",
    "quoted cells": lambda rows: table(rows, cell='"{}"'),
    "quoted rows": lambda rows: "".join(f'"{",".join(row)}"\n' for row in rows),
    "from cell B2": lambda rows: ",,,\n" + table([["", *row] for row in rows]),
    "numpy.savetxt": lambda rows: "# my map\n" + table(rows, " ", cell="{}.000000000000000000e+00"),
    "pandas": indexed,
    "size first": lambda rows: f"{len(rows[0])} {len(rows)}\n" + table(rows, " "),
    "Python": lambda rows: f"maze = {[list(map(int, row)) for row in rows]}",
    "strings": lambda rows: f"maze = {rows}",
    "C": lambda rows: (
        "int map[H][W] =\n{\n" + "".join(f"  {{{','.join(r)}}}, // a row\n" for r in rows) + "};\n"
    ),
    "flat C": lambda rows: "int map[] = {\n" + table(rows, end=",\n") + "};\n",
    "C with its sizes": lambda rows: (
        "/* Walls: 1 */\n#define W 9\nint map[][W] = // the map\n{\n"
        + "".join(f"  {{{','.join(r)}}}, /* a row */\n" for r in rows)
        + "};\n// the end\n"
    ),
    "Java": lambda rows: (
        "int[][] map = new int[][] {\n" + "".join(f"{{{','.join(r)}}},\n" for r in rows) + "};"
    ),
    "TypeScript": lambda rows: f"export const map: number[][] = {[list(map(int, row)) for row in rows]};",
    "numpy.array": lambda rows: (
        f"# 1: wall\nm = np.array({[list(map(int, r)) for r in rows]}, dtype=int)  # ok"
    ),
    "numpy, printed": lambda rows: "[" + "\n ".join(f"[{'. '.join(row)}.]" for row in rows) + "]",
    "blanks as _": lambda rows: f"_ = False\nm = {[list(map(int, row)) for row in rows]}".replace("0", "_"),
    "strings of #": lambda rows: f"maze = {rows}".replace("1", "#").replace("0", " "),
    "strings of W": lambda rows: f"maze = {rows}".replace("1", "W").replace("0", "."),
    "crosses": lambda rows: table(rows, ";").replace("1", "x").replace("0", "."),
    "Unicode Text": lambda rows: table(rows, "\t", "\r\n").encode("utf-16"),
    "R": lambda rows: table(
        [['""', *(f'"V{x + 1}"' for x in range(len(rows[0])))], *([y + 1, *r] for y, r in enumerate(rows))]
    ),
    "blocks": lambda rows: table(rows, "").replace("1", "█").replace("0", "░"),
    "spaced cub": lambda rows: "C 1,2,3\n" + table(rows, " "),
    "true and false": lambda rows: table(rows).replace("1", "TRUE").replace("0", "FALSE"),
    "Tiled's CSV": lambda rows: table(rows).replace("0", "-1").replace(",1", ",0"),
    "Moving AI": lambda rows: (
        f"Type octile\r\nWIDTH {len(rows[0])}\r\nheight {len(rows)}\r\n\r\nmap\r\n"
        + table(rows, "", "\r\n").replace("1", "@").replace("0", ".")
    ),
    "cub": lambda rows: "\ufeffc 1, 2, 3\r\n\r\nF 4,5,6\r\n" + table(rows, "", "\r\n"),
    "PNG": lambda rows: pixels(greys(rows)),
    "PNG in blocks": lambda rows: pixels(greys(rows, floor=240, wall=40, block=5)),
    "raw PGM": lambda rows: pgm(greys(rows)),
    "PGM of 0 and 1": lambda rows: pgm(greys(rows, floor=1), white=1),
    "plain PGM": lambda rows: (
        f"P2\r\n{len(rows[0])} {len(rows)}\r\n9\r\n" + table(greys(rows, 9), " ", "\r\n")
    ),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_grid_has_the_same_walls_however_it_is_saved(form):
    dice = random.Random(form)
    for rows in [ROOM, *([f"1{dice.getrandbits(9):09b}0" for _ in range(7)] for _ in range(3))]:
        assert walls_of(level(SAVED_AS[form](rows), "my map")) == rows


def test_a_json_list_is_a_grid_and_not_a_tiled_map():
    assert walls_of(level(json.dumps([list(map(int, row)) for row in ROOM]), "room.json")) == ROOM


def test_a_printed_maze_has_its_walls_start_and_goal():
    rows = ["#v###", "#...#", "###.X", "#####"]
    for maze in (
        "#S###\n#   #\n### E\n#####\n",
        "+A+-+\r\n|   |\r\n+-+ B\r\n+---+",
        "#S###\n#...#\n###.E\n#####",
    ):
        assert convert(level(maze, "maze.txt"), warns=False)[1] == rows
    assert walls_of(level("####\n# #\n####\n", "open.txt")) == ["1111", "1010", "1111"]
    assert "unknown character ' '" in cause(1, "check", level("####\n#> #\n####\n"))


def test_a_level_is_not_taken_for_an_array():
    text = "// a = [1, 0]\nname: b = [1, 0]\n[: wall\n]: wall\n\n=[1]\n>..X\n"
    assert convert(level(text), warns=False)[1] == ["=[1]", ">..X"]


def test_a_map_of_trees_alone_gets_no_warning():
    assert "warning" not in convert(level("type octile\nheight 1\nwidth 4\nmap\nT..T\n", "m.map"))[2]


def test_a_robots_numbers_may_have_exponents():
    assert "50 mm" in convert(ros(greys(ROOM), resolution="5.0000000000000003e-02", free_thresh="1.96e-1"))[2]


def test_a_map_with_only_walls_can_be_won():
    _, rows, said = convert(level(table(ROOM), "room.csv"))
    assert rows == ["######", "#....#", "#.##.#", "#.<#X#", "######"]
    assert "no start" in said
    assert "no exit" in said
    assert b'"won"' in hullcast("run", "room.csv", "--driver", "pilot", "--json", warns=True).stdout


def test_the_start_is_inside_a_drawing_and_not_in_its_margin():
    page = ["0" * 10] * 2 + [f"00{row}00" for row in ROOM] + ["0" * 10] * 2
    rows = convert(level(table(page), "page.csv"))[1]
    assert rows[5] == "..#.<#X#.."


def test_a_spreadsheet_can_hold_a_whole_level():
    sheet = "#;#;#;#;#\n#;>;;G;#\n#;M;D;x;#\n#;#;#;#;#\n"
    assert convert(level(sheet, "sheet.csv"), warns=False)[1] == ["#####", "#>.g#", "#mDX#", "#####"]
    assert convert(level("1111\n1S0E\n1231\n", "maze.txt"), warns=False)[1] == ["####", "#>.X", "#23#"]


def test_a_cub_file_has_its_start_colours_and_ragged_rows():
    text = "R 640 480\nNO ./n.xpm\nF 220,100,0\nC 0,30,255\n\n  1111\n111201\n1W0D01\n11111111\n"
    header, rows, said = convert(level(text, "room.cub"))
    assert rows == ["########", "###oX###", "#<.D.###", "########"]
    assert "floor: #dc6400" in header
    assert "ceiling: #001eff" in header
    assert "'R' on line 1 is left out" in said
    assert "no PNG to read at ./n.png" in said


def ros(rows, name="map.yaml", **settings):
    level(pgm(rows), "map.pgm")
    settings = {"image": "map.pgm", "resolution": 0.05, "origin": [-1.0, -1.0, 0], "negate": 0} | settings
    return level("".join(f"{key}: {value}\r\n" for key, value in settings.items()), name)


def test_a_robots_unknown_space_is_solid():
    rows = [[205, 205, 205, 205], [0, 254, 254, 205], [0, 230, 100, 205]]
    assert walls_of(ros(rows, free_thresh=0.196)) == ["1111", "1001", "1011"]
    assert walls_of(ros(rows, free_thresh=0.25, mode="trinary")) == ["1111", "1001", "1011"]
    assert walls_of(ros(rows, free_thresh=0.05)) == ["1111", "1001", "1111"]
    assert walls_of(ros(rows, "MAP.YML", negate=1)) == ["1111", "0111", "0111"]
    assert walls_of(ros(rows, mode="raw", image="/home/robot/map.pgm")) == ["1111", "0111", "0111"]


def test_a_robots_map_past_the_limit_is_cropped_to_what_it_knows():
    rows = [[205] * 2000 for _ in range(1000)]
    for y, row in enumerate(greys(ROOM, floor=254)):
        rows[700 + y][900:906] = row
    assert walls_of(ros(rows)) == ROOM
    assert "cell 0,0 is the map's 900,700" in convert("map.yaml")[2]
    rows[0][0] = 254
    assert "905 x 704 cells, and the limit is 512 x 512" in cause(1, "check", ros(rows))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("1,1,1\n\n1,0\n1,1,1\n", "m:3: this row has 2 cells and the first, on line 1, has 3"),
        ("1,1,1\n1,,0\n", "m:2: column 2 is empty"),
        ("1,1,1\n1,0.5,0\n", "m:2: column 2 is '0.5'"),
        ("1,1,1\n1,é,0\n", "m:2: column 2 is 'é'"),
        ("1N00\n10W0\n", "m:2: a second start, in column 3: the first is on line 1"),
        ("1,1\n1,1\n", "no floor"),
        ("[[1,0],\n[0,1]", "m:2: the array has no closing bracket"),
        ("0," * 600 + "\n", "the limit is 512 x 512"),
        (
            "type octile\nheight 3\nwidth 2\nmap\n..\n..\n",
            "has 2 rows, and the header says that the height is 3",
        ),
        ("type octile\nheight 1\nwidth 2\nmap\n.?\n", "m:5: unknown terrain '?' in column 2"),
        ("type octile\nheight 99999\nwidth 99999\nmap\n", "too large"),
        ("F 1,2,300\n101\n", "m:1: write a colour as three numbers"),
        ("F 1,2,3\n\n111\n\t1N1\n", "m:4: a tab in column 1"),
        (b"P5\n9000 9000\n255\nabc", "too short for 9000 x 9000 pixels"),
        (b"P5\n90000 9\n255\nabc", "the limit is 16384 x 16384"),
        (pgm(greys(ROOM, floor=128)), "white is floor"),
        (png([[(200, 30, 30)] * 4] * 4, kind=2), "the picture is in colour"),
        (pixels(greys(ROOM))[:50], "a broken PNG"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_map_names_its_cause(content, said):
    assert said in cause(1, "check", level(content, "m"))


def test_a_wrong_ros_map_names_its_cause():
    assert "map.yaml: image lost.pgm: " in cause(1, "check", ros([[254]], image="lost.pgm"))
    assert "map.yaml:4: negate should be 0 or 1" in cause(1, "check", ros([[254]], negate=3))
    assert "no free space" in cause(1, "check", ros([[205]]))
    assert "it has no 'image'" in cause(1, "check", level("name: ci\n", "other.yaml"))
    assert "not YAML" in cause(1, "check", level("image: [\n", "other.yaml"))


def test_no_output_replaces_a_robots_picture():
    ros(greys(ROOM))
    hullcast("convert", "map.yaml", "-o", "map.pgm", status=2)
    assert Path("map.pgm").read_bytes() == pgm(greys(ROOM))


@needs_grids
def test_public_maps_keep_every_cell():
    arena = GRIDS / "movingai/arena.map"
    assert walls_of(arena) == ["".join("01"[c != "."] for c in row) for row in arena.read_text().split()[7:]]
    samples = (GRIDS / "turtlebot3/map.pgm").read_bytes()[-384 * 384 :]
    for name in ("map.yaml", "map.pgm"):
        assert "".join(walls_of(GRIDS / "turtlebot3" / name)) == "".join("01"[s != 254] for s in samples)
    for path in (arena, GRIDS / "turtlebot3/map.yaml"):
        assert json.loads(hullcast("check", path, "--json", warns=True).stdout)["solvable"]
