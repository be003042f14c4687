"""Untrained models of under a megabyte, whose vocabularies hold the given words."""

import json
import string
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tokenizers import ByteLevelBPETokenizer
from transformers import (
    BertConfig,
    BertModel,
    BertTokenizer,
    GPT2Config,
    GPT2LMHeadModel,
    GPT2Tokenizer,
    RobertaConfig,
    RobertaModel,
    RobertaTokenizer,
    T5Config,
    T5ForConditionalGeneration,
    T5Tokenizer,
    set_seed,
)

CHARACTERS = string.ascii_letters + string.digits + ".,:;=?!'\"-/[]>_&"  # as in T5: no < or accents


def save_t5(folder: Path, words: Sequence[str]) -> str:
    """Save a tiny T5 with its tokenizer, and return the folder."""
    pieces = [("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), ("▁", -5.0)]
    pieces += [(f"▁{word}", -2.0) for word in words] + [(c, -8.0) for c in CHARACTERS]
    pieces += [(f"<extra_id_{number}>", 0.0) for number in (1, 0)]
    tokenizer = T5Tokenizer(vocab=pieces, extra_ids=2)
    config = T5Config(
        vocab_size=len(tokenizer), d_model=48, d_kv=12, d_ff=96, num_layers=2, num_heads=4
    )
    config.decoder_start_token_id = 0
    return _save(T5ForConditionalGeneration, config, tokenizer, folder)


def save_gpt2(folder: Path, words: Sequence[str]) -> str:
    """Save a tiny GPT-2 with its tokenizer, and return the folder."""
    tokenizer = GPT2Tokenizer(**_byte_pairs(words, ["<|endoftext|>"]))
    config = GPT2Config(
        vocab_size=len(tokenizer),
        n_embd=48,
        n_layer=2,
        n_head=4,
        n_positions=160,
        initializer_range=0.1,
        bos_token_id=0,
        eos_token_id=0,
    )
    return _save(GPT2LMHeadModel, config, tokenizer, folder)


def save_bert(folder: Path, words: Sequence[str], positions: int = 128) -> str:
    """Save a tiny BERT with its tokenizer, and return the folder."""
    letters = sorted(set(CHARACTERS.lower()))
    tokens = dict.fromkeys(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters])
    vocabulary = [*tokens, *(f"##{letter}" for letter in letters)]
    tokenizer = BertTokenizer(vocab={token: at for at, token in enumerate(vocabulary)})
    config = BertConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=positions,
        initializer_range=0.2,
    )
    return _save(BertModel, config, tokenizer, folder)


def save_roberta(folder: Path, words: Sequence[str]) -> str:
    """Save a tiny RoBERTa with its tokenizer, and return the folder."""
    tokenizer = RobertaTokenizer(**_byte_pairs(words, ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]))
    config = RobertaConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=130,
        type_vocab_size=1,
        layer_norm_eps=1e-5,
        initializer_range=0.2,
    )
    return _save(RobertaModel, config, tokenizer, folder)


def _byte_pairs(words: Sequence[str], special: list[str]) -> dict[str, Any]:
    """The vocabulary and the merges of a byte-level BPE tokenizer."""
    learnt = ByteLevelBPETokenizer()
    learnt.train_from_iterator(
        [" " + " ".join(words)] * 2, 400, show_progress=False, special_tokens=special
    )
    bpe = json.loads(learnt.to_str())["model"]
    return {"vocab": bpe["vocab"], "merges": [tuple(pair) for pair in bpe["merges"]]}


def _save(kind: Any, config: Any, tokenizer: Any, folder: Path) -> str:
    set_seed(0)
    kind(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)
