"""Training that a kill sets back by minutes at most."""

import json
import shutil
import time
from pathlib import Path
from typing import Any

from peft import PeftModel, set_peft_model_state_dict
from safetensors.torch import load_file
from transformers import (
    EarlyStoppingCallback,
    PreTrainedModel,
    Trainer,
    TrainerCallback,
    TrainerControl,
    TrainerState,
    TrainingArguments,
)
from transformers.trainer import TRAINER_STATE_NAME


class TimedSaves(TrainerCallback):
    def __init__(self, minutes: float) -> None:
        self._seconds = 60 * minutes
        self._last = time.monotonic()

    def on_step_end(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        # A run resumed from an epoch's last step would skip the validation that follows it.
        epoch_ends = float(state.epoch or 0).is_integer() or control.should_training_stop
        if time.monotonic() - self._last >= self._seconds and not epoch_ends:
            control.should_save = True

    def on_save(self, *_: Any, **__: Any) -> None:
        self._last = time.monotonic()


class EarlyStopping(EarlyStoppingCallback):
    def on_train_begin(self, *_: Any, **__: Any) -> None:
        """Gives no warning that the best model is not loaded: `train_to_the_end` loads it."""


def train_to_the_end(trainer: Trainer) -> tuple[PreTrainedModel, list[dict[str, float]]]:
    """The best model (with no validation, the last) and the log. It resumes where it can."""
    folder = Path(trainer.args.output_dir or ".")
    last, state = _last_checkpoint(folder)
    saved_control: Any = state and state.stateful_callbacks
    if state and saved_control["TrainerControl"]["args"]["should_training_stop"]:
        best = state.best_global_step or state.global_step
    else:
        trainer.train(resume_from_checkpoint=str(last) if last else None)
        state = trainer.state
        best = state.best_global_step or 0
    model = trainer.accelerator.unwrap_model(trainer.model, keep_fp32_wrapper=False)
    for file in sorted((folder / f"checkpoint-{best}").glob("*.safetensors")):
        if isinstance(model, PeftModel):
            set_peft_model_state_dict(model, load_file(file))
        else:
            model.load_state_dict(load_file(file), strict=False)  # tied weights are stored once
    return model.eval(), state.log_history


def _last_checkpoint(folder: Path) -> tuple[Path | None, TrainerState | None]:
    """The state file is written last, so a checkpoint without a whole one was cut short."""
    checkpoints = sorted(folder.glob("checkpoint-*"), key=lambda path: int(path.name.split("-")[1]))
    for checkpoint in reversed(checkpoints):
        try:
            return checkpoint, TrainerState.load_from_json(str(checkpoint / TRAINER_STATE_NAME))
        except (FileNotFoundError, json.JSONDecodeError):
            shutil.rmtree(checkpoint)
    return None, None
