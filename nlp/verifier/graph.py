"""Builds the verifier's files from the base model and the adapter. Runs in a child process."""

import sys
from pathlib import Path

import numpy as np

from nlp.pretrained.graph import RUNTIME_OPS, GraphWriter
from nlp.pretrained.tokens import VOCABULARY, save_table
from nlp.verifier import architecture as base
from nlp.verifier.tokens import vocabulary


def build(folder: Path, weights: Path, tokenizer: Path, adapter: Path) -> None:
    (folder / VOCABULARY).write_bytes(vocabulary(tokenizer))
    graph = _VerifierGraph(weights, adapter)
    save_table(graph.weights.get_tensor(base.TOKEN_TABLE), folder)
    x = graph.norm("tokens", "deberta.embeddings.LayerNorm")
    for layer in range(base.LAYERS):
        name = base.layer_name(layer)
        mixed = graph.attention(x, name)
        if layer == base.LAYERS - 1:  # only the first token is read out
            x, mixed = graph.first_token(x), graph.first_token(mixed)
        x = graph.op("Add", x, graph.dense(mixed, f"{name}.{base.MIXED}"))
        x = graph.norm(x, f"{name}.attention.output.LayerNorm")
        inner = graph.op("Gelu", graph.dense(x, f"{name}.{base.INNER}"), domain=RUNTIME_OPS)
        x = graph.op("Add", x, graph.dense(inner, f"{name}.{base.OUTPUT}"))
        x = graph.norm(x, f"{name}.output.LayerNorm")
    pooled = graph.op("Gelu", graph.dense(x, "pooler.dense"), domain=RUNTIME_OPS)
    odds = graph.op("MatMul", pooled, graph.constant(graph.adapter["verdict.weight"].T))
    graph.save(graph.op("Add", odds, graph.constant(graph.adapter["verdict.bias"])), folder)


class _VerifierGraph(GraphWriter):
    def attention(self, x: str, name: str) -> str:
        query, key, value = (self.dense(x, f"{name}.{kind}") for kind in base.ATTENTION_INPUTS)
        to_keys = self.by_position(query, self.placed(f"{name}.{base.KEY}")[..., ::-1])
        to_queries = self.by_position(key, self.placed(f"{name}.{base.QUERY}"))
        bias = self.op("Add", to_keys, self.op("Transpose", to_queries, perm=[0, 1, 3, 2]))
        return self.op(
            "MultiHeadAttention",
            *(query, key, value, "", "", bias),
            domain=RUNTIME_OPS,
            num_heads=base.HEADS,
            scale=base.ATTENTION_SCALE,
        )

    def placed(self, name: str) -> np.ndarray:
        """For each head, the projection of every distance between two tokens."""
        rows = self.untuned(base.DISTANCE_TABLE)[base.distance_rows()]
        rows -= rows.mean(1, keepdims=True)
        rows /= np.sqrt(rows.var(1, keepdims=True) + base.NORM_EPSILON)
        scale, shift = self.weight_and_bias("deberta.encoder.LayerNorm")
        weight, bias = self.weight_and_bias(name)
        projected = ((rows * scale + shift) @ weight.T + bias) * base.ATTENTION_SCALE
        return np.asarray(projected.T.reshape(base.HEADS, base.HEAD_WIDTH, -1))

    def by_position(self, x: str, placed: np.ndarray) -> str:
        """Scores each token against each distance, then slides the rows to line up with tokens."""
        length = self.op("Shape", "tokens", start=1, end=2)
        middle = self.integers(base.MOST_TOKENS + 1)
        reach = self.op("Sub", middle, length), self.op("Add", middle, length), self.integers(2)
        heads = self.op("Reshape", x, self.integers(0, 0, base.HEADS, base.HEAD_WIDTH))
        heads = self.op("Transpose", heads, perm=[0, 2, 1, 3])
        scores = self.op("MatMul", heads, self.op("Slice", self.constant(placed), *reach))
        flat = self.op("Reshape", scores, self.integers(0, 0, -1))
        start = self.op("Sub", length, self.integers(1))
        flat = self.op("Slice", flat, start, self.integers(-1), self.integers(2))
        shape = self.op("Concat", self.integers(0, 0), length, self.integers(-1), axis=0)
        rows = self.op("Reshape", flat, shape)
        return self.op("Slice", rows, self.integers(0), length, self.integers(3))

    def dense(self, x: str, name: str) -> str:
        return self.op("Add", *self.linear(x, name), self.constant(self.untuned(f"{name}.bias")))

    def norm(self, x: str, name: str) -> str:
        constants = map(self.constant, self.weight_and_bias(name))
        return self.op("LayerNormalization", x, *constants, epsilon=base.NORM_EPSILON)

    def weight_and_bias(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        return self.untuned(f"{name}.weight"), self.untuned(f"{name}.bias")


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
