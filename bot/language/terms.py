"""The parts that words can play in a message. A language lists its phrases under these roles."""

from typing import Literal

from msgspec import Struct

# fmt: off
Role = Literal[
    # The frame of a sentence.
    "stop", "query", "comma", "and", "but", "because", "than", "filler", "the", "be", "aux", "wh",
    "link", "from", "to", "me", "you", "other", "them", "it", "not", "thing", "work", "label",
    # What makes a statement less, or more, than a present fact.
    "feel", "non", "always", "ever", "if", "past", "still", "anymore", "for now", "irony",
    # Opinions that come before a name, after it, or on either side.
    "love", "fan", "won over", "listen", "hate", "loves", "hates", "praise", "scorn", "best",
    "worst",
    # Orders about stored likes.
    "add", "remove", "ban", "handle", "onto", "off", "banned", "list",
    # Requests for artists.
    "ask", "want", "else", "next", "group", "group ask", "like", "akin", "alike", "meets",
    "devotee", "skip", "known", "only", "bridge",
    # Conditions.
    "genre", "quality", "comparative", "activity", "years", "place", "people", "obscure", "famous",
    "kind", "unsupported", "more", "less", "too", "between", "before", "after", "number", "ordinal",
    "numbered",
    # Everything else that the bot is asked or told.
    "info", "show likes", "help", "undo", "yes", "no", "greeting", "thanks", "goodbye", "chat",
    # An ordinary word, one that the language lacks, and an artist.
    "word", "unknown", "name",
]
# fmt: on
Tone = Literal["warm", "cold", "removing", "seeking", "elsewhere", "stored", "operating", "musical"]

CONDITIONS: frozenset[Role] = frozenset[Role](
    ("genre", "quality", "comparative", "activity", "years", "place", "people")
) | {"obscure", "famous", "kind", "unsupported"}
CONTENT = frozenset[Role](("word", "unknown"))
NAMED = frozenset[Role](("name", "ordinal"))
STATEMENT = frozenset[Role](("feel", "me", "you", "other", "them", "be", "aux"))
BREAKS = frozenset[Role](("stop", "query", "comma", "but", "because"))
SENTENCE_ENDS = frozenset[Role](("stop", "query"))
JOINS = frozenset[Role](("and", "comma"))
COURTESIES = frozenset[Role](("greeting", "thanks", "goodbye"))
# Said in passing: these change nothing about the words on either side.
ASIDES = frozenset[Role](
    ("filler", "chat", "still", "for now", "only", "label", "too", "always", "ever")
)


class Term(Struct, frozen=True):
    role: Role
    value: str = ""  # a genre, a quality, country codes, a range of years or a number
    tag: str = ""  # what users call it
