"""What `tunekin doctor` says about the token and the bot's settings at Telegram."""

import asyncio

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.errors import WorkError
from bot.settings import Settings
from bot.telegram.api import WRONG_TOKEN, cause, make_bot

PATIENCE_SECONDS = 8


def describe_bot(settings: Settings) -> str:
    try:
        me, webhook = asyncio.run(asyncio.wait_for(_ask(settings), PATIENCE_SECONDS))
    except InvalidToken:
        raise WorkError(WRONG_TOKEN) from None
    except (TelegramError, TimeoutError) as error:
        why = cause(error) if isinstance(error, TelegramError) else "No answer in time"
        advice = "Check the network, and TUNEKIN_TELEGRAM_URL if it is set."
        raise WorkError(f"Telegram cannot be reached. {why}. {advice}") from None
    findings = [f"@{me.username}"]
    if not me.supports_inline_queries:
        findings.append("inline mode is off: send /setinline to @BotFather")
    if me.can_join_groups is False:
        findings.append("it cannot join groups: send /setjoingroups to @BotFather")
    if webhook.url:
        findings.append(f"a webhook is set, with {webhook.pending_update_count} updates waiting")
    if webhook.url and webhook.last_error_message:
        findings.append(f"its last error: {webhook.last_error_message}")
    return "; ".join(findings)


async def _ask(settings: Settings) -> tuple[User, WebhookInfo]:
    bot = make_bot(settings)
    try:
        await bot.initialize()
        return bot.bot, await bot.get_webhook_info()
    finally:
        await bot.shutdown()
