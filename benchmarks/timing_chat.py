"""The time from an update reaching the loopback Bot API server to the bot's first answer."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.crowd import clear_names
from bot.app import open_app
from bot.settings import Settings
from storage.ratings import Step
from tests.botapi import updates
from tests.botapi.driver import Driver, Response, User
from tests.botapi.process import BotProcess, wait_for
from tests.botapi.server import BotApi

LIKES = (1, 20, 2000)
GROUP_SIZE = 5
LINEUP = 40
IMPORTED = 500
WISHES = (
    "something like {} but calmer",
    "bands like {} from the 90s",
    "{} but heavier and less mainstream",
    "5 obscure jazz artists from Japan",
    "something upbeat for a run, no metal",
    "female singers from France in the 60s",
)

Action = Callable[[], Response]


class QuietDriver(Driver):
    """Asks the bot whether it is idle only once it has answered, so as not to slow the answer."""

    seconds = 0.0

    def deliver(self, *events: dict) -> Response:
        api, start, answers = self.api, len(self.api.sent), len(self.api.answers)
        began = time.monotonic()
        api.push(*events)
        if "inline_query" in events[-1]:
            while len(api.answers) == answers:
                time.sleep(0.0002)
            self.seconds = time.monotonic() - began
        else:
            self.seconds = wait_for(lambda: api.sent[start:])[0].at - began
        self.process.settle()
        return Response(api.sent[start:], None)


def time_chat(home: Path, chance: random.Random, rounds: int) -> list[dict[str, float]]:
    """The median seconds of each feature, for each number of likes. Each round has new users."""
    people = [[updates.new_user() for _ in range(rounds + GROUP_SIZE)] for _ in LIKES]
    with open_app(Settings(home=str(home))) as app:
        model = app.models.served.model
        clear = clear_names(model)
        names = chance.sample(list(clear.values()), len(clear) // 2)
        asked_about = {artist_id for artist_id, name in clear.items() if name in names}
        known = model.catalogue.ids[model.by_popularity[:6000]].tolist()
        others = [artist_id for artist_id in known if artist_id not in asked_about]
        with app.database.transaction() as store:
            for likes, profiles in zip(LIKES, people, strict=True):
                for profile in profiles:
                    liked = chance.sample(others, likes)
                    step = Step(dict.fromkeys(liked), dict.fromkeys(liked, True))
                    store.ratings.apply(profile["id"], step)
            store.backlog.clear(store.backlog.ids())  # no rebuild at the start of the run
    columns = []
    with BotApi(checks_spec=False) as api, BotProcess(api, home) as process:
        driver = QuietDriver(process.wait_until_serving())
        for profiles in people:
            users, times = [User(driver, profile) for profile in profiles], defaultdict(list)
            for number in range(rounds):
                members = users[number : number + GROUP_SIZE]
                for feature, act in _features(driver, members, chance, names):
                    act()
                    times[feature].append(driver.seconds)
                times["/help during a /map"].append(_help_during_map(driver, *members[:2]))
            columns.append({feature: statistics.median(each) for feature, each in times.items()})
        assert not api.violations and "Traceback" not in process.log, process.log
    return columns


def _features(
    driver: Driver, members: list[User], chance: random.Random, names: list[str]
) -> Iterator[tuple[str, Action]]:
    user, group = members[0], driver.group()

    def name() -> str:
        return chance.choice(names)

    def misspelt() -> str:
        right = name()
        cut = chance.randrange(1, len(right) - 1)
        return right[:cut] + right[cut + 1] + right[cut] + right[cut + 2 :]

    def say(text: str) -> Action:
        return lambda: user.send(text)

    yield "/help", say("/help")
    yield "/start", say("/start")
    yield "a genre button", lambda: user.tap(chance.choice(["Rock", "Jazz", "Pop", "Metal"]))
    yield "/recommend", say("/recommend")
    yield "More", lambda: user.tap("More")
    yield "Why", lambda: user.tap("Why")
    yield "/similar", say(f"/similar {name()}")
    yield "/similar, misspelt", say(f"/similar {misspelt()}")
    yield "plain words", say(chance.choice(WISHES).format(name()))
    yield "a refinement", say(chance.choice(["more upbeat", "only 2010s", "no rock"]))
    yield "/artist", say(f"/artist {name()}")
    yield "/discover", say("/discover")
    yield "/bridge", say(f"/bridge {name()} to {name()}")
    yield f"/rank, {LINEUP} names", say("/rank " + ", ".join(chance.sample(names, LINEUP)))
    yield "/like, 3 names", say(f"/like {name()}, {name()}, {misspelt()}")
    yield "/undo", say("/undo")
    yield "/likes", say("/likes")
    yield "/settings", say("/settings")
    yield "inline query", lambda: user.inline(name())
    for member in members:
        member.send("/join", group)
    yield f"/recommend, group of {GROUP_SIZE}", lambda: user.send("/recommend", group)
    for command in ("/vote", "/match", "/top"):
        yield command, lambda: user.send(command, group)  # noqa: B023 (run before the next)
    yield "/export (file)", say("/export")
    yield "/map (picture)", say("/map")
    table = "artist\n" + "\n".join(f'"{each}"' for each in chance.choices(names, k=IMPORTED))
    yield f"/import, {IMPORTED} rows", lambda: user.send_file("list.csv", table.encode())


def _help_during_map(driver: QuietDriver, drawing: User, asking: User) -> float:
    api, start = driver.api, len(driver.api.sent)
    api.push(updates.message(drawing.profile, "/map"))
    time.sleep(0.02)
    began = time.monotonic()
    api.push(updates.message(asking.profile, "/help"))
    answer = wait_for(lambda: [each for each in api.sent[start:] if each.chat_id == asking.id])
    driver.process.settle()
    return answer[0].at - began
