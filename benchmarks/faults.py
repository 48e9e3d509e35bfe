"""Send likes while killing the bot at random moments, then count what became of them.

python -m benchmarks.faults                   # polling, on SQLite
python -m benchmarks.faults --postgres BIN    # two replicas behind a proxy; BIN holds pg_ctl
"""

import argparse
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import msgspec
from sqlalchemy import select

from benchmarks.crowd import clear_names
from bot.app import App, open_app
from bot.settings import Settings
from storage.ratings import UNDO_DEPTH, Step
from storage.schema import undo_steps
from tests.botapi import updates
from tests.botapi.process import BotProcess, free_port
from tests.botapi.proxy import Proxy
from tests.botapi.server import BotApi
from tests.postgres import Cluster

LIKES_A_USER = 15
LATENCY_SECONDS = 0.02
LONGEST_LIFE_SECONDS = 0.35  # after a batch is sent: about as long as the bot needs for it

assert LIKES_A_USER <= UNDO_DEPTH, "each like must leave its undo step, to be counted"


@dataclass(frozen=True)
class Like:
    user_id: int
    artist_id: int
    name: str
    update: dict


@dataclass
class Tally:
    lost: int = 0
    applied_twice: int = 0
    out_of_order: int = 0
    unanswered: int = 0
    answered_twice: int = 0  # allowed: the bot died between sending a reply and noting that
    kills_with_work_stored: int = 0

    @property
    def faults(self) -> int:
        return self.lost + self.applied_twice + self.out_of_order + self.unanswered


def by_polling(home: Path, likes: int, kills: int, seed: int, **settings: str) -> Tally:
    with (
        open_app(Settings(home=str(home))) as app,
        BotApi(latency=LATENCY_SECONDS) as api,
        BotProcess(api, home, **settings) as process,
    ):
        return _trial(app, api, [process], likes, kills, seed, halfway=lambda: None)


def by_webhook(
    cluster: Cluster, folder: Path, likes: int, kills: int, seed: int, **settings: str
) -> Tally:
    """The replicas share nothing but the database, and start together on an empty one."""
    url, ports = cluster.new_database(), [free_port(), free_port()]
    with ExitStack() as stack:
        api = stack.enter_context(BotApi(latency=LATENCY_SECONDS))
        proxy = stack.enter_context(Proxy(ports))
        replicas = [
            BotProcess(
                api,
                folder / f"replica{port}",
                "--webhook",
                proxy.url,
                TUNEKIN_DATABASE_URL=url,
                TUNEKIN_WEBHOOK_LISTEN=f"127.0.0.1:{port}",
                **settings,
            )
            for port in ports
        ]
        for replica in replicas:
            stack.enter_context(replica)
        for replica in replicas:
            replica.wait_until_serving()
        app = stack.enter_context(open_app(Settings(home=str(folder / "judge"), database_url=url)))
        return _trial(app, api, replicas, likes, kills, seed, halfway=cluster.restart)


def _trial(
    app: App,
    api: BotApi,
    processes: Sequence[BotProcess],
    count: int,
    kills: int,
    seed: int,
    halfway: Callable[[], None],
) -> Tally:
    chance, tally = random.Random(seed), Tally()
    likes = _plan(app, count, chance)
    for kill in range(kills):
        for process in processes:
            process.wait_until_serving()
        batch = likes[kill * count // kills : (kill + 1) * count // kills]
        api.push(*(like.update for like in batch))
        time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
        victim = chance.choice(processes)
        victim.kill()
        with app.database.reading() as store:
            tally.kills_with_work_stored += bool(store.inbox.count() or store.outbox.count())
        if kill == kills // 2:
            halfway()
        if kill < kills - 1 or len(processes) == 1:  # the last to die leaves all to the other
            victim.start()
    next(each for each in processes if each.process.poll() is None).settle(300)
    assert not api.violations
    _judge(app, api, likes, tally)
    return tally


def _plan(app: App, count: int, chance: random.Random) -> list[Like]:
    names = list(clear_names(app.models.served.model).items())
    likes = []
    while len(likes) < count:
        user = updates.new_user()
        for artist_id, name in chance.sample(names, min(LIKES_A_USER, count - len(likes))):
            likes.append(Like(user["id"], artist_id, name, updates.message(user, f"/like {name}")))
    chance.shuffle(likes)
    return likes


def _judge(app: App, api: BotApi, likes: Sequence[Like], tally: Tally) -> None:
    """A like handled twice would leave a second undo step, or a second, different reply."""
    wanted, replies, steps = defaultdict(list), defaultdict(list), Counter()
    for like in likes:
        wanted[like.user_id].append(like)
    for sent in api.sent:
        replies[sent.chat_id].append(sent.text)
    with app.database.reading() as store:
        stored = {user_id: list(store.ratings.of(user_id)) for user_id in wanted}
        for user_id, step in store.connection.execute(select(*undo_steps.c["user_id", "step"])):
            steps.update((user_id, each) for each in msgspec.json.decode(step, type=Step).after)
    for user_id, own in wanted.items():
        kept = [like.artist_id for like in own if like.artist_id in stored[user_id]]
        tally.lost += len(own) - len(kept)
        tally.out_of_order += kept != stored[user_id]
        for like in own:
            answers = [text for text in replies[user_id] if like.name in text]
            tally.unanswered += not answers
            tally.applied_twice += steps[user_id, like.artist_id] > 1 or len(set(answers)) > 1
            tally.answered_twice += len(answers) > 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgres", metavar="BIN", help="the folder of PostgreSQL's programs")
    parser.add_argument("--likes", type=int, default=1500)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--send-rate", default="100000", help="messages a second")
    given = parser.parse_args()
    plan = (given.likes, given.kills, given.seed)
    with tempfile.TemporaryDirectory() as folder:
        if given.postgres:
            with Cluster(given.postgres) as cluster:
                tally = by_webhook(cluster, Path(folder), *plan, TUNEKIN_SEND_RATE=given.send_rate)
        else:
            tally = by_polling(Path(folder) / "home", *plan, TUNEKIN_SEND_RATE=given.send_rate)
    for name, value in vars(tally).items():
        print(f"{name.replace('_', ' '):24}{value:6}")
    raise SystemExit(1 if tally.faults else 0)


if __name__ == "__main__":
    main()
