"""A low-rank adapter over frozen linear layers, and the optimiser that tunes it."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

_WARM_UP_STEPS = 30


class LowRankAdapter(nn.Module):
    def __init__(self, frozen: Mapping[str, Tensor], tuned: Sequence[str], rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.place = {name: place for place, name in enumerate(tuned)}
        shapes = [frozen[f"{name}.weight"].shape for name in tuned]
        self.down = nn.ParameterList(torch.randn(rank, ins) / (3 * ins) ** 0.5 for _, ins in shapes)
        self.up = nn.ParameterList(torch.zeros(outs, rank) for outs, _ in shapes)

    def forward(self, x: Tensor, name: str) -> Tensor:
        """The linear layer of that name, in bfloat16."""
        rows = x.bfloat16().flatten(0, -2)
        y = functional.linear(rows, self.frozen[f"{name}.weight"], self.frozen.get(f"{name}.bias"))
        if (place := self.place.get(name)) is not None:
            y = y.addmm_(rows @ self.down[place].bfloat16().T, self.up[place].bfloat16().T)
        return y.unflatten(0, x.shape[:-1])

    def resume(self, tensors: Mapping[str, Tensor], strength: float = 1) -> None:
        for name, down, up in zip(self.place, self.down, self.up, strict=True):
            down.data = tensors[f"{name}.down"].float()
            up.data = tensors[f"{name}.up"].float() / strength

    def tensors(self, strength: float = 1) -> dict[str, Tensor]:
        return {
            f"{name}.{side}": tensor.detach().half()
            for name, down, up in zip(self.place, self.down, self.up, strict=True)
            for side, tensor in (("down", down), ("up", up * strength))
        }


class Descent:
    """AdamW with a short warm-up, a level stretch, and a fall to nothing at the last step."""

    def __init__(self, rates: Sequence[dict[str, Any]], steps: int) -> None:
        self.optimiser = torch.optim.AdamW(rates, fused=True)
        self.schedule = torch.optim.lr_scheduler.LambdaLR(
            self.optimiser, lambda n: min((n + 1) / _WARM_UP_STEPS, 1.5 * (1 - n / steps), 1)
        )

    def step(self) -> None:
        groups = self.optimiser.param_groups
        nn.utils.clip_grad_norm_([tensor for group in groups for tensor in group["params"]], 1.0)
        self.optimiser.step()
        self.optimiser.zero_grad()
        self.schedule.step()
