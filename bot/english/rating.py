"""Wording for likes, dislikes and unclear names. True is a like, False a dislike, None neither."""

import re

from markupsafe import Markup

QUESTIONS = {
    "like": "Who do you like? Send one name or several.",
    "dislike": "Who should I never show you? Send one name or several.",
    "unlike": "Who should I take off your list?",
}
CHANGED: dict[bool | None, str] = {True: "👍 Liked {names}.", False: "👎 Disliked {names}."}
REMOVED: dict[bool | None, str] = {  # by the rating that was there
    True: "Took {names} off your list.",
    False: "Took back your dislike of {names}.",
    None: "Not on your list: {names}.",
}
UNCHANGED: dict[bool | None, str] = {
    True: "You already like {names}.",
    False: "You already dislike {names}.",
    None: "Not on your list: {names}.",
}
NOT_RATED = "Not on your list: {names}. /likes shows who is, and /forget deletes everything."
COUNTED = "{count:,} artists: {names}"
NOTED = "Noted. Your list stays private."
NO_NAMES = "I found no name in that. Try /like Radiohead, Björk"
TOO_MANY_NAMES = "That is over my limit of {limit:,} names a message. Send it as a file: /import."
TOO_MANY_RATINGS = (
    "That would go over my limit of {limit:,} likes and dislikes, so nothing was added. "
    "Remove some in /likes first."
)
UNDO = "↩ Undo"
UNDO_HINT = "/undo brings it back."
UNDONE = "↩ Undone."
NOTHING_TO_UNDO = "There is nothing to undo."
CANNOT_UNDO = "That is undone already, changed since, or too long ago. See /likes."
UNDO_TAKES_NO_NAME = "/undo on its own reverses your last change. To remove an artist, use /unlike."
LAST_CHANGE = re.compile(r"(?i)(?:(?:the|my|last|that|it|change|like|dislike|import|please)\s*)*")

# What people put around the names in a command's argument.
_COURTESY = r"|,? (?:please|pls|too|as well|a lot|thanks)[.!]*$"
PADDING = {
    "like": re.compile(r"(?i)^i (?:really |also )?(?:love|like|enjoy|listen to) " + _COURTESY),
    "dislike": re.compile(r"(?i)^i (?:really |also )?(?:hate|dislike|don.?t like) " + _COURTESY),
    "unlike": re.compile(r"(?i)^remove " + _COURTESY),
}
BUT_NOT = re.compile(r"(?i),? but not ")
LINK = re.compile(r"(?i)https?://\S+")
NO_LINKS = "I don't open links. Send the artist's name, or /import a file."
GENRES_NOT_KEPT = {
    "like": "I remember artists rather than genres, so rate a few that you like in it.",
    "dislike": "I remember artists rather than genres, but any one list can leave a genre out.",
}
GENRE_WISH = {"like": "{genre}", "dislike": "no {genre}"}

PROPOSALS = {
    "like": "Add {names} to your likes?",
    "dislike": "Never show {names} again?",
    "unlike": "Take {names} off your list?",
}
PUBLIC_PROPOSAL = "Shall I save that to your list?"
THEN_UNCLEAR = "Unclear names that I'll ask about next: {count}."

UNCLEAR = "{count} names weren't recognised: {names}."
DID_YOU_MEAN = "I'm not sure about “{typed}”. Did you mean:"
UNKNOWN_NAME = "I don't know “{typed}” yet."
CHECK_SPELLING = "Check the spelling, or try another name."
MORE_TO_ASK = Markup("<i>{count} more after this one.</i>")
LOOK_UP = "🔎 Look it up on MusicBrainz"
KEEP_AS_TYPED = "Keep as typed"
SKIP = "Skip"
SKIP_ALL = "Skip all"
SKIPPED = "Skipped “{typed}”."

PAGE_TITLE = {
    True: Markup("<b>Your likes</b> ({count:,})"),
    False: Markup("<b>Your dislikes</b> ({count:,})"),
}
EMPTY_PAGE = {
    True: "You have no likes yet. Try /like Radiohead, Björk, or tap through /start.",
    False: "You have no dislikes.",
}
OTHER_PAGE = {True: "Likes ({count:,})", False: "Dislikes ({count:,})"}
PAGE_NUMBER = Markup("<i>Page {page} of {pages}</i>")
REMOVE = "✕ {name}"
NEWER = "‹ Newer"
OLDER = "Older ›"
