"""A list that is kept on disk, so that a large file never has to fit in memory."""

import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")
_BATCH = 1000


class Spool(Generic[Item]):
    def __init__(self, items: Iterable[Item] = ()) -> None:
        self._file = tempfile.SpooledTemporaryFile(1 << 20)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._offsets: list[int] = []
        self._newest: list[Item] = []
        for item in items:
            self.append(item)

    def append(self, item: Item) -> None:
        self._newest.append(item)
        if len(self._newest) == _BATCH:
            self._offsets.append(self._file.seek(0, 2))
            pickle.dump(self._newest, self._file)
            self._newest = []

    def __iter__(self) -> Iterator[Item]:
        for offset in self._offsets:
            self._file.seek(offset)
            yield from pickle.load(self._file)
        yield from self._newest

    def __len__(self) -> int:
        return len(self._offsets) * _BATCH + len(self._newest)

    def __reduce__(self) -> tuple[object, ...]:
        """One inside another comes back as a plain list."""
        return list, (), None, iter(self)
