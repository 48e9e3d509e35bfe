"""Ways to end a turn early. Raise them before storing anything."""

from bot.english import general


class RefusalError(Exception):
    """Its text, plain or Markup, is the whole answer."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class StaleError(RefusalError):
    def __init__(self) -> None:
        super().__init__(general.STALE_BUTTON)
