import json
import random
import shutil

import pytest
from huggingface_hub import ModelCard
from markdown_it import MarkdownIt

from hf_dst.hub import write_model_card
from hf_dst.hub.shared_report import RECIPES
from hf_dst.training.recipes import shipped_recipes
from tests.hub.trackers import edit_json, tracker


@pytest.fixture
def folder(trained, tmp_path):
    return shutil.copytree(trained("cloze"), tmp_path / "folder")


@pytest.mark.parametrize(("data", "named"), [("sim-m", "sim-m"), (None, "private")])
def test_the_card_holds_what_training_measured(folder, data, named):
    edit_json(folder / "training.json", data=data)
    write_model_card(folder)
    card = ModelCard.load(folder / "README.md")
    scores = json.loads((folder / "training.json").read_bytes())["validation"]
    results = {result.metric_type: result for result in card.data.eval_results}
    assert results.keys() == {"joint_goal_accuracy", "slot_accuracy", "slot_f1", "upper_bound"}
    for name, result in results.items():
        assert result.metric_value == scores[name]
        assert (result.metric_config, result.dataset_split) == ("exact", "validation")
        assert result.dataset_type == named
    for part in ("- `food`\n", "Re-ranker: `hf_dst_schema_reader`", "51 dialogues", "`seed: 42`"):
        assert part in card.text
    assert "sushi" not in card.text  # a label that the schema does not declare
    assert '`recipe: "cloze"`' in card.text


def test_a_checkpoint_with_no_report_claims_no_score(folder):
    (folder / "training.json").unlink()
    write_model_card(folder)
    card = ModelCard.load(folder / "README.md")
    assert card.data.eval_results is None
    assert "None were recorded" in card.text


def test_only_an_unedited_card_is_renewed(folder):
    readme = folder / "README.md"
    write_model_card(folder)
    readme.write_bytes(readme.read_bytes().replace(b"\n", b"\r\n"))  # as git may check it out
    edit_json(folder / "training.json", train_dialogues=999)
    write_model_card(folder)
    card = readme.read_bytes()
    assert b"999 dialogues" in card
    for own in (card.replace(b"999", b"many"), card + b"More", b"Notes \xff", b""):
        readme.write_bytes(own)
        write_model_card(folder)
        assert readme.read_bytes() == own


def test_slot_names_and_values_stay_text(base, tmp_path):
    def rendered(names):
        slots = [
            {"name": f"{at}{name}", "description": name, "values": [name]}
            for at, name in enumerate(names)
        ]
        edit_json(config, dialogue_state_tracker=settings | {"state_schema": {"slots": slots}})
        write_model_card(tmp_path)
        card = ModelCard.load(tmp_path / "README.md")
        blocks = MarkdownIt("gfm-like", {"linkify": False}).parse(card.text)
        tokens = [token for block in blocks for token in [block, *(block.children or ())]]
        spans = {token.content.strip() for token in tokens if token.type == "code_inline"}
        return (card.data.to_dict(), [token.type for token in tokens]), spans

    tracker(tmp_path, base("t5")).save(tmp_path)
    config = tmp_path / "config.json"
    settings = json.loads(config.read_bytes())["dialogue_state_tracker"]
    pieces = [*"`|\\*_#$&\n\r ", "``", "\n---\n", "<b>", "[a](b)", "{{ x }}", "-->", "寿司", "\x1b"]
    rng = random.Random(0)
    names = [f"{at}x".join(rng.choices(pieces, k=3)) for at in range(100, 300)]
    shape, spans = rendered(names)
    assert shape == rendered(["x"] * len(names))[0]
    assert {name.strip() for name in names if name.isprintable()} <= spans


def test_every_shipped_recipe_may_be_named():
    assert set(RECIPES) == set(shipped_recipes())
