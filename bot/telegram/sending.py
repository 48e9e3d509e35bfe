"""Make the call that delivers a parcel, and find the next best thing when Telegram refuses it."""

import html
from typing import Any

from msgspec.structs import replace
from telegram import (
    Bot,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    LinkPreviewOptions,
    ReplyParameters,
)

from bot.chat.messages import Card, Keyboard, Message
from bot.telegram.arrivals import Route
from bot.telegram.parcels import AnyParcel, InlineAnswer, Post, TapAnswer
from bot.telegram.splitting import plain

HTML = "HTML"
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
SHARED_CARDS_SECONDS = 300
GLANCE_LENGTH = 120  # a longer toast would vanish before it is read


async def send(bot: Bot, parcel: AnyParcel) -> None:
    if isinstance(parcel, TapAnswer):
        stays = len(parcel.toast) > GLANCE_LENGTH
        await bot.answer_callback_query(parcel.query_id, parcel.toast or None, stays or None)
    elif isinstance(parcel, InlineAnswer):
        await bot.answer_inline_query(
            parcel.query_id,
            [_article(card) for card in parcel.cards],
            cache_time=0 if parcel.personal else SHARED_CARDS_SECONDS,
            is_personal=parcel.personal,
        )
    elif parcel.message.replaces:
        await _edit(bot, parcel.route, parcel.message)
    else:
        await _post(bot, parcel.route, parcel.message)


def moved(post: Post, chat_id: int) -> Post:
    """For a group that became a supergroup, where the old messages' ids mean nothing."""
    return replace(post, route=Route(chat_id), message=replace(post.message, replaces=None))


def next_best(post: Post, refusal: str) -> Post | None:
    """Each result asks less of Telegram than `post`, so a chain of them ends."""
    route, message, refusal = post.route, post.message, refusal.lower()
    if "not modified" in refusal:
        return None
    if message.replaces:
        has_text = bool(message.text.strip())
        return replace(post, message=replace(message, replaces=None)) if has_text else None
    if route.topic_id and ("thread" in refusal or "topic" in refusal):
        return replace(post, route=Route(route.chat_id))
    bare = Message(html.escape(plain(message.text), quote=False))
    return replace(post, message=bare) if bare.text and bare != message else None


async def _post(bot: Bot, route: Route, message: Message) -> None:
    markup = ForceReply(selective=True) if message.asks else _keyboard(message.buttons)
    options: dict[str, Any] = {"message_thread_id": route.topic_id, "reply_markup": markup}
    if route.quoted_id:
        quote = ReplyParameters(route.quoted_id, allow_sending_without_reply=True)
        options["reply_parameters"] = quote
    if file := message.attachment:
        upload = bot.send_photo if file.name.endswith(".png") else bot.send_document
        options |= {"filename": file.name, "caption": message.text or None}
        await upload(route.chat_id, file.content, parse_mode=HTML, **options)
    else:
        options["link_preview_options"] = NO_PREVIEW
        await bot.send_message(route.chat_id, message.text, parse_mode=HTML, **options)


async def _edit(bot: Bot, route: Route, message: Message) -> None:
    options: dict[str, Any] = {"reply_markup": _keyboard(message.buttons)}
    if route.tapped_inline_id:
        options["inline_message_id"] = route.tapped_inline_id
    else:
        options |= {"chat_id": route.chat_id, "message_id": route.tapped_id}
    if message.replaces == "buttons":
        await bot.edit_message_reply_markup(**options)
    else:
        options["link_preview_options"] = NO_PREVIEW
        await bot.edit_message_text(message.text, parse_mode=HTML, **options)


def _article(card: Card) -> InlineQueryResultArticle:
    content = InputTextMessageContent(card.message.text, HTML, link_preview_options=NO_PREVIEW)
    buttons = _keyboard(card.message.buttons)
    return InlineQueryResultArticle(
        card.id, card.title, content, buttons, description=card.description or None
    )


def _keyboard(buttons: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(each.label, each.url or None, each.data or None) for each in row]
        for row in buttons
        if row
    ]
    return InlineKeyboardMarkup(rows) if rows else None
