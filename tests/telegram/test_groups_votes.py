import sqlite3
from contextlib import closing

from tests.telegram.gatherings import JAZZ, METAL, fan, gather, listed, playing, rows


def test_one_changeable_vote_each_a_live_tally_and_a_winner(bot):
    ann, bob, cat = fan(bot, METAL[0]), fan(bot, JAZZ, "Bob"), bot.user("Cat")
    group = gather(bot, ann, bob)
    ballot = ann.send("/vote", group).last
    first, second, *_ = listed(ballot)
    assert playing("metal", ballot)
    assert playing("jazz|bop", ballot)
    assert "Nobody has voted" in ann.tap("End", on=ballot).toast

    def vote(member, name):
        tapped = member.tap(name, on=ballot)
        assert name in tapped.toast
        assert all(each.message_id == ballot.message_id for each in tapped.messages)
        return [int(label.split()[-1]) for label in tapped.labels[:2]]

    assert vote(ann, first) == [1, 0]
    assert vote(ann, first) == []
    assert vote(bob, first) == [2, 0]
    assert vote(cat, second) == [2, 1]
    assert vote(bob, second) == [1, 2]
    assert "only whoever started" in bob.tap("End", on=ballot).toast
    result, winner = ann.tap("End", on=ballot).messages
    assert not result.buttons
    assert second in winner.text
    assert "2 of 3" in winner.text
    assert winner.buttons[0]["url"] == winner.links[0]
    assert winner.links[0].startswith("https://music.youtube.com/")
    assert "is over" in cat.tap(first, on=ballot).toast
    assert not rows(bot, "SELECT 1 FROM votes WHERE user_id = ?", cat.id)


def test_a_vote_takes_wishes_or_names(bot):
    ann = fan(bot, METAL[0])
    group = gather(bot, ann)
    assert len(playing("punk|hardcore", ann.send("/vote 3 punk bands", group))) == 3
    assert list(listed(ann.send("/vote Blur, Oasis, Pulp", group))) == ["Blur", "Oasis", "Pulp"]
    assert list(listed(ann.send("/vote blur vs oasis", group))) == ["Blur", "Oasis"]
    assert "Qzxwv" in ann.send("/vote Blur, Oasis, Qzxwv", group).text
    long = ann.send("/vote 15 metal bands", group)
    assert len(listed(long)) == 10
    assert "up to 10" in long.text
    assert "nobody's taste" in ann.send("/vote", bot.group()).text


def test_a_tally_gives_no_voter_away(bot):
    ann, boris = fan(bot, METAL[0]), bot.user("Boris", "ru")
    boris.send("/settings")
    boris.tap("Spotify")
    ballot = ann.send("/vote Kino, Blur", gather(bot, ann)).last
    tally = boris.tap("Kino", on=ballot).last
    assert (listed(tally), tally.links) == (listed(ballot), ballot.links)
    assert "Boris" not in tally.text


def test_anyone_can_end_an_old_vote_and_a_tie_goes_to_the_first(bot):
    ann, bob = fan(bot, METAL[0]), bot.user("Bob")
    group = gather(bot, ann)
    ballot = ann.send("/vote Blur, Oasis", group).last
    ann.tap("Oasis", on=ballot)
    bob.tap("Blur", on=ballot)
    with closing(sqlite3.connect(bot.process.home / "tunekin.db")) as database, database:
        older = "UPDATE ballots SET started_at = started_at - 601 WHERE chat_id = ?"
        database.execute(older, [group.id])
    winner = bob.tap("End", on=ballot).last.text
    assert winner.startswith("🏆 Blur")
    assert "tie" in winner


def test_votes_count_only_in_their_own_chat_and_while_the_voter_is_there(bot):
    ann, bob = fan(bot, METAL[0]), bot.user("Bob")
    group = gather(bot, ann)
    ballot = ann.send("/vote Blur, Oasis", group).last
    bob.tap("Blur", on=ballot)
    group.leave(bob)
    elsewhere = bob.send("/help").last
    assert "is over" in bob.tap_data(ballot.buttons[0]["callback_data"], on=elsewhere).toast
    assert ann.tap("Oasis", on=ballot).labels[:2] == ["Blur · 0", "Oasis · 1"]


def test_names_that_are_everyday_words_can_be_voted_on(bot):
    ann, group = bot.user(), bot.group()
    labels = ann.send("/vote Yes, Live, Air", group).labels
    assert labels[:3] == ["Yes · 0", "Live · 0", "Air · 0"]
