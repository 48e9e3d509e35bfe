"""Show each name in a script that the user reads."""

import unicodedata

from msgspec import Struct

from engine.artist import Artist

LATIN = "LATIN"
# For each script: the languages written in it, and the countries whose artists are named in it.
_SCRIPTS = {
    "CYRILLIC": ("ru uk be bg mk kk ky", "RU UA BY BG MK KZ KG"),
    "GREEK": ("el", "GR CY"),
    "ARABIC": ("ar fa ur", "EG LB SY IQ JO PS SA AE KW YE DZ MA TN LY SD IR AF PK"),
    "HEBREW": ("he", "IL"),
    "HANGUL": ("ko", "KR"),
    "CJK": ("ja zh", "JP CN TW HK"),
    "DEVANAGARI": ("hi mr ne", "IN NP"),
    "THAI": ("th", "TH"),
}
_BY_LANGUAGE = {code: script for script, (codes, _) in _SCRIPTS.items() for code in codes.split()}
_BY_COUNTRY = {code: script for script, (_, codes) in _SCRIPTS.items() for code in codes.split()}


class Habit(Struct, frozen=True, array_like=True):
    """How used a person is to typing in a script. One name in it may only have been pasted."""

    script: str = LATIN
    strength: int = 0

    @property
    def settled(self) -> str | None:
        return self.script if self.strength > 2 else None

    def after_typing(self, script: str) -> "Habit":
        if script == LATIN:
            return Habit(self.script, max(self.strength - 1, 0))
        return Habit(script, min(2 + self.strength * (script == self.script), 10))


def script_of(text: str) -> str:
    """The script of the first letter that is not Latin, if there is one."""
    if not text.isascii():
        for letter in filter(str.isalpha, text):
            script = unicodedata.name(letter, LATIN).partition(" ")[0]
            script = "CJK" if script in ("HIRAGANA", "KATAKANA") else script
            if script in _SCRIPTS:
                return script
    return LATIN


def script_of_language(tag: str) -> str:
    return _BY_LANGUAGE.get(tag.partition("-")[0], LATIN)


def readable_name(artist: Artist, script: str) -> str:
    """Artists from where `script` is written are named in it; all others in Latin letters."""
    native = script in (_BY_COUNTRY.get(artist.country or ""), script_of(artist.name))
    wanted = script if native else LATIN
    return next((n for n in (artist.name, *artist.aliases) if script_of(n) == wanted), artist.name)
