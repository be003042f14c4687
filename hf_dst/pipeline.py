"""The `dialogue-state-tracking` pipeline. Importing this module registers it with transformers."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import chain, islice, repeat, tee
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from huggingface_hub import CommitInfo
from transformers import Pipeline, PreTrainedTokenizerBase
from transformers.pipelines import PIPELINE_REGISTRY
from transformers.utils.import_utils import is_torch_mps_available

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.checkpoint.file_names import CARD_FILE, PIPELINE_TAG
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import Network
from hf_dst.checkpoint.settings_only import SettingsOnlyModel
from hf_dst.config import READER, EngineName, TrackingOptions
from hf_dst.corpora.frames import frame_conversations, is_frame
from hf_dst.data.dialogue import Dialogue, parse_dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema
from hf_dst.data.state import parse_state
from hf_dst.engines.forking import limit_torch_after_fork
from hf_dst.engines.selection import runs_fast
from hf_dst.errors import InputError, errors_at
from hf_dst.models.registry import make_tracker
from hf_dst.models.routing import TASK_DEFAULT, Router, model_to_load
from hf_dst.schema import SchemaSource
from hf_dst.text.values.resolving import resolve_state
from hf_dst.tracking.tracker import Ongoing, Tracker

TASK = "dialogue-state-tracking"

_LOADING = ("task", "device", "dtype", "torch_dtype", "local_files_only", "binary_output")
"""Options that `pipeline()` passes on after it has used them to load the model."""
_ACCESS = ("token", "cache_dir", "local_files_only", "force_download", "proxies")


@dataclass(frozen=True)
class _Requested:
    """A request for a checkpoint, which is registered as the task's model class.

    `pipeline()` gives the revision, the token and the cache folder only to the model class, so this
    one records them. It loads nothing, because `pipeline()` would hide an error and try other
    classes.
    """

    location: Location
    options: dict[str, Any]
    device = None

    @classmethod
    def from_pretrained(cls, name: str, **options: Any) -> "_Requested":
        access = {key: options.pop(key) for key in _ACCESS if key in options}
        location = Location(name, revision=options.pop("revision", None), access=access)
        return cls(location, options)


class DialogueStateTrackingPipeline(Pipeline):
    """Reads conversations and says what the user wants so far, as slots and values.

    Make one with `transformers.pipeline`. With no `model`, a bundled one tracks: MultiWOZ's
    tracker for MultiWOZ's slots, and the pre-trained reader for any other schema.

    Args:
        model: A `Checkpoint`, or the loaded model of its proposer.
        tokenizer: The loaded model's tokenizer. A `Checkpoint` has its own.
        schema: The slots to track, in any form that `hf_dst.schema.read_schema` takes. By default
            they are the checkpoint's.
        is_default: Whether the caller named no model, so that other slots may get another.
        **options: `device` and `dtype`, and the defaults for each call: `num_beams`,
            `num_candidates`, `rerank`, `engine`, `batch_size`, `now` and `date_order` (see
            `TrackingOptions`).

    Example:
        ```python
        import hf_dst  # registers the task
        from transformers import pipeline

        track = pipeline("dialogue-state-tracking")
        track("I need a cheap hotel in the north.")["state"]
        ```
    """

    # The checkpoint brings its own tokenizer, so `pipeline()` must load no preprocessor.
    _load_tokenizer = _load_feature_extractor = _load_processor = False  # type: ignore[assignment]
    _load_image_processor = _load_video_processor = False  # type: ignore[assignment]

    def __init__(
        self,
        model: Any,
        tokenizer: Any = None,
        schema: SchemaSource | None = None,
        is_default: bool = False,
        **options: Any,
    ) -> None:
        loading = {name: options.pop(name) for name in _LOADING if name in options}
        if isinstance(model, _Requested) and "cache_dir" in options:
            location = model.location.with_access(cache_dir=options.pop("cache_dir"))
            model = replace(model, location=location)
        self._options = TrackingOptions.parse(options)
        if isinstance(model, _Requested) and model.location.name == TASK_DEFAULT:
            name, schema = model_to_load(None, schema)
            model, is_default = replace(model, location=replace(model.location, name=name)), True
        self.checkpoint = _checkpoint_of(model, tokenizer)
        self._router = Router(self.checkpoint.config, is_default)
        proposer, reranker = self.checkpoint.proposer, self.checkpoint.reranker
        model = proposer.model if proposer else SettingsOnlyModel()
        if loading.get("device") is None and _stays_on_cpu(model, self._options.engine):
            loading["device"] = "cpu"
        super().__init__(model.eval(), proposer and proposer.tokenizer, **loading)  # type: ignore[arg-type]
        if reranker:
            torch.nn.Module.to(reranker.model, self.model.device)
        self._trackers: dict[EngineName, Tracker] = {}
        self._schema = self.checkpoint.config.state_schema
        self._schema = self.schema_for(schema)
        limit_torch_after_fork()

    def __getstate__(self) -> dict[str, Any]:
        """A copy leaves out the trackers, which hold threads and cached text, and makes its own."""
        return {**vars(self), "_trackers": {}}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        limit_torch_after_fork()

    def __call__(  # type: ignore[override]
        self,
        inputs: Any,
        *,
        previous_state: Any = None,
        previous_confidence: Any = None,
        schema: SchemaSource | None = None,
        **options: Any,
    ) -> Any:
        """Track one conversation or several.

        Args:
            inputs: A conversation, or an iterable of them. A conversation is a list of messages
                with `role` and `content`, an object with such `messages`, a `Dialogue`, or a
                string, which is one user message. A DataFrame or a Dataset may also be a table
                with one message in each row.
            previous_state: The last result's `state`, corrected or not. With it, only the last user
                turn is tracked. Several conversations take a list of states.
            previous_confidence: The last result's `confidence`, or a list of them.
            schema: The slots to track in this call, in place of the pipeline's.
            **options: Override the pipeline's options for this call.

        Returns:
            For each conversation, a dict with the last user turn's `state`, `values`, `changes`,
            `confidence` and `candidates`, and the same for every tracked turn under `turns`.
            Several conversations give a list, or a lazy iterator if the input has no length.

        Raises:
            InputError: If a conversation, a state or an option is malformed.

        Example:
            ```python
            chat = [{"role": "user", "content": "I need a cheap hotel."}]
            result = track(chat)
            chat += [
                {"role": "assistant", "content": "In which area?"},
                {"role": "user", "content": "The north, please."},
            ]
            track(chat, previous_state=result["state"])["changes"]
            ```
        """
        settings = self._with(options)
        serving, schema = self._route_to_track(schema)
        single, conversations = _conversations(inputs)
        dialogues = (self.preprocess(item, number=at) for at, item in enumerate(conversations))
        if previous_state is not None:
            given = previous_state, previous_confidence
            states, confidences = ([one] for one in given) if single else given
            resumed = serving._resume(list(dialogues), states, confidences, settings, schema)
            return resumed[0] if single else resumed
        if previous_confidence is not None:
            raise InputError("previous_confidence needs the previous_state that it belongs to.")
        results = map(self.postprocess, serving._forward(dialogues, settings, schema))
        if single:
            return next(results)
        return list(results) if isinstance(inputs, Sized) else results

    def predict(self, dialogues: Any, **options: Any) -> Any:  # type: ignore[override]
        """Track a corpus for scoring. On any other input, this is the same as a call.

        Args:
            dialogues: `Dialogue` objects, as a corpus gives them, or anything that a call takes.
            **options: As for a call.

        Returns:
            For `Dialogue` objects, a `TurnPrediction` for each user turn, lazily. Otherwise what
            a call returns, as from any pipeline's `predict`.
        """
        preview = dialogues
        if isinstance(dialogues, Iterator):
            preview, dialogues = tee(dialogues)
        if not _holds_dialogues(preview):
            return self(dialogues, **options)
        serving, schema = self._route_to_track(options.pop("schema", None))
        return chain.from_iterable(serving._forward(dialogues, self._with(options), schema))

    def schema_for(self, schema: SchemaSource | None = None) -> Schema:
        """The schema that a call tracks with.

        Args:
            schema: The call's own, if it has one.

        Returns:
            The call's slots, or else the pipeline's, or else the checkpoint's. What a schema does
            not state about a slot is taken from the checkpoint.

        Raises:
            InputError: If it is no schema, or has a slot that the models cannot track.
        """
        return self._route(schema)[1]

    @cached_property
    def fallback(self) -> "DialogueStateTrackingPipeline | None":
        """The pipeline for a call whose slots the default model lacks, loaded on first use."""
        if (model := self._router.fallback_model) is None:
            return None
        return load_pipeline(model, str(self.device), **self._options.model_dump())

    def _route(self, source: SchemaSource | None) -> tuple["DialogueStateTrackingPipeline", Schema]:
        """The pipeline that serves a call with this schema, and the slots that it tracks."""
        if source is None:
            return self, self._schema
        schema, falls_back = self._router.route(
            source, lambda: self.tracker(self._options.engine).own_slots_only
        )
        # The fallback gets the caller's own source, without what this checkpoint added to it.
        return self.fallback._route(source) if falls_back and self.fallback else (self, schema)

    def _route_to_track(
        self, source: SchemaSource | None
    ) -> tuple["DialogueStateTrackingPipeline", Schema]:
        serving, schema = self._route(source)
        if not schema.slots and serving.checkpoint.config.proposer == READER:
            raise InputError("This tracker has no slots of its own. Give it a schema.")
        return serving, schema

    def tracker(self, engine: EngineName = "auto") -> Tracker:
        """The tracker that runs on this engine. It is built on first use, and then kept."""
        if engine not in self._trackers:
            self._trackers[engine] = make_tracker(self.checkpoint, engine)
        return self._trackers[engine]

    def preprocess(self, input_: Any, number: int = 0, **_: Any) -> Dialogue:  # type: ignore[override]
        """Parse one conversation, without its labels.

        Args:
            input_: A conversation in any form that a call takes.
            number: Its position in the batch, from 0. It becomes the id, and errors name it.

        Returns:
            The dialogue.
        """
        if isinstance(input_, Dialogue):
            return input_
        if isinstance(input_, str):
            input_ = [{"role": "user", "content": input_}]
        messages = input_.get("messages") if isinstance(input_, Mapping) else input_
        if isinstance(messages, list | tuple):
            # Tracking ignores labels, so a malformed one must not cause an error.
            messages = [{**m, "state": None} if isinstance(m, Mapping) else m for m in messages]
        with errors_at(f"Conversation {number + 1}"):
            return parse_dialogue({"messages": messages}, str(number))

    def _forward(  # type: ignore[override]
        self, dialogues: Iterable[Dialogue], settings: TrackingOptions, schema: Schema
    ) -> Iterator[list[TurnPrediction]]:
        decoding = settings.decoding(self.checkpoint.config.decoding)
        tracker = self.tracker(settings.engine).with_schema(schema)
        tracked = tracker.track(dialogues, decoding, settings.batch_size)
        return (_with_values(turns, schema, settings) for turns in tracked)

    def postprocess(self, turns: list[TurnPrediction]) -> dict[str, Any]:  # type: ignore[override]
        """A conversation's result: its last turn, with all the turns under `turns`."""
        last = turns[-1] if turns else TurnPrediction("", 0, {})
        return {**last.to_result(), "turns": [turn.to_result() for turn in turns]}

    def save_pretrained(
        self, save_directory: str | os.PathLike[str], as_adapter: bool = False, **options: Any
    ) -> None:
        """Save the checkpoint, with a model card unless the folder has a README.

        Args:
            save_directory: The folder. A checkpoint that is there is replaced; other files stay.
            as_adapter: Save only the LoRA weights, without what the base models provide.
            **options: Accepted as by any pipeline, and ignored. `push_to_hub` is refused.
        """
        from hf_dst import hub  # imported late, as tracking does not need it

        # The base class would copy this module into the folder, as remote code.
        if options.get("push_to_hub"):
            raise InputError("save_pretrained only saves. Call push_to_hub to upload.")
        self.checkpoint.save(Path(save_directory), as_adapter)
        if not Path(save_directory, CARD_FILE).exists():
            hub.write_model_card(Path(save_directory))

    def push_to_hub(self, repo_id: str, **options: Any) -> CommitInfo:
        """Upload the checkpoint in one commit. The repository is private by default.

        Args:
            repo_id: The repository, such as `owner/my-tracker`.
            **options: Those of `hf_dst.hub.push`.

        Returns:
            The commit.
        """
        from hf_dst import hub

        with TemporaryDirectory() as folder:
            self.checkpoint.write(Path(folder), options.get("as_adapter", False))
            return hub.push(folder, repo_id, **options)

    def _sanitize_parameters(self, **_: Any) -> tuple[dict[str, Any], ...]:
        return {}, {}, {}

    def _with(self, options: Mapping[str, Any]) -> TrackingOptions:
        return TrackingOptions.parse({**self._options.model_dump(), **options})

    def _resume(
        self,
        dialogues: list[Dialogue],
        states: Any,
        confidences: Any,
        settings: TrackingOptions,
        schema: Schema,
    ) -> list[dict[str, Any]]:
        confidences = [None] * len(dialogues) if confidences is None else confidences
        for name, given in (("previous_state", states), ("previous_confidence", confidences)):
            if not isinstance(given, list | tuple) or len(given) != len(dialogues):
                raise InputError(f"For a batch, {name} is a list with one for each conversation.")
        ongoing = list(map(self._ongoing, dialogues, states, confidences, repeat(schema)))
        decoding = settings.decoding(self.checkpoint.config.decoding)
        turns = self.tracker(settings.engine).with_schema(schema).resume(ongoing, decoding)
        return [self.postprocess([turn]) for turn in _with_values(turns, schema, settings)]

    def _ongoing(
        self, dialogue: Dialogue, state: object, confidence: object, schema: Schema
    ) -> Ongoing:
        confidence = {} if confidence is None else confidence
        if not isinstance(confidence, Mapping) or not all(
            isinstance(value, int | float) and 0 <= value <= 1 for value in confidence.values()
        ):
            raise InputError("previous_confidence must map slots to numbers from 0 to 1.")
        schema.check_slots(confidence)
        parsed = parse_state(state, schema.list_names)
        return Ongoing(dialogue, schema.spelt(parsed), dict(confidence))


