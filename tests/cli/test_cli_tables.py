import csv
import gzip
import io
import json
from decimal import Decimal

import pyarrow
import pyarrow.parquet
import pytest

import xulase
from sample_files import ORCHARD, RIVER, UYGHUR
from xulase.readers.tables import open_table

TEXTS = [RIVER, UYGHUR, ORCHARD]
SUMMARIES = [xulase.summarize(text).text for text in TEXTS]


def cells(text, **options):
    return list(csv.reader(io.StringIO(text, newline=""), **options))


def test_jsonl_rows_keep_their_own_bytes(run, save):
    line = (
        f'{{"id":123456789012345678901234567890,"price":1.10,"big":1E400,"zip":"007","text":"{RIVER}","x":{{"y":[]}}}}'
    )
    result = run("summarize", save("a.jsonl", line))
    assert result.out.startswith(line[:-1] + ",")
    row = result.rows[0]
    assert (row["summary"], row["language"]) == (SUMMARIES[0], "en")
    assert [RIVER[start:end] for start, end in row["offsets"]] == row["summary"].split("\n")
    kept = ["123456789012345678901234567890", "1.10", "1E400", "007", RIVER, '{"y":[]}']
    assert cells(run("summarize", "a.jsonl", "-f", "csv").out)[1][:6] == kept
    assert '"price":1.10' in run("summarize", save("a.json", f"[{line}]")).out


def test_many_rows_stay_in_order_on_any_number_of_threads(run, save):
    name = save("a.jsonl", [{"id": n, "text": TEXTS[n % 3]} for n in range(3000)])
    rows = run("summarize", name, "-k", "2").rows
    assert [(row["id"], row["summary"]) for row in rows] == [(n, SUMMARIES[n % 3]) for n in range(3000)]
    assert rows[-1]["keyphrases"] == [phrase.text for phrase in xulase.keyphrases(ORCHARD, 2)]
    assert run("summarize", name, "-k", "2", "--threads", "1").rows == rows


def test_rows_with_large_other_fields_all_come_through(run, save):
    name = save("a.jsonl", [{"id": n, "text": TEXTS[n % 3], "picture": "x" * 500_000} for n in range(60)])
    rows = run("summarize", name, "-k", "1").rows
    assert [(row["id"], row["summary"]) for row in rows] == [(n, SUMMARIES[n % 3]) for n in range(60)]


def test_csv_cells_read_back_unchanged(run, save):
    values = ['say "rain"', "a,b", "two\nlines", "a\rb", " padded ", "", "a\tb"]
    name = save("a.jsonl", [{"value": value, "text": RIVER} for value in values])
    for format, delimiter in (("csv", ","), ("tsv", "\t")):
        assert [row[0] for row in cells(run("summarize", name, "-f", format).out, delimiter=delimiter)[1:]] == values


def test_bad_rows_are_reported_and_keep_their_place(run, save):
    good = json.dumps({"text": RIVER}).encode()
    lines = [
        good,
        b"{broken",
        b"",
        b'{"text": null}',
        b"{}",
        b"[1]",
        b'{"text": 5}',
        b'{"text": "\xff"}',
        good + good,
        good,
    ]
    result = run("summarize", save("a.jsonl", b"\n".join(lines)), status=1)
    assert [row["summary"] for row in result.rows] == [SUMMARIES[0], *[None] * 7, SUMMARIES[0]]
    assert result.rows[1]["raw"] == "{broken"
    assert [line.split(": ")[1] for line in result.err.splitlines()] == [
        f"a.jsonl, line {n}" for n in (2, *range(4, 10))
    ]
    assert len(cells(run("summarize", "a.jsonl", "-f", "csv", status=1).out)) == 1 + 9


def test_a_column_named_like_ours_is_kept(run, save):
    rows = run("summarize", save("a.jsonl", [{"text": RIVER, "summary": "Mine."}, {"text": RIVER}])).rows
    assert (rows[0]["summary"], rows[0]["xulase_summary"], rows[1]["xulase_summary"]) == ("Mine.", *[SUMMARIES[0]] * 2)
    header, row = cells(run("summarize", save("a.csv", f"summary,text\nMine.,{RIVER}\n")).out)
    assert (header[:3], row[:3]) == (["summary", "text", "xulase_summary"], ["Mine.", RIVER, SUMMARIES[0]])


