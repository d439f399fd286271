"""What importing does to what is already stored, as seen from the command line."""

import csv
import io
import json

import pytest
from openpyxl import load_workbook

from faq_store import answers, collections, groups, people
from jobs.curation.answering import save_answer
from jobs.curation.arranging import move
from jobs.ingest import importing
from jobs.ingest.answer_rules import is_short
from jobs.reports.answer_sheet import answer_rows, as_workbook
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, group_of, question_of, stored
from tests.jobs.files.writing import table, workbook

SHEET = ("clip", "question", "answer")
LARD = "Lard is better: use 70 g of it."


@pytest.fixture
def take(clipfaq, tmp_path):
    def run(*rows, name="sheet.csv", options=(), fails=False):
        content = rows[0] if isinstance(rows[0], bytes) else table(rows).encode()
        (tmp_path / name).write_bytes(content)
        return clipfaq("import", tmp_path / name, *options, fails=fails)

    return run


@pytest.fixture
def faq(install):
    return lambda: sorted((row["question"], row["answer"]) for row in answer_rows(install.db))


@pytest.fixture
def offered(clipfaq):
    def run():
        rows = map(json.loads, clipfaq("export").splitlines())
        return [row["match"] for row in rows if row["suggested"]]

    return run


def texts(install):
    return sorted(comment.text for comment in stored(install).values())


@pytest.mark.parametrize(
    ("question", "old", "new"),
    [
        (BUTTER[0], OIL, LARD),
        ("Which oven is it?", "A small fan oven.", "It is a gas one."),
        ("ใส่น้ำตาลเท่าไหร่คะ", "20 g", "ครึ่งช้อนชาก็พอค่ะ"),
        ("설탕은 얼마나 넣나요?", "두 큰술이요.", "두 작은술이요."),
    ],
)
def test_a_corrected_sheet_replaces_the_answer(take, faq, offered, question, old, new):
    take(SHEET, ("pie", question, old))
    take(("clip", "text"), ("pie", f"{question} ?"))
    assert f'now has "{new}" instead of "{old}"' in take(SHEET, ("pie", question, new))
    assert (faq(), offered()) == ([(question, new)], [new])
    assert "Not brought back" in take(SHEET, ("pie", question, old))
    assert faq() == [(question, new)]


@pytest.fixture
def asked_and_answered(install, take):
    """Two viewers ask alike, and the owner answers under the title of the first."""
    take(("clip", "id", "text"), ("pie", "a", BUTTER[0]))
    people.admit(install.db, OWNER, OWNER.role)
    save_answer(install.db, OWNER, group_of(install, stored(install)["a"]).id, OIL)
    take(("clip", "id", "text"), ("pie", "b", BUTTER[1]))
    return question_of(install, stored(install)["b"])


@pytest.mark.usefixtures("asked_and_answered")
def test_an_answer_to_a_matched_question_replaces_the_one_it_had(take, faq, offered):
    assert set(offered()) == {OIL}
    for options in (["--dry-run"], []):
        assert f'instead of "{OIL}"' in take(SHEET, ("pie", BUTTER[1], LARD), options=options)
    assert ([answer for _, answer in faq()], set(offered())) == ([LARD], {LARD})
    assert "Changed" not in take(SHEET, ("pie", BUTTER[1], LARD))


def test_a_doubtful_grouping_overwrites_no_answer(take, faq, install, asked_and_answered):
    install.db["questions"].update(asked_and_answered.id, {"match_chance": 0.4, "waiting": 0})
    assert "keeps the answer" in take(SHEET, ("pie", BUTTER[1], LARD))
    assert faq() == sorted([(BUTTER[0], OIL), (BUTTER[1], LARD)])
    assert group_of(install, stored(install)["b"]).title == BUTTER[1]


def test_new_clips_are_named(take):
    take(SHEET, ("Apple pie", BUTTER[0], OIL))
    rows = SHEET, ("Apple pie", FREEZE[0], "No."), ("Apple pies", BUTTER[0], LARD)
    for options in (["--dry-run"], []):
        assert 'New clips (1): "Apple pies".' in take(*rows, options=options)
    assert "New clips" not in take(*rows)


def test_a_correction_ends_automatic_replies(take, install):
    take(SHEET, ("pie", BUTTER[0], OIL))
    install.db["people"].insert({"id": 1, "name": "O", "role": "owner", "language": "en"})
    install.db["groups"].update(1, {"auto_reply_by": 1})
    take(SHEET, ("pie", BUTTER[0], LARD))
    assert groups.get(install.db, 1).auto_reply_by is None


def test_a_sheet_corrects_an_answer_written_in_the_chat(take, faq, install, owner):
    take(("clip", "text"), ("pie", BUTTER[0]))
    save_answer(install.db, OWNER, 1, OIL)
    take(SHEET, ("pie", BUTTER[0].upper(), LARD))
    assert [answer for _, answer in faq()] == [LARD]


