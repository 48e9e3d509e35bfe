"""Wording for the terminal chat."""

GREETING = (
    "tunekin: name artists you love, or try /start or /help.\n"
    "Type a number to press a button, and /quit to leave.\n"
)
QUIT = ("/quit", "/exit")
NOT_SAVED = "Nothing was saved. {cause}"
SAVED = "Saved as {name}"
UNREADABLE = "I can't read {name}: {cause}."
UNWRITABLE = "I can't save {name} in this folder: {cause}."
