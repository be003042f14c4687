"""A trained tracker in the form that ships: calibrated, and in 8 bits."""

from collections.abc import Iterator
from pathlib import Path

from hf_dst.checkpoint.checkpoint import Checkpoint, store_settings
from hf_dst.checkpoint.packing import write_packed
from hf_dst.data.dialogue import Dialogue
from hf_dst.models.registry import make_tracker
from hf_dst.saving import replacing
from hf_dst.scoring.matching import value_matches
from hf_dst.tracking.confidence import fit_calibration
from hf_dst.tracking.tracker import Tracker
from pipelines.multiwoz import everyday
from pipelines.multiwoz.slots import schema
from pipelines.multiwoz.sources import Sources
from pipelines.multiwoz.values import Values

SETTINGS = {"history_utterances": 4, "max_input_tokens": 160, "max_message_tokens": 64}
"""How the tracker reads a conversation. Hardly a training message has more than 64 tokens."""


def write_bundle(tracker: str, sources: Sources, folder: Path) -> None:
    """Save a tracker in the form that ships in the package.

    Args:
        tracker: The folder of the last stage.
        sources: They have the held-out dialogues to calibrate on.
        folder: Where the bundle goes.
    """
    slots = schema(Values(sources.multiwoz(None)))
    checkpoint = Checkpoint.load(tracker)
    checkpoint = checkpoint.with_settings(state_schema=slots, calibration=None, **SETTINGS)
    (network,) = checkpoint.networks
    cases = everyday.cases("choose")[: 2 if sources.quick else None]
    running = make_tracker(checkpoint)
    judged = [*_in_dialogues(running, sources.held_out), *_in_cases(running, cases)]
    calibration = fit_calibration([raw for raw, _ in judged], [right for _, right in judged])
    store_settings(network.model.config, checkpoint.config.replace(calibration=calibration))
    with replacing(folder) as staged:
        write_packed(network, staged)


def _in_dialogues(tracker: Tracker, dialogues: list[Dialogue]) -> Iterator[tuple[float, bool]]:
    """Each new value's confidence, and whether it is right.

    A value counts once, and not at each later turn, or the dialogues would outweigh the cases.
    """
    tracked = tracker.track(dialogues, tracker.config.decoding)
    for dialogue, turns in zip(dialogues, tracked, strict=True):
        for turn, label in zip(turns, dialogue.labels, strict=True):
            for slot, value in turn.changes.items():
                if value and label is not None:
                    yield turn.confidence[slot], value_matches(value, label.get(slot, ()))


def _in_cases(tracker: Tracker, cases: list[everyday.Case]) -> Iterator[tuple[float, bool]]:
    """The same for the values that everyday cases end with."""
    tracked = tracker.track((case.dialogue() for case in cases), tracker.config.decoding)
    for case, (*_, last) in zip(cases, tracked, strict=True):
        wrong = case.wrong_slots(last.state)
        yield from ((sure, slot not in wrong) for slot, sure in last.confidence.items())
