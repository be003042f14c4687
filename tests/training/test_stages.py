import pytest
import yaml

import hf_dst
from hf_dst import InputError
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import TrackerConfig
from hf_dst.data.prediction import Candidate
from hf_dst.models import registry
from hf_dst.tracking.interfaces import Proposal, Proposer
from hf_dst.training import run
from hf_dst.training.recipes import load_recipe, shipped_recipes
from hf_dst.training.stage import Stage
from tests import tiny

BOTH = ("generator", "reranker")


@pytest.fixture
def recipe(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text)
        return tmp_path / "mine.yaml"

    return write


@pytest.mark.parametrize("name", shipped_recipes())
def test_a_shipped_recipe_runs_the_stages_that_it_lists(name):
    listed = yaml.safe_load(shipped_recipes()[name].read_bytes())["stages"]
    assert load_recipe(name, {}).stages == tuple(listed)
    if "generator" in listed:
        assert load_recipe(name, {"reranker_model": "none"}).stages == ("generator",)
        assert load_recipe(name, {"reranker_model": "bert"}).stages == BOTH


def test_a_recipe_without_stages_follows_its_settings(recipe):
    assert load_recipe(recipe("num_beams: 2"), {}).stages == ("generator",)
    assert load_recipe(recipe("reranker_model: bert"), {}).stages == BOTH


@pytest.mark.parametrize(
    ("stages", "reranks", "message"),
    [
        ("[generater]", False, "Did you mean 'generator'"),
        ("generator", False, "a list without repeats"),
        ("[generator, generator]", False, "a list without repeats"),
        ("[]", False, "no stage to run"),
        ("[generator, reranker]", False, "needs a reranker_model"),
        ("[reranker, generator]", True, "cannot be a recipe's first stage"),
    ],
)
def test_bad_stages_are_refused_before_training(quick, recipe, tmp_path, stages, reranks, message):
    if not reranks:
        del quick["reranker_model"]
    with pytest.raises(InputError, match=message):
        hf_dst.train(tiny.chats(4), tmp_path / "out", recipe(f"stages: {stages}"), **quick)
    assert not list(tmp_path.glob("out/*"))


def test_a_stage_with_no_generator_is_one_more_entry(recipe, tmp_path, monkeypatch):
    class AlwaysThai(Proposer):
        def propose(self, contexts, decoding):
            best = [Candidate({"food": "thai"}, -0.1)]
            return [[Proposal(tuple(context.schema.names), best)] for context in contexts]

    class ThaiStage(Stage):
        def prepare(self, earlier):
            return Checkpoint(TrackerConfig(proposer="thai", state_schema=self.data.schema))

        def train(self, prepared):
            return prepared, [{"loss": 0.5}]

    monkeypatch.setitem(registry._PROPOSERS, "thai", lambda *_: AlwaysThai())
    monkeypatch.setitem(run.STAGES, "thai", ThaiStage)
    chats = [{"id": f, "messages": [tiny.user(f, food=f)]} for f in tiny.FOODS]
    data = {"train": chats, "validation": chats}
    report = hf_dst.train(data, tmp_path / "out", recipe("stages: [thai]"), **tiny.QUIET)
    assert report["logs"] == {"thai": [{"loss": 0.5}]}
    assert report["validation"]["joint_goal_accuracy"] == 0.25
    assert Checkpoint.load(tmp_path / "out").config.proposer == "thai"
