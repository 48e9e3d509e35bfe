import html

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.telegram.splitting import CAPTION_LIMIT, TEXT_LIMIT, plain, shorten, split
from tests.botapi.rules import check_text, length

pieces = st.text(st.sampled_from("ab <>&\"'я語🎸"), min_size=1, max_size=8)
texts = st.builds(lambda text, times: html.escape(text * times), pieces, st.integers(1, 900))
elements = st.one_of(
    texts,
    texts.map("<b>{}</b>".format),
    texts.map("<i><b>x</b> {}</i>".format),
    st.builds(
        '<a href="https://example.org/{}">{}</a>'.format,
        st.integers(1, 3000).map("q".__mul__),
        texts,
    ),
)
lines = st.builds(
    lambda parts, times: "".join(parts) * times, st.lists(elements, max_size=3), st.integers(1, 4)
)
messages = st.lists(lines, max_size=6).map("\n".join)


@settings(max_examples=40)
@given(messages, st.sampled_from([TEXT_LIMIT, CAPTION_LIMIT]))
def test_every_part_is_accepted_and_nothing_is_lost(source, limit):
    shown = [check_text(part, "HTML", limit).text for part in split(source, limit)]
    assert "".join("".join(shown).split()) == "".join(plain(source).split())


def test_a_message_that_fits_is_left_alone():
    source = "<b>" + "x" * 4094 + "</b>\ny"
    assert split(source) == [source]


def test_cuts_fall_between_lines():
    source = "\n".join(f"<b>{n}</b> {'word ' * 10}end" for n in range(250))
    parts = split(source)
    assert len(parts) == 4
    assert "\n".join(parts) == source


def test_one_line_of_too_many_links_keeps_them_all():
    source = ", ".join(f'<a href="https://example.org/{n}">a b</a>' for n in range(250))
    assert [len(check_text(part, "HTML").links) for part in split(source)] == [100, 100, 50]


@given(st.text(st.sampled_from("a🎸"), max_size=30))
def test_shortening_counts_as_telegram_does(text):
    short = shorten(text, 20)
    assert length(short) <= 20
    assert short == text if length(text) <= 20 else text.startswith(short.removesuffix("…"))
