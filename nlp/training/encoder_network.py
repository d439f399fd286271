"""The encoder in PyTorch with a low-rank adapter, laid out for training on a CPU."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from nlp.encoder import architecture as base
from nlp.training.adapter import LowRankAdapter


class AdaptedEncoder(nn.Module):
    """Texts are packed end to end, so only attention ever computes on padding."""

    def __init__(self, weights: Path, rank: int, tuned_tokens: Sequence[int]) -> None:
        super().__init__()
        self.frozen = load_file(weights)
        tuned = [f"layers.{n}.{kind}" for n in range(base.LAYERS) for kind in base.LINEAR_LAYERS]
        self.adapter = LowRankAdapter(self.frozen, tuned, rank)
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
            mixed = _attend(self.adapter(normed, f"{name}.attn.Wqkv"), positions, blocks, layer)
            if layer == base.LAYERS - 1:  # only each text's first token is read out
                x, mixed = x[positions == 0], mixed[positions == 0]
            x = x + self.adapter(mixed, f"{name}.attn.Wo")
            value, gate = self.adapter(self._norm(x, f"{name}.mlp_norm"), f"{name}.mlp.Wi").chunk(
                2, 1
            )
            x = x + self.adapter(functional.silu(value) * gate, f"{name}.mlp.Wo")
        return functional.normalize(self._norm(x, "final_norm"))

    def resume(self, tensors: Mapping[str, Tensor], strength: float) -> None:
        self.adapter.resume(tensors, strength)
        rows = self.shift_of[tensors["tuned_tokens"].long()]
        self.token_shifts.weight.data[rows] = tensors["token_shifts"].float() * (rows > 0)[:, None]

    def tensors(self, strength: float) -> dict[str, Tensor]:
        return self.adapter.tensors(strength) | {
            "token_shifts": self.token_shifts.weight[1:].detach().half(),
            "tuned_tokens": self.tuned_tokens.int(),
        }

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight = self.frozen[f"{name}.weight"].float()
        return functional.layer_norm(x, [base.WIDTH], weight, eps=base.NORM_EPSILON)


def _attention_blocks(lengths: Tensor, texts_per_block: int = 4) -> list[Tensor]:
    """For each run of a few texts, a penalty on the tokens that may not see each other."""
    owners = (torch.repeat_interleave(run) for run in lengths.split(texts_per_block))
    return [torch.where(owner[:, None] == owner, 0, -1e4).bfloat16() for owner in owners]


def _attend(qkv: Tensor, positions: Tensor, blocks: list[Tensor], layer: int) -> Tensor:
    head_width = base.WIDTH // base.HEADS
    speeds = base.rope_base(layer) ** (-torch.arange(0, head_width, 2) / head_width)
    angles = (positions[:, None] * speeds).repeat(1, 2)
    cos, sin = angles.cos().bfloat16(), angles.sin().bfloat16()
    sin[:, : head_width // 2] *= -1
    query, key, value = qkv.view(-1, 3, base.HEADS, head_width).permute(1, 2, 0, 3).contiguous()
    query, key = (x * cos + x.roll(head_width // 2, -1) * sin for x in (query, key))
    sizes = [len(block) for block in blocks]
    # PyTorch's own attention is several times slower than this in bfloat16 on a CPU.
    mixed = [
        torch.baddbmm(block, q, k.mT, alpha=head_width**-0.5).softmax(-1) @ v
        for q, k, v, block in zip(
            *(x.split(sizes, 1) for x in (query, key, value)), blocks, strict=True
        )
    ]
    return torch.cat(mixed, 1).transpose(0, 1).reshape(-1, base.WIDTH)
