"""The turn loop: ask, decode, merge, choose, carry forward."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from hf_dst.caching import bounded_cache
from hf_dst.calibration import calibrated
from hf_dst.candidates import agreement, distinct, merge, mix, probability, within_margin
from hf_dst.checkpoint import Checkpoint
from hf_dst.config import Decoding, EngineName, TrackerConfig
from hf_dst.dialogue import Context, Dialogue, Utterance
from hf_dst.encoding import ANSWER, PromptEncoder, TextCodec
from hf_dst.errors import InputError
from hf_dst.formats import make_format
from hf_dst.formats.base import Query
from hf_dst.generation.base import Generator, Hypothesis
from hf_dst.generation.engines import make_classifier, make_generator
from hf_dst.network import Network
from hf_dst.prediction import Candidate, TurnPrediction
from hf_dst.reranker import Reranker, make_reranker
from hf_dst.state import State, apply_changes, changes_between, fold


@dataclass(frozen=True, slots=True)
class Choice:
    """One turn's candidates, best first, and the confidence in each value of the best."""

    candidates: list[Candidate]
    confidence: dict[str, float]


class Ongoing(NamedTuple):
    """A live conversation, and what was tracked before its last user message."""

    dialogue: Dialogue
    state: State
    confidence: Mapping[str, float]


class History:
    """A conversation without its labels, cut into the contexts of its user turns."""

    def __init__(self, dialogue: Dialogue, config: TrackerConfig) -> None:
        self.id = dialogue.id
        self._utterances = dialogue.utterances
        self._ends = [at + 1 for at, said in enumerate(self._utterances) if said.role == "user"]
        # An utterance takes at least one token, so no more than this many can fit.
        self._window = config.history_utterances or config.max_input_tokens
        self._feeds_state = config.feeds_state

    def __len__(self) -> int:
        return len(self._ends)

    def context(self, turn: int, previous_state: State) -> Context:
        end = self._ends[turn]
        window: tuple[Utterance, ...] = self._utterances[max(0, end - self._window) : end]
        return Context(window, previous_state if self._feeds_state else {})


def make_prompt_encoder(
    generator: Network, config: TrackerConfig, cache_size: int | None = 4096
) -> PromptEncoder:
    markers = [*make_format(config).markers, ANSWER]
    codec = TextCodec(generator.tokenizer, markers, config.normaliser, cache_size)
    causal = not generator.model.config.is_encoder_decoder
    return PromptEncoder(codec, causal, config.max_input_tokens)


