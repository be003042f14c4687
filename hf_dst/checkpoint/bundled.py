"""The trackers that ship with the package, and which one a schema gets by default."""

import json
from functools import cache
from pathlib import Path

from hf_dst.checkpoint.file_names import CONFIG_FILE, SETTINGS_KEY
from hf_dst.config import TrackerConfig
from hf_dst.data.slots import Schema

BUNDLED = str(Path(__file__).parents[1] / "bundled")
"""The folder of the tracker for MultiWOZ's slots."""
BUNDLED_READER = str(Path(__file__).parents[1] / "bundled_reader")
"""The folder of the pre-trained reader, which tracks any schema."""
BUNDLED_GENERATOR = str(Path(__file__).parents[1] / "bundled_generator")
"""The folder of a generator for MultiWOZ's slots, for the recipes that need one to start from."""
BY_NAME = {
    "bundled": BUNDLED,
    "bundled-reader": BUNDLED_READER,
    "bundled-generator": BUNDLED_GENERATOR,
}


@cache
def bundled_schema() -> Schema:
    """MultiWOZ's slots, with the values of its training labels that the package publishes."""
    stored = json.loads(Path(BUNDLED_GENERATOR, CONFIG_FILE).read_bytes())
    return TrackerConfig.from_stored(stored[SETTINGS_KEY]).state_schema


def default_model(schema: Schema | None) -> str:
    """The folder of the tracker for a caller who names none: MultiWOZ's, if it has these slots."""
    is_multiwoz = schema is None or set(schema.names) <= set(bundled_schema().names)
    return BUNDLED if is_multiwoz else BUNDLED_READER
