"""Posts one request. The library reads the response, and decides what to do about it."""

import base64
import http.client
import time
import urllib.request
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from email.utils import parsedate_to_datetime
from urllib.parse import unquote_to_bytes, urlsplit

from hullcast import __version__
from hullcast.planning import Request

MOST_BYTES = 2**20  # the library refuses a longer reply


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    wait: float  # the seconds that it asks for, or negative


def opener_for(scheme: str) -> urllib.request.OpenerDirector:
    """It follows no redirect, and returns any status. A proxy could read the key in plain HTTP."""
    opener = urllib.request.OpenerDirector()
    if scheme == "https":
        opener.add_handler(urllib.request.ProxyHandler())
        opener.add_handler(urllib.request.HTTPSHandler())
    opener.add_handler(urllib.request.HTTPHandler())
    return opener


def wait_in(headers: Message) -> float:
    with suppress(ValueError):
        return float(headers.get("retry-after-ms", "")) / 1000
    with suppress(ValueError):
        return float(headers.get("retry-after", ""))
    with suppress(ValueError):
        return max(parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time(), 0)
    return -1


def post(request: Request) -> Response:
    """Raises TimeoutError once the request's seconds have passed, or ConnectionError."""
    deadline = time.monotonic() + request.seconds
    url = urlsplit(request.url)
    login, _, host = url.netloc.rpartition("@")
    headers = {"User-Agent": f"hullcast/{__version__}"}
    if login:
        headers["Authorization"] = f"Basic {base64.b64encode(unquote_to_bytes(login)).decode()}"
    try:
        call = urllib.request.Request(
            url._replace(netloc=host).geturl(), request.body, headers | request.headers
        )
        with opener_for(url.scheme).open(call, timeout=request.seconds) as response:
            body = bytearray()
            while len(body) <= MOST_BYTES and (part := response.read1()):
                body += part
                if time.monotonic() > deadline:
                    raise TimeoutError
            if response.length and len(body) <= MOST_BYTES:
                raise http.client.HTTPException("the reply was cut off")
            return Response(response.status, bytes(body), wait_in(response.headers))
    except (OSError, ValueError, http.client.HTTPException) as error:
        if time.monotonic() >= deadline:
            raise TimeoutError from None
        cause = getattr(error, "reason", error)
        raise ConnectionError(getattr(cause, "strerror", None) or str(cause)) from None
