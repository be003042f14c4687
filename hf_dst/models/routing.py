"""Sends a caller who names no model to the bundled tracker that can track their slots.

The pipeline's schema decides which one is loaded. If that is the MultiWOZ tracker, a call with
other slots falls back on the reader. A model that the caller named is never replaced.
"""

from collections.abc import Callable
from typing import Any

from hf_dst.checkpoint.bundled import BUNDLED, BUNDLED_READER, default_model
from hf_dst.config import TrackerConfig
from hf_dst.data.slots import Schema
from hf_dst.schema import SchemaSource, read_schema
from hf_dst.schema.requested import RequestedSchemas

TASK_DEFAULT = BUNDLED
"""The task's default model. `pipeline()` passes it on when the caller names none."""


def model_to_load(named: str | None, source: SchemaSource | None) -> tuple[str, Schema | None]:
    """Choose a pipeline's model.

    Args:
        named: The folder or Hub id that the caller gave, if any.
        source: The pipeline's schema, if it has one.

    Returns:
        The model's folder or Hub id, and the schema as it was read.

    Raises:
        InputError: If the source is no schema.
    """
    schema = None if source is None else read_schema(source)
    return named or default_model(schema), schema


class Router:
    """Reads each call's schema, and says whether the loaded model or the fallback tracks it.

    Args:
        config: The loaded model's settings.
        is_default: Whether the caller named no model.

    Attributes:
        fallback_model: The folder of the model for other slots, or None if there is none.
    """

    def __init__(self, config: TrackerConfig, is_default: bool) -> None:
        self.fallback_model = BUNDLED_READER if is_default and config.state_schema.slots else None
        self._own = config.state_schema
        self._requested = RequestedSchemas(self._own)

    def __getstate__(self) -> dict[str, Any]:
        """A copy leaves out the schemas of earlier calls, which may hold private values."""
        return {**vars(self), "_requested": RequestedSchemas(self._own)}

    def route(
        self, source: SchemaSource, own_slots_only: Callable[[], bool]
    ) -> tuple[Schema, bool]:
        """Look up a call's schema.

        Args:
            source: Anything that `read_schema` takes.
            own_slots_only: Tells whether the loaded model knows only the slots that it was trained
                on. It is not called if there is a fallback, which takes the other slots.

        Returns:
            The schema as the loaded model would track it, and whether the fallback tracks instead.

        Raises:
            InputError: If the source is no schema, or has a slot that no model here can track.
        """
        if self.fallback_model is None:
            return self._requested.effective(source, own_slots_only()), False
        schema = self._requested.effective(source, own_slots_only=False)
        return schema, default_model(schema) == self.fallback_model
