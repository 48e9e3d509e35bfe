import pytest

from bot.app import open_app
from bot.chat import context
from tests.talk import Talk


@pytest.fixture
def facts(starter_model):
    return lambda name: starter_model.catalogue[starter_model.names.exact(name)[0]]


@pytest.fixture
def plays(starter_model, facts):
    lineage = starter_model.vocabulary.lineage
    return lambda name, genre: any(genre in lineage(each) for each in facts(name).genres)


@pytest.mark.parametrize(("like", "genre"), [("vivaldi", "baroque"), ("Slayer", "metal")])
def test_one_like_is_served_by_content_and_says_so(talk, plays, like, genre):
    talk.say(f"/like {like}")
    shown = talk.say("/recommend")
    assert "You have one like" in shown.text
    assert [name for name in shown.artists if not plays(name, genre)] == []
    assert len(shown.artists) == 5


@pytest.mark.parametrize(("seed", "genre"), [("miles davis", "jazz"), ("Boards of Canada", "idm")])
def test_similar_stays_close(talk, plays, seed, genre):
    assert sum(plays(name, genre) for name in talk.say(f"/similar {seed}").artists) >= 4


def test_with_no_likes_it_asks_and_offers_different_genres(talk, facts, starter_model):
    shown = talk.say("/recommend")
    assert "I don't know your taste yet" in shown.text
    assert len({starter_model.vocabulary.family(facts(n).genres[0]) for n in shown.artists}) >= 4


def test_each_result_has_a_link_genres_and_a_reason(talk):
    shown = talk.say("/similar Thee Oh Sees")
    assert len(shown.reply.messages) == 1
    assert shown.html.count('<a href="https://music.youtube.com/search?q=') == 5
    assert shown.html.count("</b> · ") == shown.html.count("\n    <i>") == 5


def test_names_stay_text_in_links_and_messages(talk):
    assert "q=King%20Gizzard%20%26%20" in talk.say("/artist king gizzard").html
    assert "q=AC%2FDC" in talk.say("/artist AC/DC").html
    assert talk.say("/artist nsync").text.startswith("*NSYNC\n")


@pytest.mark.parametrize("request_text", ["/recommend", "/similar Oasis", "/recommend rock"])
@pytest.mark.parametrize("likes", ["", "Blur", "Blur, Pulp, Suede"])
def test_more_never_repeats_or_brings_back_rated_artists(talk, request_text, likes):
    talk.say("/dislike The Beatles, The Verve")
    if likes:
        talk.say(f"/like {likes}")
    first = talk.say(request_text)
    seen = first.artists + talk.tap("More", first).artists + talk.tap("More", first).artists
    for _ in range(10):
        seen += talk.say("more").artists
    assert len(seen) == len(set(seen)) == 65
    assert not set(seen) & {*talk.rated(), *talk.rated(False)}


def test_ignored_artists_rest_through_a_restart_and_then_return(app, talk, monkeypatch):
    talk.say("/like Blur, Pulp")
    first = talk.say("/recommend").artists
    with open_app(app.settings) as restarted:
        assert not set(first) & set(Talk(restarted).say("/recommend").artists)
    later = context.now_ms() + context.REST_SECONDS * 1000 + 1000
    monkeypatch.setattr(context, "now_ms", lambda: later)
    assert talk.say("/recommend").artists == first


def test_a_narrow_request_fills_again_with_resting_artists(talk):
    first = talk.say("/recommend 20 artists from Mali").artists
    assert len(talk.say("/recommend 20 artists from Mali").artists) == len(first) > 5


def test_a_refinement_brings_the_best_who_fit_and_a_repeated_wish_brings_others(talk):
    talk.say("/like Emperor, Mayhem")
    first = talk.say("/recommend").artists
    refined = talk.say("only from Norway").artists
    assert set(first) & set(refined)
    assert not set(refined) & set(talk.say("/recommend from Norway").artists)


def test_refinements_stack_and_come_off_one_by_one(app, talk, facts):
    talk.say("like Portishead")
    talk.say("more upbeat")
    with open_app(app.settings) as restarted:
        shown = Talk(restarted).say("only 2010s")
    assert shown.text.startswith("Like Portishead · more upbeat · 2010s")
    assert all((facts(name).end or 2030) >= 2010 for name in shown.artists)
    second = shown.artists[1]
    assert talk.say("more like the second one").text.startswith(
        f"Like {second} · more upbeat · 2010s\n"
    )
    assert talk.tap("✕ more upbeat").text.startswith(f"Like {second} · 2010s\n")


def test_when_nothing_fits_it_names_the_condition_to_drop(talk):
    shown = talk.say("/recommend k-pop from the 1950s")
    assert "Drop “k-pop” or “1950s”" in shown.text
    assert len(talk.tap("✕ 1950s").artists) == 5


def test_a_like_button_counts_at_once_and_toggles(talk):
    name = talk.say("/similar Blur").artists[0]
    talk.tap(f"👍 {name}")
    assert talk.rated() == [name]
    talk.tap(f"✅ {name}")
    assert talk.rated() == []


def test_why_gives_shares_and_the_likes_behind_each_pick(talk):
    talk.say("/like Slayer, Miles Davis")
    talk.say("/recommend")
    why = talk.tap("Why").text
    assert why.count("similar sound 100%") == 5
    assert "Because of Slayer" in why
    assert "Because of Miles Davis" in why


def test_similar_offers_the_namesake(talk):
    assert "grunge" in talk.say("/similar Nirvana").text
    assert "grunge" not in talk.tap("I meant Nirvana (GB").text


def test_an_unclear_seed_is_asked_about_and_keeps_its_conditions(talk):
    talk.say("/similar billie eyelash but happier")
    assert talk.tap("Billie Eilish").text.startswith("Like Billie Eilish · happier")


def test_settings_change_links_and_lists(app, talk, facts):
    familiar, bold = talk, Talk(app, 8)
    for person, level in ((familiar, "Familiar"), (bold, "Adventurous")):
        person.say("/like Radiohead, Metallica, Daft Punk")
        person.say("/settings")
        person.tap(level)
    assert "✓ Spotify" in bold.tap("Spotify").labels
    shown = [person.say("/recommend 10") for person in (familiar, bold)]
    assert "open.spotify.com/search/" in shown[1].html
    fame = [sum(facts(name).fame for name in each.artists) for each in shown]
    assert fame[0] > fame[1]


def test_a_groups_wish_stays_near_each_members_taste_rather_than_the_charts(app, plays):
    tastes = ["Bach, Chopin, Debussy", "Opeth, Gojira, Emperor", "BTS, NewJeans, IU"]
    for user_id, likes in enumerate(tastes, 1):
        Talk(app, user_id).say(f"/like {likes}")
        (member := Talk(app, user_id, group=-9)).say("/join")
    shown = member.say("/recommend upbeat, no metal")
    assert any(plays(name, "classical") for name in shown.artists)
    assert "for 3 of 3" not in shown.text
