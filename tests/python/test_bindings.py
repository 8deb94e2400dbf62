"""The generated view of the headers agrees with the C compiler's."""

import ctypes
import re
import runpy
import subprocess

import pytest
from gymnasium.error import ResetNeeded
from playing import CHECKOUT

from hullcast._native import checked, lib

generate = runpy.run_path(str(CHECKOUT / "python/native/generate.py"))["generate"]


def claims_of(names):
    """C expressions that hold if each constant, size and offset is right."""
    for name, value in names.items():
        if name.startswith("HC_"):
            yield f"{name} == {value}"
        elif name.startswith("hc_") and hasattr(value, "_fields_"):
            yield f"sizeof({name}) == {ctypes.sizeof(value)}"
            for field, kind in value._fields_:
                yield f"offsetof({name}, {field}) == {getattr(value, field).offset}"
                yield f"sizeof((({name} *)0)->{field}) == {ctypes.sizeof(kind)}"


def compile_claims(source, claims):
    source += "".join(f'\n_Static_assert({claim}, "{claim}");' for claim in claims)
    folders = [f"-I{CHECKOUT / folder}" for folder in ("include", "src", "python/native")]
    subprocess.run(["cc", "-fsyntax-only", *folders, "-xc", "-"], input=source, text=True, check=True)


def test_every_constant_size_and_offset_is_the_compilers():
    claims = list(claims_of(vars(lib)))
    assert "HC_TICK_RATE == 60" in claims and "offsetof(hc_doom_state, body) == 0" in claims
    compile_claims('#include "glue.h"', claims)


def test_new_declarations_need_no_edit_in_python(monkeypatch):
    source = (
        "enum { HC_SIDE = 3u << 1, HC_HALF = HC_SIDE / 4, HC_NEXT };"
        "typedef uint16_t hc_id;"
        "static inline bool hc_is_none(hc_id id) { if (id) { return false; } return true; }"
        "typedef union hc_either { double real; hc_id ids[2]; } hc_either;"
        "typedef struct hc_new { bool from, *to; hc_either cells[HC_SIDE][HC_NEXT + 1]; hc_id id;"
        " const char *const *words; int (*call)(void *context, hc_id id); char last; } hc_new;"
    )
    monkeypatch.setattr(ctypes, "CDLL", lambda path: None)
    names = {"__file__": "_lib.py"}
    exec(generate(source), names)
    assert [field for field, _ in names["hc_new"]._fields_] == "from to cells id words call last".split()  # noqa: SIM905
    compile_claims('#include "hullcast/base.h"\n' + source, claims_of(names))


@pytest.mark.parametrize("field", ["unsigned bits : 3", "long long wide", "hc_unknown value"])
def test_what_it_cannot_read_stops_the_build(field):
    with pytest.raises(SystemExit, match="hc_odd"):
        generate(f"typedef struct hc_odd {{ {field}; }} hc_odd;")


def test_a_field_that_c_lacks_cannot_be_set():
    with pytest.raises(AttributeError):
        lib.hc_env_desc().no_such_field = 1


def test_an_errors_status_chooses_its_exception():
    desc = lib.hc_env_desc()
    lib.hc_env_defaults(lib.HC_ENV_MAZE, ctypes.byref(desc))
    env = checked(lib.hc_env_create, ctypes.byref(desc))
    with pytest.raises(ResetNeeded):
        checked(lib.hc_env_observe, env, ctypes.byref(lib.hc_observations()))
    lib.hc_env_destroy(env)
    with pytest.raises(ValueError, match="reset it first"):
        checked(lib.hc_level_builtin, b"reset it first")


def test_the_pages_statuses_are_the_headers():
    table = re.search(r"const Status = {(.*?)}", (CHECKOUT / "apps/web/site/engine.js").read_text())[1]
    statuses = {name: int(value) for name, value in re.findall(r"(\w+): (\d+)", table)}
    assert statuses and statuses == {name: getattr(lib, f"HC_ERROR_{name}") for name in statuses}
