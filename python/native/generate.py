"""Writes hullcast/_lib.py: the constants, structs and functions of glue.h and all it includes, for ctypes.

usage: generate.py OUTPUT [COMPILER...]

The C compiler expands the macros, and this reads the declarations that are left. It knows the plain C that
our headers use, and stops with an error at anything else. Every name is the same as in C. A `const char *` is
bytes, and any other pointer is an address. An enum is an int, and a named one is also an IntEnum.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from keyword import iskeyword
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

PREAMBLE = '''\
"""Generated from the C headers by python/native/generate.py. Do not edit."""

import ctypes
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import Any

_library = ctypes.CDLL(str(Path(__file__).with_name("libhullcast.so")))


def _function(name: str, result: Any, *parameters: Any) -> Any:
    function = _library[name]
    function.restype, function.argtypes = result, parameters
    return function
'''


@dataclass(frozen=True)
class Type:
    ctype: str  # an expression
    hint: str
    is_function: bool = False  # then `ctype` is a pointer to it


ADDRESS = Type("ctypes.c_void_p", "Any")
STRING = Type("ctypes.c_char_p", "Any")
INT = Type("ctypes.c_int", "int")
SCALARS = {
    "void": Type("None", "None"),
    "bool": Type("ctypes.c_bool", "bool"),
    "char": Type("ctypes.c_char", "bytes"),
    "int": INT,
    "unsigned": Type("ctypes.c_uint", "int"),
    "long": Type("ctypes.c_long", "int"),
    "size_t": Type("ctypes.c_size_t", "int"),
    "float": Type("ctypes.c_float", "float"),
    "double": Type("ctypes.c_double", "float"),
    **{
        f"{name}_t": Type(f"ctypes.c_{name}", "int")
        for name in (f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
    },
}

OUR_HEADERS = re.compile(
    r"/((include/hullcast|src/files|python/native)/\w+|src/env/device/feed|src/base/json/json_host)\.h$"
)
SPECIFIER = re.compile(r"(?P<const>const )?(?:struct |union |enum )?(?P<type>\w+)\b ?(?P<rest>.*)")
DECLARATOR = re.compile(r"(?P<stars>(?:\* ?(?:const\b ?)?)*)(?P<name>\w*) ?(?P<sizes>(?:\[[^]]*\])*)")
FUNCTION = re.compile(r"(?P<stars>[* ]*)(?:\(\* ?(?P<pointer>\w+)\)|(?P<name>\w+)) ?\((?P<parameters>.*)\)")
DEFINITION = re.compile(r"(?:typedef )?(?P<keyword>struct|union|enum) ?\w* ?\{(?P<body>.*)\} ?(?P<name>\w*)")


def preprocess(compiler: list[str]) -> str:
    """Our own headers' text, on one line, without that of the system's."""
    command = [
        *compiler,
        "-E",
        "-std=c11",
        f"-I{ROOT / 'include'}",
        f"-I{ROOT / 'src'}",
        str(HERE / "glue.h"),
    ]
    kept, is_ours = [], False
    for line in subprocess.check_output(command, encoding="utf-8", errors="replace").splitlines():
        if marker := re.match(r'# \d+ "(.*)"', line):
            is_ours = bool(OUR_HEADERS.search(marker[1]))
        elif is_ours and not line.startswith("#"):
            kept.append(line)
    text = re.sub(r'\bextern\b|__attribute__\(\(visibility\("default"\)\)\)', "", " ".join(kept))
    return " ".join(text.replace("_Bool", "bool").split())


def split(text: str, separator: str) -> Iterator[str]:
    """At each separator that is outside all brackets. Inline functions, which end in none, are left out."""
    depth, start = 0, 0
    for index, character in enumerate(text + separator):
        depth += (character in "({[") - (character in ")}]")
        if character == separator and depth == 0:
            if part := text[start:index].strip():
                yield part
            start = index + 1
        elif character == "}" and depth == 0 and text[start:index].lstrip().startswith("static inline"):
            start = index + 1


def parse(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    if not (match := pattern.fullmatch(text)):
        raise ValueError(f"cannot read `{text}`")
    return match


class Module:
    """The Python source so far, and the types and constants that it has defined."""

    def __init__(self) -> None:
        self.lines = [PREAMBLE]
        self.types = dict(SCALARS)
        self.constants: dict[str, int] = {}

    def evaluate(self, expression: str) -> int:
        """C's integer expressions are Python's too, but for suffixes and division."""
        source = re.sub(r"\b(0x[0-9a-fA-F]+|\d+)[uUlL]+\b", r"\1", expression).replace("/", "//")
        return int(eval(source, {"__builtins__": {}}, self.constants))

    def type_of(self, specifier: re.Match[str], stars: str) -> Type:
        name, depth = specifier["type"], stars.count("*")
        if depth == 0:
            return self.types[name]
        if name in self.types and self.types[name].is_function:
            return self.types[name]
        return STRING if depth == 1 and name == "char" and specifier["const"] else ADDRESS

    def parameter(self, text: str) -> Type:
        specifier = parse(SPECIFIER, text)
        if FUNCTION.fullmatch(specifier["rest"]):
            return ADDRESS
        declarator = parse(DECLARATOR, specifier["rest"])
        return ADDRESS if declarator["sizes"] else self.type_of(specifier, declarator["stars"])

    def signature(self, specifier: re.Match[str], function: re.Match[str]) -> list[Type]:
        """The result, and then the parameters."""
        parameters = [each for each in split(function["parameters"], ",") if each != "void"]
        return [self.type_of(specifier, function["stars"]), *map(self.parameter, parameters)]

    def add_callback(self, name: str, signature: list[Type]) -> Type:
        self.lines.append(f"{name}: Any = ctypes.CFUNCTYPE({', '.join(each.ctype for each in signature)})")
        return Type(name, "Any", is_function=True)

    def fields(self, owner: str, declaration: str) -> Iterator[tuple[str, Type]]:
        """The type of a field that points to a function is named OWNER_FIELD."""
        specifier = parse(SPECIFIER, declaration)
        for text in split(specifier["rest"], ","):
            if function := FUNCTION.fullmatch(text):
                name = function["pointer"]
                yield name, self.add_callback(f"{owner}_{name}", self.signature(specifier, function))
                continue
            declarator = parse(DECLARATOR, text)
            field = self.type_of(specifier, declarator["stars"])
            for size in reversed(re.findall(r"\[(.*?)\]", declarator["sizes"])):
                hint = "bytes" if field == SCALARS["char"] else "Any"
                field = Type(f"{field.ctype} * {self.evaluate(size)}", hint)
            yield declarator["name"], field

    def add_struct(self, name: str, keyword: str, body: str) -> None:
        fields = [field for declaration in split(body, ";") for field in self.fields(name, declaration)]
        self.lines += [
            f"\nclass {name}(ctypes.{'Union' if keyword == 'union' else 'Structure'}):",
            # Without this, to set a field that C does not have would do nothing, in silence.
            "    __slots__ = ()",
            f"    _fields_ = [{', '.join(f'({field!r}, {kind.ctype})' for field, kind in fields)}]",
            *(f"    {field}: {kind.hint}" for field, kind in fields if not iskeyword(field)),
            "",
        ]
        self.types[name] = Type(name, name)

    def add_enum(self, name: str, body: str) -> None:
        members, value = [], -1
        for entry in split(body, ","):
            member, _, expression = (part.strip() for part in entry.partition("="))
            self.constants[member] = value = self.evaluate(expression) if expression else value + 1
            members.append(f"{member} = {value}")
        self.lines += members
        if name:
            self.lines += [f"\nclass {name}(IntEnum):", *(f"    {member}" for member in members), ""]
            self.types[name] = INT

    def add_function(self, name: str, signature: list[Type]) -> None:
        hint = f"Callable[[{', '.join(each.hint for each in signature[1:])}], {signature[0].hint}]"
        self.lines.append(
            f"{name}: {hint} = _function({name!r}, {', '.join(each.ctype for each in signature)})"
        )

    def add(self, declaration: str) -> None:
        if re.fullmatch(r"typedef struct \w+ \w+|struct \w+|_Static_assert.*", declaration):
            return  # an opaque type is only ever an address
        if definition := DEFINITION.fullmatch(declaration):
            if definition["keyword"] == "enum":
                return self.add_enum(definition["name"], definition["body"])
            return self.add_struct(definition["name"], definition["keyword"], definition["body"])
        specifier = parse(SPECIFIER, declaration.removeprefix("typedef "))
        function = FUNCTION.fullmatch(specifier["rest"])
        if not declaration.startswith("typedef "):
            function = parse(FUNCTION, specifier["rest"])
            self.add_function(function["name"], self.signature(specifier, function))
        elif function:
            name = function["name"] or function["pointer"]
            self.types[name] = self.add_callback(name, self.signature(specifier, function))
        else:
            self.types.update(self.fields("", specifier[0]))


def generate(declarations: str) -> str:
    module = Module()
    for declaration in split(declarations, ";"):
        try:
            module.add(declaration)
        except (ValueError, KeyError, NameError, SyntaxError) as error:
            sys.exit(f"{Path(__file__).name}: {error!r} in: {declaration}")
    return "\n".join(module.lines) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(generate(preprocess(sys.argv[2:] or ["cc"])), encoding="utf-8")
