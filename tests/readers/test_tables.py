import gzip
import io
import json

import pytest

from sample_files import ORCHARD, RIVER, UYGHUR
from xulase.errors import FormatError, LimitError
from xulase.readers.tables import ColumnError, open_table

CSV = f'id,text\n007,"{RIVER}"\n8,{UYGHUR}\n'
ROWS = [{"id": "007", "text": RIVER}, {"id": "8", "text": UYGHUR}]
JSONL = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def table(content, format="csv"):
    return open_table(io.BufferedReader(io.BytesIO(content.encode() if isinstance(content, str) else content)), format)


def fields(content, format="csv"):
    rows = list(table(content, format).rows)
    assert [row.problem for row in rows] == [None] * len(rows)
    return [row.fields for row in rows]


SAVED_CSV = {
    "plain": CSV,
    "semicolons": CSV.replace(",", ";"),
    "tabs": CSV.replace(",", "\t"),
    "spaces": CSV.replace(",", ", "),
    "windows": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CSV.replace("\n", "\r"),
    "unicode text": CSV.replace(",", "\t").encode("utf-16"),
    "hint": "sep=;\n" + CSV.replace(",", ";"),
    "title": "Flood report,\n,\n" + CSV,
    "comments": "# Exported today, at noon\n" + CSV,
    "blank lines": CSV.replace("\n", "\n\n  \n"),
    "trailing separators": CSV.replace("\n", ",\n") + ",,\n,,\n",
    "gzip": gzip.compress(CSV.encode()),
}


@pytest.mark.parametrize("name", SAVED_CSV)
def test_csv_as_people_save_it(name):
    assert fields(SAVED_CSV[name]) == ROWS


SAVED_JSON = {
    "plain": JSONL,
    "windows": JSONL.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "old mac": JSONL.replace("\n", "\r"),
    "powershell": JSONL.encode("utf-16"),
    "array": json.dumps(ROWS),
    "indented array": json.dumps(ROWS, indent=2),
    "gzip": gzip.compress(JSONL.encode()),
}


@pytest.mark.parametrize("name", SAVED_JSON)
def test_json_as_people_save_it(name):
    assert fields(SAVED_JSON[name], "jsonl") == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_a_file_longer_than_the_sample_for_its_encoding(encoding):
    assert fields(("id,text\n" + f"1,{UYGHUR}\n" * 2000).encode(encoding)) == [{"id": "1", "text": UYGHUR}] * 2000


def test_a_long_cell_and_line_breaks_in_cells():
    text = (RIVER + "\n") * 2000
    assert fields(f'id,text\n1,"{text}"\n') == [{"id": "1", "text": text}]


def test_one_column_with_unquoted_commas():
    lines = ["Rain fell, and then snow", "Rivers rose, and then fell", "Towns flooded, and dried"]
    assert fields("\n".join(["text", *lines])) == [{"text": line} for line in lines]


def test_no_header_row():
    assert fields(f"1,{RIVER}\n2,{ORCHARD}\n") == [{"1": "1", "2": RIVER}, {"1": "2", "2": ORCHARD}]


def test_an_unnamed_index_and_repeated_headings():
    assert fields(",text\na,Rain\nb,Snow\n") == [{"1": "a", "text": "Rain"}, {"1": "b", "text": "Snow"}]
    assert fields("a,a\n1,2\n") == [{"a": "1", "a_2": "2"}]


def test_a_row_of_group_names_above_the_header():
    assert fields(f"Item,,Item\nid,place,text\n1,North,{RIVER}\n") == [{"id": "1", "place": "North", "text": RIVER}]


def test_tsv_without_quoting():
    assert fields('id\ttext\n1\t"Rain," he said.\n2\t"Snow\n3\tHail\n', "tsv") == [
        {"id": "1", "text": '"Rain," he said.'},
        {"id": "2", "text": '"Snow'},
        {"id": "3", "text": "Hail"},
    ]


@pytest.mark.parametrize("gap", ["", "\n"])
def test_quotations_in_unquoted_tsv_swallow_no_rows(gap):
    read = table(f'id\ttext\n1\t"Rain fell.\n{gap}2\tCats sleep.\n3\tHe said stop."\n4\tLast.\n', "tsv")
    assert [row.fields["id"] for row in read.rows] == ["1", "2", "3", "4"]
    assert read.notes == ["line 2: a quotation closes on a later line; each line is read as a row of its own"]


