"""What `host --record` leaves, from a real host with real clients."""

import json
from pathlib import Path

from program import ROOT, cause, hullcast, level, result
from test_coop import HALL, hosting, report_of


def test_a_recording_follows_players_who_join_drop_out_and_come_back():
    with hosting(level(HALL), "--code", "open-sesame", "--record", "crew.json") as host:
        with host.join("--driver", "random", "--name", "Ana") as ana:
            host.await_news("Boarding")
            report_of(host.join("--name", "Zoë <b>", "--driver", "random", "--seconds", 0.3))
            with host.join("--name", "Bo", "--driver", "idle") as bo:
                report_of(host.join("--name", "Cy", "--seconds", 0.3))
                ana.kill()
                host.await_news("Ana dropped out")
                report_of(host.join("--name", "Ana", "--seconds", 0.3))
                host.process.terminate()
                host.await_news("Recorded crew.json")
                bo.communicate(timeout=30)
        assert host.process.wait(30) == 0
    text = Path("crew.json").read_text()
    recording = json.loads(text)
    events = [each["event"] for each in recording["crew"] if each["name"] == "Ana"]
    assert [each for each in events if each != "shown"][:3] == ["joined", "left", "returned"]
    assert {each["name"] for each in recording["crew"]} >= {"Ana", "Zoë <b>", "Cy"}
    assert (recording["driver"], recording["result"]["outcome"]) == ("a crew", "unfinished")
    assert not [word for word in ("open-sesame", "127.0.0.1", str(Path.cwd())) if word in text]
    assert result("replay", "crew.json", "--verify")["verified"]


def test_later_runs_get_the_next_free_number():
    Path("crew-2.json").write_text("mine")
    with hosting(level("#####\n#>.X#\n#####\n"), "--record", "crew.json") as host:
        for name in ("crew.json", "crew-3.json"):
            assert report_of(host.join("--driver", "pilot"))["outcome"] == "won"
            host.await_news(f"Recorded {name}")
            assert json.loads(Path(name).read_text())["result"]["outcome"] == "won"
            assert result("replay", name, "--verify")["verified"]
    assert Path("crew-2.json").read_text() == "mine"


def test_a_host_refuses_at_once_a_place_that_it_cannot_record_to():
    assert "needs a file" in cause(2, "host", "maze:1", "--port", 0, "--record", "-")
    assert "nowhere" in cause(1, "host", "maze:1", "--port", 0, "--record", "nowhere/crew.json")


def test_the_sample_plays_and_verifies_and_a_cut_log_is_named():
    sample = ROOT / "tests/samples/recording-v1-coop.json"
    hullcast("replay", sample, "--verify", "--at", 1, "-o", "moment.png")
    recording = json.loads(sample.read_text())
    Path("cut.json").write_text(json.dumps(recording | {"crewLog": recording["crewLog"][:40]}))
    assert "crewLog" in cause(1, "replay", "cut.json", "--verify")
