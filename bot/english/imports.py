"""Wording for /import and /export. True is a like, False a dislike."""

from markupsafe import Markup

TITLE = Markup("<b>Bring your taste</b>")
HOW_ON_TELEGRAM = "Paste a list of artists, or send a file of up to {limit} MB."
HOW_IN_TERMINAL = "Type a list of artists, or the path of a file of up to {limit} MB."
LAYOUTS = (
    "I read exports from Spotify, Exportify, Last.fm, Libre.fm, ListenBrainz, Apple Music and "
    "YouTube Music, any CSV with an artist column, and plain lists, also as ZIP or gzip."
)
HOW_LISTENBRAINZ = Markup("From ListenBrainz: <code>/import listenbrainz NAME</code>")
HOW_LASTFM = Markup("From Last.fm: <code>/import lastfm NAME</code>")
PROMISE = "You see what would be added first, and I keep nothing of a file but its artists."
ASKS_HOW = (
    "",
    "help",
    "file",
    "csv",
    "spotify",
    "apple music",
    "itunes",
    "youtube",
    "youtube music",
)

PASTED = "That list"
FROM_SERVICE = "The most played artists of {user} on {service}."
WHICH_USER = Markup("Add your user name there: <code>/import {command} NAME</code>")
NO_LASTFM_KEY = (
    "Whoever runs this bot has set no Last.fm key. Send your scrobbles as a CSV file instead."
)
NO_LINKS = "I don't open links. Send the file itself or paste the names; /import says how."
ATTACH_IT = "I can't reach “{path}” by its name. Attach the file to a message instead."
NO_SUCH_FILE = "No such file: “{path}”. Check the path, and type it after /import."
TOO_BIG = (
    "That file is over the limit of {limit} MB. Send it as a ZIP, or send only the files of your "
    "listening history or library, a few at a time."
)
NO_ROOM = (
    "{count:,} more would go over my limit of {limit:,} likes and dislikes, so nothing was added. "
    "Send a shorter list, or remove some in /likes."
)

WOULD_ADD: dict[bool, str] = {
    True: Markup("<b>Likes to add ({count:,}):</b> {names}."),
    False: Markup("<b>Dislikes to add ({count:,}):</b> {names}."),
}
ADDED: dict[bool, str] = {
    True: "👍 {count:,} added to your likes: {names}.",
    False: "👎 {count:,} added to your dislikes: {names}.",
}
UNKNOWN = Markup("<b>Not recognised ({count:,}):</b> {names}.")
ALREADY_RATED = "Left as you rated them before: {count:,}."
PASSED_OVER = "Left out, as the least played: {count:,}."
NOTHING = "I found no artists there."
NOTHING_NEW = "There is nothing new to add."
ADD = "✓ Add {count:,}"
ADD_AND_KEEP = "Add them, and keep {count:,} more as typed"
KEEP = "Keep {count:,} as typed"
REVIEW = "Go through the rest"
LIST_UNKNOWN = "List the unrecognised"
UNKNOWN_FILE = "The names I didn't recognise. You can mend them and send the file back."

EXPORTED = "Your likes ({likes:,}) and dislikes ({dislikes:,}). /import reads this file back."
NOTHING_TO_EXPORT = "You have no likes or dislikes to export yet. Try /like Radiohead, Björk"
