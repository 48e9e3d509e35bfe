"""Gather the starter, the datasets and users' likes into what a model is built from."""

from msgspec.structs import asdict, replace

from bot.library.starter import read_starter
from data.starter.tables import read_vocabulary
from engine.artist import Artist
from engine.corpus import Corpus, Source
from storage.database import Database

OWN_USERS = "the bot's users"


def gather_corpus(database: Database, *, starter: bool) -> Corpus:
    """With `starter`, call this under the "build" lock: it may register new starter artists."""
    curated, audiences = read_starter(database) if starter else ([], [])
    known = {artist.id: artist for artist in curated}
    with database.reading() as store:
        datasets = [store.datasets.get(summary.name) for summary in store.datasets.summaries()]
        own = Source(OWN_USERS, store.ratings.all_likes())
        named = set(store.ratings.public_artist_ids())
        described = store.artists.described()
        entries = store.artists.entries()
    for dataset in datasets:
        named.update(dataset.artist_ids.tolist())
        described.extend(dataset.described)
    for artist in described:
        known[artist.id] = fill_gaps(known[artist.id], artist) if artist.id in known else artist
    artists = [
        known.get(entry.id) or Artist(entry.id, entry.name)
        for entry in entries
        if entry.id in known or entry.id in named
    ]
    sources = [*(dataset.source for dataset in datasets), own]
    return Corpus(artists, read_vocabulary(), sources, audiences)


def fill_gaps(artist: Artist, other: Artist) -> Artist:
    """`artist`, with the facts that only `other` has, and the names of both."""
    gaps = {name: value for name, value in asdict(other).items() if not getattr(artist, name)}
    names = dict.fromkeys((*artist.aliases, other.name, *other.aliases))
    return replace(artist, **gaps | {"aliases": tuple(n for n in names if n != artist.name)})
