"""The cross-encoder's trainer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import torch
from transformers import IntervalStrategy

from hf_dst.checkpoint.network import Network
from hf_dst.config import TrackerConfig
from hf_dst.engines.encoders import TransformersClassifier
from hf_dst.engines.tensors import batch_factor
from hf_dst.errors import InputError
from hf_dst.models.cross_encoder import log_odds, score_pairs
from hf_dst.models.encoder_inputs import PairEncoder
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.reranker.loss import listwise_loss, pointwise_loss
from hf_dst.training.reranker.mining import Contrast
from hf_dst.training.reranker.trainer import Item, RerankerTrainer
from hf_dst.training.runtime.callbacks import EarlyStopping
from hf_dst.training.runtime.epochs import in_batches
from hf_dst.training.tuning.validation import with_progress


class CrossEncoderTrainer(RerankerTrainer):
    """Trains BREAK's re-ranker to tell a turn's right state from the generator's wrong ones.

    Args:
        reranker: The model from `prepare_reranker`.
        config: The tracker's settings.
        args: The re-ranker's settings.
        contrasts: For each turn, the right state and all wrong ones. Each epoch samples the latter.
        validation: The same for the validation turns. Without any, the last weights are kept.

    Raises:
        InputError: If every turn's right state is too long for the encoder.
    """

    def __init__(
        self,
        reranker: Network,
        config: TrackerConfig,
        args: RerankerTrainingArguments,
        contrasts: Sequence[Contrast],
        validation: Sequence[Contrast] = (),
    ) -> None:
        self._encoder = PairEncoder(reranker.tokenizer, config)
        self._listwise = args.loss == "listwise"
        self._loss_of_odds = listwise_loss if self._listwise else pointwise_loss
        contrasts, self._validation = self._readable(contrasts), self._readable(validation)
        if not contrasts:
            raise InputError(
                "The states are too long for the cross-encoder's input. "
                "Raise reranker_max_tokens, or set reranker_kind to reader."
            )
        if not self._validation:
            args.eval_strategy, args.eval_on_start = IntervalStrategy.NO, False

        def lay_out(epoch: int) -> list[Item]:
            rng = random.Random(f"{args.seed}/reranker/{epoch}")
            items = []
            for contrast in contrasts:
                wrong = rng.sample(contrast.wrong, len(contrast.wrong))[: args.negatives]
                items += self._items_of(replace(contrast, wrong=wrong))
            return in_batches([items], Item.length, args.global_batch_size, rng)

        patience = args.early_stopping_patience
        super().__init__(
            reranker,
            args,
            lay_out,
            lambda logits, items: self._loss_of_odds(log_odds(logits), items),
            [EarlyStopping(patience)] if patience else [],
            eval_dataset=self._validation,
        )

    def evaluate(
        self,
        eval_dataset: Any = None,
        ignore_keys: list[str] | None = None,
        metric_key_prefix: str = "eval",
    ) -> dict[str, float]:
        """Score every state of the validation turns, and log the accuracy and the loss.

        Args:
            eval_dataset: Contrasts. None is the validation set.
            ignore_keys: Unused; it is part of `Trainer`'s signature.
            metric_key_prefix: What the metrics' names start with.

        Returns:
            The share of turns whose right state outscores all wrong ones, and a turn's mean loss.
        """
        contrasts = self._validation if eval_dataset is None else self._readable(eval_dataset)
        model = self.whole_model()
        home = model.device
        classifier = TransformersClassifier(
            model.to(self.args.device).eval(), self.processing_class
        )

        def judge(batch: list[Contrast]) -> Iterator[tuple[bool, float]]:
            for items in map(self._items_of, batch):
                pairs = [pair for item in items for pair in item.pairs]
                odds = score_pairs(classifier, pairs, batch_factor(self.args.device))
                loss = self._loss_of_odds(torch.tensor(odds), items).mean().item()
                yield all(odds[0] > wrong for wrong in odds[1:]), loss

        judged = list(with_progress(judge, contrasts, "Validating", " turns", self.args))
        model.to(home)  # under ZeRO, the whole model stays in CPU memory between uses
        metrics = {
            f"{metric_key_prefix}_accuracy": fmean(won for won, _ in judged),
            f"{metric_key_prefix}_loss": fmean(loss for _, loss in judged),
        }
        self.log(dict(metrics))
        self.announce_validation(metrics)
        return metrics

    def _readable(self, contrasts: Sequence[Contrast]) -> list[Contrast]:
        """The turns whose right state fits into the encoder's input."""
        return [c for c in contrasts if self._encoder.with_candidate(c.context, c.right)]

    def _items_of(self, contrast: Contrast) -> list[Item]:
        """A readable turn's examples, the right state first: one for each state, or one in all."""
        states = (contrast.right, *contrast.wrong)
        pairs = (self._encoder.with_candidate(contrast.context, state) for state in states)
        right, *wrong = filter(None, pairs)
        if self._listwise:
            return [Item(right, True, rivals=tuple(wrong))]
        return [Item(right, True), *(Item(pair, False) for pair in wrong)]
