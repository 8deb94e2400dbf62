"""Grid maps from other programs, as an environment's level."""

import pickle

import pytest
from PIL import Image

from hullcast.levels import Level

ROWS = ["11111", "10001", "11101", "11111"]


def grid_of(level):
    return level.text.decode().split("\n\n")[-1].split()


def test_a_csv_and_a_picture_give_the_same_level(tmp_path):
    (tmp_path / "map.csv").write_text("\r\n".join(";".join(row) for row in ROWS))
    Image.frombytes("L", (5, 4), bytes(255 * (c == "0") for c in "".join(ROWS))).save(tmp_path / "map.png")
    for source in (tmp_path / "map.csv", tmp_path / "map.png", "\n".join(ROWS)):
        assert grid_of(pickle.loads(pickle.dumps(Level(source)))) == ["#####", "#>..#", "###X#", "#####"]


def test_a_wrong_map_names_its_line(tmp_path):
    (tmp_path / "map.csv").write_text("1,1,1\n1,0\n")
    with pytest.raises(ValueError, match=r"map\.csv:2: this row has 2 cells"):
        Level(tmp_path / "map.csv")
    with pytest.raises(ValueError, match="hullcast convert"):
        Level(tmp_path / "map.yaml")
