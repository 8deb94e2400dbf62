"""A game by someone who writes in Greek, draws maps in a spreadsheet and leaves margins round pictures."""

import json
from pathlib import Path

import pytest
from made_games import HALL, game
from program import hullcast, png_rows, result
from test_textures import png
from tiled_maps import ROOM, START, save, tiles

CLEAR, WHITE, RED = (0, 0, 0, 0), (255, 255, 255, 255), (255, 0, 0, 255)
GUARD = "kind φύλακας: like=hound\nΦ: φύλακας\n"


def heist(lines="", text=HALL, level="a.level", **pictures):
    files = {f"{name}.png": png(rows, kind=6) for name, rows in pictures.items()}
    return game({"game.txt": f"name: Ληστεία\nlevels: {level}\n{lines}\n", level: text} | files, "heist")


def picture(folder, *options):
    hullcast("shot", folder, "-o", "view.png", *options)
    return png_rows(Path("view.png").read_bytes())


def errors(folder):
    return [
        error["message"]
        for error in json.loads(hullcast("check", folder, "--json", status=1).stdout)["errors"]
    ]


@pytest.mark.parametrize("mark", ";,")
def test_a_line_keeps_its_last_mark_unless_that_is_an_empty_cell(mark):
    def ending(line):
        return picture(heist(line), "--view", "ending")

    plain = ending("ending: Άξιζε")
    assert ending(f"ending: Άξιζε{mark}") == ending(f'"ending: Άξιζε{mark}"') != plain
    sheet = f"name: Ληστεία{mark}\nlevels: a.level{mark}\nending: Άξιζε{mark}\n"
    assert picture(game({"game.txt": sheet}, "heist"), "--view", "ending") == plain


def test_a_trigger_asks_a_question():
    def said(actions):
        return picture(heist(text=f"on start: {actions}\n{HALL}"), "--seconds", 0.5)

    assert said("say Ποιος;") == said("say Ποιος;; set a") == said('say "Ποιος;"') != said("say Ποιος")
    assert said("say Ποιος; set a") == said("say Ποιος")
    assert said("say Who;") == said("say Who")


@pytest.mark.parametrize(
    ("event", "word", "shown"),
    [
        ("kill φύλακας", "Defeat the {1}: Στόχος: {1}", "Στόχος: φύλακας"),
        ("enter 2,0", "Find the way out: Φύγε", "Φύγε"),
    ],
)
def test_the_goal_of_a_winning_trigger_can_be_reworded(event, word, shown):
    def corner(lines):
        rows = picture(heist(f"{GUARD}on {event}: win\n{lines}", ">.....Φ\n"), "--seconds", 0.1)
        return [row[:150] for row in rows[:16]]

    assert corner(f"word {word}") == corner(f"on start: objective {shown}") != corner("")


def test_a_spreadsheet_map_has_the_games_characters():
    folder = heist(f"{GUARD}S: φύλακας\nG: door", "1;1;1;1;1;1;1\n1;>;G;Φ;0;S;1\n1;1;1;1;1;1;1\n", "a.csv")
    assert result("run", folder, "--driver", "pilot")["levels"][0]["kills"] > 0
    (row,) = result("check", folder)["levels"]
    assert (row["doors"], row["enemies"]) == (1, 2)


def test_a_tiled_level_gets_advice_that_works_in_a_game():
    def vault(walls, lines=""):
        text = Path(save(tiles(["111111"] * 4, "Κάτω"), tiles(ROOM, walls), START)).read_text()
        return heist(lines, text, "a.tmj")

    (message,) = errors(vault("Πάνω"))
    assert "name a layer Walls" in message
    assert len(errors(vault("Τοίχοι", "kind a: like=hond"))) == 1
    hullcast("check", vault("Τοίχοι", "kind a: like=hound\nkind b: like=a\nat 4,2: b"), warns=True)


@pytest.mark.parametrize(
    ("field", "count"), [("walk", "walk"), ("attack", "attack"), ("bolt-sprite", "bolt")]
)
def test_the_advice_for_a_strip_mends_it(field, count):
    lines = f"at 2,1: a\nkind a: like=sentry sprite=one.png {field}=strip.png"
    pictures = {"one": [[RED] * 2] * 3, "strip": [[RED] * 8] * 3}
    (message,) = errors(heist(lines, **pictures))
    assert message.endswith(f" {count}-frames=4")
    hullcast("check", heist(f"{lines} {count}-frames=4", **pictures))


def test_a_photo_that_was_renamed_is_called_a_jpeg():
    folder = game({"a.png": b"\xff\xd8\xff\xe0" + bytes(60)}, heist("texture a: a.png\nwall: a"))
    assert "JPEG" in errors(folder)[0]


def test_a_weapon_drawn_with_a_margin_does_not_float():
    rows = picture(heist("kind a: weapon hand=a.png\ngear: a", a=[[RED] * 4] * 2 + [[CLEAR] * 4] * 2))
    red, green, _ = rows[-1][160][:3]
    assert red > 100 > 20 > green


def test_a_picture_left_on_white_is_warned_of():
    def warnings(backdrop):
        folder = heist("levels: b.level\nkind a: decor sprite=a.png", a=[[backdrop, RED, backdrop]] * 3)
        game({"b.level": f"at 2,1: a\n{HALL}"}, folder)
        return json.loads(hullcast("check", folder, "--json", warns=None).stdout)["warnings"]

    (warning,) = warnings(WHITE)
    assert "'a.png' will show as a rectangle" in warning["message"]
    assert warnings(CLEAR) == []


def test_a_game_saved_in_a_windows_code_page_has_one_error():
    text = f"name: Ληστεία\nlevels: a.level\n{GUARD}word guard: φύλακας\nat 2,1: Φ\n"
    (message,) = errors(game({"game.txt": text.encode("cp1253")}, heist()))
    assert "UTF-8" in message


def test_a_level_that_is_not_listed_yet_is_told_so():
    game({"new.level": "#>.Φ#\n"}, heist(GUARD))
    assert b"added to 'levels'" in hullcast("check", "heist/new.level", status=1).stderr


def test_a_map_may_be_saved_as_excels_unicode_text():
    text = "1\t1\t1\t1\t1\r\n1\t>\t0\tΦ\t1\r\n1\t1\t1\t1\t1\r\n".encode("utf-16")
    assert result("check", heist(GUARD, text, "a.txt"))["levels"][0]["enemies"] == 1
