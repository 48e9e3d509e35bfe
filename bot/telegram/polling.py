"""Ask Telegram for updates, and confirm them only once they are on disk."""

from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken

from bot.telegram.api import READ_SECONDS
from bot.telegram.intake import Intake
from bot.telegram.monitor import Monitor
from bot.telegram.updates import WANTED_UPDATES

LONG_POLL_SECONDS = 25


async def poll(bot: Bot, intake: Intake, monitor: Monitor) -> None:
    await monitor.insist("receiving", bot.delete_webhook)
    offset = None
    while True:
        updates = await monitor.insist("receiving", partial(_fetch, bot, offset))
        # Two steps, so that trying to store them again does not count as a flood.
        admitted = await monitor.insist("storing", partial(intake.admit, updates))
        await monitor.insist("storing", partial(intake.store, admitted))
        offset = updates[-1]["update_id"] + 1 if updates else None


async def _fetch(bot: Bot, offset: int | None) -> list[dict[str, Any]]:
    """Confirm what is below `offset`, or with none wait for news.

    Waiting with an offset would confirm, unseen, updates whose ids have restarted lower.
    They are fetched unparsed, since one that the library cannot read would spoil its batch.
    """
    seconds = LONG_POLL_SECONDS if offset is None else 0
    wanted = {"offset": offset, "timeout": seconds, "allowed_updates": WANTED_UPDATES}
    try:
        return list(
            await bot.do_api_request("getUpdates", wanted, read_timeout=seconds + READ_SECONDS)
        )
    except EndPointNotFound:  # how the library reports a 401 to such a call
        raise InvalidToken from None
