"""Narrows a turn to the domains that it may be about, for a reader that has a domain selector."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import compress

import torch

from hf_dst.data.context import Context
from hf_dst.data.slots import Schema, domain_of
from hf_dst.engines.tensors import pad
from hf_dst.modeling.schema_reader import SchemaReaderModel
from hf_dst.models.reader.inputs import InputWriter, ReaderInput
from hf_dst.models.reader.slots import in_groups

_NO_SLOTS = Schema()


class Focus:
    """Writes a reader's inputs for the likely domains alone.

    Args:
        model: A reader whose config has `domains`.
        writer: Writes its inputs.
    """

    def __init__(self, model: SchemaReaderModel, writer: InputWriter) -> None:
        self._model, self._writer = model, writer
        self.domains = list(model.config.domains)
        self._shown = model.config.domains
        self._slots = dict.fromkeys(model.config.domain_slots)  # an ordered set

    def inputs(self, contexts: Sequence[Context]) -> list[list[ReaderInput]]:
        """The passes that each turn needs. One about no domain, like a farewell, has none."""
        with torch.inference_mode():
            chances = self.logits(contexts).sigmoid()
        are_likely = (chances >= self._model.config.least_domain_probability).tolist()
        return [
            self.inputs_for(context, set(compress(self.domains, row)))
            for context, row in zip(contexts, are_likely, strict=True)
        ]

    def logits(self, contexts: Sequence[Context]) -> torch.Tensor:
        """For each context and each of `domains`, the log-odds that the turn changes it."""
        model = self._model
        assert model.selector is not None
        said = [self._writer.write(Context(c.utterances, {}, _NO_SLOTS), []) for c in contexts]
        ids = pad([one.input_ids for one in said], 0).to(model.device)
        types = pad([one.token_type_ids for one in said], 0).to(model.device)
        words = model.get_input_embeddings()(ids)
        is_set = [[name in c.previous_state for name in self._slots] for c in contexts]
        logits: torch.Tensor = model.selector(words, types, words.new_tensor(is_set))
        return logits

    def inputs_for(self, context: Context, domains: Container[str]) -> list[ReaderInput]:
        """Write a context for some domains' slots, and for any slot that the selector lacks.

        The reader has learnt its own slots by name, so their descriptions are left out. Of the
        other domains' values, it is shown only those that these domains may refer to.
        """
        slots = context.schema.slots
        asked = [s for s in slots if s.name not in self._slots or domain_of(s.name) in domains]
        shown = {slot.name for slot in asked}
        for name in shown.copy():
            shown.update(self._shown[domain_of(name)] if name in self._slots else self._slots)
        state = {name: value for name, value in context.previous_state.items() if name in shown}
        context = replace(context, previous_state=state)
        entries = self._writer.entries(context, asked, undescribed=self._slots)
        groups = in_groups(entries, self._writer.group_tokens)
        return [self._writer.write(context, group) for group in groups]
