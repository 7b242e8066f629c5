"""What holds for every request and response, as plain ASGI."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from youju.errors import TurnError
from youju.turn.message import MOST_CHARACTERS

MOST_BODY_BYTES = 256 * 1024
_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_NOT_CACHED = (b"cache-control", b"no-store")


class Limits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0

        async def receive_little() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MOST_BODY_BYTES:
                detail = (
                    f"The request is over {MOST_BODY_BYTES} bytes; a message has at most {MOST_CHARACTERS} characters."
                )
                raise TurnError("request_too_large", detail)
            return message

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", [])
                message["headers"] = [*own, *_HEADERS, *([] if _NOT_CACHED[0] in dict(own) else [_NOT_CACHED])]
            await send(message)

        await self._app(scope, receive_little, send_safely)
