"""The fast CPU engine."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import ctranslate2
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from hf_dst.generation.base import Hypothesis, batches_by_length
from hf_dst.generation.conversion import converted
from hf_dst.generation.runtimes import Runtimes
from hf_dst.generation.vocabulary import vocabulary_map

MODEL_TYPES = ("t5", "gpt2")
_MAX_ROWS = 64  # prompts times beams in one call
# CTranslate2 stops once enough sequences have ended, though a better, longer one may be under way.
_EXTRA_ENDED = 10
_FEWEST_ENDED = 16


class CTranslate2Generator:
    """No prompt's result depends on its neighbours.

    Padding shifts int8 rounding, so such a batch has one length. A limited vocabulary is
    shared by a batch, so then each prompt is its own.
    """

    def __init__(
        self,
        model: PreTrainedModel,
        tokenizer: PreTrainedTokenizerBase,
        max_new_tokens: int,
        cache: Path,
        int8: bool = False,
        answer_ids: Collection[int] | None = None,
    ) -> None:
        """`answer_ids` limits an encoder-decoder's output to them and to copies from the prompt."""
        self._causal = not model.config.is_encoder_decoder
        self._limited = answer_ids is not None and not self._causal
        self._int8 = int8
        self._max_new_tokens = max_new_tokens
        self._ids = tokenizer.get_vocab()
        self._tokens = {token_id: token for token, token_id in self._ids.items()}
        allowed = sorted(answer_ids or ())
        limit = (allowed, partial(vocabulary_map, tokenizer, allowed)) if self._limited else None
        folder = converted(model, tokenizer, int8, cache, limit)
        kind = ctranslate2.Generator if self._causal else ctranslate2.Translator
        self._runtimes = Runtimes(kind, folder, int8)

    def generate(self, prompts: Sequence[list[int]], num_beams: int) -> list[list[Hypothesis]]:
        size = 1 if self._limited else max(1, _MAX_ROWS // num_beams)
        batches = list(batches_by_length(prompts, size, same_length=self._int8 or self._causal))
        if not batches:
            return []  # without waiting for the cores
        pending: dict[int, Any] = {}
        with self._runtimes.take(len(batches)) as runtime:
            for batch in batches:
                tokens = [[self._tokens[token_id] for token_id in prompts[at]] for at in batch]
                pending.update(zip(batch, self._submit(runtime, tokens, num_beams), strict=True))
            results = [pending[at].result() for at in range(len(prompts))]
        return [self._hypotheses(result)[:num_beams] for result in results]

    def _submit(self, runtime: Any, tokens: list[list[str]], num_beams: int) -> Any:
        ended = max(num_beams + _EXTRA_ENDED, _FEWEST_ENDED) if num_beams > 1 else 1
        search = {
            "beam_size": num_beams,
            "patience": ended / num_beams,
            "num_hypotheses": ended,
            "length_penalty": 0,
            "return_scores": True,
            "asynchronous": True,
        }
        if self._causal:
            return runtime.generate_batch(
                tokens, include_prompt_in_result=False, max_length=self._max_new_tokens, **search
            )
        return runtime.translate_batch(
            tokens,
            max_input_length=0,
            min_decoding_length=0,
            max_decoding_length=self._max_new_tokens,
            use_vmap=self._limited,
            **search,
        )

    def _hypotheses(self, result: Any) -> list[Hypothesis]:
        sequences = result.sequences if self._causal else result.hypotheses
        return [
            Hypothesis(tuple(self._ids[token] for token in tokens), score)
            for tokens, score in zip(sequences, result.scores, strict=True)
        ]
