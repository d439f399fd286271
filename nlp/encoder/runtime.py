"""Runs the tuned encoder on ONNX Runtime, building it into the cache at first use."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from os import cpu_count
from pathlib import Path

import numpy as np
from filelock import FileLock

from nlp import SHIPPED, UnavailableError
from nlp.encoder import base_model as base
from nlp.protocols import Vectors

ADAPTER = SHIPPED / "adapter.safetensors"
_TOKENS_PER_BATCH = 384


class TunedEncoder:
    """Loads nothing until the first text arrives. Safe to share between threads."""

    def __init__(
        self, cache: Path, base_folder: Path | None = None, adapter: Path = ADAPTER
    ) -> None:
        self._cache, self._base_folder, self._adapter = cache, base_folder, adapter
        self._loading = threading.Lock()
        self._loaded: _Session | None = None

    @cached_property
    def name(self) -> str:
        return f"granite-{hashlib.sha256(self._adapter.read_bytes()).hexdigest()[:12]}"

    def encode(self, texts: Sequence[str]) -> Vectors:
        if not texts:
            return np.empty((0, base.WIDTH), np.float32)
        with self._loading:
            self._loaded = self._loaded or _Session(self.built_folder())
        return self._loaded.encode(texts)

    def built_folder(self) -> Path:
        folder = self._cache / self.name
        self._cache.mkdir(parents=True, exist_ok=True)
        with FileLock(self._cache / "build.lock"):
            if not folder.exists():
                self._build(folder)
        return folder

    def _build(self, folder: Path) -> None:
        files = base.fetch(self._base_folder)
        with tempfile.TemporaryDirectory(dir=self._cache) as scratch:
            draft = Path(scratch, "model")
            draft.mkdir()
            shutil.copyfile(files[base.TOKENIZER], draft / base.TOKENIZER)
            # In a child, so that the memory it takes goes back to the system.
            command = [sys.executable, "-P", "-m", "nlp.encoder.graph"]
            paths = [files[base.WEIGHTS], self._adapter, draft]
            child = subprocess.run([*command, *paths], capture_output=True, text=True, check=False)
            if child.returncode:
                reason = child.stderr.strip().rpartition("\n")[2] or "it ran out of memory"
                raise UnavailableError(
                    f"Could not build the language model in {self._cache}: {reason}\n"
                    "It needs 300 MB of disk and 1 GB of memory. Run the command again to retry."
                )
            draft.rename(folder)


class _Session:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        from nlp.encoder.tokens import TokenReader

        self._tokens = TokenReader(folder / base.TOKENIZER)
        self._table = np.load(folder / base.BUILT_TOKEN_TABLE, mmap_mode="r")
        options = onnxruntime.SessionOptions()
        # A batch to each core beats all cores on each batch, and never spins on a busy machine.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        # Without it, 8-bit products overflow on processors that lack VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._graph = onnxruntime.InferenceSession(folder / base.BUILT_GRAPH, options)

    def encode(self, texts: Sequence[str]) -> Vectors:
        ids = self._tokens(texts)
        by_length = defaultdict(list)
        for row, tokens in enumerate(ids):
            by_length[len(tokens)].append(row)
        batches = [
            rows[start : start + _TOKENS_PER_BATCH // length]
            for length, rows in sorted(by_length.items(), reverse=True)
            for start in range(0, len(rows), _TOKENS_PER_BATCH // length)
        ]
        vectors = np.empty((len(texts), base.WIDTH), np.float32)

        def run(rows: list[int]) -> None:
            tokens = self._table[[ids[row] for row in rows]].astype(np.float32)
            vectors[rows] = self._graph.run(None, {"tokens": tokens})[0][:, 0]

        with ThreadPoolExecutor(cpu_count()) as cores:
            list(cores.map(run, batches))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
