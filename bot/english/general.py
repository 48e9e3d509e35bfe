"""Wording for help, commands and buttons. Markup is HTML; any other string is plain text."""

import re

from markupsafe import Markup

MENU = {
    "recommend": "Artists picked for you",
    "similar": "Artists like one you name",
    "like": "Add artists you like",
    "discover": "One artist at a time",
    "ask": "Ask in plain words",
    "join": "Count my taste in this group",
    "vote": "Put a short list to the vote",
    "match": "Whose taste is closest to mine",
    "top": "This group's genres and favourites",
    "leave": "Stop counting my taste here",
    "likes": "See and edit your likes",
    "artist": "About an artist",
    "dislike": "Never show an artist again",
    "unlike": "Take back a like or dislike",
    "undo": "Undo your last change",
    "bridge": "A path from one artist to another",
    "rank": "Order a line-up by your taste",
    "map": "A picture of your taste",
    "import": "Bring likes from a file or service",
    "export": "Your likes as a CSV file",
    "settings": "Listen links and adventurousness",
    "privacy": "What is stored about you",
    "forget": "Delete everything about you",
    "start": "Pick genres and artists by tapping",
    "help": "What I can do",
}

HELP = Markup("""\
<b>Tell me what you like, and I'll find you more.</b>
Plain words work: <i>I love Björk and Portishead</i>, <i>like Opeth but calmer</i>, \
<i>Japanese jazz from the 70s</i>. Refine any list: <i>more upbeat</i>, <i>only 2010s</i>.

<b>Find</b>
/recommend: picks for you
/similar Radiohead: artists like one
/discover: one artist at a time
/artist Kino: about an artist
/bridge Metallica to Björk: a path between two
/rank: order a pasted line-up

<b>Your taste</b>
/like, /dislike, /unlike: one name or several
/undo: take back the last change
/likes: see and edit them
/map: your taste as a picture
/import, /export: Spotify, Last.fm, CSV and more

/settings · /privacy · /forget""")

GROUP_HELP = Markup("""\
<b>I find music that this whole group can enjoy.</b>
/join, /leave: count your taste here, or stop
/recommend: one fair list for those who joined. Add wishes: <i>/recommend upbeat, no metal</i>
/recommend me: a list for you alone
/vote: put a short list to the vote
/match: whose taste is closest to yours; reply to someone to compare
/top: the group's genres and favourites
/similar, /artist, /bridge, /like and /ask work here too.""")

ASK_QUESTION = "What are you in the mood for? For example: like Portishead but more upbeat"
NOT_UNDERSTOOD = Markup(
    "I didn't get that. Try <i>I love Radiohead</i>, <i>something like Björk but calmer</i> or "
    "<i>5 shoegaze bands</i>, or see /help."
)
SMALLTALK = Markup(
    "Music is all I know. Name an artist you love, or ask for <i>calm jazz to read to</i>."
)
COURTESIES = {
    "greeting": "Hello! Name an artist you love, or try /recommend.",
    "thanks": "Any time. Happy listening!",
    "goodbye": "See you. Happy listening!",
}
UNSUPPORTED = "I can read text, and files of listening history (/import). See /help."
ANONYMOUS = (
    "Telegram doesn't tell me who is behind an anonymous admin or a channel, so I can't keep a "
    "taste for you. Write as yourself instead."
)
TOO_LONG = "That is over my limit of {limit:,} characters. Send a long list as a file: /import."
UNKNOWN_COMMAND = "I don't know /{name}. {advice}"
NEAR_COMMAND = "Did you mean /{name}?"
SEE_HELP = "See /help."
PRIVATE_ONLY = "/{name} is personal, so I answer it only in our private chat."
GROUP_ONLY = "/{name} works in groups. Add me to one on Telegram."
OPEN_PRIVATE = "Open the private chat"
STALE_BUTTON = "That button no longer works. Please ask again."
FOREIGN_BUTTON = "That button is someone else's, or no longer works."
CANCEL_WORDS = ("cancel", "never mind", "nevermind", "nvm", "forget it")
CANCELLED = "OK, left as it is."
NO_QUESTION = "Name an artist, a genre or a mood. To answer a question above, use its buttons."
ENGLISH_ONLY = "I read English only, with names in any script."
# Whole messages that stand for a command. Any other goes to the reader.
COMMAND_PHRASES = {
    command: re.compile(rf"(?:please |can you )?(?:{phrases})(?:,? please)?", re.IGNORECASE)
    for command, phrases in {
        "why": "why(?: (?:did|do|would) you (?:pick|choose|recommend|suggest))?"
        "(?: (?:th(?:is|at|ese|ose)|the (?:first|second|third|last))(?: ones?| artists)?"
        "| them| him| her)?|explain(?: this| that)?",
        "recommend": "(?:clear|reset|remove|drop|no) (?:all )?(?:the )?(?:filters|conditions)",
        "dislikes": "(?:(?:show|list|see)(?: me)? |what are )?my dislikes|who do i dislike",
        "export": "(?:export|download|back up) my (?:likes|list|data|taste)",
        "forget": "(?:delete|erase|remove|wipe) (?:all )?my (?:data|account)|forget (?:about )?me",
        "map": "(?:(?:show|draw)(?: me)? )?(?:my (?:taste )?map|a map of my taste)",
        "privacy": "what do you (?:store|keep) about me",
        "settings": "(?:(?:show|open|change) )?(?:my |the )?settings",
        "start": "(?:let.?s )?(?:start|begin)(?: over| again)?",
    }.items()
}

YES = "Yes"
NO = "No"
CANCEL = "Cancel"
RECOMMEND = "✨ Recommend"
I_MEANT = "I meant {name}"
SERIES = "{first} and {last}"
AND_MORE = "{count:,} more"
