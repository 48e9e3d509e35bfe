"""Which handler answers what. Each feature's module fills one Routes of its own."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeVar

Handler = Callable[..., Any]
H = TypeVar("H", bound=Handler)
Where = Literal["anywhere", "private", "group"]


class Command(NamedTuple):
    handler: Handler
    where: Where
    question: str | None  # asked when the argument is missing


class Routes:
    def __init__(self, parts: Iterable["Routes"] = ()) -> None:
        self.commands: dict[str, Command] = {}
        self.taps: dict[str, Handler] = {}
        self.choices: dict[str, Handler] = {}
        self.contents: dict[type, Handler] = {}
        for part in parts:
            self.commands |= part.commands
            self.taps |= part.taps
            self.choices |= part.choices
            self.contents |= part.contents

    def command(
        self, name: str, *, where: Where = "anywhere", question: str | None = None
    ) -> Callable[[H], H]:
        """Registers `handler(turn, argument)` for /name."""
        return _registrar(lambda h: self.commands.update({name: Command(h, where, question)}))

    def tap(self, action: str) -> Callable[[H], H]:
        """Registers `handler(turn, *arguments)` for the buttons of an action."""
        return _registrar(lambda handler: self.taps.update({action: handler}))

    def choice(self, purpose: str) -> Callable[[H], H]:
        """Registers `handler(turn, artist_id, doubt)` for when an unclear name is settled."""
        return _registrar(lambda handler: self.choices.update({purpose: handler}))

    def content(self, kind: type) -> Callable[[H], H]:
        """Registers `handler(turn, content)` for a kind of content, such as Document."""
        return _registrar(lambda handler: self.contents.update({kind: handler}))


def _registrar(register: Callable[[Handler], None]) -> Callable[[H], H]:
    def decorate(handler: H) -> H:
        register(handler)
        return handler

    return decorate
