"""mDeBERTa in PyTorch with a low-rank adapter, in bfloat16, laid out for training on a CPU."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from nlp.training.adapter import LowRankAdapter
from nlp.verifier import architecture as base

_TUNED = (*base.ATTENTION_INPUTS, base.MIXED, base.INNER, base.OUTPUT)


class AdaptedVerifier(nn.Module):
    def __init__(self, weights: Path, rank: int, frozen_layers: int) -> None:
        super().__init__()
        self.frozen = {name: value.bfloat16() for name, value in load_file(weights).items()}
        layers = map(base.layer_name, range(frozen_layers, base.LAYERS))
        tuned = [f"{layer}.{kind}" for layer in layers for kind in _TUNED] + ["pooler.dense"]
        self.adapter = LowRankAdapter(self.frozen, tuned, rank)
        verdict = torch.tensor(base.VERDICT)
        # Halved, because the model comes far surer than it has reason to be.
        self.verdict = nn.Parameter(verdict @ self.frozen["classifier.weight"].float() / 2)
        self.bias = nn.Parameter(torch.zeros(1))
        rows = self.frozen[base.DISTANCE_TABLE][base.distance_rows()]
        self.distances = self._norm(rows, "deberta.encoder.LayerNorm")
        self.placed = {
            name: _heads(self._untuned(self.distances, name)[None])[0].mT.contiguous()
            for layer in range(base.LAYERS)
            for name in (f"{base.layer_name(layer)}.{kind}" for kind in (base.QUERY, base.KEY))
        }

    def forward(self, pairs: Sequence[Sequence[int]]) -> Tensor:
        """Log odds. The pairs are padded to one length, so they should be alike in that."""
        ids = nn.utils.rnn.pad_sequence([torch.tensor(pair) for pair in pairs], batch_first=True)
        padding = torch.where(ids == 0, -1e4, 0).bfloat16()[:, None, None]
        x = self._norm(self.frozen[base.TOKEN_TABLE][ids], "deberta.embeddings.LayerNorm")
        for layer in range(base.LAYERS):
            name = base.layer_name(layer)
            mixed = self._attend(x, name, padding)
            if layer == base.LAYERS - 1:  # only the first token is read out
                x, mixed = x[:, :1], mixed[:, :1]
            x = x + self.adapter(mixed, f"{name}.{base.MIXED}")
            x = self._norm(x, f"{name}.attention.output.LayerNorm")
            inner = functional.gelu(self.adapter(x, f"{name}.{base.INNER}"))
            x = x + self.adapter(inner, f"{name}.{base.OUTPUT}")
            x = self._norm(x, f"{name}.output.LayerNorm")
        pooled = functional.gelu(self.adapter(x[:, 0], "pooler.dense"))
        return pooled.float() @ self.verdict + self.bias

    def resume(self, tensors: Mapping[str, Tensor]) -> None:
        self.adapter.resume(tensors)
        self.verdict.data, self.bias.data = tensors["verdict.weight"][0], tensors["verdict.bias"]

    def tensors(self) -> dict[str, Tensor]:
        head = {"verdict.weight": self.verdict[None], "verdict.bias": self.bias}
        return self.adapter.tensors() | {name: value.detach() for name, value in head.items()}

    def _attend(self, x: Tensor, name: str, padding: Tensor) -> Tensor:
        query, key, value = (
            _heads(self.adapter(x, f"{name}.{kind}")).contiguous() for kind in base.ATTENTION_INPUTS
        )
        length, middle = x.shape[1], base.MOST_TOKENS
        reach = slice(middle - length + 1, middle + length + 1)
        to_keys = self.placed[f"{name}.{base.KEY}"].flip(2)[..., reach]
        to_queries = self.placed[f"{name}.{base.QUERY}"][..., reach]
        scores = query @ key.mT + _skewed(query @ to_keys) + _skewed(key @ to_queries).mT
        attention = (scores * base.ATTENTION_SCALE + padding).softmax(-1)
        return (attention @ value).transpose(1, 2).flatten(2)

    def _untuned(self, x: Tensor, name: str) -> Tensor:
        return functional.linear(x, self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        scale, shift = self.frozen[f"{name}.weight"], self.frozen[f"{name}.bias"]
        return functional.layer_norm(x, [base.WIDTH], scale, shift, base.NORM_EPSILON)


def _heads(x: Tensor) -> Tensor:
    return x.unflatten(2, (base.HEADS, base.HEAD_WIDTH)).transpose(1, 2)


def _skewed(by_distance: Tensor) -> Tensor:
    """From a column for each distance to one for each token, by sliding every row along."""
    length = by_distance.shape[2]
    flat = by_distance.flatten(2)[..., length - 1 : -1]
    return flat.unflatten(2, (length, 2 * length - 1))[..., :length]
