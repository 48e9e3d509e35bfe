"""`tunekin run --webhook`, alone and as replicas on PostgreSQL."""

import json
from contextlib import ExitStack

import pytest

from benchmarks import faults
from bot.app import open_app
from bot.settings import Settings
from bot.telegram.webhook import BODY_LIMIT, SECRET_HEADER
from tests.botapi import updates
from tests.botapi.driver import Driver
from tests.botapi.process import BotProcess, fetch, free_port, wait_for
from tests.telegram.conftest import PLANTED
from tests.telegram.disk import like_count, rows


def post(api, url, update):
    body = update if isinstance(update, bytes) else json.dumps(update).encode()
    return fetch(url, body, {SECRET_HEADER: api.webhook["secret_token"]})[0]


def numbered(user, text):
    return {"update_id": updates.new_id(), **updates.message(user.profile, text)}


def test_the_webhook_takes_only_what_telegram_sends(start_bot, api):
    url = f"http://127.0.0.1:{free_port()}/hook"
    bot = start_bot("--webhook", url)
    ann = bot.user()
    assert "Queen" in ann.send("/like Queen").text

    like = numbered(ann, "/like ABBA")
    for headers in ({}, {SECRET_HEADER: ""}, {SECRET_HEADER: "wrong"}, {SECRET_HEADER: "é"}):
        assert fetch(url, json.dumps(like).encode(), headers)[0] == 403
        assert fetch(url, b"{not json", headers)[0] == 403
    for body in (b"{not json", b"[]", b'{"a":"\xff"}', b'{"a":' + b"[" * 100_000):
        assert post(api, url, body) == 400
    assert post(api, url, b" " * (BODY_LIMIT + 1)) == 413
    assert fetch(url.replace("hook", "metrics"))[0] == 405
    assert like_count(bot, ann) == 1

    seen = len(rows(bot, "SELECT * FROM seen_updates"))
    assert post(api, url, like) == 200
    assert len(rows(bot, "SELECT * FROM seen_updates")) == seen + 1
    assert post(api, url, like) == 200
    bot.process.settle()
    assert len(ann.received) == like_count(bot, ann) == 2
    assert bot.process.terminate() == 0
    assert api.webhook, "other replicas may still need it"
    assert "Traceback" not in bot.process.log


def test_likes_survive_kills_of_replicas_and_of_the_database(postgres, tmp_path):
    tally = faults.by_webhook(postgres, tmp_path, likes=150, kills=3, seed=1)
    assert tally.faults == 0, tally


@pytest.fixture
def replicas(api, postgres_url, tmp_path):
    """By the URL that each listens on. They start together, on an empty database."""
    urls = [f"http://127.0.0.1:{free_port()}" for _ in range(2)]
    options = {"program": PLANTED, "TUNEKIN_DATABASE_URL": postgres_url}
    with ExitStack() as stack:
        started = {
            url: stack.enter_context(
                BotProcess(api, tmp_path / url[-5:], "--webhook", url, **options)
            )
            for url in urls
        }
        yield {url: process.wait_until_serving() for url, process in started.items()}


def test_replicas_keep_order_and_take_over(replicas, api, postgres, postgres_url, tmp_path):
    urls, (first, second) = list(replicas), replicas.values()
    ann = Driver(first).user()
    for number in range(40):
        assert post(api, urls[number % 2], numbered(ann, f"/echo {number}")) == 200
    first.settle()
    assert ann.received == [str(number) for number in range(40)]

    def models(process):
        return {path.name for path in (process.home / "models").iterdir() if path.is_dir()}

    assert models(first) == models(second), "one of them builds"
    with open_app(Settings(home=str(tmp_path / "other"), database_url=postgres_url)) as app:
        rebuilt = app.models.build().build.id
    wait_for(lambda: models(first) == models(second) == {rebuilt})

    like = numbered(ann, "/like Queen")
    postgres.stop()
    try:
        assert post(api, urls[0], like) == 503
        assert fetch(f"{first.monitor_url}/healthz")[0] == 503
    finally:
        postgres.start()
    assert post(api, urls[1], like) == 200
    wait_for(lambda: "Queen" in ann.received[-1])

    second.kill()
    assert post(api, urls[0], numbered(ann, f"/await {tmp_path / 'go'}")) == 200
    wait_for((tmp_path / "go.started").exists)
    second.start()
    second.wait_until_serving()
    first.kill()
    (tmp_path / "go").touch()
    wait_for(lambda: ann.received[-1] == "done waiting")
