"""Runs a built model on ONNX Runtime."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

import numpy as np

from nlp.pretrained.tokens import look_up
from nlp.protocols import Vectors

GRAPH = "graph.onnx"
_TOKENS_PER_BATCH = 384


class Session:
    def __init__(self, folder: Path, width: int) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # for Windows, which ignores the variable
        options = onnxruntime.SessionOptions()
        # A batch to each core beats all cores on each batch, and never spins on a busy machine.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._graph = onnxruntime.InferenceSession(
            folder / GRAPH,
            options,
            disabled_optimizers=["SkipLayerNormFusion"],  # slower than the steps that it fuses
        )
        self._folder, self._width = folder, width

    def __call__(self, texts: Sequence[Sequence[int]]) -> Vectors:
        """A row for each text, which is given as token ids."""
        by_length = defaultdict(list)
        for row, tokens in enumerate(texts):
            by_length[len(tokens)].append(row)
        batches = [
            rows[start : start + _TOKENS_PER_BATCH // length]
            for length, rows in sorted(by_length.items(), reverse=True)
            for start in range(0, len(rows), _TOKENS_PER_BATCH // length)
        ]

        def run(rows: list[int]) -> Vectors:
            tokens = look_up(self._folder, self._width, [texts[row] for row in rows])
            return np.asarray(self._graph.run(None, {"tokens": tokens})[0][:, 0])

        with ThreadPoolExecutor(cpu_count()) as cores:
            outputs = np.vstack(list(cores.map(run, batches)))
        return outputs[np.argsort(np.concatenate(batches))]
