def test_a_newcomer_gets_a_first_list_by_tapping_alone(talk):
    talk.say("/start")
    offered = talk.tap("Metal").labels[:8]
    after = talk.tap(offered[0])
    assert after.reply.messages[0].replaces == "message"
    assert after.labels[0] not in offered
    assert after.labels[1:8] == offered[1:]
    talk.tap("Genres")
    jazz = talk.tap("Jazz").labels[0]
    talk.tap(jazz)
    first = talk.tap("Show my list")
    assert talk.rated() == [offered[0], jazz]
    assert "metal" in first.text
    assert len(first.artists) == 5


def test_genres_alone_are_enough_for_a_first_list(talk):
    talk.say("/start")
    offered = talk.tap("Reggae").labels[:8]
    assert not set(offered) & set(talk.tap("Others").labels)
    assert "Well-known artists · reggae" in talk.tap("Show my list").text


def test_discover_edits_one_message_and_never_repeats(talk):
    talk.say("/like Blur")
    names = [talk.say("/discover").text.partition("\n")[0]]
    for verdict in ("Like", "Dislike", "Skip", "Skip"):
        shown = talk.tap(verdict)
        assert [message.replaces for message in shown.reply.messages] == ["message"]
        names.append(shown.text.partition("\n")[0])
    assert len(set(names)) == 5
    assert (talk.rated(), talk.rated(False)) == (["Blur", names[0]], [names[1]])


def test_help_and_the_menu_name_only_real_commands(app, talk):
    for name, _ in app.conversation.menu(public=False):
        assert "I don't know /" not in talk.say(f"/{name}").text
        assert name in ("start", "help", "ask") or f"/{name}" in talk.say("/help").text
