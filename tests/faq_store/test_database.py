import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from faq_store import preferences
from faq_store.database import open_database, transaction
from jobs.sorting.sorter import sort_pending
from tests.helpers import BUTTER, OIL, add_comments, question_of

RELEASED = sorted(Path(__file__).with_name("released").glob("*.db"))
KEPT = {
    "comments": "source_id, text, label, labelled_by",
    "wordings": "language, text, retired_at",
    "people": "id, role",
    "votes": "comment_id, person_id, label",
    "groups": "id, fixed, answered",
}


def contents(connection):
    return {
        table: set(connection.execute(f"SELECT {columns} FROM {table}"))
        for table, columns in KEPT.items()
    }


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)
def test_a_released_database_opens_whole_and_goes_on_working(install, clipfaq, released):
    shutil.copyfile(released, install.database_file)
    with closing(sqlite3.connect(install.database_file)) as before:
        written = contents(before)
        replies = set(
            before.execute("SELECT id, target, text, state = 'queued', youtube_id FROM replies")
        )
        public = set(before.execute("SELECT id FROM groups WHERE public"))
    assert all([*written.values(), replies, public])
    assert (
        set(
            install.db.execute("SELECT id, target, text, state = 'waiting', remote_id FROM actions")
        )
        == replies
    )
    assert set(install.db.execute("SELECT group_id FROM publications WHERE shown")) == public
    assert not install.db.execute("PRAGMA foreign_key_check").fetchall()
    # Its four replies came from one tap.
    assert not install.db["questions"].count_where("confirmed AND comment_id")
    assert contents(install.db.conn) == written
    assert OIL in clipfaq("faq")
    sort_pending(install)
    [repeat] = add_comments(install, BUTTER[1], clip="pancakes001")
    assert question_of(install, repeat).match_chance > 0.9


def test_there_is_a_released_database():
    assert RELEASED


def test_a_database_from_a_newer_version_is_refused_untouched(install, clipfaq):
    install.db["_sqlite_migrations"].insert(
        {"migration_set": "clipfaq", "name": "9999_future", "applied_at": "later"}
    )
    install.close()
    before = install.database_file.read_bytes()
    assert "Upgrade clipfaq" in clipfaq("faq", fails=True)
    assert install.database_file.read_bytes() == before


def test_a_failed_transaction_leaves_nothing(tmp_path):
    with closing(open_database(tmp_path / "new.db")) as db:
        assert db.journal_mode == "wal"
        with pytest.raises(sqlite3.IntegrityError), transaction(db):
            preferences.TIME_ZONE.set(db, "Asia/Seoul")
            db.execute("INSERT INTO centres VALUES (1, x'00')")
        assert preferences.TIME_ZONE.get(db) == "UTC"
