"""Tunes the encoder: repeats are pulled together, anchored to the base model's English."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from nlp.encoder.architecture import WIDTH
from nlp.encoder.tokens import TokenReader, vocabulary
from nlp.flagger import CLASSES
from nlp.labels import STARTER_LABELS
from nlp.pretrained.base_models import GRANITE, TOKENIZER, WEIGHTS
from nlp.protocols import Encoder
from nlp.training.adapter import Descent
from nlp.training.encoder_items import UNKNOWN, Item, batches
from nlp.training.encoder_network import AdaptedEncoder

_RANK, _RATE, _TOKEN_RATE, _HEAD_RATE = 32, 6e-4, 3e-4, 1e-2
_SHARPNESS = 40
_ENGLISH_QUESTION_PULL, _PULL = 35, 10
_LABEL_WEIGHT, _FLAG_WEIGHT = 1, 1.5
_BARE_QUESTION_SHARE = 0.35
"""How often a question is shown without the sentences round it."""
_STRENGTH = 0.7
"""The adapter is scaled back to this afterwards, which helps on real English."""


def tune_encoder(
    items: Sequence[Item],
    untuned: Encoder,
    passes: int,
    seed: int,
    resume: Path | None,
    target: Path,
) -> None:
    torch.manual_seed(seed)
    chance, files = random.Random(seed), GRANITE.fetch()
    tokens = TokenReader(vocabulary(files[TOKENIZER]))
    network = AdaptedEncoder(files[WEIGHTS], _RANK, _thai_and_korean_tokens(items, tokens))
    if resume:
        network.resume(load_file(resume), _STRENGTH)
    head = nn.Linear(WIDTH, len(STARTER_LABELS) + len(CLASSES))
    clip_of = _numbered([item.clip for item in items])
    group_of = _numbered([(item.clip, item.group or item.passage) for item in items])
    grouped, english = torch.tensor([(bool(item.group), item.english) for item in items]).T
    allowed = torch.tensor([[label in item.labels for label in STARTER_LABELS] for item in items])
    flag_of = torch.tensor([item.flag for item in items])
    anchors = _anchors(items, english, group_of, untuned)
    pull = torch.where(english & grouped, _ENGLISH_QUESTION_PULL, _PULL) * anchors.any(1)
    # The latest vector of every item, so that a batch is contrasted with its whole clip.
    latest = torch.zeros_like(anchors)

    steps = [batch for _ in range(passes) for batch in batches(items, chance)]
    rates = (network.adapter, _RATE), (network.token_shifts, _TOKEN_RATE), (head, _HEAD_RATE)
    descent = Descent([{"params": list(m.parameters()), "lr": lr} for m, lr in rates], len(steps))
    for batch in tqdm(steps, desc="Tuning the encoder", mininterval=30):
        bare = [chance.random() < _BARE_QUESTION_SHARE for _ in batch]
        shown = [items[n].part if b else items[n].passage for n, b in zip(batch, bare, strict=True)]
        vectors, rows = network(tokens(shown)), torch.tensor(batch)
        rest = (clip_of == clip_of[rows[0]]) & grouped & latest.any(1)
        rest[rows] = False
        asking, groups = grouped[rows], group_of[rows]
        labels, flags = head(vectors * 10).split([len(STARTER_LABELS), len(CLASSES)], 1)
        mislabelled = -labels.log_softmax(1).masked_fill(~allowed[rows], -1e4).logsumexp(1)
        misflagged = functional.cross_entropy(
            flags, flag_of[rows], ignore_index=UNKNOWN, reduction="none"
        )
        drift = pull[rows] * (1 - (vectors * anchors[rows]).sum(1))
        loss = (drift + _LABEL_WEIGHT * mislabelled + _FLAG_WEIGHT * misflagged).mean()
        (loss + _contrast(vectors[asking], groups[asking], latest[rest], group_of[rest])).backward()
        descent.step()
        latest[rows] = vectors.detach()
    save_file(network.tensors(_STRENGTH), target)


def _numbered(keys: Sequence[object]) -> Tensor:
    numbers: dict[object, int] = {}
    return torch.tensor([numbers.setdefault(key, len(numbers)) for key in keys])


def _thai_and_korean_tokens(items: Sequence[Item], tokens: TokenReader) -> list[int]:
    english, rest = (
        {token for ids in tokens([i.part for i in items if i.english == side]) for token in ids}
        for side in (True, False)
    )
    return sorted(rest - english)


def _anchors(items: Sequence[Item], english: Tensor, group_of: Tensor, untuned: Encoder) -> Tensor:
    """Each item's target: its group's untuned English vectors and, if it is English, its own."""
    own = torch.zeros(len(items), WIDTH)
    own[english] = torch.tensor(untuned.encode([item.passage for item in items if item.english]))
    shared = functional.normalize(torch.zeros_like(own).index_add(0, group_of, own))
    return functional.normalize(own + shared[group_of])


def _contrast(vectors: Tensor, groups: Tensor, rest: Tensor, rest_groups: Tensor) -> Tensor:
    """Each pair of repeats in the batch must beat every other question of the clip."""
    logits = _SHARPNESS * vectors @ torch.cat([vectors, rest]).T
    same = groups[:, None] == torch.cat([groups, rest_groups])
    rivals = logits.masked_fill(same, -1e4).logsumexp(1, keepdim=True)
    pairs = same[:, : len(groups)] & ~torch.eye(len(groups), dtype=torch.bool)
    losses = functional.softplus(rivals - logits[:, : len(groups)]) * pairs
    return (losses.sum(1) / pairs.sum(1).clamp(min=1)).sum() / pairs.any(1).sum().clamp(min=1)
