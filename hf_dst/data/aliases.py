"""Other names for a slot's values, such as `kings cross` for `london kings cross`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

from hf_dst.data.known_values import KnownValues
from hf_dst.data.state import fold


class Aliases(dict[str, str]):
    """A mapping from each alias to its value, with an index that is built on first use."""

    @classmethod
    def of(cls, aliases: Mapping[str, str]) -> Self:
        """This mapping as an `Aliases`; the same object, with its index, if it is one."""
        return aliases if isinstance(aliases, cls) else cls(aliases)

    def respelt(self, text: str) -> str:
        """The value that a text is an alias or a typo of, or else the text itself.

        No short form is guessed: `home` does not become `home from home` unless it is listed.
        A text that differs from its value only in letter case stays as it is.
        """
        meant = {self.get(name, name) for name in self._names.alike(text)} if self else ()
        value = next(iter(meant)) if len(meant) == 1 else text
        return text if fold(value) == fold(text) else value

    @cached_property
    def spellings(self) -> frozenset[str]:
        """The aliases and the values, and their plurals, each as `run_together` writes it."""
        names = {fold(name) for name in (*self, *self.values())}
        # Without its article, a short name such as "the place" is an everyday word.
        names |= {bare for name in names if len(bare := name.removeprefix("the ")) > 5}
        return frozenset(run_together(name) + ending for name in names for ending in ("", "s"))

    @cached_property
    def _names(self) -> KnownValues:
        return KnownValues([*self, *self.values()])

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves out the index, whose cache holds what users typed."""
        return type(self), (dict(self),)


def run_together(folded: str) -> str:
    """A folded text without spaces or apostrophes, so that `king 's lynn` equals `kings lynn`."""
    return folded.replace(" ", "").replace("'", "").replace("’", "")
