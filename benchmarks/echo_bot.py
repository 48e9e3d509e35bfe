"""The peer of the throughput benchmark: a stock python-telegram-bot echo bot."""

import os

from telegram import Update
from telegram.ext import Application, MessageHandler, filters


async def echo(update: Update, _context: object) -> None:
    await update.message.reply_text(update.message.text)


def main() -> None:
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    builder.base_url(f"{os.environ['TUNEKIN_TELEGRAM_URL']}/bot")
    if (at_once := int(os.environ["UPDATES_AT_ONCE"])) > 1:
        builder.concurrent_updates(at_once)
    application = builder.build()
    application.add_handler(MessageHandler(filters.TEXT, echo))
    application.run_polling()


if __name__ == "__main__":
    main()
