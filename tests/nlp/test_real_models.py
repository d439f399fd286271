"""The shipped models. These texts are model-written, and are not in the training corpus."""

import numpy as np
import pytest

from bot.cli.wiring import encoder_maker, read_settings
from nlp import UnavailableError, thresholds
from nlp.encoder import base_model
from nlp.encoder.runtime import TunedEncoder
from nlp.models import load_models
from nlp.protocols import Seed

pytestmark = pytest.mark.real_encoder


@pytest.fixture(scope="module")
def models():
    return load_models(encoder_maker(read_settings())())


def asked(models, *texts):
    return [reading.parts[0].question for reading in models.reader.read(texts)]


def test_labels(models):
    expected = {
        "how long will these flapjacks keep in a tin": "how_to",
        "ไม่มีน้ำตาลปี๊บ ใช้น้ำตาลทรายแดงแทนได้มั้ยคะพี่": "ingredients",
        "와플기계 없이 후라이팬으로도 만들 수 있을까요": "tools",
        "Who sings the song at the start of this one?": "general",
        "Who could resist these? Making them again tonight.": "other",
        "따라했더니 식당 맛이 나요": "other",
    }
    assert dict(zip(expected, models.reader.classify(list(expected)), strict=True)) == expected


def test_one_question_in_three_languages_shares_a_group_and_its_look_alikes_do_not(models):
    found = asked(
        models,
        "Could I swap the sugar for honey here?",
        "สูตรนี้ใช้น้ำผึ้งแทนน้ำตาลได้ไหมคะ",
        "여기 설탕 대신 꿀 넣어도 될까요?",
        "Could I swap the butter for oil here?",
        "여기 버터 대신 식용유 넣어도 될까요?",
        "Do the leftovers freeze well?",
    )
    groups = models.grouper.group([Seed([question]) for question in found])
    assert [groups.index(group) for group in groups] == [0, 0, 0, 3, 3, 5]


def test_a_repeat_is_suggested_and_a_look_alike_is_not(models):
    answered = [
        [question]
        for question in asked(
            models, "Can I use honey instead of the sugar?", "Do the leftovers freeze well?"
        )
    ]
    story = "My gran made these every winter and we all fought over the last one. " * 8
    arrivals = asked(
        models,
        story + "Would it be ok to freeze the leftovers?",
        "Can I use margarine instead of the butter?",
    )
    repeat, look_alike = models.matcher.best(arrivals, answered, [(), ()])
    assert repeat.answer == 1
    assert repeat.chance >= thresholds.SUGGEST > look_alike.chance


def test_a_vector_does_not_depend_on_its_batch(models):
    texts = ["Can I freeze it?", "Can I double it?", "word " * 500, "냉동 되나요?"]
    alone = np.vstack([models.reader.encoder.encode([text]) for text in texts])
    assert (alone * models.reader.encoder.encode(texts)).sum(1).min() > 0.9999


@pytest.mark.parametrize("content", [None, b"another model"])
def test_a_missing_or_different_base_model_is_refused_with_the_fix(tmp_path, content):
    for name in base_model.SHA256 if content else ():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UnavailableError, match="CLIPFAQ_MODEL_DIR"):
        TunedEncoder(tmp_path / "cache", tmp_path).encode(["Can I freeze it?"])
