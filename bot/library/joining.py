"""Join a dataset's names to the catalogue: by MBID, then by exact name or alias, never fuzzily."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from bot.library.titles import match_titles
from data.credits import lead_artist, tidy
from data.datasets.musicbrainz import Profile
from data.datasets.raw import Credit, RawDataset
from engine.arrays import Array
from engine.artist import Artist
from engine.names.fold import fold
from storage.artists import Entry

UNSAVED = 0  # the id of an artist that the database does not have yet


class Joined(NamedTuple):
    places: Array  # of each credit in the register, or -1 for a placeholder
    described: dict[int, Artist]  # by place


class Register:
    """Every artist with an id, and those that this import adds. Nothing here is stored."""

    def __init__(self, entries: Sequence[Entry], known: Iterable[Artist]) -> None:
        """`known` has the starter's artists first, then those described by other sources."""
        self.entries = list(entries)
        self.changed: set[int] = set()
        self._by_mbid = {entry.mbid: place for place, entry in enumerate(entries) if entry.mbid}
        self._by_name: dict[str, list[int]] = defaultdict(list)
        self._by_alias: dict[str, list[int]] = defaultdict(list)
        self._facts: dict[int, Artist] = {}
        places = {entry.id: place for place, entry in enumerate(entries)}
        # Best known first: the starter's by fame, then the rest, who got ids in order of likes.
        for artist in sorted(known, key=lambda artist: (-(artist.fame or 0), artist.id)):
            place = places[artist.id]
            self._facts.setdefault(place, artist)
            names = self._by_name if artist.fame else self._by_alias
            names[fold(artist.name)].append(place)
            for alias in artist.aliases:
                self._by_alias[fold(alias)].append(place)
        for place, entry in enumerate(entries):
            if not self._is_starter(place):
                self._by_name[fold(entry.name)].append(place)

    def join(self, raw: RawDataset) -> Joined:
        if raw.facts:
            found = [self._by_mbid[str(credit.mbid)] for credit in raw.credits]
            return Joined(np.array(found, int), dict(map(self._described, found, raw.facts)))
        places = np.full(len(raw.credits), -1)
        ranked = np.argsort(-raw.mentions(), kind="stable").tolist()
        leads = [(index, lead) for index in ranked if (lead := self._lead(raw.credits[index]))]
        keyed = [(index, lead, fold(lead.name)) for index, lead in leads]
        # The most liked holder of a name gets the catalogue's artist of that name.
        for index, lead, key in keyed:
            if lead.mbid:
                places[index] = self._join_mbid(lead.name, key, lead.mbid)
        strangers = []
        for index, lead, key in keyed:
            if not lead.mbid and (named := self._named(key)):
                places[index] = named[0]
            elif not lead.mbid:
                strangers.append((index, lead.name, key))
        keys = {key for _, _, key in keyed}
        titled = match_titles({key: name for _, name, key in strangers}, self._starters, keys)
        described = {}
        for index, name, key in strangers:
            if key in titled:
                places[index] = place = titled[key]
                described[place] = Artist(UNSAVED, name)  # the title becomes an alias
                self._by_alias[key].append(place)
            else:
                same = self._by_name.get(key)
                places[index] = same[0] if same else self._add(name, key, None)
        return Joined(places, described)

    def wanted(self) -> tuple[set[str], set[str]]:
        """The MBIDs that we have, and the folded names of the artists that lack one."""
        names = (*self._by_name.items(), *self._by_alias.items())
        return set(self._by_mbid), {key for key, places in names if self._without_mbid(places)}

    def recognise(self, profiles: Sequence[Profile]) -> list[Profile]:
        """Those that are our artists. One found by name gets the MBID."""
        namesakes: dict[str, list[Profile]] = defaultdict(list)
        for profile in sorted(profiles, key=lambda profile: profile.renown, reverse=True):
            namesakes[fold(profile.facts.name)].append(profile)
        for key, rivals in namesakes.items():
            for place in self._without_mbid(self._named(key)):
                ours = self._facts.get(place)
                if chosen := self._choose(rivals, ours.country if ours else None):
                    self._give_mbid(place, chosen.mbid)
        return [profile for profile in profiles if profile.mbid in self._by_mbid]

    def _choose(self, rivals: Sequence[Profile], country: str | None) -> Profile | None:
        """The best known from our artist's country, else the best known of all if it may be."""
        free = [rival for rival in rivals if rival.mbid not in self._by_mbid]
        compatriots = [rival for rival in free if country and rival.facts.country == country]
        if compatriots:
            return compatriots[0]
        best = rivals[0]
        return best if best in free[:1] and not (country and best.facts.country) else None

    def _described(self, place: int, facts: Artist) -> tuple[int, Artist]:
        """The spelling that users have seen so far goes on working."""
        name = self.entries[place].name
        if fold(name) != fold(facts.name):
            facts = replace(facts, aliases=(name, *facts.aliases))
        return place, facts

    def _lead(self, credit: Credit) -> Credit | None:
        name = lead_artist(credit.name, credit.mbid)
        if name is None or name == credit.name:
            return credit if name else None
        if name == tidy(credit.name) or self._starters(fold(credit.name)):
            return Credit(tidy(credit.name), credit.mbid)  # "Maze featuring Frankie Beverly"
        return Credit(name)  # the MBID may be the guest's, or the collaboration's

    def _join_mbid(self, name: str, key: str, mbid: str) -> int:
        place = self._by_mbid.get(mbid)
        if place is None:
            free = self._without_mbid(self._named(key))
            if not free:
                return self._add(name, key, mbid)
            self._give_mbid(place := free[0], mbid)
        if place not in self._by_name[key]:
            self._by_name[key].append(place)
        return place

    def _named(self, key: str) -> list[int]:
        return self._by_name.get(key) or self._by_alias.get(key) or []

    def _starters(self, key: str) -> dict[int, Artist]:
        places = (*self._by_name.get(key, ()), *self._by_alias.get(key, ()))
        return {place: self._facts[place] for place in places if self._is_starter(place)}

    def _is_starter(self, place: int) -> bool:
        return place in self._facts and self._facts[place].fame is not None

    def _without_mbid(self, places: Iterable[int]) -> list[int]:
        return [place for place in dict.fromkeys(places) if not self.entries[place].mbid]

    def _give_mbid(self, place: int, mbid: str) -> None:
        self.entries[place] = self.entries[place]._replace(mbid=mbid)
        self._by_mbid[mbid] = place
        self.changed.add(place)

    def _add(self, name: str, key: str, mbid: str | None) -> int:
        place = len(self.entries)
        self.entries.append(Entry(UNSAVED, name, None, mbid))
        self._by_name[key].append(place)
        if mbid:
            self._by_mbid[mbid] = place
        return place
