"""Python's `json` as the library's hc_json_parser. Any thread may use it."""

import ctypes
import json
from typing import Any, NoReturn

from hullcast._native import lib

TYPES = {
    bool: lib.HC_JSON_FLAG,
    float: lib.HC_JSON_NUMBER,
    str: lib.HC_JSON_TEXT,
    list: lib.HC_JSON_ARRAY,
    dict: lib.HC_JSON_OBJECT,
}


class Node:
    """The library knows it by its id, until its root is released."""

    def __init__(self, value: Any, document: list[int]) -> None:
        self.value, self.document = value, document
        self.text = ctypes.create_string_buffer(value.encode(errors="replace") if type(value) is str else 1)


NODES: dict[int, Node] = {}


def add(value: Any, document: list[int]) -> int:
    node = Node(value, document)
    NODES[id(node)] = node
    document.append(id(node))
    return id(node)


def refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


def parse(start: int, size: int, error_address: int | None) -> int | None:
    try:
        text = ctypes.string_at(start, size).decode()
        return add(json.loads(text, parse_int=float, parse_constant=refuse), [])
    except (ValueError, RecursionError, MemoryError):  # it cannot pass through the library
        if error_address:
            error = lib.hc_error.from_address(error_address)
            error.status, error.line, error.message = lib.HC_ERROR_FORMAT, 0, b"it is not JSON"
        return None


def release(root: int) -> None:
    for each in NODES[root].document:
        del NODES[each]


def member(address: int, key: bytes) -> int | None:
    node, name = NODES[address], key.decode()
    return add(node.value[name], node.document) if name in node.value else None


def item(address: int, index: int) -> int | None:
    node = NODES[address]
    return add(node.value[index], node.document) if index < len(node.value) else None


# The text has no terminator, so it must arrive as an address.
PARSE = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p)(parse)

PARSER = lib.hc_json_parser(
    parse=ctypes.cast(PARSE, lib.hc_json_parser_parse),
    release=lib.hc_json_parser_release(release),
    type=lib.hc_json_parser_type(lambda node: TYPES.get(type(NODES[node].value), lib.HC_JSON_MISSING)),
    member=lib.hc_json_parser_member(member),
    item=lib.hc_json_parser_item(item),
    count=lib.hc_json_parser_count(lambda node: len(NODES[node].value)),
    number=lib.hc_json_parser_number(lambda node: NODES[node].value),
    text=lib.hc_json_parser_text(lambda node: ctypes.addressof(NODES[node].text)),
)
