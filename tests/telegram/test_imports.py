from tests.data.exports.layouts import LAYOUTS, UNKNOWN
from tests.music_services import LASTFM_KEY, record, serving


def test_a_file_is_previewed_added_exported_and_read_back(bot):
    ann, bob = bot.user("Ann"), bot.user("Bob")
    assert ann.send_file("my_spotify_data.zip", LAYOUTS["spotify-account.zip"]).text == (
        "Likes to add (4): Radiohead, Björk, Tyler, The Creator and Earth, Wind & Fire.\n"
        "Dislikes to add (1): Coldplay.\n"
        f"Not recognised (1): {UNKNOWN}."
    )
    assert "5 added to your likes" in ann.tap("as typed").text
    exported = ann.send("/export").last
    assert "Likes to add (5)" in bob.send_file("likes.csv", exported.file.content).text
    assert "Undone" in ann.send("/undo").text
    assert "no likes" in ann.send("/likes").text


def test_names_stay_text_and_a_bad_file_is_explained(bot):
    ann = bot.user()
    assert "<b>Zzyzx_*qwv" in ann.send("/import *NSYNC\n<b>Zzyzx_*qwv").text
    assert "<i>.zip is damaged" in ann.send_file("<i>.zip", b"PK\x03\x04").text


def test_a_lookup_and_a_lastfm_import_leave_no_key_in_the_log(start_bot, monkeypatch):
    with serving(monkeypatch) as services:
        services.artists = [record(UNKNOWN, ["shoegaze"], country="NO")]
        services.listeners["ann"] = [("Blur", None, 9)]
        settings = {f"TUNEKIN_{name.upper()}": value for name, value in services.settings.items()}
        bot = start_bot(TUNEKIN_OFFLINE="0", **settings)
        ann = bot.user()
        ann.send(f"/like {UNKNOWN}")
        assert f"Found on MusicBrainz: {UNKNOWN} (NO, shoegaze)" in ann.tap("Look it up").text
        assert "shoegaze" in ann.send("/recommend").text
        assert "Likes to add (1): Blur" in ann.send("/import lastfm ann").text
    assert LASTFM_KEY not in bot.process.log
