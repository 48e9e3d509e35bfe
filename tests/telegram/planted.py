"""tunekin with a few commands that misbehave on purpose, or show what the transport passed on."""

import os
import signal
import sys
import time
from pathlib import Path

from bot.chat import conversation
from bot.chat.markup import say
from bot.chat.messages import Attachment, Button, Document, Message, Reply
from bot.chat.routes import Routes
from bot.cli.main import main

routes = Routes()


@routes.command("echo")
def echo(turn, text):
    return say(text)


@routes.command("boom")
def fail_after_a_write(turn, text):
    turn.store.meta.set("half done", text)
    raise ValueError(f"{text} {turn.settings.token}")


@routes.command("await")
def wait_for_file(turn, path):
    def work():
        Path(f"{path}.started").touch()
        while not Path(path).exists():
            time.sleep(0.01)

    return turn.errand(work, lambda *_: say("done waiting"))


@routes.command("slowboom")
def fail_in_errand(turn, _text):
    return turn.errand(lambda: 1 / 0, lambda *_: say("unreachable"))


@routes.command("die")
def end_the_process(turn, _text):
    return turn.errand(lambda: os.kill(os.getpid(), signal.SIGKILL), lambda *_: say("unreachable"))


@routes.command("lines")
def many_lines(turn, count):
    lines = (f'<a href="https://example.org/{n}">line {n}</a>' for n in range(int(count)))
    return Reply([Message("\n".join(lines), [[turn.button("Rewrite", "rewrite")]])])


@routes.tap("rewrite")
def rewrite(turn):
    buttons = [[turn.button("Rewrite", "rewrite"), turn.button("Ask", "question")]]
    return say("rewritten", buttons=buttons, replaces="message")


@routes.tap("question")
def question(turn):
    return say("Which one?", asks=True, replaces="message")


@routes.command("attach")
def attach(turn, name):
    return say("word " * 300, attachment=Attachment(name, b"content"))


@routes.command("fancy")
def fancy(turn, _text):
    return Reply([Message("<b>a &lt; b</b>", [[Button("Listen", url="https://example.org")]])])


@routes.content(Document)
def measure(turn, document):
    return turn.errand(document.read, lambda _, content: say(f"{document.name}: {len(content)}"))


if __name__ == "__main__":
    conversation.FEATURES = (*conversation.FEATURES, sys.modules[__name__])
    main()
