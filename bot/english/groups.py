"""Wording for group chats and inline mode."""

import re

from markupsafe import Markup

GREETING = Markup("""\
<b>Hi, I'm tunekin. I find music that this whole group can enjoy.</b>
Tap Join to count your taste here. Then /recommend makes one fair list for all who joined, \
/vote picks a winner, and /match finds your taste twin. I ignore what isn't meant for me.""")
WHAT_IS_SEEN = Markup("""\
<b>Once you join, this group can see:</b>
• your first name, and how well your taste matches other members', with genres in common
• lists and genre totals that your taste shapes
• an artist you like if another member does too, in /top: without names, but in a small \
group people can tell

It never sees your list of likes or your dislikes, which silently keep artists off its lists. \
/leave takes you out.""")
JOIN = "🙋 Join"
JOINED = Markup("<b>{name} has joined.</b>")
JOINED_TOAST = (
    "You're in. This group can see your first name, taste matches, genres and the likes you "
    "share with another member, but never your dislikes. /leave takes you out."
)
ALREADY_JOINED = "You have already joined. /leave takes you out."
NO_LIKES = "{name}, I don't know your taste yet. Set it up in private and it counts here at once."
LEFT = "Done. Your taste no longer counts here. /join brings you back."
NOT_JOINED = "You haven't joined here, so your taste isn't counted."
NOBODY_JOINED = "I know nobody's taste here yet. Tap Join, and tell me a few artists you like."

FOR_GROUP = Markup("<b>For the group</b>{labels}")
LIKE = "like {names}"
# By the number of tastes that counted: none, one, or more.
COUNTED = (
    "I know nobody's taste here yet. /join adds yours.",
    "Only one member's taste counts so far. /join adds yours.",
    "From the tastes of {members} members. /join adds yours.",
)
SUITS_ALONE = "a top pick for the one taste I know here"
SUITS_ALL = "a top pick for all of you"
SUITS_SOME = "a top pick for {suited} of {members}"
SUITS_NONE = "a long shot"
HOW_IT_WORKS = (
    "Everyone who joined has an equal say, however many likes they have. Each pick goes to "
    "those who have had the least so far, in this list and the ones before it. I never say "
    "whose taste is behind a pick."
)

VERSUS = re.compile(r"\s(?:vs\.?|versus)\s", re.IGNORECASE)
VOTE_TITLE = Markup("<b>What shall we listen to?</b>{labels}")
VOTE_OVER_TITLE = Markup("<b>The vote is over</b>")
VOTE_LINE = Markup("{number}. {headline}\n    {bar} {votes}")
VOTE_BAR = ("▰", "▱")
VOTE_HINT = "One vote each; tap another to change yours. Nobody sees who voted for what."
VOTE_BUTTON = "{name} · {votes}"
END_VOTE = "🏁 End the vote"
VOTED = "Your vote: {name}"
VOTE_IS_OVER = "This vote is over. /vote starts another."
NO_VOTES = "Nobody has voted yet."
NOT_YOURS_TO_END = "In its first {minutes} minutes, only whoever started the vote can end it."
WINNER = Markup("🏆 {headline}\nwins with {votes} of {total}.")
TIE = "It was a tie, so the one higher on the list takes it."
LISTEN = "▶ Listen"
TOO_FEW_OPTIONS = "I know fewer than two artists who fit that. Try /vote with fewer wishes."
TOO_MANY_OPTIONS = "A vote holds up to {limit} artists."
UNKNOWN_OPTIONS = "I don't know {names}. Check the spelling, or send /vote alone for my own picks."

JOIN_TO_MATCH = "Matches are only between members who joined. Join first."
OTHER_NOT_JOINED = "{name} hasn't joined here, and matches are only between members who have."
NO_TASTE_TO_MATCH = "I don't know {name}'s taste yet. A few likes in private are enough."
NOBODY_TO_MATCH = "I know nobody else's taste here yet. Others can /join."
MATCH = Markup("<b>{first} and {second}: {percent}% match</b>")
IN_COMMON = "Common ground: {genres}."
BOTH_MAY_ENJOY = Markup("<b>You may both enjoy</b>")
CLOSEST = Markup("<b>Closest in taste to {name}</b>")
CLOSE_MEMBER = "{number}. {name}: {percent}%"
MATCH_HINT = "Reply to someone with /match@{bot} for artists you may both enjoy."

TOP_NEEDS_TWO = "/top needs the tastes of two members or more. Tap Join to add yours."
TOP_TITLE = Markup("<b>This group's taste</b> · {members} members")
TOP_FAMILY = Markup("{percent}% <b>{family}</b>{styles}")
FAVOURITES = Markup("<b>Favourites</b>")
FAVOURITE = Markup("{number}. {headline} · 👍 {fans}")
NO_FAVOURITES = "No artist is liked by two of you yet. /recommend may find one."
