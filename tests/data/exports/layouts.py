"""One small invented export in each layout. In every one the likes are LIKED, and no others."""

import csv
import io
import json
import plistlib
import zipfile

LIKED = ("Radiohead", "Björk", "Tyler, The Creator", "Earth, Wind & Fire")
UNKNOWN = "Quarry Lanterns"
NAMES = (*LIKED, UNKNOWN)
SKIPPED, PODCAST, GUEST, BANNED = "Nickelback", "Metallica", "Drake", "Coldplay"
PRIVATE = "203.0.113.77"


def as_json(value):
    return json.dumps(value, ensure_ascii=False, indent=1).encode()


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_zip(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def account_history(plays):
    return as_json(
        [
            {"endTime": "2026-03-01 10:00", "artistName": name, "trackName": "A", "msPlayed": ms}
            for name, ms in plays
        ]
    )


def extended_play(artist, ms=200_000, skipped=None):
    return {
        "ts": "2026-03-01T10:00:00Z",
        "ms_played": ms,
        "ip_addr": PRIVATE,
        "master_metadata_track_name": artist and "Secret Song",
        "master_metadata_album_artist_name": artist,
        "episode_show_name": None if artist else PODCAST,
        "skipped": skipped,
    }


def listen(credit, *artists):
    """`artists` are pairs of a name and an MBID."""
    credited = [{"artist_credit_name": n, "artist_mbid": m, "join_phrase": ""} for n, m in artists]
    mapping = {"artists": credited} if artists else None
    track = {"artist_name": credit, "track_name": "A", "mbid_mapping": mapping}
    return json.dumps({"listened_at": 9, "track_metadata": track}, ensure_ascii=False) + "\n"


_HISTORY = account_history([*((name, 30_000) for name in NAMES), *[(SKIPPED, 29_999)] * 9])
_LIBRARY = as_json(
    {
        "tracks": [{"artist": name, "album": "A", "track": "B"} for name in (*NAMES[2:], BANNED)],
        "albums": [{"artist": NAMES[1], "album": "A"}, {"artist": "Various Artists", "album": "B"}],
        "shows": [{"name": PODCAST, "publisher": PODCAST}],
        "artists": [{"name": NAMES[0], "uri": "spotify:artist:1"}],
        "bannedArtists": [{"name": BANNED, "uri": "spotify:artist:2"}],
    }
)
_EXTENDED = as_json(
    [
        *map(extended_play, (*NAMES, None)),
        extended_play(SKIPPED, 4000),
        extended_play(SKIPPED, 45_000, skipped=True),
    ]
)
_LISTENS = "".join(
    [
        listen(f"Radiohead with {GUEST}", ("Radiohead", None), (GUEST, None)),
        listen(f"Björk feat. {GUEST}"),
        *map(listen, NAMES[2:]),
    ]
).encode()
_CREDITS = (f"Radiohead, {GUEST} & Somebody", "Björk", f"{NAMES[2]} & {GUEST}", *NAMES[3:])
_APPLE_TRACKS = [
    *({"Name": "A", "Artist": credit, "Play Count": 4} for credit in _CREDITS[1:]),
    {"Name": "B", "Artist": _CREDITS[0], "Album Artist": "Various Artists"},
    {"Name": "C", "Artist": PODCAST, "Podcast": True, "Play Count": 30},
    {"Name": "D", "Artist": SKIPPED, "Skip Count": 5},
    {"Name": "E"},
]
_EXPORTIFY = ["Track URI", "Track Name", "Artist Name(s)", "Album Name", "Added At"]
_EPISODE = ["spotify:episode:1", "A", PODCAST, "B", "2026-03-01T10:00:00Z"]


def _exportify_rows(credit):
    return [["spotify:track:1", "A", credit(name), "B", "2026-03-01T10:00:00Z"] for name in NAMES]


def _watched(header, channel):
    subtitles = {"subtitles": [{"name": channel, "url": "https://example.org"}]} if channel else {}
    return {"header": header, "title": "Watched A", **subtitles, "time": "2026-03-01T10:00:00Z"}


LAYOUTS = {
    "spotify-account.zip": as_zip(
        {
            "Spotify Account Data/StreamingHistory_music_0.json": _HISTORY,
            "Spotify Account Data/StreamingHistory_podcast_0.json": as_json(
                [{"endTime": "2026-03-01 10:00", "podcastName": PODCAST, "msPlayed": 900_000}]
            ),
            "Spotify Account Data/YourLibrary.json": _LIBRARY,
            "Spotify Account Data/Follow.json": as_json({"followerCount": 2, "artists": 3}),
            "Spotify Account Data/Marquee.json": as_json([{"artistName": GUEST, "segment": "A"}]),
            "Spotify Account Data/Read_Me_First.pdf": b"%PDF-1.4\nQueen\n",
            "Spotify Account Data/readme.txt": b"Queen\n",
            "__MACOSX/._YourLibrary.json": b"\0\5\x16\7\0\2",
        }
    ),
    "spotify-history.json": _HISTORY,
    "spotify-library.json": _LIBRARY,
    "spotify-extended.json": _EXTENDED,
    "spotify-extended.zip": as_zip({"MyData/endsong_0.json": _EXTENDED, "MyData/e.json": b"[]"}),
    "exportify-commas.csv": as_csv(
        [_EXPORTIFY, *_exportify_rows(lambda n: n.replace(",", "\\,") + f", {GUEST}"), _EPISODE],
        quoting=csv.QUOTE_ALL,
    ),
    "exportify-semicolons.csv": as_csv(
        [
            [*_EXPORTIFY, "Genres"],
            *([*r, "pop,rock"] for r in _exportify_rows(f"{{}};{GUEST}".format)),
        ],
        "utf-8-sig",
    ),
    "lastfm.csv": as_csv(
        [
            [
                "uts",
                "utc_time",
                "artist",
                "artist_mbid",
                "album",
                "album_mbid",
                "track",
                "track_mbid",
            ],
            *([9, "01 Mar 2026, 10:00", name, "", "Low", "", "Yes", ""] for name in NAMES),
        ]
    ),
    "lastfm-bare.csv": as_csv(
        [
            [NAMES[0], "Low", "Yes", ""],
            *([name, "Band", "Artist", "03 Nov 2026, 15:29"] for name in NAMES[1:]),
        ],
        "utf-8-sig",
    ),
    "lastfm-bare-old.csv": as_csv(
        [n.replace(",", ""), "", "Yes", "22 Mar 2021 16:55"] for n in NAMES
    ),
    "librefm.csv": b"# Libre.fm export\n# User: someone, 5 tracks\n"
    + as_csv([["Artist", "Track", "Album", "Time"], *([name, "Yes", "Low", 9] for name in NAMES)]),
    "listenbrainz.jsonl": _LISTENS,
    "listenbrainz.zip": as_zip(
        {
            "user.json": as_json({"user_id": 7, "username": "someone"}),
            "listens/2026/3.jsonl": _LISTENS,
            "feedback.jsonl": json.dumps({"score": -1, "track_metadata": {"artist_name": SKIPPED}}),
        }
    ),
    "apple-library.xml": plistlib.dumps(
        {"Major Version": 1, "Tracks": {str(n): t for n, t in enumerate(_APPLE_TRACKS)}}
    ),
    "apple-library.txt": as_csv(
        [
            ["Name", "Artist", "Composer", "Album", "Genre", "Time", "Plays", "Skips"],
            *(
                ["Yes", credit, GUEST, "Low", "Pop", 200, n or "", ""]
                for n, credit in enumerate(_CREDITS)
            ),
            ["Talk", PODCAST, "", "", "Podcast", 3000, 12, ""],
        ],
        "utf-16",
        delimiter="\t",
    ),
    "youtube-library.csv": as_csv(
        [
            ["Video ID", "Song Title", "Album Title", "Artist Name 1", "Artist Name 2"],
            *(["x1", "Yes", "Low", name, GUEST] for name in NAMES),
            [],
            [],
        ]
    ),
    "youtube-history.json": as_json(
        [
            *(_watched("YouTube Music", f"{name} - Topic") for name in NAMES[2:]),
            _watched("YouTube Music", "RadioheadVEVO"),
            _watched("YouTube\u00a0Music", "Björk"),
            _watched("YouTube Music", "Release - Topic"),
            _watched("YouTube Music", None),
            _watched("YouTube", f"{PODCAST} - Topic"),
        ]
    ),
    "sheet.csv": as_csv([["Seen at", "Band", "Notes"], *(["Boston", n, "Yes"] for n in NAMES)]),
    "counts.csv": as_csv([["Artist", "Plays"], *([n, 1200] for n in NAMES), [SKIPPED, 0]]),
    "column.csv": as_csv([["Artist"], *([name] for name in NAMES)]),
    "list.txt": "\n".join(NAMES).encode(),
    "line.txt": ", ".join(NAMES).encode(),
}
