from dataclasses import replace
from io import BytesIO

import pytest

from data.errors import DataError
from data.tables import File, find_table


def table_of(content):
    file = File("t.csv", lambda: BytesIO(content))
    return find_table(file, lambda table: table.column("artist name") == 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_rows_are_the_same_however_the_file_was_saved(encoding, separator, ending):
    text = '# "My, list\n\nId@ Artist_Name \n1@"Кино"\n@\n\n2@ NA \n3\n'
    table = table_of(text.replace("@", separator).replace("\n", ending).encode(encoding))
    assert list(table.rows()) == [(4, ["1", "Кино"]), (7, ["2", "NA"]), (8, ["3", ""])]


def test_a_quote_in_a_tab_separated_name_is_kept():
    table = table_of(b'id\tartist name\n1\t"Weird Al" Yankovic\n2\t"""A"" B"\n')
    assert [cells[1] for _, cells in table.rows()] == ['"Weird Al" Yankovic', '"A" B']


def test_without_a_header_the_first_row_is_data():
    table = replace(table_of(b"1,artist name\n2,b\n"), headed=False)
    assert [line for line, _ in table.rows()] == [1, 2]


def test_another_header_is_not_found():
    assert table_of(b"a,b\n1,2\n") is None


def test_another_encoding_is_refused_at_its_line():
    table = table_of("id,artist name\n1,Air\n2,Björk\n".encode("cp1252"))
    with pytest.raises(DataError, match=r"t\.csv, line 3: this is not UTF-8"):
        list(table.rows())
