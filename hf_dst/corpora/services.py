"""The services in a schema-guided corpus's `schema.json`."""

import re
from dataclasses import dataclass

from hf_dst.corpora.files import DataFile
from hf_dst.corpora.text import read_json
from hf_dst.errors import InputError


@dataclass(frozen=True, slots=True)
class ServiceSlot:
    name: str
    """As in states: `Hotels_1-star_rating`."""
    is_categorical: bool
    description: str = ""
    possible_values: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Service:
    name: str
    slots: tuple[ServiceSlot, ...]
    description: str = ""


def slot_name(service: str, slot: str) -> str:
    if not slot.startswith(f"{service}-"):
        return f"{service}-{slot}"
    # MultiWOZ 2.2 prefixes its own names, and has `bookday` where other releases have `book day`.
    return re.sub("-book(?=(day|people|stay|time)$)", "-book ", slot)


def read_services(file: DataFile) -> dict[str, Service]:
    """Empty if the file is some other kind of schema, such as a tracker's."""
    records = read_json(file)
    if not isinstance(records, list):
        return {}
    try:
        services = [
            Service(
                record["service_name"],
                tuple(
                    ServiceSlot(
                        slot_name(record["service_name"], slot["name"]),
                        bool(slot["is_categorical"]),
                        slot.get("description") or "",
                        tuple(slot.get("possible_values") or ()),
                    )
                    for slot in record["slots"]
                ),
                record.get("description") or "",
            )
            for record in records
        ]
        return {service.name: service for service in services}
    except KeyError as error:
        raise InputError(f"{file.name}: A service or one of its slots lacks {error}.") from None
    except (AttributeError, TypeError) as error:
        raise InputError(f"{file.name}: A service is malformed: {error}.") from None
