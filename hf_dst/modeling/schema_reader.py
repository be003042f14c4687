"""The schema reader's model and config. Importing this module registers them with transformers."""

import copy
from dataclasses import dataclass
from itertools import product
from typing import Any, ClassVar

import torch
from torch import Tensor, nn
from transformers import (
    CONFIG_MAPPING,
    AutoConfig,
    AutoModel,
    PretrainedConfig,
    PreTrainedModel,
    initialization,
)
from transformers.utils.generic import ModelOutput

from hf_dst.modeling.domain_selector import DomainSelector
from hf_dst.modeling.features import FEATURE_SIZES, TYPES_IN_A_PART, Part
from hf_dst.modeling.head import Layout, ReaderHead

_AS_BEFORE_BIAS = 4
"""Most slots do not change in most turns, so a new head starts by expecting that."""


class SchemaReaderConfig(PretrainedConfig):
    """The shape of a `SchemaReaderModel`.

    Args:
        encoder: The config of a BERT-like encoder, or that config as a dict.
        head_size: The width of the head's vectors; a multiple of 4.
        domains: If the reader has a `DomainSelector`, its domains in order. Each comes with the
            other domains' slots that a user may refer to there, as in "on the same day".
        domain_slots: The slots of those domains, which the reader was trained on.
        least_domain_probability: A domain that is less likely to change in a turn is not read.
        **options: Those of any config.
    """

    model_type = "hf_dst_schema_reader"
    sub_configs: ClassVar[dict[str, Any]] = {"encoder": AutoConfig}

    def __init__(
        self,
        encoder: Any = None,
        head_size: int = 128,
        domains: dict[str, list[str]] | None = None,
        domain_slots: list[str] | None = None,
        least_domain_probability: float = 0.005,
        **options: Any,
    ) -> None:
        if not isinstance(encoder, PretrainedConfig):
            fields = encoder or {"model_type": "bert"}
            encoder = CONFIG_MAPPING[fields["model_type"]].from_dict(fields)
        encoder.name_or_path = ""  # transformers would store a sub-config's local path
        for name in ("pad_token_id", "bos_token_id", "eos_token_id"):  # or `Trainer` warns
            options.setdefault(name, getattr(encoder, name, None))
        self.encoder, self.head_size = encoder, head_size
        # Sorted, as transformers sorts a config's keys when it saves them.
        self.domains, self.domain_slots = dict(sorted((domains or {}).items())), domain_slots or []
        self.least_domain_probability = least_domain_probability
        self.vocab_size, self.hidden_size = encoder.vocab_size, encoder.hidden_size
        super().__init__(**options)


@dataclass
class SchemaReaderOutput(ModelOutput):
    """The `logits` that `ReaderHead` describes."""

    logits: Tensor | None = None


