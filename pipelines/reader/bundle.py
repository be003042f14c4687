"""A trained reader in the form that ships: calibrated on held-out businesses, and in 8 bits."""

from collections.abc import Sequence
from pathlib import Path

from hf_dst.checkpoint.checkpoint import Checkpoint, store_settings
from hf_dst.checkpoint.file_names import LICENSE_KEY, SHARE_ALIKE
from hf_dst.checkpoint.packing import write_packed
from hf_dst.models.registry import make_tracker
from hf_dst.saving import replacing
from hf_dst.training.reader.chats import Chat, track_chats
from hf_dst.training.tuning.decoding import calibration_of


def write_bundle(reader: str, held_out: Sequence[Chat], folder: Path) -> None:
    """Save a reader in the form that ships in the package.

    Args:
        reader: The folder of the last stage.
        held_out: Chats of businesses that it was not trained on.
        folder: Where the bundle goes.
    """
    checkpoint = Checkpoint.load(reader).with_settings(calibration=None)
    tracked = list(track_chats(make_tracker(checkpoint), held_out, checkpoint.config.decoding))
    calibration = calibration_of([chat.dialogue for chat in held_out], tracked)
    (network,) = checkpoint.networks
    store_settings(network.model.config, checkpoint.config.replace(calibration=calibration))
    setattr(network.model.config, LICENSE_KEY, SHARE_ALIKE)  # SGD's licence
    with replacing(folder) as staged:
        write_packed(network, staged)
