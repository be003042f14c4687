"""The services in a schema-guided corpus's `schema.json`."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from hf_dst.corpora.io.files import DataFile
from hf_dst.corpora.io.text import read_json
from hf_dst.data.slots import Slot
from hf_dst.data.state import DONTCARE
from hf_dst.errors import InputError, describe_invalid


@dataclass(frozen=True, slots=True)
class Service:
    """One API of a schema-guided corpus.

    Attributes:
        name: Such as `Hotels_1`.
        slots: Its slots, named as they are in states: `Hotels_1-star_rating`.
        description: What the API does.
        results: The names of the slots that no intent takes, such as a price. The API only returns
            them, so they are in no state.
    """

    name: str
    slots: tuple[Slot, ...]
    description: str = ""
    results: frozenset[str] = frozenset()

    @property
    def state_slots(self) -> tuple[Slot, ...]:
        """The slots that a user can set."""
        return tuple(slot for slot in self.slots if slot.name not in self.results)


def slot_name(service: str, slot: str) -> str:
    """The name that a service's slot has in states, such as `Hotels_1-star_rating`."""
    if not slot.startswith(f"{service}-"):
        return f"{service}-{slot}"
    # MultiWOZ 2.2 prefixes its own names, and has `bookday` where other releases have `book day`.
    return re.sub("-book(?=(day|people|stay|time)$)", "-book ", slot)


def read_services(file: DataFile) -> dict[str, Service]:
    """Read a `schema.json`.

    Args:
        file: The file to read.

    Returns:
        The services by name; empty if the file is another kind of schema, such as a tracker's.
    """
    records = read_json(file)
    return parse_services(records, file.name) if isinstance(records, list) else {}


def parse_services(records: list[Any], where: str) -> dict[str, Service]:
    """The services in the content of a `schema.json`, by name. Errors start with `where`."""
    try:
        services = [
            Service(
                record["service_name"],
                tuple(_slot(record["service_name"], slot) for slot in record["slots"]),
                record.get("description") or "",
                _results(record),
            )
            for record in records
        ]
        return {service.name: service for service in services}
    except KeyError as error:
        raise InputError(f"{where}: A service or one of its slots lacks {error}.") from None
    except ValidationError as error:
        raise InputError(f"{where}: A slot is malformed: {describe_invalid(error)}") from None
    except (AttributeError, TypeError) as error:
        raise InputError(f"{where}: A service is malformed: {error}.") from None


def _results(service: dict[str, Any]) -> frozenset[str]:
    """The slots that none of a service's intents takes; none if they take no slot at all."""
    taken = {
        name
        for intent in service.get("intents") or ()
        for name in (*intent.get("required_slots", ()), *intent.get("optional_slots", ()))
    }
    others = (slot["name"] for slot in service["slots"] if taken and slot["name"] not in taken)
    return frozenset(slot_name(service["service_name"], name) for name in others)


def _slot(service: str, record: dict[str, Any]) -> Slot:
    """A categorical slot takes only its listed values. Any other slot's are examples."""
    listed = tuple(map(str, record.get("possible_values") or ()))
    is_closed = record["is_categorical"]
    return Slot(
        name=slot_name(service, record["name"]),
        description=record.get("description") or "",
        values=(listed or (DONTCARE,)) if is_closed else (),
        training_values=() if is_closed else listed,
    )
