import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.names.fold import fold


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Røyksopp", "ROYKSOPP"),
        ("Stanisław Soyka", "stanislaw soyka"),
        ("Barış Manço", "baris manco"),
        ("İbrahim Tatlıses", "ibrahim tatlises"),
        ("Die Weiße Rose", "die weisse rose"),
        ("Sơn Tùng M‐TP", "son tung m-tp"),
        ("Jane’s Addiction", "Janes Addiction"),
        ("Jane´s Addiction", "Jane's Addiction"),
        ("Simon&Garfunkel", "simon and garfunkel"),
        ("R.E.M.", "rem"),
        ("Ke$ha", "Kesha"),
        ("２８１４", "2814"),
        ("Пётр", "петр"),
        ("Θεοδωράκης", "ΘΕΟΔΩΡΑΚΗΣ"),
        ("فَيْرُوز", "فیروز"),
        (" Daft\u00a0 Punk\u200e", "daft punk"),
        ("❤️", "❤"),
    ],
)
def test_spellings_of_one_name_fold_alike(one, other):
    assert fold(one) == fold(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("babymonster", "baby monster"),
        ("Кино", "Kino"),
        ("バンド", "ハント"),
        ("किशोर", "केशर"),
        ("ป้าง", "ปาง"),
        ("아이유", "아이오"),
        ("Мой", "Мои"),
        ("!!!", "†††"),
        ("🔥", "🌙"),
        ("¥$", "S"),
    ],
)
def test_different_names_keep_different_keys(one, other):
    assert len({fold(one), fold(other), ""}) == 3


@given(st.text(st.characters(max_codepoint=127)))
def test_the_quick_path_for_ascii_agrees_with_the_general_one(name):
    assert fold(name) == fold(f"{name}\u200b")


@given(st.text())
def test_a_key_is_one_tidy_line_whatever_the_composition(name):
    key = fold(name)
    assert key == " ".join(key.split())
    assert key == fold(unicodedata.normalize("NFC", name))


@given(st.text(st.characters(categories=["Lu", "Ll", "Nd", "Po", "Sm"]), min_size=1))
def test_a_visible_name_has_a_key(name):
    assert fold(name)
