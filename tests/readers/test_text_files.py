import subprocess
import sys

import pytest

import xulase
from sample_files import ORCHARD, RIVER, UYGHUR, archive, page, pdf
from xulase.errors import FileAccessError, FormatError, LimitError, OptionError


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((UYGHUR, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        (RIVER + " The café’s owner—a señora—kept it open. © 2020", "cp1252"),
        ("Köylüler kayısıları sabah topladı. Öğleden sonra hepsi pazarda satıldı.", "cp1254"),
        ("Ночью река затопила старый город. Жители попросили построить новую дамбу.", "cp1251"),
        ("فاض النهر على المدينة في الليل. وطلب السكان بناء سد جديد قبل الشتاء.", "cp1256"),
    ],
)
def test_encodings_that_editors_save(read, text, encoding):
    assert read("a.txt", text.encode(encoding)) == xulase.Document(text)


@pytest.mark.parametrize("mark", ["´", "·", "\xad", "ï", "“—”"])
def test_utf8_with_a_single_accent_is_not_taken_for_a_code_page(read, mark):
    text = f"{RIVER * 40} The na{mark}ve plan failed. {ORCHARD * 40}"
    assert read("a.txt", text).text == text


def test_other_encodings_are_refused_until_named(read):
    text = "河水在夜里淹没了老城。居民们要求在冬天之前修建新的堤坝。"
    with pytest.raises(FormatError, match="--encoding"):
        read("a.txt", text.encode("gbk"))
    assert read("a.txt", text.encode("gbk"), encoding="gbk").text == text
    with pytest.raises(FormatError, match="not valid utf-8"):
        read("a.txt", text.encode("gbk"), encoding="utf8")
    with pytest.raises(OptionError, match="unknown encoding"):
        read("a.txt", text, encoding="base64")


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_ends(read, ending):
    assert read("a.TXT", ending.join([RIVER, "", ORCHARD])).text == f"{RIVER}\n\n{ORCHARD}"


def test_empty_and_coloured_text(read):
    assert read("a.txt", "").text == ""
    assert read("a.txt", f"\x1b[1;32m{RIVER}\x1b[0m").text == RIVER


def test_markdown_loses_markup_and_code(read):
    document = read(
        "a.md",
        "# The *flood*\n\n[![badge](b.svg)](ci)\n\nThe **river** rose[^1] past [the bridge](http://a.example/b)\n"
        "and `mill_2` &amp; farm.\n\n```python\nprint('no')\n```\n\n    indented()\n\n<!-- note -->\n"
        "- First item\n- Second item\n\n> A quotation.\n\n| Place | Depth |\n|---|---|\n| Mill | 2 |\n",
    )
    assert document.title == "The flood"
    assert document.text.split("\n\n") == [
        "The river rose past the bridge and mill_2 & farm.",
        *("First item", "Second item", "A quotation.", "Place", "Depth", "Mill"),
    ]


def test_markdown_front_matter(read):
    assert read("a.md", f'---\ntitle: "Flood: a story"\ntags: [a]\n---\n{RIVER}') == xulase.Document(
        RIVER, "Flood: a story"
    )


def test_a_page_saved_as_text_loses_its_menus(read):
    menu = "".join(f"[Section {n}](http://news.example/sec\ntion/{n}.htm)\n\n" for n in range(12))
    assert read("a.txt", menu + RIVER).text == RIVER
    prose = f"{RIVER} See [1](a).\n" * 12
    assert read("a.txt", prose).text == prose


def test_html_main_text(read):
    body = f"<article><h1>Flood news</h1><p>{RIVER}</p><p>Run <code>pump</code> daily. {ORCHARD}</p></article>"
    expected = xulase.Document(f"{RIVER}\n\nRun pump daily. {ORCHARD}", "Flood news")
    assert read("a.html", page(body)) == expected
    assert read("saved.txt", page(body)) == expected


def test_html_series_of_articles_keeps_its_order(read):
    rules = [f"Rule {n} says that every grower may draw water from the canal on day {n}." for n in range(8)]
    body = "".join(f"<article><p>{rule}</p></article>" for rule in rules)
    assert read("a.html", page(body)).text.split("\n\n") == rules


@pytest.mark.parametrize(("declared", "real"), [("gb2312", "gb18030"), ("windows-1256", "utf-8"), ("utf-8", "utf-16")])
def test_html_encodings(read, declared, real):
    text = "河水在夜里淹没了老城。居民们要求在冬天之前修建新的堤坝。" * 12 if "gb" in real else UYGHUR * 3
    source = page(f"<p>{text}</p>", head=f'<meta charset="{declared}">')
    assert read("a.html", source.encode(real)).text == text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", bytes(range(256)) * 20, "not text"),
        ("a.txt", bytes(500), "not text"),
        ("a.png", b"\x89PNG\r\n", "an image"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        ("a.rtf", r"{\rtf1 Rain}", "RTF"),
        ("a.odt", archive({"content.xml": "<a/>"}), "neither DOCX nor EPUB"),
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
    assert not {"charset_normalizer", "click", "lxml", "markdown_it", "pdfminer", "pyarrow"} & set(loaded)


@pytest.mark.parametrize(("name", "library"), [("a.html", "trafilatura"), ("a.pdf", "pdfminer")])
def test_a_missing_extra_names_its_command(tmp_path, name, library):
    (tmp_path / name).write_bytes(pdf([[]]) if name == "a.pdf" else b"<p>Rain.</p>")
    result = python(f"import sys, xulase; sys.modules[{library!r}] = None; xulase.read({name!r})", tmp_path)
    assert f"MissingExtraError: {name}: " in result.stderr
    assert 'pip install ".[documents]"' in result.stderr


def test_reading_a_page_opens_no_connection(tmp_path):
    (tmp_path / "a.html").write_text(page(f'<link href="http://a.example/s.css"><img src="//a.example/i"><p>{RIVER}'))
    code = """
import os, sys, xulase
reaching_out = {"socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"}
sys.addaudithook(lambda event, _: event in reaching_out and os._exit(9))
print(xulase.read("a.html").text)
"""
    assert RIVER in python(code, tmp_path).stdout
