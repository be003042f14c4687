"""Adds what training needs to a loaded model: marker tokens and, under LoRA, an adapter."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from hf_dst.checkpoint.adapter import Adapter, AdapterConfig
from hf_dst.checkpoint.adapter_base import base_digest, load_base
from hf_dst.checkpoint.file_names import BASE_KEY
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import Network
from hf_dst.text.markers import Marker, slot_marker
from hf_dst.training.arguments import StageArguments


def make_trainable(
    network: Network, name: str, args: StageArguments, markers: Mapping[Marker, str]
) -> Network:
    """Add marker tokens to a model and, if `args.lora_rank` is set, a LoRA adapter.

    A model that came with an adapter of the same shape goes on training that adapter.

    Args:
        network: The loaded model, which is changed in place.
        name: The Hub id, the bundled model's name or the absolute path that it was loaded from.
        args: The stage's settings.
        markers: Each marker, with the words that its embedding starts from.

    Returns:
        The model to train, its tokenizer, and the adapter if that can be stored by itself.
    """
    earlier, tokenizer = network.adapter, network.tokenizer
    # Record the base model's Hub id. A local model keeps the one that it already records.
    for ancestor in (earlier.config.base_model if earlier else name, name):
        if not Path(ancestor).is_absolute():
            setattr(network.model.config, BASE_KEY, ancestor)
    if args.lora_rank is None:
        _add_markers(network, markers, from_sentinels=True)
        return replace(network, adapter=None)
    shape = {
        "rank": args.lora_rank,
        "alpha": args.lora_alpha or 2 * args.lora_rank,
        "markers": tuple(marker.token for marker in markers),
    }
    if earlier and earlier.config.model_dump(include=set(shape)) == shape:
        base = load_base(network, Location(name))
        return Network(earlier.attach(base.model, tokenizer), tokenizer, earlier)
    origin = {"base_model": name, "base_digest": base_digest(network.model)}
    adapter = Adapter(AdapterConfig.model_validate(origin | shape), {})
    _add_markers(network, markers, from_sentinels=False)  # an adapter cannot erase a base's row
    # An adapter can be stored alone only if its base is stored whole, and not as an adapter.
    kept = adapter if earlier is None or earlier.config.merged else None
    return Network(adapter.attach(network.model, tokenizer), tokenizer, kept)


def _add_markers(network: Network, words: Mapping[Marker, str], from_sentinels: bool) -> None:
    """Add marker tokens, and start each embedding from the mean of its words' embeddings.

    In a generator, half of the variance is noise. T5's embeddings are so large that training barely
    moves them, so a marker that started like another token would always be confused with it.

    With `from_sentinels`, slot markers take over the rows of T5's sentinel tokens, whose blanks it
    was pre-trained to fill in. The sentinel's own row is erased, or it would tie with its marker.
    """
    model, tokenizer = network.model, network.tokenizer
    known = tokenizer.get_added_vocab()
    starts = {
        marker.token: tokenizer.encode(f" {text}", add_special_tokens=False)
        for marker, text in words.items()
        if marker.token not in known
    }
    sentinels = {
        slot_marker(index).token: known[name]
        for index in range(len(words))
        if from_sentinels and (name := f"<extra_id_{index}>") in known
    }
    network.add_markers(starts)
    reads, writes = model.get_input_embeddings(), model.get_output_embeddings()
    noise_share = 0 if writes is None else 0.5
    tables: set[Any] = {layer.weight for layer in (reads, writes) if layer is not None}
    with torch.no_grad():
        for table in tables:
            spread, centre = torch.std_mean(table, dim=0)
            for token, word_ids in starts.items():
                row = tokenizer.get_added_vocab()[token]
                if token in sentinels:
                    table[row] = table[sentinels[token]]
                    table[sentinels[token]] = centre
                    continue
                noise = torch.randn(len(centre), generator=torch.Generator().manual_seed(row))
                meaning = table[word_ids].mean(dim=0) - centre
                table[row] = (
                    centre + (1 - noise_share) ** 0.5 * meaning + noise_share**0.5 * spread * noise
                )
