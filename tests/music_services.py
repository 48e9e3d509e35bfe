"""MusicBrainz, ListenBrainz and Last.fm on loopback, answering as their documentation says."""

import json
import re
import threading
import time
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from data.services import lastfm, listenbrainz, musicbrainz

LASTFM_KEY = "0123456789abcdef0123456789abcdef"


class Asked(NamedTuple):
    path: str
    query: dict
    agent: str
    at: float


def mbid_of(label):
    return str(uuid.uuid5(uuid.NAMESPACE_OID, label))


def record(name, tags=(), **facts):
    """An artist as MusicBrainz's search gives it. Earlier tags have more votes."""
    votes = [{"name": tag, "count": len(tags) - place} for place, tag in enumerate(tags)]
    return {
        "id": mbid_of(f"{name} {facts}"),
        "score": 100,
        "name": name,
        "sort-name": name,
        **({"tags": sorted(votes, key=lambda tag: tag["name"])} if tags else {}),
        **{key.replace("_", "-"): value for key, value in facts.items()},
    }


class MusicServices(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.artists = []
        self.listeners = {}  # user -> [(name, mbid, plays)], or None if hidden or not computed
        self.troubles = []  # (status, body, headers), each given once in place of an answer
        self.asked = []

    @property
    def settings(self):
        urls = {f"{name}_url": self.url for name in ("musicbrainz", "listenbrainz", "lastfm")}
        return {**urls, "lastfm_key": LASTFM_KEY}

    def answer(self, path, query):
        if self.troubles:
            return self.troubles.pop(0)
        if path == "/ws/2/artist":
            return self._search(query)
        if user := re.fullmatch(r"/1/stats/user/([^/]+)/artists", path):
            return self._statistics(unquote(user[1]), query)
        if path == "/2.0/" and query["method"] == "user.getTopArtists":
            return self._top_artists(query)
        return 404, "Not Found", {}

    def _search(self, query):
        bare = re.sub(r"\\.", " ", query["query"])
        if re.search(r'[-+!(){}\[\]^"~*?:\\/]|&&|\|\||\b(AND|OR|NOT)\b', bare):
            return 400, {"error": "Invalid search query"}, {}
        words = set(bare.lower().split())
        found = [each for each in self.artists if not words or _words(each) & words]
        return 200, {"count": len(found), "offset": 0, "artists": found}, {}

    def _statistics(self, user, query):
        if user not in self.listeners:
            return 404, {"code": 404, "error": f"Cannot find user: {user}"}, {}
        if self.listeners[user] is None:
            return 204, "", {}
        artists = [
            {"artist_name": name, "artist_mbid": mbid, "listen_count": plays}
            for name, mbid, plays in self.listeners[user][: min(int(query.get("count", 25)), 1000)]
        ]
        return 200, {"payload": {"artists": artists, "count": len(artists), "user_id": user}}, {}

    def _top_artists(self, query):
        if query["api_key"] != LASTFM_KEY:
            return 403, {"error": 10, "message": f"Invalid API key {query['api_key']}"}, {}
        if query["user"] not in self.listeners:
            return 200, {"error": 6, "message": "User not found"}, {}
        if self.listeners[query["user"]] is None:
            return 403, {"error": 17, "message": "Login: User required to be logged in"}, {}
        artists = [
            {"name": name, "mbid": mbid or "", "playcount": str(plays), "@attr": {"rank": "1"}}
            for name, mbid, plays in self.listeners[query["user"]][: int(query.get("limit", 50))]
        ]
        top = {"artist": artists[0] if len(artists) == 1 else artists, "@attr": {"page": "1"}}
        return 200, {"topartists": top}, {}


def _words(artist):
    names = [artist["name"], *(alias["name"] for alias in artist.get("aliases", ()))]
    return set(re.findall(r"\w+", " ".join(names).lower()))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        asked = Asked(address.path, query, self.headers["User-Agent"], time.monotonic())
        self.server.asked.append(asked)
        status, body, headers = self.server.answer(address.path, query)
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving(monkeypatch):
    """The clients forget earlier tests' requests, and do not pause between their own."""
    for client in (lastfm, listenbrainz, musicbrainz):
        monkeypatch.setattr(client.SERVICE, "interval", 0)
        monkeypatch.setattr(client.SERVICE, "_free_at", 0)
    with MusicServices() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
