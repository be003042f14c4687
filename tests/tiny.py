"""Tiny models and a toy corpus, made on the spot."""

import json
import random
import string

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import (
    BertConfig,
    BertModel,
    BertTokenizer,
    GPT2Config,
    GPT2LMHeadModel,
    GPT2Tokenizer,
    T5Config,
    T5ForConditionalGeneration,
    T5Tokenizer,
    set_seed,
)

from hf_dst.dialogue import parse_dialogue

FOODS = ["thai", "greek", "sushi", "pizza"]
DAYS = ["monday", "friday", "sunday"]
_OTHER = "hello i want food which day on thanks none user system state answer not mentioned what"
WORDS = [*FOODS, *DAYS, *_OTHER.split(), "is", "the", "question", "context"]
CHARACTERS = string.ascii_letters + string.digits + ".,:;=?!'\"-/[]>_&"  # as in T5: no < or accents

QUIET = {"disable_tqdm": True, "logging_steps": 1000, "bf16": False, "use_cpu": True}


def user(content, **state):
    return {"role": "user", "content": content, "state": state}


def assistant(content):
    return {"role": "assistant", "content": content}


def chats(count, seed=0):
    rng = random.Random(seed)
    records = []
    for number in range(count):
        food, day = rng.choice(FOODS), rng.choice(DAYS)
        messages = [
            *([user("hello"), assistant("hello")] if number % 3 == 0 else []),
            user(f"i want {food} food", food=food),
            assistant("which day"),
            user(f"on {day}", food=food, day=day),
        ]
        records.append({"id": f"{seed}-{number}", "messages": messages})
    return records


def dialogues(count, seed=0):
    return [parse_dialogue(record, "") for record in chats(count, seed)]


def write_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def save_t5(folder):
    pieces = [("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), ("▁", -5.0)]
    pieces += [(f"▁{word}", -2.0) for word in WORDS] + [(c, -8.0) for c in CHARACTERS]
    pieces += [(f"<extra_id_{number}>", 0.0) for number in (1, 0)]
    tokenizer = T5Tokenizer(vocab=pieces, extra_ids=2)
    config = T5Config(
        vocab_size=len(tokenizer),
        d_model=48,
        d_kv=12,
        d_ff=96,
        num_layers=2,
        num_heads=4,
        decoder_start_token_id=0,
    )
    return _save(T5ForConditionalGeneration, config, tokenizer, folder)


def save_untied_t5(folder):
    """With an output layer of its own, as Flan-T5 has."""
    model = T5ForConditionalGeneration.from_pretrained(save_t5(folder))
    model.config.tie_word_embeddings = model.config.scale_decoder_outputs = False
    model.lm_head.weight = torch.nn.Parameter(0.1 * torch.randn_like(model.shared.weight))
    model.save_pretrained(folder)
    return str(folder)


def save_gpt2(folder):
    learnt = ByteLevelBPETokenizer()
    learnt.train_from_iterator(
        [" " + " ".join(WORDS)] * 2, 400, show_progress=False, special_tokens=["<|endoftext|>"]
    )
    bpe = json.loads(learnt.to_str())["model"]
    tokenizer = GPT2Tokenizer(vocab=bpe["vocab"], merges=[tuple(pair) for pair in bpe["merges"]])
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


def save_bert(folder):
    letters = sorted(set(CHARACTERS.lower()) - {"i"})
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *letters]
    tokens += [f"##{letter}" for letter in [*letters, "i"]]
    tokenizer = BertTokenizer(vocab={token: at for at, token in enumerate(tokens)})
    config = BertConfig(
        vocab_size=len(tokenizer),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=128,
        initializer_range=0.2,
    )
    return _save(BertModel, config, tokenizer, folder)


def _save(kind, config, tokenizer, folder):
    set_seed(0)
    kind(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)
