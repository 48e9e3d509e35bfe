"""What the engine is asked, and what it answers. Artists appear by stable id."""

from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct

from engine.artist import Artist

Family = Literal["user", "item", "content"]
Method = Literal["blend", "user", "item", "content", "popular"]


class Condition(Struct, frozen=True, omit_defaults=True):
    """One thing asked of a list. `wanted=False` asks for the opposite.

    Wanted genres are alternatives (artists with several come first), as are wanted years and
    countries. All other conditions hold together.

    genre    a genre of the tree, or several with ";" between; includes the genres below
    mood     a mood of the vocabulary
    trait    one of TRAITS: high, or low if not wanted
    shift    one of TRAITS or a mood: more so than the seeds, or less; repeats go further
    years    "2010-2019": in their prime at that time
    country  ISO codes with spaces between: "JP", "DK NO SE"
    kind     "person" or "group"
    obscure  no value: less mainstream, or better known if not wanted; repeats go further
    """

    kind: Literal["genre", "mood", "trait", "shift", "years", "country", "kind", "obscure"]
    value: str = ""
    wanted: bool = True
    label: str = ""  # how the user is told about it; the engine ignores it


class Request(Struct, frozen=True):
    likes: Sequence[int] = ()  # oldest first; never returned
    dislikes: Sequence[int] = ()  # never returned, and their neighbours sink
    seeds: Sequence[int] = ()  # if any, the list stays close to these rather than to the likes
    exclude: Collection[int] = ()  # never returned, with no effect on others
    conditions: Sequence[Condition] = ()
    among: Sequence[int] | None = None  # rank these alone, however poorly they fit
    count: int = 10
    method: Method = "blend"
    classic: bool = False  # the method's textbook settings
    adventure: int = 0  # -1 familiar, 0 balanced, 1 adventurous
    user_id: int | None = None  # so that a stored user is not their own neighbour
    newcomers: Sequence[Artist] = ()  # likes or seeds described since the model was built


class Pick(Struct, frozen=True):
    artist_id: int
    score: float
    # The families with evidence for this pick, each with its real share; they add up to 1.
    # Empty for a pick made on popularity alone.
    shares: dict[Family, float]
    because: tuple[int, ...] = ()  # up to three likes or seeds behind the pick, strongest first
    shared_genres: tuple[str, ...] = ()  # in common with the first of those, most telling first
    kin: bool = False  # the catalogue names the pick and the first of those as closely related


class Ranking(Struct, frozen=True):
    picks: list[Pick]
    # "content" under the one-like rule, "item" if that like has no content, "popular" when there
    # is nothing to go on (well-known artists of different genres, within the conditions).
    basis: Method
