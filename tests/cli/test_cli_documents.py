import csv
import io
import json
import multiprocessing
import re
import subprocess
import sys

import pytest

import xulase
from sample_files import ORCHARD, RIVER, UYGHUR, docx, page, paragraph
from xulase.cli import documents
from xulase.cli.sources import Sources


@pytest.mark.parametrize(
    ("arguments", "options"),
    [
        ([], {}),
        (["-n", "2"], {"sentences": 2}),
        (["--words", "20", "--method", "lexrank"], {"words": 20, "method": "lexrank"}),
        (["--chars", "90", "--language", "English"], {"chars": 90, "language": "en"}),
        (["--ratio", "0.5", "--query", "barrier"], {"ratio": 0.5, "query": "barrier"}),
        (["--title", "Dried apricots", "-m", "subtheme"], {"title": "Dried apricots", "method": "subtheme"}),
    ],
)
def test_results_are_the_librarys(run, save, arguments, options):
    expected = xulase.summarize(f"{RIVER} {ORCHARD}", **options)
    name = save("a.txt", f"{RIVER} {ORCHARD}")
    assert run("summarize", name, *arguments).out == expected.text + "\n"
    assert json.loads(run("summarize", name, *arguments, "--format", "json").out) == expected.to_dict()


def test_standard_input_takes_any_document(run):
    expected = xulase.summarize(RIVER).text + "\n"
    assert run("summarize", stdin=RIVER).out == expected
    assert run("summarize", "-", stdin=docx(paragraph(RIVER))).out == expected
    assert run("summarize", "--input-format", "markdown", stdin=f"```\nSome code.\n```\n{RIVER}").out == expected
    assert run("summarize", stdin=page(f"<p>{RIVER}</p>")).out == expected


def test_a_wrapped_sentence_is_one_line(run):
    assert run("summarize", stdin="The river flooded the old town\nin the night.").out == (
        "The river flooded the old town in the night.\n"
    )


def test_keyphrases(run, save):
    expected = xulase.keyphrases(RIVER, top=3)
    assert run("keyphrases", "-n", "3", stdin=RIVER).out.splitlines() == [phrase.text for phrase in expected]
    as_json = {"keyphrases": [phrase.to_dict() for phrase in expected]}
    assert json.loads(run("keyphrases", "--top", "3", "-f", "json", stdin=RIVER).out) == as_json
    assert run("summarize", "-k", "3", stdin=RIVER).out.splitlines()[-1] == "; ".join(map(str, expected))


def test_stop_word_files(run, save):
    assert "river" in run("keyphrases", stdin=RIVER).out
    words = save("words.txt", "# too common here\nriver, town\n")
    left = run("keyphrases", "--extra-stop-words", words, stdin=RIVER).out.lower()
    assert "barriers" in left
    assert "river" not in left
    expected = xulase.Summarizer(stop_words=["river", "town"]).keyphrases(RIVER)
    assert run("keyphrases", "--stop-words", words, stdin=RIVER).out.splitlines() == list(map(str, expected))
    assert "gone.txt" in run("keyphrases", "--stop-words", "gone.txt", status=2).err


@pytest.mark.parametrize(
    ("arguments", "text", "note"),
    [
        ([], " ", "no text"),
        (["--words", "2"], RIVER, "no sentence fits"),
        (["--query", "camel"], RIVER, "nothing matches"),
    ],
)
def test_a_surprising_result_is_explained(run, arguments, text, note):
    assert note in run("summarize", *arguments, stdin=text).err
    assert run("summarize", *arguments, "--quiet", stdin=text).err == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--words", "0"], "at least 1"),
        (["-n", "0"], "sentences"),
        (["--ratio", "7"], "ratio"),
        (["--method", "best"], "lexrank"),
        (["--language", "xx"], "Uyghur"),
        (["--encoding", "runes"], "unknown encoding"),
        (["--threads", "0"], "threads"),
        (["-o", "out.xlsx"], "does not write"),
    ],
)
def test_wrong_usage(run, arguments, message):
    result = run("summarize", *arguments, stdin=RIVER, status=2)
    assert message in result.err
    assert result.out == ""


