"""One job on the processes that a launcher started. In a lone process, all of it is a plain call.

Nothing here imports torch until there is another process to talk to.
"""

from hf_dst.distributed.alarm import failing_together
from hf_dst.distributed.exchange import from_each, from_main, sharded, wait_for_all
from hf_dst.distributed.ranks import is_launched, is_main, own_device, rank, size

__all__ = [
    "failing_together",
    "from_each",
    "from_main",
    "is_launched",
    "is_main",
    "own_device",
    "rank",
    "sharded",
    "size",
    "wait_for_all",
]
