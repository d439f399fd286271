from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import pytest

from jobs.learning.evaluation import make_folds
from nlp.methods import korean_posts, thai_cooking
from nlp.methods.taggers import load_tagger
from nlp.posts import clean_post, is_relayed

needs_hannanum = pytest.mark.skipif(not find_spec("konlpy"), reason="needs the extra hannanum")
TAGGERS = ["kiwi", pytest.param("hannanum", marks=needs_hannanum)]
SENTENCE = "어제 김밥을 먹고 너무 아팠다"


def test_method_a_segments_drops_stop_words_and_stems():
    assert thai_cooking.content_words("ใช้น้ำมันและเนย the baking pans") == [
        "น้ำมัน",
        "เนย",
        "bake",
        "pan",
    ]


def test_method_a_selects_800_words_and_balances_only_what_it_is_fitted_on():
    texts, labels = [f"w{n} v{n} pan" for n in range(450)], ["tools"] * 440 + ["how_to"] * 10
    fitted = (
        thai_cooking.classifiers()["naive Bayes + SMOTE"].fitted(texts, labels).pipeline[-1][-1]
    )
    assert (fitted.n_features_in_, fitted.class_count_.tolist()) == (800, [440, 440])


def test_method_b_cleans_posts():
    assert clean_post("@sam 배탈 났어ㅠㅠ ^^ https://t.example/1") == "배탈 났어"
    assert [
        is_relayed(text)
        for text in (
            "RT @sam: 배탈",
            "식중독 https://news.example/1",
            "배탈 https://photos.example/1",
        )
    ] == [True, True, False]


@pytest.mark.parametrize("name", TAGGERS)
def test_method_b_feature_sets_keep_their_parts_of_speech(name):
    grid = korean_posts.classifiers(load_tagger(name))
    tokens = {key: set(grid[f"set {key}, SVM"].tokens(SENTENCE)) for key in "BDFGH"}
    assert "김밥/N" in tokens["B"]
    assert "먹/P" in tokens["D"]
    assert "너무/M" in tokens["H"]
    assert tokens["G"] == tokens["F"] | tokens["H"] == tokens["B"] | tokens["D"] | tokens["H"]


@needs_hannanum
def test_hannanum_survives_blanks_long_texts_and_threads():
    tag = load_tagger("hannanum")
    assert tag(" ") == tag("") == []
    assert len(tag(f"{SENTENCE} " * 700)) > 3500
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(tag, [SENTENCE] * 200)) == [tag(SENTENCE)] * 200


def test_duplicates_never_straddle_folds():
    texts = [f"글 {number % 20}{' ㅋㅋ' * (number // 20)}" for number in range(60)]
    for train, test in make_folds(texts, ["a", "b"] * 30, 5):
        assert {row % 20 for row in train}.isdisjoint(row % 20 for row in test)
