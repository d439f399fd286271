"""Builds the encoder's files from the base model and the adapter. Runs in a child process."""

import sys
from pathlib import Path

import numpy as np

from nlp.encoder import architecture as base
from nlp.encoder.tokens import vocabulary
from nlp.pretrained.graph import RUNTIME_OPS, GraphWriter
from nlp.pretrained.tokens import VOCABULARY, save_table


def build(folder: Path, weights: Path, tokenizer: Path, adapter: Path | None = None) -> None:
    (folder / VOCABULARY).write_bytes(vocabulary(tokenizer))
    graph = _EncoderGraph(weights, adapter)
    table = graph.weights.get_tensor(base.TOKEN_TABLE).astype(np.float16)
    if adapter:
        table[graph.adapter["tuned_tokens"]] += graph.adapter["token_shifts"]
    save_table(table, folder)
    del table
    x = graph.norm("tokens", "embeddings.norm")
    for layer in range(base.LAYERS):
        x = graph.feed_forward(graph.attention(x, layer), f"layers.{layer}")
    graph.save(graph.norm(x, "final_norm"), folder)


class _EncoderGraph(GraphWriter):
    def attention(self, x: str, layer: int) -> str:
        name = f"layers.{layer}"
        normed = self.norm(x, f"{name}.attn_norm") if layer else x
        query, key, value = self.linear(normed, f"{name}.attn.Wqkv", parts=3)
        head_width = base.WIDTH // base.HEADS
        speeds = base.rope_base(layer) ** (-np.arange(0, head_width, 2) / head_width)
        angles = np.outer(np.arange(base.MOST_TOKENS), speeds).astype(np.float32)
        turn = [self.constant(c) for c in (np.array([0]), np.cos(angles), np.sin(angles))]
        query, key = (
            self.op("RotaryEmbedding", v, *turn, domain=RUNTIME_OPS) for v in (query, key)
        )
        if layer == base.LAYERS - 1:  # only each text's first token is read out
            x, query = self.first_token(x), self.first_token(query)
        mixed = self.op(
            "MultiHeadAttention", query, key, value, domain=RUNTIME_OPS, num_heads=base.HEADS
        )
        return self.op("Add", x, *self.linear(mixed, f"{name}.attn.Wo"))

    def feed_forward(self, x: str, name: str) -> str:
        value, gate = self.linear(self.norm(x, f"{name}.mlp_norm"), f"{name}.mlp.Wi", parts=2)
        silu = self.op("QuickGelu", value, domain=RUNTIME_OPS, alpha=1.0)
        return self.op("Add", x, *self.linear(self.op("Mul", silu, gate), f"{name}.mlp.Wo"))

    def norm(self, x: str, name: str) -> str:
        scale = self.constant(self.untuned(f"{name}.weight"))
        return self.op("LayerNormalization", x, scale, epsilon=base.NORM_EPSILON)


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
