import json
import os
import subprocess
import sys

import pytest

from hf_dst.cli import main

TABLE = "id,role,content,movie\n007,user,寿司 at 09:45,Dune\n007,assistant,=Which day?,\n"
RECORD = {
    "id": "007",
    "messages": [
        {"role": "user", "content": "寿司 at 09:45", "state": {"movie": "Dune"}},
        {"role": "assistant", "content": "=Which day?"},
    ],
}


@pytest.fixture
def convert(tmp_path, capsysbinary):
    def convert(data, *flags):
        (tmp_path / "input").write_bytes(data)
        status = main(["convert", str(tmp_path / "input"), *flags])
        output, errors = capsysbinary.readouterr()
        return status, output, errors.decode()

    return convert


def test_a_piped_table_comes_out_as_utf8_json_lines_in_any_locale():
    output = subprocess.check_output(
        [sys.executable, "-m", "hf_dst", "convert", "-"],
        input=TABLE.encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert output.decode() == json.dumps(RECORD, ensure_ascii=False) + "\n"


@pytest.mark.parametrize("kind", ["csv", "tsv", "XLSX"])
def test_a_written_table_converts_back(kind, convert):
    _, table, _ = convert(json.dumps(RECORD).encode(), "--format", kind)
    status, output, _ = convert(table)
    assert (status, json.loads(output)) == (0, RECORD)


def test_a_split_is_named_where_there_are_several(tmp_path, capsys):
    for split in ("train", "dev"):
        (tmp_path / f"{split}.csv").write_text(f"id,role,content\n{split},user,Hi")
    assert main(["convert", str(tmp_path)]) == 1
    assert "--split" in capsys.readouterr().err
    assert main(["convert", str(tmp_path), "--split", "dev"]) == 0
    assert json.loads(capsys.readouterr().out)["id"] == "dev"


def test_trade_preprocessing_is_applied_once_and_no_more(convert):
    reply = {"text": "Where?", "metadata": {"hotel": {"semi": {"type": "guesthouse"}}}}
    native = json.dumps({"A.json": {"log": [{"text": "Any hotels?"}, reply]}})
    _, output, _ = convert(native.encode(), "--preprocess", "trade")
    assert json.loads(output)["messages"] == [
        {"role": "user", "content": "any hotel -s ?", "state": {"hotel-type": "guest house"}}
    ]
    status, again, errors = convert(output, "--preprocess", "trade")
    assert (status, again) == (1, b"")
    assert "preprocessing already" in errors


def test_bad_input_is_one_line_and_no_half_table(convert):
    status, output, errors = convert(json.dumps(RECORD).encode() + b"\n{", "--format", "csv")
    assert (status, output) == (1, b"")
    [message] = errors.splitlines()
    assert "input, line 2: Not valid JSON" in message
