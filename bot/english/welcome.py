"""Wording for /start and /discover."""

from markupsafe import Markup

WELCOME = Markup(
    "<b>Hi, I'm tunekin.</b> I find artists you'll love.\n"
    "Tap a genre to begin, or just tell me: <i>I love Radiohead and Björk</i>."
)
WELCOME_BACK = Markup(
    "<b>Welcome back.</b> Artists you like so far: {count:,}.\n"
    "Tap a genre to add more, or ask for a list. /help shows the rest."
)
GENRES = {
    "pop": "Pop",
    "rock": "Rock",
    "indie rock": "Indie",
    "hip hop": "Hip hop",
    "r&b": "R&B, soul",
    "electronic": "Electronic",
    "metal": "Metal",
    "punk": "Punk",
    "jazz": "Jazz",
    "classical": "Classical",
    "country": "Country",
    "folk": "Folk",
    "k-pop": "K-pop",
    "latin": "Latin",
    "reggae": "Reggae",
    "blues": "Blues",
    "soundtrack": "Soundtracks",
    "world": "World",
}
PICK_GENRE = "What else do you listen to?"
PICK_ARTISTS = Markup("<b>{genre}</b>: tap the ones you like. Three or more is a good start.")
SO_FAR = "👍 {names}"
NO_ARTISTS = "I have nobody new in that genre."
OTHER_ARTISTS = "↻ Others"
OTHER_GENRES = "‹ Genres"
DONE = "✨ Show my list"
READY = "All set. Rate what follows to sharpen it; /help shows what else I can do."
VERDICTS: dict[bool | None, str] = {True: "👍 Like", False: "👎 Dislike", None: "Skip ›"}
