"""What the generator's and the re-ranker's trainer share, on one process or on many."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import islice
from typing import Any

import torch
from peft import PeftModel
from torch.utils.data import DataLoader
from transformers import PreTrainedModel, ProgressCallback, Trainer, TrainerCallback

from hf_dst import distributed
from hf_dst.training.arguments import StageArguments
from hf_dst.training.runtime import zero
from hf_dst.training.runtime.callbacks import TimedSaves
from hf_dst.training.runtime.epochs import EpochDataset
from hf_dst.training.runtime.progress import ProgressLines
from hf_dst.training.runtime.relative_rates import scale_rates, weight_scales

_TIE_BREAK = 1e-12


class StageTrainer(Trainer):
    """A `Trainer` whose loss is a mean over the global batch, however that batch is split.

    A subclass's `compute_loss` sums over its batch and divides by `num_items_in_batch`, which is
    the total of `count`.

    Args:
        model: The model. Under DeepSpeed, a copy is trained, and the weights are copied back.
        args: The stage's settings.
        items: The training items: dataclasses with a `weight`.
        callbacks: Further callbacks.
        **options: Passed on to `Trainer`.
    """

    args: StageArguments
    data_collator: Any
    processing_class: Any
    loss_is_scaled_for_ga = True

    def __init__(
        self,
        model: Any,
        args: StageArguments,
        items: EpochDataset[Any],
        callbacks: Sequence[TrainerCallback] = (),
        **options: Any,
    ) -> None:
        self._items, self._given_model = items, model
        if args.bf16 and args.use_cpu:
            _use_plain_attention(model)
        relative = args.relative_learning_rate
        self._scales = weight_scales(model, args.max_rate_factor) if relative else None
        super().__init__(
            model if args.zero_stage is None else zero.copy_to_partition(model),
            args,
            train_dataset=items,
            callbacks=[items, TimedSaves(args.save_minutes), *callbacks],
            **options,
        )
        zero.load_models_whole()
        if not sys.stderr.isatty() and self.pop_callback(ProgressCallback):  # a notebook has none
            self.add_callback(ProgressLines())

    def count(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        """Count a batch's items, or its tokens for each part of the loss, by their weights."""
        return batch["weights"].sum()

    def mean_loss(self, losses: torch.Tensor, batch: dict[str, Any], count: Any) -> torch.Tensor:
        """The items' losses as a weighted mean over `count` items, or else over this batch."""
        total: torch.Tensor = self.count(batch) if count is None else count
        return torch.sum(losses * batch["weights"]) / total

    def create_optimizer(self, model: Any = None) -> torch.optim.Optimizer:
        is_new = self.optimizer is None
        optimizer: torch.optim.Optimizer = super().create_optimizer(model)
        if is_new and self._scales:
            assert self.model is not None
            scale_rates(optimizer, self.model, self._scales)
        return optimizer

    def whole_model(self) -> Any:
        """The model that was given, with the weights trained so far. Every process must call it."""
        if self.is_deepspeed_enabled:
            zero.gather(self.accelerator.unwrap_model(self.model), self._given_model)
        return self._given_model

    def selection_score(self, accuracy: float) -> float:
        """The accuracy and a trifle for each step, so that of equal checkpoints the later wins."""
        return accuracy + _TIE_BREAK * self.state.global_step

    def announce_validation(self, metrics: dict[str, float]) -> None:
        """End an `evaluate`: tell the callbacks its metrics, and ask for a checkpoint."""
        self.control = self.callback_handler.on_evaluate(
            self.args, self.state, self.control, metrics
        )
        # The best weights are read back from a checkpoint, so each validated step needs one.
        self.control.should_save |= self.args.save_strategy != "no"

    def train(self, *args: Any, **options: Any) -> Any:
        with zero.training() if self.is_deepspeed_enabled else nullcontext():
            output = super().train(*args, **options)
        self.whole_model()
        return output

    def get_train_dataloader(self) -> DataLoader[Any]:
        """Load all processes' items together, in order and not yet collated.

        accelerate's own sharding would fill an epoch's last batch with repeated items.
        """
        size = self.args.train_batch_size * self.args.world_size
        return DataLoader(self._items, size, collate_fn=list)

    def get_batch_samples(
        self, epoch_iterator: Iterator[list[Any]], num_batches: int, device: torch.device
    ) -> tuple[list[dict[str, torch.Tensor]], torch.Tensor]:
        """Collate this process's batches for one optimizer step, and count the loss's divisor."""
        batches = [self.data_collator(_own(items)) for items in islice(epoch_iterator, num_batches)]
        counts = distributed.from_each(lambda: sum(map(self.count, batches)).tolist())  # type: ignore[union-attr]
        # A mean, as the processes' gradients are averaged.
        return batches, torch.tensor(counts).mean(dim=0).to(device)

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        """Save the whole model in float32, also under ZeRO, without the pickled arguments."""
        model, folder = self.whole_model(), output_dir or self.args.output_dir
        if self.args.should_save:
            # The embeddings are frozen, and peft would ask the Hub whether it should store them.
            options = {"save_embedding_layers": False} if isinstance(model, PeftModel) else {}
            model.save_pretrained(folder, **options)
            self.processing_class.save_pretrained(folder)

    def _save_rng_state(self, output_dir: str) -> None:
        # A private hook, as no public one runs at this point. All processes must have written their
        # files before the main one marks the checkpoint as complete and deletes the previous one.
        super()._save_rng_state(output_dir)
        distributed.wait_for_all()


def _use_plain_attention(model: torch.nn.Module) -> None:
    """Turn off fused attention, which in bf16 on a CPU makes a step about 50% slower."""
    for part in model.modules():
        if isinstance(part, PreTrainedModel):  # T5's two stacks have a config each
            part.set_attn_implementation("eager")


def _own(items: list[Any]) -> list[Any]:
    """This process's items. If there are none, one of weight 0, as it must join the step."""
    return items[distributed.rank() :: distributed.size()] or [replace(items[0], weight=0.0)]
