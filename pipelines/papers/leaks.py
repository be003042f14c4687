"""Experiments in which labels leak into tracking at test time. No real tracker gets such scores."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress, groupby
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import Literal, TypeAlias

import torch

from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding, RerankerConfig, TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.state import State, first_values
from hf_dst.scoring import read_predictions
from hf_dst.scoring.matching import is_correct
from hf_dst.tracking.history import History
from hf_dst.training.arguments import RerankerTrainingArguments, TrackerTrainingArguments
from hf_dst.training.models import prepare_reranker, reranker_token_limit
from hf_dst.training.reranker.cross_encoder_trainer import CrossEncoderTrainer
from hf_dst.training.reranker.mining import Contrast, Pool, pools_of
from hf_dst.training.runtime.resuming import train_to_the_end
from hf_dst.training.tuning.validation import temporary_tracker, with_progress
from pipelines.common.predicting import digest
from pipelines.common.script import write_text
from pipelines.papers.lab import Experiment, Lab, Run
from pipelines.papers.plan import Tracking

InputLeak: TypeAlias = Literal["none", "marked-gold", "next-reply", "gold-previous-state"]


@dataclass(frozen=True)
class GoldFed(Experiment):
    """Greedy search in which the generator is fed the gold previous state, and not its own."""

    def predict(self, lab: Lab, seed: int) -> Iterator[TurnPrediction]:
        tracker = lab.pipeline(self.training, seed).tracker()

        def track(dialogues: list[Dialogue]) -> Iterator[TurnPrediction]:
            for dialogue in dialogues:
                inputs = list(contexts(dialogue, tracker.config, next_reply=False))
                for turn, reading in enumerate(tracker.read(inputs, Decoding())):
                    yield TurnPrediction(dialogue.id, turn, reading.state)

        return distributed.sharded(track, lab.test_set(self), 1)


@dataclass(frozen=True)
class Reranking(Experiment):
    """A newly trained cross-encoder alone picks among the generator's candidates, as in BREAK.

    Attributes:
        input_leak: What leaks into the cross-encoder's input, in training and at test time alike.
        adds_gold: Whether the gold state is added to the candidates at test time.
        gold_wins_ties: Whether a right candidate is preferred among those of equal probability.
    """

    input_leak: InputLeak = "none"
    adds_gold: bool = False
    gold_wins_ties: bool = False

    def predict(self, lab: Lab, seed: int) -> Iterator[TurnPrediction]:
        recipe, dialogues = lab.recipe(self.training, seed), lab.test_set(self)
        args = recipe.reranker_arguments(self.folder(lab, seed))
        config = lab.pipeline(self.training, seed).checkpoint.config.replace(
            feeds_state=self.input_leak == "gold-previous-state",
            history_utterances=recipe.settings.get("history_utterances"),
            int8=False,
            reranker=RerankerConfig(kind="cross-encoder", max_tokens=reranker_token_limit(args)),
        )
        pools = self._pools(dialogues, lab.decode(self, seed, dialogues), config)
        file = self._scores_file(lab, seed)
        if not distributed.from_main(file.exists):
            scores = self._score(self._train(lab, seed, config, args), pools, args)
            distributed.from_main(partial(write_text, file, json.dumps(scores)))
        places = [(d.id, n) for d in dialogues for n, g in enumerate(d.labels) if g is not None]
        for pool, place, log_odds in zip(pools, places, json.loads(file.read_bytes()), strict=True):
            yield TurnPrediction(*place, self.choose(pool, log_odds))

    def folder(self, lab: Lab, seed: int) -> Path:
        settings = lab.recipe(self.training, seed).settings
        name = f"leak-{self.input_leak}-seed-{seed}-{digest(settings)}"
        return super().folder(lab, seed) / name

    def own_training(self, lab: Lab, seed: int) -> Run | None:
        if self._scores_file(lab, seed).exists():
            return None
        run = lab.training_run(self.training, seed, self.folder(lab, seed))
        return run._replace(work=f"Mine and train a cross-encoder, seed {seed}")

    def states_shown(self, pool: Pool) -> list[State]:
        """A turn's candidates and then its gold state, written as the cross-encoder reads them."""
        return [
            {slot: f"{value} ." for slot, value in state.items()}
            if self.input_leak == "marked-gold" and is_correct(state, pool.label)
            else state
            for state in [*(c.state for c in pool.candidates), first_values(pool.label)]
        ]

    def choose(self, pool: Pool, log_odds: Sequence[float]) -> State:
        """Pick a turn's state.

        Args:
            pool: The turn's label and candidates.
            log_odds: The cross-encoder's score for each of `states_shown`.

        Returns:
            The state with the highest score. The generator's order breaks a tie, unless gold does.
        """
        states = [candidate.state for candidate in pool.candidates]
        if self.adds_gold:
            states.append(first_values(pool.label))
        scores = torch.tensor(log_odds[: len(states)])
        if self.gold_wins_ties:
            scores = scores.sigmoid().bfloat16()  # rounding, as in mixed precision, makes the ties
        best = list(compress(states, (scores == scores.max()).tolist()))
        return max(best, key=lambda state: self.gold_wins_ties and is_correct(state, pool.label))

    def _scores_file(self, lab: Lab, seed: int) -> Path:
        return self.folder(lab, seed) / f"scores-{digest(lab.test_set(self))}.json"

    def _pools(
        self, dialogues: Sequence[Dialogue], predictions: Path, config: TrackerConfig
    ) -> list[Pool]:
        """The package's pools of candidates, with the leak put into their contexts."""
        by_dialogue = groupby(read_predictions(predictions), attrgetter("id"))
        candidates = ([list(turn.candidates) for turn in turns] for _, turns in by_dialogue)
        next_reply = self.input_leak == "next-reply"
        leaky = (
            context
            for d in dialogues
            for context, label in zip(contexts(d, config, next_reply), d.labels, strict=True)
            if label is not None
        )
        pools = zip(pools_of(dialogues, candidates, config), leaky, strict=True)
        return [replace(pool, context=context) for pool, context in pools]

    def _train(
        self, lab: Lab, seed: int, config: TrackerConfig, args: RerankerTrainingArguments
    ) -> Checkpoint:
        corpus = lab.corpora.trained_on(self.training.corpus)
        search = Tracking(replace(self.training, corpus=corpus), self.num_beams)

        def contrasts(split: str, wanted: int | None) -> Iterator[Contrast]:
            """Unlike `mining.contrasts`, it marks gold, and keeps turns with no wrong state."""
            dialogues = lab.corpora.read(corpus, split)
            sample = Random(seed).sample(dialogues, min(len(dialogues), wanted or len(dialogues)))
            for pool in self._pools(sample, lab.decode(search, seed, sample), config):
                *shown, gold = self.states_shown(pool)
                wrong = (not is_correct(c.state, pool.label) for c in pool.candidates)
                yield Contrast(pool.context, gold, list(compress(shown, wrong)))

        settings = lab.recipe(self.training, seed).settings
        most = TrackerTrainingArguments.max_validation_dialogues
        train = list(contrasts("train", args.mined_dialogues or settings.get("train_dialogues")))
        validation = list(contrasts("validation", settings.get("max_validation_dialogues", most)))
        network = prepare_reranker(args, config)
        model, _ = train_to_the_end(CrossEncoderTrainer(network, config, args, train, validation))
        generator = lab.pipeline(self.training, seed).checkpoint.generator
        return Checkpoint(config, generator, replace(network, model=model))

    def _score(
        self, checkpoint: Checkpoint, pools: list[Pool], args: RerankerTrainingArguments
    ) -> list[list[float]]:
        with temporary_tracker(checkpoint, "auto", args) as tracker:

            def score(batch: list[Pool]) -> list[list[float]]:
                assert tracker.reranker is not None
                return [tracker.reranker.score(p.context, self.states_shown(p)) for p in batch]

            return list(with_progress(score, pools, "Re-ranking", " turns", args))


def contexts(dialogue: Dialogue, config: TrackerConfig, next_reply: bool) -> Iterator[Context]:
    """Make the model's input for each user turn, with leaks.

    Args:
        dialogue: A labelled dialogue.
        config: The model's settings. If they feed a state, it is the gold previous one.
        next_reply: Whether the message that follows the turn is added.

    Yields:
        One context for each user turn.
    """
    history, said = History(dialogue, config), dialogue.utterances
    replies = [said[at + 1 : at + 2] for at, one in enumerate(said) if one.role == "user"]
    for turn, (before, reply) in enumerate(zip([None, *dialogue.labels], replies, strict=False)):
        context = history.context(turn, first_values(before or {}))
        yield replace(context, utterances=context.utterances + reply) if next_reply else context
