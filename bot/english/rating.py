"""Wording for likes, dislikes and unclear names. True is a like, False a dislike, None neither."""

from markupsafe import Markup

QUESTIONS = {
    "like": "Who do you like? Send one name or several.",
    "dislike": "Who should I never show you? Send one name or several.",
    "unlike": "Who should I take off your list?",
}
CHANGED: dict[bool | None, str] = {
    True: "👍 Liked {names}.",
    False: "👎 Disliked {names}.",
    None: "Took {names} off your list.",
}
UNCHANGED: dict[bool | None, str] = {
    True: "You already like {names}.",
    False: "You already dislike {names}.",
    None: "Not on your list: {names}.",
}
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
