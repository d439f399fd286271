"""Tunes the verifier's adapter on pairs of questions."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch.nn import functional
from tqdm import tqdm

from nlp.pretrained.base_models import DEBERTA, TOKENIZER, WEIGHTS
from nlp.training.adapter import Descent
from nlp.training.pairings import Lesson
from nlp.training.verifier_network import AdaptedVerifier
from nlp.verifier.tokens import PairReader, vocabulary

_RANK, _FROZEN_LAYERS = 16, 3
_RATE, _BATCH = 6e-4, 16
_DOUBT = 0.01
"""The share of labels taken to be wrong."""


def tune_verifier(lessons: Sequence[Lesson], seed: int, resume: Path | None, target: Path) -> None:
    torch.manual_seed(seed)
    chance, files = random.Random(seed), DEBERTA.fetch()
    network = AdaptedVerifier(files[WEIGHTS], _RANK, _FROZEN_LAYERS)
    if resume:
        network.resume(load_file(resume))
    pairs = PairReader(vocabulary(files[TOKENIZER]))([pairing for pairing, _ in lessons])
    truth = torch.tensor([1 - _DOUBT if fits else _DOUBT for _, fits in lessons])
    by_length = sorted(range(len(pairs)), key=lambda n: (len(pairs[n]), chance.random()))
    batches = [by_length[start : start + _BATCH] for start in range(0, len(pairs), _BATCH)]
    chance.shuffle(batches)
    descent = Descent([{"params": list(network.parameters()), "lr": _RATE}], len(batches))
    progress, recent = tqdm(batches, desc="Tuning the verifier", mininterval=30), 0.5
    for batch in progress:
        odds = network([pairs[n] for n in batch])
        loss = functional.binary_cross_entropy_with_logits(odds, truth[batch])
        loss.backward()
        descent.step()
        recent += (loss.item() - recent) / 50
        progress.set_postfix(loss=recent, refresh=False)
    save_file(network.tensors(), target)
