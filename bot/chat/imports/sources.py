"""/import: take a pasted list, a file or a user name at a service."""

import re
from collections.abc import Callable
from functools import partial

from bot.chat.context import now_ms
from bot.chat.guide import point_to_private
from bot.chat.imports.matching import Matcher
from bot.chat.imports.preview import preview
from bot.chat.lookup import contact, require_online
from bot.chat.markup import say, shorten
from bot.chat.messages import Document, Errand, Reply
from bot.chat.routes import Routes
from bot.chat.turn import Outcome, Turn
from bot.english import imports as words
from data.exports import limits
from data.exports.mentions import Mentions

routes = Routes()

TELEGRAM_BYTES = 20 * limits.MB
MAX_USER_NAME = 64

_SERVICE = re.compile(r"(?:from )?(listen ?brainz|last[. ]?fm)(?:[\s:]+@?(.*))?", re.IGNORECASE)
_ADDRESS = re.compile(r"(https?://|www\.)\S+", re.IGNORECASE)
_PATH = re.compile(
    r"""["']?((~|\.{0,2}|[a-z]:)[/\\]\S.*|.+\.(csv|tsv|txt|jsonl?|xml|zip|gz|xlsx?))["']?""",
    re.IGNORECASE,
)


@routes.command("import", where="private")
def on_import(turn: Turn, argument: str) -> Outcome:
    if argument.casefold() in words.ASKS_HOW:
        return _explain(turn)
    if service := _SERVICE.fullmatch(argument):
        return _from_service(turn, service[1].lower().startswith("last"), service[2] or "")
    if _ADDRESS.fullmatch(argument):
        return say(words.NO_LINKS)
    if _PATH.fullmatch(argument) and not turn.model.names.exact(argument):
        wording = words.ATTACH_IT if turn.incoming.bot_name else words.NO_SUCH_FILE
        return say(wording.format(path=shorten(argument)))
    return _import(turn, partial(_read, words.PASTED, argument.encode))


@routes.content(Document)
def on_document(turn: Turn, document: Document) -> Outcome:
    if turn.public:
        return point_to_private(turn, "import")
    turn.context.asking, turn.context.on_yes = "", ()
    most = TELEGRAM_BYTES if turn.incoming.bot_name else limits.MAX_FILE_BYTES
    if document.size > most:
        return say(words.TOO_BIG.format(limit=most // limits.MB))
    return _import(turn, partial(_read, document.name, document.read))


def _explain(turn: Turn) -> Reply:
    turn.context.asking, turn.context.asked_at = "import", now_ms()
    is_online = not turn.settings.offline
    how, most = (
        (words.HOW_ON_TELEGRAM, TELEGRAM_BYTES)
        if turn.incoming.bot_name
        else (words.HOW_IN_TERMINAL, limits.MAX_FILE_BYTES)
    )
    return say(
        words.TITLE,
        how.format(limit=most // limits.MB),
        words.LAYOUTS,
        words.HOW_LISTENBRAINZ if is_online else None,
        words.HOW_LASTFM if is_online and turn.settings.lastfm_key else None,
        words.PROMISE,
        asks=True,
    )


def _from_service(turn: Turn, is_lastfm: bool, user: str) -> Outcome:
    settings, service = turn.settings, "Last.fm" if is_lastfm else "ListenBrainz"
    require_online(turn, service)
    if is_lastfm and not settings.lastfm_key:
        return say(words.NO_LASTFM_KEY)
    if not 0 < len(user) <= MAX_USER_NAME:
        return say(words.WHICH_USER.format(command=service.lower().replace(".", "")))

    def fetch() -> Mentions:
        from data.services import lastfm, listenbrainz

        if is_lastfm:
            return lastfm.top_artists(settings.lastfm_url, settings.lastfm_key, user, contact(turn))
        return listenbrainz.top_artists(settings.listenbrainz_url, user, contact(turn))

    return _import(turn, fetch, words.FROM_SERVICE.format(user=user, service=service))


def _read(name: str, content: Callable[[], bytes]) -> Mentions:
    from data.exports.reading import read_export

    return read_export(name, content())


def _import(turn: Turn, read: Callable[[], Mentions], origin: str | None = None) -> Errand:
    matcher = Matcher(turn.store, turn.served)
    return turn.errand(lambda: matcher.match(read()), partial(preview, origin=origin))
