import pytest
from msgspec.structs import replace

from bot.app import App, open_app
from bot.settings import Settings
from tests.music_services import record, serving
from tests.talk import Talk

LOOK_UP = "Look it up"
QUARRY = record(
    "Quarry Lanterns",
    ["black metal", "atmospheric black metal", "seen live"],
    country="NO",
    type="Group",
    life_span={"begin": "2019-03", "ended": None},
    aliases=[{"name": "Steinbruddslykter", "type": None, "primary": None}],
)


@pytest.fixture
def services(monkeypatch):
    with serving(monkeypatch) as server:
        server.artists = [QUARRY, record("Paper Lanterns of the Old Harbour")]
        yield server


@pytest.fixture
def app(home, services):
    with open_app(Settings(home=str(home), **services.settings)) as opened:
        yield opened


def look_up(talk, text):
    talk.say(text)
    return talk.tap(LOOK_UP)


def test_one_exact_result_is_liked_at_once_and_steers_the_next_list(talk, services):
    talk.say("/like quarry lanterns")
    assert services.asked == []
    seen = talk.tap(LOOK_UP)
    assert "Found on MusicBrainz: Quarry Lanterns (NO, black metal)" in seen.text
    assert talk.rated() == ["Quarry Lanterns"]
    assert services.asked[0].agent.endswith("( https://t.me/tunekin_bot )")
    lines = [line for line in talk.say("/recommend").text.splitlines() if line[:1].isdigit()]
    assert len(lines) == 5 and all("metal" in line or "blackgaze" in line for line in lines)
    card = talk.say("/artist Steinbruddslykter").text
    assert "Norway" in card and "2019" in card and "seen live" not in card


def test_similar_works_for_a_looked_up_artist_and_stores_no_like(talk):
    assert len(look_up(talk, "/similar Quarry Lanterns").artists) == 5
    assert talk.rated() == []


def test_an_mbid_is_registered_once_and_survives_a_rebuild(app, talk):
    other = Talk(app, 8)
    other.say("/like Quarry Lanterns")
    look_up(talk, "/like Quarry Lanterns")
    other.tap(LOOK_UP)
    with app.database.lock("build"):
        model = app.models.build().model
    (artist_id,) = model.names.exact("Quarry Lanterns")
    with app.database.reading() as store:
        assert store.ratings.of(7) == store.ratings.of(8) == {artist_id: True}


def test_namesakes_are_offered_with_what_tells_them_apart(talk, services):
    services.artists.append(record("Quarry Lanterns", country="AU", disambiguation="<surf> duo"))
    seen = look_up(talk, "/like Quarry Lanterns")
    assert seen.labels[:2] == [
        "Quarry Lanterns (NO, black metal, 2019)",
        "Quarry Lanterns (AU, <surf> duo)",
    ]
    assert "<surf> duo" in seen.text and talk.rated() == []
    assert "no genres there yet" in talk.tap("AU").text
    assert "no longer works" in talk.tap("NO", on=seen).toast
    assert talk.rated() == ["Quarry Lanterns"]


def test_a_near_result_is_offered_and_never_taken(talk):
    seen = look_up(talk, "/like Quary Lanterns")
    assert seen.labels == ["Quarry Lanterns (NO, black metal, 2019)", "Keep as typed", "Skip"]
    assert talk.rated() == []


@pytest.mark.parametrize(
    ("facts", "is_ours"),
    [
        ({"tags": ["grunge"], "country": "US"}, True),
        ({"tags": ["psychedelic rock"], "country": "GB"}, False),
        ({"tags": ["techno"]}, False),
        ({}, False),
    ],
)
def test_a_result_joins_the_catalogue_artist_only_if_it_plainly_is(
    app, talk, services, facts, is_ours
):
    services.artists = [record("Pearl Jam", aliases=[{"name": "Zzyzx Qwv"}], **facts)]
    look_up(talk, "/like Zzyzx Qwv")
    with app.database.reading() as store:
        (liked,) = store.ratings.of(7)
    assert (liked in app.models.served.model.catalogue) == is_ours


def test_a_like_outlasts_an_outage_and_a_later_try_confirms_it(app, talk, services):
    services.troubles = [(503, {"error": "Your requests are exceeding the limit"}, {})] * 3
    seen = look_up(talk, "/like quarry lanterns")
    assert "MusicBrainz is down" in seen.text and "kept the name" in seen.text
    assert talk.rated() == ["quarry lanterns"]
    talk.tap("Try again")
    assert talk.rated() == ["Quarry Lanterns"]
    with app.database.reading() as store:
        assert store.artists.typed_names() == []


def test_a_name_kept_as_typed_can_be_looked_up_from_its_card(talk):
    talk.say("/like quarry lanterns")
    talk.tap("Keep as typed")
    card = look_up(talk, "/artist quarry lanterns")
    assert "Norway" in card.text and not any(LOOK_UP in label for label in card.labels)
    assert talk.rated() == ["Quarry Lanterns"]


def test_looked_up_namesakes_stay_apart_before_any_rebuild(app, talk, services):
    services.artists.append(record("Quarry Lanterns", ["surf rock"], country="AU"))
    other = Talk(app, 8)
    for each in (talk, other):
        each.say("/like Quarry Lanterns")
    for each, country in ((talk, "NO"), (other, "AU")):
        each.tap(LOOK_UP)
        each.tap(country)
    assert any("I meant Quarry" in label for label in talk.say("/artist Quarry Lanterns").labels)


def test_nothing_found_keeps_a_dislike_and_goes_on_to_the_next_name(talk):
    seen = look_up(talk, "/dislike Zzyzx Qwv, Quarry Lanterns")
    assert "has no artist called “Zzyzx Qwv”" in seen.text
    talk.tap(LOOK_UP)
    assert talk.rated(liked=False) == ["Zzyzx Qwv", "Quarry Lanterns"]


def test_a_failed_lookup_for_a_list_keeps_nothing(talk):
    assert "has no artist called" in look_up(talk, "/similar Zzyzx Qwv").text
    assert talk.rated() == []


def test_offline_sends_nothing_even_for_an_old_button(app, talk, services):
    asked = talk.say("/like Quarry Lanterns")
    offline = Talk(App(replace(app.settings, offline=True), app.database))
    assert "offline" in offline.tap(LOOK_UP, on=asked).toast
    assert not any(LOOK_UP in label for label in offline.say("/like Quarry Lanterns").labels)
    assert services.asked == []
