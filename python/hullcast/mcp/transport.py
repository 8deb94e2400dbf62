"""Serves on standard input and output, until the client goes or a signal comes."""

import signal
from typing import Any

import anyio
from mcp.server import Server
from mcp.server.stdio import stdio_server


async def stop_at_a_signal() -> None:
    """Between two calls, so that no file is left half written."""
    with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM, signal.SIGHUP) as signals:
        async for number in signals:
            # To return would mean waiting for the thread that reads standard input.
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)


async def serve_until_closed(server: Server[Any]) -> None:
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(stop_at_a_signal)
        # Meanwhile the SDK sends anything else that is printed to standard error.
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
        tasks.cancel_scope.cancel()


def is_closed_pipe(error: BaseException) -> bool:
    if group := getattr(error, "exceptions", None):
        return all(map(is_closed_pipe, group))
    return isinstance(error, BrokenPipeError | anyio.BrokenResourceError | anyio.ClosedResourceError)


def serve(server: Server[Any]) -> None:
    try:
        anyio.run(serve_until_closed, server)
    except Exception as error:
        if not is_closed_pipe(error):
            raise
