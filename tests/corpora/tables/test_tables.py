import csv
import io
import random
from datetime import datetime, time, timedelta

import pytest
from openpyxl import load_workbook

from hf_dst.corpora import open_corpus
from hf_dst.corpora.tables import workbooks
from hf_dst.corpora.writing import FORMATS, write_dialogues
from hf_dst.errors import InputError

HEADER = ["id", "role", "content", "time", "seats"]
ROWS = [
    ["007", "user", 'Two at "Zoë’s", 09:45; thanks', "09:45", "2"],
    ["007", "assistant", "Sure?\nIt is busy.", "", ""],
    ["007", "user", "Any time", "none", ""],
]
RECORDS = [
    {
        "id": "007",
        "messages": [
            {"role": "user", "content": ROWS[0][2], "state": {"time": "09:45", "seats": "2"}},
            {"role": "assistant", "content": "Sure?\nIt is busy."},
            {"role": "user", "content": "Any time", "state": {"seats": "2"}},
        ],
    }
]
TABLES = {
    "clean": [HEADER, *ROWS],
    "title": [["[Draft] Bookings, March"], [], HEADER, *ROWS],
    "empty rows": [HEADER, [], ROWS[0], [""] * 5, *ROWS[1:], [""] * 5],
    "capitals": [[c.upper() for c in HEADER], *([r[0], r[1].title(), *r[2:]] for r in ROWS)],
    "other names": [["Dialogue ID", "speaker", "text", "time", "seats"], *ROWS],
    "column order": [row[::-1] for row in (HEADER, *ROWS)],
    "merged ids": [HEADER, ROWS[0], *(["", *row[1:]] for row in ROWS[1:])],
    "repeated header": [HEADER, ROWS[0], HEADER, *ROWS[1:]],
    "row numbers": [["", *HEADER], *([str(n), *row] for n, row in enumerate(ROWS))],
    "padding": [[f" {cell} " for cell in row] for row in (HEADER, *ROWS)],
}


def delimited(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def written(records, kind):
    output = io.BytesIO()
    write_dialogues(open_corpus(records).read(), output, kind)
    return output.getvalue()


def said(text, /, **state):
    return {"role": "user", "content": text, "state": state}


@pytest.mark.parametrize("table", TABLES)
def test_tables_as_people_save_them_read_like_the_clean_one(table, write, workbook, read):
    assert read(write("table", workbook(Sheet=TABLES[table]))) == RECORDS
    for delimiter in ",;\t":
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
            data = delimited(TABLES[table], delimiter).encode(encoding)
            assert read(write("table", data)) == RECORDS


def test_a_table_without_slot_columns_has_no_labels(write, read):
    [record] = read(write("a.csv", "id,role,content\na,user,Hi"))
    assert record["messages"] == [{"role": "user", "content": "Hi"}]


def test_pandas_whole_numbers_lose_their_point_unless_it_was_said(write, read):
    table = "id,role,content,seats,rating,price\na,user,Two rated 4.0,2.0,4.0,3.0\nb,user,Hi,,,3.5"
    state = read(write("a.csv", table))[0]["messages"][0]["state"]
    assert state == {"seats": "2", "rating": "4.0", "price": "3.0"}


@pytest.mark.parametrize(
    ("cell", "typed"),
    [
        ((7, "000"), "007"),
        (4.0, "4"),
        (4.5, "4.5"),
        (True, "true"),
        ((0.15, "0%"), "15%"),
        ((time(9, 45), "h:mm"), "9:45"),
        ((time(9, 45), "hh:mm:ss"), "09:45:00"),
        ((timedelta(hours=26, minutes=5), "[h]:mm"), "26:05"),
        ((8.5, '"$"#,##0.00'), "$8.50"),
        ((1234.5, "#,##0.00\\ [$€-407]"), "1,234.50 €"),
        ((-3, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_)'), "$(3)"),
        ((-2.675, "0.00"), "-2.68"),
        ((0.5, "0.0#"), "0.5"),
        ((25000, '0,"k"'), "25k"),
        ((0.75, "# ?/?"), "3/4"),
        ((2.5, "# ?/8"), "2 4/8"),
        ((2125550199, "[<=9999999]###-####;(###) ###-####"), "(212) 555-0199"),
        ((5550199, "[<=9999999]###-####;(###) ###-####"), "555-0199"),
        ((123456789012, "0.00E+00"), "123456789012"),
        ((datetime(2024, 7, 4), "d-mmm"), "4-Jul"),
        (
            (datetime(2024, 7, 4), "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy"),
            "Thursday, July 04, 2024",
        ),
        ((datetime(2024, 7, 4, 8, 5), "m/d/yy h:mm"), "2024-07-04 8:05"),
        ((datetime(2024, 3, 5), "mm-dd-yy"), "2024-03-05"),
        ((time(19, 30), "h:mm AM/PM"), "7:30 pm"),
        ((datetime(2024, 3, 5), "d/m/yy"), "5/3/24"),
    ],
)
def test_what_a_sheet_stores_as_a_number_is_read_as_text(cell, typed, write, workbook, read):
    [record] = read(write("a.xlsx", workbook(Sheet=[HEADER, [cell, "user", "Hi", cell]])))
    assert (record["id"], record["messages"][0]["state"]) == (typed, {"time": typed})


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,narrator,Hi,,", "Unknown role 'narrator'"),
        ("4.00012E+17,user,Hi,,", "spreadsheet such as Excel has rounded"),
        ('"4,00012E+17",user,Hi,,', "spreadsheet such as Excel has rounded"),
        ('a,user,"Hi,,\nb,user,A 12",,', "quotation mark is out of place"),
        ("a,user,Hi, there,,", "It has 6 cells and the header has 5"),
        ('a,user,"Hi,,\na,user,Lost,,', "quotation mark is out of place"),
    ],
)
def test_a_bad_row_is_named_with_its_cause(row, cause, write, read):
    with pytest.raises(InputError, match=f"a.csv, line 3: .*{cause}"):
        read(write("a.csv", f"{','.join(HEADER)}\na,user,Hi,,\n{row}"))


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"S": [HEADER, ["a", "user", "=1+1"]]}, "cell C2: '=1\\+1' is a formula without a result"),
        ({"S": [[*HEADER, "time"], *ROWS]}, "Two columns are named 'time'"),
        ({"train": [HEADER, *ROWS], "test": [HEADER, *ROWS]}, "sheets are different splits"),
        ({"S": [HEADER, [4000123456789010000, "user", "Hi"]]}, "row 2: .*has rounded"),
        ({"S": ROWS}, "no header row"),
    ],
)
def test_a_bad_workbook_is_named_with_its_cause(sheets, cause, write, workbook, read):
    with pytest.raises(InputError, match=f"a.xlsx.*{cause}"):
        read(write("a.xlsx", workbook(**sheets)))


