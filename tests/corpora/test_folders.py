import pytest

from hf_dst.errors import InputError


def unified(name, split):
    return {"dialogue_id": name, "data_split": split, "turns": []}


def test_splits_are_told_by_file_and_folder_names(line, write, ids, tmp_path):
    write("Test.jsonl.gz", line("d"))
    write("dev_dials.json", line("c"))
    write("train/part10.jsonl", line("b"))
    write("train/part2.jsonl", line("a"))
    assert list(ids(tmp_path).items()) == [
        ("train", ["a", "b"]),
        ("validation", ["c"]),
        ("test", ["d"]),
    ]


def test_two_corpora_in_one_folder_are_joined_by_split(line, write, ids, tmp_path):
    for name in ("sim-M/train", "sim-M/test", "sim-R/train"):
        write(f"{name}.json", line(name))
    assert ids(tmp_path) == {"train": ["sim-M/train", "sim-R/train"], "test": ["sim-M/test"]}


def test_litter_and_companion_files_are_passed_over(line, write, ids, tmp_path, caplog):
    for name in ("README.md", "._a.jsonl", "~$a.xlsx", "ontology.json", "hotel_db.json"):
        write(name, "not dialogues")
    write("a.jsonl", line("a"))
    (tmp_path / "loop").symlink_to(tmp_path)
    assert ids(tmp_path) == {None: ["a"]}
    assert not caplog.text


def test_a_file_of_no_split_beside_splits_draws_a_warning(line, write, ids, tmp_path, caplog):
    write("train.jsonl", line("a"))
    write("more.jsonl", line("b"))
    assert ids(tmp_path) == {"train": ["a"]}
    assert "more.jsonl" in caplog.text


def test_the_same_data_twice_is_refused(line, write, ids, tmp_path):
    write("train.jsonl", line("a"))
    write("train.jsonl.gz", line("a"))
    with pytest.raises(InputError, match="the same data twice"):
        ids(tmp_path)


def test_a_folder_without_dialogues_is_refused(ids, tmp_path):
    with pytest.raises(InputError, match="It holds no JSON"):
        ids(tmp_path)


def test_convlab_records_keep_their_splits_across_files(write, ids, tmp_path):
    write("one.json", [unified("a", "train"), unified("b", "test")])
    write("two.json", [unified("c", "test")])
    assert ids(tmp_path) == {"train": ["a"], "test": ["b", "c"]}


@pytest.mark.parametrize("ending", ["txt", "json"])
def test_multiwoz_is_divided_by_its_lists(ending, woz, write, ids, tmp_path, caplog):
    data = write("data.json", woz("A.json", "B.json", "C.json"))
    write(f"valListFile.{ending}", "B.json\r\n\r\n".encode("utf-16"))
    write(f"testListFile.{ending}", "C")
    assert ids(tmp_path) == {"train": ["A"], "validation": ["B"], "test": ["C"]}
    assert not caplog.text
    assert ids(data) == {None: ["A", "B", "C"]}
    assert "name its folder" in caplog.text


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("X.json\nA.json\nY.json", "lacks 2 of the ids listed here; the first is 'X'"),
        ("B.json", "test list also has 1 of the ids listed here; the first is 'B'"),
    ],
)
def test_a_wrong_list_gives_the_id_and_the_count(listed, cause, woz, write, ids, tmp_path):
    write("data.json", woz("A.json", "B.json"))
    write("testListFile.txt", "B.json")
    write("valListFile.txt", listed)
    with pytest.raises(InputError, match=f"valListFile.txt: .*{cause}"):
        ids(tmp_path)
