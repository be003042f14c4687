"""Put a trained stage into the package, as an adapter in float16.

python -m pipelines.multiwoz.bundle DIR/stage-N
"""

import argparse
from dataclasses import replace
from pathlib import Path

from hf_dst.checkpoint import BUNDLED, Checkpoint
from hf_dst.network import Network

MOST_BYTES = 25_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint")
    parser.add_argument("--output-dir", type=Path, default=Path(BUNDLED))
    arguments = parser.parse_args()
    whole = Checkpoint.load(arguments.checkpoint)
    reranker = whole.reranker and _halved(whole.reranker)
    # The report names local paths, and the bundle has a card of its own.
    small = replace(whole, generator=_halved(whole.generator), reranker=reranker, documents={})
    small.save(arguments.output_dir, as_adapter=True)
    size = sum(path.stat().st_size for path in arguments.output_dir.rglob("*.*"))
    if size > MOST_BYTES:
        raise SystemExit(f"{arguments.output_dir} has {size:,} bytes; the limit is {MOST_BYTES:,}.")


def _halved(network: Network) -> Network:
    return replace(network, adapter=network.adapter and network.adapter.halved())


if __name__ == "__main__":
    main()
