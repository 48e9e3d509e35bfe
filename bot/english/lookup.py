"""Wording for looking an artist up on MusicBrainz."""

OFFLINE = "This bot is set to work offline, so I can't ask {service}."
FOUND = "🔎 Found on MusicBrainz: {name}."
NO_GENRES = "It has no genres there yet, so I can't tell who sounds like it."
WHICH = "Which one is “{typed}”? MusicBrainz has:"
NOTHING = "MusicBrainz has no artist called “{typed}”."
KEPT = "I kept the name as you typed it."
TRY_AGAIN = "🔎 Try again"
