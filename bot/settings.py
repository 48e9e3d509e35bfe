"""Settings, from the environment or a `.env` file in the working folder."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
from dotenv import dotenv_values
from platformdirs import user_data_dir

from bot.errors import CallError

Url = Annotated[str, msgspec.Meta(pattern="^https?://")]
HostAndPort = Annotated[str, msgspec.Meta(pattern=r"^\S+:\d{1,5}$")]
Ids = Annotated[str, msgspec.Meta(pattern=r"^-?\d+([\s,;]+-?\d+)*[,;]?$")]
WebhookSecret = Annotated[str, msgspec.Meta(pattern="^[A-Za-z0-9_-]{1,256}$")]


def _variable(field: str) -> str:
    return "TELEGRAM_BOT_TOKEN" if field == "token" else f"TUNEKIN_{field.upper()}"


class Settings(msgspec.Struct, frozen=True, kw_only=True, rename=_variable):
    token: str = ""
    home: str = msgspec.field(default_factory=lambda: user_data_dir("tunekin", appauthor=False))
    database_url: str = ""
    telegram_url: Url = "https://api.telegram.org"
    send_rate: Annotated[float, msgspec.Meta(gt=0)] = 30
    allowed: Ids = ""
    webhook_listen: HostAndPort = ""
    webhook_secret: WebhookSecret = ""
    monitor_listen: HostAndPort = "127.0.0.1:9464"
    offline: bool = False
    mirror_url: Url | None = None  # stands in for the hosts of `data fetch`
    starter: bool = True
    lastfm_key: str = ""
    lastfm_url: Url = "https://ws.audioscrobbler.com"
    listenbrainz_url: Url = "https://api.listenbrainz.org"
    musicbrainz_url: Url = "https://musicbrainz.org"

    def __repr__(self) -> str:
        return "Settings(...)"  # several fields are secrets

    @property
    def folder(self) -> Path:
        return Path(self.home).expanduser().absolute()


def load_settings() -> Settings:
    given = {**dotenv_values(".env", encoding="utf-8-sig"), **os.environ}
    filled = {name: value.strip() for name, value in given.items() if value and value.strip()}
    try:
        return msgspec.convert(filled, Settings, strict=False)
    except msgspec.ValidationError as error:
        cause, _, name = str(error).partition(" - at ")
        name = name.strip("`$.")
        raise CallError(f"The setting {name} is not valid ({cause}). Mend or unset it.") from None
