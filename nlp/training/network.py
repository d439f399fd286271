"""The base model in PyTorch with a low-rank adapter, laid out for training on a CPU."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from nlp.encoder import base_model as base


class AdaptedEncoder(nn.Module):
    """Texts are packed end to end, so only attention ever computes on padding."""

    def __init__(self, weights: Path, rank: int, tuned_tokens: Sequence[int]) -> None:
        super().__init__()
        self.frozen = {name: value.float() for name, value in load_file(weights).items()}
        self.names = [
            f"layers.{n}.{kind}" for n in range(base.LAYERS) for kind in base.LINEAR_LAYERS
        ]
        shapes = [self.frozen[f"{name}.weight"].shape for name in self.names]
        self.down = nn.ParameterList(torch.randn(rank, ins) / (3 * ins) ** 0.5 for _, ins in shapes)
        self.up = nn.ParameterList(torch.zeros(outs, rank) for outs, _ in shapes)
        self.tuned_tokens = torch.tensor(tuned_tokens)
        self.token_shifts = nn.Embedding(len(tuned_tokens) + 1, base.WIDTH, padding_idx=0)
        nn.init.zeros_(self.token_shifts.weight)
        self.shift_of = torch.zeros(len(self.frozen[base.TOKEN_TABLE]), dtype=torch.long)
        self.shift_of[self.tuned_tokens] = torch.arange(1, len(tuned_tokens) + 1)

    def forward(self, texts: Sequence[Sequence[int]]) -> Tensor:
        ids = torch.tensor([token for text in texts for token in text])
        lengths = torch.tensor([len(text) for text in texts])
        positions = torch.cat([torch.arange(len(text)) for text in texts])
        blocks = _attention_blocks(lengths)
        x = self.frozen[base.TOKEN_TABLE][ids] + self.token_shifts(self.shift_of[ids])
        x = self._norm(x, "embeddings.norm")
        for layer in range(base.LAYERS):
            name = f"layers.{layer}"
            normed = self._norm(x, f"{name}.attn_norm") if layer else x
            mixed = _attend(self._linear(normed, f"{name}.attn.Wqkv"), positions, blocks, layer)
            if layer == base.LAYERS - 1:  # only each text's first token is read out
                x, mixed = x[positions == 0], mixed[positions == 0]
            x = x + self._linear(mixed, f"{name}.attn.Wo")
            value, gate = self._linear(self._norm(x, f"{name}.mlp_norm"), f"{name}.mlp.Wi").chunk(
                2, 1
            )
            x = x + self._linear(functional.silu(value) * gate, f"{name}.mlp.Wo")
        return functional.normalize(self._norm(x, "final_norm"))

    def adapter(self, strength: float) -> dict[str, Tensor]:
        tensors = {"token_shifts": self.token_shifts.weight[1:]}
        for name, down, up in zip(self.names, self.down, self.up, strict=True):
            tensors |= {f"{name}.down": down, f"{name}.up": up * strength}
        halved = {name: tensor.detach().half() for name, tensor in tensors.items()}
        return halved | {"tuned_tokens": self.tuned_tokens.int()}

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight = self.frozen[f"{name}.weight"]
        return functional.layer_norm(x, [base.WIDTH], weight, eps=base.NORM_EPSILON)

    def _linear(self, x: Tensor, name: str) -> Tensor:
        index = self.names.index(name)
        output = x @ self.frozen[f"{name}.weight"].T
        return output.addmm_(x @ self.down[index].T, self.up[index].T)


def _attention_blocks(lengths: Tensor, texts_per_block: int = 8) -> list[Tensor]:
    """For each run of a few texts, which of its tokens may see which."""
    owners = (torch.repeat_interleave(run) for run in lengths.split(texts_per_block))
    return [owner[:, None] == owner for owner in owners]


def _attend(qkv: Tensor, positions: Tensor, blocks: list[Tensor], layer: int) -> Tensor:
    head_width = base.WIDTH // base.HEADS
    query, key, value = qkv.view(1, -1, 3, base.HEADS, head_width).permute(2, 0, 3, 1, 4)
    speeds = base.rope_base(layer) ** (-torch.arange(0, head_width, 2) / head_width)
    angles = (positions[:, None] * speeds).repeat(1, 2)
    cos, sin = angles.cos(), angles.sin()
    sin[:, : head_width // 2] *= -1
    query, key = (x * cos + x.roll(head_width // 2, -1) * sin for x in (query, key))
    sizes = [len(block) for block in blocks]
    mixed = [
        functional.scaled_dot_product_attention(*parts)
        for parts in zip(*(x.split(sizes, 2) for x in (query, key, value)), blocks, strict=True)
    ]
    return torch.cat(mixed, 2)[0].transpose(0, 1).reshape(-1, base.WIDTH)