def test_a_sheet_of_notes_is_left_out_with_a_warning(write, workbook, read, caplog):
    assert read(write("a.xlsx", workbook(Notes=[["Draft"]], Data=[HEADER, *ROWS]))) == RECORDS
    assert "Sheet 'Notes' is left out" in caplog.text


@pytest.mark.parametrize("limit", ["MAX_SHEET_CELLS", "MAX_DOCUMENT_BYTES"])
def test_a_workbook_over_a_limit_is_refused(limit, monkeypatch, write, workbook, read):
    monkeypatch.setattr(workbooks, limit, 10)
    with pytest.raises(InputError, match=r"over the limit of .*10 (cells|bytes)"):
        read(write("a.xlsx", workbook(Sheet=[HEADER, *ROWS])))


FORMULAS = ["=1+1", "+1", "-1", "@SUM(1)", " =1", "\t=1", "a;=1+1", "a\n=1+1\nb", "a\r=1", "a\t=1"]
WITH_FORMULAS = [{"id": "=id", "messages": [said(text, **{"=a": text}) for text in FORMULAS]}]


@pytest.mark.parametrize(
    ("kind", "delimiter"), [("csv", ","), ("csv", ";"), ("csv", "\t"), ("tsv", "\t")]
)
def test_no_written_cell_opens_as_a_formula(kind, delimiter):
    text = written(WITH_FORMULAS, kind).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert any("1+1" in cell for cell in cells)
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_every_written_workbook_cell_is_text():
    sheet = load_workbook(io.BytesIO(written(WITH_FORMULAS, "xlsx"))).active
    assert sheet["C2"].value == "=1+1"
    assert {cell.data_type for row in sheet.rows for cell in row if cell.value} == {"s"}


@pytest.mark.parametrize("kind", FORMATS)
def test_whatever_is_written_reads_back_the_same(kind, write, read):
    rng = random.Random(kind)
    pieces = [*"ab,;\t\n\"'=-@|é寿😀\u2028 ", "007", "09:45", '["x"]', "_x0041_", "#N/A", "<b>"]
    pieces += ["NULL", "2.0", "\nb,user,c", "\nb\tuser\tc"]

    def text():
        return "".join(rng.choices(pieces, k=rng.randint(1, 4))).strip() or "a"

    def turn():
        slots = rng.sample(["id", "text", "Time", "-a b"], rng.randint(0, 3))
        return said(text(), **{slot: rng.choice([text(), [text(), text()]]) for slot in slots})

    records = [
        {"id": f"{text()}{n}#", "messages": [turn(), {"role": "assistant", "content": ""}, turn()]}
        for n in range(150)
    ]
    records += [
        {"id": "empty", "messages": [said("Hello"), said("Bye")]},
        {"id": "unlabelled", "messages": [{"role": "user", "content": "Hello"}]},
    ]
    assert read(write("empty", written(records[-2:], kind))) == records[-2:]
    assert read(write("written", written(records, kind))) == records


@pytest.mark.parametrize(
    ("records", "kind", "cause"),
    [
        (RECORDS * 2, "csv", "Two dialogues have the id '007'"),
        ([[said("Hi", a="b"), {"role": "user", "content": "Hi"}]], "csv", "without a label"),
        ([[said("Bell \x07")]], "xlsx", "a control character"),
        ([[said("No character \uffff")]], "xlsx", "a control character"),
        ([[said("Hi", conversation_id="b")]], "csv", "named like an id"),
        (RECORDS, "cvs", "Unknown format 'cvs'"),
    ],
)
def test_what_a_table_would_lose_is_refused(records, kind, cause):
    with pytest.raises(InputError, match=cause):
        written(records, kind)