def test_help_and_version(run):
    assert run("--version").out == f"xulase {xulase.__version__}\n"
    assert "keyphrases" in run("--help").out
    assert "choose from summarize" in run("a.txt", status=2).err


def test_a_folder_is_read_in_order_and_a_bad_file_stops_nothing(run, save):
    save("in/sub/a.md", ORCHARD)
    save("in/c.txt", UYGHUR)
    save("in/b.pdf", "not a PDF")
    save("in/a.txt", RIVER)
    save("in/photo.jpg", b"\xff\xd8\xff")
    save("in/.hidden/a.txt", RIVER)
    result = run("summarize", "in", "gone.txt", "-f", "jsonl", status=1)
    assert [(row["file"], row["summary"]) for row in result.rows] == [
        ("in/a.txt", xulase.summarize(RIVER).text),
        ("in/b.pdf", None),
        ("in/c.txt", xulase.summarize(UYGHUR).text),
        ("in/sub/a.md", xulase.summarize(ORCHARD).text),
        ("gone.txt", None),
    ]
    assert result.err.splitlines() == [
        "xulase: skipped what is not a document or a table: 1 .jpg",
        "xulase: in/b.pdf: not a PDF file, or a damaged one",
        "xulase: gone.txt: no such file or directory",
    ]


def test_several_documents_in_each_format(run, save):
    names = [save("a.txt", RIVER), save("b.txt", ORCHARD)]
    first, second = xulase.summarize(RIVER), xulase.summarize(ORCHARD)
    assert run("summarize", *names).out == f"==> a.txt <==\n{first}\n\n==> b.txt <==\n{second}\n"
    assert (
        json.loads(run("summarize", *names, "-f", "json").out)[1] == {"file": "b.txt", "title": None} | second.to_dict()
    )
    rows = list(csv.DictReader(io.StringIO(run("summarize", *names, "-f", "csv").out)))
    assert [(row["file"], row["summary"]) for row in rows] == [("a.txt", first.text), ("b.txt", second.text)]


def test_a_slow_folder_is_read_in_other_processes_with_the_same_result(save, tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "_TRIAL_SECONDS", 0)
    monkeypatch.setattr(documents, "_WORTH_WORKERS_SECONDS", 0)
    for number in range(12):
        save(f"{number:02}.md", [RIVER, UYGHUR, ORCHARD][number % 3])
    save("05.txt", ORCHARD)
    save("07.pdf", "not a PDF")
    reader, sources = documents.Reader(None, None, False), Sources([str(tmp_path)]).files
    shared = [(loaded, bool(multiprocessing.active_children())) for loaded in documents.read_all(reader, sources, 2)]
    assert [loaded for loaded, _ in shared] == [reader(source) for source in sources]
    assert (len(shared), shared[0][1], shared[-1][1]) == (14, False, True)
    assert not multiprocessing.active_children()


def test_an_empty_folder_is_a_failure(run, tmp_path):
    (tmp_path / "in").mkdir()
    assert "no file that xulase reads" in run("summarize", "in", status=1).err


def test_together_names_each_source(run, save):
    names = [save("a.txt", RIVER), "gone.txt", save("b.jsonl", [{"text": ORCHARD}])]
    sources = ["a.txt", "b.jsonl, line 1"]
    expected = xulase.summarize_together([RIVER, ORCHARD], 5)
    arguments = ["summarize", *names, "--together", "-n", "5"]
    assert run(*arguments, status=1).out.splitlines() == [f"{s} [{sources[s.source]}]" for s in expected.sentences]
    assert json.loads(run(*arguments, "-f", "json", status=1).out) == expected.to_dict() | {"sources": sources}
    assert [row["start"] for row in run(*arguments, "-f", "jsonl", status=1).rows] == [
        s.start for s in expected.sentences
    ]
    assert run(*arguments, "-f", "csv", status=1).out.startswith("source,start,end,text")


def test_output_is_utf8_in_an_ascii_locale(run, save, monkeypatch):
    name = save("باغ.txt", UYGHUR)
    for variable, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(variable, value)
    result = run("summarize", name, "يوق.txt", "--query", "دېھقان", "-f", "jsonl", status=1)
    assert result.rows[0]["file"] == name
    assert result.rows[0]["summary"] == xulase.summarize(UYGHUR, query="دېھقان").text
    assert "يوق.txt" in result.err


