import json
import sys

import pytest
from click.testing import CliRunner

from bot.cli.main import main
from nlp.methods.taggers import load_tagger


@pytest.fixture
def labelled(tmp_path):
    rows = [
        {"text": f"{dish} {ask}", "label": label}
        for dish in ("빵", "쿠키", "파이", "스콘")
        for ask, label in (("냉동해도 되나요?", "how_to"), ("정말 맛있어요", "other"))
    ]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return str(tmp_path / "rows.jsonl")


@pytest.fixture
def without(monkeypatch):
    load_tagger.cache_clear()

    def hide(*modules):
        for module in modules:
            monkeypatch.setitem(sys.modules, module, None)

    return hide


@pytest.mark.usefixtures("clipfaq")
def test_without_a_tagger_evaluate_runs_the_rest_and_says_so(labelled, without, environment):
    without("kiwipiepy", "konlpy.tag")
    result = CliRunner().invoke(main, ["evaluate", labelled, "--folds", "2"], env=environment)
    assert result.exit_code == 0
    assert "clipfaq[kiwi]" in result.stderr
    assert all(method in result.stdout for method in ("A: naive Bayes", "B: set A", "default"))
    assert not any(text in result.stdout for text in ("B: set G", "tagged by"))


@pytest.mark.parametrize("name", ["kiwi", "hannanum"])
def test_a_missing_tagger_that_is_asked_for_is_an_error(clipfaq, labelled, without, name):
    without("kiwipiepy", "konlpy.tag")
    assert f"clipfaq[{name}]" in clipfaq("evaluate", labelled, "--tagger", name, fails=True)


def test_kiwi_tags_when_hannanum_cannot(clipfaq, labelled, without):
    without("konlpy.tag")
    assert "tagged by kiwi" in clipfaq("evaluate", labelled, "--method", "b", "--folds", 2)
