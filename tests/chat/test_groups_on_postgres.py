from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.app import open_app
from bot.chat.messages import BotRemoved, ChatMoved, Incoming, Tap
from bot.settings import Settings
from tests.talk import Talk

GROUP = -(2**51)


@pytest.fixture
def replicas(postgres_url, tmp_path):
    first, second = (Settings(home=str(tmp_path / x), database_url=postgres_url) for x in "ab")
    with open_app(first) as one, open_app(second) as other:
        assert one.conversation is not other.conversation
        yield one, other


def test_votes_lists_and_moves_across_replicas(replicas):
    """One test, since each new database costs a build of the model."""
    people = [Talk(replicas[i % 2], 2**40 + i, group=GROUP) for i in range(12)]
    for person, likes in zip(people, ("Slayer, Metallica", "Miles Davis"), strict=False):
        person.say(f"/like {likes}")
        person.say("/join")
    ballot = people[0].say("/vote Blur, Oasis, Pulp")

    def vote(place):
        tallies = [people[place].tap(name, ballot).labels for name in ("Pulp", "Blur", "Oasis")]
        return sum(int(label.split()[-1]) for label in tallies[0][:3])

    with ThreadPoolExecutor(len(people)) as pool:
        totals = list(pool.map(vote, range(len(people))))
        lists = list(pool.map(lambda person: person.say("/recommend").artists, people[:4]))
        assert sorted(totals) == list(range(1, 13)), "each first vote sees all before it"
        assert len({name for names in lists for name in names}) == 20

        replicas[1].answer(Incoming(None, GROUP, ChatMoved(GROUP, GROUP - 1), True))
        starters = [Talk(app, people[0].person.id, group=GROUP - 1) for app in replicas]
        end = Tap(ballot.button("End").data)
        endings = list(pool.map(lambda starter: starter.send(end).text, starters))
    assert sorted("wins with 12 of 12" in text for text in endings) == [False, True]
    assert "2 members" in starters[0].say("/top").text

    replicas[0].answer(Incoming(None, GROUP - 1, BotRemoved(), True))
    with replicas[1].database.reading() as store:
        assert store.groups.members(GROUP - 1) == {}
