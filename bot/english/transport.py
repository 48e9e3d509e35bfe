"""What the Telegram transport says by itself. All of it is plain text."""

APOLOGY = "Sorry, something went wrong on my side, and I saved nothing from that. Please try again."
SLOW_DOWN = "That’s a lot at once. I’ll answer everything in order, just more slowly."
FILE_REFUSED = (
    "Telegram won’t give me that file. Bots can fetch up to 20 MB, so send a smaller one."
)
FILE_UNREACHABLE = "I couldn’t fetch that file from Telegram. Please send it again."


def private_bot(chat_id: int) -> str:
    return f"This bot is private. To be let in, give its owner this number: {chat_id}"
