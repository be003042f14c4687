"""The field's ways of scoring."""

from hf_dst.errors import unknown_name
from hf_dst.scoring.protocols.base import Protocol
from hf_dst.scoring.protocols.mwzeval import Mwzeval

PROTOCOLS = ("exact", "mwzeval")


def protocol_named(name: str) -> Protocol:
    if name not in PROTOCOLS:
        raise unknown_name("protocol", name, PROTOCOLS)
    return Mwzeval() if name == "mwzeval" else Protocol()
