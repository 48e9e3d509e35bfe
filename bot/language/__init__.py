"""Read plain words. The words themselves are in bot.english."""
