"""The field's ways of scoring."""

from collections.abc import Collection, Mapping

from hf_dst.corpora import Service
from hf_dst.errors import unknown_name
from hf_dst.scoring.protocols.base import Protocol
from hf_dst.scoring.protocols.mwzeval import Mwzeval
from hf_dst.scoring.protocols.sgd import Sgd
from hf_dst.scoring.protocols.trade import Trade

PROTOCOLS = ("exact", "trade", "mwzeval", "sgd")


def protocol_named(
    name: str, services: Mapping[str, Service] | None = None, seen_services: Collection[str] = ()
) -> Protocol:
    """Only `sgd` reads the services."""
    match name:
        case "exact":
            return Protocol()
        case "trade":
            return Trade()
        case "mwzeval":
            return Mwzeval()
        case "sgd":
            return Sgd(services or {}, seen_services)
    raise unknown_name("protocol", name, PROTOCOLS)
