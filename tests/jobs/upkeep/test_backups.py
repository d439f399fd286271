from bot.chat.schedule import JOBS, run_job
from faq_store import answers, people
from faq_store.people import Person, Role
from jobs.curation.answering import save_answer
from jobs.people import access
from jobs.upkeep.backups import back_up_daily
from tests.fakes.youtube import KEY
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, add_comments, group_of, notices_of, stored


def test_daily_backups_are_kept_for_seven_days_and_hold_no_key(install, later):
    for _ in range(10):
        back_up_daily(install)
        back_up_daily(install)
        later(days=1)
    kept = list((install.home / "backups").iterdir())
    assert len(kept) == 7
    assert all(
        KEY.encode() not in path.read_bytes() and path.stat().st_mode & 0o077 == 0 for path in kept
    )


def test_a_restore_brings_back_answers_but_not_removed_people(install, clipfaq, tmp_path):
    [comment] = add_comments(install, BUTTER[0])
    for person in (OWNER, Person(2, "Second", Role.OWNER)):
        people.admit(install.db, person, Role.OWNER)
    saved = save_answer(install.db, OWNER, group_of(install, comment).id, OIL)
    clipfaq("backup", tmp_path / "copy.db")
    assert "exists already" in clipfaq("backup", tmp_path / "copy.db", fails=True)
    access.remove(install.db, 2)
    answers.retire(install.db, [saved.wording_id])
    add_comments(install, FREEZE[0])
    install.close()
    assert "Posting is paused" in clipfaq("restore", tmp_path / "copy.db")
    assert (len(stored(install)), group_of(install, comment).answered) == (1, True)
    assert [person.id for person in people.with_role(install.db, Role.OWNER)] == [1]
    assert len(list((install.home / "backups").glob("replaced-*"))) == 1


def test_a_damaged_database_is_named_by_doctor_and_can_be_restored(install, clipfaq, tmp_path):
    add_comments(install, BUTTER[0])
    clipfaq("backup", tmp_path / "copy.db")
    install.close()
    install.database_file.write_bytes(b"damaged" * 1000)
    assert "Run clipfaq doctor" in clipfaq("faq", fails=True)
    assert "clipfaq restore" in clipfaq("doctor", fails=True)
    clipfaq("restore", tmp_path / "copy.db")
    assert BUTTER[0] in clipfaq("faq")


def test_restoring_something_else_or_under_a_running_bot_changes_nothing(
    install, clipfaq, tmp_path
):
    clipfaq("backup", tmp_path / "copy.db")
    add_comments(install, BUTTER[0])
    (tmp_path / "notes.txt").write_text("notes")
    assert "not a clipfaq backup" in clipfaq("restore", tmp_path / "notes.txt", fails=True)
    with install.lock("run"):
        assert "Stop clipfaq run" in clipfaq("restore", tmp_path / "copy.db", fails=True)
    assert len(stored(install)) == 1


def test_a_failing_job_tells_the_owner_once_until_it_has_recovered(install, monkeypatch):
    for job in (lambda _: 1 / 0, lambda _: 1 / 0, lambda _: None, lambda _: 1 / 0):
        monkeypatch.setitem(JOBS, "backup", (job, 1, 1))
        run_job(install, "backup")
    assert len(notices_of(install, "problem")) == 2
