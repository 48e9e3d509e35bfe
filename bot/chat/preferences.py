"""/settings: the listen service, and how adventurous lists are."""

from msgspec.structs import replace

from bot.chat.describing import DEFAULT_SERVICE, SERVICES
from bot.chat.markup import message, rows
from bot.chat.messages import Button, Message, Reply
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import account as words
from storage.users import Preferences

routes = Routes()


@routes.command("settings", where="private")
def show_settings(turn: Turn, _argument: str) -> Reply:
    return Reply([_settings(turn)])


@routes.tap("service")
def set_service(turn: Turn, service: str) -> Reply:
    return _change(turn, turn.preferences._replace(service=service))


@routes.tap("adventure")
def set_adventure(turn: Turn, level: int) -> Reply:
    return _change(turn, turn.preferences._replace(adventure=level))


def _change(turn: Turn, preferences: Preferences) -> Reply:
    turn.store.users.set_preferences(turn.sender.id, preferences)
    turn.preferences = preferences
    return Reply([replace(_settings(turn), replaces="message")])


def _settings(turn: Turn) -> Message:
    service, level = turn.preferences.service or DEFAULT_SERVICE, turn.preferences.adventure

    def option(label: str, action: str, value: str | int) -> Button:
        chosen = value in (service, level)
        return turn.button(words.CHOSEN.format(label=label) if chosen else label, action, value)

    services = [option(name, "service", name) for name in SERVICES]
    levels = [option(label, "adventure", each) for each, label in words.ADVENTURE.items()]
    text = words.SETTINGS.format(service=service, adventure=words.ADVENTURE[level].lower())
    return message(text, buttons=[*rows(services, 3), levels])
