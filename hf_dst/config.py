"""The tracker's settings, which a checkpoint keeps in its `config.json`."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from hf_dst.data.slots import Schema
from hf_dst.errors import InputError, unknown_name, validating
from hf_dst.text.normaliser import NormaliserName

FORMAT_VERSION = 2
MAX_BEAMS = 200
GENERATIVE = "generative"
READER = "reader"

FormatName: TypeAlias = Literal["cloze", "seq", "seq-full", "question", "update"]
EngineName: TypeAlias = Literal["auto", "ctranslate2", "transformers"]
RerankerKind: TypeAlias = Literal["reader", "cross-encoder"]
StoredRerankerKind: TypeAlias = Literal[RerankerKind, "fixed-reader"]
"""A fixed reader is no longer trained, but older checkpoints have it."""
DateOrder: TypeAlias = Literal["day-first", "month-first"]
BeamCount: TypeAlias = Annotated[int, Field(ge=1, le=MAX_BEAMS)]


class _Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def replace(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Decoding(_Settings):
    """Search settings: how many alternatives a turn gets, and how they are ranked."""

    num_beams: BeamCount = 1
    """The width of a generator's beam search. 1 is greedy search."""
    num_candidates: BeamCount = 1
    """The number of whole states that are kept for a turn."""
    certainty: float | None = None
    """Beam search is skipped if the greedy answer is at least this probable. None never skips."""
    margin: float | None = None
    """A candidate this far below the best log-probability is dropped before re-ranking."""
    reranker_weight: float = Field(default=0, ge=0, le=1)
    """The re-ranker's share of the mixed score; at 0 it is not run."""


class Calibration(_Settings):
    """Platt scaling: calibrated log-odds are `slope` times the raw log-odds, plus `shift`."""

    slope: float = Field(ge=0, allow_inf_nan=False)
    shift: float = Field(allow_inf_nan=False)


class RerankerConfig(_Settings):
    """The re-ranker's settings: its subfolder, its kind, and its input length in tokens."""

    folder: str = Field(default="reranker", pattern=r"^reranker[-\w]*$")
    kind: StoredRerankerKind = "reader"
    max_tokens: int = 512
    input_version: Literal[1, 2] = 2
    """How a cross-encoder's input is written. A model must be read as it was trained.

    Version 1 has the messages as typed, and only a candidate's set slots. Version 2 has the
    messages in lower case, and every slot with a marker at the end of its value.
    """
    listed_values: dict[str, tuple[str, ...]] = {}
    """The values that a reader can choose for a slot without finding them in the text."""


