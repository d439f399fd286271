import time

import pytest

from faq_store import preferences
from jobs.ingest.pulling import pull
from jobs.ingest.watching import watch_keyword
from jobs.learning.retraining import retrain
from jobs.learning.review import relabel
from tests.fakes.x import TOKEN
from tests.helpers import OWNER, catch_up, notices_of, stored


@pytest.fixture(autouse=True)
def stream(install):
    install.settings.save(X_TOKEN=TOKEN)
    watch_keyword(install, "식중독")


def post(x, numbers):
    for number in numbers:
        x.post(f"식중독 이야기 {number}")


def test_pages_are_followed_and_no_post_is_billed_twice(install, x):
    preferences.POSTS_PER_DAY.set(install.db, 1000)
    for numbers in (range(250), range(250, 380)):
        post(x, numbers)
        catch_up(install)
    assert len(stored(install)) == x.billed == 380
    assert len({query["since_id"] for query in x.queries[3:]}) == 1


def test_the_daily_cap_holds_and_the_rest_follows_tomorrow(install, x, later):
    post(x, range(330))
    for _ in range(3):
        catch_up(install)
    assert x.billed == 200
    later(days=1)
    catch_up(install)
    assert (len(stored(install)), x.billed) == (130, 330)


def test_a_rate_limit_is_waited_out(install, x, later):
    post(x, range(3))
    x.limited_until = time.time() + 600
    for _ in range(4):
        pull(install)
        later(120)
    assert len(x.queries) == 1
    later(130)
    assert pull(install).new == 3


def test_a_wrong_token_is_told_once(install, later):
    install.settings.save(X_TOKEN="wrong")
    for _ in range(3):
        pull(install)
        later(4000)
    [notice] = notices_of(install, "problem")
    assert "x-token" in notice


def test_relabelling_teaches_the_relevance_filter(install, x):
    preferences.TRAIN_ON_POSTS.set(install.db, True)
    for number in range(8):
        x.post(f"식중독 밴드 신곡 앨범 최고 {number}집")
        x.post(f"회 먹고 식중독 걸려서 병원 다녀옴 {number}일째")
    catch_up(install)
    for comment in stored(install).values():
        relabel(
            install.db, OWNER, [comment.id], "irrelevant" if "밴드" in comment.text else "other"
        )
    retrain(install)
    x.post("식중독 밴드 새 앨범 나왔다")
    x.post("김밥 먹고 식중독 걸려서 고생")
    catch_up(install)
    assert {c.text.split()[0]: c.label for c in list(stored(install).values())[-2:]} == {
        "식중독": "irrelevant",
        "김밥": "other",
    }


def test_the_monthly_cap_is_told_once_and_not_taken_for_a_rate_limit(install, x, later, clipfaq):
    post(x, range(3))
    x.capped = True
    for _ in range(24):
        pull(install)
        later(1800)
    assert len(x.queries) == 2
    [notice] = notices_of(install, "problem")
    assert "x-capped" in notice
    assert "FIX  X: The X account has reached its monthly cap" in clipfaq("doctor", fails=True)
    x.capped = False
    assert pull(install).new == 3


def test_a_long_post_is_read_whole(install, x):
    long = x.post("식중독 " + "긴 이야기 " * 100 + "병원에 가야 하나요?")
    catch_up(install)
    assert stored(install)[long["id"]].text == long["text"]


def test_the_doctor_finds_posts_that_a_stopped_bot_has_kept_too_long(install, x, later, clipfaq):
    post(x, range(3))
    catch_up(install)
    assert "ok   X: 197 of today's 200" in clipfaq("doctor", fails=True)
    later(days=2)
    assert "FIX  X: Posts from X have been stored" in clipfaq("doctor", fails=True)
