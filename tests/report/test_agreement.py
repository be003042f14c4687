"""The analyses add up to the scorer's figures, and can always be drawn."""

import json
import random
from xml.etree import ElementTree

import pytest

from hf_dst import open_corpus
from hf_dst.report import analyse, draw, judge
from hf_dst.report.label_errors import likely_label_errors
from hf_dst.scoring import read_predictions, score
from hf_dst.scoring.protocols import PROTOCOLS

SLOTS = ["hotel-area", "hotel-name", "hotel-book day", "taxi-leaveat"]
VALUES = ["north", "North ", "dontcare", "none", "7 pm", "8 pm", "寿司"]
DAY = {"day": "friday"}


def random_turns(seed, reranked):
    dice = random.Random(seed)

    def state():
        return {slot: dice.choice(VALUES) for slot in dice.sample(SLOTS, dice.randrange(3))}

    def turn():
        label = state()
        states = [dice.choice([label, state(), state()]) for _ in range(dice.randint(1, 12))]
        _, chosen, more = reranked(label, *((one, dice.random()) for one in states))
        confidence = {slot: dice.random() for slot in chosen}
        return label, chosen, more | {"confidence": confidence, "text": dice.choice(VALUES)}

    return {f"d{number}": [turn() for _ in range(1 + number % 9)] for number in range(20)}


def mean(rows, key):
    return sum(row[key] * row["count"] for row in rows) / sum(row["count"] for row in rows)


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("seed", range(2))
def test_every_analysis_adds_up_to_the_scores(corpus, reranked, protocol, seed):
    gold, predictions = corpus(**random_turns(seed, reranked))
    scores = score(gold, predictions, protocol)
    analysis = json.loads(json.dumps(analyse(judge(gold, predictions, protocol)), allow_nan=False))
    assert analysis["scores"] == scores
    for key in ("joint_goal_accuracy", "upper_bound"):
        assert mean(analysis["by_turn"], key) == pytest.approx(scores[key])
        assert mean(analysis["by_history"], key) == pytest.approx(scores[key])
        assert analysis["by_candidate_count"][-1][key] == pytest.approx(scores[key])
    errors = scores["value_errors"]
    assert {kind: sum(row[kind] for row in analysis["by_slot"]) for kind in errors} == errors
    assert {row["kind"]: row["new"] + row["carried"] for row in analysis["error_kinds"]} == errors
    wrong_turns, moves = analysis["errors_per_wrong_turn"], analysis["reranking"]
    assert sum(row["errors"] * row["count"] for row in wrong_turns) == sum(errors.values())
    right_turns = scores["turns"] - sum(row["count"] for row in wrong_turns)
    assert moves["kept"] + moves["fixed"] == right_turns
    undrawn = {figure.name for figure in draw(analysis) if not (figure.svg and figure.rows)}
    # TRADE drops the dialogues that are not in ASCII, which leaves few long ones.
    assert undrawn <= ({"by_history"} if protocol == "trade" else set())


def left_out(judged):
    return {figure.name: figure.caption for figure in draw(analyse(judged)) if not figure.svg}


def test_a_figure_without_its_input_says_so(judged):
    reasons = left_out(judged(a=[(DAY, {})]))
    assert {
        "by_domain": "No domains",
        "calibration": "No confidence",
        "gold_rank": "No candidates",
        "upper_bound": "No candidates",
        "reranking": "No re-ranker scores",
    }.items() <= {name: why.partition(":")[0] for name, why in reasons.items()}.items()


def test_of_plots_with_one_bar_or_point_only_the_errors_by_slot_are_drawn(judged, reranked):
    friday, monday = {"hotel-day": "friday"}, {"hotel-day": "monday"}
    label, state, more = reranked(friday, (monday, 1), ({}, 0))
    turn = label, state, more | {"text": "Friday", "confidence": {"hotel-day": 0.75}}
    reasons = left_out(judged(a=[turn]))
    assert reasons == {
        "error_kinds": "Every error is a wrong value.",
        "slot_accuracy": "Only one slot is ever set.",
        "by_turn": "Only turn 0 is scored.",
        "by_history": "It needs scored turns both with 7 or more previous turns and with fewer.",
        "by_domain": "There is only one domain.",
        "errors_per_wrong_turn": "All wrong turns have the same number of errors: 1.",
        "explicit_and_implicit": "Every slot is explicit.",
        "calibration": "Every confidence is from 70% to 80%, and 0.0% of the values are right.",
        "gold_rank": "Wherever the generator's best state is wrong, the right one is not among "
        "the candidates.",
        "upper_bound": "More candidates change no score.",
    }


@pytest.mark.parametrize(("turns", "is_drawn"), [(7, False), (8, True)])
def test_histories_are_compared_only_if_some_are_long(judged, turns, is_drawn):
    assert ("by_history" not in left_out(judged(a=[(DAY, {})] * turns))) == is_drawn


def test_a_tracker_without_errors_gets_no_plot(judged, reranked):
    label = {"hotel-area": "north", "hotel-name": "acorn", "taxi-leaveat": "7 pm"}
    perfect = judged(a=[reranked(label, (label, 1), ({}, 0))] * 9)
    assert [figure.name for figure in draw(analyse(perfect)) if figure.svg] == []


@pytest.mark.parametrize(
    "turns",
    [
        [({}, {})],
        [({}, DAY)],
        [(None, {})] * 40 + [(DAY, DAY, {"candidates": [{"state": {}}]})],
        [(DAY, DAY, {"confidence": {"day": 1}})] * 200,
        [(DAY, {"a\x00<b>&\ud800" + "w" * 500: "x"})],
        [({f"d{number}-slot": "x" for number in range(100)}, {})],
    ],
)
def test_odd_corpora_give_well_formed_figures_of_a_bounded_size(judged, turns):
    corpora = judged(a=turns), judged(a=turns, b=[(DAY, {}), ({}, DAY)])
    drawn = [figure.svg for one in corpora for figure in draw(analyse(one)) if figure.svg]
    assert drawn
    for svg in drawn:
        *_, height = ElementTree.fromstring(svg.encode()).get("viewBox").split()
        assert 0 < float(height) < 650


def test_a_bar_is_as_long_as_its_number(judged):
    turns = [(DAY, {})] * 3 + [(DAY, {"day": "x"})]
    (figure,) = (f for f in draw(analyse(judged(a=turns))) if f.name == "slot_errors")
    shapes = filter(len, ElementTree.fromstring(figure.svg).findall("{*}rect"))
    widths = {shape[0].text: float(shape.get("width")) for shape in shapes}
    assert widths["day: Missed 3"] == pytest.approx(3 * widths["day: Wrong 1"], abs=0.2)
    assert widths["day: Wrong 1"] > widths["day: Spurious 0"] == 0


def test_doubted_labels_are_often_those_that_multiwoz_2_4_corrected(published):
    predictions = list(read_predictions(published / "predictions/trade-2.0-predicted.jsonl.gz"))
    old, new = (
        judge(open_corpus(published / f"multiwoz-{release}/test.jsonl.gz").read(), predictions)
        for release in ("2.1", "2.4")
    )
    still_wrong = {(v.pair.dialogue, v.pair.turn, slot) for v in new.verdicts for slot in v.faults}
    errors = {(v.pair.dialogue, f.began, s) for v in old.verdicts for s, f in v.faults.items()}
    doubted = {(row["dialogue"], row["turn"], row["slot"]) for row in likely_label_errors(old)}
    assert len(doubted) > 200
    assert len(doubted - still_wrong) / len(doubted) > 0.55
    assert len(errors - still_wrong) / len(errors) < 0.3