def test_no_name_holds_both_our_values_and_the_users(run, save):
    plain, own = [{"text": RIVER, "more": {"language": 1}}] * 500, [{"text": RIVER, "summary": "Mine."}]
    for names in (
        [save("late.jsonl", plain + own)],
        [save("a.jsonl", plain), save("b.csv", "text,summary\nHi.,Mine.")],
    ):
        rows = run("summarize", *names).rows
        assert [row.get("summary") for row in rows] == [None] * 500 + ["Mine."]
        assert (rows[0]["xulase_summary"], rows[0]["language"]) == (SUMMARIES[0], "en")
    piped = run("summarize", stdin="\n".join(map(json.dumps, plain + own)), status=1)
    assert "line 501: 'summary' is this row's own field" in piped.err
    assert (piped.rows[-1]["summary"], piped.rows[-1]["xulase_summary"]) == ("Mine.", SUMMARIES[0])


def test_rows_that_share_no_columns_are_not_padded_without_end(run, save):
    name = save("a.jsonl", [{"text": "", f"field {number}": 1} for number in range(5000)])
    assert "use -f jsonl" in run("summarize", name, "-o", "out.csv", status=1).err


def test_a_field_that_appears_late_reaches_the_csv(run, save):
    name = save("a.jsonl", [{"text": RIVER}] * 500 + [{"text": RIVER, "note": "late"}])
    rows = cells(run("summarize", name, "-f", "csv").out)
    assert [rows[0][1], rows[1][1], rows[-1][1]] == ["note", "", "late"]


def test_no_cell_is_a_formula(run, save):
    values = ["=1+1", "+SUM(A1)", "-2+3", "@A1", " =1", "\t=1", "-5", "+3.25", "007", "-"]
    name = save("a.jsonl", [{"=key": value, "text": "=cmd is how this sentence starts."} for value in values])
    header, *rows = cells(run("summarize", name, "-f", "csv").out)
    assert header[0] == "'=key"
    assert [row[0] for row in rows] == ["'" + value for value in values[:6]] + values[6:]
    assert rows[0][2] == "'=cmd is how this sentence starts."


def test_tables_come_back_in_their_own_format(run, save, tmp_path):
    assert cells(run("keyphrases", save("a.tsv", f"id\ttext\n01\t{RIVER}\n"), "-n", "2").out, delimiter="\t") == [
        ["id", "text", "keyphrases", "error"],
        ["01", RIVER, "; ".join(map(str, xulase.keyphrases(RIVER, 2))), ""],
    ]
    run("summarize", save("excel.csv", f"id;text\n1;{UYGHUR}\n"), "-o", "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfid,text,summary")
    assert run("summarize", save("bare.csv", "id,text\n")).out == "id,text,summary,language,offsets,error\r\n"


def test_tables_on_standard_input(run):
    line = json.dumps({"text": RIVER}) + "\n"
    assert run("summarize", stdin=line).rows[0]["summary"] == SUMMARIES[0]
    assert run("summarize", stdin=gzip.compress(line.encode())).rows[0]["summary"] == SUMMARIES[0]
    assert cells(run("summarize", "--column", "b", stdin=f"a,b\n1,{RIVER}\n").out)[1][2] == SUMMARIES[0]


def test_a_table_whose_name_does_not_say_so(run, save):
    assert run("summarize", save("rows.txt", [{"text": RIVER}])).rows[0]["summary"] == SUMMARIES[0]
    assert cells(run("summarize", save("rows.dat", f"a,b\n1,{RIVER}\n"), "-c", "b").out)[1][2] == SUMMARIES[0]


def test_an_unclear_column_is_asked_for(run, save):
    name = save("a.jsonl", [{"english": RIVER, "uyghur": UYGHUR}])
    assert "'english', 'uyghur'" in run("summarize", name, status=2).err
    assert run("summarize", name, "--column", "uyghur").rows[0]["summary"] == SUMMARIES[1]


def test_titles_and_sentence_lists(run, save):
    sentences = ["Rain fell", "Apricots ripened", "Rivers rose"]
    name = save("a.jsonl", [{"head": "Apricots", "text": sentences}])
    expected = xulase.summarize(xulase.Document.from_sentences(sentences), title="Apricots", method="subtheme")
    assert run("summarize", name, "--title-column", "head", "-m", "subtheme").rows[0]["summary"] == expected.text


def test_each_row_has_its_own_query(run, save):
    text = "Rain fell on the town. Owls hunt at dusk."
    name = save("a.jsonl", [{"ask": ask, "story": text} for ask in ("When do owls hunt?", "rain", "", ["no"], None)])
    rows = run("summarize", name, "--query-column", "ask", "-n", "1", "-k", "1", status=1).rows
    assert [row["summary"][:4] for row in rows[:2]] == ["Owls", "Rain"]
    assert [row["query_matched"] for row in rows] == [True, True, None, None, None]
    assert rows[3]["error"] == "'ask' is not text"


def test_rows_that_nothing_fits_are_named_once(run, save):
    result = run("summarize", save("a.jsonl", [{"text": text} for text in ("Hi.", "", RIVER, RIVER)]), "--chars", "5")
    assert result.err.startswith("xulase: a.jsonl, line 3 and 1 more: no sentence fits")
    assert result.err.count("\n") == 1