class Tracker:
    """No result depends on an earlier call, so one tracker serves any number of conversations."""

    def __init__(
        self, checkpoint: Checkpoint, engine: EngineName = "auto", cache: Path | None = None
    ) -> None:
        """`cache` is where converted models go, if not in the user's cache."""
        self.config = checkpoint.config
        self.encoder = make_prompt_encoder(checkpoint.generator, self.config)
        simplify = self.encoder.codec.speller.simplify
        self.format = make_format(self.config, simplify)
        self._checkpoint = checkpoint
        self._engine = engine
        self._cache = cache
        # A live conversation's last turn is needed again in its next call.
        self._unfed_choice = bounded_cache(
            self._choose_unfed, 256, 20_000, lambda said: sum(len(u.content) for u in said)
        )
        self._slots = {slot.name: slot for slot in self.config.state_schema.slots}
        self._spellings = {
            name: {simplify(value): value for value in reversed(slot.values or slot.known_values)}
            for name, slot in self._slots.items()
        }

    @cached_property
    def generator(self) -> Generator:
        network = self._checkpoint.generator
        answer_ids = set(self.encoder.target([*self.format.markers, *self.format.answer_phrases]))
        return make_generator(
            network.model, network.tokenizer, self.config, answer_ids, self._engine, self._cache
        )

    @cached_property
    def reranker(self) -> Reranker:
        network = self._checkpoint.reranker
        if network is None:
            raise InputError("This checkpoint has no re-ranker.")
        classifier = make_classifier(
            network.model, network.tokenizer, self.config, self._engine, self._cache
        )
        return make_reranker(network.tokenizer, self.config, classifier)

    def track(
        self, dialogues: Iterable[Dialogue], decoding: Decoding, batch_size: int = 32
    ) -> Iterator[list[TurnPrediction]]:
        """Each dialogue's predictions, in order, reading one batch of dialogues at a time."""
        histories = (History(dialogue, self.config) for dialogue in dialogues)
        while batch := list(islice(histories, batch_size)):
            tracked = [[TurnPrediction(history.id, -1, {})] for history in batch]
            for turn in range(max(map(len, batch))):
                going = [
                    (h, so_far) for h, so_far in zip(batch, tracked, strict=True) if turn < len(h)
                ]
                contexts = [history.context(turn, so_far[-1].state) for history, so_far in going]
                for (_, so_far), choice in zip(going, self.step(contexts, decoding), strict=True):
                    so_far.append(_follow(so_far[-1], choice, self.config.feeds_state))
            yield from (so_far[1:] for so_far in tracked)

    def resume(self, ongoing: Sequence[Ongoing], decoding: Decoding) -> list[TurnPrediction]:
        """The last user turn of each conversation, carrying on from a state that was kept."""
        histories = [History(dialogue, self.config) for dialogue, _, _ in ongoing]
        if not all(histories):
            raise InputError("previous_state needs a conversation with a user message to track.")
        pairs = list(zip(histories, ongoing, strict=True))
        if self.config.feeds_state:
            choices = self.step([h.context(len(h) - 1, kept.state) for h, kept in pairs], decoding)
            choices = list(map(self._keep_corrections, histories, ongoing, choices))
        else:
            choices = [self._amend(history, kept.state, decoding) for history, kept in pairs]
        turns = []
        for (history, kept), choice in zip(pairs, choices, strict=True):
            doubts = {slot: kept.confidence.get(slot, 1.0) for slot in kept.state}
            previous = TurnPrediction(history.id, len(history) - 2, kept.state, confidence=doubts)
            turns.append(_follow(previous, choice, carried=True))
        return turns

    def step(self, contexts: Sequence[Context], decoding: Decoding) -> list[Choice]:
        """One turn of each of several conversations."""
        queries = self.format.queries
        prompts = [self.encoder.prompt(self.format.prompt(q, c)) for c in contexts for q in queries]
        decoded = iter(self._decode(prompts, decoding))
        choices = []
        for context in contexts:
            restore = self._restorer(context)
            answers = [self._parse(query, context, next(decoded), restore) for query in queries]
            choices.append(self._choose(context, answers, decoding))
        return choices

    def _keep_corrections(self, history: History, kept: Ongoing, choice: Choice) -> Choice:
        """A model that mends its fed state would undo a caller's correction, from older messages.

        A change comes from those if the last exchange lacks its value, and the model would have
        made it a turn earlier too.
        """
        said = history.context(len(history) - 1, {}).utterances[-2:]
        last_exchange = fold(" ".join(utterance.content for utterance in said))
        doubted = {
            slot: value
            for slot, value in changes_between(kept.state, choice.candidates[0].state).items()
            if slot in kept.state and kept.confidence.get(slot, 1) == 1
            if value is None or fold(value) not in last_exchange
        }
        if not doubted or len(history) < 2:
            return choice
        (earlier,) = self.step([history.context(len(history) - 2, kept.state)], Decoding())
        stale = changes_between(kept.state, earlier.candidates[0].state).items() & doubted.items()
        corrections = {slot: kept.state[slot] for slot, _ in stale}
        candidates = distinct(replace(c, state=c.state | corrections) for c in choice.candidates)
        return Choice(candidates, choice.confidence)

    def _amend(self, history: History, state: State, decoding: Decoding) -> Choice:
        *before, choice = (
            self._unfed_choice(history.context(turn, {}).utterances, decoding)
            for turn in range(max(0, len(history) - 2), len(history))
        )
        return _rebase(choice, before[0].candidates[0].state if before else {}, state)

    def _choose_unfed(self, utterances: tuple[Utterance, ...], decoding: Decoding) -> Choice:
        return self.step([Context(utterances, {})], decoding)[0]

    def _decode(self, prompts: list[list[int]], decoding: Decoding) -> list[list[Hypothesis]]:
        if decoding.certainty is None or decoding.num_beams == 1:
            return self.generator.generate(prompts, decoding.num_beams)
        decoded = self.generator.generate(prompts, 1)
        sure = math.log(decoding.certainty)
        doubtful = [at for at, (best,) in enumerate(decoded) if best.log_probability < sure]
        beams = self.generator.generate([prompts[at] for at in doubtful], decoding.num_beams)
        for at, hypotheses in zip(doubtful, beams, strict=True):
            decoded[at] = hypotheses
        return decoded

    def _restorer(self, context: Context) -> Callable[[str, str], str | None]:
        """Gives a written value's proper spelling, or None if its slot cannot take it."""
        said = [utterance.content for utterance in reversed(context.utterances)]
        sources = [*said, *context.previous_state.values()]
        speller = self.encoder.codec.speller

        @cache
        def restore(name: str, value: str) -> str | None:
            slot, known = self._slots[name], self._spellings[name]
            if slot.values:
                return known.get(value) or slot.allowed(speller.restore(value, sources, known))
            return speller.restore(value, sources, known)

        return restore

    def _parse(
        self,
        query: Query,
        context: Context,
        hypotheses: list[Hypothesis],
        restore: Callable[[str, str], str | None],
    ) -> list[Candidate]:
        start = context.previous_state if self.format.writes_changes else {}
        partials = []
        for hypothesis in hypotheses:
            written = self.format.parse(query, self.encoder.codec.decode(hypothesis.token_ids))
            values = {slot: value and restore(slot, value) for slot, value in written.items()}
            # A value that is not allowed is passed over; it does not clear the slot.
            values = {slot: value for slot, value in values.items() if value or not written[slot]}
            partials.append(Candidate(apply_changes(start, values), hypothesis.log_probability))
        return distinct(partials)

    def _choose(
        self, context: Context, answers: list[list[Candidate]], decoding: Decoding
    ) -> Choice:
        ranked = within_margin(merge(answers, decoding.num_candidates), decoding.margin)
        if decoding.reranker_weight and len(ranked) > 1:
            scores = self.reranker.score(context, [candidate.state for candidate in ranked])
            ranked = mix(ranked, scores, decoding.reranker_weight)
        confidence = {
            slot: calibrated(
                probability(partials) * agreement(ranked, slot), self.config.calibration
            )
            for query, partials in zip(self.format.queries, answers, strict=True)
            for slot in query.slots
            if slot in ranked[0].state
        }
        return Choice(ranked, confidence)


def _follow(previous: TurnPrediction, choice: Choice, carried: bool) -> TurnPrediction:
    """The next prediction. A value that was carried along keeps the doubt it was set with."""
    state = choice.candidates[0].state
    changes = changes_between(previous.state, state)
    confidence = {
        slot: previous.confidence[slot]
        if carried and slot not in changes
        else choice.confidence[slot]
        for slot in state
    }
    return TurnPrediction(
        previous.id, previous.turn + 1, state, changes, confidence, tuple(choice.candidates)
    )


def _rebase(choice: Choice, own_previous: State, given_previous: State) -> Choice:
    """Apply what each candidate changes in the model's own last state to the caller's."""
    rebased = distinct(
        replace(c, state=apply_changes(given_previous, changes_between(own_previous, c.state)))
        for c in choice.candidates
    )
    return Choice(rebased, choice.confidence)
