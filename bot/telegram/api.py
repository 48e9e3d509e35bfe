"""The connection to the Bot API, and what to do when it fails."""

import asyncio
import os
import re
import ssl
import warnings
from datetime import timedelta
from typing import Any, cast
from urllib.request import getproxies

import aiohttp
import certifi
from telegram import Bot
from telegram.error import BadRequest, NetworkError, RetryAfter, TelegramError
from telegram.request import BaseRequest, RequestData

from bot.english import transport as words
from bot.errors import WorkError
from bot.settings import Settings
from data.errors import DataError

CALLS_AT_ONCE = 32
READ_SECONDS = 15
LONGEST_PAUSE_SECONDS = 15
DOWNLOAD_ATTEMPTS = 4
WRONG_TOKEN = "Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."


class AiohttpRequest(BaseRequest):
    """The library's own client, httpx, takes several times the processor time for each call."""

    def __init__(self) -> None:
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())
        connector = aiohttp.TCPConnector(limit=CALLS_AT_ONCE, ssl=trusted)
        self._session = aiohttp.ClientSession(connector=connector, trust_env=_has_proxy())

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        """The session is ready when made."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(  # type: ignore[override]
        self, url: str, method: str, request_data: RequestData | None = None, **limits: Any
    ) -> tuple[int, bytes]:
        fields = request_data.json_parameters if request_data else {}
        form = aiohttp.FormData(fields, quote_fields=False)
        files = request_data.multipart_data if request_data else {}
        for field, (name, content, kind) in files.items():
            form.add_field(field, content, filename=name, content_type=kind)
        given = limits.get("read_timeout")
        seconds = given if isinstance(given, int | float) else READ_SECONDS
        timeout = aiohttp.ClientTimeout(total=300, sock_connect=10, sock_read=seconds)
        body = form if method == "POST" else None
        try:
            async with self._session.request(method, url, data=body, timeout=timeout) as response:
                return response.status, await response.read()
        except (aiohttp.ClientError, OSError) as error:
            # Its text may hold the URL, and so the token.
            raise NetworkError(f"No answer ({type(error).__name__})") from None


def _has_proxy() -> bool:
    """Told to look for one, aiohttp spends a thread hop on it in every call."""
    return bool(getproxies().keys() & {"http", "https"})


def make_bot(settings: Settings) -> Bot:
    if not re.fullmatch(r"[\w:-]+", settings.token, re.ASCII):
        raise WorkError(WRONG_TOKEN)
    os.environ["PTB_TIMEDELTA"] = "1"  # the library's coming default, which it warns about
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
    root = settings.telegram_url.rstrip("/")
    return Bot(
        settings.token,
        base_url=f"{root}/bot",
        base_file_url=f"{root}/file/bot",
        request=AiohttpRequest(),
        get_updates_request=AiohttpRequest(),
    )


class Backoff:
    """Growing pauses between the attempts at one thing."""

    def __init__(self) -> None:
        self._seconds = 0.125

    async def pause(self, error: Exception) -> None:
        self._seconds = min(2 * self._seconds, LONGEST_PAUSE_SECONDS)
        if isinstance(error, RetryAfter):
            await asyncio.sleep(cast(timedelta, error.retry_after).total_seconds())
        else:
            await asyncio.sleep(self._seconds)


def cause(error: TelegramError) -> str:
    """The start of Telegram's description. What follows it may quote a message."""
    return re.split(r"""[:'"]|\. """, error.message.replace("n't", "n’t"))[0]


async def download(bot: Bot, file_id: str) -> bytes:
    backoff = Backoff()
    for _ in range(DOWNLOAD_ATTEMPTS):
        try:
            file = await bot.get_file(file_id)
            return bytes(await file.download_as_bytearray())
        except TelegramError as error:
            if isinstance(error, BadRequest) and "too big" in error.message:
                raise DataError(words.FILE_REFUSED) from None
            await backoff.pause(error)
    raise DataError(words.FILE_UNREACHABLE)
