from faq_store import judgements, questions
from jobs.posting import outbox
from jobs.posting.offers import offer_for, own_words
from jobs.upkeep.backups import back_up, restore
from tests.helpers import BUTTER, OIL, OWNER, catch_up, stored


def test_a_retraction_goes_before_220_replies_to_newer_comments(install, youtube, approve, drain):
    first = youtube.comment(BUTTER[0], days_ago=1)
    [reply] = approve().actions
    drain(rounds=1)
    assert youtube.owner_replies(first) == [OIL]
    outbox.pause(install.db)
    newer = [youtube.comment("Lovely!") for _ in range(220)]
    catch_up(install)
    known = stored(install)
    thanks = [
        own_words(install, known[comment.id].id, f"Thanks, {comment.author}") for comment in newer
    ]
    assert len(outbox.accept(install, OWNER, thanks).actions) == 220
    drain(rounds=1)
    writes = []
    youtube.before = lambda request: writes.extend({request.method} - {"GET"})
    outbox.retract(install, OWNER, reply.id)
    outbox.resume(install.db)
    drain(rounds=3, seconds=11)
    assert youtube.owner_replies(first) == []
    assert writes == ["DELETE", "POST"]


def test_an_answer_retracted_right_after_a_restore_stays_refused(install, youtube, approve, drain):
    youtube.comment(BUTTER[0])
    approve()
    backup = back_up(install)
    newer = youtube.comment(BUTTER[0])
    catch_up(install)
    [reply] = outbox.accept(
        install, OWNER, [offer_for(install, questions.last_id(install.db))]
    ).actions
    drain()
    restore(install, backup)
    outbox.retract(install, OWNER, reply.id)
    catch_up(install)
    read_again = stored(install)[newer.id].id
    assert judgements.refusals(install.db, [read_again])[read_again] == {1}
