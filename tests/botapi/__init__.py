"""A Bot API server on loopback, as strict as Telegram, and the means to drive a bot with it."""
