"""The MCP server, through the official client."""

import base64
import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace

from anyio import create_task_group
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.types import Implementation
from PIL import Image
from playing import CHECKOUT

from hullcast.mcp.game import Game
from hullcast.mcp.levels import Levels
from hullcast.mcp.recordings import RecordingFile
from hullcast.mcp.tools import make_server
from hullcast.planning import Episode

PROGRAM = Path(os.environ.get("HULLCAST_BIN", CHECKOUT / "build/hullcast"))
COMMAND = [sys.executable, "-m", "hullcast.mcp"]
BENDS = ["#######", "#>..#.#", "#.#D#.#", "#.#...#", "###.#.#", "###.#X#", "#######"]
GUARDED = ["###########", "#>...#....#", "#.##.D..G.#", "#....#...X#", "###########"]


class Assistant:
    def __init__(self, portal, client):
        self.portal, self.client, self.heard = portal, client, []

    def call(self, tool, fails=False, **arguments):
        result = self.portal.call(partial(self.client.call_tool, tool, arguments))
        self.heard.append(result.model_dump_json())
        self.content = result.content
        assert bool(result.is_error) == fails, result.content[0].text
        return result.content[0].text

    def explore(self, text):
        """Keeps its left hand on the wall, knowing only what it is told."""
        turn = -90
        while "The run is over" not in text:
            text = self.call("act", action="turn", amount=turn, reason="Looking for a way on.")
            rays = re.findall(r"([\d.]+) ([a-z]+)", text.partition(" | ")[0])
            is_open = len(rays) == 12 and (float(rays[5][0]) > 1 or rays[5][1] in ("door", "exit"))
            turn = -90 if is_open else 90
            if is_open:
                text = self.call("act", action="advance", amount=1)
        return text


@contextmanager
def connected(server, **options):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server, **options)) as client,
    ):
        yield Assistant(portal, client)


def local(*files, pilot=True, **options):
    return connected(make_server(Game(Levels(files), Path("runs"), **options), pilot=pilot))


def level_file(name, rows, header=""):
    path = Path(name).absolute()
    path.parent.mkdir(exist_ok=True)
    path.write_text(header + "\n".join(rows) + "\n")
    return path


def verified(path):
    subprocess.run([PROGRAM, "replay", path, "--verify"], check=True, capture_output=True)
    return json.loads(path.read_text())


def test_the_official_client_wins_a_level_from_what_it_is_told(tmp_path):
    level = level_file("Bends.level", BENDS, "brief: Mind the door.\n\n")
    environment = os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    server = StdioServerParameters(
        command=COMMAND[0], args=[*COMMAND[1:], str(level), "--port", "0"], env=environment, cwd="/"
    )
    with connected(server, client_info=Implementation(name="tester", version="1")) as assistant:
        tools = assistant.portal.call(assistant.client.list_tools).tools
        assert [tool.name for tool in tools] == ["start_level", "look", "act", "command_pilot"]
        assert "own: bends;" in tools[0].input_schema["properties"]["level"]["description"]
        text = assistant.call("start_level", level="Bends")
        assert "brief: Mind the door." in text and "-41, -34" in text and "JSON" not in text
        assert assistant.explore(text).startswith("You won")
        assert "start_level" in assistant.call("act", fails=True, action="wait", amount=1)
    (path,) = tmp_path.rglob("hullcast/recordings/*")
    recording = verified(path)
    assert (recording["driver"], recording["level"]) == ("stdio", "Bends.level")
    assert (recording["result"]["outcome"], recording["result"]["model"]) == ("won", "tester (MCP)")
    assert not re.search(rf"127\.0\.0\.1|{tmp_path.name}", "".join(assistant.heard) + str(tools))