def test_viewers_placed_by_a_tap_follow_the_correction(take, faq, install, owner):
    take(SHEET, ("pie", BUTTER[0], OIL), ("pie", BUTTER[1], None))
    viewer = list(stored(install).values())[1]
    move(install.db, OWNER, question_of(install, viewer).id, 1)
    take(SHEET, ("pie", BUTTER[0], LARD))
    assert [answer for _, answer in faq()] == [LARD]


def test_an_answer_emptied_in_a_plain_sheet_stays_and_is_named(take, faq):
    take(SHEET, ("pie", BUTTER[0], OIL))
    assert f'still has "{OIL}"' in take(SHEET, ("pie", BUTTER[0], "N/A"))
    assert faq() == [(BUTTER[0], OIL)]


def test_a_translation_joins_the_answer(take, faq):
    take(SHEET, ("pie", BUTTER[0], OIL))
    take(SHEET, ("pie", BUTTER[0], "ใช้น้ำมันแทนได้ค่ะ ใส่ 80 มล."))
    assert len(faq()) == 2


@pytest.mark.parametrize("rest", [[], [("pie", FREEZE[0], OIL)]])
def test_correcting_one_of_two_questions_leaves_the_other_its_answer(take, faq, offered, rest):
    take(SHEET, ("pie", BUTTER[0], OIL), ("pie", FREEZE[0], OIL), ("pie", f"{BUTTER[0]}!", None))
    for _ in range(2):
        take(SHEET, ("pie", BUTTER[0], LARD), *rest)
        assert (faq(), offered()) == ([(FREEZE[0], OIL), (BUTTER[0], LARD)], [LARD])


def test_two_answers_to_one_question_stop_the_import_unless_they_are_two_comments(take, faq):
    assert LARD in take(SHEET, ("pie", BUTTER[0], OIL), ("pie", BUTTER[0], LARD), fails=True)
    assert faq() == []
    for _ in range(2):
        take(("id", *SHEET), ("Ugx1", "pie", BUTTER[0], OIL), ("Ugx2", "pie", BUTTER[0], LARD))
        assert faq() == [(BUTTER[0], LARD), (BUTTER[0], OIL)]


@pytest.mark.parametrize(
    "answer",
    [
        "Yes.",
        "Yes, that works just fine!",
        "20 minutes",
        "ได้เลยค่ะ ไม่มีปัญหา",
        "네, 물론 가능합니다!",
        "👍",
    ],
)
def test_a_short_answer_joins_no_questions(take, faq, answer):
    for _ in range(2):
        take(
            SHEET,
            *(("pie", q, answer) for q in (FREEZE[0], "Vegan?")),
            *(("pie", q, OIL) for q in BUTTER),
        )
        assert sorted(text for _, text in faq()) == sorted([answer, answer, OIL])


@pytest.mark.parametrize(
    "answer", ["Bake at 200 C, low down.", "200 องศา ชั้นล่างสุดค่ะ", "200도에서 20분이요"]
)
def test_a_full_answer_is_not_short(answer):
    assert not is_short(answer)


def test_answers_for_no_clip_hold_on_all_and_can_be_corrected(take, offered):
    assert "hold on all clips" in take(("Q", "A"), (BUTTER[0], OIL), (FREEZE[0], "-"))
    take(("clip", "text"), ("pie", BUTTER[1]), ("tart", BUTTER[0]))
    assert offered() == [OIL, OIL]
    take(("Q", "A"), (BUTTER[0], LARD))
    assert offered() == [LARD, LARD]


def test_a_question_from_a_sheet_for_all_clips_holds_on_all_once_answered(take, install):
    take(("Q", "A"), (BUTTER[0], OIL), (FREEZE[0], None))
    assert all(group_of(install, comment).everywhere for comment in stored(install).values())


def test_answers_stay_with_the_clip_that_their_file_is_named_after(take, offered):
    take(("clip", "text"), ("pie", BUTTER[1]), ("tart", BUTTER[1]))
    take(("Q", "A"), (BUTTER[0], OIL), name="pie.csv")
    assert offered() == [OIL]


def test_answers_whose_clip_is_in_doubt_stop_the_import(take):
    gaps = SHEET, ("pie", BUTTER[0], OIL), (None, FREEZE[0], "Yes")
    tabs = (workbook([("Q", "A"), (BUTTER[0], OIL)], [("Q", "A"), (FREEZE[0], "Yes")]),)
    for rows in (gaps, tabs):
        assert "--clip" in take(*rows, fails=True)
        take(*rows, options=["--clip", "pie"])


def test_a_clip_is_found_by_its_title_or_by_the_link_it_was_stored_under(take, install):
    collections.ensure(install.db, collections.Kind.CLIP, "https://youtu.be/aB3dE5gH7jA", "Pie")
    take(("clip", "text"), ("aB3dE5gH7jA", BUTTER[0]), ("Pie", FREEZE[0]))
    assert [clip.comments for clip in collections.every(install.db)] == [2]


