import csv
import io
import json

import pytest

from tests.fakes import telegram
from tests.fakes.youtube import CLIP, KEY
from tests.helpers import BUTTER, FREEZE, OIL, sign_in


@pytest.fixture
def file(tmp_path):
    def write(*rows, name="pancakes.jsonl"):
        (tmp_path / name).write_text(
            "\n".join(json.dumps({"text": row} if isinstance(row, str) else row) for row in rows)
        )
        return tmp_path / name

    return write


def exported(clipfaq):
    return [json.loads(line) for line in clipfaq("export", "--format", "jsonl").splitlines()]


def test_import_then_export(clipfaq, file):
    clipfaq(
        "import",
        file(
            {"id": 7, "text": BUTTER[0], "answer": OIL},
            {"id": "b", "text": BUTTER[1]},
            FREEZE[0],
            "Lovely, thank you!",
        ),
    )
    answered, repeat, frozen, praise = exported(clipfaq)
    assert list(repeat) == [
        "id",
        "clip",
        "text",
        "label",
        "group",
        "match",
        "score",
        "suggested",
        "language",
        "flags",
        "quote",
    ]
    assert (answered["id"], repeat["id"], repeat["clip"]) == (7, "b", "pancakes")
    assert answered["group"] == repeat["group"] != frozen["group"]
    assert (praise["label"], praise["group"]) == ("other", None)
    assert [(row["match"], row["suggested"]) for row in (repeat, frozen, praise)] == [
        (OIL, True),
        (OIL, False),
        (OIL, False),
    ]
    assert repeat["score"] > 0.8 > frozen["score"]


def test_a_row_with_an_answer_is_a_question_whatever_it_looks_like(clipfaq, file):
    clipfaq(
        "import",
        file({"text": "Lovely, thank you!", "answer": OIL}, {"text": FREEZE[0], "answer": OIL}),
    )
    first, second = exported(clipfaq)
    assert first["label"] != "other"
    assert first["group"] == second["group"]


def test_importing_again_changes_nothing_and_repeats_without_ids_are_kept(clipfaq, file):
    path = file(
        BUTTER[0], BUTTER[0], {"text": FREEZE[0], "answer": "For a month.", "label": "Tools"}
    )
    clipfaq("import", path)
    before = exported(clipfaq)
    assert "New comments: 0. Already stored: 3." in clipfaq("import", path)
    assert exported(clipfaq) == before
    assert before[2]["label"] == "tools"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"text": "a", "label": "cake"}], 'no label "cake"'),
        ([{"id": 1, "text": "a"}, {"id": 1, "text": "b"}], "Make the ids unique"),
        ([{"words": "a"}], "--text-column"),
    ],
)
def test_a_failed_import_stores_nothing(clipfaq, file, rows, message):
    assert message in clipfaq("import", file(BUTTER[0]), file(*rows, name="bad.jsonl"), fails=True)
    assert exported(clipfaq) == []


def test_the_line_that_answers_a_question_is_exported(clipfaq, file):
    asks = {"text": "How much butter is it?", "description": "2 eggs\n- 80 g butter"}
    clipfaq("import", file(asks, BUTTER[0]))
    assert [row["quote"] for row in exported(clipfaq)] == ["80 g butter", None]


def test_flags_are_a_list_and_in_csv_words(clipfaq, file, install):
    clipfaq("import", file(BUTTER[0], FREEZE[0]))
    install.db["comments"].update(1, {"flags": "harm health"})
    assert [row["flags"] for row in exported(clipfaq)] == [["harm", "health"], []]
    assert (
        next(csv.DictReader(io.StringIO(clipfaq("export", "--format", "csv"))))["flags"]
        == "harm health"
    )


def test_csv_cells_and_terminal_output_stay_text(clipfaq, file):
    clipfaq("import", file("=1+1", "Can I freeze \x1b[2J them?"))
    assert (
        next(csv.DictReader(io.StringIO(clipfaq("export", "--format", "csv"))))["text"] == "'=1+1"
    )
    assert "freeze ?[2J" in clipfaq("faq")


def test_faq_prints_clip_label_group_most_asked_first(clipfaq, file):
    clipfaq(
        "import",
        file("Can I use honey instead of sugar?", *BUTTER),
        file(FREEZE[0], name="scones.jsonl"),
    )
    printed = clipfaq("faq", "panc")
    assert (
        printed.index("pancakes")
        < printed.index("ingredients")
        < printed.index("3x")
        < printed.index("1x")
    )
    assert "scones" not in printed
    assert "No clips match" in clipfaq("faq", "waffles", fails=True)


def test_pull_watches_and_sorts(clipfaq, install, youtube):
    youtube.comment(BUTTER[0])
    assert "New comments: 1" in clipfaq("pull", f"https://youtu.be/{CLIP}")
    assert BUTTER[0] in clipfaq("faq")
    youtube.videos[CLIP].comments_off = True
    assert "Fluffy pancakes: Comments are switched off" in clipfaq("pull", fails=True)


def test_retrain_and_go_back(clipfaq, file):
    assert "no corrections" in clipfaq("retrain")
    clipfaq("import", "--training", file({"text": FREEZE[0], "label": "tools"}))
    assert "Model 1 is now in use" in clipfaq("retrain")
    clipfaq("retrain", "--use", 0)
    assert "no usable model 9" in clipfaq("retrain", "--use", 9, fails=True)


def test_doctor_says_how_to_mend_each_thing(clipfaq, install, youtube):
    sign_in(install)
    youtube.sign_in_expired = True
    install.settings.save(TELEGRAM_TOKEN="1:wrong", YOUTUBE_KEY="wrong")
    report = clipfaq("doctor", fails=True)
    assert all(fix in report for fix in ("@BotFather", "/key", "/connect"))
    youtube.sign_in_expired = False
    install.settings.save(TELEGRAM_TOKEN=telegram.TOKEN, YOUTUBE_KEY=KEY)
    lines = clipfaq("doctor").splitlines()
    assert [line.split()[0] for line in lines] == ["ok"] * 7
    assert lines[-1].startswith("ok   service: ")


def test_evaluate_compares_every_method_on_the_same_rows(clipfaq, file, tmp_path):
    dishes = ("빵", "쿠키", "케이크", "머핀", "파이", "스콘", "와플", "도넛")
    rows = [
        {"text": f"{dish} {ask}", "label": label}
        for dish in dishes
        for ask, label in (("냉동해도 되나요?", "how_to"), ("정말 맛있어요", "other"))
    ]
    path = file(*rows, {"text": "오븐이 없어요", "label": "tools"})
    clipfaq(
        "evaluate",
        path,
        "--folds",
        3,
        "--tagger",
        "kiwi",
        "--csv",
        tmp_path / "table.csv",
        "--chart",
        tmp_path / "chart.png",
    )
    with (tmp_path / "table.csv").open(encoding="utf-8-sig") as table:
        macro = {
            row["method"]: row for row in csv.DictReader(table) if row["label"] == "macro average"
        }
    assert len(macro) == 4 + 8 * 4 + 1
    assert {row["examples"] for row in macro.values()} == {"17"}
    assert float(macro["default"]["F1"]) > 0.6
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
    assert "method A (DBSCAN)" in clipfaq("evaluate", path, "--groups")
    assert "needs a label" in clipfaq("evaluate", file("a"), "--method", "a", fails=True)