def test_a_level_moved_to_other_coordinates_gives_the_same_exchange():
    def exchange(left, top):
        rows = ["#" * (left + len(GUARDED[0]))] * top + ["#" * left + row for row in GUARDED]
        with local(level_file(f"at-{left}/hold.level", rows, "G: sentry\n\n"), vision=True) as assistant:
            assistant.call("start_level", level="hold", seed=3)
            for action, amount in [("turn", 13), ("advance", 2.3), ("strafe", 0.4), ("fire", 1)]:
                assistant.call("act", action=action, amount=amount, until="opening")
            assistant.call("command_pilot", orders="just heal, don't fire", seconds=1.5)
            assistant.call("look")
            assert assistant.call("command_pilot", seconds=60).count("You won") == 1
        return assistant.heard

    assert exchange(0, 0) == exchange(41, 17)
    first, second = (json.loads(path.read_text()) for path in Path("runs").iterdir())
    assert first["result"]["hash"] == second["result"]["hash"]


def test_the_pilot_tells_nothing_that_it_knows():
    with local() as assistant:
        assistant.call("start_level", level="ship:7")
        assistant.call("act", action="turn", amount=20, note="The hatch is behind me.")
        assert "hold position" in assistant.call("command_pilot", fails=True, orders="where am I?")
        answers = [
            assistant.call("command_pilot", orders=orders, seconds=2, style=style).splitlines()
            for orders, style in [("", "loud"), ("just resupply", "loud"), ("don't fire", "quiet")]
        ]
        assistant.call("act", action="turn", amount=20)
        capabilities = assistant.client.server_capabilities
    assert not capabilities.resources and not capabilities.prompts
    for report, line, used in answers:
        assert re.fullmatch(
            r"The pilot drove for 2.0 seconds.( \"[a-z' ]+\": (taken|refused, as.*then)\.)?", report
        )
        fields = [field.partition(": ")[0] for field in line.split(" | ")]
        assert fields == ["rays", "health", "ammo", "last", "goal", "note"]
        assert re.fullmatch(r"turns used: \d \| seconds used: [\d.]+ of 1200", used)
    (path,) = Path("runs").iterdir()
    recording = verified(path)
    assert (recording["driver"], recording["style"]) == ("stdio and pilot", "loud and quiet")
    reasons = {step["plan"]["reason"] for step in recording["steps"] if "goal" in step["plan"]}
    assert reasons and not any(reason in "".join(assistant.heard) for reason in reasons)


def test_no_argument_names_a_file_and_a_broken_level_is_not_quoted(capsys):
    own, other = level_file("own.level", BENDS), level_file("other.level", BENDS)
    with local(own) as assistant:
        for name in [
            str(other),
            "other.level",
            "./own.level",
            "\n".join(BENDS),
            "maze:1\n#>X#",
            "wolf3d:.:1",
        ]:
            assert assistant.call("start_level", fails=True, level=name).startswith("There is no such level")
        level_file("own.level", BENDS, "at 3,3: marmalade\n\n")
        text = assistant.call("start_level", fails=True, level="own")
    assert "Ask the user" in text and not re.search(r"marmalade|\d|/", text)
    assert "marmalade" in capsys.readouterr().err and not Path("runs").exists()


def test_a_mistake_is_told_with_what_to_do():
    with local(pilot=False) as assistant:
        assert "start_level first" in assistant.call("act", fails=True, action="wait", amount=1)
        assert "start_level, look, act." in assistant.call("command_pilot", fails=True)
        assert "only level, seed" in assistant.call("start_level", fails=True, level="deck", sede=1)
        assert "equal to 4" in assistant.call("start_level", fails=True, level="deck", difficulty=5)
        assert "own seed" in assistant.call("start_level", fails=True, level="task:maze:0", seed=1)
        assistant.call("start_level", level=" MAZE:1 ", seed=None)
        assistant.call("start_level", fails=True, level="ship:1:zzz")
        assert "'advance', 'turn'" in assistant.call("act", fails=True, action="jump", amount=1)
        assert "from 0 to 1000" in assistant.call("act", fails=True, action="fire", amount=-1)
        assert "turns used: 2 | seconds used: 0.0" in assistant.call("look")
        assert len(assistant.content) == 1


