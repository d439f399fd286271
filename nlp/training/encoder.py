"""Tunes the adapter: repeats are pulled together, anchored to the base model's English."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from nlp.clauses import passage, passages
from nlp.encoder import base_model as base
from nlp.encoder.tokens import TokenReader
from nlp.glossary import read_glossary
from nlp.labels import OTHER, STARTER_LABELS
from nlp.spotter import Spotter
from nlp.training.corpus import Clip
from nlp.training.network import AdaptedEncoder


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    epochs: int = 3
    rank: int = 32
    rate: float = 8e-4
    token_rate: float = 3e-4
    batch: int = 36
    scale: float = 40
    english_anchor_weight: float = 35
    other_anchor_weight: float = 10
    label_weight: float = 0.6
    bare_question_share: float = 0.35
    """How often a question is shown without the sentences round it."""
    strength: float = 0.7
    """The adapter is scaled back to this afterwards, which helps on real English."""
    others_share: float = 0.55
    """Of each clip's comments that ask nothing; those most like questions come first."""


@dataclass(frozen=True)
class _Item:
    clip: int
    group: str | None
    label: int
    english: bool
    part: list[int]
    passage: list[int]


_NO_LABEL = -100
_TERMS_A_BATCH = 16


def tune_encoder(clips: Sequence[Clip], spotter: Spotter, recipe: Recipe, target: Path) -> None:
    torch.manual_seed(recipe.seed)
    chance = random.Random(recipe.seed)
    files = base.fetch()
    tokens = TokenReader(files[base.TOKENIZER])
    items = [*_items(clips, spotter, tokens, recipe), *_glossary_items(len(clips), tokens)]
    network = AdaptedEncoder(files[base.WEIGHTS], recipe.rank, _thai_and_korean_tokens(items))
    head = nn.Linear(base.WIDTH, len(STARTER_LABELS))
    anchors = _anchors(items, network)
    # The latest vector of every item, so that a batch is contrasted with its whole clip.
    latest = anchors.clone()
    numbers: dict[tuple[int, str | None], int] = {}
    group_of = torch.tensor([numbers.setdefault((i.clip, i.group), len(numbers)) for i in items])
    clip_of, label_of = torch.tensor([(item.clip, item.label) for item in items]).T
    asks = label_of != STARTER_LABELS.index(OTHER)
    english = torch.tensor([item.english for item in items])
    pull = torch.where(
        english & asks, recipe.english_anchor_weight, recipe.other_anchor_weight
    ) * anchors.any(1)

    batches = [batch for _ in range(recipe.epochs) for batch in _batches(items, recipe, chance)]
    optimiser = torch.optim.AdamW(
        [
            {"params": [*network.down, *network.up], "lr": recipe.rate},
            {"params": network.token_shifts.parameters(), "lr": recipe.token_rate},
            {"params": head.parameters(), "lr": 5e-3},
        ],
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 30, 1.5 * (1 - step / len(batches)), 1)
    )
    for batch in tqdm(batches, desc="Tuning the encoder", mininterval=10):
        vectors = network(
            [
                items[n].part if chance.random() < recipe.bare_question_share else items[n].passage
                for n in batch
            ]
        )
        rows = torch.tensor(batch)
        rest = (clip_of == clip_of[rows[0]]) & asks & latest.any(1)
        rest[rows] = False
        asking = asks[rows]
        label_loss = functional.cross_entropy(head(vectors * 10), label_of[rows], reduction="none")
        loss = (
            _contrast(
                vectors[asking], group_of[rows][asking], latest[rest], group_of[rest], recipe.scale
            )
            + (pull[rows] * (1 - (vectors * anchors[rows]).sum(1))).mean()
            + recipe.label_weight * label_loss.mean()
        )
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        latest[rows] = vectors.detach()
    save_file(network.adapter(recipe.strength), target)


