"""One-offs, stock replies, greetings, and threads."""

import pytest

from faq_store import groups
from jobs.curation.answering import save_answer
from jobs.posting.automatic import queue_automatic_replies
from jobs.publishing.faq import entries
from tests.fakes.youtube import HANDLE
from tests.helpers import BUTTER, FREEZE, OIL, OWNER, catch_up, sign_in, watch

MUSIC, OVEN = "What is the music?", "Which oven do you use?"
TIP = "I baked mine in a toaster and it was fine."


@pytest.fixture
def one_by_one(owner, install):
    async def start():
        sign_in(install)
        watch(install)
        await owner.say("/inbox")
        return (await owner.tap("One by one"))[-1]

    return start


async def test_type_tap_skip_or_dismiss_and_the_next_comes_up(owner, youtube, one_by_one, drain):
    texts = [MUSIC, "오븐 뭐 쓰세요?", FREEZE[0], BUTTER[0]]
    asked = [youtube.comment(text, days_ago=days) for days, text in enumerate(texts)]
    assert MUSIC in (await one_by_one()).text
    sent, card = await owner.say("I made it myself.")
    assert "I made it myself." in sent.text
    assert "더보기란에 적어 두었어요." in card.text
    assert FREEZE[0] in (await owner.tap("It is in the description"))[-1].text
    assert BUTTER[0] in (await owner.tap("Skip")).text
    assert "Still waiting: 1" in (await owner.tap("Needs no reply")).text
    await drain(rounds=2)
    replies = [youtube.owner_replies(comment) for comment in asked]
    assert replies == [["I made it myself."], ["더보기란에 적어 두었어요."], [], []]


async def test_a_typed_reply_is_not_sent_unless_it_was_for_the_comment_as_it_is(
    owner, install, youtube, one_by_one, drain, later
):
    comment = youtube.comment(MUSIC)
    card = await one_by_one()
    later(3700)
    assert "I have kept this" in (await owner.say("Buy milk")).text
    comment.text = OVEN
    catch_up(install)
    shown = await owner.say("I made it myself.", to=card)
    assert OVEN in shown.text
    assert "Use" in shown.labels
    await drain(rounds=1)
    assert not youtube.owner_replies(comment)


async def test_a_second_reply_to_a_card_is_held_and_not_sent(owner, youtube, one_by_one):
    youtube.comment(OVEN, days_ago=1)
    youtube.comment(MUSIC)
    card = await one_by_one()
    await owner.say("I made it myself.")
    assert "I have kept this" in (await owner.say("On a ukulele.", to=card)).text
    assert "Waiting to go: 1" in (await owner.say("/outbox")).text


async def test_health_comes_first_even_from_a_repeated_group(owner, youtube, one_by_one):
    youtube.comment(BUTTER[0])
    youtube.comment("My son has a butter allergy, what can I use instead?", days_ago=3)
    youtube.comment(MUSIC)
    assert "allergy" in (await one_by_one()).text


async def test_own_stock_replies_greet_by_name_and_deleting_one_can_be_undone(
    owner, youtube, one_by_one, drain
):
    named = youtube.comment(MUSIC, author="@Maria")
    unnamed = youtube.comment(OVEN, author="@user-x7k2p9", days_ago=1)
    await one_by_one()
    await owner.tap("Stock replies")
    await owner.tap("Add one")
    await owner.say("Hi {name}, I will check and tell you.")
    assert "I will check" not in (await owner.tap("Delete 4")).text
    await owner.say("/undo")
    await owner.tap("One by one")
    await owner.tap("Hi Maria")
    await owner.tap("I will check")
    await drain(rounds=2)
    assert youtube.owner_replies(named) == ["Hi Maria, I will check and tell you."]
    assert youtube.owner_replies(unnamed) == ["Hi, I will check and tell you."]


