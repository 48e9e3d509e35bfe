"""`tunekin run`: start the parts in order, and stop them on a signal."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from aiohttp import web
from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeDefault
from telegram.error import BadRequest

from bot.app import App
from bot.errors import WorkError
from bot.library.upkeep import upkeep
from bot.telegram.api import cause, make_bot
from bot.telegram.crew import Crew
from bot.telegram.intake import Intake
from bot.telegram.logs import start_logging
from bot.telegram.monitor import Monitor
from bot.telegram.polling import poll
from bot.telegram.updates import Translator
from bot.telegram.webhook import Webhook

log = logging.getLogger(__name__)


def serve(app: App, webhook_url: str | None) -> None:
    start_logging(app.settings)
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_serve(app, webhook_url))


async def _serve(app: App, webhook_url: str | None) -> None:
    """SIGTERM cancels this, as Ctrl-C does, and the stack then winds everything down."""
    main, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert main
    with suppress(NotImplementedError):  # on Windows
        loop.add_signal_handler(signal.SIGTERM, lambda: main.cancelling() or main.cancel())
    bot, monitor = make_bot(app.settings), Monitor(app.database)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.shutdown)
        await monitor.insist("receiving", bot.initialize)
        await _open_monitor(stack, app, monitor)
        conversation = await asyncio.to_thread(lambda: app.conversation)
        gc.freeze()  # or each full collection would walk every imported module, and stall a reply
        stack.enter_context(upkeep(app.settings, app.models))

        crew = Crew(app, bot, monitor)
        working = asyncio.create_task(crew.run())
        stack.push_async_callback(lambda: working)
        stack.callback(crew.stop)
        stack.callback(asyncio.create_task(_register_menus(app, bot, monitor)).cancel)

        translator = Translator(bot.id, bot.username, conversation.commands)
        intake = Intake(app, translator, monitor, crew.wake)
        if webhook_url is None:
            log.info("Serving @%s by polling.", bot.username)
            await poll(bot, intake, monitor)
        else:
            webhook = Webhook(webhook_url, app.settings, intake, monitor)
            listening = _listen(webhook.endpoints(), webhook.listen, "TUNEKIN_WEBHOOK_LISTEN")
            address = await stack.enter_async_context(listening)
            await webhook.register(bot)
            log.info("Serving @%s by webhook on %s.", bot.username, address)
            await asyncio.Future()


async def _open_monitor(stack: AsyncExitStack, app: App, monitor: Monitor) -> None:
    listening = _listen(monitor.endpoints(), app.settings.monitor_listen, "TUNEKIN_MONITOR_LISTEN")
    try:
        address = await stack.enter_async_context(listening)
    except WorkError as error:  # as with a second bot on one machine, which should still run
        log.warning("No health or metrics. %s", error)
    else:
        log.info("Health is at %s/healthz and metrics are at %s/metrics", address, address)


@asynccontextmanager
async def _listen(endpoints: web.Application, where: str, setting: str) -> AsyncIterator[str]:
    host, _, port = where.rpartition(":")
    runner = web.AppRunner(endpoints, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        site = web.TCPSite(runner, host.strip("[]"), int(port))
        try:
            await site.start()
        except (OSError, OverflowError):
            raise WorkError(f"Cannot listen on {where}. Set {setting} to a free port.") from None
        yield f"http://{host}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


async def _register_menus(app: App, bot: Bot, monitor: Monitor) -> None:
    async def register(public: bool) -> None:
        scope = BotCommandScopeAllGroupChats() if public else BotCommandScopeDefault()
        try:
            await bot.set_my_commands(app.conversation.menu(public), scope)
        except BadRequest as error:
            log.warning("Telegram refused the command menu: %s.", cause(error))

    for public in (False, True):
        await monitor.insist("menu", partial(register, public))
