import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from data.errors import DataError
from data.services import api, lastfm, listenbrainz, musicbrainz
from tests.music_services import LASTFM_KEY, record, serving

THROTTLED = (503, {"error": "Your requests are exceeding the allowable rate limit."}, {})


@pytest.fixture
def services(monkeypatch):
    with serving(monkeypatch) as server:
        server.listeners = {"ann": [("Blur", None, 9)], "hidden": None}
        yield server


def plays(mentions):
    return {mention.name: count for mention, count in mentions.items()}


@pytest.mark.parametrize(
    "name", ["!!!", "Sunn O)))", 'x "y" AND z:*', "AC/DC", "a\\b && [c]", "+/-"]
)
def test_a_name_is_never_search_syntax(services, name):
    services.artists = [record(name, aliases=[{"name": "a b c x ac"}])]
    assert [hit.profile.facts.name for hit in musicbrainz.search(services.url, name)] == [name]
    assert services.asked[0].agent.startswith("tunekin/")


def test_placeholders_are_not_found(services):
    services.artists = [{**record("Various Artists"), "id": "89ad4ac3-39f7-470e-963a-56509c546377"}]
    assert musicbrainz.search(services.url, "Various Artists") == []


def test_musicbrainz_is_asked_at_most_once_a_second():
    assert musicbrainz.SERVICE.interval >= 1


def test_threads_share_one_pace_and_give_up_rather_than_queue_for_long(services, monkeypatch):
    monkeypatch.setattr(api, "PATIENCE", 80)
    monkeypatch.setattr(musicbrainz.SERVICE, "interval", 25)
    waits = []
    monkeypatch.setattr(api, "sleep", waits.append)
    with ThreadPoolExecutor(5) as pool:
        searches = [pool.submit(musicbrainz.search, services.url, "a") for _ in range(5)]
    assert sorted(waits) == pytest.approx([0, 25, 50], abs=10)
    assert sum("busy" in str(search.exception()) for search in searches) == 2
    assert len(services.asked) == 3


def test_throttling_is_retried(services):
    services.artists, services.troubles = [record("Blur")], [THROTTLED] * 2
    assert len(musicbrainz.search(services.url, "Blur")) == 1


@pytest.mark.parametrize(
    "troubles",
    [
        [THROTTLED] * 3,
        [(200, "<html>Sign in to this network</html>", {})],
        [(200, {"artists": [{"name": 3}]}, {})],
        [(403, {"error": "blocked"}, {})],
        [(200, "{", {"Content-Length": 99})] * 3,
        [(200, " " * (api.LONGEST_ANSWER + 1), {})] * 3,
    ],
    ids=["throttled", "html", "shape", "blocked", "cut", "endless"],
)
def test_any_bad_answer_means_that_the_service_is_down(services, troubles):
    services.troubles = list(troubles)
    with pytest.raises(DataError, match="MusicBrainz is down"):
        musicbrainz.search(services.url, "Blur")
    assert services.troubles == []


@pytest.mark.usefixtures("services")
def test_a_silent_server_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(api, "PATIENCE", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(DataError, match="down"):
        musicbrainz.search(f"http://127.0.0.1:{silent.getsockname()[1]}", "Blur")


def test_listenbrainz_s_rate_limit_is_waited_out_unless_that_takes_long(services, monkeypatch):
    waits = []
    monkeypatch.setattr(api, "sleep", waits.append)
    services.troubles = [(429, "Too many requests", {"X-RateLimit-Reset-In": 3})]
    assert plays(listenbrainz.top_artists(services.url, "ann")) == {"Blur": 9}
    assert waits == pytest.approx([0, 3], abs=1)
    services.troubles = [(429, "Too many requests", {"X-RateLimit-Reset-In": 60})]
    with pytest.raises(DataError, match="busy"):
        listenbrainz.top_artists(services.url, "ann")
    assert len(services.asked) == 3


@pytest.mark.parametrize(("user", "cause"), [("hidden", "not worked out"), ("..", "no user")])
def test_listenbrainz_s_refusals_are_explained(services, user, cause):
    with pytest.raises(DataError, match=cause):
        listenbrainz.top_artists(services.url, user)
    assert services.asked[0].path.startswith("/1/stats/user/")


def test_lastfm_s_passing_errors_are_retried_and_one_artist_is_a_list(services):
    services.troubles = [(200, {"error": 29, "message": "Rate limit"}, {}), (502, "Bad", {})]
    assert plays(lastfm.top_artists(services.url, LASTFM_KEY, "ann")) == {"Blur": 9}


@pytest.mark.parametrize(
    ("key", "user", "cause"),
    [
        (LASTFM_KEY, "hidden", "private"),
        (LASTFM_KEY, "bob", "no user"),
        ("wr0ng", "ann", "API key"),
    ],
)
def test_lastfm_s_refusals_are_explained_without_the_key(services, key, user, cause):
    with pytest.raises(DataError, match=cause) as refusal:
        lastfm.top_artists(services.url, key, user)
    assert key not in str(refusal.value)
