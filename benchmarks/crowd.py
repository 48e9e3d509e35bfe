"""Made-up users of the bot, and what they type."""

import random
from collections.abc import Iterator, Sequence

from engine.model import Model
from tests.botapi import updates

CANDIDATES = 1500


def clear_names(model: Model) -> dict[int, str]:
    """Well-known artists by id, whose names need no question and hide in no other name."""
    artists = [model.catalogue.at(position) for position in model.by_popularity[:CANDIDATES]]
    everyone = "\n".join(artist.name for artist in artists)
    return {
        artist.id: artist.name
        for artist in artists
        if len(artist.name) > 6
        and artist.name.isascii()
        and everyone.count(artist.name) == 1
        and [(each.match, each.suggestions) for each in model.names.split(artist.name)]
        == [(artist.id, ())]
    }


def mixed_messages(users: Sequence[dict], names: Sequence[str], seed: int = 0) -> Iterator[dict]:
    """Without end: each user sends /like, /recommend and /similar in turn."""
    chance = random.Random(seed)
    turns = [0] * len(users)
    while True:
        for index in chance.sample(list(range(len(users))) * 3, 3 * len(users)):
            text = (
                f"/like {', '.join(chance.sample(names, 3))}",
                "/recommend",
                f"/similar {chance.choice(names)}",
            )[turns[index] % 3]
            turns[index] += 1
            yield updates.message(users[index], text)
