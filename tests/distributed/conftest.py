from functools import cache

import pytest

from tests import tiny
from tests.distributed.launching import run_commands

KILLS = {
    "cloze": [["TrackerTrainer", 3], ["ReaderRerankerTrainer", 2]],
    "sf-dst": [["TrackerTrainer", 7]],
}


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    """17 training turns: an epoch's last batch and a feeding round leave one process nothing."""
    folder = tmp_path_factory.mktemp("corpus")
    tiny.write_lines(folder / "train.jsonl", tiny.chats(7))
    tiny.write_lines(folder / "validation.jsonl", tiny.chats(3, seed=1))
    return folder


@pytest.fixture(scope="session")
def training(base, trained, corpus):
    """training(case, folder, processes): a command with one global batch for any processes."""

    def reader_words(folder, processes):
        settings = {"model": base("bert"), "replay_share": 0, "train_turns": 60, **tiny.QUIET}
        settings |= {"per_device_train_batch_size": 4 // processes, "logging_steps": 1}
        flags = [f"--{name}={value}" for name, value in settings.items()]
        return ["train", f"--data={corpus / 'train.jsonl'}", f"--output-dir={folder}", *flags]

    def words(case, folder, processes=2):
        if case == "reader":
            return reader_words(folder, processes)
        recipe = "sf-dst" if case == "sf-dst" else "cloze"
        settings = {
            "model": trained(recipe),
            "substitute_values": True,
            "num_train_epochs": 2,
            "optim": "adamw_torch",
            "learning_rate": 3e-4,
            "dropout": 0,
            "per_device_train_batch_size": 4 // processes,
            **tiny.QUIET,
            "logging_steps": 1,
        }
        if recipe == "sf-dst":
            settings["gradient_accumulation_steps"] = 2
        else:
            settings |= {
                "num_beams": 3,
                "reranker_model": base("bert"),
                "reranker_optim": "adamw_torch",
                "reranker_num_train_epochs": 1,
                "reranker_per_device_train_batch_size": 4 // processes,
                "reranker_logging_steps": 1,
                "reranker_weight": 0.5,
            }
        if case == "lora":
            settings |= {"lora_rank": 2, "reranker_lora_rank": 2, "num_train_epochs": 1}
            settings |= {"reranker_kind": "cross-encoder", "reranker_negatives": 1}
            settings |= {"reranker_num_train_epochs": 2}
            settings |= {"tune_decoding": False, "engine": "transformers"}
        flags = [f"--{name}={value}" for name, value in settings.items()]
        return ["train", recipe, f"--data={corpus}", f"--output-dir={folder}", *flags]

    return words


@pytest.fixture(scope="session")
def launched(training, trained, corpus, tmp_path_factory):
    """launched(config): a folder, and the outcome of each command that one launch ran there."""

    @cache
    def run(config):
        folder, commands = tmp_path_factory.mktemp(config), {}
        for case, kills in KILLS.items():
            # Only the main process's clock ever asks for a save.
            words = [*training(case, f"{case}-model"), "--save-minutes={rank}"]
            for number, kill_at in enumerate(kills):
                commands[f"{case}-{number}"] = {"words": words, "kill_at": kill_at}
            commands[case] = {"words": words}
        commands["reader"] = {"words": training("reader", "reader-model")}
        if config == "cpu-zero3":
            commands["lora"] = {"words": training("lora", "lora-model")}
        if config == "cpu-zero2":
            words = [*training("sf-dst", "tampered-model"), "--save-minutes=0"]
            commands["broken-off"] = {"words": words, "kill_at": ["TrackerTrainer", 2]}
            commands["tampered"] = {"words": words, "plant_in": "tampered-model"}
        if config == "cpu-ddp":
            model, data = f"--model={trained('cloze')}", corpus / "train.jsonl"
            commands |= {
                "track": {"words": ["track", "-", model, "--batch-size=3"], "stdin": data},
                "evaluate": {"words": ["evaluate", f"--data={data}", model, "--json"]},
                "unshared": {"words": training("cloze", "machine-{rank}")},
                "unlike": {"words": [*training("cloze", "unlike-model"), "--seed={rank}"]},
                "used": {"words": training("cloze", "cloze-model")},
                "lopsided": {"words": [*training("cloze", "none"), "--train-turns={rank}"]},
                "serve": {"words": ["serve", model]},
            }
        return folder, run_commands(config, commands, folder)

    return run
