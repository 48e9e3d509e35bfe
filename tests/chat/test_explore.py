import io
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot import picture
from engine.bridge import bridge
from engine.request import Request


def chain(shown):
    return [line.partition(" · ")[0] for line in shown.text.splitlines()[2::2]]


def test_a_bridge_runs_from_one_end_to_the_other_with_reasons(talk):
    shown = talk.say("/bridge Metallica to Björk")
    names = chain(shown)
    assert (names[0], names[-1]) == ("Metallica", "Björk")
    assert 3 <= len(set(names)) == len(names) <= 9
    assert shown.text.count("↓") == len(names) - 1
    talk.say(f"/dislike {names[2]}")
    assert names[2] not in chain(talk.say("/bridge Metallica to Björk"))


def test_every_step_between_well_known_artists_is_close(starter_model):
    ids = starter_model.catalogue.ids[starter_model.by_popularity[:1500:50]].tolist()
    for start, goal in pairwise(ids):
        steps = bridge(starter_model, Request(seeds=[start, goal]))
        assert steps[-1].artist_id == goal
        assert all(step.kin or step.shared_genres or step.shares for step in steps)


def test_a_name_that_holds_the_word_to_stays_whole(talk):
    names = chain(talk.say("/bridge A Day to Remember to Thirty Seconds to Mars"))
    assert (names[0], names[-1]) == ("A Day to Remember", "Thirty Seconds to Mars")


def test_both_ends_of_a_bridge_can_be_asked_about(talk):
    talk.say("/bridge billie eyelash to brittany spheres")
    talk.tap("Billie Eilish")
    assert "From Billie Eilish to Britney Spears" in talk.tap("Britney Spears").text


def test_a_lineup_is_ordered_by_taste_and_loses_no_name(talk):
    talk.say("/like Slayer, Metallica")
    talk.say("/dislike Drake")
    shown = talk.say("/rank Dua Lipa • Drake • Megadeth • Qzxwv Jjkk • Slayer • Black Sabbath")
    assert shown.artists[:2] == ["Megadeth", "Black Sabbath"]
    for part in ("Dua Lipa", "You dislike Drake", "already like Slayer", "recognised: Qzxwv Jjkk"):
        assert part in shown.text


@pytest.mark.parametrize("likes", [1, 10, 300])
def test_the_map_is_a_picture_that_fits_a_phone(talk, starter_model, likes):
    positions = starter_model.by_popularity[: likes * 3 : 3]
    talk.say("/like " + "\n".join(starter_model.catalogue.at(each).name for each in positions))
    image = Image.open(io.BytesIO(talk.say("/map").reply.messages[0].attachment.content))
    assert image.width == picture.WIDTH
    assert image.height < 2.5 * image.width


NAMES = st.lists(st.text(min_size=1, max_size=60), max_size=6)


@settings(max_examples=25)
@given(
    st.lists(st.builds(picture.Land, st.text(max_size=20), NAMES, st.just(""), NAMES), max_size=8)
)
def test_labels_never_overlap_or_leave_the_picture(lands):
    boxes = [label.box for land in picture.lay_out(lands) for label in land]
    assert all(left >= 0 and right <= picture.WIDTH for left, _, right, _ in boxes)
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_letters_that_the_font_lacks_are_spelled_in_latin():
    assert picture.drawable("Кино Björk") == "Кино Björk"
    assert picture.drawable("아이유") == "AIYu"
    assert picture.drawable("فيروز").isascii()
