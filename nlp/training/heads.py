"""Fits all the small models. Later stages learn only from what the earlier ones never saw."""

import random
from collections.abc import Sequence

from nlp.linear import Linear
from nlp.matching import Matcher
from nlp.pairs import ENGLISH_PAIR
from nlp.protocols import Networks
from nlp.reader import Reader
from nlp.training import matching_heads as matching
from nlp.training.calibration import fit_calibration, outcomes
from nlp.training.corpus import Clip
from nlp.training.fitting import UNFITTED
from nlp.training.flags import fit_flagger
from nlp.training.material import Material
from nlp.training.reading_heads import fit_asking, fit_labeller

_OWNERS_FOR_RANKING, _OWNERS_FOR_CALIBRATION = 12, 4
# Log odds, calibrated on real comments: their look-alikes are closer than the corpus's.
_REAL_ENGLISH = -1.5


def fit_heads(
    material: Material, real: Sequence[Clip], networks: Networks, chance: random.Random
) -> dict[str, Linear]:
    """Without `real` clips the chances are calibrated on the corpus, and run too high."""
    encoder, spotter = networks.encoder, material.spotter
    unseen = [clip for clip in material.clips if clip.held_out]
    labeller = fit_labeller(material.seen, spotter, encoder)
    reader = Reader(encoder, spotter, labeller, fit_asking(unseen, spotter, labeller, encoder))
    written = len(material.flag_examples(chance, ordinary=0))
    examples = material.flag_examples(chance, ordinary=30_000)
    first_pass, flags = fit_flagger(examples, written, encoder)

    asked = [matching.read_clip(clip, reader) for clip in unseen if clip.grouped]
    judge = matching.fit_judge(asked, matching.fit_rarity(material.seen))
    days = list(matching.days_on_clips(asked, _OWNERS_FOR_RANKING, chance))
    matcher = Matcher(judge, matching.fit_ranking(days, judge), networks.verifier, UNFITTED)
    judge.model.weights[ENGLISH_PAIR] += _REAL_ENGLISH
    asked = [matching.read_clip(clip, reader) for clip in real] or asked
    trial = matching.days_on_clips(asked, _OWNERS_FOR_CALIBRATION, chance)
    return {
        "spotter": spotter.model,
        "labeller": labeller,
        "asking": reader.asking,
        "flag first pass": first_pass,
        "flags": flags,
        "rarity": judge.rarity,
        "pairs": judge.model,
        "ranking": matcher.ranking,
        "calibration": fit_calibration(outcomes(trial, matcher)),
    }
