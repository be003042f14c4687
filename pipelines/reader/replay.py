"""Write the package's replay sample: the first chat of every third training business.

python -m pipelines.reader.replay
"""

from hf_dst.training.reader.chats import Chat
from hf_dst.training.reader.replay import REPLAY_FILE, as_lines
from pipelines.common.script import write_text
from pipelines.reader import written

_BATCHES = 82
"""The files of written chats that the bundled reader was trained on."""


def sample() -> list[Chat]:
    """The chats that fine-tuning replays."""
    return [business.chats[0] for business in written.businesses("train", _BATCHES)[::3]]


if __name__ == "__main__":
    write_text(REPLAY_FILE, as_lines(sample()))
