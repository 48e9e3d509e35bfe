"""Small catalogues whose answers do not move with the starter."""

import numpy as np

from engine.artist import Artist
from engine.names.index import NameIndex, name_arrays


def person(name, fame, *aliases, **facts):
    return {"name": name, "fame": fame, "aliases": aliases, "kind": "person", **facts}, fame / 100


def group(name, fame, *aliases, **facts):
    return {"name": name, "fame": fame, "aliases": aliases, "kind": "group", **facts}, fame / 100


def row(name, popularity=0.05):
    """An artist that only a dataset knows."""
    return {"name": name}, popularity


class Names:
    """An index that answers with names. Ids count from 1 in the order given."""

    def __init__(self, *listed):
        self.artists = [Artist(number, **facts) for number, (facts, _) in enumerate(listed, 1)]
        self.arrays = name_arrays(self.artists, np.array([known for _, known in listed]))
        self.index = NameIndex(self.arrays)

    def name(self, artist_id):
        return artist_id and self.artists[artist_id - 1].name

    def match(self, typed):
        return self.name(self.index.resolve(typed).match)

    def offers(self, typed):
        return [self.name(each) for each in self.index.resolve(typed).suggestions]

    def split(self, text):
        """The match of each part, or what was typed and a question mark."""
        return [self.name(each.match) or f"{each.typed}?" for each in self.index.split(text)]


KNOWN = [
    *(group(name, 90) for name in ("Metallica", "Radiohead", "Queen", "AC/DC", "The Beatles")),
    *(group(name, 82) for name in ("Nirvana", "Pearl Jam", "Pink Floyd", "Muse", "Eagles")),
    *(group(name, 80) for name in ("R.E.M.", "Guns N' Roses", "System of a Down", "Maroon 5")),
    *(group(name, 75) for name in ("Earth, Wind & Fire", "Simon & Garfunkel", "Pixies")),
    *(group(name, 70) for name in ("Florence + the Machine", "Twenty One Pilots", "The Cure")),
    *(group(name, 55) for name in ("Black Country, New Road", "10,000 Maniacs", "The The")),
    *(group(name, 45) for name in ("The Midnight", "The Monks", "Earth", "And One", "!!!")),
    group("King Gizzard & the Lizard Wizard", 60),
    group("Coldplay", 90),
    group("Midnight Oil", 55),
    group("Jane’s Addiction", 60),
    group("Кино", 60),
    *(person(name, 92) for name in ("David Bowie", "Bob Dylan", "Johann Sebastian Bach")),
    *(person(name, 88) for name in ("Kendrick Lamar", "Michael Jackson", "Miley Cyrus", "Drake")),
    *(person(name, 80) for name in ("Antonio Vivaldi", "Tyler, The Creator", "Bryan Adams")),
    *(person(name, 78) for name in ("Janet Jackson", "James Taylor", "A$AP Rocky", "Lil Nas X")),
    *(person(name, 70) for name in ("Ryuichi Sakamoto", "Sergei Rachmaninov", "Tiësto")),
    *(person(name, 60) for name in ("Владимир Высоцкий", "El‐P", "James Blake", "50 Cent")),
    *(person(name, 40) for name in ("Jakob Dylan", "Sebastian Bach", "Jibbs", "Roger Taylor")),
    person("P!nk", 85, "Pink"),
    person("2Pac", 88, "Tupac"),
    person("IU", 65, "아이유"),
]
