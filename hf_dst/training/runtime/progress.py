"""Training's progress as a few lines, for output that goes to a file."""

import sys
from typing import Any

from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

_LINES = 4


class ProgressLines(TrainerCallback):
    """Prints the step and the latest loss after each quarter of the steps, in place of a bar."""

    def on_step_end(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        step, steps = state.global_step, state.max_steps
        if state.is_world_process_zero and step * _LINES // steps > (step - 1) * _LINES // steps:
            losses = [f", loss {log['loss']:.3g}" for log in state.log_history if "loss" in log]
            print(f"Step {step:,} of {steps:,}{''.join(losses[-1:])}", file=sys.stderr, flush=True)
