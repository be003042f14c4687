"""Value substitution for MultiWOZ's slots: new values replace the old in text and labels."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from hf_dst.data.state import DONTCARE, fold
from hf_dst.text.mentions import is_said, words_of
from hf_dst.text.values.standard import WEEKDAYS
from pipelines.multiwoz.spoken import count_in_words, time_in_words
from pipelines.multiwoz.turns import LabelledTurn, kind_of, pairs_in, text_of
from pipelines.multiwoz.values import Values, group_of

_DIRECTIONS = ("north", "east", "south", "west")
_COMMON_IN_NAMES = set(words_of("the of and hotel inn house restaurant museum street road"))


def with_other_known_values(
    turns: list[LabelledTurn], values: Values, draw: Callable[[str], str | None]
) -> list[LabelledTurn]:
    """Replace the places, towns or foods of one of MultiWOZ's dialogues, however they are spelt.

    Places that are only offered are renamed too, or an unfamiliar name would give the answer away.
    A value that is labelled before it is said stays.

    Args:
        turns: The dialogue.
        values: MultiWOZ's values.
        draw: Given one of `Values.groups`, returns a new value, or None to keep the old one.

    Returns:
        The rewritten turns.
    """
    new: dict[str, str | None] = {}
    for turn in turns:
        for *_, value in values.mentions(f"{turn.system}\n{turn.user}"):
            if value not in new:
                drawn = draw(values.groups[value])
                new[value] = None if drawn in new.values() else drawn
        new |= {value: None for value in turn.state.values() if value not in new}

    def rewrite(text: str) -> str:
        for start, end, value in reversed(list(values.mentions(text))):
            text = text[:start] + (new.get(value) or text[start:end]) + text[end:]
        return text

    return _rewritten(turns, rewrite, lambda s, v: (group_of(s) and new.get(v)) or v)


def with_other_said_values(
    turns: list[LabelledTurn], draw: Callable[[str], str | None]
) -> list[LabelledTurn]:
    """Replace the open values that a written chat always says word for word.

    Args:
        turns: The chat.
        draw: Given a slot's `group_of`, returns a new value, or None to keep the old one.

    Returns:
        The rewritten turns.
    """
    done = {DONTCARE}
    for slot, old in pairs_in(turns):
        if fold(old) in done or not (group := group_of(slot)) or not (new := draw(group)):
            continue
        text = text_of(turns)
        done |= {fold(old), fold(new)}
        # "The fire engine one" would no longer point to a renamed Fire Engine Collection.
        rest, own = _whole_words([old]).sub("", text), set(fold(old).split()) - _COMMON_IN_NAMES
        is_within = any(v != old and is_said(old, v) for _, v in pairs_in(turns))
        if rest != text and not is_within and not any(is_said(word, rest) for word in {new, *own}):
            turns = _swapped(turns, {fold(old): new}, lambda slot: bool(group_of(slot)))
    return turns


def with_other_days_and_areas(turns: list[LabelledTurn], rng: random.Random) -> list[LabelledTurn]:
    """Shuffle the weekdays, and the points of the compass, if the text spells out each label."""
    for kind, names in (("day", WEEKDAYS), ("area", _DIRECTIONS)):
        text, pairs = text_of(turns), pairs_in(turns)
        own = [v for s, v in pairs if kind_of(s) == kind and v in names]
        others = " ".join(v for s, v in pairs if kind_of(s) != kind)
        is_spelt_out = all(len(re.findall(rf"(?i)\b{v[:3]}", text)) == _count(v, text) for v in own)
        if (
            is_spelt_out
            and all(_count(v, text) for v in own)
            and not _whole_words(names).search(others)
        ):
            new = dict(zip(names, rng.sample(names, len(names)), strict=True))
            turns = _swapped(turns, new, lambda slot, kind=kind: kind_of(slot) == kind)  # type: ignore[misc]
    return turns


def with_other_counts(turns: list[LabelledTurn], rng: random.Random) -> list[LabelledTurn]:
    """Replace a number of people or nights that a chat gives just once, by one of up to 60."""
    for kind in ("people", "stay"):
        labelled = {value for slot, value in pairs_in(turns) if kind_of(slot) == kind}
        if len(labelled) != 1 or not (old := labelled.pop()).isdecimal() or old == "1":
            continue
        said, count = _whole_words([old, count_in_words(int(old))]), rng.randint(2, 60)
        is_shared = any(v == old and kind_of(s) != kind for s, v in pairs_in(turns))
        if len(said.findall(text_of(turns))) == 1 and not is_shared:
            typed = count_in_words(count).replace("-", rng.choice("- "))
            turns = _rewritten(
                turns,
                partial(said.sub, rng.choice((typed, str(count)))),
                lambda s, v, kind=kind, count=count: str(count) if kind_of(s) == kind else v,  # type: ignore[misc]
            )
    return turns


def with_spoken_times(turns: list[LabelledTurn], rng: random.Random) -> list[LabelledTurn]:
    """Write the times in one of MultiWOZ's dialogues as people say them. The labels stay."""

    def spoken(match: re.Match[str]) -> str:
        return time_in_words(int(match[1]), int(match[2]), rng)

    rewrite = partial(re.sub, r"\b([01]\d|2[0-3]):([0-5]\d)\b(?! ?[ap]m)", spoken)
    return _rewritten(turns, rewrite, lambda _, value: value)


def _count(word: str, text: str) -> int:
    return len(_whole_words([word]).findall(text))


def _whole_words(phrases: Sequence[str]) -> re.Pattern[str]:
    either = "|".join(map(re.escape, phrases))
    return re.compile(rf"(?<!\w)(?<!\d[:.])(?:{either})(?!\w|[:.]\d)", re.IGNORECASE)


def _swapped(
    turns: list[LabelledTurn], new: Mapping[str, str], is_affected: Callable[[str], bool]
) -> list[LabelledTurn]:
    """Replace folded phrases in the text, and in the labels of some slots."""

    def like_the_old(match: re.Match[str]) -> str:
        value = new.get(fold(match[0]), match[0])
        return value.lower() if match[0].islower() else value[0].upper() + value[1:]

    rewrite = partial(_whole_words(list(new)).sub, like_the_old)
    return _rewritten(turns, rewrite, lambda s, v: new.get(fold(v), v) if is_affected(s) else v)


def _rewritten(
    turns: list[LabelledTurn], rewrite: Callable[[str], str], relabel: Callable[[str, str], str]
) -> list[LabelledTurn]:
    return [
        replace(
            turn,
            system=rewrite(turn.system),
            user=rewrite(turn.user),
            state={slot: relabel(slot, value) for slot, value in turn.state.items()},
        )
        for turn in turns
    ]
