import gzip
import io
import subprocess
import sys

import pytest

import xulase
from sample_files import ORCHARD, RIVER, archive, docx, page, paragraph
from xulase.errors import FileAccessError, FormatError, InputTypeError, LimitError, OptionError
from xulase.readers import can_read


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_ends(read, ending):
    assert read("a.TXT", ending.join([RIVER, "", ORCHARD])).text == f"{RIVER}\n\n{ORCHARD}"


def test_empty_and_coloured_text(read):
    assert read("a.txt", "").text == ""
    for name, head in {"a.txt": "", "a.md": "", "a.vtt": "00:01.000 --> 00:02.000\n"}.items():
        assert read(name, f"{head}\x1b[1;32m{RIVER}\x1b[0m\0").text == RIVER


def test_a_page_saved_as_text_loses_its_menus(read):
    menu = "".join(f"[Section {n}](http://news.example/sec\ntion/{n}.htm)\n\n" for n in range(12))
    assert read("a.txt", menu + RIVER).text == RIVER
    prose = f"{RIVER} See [1](a).\n" * 12
    assert read("a.txt", prose).text == prose


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", bytes(range(256)) * 20, "not text"),
        ("a.txt", bytes(500), "not text"),
        ("a.png", b"\x89PNG\r\n", "an image"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        ("a.rtf", r"{\rtf1 Rain}", "RTF"),
        ("a.zip", archive({"notes.txt": RIVER}), "holds no document"),
        ("a.txt.gz", gzip.compress(RIVER.encode())[:-20], "damaged gzip"),
        ("a.xml", "<a>\n<b></a>", "damaged XML .*line 2"),
        ("a.srt", RIVER, "no subtitles"),
        ("a.docx", RIVER, "not a DOCX"),
        ("a.pdf", "", "empty"),
        ("a.csv", "text\nRain.", "a table"),
        ("a.html", "<html><body><script>draw()</script></body></html>", "no text"),
    ],
)
def test_refusals_name_the_file_and_the_cause(read, name, content, cause):
    with pytest.raises(FormatError, match=f"{name}: .*{cause}"):
        read(name, content)


def test_missing_file_folder_and_wrong_type(tmp_path):
    with pytest.raises(FileAccessError, match=r"gone\.txt: no such file"):
        xulase.read(tmp_path / "gone.txt")
    with pytest.raises(FileAccessError):
        xulase.read(tmp_path)
    with pytest.raises(TypeError, match="path must be"):
        xulase.read(3)


def test_an_oversized_file_is_refused(tmp_path):
    with open(tmp_path / "a.txt", "wb") as file:
        file.truncate(256_000_001)
    with pytest.raises(LimitError, match="256 MB"):
        xulase.read(tmp_path / "a.txt")


def python(code, folder):
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=False)


def test_importing_xulase_loads_no_reader_library(tmp_path):
    loaded = python("import sys, xulase; xulase.read; print(*sys.modules)", tmp_path).stdout.split()
    assert "xulase" in loaded
    assert not {"click", "zipfile", "pyarrow"} & set(loaded)


def test_reading_a_page_opens_no_connection(tmp_path):
    (tmp_path / "a.html").write_text(page(f'<link href="http://a.example/s.css"><img src="//a.example/i"><p>{RIVER}'))
    code = """
import os, sys, xulase
reaching_out = {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"}
sys.addaudithook(lambda event, _: event in reaching_out and os._exit(9))
print(xulase.read("a.html").text)
"""
    assert RIVER in python(code, tmp_path).stdout


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt.gz", gzip.compress(RIVER.encode())),
        ("a.md.GZ", gzip.compress(f"*{RIVER}*".encode())),
        ("show.php?id=7", f"<head></head><p>{RIVER}</p>"),
        ("view.asp", f"<!-- saved -->\n<div>{RIVER}</div>"),
        ("a.html?page=2.1", RIVER),
        ("page.cgi", page(f"<p>{RIVER}</p>").encode("utf-16")),
    ],
    ids=range(6),
)
def test_a_file_is_known_by_its_name_or_its_first_bytes(read, tmp_path, name, content):
    assert read(name, content).text == RIVER
    assert can_read(str(tmp_path / name))


@pytest.mark.parametrize(("name", "content"), [("a.css", "p { }"), ("a.php", "<?php echo 1;"), ("a.csv", "<p>a</p>")])
def test_other_files_are_not_taken_from_a_folder(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert not can_read(str(tmp_path / name))


class Trickle(io.RawIOBase):
    def __init__(self, data):
        self.rest = io.BytesIO(data)

    def read(self, size=-1):
        return self.rest.read(7)


def test_a_binary_stream_in_place_of_a_path(tmp_path):
    assert xulase.read(Trickle(docx(paragraph(RIVER)))).text == RIVER
    assert xulase.read(io.BytesIO(b"*Rain* fell.")).text == "*Rain* fell."
    assert xulase.read(io.BytesIO(b"*Rain* fell."), "md").text == "Rain fell."
    assert xulase.read(io.BytesIO(b"<html> is a tag."), format="text").text == "<html> is a tag."
    (tmp_path / "a.md").write_text("*Rain* fell.")
    with open(tmp_path / "a.md", "rb") as file:
        assert xulase.read(file).text == "Rain fell."
        assert not file.closed
    with pytest.raises(FileAccessError, match="closed"):
        xulase.read(file)
    with pytest.raises(InputTypeError, match="binary mode"):
        xulase.read(io.StringIO(RIVER))
    with pytest.raises(OptionError, match="unknown format 'doc'"):
        xulase.read(io.BytesIO(b""), "doc")


def test_a_small_file_may_not_swell(read):
    with pytest.raises(LimitError, match=r"unpacked .* 32 MB"):
        read("a.txt.gz", gzip.compress(b"a" * 33_000_000, 1))
