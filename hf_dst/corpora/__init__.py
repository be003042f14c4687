"""Readers for corpora and users' own files."""

import json
from collections.abc import Iterator
from pathlib import Path

from hf_dst.dialogue import Dialogue, parse_dialogue


class Corpus:
    def __init__(self, source: str) -> None:
        path = Path(source)
        files = sorted(path.glob("*.json*")) if path.is_dir() else [path]
        names = {"dev": "validation"}
        self._files = {names.get(file.stem, file.stem): file for file in files}
        self.splits = tuple(self._files) if path.is_dir() else ()

    def read(self, split: str | None = None) -> Iterator[Dialogue]:
        path = self._files[split] if split else next(iter(self._files.values()))
        if path.suffix == ".jsonl":
            for number, line in enumerate(path.read_bytes().splitlines()):
                yield parse_dialogue(json.loads(line), str(number))
            return
        for record in json.loads(path.read_bytes()):
            messages = []
            for turn in record["turns"]:
                if "system_utterance" in turn:
                    messages.append({"role": "bot", "content": turn["system_utterance"]["text"]})
                state = {pair["slot"]: pair["value"] for pair in turn["dialogue_state"]}
                text = turn["user_utterance"]["text"]
                messages.append({"role": "user", "content": text, "state": state})
            yield parse_dialogue({"messages": messages}, record["dialogue_id"])


def open_corpus(source: str) -> Corpus:
    return Corpus(source)
