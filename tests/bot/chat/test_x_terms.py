"""Posts from X: what is kept of them, for how long, and what may be learnt from them."""

import json
import time

import pytest

from faq_store import answers, preferences, votes
from jobs.learning.review import judged_pairs
from jobs.upkeep.backups import back_up
from tests.fakes.x import TOKEN
from tests.helpers import catch_up, stored

ASKED = ["버터 대신 뭘 쓰면 되나요?", "버터 없으면 식용유로 대체 가능한가요?"]
OIL = "식용유 80ml를 쓰세요."
SONG = "버터 신곡 정말 최고"


@pytest.fixture
async def posts(bot, owner, install, x, later):
    later(-time.time() % 86_400 + 60)  # just after midnight, when a post is kept longest
    install.settings.save(X_TOKEN=TOKEN)
    made = [x.post(text) for text in (*ASKED, SONG)]
    assert "within 24 hours" in (await owner.say("/watch 버터")).text
    await owner.tap("Watch on X")
    await bot.work()
    await owner.say(f"/relabel {stored(install)[made[2]['id']].id} irrelevant")
    return made


def traces(*paths):
    texts = [text.rstrip("?") for text in (*ASKED, SONG)]
    forms = [form.encode() for text in texts for form in (text, json.dumps(text)[1:-1])]
    return [(path.name, form) for path in paths for form in forms if form in path.read_bytes()]


async def test_within_a_day_the_text_is_gone_and_the_counts_and_answers_stay(
    bot, owner, install, posts, later
):
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    await owner.tap("Reply to")
    await bot.work()
    assert traces(*install.home.glob("clipfaq.db*"))
    assert not traces(back_up(install))
    later(86_400 - 30)
    await bot.work()
    assert not traces(*install.home.glob("clipfaq.db*"))
    assert 'Relevant posts on "버터": 2' in (await owner.say("/stats")).text
    assert [wording.text for wording in answers.current(install.db, 1)] == [OIL]


async def test_posts_stay_out_of_retraining_until_the_owner_has_read_the_terms(
    owner, install, posts
):
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    await owner.tap("Reply to")
    assert not votes.untaught_texts(install.db, 9, in_stream=True)
    assert not judged_pairs(install.db)
    assert "no corrections" in (await owner.say("/retrain")).text
    await owner.say("/settings")
    terms = await owner.tap("Learn from posts on X: no")
    assert "guidelines forbid" in terms.text
    assert "foundation and frontier" in terms.text
    await owner.tap("Learn from them")
    assert [row.text for row in votes.taught(install.db)] == [SONG]


@pytest.mark.parametrize("change", ["delete", "edit", "outage"])
async def test_a_post_kept_to_learn_from_follows_x_within_a_day(install, x, posts, later, change):
    preferences.TRAIN_ON_POSTS.set(install.db, True)
    for _ in range(2):
        later(days=1)
        catch_up(install)
        catch_up(install)
    assert [post.text for post in stored(install).values()] == [SONG]
    assert x.billed == 3 + 2
    if change == "delete":
        x.posts.remove(posts[2])
    elif change == "edit":
        x.edit(posts[2], "버터 신곡 별로")
    else:
        x.capped = True
    later(86_400 - 30)
    catch_up(install)
    assert SONG not in [post.text for post in stored(install).values()]
