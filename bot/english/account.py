"""Wording for /settings, /privacy and /forget."""

from markupsafe import Markup

SETTINGS = Markup("<b>Settings</b>\nNames link to: {service}\nLists are: {adventure}")
ADVENTURE = {-1: "Familiar", 0: "Balanced", 1: "Adventurous"}
CHOSEN = "✓ {label}"

PRIVACY = Markup("""\
<b>What I store</b>
• Your Telegram id, likes, dislikes and settings, and your last 20 changes, for /undo.
• The artists I last showed you, so as not to repeat them.
• What my buttons refer to, such as a list or a name I asked about, for up to 30 days.
• In a group: your first name if you joined, and your vote until that vote ends.

Messages and files are not kept once I have answered. Your likes shape other people's lists, \
but no reason ever names you. A name goes to MusicBrainz only when you tap to look it up.

/export gives you your list. /forget deletes everything.""")
FORGET_QUESTION = (
    "Delete everything I know about you? That is your likes ({likes:,}), dislikes ({dislikes:,}), "
    "settings and group memberships. It can't be undone; /export saves a copy first."
)
FORGET_TAKES_NO_NAME = (
    "/forget on its own deletes all your data. To remove one artist, use /unlike."
)
FORGET_ME = "Yes, delete everything"
FORGOTTEN = "Done. Everything about you is deleted. Send /start if you ever want to begin again."
