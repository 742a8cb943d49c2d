import errno
import io

import pytest

from xulase import Corpus, read
from xulase.errors import FileAccessError, OptionError
from xulase.files import replacing
from xulase.readers.decoding import require_encoding
from xulase.readers.tables import open_table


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


def test_a_lone_column_of_numbers_is_not_taken_for_the_text():
    with pytest.raises(ValueError, match="the columns are 'id'"):
        open_table(io.BytesIO(b"id\n1\n2\n"), "csv").guess_text_column()
