"""What `duty=` makes a guard do before it is disturbed."""

from pathlib import Path

import pytest
from program import cause, hullcast, level, result

# The guard has its back to the player, round a corner.
HALL = """\
g: sentry facing=east{}

#########
#>#.....#
#.#..g..#
#.......#
#########
"""


def damage(duty):
    return result("run", level(HALL.format(duty)), "--driver", "idle", "--seconds", 60)["damageTaken"]


def test_a_guard_that_roams_finds_a_player_who_waits():
    assert damage("") == damage(" duty=roam") > 0


@pytest.mark.parametrize("duty", ["post", "AMBUSH"])
def test_one_at_its_post_never_does(duty):
    assert damage(f" duty={duty}") == 0


def test_convert_keeps_it():
    hullcast("convert", level(HALL.format(" duty=post")), "-o", "copy.level")
    assert "duty=post" in Path("copy.level").read_text()


def test_a_wrong_duty_is_named_with_the_nearest():
    message = cause(1, "check", level(HALL.format(" duty=psot")))
    assert "test.level:1: duty is 'psot'" in message and "did you mean 'post'" in message


def test_it_is_a_warning_on_what_is_no_guard():
    done = hullcast("check", level("m: medkit duty=post\n\n>mX\n"), warns=True)
    assert b"duty has no effect: it is for guards" in done.stderr


def test_one_on_a_beat_turns_back_at_the_wall_and_keeps_to_its_line():
    def damage_on(rows):
        text = "g: sentry facing=east duty=beat\n\n" + rows
        return result("run", level(text), "--driver", "idle", "--seconds", 60)["damageTaken"]

    assert damage_on(">...g..\n") > 0
    assert damage_on(">#.....\n.#..g..\n.#.....\n.......\n") == 0
