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
    def _names(self) -> KnownValues:
        return KnownValues([*self, *self.values()])

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves out the index, whose cache holds what users typed."""
        return type(self), (dict(self),)
