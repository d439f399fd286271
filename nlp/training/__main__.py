"""Makes the shipped models: python -m nlp.training"""

import random
import tempfile
from pathlib import Path

import click

from nlp import SHIPPED
from nlp.encoder import runtime as encoder
from nlp.encoder.memory import EncodedOnce
from nlp.linear import save_linears
from nlp.protocols import Networks
from nlp.training import encoder_items, pairings
from nlp.training.calibration import read_labelled
from nlp.training.corpus import read_corpus, read_flagged
from nlp.training.heads import fit_heads
from nlp.training.material import Material
from nlp.training.minimal_pairs import as_clips, read_minimal_pairs
from nlp.training.open_data import read_sight, read_wisesight
from nlp.verifier import runtime as verifier
from nlp.version import HEADS

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_NEIGHBOURS_AN_ITEM = 3


@click.command()
@click.option("--only", type=click.Choice(["encoder", "verifier", "heads"]), help="Run one stage.")
@click.option("--into", type=click.Path(file_okay=False, path_type=Path), default=SHIPPED)
@click.option("--resume", is_flag=True, help="One more pass, starting from the shipped adapters.")
@click.option("--share", default=1.0, help="Learn from this share of the corpus.")
@click.option("--wisesight", type=_FILE, help="That corpus's train.jsonl.")
@click.option("--sight", type=_FILE, help="That corpus's sight_dataset.csv.")
@click.option("--calibrate-on", type=_FILE, multiple=True, help="Real, labelled comments.")
@click.option("--seed", default=0)
def train(
    only: str | None,
    into: Path,
    resume: bool,
    share: float,
    wisesight: Path | None,
    sight: Path | None,
    calibrate_on: tuple[Path, ...],
    seed: int,
) -> None:
    """Tune the two adapters on the corpus, then fit the small models that go with them."""
    into.mkdir(parents=True, exist_ok=True)
    chance, items = random.Random(seed), read_minimal_pairs()
    items = [item for item in items if chance.random() < share]
    clips = read_corpus()
    clips += read_wisesight(wisesight) if wisesight else []
    clips += read_sight(sight) if sight else []
    clips = [clip for clip in clips if clip.held_out or chance.random() < share]
    flagged = [comment for comment in read_flagged() if chance.random() < share]
    material = Material(clips + as_clips(items), items, flagged)
    seen_items = [item for item in items if not item.held_out]
    tuned_encoder, tuned_verifier = into / encoder.ADAPTER.name, into / verifier.ADAPTER.name
    with tempfile.TemporaryDirectory() as folder:
        cache = Path(folder)
        untuned = EncodedOnce(encoder.TunedEncoder(cache, adapter=None))
        if only in (None, "encoder"):
            from nlp.training.encoder import tune_encoder

            flags = material.flag_examples(chance, ordinary=round(1500 * share))
            shown = [
                *encoder_items.clip_items(material.seen, material.spotter),
                *encoder_items.flag_items(flags, chance),
                *(item for item in encoder_items.glossary_items() if chance.random() < share),
            ]
            start, passes = (encoder.ADAPTER, 1) if resume else (None, 3)
            tune_encoder(shown, untuned, passes, seed, start, tuned_encoder)
        if only in (None, "verifier"):
            from nlp.training.verifier import tune_verifier

            grouped, lessons = [clip for clip in material.seen if clip.grouped], []
            for _ in range(1 if resume else 2):
                count = _NEIGHBOURS_AN_ITEM * len(seen_items)
                lessons += pairings.from_clips(grouped, items, untuned, count, chance)
                lessons += pairings.from_minimal_pairs(seen_items, material.as_read, chance)
            tune_verifier(lessons, seed, verifier.ADAPTER if resume else None, tuned_verifier)
        if only in (None, "heads"):
            networks = Networks(
                EncodedOnce(encoder.TunedEncoder(cache, adapter=tuned_encoder)),
                verifier.TunedVerifier(cache, adapter=tuned_verifier),
            )
            real = [clip for path in calibrate_on for clip in read_labelled(path)]
            save_linears(fit_heads(material, real, networks, chance), into / HEADS.name)


if __name__ == "__main__":
    train()
