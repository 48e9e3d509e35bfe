"""What Telegram refuses in a message, and what it would quietly mangle."""

import html
import re
from typing import NamedTuple

TAGS = {"b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "a", "code", "pre"}
TAGS |= {"tg-spoiler", "tg-emoji", "tg-time", "span", "blockquote"}
TOKEN = re.compile(
    r"<(?P<closing>/?)(?P<tag>[\w-]+)(?P<attributes>(?:\s+[\w-]+=\"[^\"<>]*\")*)>"
    r"|(?P<text>&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);|[^<>&]+)"
    r"|(?P<stray>.)",
    re.DOTALL,
)
LINK = re.compile(r"(https?|tg)://\S+")


class RefusedError(Exception):
    """An error answer of the Bot API."""

    def __init__(self, description, status=400, **parameters):
        super().__init__(description)
        self.description, self.status, self.parameters = description, status, parameters


class RuleError(RefusedError):
    """A refusal that is the bot's own fault."""

    def __init__(self, cause):
        super().__init__(f"Bad Request: {cause}")


class Parsed(NamedTuple):
    text: str
    links: list[str]
    entities: int


def require(condition, cause):
    if not condition:
        raise RuleError(cause)


def length(text):
    return len(text.encode("utf-16-le")) // 2


def parse_html(source):
    text, links, open_tags, entities = [], [], [], 0
    for token in TOKEN.finditer(source):
        require(not token["stray"], f"can't parse entities: unescaped {token['stray']}")
        if token["text"]:
            text.append(html.unescape(token["text"]))
        elif token["closing"]:
            matches = open_tags and open_tags.pop() == token["tag"]
            require(matches, "can't parse entities: unmatched end tag")
        else:
            require(token["tag"] in TAGS, "can't parse entities: unsupported start tag")
            open_tags.append(token["tag"])
            entities += 1
            links += map(html.unescape, re.findall(r'href="([^"]*)"', token["attributes"]))
    require(not open_tags, "can't parse entities: can't find end tag")
    return Parsed("".join(text), links, entities)


def check_text(source, parse_mode, limit=4096, may_be_empty=False):
    require(len(source.encode()) <= 32768, "text is too long")
    require(parse_mode in (None, "HTML"), "unsupported parse_mode")
    parsed = parse_html(source) if parse_mode else Parsed(source, [], 0)
    require(may_be_empty or parsed.text.strip(), "message text is empty")
    require(length(parsed.text) <= limit, "message is too long")
    require(parsed.entities <= 100, "entities past the hundredth would be ignored")
    require(sum(len(link.encode()) for link in parsed.links) <= 9000, "ENTITIES_TOO_LONG")
    require(all(map(LINK.fullmatch, parsed.links)), "a link would be ignored")
    return parsed


def check_markup(markup, inline_only=False):
    if markup is None:
        return
    require("inline_keyboard" in markup or not inline_only, "inline keyboard expected")
    rows = markup.get("inline_keyboard", [])
    require(all(len(row) <= 8 for row in rows), "buttons past the eighth would be ignored")
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    for button in (button for row in rows for button in row):
        require(button["text"].strip(), "button text is empty")
        require(len(button.keys() - {"text", "style"}) == 1, "a button needs exactly one action")
        require(1 <= len(button.get("callback_data", "-").encode()) <= 64, "BUTTON_DATA_INVALID")
        require("url" not in button or LINK.fullmatch(button["url"]), "BUTTON_URL_INVALID")


def check_results(results):
    require(len(results) <= 50, "RESULTS_TOO_MUCH")
    require(len({result["id"] for result in results}) == len(results), "RESULT_ID_DUPLICATE")
    for result in results:
        require(1 <= len(result["id"].encode()) <= 64, "RESULT_ID_INVALID")
        require(result["title"].strip(), "ARTICLE_TITLE_EMPTY")
        content = result["input_message_content"]
        check_text(content["message_text"], content.get("parse_mode"))
        check_markup(result.get("reply_markup"), inline_only=True)


def check_commands(commands):
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