async def test_a_greeting_is_kept_in_a_correction_and_left_out_of_the_faq(
    owner, install, youtube, drain
):
    comment = youtube.comment(BUTTER[0], author="@Maria")
    sign_in(install)
    watch(install)
    card = (await owner.say("/inbox"))[-1]
    await owner.say("Hi {name}, use 80 ml of oil.", to=card)
    await owner.tap("Reply to 1")
    await drain(rounds=1)
    await owner.say("Hi {name}, use 90 ml of oil.", to=card)
    await owner.tap("Update those 1")
    await drain(rounds=1)
    assert youtube.owner_replies(comment) == ["Hi Maria, use 90 ml of oil."]
    assert [w.text for w in entries(install.db, 1)[0].wordings] == ["Hi, use 90 ml of oil."]


async def test_no_name_goes_out_unseen(install, youtube, answered, drain):
    youtube.comment(BUTTER[0], days_ago=1)
    await answered()
    save_answer(install.db, OWNER, 1, "Hi {name}, use oil.")
    groups.start_automatic(install.db, 1, OWNER.id)
    comment = youtube.comment(BUTTER[0], author="@Rudeword")
    catch_up(install)
    queue_automatic_replies(install)
    await drain(rounds=2)
    assert youtube.owner_replies(comment) == ["Hi, use oil."]


async def test_a_viewers_answer_is_shown_and_can_be_adopted_or_close_the_comment(
    owner, youtube, one_by_one, drain
):
    oven, music = youtube.comment(OVEN), youtube.comment(MUSIC, days_ago=1)
    youtube.comment("Anyone at all", to=oven, author=oven.author)
    youtube.comment("Thanks!", to=oven)
    youtube.comment(f"{oven.author} {TIP}", to=oven)
    youtube.comment("It is by a band from Busan.", to=music)
    card = await one_by_one()
    assert "Replies under it (3)" in card.text
    assert [b["text"] for b in card.buttons if "a draft" in b["text"]] == ["Make reply 3 a draft"]
    assert "Save as the answer" in (await owner.tap("Make reply 3")).labels
    assert "Busan" in (await owner.tap("Use"))[-1].text
    assert "Nothing is waiting" in (await owner.tap("A viewer has answered")).text
    await drain(rounds=1)
    assert (youtube.owner_replies(oven), youtube.owner_replies(music)) == ([TIP], [])


async def test_a_viewers_answer_can_become_the_groups(owner, install, youtube):
    youtube.comment(TIP, to=youtube.comment(OVEN))
    youtube.comment("What oven is that?")
    watch(install)
    assert TIP in (await owner.say("/inbox"))[-1].text
    await owner.tap("See that thread")
    await owner.tap("Make reply 1 a draft")
    assert "Reply to 2" in (await owner.tap("Save as the answer")).labels


async def test_a_follow_up_is_seen_within_the_hour_with_what_went_before(
    bot, owner, youtube, posted, later
):
    comment, _ = await posted()
    # A poll sees only the newest threads.
    later(200)
    for _ in range(110):
        youtube.comment("Lovely")
    await bot.work("pull")
    youtube.comment(BUTTER[1], to=comment, author=comment.author)
    later(3000)
    [card] = [seen for seen in await bot.work() if "A follow-up" in seen.text]
    assert card.text.index(BUTTER[0]) < card.text.index(f"You: {OIL}") < card.text.index(BUTTER[1])
    assert "follows up on a reply of yours" in (await owner.say("/suggestions")).text
    later(3600)
    assert "A follow-up" not in (await bot.work()).text


async def test_thanks_and_other_viewers_talk_are_no_follow_ups_but_a_complaint_is(
    bot, owner, install, youtube, later
):
    comment = youtube.comment(OVEN)
    youtube.comment("A small fan one.", to=comment, author=HANDLE)
    watch(install)
    await bot.work()
    later(60)
    youtube.comment("Thank you so much!", to=comment, author=comment.author)
    youtube.comment("Mine is blue.", to=comment)
    later(3600)
    assert "A follow-up" not in (await bot.work()).text
    youtube.comment("That did not work for me.", to=comment, author=comment.author)
    later(3600)
    assert "A follow-up" in (await bot.work()).text
