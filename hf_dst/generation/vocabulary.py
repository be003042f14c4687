"""The few output tokens that a state can need, as a CTranslate2 vocabulary map."""

from collections.abc import Collection

from transformers import PreTrainedTokenizerBase


def vocabulary_map(tokenizer: PreTrainedTokenizerBase, answer_ids: Collection[int]) -> str:
    """Allow `answer_ids`, single characters to spell with, and what can be copied from a prompt.

    A prompt's token allows itself and the tokens of its text as a word, in lower and title case.
    """
    tokens = tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
    pieces = [token.removeprefix("▁") for token in tokens]
    always = {*answer_ids, *(i for i, piece in enumerate(pieces) if len(piece) <= 1)}
    respelt = tokenizer(
        [f"{piece} {piece.lower()} {piece.title()}" for piece in pieces], add_special_tokens=False
    )["input_ids"]
    lines = ["\t" + " ".join(tokens[i] for i in sorted(always))]
    for token_id, (token, others) in enumerate(zip(tokens, respelt, strict=True)):
        if allowed := sorted({token_id, *others} - always):
            lines.append(f"{token}\t" + " ".join(tokens[i] for i in allowed))
    return "\n".join(lines) + "\n"