def _with_values(
    turns: list[TurnPrediction], schema: Schema, settings: TrackingOptions
) -> list[TurnPrediction]:
    now = settings.now or datetime.now()
    return [
        replace(turn, values=resolve_state(turn.state, schema, now, settings.date_order))
        for turn in turns
    ]


def _checkpoint_of(model: Any, tokenizer: Any) -> Checkpoint:
    if isinstance(model, Checkpoint):
        return model
    if isinstance(model, _Requested):
        return Checkpoint.load(model.location, **model.options)
    if not isinstance(tokenizer, PreTrainedTokenizerBase):
        raise InputError("A model that is already loaded needs its loaded tokenizer beside it.")
    return Checkpoint.around(Network(model, tokenizer))


def _stays_on_cpu(model: Any, engine: EngineName) -> bool:
    """Whether to skip Apple's GPU, which transformers would pick and CTranslate2 cannot use."""
    placed_by_user = getattr(model, "hf_device_map", None) is not None
    return is_torch_mps_available() and not placed_by_user and runs_fast(model, engine)


def _holds_dialogues(inputs: Any) -> bool:
    """Whether the input is a series of `Dialogue` objects, going by its first."""
    if isinstance(inputs, str | Mapping) or not isinstance(inputs, Iterable):
        return False
    return all(isinstance(first, Dialogue) for first in islice(inputs, 1))


