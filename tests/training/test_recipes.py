import pytest
import torch

from hf_dst import InputError
from hf_dst.training.recipes import load_recipe, shipped_recipes


@pytest.mark.parametrize(
    "name", ["cloze", "update", "break-t5", "break-gpt2", "sf-dst", "sf-break"]
)
def test_every_recipe_makes_arguments(name, tmp_path):
    assert name in shipped_recipes()
    recipe = load_recipe(name, {"seed": "7"})
    assert (
        recipe.generator_arguments(tmp_path).seed == recipe.reranker_arguments(tmp_path).seed == 7
    )
    assert recipe.reranker_arguments(tmp_path).weight is None  # validation decides


def test_text_becomes_the_type_of_its_setting():
    typed = {
        "learning_rate": ("1e-3", 1e-3),
        "substitute_values": ("false", False),
        "reranker_model": ("none", None),
        "fed_state": ("none", "none"),
        "domains": ("hotel, taxi", ("hotel", "taxi")),
        "max_steps": ("30", 30),
        "lora_rank": ("8", 8),
    }
    settings = load_recipe("cloze", {name: text for name, (text, _) in typed.items()}).settings
    assert {name: settings[name] for name in typed} == {n: v for n, (_, v) in typed.items()}


@pytest.mark.parametrize(
    ("asked", "most"),
    [
        ({"early_stopping_patience": "3"}, None),
        ({"early_stopping_patience": "none"}, 1),
        ({"early_stopping_patience": 3, "max_validations": 5}, 5),
    ],
)
def test_early_stopping_gets_its_validations(asked, most):
    assert load_recipe("break-t5", asked).settings.get("max_validations") == most


def test_only_a_cross_encoder_takes_a_sample_to_mine(tmp_path):
    asked = {"reranker_mined_dialogues": 5}
    assert load_recipe("break-t5", asked).reranker_arguments(tmp_path).mined_dialogues == 5
    with pytest.raises(InputError, match="a reader needs no mining"):
        load_recipe("cloze", asked).reranker_arguments(tmp_path)


def test_a_recipe_file_is_overridden_by_flags(tmp_path):
    (tmp_path / "mine.yaml").write_text("\ufefflearning-rate: 1e-3\r\nnum_beams: 3\r\n", "utf-8")
    recipe = load_recipe(tmp_path / "mine.yaml", {"learning_rate": 0.5})
    assert (recipe.name, recipe.settings) == ("mine", {"learning_rate": 0.5, "num_beams": 3})


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("sfdst", {}, "Did you mean 'sf-dst'"),
        ("cloze", {"lerning_rate": 1}, "Did you mean 'learning_rate'"),
        ("cloze", {"learning_rate": "fast"}, "learning_rate = 'fast'"),
        ("cloze", {"learning_rate": "nan"}, "finite"),
        ("cloze", {"state_format": "json"}, "'cloze', 'seq'"),
        ("cloze", {"train_fraction": "10"}, "less than or equal to 1"),
        ("cloze", {"optim": "adam"}, "adamw_torch"),
        ("update", {"fed_state": "none"}, "amends a state"),
        ("cloze", {"auxiliary_weight": 1}, "question format"),
    ],
)
def test_a_bad_setting_names_its_cause(name, settings, message, tmp_path):
    with pytest.raises(InputError, match=message):
        load_recipe(name, settings).generator_arguments(tmp_path)


@pytest.mark.parametrize("native", [True, False])
def test_precision_comes_from_the_hardware(monkeypatch, tmp_path, native):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": native})

    def bf16(**settings):
        return (
            load_recipe("cloze", {"use_cpu": True, **settings}).generator_arguments(tmp_path).bf16
        )

    assert bf16() is native
    if not native:
        with pytest.raises(InputError, match="hardware lacks it"):
            bf16(bf16=True)
    assert bf16(bf16=False) is False
