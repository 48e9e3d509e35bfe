"""Take the updates that Telegram posts, and answer 200 only once they are on disk."""

import hmac
from functools import partial

import msgspec
from aiohttp import web
from telegram import Bot
from telegram.error import BadRequest
from yarl import URL

from bot.errors import WorkError
from bot.settings import Settings
from bot.telegram.intake import Intake
from bot.telegram.monitor import Monitor
from bot.telegram.updates import WANTED_UPDATES
from storage.errors import StorageError

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
BODY_LIMIT = 1024 * 1024
DEFAULT_LISTEN = "127.0.0.1:8080"


class Webhook:
    def __init__(self, url: str, settings: Settings, intake: Intake, monitor: Monitor) -> None:
        self.url = url
        self.listen = settings.webhook_listen or _listen_for(URL(url))
        # Replicas agree on it without talking, and it does not give the token away.
        derived = hmac.digest(settings.token.encode(), b"tunekin webhook", "sha256").hex()
        self._secret = settings.webhook_secret or derived
        self._intake = intake
        self._monitor = monitor

    def endpoints(self) -> web.Application:
        app = web.Application(client_max_size=BODY_LIMIT)
        app.router.add_post("/{path:.*}", self._receive)  # a proxy may have rewritten the path
        return app

    async def register(self, bot: Bot) -> None:
        await self._monitor.insist("receiving", partial(self._register, bot))

    async def _register(self, bot: Bot) -> None:
        try:
            await bot.set_webhook(
                self.url, allowed_updates=WANTED_UPDATES, secret_token=self._secret
            )
        except BadRequest as error:
            raise WorkError(f"Telegram refuses the --webhook address: {error.message}") from None

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            raise web.HTTPForbidden
        try:
            update = msgspec.json.decode(await request.read(), type=dict)
        except (msgspec.DecodeError, RecursionError, UnicodeError, ConnectionError):
            raise web.HTTPBadRequest from None
        try:
            await self._intake.store(await self._intake.admit([update]))
        except StorageError as error:
            self._monitor.trouble("storing", error)
            raise web.HTTPServiceUnavailable from None
        self._monitor.fine("storing")
        return web.Response()


def _listen_for(url: URL) -> str:
    """A plain address on this machine, as a local Bot API server takes, has no proxy before it."""
    direct = url.scheme == "http" and url.host in ("127.0.0.1", "localhost", "::1")
    return f"{url.host}:{url.port}" if direct else DEFAULT_LISTEN
