"""Turn an artist credit, as players and services write it, into the artist who is meant."""

import re

# MusicBrainz's special-purpose artists.
PLACEHOLDER_MBIDS = frozenset(
    {
        "89ad4ac3-39f7-470e-963a-56509c546377",
        "125ec42a-7229-4250-afc5-e057484327fe",
        "f731ccc4-e22a-43af-a747-64213329e088",
        "33cf029c-63b0-41a0-9855-be2a3665fb3b",
        "314e1c25-dde7-4e4d-b2f4-0a7b9f7c56dc",
        "eec63d3c-3b81-4ad4-b1e4-7c147d4d2b61",
        "9be7f096-97ec-4615-8957-8d40b5dcbc41",
    }
)
_PLACEHOLDER = re.compile(
    r"[\[<(](unknown|unknown artist|anonymous|data|dialogue|no artist|traditional)[\]>)]"
    r"|various( artists?)?|v\.a\.?|v/a|unknown artist|no artist"
    r"|varios artistas|vários artistas|artisti vari|artistes (divers|variés)|multi-interprètes"
    r"|verschiedene interpreten|различные исполнители|разные исполнители|неизвестный исполнитель",
    re.IGNORECASE,
)
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f]")
_GUESTS = re.compile(
    r"""(?: \s | \s?[(\[] )
        (?: featuring\s | feat[.\s] | (?<!\d\s) ft[.\s] )  # not "10 Ft. Ganja Plant"
        (?! \s* (?: (?:featuring|feat|ft|and|with)\b | [&(\[,/+-] | $ ) )  # not "Little Feat & X"
    """,
    re.IGNORECASE | re.VERBOSE,
)


def tidy(name: str) -> str:
    """On one line, with single spaces and nothing that a terminal would obey."""
    return " ".join(_CONTROLS.sub(" ", name).split())


def lead_artist(credit: str, mbid: str | None = None) -> str | None:
    """The credit without its guests. None if it is empty or stands for nobody in particular."""
    name = tidy(credit)
    if guests := _GUESTS.search(name):
        name = name[: guests.start()].rstrip(" ,") or name
    return None if not name or mbid in PLACEHOLDER_MBIDS or _PLACEHOLDER.fullmatch(name) else name
