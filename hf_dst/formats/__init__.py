"""How a state is asked for and written. Formats know text and markers, not tokens."""

from collections.abc import Callable

from hf_dst.config import FormatName, TrackerConfig
from hf_dst.formats.base import StateFormat
from hf_dst.formats.cloze import ClozeFormat
from hf_dst.formats.pairs import SeqFormat, SeqFullFormat, UpdateFormat
from hf_dst.formats.question import QuestionFormat

FORMATS: dict[FormatName, type[StateFormat]] = {
    "cloze": ClozeFormat,
    "seq": SeqFormat,
    "seq-full": SeqFullFormat,
    "question": QuestionFormat,
    "update": UpdateFormat,
}


def make_format(config: TrackerConfig, spell: Callable[[str], str] = str) -> StateFormat:
    return FORMATS[config.state_format](config.state_schema, config.feeds_state, spell)
