"""The pilot in the real game, on Freedoom and on maps that are built here."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import vizdoom
from wads import COURSE, lumps_of, pack

COMMAND = [sys.executable, "-m", "hullcast.doom"]
YARD = """
....i.....
S.....z..e
....i.....
"""


def doom(*words, status=0):
    done = subprocess.run([*COMMAND, *map(str, words)], capture_output=True, text=True, timeout=120)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def result(*words):
    return json.loads(doom(*words, "--json").stdout)


def wad(picture, **changed):
    Path("my map.wad").write_bytes(pack(lumps_of(picture) | changed))
    return "my map.wad"


def test_it_fights_in_freedoom_and_measures_the_depths():
    found = result("--seconds", 20, "--seed", 1)
    assert found["shots"] > 0 and found["damageDealt"] > 0
    assert found["eye"]["depthScale"] == pytest.approx(7.2, abs=0.2)
    assert found["eye"]["agreement"] > 0.6
    assert list(Path().iterdir()) == []


def test_it_plans_through_a_switch_a_key_a_lift_a_teleporter_and_round_a_hazard():
    done = doom("--wad", wad(COURSE), "--map", "e1m1", "--explain", "--json", "--seconds", 60)
    found = json.loads(done.stdout)
    assert (found["outcome"], found["damageTaken"]) == ("won", 0)
    steps = [done.stderr.index(words) for words in ("switch that opens", "yellow key", "lift", "the exit")]
    assert steps == sorted(steps)


def test_a_seed_repeats_and_dont_fire_yields_no_shots():
    first, again = (result("--wad", wad(YARD), "--seed", 2) for _ in range(2))
    assert first == again and first["damageDealt"] > 0
    held = result("--wad", wad(YARD), "--seed", 2, "--order", "Don’t fire!", "--seconds", 20)
    assert (held["shots"], held["damageDealt"], held["orders"][0]["status"]) == (0, 0, "taken")


def test_it_knows_nothing_of_an_enemy_behind_it():
    doom("--wad", wad("i....S....e"), "--seconds", 0.5, "--record", "run.json")
    recording = json.loads(Path("run.json").read_text())
    assert all(step["observation"]["enemiesInView"] == 0 for step in recording["steps"])
    assert len(recording["steps"]) == len(recording["pictures"]) == len(recording["panels"]) == 5
    assert recording["steps"][0]["pos"] == [704, 64]


def test_a_scenario_is_read_and_the_memory_is_kept():
    arena = Path(vizdoom.scenarios_path, "deathmatch.wad")
    assert result("--wad", arena, "--seconds", 15, "--memory", "pilot.memory")["damageDealt"] > 0
    assert "ATTACK" in Path("pilot.memory").read_text()


def test_each_fault_in_a_wad_is_named():
    assert "none.wad" in doom("--wad", "none.wad", status=1).stderr
    assert "has no map E9M9. It has E1M1" in doom("--wad", wad(YARD), "--map", "E9M9", status=1).stderr
    assert "LINEDEFS lump is cut off" in doom("--wad", wad(YARD, LINEDEFS=b"123"), status=1).stderr
    assert "that the map lacks" in doom("--wad", wad(YARD, VERTEXES=b"1234"), status=1).stderr
    Path("half.wad").write_bytes(Path(wad(YARD)).read_bytes()[:500])
    assert "cut off" in doom("--wad", "half.wad", status=1).stderr
    Path("text.wad").write_text("hello")
    assert "not a WAD" in doom("--wad", "text.wad", status=1).stderr
    assert "is no order" in doom("--wad", wad(YARD), "--order", "99: dance", status=2).stderr


def test_a_scripted_end_is_not_a_win():
    found = result("--wad", Path(vizdoom.scenarios_path, "predict_position.wad"), "--seed", 1)
    assert (found["outcome"], found["kills"]) == ("ended", 0)


@pytest.mark.parametrize("extra", [{}, {"PLAYPAL": bytes(range(256)) * 42}])
def test_maps_under_an_iwad_header_are_played_on_a_game(extra):
    Path("maps.wad").write_bytes(pack(lumps_of(YARD) | extra, b"IWAD"))
    found = result("--wad", "maps.wad", "--seconds", 10)
    assert found["damageDealt"] > 0
    assert found["hash"] == result("--wad", wad(YARD), "--seconds", 10)["hash"]


def test_a_game_may_have_any_name_and_iwad_alone_plays_it():
    Path("my game").symlink_to(Path(vizdoom.__file__).with_name("freedoom2.wad"))
    doom("--iwad", "my game", "--seconds", 0.1, "--record", "run.json")
    recording = json.loads(Path("run.json").read_text())
    assert (recording["title"], recording["level"]) == ("my game", "MAP01")


@pytest.mark.parametrize("name", ["MAPS.WAD", "maps", "-é: 'x';.wad.bak"])
def test_maps_may_have_any_name(name):
    Path(name).write_bytes(pack(lumps_of("S.e")))
    assert result(f"--wad={name}", "--seconds", 10)["outcome"] == "won"


def test_what_the_game_cannot_load_is_named():
    assert "no start for player 1" in doom("--wad", wad("..e"), status=1).stderr
    assert "not a whole game" in doom("--wad", wad(YARD), "--iwad", wad(YARD), status=1).stderr
    assert "actor definitions" in doom("--wad", wad(YARD, DECORATE=b"actor ) {"), status=1).stderr
    lumps = lumps_of(YARD)
    lumps["LINEDEFS"] = lumps.pop("LINEDEFS")
    Path("muddled.wad").write_bytes(pack(lumps))
    assert "SIDEDEFS lump must come after its LINEDEFS" in doom("--wad", "muddled.wad", status=1).stderr


def test_no_option_is_accepted_and_then_ignored():
    assert (
        "raise --seconds"
        in doom("--wad", wad("S.e"), "--seconds", 5, "--order", "9: dont fire", status=2).stderr
    )
    assert "was not given" in doom("--wad", wad("S.e"), "--order", "9: dont fire").stderr
    assert "needs --console" in doom("--port", 1, status=2).stderr
    assert "from 0 to 1" in doom("--memory", "m", "--curiosity", 2, status=2).stderr


def test_without_vizdoom_it_says_what_to_install():
    Path("vizdoom.py").write_text("raise ImportError('there is none')")
    assert "hullcast[doom]" in doom(status=1).stderr


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_the_engine_ends_with_us(ending):
    words = ["--wad", wad("S."), "--seconds", "1e5", "--explain", "--json", "--record", "run.json"]
    words += ["--memory", "pilot.memory"]

    def heed_interrupts():
        for each in (signal.SIGINT, signal.SIGHUP):
            signal.signal(each, signal.SIG_DFL)

    with subprocess.Popen([*COMMAND, *words], stderr=subprocess.PIPE, preexec_fn=heed_interrupts) as ours:
        assert b"looking" in ours.stderr.readline()
        found = subprocess.run(["pgrep", "-P", str(ours.pid)], capture_output=True, check=True)
        (engine,) = found.stdout.decode().split()
        ours.send_signal(ending)
        ours.wait(30)
    deadline = time.monotonic() + 30
    while is_alive(engine):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    recording = json.loads(Path("run.json").read_text())
    assert bool(recording["steps"]) == Path("pilot.memory").exists() == (ending != signal.SIGKILL)
    assert recording["result"]["outcome"] == "unfinished"
