from jobs.posting import outbox
from jobs.posting.offers import own_words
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
