"""Serving the conversation over the Telegram Bot API."""
