"""The game's files form no cycle, by includes or by calls."""

import re
from graphlib import CycleError, TopologicalSorter

import pytest
from program import ROOT

COMMENT_OR_STRING = re.compile(r'/\*.*?\*/|"(?:[^"\\\n]|\\.)*"', re.DOTALL)
FUNCTION = re.compile(r"^(?!static|typedef)\w[^;={}()]*\b(hc_\w+)\([^;{]*\{", re.MULTILINE)
CONSTANTS = re.compile(r"^const [^;{(]*=[^;]*;", re.MULTILINE)


def exports(code):
    constants = " ".join(CONSTANTS.findall(code))
    return {*FUNCTION.findall(code), *re.findall(r"\b(HC_\w+)(?:\[\w*\])? =", constants)}


def dependencies(texts):
    """For each file, those that it includes and, for a .c file, those whose symbols it names."""
    sources = {name: COMMENT_OR_STRING.sub("", text) for name, text in texts.items() if name.endswith(".c")}
    owners = {symbol: name for name, code in sources.items() for symbol in exports(code)}
    graph = {}
    for name, text in texts.items():
        named = {owners[word] for word in re.findall(r"\w+", sources.get(name, "")) if word in owners}
        graph[name] = (named - {name}) | set(re.findall(r'^#include "game/(.+)"', text, re.MULTILINE))
    return graph


@pytest.fixture(scope="module")
def texts():
    folder = ROOT / "src/game"
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("*.[ch]")}


def test_there_is_no_cycle(texts):
    TopologicalSorter(dependencies(texts)).prepare()


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("session/state.c", "void hc_extra(void) { hc_session_restart(0); }"),
        ("screens/title.c", "void hc_extra(void) { hc_screen_spec_of(0); }"),
        ("session/run.h", '#include "game/session/state.h"'),
    ],
)
def test_a_cycle_would_be_found(texts, name, line):
    with pytest.raises(CycleError):
        TopologicalSorter(dependencies({**texts, name: texts[name] + line})).prepare()
