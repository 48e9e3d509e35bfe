"""Wording for /bridge, /rank and /map."""

import re

from markupsafe import Markup

NEEDS_LIKES = "First tell me a few artists you like: /like Radiohead, Björk"

BRIDGE_QUESTION = "From whom to whom? For example: Metallica to Björk"
BRIDGE_USAGE = "Name two different artists: /bridge Metallica to Björk"
BRIDGE_FROM = r"(?i)^(from|between)\s+"
BRIDGE_TO = r"(?i)\s+(to|and|vs\.?|[-–—])\s+|\s*(-+>|=>|→)\s*"
BRIDGE_TITLE = Markup("<b>From {start} to {goal}</b>")
NO_BRIDGE = "I can't find a way from {start} to {goal} in close steps."
KIN_STEP = "close kin, both {genre}"
GENRE_STEP = "both {genre}"
LOOSE_STEP = "a looser step"

RANK_QUESTION = "Paste the line-up, and I'll order it by your taste."
POSTER_NOTES = re.compile(
    r"""(?ix) (?:[-–—]\ ?)? \b\d{1,2} (?: [:.]\d\d (?:\ ?[ap]m)? | \ ?[ap]m ) \b (?:\ ?[-–—:])?
    | ^ (?: (?:mon|tues|wednes|thurs|fri|satur|sun)day | day\ \d | (?:\w+\ ){1,2} stage )
        (?:\ \d[\w ]{0,15})? (?: : | \ [-–—] | $ )
    | ^ [^:]{1,30} :\  | [(\[] [^()\[\]]{1,30} [)\]]
    | \ (?: b2b\  | live$ | dj[ -]set$ )"""
)
RANK_TITLE = Markup("<b>The line-up, for your taste</b>")
RANK_NOBODY = "I know nobody in that line-up."
RANK_LIKED = "\n✅ You already like {names}."
RANK_REST = "\nThen, in order: {names}."
RANK_UNLIKE = "\nFar from your taste: {names}."
RANK_DISLIKED = "\n👎 You dislike {names}."
RANK_UNKNOWN = "\nNot recognised: {names}."

MAP_TITLE = "Your taste"
MAP_KEY = ("you like", "try next")
MAP_CAPTION = "Your likes by genre, with artists to try around them."
NO_GENRE = "other"
MORE_LIKES = "and {count:,} more"
OFF_MAP = "Likes in smaller genres, not drawn: {count:,}."
