"""The JSON API gives what the library gives, and says why when it cannot."""

import gc
import io
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from servers import BOUNDARY, serving

import xulase
from pages import ENGLISH, MARKUP, UYGHUR
from sample_files import docx, paragraph, pdf
from xulase._engine.config import KEYPHRASE_METHODS, METHODS
from xulase.report.words import words
from xulase.serve import calls, fields, operations
from xulase.serve.problems import STATUSES

CHAPTERS = "".join(f"## Part {number}\n\n{text}\n\n" for number, text in enumerate(ENGLISH.split("\n\n"), 1))


def read(content, format):
    return xulase.read(io.BytesIO(content.encode()), format)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"sentences": 2, "method": "semantic", "language": "Uyghur"},
        {"sentences": 5, "chars": 200, "query": "سۇ"},
        {"chars": 80, "shorten": True},
        {"ratio": 0.5, "title": "گۈلە"},
    ],
)
def test_a_summary_is_the_librarys(server, options):
    answer = server.post("/v1/summarize", text=UYGHUR, **options)
    assert answer.json == xulase.summarize(UYGHUR, **options).to_dict()
    assert answer.json["sentences"]
    assert answer.headers["content-type"] == "application/json"


def test_a_long_text_gets_the_same_answer_from_a_worker(server):
    text = ENGLISH * 200
    assert server.post("/v1/summarize", text=text).json == xulase.summarize(text).to_dict()


def test_the_servers_own_model_ranks_texts_and_files():
    path = Path(__file__).parents[1] / "fixtures" / "format-1.model"
    expected = xulase.summarize(ENGLISH, model=xulase.Model.load(path)).to_dict()
    assert expected != xulase.summarize(ENGLISH).to_dict()
    with serving("--model", str(path)) as server:
        assert server.post("/v1/summarize", text=ENGLISH).json == expected
        assert server.upload("/v1/summarize/file", "a.txt", ENGLISH).json == expected
        assert server.post("/v1/summarize", text=ENGLISH, method="lead").status == 200


def test_the_other_operations(server):
    assert server.post("/v1/keyphrases", text=ENGLISH, top=3).json["keyphrases"] == [
        phrase.to_dict() for phrase in xulase.keyphrases(ENGLISH, 3)
    ]
    outline = server.post("/v1/outline", text=CHAPTERS, sentences=1).json["outline"]
    assert outline == [entry.to_dict() for entry in xulase.outline(CHAPTERS, 1)]
    assert len(outline) == 5
    assert server.post("/v1/convert", text="ئالما پىشتى", to="latin").json["text"] == "alma pishti"


def test_keyphrases_take_lengths_and_terms(server):
    found = server.post("/v1/keyphrases", text=ENGLISH, min_words=2, max_words=3, terms=["foot of the"]).json
    expected = xulase.Summarizer(terms=["foot of the"]).keyphrases(ENGLISH, min_words=2, max_words=3)
    assert found["keyphrases"] == [phrase.to_dict() for phrase in expected]
    assert "foot of the" in [phrase.text for phrase in expected]


def test_files_take_the_same_options_as_fields(server):
    document = read(CHAPTERS, "markdown")
    summary = server.upload("/v1/summarize/file", "كىتاب.md", CHAPTERS, sentences=2, query="grapes", chars="").json
    assert summary == xulase.summarize(document, 2, query="grapes").to_dict()
    text = server.upload("/v1/read/file", "a", CHAPTERS, format="markdown").json["text"]
    assert [text[s["start"] : s["end"]] for s in summary["sentences"]] == summary["text"].splitlines()
    assert len(server.upload("/v1/outline/file", "a.md", CHAPTERS).json["outline"]) == 5
    converted = server.upload("/v1/convert/file", "a.docx", docx(paragraph("ئالما"), "باغ"), to="cyrillic")
    assert converted.json == {"text": "алма", "title": "бағ"}


@pytest.mark.parametrize("banned", [["karez"], ["karez", "water"]])
def test_a_list_is_a_repeated_field(server, banned):
    found = server.upload("/v1/keyphrases/file", "a.txt", ENGLISH, extra_stop_words=banned).json["keyphrases"]
    assert found == [phrase.to_dict() for phrase in xulase.Summarizer(extra_stop_words=banned).keyphrases(ENGLISH)]
    assert "karez" not in json.dumps(found)