class SchemaReaderModel(PreTrainedModel):
    """An encoder that reads a schema, a state and messages together, and scores what changed.

    Example:
        ```python
        model = SchemaReaderModel.from_encoder(AutoModel.from_pretrained("my-bert"))
        ```
    """

    config: SchemaReaderConfig
    config_class = SchemaReaderConfig
    base_model_prefix = "reader"
    supports_gradient_checkpointing = True
    _supports_sdpa = True

    def __init__(self, config: SchemaReaderConfig) -> None:
        super().__init__(config)
        self.encoder: Any = AutoModel.from_config(config.encoder, trust_remote_code=False)
        if getattr(self.encoder, "pooler", None) is not None:
            self.encoder.pooler = None
        width = self.encoder.get_input_embeddings().embedding_dim
        self.features = nn.ModuleList(nn.Embedding(size, width) for size in FEATURE_SIZES)
        self.head = ReaderHead(config.hidden_size, config.head_size)
        self.selector: DomainSelector | None = None
        self.set_domains(config.domains, config.domain_slots)
        self.post_init()  # type: ignore[no-untyped-call]

    def set_domains(self, domains: dict[str, list[str]], slots: list[str]) -> None:
        """Give the reader an untrained domain selector or, with no domains, take it away.

        Args:
            domains: As in `SchemaReaderConfig`.
            slots: Its `domain_slots`.
        """
        self.config.domains, self.config.domain_slots = dict(sorted(domains.items())), slots
        width = self.encoder.get_input_embeddings().embedding_dim
        self.selector = DomainSelector(width, len(slots), len(domains)) if domains else None

    @classmethod
    def from_encoder(
        cls, encoder: PreTrainedModel, config: SchemaReaderConfig | None = None
    ) -> "SchemaReaderModel":
        """Put a new head on a pre-trained encoder.

        Args:
            encoder: A model such as BERT or RoBERTa, without a task's head.
            config: The reader's config, if it has one already.

        Returns:
            An untrained reader, with a copy of the encoder's weights.
        """
        model = cls(config or SchemaReaderConfig(copy.deepcopy(encoder.config)))
        model.encoder.load_state_dict(encoder.state_dict(), strict=False)  # without its pooler
        segments = getattr(model.encoder.embeddings, "token_type_embeddings", None)
        with torch.no_grad():
            model.head.favour_no_change(_AS_BEFORE_BIAS)
            if segments is not None:  # the messages start as the second sentence of a pair
                parts: Any = model.features[0]
                parts.weight[Part.OLD_USER :] += segments.weight[-1] - segments.weight[0]
        return model

    def forward(
        self, input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor, layout: Layout
    ) -> SchemaReaderOutput:
        """Score every option of every slot.

        Args:
            input_ids: A batch of token ids.
            attention_mask: 0 for padding.
            token_type_ids: Each token's features; see `features.token_type`.
            layout: Where the slots, values and spans stand.

        Returns:
            The logits.
        """
        words = self.get_input_embeddings()(input_ids)
        hidden = self.encode(words, token_type_ids, attention_mask)
        return SchemaReaderOutput(self.head(hidden, words, token_type_ids, layout))

    def encode(self, words: Tensor, token_type_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """The encoder's output for a batch's word embeddings; see `forward` for the rest."""
        embedded = words + nn.functional.embedding(token_type_ids, self._type_embeddings())
        hidden: Tensor = self.encoder(inputs_embeds=embedded, attention_mask=attention_mask)[0]
        return hidden

    def plain_encoder(self) -> PreTrainedModel:
        """A BERT or RoBERTa encoder that takes our token types, for other runtimes.

        It shares its other weights with this model, as a copy would double their memory.
        """
        shared = {id(weights): weights for weights in self.encoder.parameters()}
        encoder: PreTrainedModel = copy.deepcopy(self.encoder, shared)
        embeddings: Any = encoder.embeddings
        table = (self._type_embeddings() + embeddings.token_type_embeddings.weight[0]).detach()
        embeddings.token_type_embeddings = nn.Embedding.from_pretrained(table)
        encoder.config.type_vocab_size = len(Part) * TYPES_IN_A_PART
        return encoder

    def get_input_embeddings(self) -> nn.Module:
        embeddings: nn.Module = self.encoder.get_input_embeddings()
        return embeddings

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.encoder.set_input_embeddings(value)

    def modules_beside_encoder(self) -> list[str]:
        """The names of the head and the feature embeddings, which no base encoder provides."""
        return ["head", *(f"features.{at}" for at in range(len(self.features)))]

    def _type_embeddings(self) -> Tensor:
        """For each token type, the sum of its features' embeddings, so rare types learn too."""
        types = torch.tensor(list(product(*map(range, FEATURE_SIZES))), device=self.device)
        rows = [table(ids) for table, ids in zip(self.features, types.mT, strict=True)]
        return torch.stack(rows).sum(dim=0)

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        """The hook for new weights. The head's keep the size of their input, to learn quickly."""
        if isinstance(module, nn.Linear):
            initialization.normal_(module.weight, std=module.in_features**-0.5)
            initialization.zeros_(module.bias)
        elif isinstance(module, nn.Embedding):
            initialization.normal_(module.weight, std=0.005)
        else:
            super()._init_weights(module)  # type: ignore[no-untyped-call]


AutoConfig.register(SchemaReaderConfig.model_type, SchemaReaderConfig)
AutoModel.register(SchemaReaderConfig, SchemaReaderModel)
