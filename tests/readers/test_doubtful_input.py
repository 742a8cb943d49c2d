import errno

import pytest

from xulase import Corpus, read
from xulase.errors import FileAccessError, OptionError
from xulase.files import replacing
from xulase.readers.decoding import require_encoding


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
