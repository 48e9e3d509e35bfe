"""The artists that one user can name: the model's, and those that it does not hold yet."""

from functools import cached_property

from bot.chat.refusals import StaleError
from bot.library.models import Served
from engine.artist import Artist
from engine.names.fold import fold
from engine.names.index import Resolution
from storage.store import Store

CLOCK_SLACK_SECONDS = 60  # covers slow commits and replicas whose clocks differ


class Directory:
    def __init__(self, store: Store, served: Served, user_id: int) -> None:
        self._store = store
        self._model = served.model
        self._since = served.build.started_at - CLOCK_SLACK_SECONDS
        self._user_id = user_id

    @cached_property
    def recent(self) -> dict[int, Artist]:
        """Artists looked up since the model was built, and this user's names kept as typed."""
        return {each.id: each for each in self._store.artists.recent(self._user_id, self._since)}

    def refresh(self) -> None:
        """Call this after adding or describing an artist."""
        for name in ("recent", "_recent_names"):
            self.__dict__.pop(name, None)

    def get(self, artist_id: int) -> Artist | None:
        """None only for a name kept as typed that has since been confirmed."""
        catalogue = self._model.catalogue
        known = catalogue[artist_id] if artist_id in catalogue else None  # noqa: SIM401
        if known and known.genres:
            return known
        return self.recent.get(artist_id) or known or self._store.artists.get(artist_id)

    def __getitem__(self, artist_id: int) -> Artist:
        artist = self.get(artist_id)
        if artist is None:
            raise StaleError
        return artist

    def resolve(self, typed: str) -> Resolution:
        return self.amend(self._model.names.resolve(typed))

    def split(self, text: str) -> list[Resolution]:
        if fold(text) in self._recent_names:
            return [self.resolve(text)]
        return [self.amend(each) for each in self._model.names.split(text)]

    def amend(self, resolution: Resolution) -> Resolution:
        """An exact match among the recent artists beats anything but one in the model."""
        found = self.recently_called(resolution.typed)
        if not found or (resolution.match and self._model.names.exact(resolution.typed)):
            return resolution
        return Resolution(resolution.typed, found[0], found[1:])

    def recently_called(self, name: str) -> tuple[int, ...]:
        return tuple(self._recent_names.get(fold(name), ())) if self.recent else ()

    @cached_property
    def _recent_names(self) -> dict[str, list[int]]:
        called: dict[str, list[int]] = {}
        for artist in self.recent.values():
            for key in set(map(fold, (artist.name, *artist.aliases))):
                called.setdefault(key, []).append(artist.id)
        return called