def test_a_task_has_the_benchmarks_limits_and_score_and_no_pilot():
    with local() as assistant:
        text = assistant.call("start_level", level="task:corridor:2")
        turns = int(re.search(r"turns used: 0 of (\d+)", text)[1])
        assert "Use act" in assistant.call("command_pilot", fails=True)
        for _ in range(turns):
            assert "score" not in text
            text = assistant.call("act", action="wait", amount=0.1)
    assert text.startswith("You ran out of turns") and "The score is 0.00" in text


def test_vision_adds_the_frame():
    with local(vision=True) as assistant:
        assistant.call("start_level", level="deck")
        first = assistant.content[1].data
        assistant.call("act", action="turn", amount=90)
    picture = Image.open(io.BytesIO(base64.b64decode(assistant.content[1].data)))
    assert picture.size == (320, 200) and len(picture.getcolors(1 << 16)) > 50
    assert assistant.content[1].data != first


def test_calls_that_come_together_each_take_one_turn():
    answers = []

    async def act(client, degrees):
        result = await client.call_tool("act", {"action": "turn", "amount": degrees})
        answers.append((degrees, result.content[0].text))

    async def act_together(client):
        async with create_task_group() as tasks:
            for degrees in range(1, 21):
                tasks.start_soon(act, client, degrees)

    with local() as assistant:
        assistant.call("start_level", level="maze:1")
        assistant.portal.call(act_together, assistant.client)
    assert all(f"last: turned {degrees} " in text for degrees, text in answers)
    assert sorted(int(re.search(r"turns used: (\d+)", text)[1]) for _, text in answers) == list(range(1, 21))
    assert len(verified(next(Path("runs").iterdir()))["steps"]) == 20


def test_a_recording_replaces_no_other_and_is_saved_once_it_can_be(monkeypatch):
    monkeypatch.setattr("hullcast.mcp.recordings.time", SimpleNamespace(strftime=lambda _: "now"))
    contents = [Episode(f"maze:{seed}").recording() for seed in range(3)]
    for content in contents:
        assert RecordingFile(Path("same"), "../maze").save(content)
    assert sorted(path.read_bytes() for path in Path("same").iterdir()) == sorted(contents)
    Path("runs").write_text("mine")
    with local() as assistant:
        assistant.call("start_level", level="maze:1")
        assert "could not be saved" in assistant.call("act", action="turn", amount=90)
        Path("runs").rename("moved")
        assert "saved" not in assistant.call("act", action="turn", amount=90)
    assert Path("moved").read_text() == "mine" and len(verified(next(Path("runs").iterdir()))["steps"]) == 2


def ask(server, method, **params):
    server.stdin.write(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}) + "\n")
    server.stdin.flush()
    return json.loads(server.stdout.readline())["result"]


def test_a_run_can_be_watched_and_is_on_disk_before_each_answer():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "--recordings", "runs", "--port", "0"], text=True, **pipes) as server:
        client = {"name": "raw", "version": "1"}
        ask(server, "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        server.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n')
        ask(server, "tools/call", name="start_level", arguments={"level": "maze:1"})
        for turn in range(3):
            ask(server, "tools/call", name="act", arguments={"action": "turn", "amount": 90})
            assert len(json.loads(next(Path("runs").iterdir()).read_text())["steps"]) == turn + 1
        address = next(line for line in server.stderr if "atch" in line)
        with closing(HTTPConnection(re.search(r"127\.0\.0\.1:\d+", address)[0], timeout=30)) as console:
            console.request("GET", "/.live/runs")
            assert len(json.load(console.getresponse())) == 1
        server.terminate()
        assert server.wait(30) == -signal.SIGTERM
        assert server.stdout.read() == "" and "Traceback" not in server.stderr.read()
    (path,) = Path("runs").iterdir()
    recording = verified(path)
    assert (recording["result"]["outcome"], len(recording["steps"])) == ("unfinished", 3)
