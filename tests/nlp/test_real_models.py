"""The shipped models. These texts are model-written, and are not in the training corpus."""

import os
import subprocess
import sys

import numpy as np
import pytest
from tokenizers import Tokenizer

from bot.cli.wiring import networks_maker, read_settings
from nlp import UnavailableError, thresholds
from nlp.encoder import tokens as encoder_tokens
from nlp.encoder.runtime import TunedEncoder
from nlp.flags import Flag
from nlp.matching import Answer
from nlp.models import load_models
from nlp.pretrained.base_models import DEBERTA, GRANITE, TOKENIZER
from nlp.pretrained.tokens import TABLE
from nlp.protocols import Pairing, Seed
from nlp.verifier import tokens as verifier_tokens

pytestmark = pytest.mark.real_encoder


@pytest.fixture(scope="module")
def models():
    return load_models(networks_maker(read_settings())())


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


STORY = "My gran made these every winter and we all fought over the last one. " * 8


@pytest.mark.parametrize(
    ("question", "answer", "repeat", "look_alike"),
    [
        (
            "Do the leftovers freeze well?",
            "They keep a month in the freezer.",
            STORY + "Would it be ok to freeze the leftovers?",
            "Can I use margarine instead of the butter?",
        ),
        (
            "Can I use oil instead of butter?",
            "Oil works: use 80 ml.",
            "could I use oil in place of the butter",
            "Can I use butter instead of oil?",
        ),
        (
            "How long do I bake it in a 6 inch tin?",
            "About 35 minutes.",
            "how long should it bake in a six inch tin",
            "How long do I bake it in a 10 inch tin?",
        ),
        (
            "How long does it keep in the fridge?",
            "Five days.",
            "how many days will it keep in the fridge",
            "How long does it keep out of the fridge?",
        ),
        (
            "What do you sprinkle on at 3:42?",
            "Sumac.",
            "what is it you sprinkle on at 3:42",
            "What do you sprinkle on at 7:15?",
        ),
        (
            "ใช้กะทิแทนนมสดได้ไหมคะ",
            "ได้ค่ะ ใช้เท่ากันเลย",
            "เอากะทิแทนนมสดได้มั้ยครับ",
            "ใช้นมสดแทนกะทิได้ไหมคะ",
        ),
        (
            "물엿 대신 조청 써도 되나요?",
            "네 같은 양으로 넣으세요",
            "물엿 말고 조청 넣어도 될까요",
            "조청 대신 물엿 써도 되나요?",
        ),
    ],
)
def test_a_repeat_is_suggested_and_a_look_alike_is_not(
    models, question, answer, repeat, look_alike
):
    first, *arrivals = asked(models, question, repeat, look_alike)
    fits, resembles = models.matcher.best(arrivals, [Answer(answer, [first])], [(), ()])
    assert fits.chance >= thresholds.SUGGEST > resembles.chance


def test_flags(models):
    expected = {
        "Tried this last night and ended up in the ER": {Flag.HARM},
        "The card says two spoons of salt but you put in two cups, which is a typo": {Flag.MISTAKE},
        "ขอคลิปสอนทำขนมเปียกปูนบ้างนะคะ": {Flag.REQUEST},
        "하루 30분 부업으로 월 500 버는 법 제 프로필 링크 확인": {Flag.SPAM},
        "Such warm hospitality, thank you for having us in your kitchen": set(),
        "Can I use baby spinach?": set(),
    }
    assert {text: models.read([text])[0].flags for text in expected} == expected


@pytest.mark.parametrize(
    ("text", "held_back"),
    [
        ("Can I use honey instead of sugar for my six-month-old?", True),
        ("Can I use something instead of the milk? I can't have nuts.", True),
        ("I am on blood thinners. " + STORY + "Can I add more kale?", True),
        ("คนท้องกินได้ไหมคะ", True),
        ("돌 지난 아기 먹여도 될까요", True),
        ("Can I use honey instead of sugar?", False),
        ("Is there a substitute for the buttermilk?", False),
    ],
)
def test_a_question_with_a_body_in_mind_is_held_back(models, text, held_back):
    assert models.read([text])[0].sensitive == held_back


def test_two_questions_in_one_sentence_are_two(models):
    [reading] = models.read(["Can I leave out the raisins and how long do they keep in a tin?"])
    assert [part.label for part in reading.parts] == ["ingredients", "how_to"]


def test_the_light_tokenizers_agree_with_the_models_own():
    text = "Isn't 2½ cups too much?? ใส่น้ำปลาได้มั้ย 냉동 되나요ㅠ 😀 ＡＢＣ"
    files = [model.fetch()[TOKENIZER] for model in (GRANITE, DEBERTA)]
    theirs = [list(Tokenizer.from_file(str(file)).compile().encode(text).ids) for file in files]
    assert encoder_tokens.TokenReader(encoder_tokens.vocabulary(files[0]))([text]) == theirs[:1]
    pairs = verifier_tokens.PairReader(verifier_tokens.vocabulary(files[1]))
    plain, posing = pairs([Pairing(text, "", ""), Pairing("[SEP]", "", "")])
    assert plain[3:] == theirs[1][1:]
    assert posing.count(plain[-1]) == 3


def test_a_damaged_cache_is_built_again(tmp_path):
    sound = TunedEncoder(tmp_path).encode(["Can I freeze it?"])
    [table] = tmp_path.glob(f"*/{TABLE}")
    size = table.stat().st_size
    os.truncate(table, 4096)
    os.truncate(table, size)
    assert (TunedEncoder(tmp_path).encode(["Can I freeze it?"]) == sound).all()


def test_onnx_runtime_is_told_to_report_nothing():
    check = "import os, nlp.pretrained.running; print(os.environ['ORT_DISABLE_TELEMETRY'])"
    asking_for_it = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", check], env=asking_for_it) == b"1\n"


def test_a_vector_does_not_depend_on_its_batch(models):
    texts = ["Can I freeze it?", "Can I double it?", "word " * 500, "냉동 되나요?"]
    alone = np.vstack([models.reader.encoder.encode([text]) for text in texts])
    assert (alone * models.reader.encoder.encode(texts)).sum(1).min() > 0.9999


@pytest.mark.parametrize("content", [None, b"another model"])
def test_a_missing_or_different_base_model_is_refused_with_the_fix(tmp_path, content):
    for name in GRANITE.sha256 if content else ():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UnavailableError, match="CLIPFAQ_MODEL_DIR"):
        TunedEncoder(tmp_path / "cache", tmp_path).encode(["Can I freeze it?"])
