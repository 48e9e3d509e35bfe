"""The server: HTTP, the queue of updates, webhook delivery and planted faults."""

import asyncio
import contextlib
import itertools
import json
import socket
import threading
from collections import Counter, deque
from dataclasses import dataclass

import aiohttp
from aiohttp import web

from tests.botapi.methods import BOT, File, Methods
from tests.botapi.rules import RefusedError, RuleError, require
from tests.botapi.spec import check_call

TOKEN = f"{BOT['id']}:AAE-not-a-real-token_0123456789abcdef"
# In a form, every other parameter is JSON.
STRINGS = {"text", "caption", "parse_mode", "url", "secret_token", "file_id", "next_offset"}
STRINGS |= {"callback_query_id", "inline_query_id", "inline_message_id", "language_code"}
TURNS_TO_CONNECT = 5  # of the event loop


@dataclass
class Fault:
    method: str | None
    refusal: RefusedError | None  # None drops the connection
    times: float
    chat_id: int | None
    seconds: float


class BotApi(Methods):
    """Runs in a thread of its own, inside a `with` block."""

    def __init__(self, port=0, latency=0.0, checks_spec=True):
        super().__init__()
        self.port, self.latency, self.checks_spec = port, latency, checks_spec
        self.calls = Counter()
        self.violations = []
        self.faults = []
        self.next_update_id = 1000
        self.unconfirmed = deque()
        self.webhook_queues = {}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self._run(self._start())
        return self

    def __exit__(self, *error):
        self._run(self._stop())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    def push(self, *updates):
        """Queue updates, and return them with their ids. One that has an id keeps it."""
        return self._run(self._push(updates))

    def fail(self, method, refusal=None, times=1, chat_id=None, seconds=0):
        """Refuse the next calls of a method (None for any), after a wait of `seconds`."""
        self.faults.append(Fault(method, refusal, times, chat_id, seconds))

    @property
    def all_confirmed(self):
        return not self.unconfirmed and not self.webhook_queues

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()

    async def _start(self):
        app = web.Application(client_max_size=50 * 1024 * 1024)
        app.router.add_route("*", "/bot{token}/{method}", self._call)
        app.router.add_get(f"/file/bot{TOKEN}/documents/{{file_id}}", self._download)
        self.runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        await self.runner.setup()
        self.listener = socket.create_server(("127.0.0.1", self.port))
        await web.SockSite(self.runner, self.listener, backlog=1024).start()
        self.port = self.runner.addresses[0][1]
        self.client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=40))
        self.news, self.poller, self.posters = asyncio.Event(), None, set()

    async def _stop(self):
        # asyncio leaks a connection that is accepted but not yet set up when its server closes.
        self.loop.remove_reader(self.listener)
        for _ in range(TURNS_TO_CONNECT):
            await asyncio.sleep(0)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self.client.close()
        await self.runner.cleanup()

    async def _push(self, updates):
        numbered = []
        for update in updates:
            numbered.append({"update_id": self.next_update_id, **update})
            self.next_update_id += "update_id" not in update
            if query := update.get("callback_query") or update.get("inline_query"):
                self.open_queries.add(query["id"])
        self.unconfirmed += numbered
        self._announce()
        return numbered

    def _announce(self):
        self.news.set()
        while self.webhook and self.unconfirmed:
            update = self.unconfirmed[0]
            event = next(value for name, value in update.items() if name != "update_id")
            key = (event.get("chat") or event["from"])["id"]
            if key not in self.webhook_queues:
                self.webhook_queues[key] = deque()
                self.posters.add(task := asyncio.create_task(self._post_in_order(key)))
                task.add_done_callback(self.posters.discard)
            self.webhook_queues[key].append(self.unconfirmed.popleft())

    async def _post_in_order(self, key):
        """Telegram posts one update of a chat at a time, until it gets a 2xx."""
        queue = self.webhook_queues[key]
        while queue:
            url = self.webhook["url"]
            headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook.get("secret_token", "")}
            with contextlib.suppress(aiohttp.ClientError, OSError):
                async with self.client.post(url, json=queue[0], headers=headers) as response:
                    if response.status < 300:
                        queue.popleft()
                        continue
            await asyncio.sleep(0.3)
        del self.webhook_queues[key]

    async def _get_updates(self, params):
        if self.webhook:
            raise RefusedError("Conflict: can't use getUpdates method while webhook is active", 409)
        offset = params.get("offset", 0)
        while self.unconfirmed and self.unconfirmed[0]["update_id"] < offset:
            self.unconfirmed.popleft()
        self.poller = this_poller = object()
        self.news.set()
        if not self.unconfirmed and params.get("timeout"):
            self.news = asyncio.Event()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.news.wait(), params["timeout"])
        if self.poller is not this_poller:
            raise RefusedError("Conflict: terminated by other getUpdates request", 409)
        newer = (update for update in self.unconfirmed if update["update_id"] >= offset)
        return list(itertools.islice(newer, min(params.get("limit", 100), 100)))

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["file_id"]])

    async def _call(self, request):
        method = request.match_info["method"]
        try:
            params = await _read_params(request)
            if self.latency:
                await asyncio.sleep(self.latency)
            if request.match_info["token"] != TOKEN:
                raise RefusedError("Unauthorized", 401)
            self.calls[method] += 1
            await self._apply_faults(request, method, params)
            return web.json_response({"ok": True, "result": await self._perform(method, params)})
        except RefusedError as refusal:
            if isinstance(refusal, RuleError):
                self.violations.append((method, refusal.description, params))
            body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
            if refusal.parameters:
                body["parameters"] = refusal.parameters
            return web.json_response(body, status=refusal.status)
        except ConnectionError:
            return web.Response(status=500)

    async def _apply_faults(self, request, method, params):
        for fault in self.faults:
            applies = fault.method in (None, method) and fault.times > 0
            if applies and fault.chat_id in (None, params.get("chat_id")):
                fault.times -= 1
                await asyncio.sleep(fault.seconds)
                if fault.refusal is None:
                    request.transport.abort()
                raise fault.refusal or ConnectionError

    async def _perform(self, method, params):
        perform = getattr(self, f"api_{method.lower()}", None)
        require(perform or method == "getUpdates", f"this server lacks {method}")
        if self.checks_spec:
            check_call(method, params)
        if method == "getUpdates":
            return await self._get_updates(params)
        result = perform(params)
        if method == "setWebhook":
            self._announce()
        return result


async def _read_params(request):
    if request.content_type == "application/json":
        return await request.json()
    params = {}
    for name, value in {**request.query, **await request.post()}.items():
        if isinstance(value, web.FileField):
            with value.file as file:
                params[name] = File(value.filename, file.read())
        else:
            params[name] = value if name in STRINGS else json.loads(value)
    return params