@pytest.mark.parametrize("text", ["One.\n\tTwo, indented.", "Scores:\nAli\t5\nAmina\t7", "A\tB\nC\tD"])
def test_a_quoted_tsv_cell_with_tabs_is_not_split(text):
    assert fields(f'id\ttext\n1\t"{text}"\n2\tLast.\n', "tsv") == [
        {"id": "1", "text": text},
        {"id": "2", "text": "Last."},
    ]


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ("id,Please describe your visit.\n2,Fine.\n", 1),
        ("when,text,Would you come again? Say why.\nMay,Fine.,Yes.\n", 1),
        ("user,How was your stay with us?\nu1,Fine\nu2,Cold\n", 2),
        ("1,Great service\n2,Fine.\n", 2),
        ("u1,When does the river rise?\nu2,In spring.\n", 2),
        ("2024-05-01,Rivers rise\n2024-05-02,Rivers fall\n", 2),
        ("good,Kind staff\nbad,Cold room\ngood,Fine view\n", 3),
        ("When does it rise?\nWhy does it fall?\n", 2),
    ],
)
def test_a_first_row_that_is_like_the_others_is_data(content, rows):
    assert len(fields(content)) == rows


def test_a_doubtful_header_is_noted():
    assert "taken as headings" in table("Ali,Rivers rise in the spring\nAmina,They fall later\n").notes[0]
    assert table("name,remark\nAmina,They fall later\n").notes == []


def test_empty_columns_are_dropped_and_too_many_are_refused():
    commas = "," * 50_000
    assert fields(f"id,text{commas}\n" + f"1,Rain{commas}\n" * 3) == [{"id": "1", "text": "Rain"}] * 3
    with pytest.raises(LimitError, match="16,384"):
        table(f"text{commas}last\n")


@pytest.mark.parametrize("form", [b'{"text": [%s1]}\n', b"[%s1]"])
def test_a_small_file_that_unpacks_to_millions_of_values_is_refused(form):
    with pytest.raises(LimitError, match="tiny values"):
        table(gzip.compress(form % (b"1," * 5_000_000), 1), "jsonl")


def test_a_broken_csv_row_swallows_no_other():
    rows = list(table('id,text\n1,"Open\n2,Rain\n3,"Two\nlines"\n4,one,too many\n5,Snow\n').rows)
    assert [(row.number, row.fields["id"], bool(row.problem)) for row in rows] == [
        (2, "1", True),
        (3, "2", False),
        (4, "3", False),
        (6, "4", True),
        (7, "5", False),
    ]
    assert rows[3].fields["text"] == "one,too many"


def test_a_file_full_of_open_quotes_keeps_every_row():
    rows = list(table("id,text\n" + '1,a","b\n' * 20_000).rows)
    assert [row.number for row in rows if row.problem] == list(range(2, 20_002))


def test_a_stray_byte_late_in_a_csv_spoils_one_row():
    rows = list(table(CSV.encode() + f"9,{RIVER}\n".encode() * 1000 + b"10,caf\xe9\n11,Rain\n").rows)
    assert [row.fields["id"] for row in rows if row.problem] == ["10"]


def test_a_cut_gzip_file():
    with pytest.raises(FormatError, match="damaged gzip"):
        fields(gzip.compress(JSONL.encode())[:-20], "jsonl")


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ({"id": 1, "title": "The flood", "story": RIVER}, "story"),
        ({"url": "http://a.example/" + "x" * 900, "story": RIVER}, "story"),
        ({"Text": ORCHARD, "translation": RIVER}, "Text"),
        ({"text": "Yes", "story": RIVER}, "story"),
        ({"id": 1, "parts": [RIVER, ORCHARD]}, "parts"),
    ],
)
def test_the_obvious_text_column_is_guessed(row, column):
    assert table(json.dumps(row), "jsonl").guess_text_column() == column


def test_otherwise_the_columns_are_listed():
    two = table(json.dumps({"english": RIVER, "uyghur": UYGHUR}), "jsonl")
    with pytest.raises(ColumnError, match=r"--column.*'english', 'uyghur'"):
        two.guess_text_column()
    with pytest.raises(ColumnError, match=r"no column 'french'.*'english', 'uyghur'"):
        two.find("french")
    assert two.find("English ") == "english"
