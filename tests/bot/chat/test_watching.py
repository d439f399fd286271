import pytest

from faq_store import answers, collections, feeds
from tests.fakes import x as fake_x
from tests.fakes.youtube import CHANNEL, CLIP, HANDLE, Video
from tests.helpers import BUTTER, FREEZE, OIL, group_of, stored, watch


@pytest.mark.parametrize(
    "link",
    [
        HANDLE,
        "@ครัวบ้านๆ",
        "https://youtube.com/@%EC%A7%91%EB%B0%A5/videos",
        f"youtube.com/channel/{CHANNEL}",
        "https://www.youtube.com/playlist?list=PLbreakfasts",
        f"https://m.youtube.com/shorts/{CLIP}",
    ],
)
async def test_watch_takes_any_kind_of_link(bot, owner, install, youtube, link):
    youtube.handles |= {"@ครัวบ้านๆ": CHANNEL, "@집밥": CHANNEL}
    youtube.playlists["PLbreakfasts"] = [CLIP]
    youtube.comment(BUTTER[0])
    assert "Watching" in (await owner.say(f"/watch {link}")).text
    assert "Questions: 1" in (await bot.work()).text
    assert "up to date" in (await owner.say("/clips")).text
    await owner.say(f"/unwatch {link}")
    assert not feeds.chosen(install.db)
    assert len(stored(install)) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@nobody", "cannot find"),
        ("https://youtu.be/aaaaaaaaaaa", "cannot find"),
        ("https://example.com/a", "do not recognise"),
        ("pancakes", "CLIPFAQ_X_TOKEN"),
    ],
)
async def test_what_cannot_be_watched_says_why(owner, text, message):
    assert message in (await owner.say(f"/watch {text}")).text


async def test_search_offers_clips_with_thumbnails(owner, install, youtube):
    youtube.videos["waffles0001"] = Video("Mum's waffles")
    [result] = await owner.say("/search waffles")
    assert result.photo.endswith("waffles0001.jpg")
    assert "Mum's waffles" in result.text
    await owner.tap("Watch")
    assert [feed.key for feed in feeds.chosen(install.db)] == ["waffles0001"]


async def test_a_backfill_shows_progress_in_place_and_one_summary(bot, owner, youtube, telegram):
    for number in range(450):
        youtube.comment(f"Can I use {number} g of butter?", days_ago=number)
    [watching] = await owner.say(f"/watch {HANDLE}")
    await bot.work("pull", "report")
    assert "Comments so far: 450" in watching.text
    await bot.work()
    await bot.work()
    assert [m.text.partition("\n")[0] for m in telegram.messages.values() if m is not watching] == [
        "My Kitchen is sorted.",
        "A plan",
        "YouTube",  # the checklist, after the first reading only
    ]


async def test_past_replies_become_answers_a_clip_at_a_time(owner, install, youtube):
    replies = {
        BUTTER[0]: OIL,
        FREEZE[0]: "They freeze well; I will show it on Friday.",
        "Which oven do you use?": "Thank you so much! 😊",
        "Why are mine flat?": "Use fresh baking powder.",
    }
    asked = [youtube.comment(question) for question in replies]
    for comment in asked:
        youtube.comment(replies[comment.text], to=comment, author=HANDLE)
    watch(install)
    assert "Nothing is waiting" in (await owner.say("/inbox")).text

    review = await owner.say("/replies")
    assert "Thank you" not in review.text
    assert "names a person or a date" in review.text
    await owner.tap("Save 2 as answers")
    await owner.tap("Edit")
    await owner.say("They freeze well.")
    saved = [
        [w.text for w in answers.current(install.db, group_of(install, stored(install)[c.id]).id)]
        for c in asked
    ]
    assert saved == [[OIL], ["They freeze well."], [], ["Use fresh baking powder."]]


async def test_forget_erases_a_clip_for_good_after_confirmation(
    bot, owner, install, youtube, later
):
    youtube.comment(BUTTER[0])
    watch(install, HANDLE)
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    await owner.say("/forget fluffy")
    assert stored(install)
    await owner.tap("Erase")
    youtube.comment(BUTTER[1])
    later(days=2)
    await bot.work("pull", "sort")
    tables = set(install.db.table_names()) - {"comment_search"}
    assert [
        name
        for name in tables
        if "butter" in str(list(install.db.execute(f"SELECT * FROM {name}")))
    ] == []
    assert "Nothing" in (await owner.say("/find butter")).text
    assert not install.db["vectors"].count
    assert [clip.kind for clip in collections.every(install.db)] == ["channel"]


async def test_a_keyword_stream_is_cleaned_filtered_counted_and_grouped(bot, owner, install, x):
    install.settings.save(X_TOKEN=fake_x.TOKEN)
    for text in (
        "버터 대신 뭘 쓰면 되나요?",
        "버터 대신 뭘 쓰면 되나요? ㅋㅋ",
        "버터 없으면 식용유로 대체 가능한가요?",
        "RT @a: 버터 맛있다",
        "[속보] 버터 가격 https://news.example/1",
        "버터 신곡 최고",
    ):
        x.post(text)
    assert "bills every post" in (await owner.say("/watch 버터")).text
    assert not x.queries
    await owner.tap("Watch on X")
    assert "Comments: 3 · Questions: 2 · Groups: 1" in (await bot.work()).text
    assert x.queries[0]["query"] == "(버터) lang:ko -is:retweet"

    [song] = [post for post in stored(install).values() if "신곡" in post.text]
    await owner.say(f"/relabel {song.id} irrelevant")
    assert 'Relevant posts on "버터": 2' in (await owner.say("/stats")).text
