import pytest

from data.credits import lead_artist


@pytest.mark.parametrize(
    "credit",
    [
        "Daft Punk feat. Pharrell Williams",
        "Daft Punk Feat Pharrell",
        "Daft Punk ft.Pharrell",
        "Daft Punk (feat. Pharrell & Nile Rodgers)",
        "Daft Punk [FT Pharrell]",
        "Daft Punk, featuring Pharrell ft. Nile",
        " Daft  Punk ",
        "\x1b[32mDaft\nPunk\x1b[0m\0",
    ],
)
def test_guests_are_dropped(credit):
    assert lead_artist(credit) == "Daft Punk"


@pytest.mark.parametrize(
    "name",
    [
        *("Little Feat", "Little Feat & Friends", "10 Ft. Ganja Plant", "FT Island", "Soft Cell"),
        *("Simon & Garfunkel", "[spunge]", "Various Production", "NA", "null", "!!!", "311"),
    ],
)
def test_names_stay_whole(name):
    assert lead_artist(name) == name


def test_a_lead_may_end_in_feat():
    assert lead_artist("Little Feat feat. Bonnie Raitt") == "Little Feat"


@pytest.mark.parametrize("credit", ["", "VARIOUS ARTISTS", "[unknown]", "<Unknown>", "V.A."])
def test_placeholders_are_nobody(credit):
    assert lead_artist(credit) is None


def test_a_placeholder_is_known_by_its_mbid_in_any_language():
    assert lead_artist("群星", "89ad4ac3-39f7-470e-963a-56509c546377") is None
