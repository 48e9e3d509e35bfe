"""What happens to a group: the bot comes or goes, a member leaves, the chat gets a new id."""

from bot.chat.groups.joining import invitation
from bot.chat.messages import BotAdded, BotRemoved, ChatMoved, MemberLeft, Reply
from bot.chat.routes import Routes
from bot.chat.turn import Turn
from bot.english import groups as words

routes = Routes()


@routes.content(BotAdded)
def greet(turn: Turn, _event: BotAdded) -> Reply:
    new = turn.store.groups.add(turn.incoming.chat_id)
    return Reply([invitation(turn, words.GREETING)] if new else [])


@routes.content(BotRemoved)
def forget_group(turn: Turn, _event: BotRemoved) -> Reply:
    turn.store.groups.remove(turn.incoming.chat_id)
    return Reply()


@routes.content(MemberLeft)
def forget_member(turn: Turn, event: MemberLeft) -> Reply:
    turn.store.groups.forget_member(turn.incoming.chat_id, event.user_id)
    return Reply()


@routes.content(ChatMoved)
def move_group(turn: Turn, event: ChatMoved) -> Reply:
    turn.store.groups.move(event.old_id, event.new_id)
    return Reply()