def _items(
    clips: Sequence[Clip], spotter: Spotter, tokens: TokenReader, recipe: Recipe
) -> Iterator[_Item]:
    for number, clip in enumerate(clips):
        for example in clip.examples:
            if not example.parts:
                continue
            parts = tokens([example.text[slice(*span)] for span in example.parts])
            around = tokens(passages(example.text, example.parts))
            for label, group, *texts in zip(
                example.labels, example.groups, parts, around, strict=True
            ):
                yield _Item(
                    number,
                    group if clip.grouped else example.text,
                    STARTER_LABELS.index(label),
                    example.language == "en",
                    *texts,
                )
        # The encoder only ever meets the non-questions that get past the first pass.
        others = [example for example in clip.examples if not example.parts]
        spotted = zip(others, spotter.spot([example.text for example in others]), strict=True)
        for example, spot in sorted(spotted, key=lambda pair: -pair[1].chance)[
            : round(len(others) * recipe.others_share)
        ]:
            [text] = tokens([passage(example.text, spot.parts[0])])
            yield _Item(
                number, None, STARTER_LABELS.index(OTHER), example.language == "en", text, text
            )


def _glossary_items(first_clip: int, tokens: TokenReader) -> Iterator[_Item]:
    """Bare terms. Neighbours in the file are relatives, and so hard to tell apart."""
    terms = [term for term in read_glossary() if term.kind != "ask" and term.forms[0]]
    for number, term in enumerate(terms):
        english, thai, korean = term.forms
        for position, text in enumerate(tokens([english[0], *thai[:2], *korean[:2]])):
            clip = first_clip + number // _TERMS_A_BATCH
            yield _Item(clip, english[0], _NO_LABEL, not position, text, text)


def _thai_and_korean_tokens(items: Sequence[_Item]) -> list[int]:
    english = {token for item in items if item.english for token in item.part}
    return sorted({token for item in items for token in item.part} - english)


def _anchors(items: Sequence[_Item], network: AdaptedEncoder) -> Tensor:
    """Each item's target: its group's untuned English vectors and, if it is English, its own."""
    anchors = torch.zeros(len(items), base.WIDTH)
    english = [number for number, item in enumerate(items) if item.english]
    with torch.no_grad():
        for rows in tqdm(torch.tensor(english).split(64), desc="Anchoring", mininterval=10):
            anchors[rows] = network([items[row].passage for row in rows])
    sums: dict[tuple[int, str | None], Tensor] = defaultdict(lambda: torch.zeros(base.WIDTH))
    for number in english:
        sums[items[number].clip, items[number].group] += anchors[number]
    for number, item in enumerate(items):
        if item.group:
            anchors[number] += functional.normalize(sums[item.clip, item.group], dim=0)
    return functional.normalize(anchors)


def _batches(items: Sequence[_Item], recipe: Recipe, chance: random.Random) -> list[list[int]]:
    """Each batch comes from one clip and keeps a group's members together."""
    clips: dict[int, dict[str | int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, item in enumerate(items):
        clips[item.clip][item.group or number].append(number)
    batches = []
    for groups in clips.values():
        order = list(chain.from_iterable(chance.sample(list(groups.values()), len(groups))))
        size = -(-len(order) // max(1, round(len(order) / recipe.batch)))
        batches += [order[start : start + size] for start in range(0, len(order), size)]
    chance.shuffle(batches)
    return batches


def _contrast(
    vectors: Tensor, groups: Tensor, rest: Tensor, rest_groups: Tensor, scale: float
) -> Tensor:
    """Each pair of repeats in the batch must beat every other question of the clip."""
    logits = scale * vectors @ torch.cat([vectors, rest]).T
    same = groups[:, None] == torch.cat([groups, rest_groups])
    rivals = logits.masked_fill(same, -1e4).logsumexp(1, keepdim=True)
    pairs = same[:, : len(groups)] & ~torch.eye(len(groups), dtype=torch.bool)
    losses = functional.softplus(rivals - logits[:, : len(groups)]) * pairs
    return (losses.sum(1) / pairs.sum(1).clamp(min=1)).sum() / pairs.any(1).sum().clamp(min=1)