def test_a_lone_surrogate_survives(run, save):
    row = run("summarize", save("a.jsonl", r'{"text": "Rain \ud800 fell."}')).rows[0]
    assert row["summary"] == "Rain \ud800 fell."


@pytest.fixture
def parquet(tmp_path):
    table = pyarrow.table(
        {
            "id": [2**63 - 1, 2, 3, 4],
            "price": [Decimal("1.10")] * 4,
            "when": pyarrow.array([1] * 4, pyarrow.timestamp("ns")),
            "text": [*TEXTS, None],
        }
    )
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet", row_group_size=3)
    return table


def test_parquet_to_jsonl(run, parquet):
    result = run("summarize", "a.parquet", status=1)
    assert [row["summary"] for row in result.rows] == [*SUMMARIES, None]
    assert result.out.startswith('{"id":9223372036854775807,"price":1.10,"when":"1970-01-01 00:00:00.000000001"')
    assert "a.parquet, row 4: 'text' is null" in result.err


def test_parquet_to_parquet_keeps_types(run, parquet, tmp_path):
    run("summarize", "a.parquet", "-k", "2", "--query", "river", "-o", "out.parquet", status=1)
    written = pyarrow.parquet.read_table(tmp_path / "out.parquet")
    assert written.select(parquet.column_names).equals(parquet)
    assert written["language"].to_pylist() == ["en", "ug", "en", None]


def test_parquet_values_that_python_has_no_type_for(run, tmp_path):
    moment = pyarrow.timestamp("ns")
    table = pyarrow.table(
        {
            "nested": pyarrow.array([{"at": [1]}], pyarrow.struct([("at", pyarrow.list_(moment))])),
            "keyed": pyarrow.array([[("at", 1)]], pyarrow.map_(pyarrow.string(), moment)),
            "short": pyarrow.array([1500], pyarrow.duration("ns")),
            "long": pyarrow.array([2**62], pyarrow.duration("s")),
            "far": pyarrow.array([3_000_000], pyarrow.date32()),
            "text": [RIVER],
        }
    )
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet")
    first = "1970-01-01 00:00:00.000000001"
    expected = [{"at": [first]}, [["at", first]], "1500", 2**62, "10183-09-21", RIVER, SUMMARIES[0]]
    assert list(run("summarize", "a.parquet").rows[0].values())[:7] == expected
    run("summarize", "a.parquet", "-o", "out.parquet")
    written, given = (pyarrow.parquet.read_table(name) for name in ("out.parquet", "a.parquet"))
    assert written.select(table.column_names).equals(given)


@pytest.mark.parametrize("encoding", [None, "DELTA_BYTE_ARRAY"])
def test_a_repeated_parquet_value_is_unpacked_a_few_rows_at_a_time(encoding):
    file = io.BytesIO()
    options = {"use_dictionary": False, "column_encoding": encoding} if encoding else {}
    pyarrow.parquet.write_table(pyarrow.table({"text": ["Rain. " * 80_000] * 200}), file, store_schema=False, **options)
    assert open_table(file, "parquet").sample[0].raw.nbytes < 20_000_000


def test_a_utf16_table_that_is_cut_short(run, save):
    name = save("a.jsonl", (json.dumps({"text": RIVER}) + "\n").encode("utf-16") + b"{")
    assert "a.jsonl: not valid text" in run("summarize", name, status=1).err


def test_damaged_parquet_metadata_is_an_error(run, save):
    file = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table({"text": [RIVER]}), file, store_schema=False)
    start, footer = file.getvalue().split(b"schema")
    bytes_type, integer_type = b"\x15\x0c", b"\x15\x02"
    name = save("a.parquet", start + b"schema" + footer.replace(bytes_type, integer_type, 1))
    assert "a damaged Parquet file" in run("summarize", name, status=1).err


def test_a_damaged_table_stops_no_other(run, save):
    result = run("summarize", save("a.parquet", "PAR1 nothing"), save("b.jsonl", [{"text": RIVER}]), status=1)
    assert "a.parquet: a damaged Parquet file" in result.err
    assert [row["summary"] for row in result.rows] == SUMMARIES[:1]


def test_rows_before_the_damage_in_a_file_are_kept(run, save):
    rows = [b'{"id": %d, "text": "Rain fell on day %d."}' % (number, number**2) for number in range(40_000)]
    packed = gzip.compress(b"\n".join(rows))
    result = run("summarize", save("cut.jsonl.gz", packed[: len(packed) * 3 // 4]), status=1)
    assert "damaged gzip" in result.err
    assert [row["id"] for row in result.rows] == list(range(len(result.rows)))
    assert len(result.rows) > 29_000