@pytest.mark.parametrize("prefix", ["", "row-"])
def test_row_numbers_overwrite_nothing(take, install, prefix):
    def week(*said):
        return take(
            ("id", "clip", "text"), *((f"{prefix}{n}", "pie", t) for n, t in enumerate(said))
        )

    week(*BUTTER)
    for _ in range(2):
        assert "row numbers" in week(*FREEZE)
    week("Lovely!", *FREEZE, *BUTTER)
    assert texts(install) == sorted([*BUTTER, *FREEZE, "Lovely!"])


@pytest.mark.parametrize(
    ("first", "new", "options"),
    [
        (1, f"{BUTTER[0]} Thanks!", []),
        (1, FREEZE[0], ["--column", "id=id"]),
        ("Ugx" + "a" * 20, FREEZE[0], []),
    ],
)
def test_an_edit_under_the_same_id_is_still_an_edit(take, install, first, new, options):
    take(("id", "text"), (first, BUTTER[0]))
    take(("id", "text"), (first, new), options=options)
    assert texts(install) == [new]


def test_replies_find_their_thread_across_batches_and_without_ids(take, install, monkeypatch):
    monkeypatch.setattr(importing, "_AT_ONCE", 1)
    take(
        ("cid", "text", "replyToCid", "isOwner"), ("b", OIL, "a", True), ("a", BUTTER[0], "", False)
    )
    assert stored(install)["a"].owner_reply == OIL
    take(("Comment", "Reply"), (FREEZE[0], ""), ("", "I did."), ("", "Me too."))
    top, *replies = list(stored(install).values())[2:]
    assert [reply.parent for reply in replies] == [top.source_id] * 2


def test_a_description_on_any_row_is_the_clips(take, install):
    take(("text", "description"), (BUTTER[0], ""), (FREEZE[0], "200 g flour\n2 eggs"))
    assert [clip.description for clip in collections.every(install.db)] == ["200 g flour\n2 eggs"]


def test_a_dry_run_tells_all_and_stores_nothing(take, faq, install):
    take(SHEET, ("pie", BUTTER[0], OIL))
    rows = (*SHEET, "likes"), ("pie", BUTTER[0], LARD, 1), ("tart", FREEZE[0], "N/A", 2)
    told = take(*rows, options=["--dry-run"])
    for part in (
        "question → comment",
        "Not used: likes",
        f"→ {LARD}",
        "New comments: 1",
        "instead of",
    ):
        assert part in told
    assert (faq(), texts(install)) == ([(BUTTER[0], OIL)], [BUTTER[0]])


class TestExportedAnswers:
    ENTRIES = [(FREEZE[0], "=1/2\n'- ครึ่ง"), (BUTTER[0], OIL), ("Is it vegan?", "No.")]  # noqa: RUF012

    @pytest.fixture(params=["csv", "xlsx"])
    def rows(self, request, take, clipfaq, install):
        take(SHEET, *(("pie", *entry) for entry in self.ENTRIES))
        if request.param == "csv":
            return list(csv.reader(io.StringIO(clipfaq("export", "--format", "answers-csv"))))
        sheet = load_workbook(io.BytesIO(as_workbook(answer_rows(install.db)))).active
        assert not any(cell.data_type == "f" for row in sheet for cell in row)
        return [list(row) for row in sheet.values]

    def test_unedited_they_change_nothing(self, rows, take, faq, install):
        assert "as they were: 3" in take(*rows)
        assert "as they were: 3" in take(as_workbook(answer_rows(install.db)))
        assert (faq(), len(texts(install))) == (self.ENTRIES, 3)

    def test_the_result_is_the_edits(self, rows, take, faq):
        rows[1][2], rows[2][3], rows[3][3] = "Do they freeze?", "รอแป๊บนะคะ", ""
        rows.append(["pie", "", "Which tin?", "A round one.", rows[2][4]])
        for _ in range(2):
            take(*rows)
            assert faq() == [
                (BUTTER[0], "รอแป๊บนะคะ"),
                ("Do they freeze?", self.ENTRIES[0][1]),
                ("Which tin?", "A round one."),
            ]
        rows[2][3] = LARD
        take(*rows)
        assert faq()[0] == (BUTTER[0], LARD)
        assert len(faq()) == 3

    def test_an_old_export_undoes_no_later_edit(self, rows, take, faq, install, owner):
        save_answer(install.db, OWNER, 2, LARD)
        assert "Not brought back" in take(*rows)
        assert (BUTTER[0], LARD) in faq()

    def test_a_row_written_over_is_a_new_entry(self, rows, take, faq):
        rows[2][2:4] = "Which tin?", "A round one."
        take(*rows)
        assert faq() == [*self.ENTRIES, ("Which tin?", "A round one.")]

    def test_an_answer_that_is_not_read_is_not_deleted(self, rows, take, faq):
        take(*rows, options=["--column", "answer="])
        rows[2][3] = "#NAME?"
        take(*rows)
        assert faq() == self.ENTRIES

    def test_another_installs_ids_name_nothing_here(self, rows, take, install):
        rows[2][2:] = "Which tin?", OIL + "!", rows[2][4][:3] + "000000" + rows[2][4][9:]
        take(rows[0], rows[2])
        assert [wording.text for wording in answers.current(install.db, 2)] == [OIL]
