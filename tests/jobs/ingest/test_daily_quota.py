import random
import time

from faq_store import collections, comments
from faq_store.collections import Kind
from faq_store.database import transaction, update
from jobs.ingest.pulling import pull
from jobs.ingest.sweeping import SWEEP_EVERY_SECONDS
from jobs.platforms.registry import TRAITS
from jobs.platforms.youtube.quota import next_quota_day_at
from tests.fakes.youtube import HANDLE, Video
from tests.helpers import watch

REFRESH_AFTER = TRAITS["youtube"].refresh_after
CLIPS, STORED, NEW_A_DAY, POLLS = 500, 200_000, 2_000, 720


def test_a_large_channel_reads_on_under_a_fifth_of_the_quota(install, youtube, later):
    """As if it had run for months: each day a share of the sweep and of the refresh falls due."""
    later(next_quota_day_at() - time.time())
    db, chance, keys = install.db, random.Random(0), [f"clip{number:07}" for number in range(CLIPS)]
    youtube.videos = {key: Video(key) for key in keys}
    watch(install, HANDLE)
    with transaction(db):
        ids = {key: collections.ensure(db, Kind.CLIP, key) for key in keys}
        for clip_id in ids.values():
            update(
                db,
                "collections",
                clip_id,
                swept_at=time.time() - chance.uniform(0, SWEEP_EVERY_SECONDS),
            )
        made = [
            youtube.comment("Nice", chance.choice(keys), days_ago=1 + n / 500)
            for n in range(STORED)
        ]
        same = {"source": "youtube", "text": "Nice", "language": "en", "pending": False}
        comments.add(
            db,
            (
                same | {"collection_id": ids[c.video], "source_id": c.id, "published_at": c.at}
                for c in made
            ),
        )
        # Worse than in service, where the sweep would have refreshed them all.
        db.execute(
            "UPDATE comments SET fetched_at = fetched_at - id % 600 * ?", [REFRESH_AFTER / 600]
        )
        db.execute("""INSERT INTO questions
            (collection_id, comment_id, text, focus, fingerprint, label, asked_at)
            SELECT collection_id, id, '', '', '', 'general', published_at
            FROM comments WHERE id % 10 = 0""")
        db.execute("UPDATE feeds SET horizon = ?", [int(time.time()) - 3600])
    youtube.units = 0
    for poll in range(POLLS):
        for _ in range((poll + 1) * NEW_A_DAY // POLLS - poll * NEW_A_DAY // POLLS):
            youtube.comment("Nice", chance.choice(keys))
        later(120)
        assert not pull(install).problems
    print(f"{youtube.units} units")
    assert collections.comment_count(db) == STORED + NEW_A_DAY
    assert not comments.fetched_before(db, "youtube", time.time() - REFRESH_AFTER - 3600, 1)
    assert POLLS < youtube.units < 2_000
