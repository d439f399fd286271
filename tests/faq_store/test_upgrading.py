"""The released database and its backups, with a reply in each state that it could hold."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from faq_store import actions, answers, comments, people, preferences
from faq_store.people import Role
from jobs.install import Install
from jobs.posting import outbox
from jobs.posting.offers import own_words
from jobs.posting.poster import post_due
from jobs.publishing.faq import open_faq, public_entries
from jobs.sorting.sorter import sort_pending
from jobs.upkeep.backups import restore
from tests.fakes.youtube import HANDLE
from tests.helpers import BUTTER, OIL, OWNER, notices_of, sign_in, watch
from tests.machine.home import KEYWORD_MODELS

RELEASED = Path(__file__).with_name("released") / "0.1.0.db"
WRITTEN_AT, TOKEN = 1_799_073_600, "faq-ctWRGw6jB8v1"
CORRECTED = "Neutral oil works: use 70 ml."


@pytest.fixture
def released(youtube, later, tmp_path):
    """Makes a copy whose one reply, to the comment that is returned with it, has those values."""
    later(WRITTEN_AT - time.time())
    comment = youtube.comment(BUTTER[0])

    def make(*, is_there, script="", **values):
        reply = youtube.comment(OIL, to=comment, author=HANDLE) if is_there else None
        if values.get("state", "posted") in ("posted", "hidden"):
            values["youtube_id"] = reply.id if reply else "removed"
        shutil.copyfile(RELEASED, copy := tmp_path / "released.db")
        with closing(sqlite3.connect(copy)) as db, db:
            # The file is kept with small pages, which no install has.
            db.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 4096; VACUUM")
            db.executescript(f"DELETE FROM replies WHERE id > 1; {script}")
            for name, value in ({"youtube_id": None} | values).items():
                db.execute(f"UPDATE replies SET {name} = ?", [value])
        return copy, comment

    return make


@pytest.fixture
def post(install, later):
    def run():
        sign_in(install)
        outbox.resume(install.db)
        for _ in range(4):
            later(400)
            post_due(install)

    return run


@pytest.mark.parametrize(
    ("values", "is_there", "replies", "counts"),
    [
        ({"state": "queued", "sent_at": None}, False, [OIL], {"done": 1}),
        ({"state": "sending"}, True, [OIL], {"done": 1}),
        ({"state": "sending"}, False, [], {"unknown": 1}),
        ({"state": "unknown"}, True, [OIL], {"done": 1}),
        ({"state": "unknown"}, False, [], {"unknown": 1}),
        ({"state": "unknown", "due_at": None}, False, [], {"unknown": 1}),
        ({"state": "posted"}, True, [OIL], {"done": 1}),
        ({"state": "hidden", "due_at": None}, False, [], {"hidden": 1}),
        ({"state": "retracted", "due_at": None}, False, [], {}),
        ({"new_text": CORRECTED}, True, [CORRECTED], {"done": 1}),
        ({"new_text": ""}, True, [], {}),
    ],
)
def test_a_reply_carries_on_from_where_it_was(
    install, youtube, released, post, values, is_there, replies, counts
):
    copy, comment = released(is_there=is_there, **values)
    shutil.copyfile(copy, install.database_file)
    post()
    assert youtube.owner_replies(comment) == replies
    assert actions.reply_counts(install.db) == counts
    assert len(actions.for_owner_to_settle(install.db)) == counts.get("unknown", 0)
    assert not notices_of(install, "not_posted")


@pytest.mark.parametrize("has_gone_out", [True, False])
def test_a_backup_in_an_empty_home_sends_and_publishes_nothing(
    install, youtube, released, post, has_gone_out
):
    copy, comment = released(is_there=has_gone_out, state="queued", sent_at=None)
    restore(install, copy)
    assert preferences.POSTING_PAUSED.get(install.db)
    assert not people.with_role(install.db, Role.OWNER)
    post()
    assert youtube.owner_replies(comment) == [OIL] * has_gone_out
    assert actions.reply_counts(install.db) == {"done" if has_gone_out else "unknown": 1}
    assert answers.current(install.db, 2)[0].text == OIL
    assert not public_entries(install.db, open_faq(install.db, TOKEN))


def test_a_backup_from_before_the_upgrade_knows_what_went_out_after_it(
    install, youtube, released, post
):
    copy, comment = released(is_there=False, state="queued", sent_at=None)
    shutil.copyfile(copy, install.database_file)
    post()
    restore(install, copy)
    assert actions.reply_counts(install.db) == {"done": 1}
    assert len(public_entries(install.db, open_faq(install.db, TOKEN))) == 2
    outbox.retract(install, OWNER, 1)
    post()
    assert youtube.owner_replies(comment) == []


def test_a_backup_over_an_unrelated_database_doubles_no_reply_and_reuses_no_id(
    install, youtube, released, post
):
    copy, comment = released(is_there=False, script="DELETE FROM replies")
    sign_in(install)
    watch(install)
    [sent] = outbox.accept(install, OWNER, [own_words(install, 1, "Use ghee.")]).actions
    post()
    restore(install, copy)
    [restored] = comments.by_source_ids(install.db, 1, [comment.id])
    assert actions.answered(install.db, [restored])
    assert people.with_role(install.db, Role.OWNER) == [OWNER]
    [next_one] = outbox.accept(install, OWNER, [own_words(install, 5, "You can.")]).actions
    assert next_one.id > sent.id


def test_languages_and_health_are_read_again_after_the_upgrade(install, released, monkeypatch):
    monkeypatch.setattr(Install, "models", KEYWORD_MODELS)
    german = "Neutrales Öl geht auch, nimm einfach etwas weniger davon."
    copy, _ = released(is_there=True, script=f"UPDATE wordings SET text = '{german}' WHERE id = 2")
    shutil.copyfile(copy, install.database_file)
    assert comments.get(install.db, 5).sensitive
    sort_pending(install)
    assert answers.get(install.db, 2).language == "de"
    assert not comments.get(install.db, 5).sensitive
