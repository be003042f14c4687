"""Recognising each kind of schema that people already have, and reading it as slots."""

import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, TypeAlias

from pydantic import BaseModel, PydanticUserError
from pydantic.json_schema import GenerateJsonSchema

from hf_dst.corpora.services import parse_services
from hf_dst.data.slots import Schema, Slot, schema_of
from hf_dst.errors import InputError, errors_at, unknown_name, validating
from hf_dst.schema.documents import parse_document, read_bytes
from hf_dst.schema.json_schema import Fields, json_schema_slots
from hf_dst.schema.limits import MAX_KNOWN_VALUES, MAX_SLOTS, MAX_VALUES, check_limit

SchemaSource: TypeAlias = (
    Schema | type[BaseModel] | str | os.PathLike[str] | Mapping[str, Any] | list[Any]
)

_EXPECTED = (
    'Expected {"slots": [{"name": "food"}, {"name": "size", "values": ["small", "large"]}]}, '
    "a Pydantic class, a JSON Schema with `properties`, an OpenAI or Anthropic tool definition, "
    "a Rasa domain, or an SGD schema.json."
)
_WRAPPERS = ("function", "json_schema")
"""The keys under which OpenAI nests a tool, or a response format."""
_ARGUMENTS = ("parameters", "input_schema", "schema")
"""The keys under which a tool, or a response format, has its JSON Schema."""
_RASA_TYPES = {
    "text": "text",
    "categorical": "text",
    "any": "text",
    "bool": "boolean",
    "float": "number",
    "list": "list",
}
_RASA_OWN_SLOTS = ("requested_slot", "session_started_metadata")


class _Generator(GenerateJsonSchema):
    def decimal_schema(self, schema: object) -> Fields:
        """Pydantic says "a number or a string", which would make a `Decimal` a text slot."""
        return {"type": "number"}


def read_schema(source: SchemaSource) -> Schema:
    """Read a schema from any of its sources.

    Args:
        source: A `Schema`, a Pydantic class, the name `multiwoz`, or the path or the parsed
            content of a YAML or JSON file. That holds our own format, a JSON Schema, OpenAI or
            Anthropic tools, a Rasa domain, or an SGD `schema.json`.

    Returns:
        The schema.

    Raises:
        InputError: If the source cannot be read, is no schema, or is over a limit.

    Example:
        ```python
        read_schema({"slots": [{"name": "food"}, {"name": "day", "type": "date"}]}).names
        ```
    """
    is_path = isinstance(source, str | os.PathLike)
    with errors_at(f"Schema {source}" if is_path else "Schema"):
        content = parse_document(read_bytes(str(source))) if is_path else source
        slots = list(islice(_slots(content), MAX_SLOTS + 1))
        if not slots:
            raise InputError(f"It has no slots. {_EXPECTED}")
        check_limit(len(slots), MAX_SLOTS, "slots")
        return schema_of(slots)


def _slots(content: Any) -> Iterator[Slot]:
    """The slots one by one, so that reading stops as soon as a limit is passed."""
    known = 0
    for number, entry in enumerate(_entries(content), start=1):
        slot = entry if isinstance(entry, Slot) else _slot(entry, number)
        known += len(slot.known_values) + len(slot.aliases)
        check_limit(known, MAX_KNOWN_VALUES, "known values")
        check_limit(len(slot.values), MAX_VALUES, "allowed values in a slot")
        yield slot


def _entries(content: Any) -> Iterable[Any]:
    match content:
        case Schema():
            return content.slots
        case type() if issubclass(content, BaseModel):
            try:
                return json_schema_slots(content.model_json_schema(schema_generator=_Generator))
            except PydanticUserError as error:
                raise InputError(f"{content.__name__}: {error.message}") from None
        case {"slots": [*slots], **others}:
            if others:
                raise InputError(f"Unknown key {next(iter(others))!r} beside `slots`. {_EXPECTED}")
            return slots
        case {"slots": Mapping() as domain}:
            return (_rasa_slot(n, s) for n, s in domain.items() if n not in _RASA_OWN_SLOTS)
        case Mapping() as document if document.keys() & {"properties", "$ref", "allOf"}:
            return json_schema_slots(document)
        case [{"service_name": _}, *_]:
            services = parse_services(content, "As an SGD schema").values()
            return (slot for service in services for slot in service.state_slots)
        case [first, _, *_] if _tool(first):
            return _slots_of_tools(content)
        case [only] | only if tool := _tool(only):
            return json_schema_slots(tool[1])
    raise InputError(f"This is no schema. {_EXPECTED}")


def _tool(content: object) -> tuple[str, Mapping[str, Any]] | None:
    """A tool's name and the JSON Schema of its arguments; None if this is no tool."""
    if not isinstance(content, Mapping):
        return None
    tool = next((content[key] for key in _WRAPPERS if key in content), content)
    if not isinstance(tool, Mapping) or "name" not in tool:
        return None
    arguments = next((tool[key] for key in _ARGUMENTS if key in tool), None)
    if arguments is None and content.get("type") == "function":
        arguments = {}  # OpenAI lets a function without arguments leave them out
    return (str(tool["name"]), arguments) if isinstance(arguments, Mapping) else None


def _slots_of_tools(tools: Iterable[object]) -> Iterator[Fields]:
    for number, content in enumerate(tools, start=1):
        if not (tool := _tool(content)):
            raise InputError(f"Tool {number} needs a `name`, and `parameters` or `input_schema`.")
        yield from json_schema_slots(tool[1], (tool[0],))


def _rasa_slot(name: object, declared: object) -> Fields:
    kind = str(declared.get("type")) if isinstance(declared, Mapping) else ""
    is_custom_class = "." in kind
    if not isinstance(declared, Mapping) or not (kind in _RASA_TYPES or is_custom_class):
        raise InputError(
            f"In a Rasa domain, slot {name!r} needs a type: {', '.join(_RASA_TYPES)}. {_EXPECTED}"
        )
    return {"name": name, "type": _RASA_TYPES.get(kind, "text"), "values": declared.get("values")}


def _slot(entry: object, number: int) -> Slot:
    if not isinstance(entry, Mapping) or not str(entry.get("name") or "").strip():
        raise InputError(f"Slot {number} must be a mapping with a `name`. {_EXPECTED}")
    with errors_at(f"Slot {str(entry['name'])[:80]!r}"), validating():
        for key in entry:
            if key not in Slot.model_fields:
                raise unknown_name("key", str(key)[:80], Slot.model_fields)
        return Slot.model_validate({key: v for key, v in entry.items() if v is not None})
