"""The schema that a caller asks a tracker for, joined with the one that the tracker has."""

import os
from collections import deque
from collections.abc import Mapping
from copy import deepcopy

from hf_dst.data.slots import Schema, Slot
from hf_dst.errors import InputError, errors_at, listed
from hf_dst.schema.documents import read_bytes
from hf_dst.schema.sources import SchemaSource, read_schema

_REMEMBERED = 8


class RequestedSchemas:
    """Reads callers' schemas for one tracker, and remembers the last few.

    Reading and indexing a long list of known values takes far longer than a turn, so a schema
    that is passed on every call is only compared with the remembered ones.

    Args:
        own: The checkpoint's schema.
    """

    def __init__(self, own: Schema) -> None:
        self._own = own
        self._recent: deque[tuple[object, Schema]] = deque(maxlen=_REMEMBERED)

    def effective(self, source: SchemaSource, own_slots_only: bool) -> Schema:
        """The schema to track with.

        Args:
            source: Anything that `read_schema` takes.
            own_slots_only: Whether the models know only the slots that they were trained on.

        Returns:
            The source's slots. What it does not state about one is taken from the checkpoint.

        Raises:
            InputError: If the source is no schema, or has a slot that the models cannot track.
        """
        content: object = source
        if isinstance(source, str | os.PathLike):
            with errors_at(f"Schema {source}"):
                content = read_bytes(str(source))
        for earlier, schema in self._recent.copy():  # a copy, as a server's threads share it
            if earlier is content or earlier == content:
                return schema
        asked = read_schema(source)
        if own_slots_only:
            check_trained_on(self._own, asked)
        own = {slot.name: slot for slot in self._own.slots}
        schema = Schema(slots=tuple(_joined(own.get(slot.name), slot) for slot in asked.slots))
        # The caller may change a dict before the next call, so a copy of it is remembered.
        is_mutable = isinstance(content, Mapping | list)
        self._recent.appendleft((_copied(content) if is_mutable else content, schema))
        return schema


def check_trained_on(own: Schema, asked: Schema) -> None:
    """Raise `InputError` if `asked` has a slot that `own`, a model's schema, lacks."""
    names = set(own.names)
    if others := [name for name in asked.names if name not in names]:
        raise InputError(
            f"This tracker cannot track {listed(map(repr, others))}. It was trained on other "
            f"slots: {listed(own.names, 30)}. Ask for some of those, or train a tracker on this "
            "schema with `hf-dst train --schema`."
        )


def _copied(content: object) -> object:
    try:
        return deepcopy(content)
    except (TypeError, RecursionError):  # such as a read-only mapping: it is read anew each time
        return None


def _joined(own: Slot | None, asked: Slot) -> Slot:
    if own is None:
        return asked
    stated = {name: getattr(asked, name) for name in asked.model_fields_set}
    if asked.values or asked.known_values:  # either list replaces the checkpoint's allowed values
        stated |= {"values": asked.values, "value_descriptions": asked.value_descriptions}
        stated |= {"aliases": asked.aliases}  # the checkpoint's would lead away from the list
    return own.model_copy(update=stated)