@pytest.mark.parametrize(
    ("body", "refusal", "detail"),
    [
        (b"{", (400, "malformed"), "truncated"),
        (b'{"text": "\xff"}', (400, "malformed"), "-8"),
        (b"{}", (422, "invalid"), "`text`"),
        (b'{"text": 5}', (422, "invalid"), "$.text"),
        (b'{"text": "", "sentences": 0}', (422, "invalid"), "$.sentences"),
        (b'{"text": "", "language": "xx"}', (422, "invalid"), "Uyghur"),
        *[
            (b'{"text": "", "%s": "a"}' % name, (422, "invalid"), "unknown field")
            for name in (b"url", b"corpus", b"model")
        ],
    ],
)
def test_a_bad_request_is_named(server, body, refusal, detail):
    answer = server.request("POST", "/v1/summarize", body)
    assert answer.refusal == refusal
    assert detail in answer.json["detail"]


def test_a_bad_form_is_named(server):
    kind = {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"}
    cut_short = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nRain fell.'
    assert server.post("/v1/summarize/file", file="a.txt").refusal == (400, "malformed")
    assert server.request("POST", "/v1/summarize/file", b"rain", kind).refusal == (400, "malformed")
    assert server.request("POST", "/v1/summarize/file", cut_short, kind).status in (400, 422)
    assert server.upload("/v1/summarize/file", "a.txt", ENGLISH, sentences="two").refusal == (422, "invalid")


@pytest.mark.parametrize(
    ("name", "content", "refusal"),
    [
        ("empty.pdf", b"not a PDF", (422, "damaged")),
        ("a.pdf", b"", (422, "empty")),
        ("a.pdf", pdf([[]]), (422, "scanned")),
        ("a.png", b"\x89PNG\r\n\x1a\n", (422, "scanned")),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(600), (415, "unsupported")),
        ("a.csv", b"text\nRain fell.", (415, "unsupported")),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_gets_its_cause_in_the_language_asked_for(server, name, content, refusal):
    for header, language in [("tr", "en"), ("ug-CN,en;q=0.8", "ug"), ("zh, ug-Cyrl;q=0.5", "ug-Cyrl")]:
        answer = server.upload("/v1/summarize/file", name, content, {"Accept-Language": header})
        assert answer.refusal == refusal
        assert answer.json["message"] == words(language)(f"error_{refusal[1]}")


def test_an_answer_leaves_no_object_behind():
    def objects_after(count):
        for number in range(count):
            body = json.dumps({"text": f"{UYGHUR} {number}"}).encode()
            assert calls.answer(calls.Call("/v1/summarize", "en", "", body, None)).status == 200
        gc.collect()
        return sys.getallocatedblocks()

    before = objects_after(100)
    assert objects_after(500) - before < 250


def test_every_error_has_a_message():
    assert {f"error_{code}" for code in STATUSES} <= words("en").phrases.keys()


def test_wrong_addresses_and_methods(server):
    assert server.request("GET", "/static/../settings.py").refusal == (404, "not_found")
    answer = server.request("GET", "/v1/summarize")
    assert (answer.refusal, answer.headers["allow"]) == ((405, "wrong_method"), "POST")


def test_the_schema_keeps_up_with_the_library():
    summary = xulase.summarize(ENGLISH, chars=60, shorten=True).to_dict()
    parts = [summary, *(summary[name][0] for name in ("sentences", "keyphrases", "themes"))]
    shapes = [operations.Summary, operations.Sentence, operations.Keyphrase, operations.Theme]
    assert [set(get_type_hints(shape)) for shape in shapes] == list(map(set, parts))
    methods = [get_args(get_type_hints(kind)["method"]) for kind in (fields.SummaryOptions, fields.KeyphraseOptions)]
    assert methods == [METHODS, KEYPHRASE_METHODS]


def test_the_docs_page_lists_every_route_and_no_page_loads_anything_from_elsewhere(server):
    paths = server.request("GET", "/openapi.json").json["paths"]
    docs, home = (server.request("GET", path).text for path in ("/docs", "/"))
    assert re.findall(r"POST (/[\w/]+)", docs) == list(paths)
    assert {"/v1/summarize", "/v1/outline/file"} <= paths.keys()
    for link in set(re.findall(r'(?:href|src)="([^"#]+)"', docs + home)):
        assert server.request("GET", f"/{link}".removesuffix(".")).status == 200, link


def test_the_pages_routes_check_the_document_that_comes_back(server):
    outside = {"text": "Rain fell.", "layout": {"blocks": [["paragraph", 0, 99, 0]]}}
    assert server.post("/page/view", document=outside).refusal == (422, "invalid")
    view = server.post("/page/view", document={"text": MARKUP, "title": MARKUP}, query=MARKUP).json
    assert "&lt;script&gt;" in view["html"]
    assert not re.search("<script|<img", view["html"])


def test_schemathesis_finds_no_fault(server, tmp_path):
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", "run"]
    options = ["--checks", checks, "--max-examples", "15", "--seed", "1", "--phases", "examples,fuzzing"]
    run = subprocess.run(
        [*command, f"{server.address}/openapi.json", *options],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout
    assert "Tested: 9" in run.stdout
