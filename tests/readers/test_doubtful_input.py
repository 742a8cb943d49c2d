import errno
import io

import pytest

from xulase import Corpus, read
from xulase.errors import FileAccessError, OptionError
from xulase.files import replacing
from xulase.readers.decoding import require_encoding
from xulase.readers.tables import open_table
from xulase.readers.tables.delimited import _Record, _records, _split_header


def test_quotations_in_unquoted_tsv_swallow_no_rows():
    lines = io.StringIO('id\ttext\n1\t"Rain fell.\n2\tCats sleep.\n3\tHe said stop."\n4\tLast.\n')
    assert [record.cells[0] for record in _records(lines, "\t", False)] == ["id", "1", "2", "3", "4"]


@pytest.mark.parametrize(("first", "rows"), [("id,Please describe your visit.", 1), ("1,Great service", 2)])
def test_row_numbers_tell_a_header_from_data(first, rows):
    assert len(_split_header([_Record(1, first.split(",")), _Record(2, ["2", "Fine."])])[1]) == rows


def test_the_undefined_codec_is_refused():
    with pytest.raises(OptionError):
        require_encoding("undefined")


def test_a_folder_name_is_not_made_a_file(tmp_path):
    with pytest.raises(FileAccessError), replacing(f"{tmp_path}/new/"):
        pass


@pytest.mark.parametrize("load", [read, Corpus.load])
def test_a_missing_file_is_the_built_in_error_too(load, tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        load(tmp_path / "nope")
    assert isinstance(caught.value, FileAccessError)
    assert caught.value.errno == errno.ENOENT


def test_a_zero_byte_in_a_name_is_refused():
    with pytest.raises(FileAccessError):
        read("a\0b")


@pytest.mark.parametrize(
    ("name", "form"),
    [("a.md", "# Night\n\n\t{}\n\n\t{}\n"), ("a.html", "<html><body><h1>Night</h1><div>{}</div><div>{}</div>")],
)
def test_paragraphs_stay_apart(name, form, tmp_path):
    paragraphs = ["Rain fell all night on the old town.", "Owls hunt over the fields until dawn."]
    (tmp_path / name).write_text(form.format(*paragraphs))
    assert read(tmp_path / name).text.split("\n\n") == paragraphs


@pytest.mark.parametrize("damage", [b"\xc3", b"\x96 Axiri."])
def test_damaged_utf8_is_not_read_as_a_code_page(tmp_path, damage):
    text = "Örük pishti.\nDëhqanlar örükni üzüp, bazargha ëlip bardi. Yëzida köp örük ösidu.\n"
    (tmp_path / "a.txt").write_bytes(text.encode() + damage)
    with pytest.raises(ValueError, match="damaged character on line 3"):
        read(tmp_path / "a.txt")


def test_a_usual_name_marks_a_header_of_long_questions():
    records = [_Record(1, ["when", "text", "Would you come again? Say why."]), _Record(2, ["May", "Fine.", "Yes."])]
    assert "text" in _split_header(records)[0]


def test_a_lone_column_of_numbers_is_not_taken_for_the_text():
    with pytest.raises(ValueError, match="the columns are 'id'"):
        open_table(io.BytesIO(b"id\n1\n2\n"), "csv").guess_text_column()
