import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.names.catalogues import KNOWN, Names, row

# As in a large catalogue, where every word is somebody's name and duets have rows of their own.
ROWS = ["Flamingo", "Tax", "Office", "Tyler", "Wind", "Fire", "New Road", "Queen & David Bowie"]
NAMES = Names(*KNOWN, *map(row, ROWS))


@pytest.mark.parametrize(
    "text",
    [
        "Queen, Muse, Pearl Jam",
        "queen;muse;pearl jam;",
        "Queen, Muse, and Pearl Jam.",
        "Queen and Muse & Pearl Jam",
        "Queen / Muse / Pearl Jam",
        "queen/muse/pearl jam",
        "QUEEN • MUSE •PEARL JAM",
        "Queen\tMuse | Pearl Jam",
        "- Queen\r\n\r\n* Muse\n-----\n• Pearl Jam",
        "1. Queen\n2) Muse\n10 - Pearl Jam",
        "1. Queen 2. Muse 3. Pearl Jam",
        "queen muse pearl jam",
        "Queen x Muse feat. Pearl Jam",
    ],
)
def test_every_way_to_write_a_list(text):
    assert NAMES.split(text) == ["Queen", "Muse", "Pearl Jam"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Tyler, The Creator, Black Country, New Road",
            "Tyler, The Creator|Black Country, New Road",
        ),
        ("Tyler, The Creatr, Black Contry, New Road", "Tyler, The Creator|Black Country, New Road"),
        ("Earth, Wind & Fier, Muse", "Earth, Wind & Fire|Muse"),
        ("AC/DC and Earth, Wind & Fire", "AC/DC|Earth, Wind & Fire"),
        ("metallica earth, wind and fire nirvana", "Metallica|Earth, Wind & Fire|Nirvana"),
        ("King Gizzard & the Lizard Wizard", "King Gizzard & the Lizard Wizard"),
        ("simon and garfunkel and the beatles", "Simon & Garfunkel|The Beatles"),
        ("Cure, The, Beatles, The", "The Cure|The Beatles"),
        ("Bowie, David", "David Bowie"),
        ("Queen, !!!, And One, Lil Nas X and Drake", "Queen|!!!|And One|Lil Nas X|Drake"),
        ("Metallica • And One / And One", "Metallica|And One|And One"),
        ("Earth, Wind & Fire, R.E.M.", "Earth, Wind & Fire|R.E.M."),
        ("The The, Simon & Garfunkel", "The The|Simon & Garfunkel"),
        ("Queen • and Muse", "Queen|Muse"),
        ("50 Cent\n10,000 Maniacs\n3. 2Pac", "50 Cent|10,000 Maniacs|2Pac"),
        ("Queen & David Bowie", "Queen|David Bowie"),
        ("pink floid nirvana metalica", "Pink Floyd|Nirvana|Metallica"),
        ("radiohed metalica", "Radiohead|Metallica"),
        ("metallica nirvana blorptangle pearl jam", "Metallica|Nirvana|blorptangle?|Pearl Jam"),
        ("Metallica and Blorptangle", "Metallica|Blorptangle?"),
        ("Nirvana (band), Muse (band)", "Nirvana|Muse"),
    ],
)
def test_the_longest_match_wins(text, names):
    assert NAMES.split(text) == names.split("|")


@pytest.mark.parametrize(
    "name",
    [
        "Pink Flamingo Tax Office",
        "Pink Flamingo",
        "Grendlewick & the Spatula Monks",
        "Grendlewick and the Monks",
        "Queen and the Blorps",
        "Blorp & Zorp",
        "Blorp/Zorp",
        "Johnny Metallica",
        "Fall to the Queen",
    ],
)
def test_an_unknown_name_stays_whole(name):
    assert NAMES.split(name) == [f"{name}?"]
    assert NAMES.split(f"Muse, {name}, Drake") == ["Muse", f"{name}?", "Drake"]


@given(
    st.lists(st.sampled_from([facts["name"] for facts, _ in KNOWN]), max_size=12),
    st.sampled_from([", ", "; ", "\n", " • ", " / ", " and "]),
)
def test_a_list_of_known_names_comes_back_as_typed(names, separator):
    found = NAMES.index.split(separator.join(names))
    assert [each.typed for each in found] == names
    assert [NAMES.name(each.match) for each in found] == names


@given(st.lists(st.sampled_from(["Queen", "the", "and", "1.", *" ,&/•()!\n\t"]) | st.text()))
def test_any_text_gives_stretches_of_itself_in_order(bits):
    text = "".join(bits)
    rest = "".join(text.split())
    for each in NAMES.index.split(text):
        _, found, rest = rest.partition("".join(each.typed.split()))
        assert found
