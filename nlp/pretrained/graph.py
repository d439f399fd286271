"""Writes a model as an ONNX graph in 8 bits, with its adapter merged in, without PyTorch."""

from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from safetensors.numpy import load_file

from nlp.pretrained.running import GRAPH

RUNTIME_OPS = "com.microsoft"
# Seven bits: with eight, sums of products overflow on processors that lack VNNI.
_LARGEST_WEIGHT = 63


class GraphWriter:
    """The graph takes `tokens` of equal length, so it needs neither padding nor a mask."""

    def __init__(self, weights: Path, adapter: Path | None) -> None:
        self.weights = safe_open(weights, "numpy")
        self.adapter = load_file(adapter) if adapter else {}
        self.graph = helper.make_graph([], "model", [], [])

    def save(self, output: str, folder: Path) -> None:
        shape = ["texts", "length", "width"]
        self.graph.input.append(helper.make_tensor_value_info("tokens", TensorProto.FLOAT, shape))
        self.graph.output.append(helper.make_tensor_value_info(output, TensorProto.FLOAT, None))
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_OPS, 1)]
        model = helper.make_model(self.graph, opset_imports=opsets, ir_version=9)
        # With the weights beside the graph, loading it does not hold them twice.
        onnx.save(model, folder / GRAPH, save_as_external_data=True, location="weights")

    def untuned(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self.weights.get_tensor(name), np.float32)

    def linear(self, x: str, name: str, parts: int = 1) -> list[str]:
        """In 8 bits, with a scale for each token: one for the whole batch loses too much."""
        merged = self.untuned(f"{name}.weight")
        if f"{name}.up" in self.adapter:
            up, down = (self.adapter[f"{name}.{side}"].astype("f4") for side in ("up", "down"))
            merged += up @ down
        step, zero = (self.constant(c) for c in (np.array(1 / 127, "f4"), np.array(128, "u1")))
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        rounded = self.op("QuantizeLinear", self.op("Div", x, peak), step, zero)
        outputs = []
        for matrix in np.split(merged, parts):
            steps = np.abs(matrix).max(1) / _LARGEST_WEIGHT
            factors = self.constant(np.round(matrix.T / steps).astype("i1"))
            inputs = rounded, factors, step, self.constant(steps), zero
            product = self.op("MatMulIntegerToFloat", *inputs, domain=RUNTIME_OPS)
            outputs.append(self.op("Mul", product, peak))
        return outputs

    def first_token(self, x: str) -> str:
        return self.op("Gather", x, self.integers(0), axis=1)

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def constant(self, array: NDArray[Any]) -> str:
        name = f"c{len(self.graph.initializer)}"
        self.graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self.graph.node)}"
        self.graph.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name
