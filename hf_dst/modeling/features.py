"""What the schema reader is told about each token, and the answers that it has for any slot.

Stored weights depend on the order of everything here.
"""

from enum import IntEnum


class Part(IntEnum):
    """The part of the input that a token belongs to. The messages come last."""

    SPECIAL = 0
    NAME = 1
    DESCRIPTION = 2
    ALLOWED_VALUE = 3
    HELD_VALUE = 4
    """A value of the previous state."""
    OTHER_NAME = 5
    """The name of a slot outside the group, which is shown so that its value can be copied."""
    OLD_USER = 6
    OLD_ASSISTANT = 7
    NEW_ASSISTANT = 8
    NEW_USER = 9


class Case(IntEnum):
    """The letter case of a token's word, which an uncased encoder would not see."""

    LOWER = 0
    TITLE = 1
    UPPER = 2


FEATURE_SIZES = (len(Part), len(Case), 2, 2, 2)
"""A token's part, its case, whether no space precedes it, and two marks for a repeated word.

A schema's word is marked if the user's new message has it, and if the assistant's has it. A
message's word is marked if a slot's name, allowed values or aliases have it, and if the previous
state has.
"""


class Choice(IntEnum):
    """A slot's options that are not written in the input."""

    AS_BEFORE = 0
    CLEARED = 1
    DONTCARE = 2
    TRUE = 3
    FALSE = 4
    OTHER = 5
    """Some value that no option spells."""
    FIRST_COUNT = 6
    """The number 0. Further counts follow, for a number that is implied, as by "me and my wife"."""


LARGEST_COUNT = 14
CHOICE_COUNT = Choice.FIRST_COUNT + LARGEST_COUNT + 1


def token_type(part: Part, case: Case, is_joined: bool, first: bool, second: bool) -> int:
    """A token's features, in the order of `FEATURE_SIZES`, as one token type id."""
    return (((part * len(Case) + case) * 2 + is_joined) * 2 + first) * 2 + second


TYPES_IN_A_PART = token_type(Part.NAME, Case.LOWER, False, False, False)
