"""The conversation and its interfaces: Telegram, the terminal and the command line."""
