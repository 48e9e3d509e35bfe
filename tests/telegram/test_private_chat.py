"""The private chat, through the real process."""

from tests.botapi.process import wait_for


def test_a_like_leads_to_recommendations(bot):
    ann = bot.user()
    assert "Vivaldi" in ann.send("/like vivaldi").text
    listed = ann.send("/recommend").last
    assert "baroque" in listed.text.lower()
    assert listed.links
    assert listed.params["link_preview_options"] == {"is_disabled": True}
    assert "reply_parameters" not in listed.params


def test_a_tap_is_answered(bot):
    ann = bot.user()
    first = ann.send("/similar miles davis")
    more = ann.tap("More")
    assert more.answer is not None
    assert more.text != first.text


def test_both_menus_are_registered(bot):
    wait_for(lambda: len(bot.api.commands) == 2)
    private, group = (
        {each["command"] for each in bot.api.commands[scope]}
        for scope in ("default", "all_group_chats")
    )
    assert {"like", "recommend", "likes"} <= private
    assert "recommend" in group
    assert "likes" not in group
