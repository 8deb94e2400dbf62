"""Pay in a headless run."""

from program import result

QUICK = ("--driver", "pilot", "--no-eye", "--difficulty", "1")


def test_a_ship_pays_as_its_contract_and_only_for_a_win():
    won = result("run", "ship:7:1", *QUICK)
    assert won["outcome"] == "won" and won["pay"] >= 150
    assert won["alarms"] == won["fooled"] == 0
    assert result("run", "ship:7:1", *QUICK, "--seconds", "2")["pay"] == 0
    other = result("run", "maze:7", *QUICK)
    assert (other["outcome"], other["pay"], other["timesSeen"]) == ("won", 0, 0)
