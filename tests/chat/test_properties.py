"""Whatever is typed or tapped, the answer is one that Telegram accepts."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.app import open_app
from bot.chat.buttons import MAX_BYTES, Signer
from bot.chat.messages import Tap
from bot.english.general import MENU
from bot.settings import Settings
from tests.botapi.rules import parse_html
from tests.talk import Talk

NAMES = ["Blur", "Nirvana", "AC/DC", "*NSYNC", "Кино", "!!!", "radiohed"]
CUES = ["and", "to", "but not", "I love", "like", "more", "the second one", "no metal", "heavier"]
ODDITIES = ["<b>", "&amp;", "{name}", "%s", ",", "\n", "9" * 21, "0", "👍", "\0", "\u202e"]
WORDS = st.sampled_from([*NAMES, *CUES, *ODDITIES, "jazz", "70s", "Japan"])
TEXTS = st.lists(WORDS | st.text(max_size=12), max_size=7).map(" ".join)
COMMANDS = st.sampled_from(["", "", *(f"/{name} " for name in MENU if name != "map")])
STEPS = st.tuples(COMMANDS, TEXTS).map("".join) | st.integers(0, 30)


@pytest.fixture
def offline_app(home):
    with open_app(Settings(home=str(home), offline=True)) as app:
        yield app


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    user_id=st.integers(1, 5),
    group=st.sampled_from([None, -100]),
    steps=st.lists(STEPS, max_size=8),
)
def test_any_conversation_gets_well_formed_answers(offline_app, user_id, group, steps):
    talk = Talk(offline_app, user_id, group=group, name="<a_b>")
    for step in steps:
        if isinstance(step, str):
            seen = talk.say(step)
            assert seen.text.strip()
        else:
            buttons = talk.last.buttons if talk.last else []
            seen = talk.send(Tap(buttons[step % len(buttons)].data if buttons else "x"))
        parse_html(seen.html)
        assert len(seen.toast) <= 200
        assert all(each.label and len(each.data.encode()) <= MAX_BYTES for each in seen.buttons)


ARGUMENTS = st.lists(st.none() | st.booleans() | st.integers(0, 2**31), max_size=3)


@given(ARGUMENTS, st.integers(0, 2**52), st.data())
def test_button_data_comes_back_whole_or_not_at_all(arguments, owner, data):
    signer = Signer("secret")
    signed = signer.encode("act", tuple(arguments), owner)
    assert signer.decode(signed, owner) == ("act", arguments)
    assert signer.decode(signed, owner + 1) is None
    assert Signer("other").decode(signed, owner) is None
    cut = data.draw(st.integers(0, len(signed)))
    forged = signed[:cut] + data.draw(st.text(max_size=3)) + signed[cut + 1 :]
    assert forged == signed or signer.decode(forged, owner) is None
