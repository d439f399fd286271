"""Seeded properties of importing, exporting and grouping."""

import io
import json
import tempfile
import unicodedata
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from faq_store import groups, questions
from faq_store.people import COMMAND_LINE
from jobs.curation import arranging
from jobs.curation.answering import save_answer
from jobs.files.reading import Options, read_file
from jobs.install import Install
from jobs.reports.export import exported_rows, write_csv, write_jsonl
from jobs.settings import Settings
from jobs.sorting.sorter import resort_everything, sort_pending
from tests.fakes.networks import stand_ins
from tests.helpers import BUTTER, FREEZE, add_comments, group_of, question_of, stored

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)

ANY_TEXT = st.text(
    st.characters(exclude_categories=["Cs"], exclude_characters="\r")
    | st.sampled_from("=+-@'\",;\t\n?ก가\u2028"),
    max_size=30,
)
TEXTS = ANY_TEXT.map(lambda text: unicodedata.normalize("NFC", text).strip()).filter(bool)
ASKED = st.sampled_from(
    [*BUTTER, *FREEZE, "Which oven do you use?", "ใช้น้ำมันแทนเนยได้ไหม", "Lovely, thank you!"]
)


@contextmanager
def fresh_install():
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Install(Settings(Path(home), {}), stand_ins)) as install,
    ):
        yield install


@seeded
@given(st.lists(TEXTS, min_size=1, max_size=8), st.sampled_from([write_csv, write_jsonl]))
def test_text_survives_import_export_and_import_again(texts, write):
    with fresh_install() as install:
        path = install.home / "comments"
        path.write_text(json.dumps([{"text": text} for text in texts]))
        for _ in range(2):
            add_comments(install, *read_file(path, Options(clip="pancakes")).comments)
            output = io.StringIO(newline="")
            write(exported_rows(install), output)
            path.write_bytes(output.getvalue().encode())
            assert [comment.text for comment in stored(install).values()] == texts
            assert [comment.text for comment in read_file(path).comments] == texts


@seeded
@given(st.lists(st.lists(ASKED, min_size=1, max_size=5), min_size=1, max_size=4))
def test_identical_questions_share_a_group_and_counts_add_up(instalments):
    with fresh_install() as install:
        for texts in instalments:
            add_comments(install, *texts)
        asked = questions.of_comments(
            install.db, [comment.id for comment in stored(install).values()]
        )
        homes = defaultdict(set)
        for question in asked:
            homes[question.text].add(question.group_id)
        assert all(len(found) == 1 and None not in found for found in homes.values())
        assert {group.id: group.asked for group in groups.inbox(install.db, 99)} == Counter(
            question.group_id for question in asked
        )


@seeded
@given(
    st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), max_size=4),
    st.lists(ASKED, max_size=8),
)
def test_moves_answers_and_ids_outlast_new_comments_and_regrouping(moves, arrivals):
    with fresh_install() as install:
        added = add_comments(install, *BUTTER[:2], *FREEZE, "Which oven do you use?")
        placed = {}
        for mover, target in moves:
            group = group_of(install, added[target])
            save_answer(install.db, COMMAND_LINE, group.id, f"Answer {group.id}")
            placed[mover] = arranging.move(
                install.db, COMMAND_LINE, question_of(install, added[mover]).id, group.id
            ).id
        add_comments(install, *arrivals)
        resort_everything(install.db)
        sort_pending(install)
        assert {mover: group_of(install, added[mover]).id for mover in placed} == placed
        assert all(group.answered for group in groups.several(install.db, placed.values()))