class TrackerConfig(_Settings):
    """All that a tracker needs besides its weights.

    Attributes:
        format_version: The version of the checkpoint format.
        state_schema: The slots to fill.
        proposer: The name under which the proposer is registered.
        state_format: How a generator is asked for a state, and writes it.
        index_words: Whether a question's prompt has SF-DST's words Question, Context and Belief.
        feeds_state: Whether the models read the previous state as well as the messages.
        history_utterances: How many of the newest messages are read. None is all that fit.
        normaliser: The rules that rewrite text before a model reads it, if any.
        max_input_tokens: The length limit of a generator's prompt, or of a reader's messages.
        max_output_tokens: The length limit of its answer.
        int8: Whether CTranslate2 computes in 8 bits.
        limit_vocabulary: Whether CTranslate2 considers only the tokens that a state can need.
        decoding: The default search settings.
        calibration: How confidences are corrected. None leaves them raw.
        reranker: The re-ranker's settings, if there is one.
        stores_all_labels: Whether the training values may be any label, private ones too, as
            in format 1. It survives saving again, so that a push still removes them.
    """

    format_version: int = FORMAT_VERSION
    state_schema: Schema
    proposer: str = GENERATIVE
    state_format: FormatName | None = None
    index_words: bool = True
    feeds_state: bool = False
    history_utterances: int | None = None
    normaliser: NormaliserName | None = None
    max_input_tokens: int = 512
    max_message_tokens: int | None = Field(default=None, ge=8)
    """A longer message is read in parts even if it fits: the model was trained on short ones."""
    listed_values: dict[str, tuple[str, ...]] = {}
    """The values that a proposing reader can choose for a slot without finding them in the text."""
    max_output_tokens: int = 128
    int8: bool = False
    limit_vocabulary: bool = False
    decoding: Decoding = Decoding()
    calibration: Calibration | None = None
    reranker: RerankerConfig | None = None
    stores_all_labels: bool = False

    @model_validator(mode="after")
    def _check_format(self) -> Self:
        if self.proposer == GENERATIVE and self.state_format is None:
            raise ValueError("a generative proposer needs a state_format")
        return self

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Read stored settings, and upgrade them to the current format.

        Args:
            stored: The settings' object in `config.json`.

        Returns:
            The settings.

        Raises:
            InputError: If they are damaged, or a newer release wrote them.
        """
        version = stored.get("format_version")
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise InputError(
                f"This checkpoint has format version {version}, and this release reads up to "
                f"{FORMAT_VERSION}. Upgrade hf_dst."
            )
        with validating("Damaged tracker settings: "):
            config = cls.model_validate(stored)
        if version == 1:
            reranker = config.reranker
            if reranker and reranker.kind == "cross-encoder":
                reranker = reranker.replace(input_version=1)
            elif reranker:  # format 1's "reader"
                reranker = reranker.replace(kind="fixed-reader")
            if config.state_format == "question":
                config = config.replace(index_words=False)
            # Format 1 called a slot's training labels its known values.
            slots = tuple(
                slot.model_copy(update={"known_values": (), "training_values": slot.known_values})
                for slot in config.state_schema.slots
            )
            config = config.replace(
                state_schema=Schema(slots=slots), reranker=reranker, stores_all_labels=True
            )
        return config.replace(format_version=FORMAT_VERSION)


class TrackingOptions(_Settings):
    """The options of a pipeline call, which override the checkpoint's defaults.

    Attributes:
        num_beams: The width of the beam search.
        num_candidates: The number of whole states for each turn. By default it is `num_beams`.
        rerank: Whether to use the re-ranker, if there is one.
        engine: What runs the models. "auto" is the fastest engine that can.
        batch_size: The number of conversations that are tracked together.
        now: What relative dates count from. By default it is the time of the call.
        date_order: How to read a date such as `03/04`. By default it is not read.
    """

    num_beams: BeamCount | None = None
    num_candidates: BeamCount | None = None
    rerank: bool = True
    engine: EngineName = "auto"
    batch_size: int = Field(default=32, ge=1)
    now: datetime | None = Field(default=None, strict=False)
    date_order: DateOrder | None = None

    @field_validator("now", mode="before")
    @classmethod
    def _read_now(cls, given: object) -> object:
        """pydantic alone would take a number such as `20270104` for seconds since 1970."""
        if isinstance(given, date | None):
            return given
        try:
            return datetime.fromisoformat(given)  # type: ignore[arg-type]
        except (TypeError, ValueError):
            raise ValueError("expected a date and time such as 2027-01-04T09:30") from None

    @classmethod
    def parse(cls, given: Mapping[str, object], kind: str = "option") -> Self:
        """Validate a caller's options.

        Args:
            given: Values by name. None stands for the default.
            kind: What an error calls an unknown name.

        Returns:
            The options.

        Raises:
            InputError: If a name is unknown or a value is invalid.
        """
        names = [field.alias or name for name, field in cls.model_fields.items()]
        for name in given:
            if name not in names:
                raise unknown_name(kind, name[:80], [*names, "previous_state", "schema"])
        with validating():
            return cls.model_validate({k: v for k, v in given.items() if v is not None})

    def decoding(self, defaults: Decoding) -> Decoding:
        """The search settings for a call with these options.

        Args:
            defaults: The checkpoint's settings.

        Returns:
            The defaults, unless a number of beams or candidates was asked for. That turns off the
            `certainty` and `margin` shortcuts, which would give fewer.
        """
        weight = defaults.reranker_weight if self.rerank else 0.0
        if (count := self.num_candidates or self.num_beams) is None:
            return defaults.replace(reranker_weight=weight)
        beams = self.num_beams or max(count, defaults.num_beams)
        return Decoding(num_beams=beams, num_candidates=count, reranker_weight=weight)
