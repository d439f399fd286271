"""Makes the shipped models: python -m nlp.training"""

import random
import tempfile
from pathlib import Path

import click

from nlp import SHIPPED
from nlp.encoder.memory import EncodedOnce
from nlp.encoder.runtime import ADAPTER, TunedEncoder
from nlp.training.corpus import read_corpus
from nlp.training.spotter import fit_spotter
from nlp.training.wisesight import read_wisesight


@click.command()
@click.option("--only", type=click.Choice(["encoder", "heads"]), help="Run one of the two stages.")
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), default=SHIPPED)
@click.option("--share", default=1.0, help="Tune the encoder on this share of the clips.")
@click.option(
    "--wisesight",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="That corpus's train.jsonl, which the shipped models learnt from too.",
)
@click.option("--seed", default=0)
def train(only: str | None, into: Path, share: float, wisesight: Path | None, seed: int) -> None:
    """Tune the encoder's adapter on the corpus, then fit the models that read its vectors."""
    into.mkdir(parents=True, exist_ok=True)
    clips = read_corpus() + (read_wisesight(wisesight) if wisesight else [])
    if only != "heads":
        from nlp.training.encoder import Recipe, tune_encoder

        seen = [clip for clip in clips if not clip.held_out]
        seen = random.Random(seed).sample(seen, round(len(seen) * share))
        tune_encoder(seen, fit_spotter(seen), Recipe(seed=seed), into / ADAPTER.name)
    if only != "encoder":
        from nlp.training.heads import fit_heads

        with tempfile.TemporaryDirectory() as cache:
            encoder = TunedEncoder(Path(cache), adapter=into / ADAPTER.name)
            fit_heads(clips, EncodedOnce(encoder), into, seed)


train()
