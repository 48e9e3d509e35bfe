"""Wording for lists, reasons and artist cards."""

import re

from markupsafe import Markup

SIMILAR_QUESTION = "Similar to whom? Send a name."
ARTIST_QUESTION = "Which artist? Send a name."
# "/recommend me calm", or "something calm for me"
FOR_ME = re.compile(r"^(?:(?:for|just|only) )*me\b[\s,:]*|\b(?:for|just|only|recommend) me\b", re.I)

FOR_YOU = Markup("<b>For you</b>{labels}")
FOR_PERSON = Markup("<b>For {name}</b>{labels}")
LIKE_SEEDS = Markup("<b>Like {names}</b>{labels}")
WELL_KNOWN = Markup("<b>Well-known artists</b>{labels}")
POPULAR_NOTE = {
    False: "I don't know your taste yet. Tap 👍 on any you like, or name some with /like.",
    True: "Your likes tell me too little for this, so these are just well known.",
}
UNDESCRIBED_SEED = "I know too little to compare, so these are just well known."
ONE_LIKE = {
    "content": "You have one like, so these are chosen by their likeness in sound to {name}.",
    "item": "I know nothing of how {name} sounds, so these are liked by the same people.",
}
BLEND = Markup("<i>Based on: {shares}</i>")
ALL_THAT_FIT = "That's everyone I know who fits."
IGNORED = "I ignored {parts}."
COUNT_CAPPED = "A list holds up to {limit}; tap More for the rest."
NO_SUCH_PLACE = "I can't find that one in the last list. Name the artist instead."
NO_MORE = "That was everyone I know who fits."
NOTHING_FITS = "Nobody I know fits that. Drop {conditions} and I'll have some."
NOTHING_FITS_AT_ALL = "Nobody I know fits that. Drop some of these:"
NOTHING_TO_OFFER = "I have nobody new to offer. Add some artists with /like."
NO_CATALOGUE = "I know no artists yet. Whoever runs me can add some with: tunekin data fetch"
NO_LIST_YET = "I explain my lists, but have none to go on. Try /recommend first."
NOTHING_KNOWN = "I know too little about {name} to find similar artists. Try another name."
OR = " or "

MORE = "More ›"
WHY = "Why these?"
SIMILAR = "Similar artists"
RATE = {True: "👍 {name}", False: "👎"}
RATED = {True: "✅ {name}", False: "🚫 Disliked"}
DROP = "✕ {label}"
WITHOUT = "not {name}"

FAMILIES = {"user": "people like you", "item": "liked together", "content": "similar sound"}
SHARE = "{family} {percent}%"
REASON = {
    "user": "liked by people with a taste for {name}",
    "item": "often liked together with {name}",
    "content": "shares traits with {name}",
}
REASON_UNNAMED = {
    "user": "liked by people with similar taste",
    "item": "often liked together with your artists",
    "content": "shares traits with your artists",
}
REASON_KIN = "close kin of {name}"
REASON_GENRE = "{genre}, like {name}"
REASON_POPULAR = "well known"

WHY_TITLE = Markup("<b>Why these</b>")
WHY_POPULAR = "Chosen only for being well known."
WHY_BEHIND = "Because of {names}."
WHY_GENRES = "In common with {name}: {genres}."

KINDS = {"person": "Solo artist", "group": "Group"}
ACTIVE = "active {begin}–{end}"
SINCE = "since {begin}"
SOUND = "Sound: {sound}"
KIN = "Kin: {names}"
BARE_ARTIST = "I know only the name."
# The words for a very low and a very high value.
TRAITS = {
    "energy": ("quiet", "energetic"),
    "brightness": ("dark", "bright"),
    "electronic": ("acoustic", "electronic"),
    "danceability": ("", "danceable"),
    "experimental": ("accessible", "experimental"),
    "instrumental": ("", "instrumental"),
}
