"""Builds a tuned model into the cache at first use, and again whenever it is found damaged."""

import hashlib
import shutil
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from filelock import FileLock

from nlp import UnavailableError
from nlp.pretrained.base_models import TOKENIZER, WEIGHTS, BaseModel, checksum
from nlp.pretrained.running import Session
from nlp.pretrained.tokens import VOCABULARY
from nlp.protocols import Vectors

_BUILD_FORMAT = 2
_CHECKSUMS = "checksums"
Input = TypeVar("Input")
Tokeniser = Callable[[Sequence[Input]], list[list[int]]]


class TunedModel(ABC, Generic[Input]):
    """Loads nothing until the first input arrives. Safe to share between threads."""

    base: ClassVar[BaseModel]
    kind: ClassVar[str]
    """Its package, whose `graph` module builds it."""
    width: ClassVar[int]

    def __init__(self, cache: Path, by_hand: Path | None, adapter: Path | None) -> None:
        self._cache, self._by_hand, self._adapter = cache, by_hand, adapter
        self._loading = threading.Lock()
        self._loaded: tuple[Tokeniser[Input], Session] | None = None

    @abstractmethod
    def tokeniser(self, vocabulary: bytes) -> Tokeniser[Input]: ...

    @cached_property
    def name(self) -> str:
        made_of = _BUILD_FORMAT, self.base.revision, self._adapter and checksum(self._adapter)
        return f"{self.kind}-{hashlib.sha256(repr(made_of).encode()).hexdigest()[:12]}"

    def run(self, inputs: Sequence[Input]) -> Vectors:
        with self._loading:
            if not self._loaded:
                folder = self.built_folder()
                tokens = self.tokeniser((folder / VOCABULARY).read_bytes())
                self._loaded = tokens, Session(folder, self.width)
        tokens, session = self._loaded
        return session(tokens(inputs))

    def built_folder(self) -> Path:
        folder = self._cache / self.name
        self._cache.mkdir(parents=True, exist_ok=True)
        with FileLock(self._cache / f"{self.kind}.lock"):
            recorded = folder / _CHECKSUMS
            if not recorded.exists() or recorded.read_bytes() != _checksums(folder):
                self._build(folder)
                recorded.write_bytes(_checksums(folder))
        return folder

    def _build(self, folder: Path) -> None:
        files = self.base.fetch(self._by_hand)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        # In a child, so that the memory it takes goes back to the system.
        command = [sys.executable, "-P", "-m", f"nlp.{self.kind}.graph"]
        paths = filter(None, [folder, files[WEIGHTS], files[TOKENIZER], self._adapter])
        child = subprocess.run([*command, *paths], capture_output=True, text=True, check=False)
        if child.returncode:
            reason = child.stderr.strip().rpartition("\n")[2] or "it ran out of memory"
            raise UnavailableError(
                f"Could not build the {self.kind} in {self._cache}: {reason}\nIt needs "
                f"{self.base.megabytes} MB of disk and 1 GB of memory. Run the command again."
            )


def _checksums(folder: Path) -> bytes:
    files = sorted(path for path in folder.iterdir() if path.name != _CHECKSUMS)
    return "".join(f"{checksum(path)}  {path.name}\n" for path in files).encode()
