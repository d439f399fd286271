"""Merges the adapter into the base model and writes it as an ONNX graph, without PyTorch."""

import sys
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy the base model's bfloat16)
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from nlp.encoder import base_model as base

_RUNTIME_OPS = "com.microsoft"
Weights = dict[str, NDArray[Any]]


def build(base_weights: Path, adapter_file: Path, folder: Path) -> None:
    weights, adapter = load_file(base_weights), load_file(adapter_file)
    # Kept outside the graph and memory-mapped: an install touches few of the 180,000 rows.
    table = weights.pop(base.TOKEN_TABLE).astype(np.float16)
    table[adapter["tuned_tokens"]] += adapter["token_shifts"]
    np.save(folder / base.BUILT_TOKEN_TABLE, table)
    del table
    for name in weights:
        weights[name] = weights[name].astype(np.float32)
        if (up := adapter.get(name.replace(".weight", ".up"))) is not None:
            down = adapter[name.replace(".weight", ".down")]
            weights[name] += up.astype(np.float32) @ down.astype(np.float32)
    onnx.save(_Graph(weights).model(), folder / base.BUILT_GRAPH)


class _Graph:
    """Takes texts of equal length, so it needs neither padding nor a mask."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        x = self.norm("tokens", "embeddings.norm")
        for layer in range(base.LAYERS):
            x = self.feed_forward(self.attention(x, layer), f"layers.{layer}")
        x = self.norm(x, "final_norm")
        shape: list[str | int] = ["texts", "length", base.WIDTH]
        graph = helper.make_graph(
            self.nodes,
            "encoder",
            [helper.make_tensor_value_info("tokens", TensorProto.FLOAT, shape)],
            [helper.make_tensor_value_info(x, TensorProto.FLOAT, None)],
            self.constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_OPS, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def attention(self, x: str, layer: int) -> str:
        name = f"layers.{layer}"
        normed = self.norm(x, f"{name}.attn_norm") if layer else x
        query, key, value = self.linear(normed, f"{name}.attn.Wqkv", parts=3)
        head_width = base.WIDTH // base.HEADS
        speeds = base.rope_base(layer) ** (-np.arange(0, head_width, 2) / head_width)
        angles = np.outer(np.arange(base.MOST_TOKENS), speeds).astype(np.float32)
        turn = [self.constant(c) for c in (np.array([0]), np.cos(angles), np.sin(angles))]
        query, key = (
            self.op("RotaryEmbedding", v, *turn, domain=_RUNTIME_OPS) for v in (query, key)
        )
        if layer == base.LAYERS - 1:  # only each text's first token is read out
            first = self.constant(np.array([0]))
            x, query = (self.op("Gather", v, first, axis=1) for v in (x, query))
        mixed = self.op(
            "MultiHeadAttention", query, key, value, domain=_RUNTIME_OPS, num_heads=base.HEADS
        )
        return self.op("Add", x, *self.linear(mixed, f"{name}.attn.Wo"))

    def feed_forward(self, x: str, name: str) -> str:
        value, gate = self.linear(self.norm(x, f"{name}.mlp_norm"), f"{name}.mlp.Wi", parts=2)
        silu = self.op("QuickGelu", value, domain=_RUNTIME_OPS, alpha=1.0)
        return self.op("Add", x, *self.linear(self.op("Mul", silu, gate), f"{name}.mlp.Wo"))

    def linear(self, x: str, name: str, parts: int = 1) -> list[str]:
        """In 8 bits, with a scale for each token: one for the whole batch loses too much."""
        step, zero = (self.constant(c) for c in (np.array(1 / 127, "f4"), np.array(128, "u1")))
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        rounded = self.op("QuantizeLinear", self.op("Div", x, peak), step, zero)
        outputs = []
        for matrix in np.split(self.weights.pop(f"{name}.weight"), parts):
            steps = np.abs(matrix).max(1) / 127
            inputs = (
                self.constant(np.round(matrix.T / steps).astype("i1")),
                step,
                self.constant(steps),
            )
            product = self.op("MatMulIntegerToFloat", rounded, *inputs, zero, domain=_RUNTIME_OPS)
            outputs.append(self.op("Mul", product, peak))
        return outputs

    def norm(self, x: str, name: str) -> str:
        scale = self.constant(self.weights[f"{name}.weight"])
        return self.op("LayerNormalization", x, scale, epsilon=base.NORM_EPSILON)

    def constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        self.nodes.append(helper.make_node(kind, inputs, [f"n{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])


if __name__ == "__main__":
    build(*map(Path, sys.argv[1:]))
