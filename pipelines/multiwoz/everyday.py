"""Score a MultiWOZ tracker on the everyday cases in `chats/`, whose README describes them.

python -m pipelines.multiwoz.everyday --output-dir DIR choose
"""

import argparse
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch
import yaml

from hf_dst.checkpoint.bundled import BUNDLED
from hf_dst.data.dialogue import Dialogue, parse_dialogue
from hf_dst.data.state import State, fold
from hf_dst.errors import errors_at
from hf_dst.pipeline import load_pipeline
from hf_dst.schema import read_schema
from pipelines.common import machine
from pipelines.common.script import Rows
from pipelines.reader.written import messages_of

FOLDER = Path(__file__).with_name("chats")
_SURE = 0.9
_WORDS_OF_A_VALUE = re.compile(r" <[^<>\n]+>(?= \| |$)", re.MULTILINE)


class Case(NamedTuple):
    """A short chat, and each slot's accepted values after it. None accepts an unset slot."""

    kind: str
    messages: list[str]
    expect: dict[str, list[str | None]]

    def conversation(self) -> list[dict[str, str]]:
        """The messages with their roles, as the pipeline takes them."""
        roles = ("user", "assistant")
        return [{"role": roles[at % 2], "content": text} for at, text in enumerate(self.messages)]

    def dialogue(self) -> Dialogue:
        """The messages as a dialogue without labels."""
        return parse_dialogue({"messages": self.conversation()}, self.kind)

    def wrong_slots(self, state: State) -> set[str]:
        """The slots on which a state differs from all that is accepted."""
        return {
            slot
            for slot in state.keys() | self.expect.keys()
            if fold(state.get(slot, "")) not in {fold(v or "") for v in self.expect.get(slot, [""])}
        }


def cases(name: str) -> list[Case]:
    """Read the cases to `choose` on, or those for `final` figures."""
    return [
        Case(**json.loads(line)) for line in (FOLDER / f"{name}.jsonl").read_bytes().splitlines()
    ]


def training_dialogues(files: int | None = None) -> Iterator[Dialogue]:
    """Read the first files of training chats, or all. An unknown slot raises `InputError`."""
    schema = read_schema("multiwoz")
    for file in sorted((FOLDER / "train").glob("*.yaml"))[:files]:
        for number, text in enumerate(yaml.load(file.read_bytes(), yaml.CBaseLoader), start=1):
            with errors_at(name := f"everyday {file.stem}-{number}"):
                yield Dialogue(name, tuple(messages_of(_WORDS_OF_A_VALUE.sub("", text), schema)))


def scores(judged: Sequence[tuple[Case, Mapping[str, Any]]]) -> dict[str, float]:
    """Score cases.

    Args:
        judged: Each case, with the pipeline's result for it.

    Returns:
        The percentage that is right, and the percentage that sets a wrong value with a confidence
        of 0.9 or more.
    """
    wrong = [(case.wrong_slots(result["state"]), result["confidence"]) for case, result in judged]
    sure = (any(confidence.get(s, 0) >= _SURE for s in slots) for slots, confidence in wrong)
    right = fmean(not slots for slots, _ in wrong)
    return {"cases": len(judged), "right": 100 * right, "wrong and sure": 100 * fmean(sure)}


def main(argv: Sequence[str] | None = None) -> None:
    """Print a row for each kind of case, and one for all."""
    parser = argparse.ArgumentParser("python -m pipelines.multiwoz.everyday", description=__doc__)
    parser.add_argument("cases", choices=("choose", "final"))
    parser.add_argument("--model", default=BUNDLED)
    parser.add_argument("--output-dir", required=True, type=Path)
    options = parser.parse_args(argv)
    chosen = cases(options.cases)
    results = load_pipeline(options.model)([case.conversation() for case in chosen])
    judged = list(zip(chosen, results, strict=True))
    about = machine.describe(torch.get_num_threads())
    rows = Rows(options.output_dir, f"everyday-{options.cases}", about)
    for kind in dict.fromkeys(case.kind for case in chosen):
        rows.add({"kind": kind, **scores([pair for pair in judged if pair[0].kind == kind])})
    rows.add({"kind": "all", **scores(judged)})


if __name__ == "__main__":
    main()