def test_a_small_text_file_loads_nothing_heavy(save, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "xulase", "summarize", save("a.txt", RIVER)]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in loaded
    assert not loaded & {"concurrent.futures", "jinja2", "lxml", "markdown_it", "numpy", "pyarrow", "tqdm"}


def test_convert_keeps_the_layout(run, save):
    text = f"# باغ\n\n  - {UYGHUR} [Linux](http://a.example/b)\n"
    latin = xulase.uyghur.convert(text, to="latin")
    assert run("convert", save("a.md", text), "--to", "latin").out == latin
    assert run("convert", "--to", "Arabic", stdin="alma pishti").out == "ئالما پىشتى\n"
    assert "arabic" in run("convert", stdin=text, status=2).err


def test_convert_leaves_markdown_markup_alone(run, save):
    markup = ["---\ntitle: bir\n---\n", "(resim/alma)", "<b>", "`kitab`", "```\nbar yoq\n```"]
    text = "{}Men [alma]{} we {}nan</b> yeymen, bu {} bek yaxshi.\n\n{}\n".format(*markup)
    out = run("convert", save("a.md", text), "-t", "arabic").out
    assert all(piece in out for piece in markup)
    assert "[ئالما]" in out


def test_convert_takes_documents_and_tables(run, save):
    assert run("convert", "-t", "latin", save("a.docx", docx(paragraph("ئالما"), "باغ"))).out == "bagh\n\nalma\n"
    rows = run("convert", "-t", "cyrillic", save("a.jsonl", [{"id": 1, "text": "ئالما"}])).rows
    assert rows == [{"id": 1, "text": "ئالما", "cyrillic": "алма"}]


def test_convert_gives_a_title_once(run, save):
    quoted = save("a.docx", docx(paragraph("باغدا ئالما بار."), "باغ"))
    assert run("convert", "-t", "latin", quoted).out == "bagh\n\nbaghda alma bar.\n"
    printed = save("b.docx", docx(paragraph("ئالما") + paragraph("باغ"), "باغ"))
    assert run("convert", "-t", "latin", printed).out == "alma\n\nbagh\n"


def test_the_html_report(run, save, tmp_path):
    run("summarize", save("a.txt", RIVER), "-o", "a.html")
    assert (tmp_path / "a.html").read_text(encoding="utf-8") == xulase.summarize(RIVER).to_html()
    together = run("summarize", "a.txt", save("b.txt", ORCHARD), "--together", "-f", "html").out
    assert together == xulase.summarize_together([RIVER, ORCHARD]).to_html(["a.txt", "b.txt"])
    apart = run("summarize", "a.txt", "b.txt", "-f", "html").out
    assert apart == xulase.report.page(map(xulase.summarize, [RIVER, ORCHARD]), ["a.txt", "b.txt"])


def test_abbreviations_from_a_file(run, save):
    text, words = "We met Inspec. Stone there. He left.", save("short.txt", "Inspec.  # a rank\n")
    found = run("summarize", "-m", "lead", "-n", "1", "--abbreviations", words, stdin=text)
    assert found.out == "We met Inspec. Stone there.\n"


def test_a_page_of_rows_lists_their_titles(run, save):
    table = save("a.jsonl", [{"head": "The flood", "text": RIVER}, {"head": "", "text": ORCHARD}])
    contents = run("summarize", table, "--title-column", "head", "-f", "html").out.partition('<nav class="articles">')[
        2
    ]
    assert re.findall("<bdi>(.*?)</bdi></a>", contents) == ["The flood", "a.jsonl, line 2"]


def test_pages_take_a_language_and_name_no_folder(run, save, tmp_path):
    names = [str(tmp_path / save("a.txt", RIVER)), str(tmp_path / save("b.txt", ORCHARD))]
    for command in (["summarize"], ["summarize", "--together"], ["digest"]):
        page = run(*command, *names, "-f", "html", "--page-language", "ug-latn").out
        assert '<html lang="ug-Latn"' in page
        assert "b.txt" in page
        assert str(tmp_path) not in page