def _conversations(inputs: Any) -> tuple[bool, Iterable[Any]]:
    """Whether the input is one conversation, and the conversations in it."""
    if is_frame(inputs):
        inputs = frame_conversations(inputs)
    if isinstance(inputs, str | Dialogue | Mapping):
        return True, [inputs]
    try:
        items = iter(inputs)
    except TypeError:
        found = type(inputs).__name__
        raise InputError(f"Expected a conversation or several, not {found}.") from None
    first = list(islice(items, 1))
    if first and isinstance(first[0], Mapping) and "messages" not in first[0]:
        return True, [[*first, *items]]
    return False, chain(first, items)


def load_pipeline(
    model: str | None = None,
    device: str | None = None,
    schema: SchemaSource | None = None,
    **options: Any,
) -> DialogueStateTrackingPipeline:
    """Load a pipeline as `transformers.pipeline` does, but with short errors, for commands.

    Args:
        model: A folder or a Hub id. None is the bundled one that suits the schema.
        device: Such as `cpu` or `cuda:0`. None lets the pipeline choose.
        schema: The slots to track. None is the checkpoint's.
        **options: The default `TrackingOptions` of each call.

    Returns:
        The pipeline.

    Raises:
        InputError: If an option is wrong, or the model or the device cannot be used.
    """
    TrackingOptions.parse(options)
    name, schema = model_to_load(model, schema)  # a bad schema fails before the model loads
    checkpoint = Checkpoint.load(name)
    try:
        # Within a process group, a pipeline leaves its model where it is.
        if device and checkpoint.proposer:
            torch.nn.Module.to(checkpoint.proposer.model, device)
        return DialogueStateTrackingPipeline(
            checkpoint, schema=schema, is_default=not model, task=TASK, device=device, **options
        )
    except (RuntimeError, AssertionError) as error:
        if device is None:
            raise
        raise InputError(f"Device {device!r} cannot be used: {error}") from None


PIPELINE_REGISTRY.register_pipeline(
    TASK,
    pipeline_class=DialogueStateTrackingPipeline,
    pt_model=_Requested,
    default={"model": (TASK_DEFAULT, None)},
    type="text",
)
# Given no task, `pipeline()` takes the repository's `pipeline_tag` for one.
PIPELINE_REGISTRY.task_aliases.setdefault(PIPELINE_TAG, TASK)
