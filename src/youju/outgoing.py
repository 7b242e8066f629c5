"""HTTP requests from blocking code, each with one deadline for the whole of it."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from youju.errors import YoujuError

MOST_BYTES = 1024 * 1024


class NoAnswer(YoujuError):
    """The message names neither the address nor a header, since either may hold a secret."""

    def __init__(self, cause: str, *, may_have_arrived: bool) -> None:
        super().__init__(cause)
        self.may_have_arrived = may_have_arrived


def request(method: str, url: str, headers: Mapping[str, str], body: bytes, timeout: float) -> tuple[int, bytes]:
    """It has a connection of its own, follows no redirect, and is sent at most once."""
    # In a thread of its own, because the caller's may be running an event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, _request(method, url, headers, body, timeout)).result()


async def _request(method: str, url: str, headers: Mapping[str, str], body: bytes, timeout: float) -> tuple[int, bytes]:
    import aiohttp
    from yarl import URL

    connected = asyncio.Event()

    async def note_connection(*_: object) -> None:
        connected.set()

    async def once(request: Any, send: Any) -> Any:
        try:
            return await send(request)
        except aiohttp.ClientError as error:  # which aiohttp would answer by sending a PUT or a GET again
            raise NoAnswer(type(error).__name__, may_have_arrived=connected.is_set()) from None

    trace = aiohttp.TraceConfig()
    trace.on_connection_create_end.append(note_connection)
    try:
        async with (
            asyncio.timeout(timeout),
            aiohttp.ClientSession(middlewares=[once], trace_configs=[trace]) as session,
            session.request(
                method, URL(url, encoded=True), headers=headers, data=body or None, allow_redirects=False
            ) as response,
        ):
            content = bytearray()
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > MOST_BYTES:
                    raise NoAnswer(f"the answer is over {MOST_BYTES} bytes", may_have_arrived=True)
            return response.status, bytes(content)
    except (aiohttp.ClientError, TimeoutError) as error:
        raise NoAnswer(type(error).__name__, may_have_arrived=connected.is_set()) from None
